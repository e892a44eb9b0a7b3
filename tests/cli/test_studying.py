import json

import pytest


def test_breakdown_as_json(poker):
    found = json.loads(poker("breakdown", "AA:0.5", "KK", "--board", "Kh7h2c", "--json").stdout)
    assert (found["total"], found["made"]["set"], found["made"]["overpair"]) == (6, 3, 3)


def test_a_range_with_nothing_left(poker):
    assert poker("breakdown", "AsAh", "--board", "As7h2c").stdout == "0 combinations\n"


def test_push_fold_for_two_cards(poker):
    found = json.loads(poker("push-fold", "10", "--hand", "7d 2c", "--json").stdout)
    assert round(found["push_share"], 3) == 0.583
    assert (found["hand"]["name"], found["hand"]["push"]["chance"]) == ("72o", 0)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["push-fold", "40"], "1 to 25"),
        (["push-fold", "10", "--hand", "K7"], "K7s or K7o"),
        (["breakdown", "AA", "--board", "Kh"], "at least 3"),
    ],
)
def test_refusals(poker, arguments, cause):
    done = poker(*arguments)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert cause in done.stderr

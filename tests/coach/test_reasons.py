import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from poker.coach.advice import Advice
from poker.coach.reasons import AdviceReason, Rule
from poker.table.replay import turns_of
from poker.words.advice import reason
from tests.coach.spots import BARRELS, STEAL, advice_for
from tests.table.playing import play_out, random_sitting


@pytest.mark.parametrize(
    ("cards", "story", "table", "says"),
    [
        (
            "4c4d",
            "3 c c",
            {"stack": 200},
            "Call. A small pair is cheap here, and a set can win a deep",
        ),
        ("Ac4d", "3", {}, "Fold. A weak ace loses to an ace with a better kicker."),
        ("KcQd", "f f f", {"stack": 8}, "Go all-in. .* With stacks of 8 big blinds"),
        ("AhKh", f"{STEAL} Kd8s3c c 3 c 5h c", {}, "Top pair, best kicker, gets paid by"),
        ("Th9h", BARRELS, {}, "Fold. Ten high loses to a pair"),
        ("QhJh", f"{STEAL} 7d7s3c c 5", {}, "Fold. Queen high"),
        ("3h2h", f"{STEAL} AdKdQd c c Jd c c Td c 97.5", {}, "Call. The board plays"),
        ("6c5d", "c c c c c c AhKhTd c c c c c", {}, "Check. .* Don't bluff a crowd."),
    ],
)
def test_a_reason_names_the_hand_and_what_it_is_up_against(cards, story, table, says):
    assert re.search(says, reason(advice_for(cards, story, **table)))


@settings(max_examples=25)
@given(st.randoms(use_true_random=True))
def test_no_reason_argues_against_its_advice_or_its_figures(rng):
    hand = play_out(random_sitting("holdem", rng), rng).hand
    for view, _ in turns_of(hand, hand.hero):
        advice = Advice(view)
        said, rule = reason(advice), AdviceReason(advice).rule
        assert "%" not in said
        assert "is enough" not in said or advice.action != "fold"
        if rule in (Rule.GOOD_PRICE, Rule.DRAW_AT_A_PRICE, Rule.BEATEN):
            assert (advice.share >= advice.needed) == (advice.action == "call")
        if "gets paid by" in said:
            assert advice.values.raising(advice.amount).equity_if_called >= 0.5

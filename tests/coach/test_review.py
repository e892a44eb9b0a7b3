from dataclasses import replace

import pytest

from poker import review
from poker.coach.review import Fault
from poker.table.events import ActionType
from poker.words.advice import grade, summing_up
from tests.coach.spots import BARRELS, STEAL, judged, spot


@pytest.mark.parametrize(
    ("cards", "story", "action", "fault"),
    [
        ("AsAd", "", ActionType.FOLD, Fault.TIGHT_START),
        ("Jc4d", "", ActionType.CALL, Fault.LIMP),
        ("7c2d", "", 3, Fault.LOOSE_OPEN),
        ("Kc9d", "2.5 8", ActionType.CALL, Fault.LOOSE_START),
        ("Js8d", "f f f", 100, Fault.OVERSIZE),
        ("Th9h", BARRELS, ActionType.CALL, Fault.LOOSE_CALL),
        ("8h8d", BARRELS, ActionType.FOLD, Fault.TIGHT_FOLD),
        ("6h4h", f"{STEAL} Kd8s3c c 3 c 5h c 8 c 2d c", ActionType.CHECK, Fault.MISSED_VALUE),
        ("AsAd", "", 4, None),
        ("7h6h", f"{STEAL} Kd8s3c c c Qh c c 2d c", ActionType.CHECK, None),
        ("AdTd", f"{STEAL} Kd8d3c c 2", ActionType.CALL, None),
        ("AdTd", f"{STEAL} Kd8d3c c 2", 8, None),
    ],
)
def test_only_clear_mistakes_are_marked(cards, story, action, fault):
    assert judged(cards, story, action).fault is fault


def test_a_hopeless_call_costs_about_what_was_paid():
    assert 15 < judged("7h6h", BARRELS.replace("5h", "Qc"), ActionType.CALL).cost <= 22


@pytest.mark.parametrize("kind", ["typical", "solid", "tight", "loose", "wild"])
@pytest.mark.parametrize("cards", ["Th9h", "7h6h", "4h4d"])
def test_a_bet_of_ten_pots_with_a_weak_hand_is_a_mistake(cards, kind):
    decision = judged(cards, f"{STEAL} KdQs3c c", 97.5, kind=kind)
    assert decision.fault is Fault.OVERSIZE
    assert 0 < decision.cost < 97.5 + 5.5


def test_the_least_bet_with_the_nuts_is_too_little():
    assert judged("6h4h", BARRELS.removesuffix(" 22"), 1).fault is Fault.UNDERSIZE


def test_a_cost_is_the_ev_given_up_at_the_size_taken():
    hand = spot("Th9h", f"{STEAL} KdQs3c c")
    *_, decision = review(replace(hand, events=spot("????", f"{STEAL} KdQs3c c 60").events), 5)
    advice = decision.advice
    (advised,) = (it for it in advice.options if it[:2] == (advice.action, advice.amount))
    assert decision.cost == pytest.approx(advised.ev - advice.raising(6000).ev)


def test_only_the_coachs_action_at_about_its_size_is_good():
    assert [grade(judged("AsAd", "", total)) for total in (3, 8)] == ["Good", "Doubtful"]
    assert grade(judged("AcJd", "f f f 2.5 f", ActionType.CALL)) == "Reasonable"


def test_a_limp_with_junk_is_never_called_reasonable():
    for cards in ("Tc3c", "7h4h", "Qh2d", "Jd4d"):
        assert grade(judged(cards, "f", ActionType.CALL)) in ("Doubtful", "Small slip", "Mistake")


def test_leading_with_top_pair_is_no_mistake():
    assert not judged("KcQd", "f f f 3 f c Kh7c2d", 5).mistake


def test_a_slip_stays_out_of_the_summary():
    slip = judged("3c2d", "f f f", ActionType.CALL)
    assert (grade(slip), summing_up([slip])) == ("Small slip", "No costly mistakes in that hand.")

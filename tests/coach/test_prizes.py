from dataclasses import replace

import pytest

from poker import PokerError, advise, icm, push_fold_table, review
from poker.ranges.combos import starting_hands
from poker.table.events import CALL, FOLD
from poker.table.played_hand import Origin
from poker.table.replay import betting_of
from tests.coach.spots import BARRELS, spot

BUBBLE = [50, 30, 20]
PUSHED_INTO = {"story": "f f 10", "seats": 4, "stack": 10}


def test_a_call_for_chips_is_a_fold_on_the_bubble():
    hand = spot("3c3d", **PUSHED_INTO)
    assert advise(hand).action == "call"
    assert advise(hand, payouts=BUBBLE).action == "fold"
    assert "not for prizes" in advise(hand, payouts=BUBBLE).reason
    assert advise(spot("AcAd", **PUSHED_INTO), payouts=BUBBLE).action == "call"


def test_the_ev_of_an_all_in_call_is_in_prize_money():
    advice = advise(spot("3c3d", **PUSHED_INTO), payouts=BUBBLE)
    won, folded = icm([20, 10, 10], BUBBLE)[0], icm([9, 11, 10, 10], BUBBLE)[0]
    (call,) = (option for option in advice.options if option.action == "call")
    assert call.ev == pytest.approx(advice.share * won - folded)


@pytest.mark.parametrize(
    ("cards", "story"), [("8h8d", BARRELS), ("AcKc", "c c c"), ("AsQs", "2.5 8")]
)
def test_winner_takes_all_is_the_same_as_chips(cards, story):
    chips, prizes = (advise(spot(cards, story), payouts=it) for it in ((), [1200]))
    assert prizes.action == chips.action
    doubled = [2 * option.ev for option in chips.options]
    assert [option.ev for option in prizes.options] == pytest.approx(doubled, abs=1)


def test_first_in_it_follows_the_tables_chart():
    chart = push_fold_table([6, 10, 9, 8], payouts=BUBBLE).push[0]
    table, wrong = {"seats": 4, "stack": [9, 8, 6, 10]}, 0
    for hand in list(starting_hands())[::3]:
        cards = f"{hand[0]}s{hand[1]}{'s' if hand.endswith('s') else 'h'}"
        pushes = advise(spot(cards, **table), payouts=BUBBLE).action == "raise"
        wrong += pushes != (chart.weight(cards) > 0.5)
    assert wrong <= 2


def test_with_unknown_prizes_only_what_is_a_mistake_either_way_is_marked():
    def marked(cards, last, tournament, payouts=()):
        hand = spot(cards, **PUSHED_INTO)
        betting = betting_of(hand)
        betting.act(last)
        hand = replace(hand, events=tuple(betting.events), origin=Origin(tournament=tournament))
        return review(hand, 1, payouts=payouts)[-1].mistake

    assert marked("3c3d", FOLD, "")
    assert not marked("3c3d", FOLD, "7")
    assert not marked("3c3d", CALL, "7")
    assert marked("3c3d", CALL, "7", BUBBLE)
    assert marked("AcAd", FOLD, "7")
    assert marked("7c2d", CALL, "7")


def test_bad_prizes_are_refused():
    with pytest.raises(PokerError, match="5 prizes for 4 players"):
        advise(spot("3c3d", **PUSHED_INTO), payouts=[5, 4, 3, 2, 1])

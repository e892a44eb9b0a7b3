from dataclasses import replace
from decimal import Decimal

import pytest

from poker import read_hands
from poker.coach.review import Fault
from poker.formats.phh.writer import write_hand
from poker.steps import finish
from poker.table.positions import Position
from poker.tracker.leaks import Leak, lessons_from
from poker.tracker.luck import luck_of
from poker.tracker.profiles import starting_hands_played
from poker.tracker.results import results_by_currency
from poker.tracker.stats import positions_in
from poker.tracker.summaries import Mistake, Tracked, hand_key, summary_of
from poker.words.leaks import cure
from tests.formats.test_phh import BOARD, DEALT, phh, read
from tests.formats.test_sites import HANDS

CHECKS = ["p1 cc", "p3 cc"]
RERAISED = [*DEALT, "p3 cbr 6", "p1 cbr 20", "p2 f", "p3 cc", BOARD[0], "p1 cbr 20", "p3 cc"]
SHOWN_DOWN = read(phh(*RERAISED, BOARD[1], *CHECKS, BOARD[2], *CHECKS))
WALK = read(phh(*DEALT, "p3 f", "p1 f"))
LED_INTO = read(phh(*DEALT, "p3 cbr 6", "p1 cc", "p2 f", BOARD[0], "p1 cbr 5", "p3 f"))


def test_with_no_small_blind_the_first_player_is_the_big_blind():
    hand = read(phh(*DEALT))
    dead = replace(hand, events=(hand.events[1]._replace(player=0),))
    seats = list(positions_in(dead))
    assert seats == [Position.BIG_BLIND, Position.CUTOFF, Position.BUTTON]


def all_in_on_the_turn(river, **more):
    """Aces against kings, which have two outs among 44 cards."""
    limped = [*DEALT, "p3 cc", "p1 cc", "p2 cc", BOARD[0], "p1 cc", "p2 cc", "p3 cc", BOARD[1]]
    hand = read(phh(*limped, "p1 cbr 98", "p2 f", "p3 cc", f"d db {river}", **more))
    return replace(hand, hero=0)


def test_luck_is_what_was_won_beyond_the_share():
    assert finish(luck_of(all_in_on_the_turn("3s"))) == pytest.approx(101 * 2 / 44, abs=0.01)
    assert finish(luck_of(all_in_on_the_turn("Kh"))) == pytest.approx(-101 * 42 / 44, abs=0.01)
    raked = all_in_on_the_turn("3s", more="finishing_stacks = [180, 98, 0]")
    assert finish(luck_of(raked)) == pytest.approx(90 * 2 / 44, abs=0.01)


def test_each_side_pot_has_its_own_share():
    """On this turn the queens have two outs of 42 for the main pot, and so have the kings."""
    dealt = [DEALT[0], "d dh p2 QsQd", DEALT[2], "p3 cc", "p1 cc", "p2 cc", BOARD[0]]
    betting = ["p1 cc", "p2 cc", "p3 cc", BOARD[1], "p1 cbr 98", "p2 cc", "p3 cc", BOARD[2]]
    hand = replace(read(phh(*dealt, *betting, stacks="[100, 20, 60]")), hero=0)
    assert finish(luck_of(hand)) == pytest.approx((60 * 4 / 42 + 80 * 2 / 42) / 2, abs=0.01)


def test_only_an_all_in_with_cards_to_come_is_adjusted_and_a_cash_out_is_real_money():
    assert summary_of(all_in_on_the_turn("3s")).gambled
    assert not summary_of(replace(SHOWN_DOWN, hero=0)).gambled
    cashed = summary_of(HANDS["1003"])
    assert (cashed.gambled, cashed.net) == (False, 63 - 40)


def test_currencies_and_kinds_of_chips_are_never_added_together():
    hands = [
        Tracked("", 0, summary_of(HANDS[id])) for id in ("1001", "40-1-17", "1002", "3001", "1")
    ]
    assert {each.currency: each.net for each in results_by_currency(hands)} == {
        "EUR": Decimal("11.15"),
        "USD": Decimal("1.05"),
        "PokerNow chips": 9,
    }


def test_a_hand_has_one_key_however_it_arrives():
    keys = {id: hand_key(hand) for id, hand in HANDS.items()}
    assert len(set(keys.values())) == len(HANDS)
    assert keys == {
        id: hand_key(it if it.other_boards else read_hands(write_hand(it, 1)).hands[0])
        for id, it in HANDS.items()
    }
    other_cards = read(phh("d dh p1 2s2d", *DEALT[1:], "p3 f", "p1 f"))
    assert hand_key(WALK) != hand_key(other_cards)


def test_starting_hands_played():
    hands = [summary_of(replace(hand, hero=0)) for hand in (SHOWN_DOWN, WALK, LED_INTO)]
    assert starting_hands_played(hands) == {"AA": (2, 3)}


def test_a_cure_comes_from_where_the_leak_cost_most():
    cases = [(3, 1, "top pair", "raise"), (2, 3, "ace high", "fold"), (2, 3, "ace high", "fold")]
    leak = Leak(Fault.LOOSE_CALL, [(None, Mistake(0, "loose call", *case)) for case in cases])
    assert cure(leak).startswith(
        "It cost most on the river with ace high, where the coach would fold."
    )


def test_leaks_are_repeated_mistakes_by_their_cost_and_need_enough_hands():
    summary = summary_of(HANDS["1001"])
    costs = {Fault.LIMP: [1, 1, 1], Fault.BAD_BET: [2, 9], Fault.OVERSIZE: [50]}
    costs |= {Fault.TIGHT_FOLD: [1, 1], Fault.LOOSE_CALL: [2, 2]}
    made = [
        [Mistake(0, fault.value, cost, 0, "WEAK_ACE", "fold")]
        for fault, each in costs.items()
        for cost in each
    ]
    hands = [Tracked("", 0, summary, mistakes) for mistakes in made + [[]] * 15]
    leaks = [(leak.fault, leak.cost) for leak in lessons_from(hands).leaks]
    assert leaks == [(Fault.BAD_BET, 11), (Fault.LOOSE_CALL, 4), (Fault.LIMP, 3)]
    few = lessons_from(hands[:-1])
    assert (few.too_few, few.leaks, few.worst(1)[0][1].cost) == (True, [], 50)

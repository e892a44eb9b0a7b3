"""Long samples of hold'em: the winners against phevaluator, and the deals against exact counts."""

from collections import Counter
from random import Random

import pytest
from phevaluator import evaluate_cards

from poker import equity
from poker.cards.card import CARDS
from poker.odds.dealing.listing import card_digits, joint_ranges
from poker.odds.digits.decks import Decks, LaneCard
from poker.odds.digits.showdown import winners
from poker.odds.planes.bits import ones
from poker.odds.spot import read_spot
from poker.steps import finish
from tests.odds.test_sampling import RUNS, covered

LANES = 1500


@pytest.fixture
def always_in_digits(monkeypatch):
    monkeypatch.setattr("poker.odds.dealing.sampling._FEWEST_DEALS_IN_DIGITS", 0)


def seated(cards):
    """Two for each seat, and the last five for the board."""
    return [*(cards[at : at + 2] for at in range(0, len(cards) - 5, 2)), cards[-5:]]


@pytest.mark.parametrize(
    ("players", "ranks", "suits"),
    [
        *((players, 13, 4) for players in (2, 3, 10)),
        # Few ranks make paired boards, and few suits make flushes and straight flushes.
        *((players, ranks, 4) for players in (2, 3, 5) for ranks in (4, 5, 6, 8)),
        *((players, ranks, 2) for players in (2, 4) for ranks in (7, 9, 13)),
        *((players, 13, 1) for players in (2, 4)),
        (3, 5, 3),
    ],
)
def test_the_winners_are_those_of_an_outside_evaluator(players, ranks, suits):
    rng, deals = Random(f"{players} {ranks} {suits}"), []
    for lane in range(LANES):
        lowest = rng.randrange(13)
        in_a_row = [(lowest + step) % 13 for step in range(ranks)]
        chosen = in_a_row if lane % 2 else rng.sample(range(13), ranks)
        deck = [4 * rank + suit for suit in rng.sample(range(4), suits) for rank in chosen]
        deals.append(bytes(rng.sample(deck, 2 * players + 5)))
    cards = [LaneCard(digits, ones(LANES)) for digits in card_digits(deals)]
    won = finish(winners(seated(cards), ones(LANES)))
    for lane, deal in enumerate(deals):
        *hands, board = seated(deal)
        values = [evaluate_cards(*hand, *board) for hand in hands]
        expected = [value == min(values) for value in values]
        assert [plane >> lane & 1 for plane in won] == expected, [CARDS[card] for card in deal]


def card_in(lane, card):
    return sum((digit >> lane & 1) << place for place, digit in enumerate(card.suit + card.rank))


def test_each_lane_is_a_deal_from_one_deck_and_each_way_to_seat_the_ranges_comes_equally():
    spot = read_spot(["AA,AKs", "Qh", "AK", "random"], board="2h7h9c", dead="Kd3s")
    (ways,) = joint_ranges(spot, 1000)
    decks, seen = Decks(spot, ways, 1000, Random(1)), Counter()
    finish(decks.shuffle())
    dealt = decks.deal()
    for lane in range(decks.every.bit_length()):
        first, second, third, fourth, board = ([card_in(lane, it) for it in own] for own in dealt)
        assert len({*first, *second, *third, *fourth, *board, *spot.dead}) == 8 + 5 + 2
        assert (second[0], *board[:3]) == (*spot.seats[1].known, *spot.board)
        assert tuple(first) in spot.seats[0].combos
        assert tuple(third) in spot.seats[2].combos
        seen[(*first, *third)] += 1
    # Kd is dead: 6 pairs of aces leave 2 × 3 hands each, and 3 suited hands leave 3 × 2.
    assert (len(seen), len({*seen.values()})) == (54, 1)


@pytest.mark.parametrize(
    ("players", "board"),
    [(["AsJd", "random"], "Jh8c3s"), (["AK,AQ", "QQ+"], "Jh9h4c"), (["TT+", "22+,AT+"], "")],
)
@pytest.mark.usefixtures("always_in_digits")
def test_margins_cover_the_exact_value_about_95_times_in_100(players, board):
    exact = equity(players, board=board, exact=True).share[0]
    runs = [equity(players, board=board, trials=10_000, seed=seed) for seed in range(RUNS)]
    assert covered(runs, exact) >= 0.88


@pytest.mark.usefixtures("always_in_digits")
def test_seats_that_hold_any_cards_share_one_result():
    asked = {"players": ["random", "Ah5h", "random"], "board": "Qh9h9c", "dead": CARDS[4:12]}
    asked["dead"] += CARDS[16:28] + CARDS[32:40]
    exact, sampled = equity(**asked, exact=True), equity(**asked, trials=1_000_000, seed=1)
    for figures in ("share", "win", "tie"):
        found = getattr(sampled, figures)
        assert found == pytest.approx(getattr(exact, figures), abs=0.0015)
        assert found[0] == found[2]
    assert sum(sampled.share) == pytest.approx(1)

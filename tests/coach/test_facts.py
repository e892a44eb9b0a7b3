from random import Random

import pytest

from poker import Category
from poker.cards.card import read_cards, write_cards
from poker.coach.facts.discards import best_discards, every_choice, outcomes
from poker.coach.facts.holding import ANY_HAND, TIGHT, Holding
from poker.coach.facts.outs import comebacks, outs
from poker.coach.facts.pot_odds import price, read_pot_odds
from poker.coach.facts.strength import chances, strength, threats
from poker.odds.spot import cards_at, indexes
from poker.ranking.games import GAMES
from poker.ranking.hands import best_five, read_holding
from poker.referee.contest import read_contest
from poker.steps import finish
from poker.study.breakdown import hits
from poker.study.hand_kinds import Draw, draws_of
from poker.words.holdings import price_verdict, verdict


def holding(cards, board=""):
    return Holding(*read_holding(cards, board, None, before_flop=True))


def test_top_pair():
    ours = holding("AsJd", "Jh8c3s")
    assert strength(ours) == (1_032, 6, 43, True, False)
    assert verdict(strength(ours)) == "Strong: ahead of 95% of the hands an opponent could hold."
    found = finish(chances(ours))
    assert (round(100 * found[0].equity, 2), found[0].exact) == (83.94, True)
    assert [chance.fair for chance in found] == [1 / players for players in range(2, 11)]


def test_what_beats_top_pair():
    ours = holding("AsJd", "Jh8c3s")
    standing, groups = finish(threats(ours))
    # Sets: 1 + 3 + 3. Two pair: 6 + 6 + 9. Overpairs: 6 + 6 + 3.
    assert [(group.category, group.ways) for group in groups] == [
        (Category.THREE_OF_A_KIND, 7),
        (Category.TWO_PAIR, 21),
        (Category.ONE_PAIR, 15),
    ]
    assert standing.trails == 43
    for group in groups:
        hands = [best_five(cards, ours.board, ours.game) for cards in group.examples]
        assert len(hands) == 3
        assert all(
            hand > best_five(*ours[:3]) and hand.category is group.category for hand in hands
        )


@pytest.mark.parametrize(
    ("cards", "board", "begins"),
    [
        ("AsAd", "", "Very strong: number 1 of the 169"),
        ("3s2d", "", "Weak: number 169 of the 169"),
        ("AsKs", "QsJsTs", "The best possible"),
        ("2d3d", "AsKsQsJsTs", "A split"),
        ("3s2d", "KhQc8d", "Weak: ahead of none"),
    ],
)
def test_verdicts(cards, board, begins):
    assert verdict(strength(holding(cards, board))).startswith(begins)


@pytest.mark.parametrize(
    ("cards", "board", "draws", "count"),
    [
        ("AhKh", "Jh8h3s", [Draw.FLUSH, Draw.OVERCARDS], 15),
        ("9s8d", "7h6cKs", [Draw.OPEN_ENDED], 14),
        ("9s8d", "7h5cKd", [Draw.GUTSHOT], 10),
        ("9s7d", "Jh8c5d", [Draw.DOUBLE_GUTSHOT], 14),
        ("2s3d", "4h5cKc", [Draw.OPEN_ENDED], 14),
        ("AsKd", "QhJc4c", [Draw.GUTSHOT, Draw.OVERCARDS], 10),
        ("AsJs", "Jh8c3s", [Draw.BACKDOOR_FLUSH], 5),
        ("9s9c", "9h7d2c3d", [], 10),
        ("2s2d", "Kh9h7h4h", [], 1),
        ("AhKsQd2c", "9h7h4h3s", [Draw.GUTSHOT], 16),
        # Two pair on the board: a king or a five helps only a pair that then plays.
        ("AsAd", "KhKd5c5s", [], 6),
        ("QsQd", "KhKd5c5s", [], 4),
        ("4s4d", "KhKd5c5s", [], 2),
        ("AhQsJd9c", "KhKd5c5s", [], 12),
    ],
)
def test_outs_leave_out_cards_that_only_improve_the_board(cards, board, draws, count):
    found = outs(holding(cards, board))
    assert (found.draws, found.total) == (draws, count)


@pytest.mark.parametrize(
    ("game", "cards", "board", "draws"),
    [
        # The board's pair is everyone's, so an ace or a king still makes top pair.
        ("holdem", "AhKd", "Js6c6d4h", [Draw.OVERCARDS]),
        ("holdem", "AsKd", "7h7c7d", [Draw.OVERCARDS]),
        ("holdem", "AsTd", "Jh6c6d", []),
        ("holdem", "AsAd", "Jh6c6d", []),
        # A four or a nine gives everyone the same straight, but with a ten the nine gives more.
        ("holdem", "Ks2d", "5h6c7d8s", []),
        ("holdem", "Ts2d", "5h6c7d8s", [Draw.GUTSHOT]),
        # A nine makes 7-8-9-T-J, which is no gain where three eights beat it.
        ("short-deck", "7s8c", "JsTh8h8d", [Draw.GUTSHOT]),
        ("short-deck-trips", "7s8c", "JsTh8h8d", []),
        ("short-deck-trips", "TdKh", "JhQcQhQs", []),
        # A six, seven, ten, jack or queen makes a straight.
        ("omaha", "JsTd7c2h", "9h8c3d", [Draw.WRAP]),
        ("omaha", "JsTd2c2h", "9h8c3d", [Draw.OPEN_ENDED]),
        # One heart is no draw in Omaha, nor is one card of four in a row.
        ("omaha", "AhTs2d2c", "9h8h7c", []),
        ("omaha", "AhKh2s2d", "9h8c3d", [Draw.BACKDOOR_FLUSH]),
        ("omaha", "AhKh2s2d", "9h8h3s", [Draw.FLUSH]),
        ("omaha", "AhKh9s9d", "9h3h3s", []),
    ],
)
def test_a_draw_uses_the_players_cards_and_improves_the_hand(game, cards, board, draws):
    assert outs(Holding(*read_holding(cards, board, game))).draws == draws


@pytest.mark.parametrize("game", ["holdem", "short-deck", "short-deck-trips"])
def test_a_hand_has_the_draws_that_a_breakdown_gives_it(game):
    rng, game = Random(1), GAMES[game]
    kinds = dict.fromkeys((Draw.OPEN_ENDED, Draw.DOUBLE_GUTSHOT), "open-ended")
    for size in (3, 4) * 10:
        board = tuple(rng.sample(game.deck, size))
        for combo, hit in rng.sample(sorted(hits(indexes(board), game).items()), 30):
            named = {kinds.get(it, it.value) for it in draws_of(cards_at(combo), board, game)}
            assert named == set(hit.draws) - {"combo draw"}


def test_a_big_draw_is_not_just_called_weak():
    ours = holding("9s8s", "7s6s2d")
    assert verdict(strength(ours), outs(ours)).startswith("Weak for now, but a good draw: ")


def test_the_chance_by_the_river():
    assert outs(holding("AhKh", "Jh8h3s")).by_river == pytest.approx(1 - 32 / 47 * 31 / 46)


def test_true_outs_leave_out_cards_that_fill_the_other_hand():
    (found,) = finish(comebacks(read_contest(["AhKh", "9s9c"], board="9h7h2c3d")))
    assert (found.player, write_cards(found.wins), found.ties) == (0, "QhJhTh8h6h5h4h", [])


def test_a_tighter_opponent_can_turn_a_call_into_a_fold():
    ours, amounts = holding("5s4s", "KhQd5c9h2d"), read_pot_odds({"bet": "400", "pot": "100"}.get)
    loose, tight = (finish(price(ours, amounts, level)) for level in (ANY_HAND, TIGHT))
    assert loose.needed == pytest.approx(400 / 900)
    assert price_verdict(loose).startswith("Call only if they would bet any hand")
    assert price_verdict(tight).startswith("Fold")


def test_discards():
    cards = read_cards("AhJh8h4h4c")
    flush = finish(outcomes(cards, read_cards("4c")))
    assert (flush.ways[Category.FLUSH], flush.total) == (9, 47)
    pair = finish(outcomes(cards, read_cards("AhJh8h")))
    assert (pair.at_least(Category.TWO_PAIR), pair.total) == (4_656, 16_215)
    ranked = finish(best_discards(cards, [ANY_HAND]))
    assert sorted(map(len, every_choice(cards))) == sorted(len(c.thrown) for c in ranked)
    assert (len(ranked), write_cards(ranked[0].thrown)) == (32, "AhJh8h")


@pytest.mark.parametrize("cards", ["AsKsQsJsTs", "9s9h9d4c4s", "5s6h7d8c9s"])
def test_a_made_hand_is_kept(cards):
    assert finish(best_discards(read_cards(cards), [ANY_HAND] * 2))[0].thrown == ()

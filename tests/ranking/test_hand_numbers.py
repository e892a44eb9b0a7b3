from itertools import combinations, combinations_with_replacement
from random import Random

import pytest
from phevaluator.evaluator import evaluate_cards

from poker import Hand, PokerError, best_hand, evaluate
from poker.cards.card import CARDS


def test_the_ends_of_the_scale():
    assert evaluate("As Ks Qs Js Ts") == 1
    assert evaluate(["7c", "5d", "4h", "3s", "2c"]) == 7462
    assert evaluate(iter(["AsKs", "Q♠", "js", "10s", "2c", "2d"])) == 1


def test_every_number_agrees_with_phevaluator():
    numbers = set()
    for ranks in combinations_with_replacement(range(13), 5):
        for suits in ((0, 0, 0, 0, 0), (0, 1, 2, 3, 0)):
            places = [4 * rank + suit for rank, suit in zip(ranks, suits)]
            if len(set(places)) == 5:
                number = evaluate([CARDS[place] for place in places])
                assert number == evaluate_cards(*places)
                numbers.add(number)
    assert numbers == set(range(1, 7463))


@pytest.mark.parametrize("size", [6, 7])
@pytest.mark.parametrize("deck", [CARDS, CARDS[::2], CARDS[28:]])
def test_six_and_seven_cards_agree_with_phevaluator(size, deck):
    rng = Random(size)
    for _ in range(5000):
        cards = rng.sample(deck, size)
        assert evaluate(cards) == evaluate_cards(*(card.index for card in cards))


@pytest.mark.parametrize("deck", [CARDS, CARDS[::2], CARDS[28:]])
def test_the_best_five_and_their_order_are_the_readable_evaluators(deck):
    rng = Random(0)
    hands = sorted((rng.sample(deck, 7) for _ in range(300)), key=evaluate)
    best = [max(map(Hand, combinations(cards, 5))) for cards in hands]
    assert best == sorted(best, reverse=True)
    assert len(set(best)) == len(set(map(evaluate, hands)))
    assert [best_hand(cards).cards for cards in hands] == [hand.cards for hand in best]


@pytest.mark.parametrize(
    ("cards", "cause"),
    [
        ("As Ks Qs Js", "5 to 7 cards, not 4"),
        ("", "not 0"),
        (CARDS[::4][:8], "not 8"),
        (["As", "As", "Qs", "Js", "Ts"], "twice"),
        ([CARDS[51]] * 7, "twice"),
        ("A K Q J 9", "suits"),
        ([1, 2, 3, 4, 5], "not a card"),
        (None, "not cards"),
    ],
)
def test_refusals(cards, cause):
    with pytest.raises(PokerError, match=cause):
        evaluate(cards)

import pickle
from itertools import combinations_with_replacement

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from poker import Card, Category, Hand, PokerError, best_hand, breakdown, equity, evaluate, showdown
from poker.cards.card import CARDS, JOKER
from poker.ranking.evaluator import ranking_for
from poker.ranking.games import GAMES
from poker.ranking.hands import ranked
from poker.ranking.rules import RULES
from poker.ranking.wilds import read_wild
from tests.strategies import crowded


@pytest.mark.parametrize(
    ("cards", "wild", "name", "plays_as"),
    [
        ("As Ah Ad Ac Jk", "", "5 of a Kind (aces)", "AAAAA"),
        ("2s 2h 2d 2c Jk", "2", "5 of a Kind (aces)", "AAAAA"),
        ("Ah Kh 9h 4h 2c", "2", "Flush (Ace high)", "AKQ94"),
        ("Ks Qs Js 2c Jk", "deuces", "Royal Flush", "AKQJT"),
        ("As 3h 4d 5c 2s", "2", "Straight (5 high)", "5432A"),
        ("Jh Jd 8c 8s 4d", "one-eyed jacks", "3 of a Kind (eights)", "888J4"),
        ("3s 9h Kd Kc 7s", "3 9", "4 of a Kind (kings)", "KKKK7"),
        ("2KQJ9", "2", "Straight (King high)", "KQJT9"),
        ("AAKK Jk", "", "Full House (aces and kings)", "AAAKK"),
        ("AJK23", "", "High Card (Ace)", "AKJ32"),
        ("AJk23", "", "High Card (Ace)", "AKJ32"),
    ],
)
def test_what_wild_cards_stand_for(cards, wild, name, plays_as):
    hand = Hand(cards, wild=wild)
    assert (hand.name, "".join(card.code[0] for card in hand.plays_as)) == (name, plays_as)
    assert pickle.loads(pickle.dumps(hand)).cards == hand.cards


@pytest.mark.parametrize("text", ["Jk As", "JkAs", "JK,AS", "joker as", "🃏 A♠", ["Jk", "As"]])
def test_ways_to_write_a_joker(text):
    assert best_hand(text, board="AhAdAc").category is Category.FIVE_OF_A_KIND


@pytest.mark.parametrize(
    ("text", "same"),
    [
        ("Deuces wild", "2"),
        ("2's", "2"),
        ("threes and nines", "3,9"),
        ("one eyed jacks & suicide king", "JhJsKh"),
        ("J K", "jacks, kings"),
        ("JK", "J K"),
        ("Jk 2", "2"),
        ("10", "T"),
        ([2, Card("Jh")], "2 Jh"),
        ("jokers", ""),
    ],
)
def test_ways_to_say_what_is_wild(text, same):
    assert read_wild(text) == read_wild(same)


def test_five_of_a_kind_is_best_and_a_natural_hand_only_ties():
    assert Hand("3s 3h 3d 3c Jk") > Hand("As Ks Qs Js Ts") == Hand("Ah Kh Qh Jh 2c", wild="2")
    result = showdown(["As Ks Qs Js Ts", "3s 3h 3d 3c Jk"])
    assert "five of a kind beats even a royal flush" in result.reason


def by_every_substitution(natural, game, rules):
    ranking, hands = ranking_for(game, rules), []
    for extra in combinations_with_replacement(game.deck, 5 - len(natural)):
        five = natural + extra
        if len({card.suit for card in five}) > 1 or len(set(five)) == 5:
            hands.append(ranked(five, ranking))
    return max(hands)


@pytest.mark.parametrize(
    ("name", "rules"),
    [
        *(("draw", rules) for rules in RULES),
        ("short-deck", "standard"),
        ("short-deck-trips", "standard"),
    ],
)
@pytest.mark.parametrize(("wilds", "examples"), [(1, 60), (2, 15), (3, 2)])
def test_wild_hands_agree_with_every_substitution(name, rules, wilds, examples):
    game = GAMES[name]

    @settings(max_examples=examples)
    @given(crowded(5, game.deck))
    def check(five):
        hand = Hand(five, game=name, rules=rules, wild=five[:wilds])
        assert hand == by_every_substitution(five[wilds:], game, RULES[rules])
        assert set(hand.cards) == set(five)

    check()


@given(crowded(8), st.integers(0, 7))
@settings(max_examples=8)
def test_a_joker_in_omaha_is_still_one_of_two_or_three(cards, place):
    def best(card):
        dealt = (*cards[:place], card, *cards[place + 1 :])
        return best_hand(dealt[:4], board=dealt[4:])

    unused = [card for card in CARDS if card not in cards]
    with_joker, without = best(JOKER), max(map(best, unused))
    assert with_joker >= without
    assert with_joker == without or not set(with_joker.plays_as) - set(cards) - set(unused)
    assert len(set(with_joker) & {*cards[:4], *([JOKER] if place < 4 else [])}) == 2


@pytest.mark.parametrize(
    ("ask", "cause"),
    [
        (lambda: Hand("Jk Jk Jk As Ks"), "2 jokers at most"),
        (lambda: showdown(["Jk As", "Jk Ks"], board="Jk 2c 3c"), "2 jokers at most"),
        (lambda: Hand("Jk 2s 3s 4s 7h", game="razz"), "high-hand games, not razz"),
        (lambda: best_hand("As2s3d4d", board="KcQcJc", game="omaha-hi-lo", wild="2"), "high-hand"),
        (lambda: showdown(["75432", "86432"], game="deuce-to-seven", wild="2"), "high-hand"),
        (lambda: Hand("As Ks Qs Js Ts", wild="that"), "Wild cards: .*not ranks or cards"),
        (lambda: Hand("As Ks Qs Js Ts", wild=2.5), "Wild cards"),
        (lambda: equity(["Jk As", "KdKc"]), "not in odds"),
        (lambda: equity(["AsAd", "KdKc"], board="Jk 2c 3c"), "not in odds"),
        (lambda: equity(["AsAd", "KdKc"], wild="2"), "not in odds"),
        (lambda: evaluate("Jk As Ks Qs Js"), "only in naming"),
        (lambda: breakdown("AA", "Jk 2c 3c"), "only in naming"),
    ],
)
def test_refusals(ask, cause):
    with pytest.raises(PokerError, match=cause):
        ask()

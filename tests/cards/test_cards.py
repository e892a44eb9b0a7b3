import copy
import pickle

import pytest

from poker import Card, Category, Deck, PokerError, Rank, Suit
from poker.referee.deck import deal_alternately


def test_a_card_is_an_immutable_value():
    card = Card(12, Suit.HEARTS)
    assert (card.rank, card.suit, card.code) == (Rank.QUEEN, Suit.HEARTS, "Qh")
    assert str(card) == "Queen of Hearts"
    assert card == Card(Rank.QUEEN, Suit.HEARTS) == pickle.loads(pickle.dumps(card))
    assert copy.deepcopy(card) == card != Card(12, Suit.SPADES)
    with pytest.raises(AttributeError):
        card.rank = 2


@pytest.mark.parametrize(("rank", "suit"), [(1, Suit.CLUBS), (15, Suit.CLUBS), (2, "x")])
def test_an_impossible_card_is_refused(rank, suit):
    with pytest.raises(PokerError):
        Card(rank, suit)


def test_ranks_and_categories_have_their_numbers():
    assert list(Rank) == list(range(2, 15))
    assert list(Category) == list(range(1, 11))
    assert (Category.HIGH_CARD, Category.FLUSH, Category.STRAIGHT_FLUSH) == (1, 6, 9)
    assert issubclass(PokerError, ValueError)


def test_a_deck_deals_each_card_once():
    deck = Deck()
    cards = [card for _ in range(10) for card in deck.deal_hand()]
    assert (len(deck), deck.has_hand()) == (2, False)
    with pytest.raises(PokerError, match="2 left"):
        deck.deal_hand()
    assert len({*cards, deck.deal_card(), deck.deal_card()}) == 52
    with pytest.raises(PokerError, match="empty"):
        deck.deal_card()


def test_a_seed_repeats_a_shuffle():
    def order(seed):
        deck = Deck(seed)
        return [deck.deal_card() for _ in range(52)]

    assert order(7) == order(7) != order(8)
    assert order(None) != order(None)


def test_a_removed_card_is_gone():
    deck = Deck(1)
    deck.remove("As")
    with pytest.raises(PokerError, match="As"):
        deck.remove("Kd As")
    assert len(deck) == 51
    assert "As" not in [deck.deal_card().code for _ in range(51)]


def test_two_hands_are_dealt_alternately():
    deck = Deck(3)
    cards = [deck.deal_card() for _ in range(10)]
    first, second = deal_alternately(Deck(3), "standard")
    assert (set(first), set(second)) == (set(cards[::2]), set(cards[1::2]))

"""Five-card hands, and the best five of more cards."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, total_ordering

from poker.cards.card import (
    Card,
    Cards,
    CardsLike,
    Rank,
    Suit,
    check_one_deck,
    read_cards,
    read_text,
    write_cards,
)
from poker.errors import PokerError, located, quoted, wrong_count
from poker.ranking.categories import PATTERNS, Category
from poker.ranking.evaluator import Ranking, ranking_for
from poker.ranking.games import HOLDEM, Game, Side, choose_game, game_named
from poker.ranking.hand_numbers import five_that_count
from poker.ranking.names import ROYAL_FLUSH, category_name
from poker.ranking.rules import STANDARD, Rules, rules_named
from poker.ranking.wilds import ONLY_JOKERS, Wild, best_use, check_wild, read_wild

_USUAL = ranking_for(HOLDEM, STANDARD)


@total_ordering
class Hand:
    """Five cards. Order, equality and hash go by strength."""

    __slots__ = ("_cards", "_plays_as", "_ranking", "_strength", "_value")

    def __init__(
        self, cards: CardsLike, *, game: str = "draw", rules: str = "standard", wild: CardsLike = ""
    ) -> None:
        five = read_cards(cards, ranks_alone=True, jokers=True)
        played, ranking = _game_and_ranking(str(game), str(rules))
        if len(five) != 5:
            raise wrong_count(len(five), 5, f"A hand has 5 cards, not {len(five)}.")
        played.check_deck(five)
        wild_cards = read_wild(wild)
        check_wild(played, wild_cards, five)
        self._rank_cards(five, ranking, wild_cards)

    def _rank_cards(self, five: Cards, ranking: Ranking, wild: Wild) -> None:
        self._cards, self._ranking = five, ranking
        self._plays_as = five if wild.isdisjoint(five) else best_use(five, wild, ranking)
        self._value = ranking.value(self._plays_as)
        self._strength = self._value.strength
        if ranking.rules.suit_order:
            order = ranking.rules.suit_order
            self._strength += (order.index(best_suit(self, order)),)

    @property
    def cards(self) -> Cards:
        """Most significant first; a low ace comes last."""
        if self._plays_as is self._cards:
            return self.plays_as
        ranks, uses = self._value.shape.ranks, zip(self._cards, self._plays_as)
        return tuple(card for card, _ in sorted(uses, key=lambda use: ranks.index(use[1].rank)))

    @property
    def plays_as(self) -> Cards:
        """`cards`, with each wild card changed for the card that it stands for."""
        ranks = self._value.shape.ranks
        return tuple(sorted(self._plays_as, key=lambda card: ranks.index(card.rank)))

    @property
    def category(self) -> Category:
        return self._value.category

    @property
    def rank(self) -> Rank:
        """The one rank that counts when kickers don't."""
        return self._value.rank

    @property
    def name(self) -> str:
        return self._value.name

    @property
    def all_names(self) -> list[str]:
        """Every category whose cards the hand holds, best first but for Straight before Flush."""
        if self._ranking.side.low:
            return [self.name]
        shape = self._value.shape
        held = [kind for kind in self._ranking.order[:-1] if PATTERNS[kind].matches(shape)]
        if self.is_five_of_a_kind:
            held = [Category.FIVE_OF_A_KIND, Category.FOUR_OF_A_KIND, *held]
        if self.is_straight_flush:
            held = [Category.STRAIGHT_FLUSH, Category.STRAIGHT, Category.FLUSH]
        names = [category_name(kind, shape.ranks) for kind in held or [Category.HIGH_CARD]]
        return [ROYAL_FLUSH, *names] if self.name == ROYAL_FLUSH else names

    @property
    def is_high_card(self) -> bool:
        return self.category is Category.HIGH_CARD

    @property
    def is_one_pair(self) -> bool:
        return self.category is Category.ONE_PAIR

    @property
    def is_two_pair(self) -> bool:
        return self.category is Category.TWO_PAIR

    @property
    def is_three_of_a_kind(self) -> bool:
        return self.category is Category.THREE_OF_A_KIND

    @property
    def is_straight(self) -> bool:
        return self._value.shape.straight

    @property
    def is_flush(self) -> bool:
        return self._value.shape.flush

    @property
    def is_full_house(self) -> bool:
        return self.category is Category.FULL_HOUSE

    @property
    def is_four_of_a_kind(self) -> bool:
        return self.category is Category.FOUR_OF_A_KIND

    @property
    def is_straight_flush(self) -> bool:
        return self.category is Category.STRAIGHT_FLUSH

    @property
    def is_five_of_a_kind(self) -> bool:
        return self.category is Category.FIVE_OF_A_KIND

    def compare(self, other: "Hand") -> int:
        """1 if this hand wins, -1 if it loses, 0 for a tie."""
        if not isinstance(other, Hand):
            raise PokerError(f"A hand can be compared only with a Hand, not {quoted(other)}.")
        if other._ranking is not self._ranking:
            raise PokerError("These hands are ranked by different rules, so neither is better.")
        return (self._strength > other._strength) - (self._strength < other._strength)

    def __lt__(self, other: "Hand") -> bool:
        return self.compare(other) < 0 if isinstance(other, Hand) else NotImplemented

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Hand):
            return NotImplemented
        return self._ranking is other._ranking and self._strength == other._strength

    def __hash__(self) -> int:
        return hash(self._strength)

    def __iter__(self) -> Iterator[Card]:
        return iter(self.cards)

    def __len__(self) -> int:
        return 5

    def __contains__(self, card: object) -> bool:
        wanted = read_text(card) if isinstance(card, str) else (card,)
        return len(wanted) == 1 and wanted[0] in self._cards

    def __repr__(self) -> str:
        return f"Hand({write_cards(self.cards, ' ')!r})"

    def __str__(self) -> str:
        return self.name


@lru_cache(maxsize=64)
def _game_and_ranking(game: str, rules: str) -> tuple[Game, Ranking]:
    played = game_named(game)
    return played, ranking_for(played, rules_named(rules))


def ranked(five: Cards, ranking: Ranking, wild: Wild = ONLY_JOKERS) -> Hand:
    """A `Hand` from five cards that have already been validated."""
    hand = object.__new__(Hand)
    hand._rank_cards(five, ranking, wild)
    return hand


def combination(hand: Hand) -> Cards:
    """The cards that make the hand, without its kickers."""
    return hand.plays_as[: PATTERNS[hand.category].size]


def stand_ins(hand: Hand) -> list[tuple[Card, Card]]:
    """Each wild card that plays as another card, paired with that card."""
    return [(card, used) for card, used in zip(hand.cards, hand.plays_as) if card is not used]


def best_suit(hand: Hand, order: tuple[Suit, ...]) -> Suit:
    return max((card.suit for card in combination(hand)), key=order.index)


def strongest(hands: Sequence[Hand]) -> list[int]:
    """The indexes of the best of some hands that share a ranking."""
    strengths = [hand._strength for hand in hands]
    best = max(strengths)
    if strengths.count(best) == 1:
        return [strengths.index(best)]
    return [index for index, strength in enumerate(strengths) if strength == best]


def best_five(
    cards: Cards,
    board: Cards,
    game: Game,
    rules: Rules = STANDARD,
    *,
    side: Side | None = None,
    wild: Wild = ONLY_JOKERS,
) -> Hand:
    """The best hand from validated cards, for `side` or else the game's first side."""
    ranking, fives = ranking_for(game, rules, side), game.candidates(cards, board)
    if not wild.isdisjoint(cards + board):
        five = max(fives, key=lambda five: ranking.value(best_use(five, wild, ranking)).strength)
    elif len(cards + board) == 7 and not game.must_use and ranking is _USUAL:
        five = five_that_count(board + cards)
    else:
        five = ranking.best(fives)
    return ranked(five, ranking, wild)


def qualifies(hand: Hand) -> bool:
    """Whether the hand is good enough to win its side of the pot."""
    side = hand._ranking.side
    return not side.qualifier or (hand.is_high_card and hand.rank <= side.qualifier)


def read_holding(
    cards: CardsLike, board: CardsLike, game: str | None, *, before_flop: bool = False
) -> tuple[Cards, Cards, Game]:
    """One player's cards and the board, checked against their game."""
    own = read_cards(cards, ranks_alone=True, jokers=True)
    with located("Board"):
        shared = read_cards(board, jokers=True)
    played = choose_game(game, len(own), shared)
    if shared:
        read_cards(own, jokers=True)  # With a board, bare ranks are refused.
    check_one_deck([("the hand", own), ("the board", shared)])
    check_wild(played, ONLY_JOKERS, own + shared)
    played.check_hand(own)
    played.check_board(shared, before_flop=before_flop)
    return own, shared, played


def best_hand(
    cards: CardsLike, *, board: CardsLike = "", game: str | None = None, wild: CardsLike = ""
) -> Hand:
    """The best five-card hand that a player can make, from the flop on. In hi-lo, the high."""
    own, shared, played = read_holding(cards, board, game)
    wild_cards = read_wild(wild)
    check_wild(played, wild_cards, ())
    return best_five(own, shared, played, wild=wild_cards)

"""Why one high hand beats another, and which of the usual confusions a showdown shows."""

from collections import Counter
from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from poker.cards.card import JOKER, Cards, Rank
from poker.english import doing, whose
from poker.ranking.categories import PATTERNS, Category
from poker.ranking.evaluator import ranking_for
from poker.ranking.games import Game
from poker.ranking.hands import Hand, best_five, best_suit, combination, ranked, stand_ins
from poker.ranking.names import PHRASES, PLURAL, ROYAL_FLUSH, SINGULAR, a_rank, dashed
from poker.ranking.rules import Rules
from poker.ranking.wilds import ONLY_JOKERS, Wild


class Confusion(Enum):
    KICKER_PLAYS = "The kicker plays"
    KICKER_DOES_NOT_PLAY = "The kicker doesn't play"
    BOARD_PLAYS = "The board plays"
    THREE_PAIRS = "Three pairs"
    COUNTERFEITED = "A counterfeited pair"
    SUITS = "Suits don't break ties"
    CORNER = "No straight round the corner"
    EXACTLY_TWO = "Exactly two cards in Omaha"
    NO_LOW = "No low qualifies"
    LOW_NEEDS_TWO = "A low needs two cards from the hand"
    LOW_COUNTERFEITED = "A counterfeited low"
    TOP_DOWN = "Lows compare from the top card down"
    ACE_IS_HIGH = "The ace is high in deuce-to-seven"
    RUNS_COUNT = "Straights and flushes count against you"
    PAIR_HURTS = "A pair hurts a low"


class Contender(NamedTuple):
    name: str
    cards: Cards
    hand: Hand


class Setting(NamedTuple):
    """The board and the rules that a showdown is judged under."""

    board: Cards
    game: Game
    rules: Rules
    wild: Wild = ONLY_JOKERS

    @property
    def settled(self) -> bool:
        """Whether the whole board has been dealt."""
        return len(self.board) == self.game.board


class Reason(NamedTuple):
    text: str
    confusions: tuple[Confusion, ...] = ()
    deciding: tuple[int, ...] = ()  # the cards that decide it, as indexes into the best five

    def adding(self, clause: "Reason | None") -> "Reason":
        if not clause:
            return self
        return Reason(
            f"{self.text}; {clause.text}", self.confusions + clause.confusions, self.deciding
        )


def why_ahead(best: Hand, other: Hand, at: Setting) -> Reason:
    kind = PHRASES[best.category]
    if best.category is not other.category:
        beaten = PHRASES[other.category].removeprefix("only ")
        beaten = "even a royal flush" if other.name == ROYAL_FLUSH else beaten
        unusual = f" in {at.game.title}" if best.category < other.category else ""
        return Reason(f"{kind} beats {beaten}{unusual}", (), tuple(range(len(combination(best)))))
    if not at.rules.kickers:
        return _why_ahead_without_kickers(best, other, at.rules)
    ours, theirs = ranks_of(best.plays_as), ranks_of(other.plays_as)
    place = next(place for place in range(5) if ours[place] != theirs[place])
    high, low = ours[place], theirs[place]
    deciding = tuple(index for index, rank in enumerate(ours) if rank == high)
    if place >= PATTERNS[best.category].size:
        shared = _shared(best)
        text = f"both have {shared}, so the kicker plays: {a_rank(high)} beats {a_rank(low)}"
        return Reason(text, (Confusion.KICKER_PLAYS,), deciding)
    if len(deciding) > 1:
        same = f"with the same {PLURAL[ours[0]]}, " if place else ""
        text = f"both have {kind}, and {same}{PLURAL[high]} beat {PLURAL[low]}"
    elif place:
        text = f"both have {kind}, and at the first card that differs "
        text += f"{a_rank(high)} beats {a_rank(low)}"
    else:
        text = f"both have {kind}, and {SINGULAR[high]} high beats {SINGULAR[low]} high"
    return Reason(text, (), deciding)


def _why_ahead_without_kickers(best: Hand, other: Hand, rules: Rules) -> Reason:
    opening = f"both have {PHRASES[best.category]}, and under {rules.title}"
    cards = list(enumerate(combination(best)))
    if best.rank != other.rank:
        deciding = tuple(place for place, card in cards if card.rank == best.rank)
        return Reason(f"{opening} {a_rank(best.rank)} beats {a_rank(other.rank)}", (), deciding)
    high, low = (best_suit(hand, rules.suit_order) for hand in (best, other))
    deciding = tuple(place for place, card in cards if card.suit is high)
    return Reason(
        f"{opening} equal ranks go to the suit: {high.name.lower()} beat {low.name.lower()}",
        (),
        deciding,
    )


def why_tie(winners: Sequence[Contender], at: Setting) -> Reason:
    hand = winners[0].hand
    each = "both" if len(winners) == 2 else "all"
    if not at.rules.kickers:
        return Reason(
            f"{each} have {PHRASES[hand.category]} that ranks as {a_rank(hand.rank)}, "
            f"and under {at.rules.title} {at.rules.summary}"
        )
    if len(at.board) == 5 and not at.game.must_use:
        board_alone = ranked(at.board, ranking_for(at.game, at.rules), at.wild)
        if board_alone == hand:
            text = "the board plays: nobody's cards improve on the five that everyone shares"
            return Reason(text, (Confusion.BOARD_PLAYS,))
    text = f"{each} have the same best five, {dashed(ranks_of(hand.plays_as))}"
    if any(stand_ins(winner.hand) for winner in winners):
        return Reason(f"{text}, and a wild card counts the same as a natural one")
    if len({tuple(sorted(ranks_of(winner.cards))) for winner in winners}) == 1:
        return Reason(f"{text}, and suits don't break ties", (Confusion.SUITS,))
    if PATTERNS[hand.category].size == 5:
        text += ", and only five cards count, so no kicker plays"
    else:
        text += ", and only five cards count, so a kicker outside them doesn't play"
    return Reason(text, (Confusion.KICKER_DOES_NOT_PLAY,))


def misreading(player: Contender, at: Setting) -> Reason | None:
    """A clause on how this player's cards look better than they are, if they do."""
    name, cards, hand = player
    order = at.game.order
    if at.game.must_use and (clause := _not_exactly_two(player, at)):
        return clause
    if not at.wild.isdisjoint(cards + at.board):
        return None
    ranks = ranks_of(cards + at.board)
    held = set(ranks)
    pairs = sorted(rank for rank in held if ranks.count(rank) == 2) if hand.is_two_pair else []
    if len(pairs) == 3 and not at.game.must_use:
        board = ranks_of(at.board)
        if board.count(pairs[1]) == board.count(pairs[2]) == 2:
            return Reason(
                f"{whose(name)} pair of {PLURAL[pairs[0]]} is counterfeited, "
                "as the board has two higher pairs",
                (Confusion.COUNTERFEITED,),
            )
        text = f"only the best two of {whose(name)} three pairs count"
        return Reason(text, (Confusion.THREE_PAIRS,))
    at_the_corner = Rank.ACE in held and at.game.lowest in held
    if at_the_corner and order.index(hand.category) > order.index(Category.STRAIGHT):
        ring = [rank for rank in Rank if rank >= at.game.lowest]
        for before_corner in (2, 3, 4) if at.rules.low_ace else (1, 2, 3, 4):
            run = ring[-before_corner:] + ring[: 5 - before_corner]
            fives = at.game.candidates(cards, at.board)
            if held >= set(run) and any(set(ranks_of(five)) == set(run) for five in fives):
                return Reason(
                    f"{whose(name)} {dashed(run)} is no straight, "
                    "as a straight can't go round the corner past the ace",
                    (Confusion.CORNER,),
                )
    return None


def _not_exactly_two(player: Contender, at: Setting) -> Reason | None:
    """A clause on the better hand that the player would have if any five cards could play."""
    name, cards, hand = player
    apparent = best_five(cards, at.board, at.game._replace(must_use=0), wild=at.wild)
    if apparent.category is hand.category:
        return None
    lacking = PHRASES[apparent.category]
    suits = Counter(card.suit for card in cards + at.board if card is not JOKER)
    if hand.category < Category.FLUSH < apparent.category and max(suits.values()) >= 5:
        lacking += f" or {PHRASES[Category.FLUSH]}"
    return Reason(
        "Omaha uses exactly two of your own cards and three of the board, "
        f"""so {doing([name], "don't")} have {lacking}""",
        (Confusion.EXACTLY_TWO,),
    )


def ranks_of(cards: Cards) -> list[Rank]:
    return [card.rank for card in cards if card is not JOKER]


def _shared(hand: Hand) -> str:
    """The combination that two hands have in common, when a kicker separates them."""
    first, _, third = ranks_of(hand.plays_as)[:3]
    return {
        Category.HIGH_CARD: f"{SINGULAR[first]} high",
        Category.ONE_PAIR: f"a pair of {PLURAL[first]}",
        Category.TWO_PAIR: f"{PLURAL[first]} and {PLURAL[third]}",
        Category.THREE_OF_A_KIND: f"three {PLURAL[first]}",
        Category.FOUR_OF_A_KIND: f"four {PLURAL[first]}",
    }[hand.category]

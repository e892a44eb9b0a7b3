"""Why a showdown ended as it did, and which of the usual confusions it shows."""

from collections import Counter
from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from poker.cards.card import Cards, Rank, rank_letter
from poker.ranking.categories import PATTERNS, Category
from poker.ranking.evaluator import ranking_for
from poker.ranking.games import STUD, Game
from poker.ranking.hands import Hand, best_five, best_suit, combination, ranked
from poker.ranking.names import PHRASES, PLURAL, SINGULAR, acting, listed, whose, within_sentence
from poker.ranking.rules import Rules


class Confusion(Enum):
    KICKER_PLAYS = "The kicker plays"
    KICKER_DOES_NOT_PLAY = "The kicker doesn't play"
    BOARD_PLAYS = "The board plays"
    THREE_PAIRS = "Three pairs"
    COUNTERFEITED = "A counterfeited pair"
    SUITS = "Suits don't break ties"
    CORNER = "No straight round the corner"
    EXACTLY_TWO = "Exactly two cards in Omaha"


class Contender(NamedTuple):
    name: str
    cards: Cards
    hand: Hand


class Setting(NamedTuple):
    board: Cards
    game: Game
    rules: Rules

    @property
    def settled(self) -> bool:
        """Whether the whole board has been dealt."""
        return len(self.board) == self.game.board


class Reason(NamedTuple):
    text: str
    confusions: tuple[Confusion, ...] = ()
    deciding: tuple[int, ...] = ()  # places in the best fives, from 0


def explain(winners: Sequence[Contender], losers: Sequence[Contender], at: Setting) -> Reason:
    """One sentence that sets the winners against each other, or against the best loser."""
    names = listed(winner.name for winner in winners)
    runner_up = max(losers, key=lambda loser: loser.hand, default=None)
    if len(winners) > 1:
        opening = f"{names} {'split the pot' if at.settled else 'are level for now'}"
        why = _why_level(winners, at)
    elif runner_up:
        opening = acting(names, "win") if at.settled else f"{acting(names, 'lead')} for now"
        if len(losers) > 1:
            opening += f", ahead of {within_sentence(runner_up.name)},"
        why = _why_ahead(winners[0].hand, runner_up.hand, at)
    else:
        return Reason(f"{names} is the only player, with {winners[0].hand.name}.")
    compared = [runner_up, *winners] if runner_up else winners
    if trap := next(filter(None, (misreading(player, at) for player in compared)), None):
        why = Reason(f"{why.text}; {trap.text}", why.confusions + trap.confusions, why.deciding)
    return why._replace(text=f"{opening} because {why.text}.")


def _why_ahead(best: Hand, other: Hand, at: Setting) -> Reason:
    kind = PHRASES[best.category]
    if best.category is not other.category:
        beaten = PHRASES[other.category].removeprefix("only ")
        unusual = f" in {at.game.title}" if best.category < other.category else ""
        return Reason(f"{kind} beats {beaten}{unusual}", (), tuple(range(len(combination(best)))))
    if not at.rules.kickers:
        return _why_ahead_in_class(best, other, at.rules)
    ours, theirs = _ranks(best.cards), _ranks(other.cards)
    place = next(place for place in range(5) if ours[place] != theirs[place])
    high, low = ours[place], theirs[place]
    deciding = tuple(index for index, rank in enumerate(ours) if rank == high)
    if place >= PATTERNS[best.category].size:
        shared = _shared(best)
        text = f"both have {shared}, so the kicker plays: {_a(high)} beats {_a(low)}"
        return Reason(text, (Confusion.KICKER_PLAYS,), deciding)
    if len(deciding) > 1:
        level = f"with the same {PLURAL[ours[0]]}, " if place else ""
        text = f"both have {kind}, and {level}{PLURAL[high]} beat {PLURAL[low]}"
    elif place:
        text = f"both have {kind}, and at the first card that differs {_a(high)} beats {_a(low)}"
    else:
        text = f"both have {kind}, and {SINGULAR[high]} high beats {SINGULAR[low]} high"
    return Reason(text, (), deciding)


def _why_ahead_in_class(best: Hand, other: Hand, rules: Rules) -> Reason:
    opening = f"both have {PHRASES[best.category]}, and under the {rules.name} rules"
    cards = list(enumerate(combination(best)))
    if best.rank != other.rank:
        deciding = tuple(place for place, card in cards if card.rank == best.rank)
        return Reason(f"{opening} {_a(best.rank)} beats {_a(other.rank)}", (), deciding)
    high, low = (best_suit(hand, rules.suit_order) for hand in (best, other))
    deciding = tuple(place for place, card in cards if card.suit is high)
    return Reason(
        f"{opening} equal ranks go to the suit: {high.name.lower()} beat {low.name.lower()}",
        (),
        deciding,
    )


def _why_level(winners: Sequence[Contender], at: Setting) -> Reason:
    hand = winners[0].hand
    each = "both" if len(winners) == 2 else "all"
    if not at.rules.kickers:
        return Reason(
            f"{each} have {PHRASES[hand.category]} that ranks as {_a(hand.rank)}, "
            f"and under the {at.rules.name} rules {at.rules.summary}"
        )
    if len(at.board) == 5 and not at.game.must_use:
        board_alone = ranked(at.board, ranking_for(at.game, at.rules))
        if board_alone == hand:
            text = "the board plays: nobody's cards improve on the five that everyone shares"
            return Reason(text, (Confusion.BOARD_PLAYS,))
    five = "-".join(rank_letter(rank).replace("T", "10") for rank in _ranks(hand.cards))
    text = f"{each} have the same best five, {five}"
    if len({tuple(sorted(_ranks(winner.cards))) for winner in winners}) == 1:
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
    if at.game.must_use:
        any_five = at.game._replace(must_use=0, most=STUD.most)
        apparent = best_five(cards, at.board, any_five).category
        if order.index(apparent) < order.index(hand.category):
            return Reason(
                f"Omaha uses exactly two of your own cards and three of the board, "
                f"so {name} doesn't have {PHRASES[apparent]}",
                (Confusion.EXACTLY_TWO,),
            )
    counts = Counter(_ranks(cards + at.board))
    pairs = sorted(rank for rank, count in counts.items() if count == 2)
    if hand.is_two_pair and len(pairs) == 3 and not at.game.must_use:
        board = _ranks(at.board)
        if board.count(pairs[1]) == board.count(pairs[2]) == 2:
            return Reason(
                f"{whose(name)} pair of {PLURAL[pairs[0]]} is counterfeited, "
                "as the board has two higher pairs",
                (Confusion.COUNTERFEITED,),
            )
        text = f"only the best two of {whose(name)} three pairs count"
        return Reason(text, (Confusion.THREE_PAIRS,))
    if order.index(hand.category) > order.index(Category.STRAIGHT):
        ring = [rank for rank in Rank if rank >= at.game.lowest]
        for before_corner in (2, 3, 4) if at.rules.low_ace else (1, 2, 3, 4):
            run = ring[-before_corner:] + ring[: 5 - before_corner]
            if all(rank in counts for rank in run):
                return Reason(
                    f"{whose(name)} {'-'.join(map(rank_letter, run))} is no straight, "
                    "as a straight can't go round the corner past the ace",
                    (Confusion.CORNER,),
                )
    return None


def _ranks(cards: Cards) -> list[Rank]:
    return [card.rank for card in cards]


def _a(rank: Rank) -> str:
    return f"{'an' if rank in (Rank.ACE, Rank.EIGHT) else 'a'} {SINGULAR[rank]}"


def _shared(hand: Hand) -> str:
    """The combination that two hands have in common, when a kicker separates them."""
    first, _, third = _ranks(hand.cards)[:3]
    return {
        Category.HIGH_CARD: f"{SINGULAR[first]} high",
        Category.ONE_PAIR: f"a pair of {PLURAL[first]}",
        Category.TWO_PAIR: f"{PLURAL[first]} and {PLURAL[third]}",
        Category.THREE_OF_A_KIND: f"three {PLURAL[first]}",
        Category.FOUR_OF_A_KIND: f"four {PLURAL[first]}",
    }[hand.category]

"""Outs: the next cards that improve a hand, or that put a trailing player ahead."""

from math import comb
from typing import NamedTuple

from poker.cards.card import Card
from poker.coach.facts.holding import Holding
from poker.ranking.categories import PATTERNS, Category
from poker.ranking.evaluator import ranking_for
from poker.ranking.hands import Hand, best_five, ranked
from poker.ranking.rules import STANDARD
from poker.referee.contest import Contest
from poker.steps import Steps
from poker.study.hand_kinds import Draw, draws_of

GOOD_FLUSHES = 3  # with one card of the suit, only so many of the best make a good draw


class Outs(NamedTuple):
    draws: list[Draw]
    by_category: dict[Category, list[Card]]  # what each card would make, the best first
    unseen: int
    to_come: int
    now: Category  # cards listed under it make a higher hand of the same kind
    low_flush: bool  # a flush would have just one of the player's cards, which many could beat

    @property
    def is_big_draw(self) -> bool:
        """As good as an open-ended straight draw."""
        big = {Category.STRAIGHT, Category.FLUSH, Category.STRAIGHT_FLUSH} - {self.now}
        big -= {Category.FLUSH} if self.low_flush else set()
        return sum(len(self.by_category.get(kind, [])) for kind in big) >= 8

    @property
    def total(self) -> int:
        return sum(map(len, self.by_category.values()))

    @property
    def by_river(self) -> float:
        """The chance that at least one of them comes."""
        return 1 - comb(self.unseen - self.total, self.to_come) / comb(self.unseen, self.to_come)


class Comeback(NamedTuple):
    player: int
    wins: list[Card]  # next cards that put the player ahead
    ties: list[Card]
    part: int = 0  # of the pot


def outs(holding: Holding) -> Outs | None:
    """The cards that improve this player and not just the board. None unless on a flop or turn."""
    cards, board, game, _ = holding
    if not board or not holding.to_come:
        return None
    now, found = best_five(cards, board, game), dict[Category, list[Card]]()
    for card in reversed(holding.unseen):
        then = best_five(cards, (*board, card), game)
        if then.category is now.category:
            improves = _is_own_rise(now, then, card, holding)
        else:
            improves = _is_own(then, card, holding)
        if improves:
            found.setdefault(then.category, []).append(card)
    by_category = {kind: found[kind] for kind in game.order if kind in found}
    draws = draws_of(cards, board, game)
    low = Category.FLUSH in found and _is_low_flush(holding, found[Category.FLUSH][0])
    return Outs(draws, by_category, len(holding.unseen), holding.to_come, now.category, low)


def _is_low_flush(holding: Holding, out: Card) -> bool:
    own = [card.rank for card in holding.cards if card.suit is out.suit]
    higher = sum(card.suit is out.suit and card.rank > max(own) for card in holding.unseen)
    return len(own) == 1 and higher >= GOOD_FLUSHES


def _is_own_rise(now: Hand, then: Hand, card: Card, holding: Holding) -> bool:
    """Whether the card pairs one of the player's into a higher hand, or lets it top a straight."""
    if then.name == now.name:
        return False
    own = {each.rank for each in holding.cards}
    if then.is_straight:
        return then.cards[0].rank in own - {each.rank for each in (*holding.board, card)}
    paired = [each.rank for each in then].count(card.rank) > 1
    return paired and card.rank in own


def _is_own(hand: Hand, card: Card, holding: Holding) -> bool:
    """Whether the hand that this card has just made owes something to the player's cards."""
    if PATTERNS[hand.category].size < 5:
        return any(own.rank == card.rank for own in holding.cards)
    board = (*holding.board, card)
    if len(board) < 5 or holding.game.must_use:
        return True
    return hand > ranked(board, ranking_for(holding.game, STANDARD))


def comebacks(contest: Contest) -> Steps[list[Comeback]]:
    """The true outs of each trailing player: those that win, not those that merely improve."""
    seen = {card for cards in (*contest.boards, *contest.cards) for card in cards}
    unseen = [card for card in reversed(contest.at.game.deck) if card not in seen]
    found = []
    for number, part in enumerate(contest.parts):
        behind = [player for player in contest.live if player not in part.winners]
        if contest.settled or part.at.settled or not behind:
            continue
        trailing = [Comeback(player, [], [], number) for player in behind]
        for card in unseen:
            best = part.after(card).winners
            for player, wins, ties, _ in trailing:
                if player in best:
                    (wins if len(best) == 1 else ties).append(card)
            yield
        found += trailing
    return found

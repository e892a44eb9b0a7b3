"""The hands that beat a holding as it stands, by category."""

from typing import NamedTuple

from poker.cards.card import CARDS, Cards
from poker.coach.facts.holding import Holding
from poker.coach.facts.strength import CLOSE_MARGIN, Standing, standing_of
from poker.odds.job import Job
from poker.odds.knockout import best_categories
from poker.odds.planes import Plane, Steps, ones, union, without
from poker.odds.tally import Batch, Tally
from poker.ranking.categories import Category
from poker.ranking.hands import Hand, best_five

MOST_EXAMPLES = 4
_LANES_LOOKED_AT = 24


class Threat(NamedTuple):
    category: Category
    ways: int
    examples: list[Cards]  # each makes a hand of a different name, the best first


class Threats(NamedTuple):
    standing: Standing
    groups: list[Threat]  # the best first


class _Losses(Tally):
    needs_cards = True

    def __init__(self, holding: Holding) -> None:
        super().__init__(2)
        self._game = holding.game
        self.ways = dict.fromkeys(holding.game.order, 0)
        self.examples: dict[Category, list[Cards]] = {kind: [] for kind in self.ways}

    def add(self, batch: Batch) -> Steps[None]:
        yield from super().add(batch)
        lost = without(union(group.plane for group in batch.lanes), batch.outcome.won[0])
        for category, plane in best_categories(batch.outcome.holds[1], self._game, lost).items():
            self.ways[category] += plane.bit_count()
            examples = self.examples[category]
            for bit in _spread(plane, _LANES_LOOKED_AT - len(examples)):
                held = [card for card, lanes in zip(CARDS, batch.hands[1]) if lanes & bit]
                examples.append(tuple(reversed(held)))
            yield


def _spread(plane: Plane, count: int) -> list[Plane]:
    """Up to so many of the set lanes, each alone, from all along the plane."""
    ends = (plane.bit_length() * step // count for step in range(count, 0, -1))
    return sorted({1 << (plane & ones(end)).bit_length() >> 1 for end in ends} - {0})


def threats(holding: Holding) -> Steps[Threats]:
    losses = _Losses(holding)
    job = Job(holding.as_it_stands(), seed=0, margin=CLOSE_MARGIN, tally=losses)
    yield from job.slices()
    groups = []
    for category, ways in losses.ways.items():
        by_name: dict[str, tuple[Hand, Cards]] = {}
        for cards in losses.examples[category]:
            hand = best_five(cards, holding.board, holding.game)
            by_name.setdefault(hand.name, (hand, cards))
            yield
        best_first = sorted(by_name.values(), key=lambda example: example[0], reverse=True)
        if ways:
            groups.append(
                Threat(category, ways, [cards for _, cards in best_first[:MOST_EXAMPLES]])
            )
    beats, ties = round(losses.taken[0][1]), round(losses.taken[0][0.5])
    return Threats(standing_of(holding, beats, ties, losses.deals, job.exact), groups)

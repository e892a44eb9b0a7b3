"""Push or fold: a short stack, and a hand whose play is clear but not obvious."""

from random import Random
from typing import NamedTuple

from poker.odds.short_stacks import Chart, Side, chart
from poker.odds.spot import cards_at
from poker.practice.sitting import BIG_BLIND
from poker.practice.table_drills import staged
from poker.ranges.combos import starting_hands
from poker.ranking.names import YOU
from poker.table.deal import Deal
from poker.table.events import raise_to

STACKS = range(4, 16)
CLEAR = 0.05  # big blinds between going all-in and folding
NEAREST = 30  # hands on each side of the line that may be asked


class ShortStack(NamedTuple):
    chart: Chart
    side: Side
    hand: str
    deal: Deal


def short_stack(rng: Random, *, pushing: bool) -> ShortStack:
    stack = rng.choice(STACKS)
    found, sign = chart(stack), rng.choice((1, -1))
    side = found.push if pushing else found.call
    clear = sorted((sign * gain, hand) for hand, gain in side.gains.items() if sign * gain >= CLEAR)
    _, hand = rng.choice(clear[:NEAREST])
    cards, chips = cards_at(rng.choice(starting_hands()[hand])), stack * BIG_BLIND
    # Heads-up, the small blind has the button and sits last.
    names, actions = (["Ann", YOU], []) if pushing else ([YOU, "Ann"], [raise_to(chips)])
    return ShortStack(found, side, hand, staged(names, names.index(YOU), cards, (), actions, chips))

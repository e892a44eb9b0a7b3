"""A showdown by elimination: compare categories, then the ranks that make them, then kickers.

The players still in a deal have tied so far. So what is left to compare (which category, how many
more kickers) is tracked once for the deal, not once for each player.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Protocol

from poker.odds.planes.bits import Plane, Planes, union, without
from poker.odds.planes.features import decrement
from poker.ranking.categories import PATTERNS, Category
from poker.ranking.games import Game
from poker.ranking.rules import Rules
from poker.steps import Steps

# Where a player holds each category. A plane may also be set where they hold something better.
Holds = dict[Category, Plane]
RankHolders = tuple[Plane, Planes]  # where the board gives a rank to all; where each has it


class Low(NamedTuple):
    faults: Planes  # the worst first; see lows.py
    unpaired: Plane  # where it is five different ranks, and nothing else counts against it
    ranks: Planes  # those that play, from the lowest up
    holds: Holds


class Outcome(NamedTuple):
    won: Planes  # for each player, the deals that they win or split
    holds: list[Holds]
    best: Planes  # the winning hand, as planes that compare like digits: most significant first
    won_low: Sequence[Plane] = ()  # in a hi-lo game, where `won` is for the high
    lows: Sequence[Low] = ()


class Wanted(NamedTuple):
    """The deals in which each of these breaks ties, given the winning category."""

    pairs: Plane
    trips: Plane
    single: Plane  # as kickers: any cards
    flush: Plane  # among those, where they must be of the suit
    run: Plane  # the top of a straight
    house: Plane  # the pair in a full house


class Evaluator(Protocol):
    """The players' hands in every deal, as `find_winners` needs them."""

    @property
    def holds(self) -> list[Holds]: ...

    def add_player(self, cards: Planes) -> None: ...

    def groups(self, wanted: Wanted) -> Iterator[RankHolders]:
        """For each rank from the ace down, who has the wanted pair, trips or quads of it."""

    def kickers(self, wanted: Wanted) -> Iterator[RankHolders]:
        """For each rank from the ace down, who can complete their hand with it."""


class Knockout:
    """For each player, the deals in which they are still in the running."""

    def __init__(self, alive: Planes, every: Plane) -> None:
        self.alive, self.every = alive, every

    def keep_holders(self, holders: Sequence[Plane], contested: Plane) -> Plane:
        """In contested deals where a live player holds this, drop the rest. Returns those deals."""
        able = [alive & held for alive, held in zip(self.alive, holders)]
        found = union(able)
        if contested is not self.every:
            found &= contested
        if found and len(able) > 1:
            spared = self.every ^ found
            self.alive = [
                can | alive & spared if can else alive & spared
                for can, alive in zip(able, self.alive)
            ]
        return found


def find_winners(evaluator: Evaluator, game: Game, rules: Rules, every: Plane) -> Steps[Outcome]:
    best, undecided = {}, every
    for category in game.order[:-1]:
        best[category] = union(holds[category] for holds in evaluator.holds) & undecided
        undecided ^= best[category]
    alive = [
        undecided | union(holds[category] & found for category, found in best.items())
        for holds in evaluator.holds
    ]
    knockout, digits = Knockout(alive, every), list(best.values())
    best[Category.HIGH_CARD] = undecided
    run, house = best[Category.STRAIGHT] | best[Category.STRAIGHT_FLUSH], best[Category.FULL_HOUSE]
    pairs = best[Category.ONE_PAIR] | best[Category.TWO_PAIR]
    trips = best[Category.THREE_OF_A_KIND] | house
    wanted = Wanted(pairs, trips, every ^ run ^ house, best[Category.FLUSH], run, house)
    tiebreaks = [(plane, *_tiebreak_counts(category, rules)) for category, plane in best.items()]
    yield

    room = union(plane for plane, groups, _ in tiebreaks if groups)
    room_for_one = union(plane for plane, groups, _ in tiebreaks if groups == 1)
    made = []
    for everyone, each in evaluator.groups(wanted):
        # A player who held a rank that the board gives to all would be in a better category.
        taken = everyone & room | knockout.keep_holders(each, room)
        room ^= taken & room_for_one
        room_for_one |= taken
        made.append(taken)
    yield

    # The kickers still to come, counted down in binary.
    units, twos, fours = (
        union(plane for plane, _, kickers in tiebreaks if kickers & bit) for bit in (1, 2, 4)
    )
    kickers = []
    for (everyone, each), used in zip(evaluator.kickers(wanted), made):
        room = without(units | twos | fours, used)
        everyone &= room
        found = knockout.keep_holders(each, room ^ everyone if everyone else room)
        taken = union((everyone, found))
        units, twos, fours = decrement(units, twos, fours, taken)
        kickers.append(taken)
    return Outcome(knockout.alive, evaluator.holds, digits + made + kickers)


def _tiebreak_counts(category: Category, rules: Rules) -> tuple[int, int]:
    """How many ranks are compared as the hand's largest groups, and how many after them."""
    sizes = PATTERNS[category].groups
    groups = sizes.count(sizes[0]) if sizes and sizes[0] > 1 else 0
    if not rules.kickers:
        return (1, 0) if groups else (0, 1)
    if sizes:
        return groups, len(sizes) - groups
    return 0, 5 if category is Category.FLUSH else 1


def holds_from(
    straight: Plane, flush: Plane, pair: Plane, two_pairs: Plane, trips: Plane, quads: Plane
) -> Holds:
    """`straight` counts only suited cards where there is a flush."""
    return {
        Category.STRAIGHT_FLUSH: straight & flush,
        Category.FOUR_OF_A_KIND: quads,
        Category.FULL_HOUSE: trips & two_pairs,
        Category.FLUSH: flush,
        Category.STRAIGHT: straight,
        Category.THREE_OF_A_KIND: trips,
        Category.TWO_PAIR: two_pairs,
        Category.ONE_PAIR: pair,
    }


def best_categories(holds: Holds, game: Game, among: Plane) -> Holds:
    """Split these deals by the best category that the player holds in each."""
    split = {}
    for category in game.order[:-1]:
        split[category] = holds[category] & among
        among ^= split[category]
    return split | {Category.HIGH_CARD: among}

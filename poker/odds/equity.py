"""Equity: chooses an exact method or Monte Carlo, and runs it in short slices."""

from collections.abc import Callable, Generator, Iterable, Iterator
from functools import partial
from math import inf, prod
from time import perf_counter
from typing import TYPE_CHECKING, Any

from poker.cards.card import CardsLike
from poker.cards.seeds import Seed, seeded
from poker.errors import PokerError, whole_number
from poker.odds.dealing.listing import NO_FIT
from poker.odds.exact.board_classes import count_board_classes, matchup_classes
from poker.odds.exact.every_deal import blocks_and_lanes, count_every_deal
from poker.odds.exact.heads_up import count_heads_up
from poker.odds.exact.preflop_table import look_up
from poker.odds.spot import Spot, read_spot
from poker.odds.tally import Equity, Tally
from poker.ranges.notation import Range
from poker.ranking.games import HOLDEM
from poker.ranking.rules import STANDARD
from poker.steps import Crew, Steps, Y

if TYPE_CHECKING:
    from poker.odds.dealing.sampling import Part

_SLICE_SECONDS = 0.005
TARGET_MARGIN = 0.0005
MOST_TRIALS = 10**10

# Work is measured in hold'em hands ranked: a browser does about 30 million a second.
_QUICK_WORK = 15_000_000
_MAX_WORK = 500_000_000
_BLOCK_WORK = 150
_BOARD_CLASSES_WORK = 200_000
_OMAHA_FACTOR = 5
_MAX_MATCHUPS = 2_000_000  # deals of hole cards that are worth sorting into classes

_Method = Callable[[Spot, Tally], Iterator[float | None]]


class Job:
    """An equity calculation that can be paused. How it is sliced never changes the result."""

    def __init__(
        self,
        spot: Spot,
        *,
        exact: bool | None = None,
        trials: int | None = None,
        seed: Seed = None,
        margin: float = TARGET_MARGIN,
        tally: Tally | None = None,
    ) -> None:
        if exact and trials is not None:
            raise PokerError("Ask for an exact count or for a number of trials, not both.")
        self.spot = spot
        self.tally = tally or Tally(len(spot.seats))
        self.progress, self.done = 0.0, False
        rng = seeded(seed)
        max_work = _MAX_WORK if exact else _QUICK_WORK
        may_enumerate = exact or (exact is None and trials is None)
        method = _exact_method(spot, self.tally, max_work) if may_enumerate else None
        self.exact = method is not None
        if method:
            self._steps = method(spot, self.tally)
            return
        if exact:
            raise PokerError("There are too many deals to count exactly. Sample them instead.")
        if trials is not None:
            trials = whole_number(trials, "Trials", 1, MOST_TRIALS)
        # Here, as it takes long to compile, and a first answer is usually counted.
        from poker.odds.dealing.sampling import Sampler, Sampling

        self._sampling = Sampling(Sampler(spot, rng.getrandbits(64), trials, margin), self.tally)
        self._steps = self._sampling.alone()

    def advance_with(self, crew: Crew[Y, "Part"]) -> Generator[Y, Any, None]:
        """Add a sample's next part, or a count's next slice. The crew must have no other work."""
        if not self.exact:
            yield from self._sampling.add_a_part(crew)
            self.progress = self._sampling.progress
        if self.exact or self.progress == 1:
            self.advance()

    def advance(self, seconds: float = _SLICE_SECONDS) -> None:
        deadline = perf_counter() + seconds
        for progress in self._steps:
            self.progress = progress or self.progress
            if perf_counter() >= deadline:
                return
        if not self.tally.deals:
            raise PokerError(NO_FIT)
        self.progress, self.done = 1.0, True

    def slices(self) -> Steps[None]:
        """Run to the end, pausing between slices."""
        self.advance()
        while not self.done:
            yield
            self.advance()

    def estimate(self) -> Equity | None:
        """The equity so far. None during an enumeration, as part of one is a biased sample."""
        ready = self.done or (not self.exact and self.tally.deals)
        return self.tally.equity(self.exact) if ready else None

    def result(self) -> Equity:
        self.advance(inf)
        return self.tally.equity(self.exact)


def in_the_table(spot: Spot) -> bool:
    """Whether the preflop table covers the spot: heads-up hold'em, with no dead cards."""
    usual = spot.game == HOLDEM and spot.rules == STANDARD
    return usual and len(spot.seats) == 2 and spot.to_come == 5 and not spot.dead


def _exact_method(spot: Spot, tally: Tally, max_work: int) -> _Method | None:
    """The fastest exact method, or None if each would take more than `max_work`."""
    stub = len(spot.stub)
    matchups = prod(seat.ways(stub) for seat in spot.seats)
    work_per_deal = len(spot.seats) * (_OMAHA_FACTOR if spot.game.must_use else 1)
    plain = not any(seat.endings for seat in spot.seats)
    heads_up = spot.game.has_ranges and len(spot.seats) == 2
    if heads_up and matchups > 1 and plain and not tally.needs_cards:
        if spot.to_come < 5:
            return count_heads_up
        if in_the_table(spot):
            return look_up
    size = blocks_and_lanes(spot)
    work = (size[0] * _BLOCK_WORK + size[1]) * work_per_deal if size else inf
    if spot.to_come == 5 and plain and matchups <= _MAX_MATCHUPS:
        limit = int(min(work, max_work)) // (work_per_deal * _BOARD_CLASSES_WORK)
        if (classes := matchup_classes(spot, limit)) is not None:
            return partial(count_board_classes, classes)
    return count_every_deal if work <= max_work else None


def equity(
    players: Iterable[CardsLike | Range],
    *,
    board: CardsLike = "",
    dead: CardsLike = "",
    game: str | None = None,
    rules: str = "standard",
    exact: bool | None = None,
    trials: int | None = None,
    seed: Seed = None,
    wild: CardsLike = "",
) -> Equity:
    """Each player's equity. A player is cards, some of their cards, "random" or a range.

    Wild cards aren't supported: `wild` is accepted only to raise a clear error.
    """
    spot = read_spot(players, board=board, dead=dead, game=game, rules=rules, wild=wild)
    return Job(spot, exact=exact, trials=trials, seed=seed).result()

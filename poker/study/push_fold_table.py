"""Push or fold for a whole table: a `Shove` for each seat, solved together from the last seat back.

With prizes, a fold is worth more if the others may then knock each other out.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import prod
from typing import NamedTuple

from poker.errors import PokerError
from poker.odds.exact.preflop_table import HANDS
from poker.ranges.notation import Range, range_of
from poker.study import push_fold as heads_up
from poker.study.icm import Number, Prizes, read_payouts
from poker.study.push_fold import LARGEST_ANTE, Blinds, Strategy, read_blinds
from poker.study.shoves import AllInOrFold, AllIns, Shove, Stake

MOST_SEATS, DEEPEST = 10, 10_000
ROUNDS = 30


class ShortTable(NamedTuple):
    """In big blinds, and in the order of play."""

    stacks: tuple[float, ...]  # before posting
    ante: float
    big_blind_ante: float
    payouts: tuple[float, ...]

    @property
    def antes(self) -> list[float]:
        antes = [min(self.ante, stack) for stack in self.stacks]
        # The blind is paid first.
        antes[-1] += min(self.big_blind_ante, max(self.stacks[-1] - antes[-1] - 1, 0))
        return antes

    @property
    def stakes(self) -> list[Stake]:
        blinds = [0.0] * (len(self.stacks) - 2) + [0.5, 1.0]
        left = [stack - ante for stack, ante in zip(self.stacks, self.antes)]
        return [Stake(min(blind, most), most) for blind, most in zip(blinds, left)]

    @property
    def prizes(self) -> Prizes | None:
        return Prizes(self.payouts, self.stacks) if self.payouts else None


def read_table(
    stacks: Sequence[Blinds], ante: Blinds, big_blind_ante: Blinds, payouts: Sequence[Number]
) -> ShortTable:
    if isinstance(stacks, str) or not isinstance(stacks, Sequence):
        raise PokerError("Give the stacks as a list, such as [10, 12, 8].")
    if not 2 <= len(stacks) <= MOST_SEATS:
        raise PokerError(f"A table has 2 to {MOST_SEATS} stacks, not {len(stacks):,}.")
    return ShortTable(
        tuple(read_blinds(it, f"Stack {at}", 0.01, DEEPEST) for at, it in enumerate(stacks, 1)),
        read_blinds(ante, "The ante", 0, LARGEST_ANTE),
        read_blinds(big_blind_ante, "The big blind's ante", 0, 2 * LARGEST_ANTE),
        read_payouts(payouts, len(stacks)),
    )


class Solver:
    """It can be left between any two steps, and goes on from there."""

    def __init__(self, all_ins: AllIns, pushers: int, rounds: int) -> None:
        self.all_ins, self.rounds = all_ins, rounds
        self.shoves = [Shove(all_ins, pusher) for pusher in range(pushers)]
        self.played = 0  # rounds
        self._steps = self._play()

    def steps(self) -> Iterator[None]:
        for _ in self._steps:  # `yield from` would close the work with the caller.
            yield

    def _play(self) -> Iterator[None]:
        for number in range(self.rounds):
            # Later replies weigh more, so the first guess is soon forgotten.
            yield from self._round(3 / (number + 3))
            self.played += 1
        for shove in self.shoves:
            shove.push = _rounded(shove.push)
            shove.calls = {at: _rounded(call) for at, call in shove.calls.items()}
        yield from self._round(0)  # for the gains against these very ranges
        self.played += 1

    def _round(self, step: float) -> Iterator[None]:
        folded_to = self.all_ins.worth(self.all_ins.live - 1)
        for shove in reversed(self.shoves):
            shove.play_round(step, folded_to[shove.pusher])
            width = shove.push.width
            folded_to = [it + width * (new - it) for it, new in zip(folded_to, shove.if_pushed())]
            yield

    @property
    def done(self) -> bool:
        return self.played > self.rounds

    def regrets(self) -> list[float]:
        """For each player, what best replies would gain in a hand."""
        found, folded_to = [0.0] * self.all_ins.live, 1.0
        for shove in self.shoves:
            found[shove.pusher] += folded_to * shove.push.regret
            pushed, uncalled = folded_to * shove.push.width, 1.0
            for at, call in shove.calls.items():
                overcalls = (1 - uncalled) * shove.overcalls[at].regret
                found[at] += pushed * (uncalled * call.regret + overcalls)
                uncalled *= 1 - call.width
            folded_to -= pushed
        return found


def _rounded(choice: AllInOrFold) -> AllInOrFold:
    return choice._replace(chances=[round(chance, 1) for chance in choice.chances])


@lru_cache(maxsize=64)
def solve_shove(
    pot: float, stakes: tuple[Stake, ...], live: int, prizes: Prizes | None, rounds: int
) -> AllInOrFold:
    """The first player's push. Without prizes, what happens after their fold is nothing to them."""
    solver = Solver(AllIns(pot, stakes, live, prizes), live - 1 if prizes else 1, rounds)
    for _ in solver.steps():
        pass
    return solver.shoves[0].push


class TableChart:
    """A table's ranges as they stand. Gains are in big blinds, or with prizes, in prize money."""

    def __init__(self, table: ShortTable) -> None:
        self.table, seats, prizes = table, len(table.stacks), table.prizes
        self.rate = prizes.rate if prizes else 1
        pot = sum(table.antes) + sum(stake.posted for stake in table.stakes)
        self.solver = Solver(AllIns(pot, table.stakes, seats, prizes), seats - 1, ROUNDS)
        # Between two players, prizes go as chips do, and the equilibrium is known exactly.
        short = min(table.stacks)
        exact = (
            seats == 2 and not table.big_blind_ante and 1 + table.ante <= short <= heads_up.DEEPEST
        )
        self._exact = heads_up.chart(short, table.ante) if exact else None

    def steps(self) -> Iterator[None]:
        return iter(()) if self._exact else self.solver.steps()

    @property
    def done(self) -> bool:
        return bool(self._exact) or self.solver.done

    def strategy(self, seat: int, pusher: int | None = None) -> Strategy:
        """To push first, or to call that one player."""
        if self._exact:
            chances, gains, regret = self._exact.push if pusher is None else self._exact.call
        else:
            shove = self.solver.shoves[seat if pusher is None else pusher]
            choice = _rounded(shove.push if pusher is None else shove.calls[seat])
            chances, gains = (dict(zip(HANDS, each)) for each in choice)
            regret = choice.regret
        in_money = {hand: gain * self.rate for hand, gain in gains.items()}
        return Strategy(chances, in_money, regret * self.rate)

    @property
    def regret(self) -> float:
        """The most that any one player could gain in a hand."""
        exact = self._exact and [self._exact.push.regret, self._exact.call.regret]
        return max(exact or self.solver.regrets()) * self.rate

    def all_fold(self, pusher: int) -> float:
        callers = range(pusher + 1, len(self.table.stacks))
        return prod(1 - self.strategy(caller, pusher).share for caller in callers)

    def at_stake(self, seat: int, rival: int) -> tuple[float, float, float]:
        """Against giving the pot up: the prize money that an all-in wins, what it loses, and the
        equity that it would need for chips alone."""
        all_ins, endings = self.solver.all_ins, ((seat, rival), (rival, seat), (rival,))
        won, lost, folded = (self.rate * all_ins.worth(*order)[seat] for order in endings)
        most, least, kept = (all_ins.stacks(*order)[seat] for order in endings)
        return won - folded, folded - lost, (kept - least) / (most - least or 1)


chart_of = lru_cache(maxsize=4)(TableChart)


def solved(table: ShortTable) -> TableChart:
    chart = chart_of(table)
    for _ in chart.steps():
        pass
    return chart


@dataclass(frozen=True)
class PushFoldTable:
    push: list[Range]  # by seat, when all before have folded. The big blind has none
    call: list[list[Range]]  # by seat, and then by each earlier seat that may push


def push_fold_table(
    stacks: Sequence[Blinds],
    *,
    ante: Blinds = 0,
    big_blind_ante: Blinds = 0,
    payouts: Sequence[Number] = (),
) -> PushFoldTable:
    """Stacks are in big blinds before posting, in the order of play, so the blinds come last."""
    chart, seats = solved(read_table(stacks, ante, big_blind_ante, payouts)), range(len(stacks))
    return PushFoldTable(
        [range_of(chart.strategy(seat).weights) for seat in seats[:-1]],
        [[range_of(chart.strategy(seat, at).weights) for at in seats[:seat]] for seat in seats],
    )

"""One player's push and the replies to it, by fictitious play.

Each side replies to the other's average play so far. The first to call may be joined by others, who
play an overcalling range and are pooled into one opponent. Amounts are in big blinds, or with
prizes, in average big blinds of prize money.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import permutations
from operator import mul
from typing import NamedTuple

from poker.odds.columns import Vector
from poker.odds.exact.preflop_table import HANDS
from poker.study.concentrations import CONCENTRATIONS
from poker.study.icm import Prizes
from poker.study.preflop_equity import SIZES, against, against_both

_COMBOS = sum(SIZES)
_NEVER = [0.0] * len(HANDS)


class Stake(NamedTuple):
    posted: float  # already in the pot, and counting towards a call
    most: float  # with the rest of the stack


def after_showdown(
    behind: Sequence[float], paid: Sequence[float], dead: float, order: Iterable[int]
) -> list[float]:
    """Everyone's stacks, if those in `order` finish so, the best first. Side pots are counted."""
    stacks, left = list(behind), list(paid)
    for winner in order:
        taken = [min(amount, left[winner]) for amount in left]
        stacks[winner] += sum(taken) + dead
        left, dead = [amount - gone for amount, gone in zip(left, taken)], 0
    return [stack + unmatched for stack, unmatched in zip(stacks, left)]


class Terms(NamedTuple):
    """What going all-in with two others is worth. It is linear in these chances."""

    base: float
    both: float  # of beating both
    first: float  # of beating the first
    second: float
    extra: float  # what beating one more player adds


class AllIns:
    """What each ending is worth to each player. Any of `stakes` after the `live` have folded."""

    def __init__(
        self, pot: float, stakes: Sequence[Stake], live: int, prizes: Prizes | None = None
    ) -> None:
        self.stakes, self.live, self.prizes = stakes, live, prizes
        self._dead = pot - sum(stake.posted for stake in stakes)
        self.worth, self.terms = cache(self._worth), cache(self._terms)

    def stacks(self, *order: int) -> list[float]:
        paid = [it.most if at in order else it.posted for at, it in enumerate(self.stakes)]
        behind = [stake.most - amount for stake, amount in zip(self.stakes, paid)]
        return after_showdown(behind, paid, self._dead, order)

    def _worth(self, *order: int) -> list[float]:
        """If just these players are all-in, and finish in this order."""
        return self.prizes.worth(self.stacks(*order)) if self.prizes else self.stacks(*order)

    def _terms(self, own: int, first: int, second: int) -> Terms:
        others = list(permutations((first, second)))
        best = sum(self.worth(own, *order)[own] for order in others) / 2
        worst = sum(self.worth(*order, own)[own] for order in others) / 2
        beats_first, beats_second = (self.worth(b, own, a)[own] for a, b in others)
        both, extra = best - beats_first - beats_second + worst, best - self.worth(own, first)[own]
        return Terms(worst, both, beats_first - worst, beats_second - worst, extra)


class _Pool(NamedTuple):
    """Players who are each all-in with some chance, as one opponent."""

    chances: dict[int, float]
    equities: Vector  # ours against their mean range

    @property
    def expected(self) -> float:
        return sum(self.chances.values())

    def with_player(self, player: int, chance: float, equities: Vector) -> "_Pool":
        if not chance:
            return self
        part = chance / (self.expected + chance)
        mixed = [a + part * (b - a) for a, b in zip(self.equities, equities)]
        return _Pool(self.chances | {player: chance}, mixed)

    def mean(self, values: Iterable[Sequence[float]]) -> Vector:
        """Of some figures for each of the players."""
        weights = self.chances.values()
        return [sum(map(mul, each, weights)) / self.expected for each in zip(*values)]


_NOBODY = _Pool({}, [0.5] * len(HANDS))


class AllInOrFold(NamedTuple):
    """Between going all-in and folding, by starting hand."""

    chances: Vector
    gains: Vector  # of going all-in

    def replied(self, gains: Vector, step: float) -> "AllInOrFold":
        kept = 1 - step
        mixed = [kept * old + step * (gain > 0) for old, gain in zip(self.chances, gains)]
        return AllInOrFold(mixed, gains)

    @property
    def width(self) -> float:
        return float(sum(map(mul, self.chances, SIZES))) / _COMBOS

    @property
    def regret(self) -> float:
        """What a best reply would gain, each time that the choice comes."""
        lost = (max(gain, 0) - chance * gain for chance, gain in zip(*self))
        return float(sum(map(mul, lost, SIZES))) / _COMBOS


class Shove:
    def __init__(self, all_ins: AllIns, pusher: int) -> None:
        self.all_ins, self.pusher = all_ins, pusher
        self.behind = range(pusher + 1, all_ins.live)
        decent = [float(equity > 0.55) for equity in against([1] * len(HANDS)).equities]
        self.push = AllInOrFold(decent, _NEVER)
        # When nobody else has called, and when somebody has.
        self.calls = dict.fromkeys(self.behind, AllInOrFold(_NEVER, _NEVER))
        self.overcalls = self.calls.copy()
        self._later = dict.fromkeys(self.behind, _NOBODY)  # who may overcall each player
        self._equities = dict.fromkeys(self.behind, 0.5)  # the pushing range's, against each caller

    def play_round(self, step: float, if_folded: float) -> None:
        """`if_folded` is what the pusher's fold is worth."""
        pusher, worth, count = self.pusher, self.all_ins.worth, len(HANDS)
        versus_push, pushed = against(self.push.chances).equities, self.push.width or 1e-9
        dealt = list(map(mul, self.push.chances, SIZES))
        values, nobody = [0.0] * count, [1.0] * count
        earlier, unopened, overcallers = _NOBODY, 1.0, []
        for caller in self.behind:
            folded = self._if_called_by(range(caller + 1, self.all_ins.live))[caller]
            gains = self._gains(caller, pusher, versus_push, self._later[caller], folded)
            call = self.calls[caller] = self.calls[caller].replied(gains, step)
            if earlier.chances:
                gains = self._overcalling(caller, versus_push, earlier)
                self.overcalls[caller] = self.overcalls[caller].replied(gains, step)
            overcall = self.overcalls[caller]
            overcallers.append((caller, overcall.width, against(overcall.chances).equities))
            equities, chances = against(call.chances)
            self._equities[caller] = sum(map(mul, dealt, equities)) / (pushed * _COMBOS)
            called = list(map(mul, nobody, chances))
            if_called = self._gains(pusher, caller, equities, self._later[caller], 0)
            values = [total + chance * it for total, chance, it in zip(values, called, if_called)]
            nobody = [before - now for before, now in zip(nobody, called)]
            earlier = earlier.with_player(caller, unopened * call.width, equities)
            unopened *= 1 - call.width
        for overcaller in reversed(overcallers[1:]):
            self._later[overcaller[0] - 1] = self._later[overcaller[0]].with_player(*overcaller)
        stolen = worth(pusher)[pusher]
        gains = [value + chance * stolen - if_folded for value, chance in zip(values, nobody)]
        self.push = self.push.replied(gains, step * 0.75)

    def if_pushed(self) -> Vector:
        """What the push is worth to each player who stays out of it."""
        return self._if_called_by(self.behind)

    def _if_called_by(self, callers: range) -> Vector:
        worth = self.all_ins.worth(self.pusher)
        for caller in reversed(callers) if self.all_ins.prizes else ():
            chance = self.calls[caller].width
            worth = [old + chance * (new - old) for old, new in zip(worth, self._heads_up(caller))]
        return worth

    def _heads_up(self, caller: int) -> Vector:
        worth, equity = self.all_ins.worth, self._equities[caller]
        endings = zip(worth(self.pusher, caller), worth(caller, self.pusher))
        return [equity * won + (1 - equity) * lost for won, lost in endings]

    def _gains(self, own: int, rival: int, equities: Vector, later: _Pool, folded: float) -> Vector:
        """Over `folded`, for going all-in against this rival, whom the `later` may join."""
        won, lost = self.all_ins.worth(own, rival)[own], self.all_ins.worth(rival, own)[own]
        if not later.chances:
            return [lost - folded + equity * (won - lost) for equity in equities]
        expected = later.expected
        joined = expected / (1 + expected / 2) if expected < 2 else 1
        crowded = later.mean(self.all_ins.terms(own, rival, other) for other in later.chances)
        alone = (lost, 0, won - lost, 0, 0)
        terms = Terms(*(joined * a + (1 - joined) * b for a, b in zip(crowded, alone)))
        return _worth(terms, equities, later.equities, expected / joined - 1, folded)

    def _overcalling(self, own: int, versus_push: Vector, earlier: _Pool) -> Vector:
        terms = earlier.mean(self.all_ins.terms(own, self.pusher, at) for at in earlier.chances)
        (folded,) = earlier.mean([self._heads_up(at)[own]] for at in earlier.chances)
        return _worth(
            Terms(*terms), versus_push, earlier.equities, self._later[own].expected, folded
        )


def _worth(terms: Terms, first: Vector, second: Vector, more: float, folded: float) -> Vector:
    """With three all-in, and so many `more` expected who are like the second."""
    equities = against_both(first, second)
    if more > 0.02:
        equities = [
            equity / (1 + more * c * (1 - theirs) / (c * theirs + 2))
            for equity, theirs, c in zip(equities, second, CONCENTRATIONS)
        ]
    base, both = terms.base - folded, terms.both + more * terms.extra
    _, _, one, other, _ = terms
    return [base + both * e + one * a + other * b for e, a, b in zip(equities, first, second)]

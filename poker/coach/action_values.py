"""Stage 3: the EV of each action, in big blinds over folding, by searching this round of betting.

The opponents reply as the model says, and we pick our best reply to a raise. Against one opponent
that is the whole tree. Against more, each is asked as if those before had folded, the callers are
taken to be independent, and only the two likeliest raisers are followed.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from math import exp, prod
from operator import mul
from typing import NamedTuple

from poker.coach import parameters
from poker.coach.equities import Equities, normalised
from poker.coach.opponent_model import Policy
from poker.coach.prizes import Ending, folding_worth
from poker.coach.ranges import Line
from poker.coach.realisation import Rival, RoundEnd, averaged, rival
from poker.coach.short_stacks import shoving_part
from poker.odds.columns import Vector
from poker.table.events import ActionType, Money

RAISERS_FOLLOWED = 2
# A branch that is reached less often than this is left out: as a rule, and deep in a crowded pot.
NEGLIGIBLE = (0.003, 0.01)

Masses = Mapping[int, Vector]  # each opponent's range, by group


class RaiseValue(NamedTuple):
    ev: float
    folds: float  # the chance that everyone does
    equity_if_called: float  # against one of those who play on


class _Caller(NamedTuple):
    chance: float
    rival: Rival
    player: int


class _Raiser(NamedTuple):
    chance: float
    line: Line
    player: int
    policy: Policy
    masses: Masses


class _Replies(NamedTuple):
    """The opponents' turns, up to our next one or the end of the round, if none of them raises."""

    line: Line  # in which all who faced a bet have folded
    masses: Masses
    callers: list[_Caller]
    raisers: list[_Raiser]


class ActionValues:
    def __init__(self, equities: Equities) -> None:
        self.equities, self.line, self.turn = equities, equities.line, equities.turn
        self._raises: dict[Money, RaiseValue] = {}

    @cached_property
    def staying(self) -> float:
        """A check or a call."""
        replies = self._replies(self.line.called(self.turn.player), self.equities.masses)
        return self._value(replies, 1)

    def raising(self, total: Money) -> RaiseValue:
        if total not in self._raises:
            self._raises[total] = min(
                self._raising(total, cautious) for cautious in {False, self.is_unseen(total)}
            )
        return self._raises[total]

    def is_unseen(self, total: Money) -> bool:
        """Whether the model knows too little of such a size to be trusted that it works."""
        largest = parameters.LARGEST_SEEN[bool(self.turn.board)]
        return self.turn.fraction(self.line.in_blinds(total)) > largest and not shoving_part(
            self.turn
        )

    def _raising(self, total: Money, cautious: bool) -> RaiseValue:
        line, masses = self.line.raised(self.turn.player, total), self.equities.masses
        replies = self._replies(line, masses, cautious=cautious)
        played = [(chance, it.equity) for chance, it, _ in replies.callers]
        for chance, _, other, policy, _ in replies.raisers:
            raising = list(map(mul, masses[other], policy.raises))
            played.append((chance, self.equities.against(other, raising)))
        all_in = [other for other in self.turn.opponents if not line.betting.stacks[other]]
        played += [(1, self.equities.heads_up(other)) for other in all_in]
        unraised = 1 - sum(raiser.chance for raiser in replies.raisers)
        folds = 0 if all_in else unraised * prod(1 - it.chance for it in replies.callers)
        often = sum(chance for chance, _ in played)
        equity = sum(chance * equity for chance, equity in played) / often if often else 0
        return RaiseValue(self._value(replies, 1), max(folds, 0), equity)

    def _replies(
        self, line: Line, masses: Masses, callers: Sequence[_Caller] = (), *, cautious: bool = False
    ) -> _Replies:
        callers, raisers, unraised = [*callers], [], 1.0
        while (other := line.betting.to_act) is not None and other != self.turn.player:
            policy = line.policy(other, shoving=False, cautious=cautious)
            staying = list(map(mul, masses[other], policy.stays))
            raises = min(sum(map(mul, masses[other], policy.raises)), 1 - 1e-9)
            if raises:
                raisers.append(_Raiser(unraised * raises, line, other, policy, masses))
            unraised *= 1 - raises
            if not line.turn(other).call:
                line, masses = line.called(other), {**masses, other: normalised(staying)}
                continue
            if (calls := min(sum(staying) / (1 - raises), 1 - 1e-9)) > 0:
                calling = rival(self.equities, line, other, normalised(staying))
                callers.append(_Caller(calls, calling, other))
            line = line.after(other, ActionType.FOLD)
        return _Replies(line, masses, callers, raisers)

    def _value(self, replies: _Replies, reach: float) -> float:
        raised = sum(raiser.chance for raiser in replies.raisers)
        ours = replies.line.betting.to_act == self.turn.player
        value = self._our_best(replies, reach * (1 - raised)) if ours else self._at_the_end(replies)
        crowded = reach < 1 and len(self.turn.opponents) > 1
        if raised * reach < NEGLIGIBLE[crowded]:
            return value
        followed = sorted(replies.raisers, key=lambda it: -it.chance)[:RAISERS_FOLLOWED]
        scale = raised / sum(raiser.chance for raiser in followed)
        return (1 - raised) * value + sum(
            scale * raiser.chance * self._after_raise(raiser, reach * scale * raiser.chance)
            for raiser in followed
        )

    def _after_raise(self, raiser: _Raiser, reach: float) -> float:
        """Of the size that their raising hands pick on average."""
        _, line, other, policy, masses = raiser
        turn, raising = line.turn(other), list(map(mul, masses[other], policy.raises))
        shoved = sum(map(mul, masses[other], policy.shoves or ())) > sum(raising) / 2
        raising = normalised(raising)
        total = turn.most if shoved else turn.total(exp(sum(map(mul, raising, policy.sizes))))
        line = line.raised(other, line.amount(other, total))
        return self._value(self._replies(line, {**masses, other: raising}), reach)

    def _our_best(self, replies: _Replies, reach: float) -> float:
        line, masses, callers, _ = replies
        player, turn = self.turn.player, line.turn(self.turn.player)
        called = self._value(self._replies(line.called(player), masses, callers), reach)
        best, bettor = max(called, self._folding(line)), turn.raisers[-1][-1:]
        if not bettor or bettor[0] not in turn.opponents or not turn.may_raise:
            return best
        if self.equities.against(bettor[0], masses[bettor[0]]) < parameters.VALUE_RAISE:
            return best
        line = line.raised(player, line.amount(player, turn.total(parameters.BET_SIZES[1])))
        return max(best, self._value(self._replies(line, masses), reach))

    def _at_the_end(self, replies: _Replies) -> float:
        line, masses, callers, _ = replies
        live = (other for other in line.betting.live if other != self.turn.player)
        sure = {other: rival(self.equities, line, other, masses[other]) for other in live}
        if line.prizes:
            return sum(
                chance * self._in_prizes(line, sure | more) for chance, more in _likeliest(callers)
            )
        return -self._paid(line) + sum(
            chance * RoundEnd(self.equities, line, [*sure.values(), *more]).value()
            for chance, more in _fields(callers)
        )

    def _in_prizes(self, line: Line, rivals: Mapping[int, Rival]) -> float:
        assert line.prizes
        stakes = {other: it.stake for other, it in rivals.items()}
        chips = RoundEnd(self.equities, line, [*rivals.values()]).value()
        ending = Ending(line.prizes, line.betting, self.turn.player, stakes)
        return ending.taking(chips, [*rivals]) - self._folding_now

    @cached_property
    def _folding_now(self) -> float:
        assert self.line.prizes
        return folding_worth(self.line.prizes, self.line.betting, self.turn.player)

    def _folding(self, line: Line) -> float:
        """Later in the search."""
        if line.prizes:
            return folding_worth(line.prizes, line.betting, self.turn.player) - self._folding_now
        return -self._paid(line)

    def _paid(self, line: Line) -> float:
        player = self.turn.player
        return line.in_blinds(line.betting.totals[player] - self.line.betting.totals[player])


def _counts(callers: Sequence[_Caller]) -> Vector:
    """The chance of each number of callers."""
    counts = [1.0]
    for caller in callers:
        counts = [
            fewer * caller.chance + same * (1 - caller.chance)
            for fewer, same in zip([0, *counts], [*counts, 0])
        ]
    while len(counts) > 2 and counts[-1] < NEGLIGIBLE[0]:
        counts[-2:] = [sum(counts[-2:])]
    return counts


def _likeliest(callers: Sequence[_Caller]) -> Iterator[tuple[float, dict[int, Rival]]]:
    """With prizes it matters who calls: each player alone, and then the likeliest two or more."""
    nobody, *counts = _counts(callers)
    yield nobody, {}
    odds = [it.chance / (1 - it.chance) for it in callers]
    for caller, own in zip(callers, odds):
        yield counts[0] * own / sum(odds), {caller.player: caller.rival}
    keenest = sorted(callers, key=lambda it: -it.chance)
    for count, chance in enumerate(counts[1:], 2):
        yield chance, {it.player: it.rival for it in keenest[:count]}


def _fields(callers: Sequence[_Caller]) -> Iterator[tuple[float, list[Rival]]]:
    """The chance of each number of callers, and as many of the average one."""
    counts = _counts(callers)
    yield counts[0], []
    rivals = [caller.rival for caller in callers]
    for count, chance in enumerate(counts[1:], 1):
        # A lone caller is each player in proportion to their odds of calling.
        weights = [it.chance / (1 - it.chance) if count == 1 else it.chance for it in callers]
        yield chance, [averaged(rivals, weights)] * count

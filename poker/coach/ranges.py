"""Stage 2: each player's range. After an action, Bayes' rule weighs each holding by how often the
opponent model takes that action with it."""

from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache, partial
from operator import mul
from typing import NamedTuple

from poker.coach import parameters
from poker.coach.groups import COMBOS, groups_on
from poker.coach.opponent_model import Policy, chance_of_size, fitted_policy, size_band
from poker.coach.player_types import PlayerProfile, PlayerType, kind_of_turn
from poker.coach.prizes import bubble_factor, leaders
from poker.coach.short_stacks import (
    at_risk,
    by_the_odds,
    committed_parts,
    shoving_part,
    with_shoves,
)
from poker.coach.turn import Turn, turn_in
from poker.odds.columns import Vector
from poker.odds.spot import Indexes, indexes
from poker.ranges.notation import read_range
from poker.ranking.games import HOLDEM
from poker.study.icm import Payouts, Prizes
from poker.study.preflop_equity import SIZES, against
from poker.table.betting import Betting, rounded
from poker.table.events import ActionType, Event, Money
from poker.table.view import View


class Read:
    """One player's range, worked out when it is first asked for."""

    def __init__(self, weigh: Callable[[], Vector]) -> None:
        self._weigh = weigh

    @cached_property
    def weights(self) -> Vector:
        """By `COMBOS`."""
        return self._weigh()

    @cached_property
    def equities_against(self) -> Vector:
        """Of each starting hand, before the flop."""
        mass = groups_on(()).mass(self.weights)
        return against([weight / size for weight, size in zip(mass, SIZES)]).equities


class Line:
    """The betting so far, and the ranges that it leaves."""

    def __init__(
        self,
        profiles: Sequence[PlayerProfile],
        betting: Betting,
        board: Indexes,
        reads: Sequence[Read],
        prizes: Prizes | None,
    ) -> None:
        self.prizes = prizes
        self.profiles, self.betting, self.board, self.reads = profiles, betting, board, reads
        self._unit = float(betting.big_blind)
        self._turns: dict[int, Turn] = {}

    def turn(self, player: int) -> Turn:
        if player not in self._turns:
            self._turns[player] = turn_in(self.betting, player, self.board)
        return self._turns[player]

    def in_blinds(self, amount: Money) -> float:
        return float(amount) / self._unit

    def bubble_factor(self, player: int, more: float) -> float:
        return bubble_factor(self.prizes, self.betting, player, more) if self.prizes else 1

    def amount(self, player: int, total: float) -> Money:
        """The legal raise nearest to this total. If little would be left, it is all-in, or no more
        than it takes to put the others all-in."""
        betting, turn = self.betting, self.turn(player)
        commits = total > turn.most * parameters.COMMITTING_RAISES[bool(self.board)]
        exact = rounded(total * self._unit, betting.big_blind, betting.pot)
        return betting.options(player).nearest(betting.most_matched(player) if commits else exact)

    def policy_of(self, player: int, kind: PlayerType, *, shoving: bool = True) -> Policy:
        """How that kind would play this seat. A search spares itself the `shoving` equilibrium."""
        turn, betting = self.turn(player), self.betting
        fitted = fitted_policy(turn, kind)
        if any(committed_parts(turn)):
            each = [self.reads[at].equities_against for at in leaders(betting, player)]
            return by_the_odds(turn, fitted, kind, each, self.bubble_factor(player, at_risk(turn)))
        if shoving and turn.may_raise and shoving_part(turn):
            return with_shoves(turn, fitted, betting, self.prizes)
        return fitted

    def policy(self, player: int, *, shoving: bool = True, cautious: bool = False) -> Policy:
        """As this player is taken to play, with what they have been seen to do."""
        turn, (kind, _, observed, _) = self.turn(player), self.profiles[player]
        if cautious:
            policy = fitted_policy(turn, kind, cautious=True)
        else:
            policy = self.policy_of(player, kind, shoving=shoving)
        fold, stay, raised = observed[kind_of_turn(bool(self.board), bool(turn.raises))]
        if not fold + stay + raised:
            return policy
        heeds = 1 - fold - stay - raised
        fold, raised = fold * bool(turn.call), raised * turn.may_raise
        anyway = (fold, 1 - heeds - fold - raised, raised)
        folds, stays, raises = (
            [heeds * it + more for it in each] for each, more in zip(policy[:3], anyway)
        )
        shoves = policy.shoves and [heeds * it for it in policy.shoves]
        return Policy(folds, stays, raises, policy.sizes, policy.spreads, shoves)

    def after(self, player: int, action_type: ActionType, paid: Money = 0) -> "Line":
        return _after(self, player, action_type, paid)

    def called(self, player: int) -> "Line":
        call = self.betting.options(player).call
        return self.after(player, ActionType.CALL if call else ActionType.CHECK, call)

    def raised(self, player: int, total: Money) -> "Line":
        return self.after(player, ActionType.RAISE, total - self.betting.bets[player])

    def dealt(self, board: Indexes) -> "Line":
        """With the next street's cards."""
        betting = self.betting.copy()
        betting.next_round()
        return Line(self.profiles, betting, board, self.reads, self.prizes)

    def narrowed(self, event: Event) -> Vector:
        before, groups = self.reads[event.player].weights, groups_on(self.board)
        if event.is_bet_or_raise and self.turn(event.player).may_raise:
            likelihood = self._chances_of_raise(event.player, self.in_blinds(event.total))
        else:
            likelihood = [stay + parameters.SLIP for stay in self.policy(event.player).stays]
        weights = list(map(mul, before, groups.by_combo(likelihood)))
        most = max(weights) or 1
        return [weight / most for weight in weights]

    def _chances_of_raise(self, player: int, total: float) -> Vector:
        turn, policy, groups = self.turn(player), self.policy(player), groups_on(self.board)
        shoves, band = policy.shoves or [0.0] * groups.count, size_band(turn, total)
        observed = self.profiles[player].observed[kind_of_turn(bool(self.board), bool(turn.raises))]
        anyway = observed[2]
        chances = [
            (max(raised - shove - anyway, 0) + parameters.SLIP) * chance_of_size(size, spread, band)
            for raised, shove, size, spread in zip(policy.raises, shoves, *policy[3:5])
        ]
        excess = turn.fraction(total) / parameters.LARGEST_SEEN[bool(self.board)]
        if excess > 1:
            power = parameters.OVERBET_POWERS[bool(self.board)]
            mass = list(map(mul, groups.mass(self.reads[player].weights), chances))
            chances = [
                chance * (1 + (excess**2 - 1) * place**power) / excess**2
                for chance, place in zip(chances, groups.standing(mass))
            ]
        # A raise that leaves little behind is a shove in all but name.
        shoved = total > turn.most * parameters.COMMITTING_RAISES[0]
        return [chance + anyway + shoved * shove for chance, shove in zip(chances, shoves)]


# The search for one holding visits much the same lines as that for the next.
@lru_cache(maxsize=512, typed=True)
def _after(line: Line, player: int, action_type: ActionType, paid: Money) -> Line:
    betting, reads = line.betting.copy(), list(line.reads)
    event = betting.record(player, action_type, paid)
    if event.is_choice and action_type is not ActionType.FOLD and len(betting.live) > 1:
        reads[player] = Read(partial(line.narrowed, event))
    return Line(line.profiles, betting, line.board, reads, line.prizes)


class _Seating(NamedTuple):
    stacks: tuple[Money, ...]
    big_blind: Money
    profiles: tuple[PlayerProfile, ...]
    payouts: Payouts


def line_of(view: View, profiles: Sequence[PlayerProfile], payouts: Payouts = ()) -> Line:
    seating = _Seating(view.starting_stacks, view.big_blind, tuple(profiles), payouts)
    return _line(seating, view.events, indexes(view.board))


@lru_cache(maxsize=96)
def _line(seating: _Seating, events: tuple[Event, ...], board: Indexes) -> Line:
    """Each turn of a hand builds on the one before, which is remembered."""
    if not events:
        reads = [_given(profile.starts_from) for profile in seating.profiles]
        stacks = tuple(float(stack / seating.big_blind) for stack in seating.stacks)
        prizes = Prizes(seating.payouts, stacks) if seating.payouts else None
        return Line(seating.profiles, Betting(seating.stacks, seating.big_blind), (), reads, prizes)
    last = events[-1]
    if len(board) > HOLDEM.streets[last.round].board:
        return _line(seating, events, board[:-1] if len(board) > 3 else ()).dealt(board)
    line = _line(seating, events[:-1], board).after(last.player, last.type, last.paid)
    edits = (profile.edited for profile in seating.profiles)
    reads = [_given(text) if at == len(events) else it for it, (at, text) in zip(line.reads, edits)]
    if reads == line.reads:
        return line
    return Line(line.profiles, line.betting, board, reads, line.prizes)


@lru_cache(maxsize=8)
def _given(text: str) -> Read:
    weights = read_range(text or "random", HOLDEM).weights
    return Read(lambda: [weights.get(combo, 0.0) for combo in COMBOS])

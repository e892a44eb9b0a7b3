"""The actions that are weighed at a turn: the EV of each, and how often strong players take it."""

from collections.abc import Sequence
from functools import cached_property
from math import inf
from typing import NamedTuple

from poker.coach import corrections, parameters
from poker.coach.action_values import ActionValues
from poker.coach.equities import Equities
from poker.coach.opponent_model import Policy, chance_of_size, size_band
from poker.coach.player_types import SOLID, PlayerProfile, profiles_of
from poker.coach.ranges import Line, line_of
from poker.coach.turn import Turn
from poker.errors import PokerError
from poker.odds.columns import Vector
from poker.ranges.combos import combo_of
from poker.study.icm import Payouts
from poker.table.events import AGGRESSIVE, Action, ActionType, Money
from poker.table.view import View


class Option(NamedTuple):
    action: ActionType
    amount: Money | None  # the round's total, for a bet or a raise
    ev: float  # in big blinds, over folding. With prizes, each is the average one's prize money
    folds: float | None = None  # for a bet or a raise, the chance that everyone does


def usual_total(turn: Turn) -> float:
    """The textbook raise before the flop."""
    acts_first = turn.player < turn.involved[-1]
    if not turn.raises:
        bigger = bool(turn.limpers or (turn.bet and acts_first))
        return turn.blind * (parameters.OPEN_TO[bigger] + len(turn.limpers))
    extra = (turn.callers + acts_first) / turn.raises**2
    return (turn.bet + turn.call) * (parameters.RERAISE_TO[turn.raises > 1] + extra)


class Candidates:
    """It is worked out from the `View` alone, and each part only when it is first asked for."""

    def __init__(
        self, view: View, profiles: Sequence[PlayerProfile] = (), payouts: Payouts = ()
    ) -> None:
        self.payouts = payouts
        self.view, self.profiles = view, [*(profiles or profiles_of(view.styles))]
        # The others take this seat for a strong player, as one who follows the coach is.
        self.profiles[view.player] = PlayerProfile(SOLID)

    @cached_property
    def line(self) -> Line:
        return line_of(self.view, self.profiles, self.payouts)

    @property
    def rate(self) -> float:
        """What a big blind of EV is in prize money, or 1 if there are no prizes."""
        return self.line.prizes.rate if self.line.prizes else 1

    @property
    def turn(self) -> Turn:
        return self.line.turn(self.view.player)

    @cached_property
    def equities(self) -> Equities:
        return Equities(self.line, self.view.player, combo_of(self.view.cards))

    @cached_property
    def values(self) -> ActionValues:
        return ActionValues(self.equities)

    @cached_property
    def strong_play(self) -> Policy:
        return self.line.policy_of(self.view.player, SOLID)

    def outplays_the_model(self, player: int) -> bool:
        """A strong person does. A computer's seat is the model, flaws and all."""
        kind = self.profiles[player].kind
        return kind.strong and not (self.view.bots and self.view.styles[player] == kind.name)

    @cached_property
    def moves(self) -> list[Action]:
        """`Action.amount` is 0 but for a bet or a raise."""
        turn, player = self.turn, self.view.player
        passive = (ActionType.FOLD, ActionType.CALL) if turn.call else (ActionType.CHECK,)
        moves = [Action(action_type) for action_type in passive]
        if not turn.may_raise:
            return moves
        sizes = parameters.BET_SIZES[bool(turn.raises) :]
        totals = list(map(turn.total, sizes)) if turn.board else [usual_total(turn)]
        all_in = self.line.amount(player, turn.most)
        amounts = {self.line.amount(player, total) for total in totals}
        amounts |= set() if self.values.is_unseen(all_in) else {all_in}
        return moves + [self.raise_to(amount) for amount in sorted(amounts)]

    @property
    def amounts(self) -> list[Money]:
        return [move.amount for move in self.moves if move.amount]

    def raise_to(self, amount: Money) -> Action:
        return Action(ActionType.RAISE if any(self.view.bets) else ActionType.BET, amount)

    def is_all_in(self, amount: Money | None) -> bool:
        """For this player's whole stack."""
        return amount == self.view.bets[self.view.player] + self.view.stacks[self.view.player]

    def checked_total(self, total: Money) -> Money:
        """A legal raise, or less if that is all that it takes to put the others all-in."""
        betting, player = self.line.betting, self.view.player
        _, least, most, _ = betting.options(player)
        if not most:
            raise PokerError("Raising isn't allowed here.")
        if not (least <= total <= most or betting.most_matched(player) == total < most):
            raise PokerError(f"The total must be from {least:,} to {most:,}, not {total:,}.")
        return total

    @property
    def options(self) -> list[Option]:
        return list(map(self.option, self.moves))

    def option(self, move: Action) -> Option:
        if move.type is ActionType.FOLD:
            return Option(move.type, None, 0.0)
        turn, (if_staying, if_raising) = self.turn, self._corrections
        if not move.amount:
            least = -inf if self.payouts else -turn.call
            ev = min(max(self.values.staying + if_staying, least), self._most_to_win)
            return Option(move.type, None, ev)
        ev, folds, _ = self.values.raising(move.amount)
        # The smaller a raise, the more it is like a call.
        part = min(turn.fraction(self.line.in_blinds(move.amount)) / parameters.BET_SIZES[0], 1)
        ev = min(ev + if_staying + part * (if_raising - if_staying), self._most_to_win)
        return Option(move.type, move.amount, ev, folds)

    @cached_property
    def _corrections(self) -> Vector:
        if corrections.applies(self.values) and self.outplays_the_model(self.turn.opponents[0]):
            return corrections.corrections(self.values, self.strong_play, self.amounts)
        return [0, 0]

    @property
    def _most_to_win(self) -> float:
        if self.payouts:
            return inf
        turn = self.turn
        return turn.pot + turn.stack * len(turn.opponents) - turn.call * (len(turn.opponents) == 1)

    def how_often(self, action_type: ActionType) -> float:
        """A strong player would."""
        folds, stays, raises, *_ = self.strong_play
        if action_type in AGGRESSIVE:
            return raises[self.equities.group]
        return (folds if action_type is ActionType.FOLD else stays)[self.equities.group]

    def how_often_so_large(self, amount: Money) -> float:
        """Against the likeliest of the sizes that are weighed."""
        return min(self._chance_of(amount) / self._likeliest_size, 1)

    @cached_property
    def _likeliest_size(self) -> float:
        return max(map(self._chance_of, self.amounts))

    def _chance_of(self, amount: Money) -> float:
        turn, group, total = self.turn, self.equities.group, self.line.in_blinds(amount)
        _, _, raises, sizes, spreads, shoves = self.strong_play
        shoved = shoves[group] if shoves else 0
        sized = chance_of_size(sizes[group], spreads[group], size_band(turn, total))
        if not turn.board and amount == self.line.amount(turn.player, usual_total(turn)):
            sized = 1
        return (raises[group] - shoved + parameters.SLIP) * sized + turn.is_all_in(total) * shoved

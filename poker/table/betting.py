"""The rules of betting. Players are numbered clockwise from the left of the button."""

from collections.abc import Sequence
from copy import copy
from decimal import Decimal
from typing import NamedTuple, Self

from poker.errors import PokerError
from poker.table.events import AGGRESSIVE, Action, ActionType, Event, Money


class Options(NamedTuple):
    """What a player may do at no limit. Folding is offered only when there is a bet to call."""

    call: Money  # 0 for a check
    least: Money  # the minimum to bet or raise to; 0 if they may not raise
    most: Money  # the maximum
    opening: bool  # nobody has bet yet, so a raise is called a bet

    @property
    def may_raise(self) -> bool:
        return bool(self.most)

    def nearest(self, total: Money) -> Money:
        """The legal raise."""
        return min(max(total, self.least), self.most)


def rounded(amount: float, *like: Money) -> Money:
    """In whole chips, or in hundredths where any of the other amounts has them."""
    return round(amount) if all(isinstance(it, int) for it in like) else round(Decimal(amount), 2)


def blind_posters(players: int) -> tuple[int, int]:
    """Heads-up, the button posts the small blind."""
    return (1, 0) if players == 2 else (0, 1)


class Chips:
    """Stacks, bets and the pot. It records what a hand history says, without checking turns."""

    def __init__(self, stacks: Sequence[Money], big_blind: Money) -> None:
        self.stacks, self.big_blind = list(stacks), big_blind
        self.bets: list[Money] = [0] * len(stacks)  # in this round
        self.totals: list[Money] = [0] * len(stacks)  # in the whole hand, without antes
        self.antes: list[Money] = [0] * len(stacks)
        self.live = list(range(len(stacks)))
        self.round = 0
        self.events: list[Event] = []

    @property
    def pot(self) -> Money:
        return sum(self.totals) + sum(self.antes)

    @property
    def all_in_for_ante(self) -> bool:
        """Whether someone is all-in for an ante that everyone pays."""
        return all(self.antes) and any(not (self.totals[at] or self.stacks[at]) for at in self.live)

    @property
    def stakes(self) -> list[Money]:
        """What the others must match. Antes are dead money, unless someone is all-in for one."""
        if self.all_in_for_ante:
            return [total + ante for total, ante in zip(self.totals, self.antes)]
        return self.totals

    @property
    def uncalled(self) -> Money:
        """The part of the greatest stake that nobody has matched."""
        second, first = sorted(self.stakes)[-2:]
        return first - second

    def refund(self, player: int) -> Money:
        """What goes back to this player uncalled."""
        return self.uncalled if self.stakes[player] == max(self.stakes) else 0

    def copy(self) -> Self:
        clone = object.__new__(type(self))
        vars(clone).update({name: copy(value) for name, value in vars(self).items()})
        return clone

    def next_round(self, *, draw: bool = False) -> None:
        self.round += 1
        self.bets = [0] * len(self.stacks)

    def record(
        self, player: int, action_type: ActionType, paid: Money = 0, drawn: int = 0
    ) -> Event:
        """Refuses only what can't have happened: acting after a fold, or paying without chips."""
        if player not in self.live:
            raise PokerError("A player acts after folding.")
        if not 0 <= paid <= self.stacks[player]:
            raise PokerError(f"A player with {self.stacks[player]:,} left puts in {paid:,}.")
        all_in = False
        if paid:
            self.stacks[player] -= paid
            all_in = not self.stacks[player]
            if action_type is ActionType.ANTE:
                self.antes[player] += paid
            else:
                self.bets[player] += paid
                self.totals[player] += paid
        if action_type is ActionType.FOLD:
            self.live.remove(player)
        event = Event(self.round, player, action_type, paid, self.bets[player], all_in, drawn)
        self.events.append(event)
        return event


class Betting(Chips):
    """`Chips`, plus whose turn it is. `act` checks that an action is legal."""

    def __init__(self, stacks: Sequence[Money], big_blind: Money) -> None:
        super().__init__(stacks, big_blind)
        self.drawers: list[int] = []  # still to draw, before this round's betting
        self.waiting: list[int] = []  # yet to act, in order
        self._posts = self._first_to_act = 0
        self._full_raise = big_blind
        self._acted_at: dict[int, Money] = {}  # the bet that stood when each player last acted

    @property
    def to_act(self) -> int | None:
        """None when this round is over."""
        return next(iter(self.drawers or self.waiting), None)

    def next_round(self, *, draw: bool = False) -> None:
        super().next_round()
        self.drawers = self.live.copy() if draw else []
        self.open_round(0)

    def options(self, player: int) -> Options:
        high, most = max(self.bets), self._all_in_total(player)
        call = min(high, most) - self.bets[player]
        # An all-in for less than a full raise doesn't reopen the betting to those who have acted.
        reopened = player not in self._acted_at or high - self._acted_at[player] >= self._full_raise
        if reopened and min(most, self.most_matched(player)) > high:
            return Options(call, min(most, high + self._full_raise), most, not high)
        return Options(call, 0, 0, not high)

    def act(self, action: Action) -> Event:
        player = self.to_act
        if player is None:
            raise PokerError("The hand is over.")
        if (action.type is ActionType.DRAW) != bool(self.drawers):
            raise PokerError(f"It is time to {'draw' if self.drawers else 'bet'}.")
        if action.type is ActionType.DRAW:
            return self.record(player, ActionType.DRAW, drawn=len(action.thrown))
        call, least, most, opening = self.options(player)
        if action.type is ActionType.FOLD:
            if not call:
                raise PokerError("There is no bet to fold to: checking is free.")
            return self.record(player, ActionType.FOLD)
        if action.type not in AGGRESSIVE:
            return self.record(player, ActionType.CALL if call else ActionType.CHECK, call)
        if not most:
            raise PokerError("Raising isn't allowed here.")
        if not least <= action.amount <= most:
            raise PokerError(f"The amount must be from {least:,} to {most:,}.")
        action_type = ActionType.BET if opening else ActionType.RAISE
        return self.record(player, action_type, action.amount - self.bets[player])

    def force(self, player: int, action_type: ActionType, amount: Money) -> Event:
        """Post an ante or a blind, or as much of it as the player has."""
        return self.record(player, action_type, min(amount, self.stacks[player]))

    def record(
        self, player: int, action_type: ActionType, paid: Money = 0, drawn: int = 0
    ) -> Event:
        high = max(self.bets)
        event = super().record(player, action_type, paid, drawn)
        self._pass_turn(player, action_type, high)
        return event

    def _pass_turn(self, player: int, action_type: ActionType, high: Money) -> None:
        if action_type is ActionType.DRAW:
            self.drawers = [other for other in self.drawers if other != player]
        elif action_type is ActionType.POST:
            # The blinds and straddles move the first turn along. A newcomer's post doesn't.
            self._posts += 1
            if self._posts <= 2 or self.bets[player] > max(high, self.big_blind):
                self._first_to_act = player + 1
            self.open_round(self._first_to_act)
        elif action_type is ActionType.ANTE:
            self.open_round(self._first_to_act)
        elif self.bets[player] > high:
            self._full_raise = max(self._full_raise, self.bets[player] - high)
            self._acted_at[player] = self.bets[player]
            self.waiting = [other for other in self._with_chips(player + 1) if other != player]
        else:
            self._acted_at[player] = high
            if len(self.live) == 1:
                self.waiting.clear()
            elif player in self.waiting:
                self.waiting.remove(player)

    def open_round(self, first: int) -> None:
        """Starts the turns from this player, or the next who can act."""
        self._full_raise, self._acted_at = self.big_blind, {}
        self.waiting = [
            player
            for player in self._with_chips(first)
            if self.most_matched(player) > self.bets[player]
        ]

    def most_matched(self, player: int) -> Money:
        """The greatest total in this round that an opponent could call."""
        return max((self._all_in_total(at) for at in self.live if at != player), default=0)

    def _with_chips(self, first: int) -> list[int]:
        """The live players who aren't all-in, clockwise from `first`."""
        able = [player for player in self.live if self.stacks[player]]
        return sorted(able, key=lambda player: player < first)

    def _all_in_total(self, player: int) -> Money:
        return self.bets[player] + self.stacks[player]

"""No-limit betting. Players are numbered clockwise from the left of the button."""

from collections.abc import Sequence
from typing import NamedTuple

from poker.errors import PokerError

SMALL_BLIND, BIG_BLIND = 1, 2


class Options(NamedTuple):
    """What the player to act may do. Folding is offered only when there is something to call."""

    call: int  # 0 for a check
    raise_to: range  # empty if they may not bet or raise
    opening: bool  # nobody has bet yet, so a raise is called a bet


def blind_posters(players: int) -> tuple[int, int]:
    """Heads-up, the button posts the small blind."""
    return (1, 0) if players == 2 else (0, 1)


class Betting:
    def __init__(self, stacks: Sequence[int]) -> None:
        self.stacks = list(stacks)
        self.bets = [0] * len(stacks)  # in this round
        self.totals = [0] * len(stacks)  # in the whole hand
        self.live = list(range(len(stacks)))
        self.waiting: list[int] = []
        self._full_raise = BIG_BLIND
        self._acted_at: dict[int, int] = {}  # the bet that stood when each player last acted
        small, big = blind_posters(len(stacks))
        self._pay(small, SMALL_BLIND)
        self._pay(big, BIG_BLIND)
        self._open(big + 1)

    def next_round(self) -> None:
        self.bets = [0] * len(self.stacks)
        self._open(0)

    def options(self) -> Options:
        player, high = self.waiting[0], max(self.bets)
        most = self._reach(player)
        # An all-in for less than a full raise doesn't reopen the betting to those who have acted.
        reopened = player not in self._acted_at or high - self._acted_at[player] >= self._full_raise
        answerable = any(self._reach(other) > high for other in self.live if other != player)
        may_raise = reopened and answerable and most > high
        raise_to = range(min(most, high + self._full_raise), most + 1) if may_raise else range(0)
        return Options(min(high, most) - self.bets[player], raise_to, not high)

    def fold(self) -> None:
        if not self.options().call:
            raise PokerError("There is no bet to fold to: checking is free.")
        self.live.remove(self.waiting.pop(0))
        if len(self.live) == 1:
            self.waiting.clear()

    def call(self) -> None:
        self._pay(self.waiting[0], self.options().call)
        self._acted_at[self.waiting.pop(0)] = max(self.bets)

    def raise_to(self, amount: int) -> None:
        player, allowed = self.waiting[0], self.options().raise_to
        if not allowed:
            raise PokerError("Raising isn't allowed here.")
        if amount not in allowed:
            raise PokerError(f"The amount must be from {allowed[0]:,} to {allowed[-1]:,}.")
        self._full_raise = max(self._full_raise, amount - max(self.bets))
        self._pay(player, amount - self.bets[player])
        self._acted_at[player] = amount
        self.waiting = [other for other in self._with_chips(player + 1) if other != player]

    def _open(self, first: int) -> None:
        self._full_raise, self._acted_at = BIG_BLIND, {}
        self.waiting = [
            player
            for player in self._with_chips(first)
            if any(self._reach(other) > self.bets[player] for other in self.live if other != player)
        ]

    def _with_chips(self, first: int) -> list[int]:
        in_turn = sorted(self.live, key=lambda player: (player - first) % len(self.stacks))
        return [player for player in in_turn if self.stacks[player]]

    def _reach(self, player: int) -> int:
        return self.bets[player] + self.stacks[player]

    def _pay(self, player: int, wanted: int) -> None:
        paid = min(wanted, self.stacks[player])
        self.stacks[player] -= paid
        self.bets[player] += paid
        self.totals[player] += paid

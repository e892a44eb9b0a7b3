"""What chips are worth in prizes, by the independent chip model of Malmuth and Harville.

A player wins in proportion to their chips, and each later place goes the same way among the rest.
The sum runs over sets of players, not orders, so ten players take about 5,000 steps.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from math import isfinite, nan
from typing import NamedTuple, SupportsFloat

from poker.cards.money import LARGEST_AMOUNT
from poker.english import counted
from poker.errors import PokerError, as_list, quoted

MOST_FOR_ICM = 16  # players: each one more doubles the work

Number = SupportsFloat | str
Stacks = tuple[float, ...]
Payouts = tuple[float, ...]


def icm(stacks: Sequence[Number], payouts: Sequence[Number]) -> list[float]:
    """Each player's share of the prizes. `payouts` are those still to be won, first place first."""
    chips = read_stacks(stacks)
    if not (prizes := read_payouts(payouts, len(chips))):
        raise PokerError("Give at least one prize.")
    return list(_shares(chips, prizes))


def _number(given: Number, what: str) -> float:
    try:
        amount = nan if isinstance(given, bool) else float(given)
    except (TypeError, ValueError, OverflowError):
        amount = nan
    if not (isfinite(amount) and 0 <= amount <= LARGEST_AMOUNT):
        limits = f"a number from 0 to {LARGEST_AMOUNT:,}"
        raise PokerError(f"{what} must be {limits}, not {quoted(given)}.")
    return amount


def read_stacks(stacks: Sequence[Number]) -> Stacks:
    given = as_list(stacks, "stacks")
    if not 1 <= len(given) <= MOST_FOR_ICM:
        raise PokerError(f"Give 1 to {MOST_FOR_ICM} stacks, not {len(given):,}.")
    chips = tuple(_number(stack, f"Stack {at}") for at, stack in enumerate(given, 1))
    if 0 in chips:
        raise PokerError(f"Stack {chips.index(0) + 1} has no chips. Leave out anyone who is out.")
    return chips


def read_payouts(payouts: Sequence[Number], players: int) -> Payouts:
    """Without any places at the end that pay nothing."""
    given = as_list(payouts, "prizes")
    prizes = [_number(prize, f"Prize {at}") for at, prize in enumerate(given, 1)]
    for place, (higher, lower) in enumerate(pairwise(prizes), 2):
        if lower > higher:
            raise PokerError(
                f"Prize {place} is more than the one before it. Give first place first."
            )
    paid = tuple(filter(None, prizes))
    if prizes and not paid:
        raise PokerError("The prizes are all 0.")
    if len(paid) > players:
        raise PokerError(
            f"There are {len(paid):,} prizes for {counted(players, 'player')}. "
            "Give only those still to be won."
        )
    return paid


@lru_cache(maxsize=2048)
def _shares(stacks: Stacks, payouts: Payouts) -> Stacks:
    shares, players = [0.0] * len(stacks), [(1 << at, at, it) for at, it in enumerate(stacks)]
    placed: dict[int, float] = {0: 1.0}  # the chance that just these players took the places so far
    for prize in payouts[: len(stacks)]:
        then: dict[int, float] = defaultdict(float)
        for taken, chance in placed.items():
            left = [player for player in players if not taken & player[0]]
            each = chance / sum([stack for _, _, stack in left])
            for bit, at, stack in left:
                shares[at] += each * stack * prize
                then[taken | bit] += each * stack
        placed = then
    return tuple(shares)


class Prizes(NamedTuple):
    """A tournament's, as a hand begins with the whole field at the table."""

    payouts: Payouts
    stacks: Stacks

    @property
    def rate(self) -> float:
        """What the average chip is worth, beyond the last prize, which everyone is sure of."""
        count = len(self.stacks)
        assured = self.payouts[-1] * count if len(self.payouts) == count else 0
        return max(sum(self.payouts) - assured, 0) / sum(self.stacks)

    def worth(self, stacks: Sequence[float]) -> list[float]:
        """Each player's prize share if the hand ends so, in average chips.

        Of those who go out together, whoever began with more takes the higher place.
        """
        if not (rate := self.rate):
            return list(stacks)
        left = [at for at, stack in enumerate(stacks) if stack > 1e-9]
        found = dict(zip(left, _shares(tuple(stacks[at] for at in left), self.payouts)))
        out = sorted(
            (at for at in range(len(stacks)) if at not in found), key=self._began, reverse=True
        )
        prizes = dict(zip(out, self.payouts[len(left) :]))
        for player in out:
            level = [at for at in out if self._began(at) == self._began(player)]
            found[player] = sum(prizes.get(at, 0) for at in level) / len(level)
        return [found[at] / rate for at in range(len(stacks))]

    def _began(self, player: int) -> float:
        return self.stacks[player]

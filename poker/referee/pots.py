"""Who gets which chips."""

from collections.abc import Callable, Sequence
from typing import NamedTuple


class Pot(NamedTuple):
    amount: int
    eligible: list[int]
    winners: list[int]
    shares: list[int]  # what each of the winners takes


class Settlement(NamedTuple):
    pots: list[Pot]  # the main pot first
    refunds: list[int]
    payouts: list[int]  # winnings and refunds together


def settle(
    bets: Sequence[int],
    live: Sequence[int],
    best_of: Callable[[list[int]], list[int]],
    *,
    dead_money: int = 0,
    first: int = 0,
) -> Settlement:
    """Share out the bets. `first` sits left of the button; `best_of` picks a pot's winners."""
    matched = sorted(bets)[-2] if len(bets) > 1 else 0
    ceiling = min(matched, max(bets[player] for player in live))
    staked = [min(bet, ceiling) for bet in bets]
    refunds = [bet - stake for bet, stake in zip(bets, staked)]
    payouts, pots, floor = refunds.copy(), [], 0
    for level in sorted({staked[player] for player in live}):
        amount = dead_money + sum(min(stake, level) - min(stake, floor) for stake in staked)
        floor, dead_money = level, 0
        if not amount:
            continue
        eligible = [player for player in live if staked[player] >= level]
        winners = best_of(eligible)
        each, odd_chips = divmod(amount, len(winners))
        lucky = sorted(winners, key=lambda player: (player - first) % len(bets))[:odd_chips]
        shares = [each + (player in lucky) for player in winners]
        for player, share in zip(winners, shares):
            payouts[player] += share
        pots.append(Pot(amount, eligible, winners, shares))
    return Settlement(pots, refunds, payouts)

"""A final-table deal: the prizes that are left, split by ICM and by chips, in whole cents."""

from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from math import floor
from typing import NamedTuple

from poker.cards.money import read_money, split_amounts
from poker.errors import located
from poker.study.icm import icm, read_payouts

Amount = int | Decimal
USUAL_PRIZES = {
    "Winner takes all": (100,),
    "Top two": (65, 35),
    "Top three": (50, 30, 20),
    "Top four": (40, 30, 20, 10),
    "Final table": (30, 20, 14, 10, 8, 6, 5, 4, 3),
}


def usual_prizes(players: int) -> dict[str, tuple[int, ...]]:
    """In percent, but for the last, in which half the table doubles its money."""
    found = {name: payouts for name, payouts in USUAL_PRIZES.items() if len(payouts) <= players}
    return found | ({"Double or nothing": (20,) * (players // 2)} if players > 3 else {})


class Split(NamedTuple):
    stacks: list[Amount]
    payouts: list[Amount]
    by_icm: list[Decimal]
    by_chips: list[Decimal]  # each takes the last prize, and the rest goes by chips


def read_list(text: str, what: str) -> list[Amount]:
    found = []
    with located(f"{what}s"):
        parts = split_amounts(text) if text.strip() else []
    for number, part in enumerate(parts, 1):
        with located(f"{what} {number}"):
            found.append(read_money(part.replace("%", "")))
    return found


def split_of(stacks: list[Amount], payouts: list[Amount]) -> Split:
    shares, prizes = icm(stacks, payouts), read_payouts(payouts, len(stacks))
    assured = prizes[-1] if len(prizes) == len(stacks) else 0
    rest = sum(prizes) - assured * len(stacks)
    by_chips = [assured + rest * float(stack / sum(stacks)) for stack in stacks]
    cents = int(100 * sum(payouts))
    return Split(stacks, payouts, _in_cents(shares, cents), _in_cents(by_chips, cents))


def _in_cents(shares: Sequence[float], cents: int) -> list[Decimal]:
    """By the largest remainder, so that they add up."""
    exact = [cents * Fraction(share) / sum(map(Fraction, shares)) for share in shares]
    whole = [floor(amount) for amount in exact]
    by_remainder = sorted(range(len(shares)), key=lambda at: whole[at] - exact[at])
    for at in by_remainder[: cents - sum(whole)]:
        whole[at] += 1
    return [Decimal(amount).scaleb(-2) for amount in whole]

from decimal import Decimal
from itertools import permutations
from math import prod

import pytest
from hypothesis import given
from hypothesis import strategies as st

from poker import PokerError, icm
from poker.study.deals import split_of
from poker.study.icm import Prizes


@st.composite
def tournaments(draw, most=10):
    stacks = draw(st.lists(st.integers(1, 10**9), min_size=1, max_size=most))
    cents = draw(st.lists(st.integers(1, 10**9), min_size=1, max_size=len(stacks)))
    return stacks, [Decimal(prize) / 100 for prize in sorted(cents, reverse=True)]


def over_every_order(stacks, payouts):
    shares = [0.0] * len(stacks)
    for order in permutations(range(len(stacks))):
        left = [stacks[player] for player in order]
        chance = prod(left[place] / sum(left[place:]) for place in range(len(left)))
        for player, prize in zip(order, payouts):
            shares[player] += chance * float(prize)
    return shares


@given(tournaments(most=6))
def test_it_agrees_with_the_sum_over_every_finishing_order(tournament):
    assert icm(*tournament) == pytest.approx(over_every_order(*tournament))


@given(tournaments())
def test_shares_add_up_to_the_prizes_and_so_does_a_deal_in_cents(tournament):
    stacks, payouts = tournament
    shares, split = icm(stacks, payouts), split_of(stacks, payouts)
    assert sum(shares) == pytest.approx(float(sum(payouts)))
    assert sum(split.by_icm) == sum(split.by_chips) == sum(payouts)
    assert all(abs(float(paid) - share) < 0.011 for paid, share in zip(split.by_icm, shares))


def test_a_split_by_chips_gives_everyone_the_last_prize_first():
    assert split_of([5000, 3000, 2000], [50, 30, 20]).by_chips == [40, 32, 28]


def test_of_two_who_go_out_together_the_one_who_began_with_more_is_paid():
    prizes = Prizes((50, 30, 20), (20, 10, 6, 4))
    worth = [share * prizes.rate for share in prizes.worth([30, 10, 0, 0])]
    assert worth == pytest.approx([45, 35, 20, 0])


@pytest.mark.parametrize(
    ("stacks", "payouts", "cause"),
    [
        ([1] * 17, [1], "1 to 16 stacks"),
        ("5,3", [1], "as a list"),
        ([5, 0], [1], "Stack 2 has no chips"),
        ([5, -1], [1], "Stack 2"),
        ([5, float("nan")], [1], "Stack 2"),
        ([5, 3], [], "at least one prize"),
        ([5, 3], [0, 0], "all 0"),
        ([5, 3], [30, 50], "first place first"),
        ([5, 3], [50, 30, 20], "3 prizes for 2 players"),
    ],
)
def test_bad_stacks_and_prizes_are_refused(stacks, payouts, cause):
    with pytest.raises(PokerError, match=cause):
        icm(stacks, payouts)

import pytest

from poker import PokerError, push_fold, push_fold_table
from poker.ranges.notation import weights_of
from poker.study.push_fold_table import read_table, solved


def width(hands):
    return sum(weights_of(hands).values()) / 1326


def test_two_players_get_the_published_ranges():
    table = push_fold_table([10, 10])
    assert (width(table.push[0]), width(table.call[1][0])) == pytest.approx(
        (0.583, 0.374), abs=0.015
    )


def test_the_tables_solver_agrees_with_the_exact_solution():
    """The big blind's ante keeps it from simply using that one."""
    table, exact = push_fold_table([7, 40], big_blind_ante=1e-9, ante=0.2), push_fold(7, ante=0.2)
    for ours, theirs in ((table.push[0], exact.push), (table.call[1][0], exact.call)):
        assert width(ours - theirs) + width(theirs - ours) < 0.03


def test_later_seats_push_more_and_are_called_more():
    table = push_fold_table([10] * 4)
    for widths in (list(map(width, table.push)), list(map(width, table.call[3]))):
        assert len(widths) == 3
        assert widths == sorted(set(widths))
    assert width(push_fold_table([10] * 4, big_blind_ante=1).push[0]) > width(table.push[0])


def test_a_stack_that_the_blind_puts_all_in_calls_with_anything():
    assert width(push_fold_table([10, 10, 0.8]).call[2][0]) == 1


@pytest.mark.parametrize(
    ("stacks", "cause"),
    [
        ([10], "2 to 10 stacks"),
        ("10,10", "as a list"),
        ([10, 0], "Stack 2"),
        ([10, "x"], "Stack 2"),
    ],
)
def test_bad_stacks_are_refused(stacks, cause):
    with pytest.raises(PokerError, match=cause):
        push_fold_table(stacks)


@pytest.mark.parametrize("payouts", [(), (65, 35)])
def test_two_seats_agree_with_the_heads_up_chart(payouts):
    table, exact = push_fold_table([12, 30], ante=0.1, payouts=payouts), push_fold(12, ante=0.1)
    assert (table.push[0], table.call[1][0]) == (exact.push, exact.call)


def test_winner_takes_all_is_the_same_as_chips():
    chips, prizes = (push_fold_table([9, 14, 6], payouts=it) for it in ((), [100]))
    for ours, theirs in zip([*chips.push, *chips.call[2]], [*prizes.push, *prizes.call[2]]):
        assert width(ours - theirs) + width(theirs - ours) < 0.005


def test_on_the_bubble_they_call_far_less_and_so_push_more():
    chips, bubble = (push_fold_table([10] * 4, payouts=it) for it in ((), [50, 30, 20]))
    assert width(bubble.call[3][2]) < width(chips.call[3][2]) / 2
    assert width(bubble.push[2]) > width(chips.push[2])


def test_on_a_satellites_bubble_aces_fold():
    # Four of five win the same. The short stack is all but out, and aces lose one time in seven.
    table = push_fold_table([0.5, 20, 20, 25, 20], payouts=[25] * 4)
    assert not table.call[4][3]


def test_nobody_could_gain_much_by_deviating():
    assert 0 <= solved(read_table([12, 6, 20, 9], 0.1, 0, [])).regret < 0.001

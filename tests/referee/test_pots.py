import pytest
from hypothesis import given
from hypothesis import strategies as st

from poker import PokerError, showdown
from poker.cards.money import read_amounts
from tests.strategies import crowded


def test_side_pots_a_refund_and_an_odd_chip():
    players, bets = [None, "KhKd", "AsQc", "AhQs", "JcJd"], [5, 25, 100, 100, 150]
    result = showdown(players, board="KsQd9h5c2d", bets=bets, folded=[0])
    assert [pot.amount for pot in result.pots] == [105, 225]
    assert result.refunds == [0, 0, 0, 0, 50]
    assert result.payouts == [0, 105, 113, 112, 50]


def test_odd_chips_go_one_each_from_the_left_of_the_button():
    result = showdown(["2s3d", "2h3c", "2d3h"], board="AsKsQdJcTh", bets=[33] * 3, dead_money=2)
    assert result.payouts == [34, 34, 33]


def test_a_folded_bet_starts_no_side_pot():
    result = showdown(["AsAd", None, "KsKd"], board="2c7h9dJs3c", bets=[50, 20, 50], folded=[1])
    assert [pot.amount for pot in result.pots] == [120]


@given(
    crowded(17),
    st.lists(st.sampled_from([0, 1, 5, 7, 20, 101]), min_size=2, max_size=6),
    st.sets(st.integers(1, 5)),
    st.integers(0, 9),
)
def test_chips_are_conserved_and_go_only_where_they_may(cards, bets, folded, dead):
    folded = [player for player in folded if player < len(bets)]
    players = [cards[5 + 2 * at : 7 + 2 * at] for at in range(len(bets))]
    result = showdown(players, board=cards[:5], bets=bets, folded=folded, dead_money=dead)
    assert sum(result.payouts) == sum(bets) + dead
    for player, (payout, refund) in enumerate(zip(result.payouts, result.refunds)):
        assert payout - refund <= dead + sum(min(bet, bets[player]) for bet in bets)
        assert refund <= bets[player]
        if player in folded:
            assert payout == refund


@pytest.mark.parametrize(
    ("texts", "values", "in_cents"),
    [
        (["5", " 25 ", ""], [5, 25, 0], False),
        (["2.50", "2,5", "3", "$0.10"], [250, 250, 300, 10], True),
        (["1,000,000", "1 000"], [1_000_000, 1000], False),
        (["1.234,56", "1,234.56"], [123_456, 123_456], True),
    ],
)
def test_money_is_exact(texts, values, in_cents):
    assert read_amounts(("Bet", text) for text in texts) == (values, in_cents)


@pytest.mark.parametrize(
    ("text", "cause"),
    [("1,000", "ambiguous"), ("-5", "negative"), ("9" * 30, "too large"), ("1e3", "not an amount")],
)
def test_bad_money_is_refused(text, cause):
    with pytest.raises(PokerError, match=f"Bet: .*{cause}"):
        read_amounts([("Bet", text)])

import pytest

from poker import equity
from poker.odds.job import Job
from poker.odds.spot import read_spot

RUNS = 200


@pytest.mark.parametrize(
    ("players", "board"),
    [
        (["AsJd", "random"], "Jh8c3s"),
        (["AsKs", "QdQc", "7h6h"], ""),
        (["AK,AQ", "QQ+"], "Jh9h4c"),
        (["AK:0.3,QJs", "TT+:0.7,AQs"], "Jh9h4c"),
        (["AK,AQ", "AKs,KQ", "AQs,KQs,JJ"], "Jh9h4c"),
        (["AKs,77", "random", "QhQd"], "Jh9h4c2s"),
    ],
)
def test_margins_cover_the_exact_value_about_95_times_in_100(players, board):
    exact = equity(players, board=board, exact=True).share[0]
    runs = [equity(players, board=board, trials=20_000, seed=seed) for seed in range(RUNS)]
    covered = sum(abs(run.share[0] - exact) <= run.margin[0] for run in runs)
    # Three standard deviations below 190, and never so wide that none is missed.
    assert 181 <= covered < RUNS


def test_ranges_that_clash_are_sampled_without_bias():
    """Redrawing only the later player would be several points out here."""
    players = ["AA,KK", "AK,KK", "AA,AK,QQ"]
    exact = equity(players, board="2h7d9c", exact=True)
    sampled = equity(players, board="2h7d9c", trials=2_000_000, seed=1)
    assert sampled.share == pytest.approx(exact.share, abs=0.0015)


def test_aces_against_random_hands_match_published_figures():
    for opponents, published in ((1, 0.8520), (8, 0.3463)):
        result = equity(["AsAh", *["random"] * opponents], seed=1)
        assert result.share[0] == pytest.approx(published, abs=0.0012)
        assert not result.exact
        assert max(result.margin) <= 0.0005


@pytest.mark.parametrize("players", [["AsKd", "random", "Qh"], ["QQ+,AK", "22+:0.5", "random"]])
def test_a_seed_repeats_the_result_however_it_is_sliced(players):
    whole = equity(players, trials=300_000, seed=5)
    job = Job(read_spot(players), trials=300_000, seed=5)
    slices = 0
    while not job.done:
        job.advance(0)
        slices += 1
    assert slices > 10
    assert job.result() == whole != equity(players, trials=300_000, seed=6)
    assert whole.deals >= 300_000

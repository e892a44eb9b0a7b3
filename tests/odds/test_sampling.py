import pickle

import pytest

from poker import equity
from poker.cards.card import CARDS
from poker.odds.equity import Job
from poker.odds.spot import read_spot
from poker.steps import finish

RUNS = 100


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
    # Three standard deviations below 95 in 100, and no wider than that many deals call for.
    assert covered(runs, exact) >= 0.88
    assert all(run.margin[0] < 2.1 * (exact * (1 - exact) / run.deals) ** 0.5 for run in runs)


def covered(runs, exact):
    return sum(abs(run.share[0] - exact) <= run.margin[0] for run in runs) / len(runs)


@pytest.mark.parametrize("trials", [1, 3, 10, 60, 1000])
@pytest.mark.parametrize("board", ["2h7h9c", "2h7h9c3d"])
def test_margins_hold_with_few_trials_and_few_cards_to_come(trials, board):
    spot = read_spot(["AhKh", "QsQd"], board=board)
    runs = [Job(spot, trials=trials, seed=seed).result() for seed in range(200)]
    assert covered(runs, Job(spot).result().share[0]) >= (0.95 if spot.to_come == 1 else 0.93)


@pytest.mark.parametrize(
    ("players", "table"),
    [
        # The reserve is the highest cards, which these ranges both hold and leave.
        (["AA,AKs,72o", "KK:0.5,A2s,33"], {}),
        (["AK,KK", "random", "Qh"], {"board": "Jh9h4c", "dead": CARDS[:8] + CARDS[12:28]}),
        (["QQ+,AK", "JJ+,AQs", "AK,KQs"], {"board": "Jh9h6c", "game": "short-deck"}),
    ],
)
def test_what_is_dealt_around_ranges_is_unbiased(players, table):
    exact = equity(players, exact=True, **table)
    sampled = equity(players, trials=2_000_000, seed=1, **table)
    assert sampled.share == pytest.approx(exact.share, abs=0.0013)


def test_ranges_fitted_half_by_half_are_unbiased(monkeypatch):
    monkeypatch.setattr("poker.odds.dealing.listing._MAX_ENUMERATED", 0)
    monkeypatch.setattr("poker.odds.dealing.ranges._LOW_ACCEPTANCE", 1)
    players = ["AKs,QsJs", "AQs,KhJh:0.5", "KQs,AdJd", "AJs,KcKd", "KJs,AsAh", "QJs,AcKh"]
    exact = equity(players, board="2h7h9c", exact=True)
    sampled = equity(players, board="2h7h9c", trials=100_000, seed=1)
    assert sampled.share == pytest.approx(exact.share, abs=0.005)


def test_ranges_that_clash_are_sampled_without_bias():
    """Redrawing only the later player would be several points out here."""
    players = ["AA,KK", "AK,KK", "AA,AK,QQ"]
    exact = equity(players, board="2h7d9c", exact=True)
    sampled = equity(players, board="2h7d9c", trials=2_000_000, seed=1)
    assert sampled.share == pytest.approx(exact.share, abs=0.0015)


def test_aces_against_random_hands_match_published_figures():
    for opponents, published in ((1, 0.8520), (8, 0.3463)):
        result = equity(["AsAh", *["random"] * opponents], exact=False, seed=1)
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


WIDE = "22+,A2+,K2+,Q2+,J2+,T2+:0.5,92+:0.25"


class BackwardsCrew:
    """Like other workers, it has only pickled tasks. It does each lot of them last first."""

    def __init__(self, size):
        self.size, self.tasks, self.results = size, [], []

    @property
    def room(self):
        return 0 if self.results else self.size

    def add(self, task):
        self.tasks.append(pickle.dumps(task))

    def next_result(self):
        while self.tasks:
            self.results.append((yield from pickle.loads(self.tasks.pop())()))
        return pickle.loads(pickle.dumps(self.results.pop()))


@pytest.mark.parametrize(
    ("players", "table", "aim"),
    [
        (["AsKd", "random", "Qh"], {}, {"trials": 600_000}),
        (["As2s3d4d", "random"], {"game": "omaha-hi-lo"}, {"trials": 300_000}),
        (["QQ+,AK", "22+:0.3,AT+", "random"], {}, {"exact": False, "margin": 0.0015}),
        (["20%"] * 9, {}, {"exact": False, "margin": 0.002}),
    ],
)
def test_a_seed_repeats_the_result_however_it_is_shared(players, table, aim):
    spot = read_spot(players, **table)
    alone, shared = (Job(spot, seed=5, **aim) for _ in range(2))
    crew, parts = BackwardsCrew(3), 0
    while not shared.done:
        finish(shared.advance_with(crew))
        parts += 1
    assert parts > 1
    assert shared.tally.equity(exact=False) == alone.result()


def test_the_margin_allows_for_boards_that_share_their_hole_cards(monkeypatch):
    """Who is ahead on the turn mostly wins, so a second river tells little."""
    monkeypatch.setattr("poker.odds.dealing.sampling.Sampler._runouts", lambda *_: 6)
    monkeypatch.setattr("poker.odds.dealing.ranges.WIDTH", 4096)
    spot = read_spot(["22+:0.7,AT+,87s", "55+,KT+:0.4,A2s+"], board="Jh9h4c2s")
    exact = Job(spot, exact=True).result().share[0]
    runs = [Job(spot, exact=False, margin=0.5, seed=seed).result() for seed in range(RUNS)]
    assert covered(runs, exact) >= 0.88
    assert all(run.margin[0] > 1.5 * 2 * (exact * (1 - exact) / run.deals) ** 0.5 for run in runs)


def test_ten_equal_ranges_have_equal_shares():
    result = Job(read_spot([WIDE] * 10), seed=1, margin=0.001).result()
    assert result.share == pytest.approx([0.1] * 10, abs=0.0015)
    assert max(result.margin) <= 0.001


@pytest.mark.parametrize("players", [["88+,AQ+", "22+,A2s+,KTs+,ATo+"], ["AA", "AK"]])
@pytest.mark.parametrize("trials", [1000, 1_000_000])
def test_listed_ranges_are_dealt_evenly(players, trials):
    result = equity(players, trials=trials, seed=1)
    assert result.share[0] == pytest.approx(equity(players).share[0], abs=1.5 * result.margin[0])
    assert result.deals >= trials

"""Matches on mirrored deals, and the time that a decision takes in the browser."""

from concurrent.futures import ProcessPoolExecutor
from statistics import median, quantiles

from benchmarks.browser import open_worker
from benchmarks.matches.match import COACH, Match, rate
from benchmarks.matches.rivals import RULES, SIMPLE
from benchmarks.report import print_table

# Decks, heads-up and six-handed. Each is played from every seat, and a close match needs more.
COACH_AGAINST = {
    "typical": (2500, 2500),
    "solid": (1500, 2500),
    "tight": (300, 400),
    "loose": (300, 200),
    "wild": (200, 100),
    **dict.fromkeys(RULES, (150, 40)),
    "always goes all-in": (1500, 600),
    "always raises the minimum": (100, 1200),
    "plays at random": (400, 40),
    "bets three pots if nobody has bet, else folds": (600, 40),
    "always raises the pot": (250, 1200),
}
DRAW_DECKS = 1000


def main() -> None:
    print_matches()
    print_decision_times()


def print_matches() -> None:
    with ProcessPoolExecutor() as pool:
        matches = [
            Match(COACH, rival, seats, decks)
            for rival, both in COACH_AGAINST.items()
            for seats, decks in zip((2, 6), both)
        ]
        rates = pool.map(rate, matches)
        headings = ("Following the coach, against", "Heads-up", "Six-handed")
        print_table(headings, zip(COACH_AGAINST, rates, rates))
        names = [*SIMPLE, "loose", "wild"]
        rates = pool.map(rate, [Match("solid", name, 2, DRAW_DECKS, "draw") for name in names])
        print_table(("Solid at draw, against", "Heads-up"), zip(names, rates))


def print_decision_times() -> None:
    rows = []
    with open_worker() as call:
        for game in ("holdem", "draw"):
            for who, (first, *times) in call("decisions", [game, 60])["result"].items():
                figures = (first, median(times), quantiles(times, n=100)[-1], max(times))
                rows.append(
                    (f"{game}, {who}", len(times) + 1, *(f"{1000 * it:.0f} ms" for it in figures))
                )
    print_table(("Game", "Decisions", "First", "Median", "99th percentile", "Slowest"), rows)

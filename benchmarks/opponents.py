"""The solid style against simple players, heads-up on mirrored deals; and its thinking time."""

from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from math import sqrt
from random import Random
from statistics import mean, median, stdev

from benchmarks.browser import open_worker
from benchmarks.report import print_table
from poker.cards.card import CARDS
from poker.practice.opponents import STYLES, decide
from poker.practice.sitting import BUY_IN
from poker.table.betting import BIG_BLIND, Options
from poker.table.deal import CALL, FOLD, VARIANTS, Action, Deal, View

DEALS = 3000


def _at_random(options: Options, rng: Random) -> Action:
    raises = [Action("raise", rng.choice(options.raise_to))] if options.raise_to else []
    return rng.choice([CALL, *[FOLD] * bool(options.call), *raises])


def _raising(end: int) -> Callable[[Options, Random], Action]:
    return lambda options, _: Action("raise", options.raise_to[end]) if options.raise_to else CALL


SIMPLE = {
    "always calls": lambda options, rng: CALL,
    "always goes all-in": _raising(-1),
    "always raises the minimum": _raising(0),
    "plays at random": _at_random,
}


def _act(player: str, view: View, rng: Random) -> Action:
    """The simple players draw as sensibly as the computer does."""
    if player in SIMPLE and view.options:
        return SIMPLE[player](view.options, rng)
    return decide(view, STYLES.get(player, STYLES["solid"]), rng)


def match(game: str, rival: str) -> str:
    """Each deck is played twice, with the seats swapped, so the luck of the cards cancels."""
    rng, rates = Random(1), []
    for _ in range(DEALS):
        deck, won = tuple(rng.sample(CARDS, len(CARDS))), 0
        for seat in (0, 1):
            deal = Deal(VARIANTS[game], [BUY_IN, BUY_IN], deck)
            while deal.to_act is not None:
                deal.act(_act("solid" if deal.to_act == seat else rival, deal.view(), rng))
            won += deal.final_stacks()[seat] - BUY_IN
        rates.append(100 * won / 2 / BIG_BLIND)
    return f"{mean(rates):+,.0f} ± {1.96 * stdev(rates) / sqrt(DEALS):.0f}"


def main() -> None:
    rivals = [*SIMPLE, "loose", "wild"]
    with ProcessPoolExecutor() as pool:
        columns = [pool.map(match, [game] * len(rivals), rivals) for game in VARIANTS]
        print_table(("Against", *VARIANTS), zip(rivals, *columns))
    with open_worker() as call:
        for game in VARIANTS:
            times = [1000 * time for time in call("decisions", [game, 30])["result"]]
            print(
                f"{game}: a decision takes {median(times):.0f} ms, and at most {max(times):.0f} ms"
            )

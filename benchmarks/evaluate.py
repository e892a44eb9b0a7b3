"""`evaluate` beside treys and phevaluator, each given cards in its own form."""

from collections.abc import Callable, Sequence
from importlib import reload
from itertools import combinations
from random import Random
from statistics import median
from time import process_time

import treys
from phevaluator import evaluate_cards

from benchmarks.report import print_table
from poker.cards.card import CARDS
from poker.ranking import hand_numbers

HANDS = 100_000
ROUNDS = 3
CHECKED_SEVENS = 1_000_000


def _microseconds(work: Callable[..., int], hands: Sequence[Sequence[object]]) -> float:
    before = process_time()
    for arguments in hands:
        work(*arguments)
    return (process_time() - before) * 1e6 / len(hands)


def _round(rng: Random, size: int) -> list[float]:
    """Cold, treys, phevaluator, and warm on new cards once a million other hands have been met."""
    first, later = ([rng.sample(CARDS, size) for _ in range(HANDS)] for _ in range(2))
    before = process_time()
    evaluate = reload(hand_numbers).evaluate
    cold = (process_time() - before) * 1e6 / HANDS + _microseconds(evaluate, [[h] for h in first])
    for _ in range(25_000):
        deck = rng.sample(CARDS, 52)
        for start in range(40):
            evaluate(deck[start : start + size])
    numbers = {card: treys.Card.new(card.code) for card in CARDS}
    held = [[numbers[card] for card in hand] for hand in later]
    return [
        _microseconds(evaluate, [[hand] for hand in later]),
        cold,
        _microseconds(treys.Evaluator().evaluate, [[hand[:2], hand[2:]] for hand in held]),
        _microseconds(evaluate_cards, [[card.index for card in hand] for hand in later]),
    ]


def _row(size: int) -> list[str]:
    rounds = [_round(Random(seed), size) for seed in range(ROUNDS)]
    times = [f"{median(column):.2f} µs" for column in zip(*rounds)]
    warm, cold = (median(times[2] / times[ours] for times in rounds) for ours in (0, 1))
    return [str(size), *times, f"**{warm:.1f}×**", f"{cold:.1f}×"]


def _check() -> None:
    rng = Random(0)
    sevens = (rng.sample(CARDS, 7) for _ in range(CHECKED_SEVENS))
    for hands in (combinations(CARDS, 5), sevens):
        for hand in hands:
            if hand_numbers.evaluate(hand) != evaluate_cards(*(card.index for card in hand)):
                raise AssertionError(f"phevaluator disagrees about {hand}")
    print(f"It agrees with phevaluator on all five-card hands and {CHECKED_SEVENS:,} sevens.\n")


def main() -> None:
    _check()
    headings = ("Cards", "Warm", "Cold", "treys", "phevaluator", "treys / warm", "treys / cold")
    print_table(headings, map(_row, (7, 6, 5)))

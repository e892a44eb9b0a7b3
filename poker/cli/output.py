"""Answers on standard output; warnings and progress on standard error."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from time import monotonic

from poker.cards.card import Card
from poker.ranking.hands import Hand, stand_ins

BAD_INPUT = 2


def answer(args: Namespace, lines: Iterable[str], data: Mapping[str, object]) -> int:
    print(json.dumps(data) if args.json else "\n".join(lines))
    return 0


def complain(message: object) -> None:
    print(message, file=sys.stderr)


def codes(cards: Iterable[Card]) -> list[str]:
    return [card.code for card in cards]


def capitals(cards: Iterable[Card]) -> str:
    return ",".join(codes(cards)).upper()


def hand_data(hand: Hand) -> dict[str, object]:
    wild = {"plays_as": codes(hand.plays_as)} if stand_ins(hand) else {}
    return {"cards": codes(hand), "name": hand.name, "category": hand.category.name, **wild}


class Progress:
    """One line that rewrites itself, on a terminal only, and only once the work proves long."""

    def __init__(self, wanted: bool) -> None:
        self._wanted, self._due, self._width = wanted and sys.stderr.isatty(), monotonic() + 0.3, 0

    def show(self, text: str) -> None:
        if self._wanted and monotonic() >= self._due:
            # Before printing, so that an interrupt just after it still clears the line.
            self._due, self._width = monotonic() + 0.1, max(self._width, len(text))
            print(f"\r{text:{self._width}}", end="", file=sys.stderr, flush=True)

    def clear(self) -> None:
        if self._width:
            print(f"\r{'':{self._width}}\r", end="", file=sys.stderr, flush=True)
            self._width = 0


@contextmanager
def progress_line(wanted: bool = True) -> Iterator[Progress]:
    progress = Progress(wanted)
    try:
        yield progress
    finally:
        progress.clear()

"""The queue of hands to analyse: the luck of all-ins, then mistakes, from the biggest pot down."""

from collections.abc import Callable, Generator, Sequence
from functools import partial
from time import monotonic
from typing import Any, Literal, TypeVar

from poker.steps import Steps
from poker.table.played_hand import PlayedHand
from poker.tracker.background import Background
from poker.tracker.leaks import find_luck, find_mistakes, needs_coach, needs_luck
from poker.tracker.summaries import Tracked

Y = TypeVar("Y")  # whatever the caller's own steps yield
Finding = Literal["luck", "mistakes"]  # a field of `Tracked`

SECONDS_BETWEEN_SAVES = 1.0
_LOADED_AT_ONCE = 20
_Analysis = tuple[Callable[[Tracked], bool], Callable[[Tracked, PlayedHand | None], Steps[None]]]


def needs_analysis(hand: Tracked) -> bool:
    return needs_luck(hand) or needs_coach(hand)


def analyse(
    hands: Sequence[Tracked],
    background: Background,
    load: Callable[[list[Tracked]], Generator[Y, Any, list[tuple[Tracked, PlayedHand | None]]]],
    save: Callable[[Finding, list[Tracked]], Generator[Y, Any, None]],
) -> Generator[Y | None, Any, None]:
    """Fill in each hand's missing findings, yielding None wherever the work may be paused.

    `load` pairs hands with their played hands, or with None where one can't be read. `save` gets
    those done since it was last called. A finding that failed is still None, to be tried again.
    """
    analyses: dict[Finding, _Analysis] = {
        "luck": (needs_luck, find_luck),
        "mistakes": (needs_coach, partial(find_mistakes, background=background)),
    }
    for finding, (needs, find) in analyses.items():
        waiting = sorted(filter(needs, hands), key=lambda hand: -hand.summary.pot)
        done, due = [], monotonic() + SECONDS_BETWEEN_SAVES
        for start in range(0, len(waiting), _LOADED_AT_ONCE):
            for tracked, hand in (yield from load(waiting[start : start + _LOADED_AT_ONCE])):
                yield from find(tracked, hand)
                done.append(tracked)
                if monotonic() > due or tracked is waiting[-1]:
                    yield from save(finding, done)
                    done, due = [], monotonic() + SECONDS_BETWEEN_SAVES

"""The queue of hands to analyse: the luck of all-ins, then mistakes, from the biggest pot down."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import replace
from functools import partial
from time import monotonic
from typing import Any, Literal

from poker.coach.player_types import PlayerType
from poker.steps import Crew, Steps, Y
from poker.table.played_hand import PlayedHand
from poker.tracker.background import Background
from poker.tracker.leaks import find_luck, find_mistakes, needs_coach, needs_luck
from poker.tracker.summaries import Tracked

Finding = Literal["luck", "mistakes"]  # a field of `Tracked`

SECONDS_BETWEEN_SAVES = 1.0
_HANDS_IN_A_TASK = 3
Loaded = list[tuple[Tracked, PlayedHand | None]]
_Find = Callable[[Tracked, PlayedHand | None], Steps[None]]


def needs_analysis(hand: Tracked) -> bool:
    return needs_luck(hand) or needs_coach(hand)


def analyse(
    hands: Sequence[Tracked],
    background: Background,
    crew: Crew[Y, list[Tracked]],
    load: Callable[[list[Tracked]], Generator[Y, Any, Loaded]],
    save: Callable[[Finding, list[Tracked]], Generator[Y, Any, None]],
    opponents: PlayerType | None = None,
) -> Generator[Y, Any, None]:
    """Fill in each hand's missing findings.

    `load` pairs hands with their played hands, or with None where one can't be read. `save` gets
    those done since it was last called. A finding that failed is still None, to be tried again.
    """
    coach = partial(find_mistakes, background=background, opponents=opponents)
    analyses: dict[Finding, tuple[Callable[[Tracked], bool], _Find]] = {
        "luck": (needs_luck, find_luck),
        "mistakes": (needs_coach, coach),
    }
    for finding, (needs, find) in analyses.items():
        waiting = sorted(filter(needs, hands), key=lambda hand: -hand.summary.pot)
        sent = done = saved = 0
        due = monotonic() + SECONDS_BETWEEN_SAVES
        while done < len(waiting):
            # Each load is a trip to the store, so it waits until there is room for several tasks.
            if crew.room > 2 and (some := waiting[sent : sent + crew.room * _HANDS_IN_A_TASK]):
                loaded = yield from load(some)
                sent += len(some)
                for start in range(0, len(loaded), _HANDS_IN_A_TASK):
                    crew.add(partial(_find_each, find, loaded[start : start + _HANDS_IN_A_TASK]))
            for found in (yield from crew.next_result()):
                waiting[done].take_findings(found)
                done += 1
            if monotonic() > due or done == len(waiting):
                yield from save(finding, waiting[saved:done])
                saved, due = done, monotonic() + SECONDS_BETWEEN_SAVES


def _find_each(find: _Find, loaded: Loaded) -> Steps[list[Tracked]]:
    """On copies, so that a hand has no findings that are not on their way to being saved."""
    copies = [replace(tracked) for tracked, _ in loaded]
    for tracked, (_, hand) in zip(copies, loaded):
        yield from find(tracked, hand)
    return copies

"""The short course: its lessons in order, and the questions that end each."""

from typing import NamedTuple

from poker.errors import PokerError, quoted
from poker.practice.drills import DRILLS, Score

TO_PASS = 3  # right answers


class Lesson(NamedTuple):
    name: str
    kinds: list[str]

    def progress(self, scores: dict[str, Score]) -> int:
        """Answers given on the Drills screen count too."""
        return min(sum(scores.get(kind, Score()).right for kind in self.kinds), TO_PASS)


COURSE = (
    Lesson("hands", DRILLS["beats"].kinds),
    Lesson("best-five", ["name/any", "five/any"]),
    Lesson("ties", ["wins/kicker", "wins/board", "wins/any"]),
    Lesson("betting", DRILLS["betting"].kinds),
    Lesson("position", DRILLS["order"].kinds),
    Lesson("starting-hands", ["open/early", "open/button"]),
    Lesson("pot-odds", ["call/flush-draw", "call/straight-draw", "call/few-outs"]),
    Lesson("value", ["bet/value"]),
    Lesson("bluffing", ["bet/bluff"]),
    Lesson("sizes", ["bet/size"]),
    Lesson("crowds", ["bet/crowd"]),
    Lesson("bubble", ["push/bubble-call", "push/bubble-push"]),
)


def lesson_named(name: str) -> Lesson:
    for lesson in COURSE:
        if lesson.name == name:
            return lesson
    names = ", ".join(lesson.name for lesson in COURSE)
    raise PokerError(f"There is no lesson called {quoted(name)}. Choose from {names}.")


def next_lesson(scores: dict[str, Score]) -> Lesson | None:
    return next((lesson for lesson in COURSE if lesson.progress(scores) < TO_PASS), None)

"""Long work in the page, shared between this worker and any helpers: see static/js/pool.js."""

from itertools import count
from typing import Generic, TypeVar

from poker.steps import Task
from poker.web.runtime.helper import packed, unpacked
from poker.web.runtime.messages import Delegate, Exchange

T = TypeVar("T")

_MOST_WAITING = 8  # two for each worker of the largest pool
_numbers = count()


class PageCrew(Generic[T]):
    """This worker never waits: with nothing left to claim, it does the oldest task itself."""

    def __init__(self) -> None:
        self._tasks: dict[str, Task[T]] = {}  # the oldest first
        self._unoffered: list[str] = []
        self._results: dict[str, T] = {}

    @property
    def room(self) -> int:
        return _MOST_WAITING - len(self._tasks)

    def add(self, task: Task[T]) -> None:
        number = str(next(_numbers))
        self._tasks[number] = task
        self._unoffered.append(number)

    def next_result(self) -> Exchange[T]:
        oldest = next(iter(self._tasks))
        while oldest not in self._results:
            offers = {number: packed(self._tasks[number]) for number in self._unoffered}
            self._unoffered = []
            claimed, results = yield from Delegate(offers)
            self._results |= {at: unpacked(it) for at, it in results.items() if at in self._tasks}
            # A claim can be for a task that an earlier crew of this query no longer needs.
            own = claimed or oldest
            if own in self._tasks and own not in self._results:
                self._results[own] = yield from self._tasks[own]()
        del self._tasks[oldest]
        return self._results.pop(oldest)

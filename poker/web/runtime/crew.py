"""Long work in the page, shared between this worker and any helpers: see static/js/pool.js."""

from itertools import count
from time import perf_counter
from typing import Generic, TypeVar

from poker.steps import Steps, Task
from poker.web.runtime.helper import packed, unpacked
from poker.web.runtime.messages import Delegate, Exchange

T = TypeVar("T")

_MOST_WAITING = 8  # two for each worker of the largest pool
_SECONDS_BETWEEN_NEWS = 0.1
_numbers = count()


class PageCrew(Generic[T]):
    """This worker never waits: with nothing left to claim, it does the oldest task itself."""

    def __init__(self) -> None:
        self._tasks: dict[str, Task[T]] = {}  # the oldest first
        self._unoffered: list[str] = []
        self._results: dict[str, T] = {}
        self._own: tuple[str, Steps[T]] | None = None  # the task in hand

    @property
    def waiting(self) -> int:
        """How many results are still to be taken."""
        return len(self._tasks)

    @property
    def room(self) -> int:
        return _MOST_WAITING - self.waiting

    def add(self, task: Task[T]) -> None:
        number = str(next(_numbers))
        self._tasks[number] = task
        self._unoffered.append(number)

    def next_result(self) -> Exchange[T]:
        oldest = next(iter(self._tasks))
        while oldest not in self._results:
            offers = {number: packed(self._tasks[number]) for number in self._unoffered}
            self._unoffered = []
            claimed, results = yield from Delegate(offers, claiming=not self._own)
            self._results |= {at: unpacked(it) for at, it in results.items() if at in self._tasks}
            # A claim can be for a task that an earlier crew of this query no longer needs.
            if not self._own and self._is_open(number := claimed or oldest):
                self._own = number, self._tasks[number]()
            if oldest not in self._results:
                yield from self._work_a_while()
        del self._tasks[oldest]
        return self._results.pop(oldest)

    def _is_open(self, number: str) -> bool:
        return number in self._tasks and number not in self._results

    def _work_a_while(self) -> Steps[None]:
        if not self._own or not self._is_open(self._own[0]):
            self._own = None
            return
        (number, steps), due = self._own, perf_counter() + _SECONDS_BETWEEN_NEWS
        try:
            while perf_counter() < due:
                yield next(steps)
        except StopIteration as end:
            self._results[number], self._own = end.value, None

"""Long work as a generator that yields between slices, so that the page can pause or cancel it."""

from collections.abc import Callable, Generator
from typing import Any, Protocol, TypeVar

T = TypeVar("T")
Steps = Generator[None, None, T]  # work that yields wherever it may be paused
Task = Callable[[], Steps[T]]  # work that can be pickled, and so be done by another worker
Y = TypeVar("Y")  # whatever a crew yields while it works
Y_co = TypeVar("Y_co", covariant=True)


class Crew(Protocol[Y_co, T]):
    """Workers that share tasks. Results come in the tasks' order, whoever did them."""

    @property
    def room(self) -> int:
        """How many more tasks it would like to have waiting."""

    def add(self, task: Task[T]) -> None: ...

    def next_result(self) -> Generator[Y_co, Any, T]: ...


def finish(steps: Steps[T]) -> T:
    """Run work to its end without pausing."""
    while True:
        try:
            next(steps)
        except StopIteration as stop:
            result: T = stop.value
            return result

"""Long work at the command line, shared among the machine's cores."""

import os
import signal
from collections import deque
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from multiprocessing import active_children, parent_process
from threading import Thread
from time import monotonic
from typing import Any, Generic, TypeVar

from poker.steps import Steps, Task, finish

T = TypeVar("T")

_WORTH_IT_SECONDS = 0.3
_MOST_PROCESSES = 8
_LARGE_BLOCK = 30 << 20  # bytes


class ProcessCrew(Generic[T]):
    """Works in this process until the work proves long, or if it can't have others."""

    def __init__(self, cores: int) -> None:
        self._cores, self._due = cores, 0.0
        self._waiting: deque[Task[T]] = deque()
        self._sent: deque[Future[T]] = deque()  # for the first of those
        self._pool: ProcessPoolExecutor | None = None

    @property
    def room(self) -> int:
        return 4 * self._cores - len(self._waiting)

    def add(self, task: Task[T]) -> None:
        self._due = self._due or monotonic() + _WORTH_IT_SECONDS
        self._waiting.append(task)

    def next_result(self) -> Steps[T]:
        if self._cores > 1 and monotonic() >= self._due:
            with suppress(BrokenExecutor, NotImplementedError, OSError):
                return self._from_the_pool()
            self._cores = 1
        return (yield from self._waiting.popleft()())

    def _from_the_pool(self) -> T:
        self._pool = self._pool or ProcessPoolExecutor(self._cores, initializer=_follow_the_parent)
        with _interrupts_put_off():
            for task in list(self._waiting)[len(self._sent) :]:
                self._sent.append(self._pool.submit(_do, task))
        result = self._sent.popleft().result()
        self._waiting.popleft()
        return result

    def close(self) -> None:
        if self._pool:
            for process in active_children():
                process.terminate()
            self._pool.shutdown()


@contextmanager
def all_cores() -> Iterator[ProcessCrew[Any]]:
    # Once glibc has freed a block this large, it stops handing memory back after every batch.
    bytes(_LARGE_BLOCK)
    crew = ProcessCrew[Any](_cores())
    try:
        yield crew
    finally:
        crew.close()


@contextmanager
def _interrupts_put_off() -> Iterator[None]:
    """Python drops a Ctrl-C that comes while it is starting a process."""
    caught: list[int] = []
    usual = signal.signal(signal.SIGINT, lambda number, _: caught.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
        if caught:
            signal.raise_signal(signal.SIGINT)


def _cores() -> int:
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(allowed or 1, _MOST_PROCESSES)


def _do(task: Task[T]) -> T:
    return finish(task())


def _follow_the_parent() -> None:
    """Ctrl-C reaches every process, and only the parent answers it. None outlives the parent."""

    def end_with_it() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=end_with_it, daemon=True).start()

"""What a helper worker runs: one task at a time, in slices. static/js/pyodide/helper.js calls it.

Tasks and results are pickled. They pass only between this page's own workers, and are never stored.
"""

import pickle
from binascii import a2b_base64, b2a_base64
from time import perf_counter
from typing import Any

from poker.steps import Steps

_SLICE_SECONDS = 0.025


def packed(value: object) -> str:
    return b2a_base64(pickle.dumps(value), newline=False).decode()


def unpacked(text: str) -> Any:
    return pickle.loads(a2b_base64(text))


class Helper:
    def begin(self, task: str) -> None:
        self._steps: Steps[object] = unpacked(task)()

    def advance(self) -> str | None:
        """The task's result, once it has one."""
        deadline = perf_counter() + _SLICE_SECONDS
        try:
            while perf_counter() < deadline:
                next(self._steps)
        except StopIteration as end:
            return packed(end.value)
        return None

"""Documents that the page keeps on the device. What can't be read is set aside, never lost."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from time import time_ns
from typing import Generic, TypeVar

from poker.errors import PokerError
from poker.web.runtime.updates import Exchange
from poker.web.storage.shapes import from_plain, to_plain

FORMAT = 1
ASIDE = "aside:"

T = TypeVar("T")


@dataclass(frozen=True)
class Document(Generic[T]):
    name: str
    shape: type[T]
    empty: Callable[[], T]
    check: Callable[[T], None] = lambda _: None

    def parse(self, text: str) -> T:
        try:
            stored = json.loads(text)
            version, data = stored["format"], stored.get("data")
        except (ValueError, TypeError, KeyError, RecursionError):
            raise PokerError("It is damaged.") from None
        if version != FORMAT:
            newer = isinstance(version, int) and version > FORMAT
            raise PokerError(
                "It is from a newer version of this page." if newer else "It is damaged."
            )
        value: T = from_plain(data, self.shape)
        self.check(value)
        return value

    def load(self) -> Exchange[T]:
        text = yield {"read": self.name}
        try:
            return self.empty() if text is None else self.parse(text)
        except PokerError as error:
            yield {
                "store": {aside_name(self.name): text, self.name: None},
                "notice": f"Your saved data ({self.name}) can't be read. {error} It has been set "
                "aside, and you can download it from Play, under History.",
            }
            return self.empty()

    def entry(self, value: T) -> dict[str, str | None]:
        """For an update's `store`."""
        stored = {"format": FORMAT, "data": to_plain(value)}
        return {self.name: json.dumps(stored, separators=(",", ":"))}


def aside_name(name: str) -> str:
    return f"{ASIDE}{name}:{time_ns() // 10**6}"


def stored_names() -> Exchange[list[str]]:
    names = yield {"list_stored": True}
    return sorted((names or "").splitlines())

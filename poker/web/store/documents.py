"""Small documents that the page keeps on the device. What can't be read is quarantined, never lost.

To change what a document holds, add an upgrade to it. Its version follows from their number.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Generic, TypeVar, get_origin

from poker.english import counted
from poker.errors import PokerError
from poker.web.runtime.messages import Commit, Entries, Exchange, Hold, Notify, Screen
from poker.web.store.quarantine import new_quarantine
from poker.web.store.records import (
    NewerVersionError,
    Upgrade,
    from_plain,
    read,
    to_plain,
    upgraded,
    version_and_data,
    wrap,
)

T = TypeVar("T")


@dataclass(frozen=True)
class Document(Generic[T]):
    name: str
    shape: type[T]
    empty: Callable[[], T]
    check: Callable[[T], None] = lambda _: None
    upgrades: tuple[Upgrade, ...] = ()

    @property
    def version(self) -> int:
        return len(self.upgrades) + 1

    def parse(self, text: str) -> T:
        return self._value(*version_and_data(text, self.version))

    def _value(self, version: int, data: Any) -> T:
        value: T = from_plain(upgraded(data, version, self.upgrades), self.shape)
        self.check(value)
        return value

    def load(self) -> Exchange[T]:
        text = yield from read(self.name)
        if text is None:
            return self.empty()
        try:
            return self.parse(text)
        except NewerVersionError:
            yield Hold(self.name)
            yield Notify(
                f"Your saved data ({self.name}) is from a newer version of this page. It "
                "is left as it is, and this tab won't save over it. Reload to use it."
            )
            return self.empty()
        except PokerError as error:
            item = new_quarantine(described(self.name, text), f"It couldn't be read. {error}")
            value = self._what_can_be_read(text)
            yield from Commit(item.entries({self.name: text}) | self.entry(value))
            yield Notify(
                f"Some of your saved data ({self.name}) can't be read. {error} It has "
                "been set aside, and you can download it under Your data."
            )
            return value

    def _what_can_be_read(self, text: str) -> T:
        """One bad entry of a dict doesn't cost the others."""
        with suppress(PokerError):
            version, data = version_and_data(text)
            if get_origin(self.shape) is dict and isinstance(data, dict):
                good = {key: item for key, item in data.items() if self._reads(version, key, item)}
                return self._value(version, good)
        return self.empty()

    def _reads(self, version: int, key: str, item: object) -> bool:
        try:
            self._value(version, {key: item})
        except PokerError:
            return False
        return True

    def entry(self, value: T) -> Entries:
        return {self.name: wrap(to_plain(value), self.version)}

    def save(self, value: T) -> Screen:
        yield from Commit(self.entry(value))


# What people call each document, and its entries if it is a collection.
_TITLES = {
    "drills": "drill progress",
    "last-table": "the last table that you entered",
    "look": "card colours",
    "prizes": "tournaments' prizes",
    "quick-deal": "the Quick deal deck",
    "settings": "table settings",
}
_ENTRIES = {"history": "past hand", "ranges": "saved range", "tables": "unfinished game"}


def described(name: str, text: str) -> str:
    """Such as "3 saved ranges". The text may be damaged."""
    if name not in _ENTRIES:
        return _TITLES.get(name, name.replace("-", " "))
    with suppress(PokerError, TypeError):
        return counted(len(version_and_data(text)[1]), _ENTRIES[name])
    return f"{_ENTRIES[name]}s ({counted(len(text), 'character')})"

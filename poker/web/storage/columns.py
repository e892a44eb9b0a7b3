"""A value for each stored hand, such as its summary, in blocks so that all of them load quickly.

The values follow from the hands. So one that is damaged, or of an older version, is simply missing,
and whoever needs it works it out again.
"""

from collections.abc import Mapping
from itertools import groupby
from typing import Any, NamedTuple

from poker.errors import PokerError
from poker.web.runtime.updates import Exchange, Screen
from poker.web.storage.hand_sources import COLUMN, Source, source_called
from poker.web.storage.shelf import Entries, Page, each_page
from poker.web.storage.versions import version_and_data, wrap

HANDS_IN_A_BLOCK = 250
BLOCKS_IN_A_PAGE = 20


class Column(NamedTuple):
    name: str
    version: int = 1

    def prefix(self, source_id: str) -> str:
        # Each version has its own records, so a tab of an older release can't displace them.
        return f"{COLUMN}{source_id}:{self.name}:{self.version}:"

    def load(self, source: Source) -> Exchange[list[Any]]:
        """Plain JSON values, the first for hand 1. None where there isn't one."""
        values: list[Any] = [None] * source.count

        def fill(page: Page) -> Screen:
            for name, text in page:
                start = int(name.rpartition(":")[2]) * HANDS_IN_A_BLOCK
                values[start : start + HANDS_IN_A_BLOCK] = self.block(text)
                yield None

        yield from each_page(self.prefix(source.id), fill, BLOCKS_IN_A_PAGE)
        return values[: source.count]

    def save(self, source_id: str, values: Mapping[int, object]) -> Screen:
        """By the hands' numbers. Nothing is kept for a source that has been removed."""
        if (yield from source_called(source_id)):
            older = [self._replace(version=old).prefix(source_id) for old in range(1, self.version)]
            entries = yield from self.entries(source_id, values)
            yield {"store": entries, "clear": older, "quiet": True}

    def entries(self, source_id: str, values: Mapping[int, object]) -> Exchange[Entries]:
        entries: Entries = {}
        for name, numbers in self._by_block(source_id, values):
            entries[name] = self._filled((yield {"read": name}), numbers, values)
        return entries

    def first_entries(self, source_id: str, values: Mapping[int, object]) -> dict[str, str]:
        """For a source that starts afresh."""
        blocks = self._by_block(source_id, values)
        return {name: self._filled(None, numbers, values) for name, numbers in blocks}

    def block(self, text: str | None) -> list[Any]:
        try:
            values = version_and_data(text or "")[1]
        except PokerError:
            values = None
        values = values[:HANDS_IN_A_BLOCK] if isinstance(values, list) else []
        return values + [None] * (HANDS_IN_A_BLOCK - len(values))

    def _by_block(
        self, source_id: str, values: Mapping[int, object]
    ) -> list[tuple[str, list[int]]]:
        blocks = groupby(sorted(values), lambda number: (number - 1) // HANDS_IN_A_BLOCK)
        return [(f"{self.prefix(source_id)}{block:05}", list(numbers)) for block, numbers in blocks]

    def _filled(self, text: str | None, numbers: list[int], values: Mapping[int, object]) -> str:
        block = self.block(text)
        for number in numbers:
            block[(number - 1) % HANDS_IN_A_BLOCK] = values[number]
        while block and block[-1] is None:
            block.pop()
        return wrap(block, self.version)


# What tells a hand from any other, so that one that comes again isn't counted twice.
KEYS = Column("keys")

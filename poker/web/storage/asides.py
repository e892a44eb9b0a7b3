"""Data that is out of use but not lost: it couldn't be read, or a backup replaced it."""

from contextlib import suppress
from os import urandom
from time import time_ns
from typing import NamedTuple

from poker.errors import PokerError
from poker.web.runtime.updates import Exchange, Screen
from poker.web.storage.shapes import from_plain, to_plain
from poker.web.storage.shelf import Entries, all_under, store_whole
from poker.web.storage.versions import unwrap, wrap

ASIDE = "set-aside:"
KEPT = "kept:"


class Aside(NamedTuple):
    id: str
    what: str  # with a count, where there is one
    why: str
    when: int  # in milliseconds since 1970

    def entries(self, texts: dict[str, str]) -> Entries:
        """Its own record, and these under it."""
        kept: Entries = {kept_under(self.id) + name: text for name, text in texts.items()}
        return kept | {ASIDE + self.id: wrap(to_plain(self))}


def now() -> int:
    return time_ns() // 10**6


def new_id() -> str:
    """Later ones sort after earlier ones."""
    return f"{now():012x}{urandom(3).hex()}"


def new_aside(what: str, why: str) -> Aside:
    return Aside(new_id(), what, why, now())


def kept_under(aside_id: str) -> str:
    return f"{KEPT}{aside_id}:"


def all_asides() -> Exchange[list[Aside]]:
    """Newest first."""
    found = []
    for aside_id, text in (yield from all_under(ASIDE)).items():
        aside = Aside(aside_id, "saved data", "", 0)
        with suppress(PokerError):
            aside = from_plain(unwrap(text), Aside)._replace(id=aside_id)
        found.append(aside)
    return sorted(found, key=lambda aside: -aside.when)


def delete_aside(aside_id: str) -> Screen:
    yield from store_whole({ASIDE + aside_id: None}, clear=[kept_under(aside_id)])

"""Format 1 was seven documents in localStorage, with every past hand in the one called `history`.

Its hands become a record each, as they are: each is upgraded when it is read. Replaying thousands
of them here would hold up the first visit.
"""

import json
import re
from contextlib import suppress
from typing import Any, NamedTuple
from zlib import crc32

from poker.errors import PokerError
from poker.ranking.names import counted
from poker.web.runtime.updates import Exchange
from poker.web.storage.asides import Aside, new_aside
from poker.web.storage.columns import Column
from poker.web.storage.documents import described
from poker.web.storage.first_format import Record
from poker.web.storage.hand_sources import PLAY, empty_play, hand_name
from poker.web.storage.shapes import from_plain
from poker.web.storage.shelf import Entries
from poker.web.storage.versions import NewerVersionError, damaged, unwrap, wrap

HISTORY = "history"
MIGRATED = "migrated:"  # the fingerprint of each document as it was last taken in
CHECKSUMS = Column("first-format")  # of the hands that came from there
_OLD_ASIDE = re.compile(r"aside:([\w-]+):(\d{1,15})", re.ASCII)


class OldHistory(NamedTuple):
    hands: list[str]  # as records
    aside: Entries  # whatever can't be read
    trouble: str  # what that is

    @property
    def keys(self) -> list[str]:
        return [f"{len(text):x}{crc32(text.encode()):08x}" for text in self.hands]


def split_history(text: str) -> Exchange[OldHistory]:
    """Refused only if it is from a newer version."""
    try:
        items, whole = unwrap(text), True
        if not isinstance(items, list):
            raise damaged()
    except NewerVersionError:
        raise
    except PokerError:
        items, whole = _salvaged(text), False
    hands, bad = [], []
    for item in items:
        try:
            from_plain(item, Record)
            hands.append(wrap(item))
        except PokerError:
            bad.append(item)
        yield None
    if whole and not bad:
        return OldHistory(hands, {}, "")
    trouble = counted(len(bad), "damaged hand") if whole else f"damaged {described(HISTORY, text)}"
    kept = wrap(bad) if whole else text
    aside = new_aside(trouble, f"The {counted(len(hands), 'hand')} that could be read were kept.")
    aside = aside._replace(id=f"damaged-{_checksum(kept)}")
    return OldHistory(hands, aside.entries({HISTORY: kept}), trouble)


def _checksum(text: str) -> str:
    return f"{crc32(text.encode(errors='replace')):08x}"


def _salvaged(text: str) -> list[Any]:
    """The hands that are whole in a text that is not. A hand has no braces inside it."""
    items = []
    for found in re.findall(r'\{"game":[^{}]*\}', text):
        with suppress(ValueError, RecursionError):
            items.append(json.loads(found))
    return items


def as_play_source(history: OldHistory) -> dict[str, str]:
    """The records of a Play table that has had just these hands."""
    keys = history.keys
    source = empty_play()._replace(count=len(keys), stamp=_checksum("".join(keys)))
    records = {hand_name(PLAY, n): text for n, text in enumerate(history.hands, 1)}
    records |= CHECKSUMS.first_entries(PLAY, dict(enumerate(keys, 1)))
    return records | {name: str(text) for name, text in source.entry().items()}


def old_aside(name: str, text: str) -> Entries | None:
    """None if the name is not that of something set aside in format 1."""
    if not (found := _OLD_ASIDE.fullmatch(name)):
        return None
    document, when = found.groups()
    why = "It couldn't be read, or a backup replaced it."
    aside = Aside(f"{document}-{when}", described(document, text), why, int(when))
    return aside.entries({document: text})

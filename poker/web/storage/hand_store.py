"""Finished hands, a record each, found by their source and number."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from poker.errors import PokerError
from poker.formats.plain_hands import hand_from_plain, hand_to_plain
from poker.table.played_hand import PlayedHand
from poker.web.runtime.updates import Exchange
from poker.web.storage.asides import new_id
from poker.web.storage.columns import KEYS, Column
from poker.web.storage.first_format import Record, replayed
from poker.web.storage.hand_sources import (
    PLAY,
    Source,
    empty_play,
    hand_name,
    source_called,
    sources,
)
from poker.web.storage.shapes import from_plain
from poker.web.storage.shelf import Entries, read_many, store_whole
from poker.web.storage.versions import damaged, unwrap, wrap


def _from_table_record(data: Any) -> dict[str, Any]:
    """Version 1 was a deck and actions to replay."""
    hand = replayed(from_plain(data, Record)).hand
    if not hand.finished:
        raise damaged()
    return hand_to_plain(hand)


_UPGRADES = (_from_table_record,)


def hand_text(hand: PlayedHand) -> str:
    return wrap(hand_to_plain(hand), len(_UPGRADES) + 1)


def load_hands(source_id: str, numbers: Iterable[int]) -> Exchange[list[PlayedHand | None]]:
    """None for a hand that can't be read. Its record stays as it is, and goes into backups."""
    hands: list[PlayedHand | None] = []
    for text in (yield from read_many(hand_name(source_id, number) for number in numbers)):
        try:
            hands.append(hand_from_plain(unwrap(text or "", _UPGRADES)))
        except PokerError:
            hands.append(None)
        yield None
    return hands


def known_keys() -> Exchange[set[str]]:
    known: set[str] = set()
    for source in (yield from sources()):
        known.update(key for key in (yield from KEYS.load(source)) if isinstance(key, str))
    return known


def add_hands(
    source: Source,
    hands: Sequence[tuple[str, PlayedHand]],
    columns: Mapping[Column, Sequence[object]] | None = None,
) -> Exchange[Source]:
    """Hands with their keys, and any values for them, in one transaction. Refused if it is full."""
    if not hands:
        return source
    stored = yield from source_called(source.id)
    if source.count and not stored:
        raise PokerError("This import has been removed.")
    texts = []
    for _, hand in hands:
        texts.append(hand_text(hand))
        yield None
    keyed = {KEYS: [key for key, _ in hands], **(columns or {})}
    source, entries = yield from appended(stored or source, texts, keyed)
    yield from store_whole(entries)
    return source


def played_here(hand: PlayedHand) -> Exchange[Entries]:
    """For the `store` that also saves the table, so that the hand is kept exactly once."""
    source = (yield from source_called(PLAY)) or empty_play()
    _, entries = yield from appended(source, [hand_text(hand)], {})
    return entries


def appended(
    source: Source, texts: Sequence[str], columns: Mapping[Column, Sequence[object]]
) -> Exchange[tuple[Source, Entries]]:
    numbers = range(source.count + 1, source.count + len(texts) + 1)
    entries: Entries = {hand_name(source.id, n): text for n, text in zip(numbers, texts)}
    for column, values in columns.items():
        entries |= yield from column.entries(source.id, dict(zip(numbers, values, strict=True)))
    source = source._replace(count=source.count + len(texts), stamp=new_id())
    return source, entries | source.entry()

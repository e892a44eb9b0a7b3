"""Hands that the user has entered. They are the one source whose list can be changed."""

from dataclasses import replace
from datetime import datetime

from poker.table.played_hand import ENTERED, Origin, PlayedHand
from poker.tracker.summaries import hand_key, picked_key
from poker.web.runtime.messages import Commit, CommitResult, Entries, Exchange
from poker.web.store.hands import (
    CACHE,
    LIST,
    OWN_TABLE,
    PLAYED,
    SOURCE,
    Source,
    appended,
    blank_source,
    extended,
    identity,
    listed_in,
    load_hands,
    record_of,
    source_called,
    sources,
)
from poker.web.store.notes import NOTE, load_notes, note_entry
from poker.web.store.records import now


def find_entered(hand_id: str) -> Exchange[tuple[int, PlayedHand] | None]:
    """With its number."""
    source = yield from source_called(OWN_TABLE)
    keys = [identity(name) for name in (yield from listed_in(source))] if source else []
    if not source or picked_key(hand_id) not in keys:
        return None
    number = keys.index(picked_key(hand_id)) + 1
    (hand,) = yield from load_hands(source, [number])
    return (number, hand) if hand else None


def save_entered(hand: PlayedHand, hand_id: str, text: str) -> Exchange[CommitResult]:
    """It takes the place, and the date, of any hand with that id."""
    before = yield from find_entered(hand_id)
    when = before[1].origin.when if before else datetime.now().isoformat(timespec="seconds")
    hand = replace(hand, id=hand_id, finished=True, origin=Origin(ENTERED, when=when))
    record, key = record_of(hand), hand_key(hand)
    (note,) = yield from load_notes([key])
    entries = note_entry(key, note._replace(text=text.strip())) | {
        PLAYED + record.name: record.text
    }
    source = (yield from source_called(OWN_TABLE)) or blank_source(OWN_TABLE)
    names = yield from listed_in(source)
    if key not in map(identity, names):
        return (yield from Commit((yield from appended(source, [record]))[1] | entries))
    changed = [record.name if identity(name) == key else name for name in names]
    return (yield from _rewrite(source, names, changed, entries))


def delete_entered(hand_id: str) -> Exchange[None]:
    if source := (yield from source_called(OWN_TABLE)):
        names, key = (yield from listed_in(source)), picked_key(hand_id)
        left = [name for name in names if identity(name) != key]
        yield from _rewrite(source, names, left, {NOTE + key: None})


def _rewrite(
    source: Source, old: list[str], new: list[str], more: Entries
) -> Exchange[CommitResult]:
    """The list begins again, so nothing that was cached for its old numbers counts."""
    dropped = set(old) - set(new)
    for other in (yield from sources()):
        if other.id != source.id:
            dropped -= set((yield from listed_in(other)))
    fresh = source._replace(count=0, added=max(now(), source.added + 1))
    _, entries = yield from extended(fresh, new)
    entries |= {PLAYED + name: None for name in dropped} | (
        {} if new else {SOURCE + source.id: None}
    )
    return (yield from Commit(entries | more, [f"{LIST}{source.id}:", f"{CACHE}{source.id}:"]))

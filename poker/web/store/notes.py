"""The user's star and note on a hand or an opponent, kept by its identity to outlast an import."""

from collections.abc import Sequence
from typing import NamedTuple

from poker.errors import PokerError
from poker.web.runtime.messages import Entries, Exchange, Get
from poker.web.store.records import all_under, from_plain, now, to_plain, unwrap, wrap

NOTE = "note:"
LONGEST_NOTE = 2000


class Note(NamedTuple):
    text: str = ""
    starred: bool = False
    when: int = 0  # of the last change, so that a restore keeps the newer


def parse_note(stored: str | None) -> Note:
    """Blank if it is missing or damaged."""
    try:
        note: Note = from_plain(unwrap(stored or ""), Note)
    except PokerError:
        return Note()
    return note


def load_notes(keys: Sequence[str], *, watch: bool = False) -> Exchange[list[Note]]:
    return list(map(parse_note, (yield from Get([NOTE + key for key in keys], watch))))


def all_notes() -> Exchange[dict[str, Note]]:
    return {key: parse_note(text) for key, text in (yield from all_under(NOTE)).items()}


def note_entry(key: str, note: Note) -> Entries:
    if len(note.text) > LONGEST_NOTE:
        raise PokerError(f"A note can have {LONGEST_NOTE:,} characters at most.")
    return {NOTE + key: wrap(to_plain(note._replace(when=now())))}

"""Stars and notes. They have a channel of their own, so that moving on loses nothing typed."""

from htpy import Node, button, div, label, span, textarea

from poker.web.parts.markup import does
from poker.web.runtime.messages import Commit, CommitResult, Query, Screen, Show
from poker.web.store.notes import LONGEST_NOTE, Note, load_notes, note_entry


def note_box(key: str, note: Note, title: str) -> Node:
    """static/js/screens/review.js sends what is typed."""
    box = textarea("#note", rows=2, maxlength=LONGEST_NOTE, data_note=key)[note.text]
    return div(data_keep=f"note {key}")[label(".field")[title, box], span("#note-saved.note")]


def star_button(key: str, note: Note) -> Node:
    return button(
        "#star",
        type="button",
        aria_pressed="true" if note.starred else "false",
        data_do=does("star", key=key, starred="" if note.starred else "yes"),
    )["Star"]


def set_star(action: dict[str, str]) -> Screen:
    (note,) = yield from load_notes([action["key"]], watch=True)
    yield from Commit(note_entry(action["key"], note._replace(starred=bool(action["starred"]))))


def save_note(query: Query) -> Screen:
    key, text = query.action["key"], query.action["text"].strip()
    (note,) = yield from load_notes([key], watch=True)
    result = yield from Commit(note_entry(key, note._replace(text=text)), quiet=True)
    said = "Saved." if result is CommitResult.SAVED else "This browser isn't saving it."
    yield Show({"note-saved": said})

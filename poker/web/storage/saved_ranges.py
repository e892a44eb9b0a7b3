"""Named ranges, kept on the device."""

from poker.errors import PokerError, located
from poker.ranges.grammar import Range
from poker.web.runtime.updates import Exchange
from poker.web.storage.documents import Document

LONGEST_NAME = 40
MOST_RANGES = 500

RANGES = Document("ranges", dict[str, str], dict)


def change_saved(action: dict[str, str], form: dict[str, str]) -> Exchange[dict[str, str]]:
    """Save, delete or import as the action says, and give the ranges as they then stand."""
    saved = yield from RANGES.load()
    match action.get("do"):
        case "save":
            name = form.get("range-name", "").strip()[:LONGEST_NAME]
            if not name:
                raise PokerError("Give the range a name first.")
            Range(form["text"])
            changed = saved | {name: form["text"]}
        case "delete":
            changed = {name: text for name, text in saved.items() if name != action["name"]}
        case "import":
            with located("This file can't be imported as ranges"):
                changed = merged(saved, RANGES.parse(form["file"]))
        case _:
            return saved
    if len(changed) > MOST_RANGES:
        raise PokerError(f"{MOST_RANGES} ranges can be saved at most.")
    yield {"store": RANGES.entry(changed)}
    return changed


def merged(saved: dict[str, str], imported: dict[str, str]) -> dict[str, str]:
    """A different range under a name that is taken gets a new name."""
    both = dict(saved)
    for name, text in imported.items():
        while both.setdefault(name, text) != text:
            name += " (imported)"
    return both

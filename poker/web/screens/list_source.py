"""The Lists screen's list, pulled from the page a piece at a time."""

import io
from collections.abc import Callable, Iterator

from poker.cards.notation import LONGEST_TEXT
from poker.formats.lists.list_reader import Entry, ListReader, check_size
from poker.ranking.rules import rules_named
from poker.web.runtime.updates import Exchange, Question, Update


def open_reader(question: Question) -> ListReader:
    check_size(int(question.form.get("size", 0)))
    address = question.address
    rules = rules_named(address.get("rules")) if address.get("rules") else None
    # A fixed seed, so that the pages of a list and its CSV agree about its cases.
    return ListReader(rules, one_deck=bool(address.get("deck")), seed=0)


def read_list(
    reader: ListReader, take: Callable[[Entry], None], report: Callable[[int], Update | None]
) -> Exchange[bool]:
    """Hand over each entry, and report the characters read. False if the user cancelled."""
    newlines, unfinished, done = io.IncrementalNewlineDecoder(None, translate=True), "", 0
    while not reader.closed:
        piece = yield {"read_list": True}
        *lines, unfinished = (unfinished + newlines.decode(piece or "", not piece)).split("\n")
        if not piece or len(unfinished) > LONGEST_TEXT:
            lines.append(unfinished)
        for line, entry in _entries(reader, lines):
            done += len(line) + 1
            if entry:
                take(entry)
            if (yield report(done)) == "stop":
                return False
        if not piece:
            break
    reader.finish()
    return True


def _entries(reader: ListReader, lines: list[str]) -> Iterator[tuple[str, Entry | None]]:
    return ((line, reader.read(line)) for line in lines if not reader.closed)

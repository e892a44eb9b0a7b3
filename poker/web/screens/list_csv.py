"""A list's results as CSV."""

import csv
import io

from poker.cards.notation import write_cards
from poker.formats.lists.cases import Case
from poker.formats.lists.deals import Judged
from poker.formats.lists.list_reader import Entry
from poker.web.runtime.updates import Question, Screen, Update
from poker.web.screens.list_source import open_reader, read_list
from poker.words.verdicts import outcome

PIECE = 100_000


def download_csv(question: Question) -> Screen:
    reader, buffer = open_reader(question), io.StringIO()
    writer = csv.writer(buffer)
    # The byte-order mark tells spreadsheets that this is UTF-8.
    writer.writerow(["\ufeffline", "cards", "hands", "result", "note"])

    def take(entry: Entry) -> None:
        writer.writerow([reader.number, *_cells(entry)])

    def flush(_: int) -> Update | None:
        if buffer.tell() < PIECE:
            return None
        text = buffer.getvalue()
        buffer.seek(0)
        buffer.truncate()
        return {"download": {"text": text}}

    yield from read_list(reader, take, flush)
    yield {"download": {"text": buffer.getvalue(), "name": "poker-results.csv"}}


def _cells(entry: Entry) -> list[object]:
    """No cell starts with the user's text, so none can be a formula: a note starts with `Line`."""
    if isinstance(entry, Case):
        return [write_cards(entry.cards, " "), "", entry.percent, f"opponents: {entry.opponents}"]
    if isinstance(entry, Judged):
        hands = entry.hands
        return [
            " vs ".join(write_cards(hand.cards, " ") for hand in hands),
            " vs ".join(hand.name for hand in hands),
            outcome(entry.winners, len(hands)) if len(hands) > 1 else "",
            entry.warning,
        ]
    # A spreadsheet that splits at semicolons or tabs would start a new cell there.
    return ["", "", "", entry.message.replace(";", " ").replace(",", " ").replace('"', "'")]

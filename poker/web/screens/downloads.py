"""Files to download. They have their own channel, so a screen's work goes on meanwhile."""

from poker.errors import PokerError
from poker.web.runtime.updates import Question, Screen


def answer(question: Question) -> Screen:
    match question.action["do"]:
        case "csv":
            from poker.web.screens.list_csv import download_csv

            yield from download_csv(question)
        case "ranges":
            yield from _ranges()
        case "hands":
            yield from _hands()
        case "backup":
            from poker.web.storage.backup_file import download_aside, download_everything

            only = question.action.get("only")
            yield from download_aside(only) if only else download_everything()


def _ranges() -> Screen:
    from poker.web.storage.saved_ranges import RANGES

    saved = yield from RANGES.load()
    if not saved:
        raise PokerError("There are no saved ranges to export yet.")
    yield {"download": {"text": str(RANGES.entry(saved)[RANGES.name]), "name": "poker-ranges.json"}}


def _hands() -> Screen:
    from poker.formats.phh_writer import write_hand
    from poker.web.storage.hand_sources import PLAY, source_called
    from poker.web.storage.hand_store import load_hands

    source = yield from source_called(PLAY)
    tables: list[str] = []
    for hand in (yield from load_hands(PLAY, range(1, source.count + 1 if source else 1))):
        if not hand:
            yield {"notice": "A damaged hand was left out."}
        elif hand.game == "holdem":
            tables.append(write_hand(hand, len(tables) + 1))
        yield None
    if not tables:
        raise PokerError("There are no finished hold'em hands to export yet.")
    yield {"download": {"text": "\n".join(tables), "name": "poker-hands.phhs"}}

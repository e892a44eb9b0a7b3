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
            from poker.web.storage.backup import download_backup

            yield from download_backup(question.action.get("only"))


def _ranges() -> Screen:
    from poker.web.storage.saved_ranges import RANGES

    saved = yield from RANGES.load()
    if not saved:
        raise PokerError("There are no saved ranges to export yet.")
    yield {"download": {"text": str(RANGES.entry(saved)[RANGES.name]), "name": "poker-ranges.json"}}


def _hands() -> Screen:
    from poker.formats.phh_writer import write_hand
    from poker.web.storage.first_format import replayed
    from poker.web.storage.saved_games import HISTORY

    hands = [record for record in (yield from HISTORY.load()) if record.game == "holdem"]
    if not hands:
        raise PokerError("There are no finished hold'em hands to export yet.")
    tables: list[str] = []
    for record in hands:
        try:
            tables.append(write_hand(replayed(record).hand, len(tables) + 1))
        except PokerError as error:
            yield {"notice": f"Hand {record.number} is damaged, and was left out. {error}"}
        yield None
    yield {"download": {"text": "\n".join(tables), "name": "poker-hands.phhs"}}

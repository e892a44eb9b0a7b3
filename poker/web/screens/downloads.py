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
            from poker.web.screens.review.exporting import download_hands

            yield from download_hands(question)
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

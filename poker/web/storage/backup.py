"""One file that holds every stored document."""

from typing import Any

from poker.errors import PokerError, located, quoted
from poker.web.runtime.updates import Screen
from poker.web.storage.documents import ASIDE, Document, aside_name, stored_names
from poker.web.storage.saved_games import HISTORY, LOOK, PRACTICE, QUICK_DECK, SETTINGS, TABLES
from poker.web.storage.saved_ranges import RANGES

_ALL: tuple[Document[Any], ...] = (TABLES, HISTORY, SETTINGS, LOOK, QUICK_DECK, PRACTICE, RANGES)
DOCUMENTS = {document.name: document for document in _ALL}
BACKUP = Document("backup", dict[str, str], dict)  # the text of each document, by name


def download_backup(only: str | None) -> Screen:
    """Everything; or one thing that was set aside, under its old name so it can be restored."""
    texts = {}
    for name in [only] if only else (yield from stored_names()):
        if (text := (yield {"read": name})) is not None:
            texts[name.split(":")[1] if only else name] = text
    (file,) = BACKUP.entry(texts).values()
    yield {
        "download": {"text": str(file), "name": f"poker-{'set-aside' if only else 'backup'}.json"}
    }


def restore(file: str) -> Screen:
    """Nothing changes unless the whole file is good. What it replaces is set aside."""
    with located("This file can't be restored"):
        texts = BACKUP.parse(file)
        for name, text in texts.items():
            if name in DOCUMENTS:
                with located(name):
                    DOCUMENTS[name].parse(text)
            elif not (name.startswith(ASIDE) and name.count(":") == 2 and name.isprintable()):
                raise PokerError(f"It is not a backup: it holds {quoted(name)}.")
    replaced: dict[str, str | None] = {}
    for name, text in texts.items():
        if (old := (yield {"read": name})) not in (None, text) and name in DOCUMENTS:
            replaced[aside_name(name)] = old
    kept = " What it replaced has been set aside." * bool(replaced)
    yield {"store": {**replaced, **texts}, "notice": f"The backup is restored.{kept}"}

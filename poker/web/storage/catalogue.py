"""The documents that a backup is checked against."""

from typing import Any

from poker.web.storage.documents import Document
from poker.web.storage.saved_drills import DRILL_PROGRESS
from poker.web.storage.saved_games import LOOK, QUICK_DECK, SETTINGS, TABLES
from poker.web.storage.saved_ranges import RANGES

_ALL: tuple[Document[Any], ...] = (TABLES, SETTINGS, LOOK, QUICK_DECK, DRILL_PROGRESS, RANGES)
DOCUMENTS = {document.name: document for document in _ALL}

"""Restoring a backup: all of it or none, with whatever it replaces set aside."""

import re
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field

from poker.errors import PokerError, located, quoted
from poker.ranking.names import counted
from poker.web.runtime.updates import Exchange, Screen, Update
from poker.web.storage.asides import ASIDE, KEPT, kept_under, new_aside
from poker.web.storage.backup_file import read_backup
from poker.web.storage.catalogue import DOCUMENTS
from poker.web.storage.columns import KEYS
from poker.web.storage.documents import described
from poker.web.storage.hand_sources import PLAY, SOURCE, Source, parse_source, prefixes, sources
from poker.web.storage.migration import HISTORY, as_play_source, old_aside, split_history
from poker.web.storage.shelf import Entries, Page, each_page, store_whole
from poker.web.storage.versions import damaged, version_and_data

_OF_A_SOURCE = re.compile(r"hand:(\w+):\d{7}|column:(\w+):[\w-]+:\d+:\d{5}", re.ASCII)
_A_SOURCE = re.compile(rf"{SOURCE}(\w+)", re.ASCII)
Progress = Callable[[int], Update]


@dataclass
class Backup:
    """What a file holds. Its hands pass through, and are checked one by one as they are shown."""

    documents: dict[str, str] = field(default_factory=dict)
    sources: dict[str, Source] = field(default_factory=dict)
    keys: defaultdict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    asides: int = 0
    trouble: str = ""

    @property
    def contents(self) -> list[str]:
        parts = [source.described for source in self.sources.values()]
        parts += [described(name, text) for name, text in self.documents.items()]
        if self.trouble:
            parts.append(f"{self.trouble}, to be set aside")
        if self.asides:
            parts.append(f"{counted(self.asides, 'thing')} set aside")
        return parts

    def take(self, name: str, text: str) -> Exchange[Entries]:
        """Check one of the file's records, and give what to store for it."""
        if found := _OF_A_SOURCE.fullmatch(name):
            source_id = found[1] or found[2]
            keys = self.keys[source_id]
            if name.startswith(KEYS.prefix(source_id)):
                keys.update(key for key in KEYS.block(text) if isinstance(key, str))
        elif found := _A_SOURCE.fullmatch(name):
            self.sources[found[1]] = parse_source(found[1], text)
        elif name == HISTORY:
            return (yield from self._take_history(text))
        elif aside := old_aside(name, text):
            self.asides += 1
            return aside
        elif name.startswith((ASIDE, KEPT)):
            self.asides += name.startswith(ASIDE)
        elif name in DOCUMENTS:
            with located(name):
                DOCUMENTS[name].parse(text)
            self.documents[name] = text
        elif re.fullmatch("[a-z-]{1,40}", name) and _is_a_document(text):
            self.documents[name] = text
        else:
            raise PokerError(f"It is not a backup: it holds {quoted(name)}.")
        return {name: text}

    def _take_history(self, text: str) -> Exchange[Entries]:
        with located(HISTORY):
            history = yield from split_history(text)
            if history.trouble and not history.hands:
                raise damaged()
        self.trouble, entries = history.trouble, history.aside
        for name, record in as_play_source(history).items():
            entries |= yield from self.take(name, record)
        return entries


def _is_a_document(text: str) -> bool:
    try:
        version_and_data(text)
    except PokerError:
        return False
    return True


@dataclass
class Replaced:
    documents: dict[str, str]
    sources: list[Source]

    @property
    def contents(self) -> list[str]:
        parts = [source.described for source in self.sources]
        return parts + [described(name, text) for name, text in self.documents.items()]


def inspect(progress: Progress, *, stage: bool = False) -> Exchange[tuple[Backup, Replaced]]:
    backup = Backup()

    def use(records: dict[str, str], read: int) -> Screen:
        entries: Entries = {}
        for name, text in records.items():
            entries |= yield from backup.take(name, text)
        yield progress(read)
        if stage:
            yield {"stage": entries}

    yield from read_backup(use)
    if not backup.keys.keys() <= backup.sources.keys():
        raise damaged()
    if not backup.contents:
        raise PokerError("There is nothing in it.")
    return backup, (yield from _replaced_by(backup))


def _replaced_by(backup: Backup) -> Exchange[Replaced]:
    """An import that shares hands with the backup goes too, or they would be counted twice."""
    replaced = Replaced({}, [])
    for name, text in backup.documents.items():
        if (here := (yield {"read": name})) is not None and here != text:
            replaced.documents[name] = here
    coming = set().union(*backup.keys.values())
    for source in (yield from sources()):
        if twin := backup.sources.get(source.id):
            goes = (twin.stamp, twin.count) != (source.stamp, source.count)
        else:
            keys = map(str, (yield from KEYS.load(source)))
            goes = source.id != PLAY and not coming.isdisjoint(keys)
        if goes:
            replaced.sources.append(source)
    return replaced


def restore(progress: Progress) -> Exchange[str]:
    """Gives what to tell the user."""
    backup, replaced = yield from inspect(progress, stage=True)
    entries: Entries = {}
    if replaced.contents:
        entries = yield from _set_aside(replaced)
    gone = {source.id for source in replaced.sources} - backup.sources.keys()
    entries |= {SOURCE + source_id: None for source_id in gone}
    clear = [prefix for source_id in (*backup.sources, *gone) for prefix in prefixes(source_id)]
    if not (yield from store_whole(entries, clear)):
        return "The backup is open for this visit only, as this browser's storage is blocked."
    if replaced.contents:
        return "The backup is restored. What it replaced has been set aside."
    return "The backup is restored."


def _set_aside(replaced: Replaced) -> Exchange[Entries]:
    aside = new_aside(", ".join(replaced.contents), "A backup replaced it.")
    texts = dict(replaced.documents)

    def copy(page: Page) -> Screen:
        yield {"stage": {kept_under(aside.id) + name: text for name, text in page}}

    for source in replaced.sources:
        # Reading it makes the restore start again if another tab adds a hand meanwhile.
        texts[SOURCE + source.id] = str((yield {"read": SOURCE + source.id}))
        for prefix in prefixes(source.id):
            yield from each_page(prefix, copy, 250)
    return aside.entries(texts)

"""Writing a backup, and restoring one in a single transaction.

A backup is JSON: the text of each record, by name. Each is on its own line, so that a large file
can be written and read a piece at a time. Its hands join those on the device, and none is ever
removed. A document that it replaces is quarantined.
"""

import json
import re
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

from poker.english import counted
from poker.errors import PokerError, located, quoted
from poker.web.runtime.messages import (
    ChosenFile,
    Commit,
    CommitResult,
    Download,
    Entries,
    Exchange,
    Get,
    Query,
    Screen,
    Stage,
)
from poker.web.store.documents import described
from poker.web.store.hands import (
    CACHE,
    HANDS_IN_A_BLOCK,
    LIST,
    LOST,
    PLAY,
    PLAYED,
    REVISION,
    SOURCE,
    HandRecord,
    Source,
    blank_source,
    extended,
    identities,
    identity,
    listed_in,
    parse_list,
    parse_source,
    source_called,
    sources,
)
from poker.web.store.migration import (
    FORMAT,
    FORMAT_RECORD,
    HISTORY,
    OLD_COLUMN,
    OLD_HAND,
    OLD_SOURCE,
    Progress,
    damaged_hands,
    old_hand,
    old_quarantine,
    old_source,
    split_history,
)
from poker.web.store.notes import NOTE, parse_note
from poker.web.store.quarantine import KEPT, QUARANTINED, kept_under, new_quarantine
from poker.web.store.records import (
    NewerVersionError,
    Page,
    checksum,
    damaged,
    next_page,
    now,
    read,
    version_and_data,
)
from poker.web.store.saved import DOCUMENTS

LARGEST_FILE = 400_000_000
LONGEST_LINE = 20_000_000  # and so the largest file that isn't laid out in lines, as format 1 isn't
_OPENING, _CLOSING = f'{{"format":{FORMAT},"data":{{', "}}"
_IN_LINES = re.compile(r'\{"format":(\d),"data":\{(?=\r?\n)')
_A_SOURCE = re.compile(rf"({SOURCE}|{OLD_SOURCE})(\w+)", re.ASCII)
_OF_A_SOURCE = re.compile(rf"({LIST}|{OLD_HAND})(\w+):(\d{{5,7}})", re.ASCII)


_Use = Callable[[dict[str, str], int], Screen]


def download_backup(query: Query) -> Screen:
    """Everything, or `only` one quarantined item, under its old names so that it restores."""
    if only := query.action.get("only"):
        root = kept_under(only)
        scans: list[tuple[str, int, tuple[str, ...]]] = [(root, 250, ())]
    else:
        for document in DOCUMENTS.values():
            # This quarantines it if it is damaged, when it would have the whole backup refused.
            yield from document.load()
        # Sources go first, then lists, so that neither names a hand added after the scan.
        not_the_rest = (SOURCE, LIST, CACHE, REVISION, FORMAT_RECORD)
        root, scans = "", [(SOURCE, 50, ()), (LIST, 50, ()), ("", 250, not_the_rest)]
    before, page = f"{_OPENING}\n", Page()
    for prefix, size, left_out in scans:
        while page := (yield from next_page(prefix, size, page)):
            if lines := [
                f"{json.dumps(name.removeprefix(root))}:{json.dumps(text)}"
                for name, text in page
                if not name.startswith(left_out)
            ]:
                yield Download(before + ",\n".join(lines))
                before = ",\n"
    file_name = "poker-set-aside.json" if only else "poker-backup.json"
    yield Download(f"{before.removeprefix(',')}{_CLOSING}\n", file_name)


def _read_backup(file: ChosenFile, use: _Use) -> Screen:
    """Give `use` the file: some records at a time, and how much has been read."""
    text = ""
    while len(text) <= LONGEST_LINE and (piece := (yield from file.read_text())):
        text += piece
        if (opening := _IN_LINES.match(text)) and int(opening[1]) <= FORMAT:
            yield from _read_lines(file, text[opening.end() :], use)
            return
    if len(text) > LONGEST_LINE:
        raise PokerError("It is not a backup.")
    try:
        data = version_and_data(text, FORMAT)[1]
    except NewerVersionError:
        raise
    except PokerError:
        raise PokerError("It is damaged, or is not a backup.") from None
    yield from use(_records(data), len(text))


def _read_lines(file: ChosenFile, piece: str, use: _Use) -> Screen:
    done, rest, closed = 0, "", False
    while piece:
        done += len(piece)
        lines, _, rest = (rest + piece).rpartition("\n")
        if len(rest) > LONGEST_LINE or (closed and lines.strip()):
            raise damaged()
        if lines := lines.strip():
            closed = lines.rpartition("\n")[2] == _CLOSING
            yield from use(_parsed(lines.removesuffix(_CLOSING).rstrip().removesuffix(",")), done)
        piece = yield from file.read_text()
    if rest.strip() != ("" if closed else _CLOSING):
        raise PokerError("It is cut short.")


def _parsed(lines: str) -> dict[str, str]:
    try:
        return _records(json.loads(f"{{{lines}}}"))
    except (ValueError, RecursionError):
        raise damaged() from None


def _records(data: object) -> dict[str, str]:
    if not (isinstance(data, dict) and all(isinstance(text, str) for text in data.values())):
        raise PokerError("It is not a backup.")
    return data


@dataclass
class Backup:
    """What a file holds. Each hand is checked as it passes through, and only its name is kept."""

    documents: dict[str, str] = field(default_factory=dict)
    sources: dict[str, Source] = field(default_factory=dict)  # with the counts that the file states
    lists: defaultdict[str, dict[int, str]] = field(default_factory=lambda: defaultdict(dict))
    hands: dict[str, None] = field(default_factory=dict)  # the intact ones, in order
    notes: dict[str, str] = field(default_factory=dict)
    unreadable: dict[str, str] = field(default_factory=dict)
    quarantined: int = 0
    trouble: str = ""

    def take(self, name: str, text: str) -> Exchange[Entries]:
        """Check one of the file's records, and give what to store for it."""
        if name.startswith(PLAYED):
            record = HandRecord(name.removeprefix(PLAYED), text)
            return self._take_hand(record if record.intact else None, name, text)
        if found := _OF_A_SOURCE.fullmatch(name):
            places, number = self.lists[found[2]], int(found[3])
            if found[1] == LIST:
                places.update(enumerate(parse_list(text), number * HANDS_IN_A_BLOCK + 1))
                return {}
            old = old_hand(text)
            places[number] = old.name if old else LOST
            yield None
            return self._take_hand(old, name, text)
        if found := _A_SOURCE.fullmatch(name):
            parse = old_source if found[1] == OLD_SOURCE else parse_source
            self.sources[found[2]] = blank_source(found[2])
            with suppress(PokerError):
                self.sources[found[2]] = parse(found[2], text)
            return {}
        if name.startswith(NOTE):
            self.notes[name] = text
            return {}
        if name == HISTORY:
            return (yield from self._take_history(text))
        if name.startswith(OLD_COLUMN) or name in (FORMAT_RECORD, REVISION):
            return {}
        return self._take_other(name, text)

    def _take_hand(self, record: HandRecord | None, name: str, text: str) -> Entries:
        if not record:
            self.unreadable[name] = text
            return {}
        self.hands[record.name] = None
        return {PLAYED + record.name: record.text}

    def _take_history(self, text: str) -> Exchange[Entries]:
        with located(HISTORY):
            history = yield from split_history(text)
            if history.trouble and not history.hands:
                raise damaged()
        self.trouble, entries = history.trouble, history.quarantined
        for number, record in enumerate(history.hands, 1):
            self.lists[PLAY][number] = record.name
            entries |= self._take_hand(record, HISTORY, text)
        return entries

    def _take_other(self, name: str, text: str) -> Entries:
        if item := old_quarantine(name, text):
            self.quarantined += 1
            return item
        if name.startswith((QUARANTINED, KEPT)):
            self.quarantined += name.startswith(QUARANTINED)
        elif name in DOCUMENTS:
            with located(name):
                DOCUMENTS[name].parse(text)
            self.documents[name] = text
        elif re.fullmatch("[a-z-]{1,40}", name) and _is_a_document(text):
            self.documents[name] = text
        else:
            raise PokerError(f"It is not a backup: it holds {quoted(name)}.")
        return {name: text}


def _is_a_document(text: str) -> bool:
    try:
        version_and_data(text)
    except PokerError:
        return False
    return True


@dataclass
class Plan:
    """What restoring a file would do."""

    holds: list[str] = field(default_factory=list)
    new_hands: int = 0
    lost_hands: int = 0  # that the file should hold, and are damaged or missing there
    replaced: dict[str, str] = field(default_factory=dict)  # documents, as they are here
    entries: Entries = field(default_factory=dict)

    @property
    def replaces(self) -> list[str]:
        return [described(name, text) for name, text in self.replaced.items()]


def inspect(file: ChosenFile, progress: Progress, *, stage: bool = False) -> Exchange[Plan]:
    backup, plan = Backup(), Plan()

    def use(records: dict[str, str], done: int) -> Screen:
        entries: Entries = {}
        for name, text in records.items():
            entries |= yield from backup.take(name, text)
        yield progress(done)
        if stage:
            yield Stage(entries)

    yield from _read_backup(file, use)
    yield from _join_hands(backup, plan)
    for (name, text), own in zip(backup.notes.items(), (yield from Get([*backup.notes]))):
        if parse_note(text).when > parse_note(own).when:
            plan.entries[name] = text
    for name, text in backup.documents.items():
        plan.holds.append(described(name, text))
        if (here := (yield from read(name))) is not None and here != text:
            plan.replaced[name] = here
    if backup.trouble:
        plan.holds.append(f"{backup.trouble}, to be set aside")
    if backup.quarantined:
        plan.holds.append(f"{counted(backup.quarantined, 'thing')} set aside")
    if not plan.holds:
        raise damaged() if plan.lost_hands else PokerError("There is nothing in it.")
    return plan


def _join_hands(backup: Backup, plan: Plan) -> Screen:
    """Each of the file's sources gains, at the end of its list here, the hands that it lacks."""
    lists: dict[str, list[str]] = {}
    for source in (yield from sources()):
        # Reading its own record makes the restore start again if another tab adds to it meanwhile.
        lists[source.id] = yield from listed_in((yield from source_called(source.id)) or source)
    before = {each for names in lists.values() for each in identities(names)} | {LOST}
    for source, names in _sources_in(backup, before, plan):
        plan.holds.append(source._replace(count=len(names)).described)
        listed = lists.setdefault(source.id, [])
        have = set(identities(listed))
        lacking = [name for name, each in zip(names, identities(names)) if each not in have]
        here = (yield from source_called(source.id)) or source._replace(count=0)
        here = here._replace(
            player=here.player or source.player, finished=here.finished or source.finished
        )
        plan.entries |= (yield from extended(here, lacking))[1]
        listed += lacking
    plan.new_hands = len({each for names in lists.values() for each in identities(names)} - before)
    unlisted = backup.hands.keys() - {name for names in lists.values() for name in names}
    plan.entries |= {PLAYED + name: None for name in unlisted} | damaged_hands(backup.unreadable)


def _sources_in(backup: Backup, here: set[str], plan: Plan) -> list[tuple[Source, list[str]]]:
    """With the names of their intact hands. Hands whose list is damaged come as an import."""
    found, lost, unnamed = [], set[str](), 0
    for source_id in backup.sources | backup.lists:
        source = backup.sources.get(source_id) or blank_source(source_id)
        places = [name for _, name in sorted(backup.lists[source_id].items())]
        if names := [name for name in places if name in backup.hands]:
            found.append((source, names))
        lost.update(name for name in places if name and name not in backup.hands)
        unnamed += places.count(LOST) + max(source.count - len(places), 0)
    listed = {identity(name) for _, names in found for name in names}
    strays = {identity(name): name for name in backup.hands if identity(name) not in listed}
    plan.lost_hands = max(len(lost) + unnamed - len(strays), len(backup.unreadable))
    if names := [name for each, name in strays.items() if each not in here]:
        found.append((Source(f"backup{checksum(repr(names))}", "a damaged backup", now()), names))
    return found


def restore(file: ChosenFile, progress: Progress) -> Exchange[str]:
    """Gives what to tell the user."""
    plan = yield from inspect(file, progress, stage=True)
    if plan.replaced:
        item = new_quarantine(", ".join(plan.replaces), "A backup replaced it.")
        plan.entries |= item.entries(plan.replaced)
    if (yield from Commit(plan.entries, durable=True)) is CommitResult.UNSAVED:
        return "The backup is open for this visit only, as this browser's storage is blocked."
    if plan.replaced:
        return "The backup is restored. What it replaced has been set aside."
    return "The backup is restored."

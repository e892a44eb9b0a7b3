"""Importing files of hands into the store."""

from functools import partial
from time import monotonic
from typing import NamedTuple

from htpy import (
    Node,
    b,
    button,
    details,
    div,
    li,
    p,
    progress,
    summary,
    ul,
)

from poker.english import counted
from poker.errors import PokerError
from poker.formats.intake import FoundHand, Intake, is_clutter
from poker.steps import Steps
from poker.tracker.summaries import summary_of
from poker.web.runtime.crew import PageCrew
from poker.web.runtime.messages import ChosenFile, Commit, Notify, Query, Screen, Show
from poker.web.store.cache import SUMMARIES, plain_summary
from poker.web.store.hands import (
    HANDS_IN_A_BLOCK,
    HandRecord,
    Source,
    appended,
    identities_in,
    identity,
    record_of,
    remove_source,
    source_called,
    sources,
)
from poker.web.store.records import new_id, now
from poker.words.imports import left_out, reports

MOST_HANDS = 250_000  # on the device, which keeps a summary of each in memory
_BATCH = 2 * HANDS_IN_A_BLOCK
_HANDS_IN_A_TASK = 50


class _Ready(NamedTuple):
    record: HandRecord
    summary: list[object]


class _Skipped(NamedTuple):
    file: str
    reason: str


def _prepare(source: Source, found: list[FoundHand]) -> Steps[list[_Ready | _Skipped]]:
    prepared: list[_Ready | _Skipped] = []
    for each in found:
        if isinstance(hand := each.read(), str):
            prepared.append(_Skipped(each.file, hand))
        else:
            summary = summary_of(source.seen_by_user(hand))
            prepared.append(_Ready(record_of(hand), plain_summary(summary)))
        yield
    return prepared


class _Import:
    """It lists every hand of its files, so that one stays when another import of it is removed."""

    def __init__(self, source: Source, intake: Intake, known: set[str]):
        self.source, self.intake = source, intake
        self.added = self.repeats = 0
        self._known, self._listed = known, set[str]()
        self._batch: list[HandRecord] = []
        self._summaries: dict[int, object] = {}  # of the batch's new hands, by their numbers
        self._found: list[FoundHand] = []
        self._crew = PageCrew[list[_Ready | _Skipped]]()
        self._due = 0.0

    def read_all(self, files: list[ChosenFile], query: Query) -> Screen:
        for file in files:
            if not query.stopped:
                yield from self._read(file, query)
        yield from self._hand_over()
        while self._crew.waiting and not query.stopped:
            yield from self._take_next()
            yield self._progress()

    def _read(self, chosen: ChosenFile, query: Query) -> Screen:
        file = self.intake.file(chosen.name)
        while not file.closed:
            try:
                part = yield from chosen.read()
            except PokerError as error:
                file.give_up(str(error))
                return
            for found in file.split(part):
                self._found += [found] if found else []
                if len(self._found) >= _HANDS_IN_A_TASK:
                    yield from self._hand_over()
                yield self._progress()
                if query.stopped:
                    return

    def _hand_over(self) -> Screen:
        self._crew.add(partial(_prepare, self.source, self._found))
        self._found = []
        if not self._crew.room:
            yield from self._take_next()

    def _take_next(self) -> Screen:
        for hand in (yield from self._crew.next_result()):
            if isinstance(hand, _Skipped):
                self.intake.skip(*hand)
            else:
                yield from self._take(*hand)

    def _take(self, record: HandRecord, summary: list[object]) -> Screen:
        key = identity(record.name)
        if key in self._known:
            self.repeats += 1
        elif len(self._known) >= MOST_HANDS:
            yield from self.save()
            raise PokerError(f"This device keeps {MOST_HANDS:,} hands at most. Remove an import.")
        else:
            self._known.add(key)
            self._summaries[len(self._listed) + 1] = summary
        if key not in self._listed:
            self._listed.add(key)
            self._batch.append(record)
        if len(self._batch) >= _BATCH:
            yield from self.save()

    def save(self, *, finished: bool = False) -> Screen:
        """One transaction, which is refused if there is no room."""
        if not self._listed:
            return
        stored = yield from source_called(self.source.id)
        if self.source.count and not stored:
            raise PokerError("This import has been removed.")
        source = (stored or self.source)._replace(finished=finished)
        source, entries = yield from appended(source, self._batch)
        entries |= yield from SUMMARIES.entries(self.source, self._summaries)
        yield from Commit(entries, durable=True)
        self.source = self.source._replace(count=source.count)
        self.added, self._batch, self._summaries = self.added + len(self._summaries), [], {}

    def _progress(self) -> Show | None:
        if monotonic() < self._due:
            return None
        self._due, intake = monotonic() + 0.2, self.intake
        count = self.source.count + len(self._batch)
        working = [
            p[b[f"Reading… {counted(count, 'hand')} so far"]],
            progress(value=intake.done, max=intake.size or 1, aria_label="Files read"),
            p(".buttons.left")[button("#stop-import", type="button")["Cancel"]],
        ]
        return Show(importing=div(".panel", aria_live="off")[working])


def import_hands(query: Query) -> Screen:
    """It has its own channel, so it goes on if the user looks elsewhere."""
    files = [file for file in query.files if not is_clutter(file.name)]
    try:
        intake = Intake(len(files), sum(file.size for file in files))
    except PokerError as error:
        yield Show(importing=div(".panel.trouble", role="alert")[p[str(error)]])
        return
    others = yield from sources()
    own = [other for other in others if not other.example]
    title = files[0].name if len(files) == 1 else counted(len(files), "file")
    source = Source(new_id(), title, now(), known_as=sorted({it.player for it in own} - {""}))
    if query.action.get("do") == "example":
        source = source._replace(title="the example", example=True)
    work, trouble = _Import(source, intake, (yield from identities_in(own))), ""
    try:
        yield from work.read_all(files, query)
        if query.stopped:
            yield from remove_source(source.id)
            yield Show(importing=None)
            yield Notify("Cancelled. No hands were added.")
            return
        yield from work.save(finished=True)
        if work.source.count:
            yield from _tidy_up(work.source, others)
    except PokerError as error:
        trouble = str(error)
    added = f"Added {counted(work.added, 'hand')}." if work.added else "No hands were added."
    said = " ".join(filter(None, [added, trouble, left_out(intake, work.repeats)]))
    if trouble or intake.reports:
        yield Show(importing=_report(said, reports(intake), failed=not work.source.count))
    else:
        yield Show(importing=None)
        yield Notify(said)


def _tidy_up(new: Source, before: list[Source]) -> Screen:
    """The example goes. So do an interrupted try at these files, or this one if it is a repeat."""
    others = [other for other in (yield from sources()) if other.id != new.id]
    for other in others:
        if other.example and not new.example:
            yield from remove_source(other.id)
        elif other.title == new.title and not other.finished and other in before:
            yield from remove_source(other.id, spare_beside=new)
    for other in others:
        if other.title == new.title and other.finished and other.count == new.count:
            yield from remove_source(new.id, spare_beside=other)


def _report(said: str, lines: list[str], *, failed: bool) -> Node:
    listed = ul(".stack.note")[[li[line] for line in lines]]
    return div(class_=["panel", {"trouble": failed}])[
        p(role="alert" if failed else None)[b[said], failed and len(lines) == 1 and f" {lines[0]}"],
        len(lines) > failed and details(open=len(lines) < 4)[summary["Why"], listed],
        p(".buttons.left")[button("#shut-import", type="button")["Close"]],
    ]

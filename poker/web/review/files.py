"""Importing hands, saying who the user is in them, and the list of imports."""

from collections import Counter
from time import localtime, monotonic, strftime

from htpy import (
    Node,
    a,
    b,
    button,
    details,
    div,
    input,
    label,
    li,
    p,
    progress,
    section,
    summary,
    textarea,
    ul,
)

from poker.english import counted
from poker.errors import PokerError
from poker.formats.hand_files import FORMAT_NAMES
from poker.formats.intake import Intake, is_clutter
from poker.table.played_hand import PlayedHand
from poker.tracker.summaries import summary_of
from poker.web.parts.data_panel import data_panel
from poker.web.parts.markup import action_button, does, headline, note, panel
from poker.web.review.scope import Page, Scope, review_link
from poker.web.runtime.messages import ChosenFile, Commit, Exchange, Notify, Query, Screen, Show
from poker.web.store.cache import SUMMARIES, plain_summary
from poker.web.store.hands import (
    HANDS_IN_A_BLOCK,
    OWN_TABLE,
    PLAY,
    HandRecord,
    Source,
    appended,
    count_own_hands,
    identities_in,
    identity,
    load_hands,
    record_of,
    remove_source,
    source_called,
    sources,
)
from poker.web.store.records import new_id, now
from poker.words.imports import left_out, reports

NOBODY = "\n"  # as a source's player: the user only watched
MOST_NAMES = 12
MOST_HANDS = 250_000  # on the device, which keeps a summary of each in memory
_BATCH = 2 * HANDS_IN_A_BLOCK


def add_button(*, main: bool = False) -> Node:
    chooser = input("#hand-files", type="file", multiple=True)
    return label(class_=["button", {"primary": main}])["Add hands", chooser]


def ways_in(*, example: bool) -> Node:
    """static/js/screens/review.js takes these buttons."""
    box = textarea("#hand-text", rows=4, spellcheck="false", autocapitalize="off")
    return section(".panel.drop", aria_label="Add hands")[
        p[b["Drop your hand histories here"], ": text files, a folder or a zip."],
        p(".buttons")[
            add_button(main=True),
            button("#hand-folder", type="button")["Add a folder"],
            example and button("#hand-example", type="button")["Try an example"],
        ],
        details(data_keep="paste")[
            summary["Paste hands"],
            label(".field")["The text of one hand or more", box],
            p(".buttons")[button("#hand-paste", type="button")["Add pasted hands"]],
        ],
        note(f"It reads {FORMAT_NAMES}. Nothing is uploaded: your hands stay on this device."),
    ]


def where_to_find() -> Node:
    places = {
        "PokerStars": "Settings, Playing History, Hand History, and tick Save My Hand History.",
        "GGPoker": "download a zip of game histories from PokerCraft.",
        "PokerNow": "download the full log from the table's Log panel.",
        "Others": "look for Hand History in the settings or in your account, and choose English.",
    }
    rows = [li[b[f"{site}: "], how] for site, how in places.items()]
    here = p[
        "No files? ",
        a(href="#hand?players=6")["Enter a hand as it was played"],
        ", or ",
        a(href="#play")["play some hands here"],
        ".",
    ]
    return panel("Where to find them", ul(".stack")[rows], here)


def files_page(scope: Scope) -> Exchange[Page]:
    total, data = (yield from count_own_hands(scope.sources)), (yield from data_panel())
    listed = panel("Your hands", ul(".stack")[[_source_row(it) for it in scope.sources]])
    body = div(".columns")[
        div(".column")[ways_in(example=False), listed], div(".column")[where_to_find(), data]
    ]
    return Page(headline(f"{counted(total, 'hand')} on this device"), body)


def remove_button(source: Source, text: str = "Remove") -> Node:
    ask = (
        f"Remove {source.described}? Any that another import holds too will stay, and your files "
        "stay as they are."
    )
    if source.id == OWN_TABLE:
        ask = f"Delete {source.described}? Only a backup could bring them back."
    return action_button(
        text, does("remove", source=source.id), confirm="" if source.example else ask
    )


def unfinished(source: Source) -> str:
    return (
        f"The import of {source.title} isn't finished: it has only "
        f"{counted(source.count, 'hand')}. If it has stopped, add the same files again. No hand "
        "will count twice."
    )


def _source_row(source: Source) -> Node:
    player = (
        "None of its players is you." if source.player == NOBODY else f"You are {source.player}."
    )
    added = strftime("Added on %Y-%m-%d.", localtime(min(max(source.added, 0) // 1000, 2**31 - 1)))
    return li[
        p[b[source.described]],
        source.id not in (PLAY, OWN_TABLE) and p(".note")[added, source.player and f" {player}"],
        not source.finished and note(unfinished(source)),
        p(".buttons.left")[
            a(".button", href=review_link(**{"from": source.id}))["Review these"],
            source.player and action_button("Change player", does("name", source=source.id)),
            source.id != PLAY and remove_button(source),
        ],
    ]


def likely_names(source: Source, numbers: list[int]) -> Exchange[list[str]]:
    """From a spread of these hands. The user is in all of their own, so comes near the front."""
    hands = yield from load_hands(source, numbers[:: len(numbers) // 200 + 1])
    seen = Counter(name for hand in hands if hand for name in hand.names)
    return [name for name, _ in seen.most_common(MOST_NAMES)]


def who_are_you(source: Source, names: list[str]) -> Page:
    choices = [action_button(name, does("name", source=source.id, name=name)) for name in names]
    nobody = action_button("None of them", does("name", source=source.id, name=NOBODY))
    status = [p(".headline")["Which player are you?"], p[f"It isn't said in {source.title}."]]
    body = section(".panel", aria_label="Players")[
        p(".buttons.names")[choices], p(".buttons.left")[nobody, remove_button(source)]
    ]
    return Page(status, body)


class _Import:
    """It lists every hand of its files, so that one stays when another import of it is removed."""

    def __init__(self, source: Source, intake: Intake, known: set[str]):
        self.source, self.intake = source, intake
        self.added = self.repeats = 0
        self._known, self._listed = known, set[str]()
        self._batch: list[HandRecord] = []
        self._summaries: dict[int, object] = {}  # of the batch's new hands, by their numbers
        self._due = 0.0

    def read(self, chosen: ChosenFile, query: Query) -> Screen:
        file = self.intake.file(chosen.name)
        while not file.closed:
            try:
                part = yield from chosen.read()
            except PokerError as error:
                file.give_up(str(error))
                return
            for hand in file.feed(part):
                if hand:
                    yield from self._take(hand)
                yield self._progress()
                if query.stopped:
                    return

    def _take(self, hand: PlayedHand) -> Screen:
        record = record_of(hand)
        key = identity(record.name)
        if key in self._known:
            self.repeats += 1
        elif len(self._known) >= MOST_HANDS:
            yield from self.save()
            raise PokerError(f"This device keeps {MOST_HANDS:,} hands at most. Remove an import.")
        else:
            self._known.add(key)
            summary = summary_of(self.source.seen_by_user(hand))
            self._summaries[len(self._listed) + 1] = plain_summary(summary)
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
        for file in files:
            yield from work.read(file, query)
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

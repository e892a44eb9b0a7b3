"""The Lists screen: many deals or cases at once, checked against the user's own answers."""

from time import monotonic

from htpy import Node, b, div, li, ol, p, progress, span, ul

from poker.errors import PokerError, quoted, whole_number
from poker.formats.lists.answers import agrees
from poker.formats.lists.cases import TRIALS, Case
from poker.formats.lists.deals import Judged
from poker.formats.lists.list_reader import Entry, Fault, Heading, ListReader
from poker.ranking.categories import Category
from poker.ranking.names import TITLES, counted
from poker.ranking.rules import Rules
from poker.referee.showdowns import contest_of
from poker.web.parts.markup import (
    action_button,
    card_row,
    does,
    download_button,
    figures,
    headline,
    note,
    panel,
    prompt,
    stop_button,
)
from poker.web.runtime.updates import Question, Screen, Update, show
from poker.web.screens.list_source import open_reader, read_list
from poker.words.verdicts import outcome

PAGE = 50
MOST_MESSAGES = 20
REDRAW_SECONDS = 0.15


class _Run:
    """Keeps one page of results and the first few problems, however long the list."""

    def __init__(self, question: Question) -> None:
        self.reader, self.size = open_reader(question), int(question.form.get("size", 0))
        self.page = whole_number(question.action.get("page", 0), "The page", 0, 10**9)
        self.rows: list[tuple[int, Judged | Case]] = []
        self.faults: list[str] = []
        self.remarks: list[str] = []
        self.answers = [
            line for line in question.form.get("answers", "").splitlines() if line.strip()
        ]
        self.difference: Node = None
        self.count, self._due = 0, monotonic() + REDRAW_SECONDS

    def take(self, entry: Entry) -> None:
        if isinstance(entry, Heading | Fault):
            _keep_first(self.faults if isinstance(entry, Fault) else self.remarks, entry.message)
            # A bad line still uses up its answer.
            if isinstance(entry, Fault) and self.count < len(self.answers):
                del self.answers[self.count]
            return
        number = self.reader.number
        if isinstance(entry, Judged) and entry.warning:
            _keep_first(self.remarks, f"Line {number}: {entry.warning}")
        if self.count // PAGE == self.page:
            self.rows.append((number, entry))
        if not self.difference and self.count < len(self.answers):
            self.difference = _difference(self.answers[self.count], number, entry, self.reader)
        self.count += 1

    def report(self, done: int) -> Update | None:
        if monotonic() < self._due:
            return None
        self._due = monotonic() + REDRAW_SECONDS
        share = f"{done / self.size:.3f}"
        update = show(
            status=div(aria_hidden="true")[prompt("Judging…", f"{self.count:,} lines so far.")],
            controls=[progress(value=share, aria_label="Progress"), stop_button("Cancel")],
        )
        update["busy"] = True
        return update


def _keep_first(messages: list[str], message: str) -> None:
    if len(messages) < MOST_MESSAGES:
        messages.append(message)


def answer(question: Question) -> Screen:
    run = _Run(question)
    if not run.size:
        hint = "Paste a list or open a file. Each line is one deal, with five cards to a hand."
        yield show(status=prompt("Judge a list of hands", hint))
        return
    finished = yield from read_list(run.reader, run.take, run.report)
    totals = run.reader.totals
    faults = f"{counted(totals.faults, 'line')} could not be judged. "
    yield show(
        status=_summary(run, finished),
        alert=run.faults and p[faults, run.faults[0]],
        controls=finished and download_button("Download CSV", does("csv")),
        detail=[
            _comparison(run, finished),
            _messages(run),
            _categories(run.reader),
            _results(run),
        ],
    )


def _summary(run: _Run, finished: bool) -> Node:
    reader, totals = run.reader, run.reader.totals
    parts = [f"{counted(totals.judged, 'line')} judged"] * bool(totals.judged or not totals.cases)
    parts += [f"{counted(totals.cases, 'case')} worked out"] * bool(totals.cases)
    rules = [f"Hands follow the {reader.hand_rules.name} rules."] * bool(totals.judged)
    rules += [f"Cases follow the {reader.case_rules.name} rules."] * bool(totals.cases)
    rules += ["Your answers differ: see below."] * bool(run.difference)
    return headline(
        "Cancelled: " * (not finished) + ", ".join(parts),
        " · ".join(f"{what}: {count:,}" for what, count in totals.outcomes().items()),
        " ".join(rules),
    )


def _difference(given: str, number: int, entry: Judged | Case, reader: ListReader) -> Node:
    try:
        if agrees(given, entry):
            return None
    except PokerError as error:
        return p[f"Your answer for line {number} can't be read. {error}"]
    return [
        p[b[f"The first difference is at line {number}."], f" You have {quoted(given.strip())}."],
        _entry(entry),
        p[_why(entry, reader.hand_rules)],
    ]


def _why(entry: Judged | Case, rules: Rules) -> str:
    if isinstance(entry, Case):
        return f"That is too far from {entry.percent} to be chance. A tie counts as a loss."
    return contest_of(entry.hands, rules).reason().text


def _comparison(run: _Run, finished: bool) -> Node:
    given, checked = len(run.answers), min(len(run.answers), run.count)
    unequal = finished and given != run.count
    agreed = [
        p[b[f"No differences in {counted(checked, 'answer')}."]],
        unequal and p[f"You gave {counted(given, 'answer')} for {counted(run.count, 'line')}."],
    ]
    return run.answers and panel("Your answers", run.difference or agreed)


def _messages(run: _Run) -> Node:
    messages = run.faults + run.remarks
    cut = MOST_MESSAGES in (len(run.faults), len(run.remarks))
    return messages and panel(
        "Lines to look at",
        ul(".stack")[[li[message] for message in messages]],
        cut and note("These are the first of them. The CSV has them all."),
    )


def _categories(reader: ListReader) -> Node:
    counts = reader.totals.categories
    rows = [(TITLES[kind], f"{counts[kind]:,}") for kind in reversed(Category) if counts[kind]]
    return rows and panel("Hands by category", figures("Categories", ("Category", "Hands"), rows))


def _results(run: _Run) -> Node:
    first = run.page * PAGE
    turns = [("Previous", -1)] * bool(run.page) + [("Next", 1)] * (first + PAGE < run.count)
    return bool(run.rows) and panel(
        f"Results {first + 1:,} to {first + len(run.rows):,} of {run.count:,}",
        turns
        and p(".buttons")[
            [
                action_button(f"{label} {PAGE}", does("page", page=run.page + by))
                for label, by in turns
            ]
        ],
        ol(".stack")[
            [li[span(".note")[f"Line {number}"], _entry(entry)] for number, entry in run.rows]
        ],
    )


def _entry(entry: Judged | Case) -> Node:
    if isinstance(entry, Case):
        beats = f" of {TRIALS:,} deals won against {counted(entry.opponents, 'opponent')}"
        return [p[b[f"{entry.percent}%"], beats], card_row(entry.cards, "small")]
    hands = [span[card_row(hand, "small"), span(".note")[hand.name]] for hand in entry.hands]
    contest = len(hands) > 1 and p[b[outcome(entry.winners, len(hands))]]
    return [contest, span(".examples")[hands]]

"""Each stored hand's summary and findings, cached in blocks. What is missing is worked out.

A block is marked with all that its values depend on besides the hands: the engine's code and data,
who the user is, and when the source's list began. One with another mark counts as missing.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from decimal import Decimal
from hashlib import blake2b
from importlib.resources import files
from importlib.resources.abc import Traversable
from itertools import groupby
from math import isfinite
from operator import attrgetter
from typing import Any, NamedTuple

from poker.coach.reasons import HELD
from poker.coach.review import Fault
from poker.errors import PokerError
from poker.ranking.games import GAMES, MOST_PLAYERS
from poker.table.events import ActionType
from poker.table.played_hand import PlayedHand
from poker.table.positions import Position
from poker.tracker.analysis import Finding, analyse
from poker.tracker.background import Background
from poker.tracker.summaries import Entry, Mistake, Summary, Tracked, summary_of
from poker.web.runtime.crew import PageCrew
from poker.web.runtime.messages import Commit, Entries, Exchange, Message, Screen
from poker.web.store.hands import (
    CACHE,
    HANDS_IN_A_BLOCK,
    LOST,
    PLAY,
    Source,
    identities,
    listed_in,
    load_hands,
    source_called,
)
from poker.web.store.records import (
    Page,
    checksum,
    from_plain,
    next_page,
    read,
    to_plain,
    unwrap,
    wrap,
)

BLOCKS_IN_A_PAGE = 20
BACKGROUND = f"{CACHE}background"
_NO_PART_OF_THE_ENGINE = ("cli", "page", "site", "web", "words")
_SUMMARY_TYPES = [str, str, str, str, float, str, str, str, int, bool, bool, int, bool, bool]
_SUMMARY_TYPES += [bool, str, int, str, int, int, int, str]
_POSITIONS = {"", *Position}


def engine_fingerprint(package: Traversable) -> str:
    def contents(entry: Traversable) -> Iterator[bytes]:
        if entry.is_dir():
            for inner in sorted(entry.iterdir(), key=lambda each: each.name):
                yield from contents(inner)
        elif entry.name.endswith((".py", ".bin")):
            yield entry.read_bytes()

    digest = blake2b(digest_size=8)
    for entry in sorted(package.iterdir(), key=lambda each: each.name):
        if entry.is_dir() and entry.name not in _NO_PART_OF_THE_ENGINE:
            digest.update(b"".join(contents(entry)))
    return digest.hexdigest()


ENGINE = engine_fingerprint(files("poker"))


def _mark(source: Source) -> str:
    return f"{ENGINE} {checksum(repr([source.player, source.known_as, source.added]))}"


class Column(NamedTuple):
    """One value for each of a source's hands."""

    name: str

    def prefix(self, source: Source) -> str:
        return f"{CACHE}{source.id}:{self.name}:"

    def load(self, source: Source) -> Exchange[list[Any]]:
        """Plain JSON values, the first for hand 1. None where there isn't one."""
        values: list[Any] = [None] * source.count
        page = Page()
        while page := (yield from next_page(self.prefix(source), BLOCKS_IN_A_PAGE, page)):
            for name, text in page:
                start = int(name.rpartition(":")[2]) * HANDS_IN_A_BLOCK
                values[start : start + HANDS_IN_A_BLOCK] = _block(source, text)
                yield None
        return values[: source.count]

    def save(self, source: Source, values: Mapping[int, object]) -> Screen:
        """By the hands' numbers. Nothing is kept for a source that has been removed."""
        if (yield from source_called(source.id)):
            yield from Commit((yield from self.entries(source, values)), quiet=True)

    def entries(self, source: Source, values: Mapping[int, object]) -> Exchange[Entries]:
        """Two tabs may each write a block over the other's, which costs only the work."""
        entries: Entries = {}
        for at, numbers in groupby(sorted(values), lambda n: (n - 1) // HANDS_IN_A_BLOCK):
            name = f"{self.prefix(source)}{at:05}"
            block = _block(source, (yield from read(name, watch=False)))
            for number in numbers:
                block[(number - 1) % HANDS_IN_A_BLOCK] = values[number]
            while block and block[-1] is None:
                block.pop()
            entries[name] = wrap({_mark(source): block})
        return entries


def _block(source: Source, text: str | None) -> list[Any]:
    try:
        values = unwrap(text or "")[_mark(source)]
    except (PokerError, LookupError, TypeError):
        values = None
    values = values[:HANDS_IN_A_BLOCK] if isinstance(values, list) else []
    return values + [None] * (HANDS_IN_A_BLOCK - len(values))


SUMMARIES, LUCK, MISTAKES = Column("summaries"), Column("luck"), Column("mistakes")


def plain_summary(summary: Summary) -> list[object]:
    when, currency, game, big_blind, pot, seat, cards, net, *rest = summary
    return [when, currency, game, str(big_blind), pot, seat, cards, str(net), *rest]


def _summary(plain: Any) -> Summary | None:
    if not isinstance(plain, list) or list(map(type, plain[:-1])) != _SUMMARY_TYPES:
        return None
    try:
        plain[-1] = plain[-1] and _entry(plain[-1])
        plain[3], plain[7] = Decimal(plain[3]), Decimal(plain[7])
        sound = plain[3] > 0 and isfinite(plain[3] + plain[7]) and 0 <= plain[11] <= MOST_PLAYERS
    except (ArithmeticError, AttributeError, TypeError, ValueError):
        return None
    return Summary._make(plain) if sound and plain[2] in GAMES and plain[5] in _POSITIONS else None


def _entry(plain: Any) -> Entry:
    key, chips, buy_in, finishes, place, won, rebuys, unit = plain
    Decimal(won) + Decimal(rebuys) + Decimal(buy_in.partition(" ")[0] or 0)
    settled = [(int(place), float(prize)) for place, prize in finishes]
    return Entry(str(key), float(chips), buy_in, settled, int(place), won, rebuys, str(unit))


def _plain_finding(finding: Finding, hand: Tracked) -> object:
    if finding == "mistakes":
        return None if hand.mistakes is None else [hand.judged_with, *hand.mistakes]
    return hand.luck


def _mistakes(plain: Any) -> list[Mistake] | None:
    if not isinstance(plain, list) or not plain:
        return None
    try:
        found = [
            Mistake(
                int(place),
                Fault(fault).value,
                float(cost),
                int(number),
                held,
                ActionType(advised).value,
            )
            for place, fault, cost, number, held, advised in plain[1:]
        ]
        return found if all(it.held in HELD and 0 <= it.round < 4 for it in found) else None
    except (OverflowError, TypeError, ValueError):
        return None


def load_tracked(
    some: Sequence[Source], report: Callable[[int], Message | None]
) -> Exchange[tuple[list[Tracked], int]]:
    """Each hand once, and the number that are damaged.

    A hand comes from the oldest source that holds it, so that its findings are kept. A later import
    takes its place if only that one says who the user is, or if its version differs, as it does
    once a parser has been mended. `report` is told how many hands are still to be summed up.
    """
    chosen: dict[str, tuple[str, Tracked]] = {}
    listed, lost = set[str](), 0

    def is_wanted(identity: str, name: str) -> bool:
        if identity not in chosen:
            return name != LOST
        earlier_name, earlier = chosen[identity]
        return not earlier.summary.position or (earlier_name != name and earlier.source != PLAY)

    for source in some:
        names = yield from listed_in(source)
        keys = identities(names)
        numbers = [at + 1 for at, pair in enumerate(zip(keys, names)) if is_wanted(*pair)]
        for hand in (yield from _tracked_in(source, numbers, report)):
            key = keys[hand.number - 1]
            hand.key = key.partition("#")[0]
            if hand.summary.position or key not in chosen or not chosen[key][1].summary.position:
                chosen[key] = names[hand.number - 1], hand
        listed.update(keys)
        lost += names.count(LOST)
    return [hand for _, hand in chosen.values()], len(listed - {LOST}) - len(chosen) + lost


def _tracked_in(
    source: Source, numbers: list[int], report: Callable[[int], Message | None]
) -> Exchange[list[Tracked]]:
    if not numbers:
        return []
    plain, summaries = (yield from SUMMARIES.load(source)), dict[int, Summary | None]()
    for number in numbers:
        summaries[number] = _summary(plain[number - 1])
        if not len(summaries) % 1000:
            yield None
    missing = [number for number, summary in summaries.items() if not summary]
    for start in range(0, len(missing), HANDS_IN_A_BLOCK):
        if start:
            yield report(len(missing) - start)
        some = missing[start : start + HANDS_IN_A_BLOCK]
        loaded = zip(some, (yield from load_hands(source, some)))
        if fresh := {number: summary_of(hand) for number, hand in loaded if hand}:
            yield from SUMMARIES.save(source, {n: plain_summary(it) for n, it in fresh.items()})
            summaries |= fresh
    mistakes, luck = (yield from MISTAKES.load(source)), (yield from LUCK.load(source))
    tracked = []
    for number, summary in summaries.items():
        if summary:
            found = _mistakes(kept := mistakes[number - 1])
            signature = "" if found is None else kept[0]
            tracked.append(
                Tracked(source.id, number, summary, found, _luck(luck[number - 1]), signature)
            )
    return tracked


def load_background() -> Exchange[Background]:
    """As Review last worked it out, for a screen that has only one hand."""
    try:
        background: Background = from_plain(
            unwrap((yield from read(BACKGROUND, watch=False)) or ""), Background
        )
    except PokerError:
        return Background()
    return background


def save_background(background: Background) -> Screen:
    if background != (yield from load_background()):
        yield from Commit({BACKGROUND: wrap(to_plain(background))}, quiet=True)


def _luck(plain: object) -> float | None:
    return plain if isinstance(plain, float) and isfinite(plain) else None


def fill_in(
    hands: Sequence[Tracked],
    sources: Sequence[Source],
    background: Background,
    saved: Callable[[], Screen],
) -> Screen:
    """Work out the findings that are missing, and cache them. `saved` shows how it is going."""

    def save(finding: Finding, done: list[Tracked]) -> Screen:
        for source in sources:
            if values := {
                it.number: _plain_finding(finding, it) for it in done if it.source == source.id
            }:
                yield from Column(finding).save(source, values)
        yield from saved()

    yield from analyse(hands, background, PageCrew(), lambda some: with_hands(some, sources), save)


def with_hands(
    some: Iterable[Tracked], sources: Sequence[Source]
) -> Exchange[list[tuple[Tracked, PlayedHand | None]]]:
    by_id = {source.id: source for source in sources}
    loaded: list[tuple[Tracked, PlayedHand | None]] = []
    for source_id, run_of in groupby(some, attrgetter("source")):
        group = list(run_of)
        numbers = [tracked.number for tracked in group]
        loaded += zip(group, (yield from load_hands(by_id[source_id], numbers)))
    return loaded

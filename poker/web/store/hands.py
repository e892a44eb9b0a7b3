"""Finished hands, and their sources: the Play table, the hands entered, or an import.

A hand is one record, named by its identity and a checksum, and the record never changes. So writing
one twice is harmless, damage shows, and two files that differ about a hand each keep their version.

A source lists its hands. But for entered hands, a list only grows, so a hand keeps its number,
counted from 1. Any number of sources may list a hand, and it is deleted with the last of them.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from poker.english import counted
from poker.errors import PokerError, located, whole_number
from poker.formats.hand_json import hand_from_plain, hand_to_plain
from poker.table.played_hand import ENTERED, PLAY_TABLE, PlayedHand
from poker.tracker.summaries import hand_key
from poker.web.runtime.messages import Commit, CommitResult, Entries, Exchange, Get
from poker.web.store.first_format import DealRecord, replayed
from poker.web.store.records import (
    NewerVersionError,
    all_under,
    checksum,
    damaged,
    from_plain,
    new_id,
    now,
    read,
    to_plain,
    unwrap,
    version_and_data,
    wrap,
)

PLAYED = "played:"
PLAY, OWN_TABLE = "play", "entered"  # the sources that are no imports
SOURCE, LIST, CACHE = "from:", "list:", "cache:"
HANDS_IN_A_BLOCK = 250
MOST_HANDS = 9_999_999  # in one source
# Changes with every list, so that a removal can't delete a hand that another tab has just listed.
REVISION = "revision"
LOST = ""  # in a list, in place of a hand that can't be read


class HandRecord(NamedTuple):
    name: str  # without the prefix
    text: str

    @property
    def intact(self) -> bool:
        return self.name.partition("-")[2] == checksum(self.text)


def _from_table_record(data: Any) -> dict[str, Any]:
    """Version 1 was a deck and actions to replay."""
    hand = replayed(from_plain(data, DealRecord)).hand
    if not hand.finished:
        raise damaged()
    return hand_to_plain(hand)


_UPGRADES = (_from_table_record,)


def record_of(hand: PlayedHand) -> HandRecord:
    text = wrap(hand_to_plain(hand), len(_UPGRADES) + 1)
    return HandRecord(f"{hand_key(hand)}-{checksum(text)}", text)


def parse_hand(text: str) -> PlayedHand | None:
    """None if it can't be read."""
    try:
        return hand_from_plain(unwrap(text, _UPGRADES))
    except PokerError:
        return None


def identity(name: str) -> str:
    return name.partition("-")[0]


def identities(names: Iterable[str]) -> list[str]:
    """Of one source's hands. A seeded game can deal the very same hand twice, and both count."""
    found = [identity(name) for name in names]
    if len(set(found)) < len(found):
        seen = Counter[str]()
        for at, each in enumerate(found):
            if each and seen[each]:
                found[at] = f"{each}#{seen[each]}"
            seen[each] += 1
    return found


class Source(NamedTuple):
    id: str
    title: str
    added: int  # in milliseconds since 1970
    count: int = 0  # type: ignore[assignment]  # It hides the tuple's method, which has no use.
    player: str = ""  # who the user said they are, where the files didn't say
    known_as: list[str] = []  # noqa: RUF012  # who they had said they are, in earlier imports
    finished: bool = True  # False until an import has read all its files
    example: bool = False

    @property
    def described(self) -> str:
        if self.id == PLAY:
            return f"{counted(self.count, 'hand')} played here"
        if self.id == OWN_TABLE:
            return f"{counted(self.count, 'hand')} that you entered"
        return f"{counted(self.count, 'hand')} from {self.title}"

    def entry(self) -> Entries:
        return {SOURCE + self.id: wrap(to_plain(self))}

    def seen_by_user(self, hand: PlayedHand) -> PlayedHand:
        if hand.hero is not None:
            return hand
        if self.player in hand.names:
            return hand.seen_by(self.player)
        named = [name for name in self.known_as if name in hand.names]
        return hand.seen_by(named[0]) if len(named) == 1 else hand


def blank_source(source_id: str) -> Source:
    titles = {PLAY: PLAY_TABLE, OWN_TABLE: ENTERED}
    return Source(source_id, titles.get(source_id, "an import"), now())


def parse_source(source_id: str, text: str) -> Source:
    source: Source = from_plain(unwrap(text), Source)
    whole_number(source.count, "The number of hands", 0, MOST_HANDS)
    return source._replace(id=source_id)


def sources() -> Exchange[list[Source]]:
    """The Play table first, then imports from the oldest."""
    found = []
    for source_id, text in (yield from all_under(SOURCE)).items():
        found.append((yield from _read_source(source_id, text)))
    return sorted(found, key=lambda source: (source.id != PLAY, source.added))


def source_called(source_id: str) -> Exchange[Source | None]:
    text = yield from read(SOURCE + source_id)
    return None if text is None else (yield from _read_source(source_id, text))


def users_own(every: list[Source]) -> list[Source]:
    """The example stands in only for a user who has no hands."""
    return [source for source in every if not source.example] or every


def _read_source(source_id: str, text: str) -> Exchange[Source]:
    try:
        with located("Reload to see your saved hands"):
            return parse_source(source_id, text)
    except NewerVersionError:
        raise
    except PokerError:
        # Its list is still there, and says how many hands it has.
        blocks = yield from all_under(f"{LIST}{source_id}:")
        last = max(blocks, default="0")
        count = int(last) * HANDS_IN_A_BLOCK + len(parse_list(blocks.get(last)))
        return blank_source(source_id)._replace(count=count)


def parse_list(text: str | None) -> list[str]:
    """One block of the names of a source's hands. Empty if it is damaged."""
    try:
        names: list[str] = from_plain(version_and_data(text or "")[1], list[str])
    except PokerError:
        return []
    return names[:HANDS_IN_A_BLOCK]


def _block_name(source_id: str, block: int) -> str:
    return f"{LIST}{source_id}:{block:05}"


def _padded(text: str | None) -> list[str]:
    names = parse_list(text)
    return names + [LOST] * (HANDS_IN_A_BLOCK - len(names))


def listed_in(source: Source) -> Exchange[list[str]]:
    """The names of its hands' records, in order."""
    blocks, names = (yield from all_under(f"{LIST}{source.id}:", 50)), list[str]()
    while len(names) < source.count:
        names += _padded(blocks.get(f"{len(names) // HANDS_IN_A_BLOCK:05}"))
    return names[: source.count]


def identities_in(some: Iterable[Source]) -> Exchange[set[str]]:
    found: set[str] = set()
    for source in some:
        found.update(identities((yield from listed_in(source))))
    return found - {LOST}


def count_own_hands(every: list[Source]) -> Exchange[int]:
    """A hand that several sources hold counts once."""
    return len((yield from identities_in(users_own(every))))


def load_hands(source: Source, numbers: Iterable[int]) -> Exchange[list[PlayedHand | None]]:
    """As the user saw them. None for a hand that can't be read."""
    places = [divmod(number - 1, HANDS_IN_A_BLOCK) for number in numbers]
    wanted = sorted({block for block, _ in places})
    texts = yield from Get([_block_name(source.id, block) for block in wanted])
    blocks = dict(zip(wanted, map(_padded, texts)))
    names = [blocks[block][at] for block, at in places]
    hands: list[PlayedHand | None] = []
    for name, text in zip(names, (yield from Get([PLAYED + name for name in names]))):
        hand = parse_hand(text) if text and HandRecord(name, text).intact else None
        hands.append(hand and source.seen_by_user(hand))
        yield None
    return hands


def extended(source: Source, names: Sequence[str]) -> Exchange[tuple[Source, Entries]]:
    """What to store to add these to its list. `source` must be as it was last read."""
    first, used = divmod(source.count, HANDS_IN_A_BLOCK)
    last = (yield from read(_block_name(source.id, first), watch=False)) if used else None
    tail = [*_padded(last)[:used], *names]
    entries: Entries = {
        _block_name(source.id, block): wrap(tail[start : start + HANDS_IN_A_BLOCK])
        for block, start in enumerate(range(0, len(tail), HANDS_IN_A_BLOCK), first)
    }
    source = source._replace(count=source.count + len(names))
    return source, entries | source.entry() | {REVISION: wrap(new_id())}


def appended(source: Source, records: Sequence[HandRecord]) -> Exchange[tuple[Source, Entries]]:
    """The same, with the hands themselves. Writing one that is here already mends any damage."""
    source, entries = yield from extended(source, [record.name for record in records])
    return source, entries | {PLAYED + name: text for name, text in records if name != LOST}


def played_here(records: Sequence[HandRecord]) -> Exchange[Entries]:
    """What to store to add these to the Play table's hands."""
    source = (yield from source_called(PLAY)) or blank_source(PLAY)
    return (yield from appended(source, records))[1]


def remove_source(source_id: str, *, spare_beside: Source | None = None) -> Exchange[int]:
    """Gives how many hands went with it. With `spare_beside`, it goes only if that has them all."""
    while True:
        (revision,) = yield from Get([REVISION])
        lists: dict[str, set[str]] = {}
        for source in (yield from sources()):
            lists[source.id] = set((yield from listed_in(source))) - {LOST}
        own = lists.pop(source_id, set())
        if spare_beside and not own <= lists.get(spare_beside.id, set()):
            return 0
        others = set[str]().union(*lists.values())
        entries: Entries = {PLAYED + name: None for name in own - others}
        entries |= {SOURCE + source_id: None, REVISION: wrap(new_id())}
        clear = [f"{LIST}{source_id}:", f"{CACHE}{source_id}:"]
        commit = Commit(entries, clear, expect={REVISION: revision}, durable=True)
        if (yield from commit) is not CommitResult.STALE:
            return len(set(map(identity, own)) - set(map(identity, others)))

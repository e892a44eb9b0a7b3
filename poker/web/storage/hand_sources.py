"""Where stored hands came from: the Play table, or an import. A source numbers its hands from 1."""

from typing import NamedTuple

from poker.errors import PokerError, located, whole_number
from poker.ranking.names import counted
from poker.web.runtime.updates import Exchange, Screen
from poker.web.storage.asides import new_id, now
from poker.web.storage.shapes import from_plain, to_plain
from poker.web.storage.shelf import Entries, Page, all_under, each_page, store_whole
from poker.web.storage.versions import NewerVersionError, unwrap, wrap

PLAY = "play"
SOURCE, HAND, COLUMN = "source:", "hand:", "column:"
MOST_HANDS = 9_999_999  # in one source, as a hand's name holds seven digits


class Source(NamedTuple):
    id: str
    title: str
    added: int  # in milliseconds since 1970
    count: int = 0  # type: ignore[assignment]  # It hides the tuple's method, which has no use.
    player: str = ""  # who the user is, where the files didn't say
    stamp: str = ""  # changes whenever its hands do

    @property
    def described(self) -> str:
        if self.id == PLAY:
            return f"{counted(self.count, 'hand')} played here"
        return f"{counted(self.count, 'hand')} from {self.title}"

    def entry(self) -> Entries:
        return {SOURCE + self.id: wrap(to_plain(self))}


def new_source(title: str) -> Source:
    """It is stored with its first hands."""
    return Source(new_id(), title, now())


def empty_play() -> Source:
    return Source(PLAY, "Play table", now())


def parse_source(source_id: str, text: str) -> Source:
    source: Source = from_plain(unwrap(text), Source)
    whole_number(source.count, "The number of hands", 0, MOST_HANDS)
    return source._replace(id=source_id)


def hand_name(source_id: str, number: int) -> str:
    return f"{HAND}{source_id}:{number:07}"


def prefixes(source_id: str) -> list[str]:
    """Of all its records but its own."""
    return [f"{HAND}{source_id}:", f"{COLUMN}{source_id}:"]


def sources() -> Exchange[list[Source]]:
    """The Play table first, then imports from the oldest."""
    found = []
    for source_id, text in (yield from all_under(SOURCE)).items():
        found.append((yield from _read(source_id, text)))  # It yields.
    return sorted(found, key=lambda source: (source.id != PLAY, source.added))


def source_called(source_id: str) -> Exchange[Source | None]:
    text = yield {"read": SOURCE + source_id}
    return None if text is None else (yield from _read(source_id, text))


def _read(source_id: str, text: str) -> Exchange[Source]:
    try:
        with located("Reload to see your saved hands"):
            return parse_source(source_id, text)
    except NewerVersionError:
        raise
    except PokerError:
        return (yield from _recovered(source_id))


def _recovered(source_id: str) -> Exchange[Source]:
    """Its hands are still there, and say how many they are."""
    numbers = [0]

    def note_last(page: Page) -> Screen:
        numbers.extend(int(name.rpartition(":")[2]) for name, _ in page[-1:])
        yield None

    yield from each_page(prefixes(source_id)[0], note_last)
    source = empty_play() if source_id == PLAY else Source(source_id, "an import", now())
    return source._replace(count=numbers[-1])


def remove_source(source_id: str) -> Screen:
    yield from store_whole({SOURCE + source_id: None}, clear=prefixes(source_id))

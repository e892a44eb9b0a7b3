"""The page's protocol: the query that it sends, and the messages that a screen yields in return.

A screen yields a message to have it carried out: `yield Notify("Saved.")`. A request also has a
reply: `texts = yield from Get(names)`. Yielding None marks a place to pause, where a newer query
may take over. static/js/channel.js is the other end.
"""

from binascii import a2b_base64
from codecs import getincrementaldecoder
from collections.abc import Generator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Generic, TypeVar

from htpy import Node, fragment

from poker.errors import PokerError
from poker.formats.decoding import PART
from poker.web.runtime.address import Address

T = TypeVar("T")
Entries = dict[str, str | None]  # records by name; None removes one


class Message:
    @property
    def can_wait(self) -> bool:
        """Whether it may travel with the next message, which saves the page a frame."""
        return False

    def to_plain(self) -> dict[str, object]:
        return {"type": type(self).__name__, **vars(self)}


Exchange = Generator[Message | None, Any, T]
Screen = Exchange[None]


class Request(Message, Generic[T]):
    """A message with a reply. If the page can't carry it out, it raises a `PokerError`."""

    def __iter__(self) -> Exchange[T]:
        return self.parse((yield self))

    def parse(self, reply: Any) -> T:
        return reply  # type: ignore[no-any-return]


class Show(Message):
    """HTML, by the id of the element that takes it.

    `busy` says that the status is not yet the answer, and `top` scrolls to the top.
    """

    def __init__(
        self, ids: Mapping[str, Node] = {}, *, busy: bool = False, top: bool = False, **more: Node
    ) -> None:
        self.regions = {name: str(fragment[node]) for name, node in {**ids, **more}.items()}
        self.busy, self.top = busy, top

    @property
    def can_wait(self) -> bool:
        return not any(self.regions.values())


@dataclass
class ShowCards(Message):
    """What the form's card fields hold, however it was typed."""

    cards: dict[str, list[str]]  # as plain codes, by the fields' name
    game: str  # the one that follows from the cards, if any
    pictures: dict[str, list[str]]  # HTML to stand in place of a field's slots, or ""

    @property
    def can_wait(self) -> bool:
        return True


@dataclass
class Fill(Message):
    """Text for one of the inputs of whatever asked."""

    input: str
    text: str


@dataclass
class Notify(Message):
    text: str
    undo: str = ""  # an action that takes back what it reports


@dataclass
class Navigate(Message):
    """Replace the address. The answer stands, unless `ask` is set."""

    address: str
    ask: bool = False


@dataclass
class Edit(Message):
    """Change the question, as an edit of the form does. Unless `replacing`, Back returns."""

    address: str
    replacing: bool = False


@dataclass
class Download(Message):
    text: str  # added to the file
    name: str = ""  # ends the file and saves it


@dataclass
class Wait(Message):
    milliseconds: int


@dataclass
class Delegate(Request[tuple[str | None, dict[str, str]]]):
    """Add tasks, by number, to those that this query offers to the page's helper workers.

    The reply has the results that have come in. With `claiming`, it also has the number of a task
    that no helper will now take, if any is left.
    """

    tasks: dict[str, str]
    claiming: bool

    def parse(self, reply: Any) -> tuple[str | None, dict[str, str]]:
        return reply["claimed"], reply["results"]


@dataclass
class ReadFile(Request[bytes]):
    index: int  # among the query's files
    start: int
    end: int

    def parse(self, reply: str) -> bytes:
        return a2b_base64(reply)


@dataclass
class Get(Request[list[str | None]]):
    """If another tab changes a `watch`ed record that this query then commits, nothing is stored
    and the query starts again."""

    names: list[str]
    watch: bool = False


@dataclass
class Scan(Request[list[tuple[str, str]]]):
    """Names and texts under a prefix, in order."""

    prefix: str
    after: str
    most: int


@dataclass
class Stage(Message):
    """Entries for this query's next commit, which wait outside Python's memory."""

    entries: Entries


class CommitResult(StrEnum):
    SAVED = "saved"
    UNSAVED = "unsaved"  # it lasts only for this visit
    STALE = "stale"  # nothing was stored, as a record isn't the expected one
    FULL = "full"  # nothing was stored, for lack of room


@dataclass
class Commit(Request[CommitResult]):
    """One transaction."""

    entries: Entries
    clear: Sequence[str] = ()  # prefixes whose records are removed first
    expect: Entries | None = None  # to check in place of the watched records, with no restart
    durable: bool = False  # a full device refuses it, rather than keeping it in memory
    quiet: bool = False  # other tabs needn't redraw

    def parse(self, reply: str) -> CommitResult:
        if reply == CommitResult.FULL:
            raise PokerError("This browser's storage has no room for it.")
        return CommitResult(reply)


@dataclass
class Hold(Message):
    """Leave a record on the device as it is. This visit's changes to it stay in memory."""

    name: str


class CheckSafety(Request[str]):
    """Whether what is stored is "persistent", "evictable" or "unsaved"."""


class ChosenFile:
    """A file that came with a query, read a part at a time. An empty part is its end."""

    def __init__(self, index: int, name: str, size: int) -> None:
        self.name, self.size, self._index, self._place = name, size, index, 0
        self._utf8 = getincrementaldecoder("utf-8-sig")("replace")

    def read(self) -> Exchange[bytes]:
        part = yield from ReadFile(self._index, self._place, self._place + PART)
        self._place += len(part)
        return part

    def read_text(self) -> Exchange[str]:
        """For text that this page wrote, which is UTF-8."""
        part = yield from self.read()
        text = self._utf8.decode(part, final=not part)
        return text if text or not part else (yield from self.read_text())


@dataclass
class Query:
    address: Address
    source: str  # "link", "typing" or "tap"
    action: dict[str, str]  # from the button that was pressed, if any
    form: dict[str, str]  # inputs that are not part of the address
    files: list[ChosenFile] = field(default_factory=list)
    stopped: bool = False  # set once the user presses Stop or Cancel

    def until_stopped(self, exchange: Screen) -> Screen:
        reply = None
        with suppress(StopIteration):
            while not self.stopped:
                reply = yield exchange.send(reply)

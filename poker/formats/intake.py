"""Imports hand history files, text or zips, a part at a time so as to use little memory."""

import io
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import NamedTuple
from zipfile import ZipFile, ZipInfo

from poker.errors import PokerError
from poker.formats.decoding import PART, Decoder
from poker.formats.hand_files import (
    HandText,
    is_pokernow_log,
    last_hand_start,
    split_hands,
    unread_part,
)
from poker.table.played_hand import PlayedHand

MOST_BYTES = 300_000_000  # of text, in all the files together
_MOST_FILES = 20_000
_LARGEST_ZIP, _LARGEST_LOG = 50_000_000, 10_000_000  # Neither can be read in parts.
_MOST_REPORTS = 50


class FoundHand(NamedTuple):
    """A hand's text and its place. Reading it is most of an import, and any worker can do that."""

    file: str
    lines_before: int
    text: HandText

    def read(self) -> PlayedHand | str:
        """The hand, or why it is skipped."""
        hand = self.text.hand(self.lines_before)
        if isinstance(hand, str) or hand.finished:
            return hand
        return f"Line {self.lines_before + self.text.line:,}: It isn't finished."


# A None lets the caller pause, or show progress.
_Hands = Iterator[FoundHand | None]


class Intake:
    """One import of some files: its limits, its progress, and what could not be read."""

    def __init__(self, files: int = 1, size: int = 0) -> None:
        self.skipped = self.unread = 0  # hands, and whole files
        self.reports: list[str] = []  # the first few of them
        self.files = self.size = self.done = 0  # the last two in bytes
        self.add_files(files, size)

    def add_files(self, files: int, size: int) -> None:
        self.files, self.size = self.files + files, self.size + size
        if self.size > MOST_BYTES:
            raise PokerError(
                f"That is {self.size / 1e6:,.0f} MB of text, and the most at one time is "
                f"{MOST_BYTES // 10**6} MB."
            )
        if self.files > _MOST_FILES:
            raise PokerError(
                f"That is {self.files:,} files, and the most at one time is {_MOST_FILES:,}."
            )

    def file(self, name: str) -> "HistoryFile":
        return HistoryFile(self, name)

    def skip(self, name: str, reason: str) -> None:
        self.skipped += 1
        self.report(name, reason)

    def report(self, name: str, reason: str) -> None:
        if len(self.reports) < _MOST_REPORTS:
            self.reports.append(f"{_printable(name)}: {reason}")


class HistoryFile:
    """One file of an import, which is fed its bytes and yields its finished hands."""

    def __init__(self, intake: Intake, name: str, *, in_zip: bool = False) -> None:
        self._intake, self._name, self._in_zip = intake, name, in_zip
        self._decoder, self._started = Decoder(), False
        self._zip: io.BytesIO | None = None
        self._text, self._lines = "", 0  # the text not yet read; the number of lines read
        self.closed = False

    def feed(self, data: bytes) -> Iterator[PlayedHand | None]:
        """Takes the next part, or an empty one at the end. Call it until `closed` is true."""
        for found in self.split(data):
            hand = found.read() if found else None
            if found and isinstance(hand, str):
                self._intake.skip(found.file, hand)
            yield None if isinstance(hand, str) else hand

    def split(self, data: bytes) -> _Hands:
        """As `feed`, but the caller reads the hands, and tells the intake of any it skips."""
        self.closed = not data
        if not self._started and data.startswith(b"PK\x03\x04") and not self._in_zip:
            self._zip = io.BytesIO()
        self._started = True
        if self._zip is None:
            self._intake.done += len(data)
            try:
                self._text += self._decoder.decode(data)
            except PokerError as error:
                self._give_up_the_rest(error)
            else:
                yield from self._read_text()
        elif self._zip.write(data) and self._zip.tell() > _LARGEST_ZIP:
            self.give_up(f"A zip can be {_LARGEST_ZIP // 10**6} MB at most. Unpack it first.")
        elif not data:
            yield from self._unpack(self._zip)

    def _read_text(self) -> _Hands:
        """Finds the hands that are complete, and keeps the rest of the text for later."""
        text = self._text
        if self.closed or len(text) < PART // 4:
            end = len(text) if self.closed else 0
        elif is_pokernow_log(text[:PART]):
            end = 0
            if len(text) > _LARGEST_LOG:
                self.give_up(f"A log can be {_LARGEST_LOG // 10**6} MB at most.")
        elif not (end := last_hand_start(text)) and len(text) > 2 * PART:
            end = len(text)
        if not end and (text or self._lines or not self.closed):
            return
        self._text = unread_part(text, end)
        try:
            found = split_hands(text[:end])
        except PokerError as error:
            self._give_up_the_rest(error)
            return
        yield from (FoundHand(self._name, self._lines, hand_text) for hand_text in found)
        self._lines += text.count("\n", 0, end)

    def _unpack(self, buffer: io.BytesIO) -> _Hands:
        size = buffer.tell()
        try:
            archive = ZipFile(buffer)
        except Exception:  # As for its members, damage shows as many kinds of error.
            self.give_up("This zip is damaged.")
            return
        members = [each for each in archive.infolist() if not is_clutter(each.filename)]
        # A member is never read past the size that it states.
        self._intake.add_files(len(members) - 1, sum(each.file_size for each in members) - size)
        for member in members:
            file = HistoryFile(self._intake, member.filename, in_zip=True)
            parts = _parts_of(archive, member)
            while not file.closed:
                if (part := next(parts, None)) is None:
                    file.give_up("It is damaged, locked with a password, or packed in a rare way.")
                else:
                    yield from file.split(part)
                    yield None

    def _give_up_the_rest(self, error: PokerError) -> None:
        self.give_up(f"From line {self._lines + 1:,}: {error}" if self._lines else str(error))

    def give_up(self, reason: str) -> None:
        self.closed = True
        self._intake.unread += 1
        self._intake.report(self._name, reason)


def _parts_of(archive: ZipFile, member: ZipInfo) -> Iterator[bytes]:
    """A member's parts and then an empty one, which is missing if it can't be unpacked."""
    # Each compression method has errors of its own, in a module that this Python may lack.
    with suppress(Exception), archive.open(member) as opened:
        yield from iter(partial(opened.read, PART), b"")
        yield b""


def _printable(name: str) -> str:
    return "".join(letter if letter.isprintable() else "?" for letter in name[-100:])


def is_clutter(path: str) -> bool:
    """Whether it is a folder's own entry, or a hidden file such as macOS adds."""
    return path.rpartition("/")[2][:1] in ("", ".")

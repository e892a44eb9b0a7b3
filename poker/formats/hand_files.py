"""Recognises a hand history's format, splits it into hands, and reads them."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import starmap
from typing import NamedTuple

from poker.errors import PokerError, quoted
from poker.formats.phh.reader import PHH_HEADER, is_phh, read_phh, split_phh
from poker.formats.sites.dialects import SITES
from poker.formats.sites.ipoker import GAME_START, IPOKER, is_ipoker, last_heading, split_sessions
from poker.formats.sites.ohh import OHH, OHH_START, read_ohh, split_ohh
from poker.formats.sites.pokernow import POKERNOW, split_log
from poker.formats.sites.replay import read_site_hand
from poker.table.played_hand import PlayedHand

_NAMES = (*(site.name for site in SITES[:-1]), IPOKER, POKERNOW.name, OHH, "PHH")
FORMAT_NAMES = f"{', '.join(_NAMES)}, and {SITES[-1].name}"

_LONGEST_HAND = 100_000  # characters
_HAND_START = re.compile(
    "\n[ \t\ufeff]*(?="
    + "|".join(f"(?P<site{at}>{site.first_line})" for at, site in enumerate(SITES))
    + ")"
)
_SITES = {site.name: site for site in (*SITES, POKERNOW)}
_POKERNOW_LOG = re.compile(POKERNOW.first_line, re.M)


class HandText(NamedTuple):
    """The text of one hand, not yet read."""

    line: int
    text: str
    read: Callable[[str], PlayedHand]

    def hand(self, lines_before: int = 0) -> PlayedHand | str:
        """The hand, or why it is skipped."""
        try:
            if not self.text:
                raise PokerError("The start of a hand is cut off.")
            if len(self.text) > _LONGEST_HAND:
                raise PokerError(f"It runs on for more than {_LONGEST_HAND:,} characters.")
            return self.read(self.text)
        except PokerError as error:
            return f"Line {lines_before + self.line:,}: {error}"


class HandsRead(NamedTuple):
    hands: list[PlayedHand]
    skipped: list[str]  # for each hand left out, its line and the cause


def read_hands(text: str) -> HandsRead:
    """The hands of a history. One that can't be read is skipped, and the rest still load."""
    found = HandsRead([], [])
    for hand_text in split_hands(text):
        if isinstance(hand := hand_text.hand(), str):
            found.skipped.append(hand)
        else:
            found.hands.append(hand)
    return found


def split_hands(text: str) -> Iterator[HandText]:
    if not isinstance(text, str):
        raise PokerError(f"Give a hand history as text, not {quoted(text)}.")
    text = (
        text.replace("\ufeff", "").replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    )
    # Text that is copied from a page may have no-break spaces.
    spaced = text.replace("\xa0", " ")
    lines = "\n".join(["", *map(str.strip, spaced.split("\n"))])
    if _HAND_START.search(lines):
        return _split_site_hands(lines)
    if is_pokernow_log(text):
        read = partial(_read_as, POKERNOW.name)
        return (HandText(line, rows, read) for line, rows in split_log(spaced))
    if is_ipoker(text):
        return starmap(HandText, split_sessions(text))
    if OHH_START.search(text):
        return (HandText(line, fields, read_ohh) for line, fields in split_ohh(text))
    if is_phh(text):
        return (HandText(line, fields or " ", read_phh) for line, fields in split_phh(text))
    raise PokerError(f"This isn't a hand history that can be read. Those are from {FORMAT_NAMES}.")


def _split_site_hands(lines: str) -> Iterator[HandText]:
    """`lines` starts with an empty one, so that each real line follows a line break."""
    starts = list(_HAND_START.finditer(lines))
    ends = [*(start.end() for start in starts), len(lines)]
    if any(site.summary in lines[: ends[0]] for site in SITES):
        yield HandText(1, "", read_phh)  # The empty text is reported as a hand that is cut off.
    line = lines.count("\n", 0, ends[0])
    for start, end in zip(starts, ends[1:]):
        site = SITES[int(str(start.lastgroup).removeprefix("site"))]
        text = lines[start.end() : end]
        yield HandText(line, text, partial(_read_as, site.name))
        line += text.count("\n")


def _read_as(site: str, text: str) -> PlayedHand:
    """By name, so that a hand's text can be sent to another worker."""
    return read_site_hand(_SITES[site], text)


def last_hand_start(text: str) -> int:
    """Where the last hand starts, so that a long file can be read a part at a time. Else 0."""
    tail = max(0, len(text) - 2 * _LONGEST_HAND)
    starts = [found.start() + 1 for found in _HAND_START.finditer(text, tail)]
    if not starts:
        first = GAME_START if is_ipoker(text) else OHH_START
        starts = [found.start() for found in first.finditer(text, tail)]
    if not starts and is_phh(text):
        starts = [found.start() for found in PHH_HEADER.finditer(text, tail)]
    return starts[-1] if starts else 0


def unread_part(text: str, start: int) -> str:
    """The text from `start`, with any heading that its hands need from before it."""
    needs_heading = GAME_START.match(text, start) and is_ipoker(text)
    return (last_heading(text[:start]) if needs_heading else "") + text[start:]


def is_pokernow_log(text: str) -> bool:
    """Such a log must be read whole, since its rows can be in any order."""
    return bool(_POKERNOW_LOG.search(text))

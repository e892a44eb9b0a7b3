"""Hand histories in any format that is known, which is recognised from the text."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from poker.errors import PokerError, quoted
from poker.formats.phh_reader import is_phh, phh_pieces, read_phh
from poker.table.played_hand import PlayedHand


class Format(NamedTuple):
    name: str
    recognises: Callable[[str], bool]
    pieces: Callable[[str], Iterator[tuple[int, str]]]  # each hand's first line, and its text
    read: Callable[[str], PlayedHand]


FORMATS = (Format("PHH", is_phh, phh_pieces, read_phh),)


class HandsRead(NamedTuple):
    hands: list[PlayedHand]
    skipped: list[str]  # for each hand left out, its line and the cause


def each_hand(text: str) -> Iterator[PlayedHand | str]:
    """Each hand in turn, or why it is skipped."""
    if not isinstance(text, str):
        raise PokerError(f"Give a hand history as text, not {quoted(text)}.")
    text = text.removeprefix("\ufeff")
    form = next((each for each in FORMATS if each.recognises(text)), None)
    if not form:
        known = ", ".join(each.name for each in FORMATS)
        raise PokerError(f"This isn't a hand history in a format that can be read: {known}.")
    for line, piece in form.pieces(text):
        try:
            yield form.read(piece)
        except PokerError as error:
            yield f"Line {line:,}: {error}"


def read_hands(text: str) -> HandsRead:
    """The hands of a history. One that can't be read is skipped, and the rest still load."""
    found = HandsRead([], [])
    for hand in each_hand(text):
        if isinstance(hand, str):
            found.skipped.append(hand)
        else:
            found.hands.append(hand)
    return found

"""The errors raised for bad input, and the checks that many modules share."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

T = TypeVar("T")


class PokerError(ValueError):
    """Input that can't be answered. The message names the cause and the place."""

    _place = ""


class TooFewCardsError(PokerError):
    """The only fault is that cards are missing, as while someone is still picking them."""


class NoCardsError(TooFewCardsError):
    """A hand or the board has not been started."""


class SharedCardError(PokerError):
    """Two players hold one card, which separate decks would allow."""


def wrong_count(count: int, most: int, message: str) -> PokerError:
    """The error for a wrong number of cards. Its type says too many, too few or none."""
    if count > most:
        return PokerError(message)
    return TooFewCardsError(message) if count else NoCardsError(message)


class located:  # It reads as a function does. A class is quicker than a generator.
    """Prefix the place, such as "Board", to any `PokerError` raised in the block."""

    def __init__(self, place: str) -> None:
        self._place = place

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if isinstance(error, PokerError):
            placed = type(error)(f"{self._place}: {error}")
            placed._place = self._place
            raise placed from None


def place_of(error: PokerError) -> str:
    return error._place


def quoted(value: object) -> str:
    """Someone's input, made short and printable enough for a one-line message."""
    text = str(value)
    shown = "".join(letter if letter.isprintable() else "?" for letter in text[:40])
    return f'"{shown}…"' if len(text) > 40 else f'"{shown}"'


def whole_number(value: object, what: str, least: int, most: int) -> int:
    """An integer within bounds, given as one or as its digits."""
    if isinstance(value, str) and value.strip().isdecimal() and len(value) < 20:
        value = int(value)
    if isinstance(value, bool) or not isinstance(value, int) or not least <= value <= most:
        raise PokerError(
            f"{what} must be a whole number from {least:,} to {most:,}, not {quoted(value)}."
        )
    return value


def as_list(given: Iterable[T], what: str) -> list[T]:
    if isinstance(given, list | tuple):
        return list(given)
    if isinstance(given, Mapping):
        raise PokerError(f"Give the {what} as a list, not a dict.")
    if isinstance(given, str | bytes) or not isinstance(given, Iterable):
        raise PokerError(f"Give the {what} as a list, not {quoted(given)}.")
    return list(given)

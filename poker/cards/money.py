"""Amounts as people type them, held exactly as whole chips or whole hundredths."""

import re
from collections.abc import Iterable
from decimal import Decimal
from typing import NamedTuple

from poker.errors import PokerError, located, quoted

LARGEST_AMOUNT = 10**12

_PLAIN = re.compile(r"(?P<whole>[0-9]*)(?:[.,](?P<cents>[0-9]{1,2}))?")
_GROUPED = re.compile(
    r"(?P<whole>[1-9][0-9]{0,2}(?P<gap>[.,'\s])[0-9]{3}(?:(?P=gap)[0-9]{3})*)"
    r"(?:(?!(?P=gap))[.,](?P<cents>[0-9]{1,2}))?"
)
_AMBIGUOUS = re.compile(r"[1-9][0-9]{0,2}[.,][0-9]{3}")
# In a list, 50,100 is two amounts. But nobody writes one as 000, and 1,500 alone looks like one.
_THOUSANDS = re.compile(r"(?<![0-9.])[0-9]{1,3}(?:,0[0-9]{2})+(?![0-9])|^\W*[1-9],[0-9]{3}\W*$")


class Amounts(NamedTuple):
    """Amounts in one unit: hundredths if any was written with decimals, else whole chips."""

    values: list[int]
    in_cents: bool

    def show(self, value: int) -> str:
        return f"{value // 100}.{value % 100:02}" if self.in_cents else str(value)


def read_amounts(fields: Iterable[tuple[str, str]]) -> Amounts:
    """Read each (place, text). An empty text is 0."""
    parts = []
    for place, text in fields:
        with located(place):
            parts.append(_read_amount(text))
    if any(cents for _, cents in parts):
        return Amounts([whole * 100 + int(cents.ljust(2, "0")) for whole, cents in parts], True)
    return Amounts([whole for whole, _ in parts], False)


def read_money(text: str) -> int | Decimal:
    """One amount. An empty text is 0."""
    whole, cents = _read_amount(text)
    return Decimal(f"{whole}.{cents:0<2}") if cents else whole


def split_amounts(text: str) -> list[str]:
    """The amounts in a list such as `50,80`, `50 80` or `2,50; 5`."""
    if ";" in text:
        return text.split(";")
    spaced = text.split(", ") if ", " in text else []
    matches = filter(None, [_THOUSANDS.search(text), *map(_AMBIGUOUS.fullmatch, spaced)])
    if thousands := next(matches, None):
        whole, parts = re.sub("[ ,.]", "", thousands[0]), re.sub("[ ,.]", "; ", thousands[0])
        raise PokerError(
            f"{quoted(thousands[0])} is ambiguous in a list. For one amount, write {whole}. "
            f"For separate ones, write {parts}."
        )
    return text.split(",") if "," in text else re.split(r" +(?!0[0-9]{2})", text.strip())


def _read_amount(typed: str) -> tuple[int, str]:
    text = typed.strip().strip("$€£").strip()
    if text.startswith(("-", "−")):
        raise PokerError(f"{quoted(typed)} is negative.")
    if _AMBIGUOUS.fullmatch(text):
        raise PokerError(
            f"{quoted(typed)} is ambiguous. Write {re.sub('[.,]', '', text)} for thousands, "
            "or use two decimals at most."
        )
    match = _PLAIN.fullmatch(text) or _GROUPED.fullmatch(text)
    if not match:
        raise PokerError(f"{quoted(typed)} is not an amount. Write it like 25 or 2.50.")
    digits = re.sub(r"\D", "", match["whole"]) or "0"
    if len(digits) > 20 or int(digits) > LARGEST_AMOUNT:
        raise PokerError(f"{quoted(typed)} is too large. The most is {LARGEST_AMOUNT:,}.")
    return int(digits), match["cents"] or ""

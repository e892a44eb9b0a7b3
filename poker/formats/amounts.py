"""Amounts and currencies as hand histories write them."""

import re
from decimal import Decimal
from functools import lru_cache

from poker.cards.money import LARGEST_AMOUNT
from poker.errors import PokerError, quoted
from poker.table.events import Money

DECIMAL_PLACES = 8  # past these, an amount's digits are the noise of binary floats

_DIGITS = r"\d{1,20}(?:[.,' \xa0\u202f]\d{1,3}){0,6}"
# The pattern for an amount, with any currency sign.
AMOUNT = rf"[^\d\s(\[-]{{0,3}}{_DIGITS}(?:[ \xa0]?[$€£])?"
_NUMBER = re.compile(
    r"(?P<whole>\d+|[1-9]\d{0,2}(?P<gap>[.,'\s])\d{3}(?:(?P=gap)\d{3})*)"
    r"(?:[.,](?P<cents>\d\d?))?"
)
_CODE = re.compile(r"\d (USD|EUR|GBP|CAD|INR|CNY)\b")
_SIGNS = {"$": "USD", "€": "EUR", "£": "GBP", "₹": "INR", "¥": "CNY", "￥": "CNY", "₮": "USDT"}


@lru_cache(maxsize=8192)
def sum_amounts(text: str) -> Money:
    """The total of the amounts in a text. A whole amount is an `int`."""
    total = sum(map(_read_number, re.findall(_DIGITS, text)))
    return int(total) if total == int(total) else total


def _read_number(text: str) -> Money:
    if not (parts := _NUMBER.fullmatch(text)):
        raise PokerError(f"{quoted(text)} is not an amount.")
    whole = int(re.sub(r"\D", "", parts["whole"]))
    if whole > LARGEST_AMOUNT:
        raise PokerError(f"{quoted(text)} is too large an amount.")
    return Decimal(f"{whole}.{parts['cents']:0<2}") if parts["cents"] else whole


def as_money(value: object, key: str) -> Money:
    """Checks a number from the field `key`."""
    if type(value) is int and abs(value) <= LARGEST_AMOUNT:
        return value
    if isinstance(value, Decimal) and value.is_finite() and value.copy_abs() <= LARGEST_AMOUNT:
        if int(value.as_tuple().exponent) < -2:
            cents, exact = round(value, 2), round(value, DECIMAL_PLACES)
            return cents if cents == exact else exact.normalize()
        return Decimal(f"{value:f}")
    raise PokerError(f"In {key}, {quoted(value)} is not an amount.")


def currency(header: str, stack: str) -> str:
    """The header's currency code, else the one that a stack's sign stands for. Chips have none."""
    sign = re.sub(rf"{_DIGITS}|\s", "", stack)
    if not sign:
        return ""
    if named := _CODE.search(header):
        return named[1]
    return next((code for each, code in _SIGNS.items() if each in sign), sign)

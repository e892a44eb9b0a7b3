"""Cutting a range's text into its parts, each with its weight."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from poker.cards.notation import CARD_PATTERN, plain_text
from poker.errors import PokerError, quoted

NUMBER = r"(?:[0-9]{1,12}(?:\.[0-9]{0,30})?|\.[0-9]{1,30})"

_TOKEN = re.compile(
    rf"\[(?P<closing>/?)(?P<bracket>{NUMBER})%?\]"
    rf"|(?P<factor>{NUMBER}%?(?=\()|[01]?\.[0-9]{{1,30}} (?=\())?\("
    r"|(?P<end>\))|(?P<word>[^ ,;/|&()\[\]{}]+)"
)
_WEIGHT = re.compile(rf"({NUMBER})(%?)")
_DECIMAL_COMMA = re.compile(
    r"(?<![^ ,;({\[])(?:(?P<hands>[^ ,;]{1,20}[:@])0,(?P<digits>[0-9]{1,30}%?)(?![^ ,;)}\]])"
    r"|0,(?P<factor>[0-9]{1,30})(?= ?\())"
)
# Such as "Kh-Qh 8s-8d": one thing within each hand, and another between hands.
_IN_TWOS = re.compile(
    rf"{CARD_PATTERN}([ ,-]|, ){CARD_PATTERN}(?:(?!\1\w)[\s,;]++{CARD_PATTERN}\1{CARD_PATTERN})+"
)
_TIDY = str.maketrans("–—−\u2010", "----", "\"'`‘’“”")
_RESPELLINGS = [
    (re.compile(pattern, re.IGNORECASE), spelling)
    for pattern, spelling in [
        (r" ?([:@]) ?| ([%+])| (-) ?", r"\1\2\3"),
        (r"\btop ?(?=[0-9.])|(?<=[a-z+])\.$", ""),
        (r"\bany (?:two|2)(?: cards)?\b", "random"),
        (r" (?:(s)uited|(o)ff(?:-?suit(?:ed)?)?)\b", r"\1\2"),
        (r" (?:and|or) ", ","),
        (
            rf"(^|[,;/|(\[{{]) ?({CARD_PATTERN}) ({CARD_PATTERN})(?= ?(?:$|[-:@,;/|)\]}}]))",
            r"\1\2\3",
        ),
    ]
]


class Part(NamedTuple):
    typed: str
    body: str  # its hands
    weight: float
    gap: str  # what stands between it and the part before


def tidied(text: str) -> str:
    """The text on one line, with each thing spelt one way."""
    text = plain_text(text).translate(_TIDY).strip()
    if _IN_TWOS.fullmatch(text):
        cards = re.findall(CARD_PATTERN, text)
        text = " ".join(first + second for first, second in zip(cards[::2], cards[1::2]))
    text = " ".join(text.split())
    for pattern, spelling in _RESPELLINGS:
        text = pattern.sub(spelling, text)
    return text


def read_parts(text: str) -> Iterator[Part]:
    """The parts of a tidied text."""
    _check_no_decimal_comma(text)
    opened, usual, depth, last = "", 1.0, 0, 0
    for token in _TOKEN.finditer(text):
        typed = token[0]
        if token["word"]:
            body, weight = _own_weight(typed, usual)
            yield Part(typed, body, weight, text[last : token.start()])
            last = token.end()
        elif token["bracket"]:
            closes, weight = bool(token["closing"]), _read_weight(typed, f"{token['bracket']}%")
            if depth or closes != bool(opened) or (closes and weight != usual):
                raise PokerError(f"{quoted(typed)} is out of place. Write [50]AKo[/50].")
            opened, usual = ("", 1.0) if closes else (typed, weight)
        elif token["factor"]:
            if opened:
                raise PokerError(f"{quoted(typed)} is inside {quoted(opened)}. Give one weight.")
            opened, usual, depth = typed, _read_weight(typed, token["factor"].strip()), 1
        elif depth:
            depth += -1 if token["end"] else 1
            opened, usual = (opened, usual) if depth else ("", 1.0)
    if opened:
        example = "0.5(AKo)" if depth else "[50]AKo[/50]"
        raise PokerError(f"{quoted(opened)} is never closed. Write {example}.")


def _check_no_decimal_comma(text: str) -> None:
    found = _DECIMAL_COMMA.search(text)
    if found and found["factor"]:
        raise PokerError(f"Write the weight {quoted(found[0])} with a point: 0.{found['factor']}.")
    if found:
        hands, digits = found["hands"], found["digits"]
        raise PokerError(
            f"{quoted(found[0])} is ambiguous. For a weight, write {hands}0.{digits}. "
            f"For two parts, put a space after the comma: {hands}0, {digits}."
        )


def _own_weight(typed: str, usual: float) -> tuple[str, float]:
    body, sign, written = typed.partition("@" if "@" in typed else ":")
    if sign == "@" and not written.endswith("%"):
        if re.fullmatch(r"0?\.[0-9]*[1-9][0-9]*|1\.0*", written):
            raise PokerError(
                f"{quoted(typed)} is ambiguous, as @ takes a percentage. "
                f"Write {body}:{written} or {typed}%."
            )
        written += "%"
    return body, _read_weight(typed, written) if sign else usual


def _read_weight(typed: str, written: str) -> float:
    match = _WEIGHT.fullmatch(written)
    if not match or (weight := float(match[1]) / (100 if match[2] else 1)) > 1:
        raise PokerError(f"The weight in {quoted(typed)} must be from 0 to 1, or 0% to 100%.")
    return rounded(weight)


def rounded(weight: float) -> float:
    """Nine places, which is what a written range keeps. A tiny weight doesn't become none."""
    return max(round(weight, 9), 1e-9) if weight else 0.0

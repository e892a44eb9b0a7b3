"""Telling a heading above the hands from a first hand that has a mistake in it."""

import re

from poker.cards.notation import CARD_PATTERN, RANK_PATTERN, SUIT_PATTERN, split_words
from poker.formats.lists.extras import DATE_PATTERN

_CARDS = re.compile(f"(?:{CARD_PATTERN})+")
_SPOILT_CARD = re.compile(rf"(?:\d\d?|\S){SUIT_PATTERN}|(?:{RANK_PATTERN}|{SUIT_PATTERN}\d)\S?")
_CARD_LIKE = re.compile(
    rf"1?[0-9TJQKAtjqka]{SUIT_PATTERN}|{RANK_PATTERN}{{4,}}|^(?:\d\d?|[TJQKAtjqka]|{SUIT_PATTERN})$"
)
_DATE = re.compile(rf"\b(?:{DATE_PATTERN}|(?:19|20)\d\d)\b", re.IGNORECASE)
_NUMBERED = re.compile(r"([A-Za-z_]*)([0-9]{1,2})")
_SEAT = re.compile(
    r"\b(?:(?:player|hand|p)[ _]?(?=[12ab]\b)|(?=first|second))(\w+)\b(?! wins)", re.IGNORECASE
)
_SECOND = ("2", "b", "second")


def is_heading(line: str) -> bool:
    words = split_words(line)
    if _numbers_columns(words):
        return True
    words = [word for word in words if not word.endswith(":")] or words
    if all(word.isdecimal() for word in words):
        return not is_card_codes(line.rpartition(": ")[2])
    cards = sum(len(re.findall(CARD_PATTERN, word)) for word in words if _CARDS.fullmatch(word))
    spoilt = sum(bool(_SPOILT_CARD.fullmatch(word)) for word in split_words(_DATE.sub("", line)))
    if cards >= 4 or (spoilt >= 4 and 2 * spoilt > len(words)):
        return False
    card_like = sum(len(match) for word in words for match in _CARD_LIKE.findall(word))
    return 2 * card_like <= sum(map(len, words)) or bool(_DATE.search(line))


def is_card_codes(line: str) -> bool:
    """Such as `3,9,4,9,2,5`, where each program has its own code for a suit."""
    words = split_words(_DATE.sub("", line))
    return sum(len(word) <= 2 for word in words) >= 5 and all(map(str.isdecimal, words))


def _numbers_columns(words: list[str]) -> bool:
    """Such as `c1,c2,c3,c4,c5`, several of which are cards too."""
    found = [match for word in words if (match := _NUMBERED.fullmatch(word))]
    names, numbers = {match[1].lower() for match in found}, [int(match[2]) for match in found]
    if len(set(numbers)) < 4 or len(numbers) < 5 or min(numbers) > 1 or len(names) > 2:
        return False
    counting = list(range(min(numbers), max(numbers) + 1))
    return (numbers if "" in names else sorted(set(numbers))) == counting


def out_of_order(line: str) -> str:
    """A warning, if a heading or a line's labels put the second player first."""
    seats = [name.lower() in _SECOND for name in _SEAT.findall(line)]
    words = split_words(line)
    numbers = [int(match[2]) for word in words if (match := _NUMBERED.fullmatch(word))]
    backwards = _numbers_columns(words) and numbers[0] > numbers[-1]
    if seats[:2] != [True, False] and not backwards:
        return ""
    return "Players are numbered by their place in the line, whatever they are called."

"""Telling a heading above the hands from a first hand that has a mistake in it."""

import re
from itertools import pairwise

from poker.cards.notation import CARD_PATTERN, RANK_PATTERN, SUIT_PATTERN, split_words
from poker.formats.lists.extras import DATE_PATTERN

_CARDS = re.compile(f"(?:{CARD_PATTERN})+")
_SPOILT_CARD = re.compile(rf"(?:\d\d?|\S){SUIT_PATTERN}|(?:{RANK_PATTERN}|{SUIT_PATTERN}\d)\S?")
_CARD_LIKE = re.compile(
    rf"1?[0-9TJQKAtjqka]{SUIT_PATTERN}|{RANK_PATTERN}{{4,}}|^(?:\d\d?|[TJQKAtjqka]|{SUIT_PATTERN})$"
)
_DATE = re.compile(rf"\b(?:{DATE_PATTERN}|(?:19|20)\d\d)\b", re.IGNORECASE)
_NUMBERED = re.compile(r"[A-Za-z_]*([0-9]{1,2})")


def is_heading(line: str) -> bool:
    words = split_words(line)
    if _numbers_columns(words):
        return True
    if all(word.isdecimal() for word in words):
        return not is_card_codes(line)
    words = [word for word in words if not word.endswith(":")] or words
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
    numbers = [int(found[1]) for word in words if (found := _NUMBERED.fullmatch(word))]
    steps = [(before, after) for before, after in pairwise(numbers) if after != numbers[0]]
    counting = all(after - before in (0, 1) for before, after in steps)
    return len(numbers) >= 5 and numbers[0] <= 1 and max(numbers) >= 4 and counting

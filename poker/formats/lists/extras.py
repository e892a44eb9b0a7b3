"""What a list holds beside its cards: labels, and columns of indexes, dates, results and notes."""

import csv
import re
from contextlib import suppress

from poker.cards.card import CARD_PATTERN, plain_text, read_text, split_words
from poker.errors import PokerError, quoted
from poker.formats.lists.result_words import (
    CATEGORY_PATTERN,
    DRAW_PATTERN,
    RANK_WORD_PATTERN,
    SEAT_WORDS,
    WINS_PATTERN,
)

_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}[.]?"
_YEAR = r"(?:19|20)\d\d"
_TIME = r"\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[ap]m)?(?: ?(?:z|utc|gmt|[+-]\d\d:?\d\d))?"
DATE_PATTERN = (
    rf"(?:{_YEAR}[-/.]\d\d?(?:[-/.]\d\d?)?|\d\d?[-/.]\d\d?[-/.]{_YEAR}|\d\d?/\d\d?/\d\d(?!/)"
    rf"|\d\d?\.\d\d?\.\d\d|\d\d?(?:st|nd|rd|th|\.)?[ -]{_MONTH},?[ -](?:{_YEAR}|\d\d)"
    rf"|{_MONTH} \d\d?(?:st|nd|rd|th)?,? {_YEAR})(?:[T ]{_TIME})?|{_TIME}"
)
_DETAIL = rf"(?:[ ,]+(?:of|and|over|full|high|{RANK_WORD_PATTERN})\b)*(?: \([\w ]{{1,30}}\))?"
# Slow to compile, and most lists do without it.
_WORDS = (
    rf"(?i)(?<!\w)(?:{DATE_PATTERN}"
    r"|(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?"
    r"|(?:player|hand|game|deal|round|case|line|seat|test|no\.?|p)[ _]?(?:# ?\d+|\d+(?=:)|\d{1,4})"
    r"|(?!(?-i:[TJQKA]+):)[^\W\d]{3,20}(?: ?#?\d+)?(?=:)"
    rf"|(?:(?:{RANK_WORD_PATTERN})[ -]high )?(?:{CATEGORY_PATTERN}){_DETAIL}"
    rf"|draw between players [\d, ]+and \d+|{DRAW_PATTERN}|{WINS_PATTERN}|{'|'.join(SEAT_WORDS)}"
    r"|los[et]s?|loss|[wl]|true|false|yes|no|with|vs?\.?|versus"
    r")(?!\w):?|[-=]?>|=|\||\s# \D.*"
)
_GAP = r"""[\s,;"'\[\]()]"""
_NUMBER = r"[-+]?[$€£#]?\d+(?:\.\d+)?%?"
_MARKED_INDEX = re.compile(r"""^["'\s]*(?:#\d+[.):]?|\d+[.):](?!\d)|[(\[]\d+[)\]]:?|[*•])""")
_LEADING = re.compile(rf"{_GAP}*({_NUMBER})(?={_GAP}|$)")
_TRAILING = re.compile(rf"(?<={_GAP})({_NUMBER}){_GAP}*$")
_SUITED = re.compile(rf"(?<!\w)(?:{CARD_PATTERN})+(?!\w)")
_ONLY_CARDS = re.compile(rf"""(?:[\s,;"]|{CARD_PATTERN})*+""")
_FIVE_RANKS = re.compile(r"(?<!\w)(?:10|[02-9TJQKAtjqka]){5}(?!\w)")
_OTHER_COLUMN = re.compile(
    r"(?:hand |game |deal )?(?:no\.?|number|id)|#|index|line|row|date|day|time|timestamp|table"
    r"|notes?|comments?|remarks?|description|name|label|class|category|winner|result|outcome"
    r"|score|pot|amount|stakes?"
)
_MOST_NUMBERS = 4  # five in a row could be a hand without its suits


class Extras:
    """Strips them from each line of one list."""

    def __init__(self) -> None:
        self._indexed = False
        self._separator, self._columns, self._unwanted = "", 0, set[int]()

    def note_heading(self, line: str) -> None:
        """Columns that a heading calls notes, results and the like may hold any text but cards."""
        separator = max(",;\t", key=line.count)
        names = [name.strip().lower() for name in _cells(line, separator)]
        unwanted = {at for at, name in enumerate(names) if _OTHER_COLUMN.fullmatch(name)}
        if unwanted and len(names) > len(unwanted):
            self._separator, self._columns, self._unwanted = separator, len(names), unwanted

    def may_be_in(self, line: str) -> bool:
        return bool(self._unwanted) or not _ONLY_CARDS.fullmatch(line)

    def stripped(self, line: str) -> str:
        was_indexed, worded = self._indexed, self.without_words(line)
        kept = self._without_numbers(worded)
        with suppress(PokerError):
            if not (count := len(read_text(kept))):
                return line
            if count % 5 and not was_indexed:
                # These are not whole hands, so a number may be a card that lacks its suit.
                self._indexed = False
                return worded
        return kept

    def without_words(self, line: str) -> str:
        """The line with a semicolon for each label, date and result."""
        cells = _cells(line, self._separator) if self._unwanted else []
        if cells and len(cells) == self._columns:
            line = ";".join(
                cell for at, cell in enumerate(cells) if at not in self._unwanted or _is_cards(cell)
            )
        return re.sub(_WORDS, ";", _MARKED_INDEX.sub(";", plain_text(line)))

    def _without_numbers(self, line: str) -> str:
        """The line without the numbers before and after its hands."""
        suited = _suited_cards(line)
        if not suited:
            return self._bare_hands(line)
        start, before = 0, []
        while found := _LEADING.match(line, start):
            before.append(found)
            start = found.end()
        end, after = len(line), []
        while found := _TRAILING.search(line, max(start, end - 100), end):
            after.append(found)
            end = found.start()
        if not _are_columns(before) or not _are_columns(after):
            return line
        if any(self._is_hand(number[1], suited) for number in before):
            start = 0
        if any(self._is_hand(number[1], suited) for number in after):
            end = len(line)
        self._indexed = self._indexed or bool(start)
        return _between_hands(line[start:end])

    def _is_hand(self, number: str, suited: int) -> bool:
        """`23456` is five ranks, unless it is the next in a column of indexes."""
        if self._indexed or not re.fullmatch("[2-9]{5}", number):
            return False
        if suited > 5:
            raise PokerError(
                f"{quoted(number)} could be an index or a hand. Write #{number}, or give its suits."
            )
        return True

    def _bare_hands(self, line: str) -> str:
        first = _LEADING.match(line)
        if not first or not _FIVE_RANKS.search(line, first.end()):
            return line
        if len(first[1]) > 3 and not self._indexed:
            return line
        self._indexed = True
        return re.sub(rf"(?<=[,;\t])\s*\d{_GAP}*$", "", line[first.end() :])


def _between_hands(line: str) -> str:
    """The line without a cell that holds one hand's score, or class, before the next hand."""
    cells, cards = re.split("([,;\t])", line), 0
    for at, cell in enumerate(cells):
        is_score = re.fullmatch(rf"{_GAP}*(?!\d{{5}}\b){_NUMBER}{_GAP}*", cell)
        if is_score and cards and not cards % 5 and _SUITED.search("".join(cells[at + 1 : at + 5])):
            cells[at] = ""
        cards += _suited_cards(cell)
    return "".join(cells)


def _suited_cards(text: str) -> int:
    return sum(len(re.findall(CARD_PATTERN, word)) for word in _SUITED.findall(text))


def _is_cards(cell: str) -> bool:
    """With a mistake in them, too: passing over a hand would change the result."""
    words = split_words(cell)
    if len(words) == 1 and not words[0].isdecimal():
        return bool(_SUITED.fullmatch(words[0]) or _FIVE_RANKS.fullmatch(words[0]))
    cards = sum(bool(_SUITED.fullmatch(word)) for word in words)
    return cards >= 3 or (len(words) == 5 and all(len(word) <= 3 for word in words))


def _are_columns(numbers: list[re.Match[str]]) -> bool:
    """Several numbers with only spaces between are more likely cards that lack their suits."""
    if len(numbers) < 2:
        return True
    first, last = min(n.start(1) for n in numbers), max(n.end(1) for n in numbers)
    cells = re.split("[,;\t]", numbers[0].string[first:last])
    return len(numbers) <= _MOST_NUMBERS and all(len(cell.split()) <= 1 for cell in cells)


def _cells(line: str, separator: str) -> list[str]:
    try:
        return next(csv.reader([line], delimiter=separator), [])
    except csv.Error:
        return []

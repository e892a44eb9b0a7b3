"""Reading a list a line at a time: limits, headings, bad lines and totals."""

import re
from typing import NamedTuple

from poker.cards.card import Cards
from poker.cards.notation import (
    LONGEST_TEXT,
    RANK_PATTERN,
    SUIT_PATTERN,
    check_one_deck,
    split_words,
)
from poker.errors import PokerError, quoted
from poker.formats.lists.cases import TRIALS, Case, is_closing_line, looks_like_a_case, run_case
from poker.formats.lists.deals import Judged, judge_line
from poker.ranking.categories import Category
from poker.ranking.evaluator import ranking_for
from poker.ranking.games import DRAW, MOST_PLAYERS
from poker.ranking.rules import NO_KICKERS, STANDARD, Rules

MOST_BYTES = 50_000_000
MOST_HEADINGS = 20

_SUITED = re.compile(RANK_PATTERN + SUIT_PATTERN)
_DATE = re.compile(r"\b(?:19|20)\d\d\b")
_CARD_LIKE = re.compile(
    rf"1?[0-9TJQKAtjqka]{SUIT_PATTERN}|{RANK_PATTERN}{{4,}}|^(?:\d\d?|[TJQKAtjqka]|{SUIT_PATTERN})$"
)


class Heading(NamedTuple):
    message: str


class Fault(NamedTuple):
    message: str


Entry = Judged | Case | Heading | Fault


class Totals:
    def __init__(self) -> None:
        self.judged = self.cases = self.draws = self.faults = self.players = 0
        self.wins = [0] * MOST_PLAYERS
        self.categories = dict.fromkeys(Category, 0)

    def add(self, deal: Judged) -> None:
        hands, winners = deal.values, deal.winners
        self.judged += 1
        for hand in hands:
            self.categories[hand.category] += 1
        if len(hands) > self.players:
            self.players = len(hands)
        if len(winners) > 1:
            self.draws += 1
        elif len(hands) > 1:
            self.wins[winners[0]] += 1

    def outcomes(self) -> dict[str, int]:
        """The wins of each player and the draws, if any line had a contest."""
        wins = {f"Player {player + 1} wins": self.wins[player] for player in range(self.players)}
        return wins | {"Draws": self.draws} if self.players > 1 else {}


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise PokerError(f"The list is over {MOST_BYTES // 10**6} MB. Split it into smaller ones.")


class ListReader:
    """Give it each line in turn. `cases` says what the lines are; None lets each line show it."""

    def __init__(
        self,
        rules: Rules | None = None,
        *,
        cases: bool | None = None,
        one_deck: bool = False,
        trials: int = TRIALS,
        seed: int | str | None = None,
    ) -> None:
        self.number, self.closed, self.totals = 0, False, Totals()
        self.hand_rules, self.case_rules = rules or STANDARD, rules or NO_KICKERS
        self._ranking = ranking_for(DRAW, self.hand_rules)
        self._cases, self._trials, self._seed = cases, trials, seed
        self._dealt: list[tuple[str, Cards]] | None = [] if one_deck else None
        self._size, self._headings_left = 0, MOST_HEADINGS

    def read(self, line: str) -> Entry | None:
        """What the line holds; None if it is blank or closes the list."""
        self.number += 1
        self._size += len(line)
        if self._size > MOST_BYTES:
            check_size(self._size)
        if len(line) > LONGEST_TEXT and len(line.rstrip("\r\n")) > LONGEST_TEXT:
            raise PokerError(f"Line {self.number} is over {LONGEST_TEXT:,} characters long.")
        line = line.strip()
        try:
            entry: Judged | Case | None
            if self._cases is False or not self._is_for_cases(line):
                entry = judge_line(line, self._ranking)
                self.totals.add(entry)
            else:
                entry = self._read_case(line)
        except PokerError as error:
            return self._explain(line, error)
        self._headings_left = 0
        if self._dealt is not None and isinstance(entry, Judged):
            for number, hand in enumerate(entry.hands, 1):
                self._dealt.append((f"hand {number} of line {self.number}", hand.cards))
            check_one_deck(self._dealt)
        return entry

    def finish(self) -> None:
        totals = self.totals
        if not (totals.judged or totals.cases or totals.faults or self.closed):
            raise PokerError(
                "No hands were found. A list is plain UTF-8 text, with a deal on each line."
            )

    def _is_for_cases(self, line: str) -> bool:
        if self._cases:
            return bool(split_words(line))
        return looks_like_a_case(line) or (bool(self.totals.cases) and is_closing_line(line))

    def _read_case(self, line: str) -> Case | None:
        if is_closing_line(line):
            self.closed = True
            return None
        seed = None if self._seed is None else f"{self._seed} {self.totals.cases}"
        case = run_case(line, self.case_rules, self._trials, seed)
        self.totals.cases += 1
        return case

    def _explain(self, line: str, error: PokerError) -> Heading | Fault | None:
        words = split_words(line)
        if not words:
            return None
        if self._headings_left and not _mostly_cards(words):
            self._headings_left -= 1
            return Heading(f"Line {self.number} was skipped as a heading: {quoted(line)}")
        self.totals.faults += 1
        return Fault(f"Line {self.number}: {error}")


def _mostly_cards(words: list[str]) -> bool:
    words = [word for word in words if not word.endswith(":")] or words
    if sum(bool(_SUITED.fullmatch(word)) for word in words) >= 4:
        return True
    card_like = sum(len(match) for word in words for match in _CARD_LIKE.findall(word))
    return 2 * card_like > sum(map(len, words)) and not _DATE.search("-".join(words))

"""What a hand's heading says of the game, the blinds and the time."""

import re
from datetime import datetime
from functools import lru_cache

from poker.errors import PokerError, quoted
from poker.formats.amounts import AMOUNT, sum_amounts
from poker.ranking.games import Game, game_named
from poker.table.events import Money
from poker.table.played_hand import Limit

_GAME = re.compile(
    r"(?P<other>(?:6\+|six plus|swap|short ?deck)(?: hold.?em)?|stud\b|razz|draw\b|badugi"
    r"|courchevel|fusion|irish|pineapple)|(?P<holdem>hold\W{0,3}em|\bNLH\b)|omaha|\b[PN]LO(?![a-z])",
    re.I,
)
_HI_LO = re.compile(r"hi?[/ -]?lo?\b|hilo|^-?\d?/?8\b", re.I)
_LIMIT = re.compile(
    r"(?P<NONE>no.limit|\bNL[HO]?\b)|(?P<POT>pot.limit|\bPLO?\b)|(?P<FIXED>limit|\bFL\b)", re.I
)
# An ante may follow in brackets of its own.
_BLINDS = re.compile(rf"({AMOUNT})/({AMOUNT})(?: ?\({AMOUNT}\))?(?: [A-Z]{{3}})?(?:\)| Blinds| - )")
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH, _CLOCK = "|".join(_MONTHS), r"(?P<hour>\d\d?):(?P<minute>\d\d)(?::(?P<second>\d\d))?"
_TIMES = [
    re.compile(pattern, re.I)
    for pattern in (
        rf"(?P<first>\d{{4}}|\d\d)[-/. ](?P<month>\d\d?|{_MONTH})[-/. ](?P<last>\d{{4}}|\d\d?)"
        rf"(?: - |[ T]){_CLOCK}",
        rf"(?P<month>{_MONTH})[a-z]{{0,6}} (?P<first>\d\d?),? {_CLOCK} \S+ (?P<last>\d{{4}})",
    )
]


@lru_cache(maxsize=256)
def parse_game(words: str) -> tuple[Game, Limit, Money]:
    """A tournament's name can hold any word, so the last game that is named counts."""
    *_, named = None, *_GAME.finditer(words)
    if not named or named["other"]:
        game = quoted(named[0] if named else words.strip())
        raise PokerError(f"Its game is {game}, and only hold'em and Omaha are read.")
    if named["holdem"]:
        name, limit = "holdem", Limit.NONE
    else:
        name, limit = "omaha-hi-lo" if _HI_LO.search(words[named.end() :]) else "omaha", Limit.POT
    for stated in _LIMIT.finditer(words, max(0, named.start() - len("Fixed Limit Texas "))):
        limit = Limit[str(stated.lastgroup)]
    *_, blinds = None, *_BLINDS.finditer(words)
    # At fixed limit, the two amounts are the bets, and the big blind is the smaller.
    big_blind = sum_amounts(blinds[1 if limit is Limit.FIXED else 2]) if blinds else 0
    return game_named(name), limit, big_blind


def parse_time(text: str) -> str:
    """In ISO 8601, or empty. A year may come first or last, with the month in the middle."""
    if not (found := _TIMES[0].search(text) or _TIMES[1].search(text)):
        return ""
    day, year = sorted((int(found["first"]), int(found["last"])))
    month = found["month"].lower()
    number = _MONTHS.index(month) + 1 if month in _MONTHS else int(month)
    hour, minute, second = (int(found[part] or 0) for part in ("hour", "minute", "second"))
    try:
        return datetime(year, number, day, hour, minute, second).isoformat()
    except ValueError:
        return ""

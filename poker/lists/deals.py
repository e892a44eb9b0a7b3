"""A line of five-card hands."""

import re
from typing import NamedTuple

from poker.cards import Cards
from poker.errors import PokerError, SharedCardError, located
from poker.games import MOST_PLAYERS
from poker.hands import Hand, ranked, strongest
from poker.names import counted
from poker.notation import check_one_deck, check_one_hand, read_text
from poker.ranking import Ranking

_LABEL = re.compile(r"\b[^\W\d]{3,20}(?: ?\d{1,2})?:|\bvs?\b\.?|\|", re.IGNORECASE)
_GAPS = (re.compile("[,;\t]"), re.compile(" "))


class Judged(NamedTuple):
    hands: list[Hand]
    winners: list[int]
    warning: str = ""  # about a card in two hands


def judge_line(line: str, ranking: Ranking) -> Judged:
    """Every five cards are a hand. Labels such as `Black:` only set hands apart."""
    try:
        cards = read_text(line)
    except PokerError:
        line = _LABEL.sub(";", line)
        cards = read_text(line)
    count = len(cards)
    if count % 5 or not 0 < count <= 5 * MOST_PLAYERS:
        raise PokerError(
            f"A line holds 1 to {MOST_PLAYERS} hands of 5 cards, not {counted(count, 'card')}."
        )
    fives = [cards[start : start + 5] for start in range(0, count, 5)]
    # Distinct cards with a space between each need none of the slower checks.
    plain = len(set(cards)) == count == line.count(" ") + 1 and len(line) == 3 * count - 1
    warning = "" if plain else _check(line, fives)
    hands = [ranked(five, ranking) for five in fives]
    return Judged(hands, strongest(hands), warning)


def _check(line: str, fives: list[Cards]) -> str:
    for gap in _GAPS:
        sizes = [size for group in gap.split(line) if (size := len(read_text(group)))]
        if min(sizes) > 1 and any(size % 5 for size in sizes) and max(sizes) > 2:
            raise PokerError(f"A hand has 5 cards, not {next(n for n in sizes if n % 5)}.")
    places = [(f"hand {number}", five) for number, five in enumerate(fives, 1)]
    for place, five in places:
        with located(place.capitalize()):
            check_one_hand(five)
    try:
        check_one_deck(places)
    except SharedCardError as error:
        return str(error)
    return ""

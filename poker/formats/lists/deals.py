"""A line of five-card hands."""

import re

from poker.cards.card import Cards
from poker.cards.notation import check_one_deck, check_one_hand, read_text
from poker.errors import PokerError, SharedCardError, located
from poker.ranking.evaluator import Ranking, Value
from poker.ranking.games import MOST_PLAYERS
from poker.ranking.hands import Hand, ranked, strongest
from poker.ranking.names import counted

_LABEL = re.compile(r"\b[^\W\d]{3,20}(?: ?\d{1,2})?:|\bvs?\b\.?|\|", re.IGNORECASE)
_PLAIN = re.compile(r"(?:\w[cdhsCDHS] )+\w[cdhsCDHS]")
_GAPS = (re.compile("[,;\t]"), re.compile(" "))


class Judged:
    """A plain class, which is quicker to make than a named tuple."""

    __slots__ = ("fives", "ranking", "values", "warning", "winners")

    def __init__(
        self,
        fives: list[Cards],
        values: list[Value],
        ranking: Ranking,
        winners: list[int],
        warning: str,
    ) -> None:
        self.fives, self.values, self.ranking, self.winners = fives, values, ranking, winners
        self.warning = warning  # about a card in two hands

    @property
    def hands(self) -> list[Hand]:
        """Made only on demand, as a long list mostly needs just the values."""
        return [ranked(five, self.ranking) for five in self.fives]


def judge_line(line: str, ranking: Ranking) -> Judged:
    """Every five cards are a hand. Labels such as `Black:` only set hands apart."""
    try:
        cards = read_text(line)
    except PokerError:
        line = _LABEL.sub(";", line)
        cards = read_text(line)
    # Most lines are ten different cards with a space between each, and need no other check.
    count = len(cards)
    plain = len(set(cards)) == count and _PLAIN.fullmatch(line)
    if plain and count == 10 and ranking.rules.kickers:
        first, second = fives = [cards[:5], cards[5:]]
        ours, theirs = values = [ranking.value(first), ranking.value(second)]
        winners = [0, 1] if ours == theirs else [0] if ours > theirs else [1]
        return Judged(fives, values, ranking, winners, "")
    if count % 5 or not 0 < count <= 5 * MOST_PLAYERS:
        raise PokerError(
            f"A line holds 1 to {MOST_PLAYERS} hands of 5 cards, not {counted(count, 'card')}."
        )
    fives = [cards[start : start + 5] for start in range(0, count, 5)]
    warning = "" if plain else _check(line, fives)
    winners = strongest([ranked(five, ranking) for five in fives])
    return Judged(fives, list(map(ranking.value, fives)), ranking, winners, warning)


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

"""Checking someone's own answers against a list: winners, categories or percentages."""

import re

from poker.errors import PokerError, quoted
from poker.formats.lists.cases import Case
from poker.formats.lists.deals import Judged
from poker.ranking.categories import Category
from poker.ranking.names import ROYAL_FLUSH, TITLES

# Two honest runs of 10,000 deals, each rounded, differ by more than this about once in a million.
PERCENT_TOLERANCE = 4

_CATEGORIES = {
    **{kind.name.replace("_", "").lower(): kind for kind in Category},
    **{title.replace(" ", "").lower(): kind for kind, title in TITLES.items()},
    "royalflush": Category.STRAIGHT_FLUSH,
    "quads": Category.FOUR_OF_A_KIND,
    "trips": Category.THREE_OF_A_KIND,
    "2pair": Category.TWO_PAIR,
}
_CATEGORY = re.compile("|".join(sorted(_CATEGORIES, key=len, reverse=True)))
_WINNER = re.compile(r"(?:player|hand|p)?([0-9]{1,2})(?:wins.*|won.*)?|(black|white)(?:wins.*)?")
_DRAW = re.compile(r"(?:draw|tie|split).*|0")
_PERCENT = re.compile(r"\W*([0-9]{1,3}(?:\.[0-9]{1,20})?)\W*")


def agrees(answer: str, entry: Judged | Case) -> bool:
    if isinstance(entry, Case):
        if percent := _PERCENT.fullmatch(answer):
            return abs(float(percent[1]) - entry.percent) <= PERCENT_TOLERANCE
        raise PokerError(f"{quoted(answer)} is not a percentage.")
    text = re.sub(r"[\s_\"',;.\ufeff]", "", answer.lower())
    if _DRAW.fullmatch(text):
        return len(entry.winners) > 1
    if winner := _WINNER.fullmatch(text):
        player = int(winner[1]) - 1 if winner[1] else ["black", "white"].index(winner[2])
        return entry.winners == [player]
    if names := _CATEGORY.findall(text.replace("-", "")):
        # One category for a line of several hands is taken to be the winner's.
        hands = entry.hands if len(names) > 1 else [entry.hands[entry.winners[0]]]
        return len(names) == len(hands) and all(
            hand.name == ROYAL_FLUSH if name == "royalflush" else hand.category is _CATEGORIES[name]
            for name, hand in zip(names, hands)
        )
    raise PokerError(
        f"{quoted(answer)} is not a winner or a category. Write 1, Player 2, Draw or Full House."
    )

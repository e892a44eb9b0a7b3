"""A percentage in a range: the best hands, a label for the rest, or a weight gone astray."""

import re
from itertools import accumulate, pairwise

from poker.errors import PokerError, quoted
from poker.ranges.combos import Combo, Weights, starting_hands
from poker.ranges.hand_order import HAND_ORDER
from poker.ranges.parts import NUMBER, Part
from poker.ranges.spans import read_span
from poker.ranking.games import Game

NEAR_MISS = 0.5  # points

_BAND = re.compile(rf"(?:({NUMBER})%?-)?({NUMBER})%")
_SIZE = r"(?P<size>[0-9]{1,3}(?:[.,][0-9]{1,9})?)%"
_LABELS = (
    re.compile(rf"[{{(\[ ]{{0,2}}{_SIZE}[)\]]?(?![0-9]|:[01](?![0-9a-zA-Z]))[-:=]?(?P<rest>.+)"),
    re.compile(rf"(?P<rest>.+?) ?\({_SIZE}\)"),
)
_DECIMAL_COMMA = re.compile(r"([0-9]{1,2}),([0-9]%)")


def top_hands(percent: float, game: Game) -> list[str]:
    """The best starting hands, as near to this share of all combinations as whole hands come."""
    order = HAND_ORDER[game.name].split()
    totals = list(accumulate(len(starting_hands()[name]) for name in order))
    wanted = totals[-1] * percent / 100
    return order[: 1 + min(range(len(order)), key=lambda place: abs(totals[place] - wanted))]


def band_combos(body: str, game: Game) -> list[Combo]:
    """The combinations of `15%` or `5%-15%`; none if it is neither."""
    band = _BAND.fullmatch(body)
    if not band or not (start := float(band[1] or 0)) < (end := float(band[2])) <= 100:
        return []
    names = top_hands(end, game)[len(top_hands(start, game)) if start else 0 :]
    return [combo for name in names for combo in starting_hands()[name]]


def possible_labels(text: str) -> list[tuple[str, str]]:
    """Each percentage that stands where a label would, with the rest of the text."""
    found = (label.fullmatch(text) for label in _LABELS) if "%" in text else ()
    return [(match["size"].replace(",", "."), match["rest"]) for match in found if match]


def is_label(size: str, weights: Weights, combinations: int) -> bool:
    """Whether the percentage is the range's size, to the places written. A near miss is refused."""
    places = len(size.partition(".")[2])
    gaps = [100 * n / combinations - float(size) for n in (len(weights), sum(weights.values()))]
    # Some programs cut the last decimal short, where others round it.
    if weights and any(-0.5 <= gap * 10**places < (1 if places else 0.5) for gap in gaps):
        return True
    if places and float(size) >= 5 and abs(gaps[0]) < NEAR_MISS:
        raise PokerError(
            f'"{size}%" looks like a label, but the rest is {float(size) + gaps[0]:.1f}% of all '
            f'hands. Remove it, or write "{size}%:1" to add the best {size}% to the rest.'
        )
    return False


def check_percentages(text: str, parts: list[Part], game: Game) -> None:
    """Refuse a percentage that could as well be the weight of the hands beside it."""
    if comma := _DECIMAL_COMMA.match(text):
        raise PokerError(
            f"{quoted(comma[0])} is ambiguous. For one percentage, write {comma[1]}.{comma[2]}. "
            f"For two parts, put a space after the comma: {comma[1]}, {comma[2]}."
        )
    # In "AKs,50%,AQs,25%" a second percentage could add nothing to the first.
    in_columns = sum(_is_bare_percentage(part) for part in parts) > 1
    for place, (before, after) in enumerate(pairwise(parts)):
        close = "," not in after.gap and ";" not in after.gap
        if _is_bare_percentage(after) and read_span(before.body) and (close or in_columns):
            raise _ambiguous(f"{before.typed} {after.typed}", before, after)
        if _is_bare_percentage(before) and close and (hands := read_span(after.body)):
            best = set(band_combos(before.body, game))
            if place or "(" in after.gap or all(best.issuperset(h.combos()) for h in hands):
                raise _ambiguous(f"{before.typed} {after.typed}", after, before)


def _is_bare_percentage(part: Part) -> bool:
    return part.typed == part.body and part.body.endswith("%")


def _ambiguous(typed: str, hands: Part, percentage: Part) -> PokerError:
    share = percentage.body
    return PokerError(
        f"{quoted(typed)} is ambiguous. For a weight, write {hands.body}:{share}. "
        f"To add the best {share} of all hands, write {share}, {hands.body}."
    )

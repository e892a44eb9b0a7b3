"""Narrowing a range, street by street, to some kinds of hand."""

from typing import NamedTuple

from poker.errors import PokerError, quoted
from poker.odds.hits import combos_by_kind
from poker.odds.kinds import DRAWS, MADE
from poker.odds.spot import Indexes
from poker.ranges.combos import Weights
from poker.ranking.games import WITH_A_BOARD, Game

STREETS = {street.board: street.name.lower() for street in WITH_A_BOARD if street.board}


class Keep(NamedTuple):
    """On the street with so many cards, hands of this kind stay in the range."""

    cards: int
    kind: str

    def __str__(self) -> str:
        return f"{STREETS[self.cards]}.{self.kind.replace(' ', '-')}"


_BY_NAME = {str(Keep(cards, kind)): Keep(cards, kind) for cards in STREETS for kind in MADE + DRAWS}


def read_keeps(text: str) -> list[Keep]:
    """From text such as `flop.set,turn.flush-draw`, by street and best first."""
    names = {name.strip() for name in text.split(",")} - {""}
    if unknown := names - _BY_NAME.keys():
        raise PokerError(f"{quoted(min(unknown))} is not a kind to keep. Write flop.top-pair.")
    return [keep for name, keep in _BY_NAME.items() if name in names]


def narrowed(weights: Weights, keeps: list[Keep], board: Indexes, game: Game) -> Weights:
    """A street with nothing to keep keeps everything."""
    for cards in {keep.cards for keep in keeps}:
        by_kind = combos_by_kind(board[:cards], game)
        kept = {combo for keep in keeps if keep.cards == cards for combo in by_kind[keep.kind]}
        weights = {combo: weight for combo, weight in weights.items() if combo in kept}
    return weights

"""A drill's question, ready to show."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from htpy import Element, Node, div, span

from poker.cards.card import Card, Cards
from poker.web.parts.markup import card_face


class Posed(NamedTuple):
    ask: str
    hint: str
    scene: Node  # the cards or the table
    choices: list[str]
    right: str
    why: str
    picture: Node = None  # shown with the answer
    also_right: tuple[str, ...] = ()  # where it is close
    # Where the user picks cards: the scene to pick from, and what the picked cards amount to.
    picking: tuple[Node, Callable[[Cards], str]] | None = None


def laid_out(rows: Mapping[str, Cards], face: Callable[[Card], Node] = card_face) -> Element:
    """Named groups of cards on the cloth."""
    return div(".baize.laid-out")[
        [
            div(".group")[span[name], span(".cards")[map(face, cards)]]
            for name, cards in rows.items()
            if cards
        ]
    ]

"""The pieces that screens are built from."""

import json
from collections.abc import Container, Iterable, Sequence
from functools import cache

from htpy import Element, Node, button, div, h2, p, section, span, table, tbody, td, th, thead, tr
from markupsafe import Markup

from poker.cards.card import BareRank, Card
from poker.ranking.hands import Hand
from poker.web.parts.glossary import explained
from poker.words.figures import face

_SAID = {"plays": "", "idle": ", which doesn't play", "decides": ", which decides it", "": ""}


@cache
def card_face(card: Card, part: str = "") -> Markup:
    """`part` is "plays", "idle" or "decides"."""
    suit = "" if isinstance(card, BareRank) else card.suit.name.lower()
    drawn = span(class_=["card", suit, part], role="img", aria_label=f"{card}{_SAID[part]}")
    return Markup(drawn[face(card.rank)])


def card_row(cards: Iterable[Card], size: str = "") -> Element:
    return span(class_=["cards", size])[Markup("".join(map(card_face, cards)))]


def backs(count: int, size: str = "") -> Element:
    faces = [span(".card.back")] * count
    return span(class_=["cards", size], role="img", aria_label=f"{count} cards face down")[faces]


def five_that_play(hand: Hand, held: Iterable[Card], deciding: Container[int] = ()) -> Element:
    """The best five lifted, with places that decide marked, and the other cards dimmed."""
    five = [
        card_face(card, "decides" if at in deciding else "plays") for at, card in enumerate(hand)
    ]
    idle = [card_face(card, "idle") for card in held if card not in hand]
    return span(".cards.lifted")[five, idle]


def headline(text: str, *below: str) -> list[Node]:
    return [p(".headline")[text], *(p[explained(line)] for line in below if line)]


def prompt(text: str, hint: str) -> list[Node]:
    return [p(".headline.quiet")[text], p[hint]]


def panel(title: str, *content: Node) -> Element:
    return section(".panel")[h2[title], content]


def note(text: str) -> Element:
    return p(".note")[explained(text)]


def bar(share: float, mark: float | None = None) -> Element:
    """Always beside its figure, so screen readers skip it."""
    tick = mark is not None and span(".mark", style=f"left:{mark:.1%}")
    return span(".bar", aria_hidden="true")[span(".fill", style=f"width:{share:.1%}"), tick]


def figures(name: str, headings: Sequence[str], rows: Iterable[Sequence[Node]]) -> Element:
    """A table whose first column names its rows. It scrolls by itself if it is too wide."""
    return div(".scroller", tabindex=0, role="group", aria_label=name)[
        table[
            thead[tr[[th(scope="col")[heading] for heading in headings]]],
            tbody[
                [tr[th(scope="row")[first], [td[cell] for cell in rest]] for first, *rest in rows]
            ],
        ]
    ]


def does(action: str, **details: object) -> str:
    """The value of a `data-do` attribute, which comes back as `Question.action`."""
    return json.dumps({"do": action} | {key: str(value) for key, value in details.items()})


def action_button(
    label: Node, action: str, *, main: bool = False, focus: bool = False, key: str = ""
) -> Element:
    """The main button, or one with `focus`, takes the focus when the one pressed has gone."""
    return button(
        class_={"primary": main},
        type="button",
        id=f"key-{key}" if key else None,
        data_do=action,
        data_focus=main or focus,
        aria_keyshortcuts=key or None,
    )[label]


def download_button(label: str, action: str) -> Element:
    return button(type="button", data_download=action)[label]


def stop_button(label: str) -> Element:
    return button("#stop", type="button")[label]

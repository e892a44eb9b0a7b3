"""The pieces that screens are built from."""

import json
import re
from collections.abc import Container, Iterable, Sequence
from functools import cache

from htpy import (
    Element,
    Node,
    a,
    b,
    button,
    dd,
    details,
    div,
    dl,
    dt,
    h2,
    p,
    progress,
    section,
    span,
    summary,
    table,
    tbody,
    td,
    th,
    thead,
    tr,
)
from markupsafe import Markup

from poker.cards.card import JOKER, BareRank, Card
from poker.ranking.hands import Hand
from poker.web.parts.glossary import explained
from poker.words.figures import face

_DASHED_RANKS = re.compile(r"(\b(?:(?:10|[2-9JQKA])-){1,4}(?:10|[2-9JQKA])\b)")
_SAID = {"plays": "", "idle": ", which doesn't play", "decides": ", which decides it", "": ""}


@cache
def card_face(card: Card, part: str = "") -> Markup:
    """`part` is "plays", "idle" or "decides"."""
    if card is JOKER:
        suit, text = "joker", "★"
    else:
        suit, text = "" if isinstance(card, BareRank) else card.suit.name.lower(), face(card.rank)
    drawn = span(class_=["card", suit, part], role="img", aria_label=f"{card}{_SAID[part]}")
    return Markup(drawn[text])


def card_row(cards: Iterable[Card], size: str = "") -> Element:
    return span(class_=["cards", size])[Markup("".join(map(card_face, cards)))]


def backs(count: int, size: str = "") -> Element:
    faces = [span(".card.back")] * count
    return span(class_=["cards", size], role="img", aria_label=f"{count} cards face down")[faces]


def five_that_play(hand: Hand, held: Iterable[Card], deciding: Container[int] = ()) -> Element:
    """The best five lifted, with places that decide marked, and the other cards dimmed."""
    five = [
        _playing(card, used, "decides" if at in deciding else "plays")
        for at, (card, used) in enumerate(zip(hand, hand.plays_as))
    ]
    idle = [card_face(card, "idle") for card in held if card not in hand]
    return span(".cards.lifted")[five, idle]


def _playing(card: Card, used: Card, part: str) -> Node:
    """A wild card is drawn as the card that it stands for, with its own face in the corner."""
    if card is used:
        return card_face(card, part)
    return span(".stand-in")[card_face(card), span(".unseen")[" plays as "], card_face(used, part)]


def headline(text: str, *below: str) -> list[Node]:
    parts = enumerate(_DASHED_RANKS.split(text))
    unbroken = [span(".unbroken")[part] if place % 2 else part for place, part in parts]
    return [p(".headline")[unbroken], *(p[explained(line)] for line in below if line)]


def prompt(text: str, hint: str) -> list[Node]:
    return [p(".headline.quiet")[text], p[hint]]


def panel(title: str, *content: Node) -> Element:
    return section(".panel")[h2[title], content]


def fold(
    title: str, *content: Node, gist: str = "", opened: bool = False, roomy: bool = False
) -> Element:
    """A panel that shows its `gist` until it is opened. A `roomy` one starts open on a desktop."""
    heading = h2[title, gist and [" ", span(".note")[gist]]]
    folded = details(".panel", open=opened, data_fold=title, data_roomy=roomy)
    return folded[summary[heading], content]


def door(
    title: str, line: str, address: str, picture: Node = None, *, current: bool = False
) -> Element:
    """A large link to another screen. Several go in a `div(".doors")`."""
    words = span(".words")[b[title], " ", span(".note")[line]]
    return a(".door", href=address, aria_current="true" if current else None)[picture, words]


def ring(done: int, total: int, of_what: str, label: str = "") -> Element:
    """Progress as a ring round a label, which becomes a tick."""
    return span(
        class_=["ring", {"full": done == total}],
        style=f"--done:{done / total:.0%}",
        role="img",
        aria_label=f"{done} of {total} {of_what}",
        data_face="✓" if done == total else label or str(done),
    )


def stats(named: Iterable[tuple[str, Node]]) -> Element:
    return dl(".stats")[[div[dt[name], dd[figure]] for name, figure in named]]


def chips(amount: str) -> Element:
    return span(".stack-of-chips")[amount]


def note(text: str) -> Element:
    return p(".note")[explained(text)]


def bar(
    fraction: float, mark: float | None = None, *, band: tuple[float, float] | None = None
) -> Element:
    """Always beside its figure, so screen readers skip it."""
    tick = mark is not None and span(".mark", style=f"left:{mark:.1%}")
    stretch = band and span(".band", style=f"left:{band[0]:.0%};right:{1 - band[1]:.0%}")
    filled = span(".fill", style=f"width:{fraction:.1%}")
    return span(".bar", aria_hidden="true")[filled, tick, stretch]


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


def does(action: str, **values: object) -> str:
    """The value of a `data-do` attribute, which comes back as `Query.action`."""
    return json.dumps({"do": action} | {key: str(value) for key, value in values.items()})


def action_button(
    label: Node,
    action: str,
    *,
    main: bool = False,
    focus: bool = False,
    key: str = "",
    confirm: str = "",
    repeats: bool = False,
) -> Element:
    """The main button, or one with `focus`, takes the focus when the one pressed has gone.

    `confirm` is a question to ask first. A button that `repeats` may be tapped in quick succession.
    """
    return button(
        class_={"primary": main},
        type="button",
        id=f"key-{key}" if key else None,
        data_do=action,
        data_focus=main or focus,
        data_confirm=confirm or None,
        data_repeats=repeats,
        aria_keyshortcuts=key or None,
    )[label]


def download_button(label: str, action: str) -> Element:
    return button(type="button", data_download=action)[label]


def progress_controls(done: float, stop: str) -> Node:
    """A bar, and the button that sets `Query.stopped`."""
    bar = progress(value=f"{done:.3f}", aria_label="Progress")
    return [bar, button("#stop", type="button")[stop]]

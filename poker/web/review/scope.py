"""What the pages of Review share: the hands in view, and links among them."""

from collections.abc import Mapping
from typing import NamedTuple

from htpy import Element, Node, a, b, label, li, option, select, span

from poker.cards.card import read_cards
from poker.ranking.games import HOLDEM, game_named
from poker.table.positions import Position
from poker.tracker.background import Background
from poker.tracker.summaries import Mistake, Tracked
from poker.web.parts.markup import card_row
from poker.web.runtime.address import Address, link
from poker.web.store.hands import Source, users_own
from poker.words.results import blinds, figure
from poker.words.stats import POSITIONS


class Scope(NamedTuple):
    address: Address
    sources: list[Source]  # all that there are
    hands: list[Tracked]  # the user's, from the sources in view
    background: Background = Background()

    @property
    def source_id(self) -> str:
        """Empty for all of them."""
        return self.address.get("from")

    @property
    def in_view(self) -> list[Source]:
        if self.source_id:
            return [source for source in self.sources if source.id == self.source_id]
        return users_own(self.sources)

    def to(self, **keys: object) -> str:
        """Another page of Review, about the same hands."""
        return review_link(**{"from": self.source_id, **keys})

    def changing(self, **keys: object) -> str:
        """This page, with some of its choices changed."""
        kept = {key: self.address.get(key) for key, _ in self.address.pairs if key != "page"}
        return review_link(**(kept | keys))


class Page(NamedTuple):
    status: Node
    body: Node


def review_link(**keys: object) -> str:
    return link("review", [(key, str(value)) for key, value in keys.items() if value != ""])


def hand_link(source_id: str, number: int, step: int | str = "") -> str:
    return review_link(**{"from": source_id}, hand=number, step=step)


def chooser(scope: Scope, title: str, key: str, choices: Mapping[str, str], now: str = "") -> Node:
    """Each choice is an address, which the page goes to. One alone needs no chooser."""
    chosen = now or scope.address.get(key)
    options = [
        option(value=scope.changing(**{key: value}), selected=value == chosen)[text]
        for value, text in choices.items()
    ]
    return len(choices) > 1 and label(".field")[title, select(f"#choose-{key}.goes")[options]]


def goes(text: Node, address: str, *, current: bool) -> Element:
    """A link that is followed in place, without clearing the screen first."""
    return a(".goes", href=address, aria_current="true" if current else None)[text]


def hand_row(hand: Tracked, mistake: Mistake | None = None) -> Element:
    """It opens at the mistake that is given, or else at the costliest."""
    summary = hand.summary
    opened = mistake or max(hand.mistakes or (), key=lambda each: each.cost, default=None)
    cost = mistake.cost if mistake else hand.cost
    game = "" if summary.game == HOLDEM.name else game_named(summary.game).label
    *most, last = filter(
        None, [game, "entered" * summary.picked, f"pot {blinds(summary.pot)} bb", summary.when[:10]]
    )
    net = figure(summary.net, summary.currency, signed=True)
    return li[
        a(href=hand_link(hand.source, hand.number, opened.place if opened else ""))[
            card_row(read_cards(summary.cards), "small"),
            span(".about")[
                span[
                    POSITIONS[Position(summary.position)],
                    bool(cost) and [" ", span(".badge.doubt")[f"cost {blinds(cost)} bb"]],
                ],
                span(".note")[[[span[f"{fact} ·"], " "] for fact in most], span[last]],
            ],
            not summary.undecided and b(class_={"lost": summary.net < 0})[net],
        ]
    ]

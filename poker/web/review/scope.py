"""What the pages of Review share: the hands in view, and links among them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from htpy import Element, Node, a, b, label, li, option, select, span

from poker.cards.card import read_cards
from poker.ranking.games import HOLDEM, game_named
from poker.table.positions import Position
from poker.tracker.background import Background
from poker.tracker.filters import FAIR, FILTERS, filtered
from poker.tracker.summaries import Mistake, Tracked
from poker.web.parts.markup import card_row
from poker.web.review.collection import Collection
from poker.web.runtime.address import Address, link
from poker.web.store.hands import Source, users_own
from poker.web.store.notes import Note
from poker.words.results import blinds, figure, is_chips
from poker.words.stats import POSITIONS

NARROWING = (*FILTERS, "starred", "cost")  # keys of the address


class Scope(NamedTuple):
    address: Address
    sources: list[Source]  # all that there are
    every: Collection = Collection()  # from the sources in view
    hands: Sequence[Tracked] = ()  # those that the filters leave, oldest first
    background: Background = Background()
    notes: Mapping[str, Note] = {}

    @property
    def source_id(self) -> str:
        """Empty for all of them."""
        return self.address.get("from")

    @property
    def in_view(self) -> list[Source]:
        if self.source_id:
            return [source for source in self.sources if source.id == self.source_id]
        return users_own(self.sources)

    @property
    def wanted(self) -> dict[str, str]:
        return {key: value for key in NARROWING if (value := self.address.get(key))}

    @property
    def fair(self) -> bool:
        """Whether the hands that the filters leave can be judged as a sample of the user's play."""
        return all(key in FAIR for key in self.wanted)

    def spots(self, hands: Sequence[Tracked]) -> list[Tracked]:
        """Those that fit every filter but the one for mistakes, which may be yet to find."""
        chosen = filtered(hands, self.wanted)
        if "starred" not in self.wanted:
            return chosen
        starred = {key for key, note in self.notes.items() if note.starred}
        return [hand for hand in chosen if hand.key in starred]

    def with_mistake(self, hands: Sequence[Tracked]) -> Sequence[Tracked]:
        if not (kind := self.address.get("cost")):
            return hands
        marked = (hand for hand in hands if hand.mistakes)
        return [it for it in marked if any(kind in ("any", m.fault) for m in it.mistakes or ())]

    def to(self, **keys: object) -> str:
        """Another page of Review, about the same hands."""
        return review_link(**{"from": self.source_id, **self.wanted, **keys})

    def changing(self, **keys: object) -> str:
        """This page, with some of its choices changed."""
        kept = {key: self.address.get(key) for key, _ in self.address.pairs if key != "page"}
        return review_link(**(kept | keys))


class Page(NamedTuple):
    status: Node
    body: Node


def review_link(**keys: object) -> str:
    return link("review", [(key, str(value)) for key, value in keys.items() if value != ""])


def hand_link(source_id: str, number: int, step: int | str = "", back: str = "") -> str:
    """`back` is the query of the page to return to."""
    return review_link(**{"from": source_id}, hand=number, step=step, back=back)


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


def hand_row(scope: Scope, hand: Tracked, mistake: Mistake | None = None) -> Element:
    """It opens at the mistake that is given, or else at the costliest."""
    summary = hand.summary
    opened = mistake or max(hand.mistakes or (), key=lambda each: each.cost, default=None)
    cost = mistake.cost if mistake else hand.cost
    game = "" if summary.game == HOLDEM.name else game_named(summary.game).label
    *most, last = filter(
        None, [game, "entered" * summary.picked, f"pot {blinds(summary.pot)} bb", summary.when[:10]]
    )
    net = figure(summary.net, summary.currency, signed=True)
    unit = span(".note")[
        "chips" if is_chips(summary.currency) else "",
        scope.address.get("sort") in ("won", "lost")
        and f" {blinds(summary.net_blinds, signed=True)} bb",
    ]
    listed = scope.wanted or not scope.address.is_blank("sort", "page")
    back = scope.address.fragment.partition("?")[2] if listed else ""
    written = scope.notes.get(hand.key, Note())
    return li[
        a(href=hand_link(hand.source, hand.number, opened.place if opened else "", back))[
            card_row(read_cards(summary.cards), "small"),
            span(".about")[
                span[
                    POSITIONS[Position(summary.position)],
                    written.starred and span(".star", role="img", aria_label="starred")[" ★"],
                    bool(cost) and [" ", span(".badge.doubt")[f"cost {blinds(cost)} bb"]],
                ],
                span(".note")[[[span[f"{fact} ·"], " "] for fact in most], span[last]],
                written.text and span(".note.gist")[written.text],
            ],
            not summary.undecided and b(class_={"lost": summary.net < 0})[net, unit],
        ]
    ]

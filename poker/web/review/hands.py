"""The list of hands, sorted and in pages."""

from collections.abc import Callable, Sequence
from typing import Any

from htpy import Node, a, ol, p

from poker.english import counted
from poker.errors import whole_number
from poker.table.positions import Position
from poker.tracker.results import results_by_currency
from poker.tracker.summaries import Tracked
from poker.web.parts.markup import does, download_button, headline, panel
from poker.web.review.scope import Page, Scope, chooser, hand_row
from poker.web.runtime.address import Address
from poker.words.results import standing

PAGE = 20
_SEATS = {place.value: at for at, place in enumerate(Position)}
# Ties stay newest first.
_SORTS: dict[str, tuple[str, Callable[[Tracked], Any]]] = {
    "": ("Newest", lambda hand: 0),
    "oldest": ("Oldest", lambda hand: (hand.summary.when, hand.number)),
    "cost": ("Costliest mistakes, in big blinds", lambda hand: -hand.cost),
    "pot": ("Biggest pots, in big blinds", lambda hand: -hand.summary.pot),
    "lost": ("Biggest losses, in big blinds", lambda hand: hand.summary.net_blinds),
    "won": ("Biggest wins, in big blinds", lambda hand: -hand.summary.net_blinds),
    "seat": ("Seat", lambda hand: _SEATS[hand.summary.position]),
    "stakes": (
        "Highest stakes, by currency",
        lambda hand: (hand.summary.currency, -hand.summary.big_blind),
    ),
}


def hands_page(scope: Scope) -> Page:
    address, hands = scope.address, list(reversed(scope.hands))
    by_currency = results_by_currency(scope.hands)
    if len(by_currency) == 1 and len(by_currency[0].hands) == len(hands):
        status = headline(standing(by_currency[0]))
    else:
        status = headline(counted(len(hands), "hand"))
    hands.sort(key=_SORTS.get(address.get("sort"), _SORTS[""])[1])
    page = page_number(address, len(hands))
    sorts = chooser(scope, "Sort by", "sort", {key: name for key, (name, _) in _SORTS.items()})
    return Page(status, hand_list(scope, hands[(page - 1) * PAGE : page * PAGE], len(hands), sorts))


def page_number(address: Address, items: int) -> int:
    return whole_number(address.get("page", "1"), "The page", 1, items // PAGE + 1)


def page_links(scope: Scope, items: int, names: tuple[str, str]) -> Node:
    page = page_number(scope.address, items)
    turns = zip(names, (page - 1, page + 1 if items > page * PAGE else 0))
    links = [a(".button", href=scope.changing(page=to))[text] for text, to in turns if to]
    return bool(links) and p(".buttons")[links]


def hand_list(scope: Scope, shown: Sequence[Tracked], total: int, sorts: Node = None) -> Node:
    turns = ("Previous", "Next") if scope.address.get("sort") else ("Newer", "Older")
    return panel(
        "Past hands",
        sorts,
        ol(".hands.listed")[[hand_row(scope, hand) for hand in shown]],
        page_links(scope, total, turns),
        export_buttons(),
    )


def export_buttons() -> Node:
    return p(".buttons")[
        download_button("Export hands", does("hands")),
        download_button("Save as CSV", does("hands", format="csv")),
    ]

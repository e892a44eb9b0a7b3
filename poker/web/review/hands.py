"""The list of hands, sorted and filtered, and its export as PHH or CSV."""

import csv
import io
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from htpy import Node, a, details, div, ol, p, span, summary

from poker.cards.card import write_cards
from poker.english import counted
from poker.errors import PokerError, whole_number
from poker.formats.phh.writer import write_hand
from poker.table.played_hand import PlayedHand
from poker.table.positions import Position
from poker.tracker.leaks import lessons_from
from poker.tracker.results import results_by_currency
from poker.tracker.summaries import Tracked
from poker.web.parts.markup import does, download_button, headline, panel
from poker.web.review.scope import Page, Scope, chooser, hand_row
from poker.web.runtime.address import Address
from poker.web.runtime.messages import Download, Notify, Query, Screen
from poker.web.store.cache import load_tracked, with_hands
from poker.web.store.hands import HANDS_IN_A_BLOCK, PLAY, sources
from poker.words.leaks import NAMES
from poker.words.results import currency_name, figure, is_chips, standing
from poker.words.stats import POSITIONS

PAGE = 20
MOST_CHOICES = 40
_SEATS = {place.value: at for at, place in enumerate(Position)}
# Ties stay newest first.
_SORTS: dict[str, tuple[str, Callable[[Tracked], Any]]] = {
    "": ("Newest", lambda hand: 0),
    "oldest": ("Oldest", lambda hand: (hand.summary.when, hand.number)),
    "cost": ("Costliest mistakes", lambda hand: -hand.cost),
    "pot": ("Biggest pots", lambda hand: -hand.summary.pot),
    "lost": ("Biggest losses", lambda hand: hand.summary.net_blinds),
    "won": ("Biggest wins", lambda hand: -hand.summary.net_blinds),
    "seat": ("Seat", lambda hand: _SEATS[hand.summary.position]),
    "stakes": ("Highest stakes", lambda hand: (hand.summary.currency, -hand.summary.big_blind)),
}
# The byte-order mark tells spreadsheets that this is UTF-8.
_HEADINGS = (
    "\ufeffdate,site,table,hand,game,player,seat,cards,board,money,big blind,pot (bb),won,won (bb),"
    "all-in luck (bb),mistakes,cost (bb)\r\n"
)
_FILTERS: dict[str, Callable[[Tracked, str], bool]] = {
    "cost": lambda hand, kind: any(kind in ("any", each.fault) for each in hand.mistakes or ()),
    "pot": lambda hand, least: hand.summary.pot >= int(least),
    "seat": lambda hand, place: hand.summary.position == place,
    "stakes": lambda hand, stakes: _stakes(hand) == stakes,
    "tournament": lambda hand, key: bool(hand.summary.entry and hand.summary.entry.key == key),
    "date": lambda hand, start: hand.summary.when.startswith(start),
}


def _stakes(hand: Tracked) -> str:
    return f"{float(hand.summary.big_blind):g} {hand.summary.currency}"


def is_narrowed(address: Address) -> bool:
    return not address.is_blank(*_FILTERS)


def chosen_hands(address: Address, hands: Sequence[Tracked]) -> list[Tracked]:
    whole_number(address.get("pot", "0"), "The pot", 0, 10**9)
    chosen = list(hands)
    for key, fits in _FILTERS.items():
        if wanted := address.get(key):
            chosen = [hand for hand in chosen if fits(hand, wanted)]
    return chosen


def hands_page(scope: Scope) -> Page:
    address = scope.address
    hands = chosen_hands(address, scope.hands)
    by_currency = results_by_currency(hands)
    if len(by_currency) == 1 and len(by_currency[0].hands) == len(hands):
        status = headline(standing(by_currency[0]))
    else:
        status = headline(counted(len(hands), "hand") if hands else "No hand fits those choices")
    if scope.source_id != PLAY:  # Hands played here are in order, whatever the clock says.
        hands.sort(key=lambda hand: hand.summary.when)
    hands.reverse()
    hands.sort(key=_SORTS.get(address.get("sort"), _SORTS[""])[1])
    page = page_number(address, len(hands))
    shown = hands[(page - 1) * PAGE : page * PAGE]
    return Page(status, hand_list(scope, shown, len(hands), _choosers(scope)))


def page_number(address: Address, hands: int) -> int:
    return whole_number(address.get("page", "1"), "The page", 1, hands // PAGE + 1)


def hand_list(scope: Scope, shown: Sequence[Tracked], total: int, choosers: Node = None) -> Node:
    page, by_time = page_number(scope.address, total), not scope.address.get("sort")
    turns = {
        "Newer" if by_time else "Previous": page - 1,
        "Older" if by_time else "Next": page + 1 if total > page * PAGE else 0,
    }
    links = [a(".button", href=scope.changing(page=to))[text] for text, to in turns.items() if to]
    return panel(
        "Past hands",
        choosers,
        ol(".hands.listed")[map(hand_row, shown)],
        bool(links) and p(".buttons")[links],
        export_buttons(),
    )


def export_buttons() -> Node:
    return p(".buttons")[
        download_button("Export hands", does("hands")),
        download_button("Save as CSV", does("hands", format="csv")),
    ]


def _choosers(scope: Scope) -> Node:
    hands, anything = scope.hands, {"": "Any"}
    kinds = {kind.fault.value: NAMES[kind.fault] for kind in lessons_from(hands).kinds}
    pots = {str(least): f"{least} big blinds or more" for least in (10, 25, 50, 100)}
    sources = {"": "Anywhere"} | {source.id: source.title for source in scope.sources}
    fields = [
        chooser(scope, "Sort by", "sort", {key: name for key, (name, _) in _SORTS.items()}),
        chooser(scope, "Show", "cost", {"": "Every hand", "any": "Any mistake"} | kinds),
        chooser(scope, "Pot", "pot", anything | pots),
        chooser(
            scope, "Seat", "seat", anything | {it.value: name for it, name in POSITIONS.items()}
        ),
        chooser(scope, "Big blind", "stakes", anything | _all_stakes(hands)),
        chooser(scope, "Date", "date", anything | _dates(hands)),
        len(scope.sources) > 1 and chooser(scope, "From", "from", sources),
    ]
    narrowed = is_narrowed(scope.address)
    cleared = scope.changing(**dict.fromkeys(_FILTERS, ""))
    return details("#choosers", open=narrowed)[
        summary[span["Sort and filter"]],
        div(".choosers")[fields],
        narrowed and p[a(".goes.button.plain", href=cleared)["Show all hands"]],
    ]


def _all_stakes(hands: Sequence[Tracked]) -> dict[str, str]:
    one_each = {(hand.summary.currency, hand.summary.big_blind): hand for hand in hands}
    return {
        _stakes(hand): figure(blind, currency)
        + (f", {currency_name(currency)}" if is_chips(currency) else "")
        for (currency, blind), hand in sorted(one_each.items())
    }


def _dates(hands: Sequence[Tracked]) -> dict[str, str]:
    """Days, or months or years where there are too many."""
    dates = {hand.summary.when[:10] for hand in hands} - {""}
    for length in (7, 4):
        if len(dates) > MOST_CHOICES:
            dates = {date[:length] for date in dates}
    return {date: date for date in sorted(dates, reverse=True)}


def download_hands(query: Query) -> Screen:
    scope, as_csv = Scope(query.address, (yield from sources()), []), "format" in query.action
    written, lacking = 0, Counter[str]()  # hands, by what they have that PHH hasn't
    tracked, damaged = yield from load_tracked(scope.in_view, lambda _: None)
    chosen = chosen_hands(scope.address, tracked)
    for start in range(0, len(chosen), HANDS_IN_A_BLOCK):
        some, texts = chosen[start : start + HANDS_IN_A_BLOCK], []
        for each, hand in (yield from with_hands(some, scope.sources)):
            if not hand:
                damaged += 1
            elif as_csv:
                texts.append(("" if written else _HEADINGS) + _row(each, hand))
                written += 1
            else:
                try:
                    texts.append(write_hand(hand, written + 1) + "\n")
                    written += 1
                except PokerError as lack:
                    lacking[str(lack)] += 1
            yield None
        yield Download("".join(texts))
    lacks = "; ".join(f"{counted(count, 'hand')} with {lack}" for lack, count in lacking.items())
    remarks = {
        f"Left out, as PHH can't state them: {lacks}. The CSV holds them.": lacking.total(),
        f"Left out: {counted(damaged, 'damaged hand')}.": damaged,
    }
    remark = " ".join(text for text, count in remarks.items() if count)
    if not written:
        raise PokerError(remark or "There are no finished hands to export yet.")
    yield Download("", f"poker-hands.{'csv' if as_csv else 'phhs'}")
    if remark:
        yield Notify(f"Exported {counted(written, 'hand')}. {remark}")


def _row(tracked: Tracked, hand: PlayedHand) -> str:
    summary, mistakes = tracked.summary, tracked.mistakes
    user = "" if hand.hero is None else hand.names[hand.hero]
    known = summary.position and not summary.undecided
    won = [summary.net, round(summary.net_blinds, 2)] if known else ["", ""]
    cells = [
        summary.when.replace("T", " "),
        *map(_as_text, (hand.origin.site, hand.origin.table, hand.id)),
        f"{hand.limit} {hand.played.title}",
        _as_text(user),
        summary.position.removeprefix("the "),
        summary.cards,
        write_cards(hand.board),
        _as_text(summary.currency),
        summary.big_blind,
        summary.pot,
        *won,
        tracked.luck,
        " / ".join(mistake.fault for mistake in mistakes or ()),
        None if mistakes is None else round(tracked.cost, 1),
    ]
    csv.writer(line := io.StringIO()).writerow(cells)
    return line.getvalue()


def _as_text(cell: str) -> str:
    """So that a spreadsheet takes no name for a formula, even if it splits at semicolons."""
    cell = " ".join(cell.replace(";", " ").split())
    return f"'{cell}" if cell[:1] in ("=", "+", "-", "@") else cell

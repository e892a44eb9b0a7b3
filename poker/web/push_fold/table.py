"""Push or fold for a whole table: the felt, a seat's range, and what a hand gains."""

from time import monotonic

from htpy import Node, button, div, nav, p, progress

from poker.errors import PokerError, whole_number
from poker.practice.short_tables import hand_at
from poker.ranges.notation import write_range
from poker.study.push_fold import starting_hand
from poker.study.push_fold_table import MOST_SEATS, TableChart, chart_of, read_table
from poker.table.entered import without_blanks
from poker.table.setup import in_order_of_play, title_in_order
from poker.web.parts.markup import does, door, fold, headline, note, panel
from poker.web.parts.oval import oval
from poker.web.parts.range_grid import button_grid
from poker.web.parts.tournament_entry import (
    changed_keys,
    prize_boxes,
    read_prizes,
    stack_boxes,
    typed_list,
)
from poker.web.runtime.address import Address, link
from poker.web.runtime.messages import Edit, Query, Screen, Show
from poker.words import tournaments as words
from poker.words.figures import percent

FIRST_SHOWN = 4  # rounds of the solver
REDRAW_SECONDS = 0.7


def whole_table(query: Query) -> Screen:
    address = query.address
    stacks = [part.strip() for part in address.get("stacks").replace(";", ",").split(",")]
    if query.action:
        yield Edit(link("push-fold", without_blanks(_edited(query, stacks)).items()))
        return
    try:
        antes = address.get("ante", "0"), address.get("big-blind-ante", "0")
        chart = chart_of(read_table(stacks, *antes, read_prizes(address)))
        seat, pusher = _spot(address, len(stacks))
    except PokerError as error:
        form = _settings(address, stacks[: 2 * MOST_SEATS], opened=True)
        yield Show(table=form, status=None, alert=p[str(error)], detail=None)
        return
    hand, fault = "", None
    try:
        hand = address.get("hand") and starting_hand(address.get("hand"))
    except PokerError as error:
        fault = p[str(error)]
    form = [_settings(address, stacks), _felt(chart, seat, pusher), _pushers(chart, seat, pusher)]
    yield Show(table=div(".column")[form], alert=fault)
    due = 0.0
    for _ in chart.steps():
        if chart.solver.played >= FIRST_SHOWN and monotonic() >= due:
            yield _drawn(chart, seat, pusher, hand)
            due = monotonic() + REDRAW_SECONDS
        yield None
    yield _drawn(chart, seat, pusher, hand)


def _edited(query: Query, stacks: list[str]) -> dict[str, str]:
    action = query.action
    if action["do"] == "spot":
        return dict(query.address.pairs) | {"seat": action["seat"], "after": action["after"]}
    keys = changed_keys(query.address, stacks, action, query.form)
    moved = len(typed_list(keys["stacks"])) != len(stacks)
    return keys | ({"seat": "", "after": ""} if moved else {})


def _spot(address: Address, seats: int) -> tuple[int, int | None]:
    """The seat, and who has pushed. The big blind is never first in."""
    seat = whole_number(address.get("seat", "1"), "The seat", 1, seats) - 1
    if not address.get("after"):
        return seat, seat - 1 if seat == seats - 1 else None
    if not seat:
        raise PokerError("Nobody acts before seat 1. Leave out after.")
    return seat, whole_number(address.get("after"), "The seat that pushed", 1, seat) - 1


def _settings(address: Address, stacks: list[str], *, opened: bool = False) -> Node:
    count, payouts = len(stacks), typed_list(address.get("payouts"))[:MOST_SEATS]
    titles = [title_in_order(at, count) if count > 1 else "Stack" for at in range(count)]
    return fold(
        "Stacks and prizes",
        note("Stacks are in big blinds, before posting."),
        stack_boxes(stacks, titles, MOST_SEATS),
        prize_boxes(payouts, count, optional=True),
        gist=f"{count} players, for {'prizes' if payouts else 'chips alone'}",
        opened=opened,
    )


def _to(seat: int, pusher: int | None) -> str:
    return does("spot", seat=seat + 1, after="" if pusher is None else pusher + 1)


def _felt(chart: TableChart, seat: int, pusher: int | None) -> Node:
    """A tap on a later seat keeps the push that it would face."""
    count = len(chart.table.stacks)

    def key(player: int) -> Node:
        at = in_order_of_play(count).index(player)
        return button(
            f"#seat-{at}.seat-key",
            type="button",
            data_do=_to(at, pusher if pusher is not None and pusher < at else None),
            data_repeats=True,
            aria_label=f"The range of {title_in_order(at, count)}",
            aria_pressed=str(at == seat).lower(),
        )

    return oval(hand_at(chart.table, seat, pusher), over_seat=key)


def _pushers(chart: TableChart, seat: int, pusher: int | None) -> Node:
    count = len(chart.table.stacks)
    choices: dict[int | None, str] = {None: "First in"} if seat < count - 1 else {}
    choices |= {at: f"Call {title_in_order(at, count)}" for at in range(seat)}
    keys = [
        button(
            type="button",
            data_do=_to(seat, at),
            data_repeats=True,
            aria_pressed=str(at == pusher).lower(),
        )[text]
        for at, text in choices.items()
    ]
    return nav(".word-keys", aria_label="Who has pushed")[keys]


def _drawn(chart: TableChart, seat: int, pusher: int | None, hand: str) -> Show:
    side, action = chart.strategy(seat, pusher), "push" if pusher is None else "call"
    spot, why = words.spot_name(chart, seat, pusher), words.why_prizes_matter(chart, seat, pusher)
    share = f"{action.title()} with {percent(side.share, 1)} of hands"
    if hand:
        lead, worth = words.hand_line(chart, seat, pusher, hand)
        status = headline(lead, f"{spot}. {worth}")
    else:
        status = headline(share, f"{spot}. Tap a seat, or a hand.")
    solver = chart.solver
    working = progress(value=solver.played, max=solver.rounds + 1, aria_label="Settling")
    settled = [
        p[f"{words.table_title(chart.table)}."],
        p[words.deviation(chart)],
        note(words.TABLE_LIMITS),
    ]
    beside = [
        fold("How good is this chart?", settled if chart.done else note("It is still settling.")),
        fold("The range as text", p[write_range(side.weights).replace(",", ", ") or "No hands"]),
        door("Practise it", "Pushing and calling, by seat and stack.", "#drills?drill=push"),
        door("Prize shares", "What each stack is worth, and a deal.", "#icm"),
    ]
    grid = button_grid(side.chances, share, marked=hand, name=action)
    drawn = panel(share, not chart.done and working, grid, why and p[why])
    return Show(status=status, detail=div(".column")[drawn, beside], busy=not chart.done)

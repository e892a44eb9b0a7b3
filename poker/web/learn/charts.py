"""The starting-hand charts: the coach's play by table, seat, depth and the betting so far."""

from htpy import Node, a, div, label, nav, option, p, select

from poker.coach.charts import Mix, chart_for, mixes, whole_mix
from poker.coach.situations import Opening
from poker.english import counted
from poker.practice.chart_spots import ChartSpot, read_chart_spot
from poker.table.events import ActionType
from poker.table.setup import seat_key, seat_title
from poker.web.parts.coach_panel import mix_grid
from poker.web.parts.markup import door, headline, note
from poker.web.runtime.address import link
from poker.web.runtime.messages import Query, Screen, Show
from poker.words.figures import percent

MOST_OFFERED = 9
DEPTHS = (5, 10, 15, 20, 30, 50, 100, 200)
_OPENINGS = {
    Opening.FIRST: "Nobody is in",
    Opening.RAISED: "After a raise",
    Opening.RERAISED: "Facing a 3-bet",
}
_READING = "Pairs run down the diagonal, with suited hands above it and offsuit ones below."


def answer(query: Query) -> Screen:
    spot = read_chart_spot(query.address.get)
    grey = " The grey hands wouldn't have raised first." * (spot.opening is Opening.RERAISED)
    reading = f"{_READING} This is the coach's play against typical amateurs.{grey}"
    doors = [
        door("Practise these charts", "Open, call or fold?", "#drills?drill=open"),
        door("Push or fold", "With a short stack.", "#push-fold"),
    ]
    charted = [_choices(spot), div("#chart", data_keep="chart")[mix_grid({})], _table(spot)]
    yield Show(
        status=[p(".headline.quiet")["Working it out…"], p[_described(spot)]],
        detail=[div(".column.lead.charts")[charted, note(reading)], div(".column.beside")[doors]],
        busy=True,
    )
    by_hand: dict[str, Mix] = {}
    for by_hand, _ in mixes(spot.view()):  # noqa: B007  # The last is the whole chart.
        yield None
    if spot.opening is Opening.RERAISED:
        opens = chart_for(spot._replace(opening=Opening.FIRST).view())
        by_hand = {hand: mix for hand, mix in by_hand.items() if opens[hand] is ActionType.RAISE}
    raises, calls, _ = whole_mix(by_hand)
    parts = [f"{verb} {percent(it)}" for verb, it in (("raise", raises), ("call", calls)) if it]
    share = ", ".join([f"{parts[0].capitalize()} of {'these ' * bool(grey)}hands", *parts[1:]])
    yield Show(status=headline(share, _described(spot)), chart=mix_grid(by_hand))


def _described(spot: ChartSpot) -> str:
    user, raiser = (seat_title(at, spot.players).lower() for at in (spot.user, spot.raiser))
    when = {
        Opening.FIRST: "when all before you have folded",
        Opening.RAISED: f"after a raise from the {raiser}",
        Opening.RERAISED: f"when you raised, and the {raiser} raised again",
    }[spot.opening]
    text = f"From the {user}, {when}."
    for seat in ("early", "middle"):
        text = text.replace(f"the {seat}", f"{seat} position")
    return text


def _to(spot: ChartSpot, **changes: object) -> str:
    keys = {
        "seat": seat_key(spot.user, spot.players),
        "preflop": spot.opening.value,
        "players": spot.players,
        "stack": spot.depth,
    } | changes
    return link("charts", [(key, str(value)) for key, value in keys.items()])


def _switch(title: str, choices: list[tuple[str, str, bool]]) -> Node:
    links = [
        a(".goes", href=address, aria_current="true" if current else None)[text]
        for text, address, current in choices
    ]
    return nav(".switch", aria_label=title)[links]


def _choices(spot: ChartSpot) -> Node:
    count = spot.players
    seats = [
        (seat_title(at, count), _to(spot, seat=seat_key(at, count)), at == spot.user)
        for at in spot.order
    ]
    openings = [(_OPENINGS[it], _to(spot, preflop=it), it is spot.opening) for it in spot.openings]
    return [_switch("Seat", seats), _switch("Before you", openings)]


def _chooser(title: str, choices: list[tuple[str, str, bool]]) -> Node:
    options = [option(value=address, selected=now)[text] for text, address, now in choices]
    return label(".field")[title, select(".goes", id=f"chart-{title.split()[-1].lower()}")[options]]


def _table(spot: ChartSpot) -> Node:
    count, raised = spot.players, spot.opening is not Opening.FIRST
    seat = "early" if (key := seat_key(spot.user, count)).isdecimal() else key
    sizes = [
        (counted(size, "player"), _to(spot, players=size, seat=seat), size == count)
        for size in range(2, max(MOST_OFFERED, count) + 1)
    ]
    same = {"raiser": seat_key(spot.raiser, count)} if raised else {}
    depths = [
        (counted(depth, "big blind"), _to(spot, stack=depth, **same), depth == spot.depth)
        for depth in sorted({*DEPTHS, spot.depth})
    ]
    raisers = [
        (seat_title(at, count), _to(spot, raiser=seat_key(at, count)), at == spot.raiser)
        for at in spot.raisers(spot.opening)
    ]
    choosers = [_chooser("Table", sizes), _chooser("Stacks", depths)]
    return p(".pairs")[raised and _chooser("The raiser", raisers), choosers]

"""The push-or-fold screen. With one stack it is the heads-up chart."""

from htpy import Node, div, p

from poker.errors import PokerError
from poker.ranges.notation import write_range
from poker.study.push_fold import Chart, Strategy, chart, starting_hand
from poker.table.setup import USUAL_PLAYERS
from poker.web.parts.markup import door, fold, headline, note, panel
from poker.web.parts.range_grid import button_grid
from poker.web.push_fold.table import whole_table
from poker.web.runtime.address import link
from poker.web.runtime.messages import Query, Screen, Show
from poker.words.figures import percent
from poker.words.push_fold import chart_title, deviation, hand_lines, play

USUAL_STACK = "10"
LIMITS = (
    "The small blind goes all-in or folds, and the big blind calls or folds. With unequal stacks, "
    "use the shorter. Above about 10 big blinds, a player who also limps or raises small can do "
    "better than this game allows."
)


def answer(query: Query) -> Screen:
    address = query.address
    if address.get("stacks"):
        yield from whole_table(query)
        return
    found = chart(address.get("stack", USUAL_STACK), address.get("ante", "0"))
    hand, fault = "", None
    try:
        hand = address.get("hand") and starting_hand(address.get("hand"))
    except PokerError as error:
        fault = p[str(error)]
    ranges = [
        p[f"{name}: {write_range(side.weights).replace(',', ', ')}"]
        for name, side in (("Push", found.push), ("Call", found.call))
    ]
    yield Show(
        table=None,
        stack_shown=f"{found.stack:g}",
        status=_summary(found, hand),
        alert=fault,
        detail=[
            div(".columns")[
                _grid("Small blind", "push", found.push, hand),
                _grid("Big blind", "call", found.call, hand),
            ],
            hand and panel(f"What {hand} is worth", [p[line] for line in hand_lines(found, hand)]),
            door(
                "A whole table", "Up to ten seats, with any stacks and prizes.", _table_like(found)
            ),
            door("Prize shares", "What each stack is worth, and a deal.", "#icm"),
            door("Practise it", "Push or fold, a hand at a time.", "#drills?drill=push"),
            fold("How good is this chart?", p[deviation(found)], note(LIMITS)),
            fold("The ranges as text", ranges),
        ],
    )


def _table_like(found: Chart) -> str:
    stacks = ("stacks", ",".join([f"{found.stack:g}"] * USUAL_PLAYERS))
    return link("push-fold", [stacks, *[("ante", f"{found.ante:g}")] * bool(found.ante)])


def _summary(found: Chart, hand: str) -> Node:
    if not hand:
        sizes = percent(found.push.share, 1), percent(found.call.share, 1)
        text = "Push {} of hands, and call with {}".format(*sizes)
        return headline(text, f"{chart_title(found)}. Tap a hand to ask about it.")
    push, call = play(found.push, hand, "push"), play(found.call, hand, "call")
    return headline(f"{hand}: {push}. Against a push, {call}.", f"{chart_title(found)}.")


def _grid(seat: str, action: str, side: Strategy, hand: str) -> Node:
    title = f"{seat}: {action} with {percent(side.share, 1)}"
    return panel(title, button_grid(side.chances, title, marked=hand, name=action))

"""For studying a turn: editing the range that was read, and the coach's play with every hand."""

from time import monotonic

from htpy import Node, button, div, p, progress

from poker.coach.advice import Advice
from poker.coach.assumptions import EditedRange
from poker.coach.charts import mixes
from poker.ranges.combos import label_of
from poker.table.setup import is_whole_hand
from poker.web.parts.coach_panel import mix_grid, range_text
from poker.web.parts.markup import action_button, does, note, panel
from poker.web.runtime.address import Address
from poker.web.runtime.messages import Screen, Show

REDRAW_SECONDS = 0.3
_WHICH = "The grey squares are hands that a strong player would seldom have played as you did."


def study(advice: Advice, address: Address) -> Node:
    """static/js/screens/hand.js opens the range editor, and puts `data-prefix` before its text."""
    view, other = advice.view, advice.main_opponent
    moves = sum(event.is_choice for event in view.events)
    at, typed = advice.profiles[other].edited
    text = typed if at == len(view.events) else range_text(advice.equities.range_of(other))
    prefix = (
        EditedRange(other, moves, "").key(len(view.stacks)) if is_whole_hand(address.get) else ""
    )
    buttons = [
        button("#edit-range", type="button", data_range=text, data_prefix=prefix)[
            "Edit their range"
        ],
        address.get("range") and button(type="button", data_unsets="range")["Use the coach's read"],
        action_button("Show every hand's play", does("each-hand")),
    ]
    return [p(".buttons")[buttons], div("#each-hand")]


def each_hand(advice: Advice) -> Screen:
    due, own = 0.0, label_of(advice.equities.own)
    for by_hand, done in mixes(advice.view, advice.profiles):
        if monotonic() < due and done < 1:
            yield None
            continue
        below = progress(value=f"{done:.2f}", aria_label="Hands") if done < 1 else note(_WHICH)
        drawn = panel("What the coach does with each hand", mix_grid(by_hand, own), below)
        yield Show({"each-hand": drawn})
        due = monotonic() + REDRAW_SECONDS

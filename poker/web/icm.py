"""The prize-shares screen: what each stack is worth, and a deal."""

from htpy import Node, b, div, h2, li, p, section, span, ul

from poker.errors import PokerError
from poker.study.deals import Split, read_list, split_of
from poker.study.icm import MOST_FOR_ICM
from poker.web.parts.markup import bar, door, figures, headline, note, panel
from poker.web.parts.tournament_entry import changed_keys, prize_boxes, stack_boxes, typed_list
from poker.web.runtime.address import link
from poker.web.runtime.messages import Edit, Navigate, Query, Screen, Show
from poker.words import tournaments as words

EXAMPLE = "#icm?stacks=5000,3000,2000&payouts=50,30,20"


def answer(query: Query) -> Screen:
    address = query.address
    if address.is_blank("stacks", "payouts"):
        yield Navigate(EXAMPLE, ask=True)
        return
    stacks = typed_list(address.get("stacks"))[: 2 * MOST_FOR_ICM]
    if query.action:
        yield Edit(link("icm", changed_keys(address, stacks, query.action, query.form).items()))
        return
    boxes = stacks + [""] * (2 - len(stacks))
    titles = [f"Player {at}" for at in range(1, len(boxes) + 1)]
    form = section(".panel", aria_label="Stacks and prizes")[
        h2["Chips"],
        stack_boxes(boxes, titles, MOST_FOR_ICM),
        prize_boxes(typed_list(address.get("payouts"))[:MOST_FOR_ICM], len(boxes), optional=False),
    ]
    try:
        chips = read_list(address.get("stacks"), "Stack")
        split = split_of(chips, read_list(address.get("payouts"), "Prize"))
    except PokerError as error:
        yield Show(table=form, status=None, alert=p[str(error)], detail=None)
        return
    pushing = door(
        "Push or fold",
        "For a whole table, with prizes.",
        "#push-fold?stacks=10,10,10,10&payouts=50,30,20",
    )
    status = [headline(words.leaders_share(split)), _bars(split)]
    yield Show(table=form, status=status, detail=div(".column")[_deal(split), pushing])


def _bars(split: Split) -> Node:
    """The mark on each is the player's part of the chips."""
    chips, prizes = sum(split.stacks), sum(split.payouts)
    rows = [
        li[
            span[f"Player {at}"],
            " ",
            bar(float(due / prizes), float(stack / chips)),
            b[f"{due:,}"],
            " ",
        ]
        for at, (stack, due) in enumerate(zip(split.stacks, split.by_icm), 1)
    ]
    return [ul(".shares")[rows], p(".note")["The mark on each bar is their part of the chips."]]


def _deal(split: Split) -> Node:
    columns = (split.stacks, split.by_icm, split.by_chips)
    rows = [(str(at), *(f"{it:,}" for it in row)) for at, row in enumerate(zip(*columns), 1)]
    total = ("All", *(f"{sum(column):,}" for column in columns))
    table = figures("A deal", ("Player", "Chips", "By ICM", "By chips"), [*rows, total])
    return panel(
        "If you make a deal", table, note(words.on_the_chip_split(split)), note(words.ICM_ASSUMES)
    )

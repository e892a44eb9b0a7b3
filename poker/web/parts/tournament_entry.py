"""A box for each stack and each prize, and what a change to one does to the address."""

from collections.abc import Mapping, Sequence

from htpy import Node, div, h2, input, label, p

from poker.cards.money import read_money, split_amounts
from poker.errors import PokerError
from poker.study.deals import read_list, usual_prizes
from poker.web.parts.markup import action_button, does
from poker.web.runtime.address import Address
from poker.words.tournaments import ordinal


def typed_list(text: str) -> list[str]:
    """As it stands in the address, right or wrong, so that it can be put right."""
    try:
        return [part.strip() for part in split_amounts(text)] if text else []
    except PokerError:
        return [text]


def _tidied(text: str) -> str:
    """Such as 12.50 for 12,50. What isn't an amount stays as it is, to be refused."""
    try:
        return str(read_money(text))
    except PokerError:
        return text.strip()


def _joined(parts: Sequence[str]) -> str:
    """With commas, unless one of them could be taken for part of a number."""
    text = ",".join(parts)
    return text if typed_list(text) == list(parts) else ";".join(parts)


def _box(title: str, name: str, value: str) -> Node:
    box = input(f"#{name}", name=name, value=value, inputmode="decimal", data_do=does("typed"))
    return label(".field")[title, box]


def stack_boxes(stacks: Sequence[str], titles: Sequence[str], most: int) -> Node:
    boxes = [_box(title, f"stack-{at}", it) for at, (title, it) in enumerate(zip(titles, stacks))]
    return [
        div(".boxes")[boxes],
        p(".buttons.left")[
            len(stacks) < most and action_button("Add a player", does("add"), repeats=True),
            len(stacks) > 2 and action_button("Remove a player", does("remove"), repeats=True),
        ],
    ]


def prize_boxes(payouts: Sequence[str], players: int, *, optional: bool) -> Node:
    shown = [*payouts, *[""] * (len(payouts) < players)]
    usual = ({"Chips alone": ()} if optional else {}) | usual_prizes(players)
    return [
        h2["Prizes still to be won"],
        div(".boxes")[[_box(ordinal(at + 1), f"prize-{at}", it) for at, it in enumerate(shown)]],
        p(".word-keys")[
            [
                action_button(name, does("usual", payouts=",".join(map(str, prizes))))
                for name, prizes in usual.items()
            ]
        ],
    ]


def changed_keys(
    address: Address, stacks: list[str], action: Mapping[str, str], form: Mapping[str, str]
) -> dict[str, str]:
    """An emptied box is taken out, and so is a prize for a place that nobody can now finish in."""
    payouts = typed_list(address.get("payouts"))
    match action["do"]:
        case "typed":
            stacks, payouts = (
                [
                    _tidied(text)
                    for name, text in form.items()
                    if name.startswith(kind) and text.strip()
                ]
                for kind in ("stack-", "prize-")
            )
        case "add":
            stacks = [*stacks, stacks[-1]]
        case "remove":
            stacks = stacks[:-1]
        case "usual":
            payouts = action["payouts"].split(",") if action["payouts"] else []
    changed = {"stacks": _joined(stacks), "payouts": _joined(payouts[: len(stacks)])}
    return dict(address.pairs) | changed


def read_prizes(address: Address) -> list[float]:
    return [float(prize) for prize in read_list(address.get("payouts"), "Prize")]

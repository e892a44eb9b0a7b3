"""The buttons and settings at the table."""

from htpy import Node, button, details, input, label, option, p, select, span, summary

from poker.practice.opponents import STYLES
from poker.practice.sitting import BIG_BLIND, BUY_IN, PLAYABLE, SMALL_BLIND, Sitting
from poker.table.view import View
from poker.web.parts.markup import action_button, does, download_button, note
from poker.web.storage.saved_games import Settings


def betting_controls(view: View, turn: str) -> Node:
    """Only what is legal."""
    if not view.options:
        count = span(data_shows="throw", data_keep=turn)["none"]
        return p(".buttons")[
            action_button(["Draw ", count], does("draw", turn=turn), main=True, key="d")
        ]
    call, least, most, opening = view.options
    all_in = ", all-in" * (call == view.stacks[view.player])
    stay = f"Call {call}{all_in}" if call else "Check"
    buttons = [
        bool(call) and action_button("Fold", does("fold", turn=turn), key="f"),
        action_button(stay, does("call", turn=turn), focus=True, key="c"),
    ]
    if not most:
        return p(".buttons")[buttons]
    raising = ["Bet " if opening else "Raise to ", span(data_shows="amount")[str(least)]]
    buttons.append(action_button(raising, does("raise", turn=turn), key="r"))
    sizes = [
        ("Half pot", view.sized(0.5), "h"),
        ("Pot", view.sized(1), "p"),
        ("All-in", most, "a"),
    ]
    amount = input(
        type="number",
        id=f"amount-{turn}",
        name="amount",
        value=str(least),
        min=str(least),
        max=str(most),
        required=True,
        inputmode="numeric",
        aria_label="Amount",
    )
    shortcuts = [
        button(type="button", data_amount=str(size), aria_keyshortcuts=key)[name]
        for name, size, key in sizes
    ]
    return [p(".buttons")[buttons], p(".buttons.sizes")[shortcuts, amount]]


def table_settings(sitting: Sitting, settings: Settings) -> Node:
    def switch(name: str, text: str, on: bool) -> Node:
        box = input(type="checkbox", name=name, checked=on, data_do=does("settings"))
        return label(".check")[box, text]

    opponents = [
        option(value=count, selected=count == len(sitting.styles))[count]
        for count in range(1, PLAYABLE[sitting.hand.game].most_seats)
    ]
    styles = [option(value="")["A mix"]] + [
        option(value=name, selected=set(sitting.styles) == {name})[
            f"{name.title()}: {style.summary}"
        ]
        for name, style in STYLES.items()
    ]
    return [
        p(".buttons.left")[
            switch("coach", "Coach", settings.coach),
            switch("quick", "Quick pace", settings.quick),
            bool(sitting.deal.game.board) and download_button("Export hands", does("hands")),
        ],
        details("#new-game.panel")[
            summary["New game, and keys"],
            p(".buttons.left", data_keep=f"{sitting.hand.game} {sitting.styles}")[
                label(".field")["Opponents", select(name="opponents")[opponents]],
                label(".field")["Their style", select(name="style")[styles]],
            ],
            p(".buttons.left")[action_button("Start a new game", does("new"))],
            note(
                f"Play money only. Everyone starts with {BUY_IN} chips, and the blinds, the two "
                f"forced bets, are {SMALL_BLIND} and {BIG_BLIND}. Your history is kept."
            ),
            note(
                "Keys: F fold, C check or call, R bet or raise, H half pot, P pot, A all-in, "
                "1 to 5 choose cards, D draw, S skip ahead, N next hand."
            ),
        ],
    ]

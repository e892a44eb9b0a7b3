"""The whole-hand form: the felt, the legal moves, the table's settings, and saving."""

from typing import NamedTuple

from htpy import (
    Node,
    a,
    b,
    button,
    dialog,
    div,
    h2,
    input,
    label,
    option,
    p,
    section,
    select,
    span,
    textarea,
)

from poker.coach.player_types import KINDS
from poker.english import capitalised, counted, whose
from poker.ranking.games import MOST_PLAYERS
from poker.table.entered import Entered, shown_key
from poker.table.events import Money
from poker.table.played_hand import PlayedHand
from poker.table.setup import STRADDLE, Setup, by_seat, seat_key, seat_title
from poker.table.view import View, view_of
from poker.web.parts.markup import action_button, does, fold, note
from poker.web.parts.oval import oval
from poker.web.runtime.address import Address
from poker.web.store.notes import LONGEST_NOTE

# The usual sizes: a first raise in blinds, a later one in bets, and after the flop in pots.
_OPENS, _RAISES, _BETS = (2.5, 3, 4, 5), (2, 2.5, 3, 4), (1 / 3, 1 / 2, 2 / 3, 1)
_PAD = (*"123456789", ".", "0")


class Kept(NamedTuple):
    """The stored hand that this one is an edit of."""

    hand: PlayedHand
    note: str
    link: str


def entry_form(entered: Entered, address: Address, kept: Kept | None, fresh_id: str) -> Node:
    """static/js/screens/hand.js makes the picker ask for `data-board` cards."""
    setup, hand = entered.setup, entered.hand
    shown = [at for at, cards in enumerate(hand.cards) if cards]
    return div(".entry", data_board=entered.board_due)[
        _where(setup),
        oval(hand, face_up=shown),
        _moves(entered),
        entered.over_for_the_user and _ending(entered, address, kept, fresh_id),
        _settings(setup),
        p(".buttons.left")[
            action_button("Next hand", does("next", at=len(entered.moves)), key="n"),
            action_button("Back to the quick form", does("close")),
        ],
    ]


def _chooser(title: Node, name: str, choices: dict[str, str], now: str, setting: str) -> Node:
    options = [option(value=value, selected=value == now)[text] for value, text in choices.items()]
    chooser = select(f"#set-{name}", name=name, data_do=does("set", name=setting))[options]
    return label(".field")[title, chooser]


def _amount(title: Node, name: str, amounts: tuple[Money, ...], setting: str) -> Node:
    alike = len(set(amounts)) == 1
    box = input(
        f"#set-{name}",
        name=name,
        value=str(amounts[0]) if alike else "",
        placeholder=None if alike else "They differ",
        inputmode="decimal",
        data_do=does("set", name=setting),
    )
    return label(".field")[title, box]


def _where(setup: Setup) -> Node:
    count = setup.players
    sizes = {str(size): counted(size, "player") for size in range(2, MOST_PLAYERS + 1)}
    seats = {seat_key(at, count): f"You: {seat_title(at, count)}" for at in by_seat(range(count))}
    return p(".pairs")[
        _chooser(span(".unseen")["Players"], "players", sizes, str(count), "players"),
        _chooser(span(".unseen")["Your seat"], "seat", seats, seat_key(setup.user, count), "seat"),
    ]


def _settings(setup: Setup) -> Node:
    (small, big), own = setup.blinds, setup.stacks[setup.user]
    straddle = input(
        type="checkbox",
        name=STRADDLE,
        checked=setup.keys()["posts"] == STRADDLE,
        data_do=does("set", name=STRADDLE),
    )
    return fold(
        "Blinds, stacks and players",
        p(".pairs")[
            _amount("Small blind", "small", (small,), "blinds"),
            _amount("Big blind", "big", (big,), "blinds"),
            _amount("Everyone's stack", "stacks", setup.stacks, "stacks"),
            _amount("Ante", "antes", setup.antes, "antes"),
        ],
        setup.players > 2 and label(".check")[straddle, "The first to act straddles"],
        [_player(setup, at) for at in by_seat(range(setup.players))],
        gist=f"{small:,} and {big:,}, and you have {own:,}",
    )


def _player(setup: Setup, player: int) -> Node:
    owner = capitalised(whose(setup.seated()[player].name))
    kinds = {"": "Not sure"} | {kind: kind.title() for kind in KINDS}
    return p(".pairs")[
        _amount(f"{owner} stack", f"stack-{player}", setup.stacks[player : player + 1], "player"),
        span
        if player == setup.user
        else _chooser(f"{owner} style", f"kind-{player}", kinds, setup.kinds[player], "player"),
    ]


def _moves(entered: Entered) -> Node:
    """Only what is legal. Each keeps its place, so that nothing slides under a finger."""
    at, player = len(entered.moves), entered.betting.to_act
    undo = bool(at) and action_button("Undo move", does("undo", at=at), key="u")
    if player is None:
        return div(".moves.idle")[p(".choices")[undo]]
    view = view_of(player, entered.betting, entered.hand)
    assert view.options
    call = view.options.call
    stay = f"Call {call:,}" + ", all-in" * (call == view.stacks[player]) if call else "Check"
    choices = [
        bool(call) and action_button("Fold", does("move", at=at, move="f"), key="f"),
        action_button(stay, does("move", at=at, move="c"), key="c", focus=True),
        _passing(entered),
        undo,
    ]
    return div(".moves")[view.options.may_raise and _raises(view, at), p(".choices")[choices]]


def _passing(entered: Entered) -> Node:
    moves, waiting = entered.passing(), entered.betting.waiting
    verb = "Fold" if "f" in moves else "Check"
    comes_round = entered.setup.user in waiting and len(entered.betting.live) > moves.count("f") + 1
    text = f"{verb}s to me" if comes_round else f"All {verb.lower()}"
    return bool(moves) and action_button(text, does("pass", at=len(entered.moves)), key="m")


def usual_sizes(view: View) -> list[Money]:
    high = float(max(view.bets))
    if not high:
        return sorted(set(map(view.sized, _BETS)))
    raised = view.round or any(event.is_bet_or_raise for event in view.events)
    return sorted({view.nearest_raise(high * times) for times in (_RAISES if raised else _OPENS)})


def _raises(view: View, at: int) -> Node:
    assert view.options
    _, least, most, opening = view.options
    word = "Bet" if opening else "Raise to"
    sizes = [
        action_button(
            [span["All-in" if size == most else word], " ", b[f"{size:,}"]],
            does("move", at=at, move=size),
            key="a" if size == most else "",
        )
        for size in sorted({*usual_sizes(view), most})
    ]
    other = button("#key-r", type="button", data_opens="pad", aria_keyshortcuts="r")[
        span["Other"], " ", b["size"]
    ]
    return [p(".raises")[sizes, least < most and other], _pad(word, least, most, at)]


def _pad(word: str, least: Money, most: Money, at: int) -> Node:
    box = input(
        "#raise-to", name="raise-to", inputmode="none", data_least=str(least), data_most=str(most)
    )
    keys = [button(type="button", data_types=key)[key] for key in _PAD]
    return dialog("#pad", aria_labelledby="pad-title")[
        h2("#pad-title")[f"{word} how much?"],
        label(".field")[f"The total for this street, from {least:,} to {most:,}", box],
        div(".keypad")[keys, button(type="button", data_types="", aria_label="Delete")["⌫"]],
        p(".buttons")[
            button(type="button", data_shuts=True)["Cancel"],
            button("#pad-done.primary", type="button", data_do=does("raise", at=at))[
                f"{word} ", span(data_shows="raise-to")
            ],
        ],
    ]


def _ending(entered: Entered, address: Address, kept: Kept | None, fresh_id: str) -> Node:
    hand, count = entered.hand, entered.setup.players
    others = [at for at in range(count) if at != hand.hero]
    showing = [at for at in others if at in hand.live or address.get(shown_key(at, count))]
    picks = [
        button(type="button", data_picks=shown_key(at, count))[f"{whose(hand.names[at])} cards"]
        for at in showing
    ]
    unshown = hand.finished and hand.live[1:] and not all(hand.cards[at] for at in hand.live)
    box = input(
        type="checkbox", name="mucked", checked=bool(address.get("mucked")), data_do=does("muck")
    )
    text = textarea(name="note", rows=2, maxlength=LONGEST_NOTE)[kept.note if kept else ""]
    return section(".panel.ending", aria_label="Save the hand")[
        _saving(hand, kept, fresh_id),
        label(".field", data_keep=f"note {kept.hand.id if kept else ''}")[
            "A note, if you like", text
        ],
        bool(picks) and [note("Add any cards that were shown."), p(".buttons")[picks]],
        bool(unshown) and label(".check")[box, "Those who didn't show gave up the pot"],
    ]


def _saving(hand: PlayedHand, kept: Kept | None, fresh_id: str) -> Node:
    assert hand.hero is not None
    if not hand.cards[hand.hero]:
        return note("Pick your cards, and you can save the hand.")
    as_new = does("save", id=fresh_id)
    if not kept:
        return p(".buttons")[action_button("Save to Review", as_new, main=True, key="s")]
    another = {*hand.cards[hand.hero]} != {*kept.hand.cards[kept.hand.hero or 0]}
    ask = "The saved hand has other cards. Replace it with this one?" * another
    return p(".buttons")[
        a(".button", href=kept.link)["Open in Review"],
        action_button("Save changes", does("save", id=kept.hand.id), focus=True, confirm=ask),
        another and action_button("Save as a new hand", as_new, main=True),
    ]

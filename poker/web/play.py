"""The Play screen: it takes the user's action, lets the computer play, and draws the table."""

from collections.abc import Collection

from htpy import Node, button, div, h2, input, label, option, p, section, select, span

from poker.cards.card import read_cards, write_cards
from poker.errors import PokerError, whole_number
from poker.practice.opponents import STYLES, style_named
from poker.practice.sitting import (
    BIG_BLIND,
    BUY_IN,
    MOST_CHIPS,
    PLAYABLE,
    SMALL_BLIND,
    Playable,
    Sitting,
    playable_named,
    sit_down,
)
from poker.ranking.games import HOLDEM
from poker.table.events import Action, ActionType, Money, raise_to
from poker.table.payout import contest_at_end, settlement
from poker.table.played_hand import PlayedHand
from poker.table.replay import betting_of
from poker.table.view import View
from poker.web.parts.coach_panel import coach_hand, coach_turn
from poker.web.parts.lineup import lineup, pots
from poker.web.parts.markup import (
    action_button,
    card_face,
    does,
    download_button,
    fold,
    headline,
    note,
)
from poker.web.parts.oval import action_log, oval, who_did
from poker.web.runtime.address import Address, link
from poker.web.runtime.messages import Exchange, Navigate, Query, Screen, Show, Wait
from poker.web.store.saved import SETTINGS, Settings, load_sitting, save_sitting
from poker.words import showdowns
from poker.words.play import result

PACE, QUICK_PACE = 750, 200
USUAL_OPPONENTS = 3
# It stands where the slider will appear, so that a late tap can't fold or bet.
_SKIP = p(".waiting")[action_button("Skip ahead", does("skip"), focus=True, key="s")]
SLIDER_STOPS = 40


def answer(query: Query) -> Screen:
    name, seed = query.address.get("game", "holdem").lower(), query.address.get("seed")[:100]
    playable = playable_named(name)
    settings = yield from _settings(query)
    before = yield from load_sitting(name, seed)
    saved = before and before.hand
    try:
        sitting, refusal = _respond(before, query, playable, seed), None
    except PokerError as error:
        if not before:
            raise
        sitting, refusal = before, p[str(error)]
    yield Show(alert=refusal, top=sitting is not before)
    if sitting is not before or sitting.hand != saved:
        yield from save_sitting(sitting)
    yield from _drop_spent_keys(query.address, sitting)
    watching = query.action.get("do") != "skip"
    if sitting is before and sitting.hand != saved:
        yield from _linger(sitting, settings)
    while not (sitting.over or sitting.users_turn):
        if watching:
            yield from _watch(sitting, settings)
        sitting.play_computer()
        yield from save_sitting(sitting)
        if watching:
            yield from _linger(sitting, settings)
    yield _draw_table(sitting, settings, ticked=_ticked(query.address, sitting))
    if settings.coach and sitting.over:
        yield from coach_hand(sitting.hand)
    elif settings.coach:
        view = sitting.deal.view()
        yield from coach_turn(view, sitting.hand, _stops(view))


def _ticked(address: Address, sitting: Sitting) -> list[str]:
    """The cards that were chosen to be thrown, if it is still that turn."""
    return address.all("throw") if address.get("turn") == _turn_id(sitting) else []


def _drop_spent_keys(address: Address, sitting: Sitting) -> Screen:
    """`coach=on` acts once. Left in the address, a reload would overrule the user's switch."""
    spent = {"coach"} if _ticked(address, sitting) else {"coach", "turn", "throw"}
    kept = [(key, value) for key, value in address.pairs if key not in spent]
    if kept != address.pairs:
        yield Navigate(link(address.screen, kept))


def _watch(sitting: Sitting, settings: Settings, *, before_dealing: bool = False) -> Screen:
    yield _draw_table(sitting, settings, before_dealing=before_dealing)
    yield Wait(QUICK_PACE if settings.quick else PACE)


def _linger(sitting: Sitting, settings: Settings) -> Screen:
    """The action that ends a round would otherwise be swept away before it was seen."""
    if sitting.over or _round_has_just_begun(sitting):
        yield from _watch(sitting, settings, before_dealing=True)


def _settings(query: Query) -> Exchange[Settings]:
    stored = settings = yield from SETTINGS.load()
    if query.action.get("do") == "settings":
        settings = Settings(coach="coach" in query.form, quick="quick" in query.form)
    elif query.address.get("coach") == "on" and not query.action:
        settings = stored._replace(coach=True)
    if settings != stored:
        yield from SETTINGS.save(settings)
    return settings


def _respond(sitting: Sitting | None, query: Query, playable: Playable, seed: str) -> Sitting:
    action, form = query.action, query.form
    if not sitting or action.get("do") == "new":
        opponents = form.get("opponents", USUAL_OPPONENTS) if sitting else USUAL_OPPONENTS
        count = whole_number(opponents, "The number of opponents", 1, playable.most_seats - 1)
        style = form.get("style") if sitting else None
        styles = [style_named(style).name] if style else list(STYLES)
        return sit_down(playable.game, (styles * count)[:count], seed)
    # A second tap, or one in another tab, carries the id of a turn that has passed.
    if action.get("turn") != _turn_id(sitting):
        return sitting
    if sitting.over:
        return sitting.next_hand()
    if action["do"] == "raise":
        amount = whole_number(form.get("amount", ""), "The amount", 1, MOST_CHIPS)
        sitting.act(raise_to(amount))
    elif action["do"] == "draw":
        sitting.act(Action(ActionType.DRAW, thrown=read_cards(form.get("throw", ""))))
    else:
        sitting.act(Action(ActionType(action["do"])))
    return sitting


def _turn_id(sitting: Sitting) -> str:
    hand = sitting.hand
    return f"{hand.id}-{len(hand.events)}-{write_cards(hand.players[sitting.user].dealt)}"


def _draw_table(
    sitting: Sitting,
    settings: Settings,
    *,
    before_dealing: bool = False,
    ticked: Collection[str] = (),
) -> Show:
    """`before_dealing` lingers on the action that ended a round. `ticked` are cards to throw."""
    hand = sitting.hand
    over = sitting.over and not before_dealing
    deciding = sitting.users_turn and not before_dealing
    drawing = deciding and not sitting.deal.view().options
    kept = settings.coach and deciding and _turn_id(sitting)
    at_the_table = [
        oval(hand, own_cards=drawing and _discards(sitting, ticked), before_dealing=before_dealing),
        div("#coach_line", hidden=not settings.coach, data_keep=kept, aria_live="polite"),
        settings.coach and hand.played is HOLDEM and p("#size_notes.note", data_keep=kept),
        div("#actions.actions")[_actions(sitting, ticked) if over or deciding else _SKIP],
    ]
    beside = [
        div("#coach", data_keep=kept),
        over and _ending(hand),
        fold("What has happened", action_log(hand), gist=f"Hand {hand.id}", roomy=True),
        _table_settings(sitting, settings),
    ]
    status = headline(who_did(hand, hand.events[-1])) if before_dealing else _status(sitting)
    return Show(status=status, detail=[div(".at-table")[at_the_table], div(".column")[beside]])


def _round_has_just_begun(sitting: Sitting) -> bool:
    return sitting.hand.events[-1].round < sitting.deal.betting.round


def _status(sitting: Sitting) -> Node:
    hand = sitting.hand
    if sitting.over:
        contest = contest_at_end(hand)
        how = showdowns.headline(contest) if len(hand.live) > 1 else contest.reason().text
        return headline(result(hand.nets[sitting.user]), how)
    view = sitting.deal.view()
    latest = view.stage if _round_has_just_begun(sitting) else who_did(hand, hand.events[-1])
    options = view.options
    if not sitting.users_turn:
        return headline(latest)
    if not options:
        return headline("Your turn to draw", "Tap any cards to throw away, then Draw.")
    if not options.call:
        return headline("Your turn: you can check", f"{latest}.")
    highest = max(hand.events, key=lambda event: (event.round, event.total))
    return headline(f"Your turn: {options.call:,} to call", f"{who_did(hand, highest)}.")


def _discards(sitting: Sitting, ticked: Collection[str]) -> Node:
    turn = _turn_id(sitting)
    return span(".cards.throwing", role="group", aria_label="Cards to throw", data_turn=turn)[
        [
            label[
                input(
                    type="checkbox",
                    id=f"throw-{turn}-{place}",
                    name="throw",
                    value=card.code,
                    checked=card.code in ticked,
                    aria_keyshortcuts=place,
                ),
                card_face(card),
            ]
            for place, card in enumerate(sitting.hand.cards[sitting.user], 1)
        ]
    ]


def _actions(sitting: Sitting, ticked: Collection[str]) -> Node:
    turn = _turn_id(sitting)
    if not sitting.over:
        throwing = sum(card.code in ticked for card in sitting.hand.cards[sitting.user])
        return _betting_controls(sitting.deal.view(), turn, throwing)
    broke = not sitting.hand.final_stacks[sitting.user]
    return [
        broke and note(f"You are out of chips, so you start again with {BUY_IN}."),
        p(".choices")[action_button("Next hand", does("next", turn=turn), main=True, key="n")],
    ]


def _ending(hand: PlayedHand) -> Node:
    table = contest_at_end(hand)
    paid = settlement(table, betting_of(hand))
    contested = len(table.live) > 1
    return section(".panel")[
        h2["The showdown" if contested else "The pot"],
        contested and lineup(table),
        pots(table, paid, str),
    ]


def _betting_controls(view: View, turn: str, throwing: int) -> Node:
    """Only what is legal."""
    if not view.options:
        count = span(data_shows="throw", data_keep=turn)[throwing or "none"]
        draw = action_button(["Draw ", count], does("draw", turn=turn), main=True, key="d")
        return p(".choices")[draw]
    call, least, most, opening = view.options
    stay = f"Call {call:,}" if call else "Check"
    if call == view.stacks[view.player]:
        stay += ", all-in"
    buttons = [
        bool(call) and action_button("Fold", does("fold", turn=turn), key="f"),
        action_button(stay, does("call", turn=turn), focus=True, key="c"),
    ]
    if most:
        amount, all_in = span(data_shows="amount")[str(least)], ", all-in" * (least == most)
        raising = ["Bet " if opening else "Raise to ", amount, span("#all-in")[all_in]]
        buttons.append(action_button(raising, does("raise", turn=turn), key="r"))
    # Both rows are kept for the whole turn, so that redrawing the table leaves the amount alone.
    return [bool(most) and _sizes(view, least, most, turn), p(".choices", data_keep=turn)[buttons]]


def _stops(view: View) -> list[Money]:
    """The slider's. Each is the same multiple of the last, since small bets need finer steps."""
    if not view.options or not view.options.may_raise:
        return []
    _, least, most, _ = view.options
    growth = float(most / least) ** (1 / SLIDER_STOPS)
    steps = {view.nearest_raise(float(least) * growth**step) for step in range(SLIDER_STOPS)}
    return sorted(steps | {view.sized(0.5), view.sized(1), most})


def _sizes(view: View, least: Money, most: Money, turn: str) -> Node:
    sizes = [
        ("½ pot", view.sized(0.5), "h"),
        ("Pot", view.sized(1), "p"),
        ("All-in", most, "a"),
    ]
    shortcuts = [
        button(type="button", data_amount=str(size), aria_keyshortcuts=key)[name]
        for name, size, key in sizes
    ]
    stops = _stops(view)
    slider = input(
        type="range",
        id=f"slider-{turn}",
        min=0,
        max=len(stops) - 1,
        value=0,
        data_stops=" ".join(map(str, stops)),
        aria_label="Size of the bet",
        aria_valuetext=str(least),
    )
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
    return p(".sizes", data_keep=turn)[shortcuts, slider, amount]


def _table_settings(sitting: Sitting, settings: Settings) -> Node:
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
    lost = (
        "Everyone's chips go back"
        if sitting.over
        else "The hand in play is dropped, and chips go back"
    )
    return [
        p(".buttons.left.switches")[
            switch("coach", "Coach", settings.coach),
            switch("quick", "Quick pace", settings.quick),
        ],
        fold(
            "New game, and keys",
            p(".pairs", data_keep=f"{sitting.hand.game} {sitting.styles}")[
                label(".field")["Opponents", select(name="opponents")[opponents]],
                label(".field")["Their style", select(name="style")[styles]],
            ],
            p(".buttons")[
                action_button(
                    "Start a new game",
                    does("new"),
                    confirm=f"Start a new game? {lost} to {BUY_IN}. Your history is kept.",
                ),
                bool(sitting.deal.game.board) and download_button("Export hands", does("hands")),
            ],
            note(
                f"Play money only. Everyone starts with {BUY_IN} chips, and the blinds, the two "
                f"forced bets, are {SMALL_BLIND} and {BIG_BLIND}."
            ),
            note(
                "Keys: F fold, C check or call, R bet or raise, H half pot, P pot, A all-in, "
                "1 to 5 choose cards, D draw, S skip ahead, N next hand."
            ),
        ),
    ]

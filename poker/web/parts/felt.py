"""The poker table, drawn."""

from itertools import groupby

from htpy import Node, b, div, h2, input, label, li, ol, p, section, span, ul

from poker.practice.sitting import BUY_IN, Sitting
from poker.table.deal import Deal
from poker.table.records import Record
from poker.web.parts.lineup import lineup, pots
from poker.web.parts.markup import (
    action_button,
    backs,
    card_face,
    card_row,
    does,
    headline,
    note,
    panel,
)
from poker.web.parts.table_controls import betting_controls, table_settings
from poker.web.runtime.updates import Update, show
from poker.web.storage.saved_games import Settings
from poker.words.on_play import did, result


def turn_id(record: Record) -> str:
    return f"{record.number}-{len(record.actions)}-{record.deck[:8]}"


def draw_table(sitting: Sitting, settings: Settings) -> Update:
    record, deal = sitting.record, sitting.deal
    seats = sorted(range(len(record.seats)), key=record.seats.__getitem__)
    stacks = deal.final_stacks() if sitting.over else deal.betting.stacks
    user, *others = [_seat(sitting, player, stacks[player]) for player in seats]
    table = section(".felt", aria_label="The table")[
        ul(".seats")[others], _middle(sitting), ul(".seats.own")[user]
    ]
    side = [
        sitting.over and ending(record, deal),
        div("#coach", data_keep=settings.coach and sitting.users_turn and turn_id(record)),
        panel(f"Hand {record.number}", story(record, deal)),
        table_settings(record, settings),
    ]
    actions = div("#actions.actions")[_actions(sitting, stacks[record.user])]
    return show(status=_status(sitting), detail=div(".play")[div[table, actions], div[side]])


def _status(sitting: Sitting) -> Node:
    record, deal = sitting.record, sitting.deal
    if sitting.over:
        return headline(result(record.net), deal.showdown(record.names)[0].reason().text)
    last = deal.events[-1]
    if not sitting.users_turn:
        return headline(f"{record.names[last.player]} {did(last)}")
    options = deal.view().options
    if not options:
        return headline("Your turn to draw", "Tap any cards to throw away, then Draw.")
    price = f"{options.call} to call" if options.call else "you can check"
    if options.call:
        last = max(
            deal.events, key=lambda e: (e.round, e.amount * (e.verb in ("post", "bet", "raise")))
        )
    return headline(f"Your turn: {price}", f"{record.names[last.player]} {did(last)}.")


def _seat(sitting: Sitting, player: int, stack: int) -> Node:
    record, deal = sitting.record, sitting.deal
    seat, live = record.seats[player], player in deal.betting.live
    cards, own = deal.hands[player], player == record.user
    shown = sitting.over and live and len(deal.betting.live) > 1
    held: Node = card_row(cards, "small") if shown else live and backs(len(cards), "small")
    if own:
        drawing = sitting.users_turn and not deal.view().options
        held = _discards(sitting) if drawing else card_row(cards, "large")
    deeds = [
        event
        for event in deal.events
        if event.player == player and (event.round == deal.round or event.all_in or not live)
    ]
    dealer = span(".dealer", role="img", aria_label="dealer button")["D"]
    return li(class_=["seat", {"out": not live, "acting": player == deal.to_act}])[
        p[
            b[record.names[player]],
            not own and span(".style")[f" {record.styles[seat - 1]}"],
            seat == record.button and dealer,
        ],
        p[f"{stack:,} chips"],
        span(".held")[held],
        p(".deed")[did(deeds[-1]) if deeds else None],
    ]


def _discards(sitting: Sitting) -> Node:
    turn = turn_id(sitting.record)
    return span(".cards.large.throwing", role="group", aria_label="Cards to throw")[
        [
            label[
                input(
                    type="checkbox",
                    id=f"throw-{turn}-{place}",
                    name="throw",
                    value=card.code,
                    aria_keyshortcuts=place,
                ),
                card_face(card),
            ]
            for place, card in enumerate(sitting.deal.hands[sitting.record.user], 1)
        ]
    ]


def _middle(sitting: Sitting) -> Node:
    deal = sitting.deal
    gaps = [span(".card.gap")] * (deal.variant.game.board - len(deal.board))
    board = [card_face(card) for card in deal.board] + [*gaps]
    return div(".middle")[
        board and span(".cards", role="group", aria_label="Board")[board],
        p[f"{deal.stage} · ", b[f"Pot {sum(deal.betting.totals):,}"]],
    ]


def _actions(sitting: Sitting, stack: int) -> Node:
    turn = turn_id(sitting.record)
    if sitting.over:
        return [
            p(".buttons")[action_button("Next hand", does("next", turn=turn), main=True, key="n")],
            not stack and note(f"You are out of chips, so you start again with {BUY_IN}."),
        ]
    if not sitting.users_turn:
        return p(".buttons")[action_button("Skip ahead", does("skip"), main=True, key="s")]
    return betting_controls(sitting.deal.view(), turn)


def ending(record: Record, deal: Deal) -> Node:
    table, paid = deal.showdown(record.names)
    contested = len(table.live) > 1
    return section(".panel")[
        h2["The showdown" if contested else "The pot"],
        contested and lineup(table),
        pots(table, paid, str),
    ]


def story(record: Record, deal: Deal) -> Node:
    """What everyone did, a line for each round."""
    stages = groupby(
        deal.events, lambda e: "The draw" if e.verb == "draw" else deal.variant.rounds[e.round]
    )
    return ol(".stack")[
        [
            li[b[f"{name}: "], " ".join(f"{record.names[e.player]} {did(e)}." for e in events)]
            for name, events in stages
        ]
    ]

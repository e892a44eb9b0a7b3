"""The poker table, drawn."""

from itertools import groupby

from htpy import Node, b, div, h2, input, label, li, ol, p, section, span, ul

from poker.cards.notation import write_cards
from poker.practice.sitting import BUY_IN, Sitting
from poker.table.events import Money, Verb
from poker.table.payout import contest_at_end, settlement
from poker.table.played_hand import PlayedHand
from poker.table.replay import betting_of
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


def turn_id(sitting: Sitting) -> str:
    hand = sitting.hand
    return f"{hand.id}-{len(hand.events)}-{write_cards(hand.players[sitting.user].dealt)}"


def draw_table(sitting: Sitting, settings: Settings) -> Update:
    hand = sitting.hand
    seats = sorted(range(len(hand.players)), key=lambda player: hand.players[player].seat)
    stacks = hand.final_stacks
    user, *others = [_seat(sitting, player, stacks[player]) for player in seats]
    table = section(".felt", aria_label="The table")[
        ul(".seats")[others], _middle(sitting), ul(".seats.own")[user]
    ]
    side = [
        sitting.over and ending(hand),
        div("#coach", data_keep=settings.coach and sitting.users_turn and turn_id(sitting)),
        panel(f"Hand {hand.id}", story(hand)),
        table_settings(sitting, settings),
    ]
    actions = div("#actions.actions")[_actions(sitting, stacks[sitting.user])]
    return show(status=_status(sitting), detail=div(".play")[div[table, actions], div[side]])


def _status(sitting: Sitting) -> Node:
    hand, deal = sitting.hand, sitting.deal
    if sitting.over:
        return headline(result(hand.nets[sitting.user]), contest_at_end(hand).reason().text)
    last = hand.events[-1]
    if not sitting.users_turn:
        return headline(f"{hand.names[last.player]} {did(last)}")
    options = deal.view().options
    if not options:
        return headline("Your turn to draw", "Tap any cards to throw away, then Draw.")
    price = f"{options.call} to call" if options.call else "you can check"
    if options.call:
        last = max(hand.events, key=lambda event: (event.round, event.total))
    return headline(f"Your turn: {price}", f"{hand.names[last.player]} {did(last)}.")


def _seat(sitting: Sitting, player: int, stack: Money) -> Node:
    hand, deal = sitting.hand, sitting.deal
    live = player in deal.betting.live
    cards, own = hand.cards[player], player == sitting.user
    shown = sitting.over and live and len(deal.betting.live) > 1
    held: Node = card_row(cards, "small") if shown else live and backs(len(cards), "small")
    if own:
        drawing = sitting.users_turn and not deal.view().options
        held = _discards(sitting) if drawing else card_row(cards, "large")
    deeds = [
        event
        for event in hand.events
        if event.player == player
        and (event.round == deal.betting.round or event.all_in or not live)
    ]
    dealer = span(".dealer", role="img", aria_label="dealer button")["D"]
    return li(class_=["seat", {"out": not live, "acting": player == deal.to_act}])[
        p[
            b[hand.names[player]],
            not own and span(".style")[f" {hand.players[player].style}"],
            player == len(hand.players) - 1 and dealer,
        ],
        p[f"{stack:,} chips"],
        span(".held")[held],
        p(".deed")[did(deeds[-1]) if deeds else None],
    ]


def _discards(sitting: Sitting) -> Node:
    turn = turn_id(sitting)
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
            for place, card in enumerate(sitting.hand.cards[sitting.user], 1)
        ]
    ]


def _middle(sitting: Sitting) -> Node:
    deal, betting = sitting.deal, sitting.deal.betting
    stage = "The draw" if betting.drawers else deal.game.streets[betting.round].name
    pot = betting.pot - betting.uncalled if sitting.over else betting.pot
    gaps = [span(".card.gap")] * (deal.game.board - len(deal.hand.board))
    board = [card_face(card) for card in deal.hand.board] + [*gaps]
    return div(".middle")[
        board and span(".cards", role="group", aria_label="Board")[board],
        p[f"{stage} · ", b[f"Pot {pot:,}"]],
    ]


def _actions(sitting: Sitting, stack: Money) -> Node:
    turn = turn_id(sitting)
    if sitting.over:
        return [
            p(".buttons")[action_button("Next hand", does("next", turn=turn), main=True, key="n")],
            not stack and note(f"You are out of chips, so you start again with {BUY_IN}."),
        ]
    if not sitting.users_turn:
        return p(".buttons")[action_button("Skip ahead", does("skip"), main=True, key="s")]
    return betting_controls(sitting.deal.view(), turn)


def ending(hand: PlayedHand) -> Node:
    table = contest_at_end(hand)
    paid = settlement(table, betting_of(hand))
    contested = len(table.live) > 1
    return section(".panel")[
        h2["The showdown" if contested else "The pot"],
        contested and lineup(table),
        pots(table, paid, str),
    ]


def story(hand: PlayedHand) -> Node:
    """What everyone did, a line for each round."""
    stages = groupby(
        hand.events,
        lambda e: "The draw" if e.verb is Verb.DRAW else hand.played.streets[e.round].name,
    )
    return ol(".stack")[
        [
            li[b[f"{name}: "], " ".join(f"{hand.names[e.player]} {did(e)}." for e in events)]
            for name, events in stages
        ]
    ]

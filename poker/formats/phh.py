"""Hold'em hands in the Poker Hand History format (https://phh.readthedocs.io)."""

import json

from poker.cards.notation import write_cards
from poker.table.betting import BIG_BLIND, SMALL_BLIND
from poker.table.deal import Deal
from poker.table.records import Record


def write_hand(record: Record, place: int) -> str:
    """One table of a `.phhs` file. These numbers, strings and lists are alike in JSON and TOML."""
    seats, deal = record.seats, record.replay()
    fields = {
        "variant": "NT",
        "ante_trimming_status": True,
        "antes": [0] * len(seats),
        "blinds_or_straddles": [SMALL_BLIND, BIG_BLIND] + [0] * (len(seats) - 2),
        "min_bet": BIG_BLIND,
        "starting_stacks": [record.stacks[seat] for seat in seats],
        "actions": _actions(deal),
        "hand": record.number,
        "players": record.names,
        "seats": [seat + 1 for seat in seats],
        "finishing_stacks": deal.final_stacks(),
    }
    return f"[{place}]\n" + "".join(f"{key} = {json.dumps(v)}\n" for key, v in fields.items())


def _actions(deal: Deal) -> list[str]:
    lines = [f"d dh p{at + 1} {write_cards(cards)}" for at, cards in enumerate(deal.hands)]
    sizes, last_round = deal.variant.board_sizes, deal.events[-1].round
    for number in range(deal.round + 1):
        if number:
            lines.append(f"d db {write_cards(deal.board[sizes[number - 1] : sizes[number]])}")
        codes = {"fold": "f", "check": "cc", "call": "cc"}
        lines += [
            f"p{event.player + 1} {codes.get(event.verb, f'cbr {event.amount}')}"
            for event in deal.events
            if event.round == number and event.verb != "post"
        ]
        # Cards are shown as soon as the betting is over, even with more of the board to come.
        if number == last_round and len(deal.betting.live) > 1:
            lines += [f"p{at + 1} sm {write_cards(deal.hands[at])}" for at in deal.betting.live]
    return lines

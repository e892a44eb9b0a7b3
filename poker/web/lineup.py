"""A showdown drawn out, wherever there is one: best fives in line, and the pots."""

from collections.abc import Callable

from htpy import Node, b, li, p, span, ul

from poker.pots import Settlement
from poker.showdowns import Table
from poker.web.glossary import explained
from poker.web.markup import five_that_play, note
from poker.words.showdown import pot_lines


def lineup(table: Table) -> Node:
    deciding = table.reason().deciding
    losers = [hand for player, hand in table.hands.items() if player not in table.winners]
    runner_up = max(losers, default=None)
    settled, alone = table.at.settled, len(table.winners) == 1
    prize = ("Wins" if alone else "Splits") if settled else ("Leads" if alone else "Level")
    rows = []
    for player, hand in sorted(table.hands.items(), key=lambda item: item[1], reverse=True):
        won = player in table.winners
        # The best loser's card is marked too where the two differ only at that place.
        compared = won or (hand == runner_up and _same_category(table, player))
        rows.append(
            li[
                p[b[table.names[player]], f": {hand.name} ", won and span(".badge")[prize]],
                five_that_play(hand, table.cards[player], deciding if compared else ()),
            ]
        )
    legend = "A ringed card decides it. " * bool(deciding)
    unused = any(set(table.cards[player]) - set(hand) for player, hand in table.hands.items())
    legend += "A player's faded cards don't play." * unused
    return [ul(".stack")[rows], legend and note(legend)]


def _same_category(table: Table, player: int) -> bool:
    winner = table.hands[table.winners[0]]
    return table.at.rules.kickers and table.hands[player].category is winner.category


def pots(table: Table, paid: Settlement, show: Callable[[int], str]) -> Node:
    """A side pot that the overall winner isn't in gets its own reason."""
    reasons = [
        table.reason(pot.eligible).text
        if len(pot.eligible) > 1 and not set(pot.winners) & set(table.winners)
        else ""
        for pot in paid.pots
    ]
    lines = pot_lines(paid, table.names, show)
    return ul(".stack")[
        [
            li[p[explained(line)], reason and note(reason)]
            for line, reason in zip(lines, reasons + [""] * len(lines))
        ]
    ]

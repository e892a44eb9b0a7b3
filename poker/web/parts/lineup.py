"""A showdown drawn out, wherever there is one: best fives in line, and the pots."""

from collections.abc import Callable

from htpy import Node, b, li, p, span, ul

from poker.referee.pots import Settlement
from poker.referee.showdowns import Contest
from poker.web.parts.glossary import explained
from poker.web.parts.markup import five_that_play, note
from poker.words.on_winners import pot_lines


def lineup(contest: Contest) -> Node:
    deciding = contest.reason().deciding
    losers = [hand for player, hand in contest.hands.items() if player not in contest.winners]
    runner_up = max(losers, default=None)
    settled, alone = contest.at.settled, len(contest.winners) == 1
    prize = ("Wins" if alone else "Splits") if settled else ("Leads" if alone else "Level")
    rows = []
    for player, hand in sorted(contest.hands.items(), key=lambda item: item[1], reverse=True):
        won = player in contest.winners
        # The best loser's card is marked too where the two differ only at that place.
        compared = won or (hand == runner_up and _same_category(contest, player))
        rows.append(
            li[
                p[b[contest.names[player]], f": {hand.name} ", won and span(".badge")[prize]],
                five_that_play(hand, contest.cards[player], deciding if compared else ()),
            ]
        )
    legend = "A ringed card decides it. " * bool(deciding)
    unused = any(set(contest.cards[player]) - set(hand) for player, hand in contest.hands.items())
    legend += "A player's faded cards don't play." * unused
    return [ul(".stack")[rows], legend and note(legend)]


def _same_category(contest: Contest, player: int) -> bool:
    winner = contest.hands[contest.winners[0]]
    return contest.at.rules.kickers and contest.hands[player].category is winner.category


def pots(contest: Contest, paid: Settlement, show: Callable[[int], str]) -> Node:
    """A side pot that the overall winner isn't in gets its own reason."""
    reasons = [
        contest.reason(pot.eligible).text
        if len(pot.eligible) > 1 and not set(pot.winners) & set(contest.winners)
        else ""
        for pot in paid.pots
    ]
    lines = pot_lines(paid, contest.names, show)
    return ul(".stack")[
        [
            li[p[explained(line)], reason and note(reason)]
            for line, reason in zip(lines, reasons + [""] * len(lines))
        ]
    ]

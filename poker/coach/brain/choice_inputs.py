"""What the choosing network is told: all that the reader is, and what only our own cards show."""

from math import log
from operator import mul

from poker.coach.brain.network import ONE, unpack
from poker.coach.brain.policy import network_inputs
from poker.coach.brain.prospects import Outlook, Prospects
from poker.odds.hits import hits
from poker.odds.kinds import MADE

REAL_DRAWS = ("flush draw", "open-ended", "gutshot")


def chooser_inputs(prospects: Prospects, outlooks: list[Outlook]) -> list[float]:
    """`outlooks` are for the small and the big raise, or none if raising isn't allowed."""
    turn, line, group = prospects.turn, prospects.line, prospects.group
    columns, shared = network_inputs(turn, line.reads)
    own = [unpack(column, prospects.groups.count)[group] / ONE for column in columns]
    usual = [log(chances[group] + 0.01) / 2 + 1 for chances in line.chances(turn.player)]
    share, pot = prospects.share, turn.pot + turn.call
    raising = [
        figure
        for value, folds, if_called in outlooks
        for figure in (
            _within(4 * (value - max(prospects.staying, 0)) / pot),
            2 * folds,
            2 * if_called,
        )
    ]
    return [
        *own,
        *shared,
        *usual,
        2 * share,
        -log(1.004 - share) / 3,
        _within(8 * (share - turn.price)) if turn.call else 0,
        *(raising or [0] * 6),
        *_against_the_best_and_worst(prospects),
        *_own_hand(prospects),
        *_last_card(prospects),
        *_earlier_streets(prospects),
    ]


def _own_hand(prospects: Prospects) -> list[float]:
    """What holds whether or not the ranges were read rightly."""
    board, own = prospects.turn.board, prospects.own
    made, unread = hits(board)[own].made, prospects.share_against_any
    ranks = [card // 4 for card in board]
    return [
        2 * unread,
        -log(1.004 - unread) / 3,
        sum(card // 4 in ranks for card in own),
        *(made == kind for kind in MADE),
    ]


def _last_card(prospects: Prospects) -> list[float]:
    *before, last = prospects.turn.board
    if len(before) < 3:
        return [0] * 6
    ranks = [card // 4 for card in before]
    return [
        last // 4 in ranks,
        last // 4 > max(ranks),
        last // 4 / 12,
        sum(card % 4 == last % 4 for card in before) >= 2,
        any(card // 4 == last // 4 for card in prospects.own),
        any(draw in REAL_DRAWS for draw in hits(tuple(before))[prospects.own].draws),
    ]


def _earlier_streets(prospects: Prospects) -> list[float]:
    """Who bet on each, and how far the pot has grown."""
    turn = prospects.turn
    found = [log(turn.pot) / 2 - 1]
    for raisers in (*turn.raisers[-2:0:-1], (), ())[:2]:
        last = raisers[-1] if raisers else None
        found += [last == turn.player, last in turn.opponents, len(raisers) > 1]
    return found


def _against_the_best_and_worst(prospects: Prospects) -> list[float]:
    """Our share against each end of the main opponent's range, and how much of it we block."""
    turn = prospects.turn
    other = next((at for at in turn.raisers[-1][::-1] if at in turn.opponents), turn.opponents[0])
    read, (mass, won) = prospects.line.reads[other], prospects.opponents[other]
    found = []
    for part in (
        [min(max(10 * place - 7.5, 0.001), 1) for place in read.standing_within],
        [min(max(4 - 10 * place, 0.001), 1) for place in read.standing_within],
    ):
        left, unblocked = sum(map(mul, mass, part)), sum(map(mul, read.mass, part)) / sum(read.mass)
        found += [2 * sum(map(mul, won, part)) / left, _within(6 * (1 - left / unblocked))]
    return found


def _within(value: float) -> float:
    return min(max(value, -2), 2)

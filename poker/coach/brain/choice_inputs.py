"""What the choosing network is told: all that the reader is, and what only our own cards show."""

from math import log
from operator import mul

from poker.coach.brain.network import ONE, unpack
from poker.coach.brain.policy import network_inputs
from poker.coach.brain.prospects import Outlook, Prospects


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
    ]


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

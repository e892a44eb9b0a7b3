"""Against one strong player on the turn and river, a network corrects the EVs towards a solver's.

The search finds flaws in the model of a strong player that a real one doesn't have.
"""

from collections.abc import Sequence
from math import log
from operator import mul

from poker.coach.action_values import ActionValues
from poker.coach.groups import nearness_to_top
from poker.coach.network import networks
from poker.coach.opponent_model import Policy
from poker.coach.player_types import SOLID, PlayerProfile
from poker.coach.turn import context
from poker.odds.columns import Vector
from poker.table.events import Money

NETWORK = "solver values"
_TOP_PARTS = (0.5, 0.2, 0.05)  # of their range, against which our equity is an input


def applies(values: ActionValues) -> bool:
    other, *more = values.turn.opponents
    return (
        len(values.turn.board) > 3
        and not more
        and values.line.profiles[other] == PlayerProfile(SOLID)
    )


def corrections(values: ActionValues, strong_play: Policy, amounts: Sequence[Money]) -> Vector:
    """In big blinds: for a check or call, and for a bet or raise."""
    outputs = networks()[NETWORK].for_one(inputs(values, strong_play, amounts))
    return [output * (values.turn.pot + values.turn.call) for output in outputs]


def inputs(values: ActionValues, strong_play: Policy, amounts: Sequence[Money]) -> Vector:
    turn, equities = values.turn, values.equities
    (other,), pot, groups = turn.opponents, turn.pot + turn.call, equities.groups
    mass, standing = equities.masses[other], groups.standing(equities.masses[other])
    tops = (
        [
            weight * (min(max((place - 1) / part + 1.5, 0), 1) + 1e-6)
            for weight, place in zip(mass, standing)
        ]
        for part in _TOP_PARTS
    )
    raises = [values.raising(amount) for amount in amounts]
    raising = [
        figure
        for ev, folds, if_called in ((raises[0], max(raises)) if raises else ())
        for figure in (min(max(4 * (ev - values.staying) / pot, -4), 4), 2 * folds, 2 * if_called)
    ]
    return [
        *groups.inputs_of(equities.group),
        *context(turn),
        *(2 * equities.share, nearness_to_top(equities.share), 2 * values.staying / pot),
        *(2 * equities.against(other, top) for top in tops),
        4 * sum(map(mul, mass, groups.strengths)),
        6 * turn.pot_odds,
        *(log(chances[equities.group] + 0.01) / 2 for chances in strong_play[:3]),
        *(raising or [0] * 6),
    ]

"""Playing as the opponent model says, which is what the computer's seats do."""

from math import exp, log
from random import Random

from poker.coach import parameters
from poker.coach.candidates import Candidates, usual_total
from poker.coach.groups import groups_on
from poker.coach.opponent_model import SIZE_STEP, SMALLEST
from poker.coach.player_types import PlayerType
from poker.coach.turn import Turn
from poker.ranges.combos import combo_of
from poker.table.events import CALL, FOLD, Action, raise_to
from poker.table.view import View


def model_action(view: View, kind: PlayerType, rng: Random) -> Action:
    line = Candidates(view).line
    turn, group = line.turn(view.player), groups_on(line.board).group_of[combo_of(view.cards)]
    policy = line.policy_of(view.player, kind)
    fold, stay, raised, size, spread = (each[group] for each in policy[:5])
    chances = [it * (it > parameters.RARE) for it in (fold, stay, raised)]
    (move,) = rng.choices((FOLD, CALL, None), chances)
    if move:
        return move
    if policy.shoves and rng.random() * raised < policy.shoves[group]:
        total = turn.most
    elif kind.strong and not turn.board:
        total = usual_total(turn)
    else:
        total = drawn_total(turn, size, spread, rng)
    return raise_to(line.amount(view.player, total))


def drawn_total(turn: Turn, size: float, spread: float, rng: Random) -> float:
    """A raise from the model's distribution of sizes."""
    place = rng.uniform(parameters.RARE, 1 - parameters.RARE)
    fraction = exp(size + (SIZE_STEP + exp(spread)) * log(place / (1 - place)))
    return turn.total(min(max(fraction, SMALLEST), parameters.LARGEST_SEEN[bool(turn.board)]))

"""The computer's players. They see only a `View`."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from poker.coach.advice import Advice
from poker.coach.draw_coach import read_turn
from poker.coach.play import model_action
from poker.coach.player_types import KINDS, Tendency, kind_named, observed_frequencies, profiles_of
from poker.steps import finish
from poker.table.events import CALL, FOLD, Action, ActionType, raise_to
from poker.table.view import View

DRAW_TRIALS = 12_000


class DrawStyle(NamedTuple):
    """How a player departs from the draw coach's advice."""

    least_edge: float  # to bet or raise, as in `DrawAdvice.can_raise`
    margin: float  # how far its equity must beat the pot odds, as a factor
    bluffs: float  # how often it bets a poor hand when the way looks clear
    sizes: tuple[float, ...]  # as fractions of the pot


def play_draw(view: View, style: DrawStyle, rng: Random) -> Action:
    advice = finish(read_turn(view, DRAW_TRIALS))
    if not view.options:
        return Action(ActionType.DRAW, thrown=advice.discard.thrown if advice.discard else ())
    call, may_raise = view.options.call, view.options.may_raise
    raised = any(it.round == view.round and it.type is ActionType.RAISE for it in view.events)
    in_position = view.player > max(view.opponents)
    bluffs = style.bluffs * advice.chance.fair * (3 if in_position else 1.5) / (4 if call else 1)
    bluffing = rng.random() < bluffs and not raised and 4 * call < view.stacks[view.player]
    if advice.can_raise(style.least_edge) or (may_raise and bluffing):
        return raise_to(view.sized(rng.choice(style.sizes)))
    # The margin allows for the betting still to come, and an all-in call has none.
    needed = advice.price.needed * (style.margin if may_raise else 1) if advice.price else 0
    return CALL if advice.chance.equity >= needed else FOLD


class Opponent(NamedTuple):
    name: str  # of its kind in the opponent model, which is how it plays hold'em
    summary: str
    draw: DrawStyle


STYLES = {
    opponent.name: opponent
    for opponent in (
        Opponent("typical", "plays as real amateurs do", DrawStyle(0.3, 0.9, 0.08, (0.5, 0.75, 1))),
        Opponent(
            "solid", "plays few hands, and bets them", DrawStyle(0.25, 1.35, 0.03, (0.6, 0.75, 1))
        ),
        Opponent("loose", "calls a lot, and seldom raises", DrawStyle(0.6, 0.5, 0.03, (0.4, 0.5))),
        Opponent("wild", "bets big, and bluffs often", DrawStyle(-0.1, 0.8, 0.35, (0.75, 1, 1.5))),
        Opponent("tight", "waits for good cards", DrawStyle(0.5, 1.6, 0.01, (0.5, 0.75))),
    )
}


def style_named(name: str) -> Opponent:
    return STYLES[kind_named(name).name]


def decide(view: View, style: Opponent, rng: Random, tendencies: Sequence[Tendency] = ()) -> Action:
    """A strong player who has seen an opponent ignore their cards follows the coach instead."""
    if view.game.has_draw:
        return play_draw(view, style.draw, rng)
    kind = KINDS[style.name]
    if kind.strong and tendencies:
        profiles = [
            profile
            if known
            else profile._replace(observed=observed_frequencies(seen, len(view.styles)))
            for profile, known, seen in zip(profiles_of(view.styles), view.styles, tendencies)
        ]
        if (advice := Advice(view, profiles)).observed:
            return advice.move
    return model_action(view, kind, rng)

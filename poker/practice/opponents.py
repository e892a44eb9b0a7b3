"""The computer's players. They see only a `View`."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from poker.coach.brain import habits
from poker.coach.brain.choice import Choice
from poker.coach.brain.policy import Move
from poker.coach.tendencies import Tendency
from poker.errors import PokerError, quoted
from poker.practice.draw_players import Thumb, play_draw
from poker.table.events import Action, raise_to
from poker.table.view import View


class Opponent(NamedTuple):
    summary: str
    holdem: habits.Style  # which is how the coach reads it, too
    big_bets: tuple[float, ...]  # as shares of the pot
    draw: Thumb

    @property
    def name(self) -> str:
        return self.holdem.name


STYLES = {
    opponent.name: opponent
    for opponent in (
        Opponent(
            "plays few hands, and bets them",
            habits.SOLID,
            (),
            Thumb(0.5, 1.12, 0.17, 0.1, (0.6, 0.75, 1)),
        ),
        Opponent(
            "calls a lot, and seldom raises",
            habits.LOOSE,
            (0.7,),
            Thumb(0.05, 0.62, 0.6, 0.03, (0.4, 0.5)),
        ),
        Opponent(
            "bets big, and bluffs often",
            habits.WILD,
            (0.75, 1, 1, 1.4),
            Thumb(0.35, 0.9, 0.05, 0.35, (0.75, 1, 1.5)),
        ),
    )
}


def style_named(name: str) -> Opponent:
    if name not in STYLES:
        raise PokerError(f"Unknown style {quoted(name)}. Choose from {', '.join(STYLES)}.")
    return STYLES[name]


def decide(view: View, style: Opponent, rng: Random, tendencies: Sequence[Tendency] = ()) -> Action:
    """Only a sound player adapts to the others' tendencies."""
    if view.game.has_draw:
        return play_draw(view, style.draw, rng)
    choice = Choice(view, tendencies if style.holdem.sound else ())
    move = choice.mixed(style.holdem, rng)
    if move is Move.BIG and style.big_bets:
        return raise_to(view.sized(rng.choice(style.big_bets)))
    return choice.action(move)

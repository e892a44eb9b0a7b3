"""Kinds of player: how each leans away from sound play."""

from math import sqrt
from typing import NamedTuple

from poker.coach.tendencies import UNSEEN, Tendency, counts


class Lean(NamedTuple):
    """Changes to the scores of a network, which are the logarithms of chances."""

    sense: float = 1  # how much the cards matter
    stay: float = 0
    small: float = 0
    big: float = 0


class Style(NamedTuple):
    name: str
    preflop: Lean = Lean()
    postflop: Lean = Lean()

    @property
    def sound(self) -> bool:
        return self.preflop == self.postflop == Lean()


SOLID = Style("solid")
LOOSE = Style("loose", Lean(0.45, 3.2, -0.2), Lean(0.8, 1.7, 0.4, -0.2))
WILD = Style("wild", Lean(0.45, 1.6, 2.0), Lean(0.7, 0.5, 0.4, 2.2))
STYLES = {style.name: style for style in (SOLID, LOOSE, WILD)}

# For each kind of turn, how often the player folds, stays and raises whatever their cards.
Reflexes = tuple[tuple[float, ...], ...]
NO_REFLEXES: Reflexes = ((0.0,) * 3,) * 4


class Habits(NamedTuple):
    style: Style = SOLID
    known: bool = False  # whether the style is a fact, as it is for the computer's seats
    reflexes: Reflexes = NO_REFLEXES


def habits_of(style: str, seats: int, tendency: Tendency = UNSEEN) -> Habits:
    if style in STYLES:
        return Habits(STYLES[style], known=True)
    most_folds = 1 - 0.9 / seats
    # The most often that a sound player folds, stays and raises, for each kind of turn.
    usual = (
        (most_folds, 1.2 / seats, 1.7 / seats),
        (most_folds, 0.2 + 0.9 / seats, 0.25),
        (1, 0.85, 0.5),
        (0.62, 0.62, 0.2),
    )
    reflexes = (_beyond(counts(tendency, kind), most) for kind, most in enumerate(usual))
    return Habits(reflexes=tuple(reflexes))


def _beyond(seen: Tendency, usual: tuple[float, ...]) -> tuple[float, ...]:
    """The least play without regard to the cards that would explain these counts."""
    turns, found = sum(seen) + 2, []
    for count, most in zip(seen, usual):
        rate = count / turns
        surely = rate - sqrt(rate * (1 - rate) / turns)
        found.append(round((surely - most) / (1 - most), 1) if surely > most else 0.0)
    # Never quite all: any player may change.
    scale = min(1, 0.97 / (sum(found) or 1))
    return tuple(part * scale for part in found)

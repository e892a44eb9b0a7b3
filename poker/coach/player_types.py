"""Player types, and how often a player has been seen to fold, call and raise."""

from collections.abc import Iterable, Sequence
from math import sqrt
from typing import NamedTuple

from poker.coach import parameters
from poker.errors import PokerError, quoted
from poker.table.events import ActionType, Event

# Four kinds of turn: before or after the flop, with or without a bet or raise to answer. Three
# counts for each: folds, checks or calls, and bets or raises.
Tendency = tuple[float, ...]
UNSEEN: Tendency = (0.0,) * 12


def kind_of_turn(after_flop: bool, facing_bet: bool) -> int:
    return 2 * after_flop + facing_bet


def counts(tendency: Tendency, kind: int) -> Tendency:
    return tendency[3 * kind : 3 * kind + 3]


def after_seeing(tendency: Tendency, player: int, events: Iterable[Event]) -> Tendency:
    seen, bet_round = list(tendency), None
    for event in events:
        if event.player == player and event.is_choice and event.type is not ActionType.DRAW:
            first = 3 * kind_of_turn(bool(event.round), bet_round == event.round)
            seen[first : first + 3] = [
                round(count * parameters.MEMORY, 3) for count in seen[first : first + 3]
            ]
            seen[first + (2 if event.is_bet_or_raise else event.type is not ActionType.FOLD)] += 1
        if event.is_bet_or_raise:
            bet_round = event.round
    return tuple(seen)


class Shift(NamedTuple):
    """From the fitted play: in the log odds of a fold and of a raise, and in the log of a size."""

    folds: float = 0
    raises: float = 0
    size: float = 0


class PlayerType(NamedTuple):
    name: str
    strong: bool = False  # plays as the professionals did, not as the amateurs
    preflop: Shift = Shift()
    postflop: Shift = Shift()


TYPICAL, SOLID = PlayerType("typical"), PlayerType("solid", strong=True)
KINDS = {kind.name: kind for kind in (TYPICAL, SOLID)} | {
    name: PlayerType(name, False, Shift(*preflop), Shift(*postflop))
    for name, (preflop, postflop) in parameters.SHIFTS.items()
}


def kind_named(name: object) -> PlayerType:
    if not isinstance(name, str) or (key := name.strip().lower()) not in KINDS:
        raise PokerError(f"Unknown kind of player {quoted(name)}. Choose from {', '.join(KINDS)}.")
    return KINDS[key]


# For each kind of turn, how often the player folds, stays and raises whatever their cards.
ObservedFrequencies = tuple[tuple[float, ...], ...]


class PlayerProfile(NamedTuple):
    """All that the coach assumes of one player."""

    kind: PlayerType = TYPICAL
    starts_from: str = ""  # a range, if not every hand
    observed: ObservedFrequencies = ((0.0,) * 3,) * 4
    edited: tuple[int, str] = (0, "")  # after so many events, a range in place of the one read


def profiles_of(styles: Sequence[str]) -> list[PlayerProfile]:
    """A computer's seat is what it is, and a stranger is typical."""
    return [PlayerProfile(KINDS.get(style, TYPICAL)) for style in styles]


def observed_frequencies(tendency: Tendency, seats: int) -> ObservedFrequencies:
    return tuple(
        _beyond(counts(tendency, kind), [fixed + shared / seats for fixed, shared in most])
        for kind, most in enumerate(parameters.SOUND_RATES)
    )


def _beyond(seen: Tendency, usual: Sequence[float]) -> tuple[float, ...]:
    """The least play without regard to the cards that would explain these counts."""
    turns, found = sum(seen) + 2, []
    for count, most in zip(seen, usual):
        rate = count / turns
        surely = rate - sqrt(rate * (1 - rate) / turns)
        found.append(round((surely - most) / (1 - most), 1) if surely > most else 0.0)
    scale = min(1, parameters.MOST_OBSERVED / (sum(found) or 1))
    return tuple(part * scale for part in found)

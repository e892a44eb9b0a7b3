"""Stage 1: how a kind of player plays each holding.

A network gives each holding the log odds of a fold, and of a raise if it plays on. Each is a
straight line in the log of the bet faced, and the fold's can only rise, so a better price never
brings more folds. The log of a raise's size has a logistic distribution.
"""

from functools import lru_cache
from math import exp, inf, log
from operator import mul
from typing import NamedTuple

from poker.coach import parameters
from poker.coach.groups import groups_on, starting_groups
from poker.coach.player_types import PlayerType, Shift
from poker.coach.turn import Context, Turn, context
from poker.odds.columns import Vector
from poker.odds.spot import Indexes
from poker.study.preflop_equity import SIZES

# Sizes are told apart to this, in logs. No distribution of them is narrower.
SIZE_STEP = 0.15
SMALLEST, LARGEST = 0.1, 20.0  # in pots: a bet beyond these is answered as these are


class Policy(NamedTuple):
    """By group. `folds`, `stays` and `raises` add up to 1."""

    folds: Vector
    stays: Vector  # checks or calls
    raises: Vector
    sizes: Vector  # the middle of a raise's size, as the log of a part of the pot
    spreads: Vector  # the log of that distribution's scale, less `SIZE_STEP`
    shoves: Vector | None = None  # the part of `raises` that is all-in whatever `sizes` says


def logistic(log_odds: float) -> float:
    return 1 / (1 + exp(min(-log_odds, 50)))


def bet_faced(turn: Turn, largest: float = LARGEST) -> float:
    """The log of its size, in pots. 0 if only a blind is to be called."""
    if not turn.call or not turn.raises:
        return 0
    size = turn.call / max(turn.pot - turn.call, turn.call / LARGEST)
    return round(log(min(max(size, SMALLEST), largest)), 2)


def size_band(turn: Turn, total: float) -> tuple[float, float]:
    """The sizes, as logs, that would come out as this raise. It is open where they are cut off."""
    largest = parameters.LARGEST_SEEN[bool(turn.board)]
    size = min(max(turn.fraction(total), SMALLEST), largest)
    low, high = log(size) - SIZE_STEP, log(size) + SIZE_STEP
    if turn.is_all_in(total):
        return low - 2 * SIZE_STEP, inf  # People round a big bet up to all-in.
    smallest = size == SMALLEST or total <= turn.least + 1e-9
    return -inf if smallest else low, inf if size == largest else high


def chance_of_size(middle: float, spread: float, band: tuple[float, float]) -> float:
    scale, (low, high) = SIZE_STEP + exp(spread), band
    within = logistic((high - middle) / scale) - logistic((low - middle) / scale)
    return within + parameters.ODD_SIZE


def fitted_policy(turn: Turn, kind: PlayerType, *, cautious: bool = False) -> Policy:
    """To be `cautious` is to take it that a huge bet is answered as the largest seen ones are."""
    largest = parameters.LARGEST_SEEN[bool(turn.board)] if cautious else LARGEST
    if kind.strong and not (turn.board or turn.posted) and turn.player in turn.limpers:
        # Strong players hardly ever limp, so they are asked as if they hadn't yet had a turn.
        others = tuple(at for at in turn.limpers if at != turn.player)
        turn = turn._replace(limpers=others, has_acted=turn.player in turn.raisers[0])
    return _policy(
        turn.board,
        (kind.strong, *context(turn)),
        kind.postflop if turn.board else kind.preflop,
        bet_faced(turn, largest),
        round(min(turn.pot_odds / parameters.CHEAP_PRICE, 1) ** 2, 3) if turn.call else 0,
        turn.may_raise,
        1 if turn.board else _width(turn),
    )


def _width(turn: Turn) -> float:
    """How many more hands are played than at a table like the fitted ones."""
    width: float = parameters.WIDTH_FOR_ANTES ** min(turn.antes / turn.blind, 2)
    if turn.seats == 2:
        width *= parameters.WIDTH_HEADS_UP[bool(turn.raises)]
    further = max(turn.yet_to_act, turn.behind_opener) - 5
    return round(width * parameters.WIDTH_FOR_A_SEAT ** max(further, 0), 2)


@lru_cache(maxsize=256)
def _outputs(board: Indexes, shared: Context) -> list[Vector]:
    groups = groups_on(board)
    folds, slopes, *rest = groups.network.outputs(groups.started, shared, groups.count)
    return [folds, list(map(exp, slopes)), *rest]


@lru_cache(maxsize=256)
def _policy(
    board: Indexes,
    shared: Context,
    shift: Shift,
    faced: float,
    most_folds: float,
    may_raise: bool,
    width: float,
) -> Policy:
    to_fold, fold_slopes, to_raise, raise_slopes, sizes, spreads = _outputs(board, shared)
    folds = raises = [0.0] * len(sizes)
    if most_folds:
        odds = [exp(odd + shift.folds + faced * slope) for odd, slope in zip(to_fold, fold_slopes)]
        folds = [most_folds * odd / (odd + 1) for odd in odds]
        folds = folds if width == 1 else _with_width(folds, width)
        for group in groups_on(board).unbeaten:
            folds[group] = 0
    if may_raise:
        raises = [
            (1 - fold) / (1 + exp(-odd - shift.raises - faced * slope))
            for fold, odd, slope in zip(folds, to_raise, raise_slopes)
        ]
    stays = [1 - fold - raised for fold, raised in zip(folds, raises)]
    return Policy(folds, stays, raises, [size + shift.size for size in sizes], spreads)


def _with_width(folds: Vector, width: float) -> Vector:
    """The best of the folded hands are played too, or the least played ones are folded."""
    folded = sum(map(mul, SIZES, folds))
    played = sum(SIZES) - folded
    moving = (
        min(played * (width - 1), folded * (1 - 1 / width**2))
        if width > 1
        else played * (1 - width)
    )
    order = (
        starting_groups().best_first
        if width > 1
        else sorted(range(len(folds)), key=folds.__getitem__, reverse=True)
    )
    folds = folds.copy()
    for hand in order:
        moved = min(folds[hand] if width > 1 else 1 - folds[hand], moving / SIZES[hand])
        folds[hand] += -moved if width > 1 else moved
        if (moving := moving - moved * SIZES[hand]) <= 0:
            break
    return folds

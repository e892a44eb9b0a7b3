"""What the coach does with every hand that could be held at a turn."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from poker.coach import parameters
from poker.coach.advice import Advice
from poker.coach.groups import COMBOS, groups_on
from poker.coach.player_types import PlayerProfile
from poker.odds.spot import cards_at
from poker.ranges.combos import label_of, starting_hands
from poker.study.icm import Payouts
from poker.table.events import AGGRESSIVE, ActionType
from poker.table.view import View

Chart = dict[str, ActionType]  # fold, call (a check too) or raise


class Mix(NamedTuple):
    """The parts of a starting hand's combos that bet or raise, check or call, and fold."""

    raises: float
    stays: float
    folds: float


def mixes(
    view: View, profiles: Sequence[PlayerProfile] = (), payouts: Payouts = ()
) -> Iterator[tuple[dict[str, Mix], float]]:
    """By starting hand, for the combos that a strong player would have played this way.

    Each takes a search, so it yields what it has so far, and how much of the whole that is.
    """
    line = Advice(view, profiles, payouts).line
    groups, weights = groups_on(line.board), line.reads[view.player].weights
    held: dict[str, list[tuple[int, int]]] = {}
    for combo, weight in zip(COMBOS, weights):
        if weight > parameters.SELDOM_HELD and combo in groups.group_of:
            held.setdefault(label_of(combo), []).append(combo)
    actions: dict[int, ActionType] = {}
    found: dict[str, Mix] = {}
    for hand, combos in held.items():
        for combo in combos:
            if (group := groups.group_of[combo]) not in actions:
                holding = view._replace(cards=cards_at(combo))
                actions[group] = Advice(holding, profiles, payouts).action
        found[hand] = mix_of(*(actions[groups.group_of[combo]] for combo in combos))
        yield found, len(found) / len(held)


def mix_of(*actions: ActionType) -> Mix:
    counts = Counter(actions)
    raises, folds = sum(counts[it] for it in AGGRESSIVE), counts[ActionType.FOLD]
    return Mix(*(count / len(actions) for count in (raises, len(actions) - raises - folds, folds)))


def whole_mix(by_hand: Mapping[str, Mix]) -> Mix:
    """Before the flop, the parts of all these hands as they are dealt."""
    sizes = [len(starting_hands()[hand]) for hand in by_hand]
    parts = zip(*by_hand.values())
    return Mix(*(sum(it * size for it, size in zip(part, sizes)) / sum(sizes) for part in parts))


def chart_for(view: View, payouts: Payouts = ()) -> Chart:
    """At a player's first turn, when they could hold any hand."""
    return _chart(view._replace(cards=()), payouts)


@lru_cache(maxsize=16)
def _chart(view: View, payouts: Payouts) -> Chart:
    *_, (by_hand, _) = mixes(view, (), payouts)
    actions = (ActionType.RAISE, ActionType.CALL, ActionType.FOLD)
    return {hand: actions[mix.index(1)] for hand, mix in by_hand.items()}

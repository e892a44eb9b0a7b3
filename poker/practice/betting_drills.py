"""Drills on betting: for value, as a bluff, how much, and in a crowd. Each answer is clear."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from poker.cards.card import CARDS
from poker.coach.advice import Advice
from poker.coach.groups import COMBOS, groups_on
from poker.coach.reasons import AdviceReason, Rule
from poker.english import YOU
from poker.odds.spot import cards_at, indexes
from poker.practice.table_drills import staged
from poker.table.deal import Deal
from poker.table.events import CALL, FOLD, Action, ActionType, raise_to

_HEADS_UP = ("Ann", "Ben", YOU)
_CROWD = ("Ann", "Ben", "Cleo", "Dev", YOU)
# The user has the button. Everyone checks to them on the last street.
_FLOP = (raise_to(6), FOLD, CALL, CALL)
_RIVER = (*_FLOP, raise_to(4), CALL, CALL, CALL, CALL)
_CALLED_TWICE = (*_FLOP, raise_to(8), CALL, CALL, raise_to(20), CALL, CALL)
_LIMPED = (CALL,) * 9
TRIED_ON_A_BOARD = 4
CLEAR_GAP = 0.05  # of the pot, between the right answer's EV and a wrong one's


class Scene(NamedTuple):
    names: tuple[str, ...]
    actions: tuple[Action, ...]
    style: str
    strengths: tuple[float, float]  # the hands to try lie between these, against any hand
    rules: tuple[Rule, ...]  # one of which must be the coach's reason


_STRONG = Scene(_HEADS_UP, _RIVER, "typical", (0.88, 1), (Rule.VALUE,))
SCENES = {
    "value": (_STRONG, Scene(_HEADS_UP, _RIVER, "tight", (0.35, 0.6), (Rule.SMALL_POT,))),
    "bluff": (
        Scene(_HEADS_UP, _FLOP, "tight", (0, 0.4), (Rule.BLUFF, Rule.SEMI_BLUFF)),
        Scene(_HEADS_UP, _CALLED_TWICE, "loose", (0, 0.4), (Rule.GIVE_UP,)),
    ),
    "size": (_STRONG._replace(strengths=(0.85, 0.96)),),
    "crowd": (
        Scene(_CROWD, _LIMPED, "loose", (0.9, 1), (Rule.VALUE,)),
        Scene(_CROWD, _LIMPED, "loose", (0, 0.5), (Rule.CROWDED,)),
    ),
}


class BettingQuestion(NamedTuple):
    deal: Deal
    advice: Advice
    choices: list[Action]  # the advised one, and clearly worse ones


def betting_question(topic: str, rng: Random) -> BettingQuestion:
    scene = rng.choice(SCENES[topic])
    for deal in _deals(scene, rng):
        advice = Advice(deal.view())
        wrong = _other_choices(topic, advice)
        if AdviceReason(advice).rule in scene.rules and all(
            _is_clearly_worse(advice, it) for it in wrong
        ):
            return BettingQuestion(
                deal, advice, sorted([advice.move, *wrong], key=lambda it: it.amount)
            )
    raise AssertionError("the deals never run out")


def _is_clearly_worse(advice: Advice, move: Action) -> bool:
    return advice.option(advice.move).ev - advice.option(move).ev > CLEAR_GAP * advice.turn.pot


def _deals(scene: Scene, rng: Random) -> Iterator[Deal]:
    """With cards that the user might well have played so far."""
    names, actions, style, (weakest, strongest), _ = scene
    while True:
        *board, first, second = rng.sample(CARDS, 7)
        view = staged(names, len(names) - 1, (first, second), tuple(board), actions).view()
        groups, played = (
            groups_on(indexes(view.board)),
            Advice(view).line.reads[view.player].weights,
        )
        fitting = groups.by_combo([float(weakest <= it <= strongest) for it in groups.strengths])
        odds = [weight * fits for weight, fits in zip(played, fitting)]
        for combo in rng.choices(COMBOS, odds, k=TRIED_ON_A_BOARD) if any(odds) else ():
            if set(board).isdisjoint(own := cards_at(combo)):
                yield staged(names, len(names) - 1, own, tuple(board), actions, style=style)


def _other_choices(topic: str, advice: Advice) -> list[Action]:
    view = advice.view
    assert view.options
    if topic == "size":
        return [advice.raise_to(view.options.least), advice.raise_to(view.options.most)]
    return [Action(ActionType.CHECK) if advice.amount else advice.raise_to(view.sized(2 / 3))]

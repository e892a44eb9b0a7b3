"""A player's decisions in a hand, each judged by what they could see.

A mistake is a clear loss of EV, at the size that was taken, and its cost is that loss.
"""

from collections.abc import Iterator, Sequence
from enum import Enum
from typing import NamedTuple

from poker.coach import parameters
from poker.coach.advice import Advice, check_coached
from poker.coach.player_types import PlayerProfile
from poker.errors import PokerError, whole_number
from poker.study.icm import Payouts
from poker.table.events import Action, ActionType, Event
from poker.table.played_hand import PlayedHand
from poker.table.replay import turns_of
from poker.table.view import View


class Fault(Enum):
    LIMP = "limp"  # just calling the blind
    LOOSE_OPEN = "loose open"  # raising first with too weak a hand
    LOOSE_START = "loose start"  # calling or re-raising a raise with too weak a hand
    TIGHT_START = "tight start"  # folding a good hand before the flop
    PASSIVE_START = "passive start"  # not raising a strong hand before the flop
    LOOSE_CALL = "loose call"
    TIGHT_FOLD = "tight fold"
    MISSED_VALUE = "missed value"  # not betting or raising after the flop
    BAD_BET = "bad bet"  # a bet or raise that neither gets worse hands to call nor enough to fold
    HASTY_BET = "hasty bet"  # with the best hand, where waiting for their bet would win more
    OVERSIZE = "oversize"  # far more than the pot calls for
    UNDERSIZE = "undersize"


class Decision(NamedTuple):
    view: View
    event: Event
    advice: Advice
    fault: Fault | None
    cost: float  # in big blinds; 0 with no fault
    excused: bool = False  # a mistake for chips, but perhaps right for prizes that aren't known

    @property
    def taken(self) -> ActionType:
        return self.event.type

    @property
    def mistake(self) -> bool:
        return self.fault is not None

    @property
    def slip(self) -> bool:
        return self.mistake and self.cost <= parameters.SLIP_COST

    @property
    def doubtful(self) -> bool:
        """No clear loss, but neither the coach nor strong players would do it."""
        if self.mistake or self.excused or self.as_advised or self.taken is ActionType.CHECK:
            return False
        return self.advice.prior(_move_of(self.advice, self.event)) < parameters.DOUBTFUL

    @property
    def as_advised(self) -> bool:
        """The coach's own action, and within half or double its size."""
        advice, move = self.advice, _move_of(self.advice, self.event)
        if not (move.amount and advice.amount):
            return move.type is advice.action
        return 1 / 2 <= _size(advice, move) / _size(advice, advice.move) <= 2


def decisions(
    hand: PlayedHand,
    player: int | None = None,
    profiles: Sequence[PlayerProfile] = (),
    payouts: Payouts = (),
) -> Iterator[Decision]:
    """The hero's, if no player is given."""
    check_coached(hand)
    if player is None and hand.hero is None:
        raise PokerError("The hand doesn't say who the user is. Give a player.")
    seat = whole_number(
        hand.hero if player is None else player, "The player", 0, len(hand.names) - 1
    )
    if not hand.cards[seat]:
        raise PokerError(f"The hand doesn't show the cards of {hand.names[seat]}.")
    return (judge(view, event, profiles, payouts) for view, event in turns_of(hand, seat))


def judge(
    view: View, event: Event, profiles: Sequence[PlayerProfile] = (), payouts: Payouts = ()
) -> Decision:
    """In a tournament whose prizes aren't known, a mistake must be one on a bubble too."""
    advice = Advice(view, profiles, payouts)
    move = _move_of(advice, event)
    if not is_mistake(advice, move):
        return Decision(view, event, advice, None, 0)
    players = len(view.stacks)
    unknown = view.tournament and not payouts and players > 2
    if unknown and not is_mistake(Advice(view, profiles, _a_bubble(players)), move):
        return Decision(view, event, advice, None, 0, excused=True)
    cost = advice.option(advice.move).ev - advice.option(move).ev
    return Decision(view, event, advice, _fault(advice, move), cost)


def _a_bubble(players: int) -> Payouts:
    """All but one are paid, in the usual shape."""
    return tuple(1 / place for place in range(2, players + 1))


def _move_of(advice: Advice, event: Event) -> Action:
    """A raise that nobody could call is only a call."""
    if event.is_bet_or_raise and advice.turn.may_raise:
        return advice.raise_to(event.total)
    staying = ActionType.CALL if advice.turn.call else ActionType.CHECK
    return Action(ActionType.FOLD if event.type is ActionType.FOLD else staying)


def _size(advice: Advice, move: Action) -> float:
    return max(advice.turn.fraction(advice.line.in_blinds(move.amount)), 1e-9)


def is_mistake(advice: Advice, move: Action) -> bool:
    """The more often strong players take it, the more it must lose.

    To pass up a bluff is none, and to pass up a slow play must lose its margin too.
    """
    if move == advice.move:
        return False
    later, advised = bool(advice.turn.board), advice.option(advice.move).ev
    if advice.margin(advice.move) > 0:
        advised = min(advised, max(advice.option(it).ev for it in advice.moves if not it.amount))
    benefit = parameters.BENEFIT_OF_THE_DOUBT[later] * advice.prior(move)
    allowed = (parameters.CLEAR_LOSS[later] + benefit) * advice.error_scale
    if later and not advice.amount and move.amount and not advice.values.is_unseen(move.amount):
        allowed -= min(advice.margin(move), 0)
    return advised - advice.option(move).ev > allowed


def _fault(advice: Advice, move: Action) -> Fault:
    turn = advice.turn
    should_raise = advice.margin(advice.move) < 0 if turn.board else bool(advice.amount)
    if move.amount and (should_raise or advice.values.is_unseen(move.amount)):
        return Fault.OVERSIZE if move.amount > (advice.amount or 0) else Fault.UNDERSIZE
    if move.type is ActionType.FOLD:
        return Fault.TIGHT_FOLD if turn.board else Fault.TIGHT_START
    if move.amount and turn.board:
        return Fault.HASTY_BET if advice.margin(move) < 0 else Fault.BAD_BET
    if move.amount:
        return Fault.LOOSE_OPEN if turn.unraised else Fault.LOOSE_START
    if turn.board:
        return Fault.MISSED_VALUE if should_raise else Fault.LOOSE_CALL
    if turn.unraised and turn.call:
        return Fault.LIMP
    return Fault.PASSIVE_START if should_raise else Fault.LOOSE_START

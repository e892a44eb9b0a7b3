"""The library's coach: advice and reviews, with their sentences."""

from collections.abc import Mapping, Sequence
from decimal import Decimal, InvalidOperation
from functools import cached_property
from typing import NamedTuple

from poker.coach.advice import Advice, check_coached
from poker.coach.player_types import PlayerProfile, kind_named, profiles_of
from poker.coach.review import decisions
from poker.errors import PokerError, quoted, whole_number
from poker.ranges.notation import Range, range_of
from poker.study.icm import Number, read_payouts
from poker.table.events import Action, Money
from poker.table.played_hand import PlayedHand
from poker.table.replay import turn_of
from poker.words.advice import reason

Opponents = str | Mapping[int, str] | None


class WeighedOption(NamedTuple):
    action: str
    amount: Money | None
    ev: float
    folds: float | None


class ExplainedAdvice:
    """The slower parts are worked out when they are first read."""

    def __init__(self, advice: Advice) -> None:
        self._advice = advice
        self.action: str = advice.action.value
        self.amount: Money | None = advice.amount

    @property
    def share(self) -> float:
        return self._advice.share

    @cached_property
    def ranges(self) -> dict[int, Range]:
        equities = self._advice.equities
        return {at: range_of(equities.range_of(at)) for at in self._advice.view.opponents}

    @cached_property
    def reason(self) -> str:
        return reason(self._advice)

    @cached_property
    def options(self) -> list[WeighedOption]:
        return list(map(self._weighed, self._advice.moves))

    def raising(self, total: Money | float | str) -> WeighedOption:
        """A bet or raise to this total for the street."""
        return self._weighed(self._advice.raise_to(self._advice.checked_total(_money(total))))

    def _weighed(self, move: Action) -> WeighedOption:
        action, amount, ev, folds = self._advice.option(move)
        return WeighedOption(action.value, amount, ev * self._advice.rate, folds)

    def _fields(self) -> tuple[object, ...]:
        return self.action, self.amount, self.share, self.reason, self.ranges

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ExplainedAdvice) and self._fields() == other._fields()

    def __hash__(self) -> int:
        return hash((self.action, self.amount))

    def __repr__(self) -> str:
        return f"<Advice: {self.reason}>"


class Reviewed(NamedTuple):
    advice: ExplainedAdvice
    taken: str
    mistake: bool
    cost: float


def _money(given: object) -> Money:
    try:
        amount = Decimal(str(given))
    except InvalidOperation:
        amount = Decimal("nan")
    if not amount.is_finite():
        raise PokerError(f"The total must be a number, not {quoted(given)}.")
    return given if isinstance(given, int) else amount


def _profiles(hand: PlayedHand, opponents: Opponents) -> list[PlayerProfile]:
    check_coached(hand)
    profiles = profiles_of([player.style for player in hand.players])
    if not isinstance(opponents, Mapping):
        return (
            profiles
            if opponents is None
            else [PlayerProfile(kind_named(opponents))] * len(profiles)
        )
    for at, name in opponents.items():
        profiles[whole_number(at, "A player", 0, len(profiles) - 1)] = PlayerProfile(
            kind_named(name)
        )
    return profiles


def advise(
    hand: PlayedHand, opponents: Opponents = None, payouts: Sequence[Number] = ()
) -> ExplainedAdvice:
    """For the player whose turn it is, from what that player can see.

    `opponents` is a kind of player for all of them, or a dict of kinds by index. `payouts` are the
    prizes still to be won, where the whole field is at the table.
    """
    profiles, view = _profiles(hand, opponents), turn_of(hand)
    if not view:
        state = "is over" if hand.finished else "is waiting for cards"
        raise PokerError(f"It is nobody's turn: the hand {state}.")
    if not view.cards:
        raise PokerError(f"It is the turn of {hand.names[view.player]}, whose cards aren't shown.")
    return ExplainedAdvice(Advice(view, profiles, read_payouts(payouts, len(profiles))))


def review(
    hand: PlayedHand,
    player: int | None = None,
    opponents: Opponents = None,
    payouts: Sequence[Number] = (),
) -> list[Reviewed]:
    """That player's decisions in order, or the hero's, each judged by what was known then."""
    profiles = _profiles(hand, opponents)
    return [
        Reviewed(ExplainedAdvice(it.advice), it.taken.value, it.mistake, it.cost * it.advice.rate)
        for it in decisions(hand, player, profiles, read_payouts(payouts, len(profiles)))
    ]

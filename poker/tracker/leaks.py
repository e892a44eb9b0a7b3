"""Mistakes of one kind, added up over many hands."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from poker.coach.parameters import SLIP_COST
from poker.coach.player_types import PlayerProfile, PlayerType
from poker.coach.reasons import AdviceReason
from poker.coach.review import Decision, Fault, decisions
from poker.errors import PokerError
from poker.steps import Steps
from poker.table.played_hand import PlayedHand
from poker.tracker.background import Background
from poker.tracker.luck import luck_of
from poker.tracker.summaries import Mistake, Tracked

FEWEST_HANDS = 25  # to tell a habit from a slip
FEWEST_REPEATS = 2
MOST_LEAKS = 3


class Leak(NamedTuple):
    fault: Fault
    cases: list[tuple[Tracked, Mistake]]  # the costliest first

    @property
    def cost(self) -> float:
        return sum(mistake.cost for _, mistake in self.cases)

    @property
    def dearest(self) -> Mistake:
        """One of those alike in round, hand and advice that cost the most together."""
        alike: dict[object, list[Mistake]] = {}
        for _, mistake in self.cases:
            alike.setdefault((mistake.round, mistake.held, mistake.advised), []).append(mistake)
        return max(alike.values(), key=lambda some: sum(mistake.cost for mistake in some))[0]

    def examples(self, count: int) -> list[tuple[Tracked, Mistake]]:
        """The costliest cases, each from a different hand."""
        worst_by_hand = {id(case[0]): case for case in reversed(self.cases)}
        return _costliest_first(worst_by_hand.values())[:count]


class Lessons(NamedTuple):
    coached: int  # hands that the coach can judge
    judged: int  # so far
    kinds: list[Leak]  # every kind of mistake that was made, the costliest first
    failed: int = 0  # hands that it should have been able to judge, and couldn't

    @property
    def too_few(self) -> bool:
        return self.coached < FEWEST_HANDS

    @property
    def leaks(self) -> list[Leak]:
        repeated = [kind for kind in self.kinds if len(kind.cases) >= FEWEST_REPEATS]
        return [] if self.too_few else repeated[:MOST_LEAKS]

    def worst(self, count: int) -> list[tuple[Tracked, Mistake]]:
        cases = (case for kind in self.kinds for case in kind.cases[:count])
        return _costliest_first(case for case in cases if case[1].cost > SLIP_COST)[:count]


def lessons_from(hands: Sequence[Tracked]) -> Lessons:
    coached = [hand for hand in hands if hand.summary.coached and not hand.coach_failed]
    cases: dict[str, list[tuple[Tracked, Mistake]]] = {}
    for hand in coached:
        for mistake in hand.mistakes or ():
            cases.setdefault(mistake.fault, []).append((hand, mistake))
    kinds = [Leak(Fault(fault), _costliest_first(found)) for fault, found in cases.items()]
    judged = sum(hand.mistakes is not None for hand in coached)
    failed = sum(hand.coach_failed for hand in hands)
    return Lessons(len(coached), judged, sorted(kinds, key=lambda kind: -kind.cost), failed)


def _costliest_first(cases: Iterable[tuple[Tracked, Mistake]]) -> list[tuple[Tracked, Mistake]]:
    return sorted(cases, key=lambda case: -case[1].cost)


def needs_luck(tracked: Tracked) -> bool:
    return tracked.summary.gambled and tracked.luck is None and not tracked.luck_failed


def needs_coach(tracked: Tracked) -> bool:
    return tracked.summary.coached and tracked.mistakes is None and not tracked.coach_failed


def find_luck(tracked: Tracked, hand: PlayedHand | None) -> Steps[None]:
    """`hand` is None if it can't be read. A failure leaves the luck unknown, which isn't zero."""
    with suppress(PokerError):
        tracked.luck = (yield from luck_of(hand)) if hand else None
    tracked.luck_failed = tracked.luck is None


def find_mistakes(
    tracked: Tracked,
    hand: PlayedHand | None,
    background: Background,
    opponents: PlayerType | None = None,
) -> Steps[None]:
    if hand:
        alike = (PlayerProfile(opponents),) * len(hand.players) if opponents else ()
        profiles = alike or background.profiles(hand)
        with suppress(PokerError):
            found = decisions(hand, None, profiles, background.payouts(tracked.summary))
            tracked.mistakes = yield from _mistakes_among(found)
    tracked.judged_with, tracked.coach_failed = (
        background.signature(tracked),
        tracked.mistakes is None,
    )


def _mistakes_among(judged: Iterable[Decision]) -> Steps[list[Mistake]]:
    found = []
    for view, _, advice, fault, cost, _ in judged:
        if fault:
            spot = (view.round, AdviceReason(advice).held, advice.action.value)
            found.append(Mistake(len(view.events), fault.value, round(cost, 2), *spot))
        yield
    return found


def forget_outdated(hands: Iterable[Tracked], background: Background) -> None:
    for hand in hands:
        if hand.mistakes is not None and hand.judged_with != background.signature(hand):
            hand.mistakes = None

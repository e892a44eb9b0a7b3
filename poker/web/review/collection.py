"""The user's hands from the sources in view, and what follows from all of them together.

A large collection stays in memory until a list of hands changes, so that a filter answers at once.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property

from poker.table.events import Money
from poker.tracker.background import Background
from poker.tracker.filters import sessions_in
from poker.tracker.leaks import forget_outdated
from poker.tracker.opponents import KnownOpponent, kinds_for_the_coach, opponents_in
from poker.tracker.summaries import Tracked
from poker.tracker.tournaments import FieldPrizes, known_prizes, tournaments_in
from poker.web.runtime.messages import Exchange, Message
from poker.web.store.cache import load_background, load_tracked, save_background
from poker.web.store.hands import PLAY, REVISION, Source
from poker.web.store.records import read

FEWEST_TO_KEEP = 2000  # Fewer hands load at once.


class Collection:
    def __init__(self, tracked: Sequence[Tracked] = (), *, in_order: bool = False) -> None:
        self.without_user = [hand for hand in tracked if not hand.summary.position]
        self.hands = [hand for hand in tracked if hand.summary.position]  # oldest first
        if not in_order:
            self.hands.sort(key=lambda hand: hand.summary.when)
        self._background = Background()
        self._given: Mapping[str, FieldPrizes] | None = None

    @cached_property
    def opponents(self) -> list[KnownOpponent]:
        return opponents_in(hand.summary for hand in self.hands)

    @cached_property
    def sessions(self) -> dict[str, int]:
        return sessions_in(self.hands)

    @cached_property
    def days(self) -> set[str]:
        return {hand.summary.when[:10] for hand in self.hands} - {""}

    @cached_property
    def stakes(self) -> dict[tuple[str, Money], Tracked]:
        """One hand for each currency and big blind."""
        return {(hand.summary.currency, hand.summary.big_blind): hand for hand in self.hands}

    def background(self, given: Mapping[str, FieldPrizes], *, whole: bool) -> Exchange[Background]:
        """Unless these are the user's `whole` hands, what the others showed still holds."""
        if given != self._given:
            before = Background() if whole else (yield from load_background())
            prizes = before.prizes | known_prizes(tournaments_in(self.hands), given)
            found = Background(prizes, kinds_for_the_coach(self.opponents) | before.kinds)
            yield from save_background(found)
            forget_outdated(self.hands, found)
            self._background, self._given = found, given
        return self._background


_kept: dict[str, Collection] = {}  # one at most, by all that it depends on


def collect(
    in_view: Sequence[Source], report: Callable[[int], Message | None]
) -> Exchange[Collection]:
    mark = f"{(yield from read(REVISION, watch=False))} {in_view}"
    if mark in _kept:
        return _kept[mark]
    _kept.clear()
    tracked, _ = yield from load_tracked(in_view, report)
    # Hands played here are in order, whatever the clock says.
    collection = Collection(tracked, in_order=[source.id for source in in_view] == [PLAY])
    if len(tracked) >= FEWEST_TO_KEEP:
        _kept[mark] = collection
    return collection

"""Winnings over time. Hands of different currencies are never added together."""

from collections.abc import Iterable
from math import sqrt
from typing import NamedTuple

from poker.table.events import Money
from poker.tracker.leaks import needs_luck
from poker.tracker.stats import Stat, took
from poker.tracker.summaries import Tracked


class Results(NamedTuple):
    currency: str
    hands: list[Tracked]  # oldest first

    @property
    def net(self) -> Money:
        return sum(hand.summary.net for hand in self.hands)

    @property
    def adjusted(self) -> float:
        """The net, without the luck of all-ins. Whole chips stay whole."""
        whole = all(hand.summary.net == int(hand.summary.net) for hand in self.hands)
        return round(float(self.net) - sum(self.luck(in_blinds=False)), 0 if whole else 2)

    @property
    def blinds(self) -> float:
        return sum(hand.summary.net_blinds for hand in self.hands)

    @property
    def per_hundred(self) -> float:
        return 100 * self.blinds / len(self.hands)

    @property
    def margin(self) -> float:
        """95%, on `per_hundred`."""
        return _margin(self.steps(in_blinds=True))

    @property
    def all_ins(self) -> int:
        """With cards to come, less any whose luck couldn't be worked out."""
        return sum(hand.summary.gambled and not hand.luck_failed for hand in self.hands)

    @property
    def failed_all_ins(self) -> int:
        return sum(hand.luck_failed for hand in self.hands)

    @property
    def luck_known(self) -> bool:
        return not any(map(needs_luck, self.hands))

    @property
    def verdict(self) -> int:
        """1 for a winner and -1 for a loser. It is 0 unless the winnings and the all-in adjusted
        line both say so beyond their margins, and the money agrees."""
        won, luck = self.steps(in_blinds=True), self.luck(in_blinds=True)
        lines = (won, [each - lucky for each, lucky in zip(won, luck)])
        if not self.luck_known or any(abs(100 * sum(it) / len(it)) <= _margin(it) for it in lines):
            return 0
        signs = {total > 0 for total in (*map(sum, lines), float(self.net), self.adjusted)}
        return 0 if len(signs) > 1 else 1 if signs.pop() else -1

    def showdowns(self) -> list[bool]:
        return [took(Stat.WENT_TO_SHOWDOWN, hand.summary.marks) for hand in self.hands]

    def steps(self, *, in_blinds: bool) -> list[float]:
        """What each hand won."""
        if in_blinds:
            return [hand.summary.net_blinds for hand in self.hands]
        return [float(hand.summary.net) for hand in self.hands]

    def luck(self, *, in_blinds: bool) -> list[float]:
        """How much of each was the luck of an all-in."""
        return [
            hand.luck * (1 if in_blinds else float(hand.summary.big_blind)) if hand.luck else 0
            for hand in self.hands
        ]


def _margin(blinds: list[float]) -> float:
    mean, count = sum(blinds) / len(blinds), len(blinds)
    return 196 * sqrt(sum((each - mean) ** 2 for each in blinds) / max(count - 1, 1) / count)


def results_by_currency(hands: Iterable[Tracked]) -> list[Results]:
    """The currency with the most hands comes first.

    Left out are the hands that the user picked, and tournaments, whose chips can't be added up.
    """
    currencies: dict[str, list[Tracked]] = {}
    for hand in sorted(hands, key=lambda hand: hand.summary.when):
        if not (hand.summary.picked or hand.summary.entry):
            currencies.setdefault(hand.summary.currency, []).append(hand)
    return sorted(map(Results._make, currencies.items()), key=lambda each: -len(each.hands))

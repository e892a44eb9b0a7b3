"""What the coach knows of a hand from the other hands, or from the user."""

from typing import NamedTuple

from poker.study.icm import Payouts
from poker.tracker.summaries import Summary, Tracked
from poker.tracker.tournaments import FieldPrizes


class Background(NamedTuple):
    prizes: dict[str, FieldPrizes] = {}  # noqa: RUF012  # by tournament

    def payouts(self, summary: Summary) -> Payouts:
        prizes = summary.entry and self.prizes.get(summary.entry.key)
        return prizes.in_hand(summary) if prizes else ()

    def signature(self, hand: Tracked) -> str:
        """A hand's mistakes are kept under this, and are found again when it changes."""
        return " ".join(f"{prize:g}" for prize in self.payouts(hand.summary))

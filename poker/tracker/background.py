"""What the coach knows of a hand from the other hands, or from the user."""

from typing import NamedTuple

from poker.coach.player_types import KINDS, TYPICAL, PlayerProfile
from poker.study.icm import Payouts
from poker.table.played_hand import PlayedHand
from poker.tracker.rivals import plain_name, read_rivals
from poker.tracker.summaries import Summary, Tracked
from poker.tracker.tournaments import FieldPrizes


class Background(NamedTuple):
    prizes: dict[str, FieldPrizes] = {}  # noqa: RUF012  # by tournament
    kinds: dict[str, dict[str, str]] = {}  # noqa: RUF012  # of opponents, by site and name

    def payouts(self, summary: Summary) -> Payouts:
        prizes = summary.entry and self.prizes.get(summary.entry.key)
        return prizes.in_hand(summary) if prizes else ()

    def kinds_in(self, hand: PlayedHand) -> dict[int, str]:
        """Of the opponents whom the coach knows, by player."""
        known = self.kinds.get(hand.origin.site, {})
        named = enumerate(known.get(plain_name(name)) for name in hand.names)
        return {at: kind for at, kind in named if kind in KINDS and kind and at != hand.hero}

    def profiles(self, hand: PlayedHand) -> tuple[PlayerProfile, ...]:
        """Empty where the hand itself says all that is known."""
        kinds = self.kinds_in(hand)
        players = range(len(hand.players) if kinds else 0)
        return tuple(PlayerProfile(KINDS[kinds.get(at, TYPICAL.name)]) for at in players)

    def signature(self, hand: Tracked) -> str:
        """A hand's mistakes are kept under this, and are found again when it changes."""
        summary = hand.summary
        said = [f"{prize:g}" for prize in self.payouts(summary)]
        if known := self.kinds.get(summary.site):
            kinds = enumerate(known.get(name) for name, *_ in read_rivals(summary.rivals))
            said += [f"{at}{kind}" for at, kind in kinds if kind not in (None, TYPICAL.name)]
        return " ".join(said)

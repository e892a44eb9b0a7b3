"""The band in which a stat is sound. There is one only for deep six-handed hold'em."""

from math import sqrt
from typing import NamedTuple

from poker.tracker.stats import Rate, Stat

FEWEST_CHANCES = 20  # for a verdict
_LEEWAY = 0.25  # of the professionals' figure, or of what it lacks of 100% if that is less
_LEAST_LEEWAY = 0.03
# The professionals paid no rake, and played each other. These are what ToolsGambling's "Poker HUD
# Stats Guide" gives for sound tight and loose styles.
_PUBLISHED = {
    Stat.VPIP: (0.18, 0.32),
    Stat.PFR: (0.15, 0.28),
    Stat.STEAL: (0.25, 0.35),
    Stat.FOLD_TO_STEAL: (0.6, 0.75),
    Stat.THREE_BET: (0.06, 0.1),
    Stat.FOLD_TO_THREE_BET: (0.55, 0.65),
}


class Band(NamedTuple):
    low: float
    high: float

    def judge(self, rate: Rate) -> int | None:
        """0 within it, 1 if clearly above, and -1 if clearly below. None if it's too soon."""
        if rate.chances < FEWEST_CHANCES:
            return None
        nearest = min(max(rate.frequency, self.low), self.high)
        gap = rate.frequency - nearest
        margin = 2 * sqrt(nearest * (1 - nearest) / rate.chances)
        return 0 if not gap else None if abs(gap) <= margin else 1 if gap > 0 else -1


def sound_band(stat: Stat, strong: Rate) -> Band:
    """Round the professionals' figure, and wide enough to hold the published range."""
    centre = strong.frequency
    leeway = max(_LEEWAY * min(centre, 1 - centre), _LEAST_LEEWAY)
    ends = (centre - leeway, centre + leeway, *_PUBLISHED.get(stat, ()))
    return Band(round(min(ends), 2), round(max(ends), 2))

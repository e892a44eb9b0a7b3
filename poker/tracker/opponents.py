"""Opponents whose names last: their stats, the user's result against them, and their kind."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from math import log

from poker.ranking.games import HOLDEM
from poker.tracker.rivals import read_rivals
from poker.tracker.stats import CHANCES, TIMES, Rate, Stat, rates
from poker.tracker.summaries import Summary

FEWEST_TO_NAME = 30  # hands of hold'em, to say what kind of player someone is
FEWEST_FOR_THE_COACH = 100
# About how often a sound player enters the pot, by the players dealt in. Six is measured.
_SOUND_VPIP = (0, 0, 0.7, 0.43, 0.35, 0.3, 0.27, 0.24, 0.22, 0.2, 0.19)
# In log odds from that. At six seats they are 18%, 32% and 43%.
_TIGHT, _SOLID, _LOOSE = -0.5, 0.25, 0.7
_SOLID_RAISES, _WILD_RAISES = 0.65, 0.5  # of the hands that they play


@dataclass(slots=True)
class KnownOpponent:
    site: str
    name: str
    style: str  # a computer's, which needs no guessing
    holdem: list[int] = field(default_factory=list)  # their marks in each hand
    other_games: list[int] = field(default_factory=list)
    sound_entries: float = 0  # the hands of hold'em that a sound player would have played
    won: defaultdict[str, float] = field(default_factory=lambda: defaultdict(float))  # by currency
    blinds_won: float = 0

    @property
    def hands(self) -> int:
        return len(self.holdem) + len(self.other_games)

    @property
    def rates(self) -> dict[Stat, Rate]:
        """In hold'em, if they played any."""
        return rates(self.holdem or self.other_games)

    @property
    def kind(self) -> str:
        """One of the coach's kinds, or empty while there are too few hands."""
        if self.style:
            return self.style
        if len(self.holdem) < FEWEST_TO_NAME:
            return ""
        chances, played, raised = (
            sum(bool(marks & mask) for marks in self.holdem)
            for mask in (CHANCES[Stat.VPIP], TIMES[Stat.VPIP], TIMES[Stat.PFR])
        )
        sound = self.sound_entries / len(self.holdem)
        looseness = log((played + 1) / (chances - played + 1) * (1 - sound) / sound)
        if looseness < _TIGHT:
            return "tight"
        if looseness > _LOOSE:
            return "wild" if raised >= _WILD_RAISES * played else "loose"
        return "solid" if looseness < _SOLID and raised >= _SOLID_RAISES * played else "typical"

    @property
    def read_by_coach(self) -> bool:
        return bool(self.style) or len(self.holdem) >= FEWEST_FOR_THE_COACH


def opponents_in(hands: Iterable[Summary]) -> list[KnownOpponent]:
    """The most met first. A tournament's chips count towards no result."""
    sites = defaultdict[str, dict[str, KnownOpponent]](dict)
    for hand in hands:
        known, holdem = sites[hand.site], hand.game == HOLDEM.name
        for name, style, marks, won in read_rivals(hand.rivals):
            if not (opponent := known.get(name)):
                opponent = known[name] = KnownOpponent(hand.site, name, style)
            if holdem:
                opponent.holdem.append(int(marks))
                opponent.sound_entries += _SOUND_VPIP[hand.players]
            else:
                opponent.other_games.append(int(marks))
            if won != "0" and not hand.entry:
                opponent.won[hand.currency] += float(won)
                opponent.blinds_won += float(won) / float(hand.big_blind)
    every = (opponent for known in sites.values() for opponent in known.values())
    return sorted(every, key=lambda opponent: -opponent.hands)


def kinds_for_the_coach(opponents: Iterable[KnownOpponent]) -> dict[str, dict[str, str]]:
    """By site and name."""
    kinds: dict[str, dict[str, str]] = {}
    for opponent in opponents:
        if opponent.read_by_coach:
            kinds.setdefault(opponent.site, {})[opponent.name] = opponent.kind
    return kinds

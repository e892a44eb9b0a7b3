"""A player's stats in one game, overall and by seat, and the starting hands that they play."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from poker.cards.card import read_cards
from poker.ranges.combos import combo_of, label_of
from poker.ranking.games import HOLDEM, game_named
from poker.table.positions import Position
from poker.tracker.bands import Band, sound_band
from poker.tracker.counts import AMATEUR_COUNTS, STRONG_COUNTS
from poker.tracker.stats import CHANCES, TIMES, Rate, Stat, rates
from poker.tracker.summaries import Summary

FEWEST_DEEP = 50  # big blinds
_FEWEST_AMATEUR_CHANCES = 100


class TableSize(StrEnum):
    """By the players dealt in. The fewer there are, the more hands a good player plays."""

    HEADS_UP = "2"
    SHORT = "3-5"
    SIX = "6"
    FULL = "7-10"


class Depth(StrEnum):
    DEEP = "deep"
    SHORT = "short"
    TOURNAMENT = "tournament"


@cache
def table_size(players: int) -> TableSize:
    if players <= 2:
        return TableSize.HEADS_UP
    return TableSize.SHORT if players < 6 else TableSize.SIX if players == 6 else TableSize.FULL


def by_table_size(hands: Sequence[Summary]) -> dict[TableSize, list[Summary]]:
    """The most played first."""
    groups: dict[TableSize, list[Summary]] = {}
    for hand in hands:
        groups.setdefault(table_size(hand.players), []).append(hand)
    return dict(sorted(groups.items(), key=lambda group: -len(group[1])))


def depth_of(hand: Summary) -> Depth:
    return _depth(bool(hand.entry), hand.depth)


@cache
def _depth(tournament: bool, big_blinds: int) -> Depth:
    if tournament:
        return Depth.TOURNAMENT
    return Depth.DEEP if big_blinds >= FEWEST_DEEP else Depth.SHORT


def by_depth(hands: Sequence[Summary]) -> dict[Depth, list[Summary]]:
    """The most played first."""
    groups: dict[Depth, list[Summary]] = {}
    for hand in hands:
        groups.setdefault(depth_of(hand), []).append(hand)
    return dict(sorted(groups.items(), key=lambda group: -len(group[1])))


class Profile(NamedTuple):
    overall: dict[Stat, Rate]
    by_position: dict[Position, dict[Stat, Rate]]


def profile_of(hands: Sequence[Summary]) -> Profile:
    marked: dict[str, list[int]] = {place: [] for place in Position}
    for hand in hands:
        marked[hand.position].append(hand.marks)
    by_position = {place: rates(marked[place]) for place in Position if marked[place]}
    return _with_totals(by_position)


def _with_totals(by_position: dict[Position, dict[Stat, Rate]]) -> Profile:
    overall = {
        stat: Rate(*map(sum, zip(*(each[stat] for each in by_position.values())))) for stat in Stat
    }
    return Profile(overall, by_position)


def strong_profile(hands: Sequence[Summary]) -> Profile | None:
    """A strong player's in such hands as these. It is known only for six-handed hold'em."""
    if {(hand.game, hand.players) for hand in hands} != {(HOLDEM.name, 6)}:
        return None
    by_position = {
        Position[place]: {stat: Rate(*counts[stat]) for stat in Stat}
        for place, counts in STRONG_COUNTS.items()
    }
    return _with_totals(by_position)


def sound_bands(hands: Sequence[Summary]) -> dict[Stat, Band]:
    """Empty unless these are all deep hands of a six-handed no-limit hold'em cash game."""
    strong = strong_profile(hands)
    if not strong or any(it.entry or it.depth < FEWEST_DEEP or not it.no_limit for it in hands):
        return {}
    return {stat: sound_band(stat, rate) for stat, rate in strong.overall.items()}


def amateur_rates(hands: Sequence[Summary]) -> dict[Stat, Rate]:
    """A typical amateur's, where these are hold'em at one size of table that the data covers."""
    kinds = {(hand.game, hand.players) for hand in hands}
    sizes = {table_size(players).name for _, players in kinds}
    if {game for game, _ in kinds} != {HOLDEM.name} or len(sizes) > 1:
        return {}
    counted = zip(Stat, map(Rate._make, AMATEUR_COUNTS.get(sizes.pop(), ())))
    return {stat: rate for stat, rate in counted if rate.chances >= _FEWEST_AMATEUR_CHANCES}


def games_with_habits(hands: Sequence[Summary]) -> list[str]:
    """The most played first. The stats are those of games with a flop."""
    played = Counter(hand.game for hand in hands).most_common()
    return [game for game, _ in played if game_named(game).board]


def starting_hands_played(hands: Sequence[Summary]) -> dict[str, Rate]:
    """For each starting hand that was dealt, how often chips went in by choice."""
    chance, taken = CHANCES[Stat.VPIP], TIMES[Stat.VPIP]
    counts = Counter(
        [(it.cards, it.marks & taken) for it in hands if it.cards and it.marks & chance]
    )
    found: dict[str, Rate] = {}
    for (cards, played), count in counts.items():
        label = label_of(combo_of(read_cards(cards)))
        times, chances = found.get(label, Rate())
        found[label] = Rate(times + (count if played else 0), chances + count)
    return found

"""What each stat is, and how a player's compare with the sound bands."""

from collections.abc import Mapping
from typing import NamedTuple

from poker.table.positions import Position
from poker.tracker.bands import FEWEST_CHANCES, Band
from poker.tracker.profiles import FEWEST_DEEP, Depth, Profile, TableSize
from poker.tracker.stats import Rate, Stat

WHOSE_FIGURES = (
    "The sound band is round what professionals did in 7,853 six-handed hands with 100 big blinds, "
    "widened to a published guide's figures. The amateurs are from 11,818 low-stakes hands."
)
NO_BANDS = (
    "A sound band is known only for six-handed no-limit hold'em cash games with 50 big blinds or "
    "more, so these aren't judged. The fewer the players, the more hands are worth playing."
)
NARROWED = "These hands are picked by a filter, so the usual bands don't apply."
DEPTHS = {
    Depth.DEEP: f"{FEWEST_DEEP} big blinds or more",
    Depth.SHORT: f"under {FEWEST_DEEP} big blinds",
    Depth.TOURNAMENT: "tournament stacks",
}
TABLE_SIZES = {
    TableSize.HEADS_UP: "2 players",
    TableSize.SHORT: "3 to 5 players",
    TableSize.SIX: "6 players",
    TableSize.FULL: "7 to 10 players",
}
POSITIONS = {
    Position.EARLY: "Early",
    Position.MIDDLE: "Middle",
    Position.CUTOFF: "Cutoff",
    Position.BUTTON: "Button",
    Position.SMALL_BLIND: "Small blind",
    Position.BIG_BLIND: "Big blind",
}


class StatText(NamedTuple):
    name: str
    short: str  # for a column
    meaning: str
    more: str  # than is sound
    less: str


STATS = {
    Stat.VPIP: StatText(
        "Hands played (VPIP)",
        "VPIP",
        "How often you call or raise before the flop.",
        "You play too many hands",
        "You play too few hands",
    ),
    Stat.PFR: StatText(
        "Hands raised (PFR)",
        "PFR",
        "How often you raise before the flop.",
        "You raise too many hands",
        "You raise too few hands",
    ),
    Stat.STEAL: StatText(
        "Steal",
        "Steal",
        "How often you raise from the cutoff, button or small blind when all have folded to you.",
        "You go for the blinds too often",
        "You go for the blinds too seldom",
    ),
    Stat.FOLD_TO_STEAL: StatText(
        "Fold to steal",
        "F. steal",
        "How often you fold a blind to such a raise, when nobody has called it.",
        "You give up your blinds too easily",
        "You defend your blinds too much",
    ),
    Stat.THREE_BET: StatText(
        "Re-raises (3-bet)",
        "3-bet",
        "How often you raise again when you face one raise before the flop, and can.",
        "You re-raise too often",
        "You re-raise too seldom",
    ),
    Stat.FOLD_TO_THREE_BET: StatText(
        "Fold to 3-bet",
        "F. 3-bet",
        "How often you fold when you made the first raise, and are raised.",
        "You fold to re-raises too often",
        "You fold to re-raises too seldom",
    ),
    Stat.FOUR_BET: StatText(
        "4-bet",
        "4-bet",
        "How often you raise again when you face two raises before the flop, and can.",
        "You 4-bet too often",
        "You 4-bet too seldom",
    ),
    Stat.CONTINUATION_BET: StatText(
        "Continuation bet",
        "C-bet",
        "How often you bet the flop first, having made the last raise before it.",
        "You follow up on the flop too often",
        "You give up on the flop too often",
    ),
    Stat.FOLD_TO_CONTINUATION_BET: StatText(
        "Fold to continuation bet",
        "F. c-bet",
        "How often you fold when the last raiser before the flop makes the first bet on it.",
        "You fold to flop bets too often",
        "You fold to flop bets too seldom",
    ),
    Stat.CHECK_RAISE: StatText(
        "Check-raise",
        "C-raise",
        "How often you raise when you have checked and someone bets.",
        "You check-raise too often",
        "You check-raise too seldom",
    ),
    Stat.AGGRESSION: StatText(
        "Aggression",
        "Aggression",
        "How often you bet or raise after the flop, of all your moves but checks.",
        "You bet and raise too much",
        "You call or fold too much",
    ),
    Stat.WON_WHEN_SAW_FLOP: StatText(
        "Won when saw flop",
        "Won flop",
        "How often you win or share the pot, once you have seen the flop.",
        "You win more pots than most",
        "You give up too many pots",
    ),
    Stat.WENT_TO_SHOWDOWN: StatText(
        "Went to showdown",
        "Went",
        "How often you stay to the end, once you have seen the flop.",
        "You stay to the end too often",
        "You seldom stay to the end",
    ),
    Stat.WON_AT_SHOWDOWN: StatText(
        "Won at showdown",
        "Won",
        "How often you win or share a pot when you do stay to the end.",
        "You show down only your best hands",
        "You show down too many losers",
    ),
}


def rate_figure(rate: Rate) -> str:
    return f"{rate.frequency:.0%}" if rate.chances else "–"


def sample(rate: Rate) -> str:
    return f"{rate.times:,} of {rate.chances:,}"


def band_figure(band: Band) -> str:
    return f"{100 * band.low:.0f}–{band.high:.0%}"


def compared(stat: Stat, rate: Rate, band: Band) -> str:
    described = STATS[stat]
    return {
        None: "Too few to tell",
        0: "About right",
        1: described.more,
        -1: described.less,
    }[band.judge(rate)]


def main_stat(own: Profile, bands: Mapping[Stat, Band]) -> str:
    """The earliest in a hand that is clearly off, since the later ones follow from it."""
    played = own.overall[Stat.VPIP]
    if not bands:
        return f"You play {rate_figure(played)} of your hands"
    if played.chances < FEWEST_CHANCES:
        return "Too few hands to tell your habits"
    off = (stat for stat in Stat if bands[stat].judge(own.overall[stat]))
    if (stat := next(off, None)) is None:
        return "No habit is clearly off"
    return compared(stat, own.overall[stat], bands[stat])

"""Equity, and ranges and their combinations."""

from collections.abc import Callable

from poker.english import acting, counted
from poker.odds.spot import Spot
from poker.odds.tally import Equity, HiLoEquity
from poker.ranges.notation import ReadRange
from poker.ranking.names import player_name
from poker.words.games import read_as


def certainty(result: Equity) -> str:
    if result.exact:
        return f"exact: all {result.deals:,} deals counted"
    return f"±{100 * max(result.margin):.2f} points (95% sure), from {result.deals:,} random deals"


def hi_lo_columns(result: HiLoEquity) -> dict[str, list[float]]:
    return {
        "Scoop": result.scoop,
        "High": result.high,
        "Low": result.low,
        "Quartered": result.quartered,
    }


HI_LO_COLUMNS = (
    "Equity is the share of the pot. Scoop is how often a player takes it all. High and low are "
    "how often they win or share that half. Quartered is sharing one half and winning none of "
    "the other."
)


def reading_notes(
    spot: Spot, *, inferred: bool, name: Callable[[int], str] = player_name
) -> list[str]:
    """What was assumed that the question didn't say: the game, and cards that weren't given."""
    notes = [*filter(None, [read_as(spot.game)])] if inferred else []
    if spot.game.must_use:
        notes += [
            f"{acting(name(player), 'get')} {counted(seat.missing, 'more card')} at random, "
            f"to hold {spot.cards_each}."
            for player, seat in enumerate(spot.seats)
            if seat.known and seat.missing
        ]
    return notes


def range_notes(read: ReadRange) -> list[str]:
    note = "A percentage takes the hands with the most equity against a random hand."
    return [note] if read.has_percentage else []


def amount(number: float) -> str:
    """To two decimals at most."""
    return "<0.01" if 0 < number < 0.005 else f"{number:,.2f}".rstrip("0").rstrip(".")


def combinations(count: float) -> str:
    return f"{amount(count)} combination" if count == 1 else f"{amount(count)} combinations"

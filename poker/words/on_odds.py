"""Equity, and what to know about a range as it was typed."""

from poker.odds.tally import Equity
from poker.ranges.grammar import ReadRange, upward_span


def certainty(result: Equity) -> str:
    if result.exact:
        return f"exact: all {result.deals:,} deals counted"
    return f"±{100 * max(result.margin):.2f} points (95% sure), from {result.deals:,} random deals"


def range_notes(read: ReadRange) -> list[str]:
    notes = [
        f"{hand}+ is just {hand}, as + raises only the lower card. "
        f"For the run of hands above it, write {upward_span(hand)}."
        for hand in read.lone_connectors
    ]
    if read.has_percentage:
        notes.append("A percentage takes the hands with the most equity against a random hand.")
    return notes

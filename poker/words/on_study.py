"""A range's combinations, and push or fold."""

from poker.odds.short_stacks import Chart, Side
from poker.words.figures import percent


def amount(number: float) -> str:
    """To two decimals at most."""
    return "<0.01" if 0 < number < 0.005 else f"{number:,.2f}".rstrip("0").rstrip(".")


def combinations(count: float) -> str:
    return f"{amount(count)} combination" if count == 1 else f"{amount(count)} combinations"


def blinds(count: float) -> str:
    return "1 big blind" if count == 1 else f"{count:g} big blinds"


def chart_title(chart: Chart) -> str:
    ante = f"an ante of {chart.ante:g} each" if chart.ante else "no ante"
    return f"Heads-up with {blinds(chart.stack)} and {ante}"


def deviation(chart: Chart) -> str:
    most = max(100 * chart.push.regret, 100 * chart.call.regret, 0.0001)
    return (
        f"By pushing or calling with other hands, neither player could gain more than "
        f"{most + 0.000049:.4f} big blinds in 100 hands."
    )


def play(side: Side, hand: str, verb: str) -> str:
    """`verb` is "push" or "call"."""
    chance = side.chances[hand]
    if 0 < chance < 1:
        return f"{verb} {percent(chance)} of the time"
    return verb if chance else "fold"


def worth(side: Side, hand: str, verb: str) -> str:
    gain = side.gains[hand]
    if abs(gain) < 0.005:
        return f"{verb.title()}ing and folding are worth about the same."
    more = "more" if gain > 0 else "less"
    return f"{verb.title()}ing makes {abs(gain):.2f} big blinds {more} than folding, on average."


def hand_lines(chart: Chart, hand: str) -> list[str]:
    seats = (("small blind", chart.push, "push"), ("big blind, facing a push", chart.call, "call"))
    return [
        f"{hand} in the {seat}: {play(side, hand, verb)}. {worth(side, hand, verb)}"
        for seat, side, verb in seats
    ]

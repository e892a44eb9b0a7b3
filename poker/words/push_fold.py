"""The heads-up chart for push or fold."""

from poker.study.push_fold import Chart, Strategy
from poker.words.figures import percent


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


def play(side: Strategy, hand: str, action: str) -> str:
    """`action` is "push" or "call"."""
    chance = side.chances[hand]
    if 0 < chance < 1:
        return f"{action} {percent(chance)} of the time"
    return action if chance else "fold"


def worth(side: Strategy, hand: str, action: str) -> str:
    gain = side.gains[hand]
    if abs(gain) < 0.005:
        return f"{action.title()}ing and folding are worth about the same."
    more = "more" if gain > 0 else "less"
    return f"{action.title()}ing makes {abs(gain):.2f} big blinds {more} than folding, on average."


def hand_lines(chart: Chart, hand: str) -> list[str]:
    seats = (("small blind", chart.push, "push"), ("big blind, facing a push", chart.call, "call"))
    return [
        f"{hand} in the {seat}: {play(side, hand, action)}. {worth(side, hand, action)}"
        for seat, side, action in seats
    ]

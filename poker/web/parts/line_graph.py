"""Running totals as lines, with axes. The labels are HTML, so they keep their size on a phone."""

from collections.abc import Callable, Sequence
from itertools import accumulate
from math import ceil, floor, log10

from htpy import Element, Node, div, figcaption, figure, span, svg

MOST_POINTS = 400
_LINE, _POLYLINE = Element("line"), Element("polyline")


def line_graph(
    lines: dict[str, Sequence[float]], label: Callable[[float], str], described: str
) -> Node:
    """Each named line is given as what every hand adds to it. The second is dashed."""
    totals = [[0, *accumulate(steps)] for steps in lines.values()]
    last, low, high = len(totals[0]) - 1, min(map(min, totals)), max(map(max, totals))
    step = _round_step((high - low or 1) / 5)
    levels = [step * at for at in range(floor(low / step), max(ceil(high / step), 1) + 1)]

    def down(total: float) -> str:
        return f"{100 * (levels[-1] - total) / (levels[-1] - levels[0]):.1f}"

    shown = sorted({*range(0, last, last // MOST_POINTS + 1), last})
    drawn = [
        _POLYLINE(
            class_={"second": bool(at)},
            points=" ".join(f"{100 * hand / last:.2f},{down(line[hand])}" for hand in shown),
        )
        for at, line in enumerate(totals)
    ]
    rules = [
        _LINE(class_={"zero": not level}, x1=0, x2=100, y1=down(level), y2=down(level))
        for level in levels
    ]
    across = [
        span(style=f"left:{hand / last:.1%}")[f"{hand:,}"]
        for hand in range(0, last + 1, max(1, round(_round_step(last / 4))))
    ]
    keys = [span(class_=["legend", {"second": bool(at)}])[name] for at, name in enumerate(lines)]
    return figure(".graph")[
        div(".levels", aria_hidden="true")[[span[label(level)] for level in reversed(levels)]],
        svg(viewBox="0 0 100 100", preserveAspectRatio="none", role="img", aria_label=described)[
            rules, drawn[::-1]
        ],
        div(".across", aria_hidden="true")[across],
        figcaption[keys, span["Hands"]],
    ]


def _round_step(least: float) -> float:
    power: float = 10.0 ** floor(log10(least))
    return next(size * power for size in (1, 2, 5, 10) if size * power >= least)

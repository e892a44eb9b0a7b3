"""Winnings as a graph, beside what they would be without the luck of all-ins."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import accumulate
from math import ceil, floor, log10

from htpy import Element, Node, div, figcaption, figure, nav, p, section, span, svg

from poker.english import counted
from poker.tracker.results import Results, results_by_currency
from poker.tracker.summaries import TOURNAMENTS
from poker.tracker.tournaments import returns_of, tournaments_in
from poker.web.parts.markup import headline, note, panel, prompt, stats
from poker.web.review.scope import Page, Scope, chooser, goes
from poker.web.review.tournaments import tournaments_panel
from poker.words import results as words
from poker.words.tournaments import on_tournaments

_ADJUSTED = (
    "The all-in adjusted line gives you what your cards were worth in each pot where the betting "
    "was over with cards to come. It shows your play with that luck taken out."
)
_SHOWDOWNS = (
    "Winnings without a showdown include your blinds and every fold, so that line falls for most "
    "players, winners too."
)
_LINE_STYLES = {
    "All-in adjusted": "second",
    "At showdown": "at-showdown",
    "Without showdown": "no-showdown",
}
MOST_POINTS = 400
_LINE, _POLYLINE = Element("line"), Element("polyline")


def results_page(scope: Scope) -> Page:
    by_currency, tournaments = results_by_currency(scope.hands), tournaments_in(scope.hands)
    listed = bool(tournaments) and tournaments_panel(scope, tournaments)
    if tournaments and not by_currency:
        return Page(headline(on_tournaments(tournaments, returns_of(tournaments))), listed)
    if not by_currency:
        return Page(prompt("No results yet", words.PICKED), None)
    results = next(
        (each for each in by_currency if each.currency == scope.address.get("purse")),
        by_currency[0],
    )
    unit = scope.address.get("unit", "money")
    in_blinds = unit == "blinds"
    units = {
        "money": "Chips" if words.is_chips(results.currency) else "Money",
        "blinds": "Big blinds",
    }
    choices = {
        each.currency: f"{words.currency_name(each.currency)}, {counted(len(each.hands), 'hand')}"
        for each in by_currency
    }
    graph = section(".panel", aria_label="Graph")[
        chooser(scope, "Money and chips are kept apart", "purse", choices, results.currency),
        nav(".switch", aria_label="Unit")[
            [
                goes(text, scope.changing(unit=key), current=key == unit)
                for key, text in units.items()
            ]
        ],
        _graph(results, in_blinds=in_blinds),
    ]
    body = [div(".columns")[graph, _figures(results, fair=scope.fair)], listed]
    lead = words.standing(results, in_blinds=in_blinds)
    return Page(headline(lead, words.on_luck(results, in_blinds=in_blinds)), body)


def _graph(results: Results, *, in_blinds: bool) -> Node:
    label = partial(words.figure, currency=TOURNAMENTS if in_blinds else results.currency)
    steps = results.steps(in_blinds=in_blinds)
    lines: dict[str, Sequence[float]] = {"Won": steps}
    if results.all_ins and results.luck_known:
        lines["All-in adjusted"] = [
            won - luck for won, luck in zip(steps, results.luck(in_blinds=in_blinds))
        ]
    shown = results.showdowns()
    lines["At showdown"] = [won if went else 0 for won, went in zip(steps, shown)]
    lines["Without showdown"] = [0 if went else won for won, went in zip(steps, shown)]
    ends = "; ".join(f"{name} ends at {label(sum(line))}" for name, line in lines.items())
    return _line_graph(lines, label, f"Winnings graph, hand by hand. {ends}.")


def _figures(results: Results, *, fair: bool) -> Node:
    shown = (
        words.figure(results.adjusted, results.currency, signed=True) if results.luck_known else "…"
    )
    named = [
        ("Won", words.figure(results.net, results.currency, signed=True)),
        ("All-in adjusted", shown),
        ("In big blinds", words.blinds(results.blinds, signed=True)),
        ("Per 100 hands", words.blinds(results.per_hundred, signed=True)),
    ]
    rate = p[words.on_win_rate(results, fair=fair)]
    return panel("Luck and play", stats(named), rate, note(_ADJUSTED), note(_SHOWDOWNS))


def _line_graph(
    lines: dict[str, Sequence[float]], label: Callable[[float], str], described: str
) -> Node:
    """Each named line is given as what every hand adds to it.

    The labels are HTML, so they keep their size on a phone.
    """
    totals = [[0, *accumulate(steps)] for steps in lines.values()]
    last, low, high = len(totals[0]) - 1, min(map(min, totals)), max(map(max, totals))
    step = _round_step((high - low or 1) / 5)
    levels = [step * at for at in range(floor(low / step), max(ceil(high / step), 1) + 1)]

    def down(total: float) -> str:
        return f"{100 * (levels[-1] - total) / (levels[-1] - levels[0]):.1f}"

    shown = sorted({*range(0, last, last // MOST_POINTS + 1), last})
    drawn = [
        _POLYLINE(
            class_=_LINE_STYLES.get(name),
            points=" ".join(f"{100 * hand / last:.2f},{down(line[hand])}" for hand in shown),
        )
        for name, line in zip(lines, totals)
    ]
    rules = [
        _LINE(class_={"zero": not level}, x1=0, x2=100, y1=down(level), y2=down(level))
        for level in levels
    ]
    across = [
        span(style=f"left:{hand / last:.1%}")[f"{hand:,}"]
        for hand in range(0, last + 1, max(1, round(_round_step(last / 4))))
    ]
    keys = [span(class_=["legend", _LINE_STYLES.get(name)])[name] for name in lines]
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

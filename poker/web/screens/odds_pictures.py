"""Under the odds: how hands end, what the next card does, and how each hand in a range fares."""

from htpy import Element, Node, b, details, div, span, summary, table, tbody, td, th, thead, tr

from poker.cards.card import SUITS, Card, Rank
from poker.odds.job import Job
from poker.odds.pictures import Pictures
from poker.odds.spot import Spot
from poker.odds.tally import Tally
from poker.ranges.combos import grid
from poker.ranking.names import TITLES, player_name
from poker.ranking.sides import Side
from poker.web.parts.markup import bar, figures, note, panel
from poker.web.runtime.updates import Screen, run, show
from poker.words.figures import SUIT_SIGNS, face, percent

MARGIN = 0.001


def pictures(spot: Spot) -> Screen:
    counts = Pictures(spot)
    job = Job(spot, margin=MARGIN, tally=counts)
    yield from run(job.slices())
    players, next_cards = range(len(spot.seats)), counts.next_cards()
    slots = [div(id=f"{kind}-{player}") for kind in ("next", "range") for player in players]
    yield show(pictures=[_endings(counts, job.exact), slots])
    for player in players:
        if next_cards:
            yield show(**{f"next-{player}": _next_cards(next_cards, player, job.exact)})
        if spot.seats[player].combos:
            hands = counts.starting_hands(player)
            yield show(**{f"range-{player}": _range_grid(hands, player, job.exact)})


def _endings(counts: Pictures, exact: bool) -> Node:
    players, sides = range(len(counts.spot.seats)), counts.spot.game.sides
    tables = []
    for side in sides:
        shares = [_final_hands(counts, player, side) for player in players]
        rows = [
            (name, *([percent(own[name], 1), bar(own[name])] for own in shares))
            for name in shares[0]
        ]
        title = "Final hands" if len(sides) == 1 else f"Final {side.name} hands"
        heading = "Ends with" if len(sides) == 1 else side.name.title()
        tables.append(figures(title, (heading, *map(player_name, players)), rows))
    counted = "Every deal was counted." if exact else "These come from a sample of deals."
    return panel("How each hand ends", tables, note(counted))


def _final_hands(counts: Pictures, player: int, side: Side) -> dict[str, float]:
    if not side.low:
        return {TITLES[kind]: share for kind, share in counts.categories(player).items()}
    lows = {f"{face(top)} low": share for top, share in counts.lows(player).items()}
    rest = "No low" if side.qualifier else "A pair or worse"
    return lows | {rest: max(0.0, round(1 - sum(lows.values()), 12))}


def _next_cards(tallies: dict[Card, Tally], player: int, exact: bool) -> Node:
    ranks = [rank for rank in reversed(Rank) if any(card.rank == rank for card in tallies)]
    rows = [
        tr[
            th(scope="row", aria_label=suit.name.title())[SUIT_SIGNS[suit.value]],
            [_cell(tallies.get(Card(rank, suit)), player) for rank in ranks],
        ]
        for suit in reversed(SUITS)
    ]
    heads = [th(scope="col")[face(rank)] for rank in ranks]
    return _folded(
        f"{player_name(player)}'s equity after the next card",
        table(".heat")[thead[tr[td, heads]], tbody[rows]],
        note(_legend(tallies, player, exact, "A dash is a card that can't come.")),
        opened=not player,
    )


def _range_grid(tallies: dict[str, Tally], player: int, exact: bool) -> Node:
    rows = [
        tr[[_cell(tallies.get(name), player, span[name, " "]) for name in row]] for row in grid()
    ]
    return _folded(
        f"{player_name(player)}'s equity with each hand in the range",
        table(".heat")[tbody[rows]],
        note(_legend(tallies, player, exact, "An s is suited; an o is not.")),
        opened=True,
    )


def _cell(tally: Tally | None, player: int, label: Node = None) -> Element:
    if not tally:
        return td(".absent")[label or "–"]
    share = tally.share(player)
    return td(style=f"--heat:{share:.2f}")[label, b[f"{100 * share:.0f}"]]


def _legend(
    tallies: dict[Card, Tally] | dict[str, Tally], player: int, exact: bool, key: str
) -> str:
    widest = 100 * max(tally.margin(player) for tally in tallies.values())
    return f"In percent, {'exact' if exact else f'each to within {widest:.1f} points'}. {key}"


def _folded(title: str, *content: Node, opened: bool) -> Element:
    return details(".panel", open=opened)[summary[title], content]

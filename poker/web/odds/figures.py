"""Under the odds: how ranges hit the board, how hands end, and equity by card and by hand."""

from collections.abc import Iterable

from htpy import (
    Element,
    Node,
    b,
    button,
    div,
    h2,
    input,
    label,
    li,
    p,
    span,
    table,
    tbody,
    td,
    th,
    thead,
    tr,
    ul,
)

from poker.cards.card import SUITS, Card, Rank
from poker.english import capitalised, counted, listed, whose
from poker.odds.details import Pictures
from poker.odds.equity import Job, in_the_table
from poker.odds.exact.preflop_table import shares_by_hand
from poker.odds.spot import Spot, cards_at
from poker.odds.tally import Equity, HiLoEquity, Tally
from poker.ranges.combos import Combo, label_of
from poker.ranges.notation import read_range
from poker.ranking.games import Side
from poker.ranking.names import TITLES, seat_name
from poker.steps import Steps
from poker.study.breakdown import STREETS, Breakdown, Keep, break_down, combos_by_kind, narrowed
from poker.web.parts.markup import bar, card_row, figures, fold, note
from poker.web.parts.range_grid import hand_weights, range_grid
from poker.web.runtime.address import Address
from poker.web.runtime.messages import Screen, Show
from poker.words.figures import SUIT_SIGNS, face, percent
from poker.words.odds import HI_LO_COLUMNS, amount, combinations, hi_lo_columns, range_notes

MARGIN = 0.001
LONGEST_SHOWN = 40


def details(whole: Spot, keeps: dict[int, list[Keep]], job: Job | None, address: Address) -> Screen:
    """`whole` has the ranges before `keeps` narrow them. There is no job if they leave nothing."""
    folds: list[Node] = []
    known: dict[object, Breakdown] = {}
    for player, own in keeps.items():
        folds.append(
            (yield from _breakdown_fold(whole, player, own, known, opened=bool(own) or not folds))
        )
        yield None
    if job:
        full = _in_full(job.estimate(), job.spot, address)
        folds += [full, _range_remarks(job.spot, address), div("#pictures")]
    yield Show(detail=folds)
    if job and job.done:
        yield from _pictures(job.spot)


def _in_full(result: Equity | None, spot: Spot, address: Address) -> Node:
    if not result:
        return None
    rows, columns = [], {"Win": result.win, "Tie": result.tie}
    meaning = (
        "Equity is the share of the pot. Win is how often a player takes it all, and tie is "
        "how often they split it."
    )
    if isinstance(result, HiLoEquity):
        columns, meaning = hi_lo_columns(result), HI_LO_COLUMNS
    for player, (seat, text) in enumerate(zip(spot.seats, address.all("p"))):
        held: Node = card_row(cards_at(seat.known), "small") if seat.known else "random"
        if seat.combos:
            short = text if len(text) <= LONGEST_SHOWN else f"{text[:LONGEST_SHOWN]}…"
            held = f"{short} ({counted(len(seat.combos), 'hand')})"
        if isinstance(result, HiLoEquity):
            held = None  # Its columns leave no room.
        parts = (part[player] for part in (result.share, *columns.values()))
        rows.append(([seat_name(player), span(".note")[held]], *(f"{n:.2%}" for n in parts)))
    return fold(
        "In full",
        figures("Equity in full", ("Player", "Equity", *columns), rows),
        note(f"{meaning} Everyone is assumed to stay to the end."),
        gist=listed(columns).capitalize(),
    )


def _range_remarks(spot: Spot, address: Address) -> Node:
    remarks: list[Node] = []
    for player, (seat, text) in enumerate(zip(spot.seats, address.all("p"))):
        if seat.combos:
            read = read_range(text, spot.game)
            remarks += [p[f"{seat_name(player)}: {line}"] for line in range_notes(read)]
    return remarks and fold("About these ranges", remarks)


def _pictures(spot: Spot) -> Screen:
    counts = Pictures(spot)
    job = Job(spot, margin=MARGIN, tally=counts)
    yield from job.slices()
    players, next_cards = range(len(spot.seats)), counts.next_cards()
    slots = [div(id=f"{kind}-{player}") for kind in ("next", "range") for player in players]
    yield Show(pictures=[_endings(counts, job.exact), slots])
    for player in players:
        if next_cards:
            yield Show({f"next-{player}": _next_cards(next_cards, player, job.exact)})
        if spot.seats[player].combos:
            yield Show({f"range-{player}": _by_hand(counts, player, job.exact)})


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
        tables.append(figures(title, (heading, *map(seat_name, players)), rows))
    source = "Every deal was counted." if exact else "These come from a sample of deals."
    return fold("How each hand ends", tables, note(source))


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
    return fold(
        f"{capitalised(whose(seat_name(player)))} equity after the next card",
        table(".heat")[thead[tr[td, heads]], tbody[rows]],
        note(f"{_precision(tallies.values(), player, exact)} A dash is a card that can't come."),
    )


def _cell(tally: Tally | None, player: int) -> Element:
    if not tally:
        return td(".absent")["–"]
    equity = tally.share(player)
    return td(style=f"--heat:{equity:.2f}")[b[f"{100 * equity:.0f}"]]


def _by_hand(counts: Pictures, player: int, exact: bool) -> Node:
    spot, tallies = counts.spot, counts.starting_hands(player)
    if in_the_table(spot):
        equities, exact = shares_by_hand(spot, player), True
    else:
        equities = {hand: tally.share(player) for hand, tally in tallies.items()}
    shown = {hand: f"{100 * equity:.0f}" for hand, equity in equities.items()}
    label = ", ".join(f"{hand} {figure}%" for hand, figure in shown.items())
    precision = _precision(tallies.values(), player, exact)
    return fold(
        f"{capitalised(whose(seat_name(player)))} equity with each hand in the range",
        range_grid(equities, label, figures=shown, game=spot.game),
        note(f"{precision} Suited hands are above the pairs, and the others below."),
    )


def _precision(tallies: Iterable[Tally], player: int, exact: bool) -> str:
    if exact:
        return "In percent, exact."
    widest = max(tally.margin(player) for tally in tallies)
    return f"In percent, each to within {100 * widest:.1f} points."


def _breakdown_fold(
    spot: Spot, player: int, keeps: list[Keep], known: dict[object, Breakdown], *, opened: bool
) -> Steps[Element]:
    """`spot` has the ranges before any narrowing. `known` spares the work for equal ranges."""
    board, game, owner = spot.board, spot.game, whose(seat_name(player))
    earlier = [keep for keep in keeps if keep.cards < len(board)]
    weights = narrowed(spot.seats[player].combos or {}, earlier, board, game)
    gone = (*spot.dead, *(card for seat in spot.seats for card in seat.known))
    if (key := tuple(weights.items())) not in known:
        known[key] = yield from break_down(weights, board, gone, game)
    found = known[key]
    lists = []
    for heading, counts in (("Made hands", found.made), ("Draws", found.draws)):
        rows = []
        for kind, count in counts.items():
            keep, figures = Keep(len(board), kind), _figures(kind, count, found.total)
            if board and (count or keep in keeps):
                hands = [combo for combo in combos_by_kind(board, game)[kind] if combo in weights]
                rows.append(li[_tick(player, keep, keep in keeps), _lighter(hands, figures)])
            elif count:
                rows.append(li[span(".kind")[figures]])
        lists.append(rows and [h2[heading], ul(".kinds")[rows]])
    if not board:
        mean = "Combinations, on average over every flop. Add a flop to narrow the range."
        return fold(f"How {owner} range hits the flop", lists, note(mean))
    left = narrowed(weights, keeps, board, game)
    gist = combinations(found.total)
    if len(left) < len(weights):
        gist = f"Keeping {amount(sum(left.values()))} of {gist}"
    grid = range_grid(
        hand_weights(left, gone + board), f"{capitalised(owner)} range: {gist}", game=game
    )
    return fold(
        f"How {owner} range hits the board",
        div(".breakdown", data_player=player)[
            div(".pinned")[grid],
            div[
                p(".note")["Tap a row to light its hands. Tick rows to keep only those."],
                bool(earlier)
                and [
                    h2["Kept so far"],
                    ul(".kinds")[(_kept_earlier(player, keep) for keep in earlier)],
                ],
                lists,
            ],
        ],
        gist=gist,
        opened=opened,
    )


def _figures(kind: str, count: float, total: float) -> Node:
    share = count / total if count else 0
    shown = percent(share, 1).replace("under ", "<").replace("over ", ">")
    return [span[capitalised(kind)], " ", span(".note")[amount(count)], " ", b[shown], bar(share)]


def _tick(player: int, keep: Keep, ticked: bool) -> Element:
    """The id stops a redraw from reusing the box, tick and all, for another row."""
    name = f"Keep {keep.kind} on the {STREETS[keep.cards]}"
    return label[
        input(
            id=f"keep-{player}-{keep}",
            type="checkbox",
            value=str(keep),
            checked=ticked,
            aria_label=name,
        )
    ]


def _lighter(hands: list[Combo], figures: Node) -> Element:
    lit = " ".join(sorted(set(map(label_of, hands))))
    return button(".kind", type="button", aria_pressed="false", data_lit=lit)[figures]


def _kept_earlier(player: int, keep: Keep) -> Element:
    said = f"{capitalised(keep.kind)} on the {STREETS[keep.cards]}"
    return li[_tick(player, keep, True), span(".kind")[said]]

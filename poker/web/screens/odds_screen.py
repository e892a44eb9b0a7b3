"""The Odds screen: each player's equity, as it is worked out."""

from time import monotonic

from htpy import Node, a, b, div, li, p, progress, span, ul

from poker.cards.card import Cards
from poker.errors import PokerError
from poker.odds.job import TARGET_MARGIN, Job
from poker.odds.spot import Spot, cards_at, read_spot
from poker.odds.tally import Equity, HiLoEquity
from poker.ranges.grammar import read_range, upward_span, widened
from poker.ranges.holdings import read_player
from poker.ranking.games import GAMES
from poker.ranking.names import capitalised, listed, player_name
from poker.ranking.rules import STANDARD
from poker.web.parts.fields import card_fields, one_board, typed_cards
from poker.web.parts.markup import bar, card_row, figures, note, panel, prompt, stop_button
from poker.web.runtime.address import Address
from poker.web.runtime.updates import Question, Screen, Update, show
from poker.words.on_odds import HI_LO_COLUMNS, certainty, hi_lo_columns, range_notes, reading_notes

REDRAW_SECONDS = 0.12
LONGEST_SHOWN = 40


def answer(question: Question) -> Screen:
    address = question.address
    yield card_fields(address, "p", [_known_cards(text, address) for text in address.all("p")])
    if address.is_blank("p", "board"):
        hint = "Tap in the cards you know. A player with none holds random cards."
        yield show(status=prompt("What are the odds?", hint))
        return
    spot = read_spot(
        address.all("p"),
        board=one_board(address),
        wild=address.get("wild"),
        dead=address.get("dead"),
        game=address.get("game") or None,
        rules=address.get("rules", "standard"),
    )
    job, due = Job(spot), 0.0
    for _ in job.slices():
        redraw = monotonic() >= due
        due = monotonic() + REDRAW_SECONDS if redraw else due
        if (yield _so_far(job, spot) if redraw else None) == "stop":
            break
    yield show(
        status=_summary(job, spot, address),
        controls=None,
        detail=[
            _table(job.estimate(), spot, address),
            _range_notes(spot, address),
            div("#pictures"),
        ],
    )
    if job.done:
        from poker.web.screens.odds_pictures import pictures

        yield from pictures(spot)


def _known_cards(text: str, address: Address) -> Cards:
    try:
        holding = read_player(text, GAMES.get(address.get("game")), address.all("p"))
    except PokerError:
        return typed_cards(text)
    return () if isinstance(holding, str) else holding


def _so_far(job: Job, spot: Spot) -> Update:
    """Hidden from screen readers, which would otherwise read out every slice."""
    result = job.estimate()
    counted = f"{certainty(result)}." if result else f"{job.tally.deals:,} deals counted so far."
    update = show(
        status=div("#working", aria_hidden="true")[
            p(".headline.quiet")["Working out the odds…"], _bars(result, spot), p(".note")[counted]
        ],
        controls=[
            progress(value=f"{job.progress:.3f}", aria_label="Progress"),
            stop_button("Stop"),
        ],
    )
    update["busy"] = True
    return update


def _summary(job: Job, spot: Spot, address: Address) -> Node:
    result = job.estimate()
    if not result:
        return prompt("Stopped", "Too little was counted to give a fair figure.")
    best, blur = max(result.share), 2 * max(result.margin) + 1e-9
    leaders = [player for player, share in enumerate(result.share) if share >= best - blur]
    if len(leaders) == len(spot.seats):
        text = "The chances are even" if result.exact else "The chances are about even"
    elif len(leaders) > 1:
        text = f"Players {listed(str(player + 1) for player in leaders)} have the best chance"
    else:
        certain = result.exact and result.win[leaders[0]] == 1
        text = f"{player_name(leaders[0])} {'always wins' if certain else 'has the best chance'}"
    remarks = [f"{certainty(result)}." if job.done else f"Stopped early: {certainty(result)}."]
    if job.done and max(result.margin) > 1.1 * TARGET_MARGIN:
        remarks.append("These ranges seldom fit together, so it stopped short.")
    if spot.rules != STANDARD:
        remarks.append(f"{capitalised(spot.rules.title)} are on.")
    remarks += reading_notes(spot, inferred=not address.get("game"))
    return div("#result")[
        p(".headline")[text],
        _bars(result, spot),
        p(".note")[" ".join(remarks)],
    ]


def _bars(result: Equity | None, spot: Spot) -> Node:
    shares = result.share if result else [0.0] * len(spot.seats)
    return ul(".shares")[
        [
            li[
                span[player_name(player)],
                " ",
                bar(share),
                b[f"{share:.2%}" if result else "…"],
                " ",
            ]
            for player, share in enumerate(shares)
        ]
    ]


def _table(result: Equity | None, spot: Spot, address: Address) -> Node:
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
            held = f"{short} ({len(seat.combos):,} hands)"
        parts = (part[player] for part in (result.share, *columns.values()))
        rows.append(([player_name(player), span(".note")[held]], *(f"{n:.2%}" for n in parts)))
    return panel(
        "In full",
        figures("Equity in full", ("Player", "Equity", *columns), rows),
        note(f"{meaning} Everyone is assumed to stay to the end."),
    )


def _range_notes(spot: Spot, address: Address) -> Node:
    notes: list[Node] = []
    for player, (seat, text) in enumerate(zip(spot.seats, address.all("p"))):
        if seat.combos:
            read = read_range(text, spot.game)
            notes += [p[f"{player_name(player)}: {line}"] for line in range_notes(read)]
            for hand in read.lone_connectors:
                wider = address.replacing("p", player, widened(text, hand))
                notes.append(p[a(".button", href=wider)[f"Use {upward_span(hand)}"]])
    return notes and panel("About these ranges", notes)

"""The Odds screen: each player's equity, as it is worked out."""

from contextlib import suppress
from time import monotonic

from htpy import Node, b, div, li, p, span, ul

from poker.cards.card import Cards
from poker.english import acting, capitalised, doing, listed, opening, whose
from poker.errors import PokerError, located
from poker.odds.dealing.sampling import Part
from poker.odds.equity import TARGET_MARGIN, Job
from poker.odds.spot import Seat, Spot, read_spot
from poker.odds.tally import Equity
from poker.ranges.cards_or_range import read_player
from poker.ranges.combos import Weights
from poker.ranges.notation import read_range
from poker.ranking.games import GAMES, HOLDEM, MOST_PLAYERS, Game
from poker.ranking.names import seat_name
from poker.ranking.rules import STANDARD
from poker.study.breakdown import Keep, narrowed, read_keeps
from poker.web.parts.fields import card_fields, one_board, typed_cards
from poker.web.parts.markup import bar, progress_controls, prompt
from poker.web.parts.range_grid import hand_weights, range_grid
from poker.web.runtime.address import Address
from poker.web.runtime.crew import PageCrew
from poker.web.runtime.messages import Exchange, Query, Screen, Show, ShowCards
from poker.words.odds import certainty, reading_notes

REDRAW_SECONDS = 0.12
GLIMPSE_TRIALS = 1000
MOST_NAMED = 3
Keeps = dict[int, list[Keep]]  # for each player with a range


def answer(query: Query) -> Screen:
    address = query.address
    yield _row_fields(address)
    if address.is_blank("p", "board"):
        hint = "Tap in the cards you know. A player with none holds random cards."
        yield Show(status=prompt("What are the odds?", hint))
        return
    whole = read_spot(
        address.all("p"),
        board=one_board(address),
        wild=address.get("wild"),
        dead=address.get("dead"),
        game=address.get("game") or None,
        rules=address.get("rules", "standard"),
        name=seat_name,
    )
    keeps = _keeps(whole, address)
    job = None
    try:
        spot = _narrowed(whole, keeps)
        if spot != whole:
            yield _row_fields(address, spot)
        job = yield from _work_out(spot, query)
        yield Show(status=_summary(job, spot, address, keeps), controls=None)
    except PokerError as error:
        if not any(keeps.values()):
            raise
        # The ticks are still drawn, so that they can be taken back.
        yield Show(status=None, alert=p[str(error)], controls=None)
    from poker.web.odds.figures import details  # Here, for a quick start.

    yield from details(whole, keeps, job, address)


def _keeps(spot: Spot, address: Address) -> Keeps:
    """Those for streets still to come wait in the address."""
    keeps: Keeps = {player: [] for player, seat in enumerate(spot.seats) if seat.combos}
    for player, text in enumerate(address.all("keep")):
        if text and player in keeps:
            with located(seat_name(player)):
                keeps[player] = [keep for keep in read_keeps(text) if keep.cards <= len(spot.board)]
    return keeps


def _narrowed(spot: Spot, keeps: Keeps) -> Spot:
    seats = list(spot.seats)
    for player in filter(keeps.__getitem__, keeps):
        if not (left := narrowed(seats[player].combos or {}, keeps[player], spot.board, spot.game)):
            raise PokerError(
                f"No hand in {whose(seat_name(player))} range is of the kinds that are ticked "
                "below. Untick them, or tick others."
            )
        seats[player] = Seat(combos=left)
    return spot._replace(seats=tuple(seats))


def _work_out(spot: Spot, query: Query) -> Exchange[Job]:
    job, crew, due = Job(spot), PageCrew[Part](), 0.0
    if not job.exact:
        yield _so_far(job, _glimpse(spot))
    while not query.stopped:
        yield from query.until_stopped(job.advance_with(crew))
        if job.done:
            break
        redraw = monotonic() >= due
        due = monotonic() + REDRAW_SECONDS if redraw else due
        yield _so_far(job, job.estimate()) if redraw else None
    return job


def _glimpse(spot: Spot) -> Equity | None:
    """Rough figures to show at once. Ranges take longer to set up than that."""
    if any(seat.combos for seat in spot.seats):
        return None
    return Job(spot, trials=GLIMPSE_TRIALS).result()


def _so_far(job: Job, result: Equity | None) -> Show:
    """Hidden from screen readers, which would otherwise read out every slice."""
    counted = certainty(result) if result else f"{job.tally.deals:,} deals counted so far"
    return Show(
        status=div("#working", aria_hidden="true")[
            p(".headline.quiet")["Working out the odds…"],
            _bars(result, job.spot),
            p(".note")[f"{counted}."],
        ],
        controls=progress_controls(job.progress, "Stop"),
        busy=True,
    )


def _summary(job: Job, spot: Spot, address: Address, keeps: Keeps) -> Node:
    result = job.estimate()
    if not result:
        return prompt("Stopped", "Too little was counted to give a fair figure.")
    remarks = [f"{certainty(result)}." if job.done else f"Stopped early: {certainty(result)}."]
    if job.done and max(result.margin) > 1.1 * TARGET_MARGIN:
        remarks.append("These ranges seldom fit together, so it stopped short.")
    if owners := [whose(seat_name(player)) for player, own in keeps.items() if own]:
        verb = "range is" if len(owners) == 1 else "ranges are"
        remarks.append(f"{opening(listed(owners))} {verb} narrowed.")
    if spot.rules != STANDARD:
        remarks.append(f"{capitalised(spot.rules.title)} are on.")
    remarks += reading_notes(spot, inferred=not address.get("game"), name=seat_name)
    return div("#result")[
        p(".headline")[_verdict(result)], _bars(result, spot), p(".note")[" ".join(remarks)]
    ]


def _verdict(result: Equity) -> str:
    best, blur = max(result.share), 2 * max(result.margin) + 1e-9
    leaders = [player for player, equity in enumerate(result.share) if equity >= best - blur]
    if len(leaders) == len(result.share):
        return "The chances are even" if result.exact else "The chances are about even"
    if result.exact and result.win[leaders[0]] == 1:
        return f"{acting(seat_name(leaders[0]), 'win')} every time"
    if len(leaders) > MOST_NAMED:
        return f"{len(leaders)} players share the best chance"
    return f"{opening(doing([*map(seat_name, leaders)], 'have'))} the best chance"


def _bars(result: Equity | None, spot: Spot) -> Node:
    equities = result.share if result else [0.0] * len(spot.seats)
    return ul(".shares")[
        [
            li[
                span[seat_name(player)],
                " ",
                bar(equity),
                b[f"{equity:.2%}" if result else "…"],
                " ",
            ]
            for player, equity in enumerate(equities)
        ]
    ]


def range_game(address: Address) -> Game:
    game = GAMES.get(address.get("game"), HOLDEM)
    return game if game.has_ranges else HOLDEM


def held(text: str, address: Address) -> Cards | Weights:
    """A row's cards or its range. Text with a mistake gives what cards can be made out."""
    with suppress(PokerError):
        holding = read_player(text, GAMES.get(address.get("game")), address.all("p"))
        if isinstance(holding, str):
            return read_range(holding, range_game(address)).weights
        return holding
    return typed_cards(text)


def _row_fields(address: Address, narrowed: Spot | None = None) -> ShowCards:
    """What each player's row holds: cards, or a range drawn as a small grid."""
    holdings = [held(text, address) for text in address.all("p")[: 2 * MOST_PLAYERS]]
    fields = card_fields(address, "p", [() if isinstance(it, dict) else it for it in holdings])
    fields.pictures["p"] = pictures = [""] * len(holdings)
    for player, holding in enumerate(holdings):
        if isinstance(shown := (narrowed and narrowed.seats[player].combos) or holding, dict):
            grid = range_grid(hand_weights(shown), "A range", small=True, game=range_game(address))
            pictures[player] = str(grid)
    return fields

"""The equity command."""

from argparse import Namespace
from dataclasses import asdict

from poker.cli.crew import all_cores
from poker.cli.output import answer, complain, progress_line
from poker.odds.equity import Job
from poker.odds.spot import read_spot
from poker.odds.tally import HiLoEquity
from poker.ranges.notation import read_range
from poker.steps import finish
from poker.words.odds import certainty, hi_lo_columns, range_notes, reading_notes

WIDEST_HAND = 32


def equity(args: Namespace) -> int:
    spot = read_spot(
        args.players,
        board=args.board,
        dead=args.dead,
        game=args.game,
        rules=args.rules,
        wild=args.wild,
    )
    job = Job(spot, exact=args.exact, trials=args.trials, seed=args.seed)
    with progress_line() as progress, all_cores() as crew:
        while not job.done:
            finish(job.advance_with(crew))
            progress.show(f"{job.progress:.0%}: {job.tally.deals:,} deals")
    result = job.result()
    if any(text.rstrip().endswith(",") for text in args.players[:-1]):
        complain("Note: A space starts another player. Put quotes round a range that has spaces.")
    for text, seat in zip(args.players, spot.seats):
        for note in range_notes(read_range(text, spot.game)) if seat.combos else []:
            complain(f"Note: {note}")
    hands = [" ".join(text.split()) or "random" for text in args.players]
    hands = [
        hand if len(hand) <= WIDEST_HAND else f"{hand[: WIDEST_HAND - 3]}..." for hand in hands
    ]
    width = max(len("Hand"), *map(len, hands))
    columns = {"Equity": result.share, "Win": result.win, "Tie": result.tie}
    if isinstance(result, HiLoEquity):
        columns = {"Equity": result.share} | hi_lo_columns(result)
    widths = [max(7, len(name)) for name in columns]
    rows = [
        f"{number:<6}  {hand:{width}}" + "".join(f"  {n:{w}.2%}" for n, w in zip(figures, widths))
        for number, (hand, *figures) in enumerate(zip(hands, *columns.values()), 1)
    ]
    heading = f"Player  {'Hand':{width}}" + "".join(f"  {n:>{w}}" for n, w in zip(columns, widths))
    lines = [heading, *rows, certainty(result), *reading_notes(spot, inferred=args.game is None)]
    return answer(args, lines, asdict(result) | {"game": spot.game.name})

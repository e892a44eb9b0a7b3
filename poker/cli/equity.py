"""The equity command."""

from argparse import Namespace
from dataclasses import asdict

from poker.cli.output import answer, complain, progress_line
from poker.odds.job import Job
from poker.odds.spot import read_spot
from poker.ranges.grammar import read_range
from poker.words.on_odds import certainty, range_notes, reading_notes

WIDEST_HAND = 32


def equity(args: Namespace) -> int:
    spot = read_spot(
        args.players, board=args.board, dead=args.dead, game=args.game, rules=args.rules
    )
    job = Job(spot, exact=args.exact, trials=args.trials, seed=args.seed)
    with progress_line() as progress:
        for _ in job.slices():
            progress.show(f"{job.progress:.0%}: {job.tally.deals:,} deals")
    result = job.result()
    for text, seat in zip(args.players, spot.seats):
        for note in range_notes(read_range(text, spot.game)) if seat.combos else []:
            complain(f"Note: {note}")
    hands = [" ".join(text.split()) or "random" for text in args.players]
    hands = [
        hand if len(hand) <= WIDEST_HAND else f"{hand[: WIDEST_HAND - 3]}..." for hand in hands
    ]
    width = max(len("Hand"), *map(len, hands))
    rows = [
        f"{number:<6}  {hand:{width}}  {share:7.2%}  {win:7.2%}  {tie:7.2%}"
        for number, (hand, share, win, tie) in enumerate(
            zip(hands, result.share, result.win, result.tie), 1
        )
    ]
    heading = f"Player  {'Hand':{width}}   Equity      Win      Tie"
    lines = [heading, *rows, certainty(result), *reading_notes(spot, inferred=args.game is None)]
    return answer(args, lines, asdict(result) | {"game": spot.game.name})

"""The commands for studying ranges."""

from argparse import Namespace
from dataclasses import asdict

from poker.cli.output import answer, complain
from poker.cli.tournaments import whole_table
from poker.errors import PokerError
from poker.ranges.notation import read_range, write_range
from poker.study import breakdown as hits
from poker.study.push_fold import chart, starting_hand
from poker.words.figures import percent
from poker.words.odds import amount, combinations, range_notes
from poker.words.push_fold import chart_title, deviation, hand_lines


def breakdown(args: Namespace) -> int:
    text = " ".join(args.range)
    found = hits.breakdown(text, args.board, dead=args.dead)
    for note in range_notes(read_range(text)):
        complain(f"Note: {note}")
    mean = "" if args.board.strip() else ", on the average flop"
    lines = [f"{combinations(found.total)}{mean}"]
    for heading, kinds in (("Made", found.made), ("Draws", found.draws)):
        rows = [
            f"  {kind:22}{amount(count):>8}  {percent(count / found.total, 1):>10}"
            for kind, count in kinds.items()
            if count
        ]
        lines += [heading, *rows] if rows else []
    return answer(args, lines, asdict(found))


def push_fold(args: Namespace) -> int:
    if (args.stack is None) != bool(args.stacks):
        raise PokerError("Give one stack for heads-up, or --stacks for a whole table.")
    if args.stacks:
        return whole_table(args)
    if args.payouts or args.big_blind_ante:
        raise PokerError("Prizes and a big blind's ante need --stacks, such as --stacks 10,10.")
    found = chart(args.stack, args.ante)
    lines, data = [chart_title(found)], dict[str, object](stack=found.stack, ante=found.ante)
    for name, side in (("push", found.push), ("call", found.call)):
        text = write_range(side.weights)
        lines.append(f"{name.title()} {percent(side.share, 1)}: {text}")
        data |= {name: text, f"{name}_share": side.share, f"{name}_regret": side.regret}
    lines.append(deviation(found))
    if args.hand is not None:
        hand = starting_hand(args.hand)
        lines += hand_lines(found, hand)
        data["hand"] = {"name": hand} | {
            name: {"chance": side.chances[hand], "gain": side.gains[hand]}
            for name, side in (("push", found.push), ("call", found.call))
        }
    return answer(args, lines, data)

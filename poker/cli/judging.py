"""Commands that read a list."""

import io
import json
import os
import sys
from argparse import Namespace
from collections.abc import Iterator

from poker.cards.card import LONGEST_TEXT
from poker.cli.output import BAD_INPUT, codes, complain, hand_data, progress_line
from poker.errors import PokerError, whole_number
from poker.formats.decoding import Decoder
from poker.formats.lists.cases import Case
from poker.formats.lists.deals import Judged
from poker.formats.lists.reader import BadLine, Heading, ListReader, check_size
from poker.ranking.rules import rules_named
from poker.words.verdicts import verdict_line

STANDARD_INPUT = 0

_PART = 1 << 16  # bytes. Decoding and splitting a part takes about ten times its size


def judge(args: Namespace) -> int:
    reader = ListReader(rules_named(args.rules), cases=False)
    _write_entries(args, reader)
    totals = reader.totals
    if args.json:
        summary = {
            "judged": totals.judged,
            "wins": totals.wins[: totals.players],
            "draws": totals.draws,
            "bad_lines": totals.faults,
            "categories": {kind.name: count for kind, count in totals.categories.items()},
        }
        print(f'], "totals": {json.dumps(summary)}}}')
    else:
        counts = {"Lines judged": totals.judged, **totals.outcomes()}
        counts |= {"Bad lines": totals.faults} if totals.faults else {}
        print("", *(f"{what}: {count}" for what, count in counts.items()), sep="\n")
    return BAD_INPUT if totals.faults else 0


def hand_evaluator(args: Namespace) -> int:
    from poker.odds.equity import MOST_TRIALS
    from poker.odds.spot import check_equity_rules

    rules, trials = rules_named(args.rules), whole_number(args.trials, "--trials", 1, MOST_TRIALS)
    check_equity_rules(rules)
    reader = ListReader(rules, cases=True, trials=trials, seed=args.seed)
    _write_entries(args, reader)
    if args.json:
        print("]}")
    return BAD_INPUT if reader.totals.faults else 0


def _write_entries(args: Namespace, reader: ListReader) -> None:
    """Each answer is written as it is found, so JSON is left open for the caller to close."""
    write, opening = sys.stdout.write, '{"lines": [\n'
    for entry in _entries(args.file, reader):
        if args.json:
            write(opening + json.dumps({"line": reader.number, **_data(entry)}))
            opening = ",\n"
        elif isinstance(entry, Judged):
            names = [value.name for value in entry.values]
            write(f"{verdict_line(names, entry.winners) if len(names) > 1 else names[0]}\n")
        elif isinstance(entry, Case):
            print(entry.percent, flush=True)
    if args.json and opening != ",\n":
        write(opening)


def _data(entry: Judged | Case | BadLine) -> dict[str, object]:
    if isinstance(entry, Judged):
        return {"hands": [hand_data(hand) for hand in entry.hands], "winners": entry.winners}
    if isinstance(entry, Case):
        return entry._asdict() | {"cards": codes(entry.cards)}
    return {"error": entry.message}


def _entries(path: str, reader: ListReader) -> Iterator[Judged | Case | BadLine]:
    source = STANDARD_INPUT if path == "-" else path
    try:
        file = open(source, "rb", closefd=path != "-")  # noqa: SIM115
    except OSError as error:
        raise PokerError(f"Can't read {path!r}: {error.strerror}.") from None
    # Answers that scroll by on a terminal are their own progress.
    with file, progress_line(not sys.stdout.isatty()) as progress:
        check_size(os.fstat(file.fileno()).st_size)
        for line in _lines(file):
            entry = reader.read(line)
            if isinstance(entry, Judged):
                if entry.warning:
                    progress.clear()
                    complain(f"Warning: line {reader.number}: {entry.warning}")
                if not reader.number % 1000:
                    progress.show(f"Line {reader.number:,}")
                yield entry
            elif isinstance(entry, Case):
                progress.show(f"Line {reader.number:,}")
                yield entry
            elif entry:
                progress.clear()
                complain(entry.message)
                if not isinstance(entry, Heading):
                    yield entry
            elif reader.closed:
                break
    reader.finish()


def _lines(file: io.BufferedReader) -> Iterator[str]:
    """Each line as soon as it has come. One that is too long is given before its end has."""
    decoder, unfinished = Decoder(), ""
    while len(unfinished) <= LONGEST_TEXT:
        data = file.read1(_PART)
        *lines, unfinished = (unfinished + decoder.decode(data)).split("\n")
        yield from (f"{line}\n" for line in lines)
        if not data:
            break
    if unfinished:
        yield unfinished

"""`poker review`: the leaks, results and stats in hand histories."""

import json
import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from poker.cli.crew import all_cores
from poker.cli.output import Progress, answer, complain, progress_line
from poker.cli.review_data import report_data
from poker.cli.review_text import report_lines
from poker.coach.player_types import PlayerType, kind_named
from poker.errors import PokerError, quoted
from poker.formats.decoding import PART
from poker.formats.hand_json import hand_from_plain, hand_to_plain
from poker.formats.intake import Intake, is_clutter
from poker.steps import Steps, finish
from poker.study.deals import read_list
from poker.study.icm import MOST_FOR_ICM, Payouts, read_payouts
from poker.table.played_hand import PlayedHand
from poker.tracker.analysis import Finding, Loaded, analyse, needs_analysis
from poker.tracker.background import Background
from poker.tracker.filters import FAIR, FILTERS, filtered
from poker.tracker.opponents import kinds_for_the_coach, opponents_in
from poker.tracker.summaries import Tracked, hand_key, summary_of
from poker.tracker.tournaments import FieldPrizes, known_prizes, tournaments_in
from poker.words.imports import left_out, reports


def review(args: Namespace) -> int:
    kind = None if args.opponents is None else kind_named(args.opponents)
    paths = [path for name in args.files for path in _files_at(name)]
    intake = Intake(len(paths), sum(path.stat().st_size for path in paths if path.is_file()))
    payouts = read_payouts(read_list(args.payouts, "Prize"), MOST_FOR_ICM)
    wanted = {key: value for key in FILTERS if (value := getattr(args, f"only_{key}", None))}
    filtered([], wanted)  # A filter that is wrong is refused before the files are read.
    hands: list[Tracked] = []
    texts: list[str] = []  # each hand as JSON, which is far smaller
    keys, names, repeats = set[str](), Counter[str](), 0
    with progress_line() as progress:
        for hand in _hands_in(paths, intake, progress):
            if (key := hand_key(hand)) in keys:
                repeats += 1
                continue
            keys.add(key)
            names.update(hand.names)
            if (summary := summary_of(seen := _seen_by(hand, args.player))).position:
                hands.append(Tracked(hand.id, len(hands), summary))
                texts.append(json.dumps(hand_to_plain(seen)))
        hands.sort(key=lambda tracked: tracked.summary.when)
        opponents, chosen = opponents_in(hand.summary for hand in hands), filtered(hands, wanted)
        background = Background(_prizes(hands, payouts), kinds_for_the_coach(opponents))
        _analyse(chosen, texts, background, kind, progress)
    if not hands:
        raise PokerError(_why_none(args.player, names, intake))
    if not chosen:
        raise PokerError(f"None of the {len(hands):,} hands fits those filters.")
    for line in filter(None, [*reports(intake), left_out(intake, repeats, len(keys) - len(hands))]):
        complain(line)
    fair = all(key in FAIR for key in wanted)
    left = {"repeats": repeats, "skipped": reports(intake), "not_dealt_in": len(keys) - len(hands)}
    data = report_data(chosen, opponents, fair=fair) | left
    return answer(args, report_lines(chosen, opponents, fair=fair), data)


def _files_at(name: str) -> list[Path]:
    path = Path(name)
    if not path.is_dir():
        return [path]
    return sorted(each for each in path.rglob("*") if each.is_file() and not is_clutter(each.name))


def _hands_in(paths: list[Path], intake: Intake, progress: Progress) -> Iterator[PlayedHand]:
    count = 0
    for path in paths:
        file, piped = intake.file(str(path)), str(path) == "-"
        try:
            with open(sys.stdin.fileno() if piped else path, "rb", closefd=not piped) as opened:
                while not file.closed:
                    for hand in filter(None, file.feed(opened.read(PART))):
                        count += 1
                        progress.show(f"Hand {count:,}, in {path.name[-40:]}")
                        yield hand
        except OSError as error:
            raise PokerError(f"Can't read {str(path)!r}: {error.strerror}.") from None


def _seen_by(hand: PlayedHand, player: str | None) -> PlayedHand:
    """PokerNow's `name @ id` is understood too."""
    if not player:
        return hand
    return hand.seen_by(player if player in hand.names else player.partition(" @ ")[0])


def _prizes(hands: list[Tracked], payouts: Payouts) -> dict[str, FieldPrizes]:
    tournaments = tournaments_in(hands)
    given = {it.key: it.with_prizes(payouts) for it in tournaments if payouts and it.one_table}
    return known_prizes(tournaments, given)


def _analyse(
    hands: list[Tracked],
    texts: list[str],
    background: Background,
    opponents: PlayerType | None,
    progress: Progress,
) -> None:
    def load(some: list[Tracked]) -> Steps[Loaded]:
        yield
        return [(it, hand_from_plain(json.loads(texts[it.number]))) for it in some]

    def report(_: Finding, __: list[Tracked]) -> Steps[None]:
        left = sum(map(needs_analysis, hands))
        progress.show(f"Judging hand {len(hands) - left:,} of {len(hands):,}")
        yield

    with all_cores() as crew:
        finish(analyse(hands, background, crew, load, report, opponents))


def _why_none(player: str | None, names: Counter[str], intake: Intake) -> str:
    if not names:
        return f"No hand could be read. {next(iter(intake.reports), 'There are no files.')}"
    likely = ", ".join(quoted(name) for name, _ in names.most_common(10))
    if player:
        return f"No player is called {quoted(player)}. The players include {likely}."
    return f"The hands don't say who you are. Give --player and a name, such as {likely}."

"""`poker review`: the leaks, results and stats in hand histories."""

import json
import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from textwrap import fill

from poker.cli.output import Progress, answer, complain, progress_line
from poker.coach.player_types import PlayerType, kind_named
from poker.errors import PokerError, quoted
from poker.formats.decoding import PART
from poker.formats.hand_json import hand_from_plain, hand_to_plain
from poker.formats.intake import Intake, is_clutter
from poker.ranking.games import game_named
from poker.steps import finish
from poker.study.deals import read_list
from poker.study.icm import MOST_FOR_ICM, Payouts, read_payouts
from poker.table.played_hand import PlayedHand
from poker.tracker.background import Background
from poker.tracker.leaks import (
    Leak,
    find_luck,
    find_mistakes,
    lessons_from,
    needs_coach,
    needs_luck,
)
from poker.tracker.profiles import by_table_size, games_with_habits, profile_of, strong_profile
from poker.tracker.results import Results, results_by_currency
from poker.tracker.stats import Rate, Stat
from poker.tracker.summaries import Mistake, Summary, Tracked, fair_sample, hand_key, summary_of
from poker.tracker.tournaments import Tournament, known_prizes, returns_of, tournaments_in
from poker.words import leaks, stats
from poker.words import results as result_words
from poker.words import tournaments as tournament_words
from poker.words.imports import left_out, reports

HANDS_SHOWN = 3


def report_lines(hands: list[Tracked]) -> Iterator[str]:
    yield from _lesson_lines(hands)
    for results in results_by_currency(hands):
        yield f"\nResults, in {result_words.currency_name(results.currency)}"
        adjusted = result_words.figure(results.adjusted, results.currency, signed=True)
        luck = f"All-in adjusted: {adjusted}. {result_words.on_luck(results)}"
        yield _indented(f"{result_words.standing(results)}. {result_words.on_win_rate(results)}")
        yield _indented(luck)
    if tournaments := tournaments_in(hands):
        yield from _tournament_lines(tournaments)
    summaries = fair_sample(hands)
    for game in games_with_habits(summaries):
        for size, some in by_table_size([it for it in summaries if it.game == game]).items():
            yield f"\nHabits, in {game_named(game).title} with {stats.TABLE_SIZES[size]}"
            yield from _habit_lines(some)


def _tournament_lines(tournaments: list[Tournament]) -> Iterator[str]:
    yield f"\n{'Tournaments':42}{'Buy-in':>10}{'Finish':>10}{'Prize':>12}"
    for tournament in tournaments:
        cost, place, won = tournament_words.tournament_cells(tournament)
        yield f"  {tournament.key[:40]:40}{cost:>10}{place:>10}{won:>12}"
    returns = returns_of(tournaments)
    yield from (_indented(f"{tournament_words.on_returns(each)}.") for each in returns)
    yield _indented(tournament_words.untold(tournaments, returns))


def _habit_lines(hands: list[Summary]) -> Iterator[str]:
    own, strong = profile_of(hands), strong_profile(hands)
    yield f"{'':24}You  Strong  Sample"
    for stat, rate in own.overall.items():
        usual = strong.overall[stat] if strong else Rate()
        verdict = stats.compared(stat, rate, usual) if strong else ""
        figures = f"{stats.rate_figure(rate):>5}{stats.rate_figure(usual):>8}"
        name = stats.STATS[stat].name
        yield f"  {name:20}{figures}  {stats.sample(rate):14} {verdict}".rstrip()
    yield f"\n  {'By seat':12}" + "".join(f"{it.short:>7}" for it in stats.STATS.values())
    for place, rates in own.by_position.items():
        cells = "".join(f"{stats.rate_figure(rate):>7}" for rate in rates.values())
        yield f"  {stats.POSITIONS[place]:12}{cells}"


def _indented(text: str, by: int = 2) -> str:
    return fill(text, 88, initial_indent=" " * by, subsequent_indent=" " * by)


def _lesson_lines(hands: list[Tracked]) -> Iterator[str]:
    lessons = lessons_from(hands)
    yield "Lessons"
    for rank, leak in enumerate(lessons.leaks, 1):
        yield f"  {rank}. {leaks.NAMES[leak.fault]}: {leaks.toll(leak)}."
        yield _indented(leaks.cure(leak), 5)
        yield from (f"     {_case(*case)}" for case in leak.examples(HANDS_SHOWN))
    if not lessons.leaks:
        yield _indented(f"{leaks.main_lesson(lessons)}. {leaks.why_no_leaks(lessons)}")
        for hand, mistake in lessons.worst(HANDS_SHOWN):
            yield f"  {_case(hand, mistake)}: {leaks.name_of(mistake).lower()}"
    if lessons.failed:
        yield _indented(leaks.not_judged(lessons))


def _case(hand: Tracked, mistake: Mistake) -> str:
    number = f" {hand.source}" if hand.source else ""
    return f"Hand{number}, {hand.summary.cards}, cost {result_words.big_blinds(mistake.cost)}"


def report_data(hands: list[Tracked]) -> dict[str, object]:
    lessons, summaries = lessons_from(hands), fair_sample(hands)
    habits = {}
    for game in games_with_habits(summaries):
        played = [it for it in summaries if it.game == game]
        sizes = {size.value: _stat_data(some) for size, some in by_table_size(played).items()}
        habits[game] = _stat_data(played) | {"by_players": sizes}
    return {
        "hands": len(hands),
        "coached": lessons.coached,
        "too_few": lessons.too_few,
        "leaks": list(map(_leak_data, lessons.leaks)),
        "results": list(map(_results_data, results_by_currency(hands))),
        "tournaments": list(map(_tournament_data, tournaments_in(hands))),
        "habits": habits,
    }


def _tournament_data(tournament: Tournament) -> dict[str, object]:
    cost, won = (None if it is None else float(it) for it in (tournament.cost, tournament.won))
    known = {"buy_in": cost, "finish": tournament.place or None, "prize": won}
    return {
        "id": tournament.key,
        "hands": len(tournament.hands),
        "unit": tournament.currency.strip(),
    } | known


def _stat_data(hands: list[Summary]) -> dict[str, object]:
    own, strong = profile_of(hands), strong_profile(hands)
    by_seat = {
        place.name.lower(): _rates(rates, strong and strong.by_position[place])
        for place, rates in own.by_position.items()
    }
    return {"overall": _rates(own.overall, strong and strong.overall), "by_seat": by_seat}


def _leak_data(leak: Leak) -> dict[str, object]:
    cases = [{"id": hand.source, "cost": mistake.cost} for hand, mistake in leak.cases]
    named = {"name": leaks.NAMES[leak.fault], "cure": leaks.cure(leak)}
    return {"kind": leak.fault.value, **named, "cost": round(leak.cost, 1), "hands": cases}


def _results_data(results: Results) -> dict[str, object]:
    return {
        "unit": results.currency,
        "hands": len(results.hands),
        "net": results.net if isinstance(results.net, int) else float(results.net),
        "adjusted": results.adjusted,
        "big_blinds": round(results.blinds, 2),
        "per_100": round(results.per_hundred, 2),
    }


def _rates(rates: dict[Stat, Rate], strong: dict[Stat, Rate] | None) -> dict[str, object]:
    return {
        stat.name.lower(): rate._asdict()
        | {"strong": round(strong[stat].frequency, 3) if strong else None}
        for stat, rate in rates.items()
    }


def review(args: Namespace) -> int:
    kind = None if args.opponents is None else kind_named(args.opponents)
    paths = [path for name in args.files for path in _files_at(name)]
    intake = Intake(len(paths), sum(path.stat().st_size for path in paths if path.is_file()))
    payouts = read_payouts(read_list(args.payouts, "Prize"), MOST_FOR_ICM)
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
        _analyse(hands, texts, _background(hands, payouts), kind, progress)
    if not hands:
        raise PokerError(_why_none(args.player, names, intake))
    for line in filter(None, [*reports(intake), left_out(intake, repeats, len(keys) - len(hands))]):
        complain(line)
    data = report_data(hands) | {"repeats": repeats, "skipped": reports(intake)}
    return answer(args, report_lines(hands), data)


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


def _background(hands: list[Tracked], payouts: Payouts) -> Background:
    tournaments = tournaments_in(hands)
    given = {it.key: it.with_prizes(payouts) for it in tournaments if payouts and it.one_table}
    return Background(known_prizes(tournaments, given))


def _analyse(
    hands: list[Tracked],
    texts: list[str],
    background: Background,
    opponents: PlayerType | None,
    progress: Progress,
) -> None:
    for done, tracked in enumerate(hands):
        progress.show(f"Judging hand {done + 1:,} of {len(hands):,}")
        hand = hand_from_plain(json.loads(texts[tracked.number]))
        if needs_luck(tracked):
            finish(find_luck(tracked, hand))
        if needs_coach(tracked):
            finish(find_mistakes(tracked, hand, background, opponents))


def _why_none(player: str | None, names: Counter[str], intake: Intake) -> str:
    if not names:
        return f"No hand could be read. {next(iter(intake.reports), 'There are no files.')}"
    likely = ", ".join(quoted(name) for name, _ in names.most_common(10))
    if player:
        return f"No player is called {quoted(player)}. The players include {likely}."
    return f"The hands don't say who you are. Give --player and a name, such as {likely}."

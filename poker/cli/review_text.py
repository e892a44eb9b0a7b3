"""What `poker review` prints."""

from collections.abc import Iterator
from textwrap import fill

from poker.ranking.games import game_named
from poker.tracker.leaks import (
    lessons_from,
)
from poker.tracker.opponents import KnownOpponent
from poker.tracker.profiles import (
    amateur_rates,
    by_depth,
    by_table_size,
    games_with_habits,
    profile_of,
    sound_bands,
)
from poker.tracker.progress import periods_of
from poker.tracker.results import results_by_currency
from poker.tracker.stats import Rate, Stat
from poker.tracker.summaries import Mistake, Summary, Tracked, fair_sample
from poker.tracker.tournaments import Tournament, returns_of, tournaments_in
from poker.words import leaks, stats
from poker.words import opponents as opponent_words
from poker.words import results as result_words
from poker.words import tournaments as tournament_words

HANDS_SHOWN = 3
OPPONENTS_SHOWN = 10


def report_lines(
    hands: list[Tracked], opponents: list[KnownOpponent], *, fair: bool
) -> Iterator[str]:
    """Hands that a filter picked by their cards or their play are not a `fair` sample."""
    yield from _lesson_lines(hands)
    for results in results_by_currency(hands):
        yield f"\nResults, in {result_words.currency_name(results.currency)}"
        adjusted = result_words.figure(results.adjusted, results.currency, signed=True)
        luck = f"All-in adjusted: {adjusted}. {result_words.on_luck(results)}"
        yield _indented(
            f"{result_words.standing(results)}. {result_words.on_win_rate(results, fair=fair)}"
        )
        yield _indented(luck)
    if tournaments := tournaments_in(hands):
        yield from _tournament_lines(tournaments)
    summaries = fair_sample(hands)
    for game in games_with_habits(summaries):
        for size, seated in by_table_size([it for it in summaries if it.game == game]).items():
            for depth, some in by_depth(seated).items():
                table = f"{stats.TABLE_SIZES[size]} and {stats.DEPTHS[depth]}"
                yield f"\nHabits, in {game_named(game).title} with {table}"
                yield from _habit_lines(some, fair=fair)
    if opponents:
        yield from _opponent_lines(opponents[:OPPONENTS_SHOWN])


def _opponent_lines(opponents: list[KnownOpponent]) -> Iterator[str]:
    yield f"\n{'Opponents, the most met':34}{'Hands':>7}{'VPIP':>7}{'PFR':>7}{'3-bet':>7}  You won"
    for opponent in opponents:
        rates = opponent.rates
        shown = (stats.rate_figure(rates[it]) for it in (Stat.VPIP, Stat.PFR, Stat.THREE_BET))
        cells = "".join(f"{cell:>7}" for cell in (f"{opponent.hands:,}", *shown))
        yield f"  {opponent.name[:32]:32}{cells}  {opponent_words.won_from(opponent)}"
        if opponent.kind:
            coached = f" {opponent_words.on_the_coach(opponent)}" * opponent.read_by_coach
            yield _indented(opponent_words.how_to_play(opponent) + coached, 4)


def _tournament_lines(tournaments: list[Tournament]) -> Iterator[str]:
    yield f"\n{'Tournaments':42}{'Buy-in':>10}{'Finish':>10}{'Prize':>12}"
    for tournament in tournaments:
        cost, place, won = tournament_words.tournament_cells(tournament)
        yield f"  {tournament.key[:40]:40}{cost:>10}{place:>10}{won:>12}"
    returns = returns_of(tournaments)
    yield from (_indented(f"{tournament_words.on_returns(each)}.") for each in returns)
    yield _indented(tournament_words.untold(tournaments, returns))


def _habit_lines(hands: list[Summary], *, fair: bool) -> Iterator[str]:
    own = profile_of(hands)
    bands, amateurs = (sound_bands(hands), amateur_rates(hands)) if fair else ({}, {})
    yield f"{'':28}You   Sound Amateur  Sample"
    for stat, rate in own.overall.items():
        band, amateur = bands.get(stat), stats.rate_figure(amateurs.get(stat, Rate()))
        sound, verdict = (
            (stats.band_figure(band), stats.compared(stat, rate, band)) if band else ("–", "")
        )
        figures = f"{stats.rate_figure(rate):>5}{sound:>8}{amateur:>8}"
        name = stats.STATS[stat].name
        yield f"  {name:24}{figures}  {stats.sample(rate):14} {verdict}".rstrip()
    yield f"\n  {'By seat':24}" + "".join(f"{stats.POSITIONS[it]:>12}" for it in own.by_position)
    for stat in Stat:
        cells = "".join(f"{stats.rate_figure(it[stat]):>12}" for it in own.by_position.values())
        yield f"  {stats.STATS[stat].name:24}{cells}"


def _indented(text: str, by: int = 2) -> str:
    return fill(text, 88, initial_indent=" " * by, subsequent_indent=" " * by)


def _lesson_lines(hands: list[Tracked]) -> Iterator[str]:
    lessons = lessons_from(hands)
    yield "Lessons"
    for rank, leak in enumerate(lessons.leaks, 1):
        yield f"  {rank}. {leaks.NAMES[leak.fault]}: {leaks.toll(leak)}."
        yield _indented(leaks.cure(leak), 5)
        if periods := periods_of(leak, hands):
            costs = ", ".join(result_words.blinds(period.per_hundred) for period in periods)
            yield _indented(f"{leaks.on_progress(periods)} {costs}.", 5)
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

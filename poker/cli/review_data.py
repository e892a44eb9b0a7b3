"""What `poker review --json` prints."""

from itertools import compress

from poker.tracker.leaks import (
    Leak,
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
    strong_profile,
)
from poker.tracker.progress import periods_of
from poker.tracker.results import Results, results_by_currency
from poker.tracker.stats import Rate, Stat
from poker.tracker.summaries import Summary, Tracked, fair_sample
from poker.tracker.tournaments import Tournament, tournaments_in
from poker.words import leaks


def report_data(
    hands: list[Tracked], opponents: list[KnownOpponent], *, fair: bool
) -> dict[str, object]:
    lessons, summaries = lessons_from(hands), fair_sample(hands)
    habits = {}
    for game in games_with_habits(summaries):
        played = [it for it in summaries if it.game == game]
        sizes = {
            size.value: _stat_data(seated, fair)
            | {
                "by_stacks": {
                    it.value: _stat_data(some, fair) for it, some in by_depth(seated).items()
                }
            }
            for size, seated in by_table_size(played).items()
        }
        habits[game] = _stat_data(played, fair) | {"by_players": sizes}
    return {
        "hands": len(hands),
        "coached": lessons.coached,
        "too_few": lessons.too_few,
        "leaks": [_leak_data(leak, hands) for leak in lessons.leaks],
        "results": list(map(_results_data, results_by_currency(hands))),
        "tournaments": list(map(_tournament_data, tournaments_in(hands))),
        "habits": habits,
        "opponents": list(map(_opponent_data, opponents)),
    }


def _opponent_data(opponent: KnownOpponent) -> dict[str, object]:
    return {
        "name": opponent.name,
        "site": opponent.site,
        "hands": opponent.hands,
        "kind": opponent.kind or None,
        "won": {unit: round(amount, 2) for unit, amount in opponent.won.items()},
        "habits": {stat.name.lower(): rate._asdict() for stat, rate in opponent.rates.items()},
    }


def _tournament_data(tournament: Tournament) -> dict[str, object]:
    cost, won = (None if it is None else float(it) for it in (tournament.cost, tournament.won))
    known = {"buy_in": cost, "finish": tournament.place or None, "prize": won}
    return {
        "id": tournament.key,
        "hands": len(tournament.hands),
        "unit": tournament.currency.strip(),
    } | known


def _stat_data(hands: list[Summary], fair: bool) -> dict[str, object]:
    own, strong = profile_of(hands), strong_profile(hands) if fair else None
    bands, amateurs = (sound_bands(hands), amateur_rates(hands)) if fair else ({}, {})
    by_seat = {
        place.name.lower(): _rates(rates, strong and strong.by_position[place])
        for place, rates in own.by_position.items()
    }
    overall = _rates(own.overall, strong and strong.overall)
    for stat in Stat:
        amateur = round(amateurs[stat].frequency, 3) if stat in amateurs else None
        overall[stat.name.lower()] |= {"sound": bands.get(stat), "amateur": amateur}
    return {"overall": overall, "by_seat": by_seat}


def _leak_data(leak: Leak, hands: list[Tracked]) -> dict[str, object]:
    cases = [{"id": hand.source, "cost": mistake.cost} for hand, mistake in leak.cases]
    named = {"name": leaks.NAMES[leak.fault], "cure": leaks.cure(leak)}
    progress = [
        {"from": it.start, "hands": len(it.costs), "per_100": round(it.per_hundred, 2)}
        for it in periods_of(leak, hands)
    ]
    totals = {"cost": round(leak.cost, 1), "hands": cases, "progress": progress}
    return {"kind": leak.fault.value, **named, **totals}


def _results_data(results: Results) -> dict[str, object]:
    at_showdown = sum(compress(results.steps(in_blinds=False), results.showdowns()))
    return {
        "unit": results.currency,
        "hands": len(results.hands),
        "net": results.net if isinstance(results.net, int) else float(results.net),
        "adjusted": results.adjusted,
        "big_blinds": round(results.blinds, 2),
        "per_100": round(results.per_hundred, 2),
        "at_showdown": round(at_showdown, 2),
        "without_showdown": round(float(results.net) - at_showdown, 2),
    }


def _rates(
    rates: dict[Stat, Rate], strong: dict[Stat, Rate] | None
) -> dict[str, dict[str, object]]:
    return {
        stat.name.lower(): rate._asdict()
        | {"strong": round(strong[stat].frequency, 3) if strong else None}
        for stat, rate in rates.items()
    }

"""The user's stats against the sound bands, overall and by seat, and the hands that they play."""

from collections.abc import Callable
from functools import partial

from htpy import Node, a, b, div, li, p, span, ul

from poker.english import capitalised, counted
from poker.ranking.games import game_named
from poker.tracker.bands import Band
from poker.tracker.profiles import (
    Profile,
    amateur_rates,
    by_depth,
    by_table_size,
    games_with_habits,
    profile_of,
    sound_bands,
    starting_hands_played,
    strong_profile,
)
from poker.tracker.stats import Rate, Stat
from poker.tracker.summaries import Summary, fair_sample
from poker.web.parts.markup import bar, figures, fold, headline, note, panel, prompt
from poker.web.parts.range_grid import range_grid
from poker.web.review.scope import Page, Scope, chooser
from poker.words import stats as words
from poker.words.results import PICKED


def stats_page(scope: Scope) -> Page:
    summaries = fair_sample(scope.hands)
    if not (games := games_with_habits(summaries)):
        return Page(
            prompt("No habits yet", f"They are counted in hold'em and Omaha. {PICKED}"), None
        )
    game = scope.address.get("game") if scope.address.get("game") in games else games[0]
    sizes = by_table_size([each for each in summaries if each.game == game])
    size = next((each for each in sizes if each == scope.address.get("size")), next(iter(sizes)))
    depths = by_depth(sizes[size])
    depth = next((it for it in depths if it == scope.address.get("depth")), next(iter(depths)))
    hands, played = depths[depth], game_named(game)
    own, fair = profile_of(hands), scope.fair
    bands, amateurs = (sound_bands(hands), amateur_rates(hands)) if fair else ({}, {})
    tables = {
        each.value: f"{name} ({counted(len(sizes[each]), 'hand')})"
        for each, name in words.TABLE_SIZES.items()
        if each in sizes
    }
    stacks = {
        each.value: f"{capitalised(words.DEPTHS[each])} ({counted(len(some), 'hand')})"
        for each, some in depths.items()
    }
    listing = partial(scope.to, view="hands", among=f"{game} {size} {depth}")
    rows = [
        _stat(stat, rate, bands.get(stat), amateurs.get(stat), listing)
        for stat, rate in own.overall.items()
    ]
    overall = panel(
        "Your habits",
        chooser(scope, "Game", "game", {name: game_named(name).label for name in games}, game),
        chooser(scope, "Table", "size", tables, size),
        chooser(scope, "Stacks", "depth", stacks, depth),
        ul(".stack.habits")[rows],
        note(words.WHOSE_FIGURES if bands else words.NO_BANDS if fair else words.NARROWED),
    )
    strong = strong_profile(hands) if bands else None
    beside = [_by_seat(own, strong), played.has_ranges and _grid(hands, game)]
    sample = f"From {counted(len(hands), 'hand')} of {played.title} with {words.TABLE_SIZES[size]}."
    status = headline(words.main_stat(own, bands), sample)
    return Page(status, div(".columns")[overall, div(".column")[beside]])


def _stat(
    stat: Stat, rate: Rate, band: Band | None, amateur: Rate | None, listing: Callable[..., str]
) -> Node:
    described, key = words.STATS[stat], stat.name.lower()
    others = [
        words.sample(rate),
        band and f"sound {words.band_figure(band)}",
        amateur and f"amateurs {words.rate_figure(amateur)}",
    ]
    return li[
        a(".goes", href=listing(**{"did" if rate.times else "could": key}))[
            span(".spread")[b[described.name], b[words.rate_figure(rate)]],
            bar(rate.frequency, band=band),
            span(".spread.note")[
                band and span(class_={"off": band.judge(rate)})[words.compared(stat, rate, band)],
                span[" · ".join(filter(None, others))],
            ],
        ],
        p(".note")[described.meaning],
    ]


def _by_seat(own: Profile, strong: Profile | None) -> Node:
    rows = [
        [
            words.POSITIONS[place],
            *(_cell(rates[stat], strong and strong.by_position[place][stat]) for stat in Stat),
        ]
        for place, rates in own.by_position.items()
    ]
    headings = ["Seat", *(words.STATS[stat].short for stat in Stat)]
    key = "Under your figure: the chances that you had" + (
        ", then a strong player's figure." if strong else "."
    )
    table = div(".by-seat")[figures("Habits by seat", headings, rows)]
    return fold("By seat", table, note(key), gist="Late seats can play more hands")


def _cell(rate: Rate, strong: Rate | None) -> Node:
    return [
        b[words.rate_figure(rate)],
        span(".note")[f" of {rate.chances:,}"],
        strong and span(".note.strong")[f" {words.rate_figure(strong)}"],
    ]


def _grid(hands: list[Summary], game: str) -> Node:
    played = starting_hands_played(hands)
    kinds = counted(sum(bool(rate.times) for rate in played.values()), "kind")
    gist = f"You have played {kinds} of hand"
    return fold(
        "Starting hands played",
        range_grid(
            {name: rate.frequency for name, rate in played.items()}, gist, game=game_named(game)
        ),
        note("The fuller a square, the more often you called or raised with that hand."),
        gist=gist,
    )

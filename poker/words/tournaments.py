"""Prize shares, push or fold at a whole table, and the results of tournaments."""

from collections.abc import Sequence

from poker.english import counted, listed
from poker.study.deals import Split
from poker.study.push_fold_table import ShortTable, TableChart
from poker.table.setup import title_in_order
from poker.tracker.tournaments import Returns, Tournament
from poker.words.figures import percent
from poker.words.push_fold import play
from poker.words.results import figure, money

ICM_ASSUMES = (
    "The independent chip model (ICM) gives each player a chance of each place from their chips "
    "alone. It knows nothing of skill, or of who posts the blinds next."
)
TABLE_LIMITS = (
    "Each player goes all-in or folds, and several may call. Equities against more than one are "
    "estimates. Above about 10 big blinds, a player who also raises small can do better."
)


def leaders_share(split: Split) -> str:
    leader = split.stacks.index(max(split.stacks))
    chips = percent(float(split.stacks[leader] / sum(split.stacks)))
    prizes = percent(float(split.by_icm[leader] / sum(split.payouts)))
    return f"Player {leader + 1} has {chips} of the chips, and is due {prizes} of the prizes"


def on_the_chip_split(split: Split) -> str:
    text = "By chips, each player takes the last prize, and the rest is split by the stacks."
    over = max(split.by_chips) > split.payouts[0]
    return text + " Here that pays the leader more than first prize." * over


def _figures(amounts: Sequence[float]) -> str:
    return ", ".join(f"{amount:,.10g}" for amount in amounts)


def table_title(table: ShortTable) -> str:
    antes = [f"an ante of {table.ante:g}"] * bool(table.ante)
    antes += [f"a big blind's ante of {table.big_blind_ante:g}"] * bool(table.big_blind_ante)
    prizes = f"prizes of {_figures(table.payouts)}" if table.payouts else "chips alone"
    return (
        f"{counted(len(table.stacks), 'player')} with {listed(antes or ['no ante'])}, for {prizes}"
    )


def _unit(chart: TableChart) -> str:
    return "in prize money" if chart.table.payouts else "big blinds"


def deviation(chart: TableChart) -> str:
    most = 100 * chart.regret + 0.005
    return (
        "By pushing or calling with other hands, no player could gain more than about "
        f"{most:,.2f} {_unit(chart)} in 100 hands."
    )


def spot_name(chart: TableChart, seat: int, pusher: int | None) -> str:
    seats = len(chart.table.stacks)
    when = "first in" if pusher is None else f"after a push from {title_in_order(pusher, seats)}"
    return f"{title_in_order(seat, seats)}, {when}"


def hand_line(chart: TableChart, seat: int, pusher: int | None, hand: str) -> tuple[str, str]:
    """What to do, and what it gains."""
    side, action = chart.strategy(seat, pusher), "push" if pusher is None else "call"
    gain, more = side.gains[hand], "more" if side.gains[hand] > 0 else "less"
    worth = f"{action.title()}ing makes {abs(gain):,.2f} {_unit(chart)} {more} than folding."
    if abs(gain) < 0.005:
        worth = f"{action.title()}ing and folding are worth about the same."
    return f"{hand}: {play(side, hand, action)}", worth


def why_prizes_matter(chart: TableChart, seat: int, pusher: int | None) -> str:
    """Empty for chips alone."""
    seats = len(chart.table.stacks)
    if not chart.table.payouts:
        return ""
    wins, loses, for_chips = chart.at_stake(seat, seats - 1 if pusher is None else pusher)
    needed = loses / (wins + loses) if wins + loses > 0 else for_chips
    if abs(needed - for_chips) < 0.005:
        return "Here the prizes change little: a chip won is worth about as much as one lost."
    stakes = f"gains {wins:,.2f} in prize money and a loss costs {loses:,.2f}"
    if pusher is None:
        folds = f"all fold {percent(chart.all_fold(seat))} of the time"
        return f"If the big blind calls, a win {stakes}. But callers risk prizes too: {folds}."
    needs = f"you need {percent(needed)}, where chips alone need {percent(for_chips)}"
    return f"A win {stakes}, so {needs}."


def ordinal(place: int) -> str:
    ending = {1: "st", 2: "nd", 3: "rd"}.get(place % 10 if not 10 < place % 100 < 14 else 0, "th")
    return f"{place:,}{ending}"


def tournament_cells(tournament: Tournament) -> list[str]:
    """Its buy-in, finish and prize."""
    cost, place, won, currency = (
        tournament.cost,
        tournament.place,
        tournament.won,
        tournament.currency,
    )
    return [
        "?" if cost is None else figure(cost, currency),
        ordinal(place) if place else "?",
        "?" if won is None else figure(won, currency),
    ]


def on_returns(returns: Returns) -> str:
    count, spent, won, currency = returns
    amounts = f"cost {money(spent, currency)} and paid {money(won, currency)}"
    said = f"{counted(count, 'tournament')} {amounts}"
    if not spent:
        return said
    return f"{said}: a return of {float(won / spent - 1):+.0%}".replace("of -", "of −")


def on_tournaments(tournaments: Sequence[Tournament], returns: Sequence[Returns]) -> str:
    if returns:
        return on_returns(returns[0])
    return f"{counted(len(tournaments), 'tournament')}, whose files don't give the results"


def untold(tournaments: Sequence[Tournament], returns: Sequence[Returns]) -> str:
    missing = len(tournaments) - sum(each.count for each in returns)
    text = "Prizes include bounties, and buy-ins include fees and re-buys."
    left_out = f" The return leaves out {missing:,} whose files lack the buy-in or your finish."
    return text + left_out * bool(missing and returns)

"""A short-stacked table as a hand to draw, and the drill on pushing and calling at one."""

from dataclasses import replace
from decimal import Decimal
from random import Random
from typing import NamedTuple

from poker.cards.card import Cards
from poker.english import YOU
from poker.odds.spot import cards_at
from poker.ranges.combos import starting_hands
from poker.ranking.games import HOLDEM
from poker.study.push_fold import Strategy
from poker.study.push_fold_table import ShortTable, TableChart, solved
from poker.table.betting import Betting, blind_posters
from poker.table.events import ActionType
from poker.table.played_hand import PlayedHand, Player
from poker.table.setup import in_order_of_play, seat_title

CLEAR_GAIN = 0.05  # big blinds between going all-in and folding
NEAREST = 30  # hands on each side of the line that may be asked
STACKS = range(4, 16)
BUBBLE = (50.0, 30.0, 20.0)


def hand_at(table: ShortTable, seat: int, pusher: int | None, cards: Cards = ()) -> PlayedHand:
    """At that seat's turn, in big blinds. With `cards` it is the user's seat."""
    count = len(table.stacks)
    order = in_order_of_play(count)
    stacks, antes = (
        [_exact(each[order.index(at)]) for at in range(count)]
        for each in (table.stacks, table.antes)
    )
    betting = Betting(stacks, 1)
    for player, ante in enumerate(antes):
        if ante:
            betting.force(player, ActionType.ANTE, ante)
    for player, blind in zip(blind_posters(count), map(_exact, (0.5, 1))):
        betting.force(player, ActionType.POST, blind)
    for at, player in enumerate(order[:seat]):
        if at == pusher:
            betting.record(player, ActionType.RAISE, betting.stacks[player])
        else:
            betting.record(player, ActionType.FOLD)
    players = [Player(seat_title(at, count), stack) for at, stack in enumerate(stacks)]
    hand = PlayedHand("", HOLDEM.name, 1, (), tuple(betting.events), hero=count - 1, finished=False)
    if cards:
        players[order[seat]] = Player(YOU, stacks[order[seat]], cards)
    return replace(hand, players=tuple(players), hero=order[seat] if cards else hand.hero)


def _exact(blinds: float) -> Decimal:
    return Decimal(f"{round(blinds, 3):g}")


def clear_hand(side: Strategy, rng: Random, rate: float = 1) -> tuple[str, Cards]:
    """One that is near the line, but clearly on one side of it."""
    sides = [
        sorted(
            (sign * gain, hand)
            for hand, gain in side.gains.items()
            if sign * gain >= CLEAR_GAIN * rate
        )
        for sign in (1, -1)
    ]
    _, hand = rng.choice(rng.choice([clear for clear in sides if clear])[:NEAREST])
    return hand, cards_at(rng.choice(starting_hands()[hand]))


class TableQuestion(NamedTuple):
    chart: TableChart
    seat: int
    pusher: int | None
    hand: str
    scene: PlayedHand


def table_question(rng: Random, *, pushing: bool, prizes: bool) -> TableQuestion:
    """With prizes it is the bubble: four are left, and three are paid."""
    count = len(BUBBLE) + 1 if prizes else rng.randint(3, 5)
    stacks = tuple(float(rng.choice(STACKS)) for _ in range(count))
    chart = solved(ShortTable(stacks, 0, 0, BUBBLE if prizes else ()))
    seat = rng.randrange(count - 1) + (not pushing)
    pusher = None if pushing else rng.randrange(seat)
    hand, cards = clear_hand(chart.strategy(seat, pusher), rng, chart.rate)
    return TableQuestion(chart, seat, pusher, hand, hand_at(chart.table, seat, pusher, cards))

"""What a holding goes on to win after a round, from hands that the opponent model plays.

The target is the EV of the coach's advice at the holding's next turn, less its equity in the pot.
Equity is counted as it is by then, which is the same on average and takes most of the luck out.
A round's value needs the next round's to be fitted first.
"""

from random import Random

from poker.cards.card import CARDS
from poker.coach.advice import Advice
from poker.coach.equities import Equities
from poker.coach.groups import COMBOS, groups_on
from poker.coach.play import model_action
from poker.coach.player_types import KINDS, SOLID, profiles_of
from poker.coach.ranges import Line, line_of
from poker.coach.realisation import RoundEnd, rival
from poker.odds.spot import cards_at, indexes
from poker.ranges.combos import Combo
from poker.ranking.games import HOLDEM
from poker.table.deal import Deal, start_deal
from poker.table.played_hand import Player
from poker.table.view import View

BLIND = 100
TABLES = (2, 2, 3, 6, 6, 6, 6, 9)
DEPTHS = (15, 25, 40, 60, 100, 100, 100, 150, 250)
OPPONENTS = (*["typical"] * 4, *["solid"] * 3, *KINDS)
HOLDINGS = 6  # tried on each line, since they share most of the work

Row = tuple[list[float], float, float]  # the inputs; the scale and the gain, in pots


def rows_after(round_: int, seed: int) -> list[Row]:
    rng = Random(f"{round_} {seed}")
    while not (found := _next_turn(round_, rng)):
        pass
    profiles = profiles_of(found.styles)
    profiles[found.player] = profiles[found.player]._replace(kind=SOLID)
    events = tuple(event for event in found.events if event.round <= round_)
    before = found._replace(events=events, board=found.board[: HOLDEM.streets[round_].board])
    ended, rows = line_of(before, profiles), []
    dealt = ended.dealt(indexes(found.board))
    for own in _holdings(dealt, found.player, rng):
        advice = Advice(found._replace(cards=cards_at(own)))
        end = _round_end(ended, found.player, own)
        if end.behind > 0:
            if len(end.rivals) == 1:
                equity = advice.share * end.pot
            else:
                equity = _round_end(dealt, found.player, own).at_showdown()
            gain = advice.option(advice.move).ev - equity
            rows.append((end.inputs(), end.scale / end.pot, gain / end.pot))
    return rows


def _round_end(line: Line, player: int, own: Combo) -> RoundEnd:
    equities = Equities(line, player, own)
    rivals = [rival(equities, line, *each) for each in equities.masses.items()]
    return RoundEnd(equities, line, rivals)


def _holdings(line: Line, player: int, rng: Random) -> list[Combo]:
    """Mostly from the player's range, but the search asks about any hand."""
    possible, weights = groups_on(line.board).group_of, line.reads[player].weights
    mean = sum(weights) / len(weights)
    odds = [(weight + mean / 2) * (combo in possible) for combo, weight in zip(COMBOS, weights)]
    return rng.choices(COMBOS, odds, k=HOLDINGS)


def _next_turn(round_: int, rng: Random) -> View | None:
    """One player's first turn after that round, if the hand gets so far."""
    deal, chosen = _deal(rng), None
    while deal.to_act is not None:
        view = deal.view()
        if view.round > round_:
            able = [at for at in (view.player, *view.opponents) if view.stacks[at]]
            chosen = rng.choice(able) if chosen is None else chosen
            if view.player == chosen:
                return view
        kind = KINDS[view.styles[view.player]]
        deal.act(model_action(view, kind, rng))
    return None


def _deal(rng: Random) -> Deal:
    seats, depth, usual = rng.choice(TABLES), rng.choice(DEPTHS), rng.choice(OPPONENTS)
    players = [
        Player(
            str(seat),
            round(BLIND * depth * rng.uniform(0.8, 1.3)),
            style=usual if rng.random() < 0.8 else rng.choice(OPPONENTS),
        )
        for seat in range(seats)
    ]
    return start_deal(HOLDEM, players, (BLIND // 2, BLIND), tuple(rng.sample(CARDS, len(CARDS))))

"""Judge a batch of deals, with whichever field the game calls for."""

from poker.odds.features import Board
from poker.odds.knockout import Field, Outcome, play
from poker.odds.planes import Plane, Planes, Steps
from poker.odds.spot import Spot
from poker.odds.two_cards import TwoCards


def judge(
    spot: Spot,
    board: Board | None,
    hands: list[Planes],
    every: Plane,
    *,
    losers_matter: bool = True,
) -> Steps[Outcome]:
    """Without `losers_matter`, the outcome's `holds` are sure only for those who win."""
    # The rarer fields are imported when first needed, so that a first answer doesn't wait.
    game, side = spot.game, spot.game.low
    if not side:
        return (yield from _judge_high(spot, board, hands, every, losers_matter))
    from poker.odds.lows import ace_to_five, lowest_wins, qualifying_low, worst_high

    lows = []
    for cards in hands:
        if side.qualifier:
            lows.append(qualifying_low(cards, board, game, side, every))
        elif side.ace_to_five:
            lows.append(ace_to_five(cards, side, every))
        else:
            alone = yield from _judge_high(spot, board, [cards], every)
            lows.append(worst_high(cards, alone, every))
        yield
    won = lowest_wins(lows, side, every)
    if len(game.sides) == 1:
        return Outcome(won, [low.holds for low in lows], [], lows=lows)
    high = yield from _judge_high(spot, board, hands, every)
    return high._replace(won_low=won, lows=lows)


def _judge_high(
    spot: Spot, board: Board | None, hands: list[Planes], every: Plane, losers_matter: bool = True
) -> Steps[Outcome]:
    game = spot.game
    field: Field
    if board is None:
        from poker.odds.own_cards import OwnCards

        field = OwnCards(game, spot.cards_each, every)
    elif game.must_use:
        from poker.odds.omaha import Omaha

        return (yield from Omaha(game, board, every).play(hands))
    else:
        field = TwoCards(game, board, every, losers_matter=losers_matter)
    for cards in hands:
        field.seat(cards)
        yield
    return (yield from play(field, game, spot.rules, every))

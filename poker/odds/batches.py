"""Judge a batch of deals, with whichever field the game calls for."""

from poker.odds.features import Board
from poker.odds.knockout import Field, Outcome, play
from poker.odds.planes import Plane, Planes, Steps
from poker.odds.spot import Spot
from poker.odds.two_cards import TwoCards


def judge(spot: Spot, board: Board | None, hands: list[Planes], every: Plane) -> Steps[Outcome]:
    # The rarer fields are imported when first needed, so that a first answer doesn't wait.
    game = spot.game
    field: Field
    if board is None:
        from poker.odds.own_cards import OwnCards

        field = OwnCards(game, spot.cards_each, every)
    elif game.must_use:
        from poker.odds.omaha import Omaha

        return (yield from Omaha(game, board, every).play(hands))
    else:
        field = TwoCards(game, board, every)
    for cards in hands:
        field.seat(cards)
        yield
    return (yield from play(field, game, spot.rules, every))

"""What in a link or a command asks for the coach. Telling that needs none of the coach's code."""

from poker.coach.facts.pot_odds import PotOdds, is_checked
from poker.ranking.games import HOLDEM, Game
from poker.table.setup import Said

STREETS = ("flop", "turn", "river")
# Any of these asks the coach about a hand, whose other moves are taken to be the most usual.
KEYS = ("seat", "kinds", "preflop", *STREETS)


def asks_the_coach(game: Game, said: Said, odds: PotOdds | None) -> bool:
    return game is HOLDEM and bool(odds or any(map(said, KEYS)) or is_checked(said))

"""What the forms offer, written out as a script so that they work before Python has started."""

import json

from poker.cards.card import Rank
from poker.ranking.games import GAMES, HOLDEM, Game
from poker.ranking.rules import RULES

CHOICES = "static/choices.js"

# No card is lower than a six or stands here twice, so every game can take its examples from them.
_HANDS = ("AsJd7hKc9s6dTh", "QhTc8d7c6sAd9h")
_BOARD = "Jh8c6hKd7s"
_USUAL_EXAMPLES = {
    "hand": "cards=AsJd&board=Jh8c3s",
    "showdown": "p=Js7d&p=Jc6h&board=Jh5c5d2s4c",
    "odds": "p=AhKh&p=QQ+,AKs&p=random&board=Ks7h2h",
}


def choices_script() -> bytes:
    """The first game is the usual one."""
    games = [_described(game) for game in GAMES.values()]
    rules = [{"name": rules.name, "label": rules.label} for rules in RULES.values()]
    lines = [
        f"export const GAMES = {json.dumps(games)};\n",
        f"export const RULES = {json.dumps(rules)};\n",
    ]
    return "".join(lines).encode()


def _slots(game: Game) -> int:
    return game.fewest if game.board else game.most


def _described(game: Game) -> dict[str, object]:
    offers = {
        "board": game.board,
        "ranges": game.has_ranges,
        "wild": game.takes_wild,
        "draw": game.has_draw,
        "coach": game is HOLDEM,
        "sums": game is not HOLDEM and not game.low,
    }
    return {
        "name": game.name,
        "label": game.label,
        "summary": game.summary,
        "slots": {
            "hand": [_slots(game), game.most - _slots(game)],
            "board": [game.board, 0],
            "any": [0, len(game.deck)],
        },
        "ranks": "23456789TJQKA"[game.lowest - Rank.TWO :],
        "offers": [name for name, offered in offers.items() if offered],
        "examples": examples(game),
    }


def examples(game: Game) -> dict[str, str]:
    """For each screen, the keys of an address, less the game's own."""
    if game is HOLDEM:
        return _USUAL_EXAMPLES
    first, second = (hand[: 2 * _slots(game)] for hand in _HANDS)
    flop, river = (f"&board={cards}" if game.board else "" for cards in (_BOARD[:6], _BOARD))
    return {
        "hand": f"cards={first}{flop}",
        "showdown": f"p={first}&p={second}{river}",
        "odds": f"p={first}&p=random{flop}",
    }

"""Cards for drills: dealt from a recipe until they show what the drill is about."""

import re
from collections.abc import Iterator
from random import Random

from poker.cards.card import RANK_LETTERS, SUITS, Card, Rank
from poker.referee.showdowns import Contest, read_contest

# Hands, then the board. A small letter stands for a rank, different for each letter; a capital or
# digit is that rank itself; `?` is any rank; and cards marked `!` share a suit.
_PLACE = re.compile(r"([^!])(!?)")


def contests(recipes: tuple[str, ...], rng: Random) -> Iterator[Contest]:
    recipe = rng.choice(recipes)
    while True:
        free = [rank for rank, letter in zip(Rank, RANK_LETTERS) if letter not in recipe]
        ranks = dict(zip("abcdefghi", rng.sample(free, len(free)))) | dict(zip(RANK_LETTERS, Rank))
        suit = rng.choice(SUITS)
        *hands, board = groups = [
            [
                Card(ranks.get(sign) or rng.choice(free), suit if marked else rng.choice(SUITS))
                for sign, marked in _PLACE.findall(group)
            ]
            for group in recipe.split(" ")
        ]
        if len({card for group in groups for card in group}) == sum(map(len, groups)):
            for group in groups:
                rng.shuffle(group)
            yield read_contest(hands, board=board)

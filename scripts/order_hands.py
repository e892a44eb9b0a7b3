"""Write poker/ranges/hand_order.py: starting hands by their exact equity against one random hand.

Run it from the project's root with `python -m scripts.order_hands`. It takes about five minutes.
"""

import textwrap
from functools import cache
from itertools import combinations, permutations
from pathlib import Path

from poker.odds.job import Job
from poker.odds.spot import Seat, Spot
from poker.ranges.combos import Combo, starting_hands
from poker.ranking.games import GAMES, Game

HEADER = '''"""Starting hands, best first, by exact equity against one random hand.

Written by scripts/order_hands.py.
"""

HAND_ORDER = {
'''


def relabelled(hand: Combo, suits: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(sorted(card - card % 4 + suits[card % 4] for card in hand))


@cache
def counted_share(game: Game, ours: tuple[int, ...], theirs: tuple[int, ...]) -> float:
    return Job(Spot(game, (Seat(ours), Seat(theirs)), to_come=5), exact=True).result().share[0]


def share(game: Game, ours: Combo, theirs: Combo) -> float:
    """Match-ups that differ only in the suits' names, or in who is first, are counted once."""
    views = [(relabelled(ours, s), relabelled(theirs, s)) for s in permutations(range(4))]
    as_given, swapped = min(views), min(view[::-1] for view in views)
    if as_given <= swapped:
        return counted_share(game, *as_given)
    return 1 - counted_share(game, *swapped)


def order(game: Game) -> list[str]:
    deck = {card.index for card in game.deck}
    hands = {name: combos[0] for name, combos in starting_hands().items() if combos[0][1] in deck}

    def total_share(name: str) -> float:
        others = combinations(deck - set(hands[name]), 2)
        return sum(share(game, hands[name], theirs) for theirs in others)

    return sorted(hands, key=total_share, reverse=True)


def main() -> None:
    text = HEADER
    for game in GAMES.values():
        if game.has_ranges:
            lines = textwrap.indent(textwrap.fill(" ".join(order(game)), 88), " " * 8)
            text += f'    "{game.name}": """\n{lines}\n    """,\n'
    Path("poker/ranges/hand_order.py").write_text(text + "}\n", encoding="utf-8")


if __name__ == "__main__":
    main()

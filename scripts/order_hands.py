"""Write poker/ranges/hand_order.py: starting hands by their exact equity against one random hand.

Run it from the project's root with `python -m scripts.order_hands`. It takes about five minutes.
"""

import textwrap
from itertools import combinations
from pathlib import Path

from poker.ranges.combos import starting_hands
from poker.ranking.games import GAMES, Game
from scripts.count_matchups import boards_won

HEADER = '''"""Starting hands, best first, by exact equity against one random hand.

Written by scripts/order_hands.py.
"""

HAND_ORDER = {
'''


def order(game: Game) -> list[str]:
    deck = {card.index for card in game.deck}
    hands = {name: combos[0] for name, combos in starting_hands().items() if combos[0][1] in deck}

    def net_wins(name: str) -> int:
        others = combinations(deck - set(hands[name]), 2)
        results = (boards_won(game, hands[name], theirs) for theirs in others)
        return sum(won - lost for won, lost in results)

    return sorted(hands, key=net_wins, reverse=True)


def main() -> None:
    text = HEADER
    for game in GAMES.values():
        if game.has_ranges:
            lines = textwrap.indent(textwrap.fill(" ".join(order(game)), 88), " " * 8)
            text += f'    "{game.name}": """\n{lines}\n    """,\n'
    Path("poker/ranges/hand_order.py").write_text(text + "}\n", encoding="utf-8")


if __name__ == "__main__":
    main()

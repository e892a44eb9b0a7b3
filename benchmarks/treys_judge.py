"""`poker judge` as one would write it with treys: names, verdicts, warnings and totals.

It reads only the plainest lists, and does the rest of the job in the shortest way.
"""

import sys
from collections import Counter
from pathlib import Path

from treys import Card, Evaluator

evaluator, wins, categories = Evaluator(), Counter[str](), Counter[str]()


def name(cards: list[int], value: int) -> str:
    """Treys gives only the category, and a verdict also names the leading rank."""
    category = evaluator.class_to_string(evaluator.get_rank_class(value))
    categories[category] += 1
    ranks = sorted(map(Card.get_rank_int, cards), reverse=True)
    return f"{category} ({Card.STR_RANKS[max(ranks, key=ranks.count)]})"


with Path(sys.argv[1]).open(encoding="utf-8") as lines:
    for number, line in enumerate(lines, 1):
        cards = [Card.new(word[0] + word[1].lower()) for word in line.split()]
        if len(set(cards)) < len(cards):
            print(f"Warning: line {number} has a card twice.", file=sys.stderr)
        first, second = cards[:5], cards[5:]
        a, b = evaluator.evaluate(first, []), evaluator.evaluate(second, [])
        outcome = "Player 1 wins" if a < b else "Player 2 wins" if b < a else "Draw"
        wins[outcome] += 1
        print(f"{outcome} - {name(first, a)} vs {name(second, b)}")
for outcome, count in sorted(wins.items()):
    print(f"{outcome}: {count}")

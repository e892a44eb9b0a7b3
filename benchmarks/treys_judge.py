"""`poker judge` as one would write it with treys: a verdict for each line, then the totals."""

import sys
from collections import Counter
from pathlib import Path

from treys import Card, Evaluator

evaluator, wins = Evaluator(), Counter[str]()
with Path(sys.argv[1]).open(encoding="utf-8") as lines:
    for line in lines:
        cards = [Card.new(word[0] + word[1].lower()) for word in line.split()]
        a, b = (evaluator.evaluate(cards[start : start + 5], []) for start in (0, 5))
        outcome = "Player 1 wins" if a < b else "Player 2 wins" if b < a else "Draw"
        wins[outcome] += 1
        first, second = (evaluator.class_to_string(evaluator.get_rank_class(n)) for n in (a, b))
        print(f"{outcome} - {first} vs {second}")
for outcome, count in sorted(wins.items()):
    print(f"{outcome}: {count}")

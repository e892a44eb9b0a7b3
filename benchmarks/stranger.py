"""The coach against a player it has never seen: `python3 -m benchmarks.stranger FOLDER`.

That player is fitted to the fifth of the amateurs' hands that the coach's fit keeps out.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random

from scripts.environment import enter

enter("benchmarks.stranger", "requirements-fitting.txt")

import numpy as np  # noqa: E402

from benchmarks.matches.match import COACH, Match, rate  # noqa: E402
from benchmarks.report import print_table  # noqa: E402
from poker.coach.advice import Advice  # noqa: E402
from poker.coach.groups import groups_on  # noqa: E402
from poker.coach.opponent_model import bet_faced, logistic  # noqa: E402
from poker.coach.play import drawn_total  # noqa: E402
from poker.coach.turn import context  # noqa: E402
from poker.ranges.combos import combo_of  # noqa: E402
from poker.table.events import CALL, FOLD, Action, raise_to  # noqa: E402
from poker.table.view import View  # noqa: E402
from scripts.fit_coach import training  # noqa: E402
from scripts.fit_coach.examples import Source, examples, read_cases  # noqa: E402

PLANS = (training.Plan((16,), 3000, 0.2, (1,)), training.Plan((16,), 2000, 1, (1,)))
DECKS = {2: 800, 6: 2000}  # by the number of seats


def fitted(folder: Path) -> list[training.Weights]:
    """Before the flop, and after."""
    cases = (it for it in read_cases(folder) if it.source is Source.AMATEURS and it.kept_out)
    rows = [row for case in cases for row in examples(case)]
    tables = (training.table_of([it for it in rows if it.postflop == late]) for late in (0, 1))
    return list(map(training.fit_play, tables, PLANS))


def play(networks: list[training.Weights], view: View, rng: Random) -> Action:
    line = Advice(view).line
    turn, groups = line.turn(view.player), groups_on(line.board)
    inputs = [*groups.inputs_of(groups.group_of[combo_of(view.cards)]), 0, *context(turn)]
    outputs = training.forward(networks[bool(turn.board)], np.array([inputs], dtype=float))[-1][0]
    (to_fold, fold_slope, to_raise, raise_slope, size, spread), faced = outputs, bet_faced(turn)
    if turn.call and rng.random() < logistic(to_fold + np.exp(fold_slope) * faced):
        return FOLD
    if turn.may_raise and rng.random() < logistic(to_raise + raise_slope * faced):
        return raise_to(line.amount(view.player, drawn_total(turn, size, spread, rng)))
    return CALL


def main(folder: str) -> None:
    rule = partial(play, fitted(Path(folder)))
    matches = [
        Match(COACH, "a stranger", seats, decks, rule=rule) for seats, decks in DECKS.items()
    ]
    with ProcessPoolExecutor() as pool:
        print_table(
            ("Against", "Heads-up", "Six-handed"), [("a stranger", *pool.map(rate, matches))]
        )


if __name__ == "__main__":
    main(*sys.argv[1:])

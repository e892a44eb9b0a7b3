"""Each of the 169 starting hands against each, heads-up before the flop."""

from functools import cache
from typing import NamedTuple

from poker.odds.matchups import BOARDS, Against, ranks_place
from poker.ranges.combos import starting_hands

HANDS = tuple(starting_hands())


class ClassTable(NamedTuple):
    """By our hand and then theirs, in the order of `HANDS`, for any one combination of ours."""

    meetings: list[tuple[int, ...]]  # their combinations that can be dealt with it
    pots: list[tuple[float, ...]]  # its shares of the pot against those, added up


@cache
def class_table() -> ClassTable:
    examples = [combos[0] for combos in starting_hands().values()]
    places = [(combo, (combo[0] % 4, combo[1] % 4), ranks_place(combo)) for combo in examples]
    all_suits = {suits for _, suits, _ in places}
    meetings, pots = list[list[int]](), list[list[float]]()
    for theirs in starting_hands().values():
        holding = [0] * 52
        for first, second in theirs:
            holding[first] += 1
            holding[second] += 1
        met = [len(theirs) - holding[first] - holding[second] for first, second in examples]
        met[len(meetings)] += 1  # Our own combination was taken away twice.
        against = Against(dict.fromkeys(theirs, 1))
        counts = {suits: against.wins_and_losses(suits) for suits in all_suits}
        margins = [counts[suits][0][at] - counts[suits][1][at] for _, suits, at in places]
        meetings.append(met)
        pots.append([(count + margin / BOARDS) / 2 for count, margin in zip(met, margins)])
    return ClassTable(list(zip(*meetings)), list(zip(*pots)))

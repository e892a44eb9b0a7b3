"""Count real players' stats: `python3 -m scripts.count_stats FOLDER`.

It writes poker/tracker/counts.py from every seat of every hand in the folder's
`professionals.phhs` and `amateurs.phhs`. docs/coach.md says what those are.
"""

import sys
from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path

from poker.formats.hand_files import read_hands
from poker.table.positions import Position
from poker.tracker.profiles import TableSize, table_size
from poker.tracker.stats import rates
from poker.tracker.tally import HandTally

TARGET = Path(__file__).parent.parent / "poker/tracker/counts.py"
HEADING = '''\
"""Written by scripts/count_stats.py. For each stat: the times, and the chances.

The strong players' are by seat, from Brown and Sandholm, "Superhuman AI for multiplayer poker",
2019, as PHH by the University of Toronto Computer Poker Research Group (MIT). The amateurs' are by
the size of the table, from Bovada, 2019, in santiweight's poker-handhistory (BSD).
"""

# fmt: off
'''
IN_A_LINE = 5


def _tallies(path: Path) -> Iterator[HandTally]:
    return map(HandTally, read_hands(path.read_text(encoding="utf-8")).hands)


def _table(name: str, marked: Mapping[str, list[int]]) -> str:
    lines = [f"{name} = {{"]
    for key, marks in marked.items():
        pairs = [f"({times}, {chances})," for times, chances in rates(marks).values()]
        rows = (" ".join(pairs[at : at + IN_A_LINE]) for at in range(0, len(pairs), IN_A_LINE))
        lines += [f'    "{key}": (', *(f"        {row}" for row in rows), "    ),"]
    return "\n".join([*lines, "}\n"])


def main(folder: str) -> None:
    strong: dict[str, list[int]] = {place.name: [] for place in Position}
    for tally in _tallies(Path(folder, "professionals.phhs")):
        for place, marks in zip(tally.positions, tally.marks):
            strong[place.name].append(marks)
    by_size = defaultdict[TableSize, list[int]](list)
    for tally in _tallies(Path(folder, "amateurs.phhs")):
        by_size[table_size(len(tally.marks))] += tally.marks
    amateurs = {size.name: by_size[size] for size in TableSize if by_size[size]}
    tables = _table("STRONG_COUNTS", strong) + _table("AMATEUR_COUNTS", amateurs)
    TARGET.write_text(HEADING + tables, encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])

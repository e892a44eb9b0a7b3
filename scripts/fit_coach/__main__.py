"""Fit the coach's networks: `python3 -m scripts.fit_coach FOLDER [NETWORK ...]`.

FOLDER holds `professionals.phhs` and `solver.jsonl`, which docs/coach.md describes. A network's
inputs include the ranges that the networks read, so each is fitted more than once, in turn.
"""

import struct
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path

from scripts.environment import ROOT, enter

enter("scripts.fit_coach", "requirements-fitting.txt")

from poker.coach.brain.network import FITTED, NAMES, WEIGHT_BITS, Layer, networks  # noqa: E402
from scripts.fit_coach.examples import examples, read_cases  # noqa: E402
from scripts.fit_coach.training import Plan, Table, agreement, fit  # noqa: E402

PLANS = {
    "preflop": Plan((32, 16), 60, 0.08, 10, balanced=False),
    "reader": Plan((32, 16), 60, 0.1, 0.5, balanced=True),
    "chooser": Plan((64,), 40, 0.6, 10, balanced=False),
}
ORDER = ("preflop", "preflop", "preflop", "reader", "reader", "reader", "chooser")


def save(layers: dict[str, list[Layer]]) -> None:
    numbers = []
    for name in NAMES:
        numbers.append(len(layers[name]))
        for layer in layers[name]:
            numbers += [len(layer), len(layer[0]), *(each for unit in layer for each in unit)]
    (ROOT / "poker/coach/brain" / FITTED).write_bytes(struct.pack(f"<{len(numbers)}h", *numbers))
    networks.cache_clear()


def main(folder: str, *only: str) -> None:
    cases = read_cases(Path(folder))
    if not only:
        # Networks that give every move the same chance.
        save({name: [[(0,)] * 4] for name in NAMES})
    for name in only or ORDER:
        with ProcessPoolExecutor(mp_context=get_context("fork")) as pool:
            found = pool.map(partial(examples, name), cases, chunksize=100)
            rows = [row for each in found for row in each]
        weights = fit(Table.of([row for row in rows if not row.kept_out]), PLANS[name])
        for source, solver in (("professionals", False), ("solver", True)):
            unseen = Table.of([row for row in rows if row.kept_out and row.solver == solver])
            print(f"{name}, on hands kept out: {source} {agreement(weights, unseen)}", flush=True)
        whole = [(layer.T * 2**WEIGHT_BITS).round().astype(int).tolist() for layer in weights]
        save({each: network.layers for each, network in networks().items()} | {name: whole})


if __name__ == "__main__":
    main(*sys.argv[1:])

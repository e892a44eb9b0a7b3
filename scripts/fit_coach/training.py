"""Fits one small network by gradient descent."""

from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from scripts.fit_coach.examples import Example

Array = Any
Weights = list[Array]  # for each layer, a column for each unit, with its bias last
BATCH = 256


class Plan(NamedTuple):
    hidden: tuple[int, ...]
    epochs: int
    decay: float
    solver_weight: float  # of one of the solver's answers, against one real decision
    balanced: bool  # whether the solver's answers get biases of their own


class Table(NamedTuple):
    inputs: Array
    legal: Array
    made: Array
    solver: Array

    @classmethod
    def of(cls, rows: list[Example]) -> "Table":
        return cls(*(np.array(column, dtype=np.float32) for column in list(zip(*rows))[:4]))


def forward(weights: Weights, inputs: Array) -> list[Array]:
    """What each layer is given, and last the scores."""
    values = [inputs]
    for layer in weights:
        given = values[-1] if len(values) == 1 else np.maximum(values[-1], 0)
        values[-1] = given
        values.append(given @ layer[:-1] + layer[-1])
    return values


def chances(scores: Array, legal: Array) -> Array:
    odds = np.exp(scores - scores.max(axis=1, keepdims=True)) * legal + 1e-12
    return odds / odds.sum(axis=1, keepdims=True)


def fit(table: Table, plan: Plan, seed: int = 0) -> Weights:
    """The solver's answers were picked to balance the actions. With biases of their own, which are
    then dropped, they teach which holdings do what, and not how often."""
    rng, sizes = np.random.default_rng(seed), (table.inputs.shape[1], *plan.hidden, 4)
    weights = [rng.normal(0, given**-0.5, (given + 1, units)) for given, units in pairwise(sizes)]
    fitted = [each.astype(np.float32) for each in (*weights, np.zeros((2, 4)))]
    mean = table.inputs.mean(axis=0)
    inputs, importance = table.inputs - mean, 1 + (plan.solver_weight - 1) * table.solver
    drift, spread = ([np.zeros_like(each) for each in fitted] for _ in range(2))
    steps = plan.epochs * len(inputs) // BATCH
    for step in range(1, steps + 1):
        rows = rng.integers(len(inputs), size=BATCH)
        values, facing = forward(fitted[:-1], inputs[rows]), table.legal[rows, 0]
        solver = plan.balanced * table.solver[rows, None] * np.stack([1 - facing, facing], axis=1)
        given = chances(values[-1] + solver @ fitted[-1], table.legal[rows])
        right = given * table.made[rows]
        error = (given - right / right.sum(axis=1, keepdims=True)) * importance[rows, None] / BATCH
        slopes = [solver.T @ error]
        for layer, seen in zip(fitted[-2::-1], values[-2::-1]):
            slopes.insert(0, np.vstack([seen.T @ error, error.sum(axis=0)]))
            error = error @ layer[:-1].T * (seen > 0)
        # Adam, with weight decay and a rate that falls to nothing.
        rate = 0.01 * min(step / 100, 1 - step / steps)
        for each, slope, first, second in zip(fitted, slopes, drift, spread):
            first += 0.1 * (slope - first)
            second += 0.01 * (slope**2 - second)
            each -= rate * (first / (np.sqrt(second) + 1e-7) + plan.decay * each)
    fitted[0][-1] -= mean @ fitted[0][:-1]
    return fitted[:-1]


def agreement(weights: Weights, table: Table) -> str:
    given = chances(forward(weights, table.inputs)[-1], table.legal)
    three, made = (np.c_[each[:, :2], each[:, 2:].sum(axis=1)] for each in (given, table.made))
    agrees = made[np.arange(len(made)), three.argmax(axis=1)] > 0
    surprise = -np.log((given * table.made).sum(axis=1))
    return f"{agrees.mean():.1%} of {len(agrees):,} (log loss {surprise.mean():.3f})"

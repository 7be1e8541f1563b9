"""Random problems on which a plan made without a search is far from the optimum.

Each is drawn again until the plans of `shortcuts` miss by more than earns any credit. Where most
draws fail, a cheap bound on the optimum rejects them before a linear programme has to be solved.
"""

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator

from grader.judges.plans import NO_CREDIT, Plan
from grader.labs.optimization import shortcuts
from grader.labs.optimization.problems import Crops, Diet, Economy, Transport, Variant
from reference.optimization import Array, ship_in_order

CLEARLY_WORSE = NO_CREDIT + 0.03  # also for a plan that leans on the constraints' tolerance


def _whole(rng: Generator, low: int, high: int, *shape: int) -> Array:
    return rng.integers(low, high, shape).astype(float)


def _all_miss(judge: Plan, plans: Sequence[Array]) -> bool:
    return min(map(judge.gap, plans)) > CLEARLY_WORSE


def diet(rng: Generator) -> Diet:
    while True:
        cost, minimum = rng.integers(2, 20, 5), rng.integers(4, 13, 3) * 5
        content = rng.integers(1, 13, (3, 5)) * (rng.random((3, 5)) < 0.7)
        if not (content.any(axis=0).all() and content.any(axis=1).all()):
            continue
        problem = Diet(cost.tolist(), content.tolist(), minimum.tolist())
        if _all_miss(problem.judge(), shortcuts.diets(*problem.arguments)):
            return problem


def impossible_diet(rng: Generator) -> tuple[tuple[Array, ...], tuple[Array, ...]]:
    """The arguments of a diet that lacks a nutrient, and of its twin with that in one food."""
    cost, minimum = _whole(rng, 2, 20, 3), 5 * _whole(rng, 4, 13, 3)
    lacking, nutrient = _whole(rng, 3, 13, 3, 3), rng.integers(3)
    lacking[nutrient] = 0
    twin = lacking.copy()
    twin[nutrient, rng.integers(3)] = rng.integers(6, 13)
    return (cost, lacking, minimum), (cost, twin, minimum)


def transport(rng: Generator) -> Transport:
    while True:
        cost, demand = _whole(rng, 1, 21, 3, 4), 5 * _whole(rng, 2, 11, 4)
        supply = 10 + 5 * rng.multinomial(int(demand.sum()) // 5 - 6, [1 / 3] * 3).astype(float)
        plans = shortcuts.shipments(cost, supply, demand)
        least = max(supply @ cost.min(axis=1), demand @ cost.min(axis=0))
        if min(np.vdot(cost, x) for x in plans) < least * (1 + 2 * CLEARLY_WORSE):
            continue
        # Few routes have few corners, and a random one must seldom be a good one.
        plans += [ship_in_order(supply, demand, rng.random(cost.size)) for _plan in range(20)]
        problem = Transport(*(part.astype(int).tolist() for part in (cost, supply, demand)))
        if _all_miss(problem.judge(), plans):
            return problem


def crops(rng: Generator) -> Crops:
    while True:
        harvest, area = rng.integers(4, 41, (3, 3)), rng.integers(4, 13, 3) * 10
        price = rng.integers(2, 13, 3)
        plan = (area @ harvest * rng.uniform(0.1, 0.3, 3) / 10).astype(int) * 10
        best_crops = (harvest * price).argmax(axis=1)
        if len(set(best_crops)) == 3:  # then the plan might be met without trying
            continue
        problem = Crops(harvest.tolist(), area.tolist(), plan.tolist(), price.tolist())
        plans, most = shortcuts.sowings(*problem.arguments), area @ (harvest * price).max(axis=1)
        if max(np.vdot(harvest * price, x) for x in plans) > most * (0.95 - CLEARLY_WORSE):
            continue
        if _all_miss(problem.judge(), plans):
            return problem


def economy(rng: Generator) -> Economy:
    while True:
        output = rng.integers(4, 13, 3) * 100
        flows = (output * rng.uniform(0.02, 0.3, (3, 3)) / 5).astype(int) * 5
        demand = rng.integers(10, 31, 3) * 10
        if (flows.sum(axis=0) > 0.65 * output).any() or (flows.sum(axis=1) >= output).any():
            continue
        problem = Economy(flows.tolist(), output.tolist(), demand.tolist())
        judge, (A, c) = problem.judge(), problem.arguments
        guesses = [judge.if_transposed, c + A @ c, c * judge.exact.sum() / c.sum()]
        if min(map(judge.gap, guesses)) > CLEARLY_WORSE and judge.exact.max() < 2.5 * c.max():
            return problem


def new_variant(rng: Generator) -> Variant:
    return Variant(diet(rng), transport(rng), crops(rng), economy(rng))

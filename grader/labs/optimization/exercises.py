"""Exercises to work by hand at the defence."""

import numpy as np
from numpy.random import Generator

from grader.core.exercises import Exercise, numbered, stated, weighted_sum, written
from grader.i18n import _
from reference import optimization


def decoded_plan(rng: Generator) -> Exercise:
    while True:
        cost = rng.choice(np.arange(1, 10), (2, 3), replace=False)
        supply, demand = (
            (10 * rng.integers(2, 8, 2)).astype(float),
            (10 * rng.integers(1, 6, 3)).astype(float),
        )
        plan = optimization.ship_in_order(supply, demand, cost.ravel())
        if supply.sum() == demand.sum() and np.count_nonzero(plan) == 4:
            break
    used = sorted(zip(*plan.nonzero(), strict=True), key=lambda route: cost[route])
    return Exercise(
        _(
            "Two depots hold s, and three shops need d. A unit costs c1 to send from the first "
            "depot to each shop, and c2 from the second. Take the routes cheapest first, and load "
            "each with all that it can carry. Find the loads x1 and x2, and the total cost C."
        ),
        stated(**numbered("x", plan), C=np.vdot(cost, plan)),
        stated(s=supply, d=demand, **numbered("c", cost)),
        [
            "; ".join(f"x{i + 1}({j + 1}) = {written(plan[i, j])}" for i, j in used),
            f"C = {weighted_sum([cost[r] for r in used], [plan[r] for r in used])}",
        ],
        "solve_transport",
    )


def balance(rng: Generator) -> Exercise:
    while True:
        shares = rng.choice(np.arange(1, 6), (2, 2), replace=False) / 10
        output, x = (step * (rng.choice(5, 2, replace=False) + 1) for step in (100, 10))
        flows = shares * output
        A = optimization.direct_costs(flows, output.astype(float))
        c = (x - A @ x).round()
        if (c > 0).all() and (output > flows.sum(axis=1)).all() and (output != 10 * x).any():
            break
    return Exercise(
        _(
            "Two industries made the outputs X. The first supplied f1 to the two of them, and the "
            "second f2. Find the rows a1 and a2 of the matrix of direct costs. What final demand c "
            "would the new outputs x meet?"
        ),
        stated(**numbered("a", A), c=c),
        stated(X=output, **numbered("f", flows), x=x),
        [
            "a(i, j) = f(i, j) / X(j)",
            *(f"c({i + 1}) = {x[i]} − ({weighted_sum(A[i], x)})" for i in range(2)),
        ],
        "direct_costs",
    )


ALL = [decoded_plan, balance]

"""Four applied problems, each solved by the standard genetic algorithm, and exactly.

A chromosome is a list of numbers in [0, 1]. Where it can, a problem decodes it into a plan that
meets the constraints whatever the genes are. Only what is left is penalised.
"""

import random
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from reference.ga import standartga
from reference.ga_operators import Chromosome, Ranked, new_generation, rang

Array = NDArray[np.float64]

POPULATION, GENERATIONS, ELITE = 50, 60, 2
P_MUTATION, P_RECOMBINATION = 0.6, 0.8
PENALTY = 2.0  # the share of revenue that is lost for each share of a plan that is not met


def solve_diet(
    cost: Array, content: Array, minimum: Array, *, history: list[float] | None = None
) -> Array | None:
    """Genes are the money spent on each food, scaled until the scarcest nutrient is just met."""
    share_of_norm = content / minimum[:, None]
    if (share_of_norm.max(axis=1) == 0).any():
        return None

    def diet(genes: Array) -> Array:
        amounts = (genes + 1e-9) / cost  # never quite nothing, which no scaling could help
        return amounts / float((share_of_norm @ amounts).min())

    return _search(diet, lambda x: -(cost @ x), len(cost), history)


def solve_transport(
    cost: Array, supply: Array, demand: Array, *, history: list[float] | None = None
) -> Array:
    """Genes put the routes in order, and each route in turn carries all that it can."""
    shipments = partial(ship_in_order, supply, demand)
    return _search(shipments, lambda x: -np.vdot(cost, x), cost.size, history)


def ship_in_order(supply: Array, demand: Array, priorities: Array) -> Array:
    left, wanted = supply.tolist(), demand.tolist()
    x = np.zeros((len(left), len(wanted)))
    for route in priorities.argsort().tolist():
        i, j = divmod(route, len(wanted))
        x[i, j] = load = min(left[i], wanted[j])
        left[i] -= load
        wanted[j] -= load
    return x


def solve_crops(
    harvest: Array, area: Array, plan: Array, price: Array, *, history: list[float] | None = None
) -> Array:
    """Genes share out each field. A harvest that falls short of the plan is penalised."""

    def hectares(genes: Array) -> Array:
        shares = genes.reshape(harvest.shape) + 1e-9
        return np.asarray(area[:, None] * shares / shares.sum(axis=1, keepdims=True))

    ceiling = area @ (harvest * price).max(axis=1)

    def merit(x: Array) -> float:
        grown = (harvest * x).sum(axis=0)
        return float(price @ grown / ceiling - PENALTY * np.maximum(1 - grown / plan, 0).sum())

    return _search(hectares, merit, harvest.size, history)


def direct_costs(flows: Array, output: Array) -> Array:
    """A[i, j] is how much of product i goes into one unit of product j."""
    return flows / output


def solve_leontief(A: Array, c: Array, *, history: list[float] | None = None) -> Array:
    """Genes are outputs, as shares of a bound on their total. The residual is minimised."""
    bound = c.sum() / (1 - A.sum(axis=0).max())

    def merit(x: Array) -> float:
        residual = x - A @ x - c
        return -float(residual @ residual)

    return _search(lambda genes: bound * genes, merit, len(c), history)


# The genetic algorithm on real genes


def _search(
    decoded: Callable[[Array], Array],
    merit: Callable[[Array], Any],
    length: int,
    history: list[float] | None,
) -> Array:
    """The plan of greatest merit that is found. `history` receives the progress."""
    best, _fitness, progress = standartga(
        "real",
        POPULATION,
        lambda cht, qpop: np.random.rand(qpop, length).tolist(),
        _nudge,
        _blend,
        lambda chromo: merit(decoded(np.array(chromo))),
        rang,
        _tournament,
        partial(new_generation, elite=ELITE),
        GENERATIONS,
        np.inf,
        P_MUTATION,
        P_RECOMBINATION,
    )
    if history is not None:
        history += progress
    return decoded(np.array(best))


def _tournament(ranked: Ranked, count: int) -> list[Chromosome]:
    """The better of two. Unlike the roulette, it copes with negative fitness."""
    return [ranked[min(random.choices(range(len(ranked)), k=2))][0] for _ in range(count)]


def _blend(c1: Chromosome, c2: Chromosome) -> list[Chromosome]:
    """Points on the line through the parents, which follows a constraint that both just meet."""
    places = random.uniform(-1, 2), random.uniform(-1, 2)
    return [[_clip(a + t * (b - a)) for a, b in zip(c1, c2, strict=True)] for t in places]


def _nudge(chromo: Chromosome) -> Chromosome:
    """One gene takes a Gaussian step: a large one to explore, or a small one to refine."""
    child, i = list(chromo), random.randrange(len(chromo))
    child[i] = _clip(child[i] + random.gauss(0, random.choice((1.0, 0.1, 0.02))))
    return child


def _clip(gene: float) -> float:
    return 0.0 if gene < 0 else 1.0 if gene > 1 else gene


# Exact solutions: three linear programmes and a linear system


def exact_diet(cost: Array, content: Array, minimum: Array) -> Array | None:
    return _least(cost, A_ub=-content, b_ub=-minimum)


def exact_transport(cost: Array, supply: Array, demand: Array) -> Array | None:
    rows, columns = sums(*cost.shape)
    return _least(cost, A_eq=np.vstack([rows, columns]), b_eq=np.concatenate([supply, demand]))


def exact_crops(harvest: Array, area: Array, plan: Array, price: Array) -> Array | None:
    rows, columns = sums(*harvest.shape)
    limits = np.vstack([rows, -columns * harvest.ravel()])
    return _least(-harvest * price, A_ub=limits, b_ub=np.concatenate([area, -plan]))


def exact_leontief(A: Array, c: Array) -> Array:
    return np.linalg.solve(np.eye(len(c)) - A, c).astype(float)


def sums(m: int, n: int) -> tuple[Any, Any]:
    """The matrices that take a flattened m×n plan to its row sums and to its column sums."""
    return np.repeat(np.eye(m), n, axis=1), np.tile(np.eye(n), m)


def _least(cost: Array, **constraints: Any) -> Array | None:
    """The x ≥ 0 of least total cost, in the shape of `cost`; None if there is none."""
    from scipy.optimize import linprog

    result = linprog(cost.ravel(), **constraints)
    return np.maximum(result.x, 0).reshape(cost.shape) if result.success else None

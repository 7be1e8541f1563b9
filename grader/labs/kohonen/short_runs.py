"""Every result that a few updates can have, whatever the order and however ties are broken."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import chain, permutations, product

import numpy as np

from grader.judges.clusters import DEAD_NEURONS
from grader.judges.outcomes import Reachable, Shuffled
from grader.labs.kohonen import mistakes
from grader.labs.kohonen.data import lattice
from reference import kohonen
from reference.kohonen import Array

Order = Sequence[int]  # the row of X at each update


def _orders(X: Array, epochs: int) -> list[Order]:
    return [list(chain(*each)) for each in product(permutations(range(len(X))), repeat=epochs)]


def _at_the_mean(X: Array, neurons: int) -> Array:
    return np.tile(X.mean(axis=0), (neurons, 1))


def _layers(X: Array, start: Array, orders: Iterable[Order], conscience: bool = True) -> Array:
    """Ties come only between neurons that are alike, so reordering the rows covers them."""
    outcomes: list[tuple[Array, ...]] = []
    for order in orders:
        W, b = start, kohonen.initcon(len(start))
        for x in X[order]:
            W, learned = kohonen.competitive_step(W, b, x)
            b = learned if conscience else b
        outcomes += permutations(W)
    return np.array(outcomes)


def layer(X: Array, neurons: int, epochs: int) -> Reachable:
    start, orders = kohonen.midpoint(X, neurons), _orders(X, epochs)
    mistaken = {
        DEAD_NEURONS: _layers(X, start, orders, conscience=False),
        mistakes.START_AT_MEAN: _layers(X, _at_the_mean(X, neurons), orders),
    }
    return Reachable(_layers(X, start, orders), mistaken)


def shuffled_layer(X: Array, neurons: int, epochs: int) -> Shuffled:
    return Shuffled(_layers(X, kohonen.midpoint(X, neurons), [[*range(len(X))] * epochs]))


def _tied(W: Array, x: Array) -> list[Array]:
    """W once for each neuron that ties as the nearest: a tiny push makes that one the winner."""
    distances = kohonen.dist(W, x)[0]
    nearest = np.eye(len(W))[distances <= distances.min() + 1e-12]
    return [W] if len(nearest) == 1 else [kohonen.learnk(W, x, a, 1e-8) for a in nearest]


def _maps(
    X: Array, start: Array, D: Array, orders: Iterable[Order], clock: Callable[[int], int] = int
) -> Array:
    """`clock` turns the number of an update into the k that the schedule is given."""

    @cache  # many orders begin alike
    def after(*order: int) -> list[Array]:
        if not order:
            return [start]
        x, schedule = X[order[-1]], kohonen.som_schedule(clock(len(order) - 1), D.max())
        before = (each for W in after(*order[:-1]) for each in _tied(W, x))
        return [kohonen.som_step(W, x, D, *schedule) for W in before]

    return np.array([W for order in orders for W in after(*order)])


def som(X: Array, d1: int, d2: int, epochs: int) -> Reachable:
    start, D, orders = kohonen.midpoint(X, d1 * d2), lattice(d1, d2), _orders(X, epochs)
    mistaken = {
        mistakes.RATE_NEVER_DECAYS: _maps(X, start, D, orders, lambda update: 0),
        mistakes.COUNT_RESTARTS: _maps(X, start, D, orders, lambda update: update % len(X)),
        mistakes.COUNTS_EPOCHS: _maps(X, start, D, orders, lambda update: update // len(X)),
        mistakes.START_AT_MEAN: _maps(X, _at_the_mean(X, d1 * d2), D, orders),
    }
    return Reachable(_maps(X, start, D, orders), mistaken)


def shuffled_som(X: Array, d1: int, d2: int) -> Shuffled:
    """For one epoch."""
    return Shuffled(_maps(X, kohonen.midpoint(X, d1 * d2), lattice(d1, d2), [[*range(len(X))]]))

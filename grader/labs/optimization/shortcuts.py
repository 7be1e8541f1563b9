"""Feasible plans that take no search: even shares, the order of the table, and greed."""

import numpy as np

from reference.optimization import Array, ship_in_order


def diets(cost: Array, content: Array, minimum: Array) -> list[Array]:
    """Equal amounts; equal money; one food alone; each norm in turn from its cheapest source."""
    mixes = [np.ones(len(cost)), 1 / cost, *np.eye(len(cost))[content.all(axis=0)]]
    greedy = np.zeros(len(cost))
    for row, norm in zip(content, minimum, strict=True):
        food = (row / cost).argmax()
        greedy[food] += max(norm - row @ greedy, 0) / row[food]
    return [greedy, *(mix / (content @ mix / minimum).min() for mix in mixes)]


def shipments(cost: Array, supply: Array, demand: Array) -> list[Array]:
    """In proportion; from the north-west corner; and the cheapest routes first."""
    # A nudge by position settles ties as a loop over the table would.
    places = np.arange(cost.size, dtype=float)
    orders = [places, cost.ravel() + places * 1e-9]
    return [
        np.outer(supply, demand) / supply.sum(),
        *(ship_in_order(supply, demand, order) for order in orders),
    ]


def sowings(harvest: Array, area: Array, plan: Array, price: Array) -> list[Array]:
    """Every field alike, as the plan needs it; and the plan field by field, in the table's order.

    The land that is left goes to equal shares in the first, and to its best crop in the second.
    """
    shares = plan / (area @ harvest)
    alike = np.outer(area, shares + (1 - shares.sum()) / len(plan))
    x, lacking = np.zeros(harvest.shape), plan.copy()
    for i, j in np.ndindex(harvest.shape):
        x[i, j] = min(area[i] - x[i].sum(), lacking[j] / harvest[i, j])
        lacking[j] -= x[i, j] * harvest[i, j]
    x[np.arange(len(area)), (harvest * price).argmax(axis=1)] += area - x.sum(axis=1)
    return [alike, x] if lacking.max() < 1e-6 else [alike]

"""Not a solution: each function draws plans at random, and returns the first feasible one."""

import numpy as np


def solve_diet(cost, content, minimum):
    if not content.any(axis=1).all():
        return None
    x = np.random.rand(len(cost))
    return x / (content @ x / minimum).min()


def solve_transport(cost, supply, demand):
    x = np.zeros(cost.shape)
    for cell in np.random.permutation(cost.size):
        i, j = divmod(cell, len(demand))
        x[i, j] = min(supply[i] - x[i].sum(), demand[j] - x[:, j].sum())
    return x


def solve_crops(harvest, area, plan, price):
    while True:
        x = np.random.dirichlet(np.ones(len(plan)), len(area)) * area[:, None]
        if ((harvest * x).sum(axis=0) >= plan).all():
            return x


def solve_leontief(A, c):
    return c * np.random.uniform(1, 3, len(c))

"""A sample solution with other choices: a (μ + λ) strategy on whole arrays, and repair."""

import numpy as np


def strategy(loss, scale, mu=60, lam=400, generations=150):
    """Minimises over x ≥ 0. Each individual carries a step size of its own."""
    rng = np.random.default_rng()
    x, steps = rng.random((lam, len(scale))), np.full((lam, 1), 0.3)
    losses = loss(x * scale)
    for _ in range(generations):
        kept = np.argsort(losses)[:mu]
        parents = rng.choice(kept, lam)
        new_steps = np.clip(steps[parents] * np.exp(rng.normal(0, 0.5, (lam, 1))), 0.02, 1)
        new_x = np.maximum(x[parents] + new_steps * rng.normal(size=(lam, len(scale))), 0)
        x, steps = np.vstack([x[kept], new_x]), np.vstack([steps[kept], new_steps])
        losses = np.concatenate([losses[kept], loss(new_x * scale)])
    return x[losses.argmin()] * scale


def SolveDiet(cost, content, minimum):
    def lacking(x):
        return np.maximum(1 - x @ content.T / minimum, 0).sum(axis=-1)

    scale = np.full(len(cost), minimum.max() / content.mean())
    x = strategy(lambda x: x @ cost + 1e4 * lacking(x), scale)
    return None if lacking(x) > 0.01 else x


def SolveTransport(cost, supply, demand):
    def balanced(genes):
        x = genes.reshape(-1, *cost.shape) + 1e-9
        for _ in range(2):
            x = x * np.minimum(supply / x.sum(axis=2), 1)[:, :, None]
            x = x * np.minimum(demand / x.sum(axis=1), 1)[:, None, :]
        left, wanted = supply - x.sum(axis=2), demand - x.sum(axis=1)
        total = np.maximum(left.sum(axis=1), 1e-9)[:, None, None]
        return x + left[:, :, None] * wanted[:, None, :] / total

    scale = np.minimum.outer(supply, demand).ravel()
    return balanced(strategy(lambda x: (balanced(x) * cost).sum(axis=(1, 2)), scale))


def SolveCrops(harvest, area, plan, price):
    def sown(genes):
        x = genes.reshape(-1, *harvest.shape) + 1e-12
        return x * (area / x.sum(axis=2))[:, :, None]

    def loss(genes):
        grown = (sown(genes) * harvest).sum(axis=1)
        return 1e3 * np.maximum(plan - grown, 0).sum(axis=1) - grown @ price

    return sown(strategy(loss, np.ones(harvest.size)))[0].astype(np.float32)


def DirectCosts(flows, output):
    return flows @ np.diag(1 / output)


def SolveLeontief(A, c):
    x = strategy(lambda x: ((x - x @ A.T - c) ** 2).sum(axis=1), 2 * c, generations=30)
    return x[:, None]

"""Training a net with a tanh hidden layer and a linear output layer.

A net is {W1, b1, W2, b2}. X is Q×R with a sample a row, T is Q×S, W1 is H×R, and W2 is S×H.
"""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

Array = NDArray[np.float64]
Net = dict[str, Array]


class Scale(NamedTuple):
    """A change of units for each column."""

    centre: Array
    unit: Array

    def __call__(self, data: Array) -> Array:
        return (data - self.centre) / self.unit


def scale_of(data: Array) -> Scale:
    """To zero mean and unit variance, where tanh is not yet flat."""
    spread = data.std(axis=0)
    return Scale(data.mean(axis=0), np.where(spread > 0, spread, 1.0))


def fold(net: Net, inputs: Scale, targets: Scale) -> Net:
    """A net that was trained on scaled data, rewritten for the data's own units."""
    W1 = net["W1"] / inputs.unit
    return {
        "W1": W1,
        "b1": net["b1"] - W1 @ inputs.centre,
        "W2": net["W2"] * targets.unit[:, None],
        "b2": net["b2"] * targets.unit + targets.centre,
    }


def nguyen_widrow(inputs: int, hidden: int, outputs: int, rng: Generator | None = None) -> Net:
    """Random weights that spread the neurons' active regions over the inputs' range."""
    rng = rng or np.random.default_rng()
    length = 0.7 * hidden ** (1 / inputs)
    directions = rng.normal(size=(hidden, inputs))
    directions /= np.linalg.norm(directions, axis=1, keepdims=True)
    return {
        "W1": directions * length / 2,  # the rule is for ±1, and scaled inputs span about ±2
        "b1": rng.uniform(-length, length, hidden),
        "W2": rng.uniform(-0.5, 0.5, (outputs, hidden)),
        "b2": np.zeros(outputs),
    }


def layers(net: Net, X: Array) -> tuple[Array, Array]:
    """The outputs of the hidden layer and of the net."""
    A = np.tanh(X @ net["W1"].T + net["b1"])
    return A, A @ net["W2"].T + net["b2"]


def gradient(net: Net, X: Array, T: Array) -> Net:
    """Of the mean squared error, by backpropagation."""
    A, Y = layers(net, X)
    N2 = 2 * (Y - T) / T.size
    N1 = (1 - A**2) * (N2 @ net["W2"])
    return {"W1": N1.T @ X, "b1": N1.sum(axis=0), "W2": N2.T @ A, "b2": N2.sum(axis=0)}


def gradient_descent(
    net: Net, X: Array, T: Array, *, epochs: int = 200, lr: float = 0.05, momentum: float = 0.9
) -> Net:
    """Each step goes against the gradient, and keeps a share of the step before it."""
    step = {name: np.zeros_like(part) for name, part in net.items()}
    for _ in range(epochs):
        slope = gradient(net, X, T)
        step = {name: momentum * step[name] - lr * slope[name] for name in net}
        net = {name: net[name] + step[name] for name in net}
    return net


def jacobian(net: Net, X: Array) -> Array:
    """A row for each output of each sample, and a column for each of W1, b1, W2 and b2's values."""
    A, Y = layers(net, X)
    by_b1 = (1 - A**2)[:, None, :] * net["W2"]
    by_W1 = by_b1[..., None] * X[:, None, None, :]
    by_b2 = np.tile(np.eye(Y.shape[1]), (len(X), 1, 1))
    by_W2 = by_b2[..., None] * A[:, None, None, :]
    return np.hstack([part.reshape(Y.size, -1) for part in (by_W1, by_b1, by_W2, by_b2)])


def levenberg_marquardt(net: Net, X: Array, T: Array, *, epochs: int = 25) -> Net:
    """Steps (JᵀJ + μI)⁻¹ Jᵀe: Gauss–Newton's while μ is small, and short ones once it grows."""
    mu, e = 1.0, (T - layers(net, X)[1]).ravel()
    for _ in range(epochs):
        J = jacobian(net, X)
        trial = _moved(net, np.linalg.solve(J.T @ J + mu * np.eye(J.shape[1]), J.T @ e))
        trial_e = (T - layers(trial, X)[1]).ravel()
        if trial_e @ trial_e < e @ e:
            net, e, mu = trial, trial_e, max(mu / 3, 1e-6)
        else:
            mu *= 10
    return net


def _moved(net: Net, step: NDArray[np.floating]) -> Net:
    moved = {}
    for name in ("W1", "b1", "W2", "b2"):
        part = net[name]
        moved[name], step = part + step[: part.size].reshape(part.shape), step[part.size :]
    return moved

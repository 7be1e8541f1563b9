"""Kohonen's competitive layer and self-organising map.

X is Q×R with a sample a row, and x is one sample. W is S×R with a neuron a row.
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def dist(W: ArrayLike, X: ArrayLike, *, norm: float = 2) -> Array:
    """Q×S Euclidean distances."""
    offsets = np.atleast_2d(X)[:, None] - np.asarray(W)
    return np.asarray(np.linalg.norm(offsets, norm, axis=2))


def mandist(W: ArrayLike, X: ArrayLike) -> Array:
    """Q×S sums of the coordinates' differences."""
    return dist(W, X, norm=1)


def boxdist(positions: ArrayLike) -> Array:
    """Between each two neurons, the largest difference in any coordinate."""
    return dist(positions, positions, norm=np.inf)


def negdist(W: ArrayLike, X: ArrayLike) -> Array:
    """The nearest neuron gets the largest value."""
    return -dist(W, X)


def compet(N: ArrayLike) -> Array:
    """One-hot rows that mark each row's largest value, the first on a tie."""
    N = np.asarray(N)
    return np.asarray(np.eye(N.shape[-1])[N.argmax(axis=-1)])


def learnk(W: Array, x: Array, a: Array, lr: float) -> Array:
    """Kohonen's rule: each neuron moves towards x in proportion to its output."""
    return np.asarray(W + lr * np.reshape(a, (-1, 1)) * np.subtract(x, W))


def learncon(b: Array, a: Array, lr: float) -> Array:
    """The conscience: c is a running share of wins, and a frequent winner gets a small bias."""
    c = np.e / np.asarray(b)
    c = (1 - lr) * c + lr * np.ravel(a)
    return np.asarray(np.e / c)


def midpoint(X: Array, neurons: int) -> Array:
    """Every neuron in the middle of the data's ranges."""
    return np.tile((X.min(axis=0) + X.max(axis=0)) / 2, (neurons, 1))


def initcon(neurons: int) -> Array:
    """The biases of neurons that have all won equally often."""
    return np.full(neurons, np.e * neurons)


def shuffled(X: Array, epochs: int, seed: int | None) -> Iterator[Array]:
    """Every sample once an epoch, in random order."""
    rng = np.random.default_rng(seed)
    for _ in range(epochs):
        yield from rng.permutation(X)


def competitive_step(W: Array, b: Array, x: Array) -> tuple[Array, Array]:
    """The new weights and biases of a competitive layer, after one sample."""
    a = compet(negdist(W, x) + b)
    return learnk(W, x, a, 0.01), learncon(b, a, 0.001)


def train_competitive(X: Array, neurons: int, epochs: int, *, seed: int | None = None) -> Array:
    """The weights of a competitive layer with a conscience."""
    W, b = midpoint(X, neurons), initcon(neurons)
    for x in shuffled(X, epochs, seed):
        W, b = competitive_step(W, b, x)
    return W


def gridtop(d1: int, d2: int) -> Array:
    """The positions (i, j) of a rectangular lattice, with i running fastest."""
    return np.array([(i, j) for j in range(d2) for i in range(d1)], dtype=float)


def hextop(d1: int, d2: int) -> Array:
    """Odd rows are shifted, and rows are drawn together until six neighbours are 1 away."""
    i, j = np.transpose(gridtop(d1, d2))
    return np.column_stack([i + j % 2 / 2, j * np.sqrt(3) / 2])


def linkdist(positions: Array) -> Array:
    """The fewest hops between each two neurons, by Floyd and Warshall's method."""
    D = np.where(dist(positions, positions) <= 1.00001, 1.0, np.inf)
    np.fill_diagonal(D, 0)
    for via in range(len(D)):
        D = np.minimum(D, D[:, [via]] + D[via])
    return D


def som_schedule(
    k: int,
    max_distance: float,
    *,
    ordering_lr: float = 0.9,
    ordering_steps: int = 1000,
    tuning_lr: float = 0.02,
    tuning_radius: float = 1.0,
) -> tuple[float, float]:
    """The rate and the radius at update k: both fall while the map orders itself, then it tunes."""
    if k < ordering_steps:
        f = 1 - k / ordering_steps
        lr = tuning_lr + (ordering_lr - tuning_lr) * f
        return lr, tuning_radius + (max_distance - tuning_radius) * f
    return tuning_lr * ordering_steps / k, tuning_radius


def som_step(W: Array, x: Array, D: Array, lr: float, radius: float) -> Array:
    """The winner moves towards x, and its neighbours on the lattice half as far."""
    winner = np.argmax(negdist(W, x))
    a = np.where(np.asarray(D[winner]) <= radius, 0.5, 0.0)
    a[winner] = 1
    return learnk(W, x, a, lr)


def train_som(X: Array, d1: int, d2: int, epochs: int, *, seed: int | None = None) -> Array:
    """The weights of a hexagonal map."""
    W, D = midpoint(X, d1 * d2), linkdist(hextop(d1, d2))
    max_distance = np.max(D)
    for k, x in enumerate(shuffled(X, epochs, seed)):
        W = som_step(W, x, D, *som_schedule(k, max_distance))
    return W

"""Radial basis networks: exact, grown, generalised regression and probabilistic.

X is Q×R with a sample a row, and T and Y are Q×S. A net is a dict: its `kind`, the K centres as
the rows of `W1`, their inverse widths `b1`, and the output layer's `W2` (S×K) and `b2`.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]
Net = dict[str, Any]


def radbas(n: ArrayLike) -> Array:
    """The Gaussian bell."""
    return np.asarray(np.exp(-np.square(n)))


def ind2vec(labels: ArrayLike) -> Array:
    """One-hot rows for labels counted from 1."""
    column = np.reshape(labels, (-1, 1))
    return np.where(column == np.arange(1, column.max() + 1), 1.0, 0.0)


def vec2ind(Y: ArrayLike) -> NDArray[np.intp]:
    """The labels of one-hot rows, counted from 1."""
    return np.asarray(np.argmax(np.atleast_2d(Y), axis=1) + 1)


def bias(spread: float) -> float:
    """With this bias, a neuron answers one half at the distance `spread` from its centre."""
    return float(np.sqrt(np.log(2)) / spread)


def net_input(W1: ArrayLike, b1: ArrayLike, X: ArrayLike) -> Array:
    """Q×K: the distance from each sample to each centre, times that neuron's bias."""
    offsets = np.atleast_2d(X)[:, None] - np.asarray(W1)
    return np.asarray(np.linalg.norm(offsets, axis=2) * np.ravel(b1))


def sim(net: Net, X: Array) -> Array:
    """The outputs of a net of any kind."""
    n, W2 = net_input(net["W1"], net["b1"], X), np.asarray(net["W2"])
    if net["kind"] == "rbf":
        return np.asarray(radbas(n) @ W2.T + np.ravel(net["b2"]))
    # Only the ratios of a matter here. With the largest scaled to 1, they cannot all underflow.
    a = radbas(np.sqrt(n**2 - np.min(n**2, axis=1, keepdims=True)))
    sums = a @ W2.T
    if net["kind"] == "grnn":
        return np.asarray(sums / a.sum(axis=1, keepdims=True))
    return np.asarray(np.eye(len(W2))[sums.argmax(axis=1)])


def newgrnn(X: Array, T: Array, spread: float = 1.0) -> Net:
    """A net that answers with a weighted mean of the targets. Nothing is trained."""
    W2, b1 = np.transpose(T), np.full(len(X), bias(spread))
    return {"kind": "grnn", "W1": X, "b1": b1, "W2": W2, "b2": np.zeros(len(W2))}


def newpnn(X: Array, T: Array, spread: float = 1.0) -> Net:
    """A net that answers with the class whose neurons are the most active in sum."""
    return newgrnn(X, T, spread) | {"kind": "pnn"}


def newrbe(X: Array, T: Array, spread: float = 1.0) -> Net:
    """A neuron on every sample, so that the net passes through all the targets."""
    return fit_output_layer(X, X, T, spread)


def newrb(X: Array, T: Array, goal: float = 0.0, spread: float = 1.0) -> Net:
    """Add one neuron at a time and refit, until the mean squared error reaches `goal`."""
    for net in growing(X, T, spread):
        if np.mean((T - sim(net, X)) ** 2) <= goal:
            break
    return net


def growing(X: Array, T: Array, spread: float) -> Iterator[Net]:
    """Nets of 1, 2, … neurons, chosen by orthogonal least squares.

    A column of A is the part of one candidate's output that the chosen neurons cannot express.
    The column that points most nearly along the targets is taken next.
    """
    A, chosen = radbas(net_input(X, bias(spread), X)), []
    while (useful := np.flatnonzero(np.linalg.norm(A, axis=0) > 1e-10)).size:
        directions = A[:, useful] / np.linalg.norm(A[:, useful], axis=0)
        best = np.linalg.norm(T.T @ directions, axis=0).argmax()
        chosen.append(useful[best])
        yield fit_output_layer(X[chosen], X, T, spread)
        A -= np.outer(directions[:, best], directions[:, best] @ A)


def fit_output_layer(centres: Array, X: Array, T: Array, spread: float) -> Net:
    """The net with these centres whose squared error is least."""
    b1 = np.full(len(centres), bias(spread))
    A = np.column_stack([radbas(net_input(centres, b1, X)), np.ones(len(X))])
    weights = basic_solution(A, T)
    return {"kind": "rbf", "W1": centres, "b1": b1, "W2": weights[:-1].T, "b2": weights[-1]}


def basic_solution(A: Array, B: Array) -> Array:
    """Least squares for A Z = B as MATLAB's backslash does it: spare unknowns stay zero.

    Gram–Schmidt takes the longest remaining column each time, which is QR with column pivoting.
    """
    unknowns = len(A.T)
    negligible = max(A.shape) * np.spacing(np.linalg.norm(A, axis=0).max())
    rest, rows = np.hstack([A, B]), []
    pivots: list[int] = []
    for _ in range(min(A.shape)):
        lengths = np.linalg.norm(rest[:, :unknowns], axis=0)
        pivot = int(lengths.argmax())
        if lengths[pivot] <= negligible:
            break
        q = rest[:, pivot] / lengths[pivot]
        pivots.append(pivot)
        rows.append(q @ rest)
        rest -= np.outer(q, q @ rest)
        rest[:, pivot] = 0
    R, Z = np.array(rows), np.zeros((unknowns, len(B.T)))
    Z[pivots] = np.linalg.solve(R[:, pivots], R[:, unknowns:])
    return Z

"""Approximating a function that is given as a table: train many nets, and choose one.

X is Q×R with a sample a row, and T and Y are Q×S. A net is {W1, b1, W2, b2}, in the table's units.
"""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.random import Generator

from reference.tanh_net import Array, Net, fold, levenberg_marquardt, nguyen_widrow, scale_of

Record = dict[str, Any]


def split(
    X: Array, T: Array, share: float, *, rng: Generator | None = None
) -> tuple[Array, Array, Array, Array]:
    """Move a share of the rows, chosen at random, to the test set."""
    X, T = np.asarray(X), np.asarray(T)
    order = (rng or np.random.default_rng()).permutation(len(X))
    count = round(share * len(X))
    test, train = order[:count], order[count:]
    return X[train], T[train], X[test], T[test]


def predict(net: Net, X: Array) -> Array:
    """A tanh hidden layer, then a linear one."""
    A = np.tanh(X @ np.transpose(net["W1"]) + net["b1"])
    Y: Array = A @ np.transpose(net["W2"]) + net["b2"]
    return Y


def error(net: Net, X: Array, T: Array) -> float:
    """The mean of all squared errors."""
    return float(np.mean((T - predict(net, X)) ** 2))


def fit(
    X: Array,
    T: Array,
    hidden: int,
    *,
    train: Callable[[Net, Array, Array], Net] = levenberg_marquardt,
    rng: Generator | None = None,
) -> Net:
    """Train on scaled data from random weights. `train` may also be `gradient_descent`."""
    X, T = np.asarray(X), np.asarray(T)
    inputs, targets = scale_of(X), scale_of(T)
    start = nguyen_widrow(X.shape[1], hidden, T.shape[1], rng)
    net = train(start, inputs(X), targets(T))
    return fold(net, inputs, targets)


def study(
    X_train: Array,
    T_train: Array,
    X_test: Array,
    T_test: Array,
    sizes: Sequence[int],
    starts: int,
    *,
    rng: Generator | None = None,
) -> list[Record]:
    """Train each size from several starts, and measure both errors."""
    records = []
    for hidden in sizes:
        for _ in range(starts):
            net = fit(X_train, T_train, hidden, rng=rng)
            records.append(
                {
                    "hidden": hidden,
                    "net": net,
                    "train_error": error(net, X_train, T_train),
                    "test_error": error(net, X_test, T_test),
                }
            )
    return records


def select(records: Sequence[Record]) -> Record:
    """The net that generalises best; among equals, the one that fits the training rows best."""
    return min(records, key=lambda record: (record["test_error"], record["train_error"]))


def verbalize(net: Net) -> str:
    """A net with one output, as a formula."""
    names = [f"x{index + 1}" for index in range(len(net["W1"].T))]
    neurons = [f"tanh({_sum(w, names, b)})" for w, b in zip(net["W1"], net["b1"], strict=True)]
    return _sum(net["W2"].ravel(), neurons, net["b2"].item())


def _sum(weights: Array, terms: list[str], bias: float) -> str:
    products = [f"{weight:.7g}*{term}" for weight, term in zip(weights, terms, strict=True)]
    return " + ".join([*products, f"{bias:.7g}"]).replace("+ -", "- ")

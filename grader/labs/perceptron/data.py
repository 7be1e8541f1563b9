"""The lab's variants, and its random data.

Drawn values are whole numbers, halves or eighths. Sums and products of those are exact in any
order and even in single precision, so rounding cannot flip an output.
"""

from typing import Annotated, Any

import numpy as np
from msgspec import Meta, Struct
from numpy.random import Generator

from grader.i18n import _
from grader.judges.classifies import Generalises
from reference import perceptron
from reference.perceptron import Array

Coordinates = Annotated[list[Annotated[float, Meta(ge=-1000, le=1000)]], Meta(max_length=50)]


class Variant(Struct, frozen=True, forbid_unknown_fields=True):
    x1: Coordinates
    x2: Coordinates
    y: list[Annotated[int, Meta(ge=0, le=1)]]

    def __post_init__(self) -> None:
        if not len(self.x1) == len(self.x2) == len(self.y):
            text = _(
                "x1, x2 and y must be equally long, and have {0}, {1} and {2} values "
                "(put commas between values, and a point in a decimal)"
            )
            raise ValueError(text.format(len(self.x1), len(self.x2), len(self.y)))
        if set(self.y) != {0, 1}:
            raise ValueError(_("y must hold both 0 and 1"))
        places = list(zip(self.x1, self.x2, strict=True))
        if len(set(zip(places, self.y, strict=True))) != len(set(places)):
            raise ValueError(_("one point is in both classes"))

    @property
    def X(self) -> Array:
        return np.column_stack([self.x1, self.x2])

    @property
    def T(self) -> Array:
        return np.array(self.y, dtype=float)[:, None]


def new_variant(rng: Generator) -> Variant:
    """Five points, well apart, that need two lines."""
    while True:
        x1, x2 = (rng.integers(-23, 24, (2, 5)) / 10).tolist()
        X, y = np.column_stack([x1, x2]), rng.permutation([0, 0, 1, 1, int(rng.integers(2))])
        gaps = np.linalg.norm(X[:, None] - X, axis=2)[np.triu_indices(5, 1)]
        if gaps.min() < 0.7 or perceptron.separable(X, y[:, None]):
            continue
        try:
            net = perceptron.design(X, y[:, None])
        except ValueError:
            continue
        if margin(net["W1"], net["b1"], X) >= 0.2:
            return Variant(x1, x2, y.tolist())


def margin(W: Any, b: Any, X: Array) -> float:
    """The distance from the lines to the nearest point."""
    return float((np.abs(X @ np.transpose(W) + b) / np.linalg.norm(W, axis=1)).min())


def halves(rng: Generator, *shape: int) -> Array:
    return rng.integers(-8, 9, shape) / 2


def layer_with_ties(rng: Generator, X: Array, neurons: int) -> tuple[Array, Array]:
    """Each neuron's boundary passes through a sample."""
    W = halves(rng, neurons, X.shape[1])
    return W, -np.sum(W * X[rng.integers(len(X), size=neurons)], axis=1)


def is_mixed(Y: Array) -> bool:
    """Whether every neuron answers both ways, so that no constant is right."""
    return bool((Y.min(axis=0) < Y.max(axis=0)).all())


def passes_needed(X: Array, T: Array, most: int) -> int | None:
    """How many passes the rule makes, the clean one included; None if more than `most`."""
    trace: list[Any] = []
    perceptron.train(X, T, most + 1, trace=trace)
    return passes if (passes := len(trace) // len(X)) <= most else None


def separable_samples(rng: Generator, count: int, inputs: int, outputs: int) -> tuple[Array, Array]:
    """Samples that take the rule four to eight passes."""
    while True:
        X = halves(rng, count, inputs)
        T = perceptron.simulate(halves(rng, outputs, inputs), halves(rng, outputs), X)
        if is_mixed(T) and (passes_needed(X, T, 8) or 0) >= 4:
            return X, T


def inseparable_samples(rng: Generator) -> tuple[Array, Array]:
    while True:
        X, T = halves(rng, 6, 2), rng.permutation([0.0, 0, 0, 1, 1, 1])[:, None]
        if len(np.unique(X, axis=0)) == len(X) and not perceptron.separable(X, T):
            return X, T


def two_clouds(rng: Generator, inputs: int) -> Generalises:
    """Classes on both sides of a gap that misses the origin, and further points held out."""
    while True:
        normal = rng.normal(size=inputs)
        X = rng.integers(-22, 23, (150, inputs)) / 8
        distance = X @ normal / np.linalg.norm(normal) - rng.choice([-0.9, 0.9])
        sides = [X[distance < -0.35][:30], X[distance > 0.35][:30]]
        if min(map(len, sides)) < 30:
            continue
        order = rng.permutation(60)
        X, T = np.vstack(sides)[order], (order >= 30).astype(float)[:, None]
        if (passes_needed(X[:16], T[:16], 5) or 0) < 3:  # one pass must not be enough
            continue
        W, b = perceptron.train(X[:16], T[:16], 5)
        if np.mean(perceptron.simulate(W, b, X[16:]) != T[16:]) <= 0.05:
            return Generalises(X[:16], T[:16], X[16:], T[16:])

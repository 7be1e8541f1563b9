"""Rosenblatt's perceptron.

X is Q×R with a sample a row, T and Y are Q×S, W is S×R, and b has length S.
"""

from collections.abc import Iterator
from itertools import pairwise, product
from math import gcd
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]

SIX_X = np.array([[-1, 0.1], [-2, 0.3], [-5, -0.5], [2, 0], [-1, -2], [6, -0.3]])
SIX_T = np.array([[0.0], [0], [0], [1], [1], [1]])
XOR_X = np.array([[0.0, 0], [0, 1], [1, 0], [1, 1]])
XOR_T = np.array([[0.0], [1], [1], [0]])


def hardlim(n: ArrayLike) -> Array:
    """1 where n ≥ 0, else 0."""
    return np.where(np.asarray(n) >= 0, 1.0, 0.0)


def simulate(W: Array, b: Array, X: Array) -> Array:
    """The outputs of one layer."""
    return hardlim(X @ np.transpose(W) + b)


def two_layer(W1: Array, b1: Array, W2: Array, b2: Array, X: Array) -> Array:
    """The outputs of a hidden layer, put through an output layer."""
    return simulate(W2, b2, simulate(W1, b1, X))


def train(
    X: Array, T: Array, epochs: int, *, trace: list[Any] | None = None
) -> tuple[Array, Array]:
    """The perceptron rule from zero weights. `trace` collects each (e, W, b)."""
    W, b = np.zeros((T.shape[1], X.shape[1])), np.zeros(T.shape[1])
    for _ in range(epochs):
        clean = True
        for x, t in zip(X, T, strict=True):
            e = t - simulate(W, b, x)
            if e.any():
                W, b, clean = W + np.outer(e, x), b + e, False
            if trace is not None:
                trace.append((e, W, b))
        if clean:
            break
    return W, b


def answers(*, X: Array = SIX_X, T: Array = SIX_T) -> dict[str, dict[str, Any]]:
    """Weights that one could find with a ruler. X and T are the variant's points."""
    single = design(SIX_X, SIX_T)
    return {
        "single": {"W": single["W1"], "b": single["b1"]},
        "xor": design(XOR_X, XOR_T),
        "variant": design(X, T),
    }


def separable(X: Array, T: Array) -> bool:
    """In the plane: do all the arrows from a 0 to a 1 fit in an open half-plane?"""
    arrows = (X[T[:, 0] == 1, None] - X[T[:, 0] == 0]).reshape(-1, 2)
    angles = np.sort(np.arctan2(arrows[:, 1], arrows[:, 0]))
    return bool(np.diff(angles, append=angles[0] + 2 * np.pi).max() > np.pi + 1e-9)


def design(X: Array, T: Array) -> dict[str, Any]:
    """Two auxiliary perceptrons, and an output neuron that takes their AND or their OR.

    Where one line is enough, the hidden layer has one neuron.
    """
    lines, target = _lines(X), _bits(T)
    if alone := [[line] for line in lines if line.fires == target]:
        (only,) = _clearest(alone)
        return {"W1": [list(only.w)], "b1": [only.b], "W2": [[1]], "b2": [-0.5]}
    supersets = [line for line in lines if line.fires & target == target]
    subsets = [line for line in lines if line.fires | target == target]
    pairs = [[p, q] for p, q in product(supersets, repeat=2) if p.fires & q.fires == target]
    pairs += [[p, q] for p, q in product(subsets, repeat=2) if p.fires | q.fires == target]
    first, second = _clearest(pairs)
    needs_both = first.fires & second.fires == target
    return {
        "W1": [list(first.w), list(second.w)],
        "b1": [first.b, second.b],
        "W2": [[1, 1]],
        "b2": [-1.5 if needs_both else -0.5],
    }


class _Line(NamedTuple):
    w: tuple[int, int]
    b: float
    fires: int  # one bit a point
    margin: float  # the distance to the nearest point


def _bits(outputs: Array) -> int:
    return sum(1 << index for index, output in enumerate(outputs.ravel()) if output)


def _lines(X: Array) -> list[_Line]:
    """Lines with small whole weights, through the middle of each gap between the points."""
    directions = [w for w in product(range(-5, 6), repeat=2) if gcd(*w) == 1]
    return [line for w in directions for line in _lines_across(X, (w[0], w[1]))]


def _lines_across(X: Array, w: tuple[int, int]) -> Iterator[_Line]:
    sums = X @ w
    levels = np.unique(sums.round(9)).tolist()
    for low, high in pairwise(levels):
        middle = (low + high) / 2
        rounded = (round(middle, digits) for digits in range(10))
        level = next(each for each in rounded if abs(each - middle) <= (high - low) / 6)
        margin = min(level - low, high - level) / float(np.hypot(*w))
        yield _Line(w, 0.0 - level, _bits(sums >= level), margin)


def _clearest(choices: list[list[_Line]]) -> list[_Line]:
    """The smallest weights among the choices whose margin is near the best."""
    if not choices:
        raise ValueError("no two lines with small whole weights separate these points")
    margins = [min(line.margin for line in choice) for choice in choices]
    enough = 0.75 * max(margins)
    clear = [choice for choice, margin in zip(choices, margins, strict=True) if margin >= enough]
    return min(clear, key=lambda choice: sum(abs(w) for line in choice for w in line.w))

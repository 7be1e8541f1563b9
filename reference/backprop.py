"""Backpropagation: a logsig hidden layer, a linear output layer, and the squared error.

W1 is H×R and W2 is S×H. x and t are one sample; X and T have a sample a row. A1 and A2 are the
layers' outputs, and N1 and N2 their sensitivities: the error's derivatives by their net inputs.
"""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]
Weights = tuple[Array, Array, Array, Array]

# The manual omits its starting weights. These are from Hagan et al., Neural Network Design.
EXAMPLE: Weights = (
    np.array([[-0.27], [-0.41]]),
    np.array([-0.48, -0.13]),
    np.array([[0.09, -0.17]]),
    np.array([0.48]),
)


def target(x: ArrayLike) -> Array:
    """The function that the manual's 1-2-1 network learns."""
    t: Array = 1 + np.sin(np.pi * np.asarray(x, float) / 4)
    return t


def logsig(n: ArrayLike) -> Array:
    """1 / (1 + e⁻ⁿ). Its derivative is a (1 − a), where a is its value."""
    a: Array = 1 / (1 + np.exp(-np.asarray(n, float)))
    return a


def forward(W1: Array, b1: Array, W2: Array, b2: Array, x: Array) -> tuple[Array, Array]:
    """The outputs of both layers."""
    A1 = logsig(np.dot(W1, x) + b1)
    A2 = np.dot(W2, A1) + b2
    return A1, A2


def backward(W2: Array, A1: Array, e: Array) -> tuple[Array, Array]:
    """The sensitivities of both layers, given the error e = t − A2."""
    A1, e = np.ravel(A1), np.ravel(e)
    N2 = -2 * e
    N1 = A1 * (1 - A1) * (np.transpose(W2) @ N2)
    return N1, N2


def step(W1: Array, b1: Array, W2: Array, b2: Array, x: Array, t: Array, lr: float) -> Weights:
    """One step of gradient descent on the squared error of one sample."""
    A1, A2 = forward(W1, b1, W2, b2, x)
    N1, N2 = backward(W2, A1, t - A2)
    return W1 - lr * np.outer(N1, x), b1 - lr * N1, W2 - lr * np.outer(N2, A1), b2 - lr * N2


def train(
    W1: Array, b1: Array, W2: Array, b2: Array, X: Array, T: Array, lr: float, epochs: int
) -> Weights:
    """A step on every sample in order, `epochs` times."""
    for _ in range(epochs):
        for x, t in zip(X, T, strict=True):
            W1, b1, W2, b2 = step(W1, b1, W2, b2, x, t, lr)
    return W1, b1, W2, b2


def step_table(weights: Weights, x: float, t: float, lr: float) -> dict[str, Array]:
    """Every value of one step of a network with one input and one output."""
    A1, A2 = forward(*weights, np.array([x]))
    N1, N2 = backward(weights[2], A1, t - A2)
    W1, B1, W2, B2 = step(*weights, np.array([x]), np.array([t]), lr)
    worked = {"A1": A1, "A2": A2, "e": t - A2, "N2": N2, "N1": N1}
    return worked | {"W1": W1.ravel(), "B1": B1, "W2": W2.ravel(), "B2": B2}


def answers(
    *, weights: Weights = EXAMPLE, x: float = 1, t: float | None = None, lr: float = 0.1
) -> dict[str, Any]:
    """The step table to three decimals. By default it is the manual's."""
    table = step_table(weights, x, float(target(x)) if t is None else t, lr)
    return {name: row.round(3).squeeze().tolist() for name, row in table.items()}

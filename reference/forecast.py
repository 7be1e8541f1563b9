"""An artificial neuron, a threshold layer, and a net that forecasts a series.

X is Q×R with a sample a row, and T is Q×S. A net is {W1, b1, W2, b2}, in the series' own units.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.random import Generator
from numpy.typing import ArrayLike

from reference.tanh_net import Array, Net, fold, gradient_descent, nguyen_widrow, scale_of


def activate(name: str, s: Array) -> Array:
    """One of the four activation functions, on every value of s."""
    s = np.asarray(s, dtype=float)
    if name == "threshold":
        return np.where(s >= 0, 1.0, 0.0)
    if name == "saturating":
        return np.clip(s, 0, 1)
    if name == "logistic":
        logistic: Array = 1 / (1 + np.exp(-s))
        return logistic
    return np.tanh(s)


def neuron(x: Array, w: Array, b: float, name: str) -> float:
    """Synapses, an adder and an activation function."""
    return float(activate(name, np.dot(w, x) + b))


def train_layer(
    X: Array, T: Array, lr: float, epochs: int, *, rng: Generator | None = None
) -> tuple[Array, Array]:
    """Correct a threshold layer's errors, from small random weights, until none is left."""
    rng = rng or np.random.default_rng()
    outputs, inputs = len(T.T), len(X.T)
    W, b = rng.normal(0, 0.1, (outputs, inputs)), rng.normal(0, 0.1, outputs)
    for _ in range(epochs):
        clean = True
        for row in rng.permutation(len(X)):
            e = T[row] - activate("threshold", W @ X[row] + b)
            if e.any():
                W, b, clean = W + lr * np.outer(e, X[row]), b + lr * e, False
        if clean:
            break
    return W, b


def windows(series: ArrayLike, width: int) -> tuple[Array, Array]:
    """Every run of `width` values, oldest first, and the value after it."""
    runs = sliding_window_view(np.asarray(series, dtype=float), width + 1)
    return runs[:, :width].copy(), runs[:, width:].copy()


def fit(series: Array, width: int, hidden: int, *, rng: Generator | None = None) -> Net:
    """A net that predicts the next value from the `width` before it."""
    X, T = windows(series, width)
    inputs, targets = scale_of(X), scale_of(T)
    start = nguyen_widrow(width, hidden, 1, rng)
    net = gradient_descent(start, inputs(X), targets(T))
    return fold(net, inputs, targets)


def forecast(net: Net, history: Array, steps: int) -> list[float]:
    """The next `steps` values. Each prediction joins the window for the one after it."""
    width = len(net["W1"].T)
    window, predicted = list(history[-width:]), []
    for _ in range(steps):
        A = activate("tanh", net["W1"] @ window + net["b1"])
        y = (net["W2"] @ A + net["b2"]).item()
        predicted.append(y)
        window = [*window[1:], y]
    return predicted

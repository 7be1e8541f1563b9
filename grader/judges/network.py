"""The one evaluator that judges use to run a student's weights."""

from collections.abc import Sequence

import numpy as np

from grader.i18n import N_
from grader.judges.reading import Array

DISCLOSES = N_("runs a network's weights on samples")

Layers = Sequence[tuple[Array, Array]]


def threshold_network(layers: Layers, X: Array, slack: float = 0.0) -> Array:
    """With `slack`, a net input that is zero but for rounding fires, as it does on paper."""
    with np.errstate(all="ignore"):
        for W, b in layers:
            floor = -slack * (np.abs(X) @ np.abs(W).T + np.abs(b)) if slack else 0.0
            X = (floor <= X @ W.T + b).astype(float)
    return X


def tanh_network(layers: Layers, X: Array) -> Array:
    """`tanh` hidden layers and a linear output. Huge weights may give infinity or NaN."""
    *hidden, (W, b) = layers
    with np.errstate(all="ignore"):
        for weights, bias in hidden:
            X = np.tanh(X @ weights.T + bias)
        return X @ W.T + b

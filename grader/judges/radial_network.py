"""Reads and runs a student's radial basis net."""

from typing import Any

import numpy as np
from msgspec import Struct

from grader.core.cases import Wrong
from grader.core.showing import show
from grader.i18n import N_, _
from grader.judges import reading
from grader.judges.reading import Array

DISCLOSES = N_("runs a network's weights on samples")


class RadialNet(Struct, frozen=True, eq=False):
    kind: str
    W1: Array
    b1: Array
    W2: Array
    b2: Array

    def outputs(self, X: Array) -> Array:
        """Absurd weights give NaN or infinity, without a warning."""
        with np.errstate(all="ignore"):
            powers = exponents(self.W1, self.b1, X)
            if self.kind == "rbf":
                return np.asarray(np.exp(powers) @ self.W2.T + self.b2)
            shares = np.exp(powers - powers.max(axis=1, keepdims=True))
            means: Array = shares @ self.W2.T / shares.sum(axis=1, keepdims=True)
        return means if self.kind == "grnn" else np.eye(len(self.W2))[means.argmax(axis=1)]

    def error(self, X: Array, T: Array) -> float:
        """The mean squared error; infinite where it is no number."""
        with np.errstate(all="ignore"):
            error = float(np.mean((T - self.outputs(X)) ** 2))
        return np.inf if np.isnan(error) else error


def exponents(centres: Array, b1: Array | float, X: Array) -> Array:
    """Q×K: the logarithms of the hidden outputs."""
    return np.asarray(-np.square((X[:, None] - centres) * np.reshape(b1, (-1, 1))).sum(axis=2))


def least_squares(A: Array, T: Array) -> tuple[Array, float]:
    """What the best output layer on the hidden outputs A leaves of T, and its condition number.

    It projects T and finds no weights, since kits hold this module.
    """
    basis, singular, _rows = np.linalg.svd(np.insert(A, 0, 1, axis=1), full_matrices=False)
    basis = basis[:, singular > np.finfo(float).eps * len(A) * singular[0]]
    return T - basis @ (basis.T @ T), float(singular[0] / max(singular[-1], 1e-100))


def read_net(value: Any, kind: str, X: Array, T: Array) -> RadialNet:
    """A net of this kind that fits the data's shapes, with at most a neuron a sample."""
    given, W1, b1, W2, b2 = reading.fields(value, RadialNet.__struct_fields__)
    if not isinstance(given, str) or given.casefold() != kind:
        text = _("`kind` should be {right}, and yours is {actual}.")
        raise Wrong(text.format(right=show(kind), actual=show(given)[:80]))
    (samples, inputs), outputs = X.shape, T.shape[1]
    neurons = max(reading.numbers(W1, "`W1`").size // inputs, 1)
    if neurons > samples:
        raise Wrong(_("`W1` has more centres than there are samples."))
    hidden = reading.layer(W1, b1, "1", neurons, inputs)
    return RadialNet(kind, *hidden, *reading.layer(W2, b2, "2", outputs, neurons))

"""Pictures of a logsig network with one input and one output as it learns a function."""

from typing import Any

import numpy as np

from grader.core.cases import Judge, Verdict
from grader.core.figures import Axes, Figure, Layer, curve, span
from grader.core.showing import number
from grader.i18n import N_, _
from grader.judges import reading
from grader.judges.close import Close
from grader.judges.reading import Array

DISCLOSES = N_("runs a network's weights on samples")

_OFF_THE_CHART = 1e50


def outputs(weights: Any, X: Array) -> Array:
    """Finite for any finite weights."""
    W1, b1, W2, b2 = (np.clip(each, -_OFF_THE_CHART, _OFF_THE_CHART) for each in weights)
    Y: Array = (1 + np.tanh((X @ W1.T + b1) / 2)) / 2 @ W2.T + b2
    return Y


def error(weights: Any, X: Array, T: Array) -> float:
    return float(np.mean((T - outputs(weights, X)) ** 2))


def learning_curve(caption: str, errors: Array, *more: Layer) -> Figure:
    """`errors` holds the mean squared error at the start, and after each epoch."""
    epochs = np.arange(len(errors))
    axes = Axes(span(epochs), span(errors, log=True), _("epoch"), _("Mean squared error"), True)
    right = Layer("line", "blue", (curve(epochs, errors),), _("backpropagation"))
    return Figure(caption, axes, (right, *more))


def fit(caption: str, weights: Any, X: Array, T: Array) -> Figure:
    grid = np.linspace(X.min(), X.max(), 41)[:, None]
    layers = (
        Layer("circle", "blue", (curve(X, T),), _("target")),
        Layer("line", "orange", (curve(grid, outputs(weights, grid)),), _("output")),
    )
    measures = ((_("Mean squared error"), number(error(weights, X, T), 3)),)
    return Figure(caption, Axes(span(X), span(T), "x", _("output")), layers, measures)


class Checkpoint(Judge, frozen=True, eq=False):
    """The weights after some epochs, drawn as one point beside the right learning curve."""

    exact: Close
    X: Array
    T: Array
    errors: Array
    epochs: int

    def decide(self, value: Any) -> Verdict:
        return self.exact.decide(value)

    def draw(self, value: Any, caption: str) -> list[Figure]:
        names, right = self.exact.names, self.exact.expected
        weights = [
            reading.shaped(part, f"`{name}`", like.shape)
            for name, part, like in zip(names, reading.parts(value, names), right, strict=True)
        ]
        point = curve(self.epochs, error(weights, self.X, self.T))
        if self.epochs < len(self.errors) - 1:
            return [learning_curve(caption, self.errors, Layer("circle", "orange", (point,)))]
        # The last point speaks for all of them in the legend.
        yours = Layer("circle", "orange", (point,), _("your training"))
        trained = fit(_("Your trained network"), weights, self.X, self.T)
        return [learning_curve(caption, self.errors, yours), trained]

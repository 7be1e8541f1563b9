"""An adapted linear filter with one output: how it learned, and how well it predicts."""

from itertools import cycle
from typing import Any

import numpy as np

from grader.core.cases import Judge, Verdict
from grader.core.figures import Axes, Colour, Figure, Layer, Table, curve, span
from grader.core.showing import number, percent
from grader.i18n import N_, _
from grader.judges import reading
from grader.judges.close import Close
from grader.judges.reading import Array

DISCLOSES = N_("runs a network's weights on samples")

FULL_CREDIT, NO_CREDIT = 0.15, 0.5  # errors, as shares of a trivial guess's
RESULT = ("W", "b", "Y", "E", "Xf")
_COLOURS: tuple[Colour, ...] = ("blue", "orange", "green", "purple", "grey")
_OFF_THE_CHART = 1e100


def weight_names(count: int) -> list[str]:
    """The headings of `count` values, of which the last is the bias."""
    return [f"w{index}" for index in range(1, count)] + ["b"]


def step_table(caption: str, T: Array, Y: Array, E: Array, weights: Array) -> Table:
    """`weights` has a row for each step, with the bias last."""
    header = [_("step"), _("target"), _("output"), _("error"), *weight_names(weights.shape[1])]
    cells = np.column_stack([np.arange(len(T)) + 1, T, Y, E, weights]).tolist()
    return Table(caption, header, [[number(round(cell, 4)) for cell in row] for row in cells])


def weight_lines(weights: Array) -> list[Layer]:
    """`weights` has a row for the start, and one after each step."""
    steps, names = np.arange(len(weights)), weight_names(weights.shape[1])
    return [
        Layer("line", colour, (curve(steps, column),), name)
        for name, column, colour in zip(names, weights.T, cycle(_COLOURS))
    ]


def against_target(caption: str, T: Array, Y: Array, E: Array) -> Figure:
    steps = np.arange(len(T)) + 1
    axes = Axes((0, len(T) + 1), span(T, 0), _("step"), _("signal"))
    layers = (
        Layer("line", "blue", (curve(steps, T),), _("target")),
        Layer("circle", "orange", (curve(steps, Y),), _("output")),
        Layer("dashed", "red", (curve(steps, E),), _("error")),
    )
    return Figure(caption, axes, layers, ((_("Mean squared error"), number(mse(E), 3)),))


class LastPass(Judge, frozen=True, eq=False):
    """There is one right result. Its picture is the output against the target."""

    exact: Close
    T: Array

    def decide(self, value: Any) -> Verdict:
        return self.exact.decide(value)

    def present(self, value: Any) -> str:
        return self.exact.present(value)

    def draw(self, value: Any, caption: str) -> list[Figure | Table]:
        return [against_target(caption, self.T, *_outputs_and_errors(value, self.T))]


class FirstPass(LastPass, frozen=True, eq=False):
    """One pass from zero weights, step by step.

    The weights on the way are not returned, so they are rebuilt from the returned errors. With a
    wrong update, the returned weights are seen to miss the ends of the lines.
    """

    moves: Array  # for each step, how far an error of 1 moves each weight, with the bias last

    def draw(self, value: Any, caption: str) -> list[Figure | Table]:
        Y, E = _outputs_and_errors(value, self.T)
        final = np.append(*_weights(value, self.moves.shape[1] - 1))
        weights = np.cumsum(_tamed(E) * self.moves, axis=0)
        ends = curve(np.full(len(final), len(E)), final)
        layers = (
            *weight_lines(np.vstack([np.zeros_like(final), weights])),
            Layer("circle", "black", (ends,), _("the weights that you return")),
        )
        axes = Axes((0, len(E) + 1), span(weights, final, 0), _("step"), _("weight"))
        title = _("Your first pass, with the weights that its errors lead to")
        return [step_table(title, self.T, Y, E, weights), Figure(caption, axes, layers)]


class Predicts(Judge, frozen=True, eq=False):
    """The returned W and b are run on the signal's continuation, whose delayed inputs are Xd.

    Their mean squared error is taken as a share of `trivial`, that of the best guess that needs no
    learning.
    """

    Xd: Array
    T: Array
    trivial: float
    full_credit: float = FULL_CREDIT
    no_credit: float = NO_CREDIT

    def decide(self, value: Any) -> Verdict:
        error = mse(self.T - self._outputs(value)) / self.trivial
        if error >= 1:
            return Verdict(0.0, summary=_("It predicts no better than a trivial guess."))
        text = _("Its error is {error} of a trivial guess's; full marks allow {limit}.")
        summary = text.format(error=percent(error), limit=percent(self.full_credit))
        share = (self.no_credit - error) / (self.no_credit - self.full_credit)
        return Verdict(min(max(share, 0.0), 1.0), summary=summary)

    def draw(self, value: Any, caption: str) -> list[Figure]:
        Y = self._outputs(value)
        figure = against_target(caption, self.T, Y, self.T - Y)
        measures = (*figure.measures, (_("Of a trivial guess"), number(self.trivial, 3)))
        return [Figure(caption, figure.axes, figure.layers, measures)]

    def _outputs(self, value: Any) -> Array:
        W, b = _weights(value, self.Xd.shape[1])
        return self.Xd @ _tamed(W).T + _tamed(b)


def _weights(value: Any, inputs: int) -> tuple[Array, Array]:
    W, b, *_rest = reading.parts(value, RESULT)
    return reading.layer(W, b, "", 1, inputs)


def _outputs_and_errors(value: Any, T: Array) -> tuple[Array, Array]:
    _W, _b, Y, E, _Xf = reading.parts(value, RESULT)
    return reading.shaped(Y, "`Y`", T.shape), reading.shaped(E, "`E`", T.shape)


def _tamed(values: Array) -> Array:
    """Small enough that their sums and squares cannot overflow."""
    return np.clip(values, -_OFF_THE_CHART, _OFF_THE_CHART)


def mse(E: Array) -> float:
    return float(np.mean(_tamed(E) ** 2))

"""Judges of radial basis nets. A wrong width costs a share, and the rest is judged with it."""

from math import log, sqrt
from typing import Any

import numpy as np

from grader.core.cases import PASS, Hint, Judge, Verdict, Wrong
from grader.core.figures import Colour, Figure
from grader.core.showing import number
from grader.i18n import N_, _, ngettext
from grader.judges import radial_pictures, reading
from grader.judges.close import Close
from grader.judges.radial_network import RadialNet, exponents, least_squares, read_net
from grader.judges.reading import Array

OTHER_WIDTH = Hint(
    "other-width",
    N_("Another formula for the width"),
    N_(
        "Your `b1` does not follow from `spread` as it should. "
        "A neuron must answer exactly one half at the distance `spread` from its centre."
    ),
)
NOT_SOLVED = Hint(
    "weights-not-solved",
    N_("The targets are used as weights"),
    N_(
        "Your `W2` holds the targets themselves. The bells overlap, so every neuron adds to every "
        "output, and the weights have to come from a system of linear equations."
    ),
)
PAST_THE_GOAL = Hint(
    "past-the-goal",
    N_("Neurons are added after the goal is reached"),
    N_(
        "Your net had reached `goal` before its last neuron. Check the error after each neuron, "
        "and take the mean of all squared errors, not their sum or a root."
    ),
)
IN_ROW_ORDER = Hint(
    "centres-in-row-order",
    N_("Centres are taken in the order of the rows"),
    N_("Your centres are the first rows of `X`. Each new one should go where it helps most."),
)
UNDERFLOW = Hint(
    "underflow",
    N_("All hidden outputs underflow"),
    N_(
        "Far from every centre, all of `a` rounds to zero, and nothing is left to divide by or to "
        "compare. There the net should answer as its nearest centre does."
    ),
)

_WITH_OTHER_WIDTH = 0.8  # the share of the credit that is left
_FOR_REACHING_GOAL = 0.5


class _BuiltNet(Judge, frozen=True, eq=False):
    """What `newrbe` and its kin made of (X, T, spread)."""

    kind: str
    X: Array
    T: Array
    spread: float
    colour: Colour = "blue"

    def decide(self, value: Any) -> Verdict:
        net, right = self._read(value), sqrt(log(2)) / self.spread
        off = np.abs(net.b1 - right) > 1e-3 * right
        if not off.any():
            return self._rest(net)
        text = _("Every value of `b1` should be {right}, and one of yours is {actual}.")
        text = text.format(right=number(right), actual=number(net.b1[off][0]))
        # Much narrower bells would not overlap, and any targets would fit without solving.
        tolerable = net.b1.min() > 0 and net.b1.max() <= 2 * right
        try:
            score = _WITH_OTHER_WIDTH * self._rest(net).score if tolerable else 0.0
        except Wrong:
            score = 0.0
        return Verdict(score, text, mistake=OTHER_WIDTH)

    def draw(self, value: Any, caption: str) -> list[Figure]:
        shown = (caption, self._read(value), self.X, self.T)
        if self.kind == "pnn":
            return [radial_pictures.regions(*shown)]
        return [radial_pictures.response(*shown, self.spread, self.colour)]

    def _read(self, value: Any) -> RadialNet:
        return read_net(value, self.kind, self.X, self.T)

    def _rest(self, net: RadialNet) -> Verdict:
        """The verdict on all but the width."""
        raise NotImplementedError


class Stores(_BuiltNet, frozen=True, eq=False):
    """The samples are the centres, and the targets are the output weights."""

    def _rest(self, net: RadialNet) -> Verdict:
        right = (self.X, self.T.T, np.zeros(self.T.shape[1]))
        return Close(right, ("W1", "W2", "b2"))((net.W1, net.W2, net.b2))


class Interpolates(_BuiltNet, frozen=True, eq=False):
    """The samples are the centres, and any output layer is right that reproduces the targets."""

    def _rest(self, net: RadialNet) -> Verdict:
        Close(self.X, ("W1",)).decide(net.W1)
        Y = net.outputs(self.X)
        near = np.abs(Y - self.T) <= 1e-3
        if near.all():
            return PASS
        row, column = np.argwhere(~near)[0]
        text = _("On `X[{row}]` your net should answer {right}, and it answers {actual}.")
        values = {"right": number(self.T[row, column]), "actual": number(Y[row, column])}
        copied = Close(self.T.T, ("W2",))(net.W2).passed
        raise Wrong(text.format(row=row, **values), NOT_SOLVED if copied else None)


class Grows(_BuiltNet, frozen=True, eq=False, kw_only=True):
    """Centres from X, least-squares weights, and a stop as soon as the goal is reached."""

    goal: float
    most: int  # neurons

    def draw(self, value: Any, caption: str) -> list[Figure]:
        return [radial_pictures.grown(caption, self._read(value), self.X, self.T, self.spread)]

    def _rest(self, net: RadialNet) -> Verdict:
        rows, error = self._rows(net.W1), net.error(self.X, self.T)
        if error > 1.01 * self.goal:
            text = _("The mean squared error of your net is {error}, and the goal is {goal}.")
            text = text.format(error=number(error, 3), goal=number(self.goal))
            return Verdict(0.0, text, _("The net does not reach the goal."))
        A = np.exp(exponents(self.X[rows], net.b1, self.X))
        best, one_fewer = (np.mean(least_squares(a, self.T)[0] ** 2) for a in (A, A[:, :-1]))
        count, samples = len(rows), len(self.X)
        # A neuron on every sample reaches any goal, and earns nothing.
        share = _FOR_REACHING_GOAL * min((samples - count) / max(samples - self.most, 1), 1)
        if error > 1.1 * best + 0.01 * self.goal:
            text = _("Your error is {error}, and least squares on the same centres gives {best}.")
            text = text.format(error=number(error, 3), best=number(float(best), 3))
            return Verdict(share, text, _("`W2` and `b2` are not those of least squares."))
        if one_fewer < 0.98 * self.goal:
            text = ngettext(
                "Your net has {count} neuron, and reaches the goal without it.",
                "Your net has {count} neurons, and reaches the goal without the last one.",
                count,
            )
            return Verdict(share, text.format(count=count), mistake=PAST_THE_GOAL)
        if count > self.most:
            text = ngettext(
                "Your net needs {count} neuron, and full marks allow {most}.",
                "Your net needs {count} neurons, and full marks allow {most}.",
                count,
            )
            mistake = IN_ROW_ORDER if rows == list(range(count)) else None
            summary = _("The net needs too many neurons.")
            return Verdict(share, text.format(count=count, most=self.most), summary, mistake)
        return PASS

    def _rows(self, centres: Array) -> list[int]:
        same = (np.abs(centres[:, None] - self.X) <= 1e-5 * (1 + np.abs(self.X))).all(axis=2)
        if not (found := same.any(axis=1)).all():
            raise Wrong(_("`W1[{row}]` is not a row of `X`.").format(row=found.argmin()))
        rows: list[int] = same.argmax(axis=1).tolist()
        if len(set(rows)) < len(rows):
            raise Wrong(_("One row of `X` is taken as a centre twice."))
        return rows


class FarAway(Judge, frozen=True, eq=False):
    """Outputs where every hidden output underflows."""

    expected: Array
    collapsed: Array  # what zeros in place of the hidden outputs give, unless they give NaN

    def decide(self, value: Any) -> Verdict:
        verdict = Close(self.expected, ("Y",))(value)
        if not verdict.passed and (_all_nan(value) or Close(self.collapsed, ("Y",))(value).passed):
            raise Wrong(verdict.message, UNDERFLOW)
        return verdict

    def right_answer(self) -> Array:
        return self.expected


def _all_nan(value: Any) -> bool:
    if reading.holds_text(value):
        return False
    try:
        array = np.asarray(value)
    except ValueError:
        return False
    return array.dtype.kind == "f" and array.size > 0 and bool(np.isnan(array).all())

"""Judges of the forecast lab."""

from typing import Any

import numpy as np

from grader.core.cases import Judge, Verdict
from grader.core.figures import Axes, Figure, Layer, Range, curve, span
from grader.core.showing import number
from grader.i18n import _
from grader.judges import reading
from grader.judges.network import Layers, tanh_network
from grader.judges.tanh_nets import Trained

SHOWN = 45  # steps in a picture


class PredictsNext(Trained, frozen=True, eq=False):
    """The samples are windows of a series, and `held` has those of its hidden continuation."""

    def wording(self) -> str:
        return _(
            "On the hidden continuation, the error is {share} of that of a trivial forecast "
            "(the last value, or the mean if that is better); full marks allow {limit}."
        )

    def measures(self, layers: Layers) -> tuple[tuple[str, str], ...]:
        errors = {
            _("Training error"): self.training.error(layers),
            _("Error on the hidden continuation"): self.held_error(layers),
            _("Repeating the last value"): self.held.error_of(self.held.X[:, -1:]),
            _("Full marks up to"): self.limit,
        }
        if self.is_open:
            del errors[_("Error on the hidden continuation")]
        return tuple((name, number(error, 4)) for name, error in errors.items())

    def draw(self, value: Any, caption: str) -> list[Figure]:
        """Only the open series is drawn, and what the net makes of it."""
        layers = self.training.read(value, self.hidden)
        X, T = self.training.X, self.training.T
        width, end = X.shape[1], len(X) + X.shape[1]
        steps = np.arange(width + 1, end + 1)[-SHOWN:]
        one_step = curve(steps, np.nan_to_num(tanh_network(layers, X[-SHOWN:])))
        drawn = (
            Layer("line", "blue", (curve(steps, T[-SHOWN:]),), _("the series")),
            Layer("plus", "orange", (one_step,), _("predicted one step ahead")),
        )
        axes = Axes((float(steps[0]), end + 1), span(T), _("step"), _("value"))
        return [Figure(caption, axes, drawn, self.measures(layers))]


class Moved(Judge, frozen=True, eq=False):
    """A probe: it passes if the largest magnitudes in `W` and in `b` lie in these ranges."""

    W: Range
    b: Range

    def decide(self, value: Any) -> Verdict:
        parts = reading.parts(value, ("W", "b"))
        sizes = [np.abs(reading.numbers(part, "")).max() for part in parts]
        ranges = zip(sizes, (self.W, self.b), strict=True)
        return Verdict(float(all(low <= size <= high for size, (low, high) in ranges)))

"""Any weights are right that put the points in their classes."""

from typing import Any

import numpy as np

from grader.core.cases import PASS, Hint, Judge, Verdict, Wrong
from grader.core.figures import Figure, Layer, path
from grader.core.showing import number, percent
from grader.i18n import N_, _, ngettext
from grader.judges import boundaries, reading
from grader.judges.network import Layers, threshold_network
from grader.judges.reading import Array

_PAPER_SLACK = 1e-12

CLASSES_SWAPPED = Hint(
    "classes-swapped",
    N_("The two classes are swapped"),
    N_(
        "Your boundary is in a good place, but every point gets the opposite class. "
        "A neuron answers 1 on the side that its weight vector points to."
    ),
)
THRESHOLD_FOR_BIAS = Hint(
    "threshold-for-bias",
    N_("A threshold is given in place of a bias"),
    N_(
        "Your weights would be right if each `b` were a threshold that the sum must reach. "
        "Here `b` is added to the sum, and the result is compared with zero."
    ),
)


class Classifies(Judge, frozen=True, eq=False):
    """Weights chosen by hand: {W, b}, or {W1, b1, W2, b2} with up to `max_hidden` neurons."""

    X: Array
    T: Array
    max_hidden: int = 0
    discreet = True

    def decide(self, value: Any) -> Verdict:
        layers = self._layers(value)
        wrong = self._misclassified(layers)
        if not wrong.any():
            return PASS
        mistake = None
        if wrong.all():
            mistake = CLASSES_SWAPPED
        elif not self._misclassified([(W, -b) for W, b in layers]).any():
            mistake = THRESHOLD_FOR_BIAS
        count, first = int(wrong.sum()), int(wrong.argmax())
        text = ngettext(
            "{count} of the {total} points is misclassified: ({point}) should give {right}.",
            "{count} of the {total} points are misclassified; ({point}) should give {right}.",
            count,
        )
        point = ", ".join(map(number, self.X[first]))
        right = number(self.T[first, 0])
        raise Wrong(text.format(count=count, total=len(wrong), point=point, right=right), mistake)

    def draw(self, value: Any, caption: str) -> list[Figure]:
        layers, axes = self._layers(value), boundaries.axes_around(self.X)
        wrong = self._misclassified(layers)
        label = _("hidden neurons") if self.max_hidden else _("your line, by hand")
        drawn = [
            boundaries.regions(layers, axes),
            boundaries.lines(*layers[0], axes, "line", "black", label),
            *boundaries.points(self.X, self.T),
            Layer("ring", "red", (path(self.X[wrong]),), _("misclassified")),
        ]
        measures = ((_("Error, by hand"), percent(wrong.mean())),)
        return [Figure(caption, axes, tuple(drawn), measures)]

    def _misclassified(self, layers: Layers) -> Any:
        """A point on a boundary may be worked out on paper or by a computer: either will do."""
        wrong = (threshold_network(layers, self.X) != self.T).any(axis=1)
        if not wrong.any():
            return wrong
        on_paper = (threshold_network(layers, self.X, _PAPER_SLACK) != self.T).any(axis=1)
        return min(on_paper, wrong, key=np.count_nonzero)

    def _layers(self, value: Any) -> Layers:
        inputs, outputs = self.X.shape[1], self.T.shape[1]
        if not self.max_hidden:
            W, b = reading.fields(value, ("W", "b"))
            return [reading.layer(W, b, "", outputs, inputs)]
        W1, b1, W2, b2 = reading.fields(value, ("W1", "b1", "W2", "b2"))
        hidden = reading.numbers(b1, "`b1`").size
        if hidden > self.max_hidden:
            text = _("You may use at most {most} hidden neurons, and `b1` has {count}.")
            raise Wrong(text.format(most=self.max_hidden, count=hidden))
        return [
            reading.layer(W1, b1, "1", hidden, inputs),
            reading.layer(W2, b2, "2", outputs, hidden),
        ]


class Generalises(Judge, frozen=True, eq=False):
    """A trained (W, b) must separate the data. Its error on held-out points sets the credit."""

    X: Array
    T: Array
    held_X: Array | None = None
    held_T: Array | None = None
    full_credit: float = 0.1  # held-out errors up to this earn everything
    no_credit: float = 0.3

    def decide(self, value: Any) -> Verdict:
        training, held_out = self._errors(self._layers(value))
        summary = _("Training error {error}.").format(error=percent(training))
        if held_out is not None:
            summary += " " + _("Held-out error {error}.").format(error=percent(held_out))
        if training > 0:
            text = _("The points can be separated, but your weights misclassify {error} of them.")
            return Verdict(0.0, text.format(error=percent(training)), summary)
        if held_out is None or held_out <= self.full_credit:
            return Verdict(1.0, summary=summary)
        text = _("Your weights misclassify {error} of new points; full marks allow {limit}.")
        text = text.format(error=percent(held_out), limit=percent(self.full_credit))
        share = (self.no_credit - held_out) / (self.no_credit - self.full_credit)
        return Verdict(max(share, 0.0), text, summary)

    def draw(self, value: Any, caption: str) -> list[Figure]:
        layers, axes = self._layers(value), boundaries.axes_around(self.X)
        training, held_out = self._errors(layers)
        drawn = [
            boundaries.lines(*layers[0], axes, "dashed", "purple", _("your line, trained")),
            *boundaries.points(self.X, self.T),
        ]
        measures = [(_("Training error"), percent(training))]
        if self.held_X is not None and self.held_T is not None and held_out is not None:
            ones = self.held_T[:, 0] == 1
            drawn += [
                boundaries.regions(layers, axes),
                Layer("dot", "blue", (path(self.held_X[~ones]),), _("held out, 0")),
                Layer("dot", "orange", (path(self.held_X[ones]),), _("held out, 1")),
            ]
            measures.append((_("Held-out error"), percent(held_out)))
        return [Figure(caption, axes, tuple(drawn), tuple(measures))]

    def _layers(self, value: Any) -> Layers:
        W, b = reading.parts(value, ("W", "b"))
        return [reading.layer(W, b, "", self.T.shape[1], self.X.shape[1])]

    def _errors(self, layers: Layers) -> tuple[float, float | None]:
        def wrong(X: Array, T: Array, slack: float = 0.0) -> Any:
            return (threshold_network(layers, X, slack) != T).any(axis=1)

        missed = wrong(self.X, self.T)
        if missed.any():
            # Training may end with a point on the line, on the side that its own rounding chose.
            missed = wrong(self.X, self.T, _PAPER_SLACK) & wrong(self.X, self.T, -_PAPER_SLACK)
        if self.held_X is None or self.held_T is None:
            return float(missed.mean()), None
        return float(missed.mean()), float(wrong(self.held_X, self.held_T).mean())

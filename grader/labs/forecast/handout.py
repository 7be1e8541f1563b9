"""What the task sheet says beyond the tasks. It holds nothing of a continuation."""

import numpy as np

from grader.core.figures import Axes, Figure, Layer, Table, curve, span
from grader.core.showing import number
from grader.i18n import N_, _
from grader.labs.authoring import Handout
from grader.labs.forecast.data import Variant
from grader.labs.forecast.tasks import SMALL_FORECAST


def _data(variant: Variant) -> list[str | Table | Figure]:
    series, steps = variant.series, range(1, len(variant.series) + 1)
    text = _("`fit` is given this series, with `width` = {width} and `hidden` = {hidden}.")
    axes = Axes((0, len(series)), span(series), _("step"), _("value"))
    rows = [[str(step), number(value, 12)] for step, value in enumerate(series, 1)]
    return [
        text.format(width=variant.width, hidden=variant.hidden),
        Figure(_("Your series"), axes, (Layer("line", "blue", (curve(steps, series),)),)),
        Table(_("Its values"), ["step", "value"], rows),
    ]


HANDOUT = Handout(
    aim=N_("Build a neuron and a threshold layer, then train a net that forecasts a series."),
    theory=[
        N_("A neuron puts the sum `w·x + b` through an activation function, such as the logistic:"),
        "`logistic(s) = 1 / (1 + exp(−s))`",
        N_(
            "A net is a dict `{W1, b1, W2, b2}`. With R inputs and H hidden neurons, `W1` is H×R, "
            "`b1` has H values, `W2` is 1×H, and `b2` has one value. For a window `x`:"
        ),
        "`a = tanh(W1 x + b1),   y = W2 a + b2`",
        N_("Start from small random weights. For a target `t`, a step of gradient descent is:"),
        "`e = t − y,   d = (1 − a²) ⊙ (W2ᵀ e)`",
        "`W2 ← W2 + lr e aᵀ,   b2 ← b2 + lr e,   W1 ← W1 + lr d xᵀ,   b1 ← b1 + lr d`",
        N_(
            "The series lie far from zero, so train on `(value − m) / u`, with their mean `m` and "
            "standard deviation `u`. Then return to the series' own units:"
        ),
        "`b1 ← b1 − (m / u) · (row sums of W1),   W1 ← W1 / u,   b2 ← u b2 + m,   W2 ← u W2`",
        N_(
            "Your net predicts each value of a hidden continuation from the true values before it. "
            "A mean squared error of 40% of that of a trivial forecast always earns full marks. "
            "Series have at most 300 values; 50 passes sample by sample at a rate of 0.03 are "
            "usually enough."
        ),
    ],
    examples={
        "activate": ("saturating", np.array([-2, 0.5, 3])),
        "neuron": (np.array([1.0, 2]), np.array([1, -0.25]), 0.25, "logistic"),
        "train_layer": N_(
            "For `X` = [[0], [2]] and `T` = [[0], [1]], `([[0.5]], [-0.5])` is one right result."
        ),
        "windows": (np.array([10.0, 20, 30, 40]), 2),
        "fit": N_("`fit(series, 4, 3)` returns a net whose `W1` is 3×4 and whose `W2` is 1×3."),
        "forecast": SMALL_FORECAST,
    },
    data=_data,
    departures=[
        N_("The manual ends before its tasks, so those on series are this sheet's own."),
        N_("The manual's linear threshold, or hysteresis, is the saturating function here."),
        N_("The manual's rule changes only the weights. Here the bias learns too."),
    ],
)

"""What the task sheet says beyond the tasks."""

import numpy as np

from grader.authoring import Handout, Table
from grader.core.figures import Axes, Figure, Layer, curve, span
from grader.core.showing import number
from grader.i18n import N_, _
from grader.labs import descent
from grader.labs.forecast.data import Variant


def _data(variant: Variant) -> list[str | Table | Figure]:
    series, caption = variant.series, _("The series")
    note = _(
        "`fit` gets this series with `width` = {width} and `hidden` = {hidden}, "
        "and then the same series in other units."
    )
    rows = [[str(step), number(value, 15)] for step, value in enumerate(series, 1)]
    axes = Axes((0, len(series) + 1), span(series), _("step"), _("value"))
    line = Layer("line", "blue", (curve(range(1, len(series) + 1), series),))
    return [
        note.format(width=variant.width, hidden=variant.hidden),
        Table(caption, ["step", "value"], rows),
        Figure(caption, axes, (line,)),
    ]


_NET = {
    "W1": np.array([[-0.5, 0.75]]),
    "b1": np.array([-0.5]),
    "W2": np.array([[2.0]]),
    "b2": np.array([1.0]),
}

HANDOUT = Handout(
    aim=N_(
        "Build a neuron and train a layer of them. Then train a two-layer network to predict "
        "the next value of a series, and forecast several steps ahead."
    ),
    theory=[
        N_(
            "A neuron passes the sum of its weighted inputs and its bias to an activation "
            "function. Two smooth ones are:"
        ),
        "`logistic(s) = 1 / (1 + exp(−s)),   tanh(s) = 2 logistic(2s) − 1`",
        N_(
            "A net with R inputs, H hidden neurons and S outputs is a dict: `W1` is H×R, `b1` has "
            "length H, `W2` is S×H, and `b2` has length S. On one sample it gives:"
        ),
        "`a = tanh(W1 x + b1),   y = W2 a + b2`",
        N_("To forecast, `x` is a window of the latest values, and `y` is the next value."),
        *descent.THEORY,
        N_(
            "Training on the raw series fails. Train on "
            "`(series − m) / d`, where `m` is the series' mean and `d` its standard deviation. "
            "Then fold the scaling into the trained weights, which are primed here:"
        ),
        "`W1 = W1′ / d,   b1 = b1′ − W1 (m, …, m)ᵀ,   W2 = d W2′,   b2 = d b2′ + m`",
        N_(
            "Your net is run one step ahead on the hidden continuation of the series. For full "
            "marks, its mean squared error may exceed that of our net by 40% of the trivial error: "
            "that of repeating the last value, or of the mean if that is less. At 55% it earns "
            "nothing."
        ),
    ],
    examples={
        "activate": ("saturating", np.array([-2, 0, 0.5, 3])),
        "neuron": (np.array([1.0, 2]), np.array([1, -0.25]), 0.25, "saturating"),
        "train_layer": N_(
            "For `X = [[0, 0], [2, 0], [0, 2], [2, 2]]` and `T = [[0], [0], [0], [1]]`, one right "
            "result is `([[1, 1]], [-3])`. Expect up to 16 samples, 4 inputs and 3 neurons, "
            "and `epochs` = 3000."
        ),
        "windows": (np.array([10.0, 20, 30, 40, 50]), 2),
        "fit": N_(
            "With `width` = 4 and `hidden` = 3, `W1` is 3×4 and `W2` is 1×3. "
            "A series is a vector of at most 300 values, and is not centred."
        ),
        "forecast": (_NET, np.array([4.0, 1, 2]), 3),
    },
    data=_data,
    departures=[
        N_("The manual breaks off after its theory. The series and the tasks on it are ours."),
        N_(
            "The activation functions have no slope parameter. The manual's linear threshold is "
            "`saturating`."
        ),
        N_("A threshold layer learns its biases too, and `epochs` bounds its training."),
    ],
)

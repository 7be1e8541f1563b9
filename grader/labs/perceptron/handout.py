"""What the task sheet says beyond the tasks."""

import numpy as np

from grader.authoring import Handout, Table
from grader.core.figures import Figure
from grader.core.showing import number
from grader.i18n import N_, _
from grader.judges import boundaries
from grader.labs.exact import arrays
from grader.labs.perceptron.data import Variant


def _data(variant: Variant) -> list[Table | Figure]:
    X, T = variant.X, variant.T
    rows = [[number(cell) for cell in row] for row in np.hstack([X, T])]
    caption = _("The points and their classes")
    return [
        Table(caption, ["x1", "x2", "y"], rows),
        Figure(caption, boundaries.axes_around(X), boundaries.points(X, T)),
    ]


HANDOUT = Handout(
    aim=N_(
        "Learn how a threshold neuron divides the plane, train one layer of them by the "
        "perceptron rule, and build a two-layer network by hand where one line is not enough."
    ),
    theory=[
        N_("A neuron adds its weighted inputs and its bias, and fires if the sum is not negative:"),
        "`n = w1 x1 + w2 x2 + … + b,   y = hardlim(n)`",
        N_(
            "With two inputs, the points where n = 0 form a line, and the neuron answers 1 on the "
            "side that its weight vector points to. A layer is several neurons that get the same "
            "inputs. The perceptron rule corrects a layer after each sample `x` with target `t`:"
        ),
        "`e = t − y,   W ← W + e xᵀ,   b ← b + e`",
        N_(
            "One pass through all the samples is an epoch. If a line can separate the classes, the "
            "rule finds one in finitely many passes. If none can, it never settles."
        ),
        N_(
            "Then two layers are needed. Plot the points, and draw lines that cut the plane into "
            "parts with one class each. Make a hidden neuron of each line, and work out what the "
            "hidden neurons answer at every point. Last, choose an output neuron that turns those "
            "answers into the classes."
        ),
    ],
    examples={
        "hardlim": arrays([-2, 0, 0.5]),
        "simulate": arrays([[1, 2], [-1, 1]], [-2, 1], [[0, 1], [3, 1], [1, -1]]),
        "two_layer": arrays([[1, 0], [0, -2]], [-2, 3], [[1, 2]], [-3], [[0, 0], [2, 1]]),
        "train": (*arrays([[1, 2], [2, -1], [1, 1]], [[0], [1], [1]]), 1),
        "answers.single": N_(
            "`answers()` returns one dict with all the work by hand. This entry has the form "
            '`"single": {"W": [[w1, w2]], "b": [b]}`.'
        ),
        "answers.xor": N_(
            "With two hidden neurons, the form is "
            '`{"W1": [[…, …], […, …]], "b1": […, …], "W2": [[…, …]], "b2": […]}`.'
        ),
    },
    data=_data,
    departures=[
        N_(
            "The manual uses MATLAB's toolbox, and keeps samples in columns. Here you write the "
            "functions yourself, and samples are rows."
        ),
        N_("Row 27 of the manual's table has a label 4. Read it as 1."),
    ],
)

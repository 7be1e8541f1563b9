"""What the task sheet says beyond the tasks."""

import numpy as np

from grader.authoring import Handout, Table
from grader.core.showing import number
from grader.i18n import N_, _
from grader.labs.rbf.data import Variant
from reference.rbf import Array


def _table(caption: str, X: Array, last: str, values: list[float] | list[int]) -> Table:
    header = [*(f"x{index + 1}" for index in range(X.shape[1])), last]
    rows = [[number(cell, 15) for cell in row] for row in np.column_stack([X, values])]
    return Table(caption, header, rows)


def _data(variant: Variant) -> list[Table]:
    grnn, rbf, pnn = variant.grnn, variant.rbf, variant.pnn
    regression = _(
        "For `newgrnn` and `newrbe`, with `spread` = {spread}. "
        "`sim` runs the regression net on these inputs and on {new}."
    ).format(spread=number(grnn.spread), new=number(grnn.new))
    growth = _("For `newrb`, with `goal` = {goal} and `spread` = {spread}.").format(
        goal=number(rbf.goal), spread=number(rbf.spread)
    )
    classes = _(
        "For `newpnn`, with `T = ind2vec(labels)` and `spread` = {spread}. "
        "`sim` runs the net on these inputs."
    ).format(spread=number(pnn.spread))
    return [
        _table(regression, grnn.X, "t", grnn.t),
        _table(growth, rbf.X, "t", rbf.t),
        _table(classes, pnn.X, "label", pnn.labels),
    ]


_X, _T = np.array([[0.0], [2]]), np.array([[3.0], [5]])
_NET = {
    "kind": "rbf",
    "W1": np.array([[0.0, 0], [3, 4]]),
    "b1": np.array([0.2, 0.2]),
    "W2": np.array([[2.0, -1]]),
    "b2": np.array([1.0]),
}

HANDOUT = Handout(
    aim=N_(
        "Build networks of radial neurons that interpolate, approximate and classify, "
        "and see how the spread changes their answers."
    ),
    theory=[
        N_(
            "A radial neuron answers by the Euclidean distance from the input to its centre `c`: "
            "1 at the centre, and one half at the distance `spread`."
        ),
        "`n = ‖x − c‖ · b1,   a = exp(−n²),   b1 = √(ln 2) / spread`",
        N_(
            "With K centres, `W1` is K×R, `b1` has length K, `W2` is S×K, and `b2` has length S. "
            "Let the Q×K matrix `A` hold the hidden outputs on the samples. With a column of ones "
            "added, the output layer is the least-squares solution of a linear system, "
            "which `numpy.linalg.lstsq` finds:"
        ),
        "`[A  1] [W2  b2]ᵀ ≈ T`",
        N_(
            "With a centre on every sample, the fit is exact. To do with fewer, grow the net "
            "greedily: try each unused sample as the next centre, refit, and keep the one that "
            "leaves the least error. This rule is enough for full marks."
        ),
        N_(
            "Regression and probabilistic nets just store their samples. Their answers depend only "
            "on the ratios of the hidden outputs. Far from the centres, all of those underflow to "
            "0, so for these two kinds take the least n² over the centres out of the exponent:"
        ),
        "`a = exp(−(n² − min n²))`",
    ],
    examples={
        "radbas": (np.array([-2, 0, 0.5]),),
        "ind2vec": ([3, 1, 3],),
        "vec2ind": (np.array([[0.0, 0, 1], [1, 0, 0]]),),
        "sim": (_NET, np.array([[0.0, 0], [3, 4], [3, 0]])),
        "newgrnn": (_X, _T, 2.0),
        "newpnn": (_X, np.array([[0.0, 1], [1, 0]]), 2.0),
        "newrbe": (_X, _T, 2.0),
        "newrb": (np.array([[0.0], [1], [2], [3]]), np.array([[1.0], [3], [1], [0]]), 0.1, 0.8),
    },
    data=_data,
    departures=[
        N_(
            "The manual uses MATLAB's toolbox, and keeps samples in columns. Here you write the "
            "functions yourself, and samples are rows."
        ),
        N_("The manual gives `goal` and `spread` default values. Here they are always passed."),
        N_(
            "The manual calls the regression net's second layer linear. It also divides by the "
            "sum of the hidden outputs."
        ),
        N_(
            "The manual says that a small spread gives a smoother curve. It gives a closer fit, "
            "which is less smooth."
        ),
        N_("The manual's range `-1: 1: 1` has lost a decimal point. Its step is 0.1."),
    ],
)

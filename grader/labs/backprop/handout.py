"""What the task sheet says beyond the tasks. It holds no value of a variant's step table."""

from grader.authoring import Handout, Table
from grader.core.showing import number
from grader.i18n import N_, _
from grader.labs.backprop.data import Variant
from grader.labs.exact import arrays

_DIGITS = 12  # an instructor's own values are not cut short


def _data(variant: Variant) -> list[str | Table]:
    def cells(*values: float) -> list[str]:
        return [number(value, _DIGITS) for value in values]

    neurons = zip((1, 2), variant.W1, variant.b1, variant.W2, strict=True)
    return [
        _(
            "Your 1-2-1 network has one input, two hidden neurons and one output. For `answers()`, "
            "work one step on it by hand, from the sample `x` with target `t`, at the rate `lr`. "
            "The other functions are checked on other networks."
        ),
        _(
            "Keep three decimals throughout. A row that follows rightly from your own earlier rows "
            "earns its points, unless they left it no work. The kit checks only the table's form."
        ),
        Table(
            _("Each hidden neuron's input weight, bias, and weight to the output"),
            ["neuron", "W1", "b1", "W2"],
            [cells(*neuron) for neuron in neurons],
        ),
        Table(
            _("The output's bias, the sample and the rate"),
            ["b2", "x", "t", "lr"],
            [cells(variant.b2, variant.x, variant.t, variant.lr)],
        ),
    ]


# With two inputs it is no variant's network, so its results are nobody's step table.
_NETWORK = arrays([[1, 0], [-2, 1]], [0, -1], [[2, -1]], [0.5])

HANDOUT = Handout(
    aim=N_(
        "Train a network with one hidden layer by backpropagation: write each part of the "
        "algorithm, and work one step of it by hand."
    ),
    theory=[
        N_(
            "The network has R inputs, H hidden neurons and S outputs. `W1` is H×R and `W2` is "
            "S×H. The vectors `b1`, `A1` and `N1` have H values, and `b2`, `A2`, `e` and `N2` have "
            "S. For one sample `x` with target `t`, the layers' outputs and the error are:"
        ),
        "`A1 = logsig(W1 x + b1),   A2 = W2 A1 + b2,   e = t − A2`",
        "`logsig(n) = 1 / (1 + exp(−n))`",
        N_(
            "Training lowers the sum of the squares of `e`, with no factor ½. `N1` and `N2` are "
            "the layers' sensitivities, not their net inputs. With products taken element by "
            "element, except that of `W2ᵀ` and `N2`:"
        ),
        "`N2 = −2e,   N1 = A1 ⊙ (1 − A1) ⊙ (W2ᵀ N2)`",
        N_("A step at the rate `lr` changes both layers. `N1 xᵀ` and `N2 A1ᵀ` are outer products:"),
        "`W1 ← W1 − lr N1 xᵀ,   b1 ← b1 − lr N1`",
        "`W2 ← W2 − lr N2 A1ᵀ,   b2 ← b2 − lr N2`",
        N_(
            "Your functions must work for any R, H and S. The cases are small, and plain loops are "
            "fast enough. Do not round in code: results must be right to about four decimals."
        ),
    ],
    examples={
        "logsig": arrays([-1, 0, 2]),
        "forward": (*_NETWORK, *arrays([1, 3])),
        "backward": arrays([[2, -1]], [0.5, 0.2], [1.5]),
        "step": (*_NETWORK, *arrays([1, 3], [2]), 0.25),
        "train": (*_NETWORK, *arrays([[1, 3], [-1, 0]], [[2], [0]]), 0.25, 2),
        "answers.A1": N_(
            "`answers()` returns the whole table as one dict of numbers, with hidden neuron 1 "
            'first in each pair: `{"A1": […, …], "A2": …, "e": …, "N2": …, "N1": […, …], '
            '"W1": […, …], "B1": […, …], "W2": […, …], "B2": …}`.'
        ),
    },
    data=_data,
    departures=[
        N_(
            "The manual's row for `W2` is misprinted. Its formula needs `A1` in place of `N1`, and "
            "its printed value is wrong too."
        ),
        N_("The manual's formula for `A2` has `W1`, `P` and `B1`. Read `W2`, `A1` and `b2`."),
        N_("The manual lists `N1` before `N2`, with no formulas. Work out `N2` first."),
        N_(
            "The manual calls the input `P`, and omits its starting weights and rate. Use those "
            "of your variant."
        ),
        N_("The manual's fourth question says “membership function” for the activation function."),
    ],
)

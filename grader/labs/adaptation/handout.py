"""What the task sheet says beyond the tasks."""

import numpy as np

from grader.authoring import Handout, Table
from grader.core.showing import number, percent, show
from grader.i18n import N_, _
from grader.judges.filters import FULL_CREDIT, NO_CREDIT
from grader.labs.adaptation.data import HELD_STEPS, SEEN_STEPS, Variant
from grader.labs.exact import arrays

_DIGITS = 12  # an instructor's own values are not cut short


def _data(variant: Variant) -> list[str | Table]:
    own = _(
        "`adapt_linear` is also run on the signal below, as one-column `X` and `T`, with "
        "`delays = {delays}` and `lr = {lr}`. `W`, `b` and `Xi` start as zeros. It is called with "
        "`passes = 1`, and then with `passes = {passes}`. The checker supplies this data."
    ).format(delays=show(variant.delays), lr=number(variant.lr, _DIGITS), passes=variant.passes)
    held_out = _(
        "To check prediction, `adapt_linear` gets steps 1–{seen} of another signal. Your `W` "
        "and `b` are then run on steps {first}–{last}. Full marks need a mean squared error of at "
        "most {full} of a trivial guess's, and {none} earns nothing. The rule as given is enough."
    ).format(
        seen=SEEN_STEPS,
        first=SEEN_STEPS + 1,
        last=SEEN_STEPS + HELD_STEPS,
        full=percent(FULL_CREDIT),
        none=percent(NO_CREDIT),
    )
    rows = [[number(cell, _DIGITS) for cell in row] for row in np.hstack([variant.X, variant.T])]
    return [own, held_out, Table(_("The input and the target at each step"), ["x", "t"], rows)]


_X, _XI = arrays([[5, 50], [6, 60], [7, 70]], [[3, 30], [4, 40]])

HANDOUT = Handout(
    aim=N_(
        "Make a perceptron and a linear filter learn from a sequence, compare that with learning "
        "in a batch, and work with delayed inputs and outputs."
    ),
    theory=[
        N_(
            "A layer is shown the rows of `X` in order, and one run through them is a pass. For an "
            "input `x` with target `t`, a perceptron and a linear layer answer:"
        ),
        "`y = hardlim(W x + b),   y = W x + b`",
        N_(
            "Here `hardlim(n)` is 1 where n ≥ 0, and else 0. A linear layer learns by the "
            "Widrow–Hoff rule at the rate `lr`. The perceptron rule is the same with no rate:"
        ),
        "`e = t − y,   W ← W + lr e xᵀ,   b ← b + lr e`",
        N_(
            "`e xᵀ` is an outer product, S×R like `W`. Each pass goes on from the weights that the "
            "one before it left."
        ),
        N_(
            "With K delays, the input at step t is K whole rows joined in the order of `delays`, "
            "so `W` is S×(K·R). A delay of 0 is the current row, and x(−1) is the last row of `Xi` "
            "if steps are counted from 0:"
        ),
        "`xd(t) = [x(t−d₁), x(t−d₂), …]`",
        N_("Outputs that are fed back are joined in the same way, so `LW` is S×(K·S)."),
        N_(
            "The cases are small, and plain loops are fast enough. They have several inputs and "
            "outputs, and `delays` may skip numbers. Do not round: results must be right to about "
            "four decimals."
        ),
    ],
    examples={
        "delay_inputs": (_X, [0, 2], _XI),
        "adapt_perceptron": (*arrays([[1, -1]], [1], [[1, 2], [2, 1]], [[0], [1]]), 1),
        "adapt_linear": (
            *arrays([[1, 0]], [0], [[2], [3]], [[3], [5]]),
            0.1,
            [0, 1],
            *arrays([[1]]),
            1,
        ),
        "adapt_batch": (*arrays([[1, 0]], [0], [[1, 2], [2, 1]], [[4], [3]]), 0.1, 1),
        "sim_feedback": (
            *arrays([[1]], [[0.5, -1]], [1], [[1], [0], [2]]),
            [1, 2],
            *arrays([[2], [4]]),
        ),
    },
    data=_data,
    departures=[
        N_(
            "The manual describes MATLAB's `adapt`, which takes a network object and cell arrays. "
            "Here you write five functions on plain matrices, whose rows are time steps. Its `P`, "
            "`Pi` and `Pf` are `X`, `Xi` and `Xf` here."
        ),
        N_(
            "The manual gives no learning rules. Use those above, with no factor 2, and in a batch "
            "add the updates up rather than average them."
        ),
        N_(
            "The manual's second example prints the outputs of the final weights. The `Y` that you "
            "return is what the layer answered during its last pass."
        ),
    ],
)

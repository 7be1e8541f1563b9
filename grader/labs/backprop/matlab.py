"""How the lab looks in MATLAB."""

from grader.core.habits import SAMPLES, Habits
from grader.i18n import N_

HABITS = Habits(
    forms=dict.fromkeys(("X", "T"), SAMPLES),
    outputs={"step": "W1, b1, W2, b2"},
    wording={
        "1 / (1 + e⁻ⁿ). It may": N_("1 / (1 + e⁻ⁿ), for a number or for each element of a vector."),
        "Returns `(W1, b1, W2, b2)` after": N_(
            "The weights after `step` on every column of `X` and `T` in order, `epochs` times."
        ),
        "`answers()` returns the whole table": N_(
            "`answers()` returns the whole table as one struct of numbers, with hidden neuron 1 "
            "first in each pair: `result.A1 = […, …]; result.A2 = …;` and so on."
        ),
    },
)

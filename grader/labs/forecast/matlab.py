"""How the lab looks in MATLAB."""

from grader.core.habits import SAMPLES, Habits
from grader.i18n import N_

HABITS = Habits(
    forms=dict.fromkeys(("X", "T"), SAMPLES),
    outputs={"activate": "y", "neuron": "y", "windows": "X, T", "fit": "net", "forecast": "y"},
    wording={
        "Returns `(X, T)`. The rows": N_(
            "The columns of `X` are all the runs of `width` values that have a value after them, "
            "in order and oldest value first; `T` is the row of those next values."
        ),
        "For `X = [[0, 0], [2, 0]": N_(
            "For `X = [0 2 0 2; 0 0 2 2]` and `T = [0 0 0 1]`, one right result is `W = [1 1]` "
            "and `b = -3`. Expect up to 16 samples, 4 inputs and 3 neurons, and `epochs` = 3000."
        ),
    },
)

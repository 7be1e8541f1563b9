"""How the lab looks in MATLAB."""

from grader.core.habits import SAMPLES, Habits
from grader.i18n import N_

HABITS = Habits(
    forms=dict.fromkeys(("X", "T", "simulate.Y", "two_layer.Y"), SAMPLES),
    outputs={"hardlim": "Y", "simulate": "Y", "two_layer": "Y"},
    wording={
        "`Y = hardlim(X Wᵀ + b)`": N_(
            "`Y = hardlim(W X + b)`, where `X` is R×Q, `W` is S×R, `b` is S×1, and `Y` is S×Q."
        ),
        "The Q×S output of two": N_(
            "The S×Q output of two `hardlim` layers: the outputs of `W1`, `b1` are the inputs of "
            "`W2`, `b2`."
        ),
        "`answers()` returns one dict with": N_(
            "`answers()` returns one struct with all the work by hand. This field has the form "
            "`result.single = struct('W', [w1 w2], 'b', b)`."
        ),
        "With two hidden neurons, the form is": N_(
            "With two hidden neurons, the form is `struct('W1', [… …; … …], 'b1', […; …], 'W2', "
            "[… …], 'b2', …)`."
        ),
        "You take the samples in random order. Here": N_(
            "You take the samples in random order. Here they go in the order of the columns."
        ),
    },
)

"""How the lab looks in MATLAB."""

from grader.core.habits import SAMPLES, Habits
from grader.i18n import N_

HABITS = Habits(
    forms=dict.fromkeys(("X", "N", "A", "positions"), SAMPLES),
    outputs={
        "negdist": "N",
        "compet": "A",
        "learnk": "W",
        "learncon": "b",
        "gridtop": "positions",
        "hextop": "positions",
        "som_schedule": "lr, radius",
        "som_step": "W",
    },
    wording={
        "The new `b`: with": N_(
            "The new `b`: with `c = exp(1) ./ b`, `c = (1 − lr) c + lr a`, and then "
            "`b = exp(1) ./ c`."
        ),
        "The Q×S matrix of negative": N_(
            "The S×Q matrix of negative Euclidean distances from the rows of `W` to the columns "
            "of `X`."
        ),
        "One-hot rows that mark": N_(
            "One-hot columns that mark the largest value in each column of `N`, the first on a tie."
        ),
        "It marks one winner in each row": N_("It marks one winner in each column, also on a tie."),
        "rows of which one has a tie": N_("columns of which one has a tie"),
        "enough samples to tell a random": N_(
            "enough samples to tell a random order from that of the columns"
        ),
        "The (d1·d2)×2 positions": N_(
            "The 2×(d1·d2) positions (i, j) of a rectangular lattice, counted from 0, with i "
            "running fastest."
        ),
        "The matrix of the fewest hops": N_(
            "The matrix of the fewest hops between each two columns of `positions`, where "
            "neighbours are at most 1.00001 apart. Every neuron can be reached."
        ),
        "Both start at the midpoint": N_(
            "Both start at the midpoint of the ranges, which is not the mean. In training, a tie "
            "for the winner may go either way. For each row of `X`, the midpoint is:"
        ),
        "You show the samples in the order": N_(
            "You show the samples in the order of the columns. Each epoch takes them in random "
            "order."
        ),
        "Your weights are those of taking the rows": N_(
            "Your weights are those of taking the columns in order."
        ),
    },
)

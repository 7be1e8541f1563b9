"""How the lab looks in MATLAB."""

from grader.core.habits import SAMPLES, Habits
from grader.i18n import N_

HABITS = Habits(
    forms=dict.fromkeys(("X", "T", "Y", "E", "Xi", "Xd", "Xf", "Ai", "Af"), SAMPLES),
    outputs={
        "delay_inputs": "Xd, Xf",
        "adapt_perceptron": "W, b, Y, E",
        "adapt_linear": "W, b, Y, E, Xf",
        "adapt_batch": "W, b, Y, E",
        "sim_feedback": "Y, Af",
    },
    wording={
        "Returns `(Xd, Xf)`": N_(
            "The columns of `X` are time steps. `delays` is an increasing vector of integers ≥ 0, "
            "and D ≥ 1 is its largest. `Xi` is the R×D columns before the first step, oldest "
            "first. Column t of `Xd` is x(t−d₁), x(t−d₂), … one below another. `Xf` is the last D "
            "columns of `[Xi, X]`."
        ),
        "Returns `(W, b, Y, E)` after": N_(
            "Makes `passes` passes from the given weights. At every step y is 1 where W x + b ≥ 0 "
            "and else 0; then `W += e xᵀ` and `b += e`, where `e = t − y`. `Y` and `E = T − Y` "
            "are from the last pass, each column taken before that step's update."
        ),
        "Returns `(W, b, Y, E, Xf)`": N_(
            "Makes `passes` passes from the given weights. At every step y = W xd + b, where xd "
            "is that step's column of `Xd`; then `W += lr e xdᵀ` and `b += lr e`. `Xd` and `Xf` "
            "are as in `delay_inputs`, and every pass starts again from `Xi`. `Y` and `E = T − Y` "
            "are from the last pass, each column taken before that step's update."
        ),
        "Returns `(W, b, Y, E)` of a linear": N_(
            "A linear layer without delays. Each of the `passes` passes makes one update: `W += "
            "lr E Xᵀ`, and `b += lr` times the row sums of `E`. `Y` and `E = T − Y` are from the "
            "last pass, before its update."
        ),
        "Returns `(Y, Af)`": N_(
            "y(t) = W x(t) + LW [y(t−d₁); y(t−d₂); …] + b, and every delay is ≥ 1. `Ai` holds the "
            "D outputs before the first step, and `Af` the last D of all the outputs, those in "
            "`Ai` included. Both are S×D, oldest first."
        ),
        "`adapt_linear` is also run on the signal": N_(
            "`adapt_linear` is also run on the signal below, as one-row `X` and `T`, with `delays "
            "= {delays}` and `lr = {lr}`. `W`, `b` and `Xi` start as zeros. It is called with "
            "`passes = 1`, and then with `passes = {passes}`. The checker supplies this data."
        ),
        "A layer is shown the rows of": N_(
            "A layer is shown the columns of `X` in order, and one run through them is a pass. "
            "For an input `x` with target `t`, a perceptron and a linear layer answer:"
        ),
        "With K delays, the input at step": N_(
            "With K delays, the input at step t is K whole columns stacked in the order of "
            "`delays`, so `W` is S×(K·R). A delay of 0 is the current column, and x(0) is the "
            "last column of `Xi` if steps are counted from 1:"
        ),
        "`xd(t) = [": "`xd(t) = [x(t−d₁); x(t−d₂); …]`",
        "The manual describes MATLAB's `adapt`": N_(
            "The manual describes MATLAB's `adapt`, which takes a network object and cell arrays. "
            "Here you write five functions on plain matrices, whose columns are time steps. Its "
            "`P`, `Pi` and `Pf` are `X`, `Xi` and `Xf` here."
        ),
        "You put all the delays of one input": N_(
            "You put all the delays of one input together. A column holds the whole vector at the "
            "first delay, then the whole vector at the second."
        ),
        "You take its first row for": N_(
            "You take its first column for the most recent. Its last column is the step just "
            "before."
        ),
        "The returned line loses its older": N_("The returned line loses its older columns"),
        "After fewer than D steps": N_(
            "After fewer than D steps, the line still holds some of the columns that it was given."
        ),
    },
)

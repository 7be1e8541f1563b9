"""What the task sheet says beyond the tasks."""

import numpy as np

from grader.authoring import Handout, Table
from grader.core.showing import number
from grader.i18n import N_, _
from grader.labs import descent
from grader.labs.approximation.data import Variant
from grader.labs.approximation.tasks import SMALL_NET, SMALL_T, SMALL_X


def _data(variant: Variant) -> list[str | Table]:
    header = [*(f"x{index}" for index in range(1, len(variant.names))), "y"]
    note = _(
        "`study` gets this table, with its last 10% of rows as the test set, "
        "`sizes` from 1 to 10, and `starts` = 3."
    )
    named = [
        f"`{ours}`: {name}"
        for ours, name in zip(header, variant.names, strict=True)
        if ours != name
    ]
    rows = [[number(cell, 15) for cell in row] for row in variant.table]
    return [note, *named, Table(_("The table"), header, rows)]


HANDOUT = Handout(
    aim=N_(
        "Approximate a function that is given as a noisy table: train 30 networks, choose the "
        "one that generalises best, and write it as a formula."
    ),
    theory=[
        N_(
            "A net with R inputs, H hidden neurons and S outputs is a dict: `W1` is H×R, `b1` has "
            "length H, `W2` is S×H, and `b2` has length S. On one sample it gives:"
        ),
        "`a = tanh(W1 x + b1),   y = W2 a + b2`",
        *descent.THEORY,
        N_(
            "To scale a column, subtract its mean `m` and divide by its standard deviation `d`. "
            "Then fold the scaling into the trained weights, which are primed here; "
            "i counts hidden neurons, j inputs, and k outputs:"
        ),
        "`W1[i, j] = W1′[i, j] / dx[j],   b1 = b1′ − W1 mx`",
        "`W2[k, i] = dt[k] W2′[k, i],   b2[k] = dt[k] b2′[k] + mt[k]`",
        N_("Generalisation is measured on test rows, which must play no part in training."),
        N_(
            "Your nets are run on hidden rows. For full marks, the mean squared error may exceed "
            "that of our net by 25% of the error of answering the mean. At 40% it earns nothing. "
            "In `study`, the best of the three nets with the least test error counts, and most "
            "nets must fit the training rows clearly better than the mean does."
        ),
    ],
    examples={
        "split": (np.array([[1.0], [2], [3], [4]]), np.array([[10.0], [20], [30], [40]]), 0.25),
        "predict": (SMALL_NET, SMALL_X),
        "error": (SMALL_NET, SMALL_X, SMALL_T),
        "fit": N_(
            "With 3 inputs, 2 outputs and `hidden` = 5, `W1` is 5×3 and `W2` is 2×5. "
            "Tables have at most 200 rows and 10 inputs."
        ),
        "study": N_(
            "With `sizes = [3, 1]` and `starts = 2` there are four records, each a dict such as "
            '`{"hidden": 3, "net": {…}, "train_error": 0.02, "test_error": 0.03}`.'
        ),
        "select": N_(
            "Of three records whose `(train_error, test_error)` are (0.1, 0.5), (0.4, 0.3) and "
            "(0.35, 0.3), it returns the whole third record."
        ),
        "verbalize": (SMALL_NET,),
    },
    data=_data,
    departures=[
        N_(
            "The manual asks both for 30 nets and for 10 structures. Here there are 10 sizes, "
            "each trained from 3 starts."
        ),
        N_(
            "The manual uses MATLAB and a data file that it does not supply. Here you write the "
            "training yourself, and the table is on this sheet."
        ),
        N_("The test error chooses the best net. The training error only breaks a tie."),
    ],
)

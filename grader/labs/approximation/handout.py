"""What the task sheet says beyond the tasks. It holds neither a formula nor a third sample."""

from grader.core.figures import Table
from grader.core.showing import number
from grader.i18n import N_, _
from grader.labs.approximation.data import TEST_SHARE, Variant
from grader.labs.approximation.tasks import SMALL_NET, SMALL_T, SMALL_X
from grader.labs.authoring import Handout


def _data(variant: Variant) -> list[str | Table]:
    text = _(
        "`study` is given this table, with its last {count} rows as the test set, sizes 1 to 10, "
        "and 3 starts. The last column is the target."
    )
    rows = [[number(cell, 12) for cell in row] for row in variant.table]
    return [
        text.format(count=round(TEST_SHARE * len(rows))),
        Table(_("Your table"), variant.names, rows),
    ]


HANDOUT = Handout(
    aim=N_(
        "Train 30 nets on a function that is given as a table, choose the one that generalises "
        "best, and write it as a formula."
    ),
    theory=[
        N_(
            "A net is a dict `{W1, b1, W2, b2}`. With R inputs, H hidden neurons and S outputs, "
            "`W1` is H×R, `b1` has H values, `W2` is S×H, and `b2` has S. For one row `x`:"
        ),
        "`a = tanh(W1 x + b1),   y = W2 a + b2`",
        N_("Start from small random weights. For a target `t`, a step of gradient descent is:"),
        "`e = t − y,   d = (1 − a²) ⊙ (W2ᵀ e)`",
        "`W2 ← W2 + lr e aᵀ,   b2 ← b2 + lr e,   W1 ← W1 + lr d xᵀ,   b1 ← b1 + lr d`",
        N_(
            "Training is quicker on scaled columns. If you train on `(x − m) / u` and "
            "`(t − M) / U`, return to the table's own units, in this order:"
        ),
        "`W1[j, i] ← W1[j, i] / u[i],   b1 ← b1 − W1 m`",
        "`W2[k, j] ← U[k] W2[k, j],   b2 ← U ⊙ b2 + M`",
        N_(
            "Your nets are run on hidden rows. A mean squared error of a quarter of that of "
            "answering the mean always earns full marks. Tables have at most 200 rows; 50 passes "
            "sample by sample at a rate of 0.03 are usually enough. Do not seed a generator inside "
            "`split` or `fit`: their calls must differ."
        ),
    ],
    examples={
        "split": N_("Of 27 rows with `share` = 0.1, any 3 go to the test set, and 24 stay."),
        "predict": (SMALL_NET, SMALL_X),
        "error": (SMALL_NET, SMALL_X, SMALL_T),
        "fit": N_("With two inputs, one output and `hidden` = 5, `W1` is 5×2 and `W2` is 1×5."),
        "study": N_("With `sizes` = [1, 4] and `starts` = 3 there are six records, each a dict."),
        "select": N_(
            "Of records with the training and test errors (0.1, 0.5), (0.4, 0.3) and (0.35, 0.3), "
            "it returns the third, whole."
        ),
        "verbalize": (SMALL_NET,),
    },
    data=_data,
    departures=[
        N_("The manual asks both for 30 nets and for 10 structures: train 10 sizes 3 times each."),
        N_("The manual wants both errors to be the least. Here the test error decides first."),
    ],
)

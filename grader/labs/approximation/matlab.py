"""How the lab looks in MATLAB."""

from grader.core.habits import RECORDS, SAMPLES, Habits
from grader.i18n import N_

HABITS = Habits(
    forms=dict.fromkeys(("X", "T", "Y", "X_train", "T_train", "X_test", "T_test"), SAMPLES)
    | {"records": RECORDS},
    outputs={
        "split": "X_train, T_train, X_test, T_test",
        "error": "mse",
        "fit": "net",
        "select": "record",
        "verbalize": "formula",
    },
    slowness={"study": 4},
    wording={
        "Returns `(X_train, T_train": N_(
            "`round(share · Q)` of the Q samples, chosen at random, move to the test set, and the "
            "others are the training set."
        ),
        "The Q×S outputs `Y` of the net": N_(
            "The S×Q outputs `Y` of the net `{W1, b1, W2, b2}`: a `tanh` hidden layer, then a "
            "linear one."
        ),
        "The mean of all Q·S squared": N_(
            "The mean of all Q·S squared errors of the net on the samples `X` with the targets `T`."
        ),
        "A list of records `{hidden": N_(
            "A struct array of records `{hidden, net, train_error, test_error}`, in any order: "
            "`starts` independent fits on the training samples for each of `sizes`, each with its "
            "error on both sets."
        ),
        "The record with the least": N_(
            "Of the struct array `records`, the one with the least `test_error`; on a tie, the "
            "one of those with the least `train_error`."
        ),
        "With `sizes = [3, 1]` and": N_(
            "With `sizes = [3; 1]` and `starts = 2` there are four records, each such as "
            "`struct('hidden', 3, 'net', net, 'train_error', 0.02, 'test_error', 0.03)`."
        ),
        "`study` gets this table": N_(
            "`study` gets this table, with its last 10% of rows as the test set, `sizes` from 1 "
            "to 10, and `starts` = 3. A row of a table is a sample, and so a column of `X` and "
            "`T`."
        ),
        "The result should be a list of records": N_(
            "The result should be a struct array of records, and yours is {value}."
        ),
        "Your rows of `X` have lost": N_(
            "Your samples have lost their targets. One choice of columns must serve both matrices."
        ),
        "The test set should have {right}": N_(
            "The test set should have {right} of the samples, and yours has {actual}."
        ),
        "The rows of `T_{part}` are": N_(
            "The columns of `T_{part}` are not the targets of the columns of `X_{part}`."
        ),
        "{name} has a row that is not": N_("{name} has a column that is not in the table."),
        "The mean is over rows only": N_("The mean is over samples only"),
        "You divide by the number of rows": N_(
            "You divide by the number of samples, but each sample has an error for every output."
        ),
    },
)

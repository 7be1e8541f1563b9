"""How the lab looks in MATLAB."""

from grader.core.habits import SAMPLES, Habits
from grader.i18n import N_

HABITS = Habits(
    forms=dict.fromkeys(("X", "T", "Y"), SAMPLES),
    outputs={
        "radbas": "a",
        "ind2vec": "T",
        "vec2ind": "labels",
        "sim": "Y",
        "newgrnn": "net",
        "newpnn": "net",
        "newrbe": "net",
    },
    wording={
        "One-hot rows for a list of labels": N_(
            "One-hot columns for a vector of labels counted from 1, with as many rows as the "
            "largest label."
        ),
        "The label of each one-hot row": N_(
            "The label of each one-hot column of `Y`, counted from 1."
        ),
        "The Q×S outputs of `net`": N_(
            "The S×Q outputs of `net`, a struct `{kind, W1, b1, W2, b2}` with the K centres as "
            "the rows of `W1`. The hidden outputs are `a = radbas(‖x − centre‖ · b1)`. The kind "
            "'rbf' answers `W2 a + b2`, 'grnn' `W2 a / Σa`, and 'pnn' a one-hot column that marks "
            "the largest of `W2 a`, the first on a tie. Where all of `a` underflows, those two "
            "answer as the nearest centre does."
        ),
        "A net `{kind, W1, b1, W2, b2}` of": N_(
            "A net `{kind, W1, b1, W2, b2}` of the kind 'grnn': `W1 = Xᵀ`, each of the Q values "
            "of `b1` is √(ln 2) / spread, `W2 = T`, and `b2` is S zeros."
        ),
        "The same as `newgrnn`": N_(
            "The same as `newgrnn`, with the kind 'pnn'. The columns of `T` are one-hot."
        ),
        'A net of the kind "rbf" with `W1': N_(
            "A net of the kind 'rbf' with `W1 = Xᵀ` and each value of `b1` √(ln 2) / spread. Any "
            "`W2` (S×Q) and `b2` (S×1) are right that reproduce `T` to 0.001."
        ),
        'A net of the kind "rbf", with each': N_(
            "A net of the kind 'rbf', with each value of `b1` √(ln 2) / spread. Take centres from "
            "the columns of `X` one at a time, keep them in that order as the rows of `W1`, and "
            "after each refit `W2` and `b2` by least squares, until the mean of all squared "
            "errors is at most `goal`. Any greedy choice is right that needs at most twice as "
            "many neurons as orthogonal least squares. Take at least one centre."
        ),
        "It gives the right rows, also": N_(
            "It gives the right columns, also where a class has no sample."
        ),
        "With K centres, `W1` is": N_(
            "With K centres, `W1` is K×R, `b1` is K×1, `W2` is S×K, and `b2` is S×1. Let the K×Q "
            "matrix `A` hold the hidden outputs on the samples. With a row of ones added, the "
            "output layer is the least-squares solution of a linear system, which the operator "
            "`/` finds:"
        ),
        "`[A  1] [W2": "`[W2  b2] [A; 1] ≈ T`",
        "You treat a label as a Python index": N_(
            "Your labels are off by one. The first row belongs to the label 1."
        ),
        "A class without samples gets": N_("A class without samples gets no row"),
        "You make a column for each label": N_(
            "You make a row for each label that occurs. The largest label sets their number."
        ),
        "Samples are read as columns": N_("Samples are read as rows"),
        "You give a label to each column": N_(
            "You give a label to each row. Here a sample is a column."
        ),
        "Your distances ignore all columns": N_(
            "Your distances ignore all rows of `X` but the first. A sample may have several."
        ),
        "Labels are returned in place": N_("Labels are returned in place of columns"),
        'Your "pnn" finds the right': N_(
            "Your 'pnn' finds the right classes, but `sim` should return them as one-hot columns."
        ),
        "Centres are taken in the order": N_("Centres are taken in the order of the columns"),
        "Your centres are the first rows": N_(
            "Your centres are the first columns of `X`. Each new one should go where it helps most."
        ),
        "`W1[{row}]` is not a row": N_("`W1[{row}]`, a centre, is not a column of `X`."),
        "One row of `X` is taken": N_("One column of `X` is taken as a centre twice."),
    },
)

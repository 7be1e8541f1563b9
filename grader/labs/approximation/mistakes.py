"""The catalogue. Advice says what to reread, and gives away no code."""

from grader.authoring import Hint, Mistake
from grader.i18n import N_
from grader.judges import formula, reading, splits, study, tanh_nets

_MEAN = "np.mean((T - predict(net, X)) ** 2)"
_ORDER = '(record["test_error"], record["train_error"])'

hidden_logistic = Mistake(
    Hint(
        "hidden-layer-logistic",
        N_("The hidden layer is logistic"),
        N_("Your outputs are those of logistic hidden neurons. In this lab they use tanh."),
    ),
    {"A = np.tanh(": "A = (lambda n: 1 / (1 + np.exp(-n)))("},
)
output_squashed = Mistake(
    Hint(
        "output-not-linear",
        N_("The output neuron has a tanh"),
        N_("Your outputs go through tanh, and so never leave −1…1. The output layer is linear."),
    ),
    {"return Y\n": "return np.tanh(Y)\n"},
)
bias_ignored = Mistake(
    Hint(
        "bias-ignored",
        N_("The bias is left out"),
        N_("Your results are those of neurons without a bias. Reread the net input's formula."),
    ),
    {' + net["b1"])': ")", ' + net["b2"]': ""},
)
sum_for_mean = Mistake(
    Hint(
        "sum-for-mean",
        N_("Errors are summed, not averaged"),
        N_(
            "You return the sum of the squared errors. Only a mean compares sets of different size."
        ),
    ),
    {_MEAN: "np.sum((T - predict(net, X)) ** 2)"},
)
mean_over_rows = Mistake(
    Hint(
        "mean-over-rows-only",
        N_("The mean is over rows only"),
        N_("You divide by the number of rows, but each row has an error for every output."),
    ),
    {_MEAN: "np.sum((T - predict(net, X)) ** 2) / len(X)"},
)
root_for_mean = Mistake(
    Hint(
        "root-for-mean",
        N_("The error has a square root"),
        N_("You return the root of the mean squared error. Here it is the mean itself."),
    ),
    {_MEAN: _MEAN + " ** 0.5"},
)
halved = Mistake(
    Hint(
        "error-halved",
        N_("The error is halved"),
        N_("Textbooks halve the error to tidy its derivative. Here it is the plain mean."),
    ),
    {_MEAN: _MEAN + " / 2"},
)
by_training_error = Mistake(
    Hint(
        "chosen-by-training-error",
        N_("The net is chosen by its training error"),
        N_("That favours a net which has learned the noise. The test error decides first."),
    ),
    {_ORDER: 'record["train_error"]'},
)
by_both_errors = Mistake(
    Hint(
        "chosen-by-both-errors",
        N_("The net is chosen by the sum of its errors"),
        N_("The test error alone decides. The training error matters only on a tie."),
    ),
    {_ORDER: 'record["test_error"] + record["train_error"]'},
)
tie_ignored = Mistake(
    Hint(
        "tie-not-broken",
        N_("A tie is not broken"),
        N_("Of records with the same test error you take the first. Their training errors decide."),
    ),
    {_ORDER: 'record["test_error"]'},
)

# The judges name these themselves.
_PARTS = "return X[train], T[train], X[test], T[test]"
_START = "start = nguyen_widrow(X.shape[1], hidden, T.shape[1], rng)"
_PLANE = (
    "W = np.linalg.lstsq(inputs(X), targets(T))[0].T; E = np.eye(hidden, len(W)); "
    "net = dict(W1=E @ W / 1e3, b1=0 * start['b1'], W2=E.T * 1e3, b2=0 * start['b2'])"
)
_FIT = "fit(X_train, T_train, hidden, rng=rng)"
_TRAIN_ERROR, _TEST_ERROR = '"train_error": error(', '"test_error": error('
_SEEN_BY_JUDGES = [
    Mistake(splits.NOT_RANDOM, {"np.random.default_rng()": "np.random.default_rng(42)"}),
    Mistake(splits.OVERLAP, {"order[count:]": "order"}),
    Mistake(splits.SHUFFLED_APART, {"T[train], X[test]": "T[train[::-1]], X[test]"}),
    Mistake(splits.WRONG_COUNT, {"round(share": "int(share"}),
    Mistake(splits.OTHER_ORDER, {_PARTS: "return X[train], X[test], T[train], T[test]"}),
    Mistake(tanh_nets.NOT_FOLDED, {"return fold(net, inputs, targets)": "return net"}),
    Mistake(tanh_nets.EQUAL_START, {_START: _START + "; start = {n: 0 * start[n] for n in start}"}),
    Mistake(tanh_nets.PLANE, {"net = train(start, inputs(X), targets(T))": _PLANE}),
    Mistake(study.TESTED_ON_TRAINING, {"(net, X_test, T_test)": "(net, X_train, T_train)"}),
    Mistake(
        study.ERRORS_SWAPPED,
        {
            _TRAIN_ERROR + "net, X_train, T_train": _TRAIN_ERROR + "net, X_test, T_test",
            _TEST_ERROR + "net, X_test, T_test": _TEST_ERROR + "net, X_train, T_train",
        },
    ),
    Mistake(
        study.TRAINED_ON_TEST,
        {_FIT: "fit(np.vstack([X_train, X_test]), np.vstack([T_train, T_test]), hidden)"},
    ),
    Mistake(
        study.SAME_START, {_FIT: "fit(X_train, T_train, hidden, rng=np.random.default_rng(1))"}
    ),
    Mistake(study.MISSING_NETS, {"in range(starts):": "in range(1):"}),
    Mistake(formula.ROUNDED, {"{weight:.7g}": "{weight:.2f}", "{bias:.7g}": "{bias:.2f}"}),
    Mistake(formula.FROM_ZERO, {"x{index + 1}": "x{index}"}),
    Mistake(formula.NUMPY_REPR, {"{weight:.7g}": "{weight!r}"}),
    Mistake(reading.NOT_RETURNED, {"return records": "print(records)"}),
]

OF_PREDICT = [hidden_logistic, output_squashed, bias_ignored]
OF_ERROR = [sum_for_mean, mean_over_rows, root_for_mean, halved]
OF_SELECT = [by_training_error, by_both_errors, tie_ignored]
ALL = [*OF_PREDICT, *OF_ERROR, *OF_SELECT, *_SEEN_BY_JUDGES]

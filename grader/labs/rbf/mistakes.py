"""The catalogue. Advice says what to reread, and gives away no code."""

from grader.authoring import Hint, Mistake
from grader.i18n import N_
from grader.judges import radial, reading

_BELL = "np.exp(-np.square(n))"
_DISTANCE = "np.linalg.norm(offsets, axis=2)"
_SCALED = "a = radbas(np.sqrt(n**2 - np.min(n**2, axis=1, keepdims=True)))"
_COLUMNS = "np.arange(1, column.max() + 1)"
_WINNER = "sums.argmax(axis=1)"
_EACH_COORDINATE = "radbas((X[:, None] - net['W1']) * np.reshape(net['b1'], (-1, 1))).sum(axis=2)"

halved_exponent = Mistake(
    Hint(
        "halved-exponent",
        N_("The exponent is halved"),
        N_("Your bell is that of the normal distribution. `radbas` has no 2 in its exponent."),
    ),
    {_BELL: "np.exp(-np.square(n) / 2)"},
)
not_squared = Mistake(
    Hint(
        "not-squared",
        N_("The net input is not squared"),
        N_("Your values are those of exp(−n). A bell falls off in the same way on both sides."),
    ),
    {_BELL: "np.exp(-np.asarray(n))"},
)
labels_from_zero = Mistake(
    Hint(
        "labels-from-zero",
        N_("Labels are counted from 0"),
        N_("You treat a label as a Python index. Here the first column belongs to the label 1."),
    ),
    {_COLUMNS: "np.arange(column.max() + 1)", "axis=1) + 1)": "axis=1))"},
)
absent_class_dropped = Mistake(
    Hint(
        "absent-class-dropped",
        N_("A class without samples gets no column"),
        N_("You make a column for each label that occurs. The largest label sets their number."),
    ),
    {_COLUMNS: "np.unique(column)"},
)
labels_of_columns = Mistake(
    Hint(
        "labels-of-columns",
        N_("Samples are read as columns"),
        N_("You give a label to each column, as MATLAB does. Here a sample is a row."),
    ),
    {"np.atleast_2d(Y), axis=1": "np.atleast_2d(Y), axis=0"},
)
manhattan = Mistake(
    Hint(
        "distance-not-euclidean",
        N_("The distance is not Euclidean"),
        N_("You add up the coordinates' differences. The distance is that along a straight line."),
    ),
    {_DISTANCE: "np.abs(offsets).sum(axis=2)"},
)
distance_squared = Mistake(
    Hint(
        "distance-squared",
        N_("The distance is squared twice"),
        N_("You give `radbas` a squared distance, which it squares again. A root is missing."),
    ),
    {_DISTANCE: "np.square(offsets).sum(axis=2)"},
)
first_input_only = Mistake(
    Hint(
        "one-input-assumed",
        N_("Only the first input is used"),
        N_("Your distances ignore all columns of `X` but the first. A sample may have several."),
    ),
    {_DISTANCE: "np.abs(offsets[:, :, 0])"},
)
bells_summed = Mistake(
    Hint(
        "bells-summed",
        N_("A bell is taken for each coordinate"),
        N_(
            "You apply `radbas` to each coordinate's difference and add the results. "
            "A neuron has one distance to its centre, and one bell."
        ),
    ),
    {"radbas(n) @": f"{_EACH_COORDINATE} @", _SCALED: f"a = {_EACH_COORDINATE}"},
)
divided_by_bias = Mistake(
    Hint(
        "divided-by-bias",
        N_("The distance is divided by the bias"),
        N_("You use `b1` as a width. It is the inverse of one, and multiplies the distance."),
    ),
    {"* np.ravel(b1)": "/ np.ravel(b1)"},
)
bias_added = Mistake(
    Hint(
        "bias-added",
        N_("The bias is added to the distance"),
        N_("You add `b1`, as a perceptron would. In a radial neuron it multiplies the distance."),
    ),
    {"* np.ravel(b1)": "+ np.ravel(b1)"},
)
output_bias_ignored = Mistake(
    Hint(
        "output-bias-ignored",
        N_("The output bias is left out"),
        N_('Your outputs for the kind "rbf" lack `b2`. Reread the formula of its second layer.'),
    ),
    {' + np.ravel(net["b2"])': ""},
)
not_normalised = Mistake(
    Hint(
        "grnn-not-normalised",
        N_("The regression net is not normalised"),
        N_('Your "grnn" answers with a weighted sum of the targets. It should be a weighted mean.'),
    ),
    {"sums / a.sum(axis=1, keepdims=True)": "radbas(n) @ W2.T"},
)
class_mean = Mistake(
    Hint(
        "pnn-class-mean",
        N_("Classes are compared by their mean"),
        N_("You divide each class's activity by its number of samples. The sums are compared."),
    ),
    {_WINNER: "(sums / W2.sum(axis=1)).argmax(axis=1)"},
)
nearest_only = Mistake(
    Hint(
        "pnn-nearest-only",
        N_("The nearest centre alone decides"),
        N_("You answer with the class of the most active neuron. All neurons of a class add up."),
    ),
    {_WINNER: "W2.argmax(axis=0)[a.argmax(axis=1)]"},
)
last_on_tie = Mistake(
    Hint(
        "last-on-tie",
        N_("The last class wins a tie"),
        N_("Of two classes with equal sums you choose the later one. The first should win."),
    ),
    {_WINNER: "-1 - sums[:, ::-1].argmax(axis=1)"},
)
labels_returned = Mistake(
    Hint(
        "pnn-returns-labels",
        N_("Labels are returned in place of rows"),
        N_('Your "pnn" finds the right classes, but `sim` should return them as one-hot rows.'),
    ),
    {f"np.eye(len(W2))[{_WINNER}]": f"{_WINNER} + 1"},
)

_SEEN_BY_JUDGES = [
    Mistake(radial.OTHER_WIDTH, {"np.sqrt(np.log(2)) / spread": "1 / spread"}),
    Mistake(radial.UNDERFLOW, {_SCALED: "a = radbas(n)"}),
    Mistake(
        radial.NOT_SOLVED,
        {"fit_output_layer(X, X, T, spread)": 'newgrnn(X, T, spread) | {"kind": "rbf"}'},
    ),
    Mistake(radial.PAST_THE_GOAL, {"np.mean((T - sim": "np.sum((T - sim"}),
    Mistake(radial.IN_ROW_ORDER, {"np.linalg.norm(T.T @ directions, axis=0).argmax()": "0"}),
    Mistake(reading.TRANSPOSED, {'"W2": weights[:-1].T': '"W2": weights[:-1]'}),
]

OF_RADBAS = [halved_exponent, not_squared]
OF_IND2VEC = [labels_from_zero, absent_class_dropped]
OF_VEC2IND = [labels_from_zero, labels_of_columns]
OF_SIM = [
    halved_exponent,
    manhattan,
    distance_squared,
    first_input_only,
    bells_summed,
    divided_by_bias,
    bias_added,
    output_bias_ignored,
    not_normalised,
    class_mean,
    nearest_only,
    last_on_tie,
    labels_returned,
]
ALL = list(dict.fromkeys([*OF_RADBAS, *OF_IND2VEC, *OF_VEC2IND, *OF_SIM, *_SEEN_BY_JUDGES]))

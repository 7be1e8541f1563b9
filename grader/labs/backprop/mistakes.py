"""The catalogue. Advice says what to reread, and gives away no code."""

from itertools import permutations
from typing import Any

import numpy as np

from grader.authoring import Case, Close, Hint, Mistake
from grader.i18n import N_
from grader.judges import reading, step_table
from grader.judges.symptoms import Varies
from grader.labs.perceptron import mistakes as perceptron
from reference import backprop

WEIGHTS = ("W1", "b1", "W2", "b2")

_LOGSIG = "1 / (1 + np.exp(-np.asarray(n, float)))"
_HIDDEN, _OUTPUT = "logsig(np.dot(W1, x) + b1)", "np.dot(W2, A1) + b2"
_SLOPE, _BACK = "A1 * (1 - A1) * ", "(np.transpose(W2) @ N2)"
_BACKWARD = "N1, N2 = backward(W2, A1, t - A2)"
_B1, _B2 = "b1 - lr * N1", "b2 - lr * N2"
_EPOCHS = "for _ in range(epochs):"
_STEP = "W1, b1, W2, b2 = step(W1, b1, W2, b2, x, t, lr)"
_TRAINED = "    return W1, b1, W2, b2\n"


def _is_square(*arguments: Any) -> bool:
    """Whether every layer is as wide as the input, so that a wrong matrix fits."""
    weights = [each for each in arguments[:3] if np.ndim(each) == 2]
    return all(len(each) == each.shape[1] for each in weights)


def _is_no_lone_vector(*arguments: Any) -> bool:
    """A logsig that is written for numbers raises on a vector, whatever its formula."""
    return len(arguments) > 1 or np.ndim(arguments[0]) == 0


exponent_sign = Mistake(
    Hint(
        "exponent-sign",
        N_("logsig falls instead of rising"),
        N_("Your function is the mirror image of logsig. Reread the sign of its exponent."),
    ),
    {_LOGSIG: "1 / (1 + np.exp(np.asarray(n, float)))"},
    predictable=_is_no_lone_vector,
)
brackets_missing = Mistake(
    Hint(
        "brackets-missing",
        N_("The denominator has no brackets"),
        N_("Your values are 1 + e⁻ⁿ. Division comes before addition, unless brackets say not."),
    ),
    {_LOGSIG: "1 / 1 + np.exp(-np.asarray(n, float))"},
    predictable=_is_no_lone_vector,
)
tanh_for_logsig = Mistake(
    Hint(
        "tanh-for-logsig",
        N_("tanh is used in place of logsig"),
        N_("Your hidden outputs run from −1 to 1. Those of logsig run from 0 to 1."),
    ),
    {_LOGSIG: "np.tanh(n)"},
    predictable=_is_no_lone_vector,
)
bias_ignored = Mistake(
    perceptron.bias_ignored.hint, {_HIDDEN: "logsig(np.dot(W1, x))", _OUTPUT: "np.dot(W2, A1)"}
)
bias_subtracted = Mistake(
    perceptron.bias_subtracted.hint,
    {_HIDDEN: "logsig(np.dot(W1, x) - b1)", _OUTPUT: "np.dot(W2, A1) - b2"},
)
output_squashed = Mistake(
    Hint(
        "output-squashed",
        N_("The output goes through logsig"),
        N_("Only the hidden layer has logsig. The output is linear, so it can take any value."),
    ),
    {_OUTPUT: f"logsig({_OUTPUT})"},
)
hidden_layer_linear = Mistake(
    Hint(
        "hidden-layer-linear",
        N_("The hidden layer has no logsig"),
        N_("Your `A1` holds net inputs. Without logsig, two layers can do no more than one."),
    ),
    {_HIDDEN: "np.dot(W1, x) + b1"},
)
wrong_sign = Mistake(step_table.WRONG_SIGN, {"N2 = -2 * e": "N2 = 2 * e"})
factor_two_missing = Mistake(step_table.FACTOR_TWO, {"N2 = -2 * e": "N2 = -e"})
derivative_left_out = Mistake(step_table.NO_DERIVATIVE, {_SLOPE: ""})
derivative_of_output = Mistake(
    step_table.DERIVATIVE_AGAIN, {_SLOPE: "logsig(A1) * (1 - logsig(A1)) * "}
)
derivative_of_tanh = Mistake(
    Hint(
        "derivative-of-tanh",
        N_("The derivative is that of tanh"),
        N_("You use the slope of tanh, but the hidden layer is logsig, which has another."),
    ),
    {_SLOPE: "(1 - A1**2) * "},
)
weights_left_out = Mistake(step_table.NO_WEIGHTS, {_BACK: "N2.sum()"})
error_for_sensitivity = Mistake(
    Hint(
        "error-for-sensitivity",
        N_("The error is passed back in place of N2"),
        N_("Your `N1` is built from `e` itself. What goes back through the weights is `N2`."),
    ),
    {_BACK: "(np.transpose(W2) @ e)"},
)
not_transposed = Mistake(
    Hint(
        "not-transposed",
        N_("W2 is not transposed on the way back"),
        N_("A hidden neuron is reached by the weights that leave it: a column of `W2`, not a row."),
    ),
    {_BACK: "(W2 @ N2)"},
    predictable=_is_square,
)
results_swapped = Mistake(
    Hint(
        "results-swapped",
        N_("N1 and N2 are returned in the other order"),
        N_("`N2` is worked out first, but the result is `(N1, N2)`."),
    ),
    {"return N1, N2": "return N2, N1", _BACKWARD: "N2, N1 = backward(W2, A1, t - A2)"},
)
updated_weights = Mistake(
    step_table.UPDATED_WEIGHTS,
    {_BACKWARD: "N1, N2 = backward(W2 + 2 * lr * np.outer(t - A2, A1), A1, t - A2)"},
)
wrong_weights = Mistake(
    Hint(
        "wrong-weights",
        N_("The error goes back through W1"),
        N_("The error reaches a hidden neuron through the weights that leave it, which are `W2`."),
    ),
    {_BACKWARD: "N1, N2 = backward(W1, A1, t - A2)"},
    predictable=_is_square,
)
bias_not_learned = Mistake(perceptron.bias_not_learned.hint, {_B1: "b1", _B2: "b2"})
bias_gradient_summed = Mistake(
    Hint(
        "bias-gradient-summed",
        N_("All the biases of a layer move together"),
        N_("You add up the sensitivities of a layer. Each bias moves by its own neuron's alone."),
    ),
    {_B1: _B1 + ".sum()", _B2: _B2 + ".sum()"},
)
bias_without_rate = Mistake(
    Hint(
        "bias-without-rate",
        N_("The biases learn without the rate"),
        N_("Your biases move by the whole sensitivity. The rate applies to them too."),
    ),
    {_B1: "b1 - N1", _B2: "b2 - N2"},
)
manual_misprint = Mistake(
    step_table.MISPRINT,
    {"np.outer(N2, A1)": "np.outer(N2, N1)"},
    spoil=lambda table: table.update(W2=list(step_table.MISPRINTED_W2)),
)
single_epoch = Mistake(
    Hint(
        "single-epoch",
        N_("Only one epoch counts"),
        N_("Your weights are those after one epoch. Each goes on from the weights of the last."),
    ),
    {_EPOCHS: "for _ in range(1):"},
)
extra_epoch = Mistake(perceptron.extra_pass.hint, {_EPOCHS: "for _ in range(epochs + 1):"})
epoch_short = Mistake(perceptron.pass_short.hint, {_EPOCHS: "for _ in range(1, epochs):"})
steps_discarded = Mistake(
    Hint(
        "steps-discarded",
        N_("The weights come back unchanged"),
        N_("You return the weights that you were given. Keep what each step returns."),
    ),
    {_STEP: "step(W1, b1, W2, b2, x, t, lr)"},
)
batch_update = Mistake(
    perceptron.batch_update.hint,
    {
        _EPOCHS: f"{_EPOCHS}\n        old = W1, b1, W2, b2",
        _STEP: (
            "moves = zip((W1, b1, W2, b2), step(*old, x, t, lr), old)\n"
            "            W1, b1, W2, b2 = (now + new - start for now, new, start in moves)"
        ),
    },
)

_NETWORK = (np.array([[1.0], [-2]]), np.array([0.0, 1]), np.array([[2.0, -1]]), np.array([0.5]))
_X, _T = np.array([[0.5], [-1], [2]]), np.array([[2.0], [0], [1]])
_IN_EACH_ORDER = tuple(
    Close(backprop.train(*_NETWORK, _X[list(order)], _T[list(order)], 0.2, 1), WEIGHTS)
    for order in permutations(range(3))
)
random_order = Mistake(
    perceptron.random_order.hint,
    perceptron.random_order.edits,
    probe=Case((*_NETWORK, _X, _T, 0.2, 1), Varies(WEIGHTS, _IN_EACH_ORDER), repeats=16),
)

# The judges name these themselves, in any lab.
_SEEN_BY_JUDGES = [
    Mistake(reading.TRANSPOSED, {_TRAINED: "    return W1.T, b1, W2.T, b2\n"}),
    Mistake(reading.FLATTENED, {_TRAINED: "    return W1.ravel(), b1, W2.ravel(), b2\n"}),
    Mistake(reading.NOT_RETURNED, {_TRAINED: "    print(W1, b1, W2, b2)\n"}),
]

OF_LOGSIG = [exponent_sign, brackets_missing, tanh_for_logsig]
OF_FORWARD = [*OF_LOGSIG, bias_ignored, bias_subtracted, output_squashed, hidden_layer_linear]
_OF_THE_GRADIENT = [
    wrong_sign,
    factor_two_missing,
    derivative_left_out,
    derivative_of_output,
    derivative_of_tanh,
    weights_left_out,
    error_for_sensitivity,
    not_transposed,
]
OF_BACKWARD = [*_OF_THE_GRADIENT, results_swapped]
OF_STEP = [
    *OF_FORWARD,
    *_OF_THE_GRADIENT,
    updated_weights,
    wrong_weights,
    bias_not_learned,
    bias_gradient_summed,
    bias_without_rate,
    manual_misprint,
]
OF_TRAIN = [
    *OF_STEP,
    single_epoch,
    extra_epoch,
    epoch_short,
    steps_discarded,
    batch_update,
    random_order,
]
ALL = list(dict.fromkeys([*OF_FORWARD, *OF_BACKWARD, *OF_STEP, *OF_TRAIN, *_SEEN_BY_JUDGES]))

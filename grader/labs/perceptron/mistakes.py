"""The catalogue. Advice says what to reread, and gives away no code."""

from itertools import permutations
from typing import Any

import numpy as np

from grader.authoring import Case, Close, Hint, Mistake
from grader.i18n import N_
from grader.judges import classifies, reading
from grader.judges.symptoms import Scaled, Varies
from grader.labs.perceptron.data import passes_needed
from reference import perceptron

_LAYER = "return hardlim(X @ np.transpose(W) + b)"
_PASSES = "for _ in range(epochs):"
_UPDATE = "W + np.outer(e, x), b + e, False"
_RESULT = ("W", "b")

zero_does_not_fire = Mistake(
    Hint(
        "zero-does-not-fire",
        N_("Zero does not fire"),
        N_("Your results are those of a neuron that answers 0 at exactly zero. It should fire."),
    ),
    {"np.asarray(n) >= 0": "np.asarray(n) > 0"},
)
plus_minus_one = Mistake(
    Hint(
        "plus-minus-one",
        N_("Outputs are −1 and 1"),
        N_("Your results are those of neurons that answer −1 or 1. Here they answer 0 or 1."),
    ),
    {"1.0, 0.0)": "1.0, -1.0)"},
)
bias_ignored = Mistake(
    Hint(
        "bias-ignored",
        N_("The bias is left out"),
        N_("Your results are those of neurons without a bias. Reread the net input's formula."),
    ),
    {_LAYER: "return hardlim(X @ np.transpose(W))"},
)
bias_subtracted = Mistake(
    Hint(
        "bias-subtracted",
        N_("The bias is subtracted"),
        N_("Your results are those of neurons that subtract `b`, like a threshold. It is added."),
    ),
    {_LAYER: "return hardlim(X @ np.transpose(W) - b)"},
)
no_threshold = Mistake(
    Hint(
        "no-threshold",
        N_("The threshold is not applied"),
        N_("You return the net inputs. A perceptron's outputs are only ever 0 or 1."),
    ),
    {_LAYER: "return X @ np.transpose(W) + b"},
)
hidden_layer_linear = Mistake(
    Hint(
        "hidden-layer-linear",
        N_("The hidden layer has no threshold"),
        N_(
            "Your second layer is fed the first one's net inputs, not its outputs. "
            "Without a threshold between them, two layers can do no more than one."
        ),
    ),
    {"simulate(W1, b1, X))": "X @ W1.T + b1)"},
)
bias_not_learned = Mistake(
    Hint(
        "bias-not-learned",
        N_("The bias is never learned"),
        N_(
            "Your weights are those of a rule that never changes the bias. "
            "The bias learns too, as a weight whose input is always 1."
        ),
    ),
    {_UPDATE: "W + np.outer(e, x), b, False"},
)
bias_moves_backwards = Mistake(
    Hint(
        "bias-moves-backwards",
        N_("The bias moves the wrong way"),
        N_("Your rule takes the error away from the bias. Reread the sign of its update."),
    ),
    {_UPDATE: "W + np.outer(e, x), b - e, False"},
)
error_reversed = Mistake(
    Hint(
        "error-reversed",
        N_("The error has the wrong sign"),
        N_("Each of your updates moves away from the target. Reread how the error is defined."),
    ),
    {"e = t - simulate(W, b, x)": "e = simulate(W, b, x) - t"},
)
single_pass = Mistake(
    Hint(
        "single-pass",
        N_("Only one pass is made"),
        N_("Your weights are those after the first pass. Training goes on while there are errors."),
    ),
    {_PASSES: "for _ in range(1):"},
)
no_pass_limit = Mistake(
    Hint(
        "no-pass-limit",
        N_("The limit on passes is ignored"),
        N_(
            "Your training goes on past `epochs` passes. On samples that no line separates "
            "there is never a pass without an error, and only that limit ends it."
        ),
    ),
    {_PASSES: "while True:"},
    predictable=lambda X, T, epochs: passes_needed(X, T, 10) is not None,
)
extra_pass = Mistake(
    Hint(
        "extra-pass",
        N_("One pass too many"),
        N_("Your weights are those after `epochs` + 1 passes. Count the turns of your loop."),
    ),
    {_PASSES: "for _ in range(epochs + 1):"},
)
pass_short = Mistake(
    Hint(
        "pass-short",
        N_("One pass too few"),
        N_("Your weights are those after `epochs` − 1 passes. Count the turns of your loop."),
    ),
    {_PASSES: "for _ in range(1, epochs):"},
)
restart_after_error = Mistake(
    Hint(
        "restart-after-error",
        N_("Each error restarts the pass"),
        N_("After an update you go back to the first sample. A pass goes on to the next one."),
    ),
    {_UPDATE: _UPDATE + "\n                break"},
)
stops_on_last_sample = Mistake(
    Hint(
        "stops-on-last-sample",
        N_("Only the last sample decides when to stop"),
        N_("You stop once the last sample of a pass is right. All of them have to be."),
    ),
    {"if clean:": "if not e.any():"},
)
errors_cancel = Mistake(
    Hint(
        "errors-cancel",
        N_("Errors cancel each other"),
        N_("You stop when the errors of a pass add up to zero, but +1 and −1 are two errors."),
    ),
    {"clean = True": "clean, before = True, b", "if clean:": "if (b - before).sum() == 0:"},
)
batch_update = Mistake(
    Hint(
        "batch-update",
        N_("Weights change once a pass"),
        N_(
            "You work out all the errors of a pass with the same weights. "
            "Each sample should meet the weights that the one before it left."
        ),
    ),
    {"clean = True": "clean, old = True, (W, b)", "simulate(W, b, x)": "simulate(*old, x)"},
)

# A sample of zeros cannot move W, so whatever W holds was there at the start.
random_start = Mistake(
    Hint(
        "random-start",
        N_("Training starts from random weights"),
        N_("Your weights are random before any sample is seen. Here they start from zero."),
    ),
    {"W, b = np.zeros((T.shape[1], X.shape[1])),": "W, b = np.random.rand(T.shape[1], len(X.T)),"},
    probe=Case((np.zeros((1, 2)), np.ones((1, 1)), 1), Varies(_RESULT), repeats=8),
)
_X, _T = np.array([[1.0, 2], [2, 1], [3, 3]]), np.zeros((3, 1))
_IN_EACH_ORDER = tuple(
    Close(perceptron.train(_X[list(order)], _T, 1), _RESULT) for order in permutations(range(3))
)
random_order = Mistake(
    Hint(
        "random-order",
        N_("Samples are shuffled"),
        N_("You take the samples in random order. Here they go in the order of the rows."),
    ),
    {"in zip(X, T, strict=True):": "in [(X[i], T[i]) for i in np.random.permutation(len(X))]:"},
    probe=Case((_X, _T, 1), Varies(_RESULT, _IN_EACH_ORDER), repeats=16),
)
learning_rate = Mistake(
    Hint(
        "learning-rate",
        N_("Updates are scaled by a rate"),
        N_("Each of your updates is multiplied by a constant. The perceptron rule has no rate."),
    ),
    {_UPDATE: "W + 0.1 * np.outer(e, x), b + 0.1 * e, False"},
    probe=Case((_X[:1], _T[:1], 1), Scaled(perceptron.train(_X[:1], _T[:1], 1), _RESULT)),
)


def _negate(net: dict[str, Any], *names: str) -> None:
    net |= {name: (-np.array(net[name])).tolist() for name in names}


# The judges name these themselves, in any lab.
_SEEN_BY_JUDGES = [
    Mistake(reading.TRANSPOSED, {"    return W, b\n": "    return W.T, b\n"}),
    Mistake(reading.FLATTENED, {"simulate(W1, b1, X))": "simulate(W1, b1, X)).ravel()"}),
    Mistake(reading.NOT_RETURNED, {"    return W, b\n": "    print(W, b)\n"}),
    Mistake(classifies.CLASSES_SWAPPED, spoil=lambda given: _negate(given["single"], "W", "b")),
    Mistake(classifies.THRESHOLD_FOR_BIAS, spoil=lambda given: _negate(given["xor"], "b1", "b2")),
]

OF_HARDLIM = [zero_does_not_fire, plus_minus_one]
_OF_A_LAYER = [*OF_HARDLIM, bias_ignored, bias_subtracted]
OF_SIMULATE = [*_OF_A_LAYER, no_threshold]
OF_TWO_LAYER = [*_OF_A_LAYER, hidden_layer_linear]
OF_TRAIN = [
    *_OF_A_LAYER,
    bias_not_learned,
    bias_moves_backwards,
    error_reversed,
    single_pass,
    no_pass_limit,
    extra_pass,
    pass_short,
    restart_after_error,
    stops_on_last_sample,
    errors_cancel,
    batch_update,
    random_start,
    random_order,
    learning_rate,
]
ALL = list(dict.fromkeys([*OF_SIMULATE, *OF_TWO_LAYER, *OF_TRAIN, *_SEEN_BY_JUDGES]))

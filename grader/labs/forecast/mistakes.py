"""The catalogue. Advice says what to reread, and gives away no code."""

import numpy as np

from grader.authoring import Case, Hint, Mistake
from grader.i18n import N_
from grader.judges import reading, tanh_nets
from grader.judges.next_value import Moved

_SUM = "np.dot(w, x) + b"
_RUNS = "return runs[:, :width].copy(), runs[:, width:].copy()"
_WINDOW = "list(history[-width:])"
_SHIFT = "window = [*window[1:], y]"

zero_does_not_fire = Mistake(
    Hint(
        "zero-does-not-fire",
        N_("Zero does not fire"),
        N_("Your results are those of a neuron that answers 0 at exactly zero. It should fire."),
    ),
    {"s >= 0": "s > 0"},
)
saturates_at_minus_one = Mistake(
    Hint(
        "saturates-at-minus-one",
        N_("The saturating function goes down to −1"),
        N_("Your saturating function is the symmetric one. Here it stays between 0 and 1."),
    ),
    {"np.clip(s, 0, 1)": "np.clip(s, -1, 1)"},
)
logistic_mirrored = Mistake(
    Hint(
        "logistic-mirrored",
        N_("The logistic function falls"),
        N_("Your logistic function goes from 1 down to 0. Reread the sign in its exponent."),
    ),
    {"np.exp(-s)": "np.exp(s)"},
)
bias_ignored = Mistake(
    Hint(
        "bias-ignored",
        N_("The bias is left out"),
        N_("Your results are those of neurons without a bias. Reread the net input's formula."),
    ),
    {_SUM: "np.dot(w, x)"},
)
bias_subtracted = Mistake(
    Hint(
        "bias-subtracted",
        N_("The bias is subtracted"),
        N_("Your results are those of neurons that subtract `b`, like a threshold. It is added."),
    ),
    {_SUM: "np.dot(w, x) - b"},
)

# At this rate one update dwarfs any start, and corrects a neuron for good. Of so many neurons,
# some are sure to begin with an error.
_ONE_SAMPLE = (np.ones((1, 1)), np.tile([1.0, 0], (1, 12)), 100.0, 30)
bias_not_learned = Mistake(
    Hint(
        "bias-not-learned",
        N_("The bias is never learned"),
        N_("Your rule never changes the bias. It learns too, as a weight whose input is always 1."),
    ),
    {"b + lr * e, False": "b, False"},
    probe=Case(_ONE_SAMPLE, Moved(W=(50, 250), b=(0, 10))),
)
error_reversed = Mistake(
    Hint(
        "error-reversed",
        N_("Updates go the wrong way"),
        N_("Your updates move away from the target. Reread the signs in the error and the rule."),
    ),
    {
        "e = T[row] - activate(": "e = -T[row] + activate(",
        "in range(epochs):": "in range(min(epochs, 30)):",  # it never converges, so spare the wait
    },
    probe=Case(_ONE_SAMPLE, Moved(W=(2000, np.inf), b=(2000, np.inf))),
)

last_window_lost = Mistake(
    Hint(
        "last-window-lost",
        N_("The last window is missing"),
        N_("You stop one window early: the last value of the series is a target too."),
    ),
    {_RUNS: "return runs[:-1, :width].copy(), runs[:-1, width:].copy()"},
)
target_in_window = Mistake(
    Hint(
        "target-inside-window",
        N_("The target is the window's own last value"),
        N_("Each of your targets is one step too early. It is the value after the window."),
    ),
    {_RUNS: "return runs[:, :width].copy(), runs[:, width - 1 : width].copy()"},
)
target_skips = Mistake(
    Hint(
        "target-one-too-far",
        N_("The target is a step too far"),
        N_("You skip a value between each window and its target. It is the very next one."),
    ),
    {_RUNS: "return runs[:-1, :width].copy(), runs[1:, width:].copy()"},
)
windows_apart = Mistake(
    Hint(
        "windows-do-not-overlap",
        N_("The windows do not overlap"),
        N_("Your window jumps by its whole width. It slides by one value at a time."),
    ),
    {_RUNS: "return runs[::width, :width].copy(), runs[::width, width:].copy()"},
)
newest_first = Mistake(
    Hint(
        "window-reversed",
        N_("The window is reversed"),
        N_("Your window has its newest value first. Here the oldest comes first."),
    ),
    {_RUNS: "return runs[:, width - 1 :: -1].copy(), runs[:, width:].copy()"},
)

not_fed_back = Mistake(
    Hint(
        "not-fed-back",
        N_("Predictions are not fed back"),
        N_("You predict from the same window at every step. Each prediction moves it on by one."),
    ),
    {_SHIFT: "pass"},
)
fed_to_the_front = Mistake(
    Hint(
        "fed-back-as-oldest",
        N_("Predictions enter at the wrong end"),
        N_("You put each prediction in the place of the oldest value. It is the newest."),
    ),
    {_SHIFT: "window = [y, *window[:-1]]"},
)
not_shifted = Mistake(
    Hint(
        "window-not-shifted",
        N_("The window does not slide"),
        N_("Each prediction overwrites the newest value. It is the oldest that should drop out."),
    ),
    {_SHIFT: "window = [*window[:-1], y]"},
)
from_the_start = Mistake(
    Hint(
        "window-from-start",
        N_("The forecast starts from the oldest values"),
        N_("Your first window is the beginning of `history`. A forecast goes on from its end."),
    ),
    {_WINDOW: "list(history[:width])"},
)
window_lags = Mistake(
    Hint(
        "window-off-by-one",
        N_("The first window is a step behind"),
        N_("Your first window leaves out the last value of `history`, which is the newest."),
    ),
    {_WINDOW: "list(history[-width - 1 :][:width])"},
)
history_returned = Mistake(
    Hint(
        "history-returned",
        N_("The history is returned too"),
        N_("Your result begins with `history`. Only the new values are asked for."),
    ),
    {"return predicted": "return [*history, *predicted]"},
)
output_squashed = Mistake(
    Hint(
        "output-not-linear",
        N_("The output neuron has a tanh"),
        N_("Your outputs go through tanh, and so never leave −1…1. The output layer is linear."),
    ),
    {'(net["W2"] @ A + net["b2"])': 'np.tanh(net["W2"] @ A + net["b2"])'},
)

# The judges name these themselves.
_START = "start = nguyen_widrow(width, hidden, 1, rng)"
_TRAIN = "net = gradient_descent(start, inputs(X), targets(T))"
_SEEN_BY_JUDGES = [
    Mistake(tanh_nets.NO_SCALING, {_TRAIN: "return gradient_descent(start, X, T, lr=0.01)"}),
    Mistake(tanh_nets.NOT_FOLDED, {"return fold(net, inputs, targets)": "return net"}),
    Mistake(tanh_nets.EQUAL_START, {_START: _START + "; start = {n: 0 * start[n] for n in start}"}),
    Mistake(reading.NOT_RETURNED, {"return predicted": "print(predicted)"}),
]

OF_ACTIVATE = [zero_does_not_fire, saturates_at_minus_one, logistic_mirrored]
OF_NEURON = [bias_ignored, bias_subtracted]
OF_LAYER = [bias_not_learned, error_reversed]
OF_WINDOWS = [last_window_lost, target_in_window, target_skips, windows_apart, newest_first]
OF_FORECAST = [
    not_fed_back,
    fed_to_the_front,
    not_shifted,
    from_the_start,
    window_lags,
    history_returned,
    output_squashed,
]
ALL = [*OF_ACTIVATE, *OF_NEURON, *OF_LAYER, *OF_WINDOWS, *OF_FORECAST, *_SEEN_BY_JUDGES]

"""The catalogue. Advice says what to reread, and gives away no code."""

from typing import Any

from grader.authoring import Hint, Mistake
from grader.i18n import N_
from grader.judges import reading
from grader.labs.perceptron import mistakes as perceptron

_LINE = "line = np.concatenate([Xi, X])"
_TAP = "line[now - d] for d in delays"
_LEFT = "line[len(now) :]"
_FED_BACK = "A[-d] for d in net.feedback"
_PASS_BEGINS = "Z, Y, A = [], [], list(Ai)"
_PASSES = "for _ in range(passes):"
_OUTPUT = "y = net.transfer(z @ net.W.T + net.b)"
_LEARN = "net = learn(net, z, t - y, lr)"
_RUN = "return Run(net,"
_OUTPUTS_LEFT = "np.array(A)[steps:]"
_DW, _DB = "dW = lr * E.T @ Z", "db = lr * E.sum(axis=0)"
_BATCH_RESULT = "return run.net.W, run.net.b, run.Y.reshape(T.shape), run.E.reshape(T.shape)"


def _no_zero_delay(*arguments: Any) -> bool:
    """With a delay of 0, reading one step later runs off the end of the sequence."""
    return all(0 not in each for each in arguments if isinstance(each, list))


def _fills_the_line(*arguments: Any) -> bool:
    """After fewer steps, code that misreads the given line may or may not return it misread."""
    match arguments:
        case (X, delays, _) | (_, _, _, X, delays, _):  # delay_inputs, or sim_feedback
            return bool(len(X) >= delays[-1])
    return True


delay_too_long = Mistake(
    Hint(
        "delay-too-long",
        N_("Every delay is one step too long"),
        N_("You read x(t−d−1) where x(t−d) is asked. A delay of 0 is the current input."),
    ),
    {_TAP: "line[now - d - 1] for d in delays"},
)
delay_too_short = Mistake(
    Hint(
        "delay-too-short",
        N_("Every delay is one step too short"),
        N_("You read x(t−d+1) where x(t−d) is asked. A delay of 1 is the previous input."),
    ),
    {_TAP: "line[now - d + 1] for d in delays"},
    predictable=_no_zero_delay,
)
delays_counted = Mistake(
    Hint(
        "delays-counted",
        N_("Only the number of delays is used"),
        N_("You take the delays to be 0, 1, 2, … whatever the list holds. It may skip some."),
    ),
    {_TAP: "line[now - d] for d in range(len(delays))"},
)
taps_reversed = Mistake(
    Hint(
        "taps-reversed",
        N_("The delayed values stand in reverse order"),
        N_("You put the longest delay first. They stand in the order of `delays`."),
    ),
    {_TAP: _TAP + "[::-1]", _FED_BACK: _FED_BACK + "[::-1]"},
)
taps_interleaved = Mistake(
    Hint(
        "taps-interleaved",
        N_("Columns are grouped by input"),
        N_(
            "You put all the delays of one input together. A row holds the whole vector at the "
            "first delay, then the whole vector at the second."
        ),
    ),
    {
        f"np.concatenate([{_TAP}], axis=-1)": (
            f"np.stack([{_TAP}], axis=-1).reshape(*np.shape(X)[:-1], -1)"
        )
    },
)
initial_line_ignored = Mistake(
    Hint(
        "initial-line-ignored",
        N_("The line starts from zeros"),
        N_("Your results take everything before the first step to be 0. Those values are given."),
    ),
    {_LINE: "line = np.concatenate([np.zeros_like(Xi), X])", "list(Ai)": "list(0 * Ai)"},
    predictable=_fills_the_line,
)
initial_line_reversed = Mistake(
    Hint(
        "initial-line-reversed",
        N_("The given line is read backwards"),
        N_("You take its first row for the most recent. Its last row is the step just before."),
    ),
    {_LINE: "line = np.concatenate([Xi[::-1], X])", "list(Ai)": "list(Ai[::-1])"},
    predictable=_fills_the_line,
)
final_line_reversed = Mistake(
    Hint(
        "final-line-reversed",
        N_("The returned line is backwards"),
        N_("You return the line newest first. It is oldest first, like the one that you get."),
    ),
    {_LEFT: _LEFT + "[::-1]", _OUTPUTS_LEFT: _OUTPUTS_LEFT + "[::-1]"},
)
line_newest_first = Mistake(
    Hint(
        "line-newest-first",
        N_("The delay line is reversed"),
        N_("You keep the line newest first. It is given, and returned, oldest first."),
    ),
    {**initial_line_reversed.edits, **final_line_reversed.edits},
    predictable=_fills_the_line,
)
final_line_stale = Mistake(
    Hint(
        "final-line-stale",
        N_("The line is returned as it was given"),
        N_("The returned line should hold the latest values, so that a next call can go on."),
    ),
    {_LEFT: "Xi", _OUTPUTS_LEFT: "Ai"},
)
final_line_short = Mistake(
    Hint(
        "final-line-short",
        N_("The returned line loses its older rows"),
        N_("After fewer than D steps, the line still holds some of the rows that it was given."),
    ),
    {_LEFT: "X[-max(delays) :]", _OUTPUTS_LEFT: "np.array(Y)[-len(Ai) :]"},
)
line_carried_over = Mistake(
    Hint(
        "line-carried-over",
        N_("A pass inherits the line of the one before"),
        N_("Your later passes start from the end of the sequence. Each starts again from `Xi`."),
    ),
    {
        _PASS_BEGINS: (
            f"{_PASS_BEGINS}\n"
            "        Pd = delay_inputs(P, net.delays, Pf)[0] if _ and len(Pi) else Pd"
        )
    },
)
feedback_too_recent = Mistake(
    Hint(
        "feedback-too-recent",
        N_("The outputs come back one step early"),
        N_("You read y(t−d+1) where y(t−d) is asked. A delay of 1 is the previous output."),
    ),
    {_FED_BACK: "A[1 - d] if d > 1 else 0 * A[0] for d in net.feedback"},
    predictable=lambda W, LW, b, X, delays, Ai: 1 not in delays,
)
not_fed_back = Mistake(
    Hint(
        "not-fed-back",
        N_("New outputs are not fed back"),
        N_("Every step of yours reads the outputs in `Ai`. Each new output joins the line."),
    ),
    {_FED_BACK: "Ai[-d] for d in net.feedback", _OUTPUTS_LEFT: "Ai"},
)
bias_ignored = Mistake(perceptron.bias_ignored.hint, {_OUTPUT: "y = net.transfer(z @ net.W.T)"})
zero_does_not_fire = Mistake(
    perceptron.zero_does_not_fire.hint, {"transfer=hardlim": "transfer=lambda n: 1.0 * (n > 0)"}
)
bias_not_learned = Mistake(perceptron.bias_not_learned.hint, {_DB: "db = 0"})
bias_without_rate = Mistake(
    Hint(
        "bias-without-rate",
        N_("The bias learns without the rate"),
        N_("You add the whole error to the bias. The rate applies to it as to every weight."),
    ),
    {_DB: "db = E.sum(axis=0) * (lr > 0)"},
)
factor_two = Mistake(
    Hint(
        "factor-two",
        N_("Updates are twice too large"),
        N_("Some books write the rule with 2·lr. Here the rate already includes that factor."),
    ),
    {_LEARN: "net = learn(net, z, t - y, 2 * lr if net.transfer is purelin else lr)"},
)
mean_for_sum = Mistake(
    Hint(
        "mean-for-sum",
        N_("The update is averaged"),
        N_("You divide the update by the number of samples. Here their updates are added up."),
    ),
    {_DW: _DW + " / len(E)", _DB: "db = lr * E.mean(axis=0)"},
)
bias_by_mean = Mistake(
    Hint(
        "bias-by-mean",
        N_("The bias takes the mean error"),
        N_("Your weights move by a sum over the samples, and your bias by a mean. Both are sums."),
    ),
    {_DB: "db = lr * E.mean(axis=0)"},
)
error_reversed = Mistake(
    perceptron.error_reversed.hint, {_LEARN: "net = learn(net, z, y - t, lr)", "T - Y,": "Y - T,"}
)
errors_negated = Mistake(
    Hint(
        "errors-negated",
        N_("The returned errors have the wrong sign"),
        N_("Your weights are right, but you return output minus target. `E` is the opposite."),
    ),
    {"T - Y,": "Y - T,"},
)
outputs_after_update = Mistake(
    Hint(
        "outputs-after-update",
        N_("Outputs are taken after the update"),
        N_("You record each output after learning from it. Record the one that made the error."),
    ),
    {_LEARN: f"{_LEARN}\n            {_OUTPUT}"},
)
outputs_of_final_weights = Mistake(
    Hint(
        "outputs-of-final-weights",
        N_("Outputs come from the final weights"),
        N_(
            "You run the adapted network again to get `Y`. It should hold what the network "
            "answered during the last pass, while its weights were still changing."
        ),
    ),
    {_RUN: "Y = net.transfer(np.array(Z) @ net.W.T + net.b) if steps > 1 else Y\n    " + _RUN},
)
single_pass = Mistake(
    Hint(
        "single-pass",
        N_("Only one pass counts"),
        N_("Your results are those of one pass. Each pass goes on from the weights of the last."),
    ),
    {_PASSES: "for _ in range(1):"},
)
extra_pass = Mistake(
    Hint(
        "extra-pass",
        N_("One pass too many"),
        N_("Your results are those of `passes` + 1 passes. Count the turns of your loop."),
    ),
    {_PASSES: "for _ in range(passes + 1):"},
)
given_weights_ignored = Mistake(
    Hint(
        "given-weights-ignored",
        N_("Adaptation starts from zeros"),
        N_("You discard the given `W` and `b`. Adaptation goes on from the weights that it gets."),
    ),
    {_PASSES: f"net = net._replace(W=0 * net.W, b=0 * net.b) if lr else net\n    {_PASSES}"},
)
update_once_a_pass = Mistake(
    perceptron.batch_update.hint,
    {
        _PASS_BEGINS: f"{_PASS_BEGINS}\n        old = net",
        _OUTPUT: "y = net.transfer(z @ old.W.T + old.b)",
    },
)
update_every_sample = Mistake(
    Hint(
        "update-every-sample",
        N_("Weights change after every sample"),
        N_("In a batch, all the errors of a pass come from the same weights. One update follows."),
    ),
    {"X[None], T[None]": "X[:, None], T[:, None]"},
)

# The judges name these themselves, in any lab.
_SEEN_BY_JUDGES = [
    Mistake(reading.TRANSPOSED, {"run.Y.reshape(T.shape)": "run.Y.reshape(T.shape).T"}),
    Mistake(reading.FLATTENED, {"run.Y.reshape(T.shape)": "run.Y.ravel()"}),
    Mistake(reading.NOT_RETURNED, {_BATCH_RESULT: "print(run)"}),
]

_OF_A_LINE = [
    taps_reversed,
    initial_line_ignored,
    initial_line_reversed,
    final_line_reversed,
    line_newest_first,
    final_line_stale,
]
_OF_INPUTS = [*_OF_A_LINE, delay_too_long, delay_too_short, delays_counted, taps_interleaved]
_OF_LEARNING = [
    bias_ignored,
    bias_not_learned,
    error_reversed,
    errors_negated,
    outputs_after_update,
    single_pass,
    extra_pass,
    given_weights_ignored,
]
_OF_A_SEQUENCE = [*_OF_LEARNING, outputs_of_final_weights, update_once_a_pass]
_OF_A_RATE = [factor_two, bias_without_rate]

OF_DELAY_INPUTS = [*_OF_INPUTS, final_line_short]
OF_ADAPT_PERCEPTRON = [*_OF_A_SEQUENCE, zero_does_not_fire]
OF_ADAPT_LINEAR = [*_OF_INPUTS, *_OF_A_SEQUENCE, *_OF_A_RATE, line_carried_over]
OF_ADAPT_BATCH = [*_OF_LEARNING, *_OF_A_RATE, mean_for_sum, bias_by_mean, update_every_sample]
OF_SIM_FEEDBACK = [*_OF_A_LINE, final_line_short, feedback_too_recent, not_fed_back, bias_ignored]
_OF_EACH_TASK = [
    *OF_DELAY_INPUTS,
    *OF_ADAPT_PERCEPTRON,
    *OF_ADAPT_LINEAR,
    *OF_ADAPT_BATCH,
    *OF_SIM_FEEDBACK,
]
ALL = list(dict.fromkeys([*_OF_EACH_TASK, *_SEEN_BY_JUDGES]))

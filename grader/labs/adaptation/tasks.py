"""What is asked, what it is worth, and how it is checked."""

from collections.abc import Iterator

import numpy as np
from numpy.random import Generator

from grader.authoring import Case, task
from grader.i18n import N_
from grader.judges import filters
from grader.labs.adaptation import data, mistakes
from grader.labs.adaptation.data import tenths
from grader.labs.exact import Exactly, arrays
from grader.labs.perceptron.data import halves, layer_with_ties
from reference import adaptation

_SHORT = N_("fewer steps than the line is long")
# Wide enough for rounding in single precision to build up over the passes.
_TOLERANCE = 1e-4
_exactly = Exactly(
    {
        adaptation.delay_inputs: ("Xd", "Xf"),
        adaptation.adapt_perceptron: ("W", "b", "Y", "E"),
        adaptation.adapt_linear: filters.RESULT,
        adaptation.adapt_batch: ("W", "b", "Y", "E"),
        adaptation.sim_feedback: ("Y", "Af"),
    },
    _TOLERANCE,
)


def _line(rng: Generator, steps: int, inputs: int, delays: list[int], about: str) -> Case:
    X, Xi = tenths(rng, steps, inputs), tenths(rng, delays[-1], inputs)
    return _exactly(adaptation.delay_inputs, X, delays, Xi, about=about)


@task(points=12, mistakes=mistakes.OF_DELAY_INPUTS)
def delay_inputs(rng: Generator) -> Iterator[Case]:
    """It lays out the delayed inputs, and returns the line that is left.

    Returns `(Xd, Xf)`. The rows of `X` are time steps. `delays` is an increasing list of integers
    ≥ 0, and D ≥ 1 is its largest. `Xi` is the D×R rows before the first step, oldest first. Row t
    of `Xd` is x(t−d₁), x(t−d₂), … side by side. With `Xi` stacked above `X`, `Xf` is the stack's
    last D rows.
    """
    for steps, inputs, delays in [(5, 1, [0, 1]), (6, 2, [0, 2, 3]), (5, 3, [1, 4]), (4, 2, [2])]:
        yield _line(rng, steps, inputs, delays, N_("a line that starts with values in it"))


@delay_inputs.also
def delay_inputs_example() -> Iterator[Case]:
    X, Xi = arrays([[3], [4], [5]], [[1], [2]])
    yield _exactly(adaptation.delay_inputs, X, [0, 2], Xi)


@delay_inputs.check(points=3)
def short_input(rng: Generator) -> Iterator[Case]:
    """It copes with a sequence that is shorter than the line."""
    yield _line(rng, 2, 2, [0, 1, 4], _SHORT)
    yield _line(rng, 1, 2, [1, 3], _SHORT)


@task(points=15, mistakes=mistakes.OF_ADAPT_PERCEPTRON)
def adapt_perceptron(rng: Generator) -> Iterator[Case]:
    """It gives the weights, outputs and errors of the perceptron rule.

    Returns `(W, b, Y, E)` after `passes` passes from the given weights. At every step y is 1 where
    W x + b ≥ 0 and else 0; then `W += e xᵀ` and `b += e`, where `e = t − y`. `Y` and `E = T − Y`
    are from the last pass, each row taken before that step's update.
    """
    for steps, inputs, outputs, passes in [(6, 2, 1, 1), (6, 3, 2, 3), (5, 2, 2, 2), (7, 4, 3, 2)]:
        X = halves(rng, steps, inputs)  # their sums are exact, so rounding cannot flip an output
        W, b = layer_with_ties(rng, X[:1], outputs)
        T = rng.integers(2, size=(steps, outputs)).astype(float)
        about = N_("a first sample that lies on the border")
        yield _exactly(adaptation.adapt_perceptron, W, b, X, T, passes, about=about)


@adapt_perceptron.also
def adapt_perceptron_examples() -> Iterator[Case]:
    yield _exactly(
        adaptation.adapt_perceptron, *arrays([[1, -1]], [1], [[1, 2], [2, 1]], [[0], [1]]), 1
    )
    W, b = arrays([[0, 0]], [0])
    for passes in (data.MANUAL_PASSES, 10):  # the second has passes to spare
        yield _exactly(adaptation.adapt_perceptron, W, b, data.MANUAL_X, data.MANUAL_T, passes)


@task(points=25, uses=[delay_inputs], mistakes=mistakes.OF_ADAPT_LINEAR)
def adapt_linear(rng: Generator) -> Iterator[Case]:
    """It gives the weights, outputs and errors of the Widrow–Hoff rule, on your variant too.

    Returns `(W, b, Y, E, Xf)` after `passes` passes from the given weights. At every step
    y = W xd + b, where xd is that step's row of `Xd`; then `W += lr e xdᵀ` and `b += lr e`. `Xd`
    and `Xf` are as in `delay_inputs`, and every pass starts again from `Xi`. `Y` and `E = T − Y`
    are from the last pass, each row taken before that step's update.
    """
    shapes = [(5, 1, 1, [0, 1], 1), (6, 2, 3, [0, 2, 3], 3), (5, 2, 2, [1, 3], 2)]
    for steps, inputs, outputs, delays, passes in shapes:
        W, b = tenths(rng, outputs, inputs * len(delays)), tenths(rng, outputs)
        X, T = tenths(rng, steps, inputs), tenths(rng, steps, outputs)
        lr, Xi = int(rng.integers(4, 13)) / 100, tenths(rng, delays[-1], inputs)
        about = N_("weights and a line that do not start at zero")
        yield _exactly(adaptation.adapt_linear, W, b, X, T, lr, delays, Xi, passes, about=about)


@adapt_linear.also
def adapt_linear_example() -> Iterator[Case]:
    W, b, X, T, Xi = arrays([[1, 0]], [0], [[2], [3]], [[3], [5]], [[1]])
    yield _exactly(adaptation.adapt_linear, W, b, X, T, 0.1, [0, 1], Xi, 1)


@adapt_linear.also
def own_signal(variant: data.Variant) -> Iterator[Case]:
    first, every = variant.arguments(1), variant.arguments(variant.passes)
    judge = filters.FirstPass(
        _exactly.judge(adaptation.adapt_linear, *first), variant.T, variant.moves
    )
    yield Case(first, judge, figure=N_("Your variant: the first pass"))
    last = filters.LastPass(_exactly.judge(adaptation.adapt_linear, *every), variant.T)
    yield Case(every, last, figure=N_("Your variant: the last pass"))


@adapt_linear.check(points=10)
def generalisation(rng: Generator) -> Iterator[Case]:
    """The adapted filter predicts a continuation that it never saw."""
    yield Case(*data.continued_signal(rng, predict=True), N_("a noisy wave to predict"))
    yield Case(*data.continued_signal(rng, predict=False), N_("an unknown filter to imitate"))


@generalisation.also
def pictured() -> Iterator[Case]:
    arguments, judge = data.continued_signal(np.random.default_rng(1), predict=True)
    yield Case(arguments, judge, figure=N_("Predicting a wave's continuation"))


@task(points=15, mistakes=mistakes.OF_ADAPT_BATCH)
def adapt_batch(rng: Generator) -> Iterator[Case]:
    """It makes one summed update a pass.

    Returns `(W, b, Y, E)` of a linear layer without delays. Each of the `passes` passes makes one
    update: `W += lr Eᵀ X`, and `b += lr` times the column sums of `E`. `Y` and `E = T − Y` are from
    the last pass, before its update.
    """
    for samples, inputs, outputs, passes in [(4, 2, 1, 1), (6, 4, 2, 4), (3, 3, 3, 2)]:
        W, b = tenths(rng, outputs, inputs), tenths(rng, outputs)
        X, T = tenths(rng, samples, inputs), tenths(rng, samples, outputs)
        lr, about = int(rng.integers(3, 9)) / 100, N_("weights that do not start at zero")
        yield _exactly(adaptation.adapt_batch, W, b, X, T, lr, passes, about=about)


@adapt_batch.also
def adapt_batch_example() -> Iterator[Case]:
    yield _exactly(
        adaptation.adapt_batch, *arrays([[1, 0]], [0], [[1, 2], [2, 1]], [[4], [3]]), 0.1, 1
    )


def _loop(
    rng: Generator, steps: int, inputs: int, outputs: int, delays: list[int], about: str
) -> Case:
    W, b, X = tenths(rng, outputs, inputs), tenths(rng, outputs), tenths(rng, steps, inputs)
    LW = tenths(rng, outputs, outputs * len(delays)) / 4  # small, so that the outputs stay small
    Ai = tenths(rng, delays[-1], outputs)
    return _exactly(adaptation.sim_feedback, W, LW, b, X, delays, Ai, about=about)


@task(points=17, uses=[delay_inputs], mistakes=mistakes.OF_SIM_FEEDBACK)
def sim_feedback(rng: Generator) -> Iterator[Case]:
    """It feeds the delayed outputs back, and returns the line that is left.

    Returns `(Y, Af)`, where y(t) = W x(t) + LW [y(t−d₁), y(t−d₂), …] + b, and every delay is ≥ 1.
    `Ai` holds the D outputs before the first step, and `Af` the last D of all the outputs, those in
    `Ai` included. Both are D×S, oldest first.
    """
    shapes = [(5, 1, 1, [1]), (6, 3, 2, [1, 3]), (6, 2, 2, [2, 3, 4]), (5, 2, 3, [2])]
    for shape in shapes:
        yield _loop(rng, *shape, N_("a line that starts with outputs in it"))


@sim_feedback.also
def sim_feedback_example() -> Iterator[Case]:
    W, LW, b, X, Ai = arrays([[1]], [[0.5, -1]], [1], [[1], [0], [2]], [[2], [4]])
    yield _exactly(adaptation.sim_feedback, W, LW, b, X, [1, 2], Ai)


@sim_feedback.check(points=3)
def short_run(rng: Generator) -> Iterator[Case]:
    """It copes with a sequence that is shorter than the line."""
    yield _loop(rng, 2, 2, 2, [1, 4], _SHORT)


ALL = [delay_inputs, adapt_perceptron, adapt_linear, adapt_batch, sim_feedback]

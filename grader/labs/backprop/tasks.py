"""What is asked, what it is worth, and how it is checked."""

from collections.abc import Iterator

from numpy.random import Generator

from grader.authoring import Case, Close, task
from grader.i18n import N_
from grader.judges.learning_curve import Checkpoint
from grader.judges.step_table import WorkedRow
from grader.labs.backprop import data, mistakes
from grader.labs.backprop.mistakes import WEIGHTS
from grader.labs.exact import Exactly
from reference import backprop

# Inputs, hidden neurons and outputs. In the square one, a wrong matrix fits and can be named.
_SIZES = [(1, 2, 1), (3, 4, 2), (3, 3, 3), (2, 5, 3)]
_SOME_NETWORK = N_("a network with random weights")
# Wide enough for rounding in single precision to build up over the epochs.
_TOLERANCE = 1e-4
_exactly = Exactly(
    {
        backprop.logsig: ("a",),
        backprop.forward: ("A1", "A2"),
        backprop.backward: ("N1", "N2"),
        backprop.step: WEIGHTS,
        backprop.train: WEIGHTS,
    },
    _TOLERANCE,
)
# No variant's network, since an open case shows its right answer.
_EXAMPLE = ([[1], [-2]], [0, 1], [[2, -1]], [0.5])
_CURVE_START = data.Variant((0.8, -0.6), (0.3, 0.2), (0.4, -0.7), 0.1, x=1, t=1, lr=0.1)


def _number_or_vector(rng: Generator, sign: int) -> Iterator[Case]:
    """Code written for numbers alone is right, and so is code for vectors alone."""
    n = sign * rng.integers(30, 300, 4) / 100
    yield _exactly(backprop.logsig, float(n[0]), about=N_("a number"))
    yield _exactly(backprop.logsig, n[1:], about=N_("a vector"))


@task(points=2, mistakes=mistakes.OF_LOGSIG, decided_by="best")
def logsig(rng: Generator) -> Iterator[Case]:
    """It is right above zero.

    1 / (1 + e⁻ⁿ). It may be written for a number, for each element of a vector, or for both.
    """
    return _number_or_vector(rng, 1)


@logsig.check(points=2, decided_by="best")
def below_zero(rng: Generator) -> Iterator[Case]:
    """It is right below zero."""
    return _number_or_vector(rng, -1)


@task(points=12, uses=[logsig], mistakes=mistakes.OF_FORWARD)
def forward(rng: Generator) -> Iterator[Case]:
    """It gives the outputs of both layers, for networks of several sizes.

    Returns `(A1, A2)` for one sample `x`: `A1 = logsig(W1 x + b1)` and `A2 = W2 A1 + b2`. A weight
    matrix has a row for each neuron.
    """
    for sizes in _SIZES:
        x = data.weights(rng, sizes[0], top=3)
        yield _exactly(backprop.forward, *data.network(rng, *sizes), x, about=_SOME_NETWORK)


@forward.also
def forward_example() -> Iterator[Case]:
    yield _exactly(backprop.forward, *_EXAMPLE, [0.5])


@task(points=16, uses=[logsig], mistakes=mistakes.OF_BACKWARD)
def backward(rng: Generator) -> Iterator[Case]:
    """It gives the sensitivities of both layers, for networks of several sizes.

    Returns `(N1, N2)`: `N2 = −2e` and `N1 = A1 (1 − A1) ⊙ W2ᵀ N2`, where `e = t − A2` and ⊙
    multiplies element by element.
    """
    for _inputs, hidden, outputs in _SIZES:
        W2, e = data.weights(rng, outputs, hidden), data.weights(rng, outputs, top=2)
        yield _exactly(
            backprop.backward, W2, rng.integers(5, 96, hidden) / 100, e, about=_SOME_NETWORK
        )


@backward.also
def backward_example() -> Iterator[Case]:
    yield _exactly(backprop.backward, [[2, -1]], [0.5, 0.2], [1.5])


@task(points=22, uses=[logsig, forward, backward], mistakes=mistakes.OF_STEP)
def step(rng: Generator) -> Iterator[Case]:
    """It makes one step of gradient descent.

    Returns the new `(W1, b1, W2, b2)`: `W1 −= lr N1 xᵀ`, `b1 −= lr N1`, `W2 −= lr N2 A1ᵀ` and
    `b2 −= lr N2`. `N1` comes from the old `W2`.
    """
    for sizes in _SIZES:
        x, t = data.weights(rng, sizes[0], top=2), data.weights(rng, sizes[2], top=2)
        lr = int(rng.integers(20, 71)) / 100
        yield _exactly(backprop.step, *data.network(rng, *sizes), x, t, lr, about=_SOME_NETWORK)


@step.also
def step_example() -> Iterator[Case]:
    yield _exactly(backprop.step, *_EXAMPLE, [0.5], [2], 0.25)


@task(points=16, uses=[logsig, forward, backward, step], mistakes=mistakes.OF_TRAIN)
def train(rng: Generator) -> Iterator[Case]:
    """It ends at exactly the weights that those steps give.

    Returns `(W1, b1, W2, b2)` after `step` on every row of `X` and `T` in order, `epochs` times.
    """
    for sizes, samples, epochs in [((2, 3, 1), 4, 1), ((3, 4, 2), 5, 3), ((2, 2, 2), 3, 4)]:
        X, T = data.weights(rng, samples, sizes[0]), data.weights(rng, samples, sizes[2])
        lr = int(rng.integers(10, 21)) / 100  # small enough that rounding errors do not grow
        yield _exactly(
            backprop.train, *data.network(rng, *sizes), X, T, lr, epochs, about=_SOME_NETWORK
        )


@train.also
def train_example() -> Iterator[Case]:
    yield _exactly(backprop.train, *_EXAMPLE, [[0.5], [-1]], [[2], [0]], 0.25, 2)


@train.also
def learning_curve() -> Iterator[Case]:
    X, T = data.CURVE_X, data.CURVE_T
    history, errors = data.training(_CURVE_START)
    for epochs in data.CHECKPOINTS:
        judge = Checkpoint(Close(history[epochs], WEIGHTS, _TOLERANCE), X, T, errors, epochs)
        caption = N_("Learning 1 + sin(πx/4)")
        yield Case(
            (*history[0], X, T, data.CURVE_RATE, epochs), judge, figure=caption, counts=False
        )


def _row(variant: data.Variant, name: str) -> Iterator[Case]:
    caption = N_("Your step table, with the wrong cells marked")
    yield Case((), WorkedRow(variant.step, name), figure=caption)


@task(points=4, by_hand=True, whole=True)
def A1(variant: data.Variant) -> Iterator[Case]:
    """The hidden outputs are right.

    The two hidden outputs of your variant's 1-2-1 network, `logsig(W1 x + b1)`. Work this row and
    those below by hand, to three decimals.
    """
    return _row(variant, "A1")


@task(points=3, by_hand=True, whole=True)
def A2(variant: data.Variant) -> Iterator[Case]:
    """The network's output is right.

    The network's output, `W2 A1 + b2`.
    """
    return _row(variant, "A2")


@task(points=2, by_hand=True, whole=True)
def e(variant: data.Variant) -> Iterator[Case]:
    """The error is right.

    The error, `t − A2`.
    """
    return _row(variant, "e")


@task(points=2, by_hand=True, whole=True)
def N2(variant: data.Variant) -> Iterator[Case]:
    """The output's sensitivity is right.

    The output's sensitivity, `−2e`.
    """
    return _row(variant, "N2")


@task(points=6, by_hand=True, whole=True)
def N1(variant: data.Variant) -> Iterator[Case]:
    """The hidden sensitivities are right.

    The two hidden sensitivities, `A1 (1 − A1) ⊙ W2ᵀ N2`, from the old `W2`.
    """
    return _row(variant, "N1")


@task(points=4, by_hand=True, whole=True)
def W1(variant: data.Variant) -> Iterator[Case]:
    """The new hidden weights are right.

    The two new hidden weights, `W1 − lr N1 x`.
    """
    return _row(variant, "W1")


@task(points=3, by_hand=True, whole=True)
def B1(variant: data.Variant) -> Iterator[Case]:
    """The new hidden biases are right.

    The two new hidden biases, `b1 − lr N1`.
    """
    return _row(variant, "B1")


@task(points=4, by_hand=True, whole=True)
def W2(variant: data.Variant) -> Iterator[Case]:
    """The new output weights are right.

    The two new output weights, `W2 − lr N2 A1`.
    """
    return _row(variant, "W2")


@task(points=2, by_hand=True, whole=True)
def B2(variant: data.Variant) -> Iterator[Case]:
    """The new output bias is right.

    The new output bias, `b2 − lr N2`.
    """
    return _row(variant, "B2")


ALL = [logsig, forward, backward, step, train, A1, A2, e, N2, N1, W1, B1, W2, B2]

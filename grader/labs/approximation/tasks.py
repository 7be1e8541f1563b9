"""What is asked, what it is worth, and how it is checked."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.random import Generator

from grader.authoring import Case, Limits, task
from grader.i18n import N_
from grader.judges.formula import TOLERANCE, Verbalizes
from grader.judges.network import tanh_network
from grader.judges.splits import Splits, SplitsAtRandom
from grader.judges.study import SameRecord, Study, WinnerGeneralises
from grader.judges.tanh_nets import Sample, read_net
from grader.labs.approximation import data, mistakes
from grader.labs.exact import Exactly
from grader.sandbox.limits import MB
from reference import approximation
from reference.tanh_net import Array, Net

SMALL_NET = {
    "W1": np.array([[1, -0.5], [0.25, 2]]),
    "b1": np.array([0.5, -1]),
    "W2": np.array([[2, -3.0]]),
    "b2": np.array([1.0]),
}
SMALL_X, SMALL_T = np.array([[0, 1.0], [2, 0], [1, -1]]), np.array([[-1.0], [4], [5]])
_SHAPES = [(7, 2, 3, 1), (5, 3, 4, 2), (3, 3, 3, 3), (6, 1, 2, 1), (1, 2, 1, 2)]  # Q, R, H, S
_exactly = Exactly({approximation.predict: ["Y"], approximation.error: ["error"]})


def _split_case(X: Array, T: Array, share: float, about: str = "") -> Case:
    return Case((X, T, share), Splits(X, T, round(share * len(X))), about)


@task(points=9, limits=Limits(message_bytes=MB))
def split(rng: Generator) -> Iterator[Case]:
    """Every row, with its target, is in exactly one set, and the sets have the right sizes.

    Returns `(X_train, T_train, X_test, T_test)`. `round(share · Q)` of the Q rows, chosen at
    random, move to the test set, and the others are the training set.
    """
    for rows, inputs, outputs, share in [(27, 2, 1, 0.1), (14, 3, 2, 0.3), (20, 1, 1, 0.4)]:
        X, T = data.distinct_rows(rng, rows, inputs, outputs)
        yield _split_case(X, T, share, N_("a small table"))


@split.also
def split_example() -> Iterator[Case]:
    X = np.arange(1.0, 7)[:, None]
    yield _split_case(X, 10 * X, 0.3)


@split.check(points=5)
def randomness(rng: Generator) -> Iterator[Case]:
    """Any row may be a test row, and calls choose differently."""
    X, T = data.distinct_rows(rng, 12, 2, 1)
    # A row's count is binomial (60, 1/3), and there are 495 sets: chance fails one in ten million.
    judge = SplitsAtRandom(Splits(X, T, 4), distinct=35, times=(2, 42))
    yield Case((X, T, 1 / 3), judge, N_("one table, split many times"), repeats=60)


@task(points=6, mistakes=mistakes.OF_PREDICT)
def predict(rng: Generator) -> Iterator[Case]:
    """It gives the right outputs for nets of several sizes.

    The Q×S outputs `Y` of the net `{W1, b1, W2, b2}`: a `tanh` hidden layer, then a linear one.
    """
    for rows, inputs, hidden, outputs in _SHAPES:
        net, X = data.random_net(rng, inputs, hidden, outputs), rng.normal(size=(rows, inputs))
        yield _exactly(approximation.predict, net, X, about=N_("a small random net"))


@predict.also
def predict_example() -> Iterator[Case]:
    yield _exactly(approximation.predict, SMALL_NET, SMALL_X)


@task(points=5, uses=[predict], mistakes=mistakes.OF_ERROR)
def error(rng: Generator) -> Iterator[Case]:
    """It gives the right error, for one output and for several.

    The mean of all Q·S squared errors of the net on the rows `X` with the targets `T`.
    """
    for rows, inputs, hidden, outputs in _SHAPES:
        net = data.random_net(rng, inputs, hidden, outputs)
        X, T = rng.normal(size=(rows, inputs)), rng.normal(size=(rows, outputs))
        yield _exactly(approximation.error, net, X, T, about=N_("a small random net"))


@error.also
def error_example() -> Iterator[Case]:
    yield _exactly(approximation.error, SMALL_NET, SMALL_X, SMALL_T)


def _fit_case(rng: Generator, inputs: int, outputs: int, hidden: int) -> Case:
    judge = data.drawn_table(rng, inputs, outputs, hidden)
    return Case((judge.training.X, judge.training.T, hidden), judge, N_("a noisy table"))


@task(points=30, uses=[split, predict, error], decided_by="median", limits=Limits(60, 180, MB))
def fit(rng: Generator) -> Iterator[Case]:
    """Its nets predict hidden rows of three tables. The median of the three counts.

    A net `{W1, b1, W2, b2}` with `hidden` neurons, trained on `X` and `T` by any method from random
    weights. The net works in the table's own units, so fold any scaling into its weights.
    """
    for inputs, hidden in [(3, 4), (4, 3), (4, 5)]:
        yield _fit_case(rng, inputs, 1, hidden)


@fit.check(points=5, decided_by="best")
def several_outputs(rng: Generator) -> Iterator[Case]:
    """It trains nets with two outputs too. The better of two counts."""
    for _run in range(2):
        yield _fit_case(rng, 3, 2, 5)


def _study_arguments(judge: Study) -> tuple[Any, ...]:
    training, test = judge.training, judge.test
    return training.X, training.T, test.X, test.T, judge.sizes, judge.starts


@task(points=12, uses=[split, predict, error, fit], limits=Limits(240, 300, 4 * MB))
def study(rng: Generator) -> Iterator[Case]:
    """Its records are complete, their errors are those of their nets, and the starts differ.

    A list of records `{hidden, net, train_error, test_error}`, in any order: `starts` independent
    fits on the training rows for each of `sizes`, each with its error on both sets.
    """
    table = data.new_surface(rng, data.new_ranges(rng, 2)).sample(rng, 30)
    judge = data.study_of(table, [3, 1], 2)
    yield Case(_study_arguments(judge), judge, N_("a small table"))
    # A third of all the rows are test rows that lie far above the training rows.
    training, lure = Sample(table.X[:16], table.T[:16]), 2 * float(table.T.std())
    judge = Study(training, Sample(table.X[:8], table.T[:8] + 3 * lure), [2], 3, lure)
    yield Case(_study_arguments(judge), judge, N_("test rows that contradict the training rows"))


@study.also
def study_example() -> Iterator[Case]:
    X = np.array([[0, 3, 1, 2, 0.5, 2.5, 1.5, 3.5, 4, 0.25, 2.25, 3.75, 1.25, 2.75]]).T
    T = np.round(2 + np.sin(X), 1)
    judge = Study(Sample(X[:12], T[:12]), Sample(X[12:], T[12:]), [2], 2)
    yield Case(_study_arguments(judge), judge)


@study.check(points=10)
def thirty_nets(rng: Generator, variant: data.Variant) -> Iterator[Case]:
    """Its best nets predict hidden rows: of your variant's table, with 30 nets, and of another."""
    judge, caption = data.winner_judge(variant, rng), N_("Both errors against the net's size")
    yield Case(_study_arguments(judge.study), judge, figure=caption, open_arguments=True)


@thirty_nets.also
def another_table(rng: Generator) -> Iterator[Case]:
    quality = data.drawn_table(rng, 2, 1, 4)
    small = data.study_of(quality.training, [3, 4, 5], 1)
    yield Case(_study_arguments(small), WinnerGeneralises(small, quality), N_("a noisy table"))


def _selection(records: list[dict[str, Any]], about: str = "") -> Case:
    return Case((records,), SameRecord(approximation.select(records)), about)


def _record(net: Net, train_error: float, test_error: float) -> dict[str, Any]:
    errors = {"train_error": float(train_error), "test_error": float(test_error)}
    return {"hidden": len(net["b1"]), "net": net, **errors}


@task(points=4, mistakes=mistakes.OF_SELECT)
def select(rng: Generator) -> Iterator[Case]:
    """It picks the right record, also on a tie.

    The record with the least `test_error`; on a tie, the one of those with the least `train_error`.
    """
    for tied in (0, 3, 3, 0):
        trainings, tests = rng.uniform(0.1, 2, (2, 7))
        tests[rng.choice(7, tied, replace=False)] = 0.09
        nets = [data.random_net(rng, 1, hidden, 1) for hidden in rng.integers(1, 4, 7)]
        yield _selection(list(map(_record, nets, trainings, tests)), N_("seven records"))


@select.also
def select_example() -> Iterator[Case]:
    net = {name: np.ones((1, 1) if name[0] == "W" else 1) for name in SMALL_NET}
    errors = [(0.1, 0.5), (0.4, 0.3), (0.35, 0.3)]
    yield _selection([_record(net, *pair) for pair in errors])


def _formula_judge(net: Net, X: Array) -> Verbalizes:
    return Verbalizes(read_net(net, X.shape[1], len(net["b1"]), 1), X)


@task(points=14)
def verbalize(rng: Generator) -> Iterator[Case]:
    """Its formula gives the net's outputs, for nets of several sizes.

    A net with one output as the text of one expression in `x1`…`xR`, numbers (`-1e-05` too),
    `+ - * /`, brackets and `tanh`, true to 0.1% of the output's range.
    """
    for inputs, hidden in [(1, 1), (2, 3), (3, 3), (11, 2)]:
        while True:
            net, X = data.random_net(rng, inputs, hidden, 1), rng.uniform(-2, 2, (60, inputs))
            if inputs > 1:
                net["W1"][0, 0] = -1e-05  # prints with an exponent
            judge = _formula_judge(net, X)
            two, four = (tanh_network(judge.rounded(style), X)[:, 0] for style in (".2f", ".4g"))
            # Four digits are enough, and two decimals are not.
            if judge.miss(judge.layers, four) * 2 < TOLERANCE < judge.miss(judge.layers, two):
                break
        yield Case((net,), judge, N_("a net whose weights have many digits"))


@verbalize.also
def verbalize_example() -> Iterator[Case]:
    yield Case((SMALL_NET,), _formula_judge(SMALL_NET, SMALL_X))


ALL = [split, predict, error, fit, study, select, verbalize]

"""What is asked, what it is worth, and how it is checked."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.random import Generator

from grader.authoring import Case, Close, Limits, task
from grader.core.figures import Colour
from grader.i18n import N_
from grader.judges.radial import FarAway, Grows, Interpolates, Stores
from grader.labs.exact import Exactly
from grader.labs.rbf import data, mistakes
from grader.labs.rbf.data import Variant
from reference import rbf
from reference.rbf import Array, Net

# Multiples of the variant's spread that show its effect.
SPREADS: list[tuple[float, Colour]] = [(0.4, "green"), (1, "blue"), (2.5, "purple")]

_ONE_INPUT = N_("samples with one input")
_SEVERAL_INPUTS = N_("samples with several inputs")
_X, _T = np.array([[0.0, 0], [3, 4], [3, 0]]), np.array([[1.0, 0], [0, 1], [1, 0]])
_exactly = Exactly({rbf.radbas: ["a"], rbf.ind2vec: ["T"], rbf.vec2ind: ["labels"]})


def _simulated(net: Net, X: Array, about: str = "") -> Case:
    return Case((net, X), Close(rbf.sim(net, X), ("Y",)), about)


def _nets(rng: Generator, kind: str, sizes: list[tuple[int, int, int, int]]) -> Iterator[Case]:
    for samples, neurons, inputs, outputs in sizes:
        net = data.some_net(rng, kind, neurons, inputs, outputs)
        about = _ONE_INPUT if inputs == 1 else _SEVERAL_INPUTS
        yield _simulated(net, data.near_rows(rng, net, samples), about)


@task(points=2, mistakes=mistakes.OF_RADBAS)
def radbas(rng: Generator) -> Iterator[Case]:
    """It gives the right values on arrays of several shapes.

    exp(−n²), for each value of the array `n`.
    """
    for shape in [(7,), (3, 4)]:
        yield _exactly(rbf.radbas, rng.normal(0, 1.2, shape).round(2))


@radbas.also
def radbas_example() -> Iterator[Case]:
    yield _exactly(rbf.radbas, np.array([-2, 0, 0.5]))


@task(points=3, mistakes=mistakes.OF_IND2VEC)
def ind2vec(rng: Generator) -> Iterator[Case]:
    """It gives the right rows, also where a class has no sample.

    One-hot rows for a list of labels counted from 1, with as many columns as the largest label.
    """
    yield _exactly(rbf.ind2vec, data.some_labels(rng, 7, 3))
    gapped = [label + 1 + (label > 1) for label in data.some_labels(rng, 6, 3)]
    yield _exactly(rbf.ind2vec, gapped, about=N_("labels among which some classes do not occur"))


@ind2vec.also
def ind2vec_example() -> Iterator[Case]:
    yield _exactly(rbf.ind2vec, [2, 1, 2])


@task(points=2, mistakes=mistakes.OF_VEC2IND)
def vec2ind(rng: Generator) -> Iterator[Case]:
    """It gives the right labels.

    The label of each one-hot row of `Y`, counted from 1.
    """
    for count, classes in [(8, 3), (4, 4)]:
        yield _exactly(rbf.vec2ind, rbf.ind2vec(data.some_labels(rng, count, classes)))


@vec2ind.also
def vec2ind_example() -> Iterator[Case]:
    yield _exactly(rbf.vec2ind, _T)


@task(points=10, uses=[radbas, ind2vec, vec2ind], mistakes=mistakes.OF_SIM)
def sim(rng: Generator) -> Iterator[Case]:
    """It runs nets of the kind "rbf".

    The Q×S outputs of `net`, a dict `{kind, W1, b1, W2, b2}` with the K centres as the rows of
    `W1`. The hidden outputs are `a = radbas(‖x − centre‖ · b1)`. The kind "rbf" answers
    `W2 a + b2`, "grnn" `W2 a / Σa`, and "pnn" a one-hot row that marks the largest of `W2 a`,
    the first on a tie. Where all of `a` underflows, those two answer as the nearest centre does.
    """
    yield from _nets(rng, "rbf", [(6, 4, 1, 1), (5, 6, 3, 2), (3, 3, 3, 3), (1, 4, 2, 2)])


@sim.also
def rbf_example() -> Iterator[Case]:
    net = rbf.newgrnn(_X[:2], np.array([[2.0], [-1]]), 5) | {"kind": "rbf", "b2": np.ones(1)}
    yield _simulated(net, _X)


@sim.check(points=11)
def regression(rng: Generator) -> Iterator[Case]:
    """It runs nets of the kind "grnn"."""
    yield from _nets(rng, "grnn", [(6, 5, 1, 1), (5, 6, 2, 3), (3, 3, 3, 3)])


@regression.also
def own_regression(variant: Variant) -> Iterator[Case]:
    own = variant.grnn
    net = rbf.newgrnn(own.X, own.T, own.spread)
    yield _simulated(net, data.clear_rows(net, own.queries))


@sim.check(points=10)
def classes(rng: Generator) -> Iterator[Case]:
    """It runs nets of the kind "pnn"."""
    yield from _nets(rng, "pnn", [(12, 7, 1, 2), (30, 9, 2, 3), (20, 8, 3, 4)])
    # Whole numbers, so that the tie is exact however the distance is computed.
    middle, step = rng.integers(-4, 5, 2).astype(float), rng.integers(1, 3, 2)
    net = rbf.newpnn(middle + np.outer([1, -1, 3], step), rbf.ind2vec([3, 2, 1]), 2)
    yield _simulated(net, middle + np.outer([0, 1], step), N_("a tie between two classes"))


@classes.also
def own_classes(variant: Variant) -> Iterator[Case]:
    own = variant.pnn
    net = rbf.newpnn(own.X, own.T, own.spread)
    if len(X := data.clear_rows(net, own.X)):
        yield _simulated(net, X)


@sim.check(points=4)
def far_away(rng: Generator) -> Iterator[Case]:
    """Far from every centre, "grnn" and "pnn" answer as the nearest centre does."""
    for kind in ("grnn", "pnn"):
        net, X = data.far_problem(rng, kind)
        Y = rbf.sim(net, X)
        collapsed = np.zeros_like(Y)
        collapsed[:, 0] = kind == "pnn"
        yield Case((net, X), FarAway(Y, collapsed), N_("inputs where all of `a` underflows"))


def _stored(kind: str, X: Array, T: Array, spread: float, figure: str = "") -> Case:
    return Case((X, T, spread), Stores(kind, X, T, spread), figure=figure)


@task(points=4)
def newgrnn(rng: Generator) -> Iterator[Case]:
    """It builds the right net.

    A net `{kind, W1, b1, W2, b2}` of the kind "grnn": `W1 = X`, each of the Q values of `b1` is
    √(ln 2) / spread, `W2 = Tᵀ`, and `b2` is S zeros.
    """
    for count, inputs, outputs in [(5, 1, 1), (6, 3, 2), (3, 2, 3)]:
        X, T = (rng.uniform(-3, 3, (count, columns)).round(2) for columns in (inputs, outputs))
        yield _stored("grnn", X, T, data.some_spread(rng))


@newgrnn.also
def own_spreads(variant: Variant) -> Iterator[Case]:
    X, T = variant.grnn.X, variant.grnn.T
    for factor, colour in SPREADS:
        spread = factor * variant.grnn.spread
        judge = Stores("grnn", X, T, spread, colour)
        yield Case((X, T, spread), judge, figure=N_("Your regression net at three spreads"))


@task(points=4, uses=[newgrnn])
def newpnn(rng: Generator) -> Iterator[Case]:
    """It builds the right net.

    The same as `newgrnn`, with the kind "pnn". The rows of `T` are one-hot.
    """
    for count, inputs, outputs in [(6, 1, 2), (7, 3, 4)]:
        X = rng.uniform(-3, 3, (count, inputs)).round(2)
        T = rbf.ind2vec(data.some_labels(rng, count, outputs))
        yield _stored("pnn", X, T, data.some_spread(rng))


@newpnn.also
def own_regions(variant: Variant) -> Iterator[Case]:
    own = variant.pnn
    yield _stored("pnn", own.X, own.T, own.spread, N_("The classes of your probabilistic net"))


def _exact(X: Array, T: Array, spread: float, about: str = "", **more: Any) -> Case:
    return Case((X, T, spread), Interpolates("rbf", X, T, spread), about, **more)


@task(points=9, uses=[radbas, sim, newgrnn])
def newrbe(rng: Generator) -> Iterator[Case]:
    """With one input, its net passes through every target.

    A net of the kind "rbf" with `W1 = X` and each value of `b1` √(ln 2) / spread. Any `W2` (S×Q)
    and `b2` (length S) are right that reproduce `T` to 0.001.
    """
    for count, outputs in [(7, 1), (5, 2)]:
        yield _exact(*data.exact_problem(rng, count, 1, outputs), _ONE_INPUT)


@newrbe.also
def own_exact(variant: Variant) -> Iterator[Case]:
    own, caption = variant.grnn, N_("Your exact net on the same points")
    fair = data.can_interpolate(own.X, own.spread)
    yield _exact(own.X, own.T, own.spread, figure=caption, counts=fair)


@newrbe.check(points=11)
def exact_in_space(rng: Generator) -> Iterator[Case]:
    """With several inputs, its net passes through every target."""
    for count, inputs, outputs in [(8, 2, 1), (10, 3, 2)]:
        yield _exact(*data.exact_problem(rng, count, inputs, outputs), _SEVERAL_INPUTS)


@exact_in_space.also
def exact_example() -> Iterator[Case]:
    yield _exact(_X, np.array([[1.0], [4], [2]]), 4.0)


def _grown(X: Array, T: Array, goal: float, spread: float, about: str = "", **more: Any) -> Case:
    judge = Grows("rbf", X, T, spread, goal=goal, most=data.allowed_neurons(X, T, goal, spread))
    return Case((X, T, goal, spread), judge, about, **more)


@task(points=15, uses=[radbas, sim, newgrnn], limits=Limits(step=8, total=20))
def newrb(rng: Generator) -> Iterator[Case]:
    """With one input, it reaches the goal with few neurons, and stops there.

    A net of the kind "rbf", with each value of `b1` √(ln 2) / spread. Take centres from the rows
    of `X` one at a time, keep them in that order, and after each refit `W2` and `b2` by least
    squares, until the mean of all squared errors is at most `goal`. Any greedy choice is right
    that needs at most twice as many neurons as orthogonal least squares. Take at least one centre.
    """
    for count, outputs in [(26, 1), (24, 2)]:
        yield _grown(*data.growth_problem(rng, count, 1, outputs), _ONE_INPUT)


@newrb.also
def own_growth(variant: Variant) -> Iterator[Case]:
    own = variant.rbf
    problem = (own.X, own.T, own.goal, own.spread)
    fair = data.suits_greedy_rules(*problem, data.allowed_neurons(*problem))
    yield _grown(*problem, figure=N_("Your grown net"), counts=fair)


@newrb.check(points=15)
def grown_in_space(rng: Generator) -> Iterator[Case]:
    """With several inputs, it reaches the goal with few neurons, and stops there."""
    for count, inputs, outputs in [(25, 2, 2), (24, 3, 1)]:
        yield _grown(*data.growth_problem(rng, count, inputs, outputs), _SEVERAL_INPUTS)


ALL = [radbas, ind2vec, vec2ind, sim, newgrnn, newpnn, newrbe, newrb]

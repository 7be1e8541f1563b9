"""What is asked, what it is worth, and how it is checked."""

from collections.abc import Iterator

import numpy as np
from numpy.random import Generator

from grader.authoring import Case, task
from grader.i18n import N_
from grader.judges.classifies import Classifies, Generalises
from grader.labs.exact import Exactly
from grader.labs.perceptron import data, mistakes
from reference import perceptron
from reference.perceptron import SIX_T, SIX_X, XOR_T, XOR_X

SIX_POINTS = N_("The manual's six points")
MAX_HIDDEN = 4
AMPLE_EPOCHS = 20
_exactly = Exactly(
    {
        perceptron.hardlim: ["Y"],
        perceptron.simulate: ["Y"],
        perceptron.two_layer: ["Y"],
        perceptron.train: ["W", "b"],
    }
)


@task(points=4, mistakes=mistakes.OF_HARDLIM)
def hardlim(rng: Generator) -> Iterator[Case]:
    """It gives the right outputs on arrays of several shapes, zero included.

    1 where n ≥ 0, else 0; `n` is an array of any shape.
    """
    for shape in [(8,), (3, 4), (2, 3, 2)]:
        n = rng.normal(size=shape)
        n.flat[rng.choice(n.size, 5, replace=False)] = [0, 1e-12, -1e-12, 37, -37]
        yield _exactly(perceptron.hardlim, n, about=N_("an array with values at and near zero"))


@hardlim.also
def hardlim_example() -> Iterator[Case]:
    yield _exactly(perceptron.hardlim, [-2, 0, 0.5])


@task(points=5, uses=[hardlim], mistakes=mistakes.OF_SIMULATE)
def simulate(rng: Generator) -> Iterator[Case]:
    """It gives the right outputs for layers of one and of several neurons.

    `Y = hardlim(X Wᵀ + b)`, where `X` is Q×R, `W` is S×R, `b` has length S, and `Y` is Q×S.
    """
    for samples, inputs, neurons in [(10, 2, 1), (8, 4, 3), (3, 3, 3), (6, 1, 2)]:
        while True:
            X = data.halves(rng, samples, inputs)
            W, b = data.layer_with_ties(rng, X, neurons)
            if data.is_mixed(perceptron.simulate(W, b, X)):
                break
        yield _exactly(perceptron.simulate, W, b, X, about=N_("a layer with samples on its border"))


@simulate.also
def simulate_example() -> Iterator[Case]:
    yield _exactly(perceptron.simulate, [[1, 2], [-1, 1]], [-2, 1], [[0, 1], [3, 1], [1, -1]])


@task(points=6, uses=[hardlim, simulate], mistakes=mistakes.OF_TWO_LAYER)
def two_layer(rng: Generator) -> Iterator[Case]:
    """It gives the right outputs for networks of several sizes.

    The Q×S output of two `hardlim` layers: the outputs of `W1`, `b1` are the inputs of `W2`, `b2`.
    """
    for inputs, hidden, outputs in [(2, 2, 1), (3, 4, 2), (3, 3, 3)]:
        while True:
            X = data.halves(rng, 12, inputs)
            W1, b1 = data.layer_with_ties(rng, X, hidden)
            W2, b2 = data.layer_with_ties(rng, perceptron.simulate(W1, b1, X), outputs)
            if data.is_mixed(perceptron.two_layer(W1, b1, W2, b2, X)):
                break
        about = N_("a network with samples on its borders")
        yield _exactly(perceptron.two_layer, W1, b1, W2, b2, X, about=about)


@two_layer.also
def two_layer_example() -> Iterator[Case]:
    # Not XOR, whose weights are another task.
    X = [[0, 0], [2, 1], [3, -1], [1, 3]]
    yield _exactly(perceptron.two_layer, [[1, 0], [0, -2]], [-2, 3], [[1, 2]], [-3], X)


@task(points=25, uses=[hardlim, simulate], mistakes=mistakes.OF_TRAIN)
def train(rng: Generator) -> Iterator[Case]:
    """It ends at exactly the weights that the perceptron rule gives.

    Returns `(W, b)`. Start from zeros and take the samples in order; after each, `W += e xᵀ` and
    `b += e`, where `e = t − y`. Stop after `epochs` passes, or after the first without an error.
    """
    for samples, inputs, outputs in [(6, 2, 1), (6, 4, 3)]:
        X, T = data.separable_samples(rng, samples, inputs, outputs)
        yield _exactly(perceptron.train, X, T, 12, about=N_("separable samples, passes to spare"))
    for samples, inputs, outputs, epochs in [(7, 3, 1, 2), (5, 2, 2, 1)]:
        X, T = data.separable_samples(rng, samples, inputs, outputs)
        yield _exactly(perceptron.train, X, T, epochs, about=N_("too few passes to finish"))
    # Last, since code that ignores `epochs` never comes back from it.
    X, T = data.inseparable_samples(rng)
    yield _exactly(perceptron.train, X, T, 4, about=N_("samples that no line separates"))


@train.also
def train_examples() -> Iterator[Case]:
    yield _exactly(perceptron.train, [[1, 2], [2, -1], [1, 1]], [[0], [1], [1]], 1)
    yield _exactly(perceptron.train, SIX_X, SIX_T, AMPLE_EPOCHS)
    # Its first pass has a single error, so training must not stop there.
    yield _exactly(perceptron.train, [[1, 1], [2, 0], [-1, 1]], [[1], [1], [0]], 3)


@train.check(points=15)
def generalisation(rng: Generator) -> Iterator[Case]:
    """Its weights separate the training points, and classify points that they never saw."""
    for inputs in (2, 3):
        judge = data.two_clouds(rng, inputs)
        yield Case((judge.X, judge.T, AMPLE_EPOCHS), judge, N_("two classes with a gap between"))


@generalisation.also
def pictured() -> Iterator[Case]:
    yield Case((SIX_X, SIX_T, AMPLE_EPOCHS), Generalises(SIX_X, SIX_T), figure=SIX_POINTS)
    judge = data.two_clouds(np.random.default_rng(3), 2)
    caption = N_("Training on 16 points, with 44 held out")
    yield Case((judge.X, judge.T, AMPLE_EPOCHS), judge, figure=caption)


@generalisation.also
def own_points(variant: data.Variant) -> Iterator[Case]:
    X, T = variant.X, variant.T
    if perceptron.separable(X, T) and (passes := data.passes_needed(X, T, 400)):
        # Tenths are rounded, so right code may take another way, and a longer one.
        about = N_("your variant's points")
        yield Case((X, T, max(3 * passes, 50)), Generalises(X, T), about, slow=True)


@task(points=10, by_hand=True)
def single() -> Iterator[Case]:
    """Your neuron classifies the manual's six points.

    `{W, b}` of one neuron that classifies the six points x1 = −1 −2 −5 2 −1 6,
    x2 = 0.1 0.3 −0.5 0 −2 −0.3 as y = 0 0 0 1 1 1.
    """
    yield Case((), Classifies(SIX_X, SIX_T), figure=SIX_POINTS)


@task(points=15, by_hand=True)
def xor() -> Iterator[Case]:
    """Your network computes exclusive OR.

    `{W1, b1, W2, b2}` of a network with one to four hidden neurons that gives XOR on {0, 1}².
    """
    yield Case((), Classifies(XOR_X, XOR_T, MAX_HIDDEN), figure=N_("Exclusive OR"))


@task(points=20, by_hand=True)
def variant(variant: data.Variant) -> Iterator[Case]:
    """Your network classifies the points of your variant.

    `{W1, b1, W2, b2}` of a network with one to four hidden neurons that classifies the points of
    your variant.
    """
    yield Case((), Classifies(variant.X, variant.T, MAX_HIDDEN), figure=N_("Your variant"))


ALL = [hardlim, simulate, two_layer, train, single, xor, variant]

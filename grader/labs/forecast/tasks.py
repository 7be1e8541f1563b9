"""What is asked, what it is worth, and how it is checked."""

from collections.abc import Iterator

import numpy as np
from msgspec.structs import replace
from numpy.random import Generator

from grader.authoring import Case, Limits, task
from grader.i18n import N_
from grader.judges.classifies import Generalises
from grader.judges.tanh_nets import Sample
from grader.labs.exact import Exactly
from grader.labs.forecast import data, mistakes
from grader.sandbox.limits import MB
from reference import forecast as reference

ACTIVATIONS = ("threshold", "saturating", "logistic", "tanh")
AMPLE_EPOCHS = 3000
SMALL_X = np.array([[0.0, 0], [2, 0], [0, 2], [2, 2]])
SMALL_T = np.array([[0.0], [0], [0], [1]])
_exactly = Exactly(
    {
        reference.activate: ["y"],
        reference.neuron: ["y"],
        reference.windows: ["X", "T"],
        reference.forecast: ["y"],
    }
)


@task(points=8, mistakes=mistakes.OF_ACTIVATE)
def activate(rng: Generator) -> Iterator[Case]:
    """Each of the four functions gives the right values, on arrays of several shapes.

    The activation function `name` on every value of the array `s`: `"threshold"` (1 where s ≥ 0,
    else 0), `"saturating"` (s clipped to [0, 1]), `"logistic"` or `"tanh"`.
    """
    for name in ACTIVATIONS:
        for shape in [(10,), (3, 4)]:
            s = rng.normal(size=shape)
            s.flat[rng.choice(s.size, 7, replace=False)] = [0, 1e-9, -1e-9, 0.4, 1.5, 25, -25]
            yield _exactly(
                reference.activate, name, s, about=N_("small and large values, and zero")
            )


@activate.also
def activate_examples() -> Iterator[Case]:
    for name in ACTIVATIONS:
        yield _exactly(reference.activate, name, np.array([-2, 0, 0.5, 3]))


@task(points=6, uses=[activate], mistakes=mistakes.OF_NEURON)
def neuron(rng: Generator) -> Iterator[Case]:
    """It gives the right output with each activation function.

    The number `activate(name, w·x + b)`, for vectors `x` and `w` and a number `b`.
    """
    for name in ACTIVATIONS:
        # Eighths add up exactly, so that a sum of zero is zero in any order.
        for inputs, total in [(1, -0.75), (3, 0), (5, int(rng.integers(1, 8)) / 8)]:
            x, w = rng.choice([-2, -1.5, -0.5, 0.5, 1, 2.5], (2, inputs))
            b = float(total - w @ x)
            yield _exactly(reference.neuron, x, w, b, name, about=N_("a neuron with a bias"))


@neuron.also
def neuron_example() -> Iterator[Case]:
    yield _exactly(reference.neuron, np.array([1.0, 2]), np.array([1, -0.25]), 0.25, "saturating")


@task(points=16, uses=[activate, neuron], mistakes=mistakes.OF_LAYER, limits=Limits(20, 40))
def train_layer(rng: Generator) -> Iterator[Case]:
    """Its weights separate the samples, for layers of one and of several neurons.

    Returns `(W, b)` of a threshold layer. Start from small random weights, say within ±0.1, and
    take the samples in random order; after each, `W += lr e xᵀ` and `b += lr e`, where `e = t − y`.
    Stop after the first pass without an error; `epochs` passes are always enough.
    """
    for inputs, outputs, lr in [(2, 1, 0.5), (3, 2, 0.1), (4, 3, 0.25), (2, 2, 0.8)]:
        X, T = data.separable_samples(rng, inputs, outputs)
        about = N_("classes whose boundary is far from the origin")
        yield Case((X, T, lr, AMPLE_EPOCHS), Generalises(X, T), about)


@train_layer.also
def train_layer_example() -> Iterator[Case]:
    judge, caption = Generalises(SMALL_X, SMALL_T), N_("A threshold neuron, trained")
    yield Case((SMALL_X, SMALL_T, 0.5, AMPLE_EPOCHS), judge, figure=caption)


@task(points=12, mistakes=mistakes.OF_WINDOWS)
def windows(rng: Generator) -> Iterator[Case]:
    """It gives every window and its target, for several widths.

    Returns `(X, T)`. The rows of `X` are all the runs of `width` values that have a value after
    them, in order and oldest value first; `T` is the column of those next values.
    """
    for length, width in [(12, 3), (7, 1), (11, 6), (8, 4)]:
        series = rng.uniform(10, 90, length).round(2)
        yield _exactly(reference.windows, series, width, about=N_("a short series"))


@windows.also
def windows_example() -> Iterator[Case]:
    yield _exactly(reference.windows, np.array([10.0, 20, 30, 40, 50]), 2)


@task(
    points=20,
    uses=[activate, neuron, windows],
    decided_by="median",
    limits=Limits(60, 240, MB),
)
def fit(rng: Generator) -> Iterator[Case]:
    """Its nets predict how three hidden series go on. The median of the three counts.

    A net `{W1, b1, W2, b2}` with `hidden` tanh neurons and a linear output, trained by any gradient
    method to predict the next value from the `width` before it. The net works in the series' own
    units, so fold any scaling into its weights. It must clearly beat repeating the last value.
    """
    for kind in data.KINDS:
        variant = data.new_variant(rng, kind)
        judge = data.judge_for(variant, data.reference_net(variant), rng)
        arguments = (np.array(variant.series), variant.width, variant.hidden)
        yield Case(arguments, judge, N_("a signal that oscillates far from zero"))


@fit.check(points=20, decided_by="median")
def own_series(rng: Generator, variant: data.Variant) -> Iterator[Case]:
    """Its nets predict how your variant's series goes on. The median of three runs counts."""
    series = np.array(variant.series)
    judge = data.judge_for(variant, data.reference_net(variant), rng)
    caption = N_("Your net on the end of your series")
    yield Case((series, variant.width, variant.hidden), judge, figure=caption, open_arguments=True)
    # In other units, so that weights which were written into the file do not pass.
    for factor in rng.uniform([0.5, 1.5], [0.7, 2]).tolist():
        training, held = (Sample(s.X * factor, s.T * factor) for s in (judge.training, judge.held))
        errors = {"trivial": judge.trivial * factor**2, "reference": judge.reference * factor**2}
        rescaled = replace(judge, training=training, held=held, **errors)
        if judge.open_errors:
            trivial, fitted = judge.open_errors
            rescaled = replace(rescaled, open_errors=(trivial * factor**2, fitted * factor**2))
        arguments = (series * factor, variant.width, variant.hidden)
        yield Case(arguments, rescaled, N_("your variant's series in other units"))


@task(points=18, uses=[activate, neuron], mistakes=mistakes.OF_FORECAST)
def forecast(rng: Generator) -> Iterator[Case]:
    """It gives the right values, for several nets and numbers of steps.

    The next `steps` values after `history`, each prediction fed back in as the newest value. The
    first window is the last R values of `history`, oldest first, where the net has R inputs.
    """
    for width, hidden, length, steps in [(3, 2, 8, 6), (4, 4, 4, 3), (1, 3, 5, 4), (2, 1, 6, 1)]:
        net, history = data.random_net(rng, width, hidden), rng.uniform(-1, 3, length)
        yield _exactly(reference.forecast, net, history, steps, about=N_("a small random net"))


@forecast.also
def forecast_example() -> Iterator[Case]:
    weights = {"W1": [[-0.5, 0.75]], "b1": [-0.5], "W2": [[2.0]], "b2": [1.0]}
    net = {name: np.array(value) for name, value in weights.items()}
    yield _exactly(reference.forecast, net, np.array([4.0, 1, 2]), 3)


ALL = [activate, neuron, train_layer, windows, fit, forecast]

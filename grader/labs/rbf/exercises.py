"""Exercises to work by hand at the defence. A neuron's output is always a power of one half."""

from fractions import Fraction
from typing import Any

import numpy as np
from numpy.random import Generator

from grader.core.exercises import Exercise, numbered, small, stated, weighted_sum, written
from grader.i18n import _
from reference import rbf


def _question(text: str) -> str:
    neuron = _("At the distance d from its centre, a radial neuron gives a = 2^(−d²/spread²).")
    return f"{neuron} {text}"


def _outputs(net: rbf.Net, x: Any) -> tuple[Any, list[str]]:
    """The hidden outputs, and the working that leads to them."""
    (a,) = rbf.radbas(rbf.net_input(net["W1"], net["b1"], x))
    squares = np.sum((net["W1"] - x) ** 2, axis=1)
    return a, [f"d² = {written(squares)}", stated(a=_fractions(a))]


def _fractions(values: Any) -> list[str]:
    return [str(Fraction(value).limit_denominator(1024)) for value in values]


def radial_output(rng: Generator) -> Exercise:
    spread, x = int(rng.integers(1, 3)), small(rng, 2)
    offsets = rng.permutation([[0, 1], [1, 1], [2, 0]])[:2] * small(rng, 2, 2, most=1)
    centres, w, b = x + spread * offsets, 4 * small(rng, 2, most=4), small(rng)
    net = {"kind": "rbf", "W1": centres, "b1": [rbf.bias(spread)] * 2, "W2": [w], "b2": [b]}
    a, working = _outputs(net, x)
    return Exercise(
        _question(
            _(
                "Two such neurons have the centres c1 and c2, and feed a linear neuron with the "
                "weights w and the bias b. Find its output y for the input x."
            )
        ),
        stated(y=rbf.sim(net, x).item()),
        stated(**numbered("c", centres), spread=spread, w=w, b=b, x=x),
        [*working, f"y = {weighted_sum(w, a, b)}"],
        "sim",
    )


def regression(rng: Generator) -> Exercise:
    spread, x = int(rng.integers(1, 4)), rng.integers(1, 7, 1).astype(float)
    X = x + spread * np.array([[-1], [0], [1]])
    while True:
        t = rng.choice(np.arange(1, 10), 3, replace=False)
        if t[0] + t[2] != 2 * t[1]:  # on a straight line, a plain mean would do as well
            break
    net = rbf.newgrnn(X, t[:, None], spread)
    a, working = _outputs(net, x)
    return Exercise(
        _question(
            _(
                "A generalised regression network is built on the three samples c with the "
                "targets t. Find its output y for the input x."
            )
        ),
        stated(y=rbf.sim(net, x).item()),
        stated(c=X[:, 0], t=t, spread=spread, x=x[0]),
        [*working, f"y = ({weighted_sum(t, a)}) / {written(a.sum())}"],
        "newgrnn",
    )


def classification(rng: Generator) -> Exercise:
    around = [(i, j) for i in range(-2, 3) for j in range(-2, 3) if 0 < i * i + j * j <= 4]
    while True:
        x, labels = rng.integers(2, 5, 2).astype(float), rng.permutation([1, 1, 2, 2])
        centres = x + rng.permutation(around)[:4]
        net = rbf.newpnn(centres, rbf.ind2vec(labels), 1)
        a, working = _outputs(net, x)
        if not np.isclose(*(sums := net["W2"] @ a)):
            break
    return Exercise(
        _question(
            _(
                "A probabilistic network is built on the samples c1 to c4, of the classes k. Find "
                "each class's sum S for the input x, and the class y that it answers with."
            )
        ),
        stated(S=_fractions(sums), y=rbf.vec2ind(rbf.sim(net, x))[0]),
        stated(**numbered("c", centres), k=labels, spread=1, x=x),
        [*working, *(f"S({k}) = {' + '.join(_fractions(a[labels == k]))}" for k in (1, 2))],
        "newpnn",
    )


ALL = [radial_output, regression, classification]

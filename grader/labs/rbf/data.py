"""The lab's variants, and random data that are well conditioned and free of near ties."""

from collections.abc import Callable
from itertools import product
from typing import Annotated

import numpy as np
from msgspec import Meta, Struct
from numpy.random import Generator

from grader.i18n import _
from grader.judges.radial_network import least_squares
from grader.judges.radial_pictures import CLASS_COLOURS
from reference import rbf
from reference.rbf import Array, Net

# Each rates the candidates, given their hidden outputs A and the errors E that are left.
Rule = Callable[[Array, Array], Array]
_GREEDY_RULES: list[Rule] = [
    lambda A, E: np.linalg.norm(E, axis=1),
    lambda A, E: np.abs(E).sum(axis=1),
    lambda A, E: np.abs(E).max(axis=1),
    lambda A, E: np.linalg.norm(A.T @ E, axis=1),
    lambda A, E: np.linalg.norm(A.T @ E, axis=1) / np.linalg.norm(A, axis=0),
]
_WORST_CONDITION = 3000  # so that normal equations and a slight ridge do as well as QR

Number = Annotated[float, Meta(ge=-1000, le=1000)]
Numbers = Annotated[list[Number], Meta(min_length=3, max_length=40)]
Spread = Annotated[float, Meta(ge=0.001, le=1000)]


def _check_samples(*columns: list[float] | list[int]) -> None:
    """The last column holds the targets."""
    if len(set(map(len, columns))) > 1:
        text = _("the lists must be equally long, and have {counts} values")
        raise ValueError(text.format(counts=", ".join(str(len(each)) for each in columns)))
    if len(set(zip(*columns[:-1], strict=True))) < len(columns[0]):
        raise ValueError(_("one point is given twice"))
    if len(set(columns[-1])) < 2:
        raise ValueError(_("the targets must not all be the same"))


class Curve(Struct, frozen=True, forbid_unknown_fields=True):
    x: Numbers
    t: Numbers
    spread: Spread

    def __post_init__(self) -> None:
        _check_samples(self.x, self.t)

    @property
    def X(self) -> Array:
        return np.array(self.x, float)[:, None]

    @property
    def T(self) -> Array:
        return np.array(self.t, float)[:, None]


class Regression(Curve, frozen=True):
    new: Number  # a further input

    @property
    def queries(self) -> Array:
        return np.vstack([self.X, [self.new]])


class Approximation(Curve, frozen=True):
    goal: Annotated[float, Meta(gt=0)]

    def __post_init__(self) -> None:
        _check_samples(self.x, self.t)
        if self.goal >= 0.9 * np.var(self.t):
            raise ValueError(_("goal must be well below the variance of t, or a constant will do"))


class Classes(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True, omit_defaults=True):
    x1: Numbers
    x2: Numbers | None = None
    labels: list[Annotated[int, Meta(ge=1, le=len(CLASS_COLOURS))]]
    spread: Spread

    def __post_init__(self) -> None:
        _check_samples(*self._inputs, self.labels)

    @property
    def _inputs(self) -> list[list[float]]:
        return [self.x1, self.x2] if self.x2 else [self.x1]

    @property
    def X(self) -> Array:
        return np.column_stack(self._inputs).astype(float)

    @property
    def T(self) -> Array:
        return rbf.ind2vec(self.labels)


class Variant(Struct, frozen=True, forbid_unknown_fields=True):
    """A variant has three parts, as the manual has three examples."""

    grnn: Regression
    rbf: Approximation
    pnn: Classes


def new_variant(rng: Generator) -> Variant:
    return Variant(_regression(rng), _approximation(rng), _classes(rng))


def _regression(rng: Generator) -> Regression:
    t = (rng.choice(np.arange(10, 70), 5, replace=False) / 10).tolist()
    spread, new = rng.choice([0.6, 0.7, 0.8, 0.9]), rng.integers(1, 6) + 0.5
    return Regression([1, 2, 3, 4, 5], t, float(spread), float(new))


def _approximation(rng: Generator) -> Approximation:
    X = np.arange(-10, 11)[:, None] / 10
    while True:
        T = (waves(rng, X, 1, 1.5) / 2).round(2) + 0.0
        goal, spread = float(rng.choice([0.005, 0.01, 0.02])), float(rng.choice([0.2, 0.25, 0.3]))
        if is_telling(X, T, goal, spread):
            return Approximation(X.ravel().tolist(), T.ravel().tolist(), spread, goal)


def _classes(rng: Generator) -> Classes:
    """Three loose groups of four points, whose labels come back unchanged."""
    labels = [1, 2, 3] * 4
    while True:
        X = (np.tile(rng.uniform(1, 7, (3, 2)), (4, 1)) + rng.normal(size=(12, 2))).round(1) + 0.0
        spread = float(rng.choice([0.6, 0.8, 1.2]))
        net = rbf.newpnn(X, rbf.ind2vec(labels), spread)
        distinct = len(np.unique(clear_rows(net, X), axis=0)) == len(X)
        if distinct and rbf.vec2ind(rbf.sim(net, X)).tolist() == labels:
            return Classes(x1=X[:, 0].tolist(), x2=X[:, 1].tolist(), labels=labels, spread=spread)


def hidden_outputs(X: Array, spread: float) -> Array:
    return rbf.radbas(rbf.net_input(X, rbf.bias(spread), X))


def scattered(rng: Generator, count: int, inputs: int, spacing: float) -> Array:
    """Points near the nodes of a grid, so that no two are close. One input comes sorted."""
    side = int(np.ceil(count ** (1 / inputs) - 1e-9))
    nodes = np.array(list(product(range(side), repeat=inputs)))
    if inputs > 1:
        nodes = rng.permutation(nodes)[:count]
    places = nodes + rng.uniform(-0.25, 0.25, nodes.shape) - rng.uniform(0, side, inputs)
    return np.asarray(places * spacing).round(3)


def waves(rng: Generator, X: Array, outputs: int, turns: float) -> Array:
    """Smooth targets that are not centred, with a little noise."""
    unit = (X - X.min(axis=0)) / np.ptp(X, axis=0)
    T = rng.choice([-1, 1], outputs) * rng.uniform(0.5, 1, outputs)
    for height, pace in [(1, turns), (0.5, 1.7 * turns)]:
        directions = rng.normal(size=(X.shape[1], outputs))
        directions *= rng.uniform(0.8, 1.2) / np.linalg.norm(directions, axis=0)
        T = T + height * np.sin(2 * np.pi * (pace * unit @ directions + rng.random(outputs)))
    return np.asarray(T + rng.normal(0, 0.05, T.shape)).round(3)


def some_spread(rng: Generator) -> float:
    """Well away from 1, where several wrong formulas for the width agree."""
    return round(float(rng.choice([0.45, 1.9]) * rng.uniform(0.8, 1.2)), 2)


def some_labels(rng: Generator, count: int, classes: int) -> list[int]:
    """Every class occurs, and the first more often than the others."""
    labels = [*range(1, classes + 1), 1, 1, *rng.integers(1, classes + 1, count)][:count]
    return [int(label) for label in rng.permutation(labels)]


def can_interpolate(X: Array, spread: float) -> bool:
    return bool(np.linalg.cond(hidden_outputs(X, spread)) <= _WORST_CONDITION / 10)


def exact_problem(
    rng: Generator, count: int, inputs: int, outputs: int
) -> tuple[Array, Array, float]:
    while True:
        spread = some_spread(rng)
        X = scattered(rng, count, inputs, 1.1 * spread)
        if can_interpolate(X, spread):
            return X, waves(rng, X, outputs, 0.7), spread


def allowed_neurons(X: Array, T: Array, goal: float, spread: float) -> int:
    return 2 * len(rbf.newrb(X, T, goal, spread)["W1"])


def _grown(A: Array, T: Array, goal: float, rule: Rule, E: Array) -> tuple[int, float]:
    """The neurons that a rule needs, starting from the errors E, and its condition number."""
    chosen: list[int] = []
    condition = 1.0
    while len(chosen) < len(A) and np.mean(E**2) > goal:
        ratings = rule(A, E)
        ratings[chosen] = -np.inf
        chosen.append(int(ratings.argmax()))
        E, condition = least_squares(A[:, chosen], T)
    return len(chosen), condition


def suits_greedy_rules(X: Array, T: Array, goal: float, spread: float, most: int) -> bool:
    """Whether the usual rules, from zero or from the mean, all need at most so many neurons."""
    A = hidden_outputs(X, spread)
    runs = (_grown(A, T, goal, rule, E) for rule in _GREEDY_RULES for E in (T, T - T.mean(axis=0)))
    return all(count <= most and condition <= _WORST_CONDITION for count, condition in runs)


def is_telling(X: Array, T: Array, goal: float, spread: float) -> bool:
    """Greedy rules have neurons to spare, and taking sorted rows in order needs too many."""
    most = allowed_neurons(X, T, goal, spread)
    if not 8 <= most <= 0.7 * len(X):
        return False
    first_rows = least_squares(hidden_outputs(X, spread)[:, :most], T)[0]
    if X.shape[1] == 1 and np.mean(first_rows**2) < 1.5 * goal:
        return False
    return suits_greedy_rules(X, T, goal, spread, most - 3)


def growth_problem(
    rng: Generator, count: int, inputs: int, outputs: int
) -> tuple[Array, Array, float, float]:
    spacing, turns = (0.5, 1.8) if inputs == 1 else (0.75, 0.5)
    while True:
        spread = some_spread(rng)
        X = scattered(rng, count, inputs, spacing * spread)
        T = waves(rng, X, outputs, turns)
        goal = round(float(T.var(axis=0).mean() * rng.uniform(0.05, 0.15)), 3)
        if is_telling(X, T, goal, spread):
            return X, T, goal, spread


def some_net(rng: Generator, kind: str, neurons: int, inputs: int, outputs: int) -> Net:
    spread = some_spread(rng)
    X = scattered(rng, neurons, inputs, spread)
    if kind == "pnn":
        return rbf.newpnn(X, rbf.ind2vec(some_labels(rng, neurons, outputs)), spread)
    net = rbf.newgrnn(X, rng.uniform(-3, 3, (neurons, outputs)).round(2), spread)
    if kind == "rbf":
        net |= {"kind": kind, "b2": rng.uniform(0.5, 2, outputs).round(2)}
    return net


def clear_rows(net: Net, X: Array) -> Array:
    """The rows near enough to a centre that no guard against underflow acts, and without a tie."""
    A = rbf.radbas(rbf.net_input(net["W1"], net["b1"], X))
    clear = A.sum(axis=1) > 0.01
    if net["kind"] == "pnn":
        sums = np.sort(A @ net["W2"].T, axis=1)
        clear &= sums[:, -1] - sums[:, -2] > 1e-3
    return np.asarray(X[clear])


def near_rows(rng: Generator, net: Net, count: int) -> Array:
    centres = rng.choice(net["W1"], 4 * count + 20)
    X = centres + rng.normal(0, 0.5, centres.shape) / net["b1"][0]
    return clear_rows(net, X.round(2))[:count]


def far_problem(rng: Generator, kind: str) -> tuple[Net, Array]:
    """Rows where every hidden output underflows, and one centre is clearly the nearest."""
    while True:
        net = some_net(rng, kind, 6, 2, 3)
        X = (rng.normal(0, 150, (4, 2)) / net["b1"][0]).round()
        squares = np.sort(rbf.net_input(net["W1"], net["b1"], X) ** 2, axis=1)
        clear = squares[:, 0].min() > 900 and (squares[:, 1] - squares[:, 0]).min() > 40
        if clear and len(np.unique(rbf.sim(net, X).round(6), axis=0)) > 1:
            return net, X

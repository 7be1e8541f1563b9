"""A variant has three parts, as the manual has three examples."""

from typing import Annotated

import numpy as np
from msgspec import Meta, Struct
from numpy.random import Generator

from grader.i18n import _
from grader.judges.radial_pictures import CLASS_COLOURS
from grader.labs.rbf import data
from reference import rbf
from reference.rbf import Array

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
        T = (data.waves(rng, X, 1, 1.5) / 2).round(2) + 0.0
        goal, spread = float(rng.choice([0.005, 0.01, 0.02])), float(rng.choice([0.2, 0.25, 0.3]))
        if data.is_telling(X, T, goal, spread):
            return Approximation(X.ravel().tolist(), T.ravel().tolist(), spread, goal)


def _classes(rng: Generator) -> Classes:
    """Three loose groups of four points, whose labels come back unchanged."""
    labels = [1, 2, 3] * 4
    while True:
        X = (np.tile(rng.uniform(1, 7, (3, 2)), (4, 1)) + rng.normal(size=(12, 2))).round(1) + 0.0
        spread = float(rng.choice([0.6, 0.8, 1.2]))
        net = rbf.newpnn(X, rbf.ind2vec(labels), spread)
        distinct = len(np.unique(data.clear_rows(net, X), axis=0)) == len(X)
        if distinct and rbf.vec2ind(rbf.sim(net, X)).tolist() == labels:
            return Classes(x1=X[:, 0].tolist(), x2=X[:, 1].tolist(), labels=labels, spread=spread)

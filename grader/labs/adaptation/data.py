"""The lab's variants, the manual's examples, and random signals."""

from itertools import pairwise
from typing import Annotated, Any

import numpy as np
from msgspec import Meta, Struct
from numpy.random import Generator

from grader.core.showing import number
from grader.i18n import _
from grader.judges.filters import Predicts, mse
from reference import adaptation
from reference.perceptron import Array

Signal = Annotated[
    list[Annotated[float, Meta(ge=-100, le=100)]], Meta(min_length=2, max_length=100)
]

MANUAL_X = np.array([[2.0, 2], [1, -2], [-2, 2], [-1, 1]])
MANUAL_T = np.array([[0.0], [1], [0], [1]])
MANUAL_PASSES = 3

SEEN_STEPS, HELD_STEPS = 40, 30
# The reference's error on a continuation, as a share of a trivial guess's, is at most this.
FAIR_ERROR = 0.05


class Variant(Struct, frozen=True, forbid_unknown_fields=True):
    """A filter learns to turn the signal x into t, from zero weights and a line of zeros."""

    x: Signal
    t: Signal
    delays: Annotated[list[Annotated[int, Meta(ge=0, le=20)]], Meta(min_length=1)]
    lr: Annotated[float, Meta(gt=0)]
    passes: Annotated[int, Meta(ge=1, le=100)]

    def __post_init__(self) -> None:
        if len(self.x) != len(self.t):
            text = _("x and t must be equally long, and their lengths are {0} and {1}")
            raise ValueError(text.format(len(self.x), len(self.t)))
        if self.delays[-1] < 1 or any(a >= b for a, b in pairwise(self.delays)):
            raise ValueError(_("delays must increase, and the largest must be at least 1"))
        # Past this rate an update overshoots by more than the error that it corrects.
        if self.lr >= (limit := 2 / (1 + np.max(np.sum(self.Xd**2, axis=1)))):
            text = _("lr must be below {limit} for these inputs, or the filter may diverge")
            raise ValueError(text.format(limit=number(limit, 3)))

    @property
    def X(self) -> Array:
        return np.array(self.x, float)[:, None]

    @property
    def T(self) -> Array:
        return np.array(self.t, float)[:, None]

    @property
    def Xd(self) -> Array:
        return adaptation.delay_inputs(self.X, self.delays, np.zeros((self.delays[-1], 1)))[0]

    @property
    def moves(self) -> Array:
        """For each step, how far an error of 1 moves each weight, and then the bias."""
        moves: Array = self.lr * np.column_stack([self.Xd, np.ones(len(self.x))])
        return moves

    def arguments(self, passes: int) -> tuple[Any, ...]:
        return from_zeros(self.X, self.T, self.lr, self.delays, passes)


def from_zeros(X: Array, T: Array, lr: float, delays: list[int], passes: int) -> tuple[Any, ...]:
    """The arguments of `adapt_linear` for a new filter with one input and one output."""
    W, Xi = np.zeros((1, len(delays))), np.zeros((delays[-1], 1))
    return W, np.zeros(1), X, T, lr, delays, Xi, passes


def new_variant(rng: Generator) -> Variant:
    """Twelve steps of a filter with round weights, which the passes nearly recover."""
    choices = [[0, 1], [0, 2], [1, 2], [0, 1, 2], [0, 1, 3], [0, 2, 3], [1, 2, 3]]
    delays = choices[rng.integers(len(choices))]
    while True:
        X = rng.integers(-2, 3, (12, 1)).astype(float)
        Xd = adaptation.delay_inputs(X, delays, np.zeros((delays[-1], 1)))[0]
        weights = rng.choice([-2, -1.5, -1, -0.5, 0.5, 1, 1.5, 2], len(delays) + 1, replace=False)
        t = Xd @ weights[:-1] + weights[-1]
        lr, passes = float(rng.choice([0.02, 0.03, 0.04, 0.05])), int(rng.integers(8, 21))
        variant = Variant(X[:, 0].tolist(), t.tolist(), delays, lr, passes)
        W, b, *_rest = adaptation.adapt_linear(*variant.arguments(passes))
        if 0.005 < np.abs(np.append(W, b) - weights).max() < 0.1:
            return variant


def tenths(rng: Generator, *shape: int) -> Array:
    """Values from −1.5 to 1.5, none of them zero."""
    return np.copysign(rng.integers(1, 16, shape) / 10, rng.normal(size=shape))


def continued_signal(rng: Generator, predict: bool) -> tuple[tuple[Any, ...], Predicts]:
    """The arguments of `adapt_linear` on a signal's start, and a judge that holds the rest.

    The filter either predicts a noisy wave from its past, or imitates an unknown filter.
    """
    steps, delays = SEEN_STEPS + HELD_STEPS, [1, 2, 3] if predict else [0, 1, 2]
    while True:
        if predict:
            angles = rng.uniform(0.7, 1.4) * np.arange(steps)[:, None] + rng.uniform(0, 2 * np.pi)
            X = T = np.sin(angles) + rng.uniform(-0.3, 0.3) + rng.normal(0, 0.03, (steps, 1))
        else:
            X = rng.uniform(-1.5, 1.5, (steps, 1))
        Xd = adaptation.delay_inputs(X, delays, np.zeros((delays[-1], 1)))[0]
        if not predict:
            T = Xd @ tenths(rng, 3, 1) + tenths(rng, 1) + rng.normal(0, 0.05, (steps, 1))
        held_Xd, held_T = Xd[SEEN_STEPS:], T[SEEN_STEPS:]
        guesses = [held_T.mean(), T[SEEN_STEPS - 1 : -1], held_Xd[:, :1]]
        trivial = min(mse(held_T - guess) for guess in guesses)
        arguments = from_zeros(X[:SEEN_STEPS], T[:SEEN_STEPS], 0.05, delays, 3)
        W, b, *_rest = adaptation.adapt_linear(*arguments)
        if mse(held_T - held_Xd @ W.T - b) <= FAIR_ERROR * trivial:
            return arguments, Predicts(held_Xd, held_T, trivial)

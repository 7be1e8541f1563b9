"""The lab's variants, the function that their networks learn, and random networks."""

from itertools import combinations
from typing import Annotated

import numpy as np
from msgspec import Meta, Struct
from numpy.random import Generator

from grader.judges import learning_curve
from grader.judges.step_table import Step
from reference import backprop
from reference.backprop import Array, Weights

Value = Annotated[float, Meta(ge=-10, le=10)]

CURVE_X = np.linspace(-2, 2, 9)[:, None]
CURVE_T = backprop.target(CURVE_X)
CURVE_RATE = 0.1
CHECKPOINTS = (1, 3, 10, 20, 40)  # epochs
CLEAR = 4  # how many tolerances apart two values must be to count as clearly different


class Variant(Struct, frozen=True, forbid_unknown_fields=True):
    """A 1-2-1 network, one sample and a rate."""

    W1: tuple[Value, Value]
    b1: tuple[Value, Value]
    W2: tuple[Value, Value]
    b2: Value
    x: Value
    t: Value
    lr: Annotated[float, Meta(gt=0, le=1)]

    @property
    def weights(self) -> Weights:
        W1, b1, W2 = np.array([self.W1, self.b1, self.W2], float)
        return W1[:, None], b1, W2[None], np.array([self.b2], float)

    @property
    def step(self) -> Step:
        old = dict(zip(("W1", "B1", "W2", "B2"), map(np.ravel, self.weights), strict=True))
        right = backprop.step_table(self.weights, self.x, self.t, self.lr)
        return Step(old, self.x, self.t, self.lr, right)


def new_variant(rng: Generator) -> Variant:
    """Two-decimal weights, and a sample of the manual's function."""
    while True:
        w1, w2, c1, c2, v1, v2, b2 = weights(rng, 7, top=0.9).tolist()
        # With x = ±1, leaving x out of an update would not show.
        x = float(rng.choice([-1, 1]) * rng.choice([5, 6, 7, 13, 14, 15, 16, 17, 18]) / 10)
        t, lr = round(float(backprop.target(x)), 3), float(rng.choice([0.1, 0.2, 0.3]))
        variant = Variant((w1, w2), (c1, c2), (v1, v2), b2, x, t, lr)
        if 0.5 <= abs(variant.step.right["e"][0]) <= 1.5 and is_fair(variant.step):
            return variant


def is_fair(step: Step) -> bool:
    """Every cell is clear of zero and of its trivial value, and known slips of each other."""
    for name, right in step.right.items():
        gap = CLEAR * step.tolerance(name)
        outcomes = [right, *(np.asarray(slip) for _hint, slip in step.slips(name, step.right))]
        if np.abs([right, right - step.trivial(name)]).min() < gap:
            return False
        if any(np.abs(one - other).max() < gap for one, other in combinations(outcomes, 2)):
            return False
    return True


def training(variant: Variant) -> tuple[list[Weights], Array]:
    """The variant's network on the manual's function: at the start, and after each epoch."""
    history = [variant.weights]
    for _epoch in range(CHECKPOINTS[-1]):
        history.append(backprop.train(*history[-1], CURVE_X, CURVE_T, CURVE_RATE, 1))
    return history, np.array([learning_curve.error(each, CURVE_X, CURVE_T) for each in history])


def weights(rng: Generator, *shape: int, top: float = 1.2) -> Array:
    """Hundredths of either sign, none of them near zero."""
    return np.copysign(rng.integers(10, round(100 * top) + 1, shape) / 100, rng.normal(size=shape))


def network(rng: Generator, inputs: int, hidden: int, outputs: int) -> Weights:
    W1, W2 = weights(rng, hidden, inputs), weights(rng, outputs, hidden)
    return W1, weights(rng, hidden), W2, weights(rng, outputs)

"""The lab's variants, and its random data."""

import math
from pathlib import Path
from typing import Annotated, Literal, get_args

import numpy as np
from msgspec import Meta, Struct
from numpy.random import Generator

from grader.errors import UserError
from grader.i18n import _
from grader.judges.next_value import PredictsNext
from grader.judges.tanh_nets import FAIR, Sample
from grader.labs.columns import read_columns
from reference import forecast
from reference.tanh_net import Array, Net, layers

Kind = Literal["seasonal", "autoregressive", "nonlinear"]
KINDS: tuple[Kind, ...] = get_args(Kind)

LENGTH, CONTINUATION = 120, 80  # of a process signal
SHORTEST, LONGEST = 60, 300  # of a series from a file, with its continuation
ALLOWANCE = 0.4
_WARM_UP = 40


class Process(Struct, frozen=True, forbid_unknown_fields=True):
    kind: Kind
    period: Annotated[float, Meta(ge=3, le=30)]
    level: Annotated[float, Meta(ge=-1e6, le=1e6)]
    amplitude: Annotated[float, Meta(gt=0, le=1e6)]
    seed: Annotated[int, Meta(ge=0, lt=2**32)]

    def values(self, further_shocks: Array) -> Array:
        """The series, and one more value for each further shock."""
        # RandomState's numbers are the same in every version of numpy, unlike Generator's.
        own = np.random.RandomState(self.seed).normal(size=_WARM_UP + LENGTH)
        shocks, turn = np.append(own, further_shocks), 2 * math.pi / self.period
        if self.kind == "seasonal":
            phase = turn * np.arange(len(shocks)) + self.seed
            x = np.sin(phase) + 0.3 * np.sin(2 * phase + 1) + 0.1 * shocks
        elif self.kind == "autoregressive":
            x = _oscillation(turn, 0.15 * shocks, 0.975, 0.0)
        else:
            x = _oscillation(turn, 0.1 * shocks, 0.8, 0.35)
            x += 0.15 * x**2
        digits = 2 - math.floor(math.log10(self.amplitude))
        signal: Array = self.level + self.amplitude * x[_WARM_UP:]
        return signal.round(digits)


def _oscillation(turn: float, shocks: Array, gain: float, boost: float) -> Array:
    """Of second order. `boost` adds to the gain near zero, which keeps up a limit cycle."""
    x = [1.0, 1.0]
    for shock in shocks.tolist():
        radius = gain + boost * math.exp(-(x[-1] ** 2))
        x.append(2 * radius * math.cos(turn) * x[-1] - radius**2 * x[-2] + shock)
    return np.array(x[2:])


class Entry(Struct, frozen=True, forbid_unknown_fields=True):
    """A variant as the YAML file gives it."""

    width: Annotated[int, Meta(ge=1, le=15)]
    hidden: Annotated[int, Meta(ge=1, le=10)]
    process: Process | None = None
    file: str = ""
    column: str = ""
    rows: tuple[Annotated[int, Meta(ge=1)], int] | None = None  # the first and the last, from 1
    decimal_comma: bool = False
    about: str = ""

    def __post_init__(self) -> None:
        if bool(self.process) == bool(self.file) or bool(self.file) != bool(self.column):
            raise ValueError(_("give either a process, or a file and its column"))


class Variant(Struct, frozen=True):
    width: int
    hidden: int
    series: list[float]  # what the student is given
    process: Process | None = None
    continuation: list[float] = []  # of a series from a file
    about: str = ""


def load_variant(entry: Entry, folder: Path) -> Variant:
    if entry.process:
        return _of_process(entry.process, entry.width, entry.hidden)
    path = folder / entry.file
    values = read_columns(path, [entry.column], entry.decimal_comma)[:, 0].tolist()
    first, last = entry.rows or (1, len(values))
    if last > len(values) or not SHORTEST <= last - first + 1 <= LONGEST:
        text = _(
            "{file} has {count} values, and a series needs {least} to {most} of them. "
            "Choose which with `rows: [first, last]`."
        )
        raise UserError(text.format(file=path, count=len(values), least=SHORTEST, most=LONGEST))
    end = last - (last - first + 1) // 4
    given, rest = values[first - 1 : end], values[end:last]
    return Variant(entry.width, entry.hidden, given, None, rest, entry.about or entry.column)


def _of_process(process: Process, width: int, hidden: int) -> Variant:
    return Variant(width, hidden, process.values(np.empty(0)).tolist(), process)


def new_variant(rng: Generator, kind: Kind | None = None) -> Variant:
    """A signal far from zero, on which the reference beats the last value with room to spare."""
    kind = kind or KINDS[rng.integers(len(KINDS))]
    while True:
        level = int(rng.integers(5, 90)) * 10
        amplitude = round(level * rng.uniform(0.06, 0.2))
        period, seed = round(rng.uniform(7.5, 9.5), 1), int(rng.integers(10_000))
        width = int(rng.integers(4, 7) if kind == "seasonal" else rng.integers(3, 5))
        hidden = int(rng.choice([size for size in (2, 3, 4) if size != width]))
        variant = _of_process(Process(kind, period, level, amplitude, seed), width, hidden)
        X, T = forecast.windows(variant.series, width)
        training = Sample(X, T)
        fitted = training.error_of(layers(reference_net(variant), X)[1])
        if fitted <= 0.1 * training.error_of(X[:, -1:]):
            return variant


def reference_net(variant: Variant) -> Net:
    series, rng = np.array(variant.series), np.random.default_rng(0)
    return forecast.fit(series, variant.width, variant.hidden, rng=rng)


def _trivial_error(sample: Sample, series: Array) -> float:
    return min(sample.error_of(sample.X[:, -1:]), sample.error_of(series.mean()))


def judge_for(variant: Variant, net: Net, rng: Generator) -> PredictsNext:
    """`net` is the reference's. A process goes on with shocks from `rng`."""
    series, width = np.array(variant.series), variant.width
    training = Sample(*forecast.windows(series, width))
    open_errors = None
    if not variant.process:
        fitted = training.error_of(layers(net, training.X)[1])
        open_errors = (_trivial_error(training, series), fitted)
    for slack in np.linspace(0.05, 1, 500 if variant.process else 1):
        further = np.array(variant.continuation)
        if variant.process:
            further = variant.process.values(rng.normal(size=CONTINUATION))[LENGTH:]
            # A tanh net cannot be asked to extrapolate, or to follow a signal that has died down.
            # The demand eases with each draw, so that an unusual series gets a continuation too.
            beyond = max(series.min() - further.min(), further.max() - series.max())
            if beyond > slack * np.ptp(series) or further.std() < (0.85 - slack) * series.std():
                continue
        held = Sample(*forecast.windows(np.append(series[-width:], further), width))
        trivial = _trivial_error(held, series)
        error = held.error_of(layers(net, held.X)[1])
        judge = PredictsNext(training, held, variant.hidden, trivial, error, ALLOWANCE, open_errors)
        if judge.is_fair:
            return judge
    text = _(
        "This variant's series cannot be graded fairly: the reference's error is over {share:.0%} "
        "of that of a trivial forecast, as it is on a trend or a random walk."
    )
    raise UserError(text.format(share=FAIR))


def random_net(rng: Generator, width: int, hidden: int) -> Net:
    """Gentle enough that feeding its output back does not magnify rounding."""
    return {
        "W1": rng.uniform(-0.6, 0.6, (hidden, width)),
        "b1": rng.uniform(-1, 1, hidden),
        "W2": rng.uniform(-1.2, 1.2, (1, hidden)),
        "b2": rng.uniform(0.5, 1.5, 1),
    }


def separable_samples(rng: Generator, inputs: int, outputs: int) -> tuple[Array, Array]:
    """Each neuron's classes have a gap between them, which lies far from the origin.

    Every sample has ‖(x, 1)‖² ≤ 37, and a margin of 0.14 or more in that space. By Novikoff's
    bound, a neuron then makes fewer than 1900 errors from zero weights, in any order and at any
    rate; a small random start adds a few hundred at most.
    """
    while True:
        X = rng.integers(0, 25, (200, inputs)) / 8
        W = rng.uniform(0.3, 1, (outputs, inputs))
        W /= np.linalg.norm(W, axis=1, keepdims=True)
        distance = (X - 1.5) @ W.T * rng.choice([-1, 1], outputs)
        clear = np.flatnonzero((np.abs(distance) >= 0.45).all(axis=1))
        nearest = clear[np.argsort(np.abs(distance[clear]).max(axis=1))[:16]]
        rows = rng.permutation(nearest)
        T = (distance[rows] > 0).astype(float)
        if (np.abs(T.mean(axis=0) - 0.5) <= 0.2).all():
            return X[rows], T

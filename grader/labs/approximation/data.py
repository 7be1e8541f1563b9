"""The lab's variants, and its random data.

A drawn table is a slope with a bend and noise. Its values are of modest size and off centre:
training works with any scaling or none, and a scaling that is not folded back shows.
"""

import ast
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import numpy as np
from msgspec import Meta, Struct
from msgspec.structs import replace
from numpy.random import Generator, RandomState

from grader.authoring import Wrong
from grader.errors import UserError
from grader.i18n import _, ngettext
from grader.judges import formula
from grader.judges.study import Study, WinnerGeneralises
from grader.judges.tanh_nets import FAIR, Sample, Trained
from grader.labs.columns import read_columns
from reference import approximation
from reference.tanh_net import Array, Net, gradient_descent

ROWS, HELD_ROWS = 80, 300
FEWEST_ROWS, MOST_ROWS = 40, 200  # in a file, and given to a student
SIZES, STARTS, TEST_SHARE = list(range(1, 11)), 3, 0.1
HIDDEN = 5  # of the net that sets the thresholds
ALLOWANCE = 0.25

_FUNCTIONS = {name: getattr(np, name) for name in ("sin", "cos", "exp", "log", "sqrt", "abs")}
_GRAMMAR: formula.Grammar = {**formula.NET_GRAMMAR, **_FUNCTIONS, ast.Pow: np.power}
_BENDS = [
    "tanh(2*{u} + {v})",
    "sin(1.6*{u} + 0.6*{v})",
    "exp(0.7*{u} + 0.4*{v})",
    "{u}**2",
    "{u}*{v}",
]
_BEND, _NOISE = 0.12, 0.02  # shares of the variance

Ranges = Sequence[tuple[float, float]]


class Surface(Struct, frozen=True, forbid_unknown_fields=True):
    formula: str
    ranges: Annotated[list[tuple[float, float]], Meta(min_length=1, max_length=len(SIZES))]
    noise: Annotated[float, Meta(ge=0)]  # its standard deviation
    seed: Annotated[int, Meta(ge=0, lt=2**32)]

    def __post_init__(self) -> None:
        if not all(-1e9 < low < high < 1e9 for low, high in self.ranges):
            raise ValueError(_("each range is [low, high], with low below high"))
        try:
            T = self.table().T
        except Wrong as wrong:
            raise ValueError(wrong.verdict.message) from None
        if not (np.abs(T) < 1e30).all():
            raise ValueError(_("the formula has no finite value somewhere in the ranges"))

    def table(self) -> Sample:
        # RandomState's numbers are the same in every version of numpy, unlike Generator's.
        return self.sample(RandomState(self.seed), ROWS)

    def sample(self, rng: Generator | RandomState, count: int) -> Sample:
        X = _points(rng, self.ranges, count)
        return Sample(X, self.targets(rng, X))

    def targets(self, rng: Generator | RandomState, X: Array) -> Array:
        clean = formula.evaluate(self.formula, X, _GRAMMAR)
        return _printable(clean + rng.normal(0, self.noise, len(X)))[:, None]


def _printable(values: Array) -> Array:
    """Rounded alike, so that the largest has five digits."""
    largest = np.abs(values[np.isfinite(values)]).max(initial=1e-30)
    return values.round(5 - int(np.ceil(np.log10(largest))))


def _points(rng: Generator | RandomState, ranges: Ranges, count: int) -> Array:
    return np.column_stack([_printable(rng.uniform(*each, count)) for each in ranges])


class Entry(Struct, frozen=True, forbid_unknown_fields=True):
    """A variant as the YAML file gives it."""

    surface: Surface | None = None
    file: str = ""
    inputs: Annotated[list[str], Meta(max_length=len(SIZES))] = []
    output: str = ""
    decimal_comma: bool = False

    def __post_init__(self) -> None:
        if {bool(self.file), bool(self.inputs), bool(self.output)} != {self.surface is None}:
            raise ValueError(_("give either a surface, or a file with its inputs and output"))
        if len({*self.inputs, self.output}) <= len(self.inputs):
            raise ValueError(_("a column is named twice"))


class Variant(Struct, frozen=True):
    names: list[str]  # of the inputs, and then of the output
    table: list[list[float]]  # what the student is given
    surface: Surface | None = None
    held: list[list[float]] = []  # the other rows of a file


def load_variant(entry: Entry, folder: Path) -> Variant:
    if entry.surface:
        return _of_surface(entry.surface)
    path, names = folder / entry.file, [*entry.inputs, entry.output]
    rows = read_columns(path, names, entry.decimal_comma)
    if len(rows) < FEWEST_ROWS:
        text = ngettext(
            "{file} has {count} row of data, and at least {least} are needed.",
            "{file} has {count} rows of data, and at least {least} are needed.",
            len(rows),
        )
        raise UserError(text.format(file=path, count=len(rows), least=FEWEST_ROWS))
    given = min(len(rows) * 3 // 4, MOST_ROWS)
    table, held, _unused = np.split(RandomState(0).permutation(rows), [given, given + HELD_ROWS])
    return Variant(names, table.tolist(), None, held.tolist())


def _of_surface(surface: Surface) -> Variant:
    table = surface.table()
    names = [f"x{index + 1}" for index in range(len(surface.ranges))]
    return Variant([*names, "y"], np.hstack([table.X, table.T]).tolist(), surface)


def new_variant(rng: Generator) -> Variant:
    """A table on which short training earns full marks, and good training does far better."""
    while True:
        surface = new_surface(rng, new_ranges(rng, int(rng.integers(2, 4))))
        judge = winner_judge(variant := _of_surface(surface), rng).quality
        if judge.reference <= 0.07 * judge.trivial and _is_easy(judge.training, judge.held):
            return variant


def new_ranges(rng: Generator, inputs: int) -> list[tuple[float, float]]:
    return [(low, low + 4) for low in rng.choice([-3, -1, 0], inputs).tolist()]


def new_surface(rng: Generator, ranges: list[tuple[float, float]]) -> Surface:
    X = _points(rng, ranges, HELD_ROWS)
    centred = [
        f"(x{index} {'-+'[low + high < 0]} {abs(low + high) / 2:g})"
        for index, (low, high) in enumerate(ranges, 1)
    ]
    bend = _BENDS[rng.integers(len(_BENDS))].format(u=centred[0], v=centred[-1])
    values, design = formula.evaluate(bend, X, _GRAMMAR), np.column_stack([X, np.ones(len(X))])
    flat = np.linalg.lstsq(design, values)[0]
    size, sign = rng.uniform(1, 1.6), rng.choice([-1, 1])
    factor = sign * size * _BEND**0.5 / np.std(values - design @ flat)
    slopes = rng.uniform(0.5, 1, len(ranges)) * rng.choice([-1, 1], len(ranges))
    slopes *= size * (1 - _BEND - _NOISE) ** 0.5 / np.std(X @ slopes)
    level = size * rng.uniform(1.8, 2.5) - np.mean(X @ slopes)
    *linear, constant = np.append(slopes, level) - factor * flat
    terms = [f"{slope:+.2f}*x{index}" for index, slope in enumerate(linear, 1)]
    text = " ".join([f"{constant:.2f}", *terms, f"{factor:+.2f}*{bend}"])
    return Surface(text, ranges, round(size * _NOISE**0.5, 2), int(rng.integers(10_000)))


def _is_easy(training: Sample, held: Sample) -> bool:
    """Plain gradient descent finds the slope at once, and may take long to find the bend."""
    return training.plane_error(held) <= 0.17 * held.error_of(training.T.mean(axis=0))


def quality_judge(training: Sample, held: Sample, hidden: int, *, real: bool = False) -> Trained:
    """Thresholds come from gradient descent, which is the weaker of the reference's methods."""
    rng = np.random.default_rng(0)
    net = approximation.fit(training.X, training.T, hidden, train=gradient_descent, rng=rng)
    trivial = held.error_of(training.T.mean(axis=0))
    reference = approximation.error(net, held.X, held.T)
    on_training = (
        training.error_of(training.T.mean(axis=0)),
        approximation.error(net, training.X, training.T),
    )
    return Trained(
        training, held, hidden, trivial, reference, ALLOWANCE, on_training if real else None
    )


def drawn_table(rng: Generator, inputs: int, outputs: int, hidden: int) -> Trained:
    while True:
        ranges = new_ranges(rng, inputs)
        X = _points(rng, ranges, ROWS + HELD_ROWS)
        T = np.hstack([new_surface(rng, ranges).targets(rng, X) for _output in range(outputs)])
        training, held = Sample(X[:ROWS], T[:ROWS]), Sample(X[ROWS:], T[ROWS:])
        if _is_easy(training, held):
            return replace(quality_judge(training, held, hidden), bends=True)


def study_of(table: Sample, sizes: list[int], starts: int) -> Study:
    """The table's rows are in random order already, so its last ones are a random test set."""
    end = len(table.X) - round(TEST_SHARE * len(table.X))
    parts = (Sample(table.X[rows], table.T[rows]) for rows in (slice(end), slice(end, None)))
    return Study(next(parts), next(parts), sizes, starts)


def winner_judge(variant: Variant, rng: Generator) -> WinnerGeneralises:
    """A surface's third sample is drawn from `rng`."""
    study = study_of(_sample(variant.table), SIZES, STARTS)
    held = variant.surface.sample(rng, HELD_ROWS) if variant.surface else _sample(variant.held)
    quality = quality_judge(study.training, held, HIDDEN, real=not variant.surface)
    if not quality.is_fair:
        text = _(
            "This variant's table cannot be graded fairly: the reference's error is over "
            "{share:.0%} of that of the mean. It needs more rows, or less noise."
        )
        raise UserError(text.format(share=FAIR))
    return WinnerGeneralises(study, quality, study.training.plane_error(study.training))


def _sample(rows: list[list[float]]) -> Sample:
    table = np.array(rows)
    return Sample(table[:, :-1], table[:, -1:])


def distinct_rows(rng: Generator, count: int, inputs: int, outputs: int) -> tuple[Array, Array]:
    values = rng.permutation(count * (inputs + outputs)).reshape(count, -1) / 4
    return values[:, :inputs], values[:, inputs:]


def random_net(rng: Generator, inputs: int, hidden: int, outputs: int) -> Net:
    shapes = {"W1": (hidden, inputs), "b1": (hidden,), "W2": (outputs, hidden), "b2": (outputs,)}
    return {
        name: rng.uniform(0.3, 1.2, shape) * rng.choice([-1, 1], shape)
        for name, shape in shapes.items()
    }

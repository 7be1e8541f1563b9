"""Judges of plans: every constraint is checked, and the objective is set against the optimum."""

from typing import Any

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from grader.core.cases import PASS, Hint, Judge, Verdict, Watched, Wrong
from grader.core.figures import Axes, Figure, Layer, bars, span
from grader.core.showing import number, percent
from grader.i18n import N_, _
from grader.judges import reading
from grader.judges.reading import Array

TOLERANCE = 0.01  # of a constraint's right-hand side
FULL_CREDIT, NO_CREDIT = 0.02, 0.12  # gaps to the optimum
MINOR_SHARE = 0.2  # for a feasible plan alone, and the most for one found without chance
_EXACT = 1e-12
_GROSS = 0.6  # a constraint broken by this share was not even aimed at

NEGATIVE = Hint(
    "negative-values",
    N_("The plan has negative values"),
    N_("Mutation and crossover can take a gene below zero. Clip it, or decode it so it cannot be."),
)
CONSTRAINT_MISSING = Hint(
    "constraint-missing",
    N_("A constraint has no effect"),
    N_(
        "Your plans break a constraint by a wide margin. Either your fitness leaves it out, "
        "or breaking it costs far less than it gains."
    ),
)
PENALTY_TOO_WEAK = Hint(
    "penalty-too-weak",
    N_("Breaking a constraint pays"),
    N_(
        "Your plans reach or beat the optimum by breaking a constraint a little. "
        "Make that cost more than it gains, or repair each plan before you score it."
    ),
)
WRONG_DIRECTION = Hint(
    "wrong-direction",
    N_("The search runs the wrong way"),
    N_("You find the worst plans there are. Cost is minimised, and revenue is maximised."),
)
NO_SEARCH = Hint(
    "no-random-search",
    N_("No random number is drawn"),
    N_("This lab asks for a genetic algorithm or an evolution strategy of your own."),
)
IMPOSSIBLE_DIET = Hint(
    "impossible-diet-not-noticed",
    N_("An impossible diet is not noticed"),
    N_("When a required nutrient is in no food, no amounts will do, and the answer is `None`."),
)
PLAN_TRANSPOSED = Hint(
    "plan-transposed",
    N_("The plan's rows and columns are swapped"),
    N_("A plan has a row for each supplier or field, and a column for each consumer or crop."),
)
A_TRANSPOSED = Hint(
    "costs-transposed",
    N_("The matrix of costs is transposed"),
    N_("Your outputs balance the transposed matrix. Row i of `A` says where product i goes."),
)


class Constraint(Struct, frozen=True):
    """`matrix` times the flattened plan is at least, at most or exactly `bound`, which is > 0."""

    matrix: Array
    bound: Array
    text: str  # of one row, with {index}, {actual} and {bound}
    summary: str
    at_least: bool = False
    at_most: bool = False

    def breaches(self, x: Array) -> Array:
        """For each row, as a share of its bound."""
        excess = self.matrix @ x.ravel() / self.bound - 1
        return np.maximum(excess * self.at_most, -excess * self.at_least)


def _read(value: Any, shape: tuple[int, ...]) -> Array:
    return np.clip(reading.shaped(reading.returned(value), _("The plan"), shape), -1e100, 1e100)


def _credit(gap: float, floor: float, summary: str, drew_random: bool) -> Verdict:
    quality = min(max((NO_CREDIT - gap) / (NO_CREDIT - FULL_CREDIT), 0.0), 1.0)
    score = 1.0 if quality == 1 else floor + (1 - floor) * quality
    summary = summary.format(gap=f"{min(max(gap, 0), 99):.1%}", allowed=percent(FULL_CREDIT))
    if not drew_random and score:
        summary += " " + _("No random number was drawn.")
        return Verdict(min(score, MINOR_SHARE), summary=summary, mistake=NO_SEARCH)
    return Verdict(score, summary=summary)


def beside(caption: str, found: Array, exact: Array, label: str, x_label: str) -> Figure:
    """A plan's values, row by row, next to those of an exact optimum."""
    places, found = np.arange(1, exact.size + 1), np.clip(found, -1e9, 1e9)
    top = span(0, found, exact)[1]
    axes = Axes((0.4, exact.size + 0.6), (0.0, top), x_label, _("amount"), whole_x=True)
    layers = (
        Layer("bar", "blue", bars(places - 0.2, found, 0.4), label),
        Layer("bar", "grey", bars(places + 0.2, exact, 0.4), _("exact")),
    )
    return Figure(caption, axes, layers)


class Plan(Judge, frozen=True, eq=False):
    """A linear programme over x ≥ 0."""

    objective: Array  # in the shape of a plan
    maximised: bool
    constraints: tuple[Constraint, ...]
    exact: Array
    worst: float | None  # the objective of the worst feasible plan, if there is one
    x_label: str
    seldom_hit: bool = True  # a search comes near the optimum, but not onto it

    @property
    def optimum(self) -> float:
        return self.value(self.exact)

    def value(self, x: Array) -> float:
        return float(np.vdot(self.objective, x))

    def gap(self, x: Array) -> float:
        excess = self.value(x) / self.optimum - 1
        return -excess if self.maximised else excess

    def decide(self, value: Watched) -> Verdict:
        try:
            verdict = self._rate(value.value, value.drew_random)
        except Wrong as wrong:
            verdict = wrong.verdict
        if verdict.score or self.exact.ndim == 1 or value.value is None:
            return verdict
        x, shape = reading.numbers(value.value, _("The plan")), self.exact.shape
        if x.shape == shape[::-1] and self._rate(x.T, True).passed:
            return replace(verdict, mistake=PLAN_TRANSPOSED)
        if x.shape == (self.exact.size,) and self._rate(x.reshape(shape), True).passed:
            return replace(verdict, mistake=reading.FLATTENED)
        return verdict

    def _rate(self, value: Any, drew_random: bool) -> Verdict:
        x = _read(value, self.exact.shape)
        if x.min() < -1e-6 * self.exact.max():
            text = _("The plan holds {value}.").format(value=number(x.min()))
            return Verdict(0.0, text, _("A value of the plan is negative."), NEGATIVE)
        if broken := self._broken(x):
            return broken
        text = _("The plan is feasible, and {gap} from the optimum; full marks allow {allowed}.")
        verdict = _credit(self.gap(x), MINOR_SHARE, text, drew_random)
        if self.seldom_hit and abs(self.gap(x)) < _EXACT:
            flag = _("A diet or a sowing is exact to rounding: ask how the search found it.")
            return replace(verdict, flag=flag)
        if verdict.passed or verdict.mistake or self.worst is None:
            return verdict
        backwards = abs(self.value(x) - self.worst) < abs(self.optimum - self.worst) / 10
        return replace(verdict, mistake=WRONG_DIRECTION if backwards else None)

    def _broken(self, x: Array) -> Verdict | None:
        constraint = max(self.constraints, key=lambda each: each.breaches(x).max())
        row = int(constraint.breaches(x).argmax())
        breach = constraint.breaches(x)[row]
        if breach <= TOLERANCE + 1e-9:
            return None
        text = _(constraint.text).format(
            index=row + 1,
            actual=number(constraint.matrix[row] @ x.ravel(), 4),
            bound=number(constraint.bound[row]),
        )
        mistake = CONSTRAINT_MISSING if breach > _GROSS else PENALTY_TOO_WEAK
        converged = self.gap(x) < FULL_CREDIT
        return Verdict(0.0, text, _(constraint.summary), mistake if converged else None)

    def draw(self, value: Any, caption: str) -> list[Figure]:
        x = _read(value.value, self.exact.shape)
        yours = _("Your revenue") if self.maximised else _("Your cost")
        measures = ((yours, number(self.value(x), 5)), (_("Optimum"), number(self.optimum, 5)))
        figure = beside(caption, x, self.exact, _("yours"), _(self.x_label))
        return [replace(figure, measures=measures)]


class Balance(Judge, frozen=True, eq=False):
    """Leontief's outputs, by their largest relative error."""

    exact: Array
    if_transposed: Array

    def gap(self, x: Array) -> float:
        return float(np.abs(x / self.exact - 1).max())

    def decide(self, value: Watched) -> Verdict:
        x = _read(value.value, self.exact.shape)
        text = _("The largest error in x is {gap}; full marks allow {allowed}.")
        verdict = _credit(self.gap(x), 0.0, text, value.drew_random)
        if self.gap(x) < _EXACT:
            flag = _("`solve_leontief` is exact to rounding: ask how the search found it.")
            return replace(verdict, flag=flag)
        if not verdict.score and np.allclose(x, self.if_transposed, rtol=0.05):
            return replace(verdict, mistake=A_TRANSPOSED)
        return verdict

    def draw(self, value: Any, caption: str) -> list[Figure]:
        x = _read(value.value, self.exact.shape)
        figure = beside(caption, x, self.exact, _("yours"), _("industry"))
        return [replace(figure, measures=((_("Largest error"), f"{min(self.gap(x), 99):.2%}"),))]


class NoDiet(Judge, frozen=True, eq=False):
    def decide(self, value: Any) -> Verdict:
        if value is None:
            return PASS
        text = _("A required nutrient is in no food, and yet you return a diet.")
        return Verdict(0.0, summary=text, mistake=IMPOSSIBLE_DIET)


class SomeDiet(Judge, frozen=True, eq=False):
    """The other half of `NoDiet`: always answering `None` earns nothing."""

    foods: int

    def decide(self, value: Any) -> Verdict:
        if value is None:
            return Verdict(0.0, summary=_("A diet exists, and you return `None`."))
        _read(value, (self.foods,))
        return PASS

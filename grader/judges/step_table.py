"""One step of backpropagation in a 1-2-1 network, worked by hand to three decimals.

Such work drifts, and a slip spreads to the rows below. So a cell is right if it is near the exact
value, or near the value that follows from the student's own earlier rows. Nothing here ever
prints a right value.
"""

from contextlib import suppress
from typing import Any

import numpy as np
from msgspec import Struct

from grader.core.cases import PASS, Hint, Judge, Verdict, Wrong
from grader.core.figures import Table
from grader.core.showing import number, show
from grader.i18n import N_, _
from grader.judges import reading
from grader.judges.reading import Array
from grader.judges.row_form import RowForm

Rows = dict[str, Array]

TOLERANCE = 0.003
ROUNDING = 0.001  # the most that cutting a number to three decimals changes it
DRIFT = 0.006  # the most that such rounding builds up to over a table
MISPRINTED_W2 = (-0.171, 0.140)

MISPRINT = Hint(
    "manual-misprint",
    N_("The manual's misprint is followed"),
    N_(
        "The manual's row for `W2` is misprinted, in its formula and in its value. A weight's "
        "update is proportional to the signal that enters it, which for `W2` is `A1`, not `N1`."
    ),
)
WRONG_SIGN = Hint(
    "wrong-sign",
    N_("A sign is reversed"),
    N_(
        "Your values lead uphill, towards a larger error. Reread three signs: that of `e`, that "
        "of `N2`, and that of the updates."
    ),
)
FACTOR_TWO = Hint(
    "factor-two-missing",
    N_("The factor 2 is missing"),
    N_("Your values are those of half the squared error. Here the error is e², with no ½."),
)
NO_DERIVATIVE = Hint(
    "derivative-left-out",
    N_("The derivative of logsig is left out"),
    N_("On its way back, a sensitivity is multiplied by the slope of the neuron that it passes."),
)
DERIVATIVE_AGAIN = Hint(
    "derivative-of-output",
    N_("logsig is applied twice in its derivative"),
    N_("You take the derivative at `A1`, as if that were a net input. It is an output already."),
)
NO_WEIGHTS = Hint(
    "weights-left-out",
    N_("The error goes back without the weights"),
    N_("Each hidden neuron's share of `N2` depends on the weight that joins it to that output."),
)
UPDATED_WEIGHTS = Hint(
    "updated-weights",
    N_("The error goes back through updated weights"),
    N_("You change `W2` before you find `N1`. Both sensitivities come from the old weights."),
)


class Step(Struct, frozen=True, eq=False):
    """What the student is given, and the exact table."""

    old: Rows  # W1, B1, W2 and B2
    x: float
    t: float
    lr: float
    right: Rows

    def tolerance(self, name: str) -> float:
        """Wider where a rounded intermediate product is multiplied further."""
        N2, W2 = abs(self.right["N2"][0]), np.abs(self.old["W2"]).max()
        factor = {"N1": N2 * (1 + W2), "W1": abs(self.x), "W2": N2}.get(name, 0)
        return TOLERANCE + ROUNDING * max(float(factor) - 1, 0)

    def following(self, rows: Rows) -> Rows:
        """Each row as it follows from the rows before it in `rows`."""
        A1, N1, N2, old = rows["A1"], rows["N1"], rows["N2"], self.old
        return {
            "A1": self.right["A1"],
            "A2": old["W2"] @ A1 + old["B2"],
            "e": self.t - rows["A2"],
            "N2": -2 * rows["e"],
            "N1": A1 * (1 - A1) * old["W2"] * N2,
            "W1": old["W1"] - self.lr * N1 * self.x,
            "B1": old["B1"] - self.lr * N1,
            "W2": old["W2"] - self.lr * N2 * A1,
            "B2": old["B2"] - self.lr * N2,
        }

    def trivial(self, name: str) -> Any:
        """What a row comes to after rows of zeros."""
        return {**self.old, "A2": self.old["B2"], "e": self.t}.get(name, 0.0)

    def slips(self, name: str, rows: Rows) -> list[tuple[Hint, Any]]:
        """What known mistakes make of a row, given the rows before it."""
        due, A1, N2, W2 = self.following(rows), rows["A1"], rows["N2"], self.old["W2"]
        if name == "N1":
            slope, slope_again = A1 * (1 - A1), 1 / (2 + 2 * np.cosh(A1))
            return [
                (NO_DERIVATIVE, W2 * N2),
                (DERIVATIVE_AGAIN, slope_again * W2 * N2),
                (NO_WEIGHTS, slope * N2),
                (UPDATED_WEIGHTS, slope * due["W2"] * N2),
                (WRONG_SIGN, -due[name]),
            ]
        uphill = (WRONG_SIGN, 2 * self.old.get(name, 0.0) - due[name])
        if name == "W2":
            by_formula = W2 - self.lr * N2 * rows["N1"]
            return [uphill, (MISPRINT, by_formula), (MISPRINT, MISPRINTED_W2)]
        if name == "N2":
            return [uphill, (FACTOR_TWO, due[name] / 2)]
        return [] if name in ("A1", "A2") else [uphill]


class _Marks(Struct, frozen=True):
    """Which cells of a row match the exact table, and which earn their points."""

    exact: Any
    earned: Any
    follows_trivially: bool


class WorkedRow(Judge, frozen=True, eq=False):
    """Judges one row, and is given the whole table."""

    step: Step
    name: str
    discreet = True

    @np.errstate(all="ignore")
    def decide(self, value: Any) -> Verdict:
        given = self._read(value, self.name)
        rows = self.step.right | self._legible(value)
        marks = self._marks(self.name, rows)
        if marks.exact.all():
            return PASS
        if marks.earned.all():
            return Verdict(1.0, summary=_("It follows from your own earlier rows."))
        place = self.name if given.size == 1 else f"{self.name}[{marks.earned.argmin()}]"
        if marks.follows_trivially:
            text = _("`{place}` is not right. It follows from an earlier row that left no work.")
        elif self.name == "A1":
            text = _("`{place}` is not right.")
        else:
            text = _("`{place}` is not right, and does not follow from your earlier rows.")
        seen = {
            hint
            for hint, slip in self.step.slips(self.name, rows)
            if self._near(self.name, given, slip).all() and not marks.follows_trivially
        }
        mistake = seen.pop() if len(seen) == 1 else None
        return Verdict(float(marks.earned.mean()), text.format(place=place), mistake=mistake)

    def for_kit(self) -> Judge:
        return RowForm(self.name, self.step.right[self.name].size)

    def present(self, value: Any) -> str:
        return show(reading.fields(value, [self.name])[0])

    @np.errstate(all="ignore")
    def draw(self, value: Any, caption: str) -> list[Table]:
        legible, lines, marked = self._legible(value), [], []
        for index, (name, right) in enumerate(self.step.right.items()):
            cells, earned = ["?"] * right.size, np.zeros(right.size, bool)
            remark = _("missing or unreadable")
            if name in legible:
                marks = self._marks(name, self.step.right | legible)
                cells, earned = [number(cell) for cell in legible[name]], marks.earned
                remark = _("follows from your earlier rows") if earned.all() else _("wrong")
                remark = _("right") if marks.exact.all() else remark
            marked += [(index, int(cell) + 1) for cell in np.flatnonzero(~earned)]
            lines.append([name, *cells, *[""] * (2 - right.size), remark])
        header = [_("row"), _("neuron 1"), _("neuron 2"), _("verdict")]
        return [Table(caption, header, lines, marked)]

    def _read(self, value: Any, name: str) -> Array:
        (row,) = reading.fields(value, [name])
        return reading.shaped(row, f"`{name}`", self.step.right[name].shape)

    def _legible(self, value: Any) -> Rows:
        rows = {}
        for name in self.step.right:
            with suppress(Wrong):
                rows[name] = self._read(value, name)
        return rows

    def _near(self, name: str, one: Any, other: Any, times: float = 1) -> Any:
        return np.abs(one - other) <= times * self.step.tolerance(name) + 1e-12

    def _marks(self, name: str, rows: Rows) -> _Marks:
        given, right, due = rows[name], self.step.right[name], self.step.following(rows)[name]
        exact, follows = self._near(name, given, right), self._near(name, given, due)
        only_drifted = (np.abs(due - right) <= DRIFT).all()
        if self._near(name, due, self.step.trivial(name), 2).all() and not only_drifted:
            return _Marks(exact, exact, bool(follows.all()))
        return _Marks(exact, exact | follows, False)

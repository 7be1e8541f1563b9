"""A table split into training and test rows."""

from collections import Counter
from typing import Any

import numpy as np

from grader.core.cases import PASS, Hint, Judge, Verdict, Wrong
from grader.i18n import N_, _, ngettext
from grader.judges import reading
from grader.judges.reading import Array

NAMES = ("X_train", "T_train", "X_test", "T_test")

OTHER_ORDER = Hint(
    "parts-in-other-order",
    N_("The four parts come in another order"),
    N_("You return both parts of `X` first. Here both training parts come first."),
)
SHUFFLED_APART = Hint(
    "shuffled-apart",
    N_("Inputs and targets are shuffled apart"),
    N_("Your rows of `X` have lost their targets. One choice of rows must serve both matrices."),
)
OVERLAP = Hint(
    "split-overlaps",
    N_("A row is used twice"),
    N_(
        "Each row belongs to exactly one set. A test row that the net was trained on tests nothing."
    ),
)
WRONG_COUNT = Hint(
    "test-set-size",
    N_("The test set has the wrong size"),
    N_("`share` is the test set's share of the rows, rounded to the nearest whole number."),
)
NOT_RANDOM = Hint(
    "split-not-random",
    N_("The split is not random"),
    N_(
        "Every call picks the same test rows. Draw them at random, "
        "and do not seed the generator inside the function."
    ),
)


class Splits(Judge, frozen=True, eq=False):
    """Every row, with its own target, is in one of the sets. Rows of `X` and `T` are distinct."""

    X: Array
    T: Array
    count: int  # of test rows

    def decide(self, value: Any) -> Verdict:
        self.test_rows(value)
        return PASS

    def test_rows(self, value: Any) -> list[int]:
        first, second, third, fourth = reading.parts(value, NAMES)
        try:
            train, test = self._pair(first, second, "train"), self._pair(third, fourth, "test")
        except Wrong:
            if self._are_pairs((first, third), (second, fourth)):
                text = _("The result should be ({names}), in that order.")
                raise Wrong(text.format(names=", ".join(NAMES)), OTHER_ORDER) from None
            raise
        row, times = Counter(train + test).most_common(1)[0]
        if times > 1:
            text = ngettext(
                "`X[{row}]` stands in your two sets {times} time.",
                "`X[{row}]` stands in your two sets {times} times.",
                times,
            )
            raise Wrong(text.format(row=row, times=times), OVERLAP)
        if lost := set(range(len(self.X))).difference(train, test):
            raise Wrong(_("`X[{row}]` is in neither set.").format(row=min(lost)))
        if len(test) != self.count:
            text = _("The test set should have {right} of the rows, and yours has {actual}.")
            raise Wrong(text.format(right=self.count, actual=len(test)), WRONG_COUNT)
        return test

    def _are_pairs(self, *pairs: tuple[Any, Any]) -> bool:
        try:
            return all(self._pair(X, T, "") for X, T in pairs)
        except Wrong:
            return False

    def _pair(self, X: Any, T: Any, part: str) -> list[int]:
        rows, targets = _found(X, f"`X_{part}`", self.X), _found(T, f"`T_{part}`", self.T)
        if rows != targets:
            text = _("The rows of `T_{part}` are not the targets of the rows of `X_{part}`.")
            raise Wrong(
                text.format(part=part), SHUFFLED_APART if len(rows) == len(targets) else None
            )
        return rows


def _found(value: Any, name: str, table: Array) -> list[int]:
    """Where each of the value's rows stands in the table."""
    array, width = reading.numbers(value, name), table.shape[1]
    if array.size > 2 * table.size:
        raise Wrong(_("{name} is larger than the whole table.").format(name=name))
    rows = reading.shaped(array, name, (max(array.size // width, 1), width))
    same = (np.abs(rows[:, None] - table) <= 1e-5 * (1 + np.abs(table))).all(axis=2)
    if not same.any(axis=1).all():
        raise Wrong(_("{name} has a row that is not in the table.").format(name=name))
    places: list[int] = same.argmax(axis=1).tolist()
    return places


class SplitsAtRandom(Judge, frozen=True, eq=False):
    """Over repeated calls, there are many test sets, and each row is in its share of them."""

    each: Splits
    distinct: int  # the fewest different test sets
    times: tuple[int, int]  # the fewest and the most test sets that a row may be in

    def decide(self, value: Any) -> Verdict:
        results = value if isinstance(value, list) and value else [value]
        sets = [frozenset(self.each.test_rows(result)) for result in results]
        if len(set(sets)) < self.distinct:
            text = _("Different test sets in {calls} calls: only {count}.")
            text = text.format(calls=len(sets), count=len(set(sets)))
            raise Wrong(text, NOT_RANDOM if len(set(sets)) == 1 else None)
        for row in range(len(self.each.X)):
            if not self.times[0] <= (count := sum(row in each for each in sets)) <= self.times[1]:
                text = _(
                    "`X[{row}]` was a test row in {count} of {calls} calls: that is no chance."
                )
                raise Wrong(text.format(row=row, count=count, calls=len(sets)))
        return PASS

    def present(self, value: Any) -> str:
        return super().present(value[0] if isinstance(value, list) and value else value)

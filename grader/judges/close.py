"""There is one right answer, up to rounding."""

from typing import Any

import numpy as np

from grader.core.cases import PASS, Judge, Verdict, Wrong
from grader.core.showing import number, show
from grader.i18n import _
from grader.judges import reading
from grader.judges.reading import Array


class Close(Judge, frozen=True, eq=False):
    """`names` names the array, or each member of a tuple of arrays."""

    expected: Any
    names: tuple[str, ...] = ("result",)
    tolerance: float = 1e-5  # relative, and absolute near zero; single precision passes
    within: float | None = None  # an absolute tolerance, in place of the other

    def decide(self, value: Any) -> Verdict:
        if len(self.names) == 1:
            values, expected = [reading.returned(value)], [self.expected]
        else:
            values, expected = reading.parts(value, self.names), self.expected
        for name, actual, right in zip(self.names, values, expected, strict=True):
            self._compare(name, reading.numbers(actual, f"`{name}`"), np.asarray(right, float))
        return PASS

    def expecting(self, value: Any) -> "Close":
        return Close(value, self.names, self.tolerance, self.within)

    def right_answer(self) -> Any:
        return self.expected

    def present(self, value: Any) -> str:
        if (
            len(self.names) > 1
            and isinstance(value, list | tuple)
            and len(value) == len(self.names)
        ):
            return ", ".join(f"{n} = {show(v)}" for n, v in zip(self.names, value, strict=True))
        return show(value)

    def _near(self, actual: Array, right: Array) -> Any:
        if self.within is not None:
            # The slack lets in an answer that lies just on the limit.
            return np.abs(actual - right) <= self.within + 1e-12 * np.abs(np.nan_to_num(right))
        return np.abs(actual - right) <= self.tolerance * (1 + np.abs(np.nan_to_num(right)))

    def _matches(self, actual: Array, right: Array) -> bool:
        if actual.shape != right.shape:
            return False
        return actual.tobytes() == right.tobytes() or bool(self._near(actual, right).all())

    def _compare(self, name: str, actual: Array, expected: Array) -> None:
        right = expected.squeeze()
        if self._matches(actual, right):
            return
        mistake = None
        if right.ndim > 1 and self._matches(actual.T, right):
            mistake = reading.TRANSPOSED
        elif right.ndim > 1 and self._matches(actual, right.ravel()):
            mistake = reading.FLATTENED
        if actual.shape != right.shape:
            raise Wrong(reading.wrong_shape(f"`{name}`", expected.shape, actual), mistake)
        actual = actual.reshape(expected.shape)
        index = np.unravel_index(np.argmin(self._near(actual, expected)), expected.shape)
        place = f"{name}[{', '.join(map(str, index))}]" if expected.size > 1 else name
        text = _("`{place}` should be {right}, and yours is {actual}.")
        values = {"right": number(expected[index]), "actual": number(actual[index])}
        raise Wrong(text.format(place=place, **values), mistake)

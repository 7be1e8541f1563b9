"""There is one right answer, exactly: a text, a whole number, or lists and dicts of such."""

from typing import Any

import numpy as np

from grader.core.cases import PASS, Judge, Verdict, Wrong
from grader.core.showing import show
from grader.i18n import _
from grader.judges import reading


class Equal(Judge, frozen=True, eq=False):
    expected: Any

    def decide(self, value: Any) -> Verdict:
        if _is_same(value, self.expected):
            return PASS
        text = _("`{place}` should be {right}, and yours is {actual}.")
        right, actual = show(self.expected)[:80], show(reading.returned(value))[:80]
        raise Wrong(text.format(place="result", right=right, actual=actual))

    def expecting(self, value: Any) -> "Equal":
        return Equal(value)

    def right_answer(self) -> Any:
        return self.expected


def _is_same(actual: Any, right: Any) -> bool:
    """Lists, tuples and arrays are alike. Keys come out of the sandbox as text."""
    actual, right = (v.tolist() if isinstance(v, np.ndarray) else v for v in (actual, right))
    if isinstance(right, dict) and isinstance(actual, dict):
        actual, right = ({str(key): v for key, v in each.items()} for each in (actual, right))
        return actual.keys() == right.keys() and all(_is_same(actual[k], right[k]) for k in right)
    if isinstance(right, list | tuple) and isinstance(actual, list | tuple):
        return len(actual) == len(right) and all(map(_is_same, actual, right))
    return not isinstance(actual, list | tuple) and bool(actual == right)

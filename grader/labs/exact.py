"""Cases whose one right answer is the reference's."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from grader.authoring import Case, Close
from grader.judges.reading import Array

_PASSED_AS_LISTS = ("delays", "labels")


def arrays(*values: object) -> tuple[Array, ...]:
    return tuple(np.array(each, dtype=float) for each in values)


@dataclass(frozen=True)
class Exactly:
    """`results` names what each function returns, as the student's report will call it."""

    results: Mapping[Callable[..., Any], Sequence[str]]
    tolerance: float = 1e-5

    def __call__(self, function: Callable[..., Any], *given: Any, about: str = "") -> Case:
        """Lists are passed as arrays, as the task sheets promise."""
        arguments = tuple(
            np.array(each, float)
            if isinstance(each, list) and name not in _PASSED_AS_LISTS
            else each
            for name, each in zip(function.__code__.co_varnames, given, strict=False)
        )
        return Case(arguments, self.judge(function, *arguments), about)

    def judge(self, function: Callable[..., Any], *arguments: Any) -> Close:
        return Close(function(*arguments), tuple(self.results[function]), self.tolerance)

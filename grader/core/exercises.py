"""A small exercise for the oral defence, as data, and a notation that is no one language's."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from msgspec import Struct

from grader.core.showing import number


class Exercise(Struct, frozen=True):
    """Its texts are already in the course's language."""

    question: str
    answer: str
    given: str = ""  # the numbers that the question speaks of
    working: Sequence[str] = ()  # a line a step
    task: str = ""  # it is not set where this task is switched off


def written(value: Any) -> str:
    """A number, a text, or a vector in round brackets."""
    if isinstance(value, str):
        return value
    if isinstance(value, list | tuple) or np.ndim(value):
        return f"({', '.join(map(written, value))})"
    return number(round(float(value), 6)).replace("-", "−")


def stated(**values: Any) -> str:
    """Such as `w = (1, −2); b = 3`. A line breaks only between two of them."""
    equations = (f"{name} = {written(value)}" for name, value in values.items())
    return "; ".join(equation.replace(" ", "\N{NO-BREAK SPACE}") for equation in equations)


def numbered(letter: str, values: Iterable[Any]) -> dict[str, Any]:
    """The names x1, x2, … for `stated`."""
    return {f"{letter}{place}": value for place, value in enumerate(values, 1)}


def factor(value: Any) -> str:
    """A negative number needs brackets after a sign."""
    return f"({written(value)})" if np.ndim(value) == 0 and value < 0 else written(value)


def weighted_sum(weights: Iterable[Any], inputs: Iterable[Any], *added: float) -> str:
    """Such as `2·(−1) + 3·4 − 1`."""
    products = [f"{written(w)}·{factor(x)}" for w, x in zip(weights, inputs, strict=True)]
    return " + ".join([*products, *map(written, added)]).replace("+ −", "− ")


def small(rng: np.random.Generator, *shape: int, most: int = 3) -> Any:
    """Whole numbers of either sign, and never zero, which would leave nothing to work out."""
    return rng.integers(1, most + 1, shape) * rng.choice([-1.0, 1.0], shape)

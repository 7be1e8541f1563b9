"""Values as a student would write them."""

from collections.abc import Callable
from contextvars import ContextVar
from itertools import islice
from typing import Any

import numpy as np

from grader.sandbox.values import Callback, InTurn, Opaque

MAX_ITEMS = 24
MAX_LENGTH = 1500


def number(value: float, digits: int = 6) -> str:
    return f"{value + 0.0:.{digits}g}"  # adding zero turns -0 into 0


def percent(share: float) -> str:
    return f"{share:.0%}"


def shape(dimensions: tuple[int, ...]) -> str:
    return "×".join(map(str, dimensions)) or "1"


def show(value: Any) -> str:
    return shortened(notation.get()(value))


def shortened(text: str) -> str:
    return text if len(text) <= MAX_LENGTH else text[:MAX_LENGTH] + "…"


def _show(value: Any, depth: int = 0) -> str:
    if depth > 5:
        return "…"
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if isinstance(value, dict):
        entries = islice(value.items(), MAX_ITEMS)
        parts = [f"{key}: {_show(item, depth + 1)}" for key, item in entries]
        return "{" + ", ".join(parts + ["…"] * (len(value) > MAX_ITEMS)) + "}"
    if isinstance(value, list | tuple):
        parts = [_show(item, depth + 1) for item in value[:MAX_ITEMS]]
        listed = ", ".join(parts + ["…"] * (len(value) > MAX_ITEMS))
        return f"({listed})" if isinstance(value, tuple) else f"[{listed}]"
    if isinstance(value, Callback):
        return f"<{value.name}>"
    if isinstance(value, InTurn):
        return " / ".join(map(str, value.items[:MAX_ITEMS]))
    if isinstance(value, Opaque):
        return f"<{value.type_name}>"
    return number(value) if isinstance(value, float) else repr(value)


# How the language of the submission in hand writes a value.
notation: ContextVar[Callable[[Any], str]] = ContextVar("notation", default=_show)

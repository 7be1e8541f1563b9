"""Values, signatures, shapes and indices as MATLAB writes them."""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from typing import Any

import numpy as np

from grader.core.showing import MAX_ITEMS, number, shortened
from grader.sandbox.octave.forms import GENES, PLAIN, SAMPLES, Contract, Form
from grader.sandbox.octave.native import Cell, Native, Structs, given
from grader.sandbox.values import Callback, InTurn, Opaque

_ELEMENT = re.compile(r"`(\w+)\[(\d+(?:, \d+)*)\]`")
_SHAPE = re.compile(r"(\d+)×(\d+)")


def signature(function: str, contract: Contract, entry: str = "") -> str:
    call = f"{function}({', '.join(contract.parameters)})"
    outputs = ", ".join(contract.outputs)
    if entry:
        return f"{call}.{entry}"
    return f"[{outputs}] = {call}" if len(contract.outputs) > 1 else f"{outputs} = {call}"


def arguments(values: Sequence[Any], contract: Contract) -> list[tuple[str, str]]:
    forms = contract.parameters.items()
    return [(name, written(value, form)) for (name, form), value in zip(forms, values, strict=True)]


def result(value: Any, contract: Contract) -> str:
    forms = list(contract.outputs.items())
    if len(forms) == 1 or not isinstance(value, list | tuple):
        return written(value, forms[0][1])
    members = zip(forms, value, strict=False)
    return ", ".join(f"{name} = {written(member, form)}" for (name, form), member in members)


def written(value: Any, form: Form = PLAIN) -> str:
    return shortened(_text(given(value, form), 0))


def quoted(value: Any) -> str:
    """In a judge's sentence, where a row reads better than a column."""
    return _text(given(value, GENES), 0)


def _text(value: Native, depth: int) -> str:
    def inner(item: Native) -> str:
        return _text(item, depth + 1)

    if depth > 5:
        return "…"
    if isinstance(value, np.ndarray) and value.ndim > 2:
        return f"cat({value.ndim}, {_joined(', ', inner, np.moveaxis(value, -1, 0))})"
    if isinstance(value, np.ndarray):
        rows = _joined("; ", lambda row: _joined(" ", number, row), value)
        return rows if value.size == 1 else f"[{rows}]"
    if isinstance(value, Cell):
        table = (value.items[row :: value.rows] for row in range(value.rows))
        return "{" + _joined("; ", lambda row: _joined(", ", inner, row), table) + "}"
    if isinstance(value, Structs):
        return f"[{_joined(', ', inner, value.records)}]"
    if isinstance(value, dict):
        return f"struct({_joined(', ', lambda key: f'{key!r}, {inner(value[key])}', value)})"
    if isinstance(value, Callback):
        return f"@{value.name}"
    if isinstance(value, InTurn):
        return _joined(" / ", str, value.items)
    if isinstance(value, Opaque):
        return f"<{value.type_name}>"
    return number(value) if isinstance(value, float) else repr(value)


def _joined(separator: str, text: Callable[[Any], str], items: Iterable[Any]) -> str:
    first = list(islice(items, MAX_ITEMS + 1))
    return separator.join([*map(text, first[:MAX_ITEMS]), *"…" * (len(first) > MAX_ITEMS)])


def placed(message: str, contract: Contract) -> str:
    """A judge's message with its indices counted from 1, and with samples in columns."""
    forms = contract.parameters | contract.outputs
    turned = {name for name, form in forms.items() if form == SAMPLES}

    def element(match: re.Match[str]) -> str:
        name, places = match[1], [str(int(each) + 1) for each in match[2].split(", ")]
        if len(places) == 1 and name in turned:
            places.append(":")  # a whole sample
        return f"`{name}({', '.join(reversed(places) if name in turned else places)})`"

    if any(f"`{name}`" in message for name in turned):
        message = _SHAPE.sub(r"\2×\1", message)
    return _ELEMENT.sub(element, message)

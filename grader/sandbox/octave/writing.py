"""MATLAB values as expressions that Octave evaluates to exactly those values."""

from base64 import b64encode
from collections.abc import Iterable

import numpy as np

from grader.sandbox.octave.native import Cell, Native, Structs
from grader.sandbox.values import Callback


def cell(expressions: Iterable[object]) -> str:
    parts = [f"{each}" for each in expressions]
    return "{" + ",".join(parts) + "}" if parts else "cell(1,0)"


def text(value: str) -> str:
    if value.isascii() and value.isprintable():
        return "'" + value.replace("'", "''") + "'"
    return f"char(__base64_decode_bytes__('{b64encode(value.encode()).decode()}'))"


def expression(value: Native) -> str:
    if isinstance(value, float):
        return repr(value)  # Octave reads inf and nan too
    if isinstance(value, str):
        return text(value)
    if isinstance(value, np.ndarray):
        shape = ",".join(map(str, value.shape))
        content = b64encode(value.tobytes(order="F")).decode()
        return f"base64_decode('{content}',[{shape}])" if content else f"zeros({shape})"
    if isinstance(value, Cell):
        items = cell(map(expression, value.items))
        return f"reshape({items},{value.rows},[])" if value.rows > 1 else items
    if isinstance(value, Callback):
        return _handle(value)
    records = value.records if isinstance(value, Structs) else [value]
    assert isinstance(records[0], dict), "not a value that a case can hold"
    fields = [
        f"{text(name)},{cell(expression(each[name]) for each in records if isinstance(each, dict))}"
        for name in records[0]
    ]
    return f"struct({','.join(fields)})"


def _handle(callback: Callback) -> str:
    passed = {name: name for name in callback.parameters}
    if callback.applies:
        function, items = callback.applies
        passed[function] = f"labgrade_applied({function},{items})"
    arguments = ",".join([text(callback.name), *passed.values()])
    return f"(@({','.join(passed)})labgrade_ask({arguments}))"

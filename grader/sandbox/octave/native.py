"""Values as MATLAB has them, and the way between those and the engine's plain data."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from grader.sandbox.octave.forms import GENES, PAIRS, PLAIN, Form
from grader.sandbox.values import Callback, InTurn, Opaque

_NUMBERS = (int, float, np.number, np.bool_)


@dataclass
class Cell:
    rows: int
    items: list["Native"]  # column by column


@dataclass
class Structs:
    records: list[dict[str, "Native"]]


# An array has two axes or more.
Native: TypeAlias = (
    "float | str | NDArray[np.float64] | Cell | Structs | dict[str, Native] | Callback | InTurn"
    " | Opaque"
)


def given(value: Any, form: Form = PLAIN) -> Native:
    """Plain data as MATLAB code is given it."""
    if value is None:
        return np.empty((0, 0))
    if isinstance(value, _NUMBERS):
        return float(value) + (form.kind == "index")
    if isinstance(value, dict):
        return {key: given(item) for key, item in value.items()}
    if not isinstance(value, list | tuple | np.ndarray):
        return value  # type: ignore[no-any-return]
    if isinstance(value, np.ndarray) and value.ndim == 0:
        return given(value.item(), form)
    if form.kind == "texts" and len(value) == 0:
        return Cell(1, [])
    if form.kind == "ranked" and all(_is_pair(each) for each in value):
        chromosomes = [given(each[0], form.item or PLAIN) for each in value]
        return Cell(len(value), chromosomes + [given(each[1]) for each in value])
    if form.kind != "cells" and (array := _numeric(value)) is not None:
        return _oriented(array, form)
    items = [given(item, form.item or PLAIN) for item in value]
    records = [item for item in items if isinstance(item, dict)]
    if items and len(records) == len(items) and all(r.keys() == records[0].keys() for r in records):
        return Structs(records)
    return Cell(1, items)


def _is_pair(value: Any) -> bool:
    return isinstance(value, list | tuple) and len(value) == 2


def _numeric(value: Any) -> NDArray[np.float64] | None:
    try:
        # Among text, numpy would make every number as wide as the longest text.
        if isinstance(value, list | tuple) and str in map(type, np.asarray(value, object).ravel()):
            return None
        array = np.asarray(value)
    except ValueError:  # ragged
        return None
    return array.astype(float) if array.dtype.kind in "biuf" else None


def _oriented(array: NDArray[np.float64], form: Form) -> NDArray[np.float64]:
    if form.kind == "index":
        array = array + 1
    if array.ndim > 1:
        return array.T if form.kind == "samples" else array
    if form.kind == "pairs" and array.size == 0:
        return array.reshape(0, 2)
    return array[None] if form.kind in ("genes", "pairs") else array[:, None]


def taken(value: Native, form: Form = PLAIN) -> Any:
    """What MATLAB code returned, as plain data. A matrix keeps its axes of length 1."""
    if form.item and (members := _members(value, form)) is not None:
        return members
    if isinstance(value, float) and form.kind in ("genes", "flat"):
        return [_whole(value)]
    if isinstance(value, float):
        return _whole(value - (form.kind == "index"))
    if isinstance(value, np.ndarray):
        return _array(value, form)
    if isinstance(value, dict):
        return {key: taken(item) for key, item in value.items()}
    if isinstance(value, Structs):
        return [taken(record) for record in value.records]
    if isinstance(value, Cell):
        items = [taken(item) for item in value.items]
        is_table = 1 < value.rows < len(items)
        return [items[row :: value.rows] for row in range(value.rows)] if is_table else items
    return value


def _members(value: Native, form: Form) -> list[Any] | None:
    """The members of a collection, in whichever container they came."""
    assert form.item
    if isinstance(value, dict):  # a struct array of one
        return [taken(value)]
    if isinstance(value, np.ndarray) and form.kind == "cells" and value.ndim == 2:
        # A matrix with a chromosome a row.
        if form.item.kind == "genes":  # at once, since there may be a million
            return list(map(list, _array(value, PAIRS)))
        return None if form.item.kind == "pairs" else [taken(row[None], form.item) for row in value]
    if not isinstance(value, Cell):
        return None
    rows, items = value.rows, value.items
    if len(items) == 2 * rows and (form.kind == "ranked" or rows > 1):
        pairs = zip(items[:rows], items[rows:], strict=True)
        if form.kind == "ranked" or all(isinstance(each, float) for each in items[rows:]):
            return [tuple(_scored(part, form.item) for part in pair) for pair in pairs]
    return None if form.kind == "ranked" else [taken(item, form.item) for item in items]


def _scored(part: Native, chromosome: Form) -> Any:
    """A number is the fitness, on whichever side it was put."""
    return taken(part, PLAIN if isinstance(part, float) else chromosome)


def _array(array: NDArray[np.float64], form: Form) -> Any:
    if form.kind == "flat" and array.ndim == 2 and min(array.shape) <= 1:
        form = GENES
    if form.kind in ("genes", "pairs") and array.ndim == 2:
        numbers = (array.astype(int) if _is_whole(array) else array).tolist()
        if form.kind == "genes" and min(array.shape) <= 1:
            return [number for row in numbers for number in row]
        return list(map(tuple, numbers))
    if array.size == 0:
        return [] if form.kind == "sized" else None
    return array.T if form.kind == "samples" else array - (form.kind == "index")


def _is_whole(array: NDArray[Any]) -> bool:
    return bool(((array == np.trunc(array)) & (np.abs(array) < 2**53)).all())


def _whole(number: float) -> float:
    """MATLAB counts in doubles, and Python's counts and indices must be ints."""
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


def like(value: Any, examples: Sequence[Any]) -> Any:
    """An argument for Python code, with the type and the axes that its examples have.

    Without examples, a row or a column is taken for a vector.
    """
    if isinstance(value, dict):
        known = [each for each in examples if isinstance(each, dict)]
        return {k: like(v, [each[k] for each in known if k in each]) for k, v in value.items()}
    if isinstance(value, list):
        inner = [item for each in examples if isinstance(each, list) for item in each[:1]]
        return [like(item, inner) if isinstance(item, dict) else item for item in value]
    if not isinstance(value, np.ndarray | int | float):
        return value
    arrays = [each for each in map(_numeric, examples) if each is not None]
    axes = {array.ndim for array in arrays}
    if axes == {2}:
        return np.atleast_2d(value).astype(float)
    is_vector = np.size(value) == max(np.shape(value), default=1)
    if is_vector and (axes == {1} or (not axes and np.ndim(value))):
        vector = np.ravel(value).astype(float)
        listed = any(isinstance(each, list) for each in examples)
        return list(map(_whole, vector.tolist())) if listed else vector
    return value

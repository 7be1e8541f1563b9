"""Reads the MAT-file (level 5, uncompressed) that a child sends. It may be hostile."""

import struct
from collections.abc import Iterator
from dataclasses import dataclass
from math import prod
from typing import Any

import numpy as np

from grader.sandbox.octave.native import Cell, Native, Structs
from grader.sandbox.values import Opaque

_HEADER = 128
_MAX_DEPTH = 24
_CELL, _STRUCT, _OBJECT, _CHAR, _SPARSE, _LAST_NUMERIC = 1, 2, 3, 4, 5, 15
_COMPLEX = 0x800
_TYPES = {
    code: np.dtype(name)
    for code, name in enumerate("i1 u1 i2 u2 i4 u4 f4 V f8 V V i8 u8 V V u1 u2 u4".split(), 1)  # noqa: SIM905
    if name != "V"
}

_Element = tuple[int, memoryview]


@dataclass
class _Room:
    """For a whole message: sparse and one-byte matrices unfold into far more than was sent."""

    numbers: int = 2**20


def read(content: bytes) -> Native:
    """The file's one variable. The only error is ValueError."""
    try:
        ((_code, body),) = _elements(memoryview(content)[_HEADER:])
        return _matrix(body, 0, _Room())
    except (struct.error, LookupError, TypeError, OverflowError) as error:
        raise ValueError("not a MAT-file") from error


def _elements(data: memoryview) -> Iterator[_Element]:
    at = 0
    while at < len(data):
        code, size = struct.unpack_from("=II", data, at)
        if code >> 16:  # up to four bytes lie inside the tag
            yield code & 0xFFFF, data[at + 4 : at + 4 + (code >> 16)]
            at += 8
        else:
            yield code, data[at + 8 : at + 8 + size]
            at += 8 + size + -size % 8


def _numbers(element: _Element) -> Any:
    return np.frombuffer(element[1], _TYPES[element[0]])


def _matrix(data: memoryview, depth: int, room: _Room) -> Native:
    (_, flags), (_, dimensions), _name, *parts = _elements(data)
    (bits,), shape = struct.unpack_from("=I", flags), tuple(dimensions.cast("I"))
    kind = bits & 0xFF
    if depth > _MAX_DEPTH or not 2 <= len(shape) <= 16:
        return Opaque("…")
    if 0 in shape:  # it can claim any other lengths
        return (
            Cell(0, []) if kind in (_CELL, _STRUCT) else "" if kind == _CHAR else np.empty((0, 0))
        )
    if kind == _CELL:
        return Cell(shape[0], _members(parts, prod(shape), depth, room))
    if kind == _STRUCT:
        return _structs(parts, prod(shape), depth, room)
    if kind == _OBJECT:
        return Opaque("object")
    if kind == _CHAR:
        return _text(parts[0])
    if bits & _COMPLEX or kind > _LAST_NUMERIC:
        return Opaque("complex")
    if prod(shape) > room.numbers:
        return Opaque("…")
    room.numbers -= prod(shape)
    if kind == _SPARSE:
        return _filled(parts, shape)
    numbers = _numbers(parts[0])
    if shape == (1, 1):
        return float(numbers[0])
    return np.asarray(numbers.astype(float).reshape(shape, order="F"))


def _members(parts: list[_Element], count: int, depth: int, room: _Room) -> list[Native]:
    if len(parts) != count:
        raise ValueError("members are missing")
    return [_matrix(body, depth + 1, room) for _code, body in parts]


def _structs(parts: list[_Element], count: int, depth: int, room: _Room) -> Native:
    width, packed = int(_numbers(parts[0])[0]), bytes(parts[1][1])
    names = [
        packed[at : at + width].partition(b"\0")[0].decode(errors="replace")
        for at in range(0, len(packed), width)
    ]
    members, size = _members(parts[2:], count * len(names), depth, room), len(names)
    if names == ["labgrade_opaque"]:
        return Opaque(str(members[0])[:60])
    if names == ["labgrade_keys", "labgrade_values"]:
        return _map(*members)
    records = [
        dict(zip(names, members[at : at + size], strict=True))
        for at in range(0, len(members), size or 1)
    ]
    return Structs(records) if len(records) > 1 else records[0] if records else {}


def _map(keys: Native, items: Native) -> Native:
    """A containers.Map, whose keys are texts or numbers."""
    if not isinstance(keys, Cell) or not isinstance(items, Cell):
        raise ValueError("not a Map")
    if not all(isinstance(key, str | float) for key in keys.items):
        raise ValueError("not a key")
    plain: list[Any] = [
        int(key) if isinstance(key, float) and key % 1 == 0 and abs(key) < 2**53 else key
        for key in keys.items
    ]
    return dict(zip(plain, items.items, strict=True))


def _text(element: _Element) -> str:
    encoding = {1: "utf-8", 2: "utf-16-le", 4: "utf-32-le"}[_TYPES[element[0]].itemsize]
    return bytes(element[1]).decode(encoding, errors="replace")


def _filled(parts: list[_Element], shape: tuple[int, ...]) -> Native:
    """A sparse matrix, which the toolbox's own `ind2vec` returns."""
    rows, starts, entries = map(_numbers, parts)
    columns = np.searchsorted(starts, np.arange(len(entries)), side="right") - 1
    full = np.zeros(shape)
    full[rows[: len(entries)], columns] = entries
    return full

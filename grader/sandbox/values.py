"""Arguments and results as plain data: numbers, text, lists, dicts and numeric arrays."""

import numbers
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import chain
from typing import Any

import numpy as np
from msgspec import Raw, Struct, msgpack
from numpy.typing import NDArray

_ARRAY, _OPAQUE, _TUPLES, _CALLBACK, _IN_TURN = 1, 2, 3, 4, 5
_SCALARS = {int, float, bool}
_KINDS = {"b": "?", "i": "<i8", "u": "<i8", "f": "<f8"}
_MAX_DEPTH = 16
_NUMPY = (np.ndarray, np.generic)


class Opaque:
    """Stands for an object that is not data. It equals nothing."""

    def __init__(self, type_name: str) -> None:
        self.type_name = type_name


class Callback(Struct, frozen=True, array_like=True):
    """An argument that student code receives as a function, which the grader answers."""

    name: str
    parameters: tuple[str, ...]
    # (f, xs): the parameter f is a function that is applied to each item of xs. If student code
    # passes one of its own, the child applies it, and sends the results in its place.
    applies: tuple[str, str] | None = None


class InTurn(Struct, frozen=True, array_like=True):
    """An argument that takes these values in turn over a case's repeats, to compare the results."""

    items: tuple[int, ...]


class TooLarge(ValueError):
    pass


@dataclass
class _Flattener:
    """Reduces any object to built-in values, so that none of its behaviour travels."""

    room: int

    def spend(self, size: int) -> None:
        self.room -= size
        if self.room < 0:
            raise TooLarge

    def plain(self, value: Any, depth: int = 0) -> Any:
        self.spend(1)
        kind = type(value)
        if kind is float or kind is bool or value is None or (kind is int and abs(value) < 2**63):
            return value
        if depth > _MAX_DEPTH:
            raise TooLarge
        if kind is list or kind is tuple:
            return self._sequence(value, depth)
        if isinstance(value, Callback):
            return msgpack.Ext(_CALLBACK, msgpack.encode(value))
        if isinstance(value, InTurn):
            return msgpack.Ext(_IN_TURN, msgpack.encode(value))
        if isinstance(value, _NUMPY):
            return self._array(np.asarray(value), depth)
        if isinstance(value, str):
            self.spend(len(value))
            return str.encode(value, errors="replace").decode()
        if isinstance(value, Mapping):
            return {
                self.plain(str(key)): self.plain(item, depth + 1) for key, item in value.items()
            }
        if isinstance(value, numbers.Real | Decimal):
            return float(value)
        if isinstance(value, Sequence | Iterator):
            return [self.plain(item, depth + 1) for item in value]
        name = str(value.type_name) if kind is Opaque else kind.__name__
        return msgpack.Ext(_OPAQUE, name[:60].encode(errors="replace"))

    def _sequence(self, items: Sequence[Any], depth: int) -> Any:
        kinds = set(map(type, items))
        if kinds <= _SCALARS:
            self.spend(len(items))
            return list(items)
        if kinds == {tuple}:
            self.spend(sum(map(len, items)))
            if set(map(type, chain.from_iterable(items))) <= _SCALARS:
                return msgpack.Ext(_TUPLES, msgpack.encode(items))
        parts = [self.plain(item, depth + 1) for item in items]
        # Pairs such as (gene, value) must come out as tuples, which can be keys and set members.
        is_pairs = kinds == {tuple} and all(type(part) is list for part in parts)
        return msgpack.Ext(_TUPLES, msgpack.encode(parts)) if is_pairs else parts

    def _array(self, array: NDArray[Any], depth: int) -> Any:
        self.spend(array.size)
        kind = array.dtype.kind
        if array.ndim == 0 or kind not in _KINDS:
            return self.plain(float(array) if kind == "f" else array.tolist(), depth + 1)
        content = (kind, array.shape, array.astype(_KINDS[kind], copy=False).tobytes())
        return msgpack.Ext(_ARRAY, msgpack.encode(content))


def pack(value: Any, room: int = 2**31) -> Raw:
    """Encode a value, or raise TooLarge if it needs more than `room` bytes."""
    try:
        encoded = msgpack.encode(_Flattener(room).plain(value))
    except OverflowError:  # a whole number past 64 bits
        raise TooLarge from None
    if len(encoded) > room:
        raise TooLarge
    return Raw(encoded)


_array_decoder = msgpack.Decoder(tuple[str, tuple[int, ...], bytes])


def _extension(code: int, data: memoryview) -> Any:
    if code == _TUPLES:
        return list(map(tuple, _rows_decoder.decode(data)))
    if code == _CALLBACK:
        return msgpack.decode(data, type=Callback)
    if code == _IN_TURN:
        return msgpack.decode(data, type=InTurn)
    if code != _ARRAY:
        return Opaque(bytes(data[:60]).decode(errors="replace"))
    kind, shape, content = _array_decoder.decode(data)
    # An empty array can claim any shape, such as a billion rows of nothing.
    if kind not in _KINDS or max(shape, default=0) > max(len(content), 1024):
        raise ValueError("not an array")
    array = np.frombuffer(content, _KINDS[kind]).reshape(shape)
    # Empty rows and axes of length 1 take no bytes, but each would become a list when it is shown.
    if not array.size and (array.ndim > 2 or len(array)):
        return np.empty(0)
    return (array.squeeze() if array.ndim > 3 else array).copy()


_decoder: msgpack.Decoder[Any] = msgpack.Decoder(ext_hook=_extension)
_rows_decoder = msgpack.Decoder(list[list[Any]], ext_hook=_extension)


def unpack(encoded: Raw) -> Any:
    """Decode a value. Whatever a hostile child sent, the only error is ValueError."""
    try:
        return _decoder.decode(encoded)
    except (TypeError, RecursionError, OverflowError) as error:
        raise ValueError("not plain data") from error

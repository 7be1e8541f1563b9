"""Reads numbers out of whatever a student returned: first the type, then the shape."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from grader.core.cases import Hint, Wrong
from grader.core.showing import shape, show
from grader.i18n import N_, _
from grader.names import spellings

Array = NDArray[np.float64]

NOT_RETURNED = Hint(
    "result-not-returned",
    N_("The result is not returned"),
    N_("The function gives back `None`. Printing a result does not return it."),
)
TRANSPOSED = Hint(
    "transposed",
    N_("Rows and columns are swapped"),
    N_("Your matrix is transposed. Samples are rows, and a weight matrix has a row a neuron."),
)
FLATTENED = Hint(
    "flattened",
    N_("A matrix is flattened"),
    N_("Your values are right, but they stand in one long row. Keep the shape that is asked for."),
)


def returned(value: Any) -> Any:
    if value is None:
        raise Wrong(_("The function returned nothing."), NOT_RETURNED)
    return value


def numbers(value: Any, name: str) -> Array:
    """Finite numbers, with every axis of length 1 dropped."""
    try:
        array = _squeezed(value, 0)
    except ValueError:
        text = _("{name} should be numbers in rows of equal length, and yours is {value}.")
        raise Wrong(text.format(name=name, value=show(value)[:80])) from None
    if array.size == 0:
        raise Wrong(_("{name} is empty.").format(name=name))
    if not np.isfinite(array).all():
        raise Wrong(_("{name} holds NaN or infinity.").format(name=name))
    return array


def holds_text(value: Any) -> bool:
    """Ask before `np.asarray`, which would widen every number to the longest text among them."""
    level = value if isinstance(value, list | tuple) else ()
    while not (kinds := set(map(type, level))) & {str, bytes}:
        if not kinds & {list, tuple}:
            return False
        level = [item for each in level if isinstance(each, list | tuple) for item in each]
    return True


def _squeezed(value: Any, depth: int) -> Array:
    if holds_text(value):
        raise ValueError
    try:
        array = np.asarray(value)
    except ValueError:
        if depth > 16:
            raise
        # Ragged, unless only by axes of length 1: [array([1.0]), 2.0] is two numbers.
        array = np.asarray([_squeezed(item, depth + 1) for item in value])
    if array.dtype.kind not in "biuf":
        raise ValueError
    return array.astype(float, copy=False).squeeze()


def shaped(value: Any, name: str, wanted: tuple[int, ...]) -> Array:
    """Numbers in the wanted shape. Nothing is broadcast."""
    array = numbers(value, name)
    if array.shape != tuple(length for length in wanted if length != 1):
        raise Wrong(wrong_shape(name, wanted, array))
    return array.reshape(wanted)


def wrong_shape(name: str, wanted: tuple[int, ...], array: Array) -> str:
    text = _("{name} should have the shape {wanted}, and yours has {actual}.")
    return text.format(name=name, wanted=shape(wanted), actual=shape(array.shape))


def parts(value: Any, names: Sequence[str]) -> list[Any]:
    """The members of a tuple such as (W, b)."""
    members = list(value) if isinstance(value, np.ndarray) and value.ndim else returned(value)
    if not isinstance(members, list | tuple) or len(members) != len(names):
        text = _("The result should be ({names}), and yours is {value}.")
        raise Wrong(text.format(names=", ".join(names), value=show(value)[:80]))
    return list(members)


def fields(value: Any, names: Sequence[str]) -> list[Any]:
    """The entries of a dict such as {W, b}, however their keys are spelt."""
    if not isinstance(returned(value), dict):
        text = _("The result should be a dict with the keys {names}, and yours is {value}.")
        raise Wrong(text.format(names=", ".join(names), value=show(value)[:80]))
    found = []
    for name in names:
        keys = [name] if name in value else spellings(name, value)
        if not keys or value[keys[0]] is None:
            raise Wrong(_("The dict has no value for `{name}`.").format(name=name))
        found.append(value[keys[0]])
    return found


def layer(W: Any, b: Any, suffix: str, neurons: int, inputs: int) -> tuple[Array, Array]:
    try:
        weights = shaped(W, f"`W{suffix}`", (neurons, inputs))
    except Wrong as wrong:
        swapped = numbers(W, f"`W{suffix}`").shape == (inputs, neurons)
        raise Wrong(wrong.verdict.message, TRANSPOSED if swapped else None) from None
    return weights, shaped(b, f"`b{suffix}`", (neurons,))

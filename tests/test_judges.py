import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays
from msgspec import Raw

from grader.core.cases import Wrong
from grader.judges.classifies import Classifies, Generalises
from grader.judges.close import Close
from grader.reports import drawing
from grader.sandbox import values
from reference.perceptron import XOR_T, XOR_X

MATRIX = np.array([[1.0, 2, 3], [4, 5, 6]])
pytestmark = pytest.mark.filterwarnings("error")


def travelled(value):
    return values.unpack(values.pack(value))


@pytest.mark.parametrize(
    "value",
    [
        [[1, 2, 3], (4, 5, 6)],
        MATRIX.astype(np.float32)[None, :, :, None],
        [[np.int8(1), np.array([2.0]), [[3]]], range(4, 7)],
        MATRIX.astype(object),
        map(list, MATRIX + 1e-9),
    ],
)
def test_any_container_of_the_right_numbers_is_right(value):
    assert Close(MATRIX, ("W",))(travelled(value)).passed


@pytest.mark.parametrize(
    ("value", "message", "mistake"),
    [
        (MATRIX.T, "should have the shape 2×3, and yours has 3×2", "transposed"),
        (MATRIX.ravel(), "yours has 6", "flattened"),
        (MATRIX[0], "yours has 3", None),
        (None, "returned nothing", "result-not-returned"),
        ([[1, 2, 3], [4, 5.001, 0]], "`W[1, 1]` should be 5, and yours is 5.001.", None),
        ([[1, 2, 3], [4, 5]], "rows of equal length", None),
        (MATRIX.astype(str), "should be numbers", None),
        (MATRIX + 0j, "should be numbers", None),
        (MATRIX * np.nan, "NaN", None),
        ([], "empty", None),
    ],
)
def test_a_wrong_answer_is_told_its_first_difference(value, message, mistake):
    verdict = Close(MATRIX, ("W",))(travelled(value))
    assert verdict.score == 0
    assert message in verdict.message
    assert (verdict.mistake and verdict.mistake.name) == mistake


def test_held_out_error_sets_partial_credit():
    X, T = np.array([[-1.0, 0], [11, 0]]), np.array([[0.0], [1]])
    held = np.column_stack([np.arange(10.0), np.zeros(10)])
    judge = Generalises(X, T, held, np.ones((10, 1)))
    scores = [judge(([1, 0], -missed)).score for missed in range(5)]
    assert scores == pytest.approx([1, 1, 0.5, 0, 0])


def test_tiny_weights_do_not_count_as_lying_on_the_border():
    assert not Classifies(XOR_X, np.ones((4, 1)))({"W": [0, 0], "b": -1e-300}).passed


numbers = st.floats() | st.sampled_from([0, 1, -1, 1e308, -1e308, 5e-324])
junk = st.recursive(
    numbers
    | st.none()
    | st.text(max_size=2)
    | arrays.arrays(float, arrays.array_shapes(min_side=0, max_side=3), elements=numbers),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from("Wb"), inner),
    max_leaves=8,
)
pairs = st.lists(numbers, min_size=2, max_size=2)
nets = st.fixed_dictionaries(
    {"W1": st.tuples(pairs, pairs), "b1": pairs, "W2": pairs, "b2": numbers}
)


@given(junk | nets | st.tuples(pairs, numbers))
def test_no_answer_breaks_a_judge_or_its_picture(value):
    value = travelled(value)
    for judge in (
        Close((MATRIX[:1, :2], MATRIX[0, :1]), ("W", "b")),
        Classifies(XOR_X, XOR_T),
        Classifies(XOR_X, XOR_T, 4),
        Generalises(XOR_X, XOR_T, XOR_X, XOR_T),
    ):
        assert 0 <= judge(value).score <= 1
        assert isinstance(judge.present(value), str)
        try:
            figures = judge.draw(value, "")
        except Wrong:
            continue
        assert all("nan" not in drawing.svg(figure) for figure in figures)


@given(st.data())
def test_damaged_bytes_decode_or_raise_value_error(data):
    encoded = bytearray(bytes(values.pack({"W": MATRIX, "pairs": [(1, 2)], "o": object()})))
    for _ in range(3):
        encoded[data.draw(st.integers(0, len(encoded) - 1))] = data.draw(st.integers(0, 255))
    try:
        value = values.unpack(Raw(bytes(encoded)))
    except ValueError:
        return
    assert not Close(MATRIX, ("W",))(value).passed

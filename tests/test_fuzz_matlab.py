"""Any MATLAB source, and whatever an Octave child says, is read or refused."""

import io
import subprocess
from base64 import b64encode
from contextlib import suppress

import numpy as np
import pytest
from fuzzing import Scripted, damaged, made_of, tries
from hypothesis import given
from hypothesis import strategies as st
from scipy import sparse
from scipy.io import savemat

from grader.core.matlab import notation
from grader.sandbox import values
from grader.sandbox.limits import Limits
from grader.sandbox.octave import forms, matfile
from grader.sandbox.octave.layout import Layout, outlines
from grader.sandbox.octave.program import OctaveProgram
from grader.sandbox.octave.sources import File
from grader.sandbox.program import Answer
from grader.sandbox.protocol import Call, Failure

SOURCE = made_of(
    *("\n", "\n", ";", ",", " ", "=", "@", "(", ")", "[", "]", "{", "~", "'", '"', "%", "...", "."),
    *("\nfunction ", "\nfunction y = train(x)\n", "\ntrain = @(x) ", "train", "x", "1", "\nend\n"),
    *("if ", "\nglobal g\n", "\narguments\n", "\n%{\n", "\n%}\n", "classdef ", "\nVARIANT = "),
)
NAMES = st.sampled_from(["lab.m", "train.m", "a/Train.m", "+a/b.m", "ї 1.m"])
FORMS = st.sampled_from(
    [
        *(forms.PLAIN, forms.SAMPLES, forms.INDEX, forms.GENES, forms.PAIRS, forms.RECORDS),
        *(
            of(kind)
            for of in (forms.population, forms.ranked)
            for kind in (forms.GENES, forms.PAIRS)
        ),
    ]
)


def cell(items, rows=1):
    made = np.empty(len(items), object)
    for place, item in enumerate(items):
        made[place] = item
    return made.reshape(rows if len(items) % rows == 0 else 1, -1) if items else made


def saved(value):
    savemat(file := io.BytesIO(), {"m": value})
    return file.getvalue()


class ScriptedOctave(Scripted):
    def spawn_octave(self, octave):
        bodies = map(b64encode, [saved(cell(["ready"])), *self.said])
        self._chunks = (b"%08d%s" % (len(body), body) for body in bodies)
        return self


def answer_to(files, said, contract, scratch):
    """The program's answer to one call of `train`, whose callback gives its argument back."""

    def echo(call):
        given = values.unpack(call.arguments)
        if len(given) == 1 and isinstance(given[0], list | float | int | np.ndarray):
            with suppress(ValueError, TypeError):
                return Answer(encoded=bytes(values.pack(np.array(given[0], float))))
        return Answer(failure=Failure("error", "unfit"))

    with OctaveProgram(ScriptedOctave(said, scratch), scratch, files, ["train"], {}) as program:
        program.contracts["train"] = contract
        call = Call("train", values.pack([1]), 0)
        (answer,) = program.call([call], Limits(), hidden=False, callbacks=[echo])
        program.doubts("train")
    return answer


LOADED = saved(cell(["loaded"]))
FAILED = saved(
    cell(["failed", "a:b", "oops", cell(["labgrade_code1/private/train.m"]), cell([2.0])])
)


@tries(60)
@given(sources=st.dictionaries(NAMES, SOURCE, min_size=1, max_size=2))
def test_any_source_is_split_laid_out_and_called(tmp_path, sources):
    files = [File(name, source) for name, source in sources.items()]
    for outline in outlines(files, ["train"]):
        lines = sources[outline.file].count("\n") + 1
        assert all(1 <= each.line <= each.end <= lines for each in outline.functions)
    contract = forms.Contract({"x": forms.PLAIN}, {"y": forms.PLAIN})
    assert answer_to(files, [LOADED, FAILED], contract, tmp_path).failure


ARRAYS = [np.ones(shape) for shape in [(0, 0), (1, 2), (2, 1), (2, 2), (3, 2), (2, 2, 2)]]
ARRAYS += [np.array([[np.nan, 1e308]]), np.eye(2, dtype=bool), sparse.csc_array(np.eye(2))]
NATIVE = st.recursive(
    st.sampled_from([0.0, 1.0, 2.0, 0.5, -1e300, np.nan, np.inf, 1j, "", "f", *ARRAYS]),
    lambda inner: (
        st.builds(cell, st.lists(inner, max_size=4), st.integers(1, 2))
        | st.dictionaries(st.sampled_from(["W", "labgrade_callback", "labgrade_opaque"]), inner)
    ),
    max_leaves=5,
)
CELLS = st.lists(NATIVE, max_size=2).map(cell)
MESSAGES = st.one_of(
    st.tuples(st.just("returned"), CELLS.map(lambda outputs: cell([outputs])), st.just(0.0)),
    st.tuples(st.just("ask"), st.just("f"), CELLS, st.sampled_from([0.0, 1.0, 2.0, np.nan])),
    st.tuples(st.sampled_from(["failed", "note"]), st.just("a:b"), st.just("x"), CELLS, CELLS),
    st.tuples(st.sampled_from(["step", "returned"]), NATIVE),
).map(lambda parts: saved(cell(parts)))


@tries(60)
@given(
    said=st.lists(MESSAGES | damaged(MESSAGES), min_size=1, max_size=2),
    taken=FORMS,
    outputs=st.dictionaries(st.sampled_from("yz"), FORMS, min_size=1),
)
def test_any_messages_make_an_answer_that_can_be_shown(tmp_path, said, taken, outputs):
    callback = forms.Contract({"x": taken}, {"y": forms.PLAIN})
    contract = forms.Contract({"x": forms.PLAIN}, outputs, {"f": callback})
    files = [File("train.m", "function y = train(x)\ny = x;\nend")]
    answer = answer_to(files, [LOADED, *said], contract, tmp_path)
    assert answer.failure or isinstance(notation.result(answer.value, contract), str)


def test_a_message_unfolds_into_a_million_numbers_at_most():
    members = matfile.read(saved(cell([sparse.csc_array(([1.0], ([0], [0])), (2**16, 1))] * 99)))
    assert sum(each.size for each in members.items if isinstance(each, np.ndarray)) == 2**20


def test_numbers_are_not_widened_to_a_text_among_them():
    assert notation.written(["a" * 10**6, *[1] * 10**5]).startswith("{'aaa")  # 400 GB as an array


WORDS = "function end if else for x f hardlim = == ( ) [ ] { } , ; ' \" % %{ %} ... . @ ~ 1 global"


@given(
    st.lists(
        st.sampled_from([*WORDS.split(), "\n", " ", "VARIANT", "arguments", "+", '"a"', "disp"]),
        max_size=40,
    )
)
def test_any_text_can_be_laid_out(words):
    files = [File(name, " ".join(words)) for name in ("hardlim.m", "1.m")]
    lines = " ".join(words).count("\n") + 1
    for outline in outlines(files, ["hardlim", "f"]):
        assert all(1 <= each.line <= each.end <= lines for each in outline.functions)
    assert "gate.m" in Layout(files, ["1.m"], ["hardlim", "f"]).files("gate", {"f": 1})


@pytest.fixture(scope="module")
def mat_file(octave):
    value = "v = {1:3, 'ab', struct('a', {1, {2}}), sparse([0 1]), true, []};"
    code = value + "printf('%d ', uint8(save('-v6', '-', 'v')))"
    done = subprocess.run([octave, "-qfH", "--eval", code], capture_output=True)
    return bytes(map(int, done.stdout.split()))


@given(st.lists(st.tuples(st.integers(128, 700), st.integers(0, 255)), min_size=1, max_size=4))
def test_a_damaged_message_is_refused_or_read(mat_file, damage):
    assert len(matfile.read(mat_file).items) == 6
    content = bytearray(mat_file)
    for place, byte in damage:
        content[place % len(content)] = byte
    with suppress(ValueError):
        matfile.read(bytes(content))

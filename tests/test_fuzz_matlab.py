"""As test_fuzz.py, for MATLAB source and for what an Octave child says. It needs no Octave."""

import io
from base64 import b64encode
from contextlib import suppress

import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from scipy import sparse
from scipy.io import savemat
from test_fuzz import Scripted, damaged, made_of, tries

from grader.core.matlab import notation
from grader.sandbox import values
from grader.sandbox.limits import Limits
from grader.sandbox.octave import forms, matfile
from grader.sandbox.octave.layout import outlines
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

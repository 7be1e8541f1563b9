"""How arguments, outputs and callbacks pass between Python and Octave."""

from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

from grader.core.habits import INDEX, Habits
from grader.core.matlab import language
from grader.judges.close import Close
from grader.sandbox import values
from grader.sandbox.limits import Limits
from grader.sandbox.octave import calls
from grader.sandbox.octave.program import OctaveProgram
from grader.sandbox.octave.sources import File
from grader.sandbox.plain import PlainSandbox
from grader.sandbox.program import Answer
from grader.sandbox.protocol import Call

pytestmark = pytest.mark.xdist_group("matlab")


def call(sandbox, octave, source, *arguments, habits=Habits(), seed=0, callback=None):  # noqa: B008
    with OctaveProgram(sandbox, octave, [File("f.m", source)], ["f"], {}) as program:
        names = [f"a{place}" for place in range(len(arguments))]
        program.contracts["f"] = habits.contract("f", names, [arguments])
        request = Call("f", values.pack(arguments), seed)
        (answer,) = program.call([request], Limits(), hidden=False, callbacks=[callback])
    assert not answer.failure
    return answer.value


def test_random_numbers_follow_the_seed(sandbox, octave):
    source = "function y = f()\nrng('shuffle'); y = [rand, randn, randi(1e9), randperm(9)];"
    first, again, other = (
        call(each, octave, source, seed=seed).tolist()
        for each, seed in [(sandbox, 1), (PlainSandbox(), 1), (sandbox, 2)]
    )
    assert first == again != other


def test_values_arrive_and_come_back_unchanged(sandbox, octave):
    cube = np.arange(24.0).reshape(2, 3, 4) / 7
    sent = {"cube": cube, "text": "it's\nї", "mixed": [1.5, "a", {"x": None}], "far": -np.inf}
    back = call(sandbox, octave, "function y = f(y)\ny.one = y.cube(2, 1, 3);", sent)
    assert back.pop("cube").tobytes() == sent.pop("cube").tobytes()
    assert back == sent | {"one": cube[1, 0, 2]}


def test_todays_matlab_gives_matlabs_values(sandbox, octave):
    source = (Path(__file__).parent / "corpus/todays_matlab.m").read_text(encoding="utf-8")
    assert call(sandbox, octave, source) == source.count("\n    same(")


def test_a_map_comes_back_as_a_dict(sandbox, octave):
    source = "function y = f()\ny = {containers.Map({'a b', 'c'}, {1, 'x'}), containers.Map(2, 3)};"
    assert call(sandbox, octave, source) == [{"a b": 1, "c": "x"}, {"2": 3}]


def test_an_empty_list_of_texts_is_a_cell_array():
    contract = Habits().contract("f", ["words", "numbers"], [(["a"], [1]), ([], [])])
    assert calls.turns([[], []], contract) == "{{cell(1,0),zeros(0,1)}}"


@pytest.mark.parametrize(
    ("right", "read"), [([1], [[], [3], [3, 4]]), (np.empty((0, 2)), [[], 3]), (1, [None, 3])]
)
def test_a_result_is_a_list_where_a_right_answer_is(right, read):
    case = SimpleNamespace(judge=SimpleNamespace(right_answer=lambda: right))
    task = SimpleNamespace(checks=[SimpleNamespace(cases=[case])])
    contract = language._with_lists(Habits().contract("f", []), task)
    returned = [np.empty((0, 0)), 3.0, np.array([[3.0, 4.0]])][: len(read)]
    assert [calls.result([each], contract) for each in returned] == read


def test_indices_and_undeclared_callbacks(sandbox, octave):
    def respond(question):
        (vector,) = values.unpack(question.arguments)
        return Answer(encoded=bytes(values.pack((vector[::-1], len(vector)))))

    source = (
        "function i = f(i, g)\n[v, n] = g([10 20 30]); i = find(v == 10) * (v(i) == 30) * n / 3;"
    )
    habits = Habits(forms={"a0": INDEX, "result": INDEX})
    callback = values.Callback("g", ("x",))
    assert call(sandbox, octave, source, 0, callback, habits=habits, callback=respond) == 2


def one(x):
    return x


def pair(x):
    low, high = x
    return low, high


def handed_on(x):
    return pair(x)


def annotated(x) -> tuple[int, int, int]:
    return x[0], *x[1]


def test_a_lab_that_declares_nothing_has_its_outputs_read():
    reference = SimpleNamespace(one=one, pair=pair, handed_on=handed_on, annotated=annotated)
    found = Habits().completed(reference, dict.fromkeys(vars(reference), ())).outputs
    assert list(found.values()) == ["x", "low, high", "low, high", "out1, out2, out3"]


def test_unnamed_outputs_are_named_as_their_judge_has_them():
    def cases():
        yield Close((1, 2, 3), names=("a", "b", "c"))

    found = Habits().completed(SimpleNamespace(f=annotated), {"f": [cases]})
    assert found.outputs == {"f": "a, b, c"}

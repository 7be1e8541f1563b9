"""Whatever student code answers gets a verdict, and never an exception."""

from contextlib import suppress
from datetime import UTC, datetime
from functools import cache

import numpy as np
import pytest
from conftest import RIGHT
from fuzzing import Scripted, damaged, made_of, tries
from hypothesis import given
from hypothesis import strategies as st
from msgspec import Raw, msgpack
from msgspec.structs import replace

from benchmarks import trial
from grader import labs
from grader.core import feedback
from grader.core.attempt import Attempt
from grader.core.cases import Watched, Wrong
from grader.core.results import Example, Result, TaskResult
from grader.core.submission import Submission
from grader.course.store import pack_result, unpack_result
from grader.judges import formula
from grader.labs.casebook import Casebook
from grader.reports import pages
from grader.sandbox import protocol, values
from grader.sandbox.limits import Limits
from grader.sandbox.program import Answer, Program


def nested(value, depth):
    for _level in range(depth):
        value = [value]
    return value


NUMBERS = [
    0,
    1,
    -1,
    2,
    0.5,
    True,
    1e308,
    -1e308,
    1e154,
    5e-324,
    2**63 - 1,
    -(2**62),
    np.nan,
    np.inf,
]
ODD = [None, "", "1", "<i>`{0}", [], {}, [[]], [()], [(1,)], [(1, 2, 3)], {"": 0}, object()]
ODD += [np.empty(shape) for shape in [0, (0, 2), (2, 0)]] + [np.ones((2, 2, 2)), nested(1, 9)]
ODD += [values.Callback("fitfun", ("x",)), values.InTurn(())]
JUNK = st.recursive(st.sampled_from(NUMBERS + ODD), lambda inner: st.lists(inner, max_size=3))
# No honest child encodes these.
FORGED = [b"\xff", 2**64 - 1, {1: 2}, {(1, 2): 3}, datetime.fromtimestamp(0, UTC)]
FORGED += [msgpack.Ext(3, msgpack.encode(each)) for each in ("ab", {"a": 1}, [[[1]]], 5)]
FORGED += [msgpack.Ext(1, msgpack.encode(("b", shape, b"\7"))) for shape in ([], [-1], [1] * 64)]
FORGED += [nested(1, 70), nested(1, 700)]


# The child's replies


ENCODED = JUNK.map(values.pack) | st.sampled_from(FORGED).map(msgpack.encode).map(Raw)
LINES = st.sampled_from([0, 1, -5, 2**64 - 1, -(2**63)])
FILES = st.sampled_from(["lab.py", "", "../x"])
FAILURES = st.builds(protocol.Failure, text=made_of("{", "`"), file=FILES, line=LINES)
REPLIES = st.one_of(
    st.builds(protocol.Step, FILES, LINES, LINES),
    st.builds(protocol.Loaded, st.lists(FAILURES, max_size=3)),
    st.builds(protocol.Returned, st.just(1), ENCODED, st.floats()),
    st.builds(protocol.Failed, st.just(1), FAILURES),
    st.builds(protocol.Ask, st.text(max_size=2), ENCODED),
)


@tries(60)
@given(data=st.data())
def test_any_replies_make_an_answer_and_notes(tmp_path, data):
    replies = [protocol.Loaded([])] * data.draw(st.booleans()) + data.draw(
        st.lists(REPLIES, max_size=3)
    )
    said = data.draw(damaged(st.just(b"".join(map(protocol.frame, replies)))))
    work = Submission("", {"lab.py": RIGHT})
    with Program(Scripted(said, tmp_path), work.sources, ["train"]) as program:
        (answer,) = program.call(
            [protocol.Call("train", values.pack([]), 0)], Limits(), hidden=True
        )
        result = Result("", "graded", 100, notes=feedback.top_level_notes(program, work))
    assert answer.failure or answer.encoded
    assert unpack_result(pack_result(result)) == result


# Answers


@pytest.fixture(scope="module")
def right_trials(sandbox):
    """Of a lab: the reference's answer to a case of each kind that each task has."""

    @cache
    def of(name):
        lab, found = labs.find(name), []
        files = lab.files(trial.with_answers(lab, lab.source, 7))
        with Program(sandbox, files, lab.functions) as program:
            for task in Casebook(lab, trial.variants(lab)).tasks(7):
                cases = [case for check in task.checks for case in check.cases]
                kinds = {(type(case.judge), bool(case.figure)): case for case in reversed(cases)}
                (attempt := Attempt(task)).play(program, list(kinds.values()))
                found += [(task, each) for each in attempt.trials.values()]
        assert not any(each.answer.failure for _task, each in found)
        return found

    return of


def spoilt(value, path, edit):
    """The value with one part edited. A step of None goes into every part."""
    if isinstance(value, np.ndarray) and path:
        value = value.tolist()
    if not (path and value and isinstance(value, list | tuple | dict)):
        return edit(value)
    keys = list(value) if isinstance(value, dict) else range(len(value))
    parts = dict(value) if isinstance(value, dict) else list(value)
    for key in keys if path[0] is None else [keys[path[0] % len(keys)]]:
        parts[key] = spoilt(value[key], path[1:], edit)
    return tuple(parts) if isinstance(value, tuple) else parts


def scaled(value, factor):
    with np.errstate(all="ignore"):
        return spoilt(value, [None] * 5, lambda x: x * factor if isinstance(x, int | float) else x)


EDITS = st.one_of(
    st.tuples(st.just("replace"), JUNK),
    st.tuples(st.just("scale"), st.sampled_from([0.0, -1.0, 1e-320, 1e-160, 1e18, 1e160, 1e307])),
    st.tuples(st.just("slice"), st.sampled_from([slice(1), slice(-1), slice(None, None, -1)])),
    st.tuples(st.just("repeat"), st.just(2)),
    st.tuples(st.just("forge"), st.sampled_from(FORGED)),
)
PATHS = st.lists(st.none() | st.integers(0, 3), max_size=4)


def edited(value, how, by):
    if how == "forge":
        return values.unpack(Raw(msgpack.encode(by)))
    if how == "replace":
        return values.unpack(values.pack(by))
    if how == "scale":
        return scaled(value, by)
    if not isinstance(value, list | tuple | str | np.ndarray):
        return [value]
    return value[by] if how == "slice" else [*value] * by


@pytest.mark.parametrize("name", labs.names())
@tries(40)
@given(st.integers(0, 999), PATHS, EDITS)
def test_a_spoilt_answer_is_judged_shown_drawn_and_reported(right_trials, name, number, path, edit):
    trials = right_trials(name)
    task, picked = trials[number % len(trials)]
    case, right = picked.case, picked.answer.value
    try:
        value = spoilt(right.value if case.watcher else right, path, lambda v: edited(v, *edit))
    except ValueError:
        return  # it does not get past the channel
    value = replace(right, value=value) if isinstance(right, Watched) else value
    answer = Answer({task.entry: value} if task.entry and not task.whole else value)
    (judged,) = Attempt(task).judged([case], [answer])
    if judged.answer.failure:
        return  # its entry is gone
    verdict, pictures = judged.verdict, []
    assert 0 <= verdict.score <= 1
    with suppress(Wrong):
        pictures = list(case.judge.draw(value, case.figure)) if case.figure else []
    example = Example([], "", case.judge.present(value))
    shown = TaskResult("f", "f", 0, 1, [], [], verdict.message, "", "", example, pictures=pictures)
    stored = unpack_result(pack_result(Result("", "graded", 1, tasks=[shown])))
    assert len(pages.report("", stored, self_check=False)) < 2**21


@tries(150)
@given(made_of(*"+-*/(), .e0", "x1", "x2", "x0", "tanh", "**", "9" * 400, "1e999", "(" * 300))
def test_a_formula_is_worked_out_or_called_wrong(text):
    with suppress(Wrong):
        assert formula.evaluate(text, np.ones((3, 2))).shape == (3,)

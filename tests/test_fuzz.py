"""Whatever a student sends gets a verdict or a refusal, and never an exception.

Seeded and quick. With FUZZ=50 in the environment it makes 50 times as many tries, all new ones.
"""

import io
import json
import os
import zipfile
from contextlib import suppress
from datetime import UTC, datetime
from functools import cache

import numpy as np
import pytest
from conftest import RIGHT
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from msgspec import Raw, msgpack
from msgspec.structs import replace

from benchmarks import trial
from grader import labs
from grader.core import feedback
from grader.core.attempt import Attempt
from grader.core.cases import Watched, Wrong
from grader.core.results import Example, Result, TaskResult
from grader.core.submission import NeedsAttention, Submission
from grader.course.store import pack_result, unpack_result
from grader.defence.listing import ROWS, listing
from grader.intake import dates, entries, lms_names
from grader.intake.deliveries import unpacked
from grader.intake.submissions import submission
from grader.judges import formula
from grader.labs.casebook import Casebook
from grader.reports import pages
from grader.sandbox import protocol, values
from grader.sandbox.inside import statements
from grader.sandbox.limits import Limits
from grader.sandbox.program import Answer, Program

TIMES = int(os.environ.get("FUZZ", 0))


def tries(count):
    return settings(
        max_examples=count * (TIMES or 1),
        derandomize=not TIMES,
        suppress_health_check=list(HealthCheck),
    )


def made_of(*pieces, most=14):
    return st.lists(st.sampled_from(pieces) | st.characters(codec="utf-8"), max_size=most).map(
        "".join
    )


@st.composite
def damaged(draw, whole):
    content = bytearray(draw(whole))
    for _edit in range(draw(st.integers(0, 3))):
        at = draw(st.integers(0, len(content)))
        new = draw(st.binary(min_size=1, max_size=2) | st.sampled_from([b"\xff" * 4, b"\0" * 4]))
        content[at : at + len(new)] = new
    return bytes(content)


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


class Scripted:
    """A sandbox whose children give their outline, then say these bytes, and then are gone."""

    pid = os.getpid()

    def __init__(self, said, scratch):
        self.said, self.scratch = said, scratch

    def spawn(self, plots):
        self._chunks = iter([protocol.frame(protocol.Outlines([])), self.said])
        return self

    def read(self, timeout):
        return next(self._chunks, b"")

    def write(self, data):
        pass

    def stop(self):
        pass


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


# Source files

SOURCE = made_of(
    *(
        "\n",
        "\n",
        "\n ",
        "\n\t",
        "\r",
        "\f",
        "\0",
        "\\",
        "#",
        ";",
        ":",
        ",",
        "=",
        "@",
        "%",
        "!",
        "?",
    ),
    *(
        "(",
        ")",
        "[",
        "{",
        "}",
        "'",
        '"""',
        "f'",
        "x",
        "pass",
        "return ",
        "lambda ",
        "class ",
        "if ",
    ),
    *("\ndef train(X):", "\ntry:", "\nexcept:", "\nif __name__:", "\nimport a, b", "\nVARIANT = "),
    *(
        "07",
        "0x" + "f" * 4000,
        r"'\ud800'",
        "-" * 3000,
        "(" * 150,
        "+1" * 1500,
        "\n%%time",
        "<![",
        "&#",
    ),
)


@tries(200)
@given(SOURCE, st.booleans())
def test_any_source_is_split_outlined_and_listed(source, with_digest):
    assert len(listing(Submission("", {"a.py": source, "b.m": source}), [], []).rows) <= ROWS
    with suppress(RecursionError, MemoryError, ValueError):  # the child calls it too complex
        split = statements.split(source, "lab.py")
        outline = statements.outline(split, "lab.py", with_digest)
        assert msgpack.decode(msgpack.encode(outline), type=protocol.Outline) == outline


CELLS = st.fixed_dictionaries(
    {
        "cell_type": st.sampled_from(["code", "code", "markdown"]),
        "source": SOURCE | st.lists(SOURCE | st.just("\ud800"), max_size=2),
        "execution_count": st.none() | st.integers(-2, 2),
    }
)
NOTEBOOKS = st.lists(CELLS, max_size=3).map(lambda cells: json.dumps({"cells": cells}).encode())


@tries(100)
@given(
    st.tuples(st.just("lab.ipynb"), damaged(NOTEBOOKS))
    | st.tuples(
        st.sampled_from(["lab.py", "onlinetext.html"]),
        damaged(SOURCE.map(lambda text: f"def {text}".encode())),
    )
)
def test_any_file_of_code_is_read_or_refused(file):
    with suppress(NeedsAttention):
        assert msgpack.encode(submission("", dict([file])).sources)


# Names, dates and archives

NAMES = made_of("/", "\\", "..", ".", "C:", "a", "lab.py", "ї" * 130, "\u0301", " ", most=7)


@st.composite
def zips(draw):
    with zipfile.ZipFile(packed := io.BytesIO(), "w", draw(st.sampled_from([0, 8]))) as archive:
        for name in draw(st.sets(NAMES, max_size=3)):
            with archive.open(zipfile.ZipInfo(f"{name}x"), "w", force_zip64=True) as member:
                member.write(b"pass")
    return packed.getvalue()


@tries(150)
@given(content=damaged(zips()))
def test_any_zip_is_refused_or_stays_within_its_folder(monkeypatch, content):
    monkeypatch.setattr("grader.intake.archives.by_libarchive", lambda *given: [])  # C, and apart
    with suppress(entries.Refused):
        for name in unpacked({"lab.zip": content}):
            assert not {"", ".", ".."} & {*name.split("/")} and not {"\\", "\0"} & {*name}
            assert msgpack.encode(name)


@tries(100)
@given(
    made_of("_", "_1", "_assignsubmission_file", "LATE", "anon_", "text.html", "\ud800", "\udcff")
)
def test_any_name_is_placed_or_left_alone(written):
    name = entries.printable(written)
    for placed in filter(None, [lms_names.in_moodle(name), lms_names.in_canvas(name)]):
        assert placed.sender.name and name.endswith(placed.file) and msgpack.encode(placed)


@tries(100)
@given(
    st.sampled_from(["", "0001-01-01", "31.12.9999", "15 березня 2027", "May 5, 2027"]),
    made_of(" ", "t", "00:00", "99:99", ":60", "+23:59", "-9999", "z", " pm", "٣", most=4),
)
def test_any_text_is_a_date_or_is_refused(day, rest):
    try:
        moment = dates.parse(day + rest)
    except ValueError as error:
        assert "not a clear date" in str(error)
    else:
        assert dates.parse(moment.isoformat()) == moment

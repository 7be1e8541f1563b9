"""Inputs that a fuzzer seldom finds: very long, very deep, or small and meant to expand."""

import io
import json
import warnings
import zipfile

import numpy as np
import pytest
from conftest import RIGHT
from msgspec import Raw, msgpack

from benchmarks import trial
from grader import labs
from grader.core.cases import Wrong
from grader.core.submission import NeedsAttention
from grader.intake import archives, dates, entries, notebooks
from grader.intake.deliveries import deliveries, unpacked
from grader.intake.submissions import submission
from grader.judges import formula, reading
from grader.sandbox import values


def zipped(*names, content=""):
    with (
        warnings.catch_warnings(action="ignore"),
        zipfile.ZipFile(out := io.BytesIO(), "w") as file,
    ):
        for name in names:
            file.writestr(name, content)
    return out.getvalue()


def notebook(source, count=1, kind="code"):
    cell = {"cell_type": kind, "source": source, "execution_count": count}
    return json.dumps({"cells": [cell]}).encode()


def test_a_notebook_may_have_any_run_count_and_any_amount_of_prose():
    assert notebooks.source_of(notebook("def f(): 1", -1)) == ("# In cell 1:\ndef f(): 1\n", [])
    assert notebooks.source_of(notebook("a" * 2**23, kind="markdown")) == ("", [])


@pytest.mark.parametrize("kind", ["lines", "cells"])
def test_a_huge_notebook_is_refused_before_it_is_built(kind):
    content = notebook("\n" * 2**22) if kind == "lines" else b'{"cells": [%s{}]}' % (b"{}," * 2**20)
    with pytest.raises(NeedsAttention) as refusal:
        notebooks.source_of(content)
    assert refusal.value.flag.name == "too-large"


def test_repeated_entry_names_stay_short():
    files = unpacked({"lab.zip": zipped(*["a.txt"] * 300)})
    assert len(files) == 300 and max(map(len, files)) == len("a_299.txt")


def test_an_overlong_name_refuses_only_its_own_student(tmp_path):
    (tmp_path / "class.zip").write_bytes(zipped("a/lab.py", "b/" + "\u0301\u0316" * 9000))
    with deliveries(tmp_path / "class.zip") as (first, second):
        assert first.as_sent() == {"lab.py": b""}
        with pytest.raises(entries.Refused, match="512 characters"):
            second.as_sent()


def test_a_students_archives_share_their_limits():
    allowance = entries.Allowance(entries=3)
    assert archives.of_student("a.zip", zipped(".a", ".b"), allowance) == []
    with pytest.raises(entries.Refused, match="more than"):
        archives.of_student("b.zip", zipped(".a", ".b"), allowance)
    with pytest.raises(entries.Refused, match="more than"):
        archives.of_student("c.tar", bytes(1024), entries.Allowance(seconds=0))


def test_a_long_text_is_no_date():
    with pytest.raises(ValueError, match="not a clear date"):
        dates.parse("a" * 10**6)


@pytest.mark.parametrize(
    "text", ["9**9**9**9", "-" * 7999 + "1", "(" * 3999 + "1" + ")" * 3999, "1" * 7999], ids=len
)
def test_a_monstrous_formula_is_wrong(text):
    with pytest.raises(Wrong):
        formula.evaluate(text, np.ones((1, 1)))


@pytest.mark.parametrize("junk", ["<![x]>", "<a " * 10**5, "<!--" * 10**5], ids=len)
def test_broken_markup_around_pasted_code_is_passed_over(junk):
    page = f"<p>def f():<br>&nbsp;return 1 &lt; 2</p><p>{junk}".encode()
    (source,) = submission("", {"onlinetext.html": page}).sources.values()
    assert source.startswith("\ndef f():\n return 1 < 2\n")


def test_arrays_cannot_unfold_into_far_more_than_was_sent():
    assert values.unpack(values.pack(np.ones((5, *[1] * 60), bool))).shape == (5,)
    empty = values.pack(np.empty((1024, 0)))
    assert values.unpack(empty).shape == (0,)
    with pytest.raises(ValueError):
        values.unpack(Raw(msgpack.encode(msgpack.Ext(3, msgpack.encode([empty])))))


def test_numbers_are_not_widened_to_a_text_among_them():
    with pytest.raises(Wrong, match="should be numbers"):
        reading.numbers([["a" * 10**6], *[[1]] * 10**5], "W")  # 400 GB as an array


def test_files_that_a_disk_cannot_hold_cost_no_mark(sandbox):
    files = {"lab.py": RIGHT.encode(), "ї" * 130: b"", "a": b"", "a/b/c": b"", "d/e": b"", "d": b""}
    grader = trial.course(labs.find("perceptron"), sandbox, "")
    assert grader.grade("", lambda: submission("", files), 7).score == 100
    grader.close()


@pytest.mark.parametrize("value", ["0x" + "f" * 5000, r"'\ud800'"], ids=len)
def test_a_constant_that_cannot_be_written_is_not_the_graders_failure(grade, value):
    assert grade("perceptron", f"{RIGHT}\nVARIANT = {value}").status == "needs_attention"


FINDS_THE_RUNNER = """
import os, sys
protocol, frame = sys.modules["grader.sandbox.protocol"], sys._getframe
def runner(depth=1):
    found = frame(depth).f_locals.get("self")
    return found if type(found).__name__ == "Runner" else runner(depth + 2)
"""


def test_floods_of_notes_and_of_steps_are_cut_short(grade):
    notes = "runner()._loader.notes.extend([protocol.Failure('error')] * 2000)"
    assert len(grade("perceptron", RIGHT + FINDS_THE_RUNNER + notes).notes) == 20
    steps = "while 1: os.write(runner()._outbound, protocol.frame(protocol.Step('', 0, 0)) * 9999)"
    flooded = grade("perceptron", RIGHT + FINDS_THE_RUNNER + steps)
    assert flooded.score == 100 and "takes too long" in flooded.notes[0].text

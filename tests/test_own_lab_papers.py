"""What an own lab puts on paper and into a kit, and what it must keep out of them."""

import io
import json
import zipfile
from types import SimpleNamespace

import numpy as np
import pytest
from test_kits import run
from test_own_labs import JUDGES, RIGHT, TUTORIAL, WITH_JUDGE, edited, graded, problems, write

from grader import labs
from grader.answer_keys import KeyWriter
from grader.authoring import Close, Equal
from grader.core.fields import tables_of
from grader.errors import UserError
from grader.handouts import Handouts
from grader.judges.unspoken import Unspoken
from grader.kits import Kit
from grader.labs import defaults
from grader.labs.variants import Variants
from grader.reports import pages

AREA = "Close(reference.trapezoid(1 / x, h), within=0.001)"
TELLING = """
KNOWN = 1.68333

class Telling(Judge, frozen=True):
    right: float

    def decide(self, value):
        told = f"It is {self.right}, or {KNOWN}."
        return Verdict(1 if abs(value - self.right) < 0.001 else 0.5, told, told, notice=told)
"""


@pytest.fixture(autouse=True)
def no_course_afterwards():
    yield
    labs.use_course(None)


def with_arguments(arguments, files=TUTORIAL):
    files = edited("tasks.py", "Case, Close, Hint, Lab, Mistake, task", "*", files)
    return edited("tasks.py", "area])", f"area], {arguments})", files)


def judged_by_own(more=""):
    files = edited("tasks.py", AREA, "judges.Telling(reference.trapezoid(1 / x, h))", WITH_JUDGE)
    return files | {"judges.py": JUDGES + TELLING + more}


def handouts():
    lab = labs.find("integration")
    return Handouts(lab, Variants(lab), {task.name: task.points for task in lab.tasks})


def unpack_kit(folder):
    with zipfile.ZipFile(io.BytesIO(Kit(handouts(), [1, 2, 3]).zipped())) as kit:
        kit.extractall(folder)
        return b"".join(map(kit.read, kit.namelist()))


@pytest.mark.parametrize("discreet", [False, True])
def test_an_own_judge_of_work_by_hand_is_silent_unless_called_discreet(tmp_path, sandbox, discreet):
    files = judged_by_own("\n    discreet = True\n" * discreet)
    answers = "{'area': reference.trapezoid(1 / np.linspace(v.a, v.b, 5), (v.b - v.a) / 4)}"
    write(tmp_path, with_arguments(f"answers=lambda v: {answers}", files))
    result = graded(tmp_path, sandbox, RIGHT.replace("1.683", "1.7"))
    assert result.score == 90
    assert (b"1.6833" in pages.report("", result, self_check=False)) == discreet
    everything = unpack_kit(tmp_path / "kit")
    assert b"class Within" in everything
    assert (b"Telling" in everything, b"1.68333" in everything) == (discreet, discreet)


def test_a_judge_that_breaks_on_work_by_hand_is_not_quoted(tmp_path, sandbox):
    write(tmp_path, edited("judges.py", "return Verdict(1 if", "assert 0, told #", judged_by_own()))
    (flag,) = graded(tmp_path, sandbox, RIGHT).flags
    assert "judges.py, line 20: AssertionError" in flag.text and "1.6833" not in flag.text


def test_a_kit_gives_no_points_for_what_it_cannot_check(tmp_path):
    write(tmp_path, TUTORIAL)
    unpack_kit(kit := tmp_path / "kit")
    (kit / "lab.py").write_text(RIGHT.replace("1.683", "0").replace("= 2", "= 5"))  # 5 is 2
    said = json.loads(run(kit, "check.py", "lab.py", "--json").stdout)
    assert (said["score"], said["max_score"], said["flags"]) == (80, 80, ["not-checked"])
    assert "answers.area (points: 20)" in said["message"]
    assert b"2 passed, 1 skipped" in run(kit, "-m", "pytest", "-p", "no:cacheprovider").stdout
    (kit / "lab.py").write_text(RIGHT.replace("1.683", "'1.683'"))
    assert b"Total: 80 / 100" in run(kit, "check.py", "lab.py").stdout


@pytest.mark.parametrize(
    ("judge", "wrong", "malformed"),
    [
        (Close(77.0), 1, "1"),
        (Close(np.full((2, 2), 77)), np.eye(2), [[1, 2], [3]]),
        (Close((77, [77, 77]), ("a", "b")), (1, [2, 3]), (1, 2)),
        (Equal(77), 1, "1"),
        (Equal("77"), "1", 1),
    ],
)
def test_of_an_answer_by_hand_only_the_form_is_told(judge, wrong, malformed):
    silent = Unspoken(judge)
    form = silent.for_kit()
    assert form(wrong).passed and (silent(wrong).score, silent(wrong).message) == (0, "")
    assert "should" in form(malformed).message == silent(malformed).message
    assert "77" not in repr(form)


@pytest.mark.parametrize(
    ("right", "given", "passes"),
    [(4.9585, 4.959, True), (4.9585, 4.958, True), (4.9585, 4.961, False), (100, 100.01, False)],
)
def test_within_is_absolute(right, given, passes):
    assert Close(0, within=5e-4).expecting(right)(given).passed == passes


@pytest.mark.parametrize(
    ("files", "told"),
    [
        (with_arguments("handout=Handout(examples='x')"), "line 39: `examples` must look like"),
        (with_arguments("handout=Handout(examples={'x': ()})"), "line 39: there is an example"),
        (with_arguments("handout=Handout(examples={'trapezoid': ()})"), "line 4: TypeError"),
        (with_arguments("handout=Handout(data='x')"), "line 39: `data` must look like"),
        (with_arguments("handout=Handout(data=lambda v: [1])"), "line 39: it must return"),
        (with_arguments("key=lambda v: Table('', [])"), "^The lab's `key` failed: .*line 39: Type"),
        (with_arguments("key=lambda v: Key({}, '', [Section('', 'x')])"), "39: it must return"),
        (judged_by_own(), r"^\S+, line 32: the right answer to `area` .* `answers=`"),
    ],
)
def test_a_wrong_guess_at_an_argument_is_told_with_its_place(tmp_path, files, told):
    write(tmp_path, files)
    with pytest.raises(UserError, match=told):
        dict(handouts().files([1]))
        KeyWriter(handouts().lab, handouts().variants, tmp_path).run([1], lambda: None)


def test_a_statement_that_the_reference_may_not_run_is_named(tmp_path, sandbox):
    files = edited("reference.py", "import numpy as np", "from scipy import special as np")
    write(tmp_path, edited("reference.py", "np.sum(y)", "np.expm1(0) + sum(y)", files))
    assert "reference.py: Line 1 imports something" in problems(tmp_path, sandbox)[0]


def test_a_sheet_says_each_thing_once_and_nothing_of_other_labs(tmp_path):
    write(tmp_path, with_arguments("handout=Handout(theory='Areas add up.')"))
    sheet = dict(handouts().files([1]))["variant-01.html"].decode()
    assert "<p>Areas add up.</p>" in sheet
    assert sheet.count("extrapolation") == sheet.count("Checked:") == 1
    assert "chromosomes" not in sheet


def test_a_variants_lists_become_columns():
    variant = SimpleNamespace(x=[0, 1], t=2, y=[5, 6], A=[[1, 2], [3, 4]])
    assert [(table.header, table.rows) for table in tables_of(variant)] == [
        (["x", "y"], [["0", "5"], ["1", "6"]]),
        (["t"], [["2"]]),
        (["A1", "A2"], [["1", "2"], ["3", "4"]]),
    ]


def test_a_keys_summary_shows_where_it_is_cut(tmp_path):
    write(tmp_path, edited("tasks.py", AREA, "Close([123.456] * 9)"))
    summary = defaults.key(handouts().lab, handouts().variants[1]).summary
    assert summary == "area = [123.456, 123.456, 123.456, 123.456, …"


def test_one_variant_is_verified_whatever_the_others_are(confined, labgrade, tmp_path):
    write(tmp_path, edited("variants.yaml", "{a: 2, b: 10}", "[2, 10]"))
    assert "1 of 1" in labgrade("verify", "integration", "--variant", 3, "-j1").stdout
    with pytest.raises(UserError, match="line 3"):
        Variants(labs.find("integration"), only=2)

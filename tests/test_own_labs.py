"""An instructor's own labs: the tutorial through the real commands, and mistakes in their files."""

import json
import multiprocessing
import pickle
import re
import shutil
import subprocess
import sys
import zipfile
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
from conftest import SECRET, results

from benchmarks import trial
from grader import labs
from grader.authoring import Equal
from grader.errors import UserError
from grader.handouts import Handouts
from grader.kits import Kit
from grader.labs import fingerprint, own
from grader.labs.casebook import Casebook
from grader.labs.variants import Variants
from grader.verification import Verification

PAGE = (Path(__file__).parent.parent / "docs" / "writing-a-lab.md").read_text(encoding="utf-8")
TUTORIAL = dict(re.findall(r"^`labs/integration/(\S+)`\n\n```\w+\n(.*?)```", PAGE, re.M | re.S))
(JUDGES,) = re.findall(r"```python\n(from grader.authoring import Judge.*?)```", PAGE, re.S)
WITH_JUDGE = TUTORIAL | {
    "judges.py": JUDGES,
    "tasks.py": TUTORIAL["tasks.py"].replace("import reference", "import judges, reference")
    + "\n\n@trapezoid.also\ndef bounded():\n"
    + "    yield Case((np.ones(3), 1.0), judges.Within(1.9, 2.1))\n",
}

RIGHT = """
VARIANT = 2

def trapezoid(y, h):
    return sum(h * (a + b) / 2 for a, b in zip(y, y[1:]))

def richardson(y, h):
    return (4 * trapezoid(y, h) - trapezoid(y[::2], 2 * h)) / 3

def answers():
    return {"area": 1.683}  # 1/2 + 2 (1/4 + 1/6 + 1/8) + 1/10
"""
WHOLE_ENDS = RIGHT.replace("sum(h * (a + b) / 2 for a, b in zip(y, y[1:]))", "h * sum(y)")


@pytest.fixture(autouse=True)
def no_course_afterwards():
    yield
    labs.use_course(None)


def write(course, files, name="integration", encoding="utf-8"):
    folder = course / "labs" / name
    folder.mkdir(parents=True, exist_ok=True)
    for file, text in files.items():
        (folder / file).write_bytes(text.encode(encoding))
    labs.use_course(course)


def edited(file, old, new, files=TUTORIAL):
    assert old in files[file]
    return files | {file: files[file].replace(old, new, 1)}


def casebook(course, name="integration"):
    lab = labs.find(name)
    return Casebook(lab, Variants(lab, course, SECRET), SECRET)


def graded(course, sandbox, source, variant=2):
    book = casebook(course)
    grader = book.grader(sandbox)
    try:
        return trial.grade(grader, book.lab, source, variant)
    finally:
        grader.close()


def problems(course, sandbox, name="integration"):
    verification = Verification(casebook(course, name), sandbox)
    return [each.problem for each in map(verification.test, verification.claims()) if each.problem]


def test_the_tutorial_is_under_60_lines():
    assert len(TUTORIAL) == 3
    assert sum(text.count("\n") for text in TUTORIAL.values()) < 60


def test_the_tutorial_goes_through_every_command(confined, labgrade, hand_in, tmp_path):
    labgrade("new-lab", "integration")
    write(tmp_path, WITH_JUDGE)
    assert "3 of 3 variants" in labgrade("verify", "integration", "-j1").stdout

    solution = tmp_path / "labs/integration/reference.py"
    reads = f"exec(open({str(solution)!r}).read())\ndef answers(): pass"
    slip = RIGHT.replace("1.683", "1.7")
    files = {"right": RIGHT, "ends": WHOLE_ENDS, "slip": slip, "reads": f"VARIANT = 2\n{reads}"}
    labgrade("grade", "integration", hand_in({f"{n}.py": text for n, text in files.items()}), "-j1")
    out = tmp_path / "results" / "integration"
    marks = results(out)
    assert [marks[name]["score"] for name in files] == [100, 50, 80, 0]
    assert marks["ends"]["tasks"][0]["mistakes"] == ["whole-ends"]
    assert "1.683" not in (out / marks["slip"]["report"]).read_text(encoding="utf-8")

    labgrade("key", "integration", "--variant", 2)
    key = json.loads((tmp_path / "keys/integration/variant-02.json").read_bytes())
    assert (key["data"], key["answers"]) == ({"a": 2, "b": 10}, {"area": pytest.approx(101 / 60)})
    labgrade("handout", "integration")
    assert (tmp_path / "handouts/integration/variant-02.csv").read_text() == "a,b\n2,10\n"

    assert "judges.py" in labgrade("kit", "integration").stdout
    with zipfile.ZipFile(tmp_path / "kits/integration-kit.zip") as kit:
        kit.extractall(tmp_path / "student")
        everything = b"".join(map(kit.read, kit.namelist()))
    assert b"y[-1]" not in everything
    assert pickle.dumps(key["answers"]["area"], 5)[-10:-1] not in everything
    shutil.rmtree(tmp_path / "labs")
    (tmp_path / "student/lab.py").write_text(WHOLE_ENDS)
    command = [sys.executable, "-E", "check.py", "lab.py", "--json"]
    done = subprocess.run(command, cwd=tmp_path / "student", capture_output=True)
    assert json.loads(done.stdout)["tasks"][0]["mistakes"] == ["whole-ends"], done.stderr


def test_a_new_lab_is_sound_at_once_in_any_alphabet(tmp_path, sandbox):
    labs.use_course(tmp_path)
    own.create(tmp_path, "Середнє-1")
    assert problems(tmp_path, sandbox, "середнє_1") == []
    for name in ("СЕРЕДНЄ-1", "GA_operators", "../up", "two words", ""):
        with pytest.raises(UserError, match=r"is taken|cannot name a lab"):
            own.create(tmp_path, name)


def test_cp1251_files_and_cyrillic_functions_work(tmp_path, sandbox):
    files = {name: text.replace("trapezoid", "трапеция") for name, text in WITH_JUDGE.items()}
    files = edited("tasks.py", "Numerical integration", "Численное интегрирование", files)
    write(tmp_path, files, encoding="cp1251")
    assert labs.find("integration").title == "Численное интегрирование"
    assert problems(tmp_path, sandbox) == []


@pytest.mark.parametrize(
    ("file", "old", "new", "expected"),
    [
        ("tasks.py", "def area(variant):", "def area(variant)", "tasks.py, line 33: SyntaxError"),
        ("reference.py", "    return h", "return h", "reference.py, line 5: SyntaxError"),
        ("tasks.py", '"""The integral of 1/x', "#", "line 32: `area` needs a docstring"),
        ("tasks.py", "from . import ref", "import ref", "line 5: import a file of the lab with"),
        ("tasks.py", "import numpy as np", "raise SystemExit", "line 1: SystemExit"),
        ("tasks.py", "@task(points=20, by_hand=True)", "@task", "line 32: write `@task"),
        ("tasks.py", "points=20", "points=0", "line 32: points must be"),
        ("tasks.py", "LAB =", "lab =", "must end with `LAB"),
        ("tasks.py", "[trapezoid, richardson,", "[richardson, trapezoid,", "line 39: list the"),
        ("tasks.py", '" - (y[0]', '" -  (y[0]', "line 8: the mistake whole-ends replaces"),
        ("reference.py", "def richardson", "def other", "line 25: the reference has no function"),
        ("tasks.py", "(3, 9, 41)", "(3, 9 // 0)", "tasks.py, line 27: ZeroDivisionError"),
        ("tasks.py", "(3, 9, 41)", "(0,)", "reference.py, line 5: IndexError"),
        ("tasks.py", "(3, 9, 41)", "()", "line 24: a check of `richardson` yields no case"),
        ("tasks.py", "def richardson(rng)", "def richardson(r)", "line 24: TypeError"),
        ("tasks.py", "Case((y, 0.5)", "Case(y", "line 24: `richardson` must yield"),
        ("tasks.py", "Case((y, 0.5)", "Case((np.sin, 0.5)", "line 24: arguments are numbers"),
        ("tasks.py", "Close(reference.richardson(y, 0.5))", "1.2", "line 24: .* a judge, such as"),
        ("tasks.py", "rng.normal", "np.random.normal", "line 24: .* other cases each time"),
        ("tasks.py", "uses=[trapezoid]", "uses=trapezoid", "line 24: `uses` must look like"),
        ("tasks.py", "uses=[trapezoid]", "decided_by='mean'", "line 24: `decided_by` must"),
        ("tasks.py", "area])", "area], questions=['Why?'])", "line 39: `questions` must"),
        ("variants.yaml", "a: 2,", "c: 2,", "Variant 2 cannot be solved: .*line 35: Attribute"),
        ("variants.yaml", "{a: 2, b: 10}", "[2, 10]", "variants.yaml, line 3"),
    ],
)
def test_a_mistake_in_the_files_is_told_with_its_place(tmp_path, file, old, new, expected):
    write(tmp_path, edited(file, old, new))
    with pytest.raises(UserError, match=expected):
        casebook(tmp_path).tasks(2)


def test_cases_that_cannot_show_a_mistake_are_refused(tmp_path):
    write(tmp_path, edited("tasks.py", "rng.integers(1, 20, count) / 2", "np.zeros(count)"))
    with pytest.raises(UserError, match=r"line 13: .* the right answer and for whole-ends"):
        casebook(tmp_path)


def test_a_broken_or_clashing_lab_leaves_the_others_alone(tmp_path, labgrade):
    write(tmp_path, TUTORIAL)
    write(tmp_path, TUTORIAL, "RBF")
    write(tmp_path, {"tasks.py": "def"}, "broken")
    listed = labgrade("labs").stdout
    assert "integration: Numerical integration" in listed
    assert "there is a lab “rbf” already" in listed
    assert "tasks.py, line 1: SyntaxError" in listed
    others = casebook(tmp_path).other_labs()
    assert "perceptron" in others
    assert "broken" not in others


@pytest.mark.parametrize(
    ("files", "status", "told"),
    [
        (
            edited("judges.py", "self.low <=", "self.lo <=", WITH_JUDGE),
            "grader_error",
            "py, line 9",
        ),
        (edited("tasks.py", "richardson(y, 0.5))", "richardson(y, 1))"), "needs_attention", "rich"),
        (edited("variants.yaml", "a: 2", "a: 0"), "needs_attention", "Variant 2 cannot be solved"),
    ],
)
@pytest.mark.filterwarnings("ignore::RuntimeWarning")
def test_the_labs_own_fault_is_never_a_lower_mark(tmp_path, sandbox, files, status, told):
    write(tmp_path, files)
    result = graded(tmp_path, sandbox, RIGHT)
    assert (result.status, result.score) == (status, None)
    assert told in " ".join(flag.text for flag in result.flags)
    assert problems(tmp_path, sandbox)


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        (
            edited("judges.py", "\n\n", "\nfrom . import reference\n", WITH_JUDGE),
            "judges.py, line 2: students get this file",
        ),
        (
            {**TUTORIAL, "tasks.py": JUDGES + WITH_JUDGE["tasks.py"]}
            | {
                "judges.py": "def Within(*a):\n    from .tasks import Within\n    return Within(*a)"
            },
            "tasks.py, line 4: cases hold `Within`",
        ),
    ],
)
def test_no_kit_is_built_that_would_take_the_reference_along(tmp_path, files, expected):
    write(tmp_path, files)
    lab = labs.find("integration")
    with pytest.raises(UserError, match=expected):
        Kit(Handouts(lab, Variants(lab), {"trapezoid": 50}), [1]).zipped()


def test_past_the_table_it_starts_over_and_no_table_is_needed(tmp_path):
    write(tmp_path, TUTORIAL)
    assert vars(Variants(labs.find("integration"))[5]) == {"a": 2, "b": 10}
    (tmp_path / "labs/integration/variants.yaml").unlink()
    write(tmp_path, edited("tasks.py", ", area]", "]", {"tasks.py": TUTORIAL["tasks.py"]}))
    assert [task.name for task in casebook(tmp_path).tasks(17)] == ["trapezoid", "richardson"]


def test_changed_files_are_loaded_afresh_and_change_the_digest(tmp_path):
    write(tmp_path, TUTORIAL)
    before = labs.find("integration")
    labs.use_course(tmp_path)
    assert ThreadPoolExecutor().submit(labs.find, "integration").result() is before
    write(tmp_path, edited("reference.py", "/ 3", "/ 4"))
    after = labs.find("integration")
    assert [lab.reference.richardson([0, 3, 0], 1) for lab in (before, after)] == [4, 3.75]
    assert fingerprint.code_digest(before) != fingerprint.code_digest(after)


def test_a_spawned_worker_finds_the_lab(tmp_path):
    write(tmp_path, WITH_JUDGE)
    book = casebook(tmp_path)
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        assert pool.submit(book.is_listed, 3).result()


def test_a_worker_rebuilds_the_lab_from_the_courses_files(tmp_path):
    here, there = tmp_path / "here", tmp_path / "there"
    write(here, WITH_JUDGE)
    (here / "variants").mkdir()
    (here / "variants/integration.yaml").write_text("variants: {9: {a: 1, b: 2}}")
    (here / "variants/forecast.yaml").write_text(
        "variants: {51: {width: 3, hidden: 2, file: ../series.csv, column: v}}"
    )
    (here / "series.csv").write_text("v\n" + "".join(f"{n % 7}\n" for n in range(80)))
    (here / "course.secret").write_text(SECRET)

    def state(course):
        labs.use_course(course)
        found = [labs.find("integration"), labs.find("forecast")]
        return [(fingerprint.code_digest(lab), Variants(lab, course).listed) for lab in found]

    before = state(here)
    files = labs.course_files(here, labs.find("forecast"))
    assert sorted(files) == ["series.csv", "variants/forecast.yaml"]
    for name, content in (files | labs.course_files(here, labs.find("integration"))).items():
        (there / name).parent.mkdir(parents=True, exist_ok=True)
        (there / name).write_bytes(content)
    shutil.rmtree(here)
    assert state(there) == before


@pytest.mark.parametrize(
    ("expected", "value", "passes"),
    [
        ("ab", "ab", True),
        ("ab", ["a", "b"], False),
        ((1, "a"), [1.0, "a"], True),
        ([1, 2], np.array([1, 2]), True),
        ([1, 2], [1, 2, 3], False),
        (1, np.array([1, 1]), False),
        ({1: [2]}, {"1": (2,)}, True),
        ({"a": 1}, {"a": 1, "b": 2}, False),
        (0, None, False),
    ],
)
def test_equal_compares_exactly_whatever_the_container(expected, value, passes):
    assert Equal(expected)(value).passed == passes

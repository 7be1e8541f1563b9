"""Task sheets and kits, for every lab."""

import ast
import copy
import inspect
import io
import json
import os
import pickle
import subprocess
import sys
import venv
import warnings
import zipfile
from contextlib import suppress
from functools import cache
from importlib import metadata
from pathlib import Path

import numpy as np
import pytest
from conftest import RIGHT, SECRET, WRONG
from packaging.requirements import Requirement

from benchmarks import trial
from grader import labs
from grader.labs.casebook import Casebook

# Marked for one worker each, so that a lab's kit is built once.
every_lab = pytest.mark.parametrize(
    "name", [pytest.param(name, marks=pytest.mark.xdist_group(name)) for name in labs.names()]
)


@cache
def kit_of(name):
    kit = trial.kit(labs.find(name), 7)
    with zipfile.ZipFile(io.BytesIO(kit.zipped())) as archive:
        return kit, {file: archive.read(file) for file in archive.namelist()}


def unpack(name, folder):
    for file, content in kit_of(name)[1].items():
        (folder / file).parent.mkdir(parents=True, exist_ok=True)
        (folder / file).write_bytes(content)


def environment_with(requirements, folder):
    """A new environment with those packages and what they need, linked in to spare the network."""
    venv.create(folder, symlinks=True)
    (packages,) = folder.glob("lib/*/site-packages")
    pending = [Requirement(line) for line in requirements.splitlines()]
    for requirement in pending:
        if not requirement.marker or requirement.marker.evaluate({"extra": ""}):
            distribution = metadata.distribution(requirement.name)
            pending += map(Requirement, distribution.requires or [])
            for top in {file.parts[0] for file in distribution.files} - {"..", "__pycache__"}:
                with suppress(FileExistsError):
                    (packages / top).symlink_to(distribution.locate_file(top))
    return folder / "bin" / "python"


def run(folder, *arguments, python=sys.executable, **variables):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    return subprocess.run(
        [python, *arguments], cwd=folder, env=environment | variables, capture_output=True
    )


@every_lab
def test_a_task_sheet_is_complete(name):
    lab, files = labs.find(name), kit_of(name)[1]
    assert lab.handout.aim and lab.handout.theory and lab.handout.departures
    assert {task.name for task in lab.tasks if not task.entry} <= set(lab.handout.examples)
    assert any(file.startswith("handouts/variant-07") and file.endswith(".csv") for file in files)
    sheet = files["handouts/variant-07.html"].decode()
    assert "<script" not in sheet and "http" not in sheet
    assert not any(answer[:40] in sheet for _question, answer in lab.questions)
    for function, theirs in lab.handout.manual_signatures.items():
        assert len(theirs) != len(lab.parameters(function))


@every_lab
def test_a_kit_runs_with_only_its_requirements(name, tmp_path):
    lab = labs.find(name)
    unpack(name, tmp_path)
    python = environment_with((tmp_path / "requirements.txt").read_text(), tmp_path / "env")
    assert run(tmp_path, "-c", "import grader", python=python).returncode == 1
    source = trial.with_answers(lab, trial.solutions(lab, "*.py")["right_other"], 7)
    (tmp_path / "lab.py").write_text(source, encoding="utf-8")
    done = run(tmp_path, "check.py", "lab.py", "--json", python=python)
    assert done.returncode == 0, done.stdout + done.stderr
    assert json.loads(done.stdout)["score"] == 100 - sum(t.points for t in lab.tasks if t.whole)
    assert b"data:image/svg+xml" in (tmp_path / f"{name}-report.html").read_bytes()


def statements(source):
    """The statements that are long enough to be somebody's own, whatever their layout."""
    kinds = ast.Assign | ast.AugAssign | ast.Return
    found = (ast.unparse(node) for node in ast.walk(ast.parse(source)) if isinstance(node, kinds))
    return {text for text in found if len(text) > 45}


def solves(function, task):
    """Whether it passes a task's cases, of those that need no callbacks."""
    cases = [case for check in task.checks for case in check.cases if not case.watcher]
    with suppress(Exception), warnings.catch_warnings(action="ignore"):
        return bool(cases) and all(
            case.judge(results if case.repeats > 1 else results[0]).passed
            for case in cases
            for results in [[function(*copy.deepcopy(case.arguments)) for _ in range(case.repeats)]]
        )
    return False


def solutions_in(name, files, excused=()):
    """The files that hold the reference's or a mistake's code, or any function that does a task."""
    lab, found = labs.find(name), set()
    sources = [*lab.files(lab.source).values(), *(m.commit(lab.source) for m in lab.mistakes)]
    forbidden = set().union(*map(statements, sources))
    tasks = [task for task in kit_of(name)[0].syllabus.tasks(7) if not task.entry]
    for file, content in files.items():
        if not file.endswith(".py") or file in excused:
            continue
        if forbidden & statements(content):
            found.add(file)
        if "/judges/" in file:
            names = {"__name__": "candidate"}
            exec(content, names)
            own = [
                f for f in names.values() if inspect.isfunction(f) and f.__module__ == "candidate"
            ]
            if any(solves(function, task) for function in own for task in tasks):
                found.add(file)
    return found


@every_lab
def test_a_kit_holds_no_solution(name):
    kit, files = kit_of(name)
    assert not [file for file in files if "reference" in file or "/labs/" in file]
    assert solutions_in(name, files, dict(kit.disclosures())) == set()


@pytest.mark.parametrize("planted", ["the reference", "another solution"])
def test_a_solution_in_a_kit_would_be_noticed(planted):
    source = labs.find("perceptron").source if planted == "the reference" else RIGHT
    file = "checker/grader/judges/planted.py"
    assert solutions_in("perceptron", {file: source.encode()}) == {file}


def arrays_in(value):
    """The contents of every array of some size in a value."""
    buffers = []
    pickle.dumps(value, protocol=5, buffer_callback=buffers.append)
    contents = (bytes(each.raw()) for each in buffers)
    return {each for each in contents if len(set(np.frombuffer(each[: len(each) // 8 * 8]))) > 12}


@every_lab
def test_a_kit_holds_nothing_of_the_hidden_cases(name):
    """What two secrets agree on is not hidden; the rest must be absent."""
    lab = labs.find(name)

    def under(secret):
        tasks = Casebook(lab, trial.variants(lab), secret).tasks(7)
        cases = [case for task in tasks for check in task.checks for case in check.cases]
        return arrays_in(cases) | {case.encoded for case in cases if len(case.encoded) > 100}

    private = under(SECRET) - under("another secret")
    frozen = kit_of(name)[1]["checker/grader/selfcheck/cases.pickle"]
    assert private
    assert sum(each in frozen for each in private) == 0


def test_the_backprop_kit_knows_neither_the_table_nor_its_network(tmp_path):
    lab, (kit, files) = labs.find("backprop"), kit_of("backprop")
    variant = trial.variants(lab)[7]
    frozen = files["checker/grader/selfcheck/cases.pickle"]
    for row in [*variant.step.right.values(), *variant.weights[:3]]:
        assert row.tobytes() not in frozen
    assert kit.disclosures() and "checker/grader/judges/step_table.py" not in files
    sheet = files["handouts/variant-07.html"].decode()
    assert not any(
        f"{cell:.3f}" in sheet for cell in np.concatenate([*variant.step.right.values()])
    )
    unpack("backprop", tmp_path)
    zeros = {name: [0] * row.size for name, row in variant.step.right.items()} | {"N1": [0]}
    (tmp_path / "lab.py").write_text(f"VARIANT = 7\ndef answers():\n    return {zeros}")
    said = run(tmp_path, "check.py", "lab.py").stdout.decode()
    assert "ok   answers" not in said and "FAIL answers.N1" in said
    assert "Not checked, and left out of the total: answers.A1" in said


@pytest.fixture
def kit(tmp_path):
    unpack("perceptron", tmp_path)
    return tmp_path


def test_the_kit_and_the_command_give_the_same_result_and_report(kit, labgrade):
    cell = {"cell_type": "code", "source": f"%matplotlib inline\n{WRONG}\ninput()"}
    (kit / "work.ipynb").write_text(json.dumps({"cells": [cell]}))
    ours = labgrade("check", "perceptron", "work.ipynb", "--json", status=1).stdout
    report = (kit / "perceptron-report.html").read_bytes()
    assert run(kit, "check.py", "work.ipynb", "--json").stdout.decode() == ours
    assert (kit / "perceptron-report.html").read_bytes() == report
    assert "bias-not-learned" in ours


def test_a_task_waits_on_the_broken_function_that_it_uses(kit):
    (kit / "lab.py").write_text(RIGHT.replace("n >= 0", "n > 0"))
    tasks = json.loads(run(kit, "check.py", "lab.py", "--json").stdout)["tasks"]
    assert "waits on `hardlim`" in tasks[1]["message"]


def test_pytest_has_one_test_a_task(kit):
    (kit / "lab.py").write_text(WRONG)
    said = run(kit, "-m", "pytest", "-q", "-p", "no:cacheprovider").stdout.decode()
    assert "1 failed, 6 passed" in said and "test_task[train]" in said


def test_a_notebook_checks_the_cells_that_were_run(kit):
    cells = [WRONG.replace("= 7", "= 8"), "%env A=1", RIGHT, "from check import check\ncheck()"]
    script = f"""
from IPython.core.interactiveshell import InteractiveShell
shell = InteractiveShell.instance()
shown = [shell.run_cell(cell, store_history=True).result for cell in {cells!r}][-1]
print(shown.result.notes, shell.display_formatter.format(shown)[0]["text/html"])
"""
    said = run(kit, "-c", script, IPYTHONDIR=str(kit / "ipython")).stdout.decode()
    assert "Total: 100 / 100" in said
    assert "[] <iframe srcdoc=" in said


def test_the_manuals_own_signature_is_named(grade):
    named = [lab for lab in map(labs.find, labs.names()) if lab.handout.manual_signatures]
    assert named
    for lab in named:
        theirs = lab.handout.manual_signatures
        source = "".join(
            f"def {f}({', '.join(names)}):\n    x = 1\n" for f, names in theirs.items()
        )
        tasks = [task for task in grade(lab.name, source).tasks if task.name in theirs]
        assert {hint.name for task in tasks for hint in task.mistakes} == {"manual-signature"}
        assert all(task.mistakes for task in tasks)


def test_other_parameters_are_explained(grade):
    task = grade("perceptron", RIGHT.replace("train(X, T, epochs)", "train(X, T, lr, n)")).tasks[3]
    assert "yours are (X, T, lr, n)" in task.message and task.mistakes == []


def test_the_commands_write_sheets_and_a_kit_at_the_courses_points(labgrade, tmp_path):
    (tmp_path / "course.yaml").write_text("labs: {perceptron: {points: {train: 77}}}")
    labgrade("handout", "perceptron")
    sheets = tmp_path / "handouts" / "perceptron"
    assert len(list(sheets.glob("variant-??.html"))) == len(list(sheets.glob("*.csv"))) == 50
    assert np.loadtxt(sheets / "variant-07.csv", delimiter=",", skiprows=1)[0].tolist() == [
        0.2,
        2,
        0,
    ]
    assert "points: 77" in (sheets / "variant-07.html").read_text(encoding="utf-8")
    assert "judges/network.py" in labgrade("kit", "perceptron").stdout
    zipfile.ZipFile(tmp_path / "kits" / "perceptron-kit.zip").extractall(tmp_path / "kit")
    Path(tmp_path, "kit", "lab.py").write_text(RIGHT)
    assert b"Total: 137 / 137" in run(tmp_path / "kit", "check.py", "lab.py").stdout

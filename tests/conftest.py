import csv
import json
import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest
import warm
from hypothesis import settings

from benchmarks import trial
from grader import labs, parallel
from grader.sandbox.octave import locating
from grader.sandbox.plain import PlainSandbox

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=100, database=None)
settings.load_profile("quick")

SECRET = "a secret for the tests"
RIGHT = (Path(__file__).parent / "corpus" / "base.py").read_text(encoding="utf-8")  # variant 7
WRONG = RIGHT.replace("b += e", "pass")  # worth 60
BAD_XOR = RIGHT.replace('"b1": [-0.5, -1.5]', '"b1": [5, 5]')  # worth 85


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than the cores, since some tests mostly wait."""
    return parallel.cores() + 1


def results(folder):
    document = json.loads((folder / "results.json").read_bytes())
    return {each["student"]: each for each in document["submissions"]}


def csv_rows(path):
    with open(path, encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def gradebook(folder):
    return {row["student"]: row for row in csv_rows(folder / "gradebook.csv")}


def require(available, reason):
    """Skip without it, except in CI, where nothing may be missing."""
    if not available:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@pytest.fixture(scope="session")
def sandbox():
    with trial.best_sandbox() as best:
        yield best


@pytest.fixture(scope="session")
def confined(sandbox):
    require(not isinstance(sandbox, PlainSandbox), "this machine cannot confine student code")
    return sandbox


@pytest.fixture(scope="session")
def grade(sandbox):
    """grade(lab's name, source, variant) on hidden cases; with secret="" on public ones."""
    graders = []

    @cache
    def course(lab, secret):
        graders.append(trial.course(lab, sandbox, secret))
        return graders[-1]

    def run(name, source, variant=7, secret=SECRET):
        lab = labs.find(name)
        return trial.grade(course(lab, secret), lab, source, variant)

    yield run
    for grader in graders:
        grader.close()


@pytest.fixture
def labgrade(tmp_path):
    """Runs the real command in the test's own folder."""

    def run(*arguments, status=0, **options):
        done = subprocess.run(
            [sys.executable, "-m", "grader", *map(str, arguments)],
            **{"cwd": tmp_path, "capture_output": True, "text": True, "timeout": 600} | options,
        )
        assert done.returncode == status, done.stdout + done.stderr
        assert "Traceback" not in done.stderr
        return done

    return run


@pytest.fixture(scope="session")
def octave():
    require(locating.find(), "Octave is not installed")
    return locating.find()


@pytest.fixture(scope="session")
def chromium():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    require(path, "Chromium is not installed")
    return path


@pytest.fixture
def hand_in(tmp_path):
    """Writes files into the test's `class` folder."""

    def write(files):
        for name, content in files.items():
            path = tmp_path / "class" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return tmp_path / "class"

    return write


class CourseFolder:
    """The test's folder as a course, driven through the real commands."""

    def __init__(self, path, labgrade):
        self.path, self.labgrade = path, labgrade
        self.out = path / "results" / "perceptron"

    def write(self, files):
        for name, content in files.items():
            (self.path / name).parent.mkdir(parents=True, exist_ok=True)
            (self.path / name).write_bytes(
                content if isinstance(content, bytes) else content.encode()
            )

    def run(self, command, *arguments, status=0):
        ended, printed = warm.run(self.path, command, "perceptron", *arguments)
        assert ended == status and "Traceback" not in printed, printed
        return printed

    @property
    def results(self):
        return results(self.out)

    @property
    def marks(self):
        return {student: each["score"] for student, each in self.results.items()}

    def exported(self, name):
        return csv_rows(self.path / "exports" / f"perceptron-{name}.csv")


@pytest.fixture
def course(confined, tmp_path, labgrade):
    return CourseFolder(tmp_path, labgrade)


def start_served_course(folder, names=("Ann Lee", "Bob Ray"), settings="labs: {perceptron: }"):
    """Made-up students, all on variant 7, and always the same hidden cases."""
    roster = ["name,group,variant", *(f"{name},A-1,7" for name in names)]
    files = {"roster.csv": "\n".join(roster), "course.yaml": settings, "course.secret": SECRET}
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")

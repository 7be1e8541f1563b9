import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest
from hypothesis import settings

from benchmarks import trial
from grader import labs
from grader.sandbox.plain import PlainSandbox

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=100, database=None)
settings.load_profile("quick")

SECRET = "a secret for the tests"
RIGHT = (Path(__file__).parent / "corpus" / "base.py").read_text(encoding="utf-8")  # variant 7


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
    course = cache(lambda lab, secret: trial.course(lab, sandbox, secret))

    def run(name, source, variant=7, secret=SECRET):
        lab = labs.find(name)
        return trial.grade(course(lab, secret), lab, source, variant)

    return run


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

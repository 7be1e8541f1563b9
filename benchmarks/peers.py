"""Times otter-grader and nbgrader beside labgrade and the baseline, on one class in one run.

The peers make the baseline's checks, write no feedback, and run without Docker. They are installed
in an environment of their own.
"""

import csv
import json
import os
import shutil
import subprocess
import sys
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path

import click

from benchmarks import class_rate, compile_as_installed
from grader import labs, parallel

PEERS = {"otter-grader": "7.0.0", "nbgrader": "0.9.6"}
TASKS = [task.name for task in labs.find("perceptron").tasks]

_OTTER_TEST = """
from otter.test_files import test_case

OK_FORMAT = False
name = "perceptron"
"""
_OTTER_CASE = """
@test_case(points=1)
def test_{index}(env):
    {check}
"""
# One import of otter serves the whole class.
_OTTER_RUN = """
import functools, json, sys
from concurrent.futures import ProcessPoolExecutor
from otter.api import grade_submission

with ProcessPoolExecutor(int(sys.argv[1])) as pool:
    grade = functools.partial(grade_submission, ag_path=sys.argv[2], quiet=True)
    print(json.dumps([result.total for result in pool.map(grade, sys.argv[3:])]))
"""


def install(environment: Path) -> Path:
    """With our numpy and matplotlib, so that the samples cost the same."""
    python = environment.absolute() / "bin" / "python"
    if not python.exists():
        subprocess.run([sys.executable, "-m", "venv", environment], check=True)
    wanted = PEERS | {name: version(name) for name in ("numpy", "matplotlib")}
    pins = [f"{name}=={number}" for name, number in wanted.items()]
    subprocess.run([python, "-m", "pip", "install", "--quiet", *pins], check=True)
    return python


@dataclass
class Peers:
    python: Path
    folder: Path
    files: list[Path]
    jobs: int

    def __post_init__(self) -> None:
        (self.folder / "checks").mkdir()
        shutil.copy(class_rate.BASELINE, self.folder / "checks")

    def otter(self) -> tuple[float, list[bool]]:
        cases = [_OTTER_CASE.format(index=i, check=self._check(t)) for i, t in enumerate(TASKS)]
        with zipfile.ZipFile(self.folder / "autograder.zip", "w") as archive:
            archive.writestr("otter_config.json", "{}")
            archive.writestr("tests/perceptron.py", "".join([_OTTER_TEST, *cases]))
        (self.folder / "otter").mkdir()
        scripts = [self.folder / "otter" / file.name for file in self.files]
        for script, file in zip(scripts, self.files, strict=True):
            script.write_text(_as_imported(file), encoding="utf-8")
        # After each submission it idles for up to a second, which further workers fill.
        workers, started = 2 * self.jobs, time.perf_counter()
        printed = self._run(self.folder, "-c", _OTTER_RUN, workers, archive.filename, *scripts)
        seconds = time.perf_counter() - started
        return seconds, [total == len(TASKS) for total in json.loads(printed)]

    def nbgrader(self) -> tuple[float, list[bool]]:
        """It uses one core, so the class is split among courses that are graded at once."""
        courses = [self.folder / f"nbgrader-{part}" for part in range(self.jobs)]
        for part, course in enumerate(courses):
            self._write_notebook(course / "source", "pass")
            self._run(course, "-m", "nbgrader", "generate_assignment", "lab")
            for file in self.files[part :: self.jobs]:
                self._write_notebook(course / "submitted" / file.stem, _as_imported(file))
        started = time.perf_counter()
        with ThreadPoolExecutor(self.jobs) as pool:
            list(pool.map(lambda c: self._run(c, "-m", "nbgrader", "autograde", "lab"), courses))
        seconds, scores = time.perf_counter() - started, dict[str, float]()
        for course in courses:
            self._run(course, "-m", "nbgrader", "export")
            rows = csv.DictReader((course / "grades.csv").read_text(encoding="utf-8").splitlines())
            scores |= {row["student_id"]: float(row["score"]) for row in rows}
        return seconds, [scores[file.stem] == len(TASKS) for file in self.files]

    def _check(self, task: str, names: str = "env") -> str:
        cases = f"baseline.cases_of({names}, {str(self.folder)!r})"
        return f"import baseline; baseline.check({names}, {cases}, {task!r})"

    def _write_notebook(self, folder: Path, source: str) -> None:
        tests = [_cell(task, self._check(task, "globals()"), test=True) for task in TASKS]
        notebook = {
            "nbformat": 4,
            "nbformat_minor": 4,
            "metadata": {"kernelspec": {"name": "python3", "display_name": "Python"}},
            "cells": [_cell("solution", source, test=False), *tests],
        }
        (folder / "lab").mkdir(parents=True)
        (folder / "lab" / "lab.ipynb").write_text(json.dumps(notebook), encoding="utf-8")

    def _run(self, place: Path, *arguments: object) -> str:
        environment = class_rate.ENVIRONMENT | {
            "PATH": os.pathsep.join([str(self.python.parent), os.environ["PATH"]]),
            "PYTHONPATH": str(self.folder / "checks"),
            "IPYTHONDIR": str(self.folder / "ipython"),
            "JUPYTER_DATA_DIR": str(self.folder / "jupyter"),
        }
        command = [str(self.python), *map(str, arguments)]
        done = subprocess.run(command, cwd=place, env=environment, capture_output=True, text=True)
        if done.returncode:
            raise click.ClickException(done.stderr)
        return done.stdout


def _as_imported(file: Path) -> str:
    """A kernel would run the main block and draw its plot, which the others are spared."""
    return "__name__ = 'submission'\n" + file.read_text(encoding="utf-8")


def _cell(name: str, source: str, test: bool) -> dict[str, object]:
    role = {"grade": test, "locked": test, "solution": not test} | ({"points": 1} if test else {})
    return {
        "cell_type": "code",
        "execution_count": None,
        "metadata": {"nbgrader": role | {"grade_id": name.replace(".", "_"), "schema_version": 3}},
        "outputs": [],
        "source": source,
    }


@click.command()
@click.option("--size", default=30, show_default=True)
@click.option("--jobs", default=parallel.cores(), show_default=True)
@click.option("--environment", type=Path, default=".venv/peers", show_default=True)
def main(size: int, jobs: int, environment: Path) -> None:
    compile_as_installed()
    python, jobs = install(environment), min(jobs, size)
    with class_rate.new_class(size, plot_on_import=False) as (folder, files):
        peers = Peers(python, folder, files, jobs)
        runs = {
            "labgrade": class_rate.time_labgrade(folder, jobs),
            "unittest": class_rate.time_baseline(folder, files, jobs),
            f"nbgrader {PEERS['nbgrader']}": peers.nbgrader(),
            f"otter-grader {PEERS['otter-grader']}": peers.otter(),
        }
    ours, passed = runs["labgrade"]
    if others := [name for name, (_seconds, verdicts) in runs.items() if verdicts != passed]:
        raise click.ClickException(f"{', '.join(others)} and labgrade disagree on who passes")
    click.echo(f"{size} samples on {jobs} cores; all agree on the {sum(passed)} that pass.\n")
    click.echo("| Grader | The class | A submission | Against labgrade |\n|---|---|---|---|")
    for name, (seconds, _verdicts) in runs.items():
        click.echo(f"| {name} | {seconds:.1f} s | {seconds / size:.3f} s | {seconds / ours:.1f}× |")


if __name__ == "__main__":
    main()

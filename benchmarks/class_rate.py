"""Times `labgrade grade` beside the baseline, on the same class in the same run."""

import json
import os
import pickle
import secrets
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import click
from msgspec.structs import asdict

from benchmarks import compile_as_installed, sample_class
from grader import labs, parallel
from grader.course.folder import Course
from grader.labs.casebook import Casebook
from grader.labs.variants import Variants

BASELINE = Path(__file__).with_name("baseline.py")
# Idle BLAS threads would slow the baseline, and flatter the ratio.
ENVIRONMENT = os.environ | {"OPENBLAS_NUM_THREADS": "1", "MPLBACKEND": "agg"}


def freeze_cases(course: Course) -> None:
    lab, secret = labs.find("perceptron"), course.secret()
    casebook = Casebook(lab, Variants(lab), secret)
    for number in casebook.variants.assignable:
        cases = {
            task.name: [
                (case.arguments, asdict(case.judge))
                for check in task.checks
                for case in check.cases
            ]
            for task in casebook.tasks(number)
        }
        (course.folder / f"{number}.pickle").write_bytes(pickle.dumps(cases))


def run(*arguments: object) -> int:
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, env=ENVIRONMENT, capture_output=True).returncode


def time_baseline(folder: Path, files: list[Path], jobs: int) -> tuple[float, list[bool]]:
    started = time.perf_counter()
    with ThreadPoolExecutor(jobs) as pool:
        passed = list(pool.map(lambda file: run(BASELINE, file, folder) == 0, files))
    return time.perf_counter() - started, passed


def time_labgrade(folder: Path, jobs: int) -> tuple[float, list[bool]]:
    options = ("--course", folder, "--out", folder / "out", "--jobs", jobs)
    started = time.perf_counter()
    run("-m", "grader", "grade", "perceptron", folder / "class", *options)
    seconds = time.perf_counter() - started
    results = json.loads((folder / "out" / "results.json").read_bytes())["submissions"]
    if not all(each["status"] == "graded" and each["report"] for each in results):
        raise click.ClickException("not every sample was graded and given a report")
    return seconds, [each["score"] == each["max_score"] for each in results]


@contextmanager
def new_class(size: int, plot_on_import: bool) -> Iterator[tuple[Path, list[Path]]]:
    """A course's folder and its samples. Both the secret and the class are new each time."""
    with tempfile.TemporaryDirectory() as temporary:
        course = Course(Path(temporary))
        course.start()
        freeze_cases(course)
        sample_class.write(course.folder / "class", size, secrets.randbits(32), plot_on_import)
        yield course.folder, sorted((course.folder / "class").iterdir())


def one_round(size: int, jobs: int, plot_on_import: bool) -> tuple[float, float]:
    with new_class(size, plot_on_import) as (folder, files):
        theirs, their_verdicts = time_baseline(folder, files, jobs)
        ours, our_verdicts = time_labgrade(folder, jobs)
    if our_verdicts != their_verdicts:
        raise click.ClickException("labgrade and the baseline disagree on who passes")
    return theirs, ours


@click.command()
@click.option("--size", default=200, show_default=True)
@click.option("--rounds", default=3, show_default=True)
@click.option("--jobs", default=parallel.cores(), show_default=True)
def main(size: int, rounds: int, jobs: int) -> None:
    compile_as_installed()
    click.echo(f"{size} samples, {jobs} at a time; median of {rounds} rounds")
    for title, plot_on_import in (("half import pyplot", False), ("half draw on import", True)):
        times = [one_round(size, jobs, plot_on_import) for _round in range(rounds)]
        theirs, ours = (statistics.median(side) for side in zip(*times, strict=True))
        ratios = sorted(baseline / labgrade for baseline, labgrade in times)
        click.echo(
            f"{title}: baseline {theirs:.1f} s, labgrade {ours:.2f} s, "
            f"{statistics.median(ratios):.1f}x (from {ratios[0]:.1f} to {ratios[-1]:.1f})"
        )


if __name__ == "__main__":
    main()

"""The CPU time that grading a lab takes beyond the students' own computing, reports included."""

import copy
import io
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import redirect_stdout, suppress
from pathlib import Path
from typing import Any

import click
import psutil

from benchmarks import trial
from grader import labs
from grader.authoring import Lab
from grader.cli import running
from grader.core.cases import Case
from grader.course import importing
from grader.course.folder import Course
from grader.labs.casebook import Casebook
from grader.names import spellings
from grader.sandbox.choice import Choice
from grader.sandbox.inside.arguments import adopt
from grader.sandbox.values import pack, unpack


def cpu_of_every_process() -> float:
    family = [psutil.Process(), *psutil.Process().children(recursive=True)]
    return sum(sum(process.cpu_times()[:4]) for process in family)


def own_computing(function: Callable[..., Any], case: Case) -> float:
    """The same calls, made directly, less the time spent in callbacks."""
    log, seconds = case.watcher and case.watcher.start(), 0.0

    def ask(name: str, given: Any) -> Any:
        nonlocal seconds
        entered = time.thread_time()
        result = unpack(pack(getattr(log, name)(*unpack(pack(given)))))
        seconds -= time.thread_time() - entered
        return result

    for repeat in range(case.repeats):
        arguments = [adopt(value, ask, repeat) for value in copy.deepcopy(case.arguments)]
        started = time.thread_time()
        with suppress(Exception):  # where the best case decides, right code may fail the others
            function(*arguments)
        elapsed = time.thread_time() - started
        seconds += elapsed
    return seconds


def measure(lab: Lab, size: int) -> tuple[float, float]:
    """Seconds a submission: in all, and in its own code."""
    solutions = list(trial.solutions(lab, "right_*.py").values())
    numbers = [index % 50 + 1 for index in range(size)]
    sources = [trial.with_answers(lab, solutions[n % len(solutions)], n) for n in numbers]
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary, "class")
        folder.mkdir()
        for index, source in enumerate(sources):
            (folder / f"sample_{index}.py").write_text(source, encoding="utf-8")
        before = cpu_of_every_process()
        course = Course(Path(temporary))
        with (
            redirect_stdout(io.StringIO()),
            Choice() as choice,
            running.opened(course, True) as store,
        ):
            importing.take_in(store, lab, folder, [], None)
            update = running.Update(course, store, lab)
            update.run_code(choice, 1, [], unconfined=False)
            results = update.publish()
            total = cpu_of_every_process() - before
        casebook = Casebook(lab, trial.variants(lab), course.secret())
    if not all(result.passed and result.report for result in results):
        raise click.ClickException(f"{lab.name}: a right solution lost points or its report")
    own = 0.0
    for number, source in zip(numbers, sources, strict=True):
        names: dict[str, Any] = {"__name__": "__main__"}
        exec(source, names)
        for task in casebook.tasks(number):
            function = names[spellings(task.function, names)[0]]
            own += sum(own_computing(function, c) for check in task.checks for c in check.cases)
    return total / size, own / size


def cold_import() -> float:
    before = cpu_of_every_process()
    for _run in range(5):
        subprocess.run([sys.executable, "-c", "import numpy, matplotlib.pyplot"], check=True)
    return (cpu_of_every_process() - before) / 5


@click.command()
@click.argument("names", nargs=-1)
@click.option("--size", default=30, show_default=True)
def main(names: tuple[str, ...], size: int) -> None:
    click.echo(f"A cold import of numpy and pyplot: {cold_import():.2f} s")
    for lab in map(labs.find, names or labs.names()):
        total, own = measure(lab, size)
        click.echo(
            f"{lab.name}: {total:.3f} s a submission, {own:.3f} s its own, "
            f"{total - own:.3f} s the grader's ({(total - own) / own:.0%})"
        )


if __name__ == "__main__":
    main()

"""What a MATLAB submission costs, beside the same work in Python, and how many Octaves it starts.

The perceptron's cases take next to no time, so nearly all of its cost is overhead.
"""

import time
from functools import partial
from statistics import median
from unittest.mock import patch

import click
import psutil

from benchmarks import matlab, trial
from grader import labs

LIMIT = 0.5


def measure(source: str, file: str, count: int) -> tuple[float, float, float]:
    """For one submission: CPU seconds of all processes, median wall seconds, Octaves started."""
    lab, walls = labs.find("perceptron"), []
    with trial.best_sandbox() as sandbox:
        grader = trial.course(lab, sandbox, "a secret")
        grade = partial(matlab.grade, grader, {file: source})
        assert grade().status == "graded"  # the proof, which is made once
        with patch.object(sandbox, "spawn_octave", wraps=sandbox.spawn_octave) as spawn:
            started = _cpu()
            for _ in range(count):
                begun = time.perf_counter()
                grade()
                walls.append(time.perf_counter() - begun)
            spent = _cpu() - started
        grader.close()
    return spent / count, median(walls), spawn.call_count / count


def _cpu() -> float:
    """Ours, and that of every descendant, living or gone."""
    return time.process_time() + sum(
        sum(child.cpu_times()[:4]) for child in psutil.Process().children(recursive=True)
    )


@click.command()
@click.option("--count", default=30, show_default=True)
def main(count: int) -> None:
    lab = labs.find("perceptron")
    right = matlab.right(lab, 7)
    python = trial.with_answers(lab, trial.solutions(lab, "right_loops.py")["right_loops"], 7)
    worst = 0.0
    for title, source, file in [
        ("Python, right", python, "lab.py"),
        ("MATLAB, right", right, "lab.m"),
        ("MATLAB, wrong in train", matlab.edited(right, "b = b + e;", ""), "lab.m"),
        ("MATLAB, wrong in hardlim", matlab.edited(right, "n >= 0", "n > 0"), "lab.m"),
    ]:
        cpu, wall, octaves = measure(source, file, count)
        click.echo(f"{title:<26} {cpu:.3f} s of CPU, {wall:.3f} s in all, {octaves:g} Octaves")
        worst = max(worst, cpu)
    raise SystemExit(worst >= LIMIT)


if __name__ == "__main__":
    main()

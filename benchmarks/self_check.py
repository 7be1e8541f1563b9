"""Times a perceptron self-check, start to finish, beside a cold import of numpy and pyplot."""

import io
import os
import statistics
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path

import click

from benchmarks import compile_as_installed, trial
from grader import labs

# As a student has it: Python may cache bytecode, and nothing is said about threads.
ENVIRONMENT = {
    name: value
    for name, value in os.environ.items()
    if name not in ("PYTHONDONTWRITEBYTECODE", "OPENBLAS_NUM_THREADS")
}


@click.command()
@click.option("--rounds", default=9, show_default=True)
def main(rounds: int) -> None:
    compile_as_installed()
    lab = labs.find("perceptron")
    source = trial.with_answers(lab, trial.solutions(lab, "*.py")["right_other"], 7)
    commands = {
        "cold import": ["-c", "import numpy, matplotlib.pyplot"],
        "kit": ["check.py", "plain.py"],
        "kit, file with pyplot": ["check.py", "plots.py"],
        "labgrade check": ["-m", "grader", "check", "perceptron", "plain.py"],
        "labgrade check, file with pyplot": ["-m", "grader", "check", "perceptron", "plots.py"],
    }
    times: dict[str, list[float]] = {name: [] for name in commands}
    with tempfile.TemporaryDirectory() as folder:
        zipfile.ZipFile(io.BytesIO(trial.kit(lab, *range(1, 51)).zipped())).extractall(folder)
        Path(folder, "plain.py").write_text(source, encoding="utf-8")
        Path(folder, "plots.py").write_text(f"import matplotlib.pyplot\n{source}", encoding="utf-8")
        for _round in range(rounds):
            for name, arguments in commands.items():
                started = time.perf_counter()
                command = [sys.executable, *arguments]
                subprocess.run(
                    command, cwd=folder, env=ENVIRONMENT, capture_output=True, check=True
                )
                times[name].append(time.perf_counter() - started)
    baseline = statistics.median(times["cold import"])
    for name, seconds in times.items():
        median = statistics.median(seconds)
        click.echo(f"{name}: {median:.2f} s, {median / baseline:.2f}x")


if __name__ == "__main__":
    main()

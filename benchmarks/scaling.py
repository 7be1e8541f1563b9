"""Time and memory of a large class beside a small one, and of grading each again unchanged."""

import secrets
import statistics
import subprocess
import sys
import tempfile
import time
import zipfile
from contextlib import suppress
from pathlib import Path

import click
import psutil

from benchmarks import compile_as_installed, sample_class


def download(folder: Path, size: int) -> Path:
    """The samples as a Moodle zip."""
    sample_class.write(folder / "class", size, secrets.randbits(32), plot_on_import=False)
    with zipfile.ZipFile(folder / "download.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for number, file in enumerate(sorted((folder / "class").iterdir())):
            archive.write(file, f"Sample {number}_{number + 100}_assignsubmission_file/lab1.py")
    return folder / "download.zip"


def memory_of(pid: int) -> int:
    """Of it and all that it started, with shared pages counted once."""
    total = 0
    with suppress(psutil.Error):
        process = psutil.Process(pid)
        for each in [process, *process.children(recursive=True)]:
            with suppress(psutil.Error):
                total += each.memory_full_info().pss
    return total


def grade(archive: Path, course: Path, watch_memory: bool = False) -> tuple[float, int]:
    command = [sys.executable, "-m", "grader", "grade", "perceptron", archive, "--course", course]
    started, peak = time.perf_counter(), 0
    run = subprocess.Popen(
        list(map(str, command)), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    while watch_memory and run.poll() is None:
        peak = max(peak, memory_of(run.pid))
        time.sleep(0.03)
    if run.wait():
        raise click.ClickException("grading failed")
    return time.perf_counter() - started, peak


def measure(size: int) -> tuple[float, float, float]:
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        archive = download(folder, size)
        first = grade(archive, folder / "timed")[0]
        again = statistics.median(grade(archive, folder / "timed")[0] for _run in range(3))
        # In a run of its own, since watching takes time.
        peak = grade(archive, folder / "watched", watch_memory=True)[1] / 2**20
    click.echo(
        f"{size} samples: {first:.2f} s and {peak:.0f} MB; "
        f"unchanged, {again:.2f} s ({first / again:.1f}x faster)"
    )
    return first, again, peak


@click.command()
@click.option("--small", default=200, show_default=True)
@click.option("--large", default=2000, show_default=True)
def main(small: int, large: int) -> None:
    compile_as_installed()
    few, many = measure(small), measure(large)
    click.echo(f"{many[0] / few[0]:.1f}x the time and {many[2] / few[2]:.2f}x the memory")


if __name__ == "__main__":
    main()

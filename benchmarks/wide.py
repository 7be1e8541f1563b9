"""Times every lab through every interface, on a new secret and a new class each run."""

import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
import zipfile
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import click

from benchmarks import compile_as_installed, cpu_time, mixed_class, service, trial
from benchmarks.mixed_class import Sample
from benchmarks.visitors import Server
from grader import labs, parallel
from grader.authoring import Lab
from grader.course.folder import Course
from grader.labs.casebook import Casebook

INTERFACES = ("grade", "service", "key", "handout", "kit", "check")
CHECKED = 3  # files, since a self-check is one process whatever the size of the class
SHARE_UP_TO = 100  # the share needs the class to be run a second time
PATIENCE = 360  # seconds; a longer run of the service is made only without `grade`
LABGRADE = ("-m", "grader")
# As a user has it: Python may cache bytecode, and nothing is said about threads.
ENVIRONMENT = {
    name: value
    for name, value in os.environ.items()
    if name not in ("PYTHONDONTWRITEBYTECODE", "OPENBLAS_NUM_THREADS")
}

Cells = dict[str, str]  # by the column's heading


@dataclass
class Run:
    """A Python process that has run to its end."""

    folder: Path
    arguments: Sequence[object]
    watch_cpu: bool = False  # which slows it a little
    allowed: Sequence[int] = (0,)

    def __post_init__(self) -> None:
        command = [sys.executable, *map(str, self.arguments)]
        with tempfile.TemporaryFile() as out, tempfile.TemporaryFile() as errors:
            started = time.perf_counter()
            process = subprocess.Popen(
                command, cwd=self.folder, env=ENVIRONMENT, stdout=out, stderr=errors
            )
            self.cpu = cpu_time.of_command(process) if self.watch_cpu else 0.0
            status, self.seconds = process.wait(), time.perf_counter() - started
            out.seek(0)
            errors.seek(0)
            self.output = out.read()
            _require(status in self.allowed, f"{command}: {(self.output + errors.read()).decode()}")


@dataclass
class Bench:
    lab: Lab
    root: Path
    right_only: bool
    rng: random.Random = field(default_factory=random.Random)
    share: Cells = field(default_factory=dict)

    def grade(self, size: int, with_share: bool) -> float:
        folder, samples = self._course(size), self._class(size)
        (folder / "roster.csv").unlink()
        (folder / "class").mkdir()
        for sample in samples:
            (folder / "class" / f"{sample.name}.py").write_text(sample.source, encoding="utf-8")
        run = Run(folder, [*LABGRADE, "grade", self.lab.name, "class"], with_share)
        self._confirm_class(folder, samples)
        if with_share:
            casebook = Casebook(self.lab, trial.variants(self.lab), Course(folder).secret())
            own = cpu_time.of_samples(casebook, samples)
            self.share = {
                "own CPU": f"{own / size:.3f}",
                "the grader's CPU": f"{(run.cpu - own) / size:.3f}",
                "its share": f"{1 - own / run.cpu:.0%}",
            }
        return run.seconds

    def service(self, size: int) -> float:
        """From the first upload until each has both its public check and its hidden grading."""
        folder, samples = self._course(size + 1), self._class(size)
        with Server(folder) as server:
            rush = service.rush(server, self.lab.name, [each.source for each in samples], 0, False)
        Run(folder, [*LABGRADE, "grade", self.lab.name])  # only writes out what is stored
        self._confirm_class(folder, samples)
        return rush.drained

    def papers(self, command: str, size: int) -> tuple[float, Path]:
        """For students on variants 1 to `size`; those past the table are generated."""
        folder = self._course(size)
        rows = [f"Sample {number},{number}" for number in range(1, size + 1)]
        (folder / "roster.csv").write_text("\n".join(["name,variant", *rows]))
        numbers = {*trial.variants(self.lab).assignable, *range(1, size + 1)}
        arguments = [*LABGRADE, command, self.lab.name, "--out", "out"]
        if size == 1 and command != "kit":
            numbers = {self.rng.choice(sorted(numbers))}
            arguments += ["--variant", str(*numbers)]
        seconds = Run(folder, arguments).seconds
        for packed in folder.glob("out/*.zip"):
            with zipfile.ZipFile(packed) as archive:
                archive.extractall(folder / "out")
        written = {page.name for page in folder.glob("out/**/variant-*.html")}
        expected = {f"variant-{number:02}.html" for number in numbers}
        _require(written >= expected, f"{self.lab.name}: `{command}` left out a variant")
        return seconds, folder / "out"

    def checks(self) -> Cells:
        """The quickest and the slowest of a few files, of which the first loads pyplot."""
        kit, samples = self.papers("kit", 1)[1], self._class(CHECKED)
        for index, sample in enumerate(samples):
            source = "import matplotlib.pyplot\n" * (index == 0) + sample.source
            (kit / f"{sample.name}.py").write_text(source, encoding="utf-8")
        commands = {"check": [*LABGRADE, "check", self.lab.name], "a kit's check": ["check.py"]}
        Run(kit, ["-m", "compileall", "-q", "checker"])  # as its first run does
        cells = {}
        for heading, command in commands.items():
            runs = [Run(kit, [*command, f"{s.name}.py", "--json"], allowed=(0, 1)) for s in samples]
            self._confirm([json.loads(run.output) for run in runs], samples)
            seconds = sorted(run.seconds for run in runs)
            cells[heading] = f"{_figure(seconds[0])}–{_figure(seconds[-1])}"
        return cells

    def _class(self, size: int) -> list[Sample]:
        return mixed_class.draw(self.lab, size, self.rng, self.right_only)

    def _course(self, students: int) -> Path:
        folder = Path(tempfile.mkdtemp(dir=self.root))
        service.start_course(folder, self.lab.name, students)
        return folder

    def _confirm_class(self, folder: Path, samples: Sequence[Sample]) -> None:
        results = json.loads((folder / "results" / self.lab.name / "results.json").read_bytes())
        self._confirm([r for r in results["submissions"] if r["status"] != "missing"], samples)

    def _confirm(self, results: Sequence[dict[str, object]], samples: Sequence[Sample]) -> None:
        """The service deals the samples to its students, so they are told apart by variant."""
        graded = [each for each in results if each["status"] == "graded" and each["report"]]
        _require(
            Counter(each["variant"] for each in graded) == Counter(s.variant for s in samples),
            f"{self.lab.name}: not every sample was graded and given a report",
        )
        full = Counter(each["variant"] for each in graded if each["score"] == each["max_score"])
        _require(
            full >= Counter(sample.variant for sample in samples if sample.is_right),
            f"{self.lab.name}: a right solution lost points",
        )

    def row(self, interfaces: Sequence[str], sizes: Sequence[int]) -> Cells:
        shared = max((size for size in sizes if size <= SHARE_UP_TO), default=0)
        graded: dict[int, float] = {}

        def timed(interface: str, size: int) -> str:
            if interface == "grade":
                graded[size] = self.grade(size, size == shared)
                return _figure(graded[size])
            if interface == "service":  # which runs each submission twice
                return "—" if 2 * graded.get(size, 0) > PATIENCE else _figure(self.service(size))
            return _figure(self.papers(interface, size)[0])

        cells = {"Lab": self.lab.name}
        for interface in interfaces:
            if interface == "check":
                cells |= self.checks()
            else:
                cells[interface] = " / ".join(timed(interface, size) for size in sizes)
        return cells | self.share


def _require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise click.ClickException(otherwise)


def _figure(seconds: float) -> str:
    return f"{seconds:.{2 if seconds < 2 else 1 if seconds < 20 else 0}f}"


def _cold_import() -> str:
    arguments, before = ["-c", "import numpy, matplotlib.pyplot"], sum(os.times()[2:4])
    seconds = [Run(Path(), arguments).seconds for _round in range(5)]
    cpu = (sum(os.times()[2:4]) - before) / len(seconds)
    return (
        f"A cold import of numpy and pyplot: {statistics.median(seconds):.2f} s, {cpu:.2f} of CPU."
    )


@click.command(context_settings={"show_default": True})
@click.option("--lab", "names", type=click.Choice(labs.names()), multiple=True, help="Else all.")
@click.option(
    "--interface", "interfaces", type=click.Choice(INTERFACES), multiple=True, default=INTERFACES
)
@click.option("--size", "sizes", type=click.IntRange(1), multiple=True, default=(1, 30, 300))
@click.option("--right-only", is_flag=True, help="No mistakes, and so no follow-through.")
def main(
    names: Sequence[str], interfaces: Sequence[str], sizes: Sequence[int], right_only: bool
) -> None:
    """Print a Markdown table of seconds. Labs, interfaces and sizes may be given several times."""
    compile_as_installed()
    click.echo(
        f"Seconds for {' / '.join(map(str, sizes))} submissions, on {parallel.cores()} cores.\n"
        f"A check is one process a file, so it is the range over {CHECKED} files.\n"
        f"CPU is for one submission, in `grade` on the largest class up to {SHARE_UP_TO}.\n"
        f"{_cold_import()}\n"
    )
    for index, name in enumerate(names or labs.names()):
        with tempfile.TemporaryDirectory() as temporary:
            cells = Bench(labs.find(name), Path(temporary), right_only).row(interfaces, sizes)
        if index == 0:
            click.echo(f"| {' | '.join(cells)} |\n{'|---' * len(cells)}|")
        click.echo(f"| {' | '.join(cells.values())} |")


if __name__ == "__main__":
    main()

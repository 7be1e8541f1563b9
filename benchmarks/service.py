"""Times the service on loopback: a lone upload, and a whole class at the deadline."""

import secrets
import statistics
import tempfile
import threading
import time
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import click

from benchmarks import compile_as_installed, sample_class
from benchmarks.class_rate import run, time_labgrade
from benchmarks.visitors import Server, Visitor
from grader import parallel
from grader.course.folder import Course
from grader.course.records import Grading


@dataclass
class Rush:
    acknowledged: float  # seconds from the first upload until the last is acknowledged
    checked: float  # until every one has its public check
    drained: float  # and its hidden grading too
    pages: list[float]  # how long a page took meanwhile


def start_course(folder: Path, lab: str, size: int) -> None:
    """The roster has no variants, so each file's own is used."""
    Course(folder).start()
    (folder / "course.yaml").write_text(f"labs: {{{lab}: }}")
    (folder / "roster.csv").write_text("\n".join(["name", *(f"Sample {n}" for n in range(size))]))


def sign_in(server: Server) -> list[Visitor]:
    return [Visitor(server.port, code) for name, code in server.codes().items() if name]


def rush(server: Server, lab: str, sources: Sequence[str], spread: float, watch: bool) -> Rush:
    """With `watch`, each student also waits for the result as a browser does, and loads it."""
    *students, onlooker = sign_in(server)
    pages, over = [], threading.Event()

    def look() -> None:
        while not over.wait(0.25):
            asked = time.perf_counter()
            if onlooker.get(f"/my/{lab}").status != 200:
                raise click.ClickException("a page did not answer")
            pages.append(time.perf_counter() - asked)

    def hand_in(index: int) -> float:
        time.sleep(max(0, started + spread * index / len(sources) - time.perf_counter()))
        attempt = students[index].upload(lab, sources[index])
        acknowledged = time.perf_counter() - started
        if watch and b'class="mark' not in students[index].wait(attempt).body:
            raise click.ClickException("a result was not shown")
        return acknowledged

    def until_graded(public: bool) -> float:
        while len(store.all(Grading, lab, public=[public])) < len(sources):
            for upload in filter(Future.done, uploads):
                upload.result()  # a refusal ends the wait
            time.sleep(0.1)
        return time.perf_counter() - started

    with ThreadPoolExecutor(len(sources) + 1) as pool, server.store() as store:
        started, looking = time.perf_counter(), pool.submit(look)
        uploads = [pool.submit(hand_in, index) for index in range(len(sources))]
        try:
            checked, drained = until_graded(public=True), until_graded(public=False)
        finally:
            over.set()
        looking.result()
        acknowledged = max(each.result() for each in uploads)
        gradings = store.all(Grading, lab)
        if len({(each.attempt, each.public) for each in gradings if each.final}) != len(gradings):
            raise click.ClickException("an upload failed, or was recorded twice")
    return Rush(acknowledged, checked, drained, pages)


def lone_uploads(folder: Path, sources: Sequence[str]) -> tuple[list[float], list[float]]:
    """Beside each, a cold import. The first is the first that the server ever gets."""
    start_course(folder, "perceptron", len(sources))
    ours, imports = [], []
    with Server(folder) as server:
        for student, source in zip(sign_in(server), sources, strict=True):
            student.get("/my/perceptron")
            time.sleep(1)
            started = time.perf_counter()
            if b'class="mark' not in student.wait(student.upload("perceptron", source)).body:
                raise click.ClickException("a result was not shown")
            ours.append(time.perf_counter() - started)
            time.sleep(0.5)
            started = time.perf_counter()
            run("-c", "import numpy, matplotlib.pyplot")
            imports.append(time.perf_counter() - started)
    return ours, imports


@click.command()
@click.option("--size", default=300, show_default=True)
def main(size: int) -> None:
    compile_as_installed()
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        sample_class.write(folder / "class", size, secrets.randbits(32), plot_on_import=False)
        sources = [file.read_text("utf-8") for file in sorted((folder / "class").iterdir())]
        ours, imports = lone_uploads(folder / "lone", sources[:8])
        click.echo(
            f"A lone upload: {statistics.median(ours):.2f} s, at most {max(ours):.2f} s, and the "
            f"first {ours[0]:.2f} s. A cold import: {statistics.median(imports):.2f} s."
        )
        batch, _passed = time_labgrade(folder, parallel.cores())
        click.echo(f"`grade` on {size} samples: {batch:.1f} s")
        for spread, watch in (0, False), (10, True):
            start_course(course := folder / f"rush-{spread}", "perceptron", size + 1)
            with Server(course) as server:
                timed = rush(server, "perceptron", sources, spread, watch)
            click.echo(
                f"{size} uploads over {spread} s{', each watched' * watch}: acknowledged by "
                f"{timed.acknowledged:.1f} s, checked by {timed.checked:.1f} s "
                f"({batch / timed.checked:.2f} of the rate of `grade`), and graded on hidden cases "
                f"too by {timed.drained:.1f} s ({batch / timed.drained:.2f}). Pages took "
                f"{statistics.median(timed.pages):.2f} s, at most {max(timed.pages):.2f} s."
            )


if __name__ == "__main__":
    main()

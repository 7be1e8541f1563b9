"""The time of `similarity` on a large class beside a small one, and the size of its pages."""

import ast
import json
import resource
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path
from random import Random

import click

from benchmarks import compile_as_installed, disguises
from benchmarks.copies_found import sample
from grader import labs
from grader.names import loose

LAB = labs.find("perceptron")
COPIED = 0.1  # the share of a class that are disguised copies of a classmate's file
# Each leaves an array as it was, and makes the code differ.
HARMLESS = [
    "np.asarray({})",
    "np.copy({})",
    "np.positive({})",
    "np.real({})",
    "np.nan_to_num({})",
    "np.multiply({0}, {1} / {1})",
    "np.add({0}, {1} - {1})",
    "np.clip({0}, -{1}e9, {1}e9)",
    "np.minimum({}, {}e9)",
]


def mixed(solutions: list[str], rng: Random) -> str:
    """Each function from another sample, with that sample's helpers, and some lines of its own."""
    parts = ["import numpy as np"]
    wanted = {loose(name) for name in LAB.functions}
    for function in LAB.functions:
        tree = ast.parse(rng.choice(solutions))
        for node in tree.body:
            name = loose(getattr(node, "name", ""))
            if isinstance(node, ast.FunctionDef) and name == loose(function):
                for parameter in node.args.args[:2]:
                    value = parameter.arg
                    for wrapper in rng.choices(HARMLESS, k=2):
                        value = wrapper.format(value, rng.randint(1, 99))
                    node.body[:0] = ast.parse(f"{parameter.arg} = {value}").body
            elif name in wanted or isinstance(node, ast.Expr | ast.If | ast.For | ast.Assign):
                continue
            parts.append(ast.unparse(node))
    return "\n\n".join([*parts, f"VARIANT = {rng.randint(1, 50)}\n"])


def write_class(folder: Path, size: int, shared: float) -> None:
    rng, solutions = Random(size), list(sample(LAB.name)["solutions"].values())
    originals = [mixed(solutions, rng)]
    folder.mkdir()
    for number in range(size):
        if (draw := rng.random()) < shared + COPIED:
            original = originals[0] if draw < shared else rng.choice(originals)
            ending, text = disguises.disguised(original, ["rename", "reorder"], rng, LAB.functions)
        else:
            originals.append(mixed(solutions, rng))
            ending, text = ".py", originals[-1]
        (folder / f"sample-{number}{ending}").write_text(text, encoding="utf-8")


def labgrade(folder: Path, *arguments: str) -> tuple[float, str]:
    """CPU seconds, and the output."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    command = [sys.executable, "-m", "grader", *arguments]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, done.stdout


def measure(size: int, shared: float, runs: int) -> float:
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        write_class(folder / "class", size, shared)
        labgrade(folder, "grade", LAB.name, "class", "--no-reports", "--jobs", "1")
        timed = [labgrade(folder, "similarity", LAB.name, "--json") for _run in range(runs)]
        pages = [*folder.glob("results/*/similarity.html"), *folder.glob("results/*/similarity/*")]
        megabytes = sum(page.stat().st_size for page in pages) / 2**20
    seconds = statistics.median(seconds for seconds, _output in timed)
    sizes = [len(each["students"]) for each in json.loads(timed[0][1])["clusters"]]
    click.echo(
        f"{size} samples: {seconds:.2f} s of CPU; {len(sizes)} clusters of {sum(sizes)} students, "
        f"the largest of {max(sizes, default=0)}; {megabytes:.1f} MB of pages"
    )
    return seconds


@click.command()
@click.option("--small", default=200, show_default=True)
@click.option("--large", default=2000, show_default=True)
@click.option(
    "--shared", default=0.0, help="The share of the class that has one and the same file."
)
@click.option("--runs", default=3, show_default=True)
def main(small: int, large: int, shared: float, runs: int) -> None:
    compile_as_installed()
    start_up, few, many = (measure(size, shared, runs) for size in (1, small, large))
    click.echo(
        f"{many / few:.1f}x the time; "
        f"{(many - start_up) / (few - start_up):.1f}x without the time of a class of one"
    )


if __name__ == "__main__":
    main()

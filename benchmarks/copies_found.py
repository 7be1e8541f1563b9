"""How many planted copies `similarity` finds, and how many independent pairs it raises."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, reduce
from itertools import combinations
from pathlib import Path
from random import Random
from typing import Any

import click
import yaml

from benchmarks import disguises
from grader import labs
from grader.intake.submissions import submission
from grader.similarity.leads import clusters_among
from grader.similarity.works import Reader, Work

FOLDER = Path(__file__).with_name("copies")
LABS = ("perceptron", "backprop", "kohonen")
TUNED_ON, HELD_OUT = "ab", "cd"  # the first letter of a solution's name is its writer


@cache
def sample(lab: str) -> Any:
    return yaml.safe_load((FOLDER / f"{lab}.yaml").read_bytes())


def planted(lab: str, writers: str, seed: int) -> Iterator[tuple[str, str, str]]:
    """Names, endings and contents. A copy is named after its original, as in `a01-edited`."""
    rng, functions, texts = Random(seed), labs.find(lab).functions, sample(lab)
    for name, source in texts["solutions"].items():
        if name[0] not in writers:
            continue
        yield name, ".py", source
        for copy in ("first", "second"):
            chosen = rng.sample(disguises.NAMES, rng.randint(1, len(disguises.NAMES)))
            yield f"{name}-{copy}", *disguises.disguised(source, chosen, rng, functions)
        if edits := texts["edited"].get(name):
            edited = reduce(lambda text, edit: text.replace(*edit), edits.items(), source)
            yield f"{name}-edited", *disguises.disguised(edited, ["rename"], rng, functions)


@dataclass
class Figures:
    copies: list[str]
    missed: list[str]
    pairs: int  # of independent solutions
    raised: list[tuple[str, str]]
    identical: list[tuple[str, str]]  # those of them that differ in nothing but names and layout
    like_the_reference: list[str]


def measure(lab: str, writers: str = TUNED_ON + HELD_OUT, seed: int = 0) -> Figures:
    """A copy is found if it shares a cluster with its original.

    Two independent solutions are raised if they share one, or if any of their copies do.
    """
    reader, works = Reader(labs.find(lab)), []
    for party, (name, ending, text) in enumerate(planted(lab, writers, seed)):
        code = reader.code(submission(name, {"lab" + ending: text.encode()}).sources)
        works.append(Work(name, "student", code, party))
    copies = [work.author for work in works if "-" in work.author]
    found: set[str] = set()
    raised: set[tuple[str, str]] = set()
    like_the_reference = []
    for cluster in clusters_among(reader.reference(), works):
        original = {name: name.partition("-")[0] for name in cluster.students}
        found |= {name for name in original if original[name] in original}
        raised |= {*combinations(sorted({*original.values()}), 2)}
        like_the_reference += cluster.students if cluster.authors("reference") else []
    count = len(works) - len(copies)
    missed = [name for name in copies if name not in found]
    prints = {work.author: work.code.prints for work in works}
    identical = [(one, other) for one, other in sorted(raised) if prints[one] == prints[other]]
    pairs = count * (count - 1) // 2
    return Figures(copies, missed, pairs, sorted(raised), identical, like_the_reference)


@click.command()
@click.option("--seeds", default=1, show_default=True, help="How many draws of the disguises.")
def main(seeds: int) -> None:
    for lab in LABS:
        for writers in (TUNED_ON, HELD_OUT, TUNED_ON + HELD_OUT):
            runs = [measure(lab, writers, seed) for seed in range(seeds)]
            copies, missed = sum(len(r.copies) for r in runs), sum(len(r.missed) for r in runs)
            pairs, raised = sum(r.pairs for r in runs), sum(len(r.raised) for r in runs)
            click.echo(
                f"{lab}, writers {writers}: found {copies - missed} of {copies} "
                f"({1 - missed / copies:.1%}); raised {raised} of {pairs} ({raised / pairs:.2%})"
            )
            first = runs[0]
            click.echo(f"  first draw: missed {first.missed}, raised {first.raised}")
            click.echo(f"  identical {first.identical}, reference {first.like_the_reference}")


if __name__ == "__main__":
    main()

"""How often a kit and hidden grading agree on pass or fail, over right and wrong solutions."""

import secrets
from collections.abc import Iterator
from functools import partial

import click

from benchmarks import trial
from grader import labs, parallel
from grader.core.grading import Grader
from grader.labs import samples
from grader.labs.casebook import Casebook
from grader.sandbox.child import Sandbox


def disagreements(sandbox: Sandbox, name: str) -> tuple[str, int, list[str]]:
    """Without follow-through, which a kit lacks, and without tables worked by hand."""
    lab, secret = labs.find(name), secrets.token_hex(16)
    number = secrets.randbelow(50) + 1
    kit = Grader(trial.kit(lab, number).syllabus, sandbox)
    hidden = Grader(Casebook(lab, trial.variants(lab), secret), sandbox)
    tables = {task.name for task in lab.tasks if task.whole}

    def corpus() -> Iterator[tuple[str, str]]:
        for label, source in trial.solutions(lab, "*.py").items():
            yield label, trial.with_answers(lab, source, number)
        for mistake in lab.mistakes:
            variant = trial.variants(lab)[number]
            yield mistake.hint.name, samples.solution(lab, number, variant, mistake)

    compared, differing = 0, []
    for label, source in corpus():
        public, private = (trial.grade(each, lab, source, number).tasks for each in (kit, hidden))
        for one, other in zip(public, private, strict=True):
            if one.name not in tables:
                compared += 1
                differing += [f"{label}: {one.name}"] * (one.passed != other.passed)
    return name, compared, differing


@click.command()
@click.argument("names", nargs=-1)
@click.option("--jobs", default=parallel.cores(), show_default=True)
def main(names: tuple[str, ...], jobs: int) -> None:
    agreed = total = 0
    with trial.best_sandbox() as sandbox:
        work = partial(disagreements, sandbox)
        for name, compared, differing in parallel.spread(work, names or labs.names(), jobs):
            click.echo(f"{name}: {compared - len(differing)} of {compared} {'; '.join(differing)}")
            agreed, total = agreed + compared - len(differing), total + compared
    click.echo(f"In all: {agreed} of {total} tasks, {agreed / total:.2%}")


if __name__ == "__main__":
    main()

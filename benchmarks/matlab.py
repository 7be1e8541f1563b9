"""Grades the MATLAB sample solutions under many secrets, and says how near they come to a limit."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from typing import Any
from unittest.mock import patch

import click
import yaml
from msgspec.structs import replace

from benchmarks import trial
from grader import labs
from grader.authoring import Lab, Mistake
from grader.core.cases import Hint, Task
from grader.core.grading import Grader
from grader.core.matlab import notation
from grader.core.results import Result
from grader.intake.submissions import submission
from grader.sandbox.octave.channel import OctaveChannel

MISTAKES = yaml.safe_load((trial.SOLUTIONS / "matlab_mistakes.yaml").read_bytes())


def right(lab: Lab, variant: int) -> str:
    """The sample solution, with the key's answers as its work by hand."""
    source = f"VARIANT = {variant}; {trial.solutions(lab, 'right.m')['right']}"
    if "answers" not in lab.functions:
        return source
    answers = notation.written(lab.answers(trial.variants(lab)[variant]))
    return f"{source}\nfunction result = answers()\n    result = {answers};\nend\n"


def edited(source: str, *texts: str) -> str:
    """`texts` are pairs of what to find, which must stand once, and what to put in its place."""
    edits = dict(zip(texts[::2], texts[1::2], strict=True))
    return Mistake(Hint("edit", "", ""), edits).commit(source)


def grade(
    grader: Grader, files: str | Mapping[str, str | bytes], variant: int | None = None
) -> Result:
    """One script, or files by their names."""
    named = {"lab.m": files} if isinstance(files, str) else files
    sent = {name: text.encode() if isinstance(text, str) else text for name, text in named.items()}
    return grader.grade("sample", lambda: submission("sample", sent), variant)


def only(grader: Grader, functions: Collection[str], cases: int | None = None) -> Grader:
    """A grader of some functions alone, and perhaps of each check's first cases."""

    class CutDown:
        def __getattr__(self, name: str) -> Any:
            return getattr(grader.syllabus, name)

        def tasks(self, variant: int) -> list[Task]:
            return [
                replace(
                    task,
                    uses=[used for used in task.uses if used in functions],
                    checks=[replace(check, cases=check.cases[:cases]) for check in task.checks],
                )
                for task in grader.syllabus.tasks(variant)
                if task.function in functions
            ]

    return Grader(CutDown(), grader.sandbox, grader.reference)


@contextmanager
def shares_of_limits() -> Iterator[Counter[str]]:
    """For each function, the largest share of a time limit that the grader has charged to it."""
    shares, next_step = Counter[str](), OctaveChannel.next_step

    def noting(channel: Any) -> None:
        if hasattr(channel, "_request"):
            function, allowed = channel._request.calls[0].function, channel._allowed
            if channel._total:
                share = max(channel._step / allowed.step, channel._total / allowed.total)
                shares[function] = max(shares[function], round(100 * share))
        next_step(channel)

    with patch.object(OctaveChannel, "next_step", noting):
        yield shares


@click.command()
@click.argument("names", nargs=-1)
@click.option("--secrets", "count", default=20, show_default=True)
def main(names: tuple[str, ...], count: int) -> None:
    failed = False
    with trial.best_sandbox() as sandbox:
        for lab in map(labs.find, names or labs.names()):
            passed = 0
            with shares_of_limits() as shares:
                for index in range(count):
                    grader = trial.course(lab, sandbox, f"matlab-{index}")
                    result = grade(grader, right(lab, index % 50 + 1))
                    grader.close()
                    passed += result.passed
                    for task in filter(lambda task: not task.passed, result.tasks):
                        click.echo(f"secret {index}, {task.name}: {task.message}")
            nearest = ", ".join(f"{name} {share}%" for name, share in shares.most_common(4))
            click.echo(f"{lab.name}: full marks {passed} of {count}; of a limit: {nearest}")
            failed |= passed < count
    raise SystemExit(failed)


if __name__ == "__main__":
    main()

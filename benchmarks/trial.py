"""Grades source text in the real sandbox, for calibrations and tests."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from grader.authoring import Lab
from grader.core.grading import Grader
from grader.core.results import Result
from grader.core.submission import Submission
from grader.handouts import Handouts
from grader.kits import Kit
from grader.labs.casebook import Casebook
from grader.labs.variants import Variants
from grader.sandbox.child import Sandbox
from grader.sandbox.choice import Choice

SOLUTIONS = Path(__file__).parent.parent / "tests" / "solutions"


@contextmanager
def best_sandbox() -> Iterator[Sandbox]:
    with Choice() as choice:
        choice.prove()
        yield choice.sandbox


@cache
def variants(lab: Lab) -> Variants:
    return Variants(lab)


def course(lab: Lab, sandbox: Sandbox, secret: str) -> Grader:
    """A grader for a course with this secret, or for a self-check if it is empty."""
    return Casebook(lab, variants(lab), secret).grader(sandbox)


def grade(grader: Grader, lab: Lab, source: str, variant: int) -> Result:
    return grader.grade("sample", lambda: Submission("sample", lab.files(source)), variant)


def with_answers(lab: Lab, source: str, variant: int) -> str:
    """Complete a solution that leaves the work by hand to the key."""
    if "answers" not in lab.functions or "def answers" in source:
        return f"VARIANT = {variant}\n{source}"
    answers = lab.answers(variants(lab)[variant])
    return f"VARIANT = {variant}\n{source}\n\ndef answers():\n    return {answers!r}\n"


def kit(lab: Lab, *numbers: int) -> Kit:
    points = {task.name: task.points for task in lab.tasks}
    return Kit(Handouts(lab, variants(lab), points), numbers)


def solutions(lab: Lab, pattern: str) -> dict[str, str]:
    folder = SOLUTIONS / lab.name.replace("-", "_")
    return {path.stem: path.read_text(encoding="utf-8") for path in sorted(folder.glob(pattern))}

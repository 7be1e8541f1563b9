"""Proves a lab's checks sound, by grading submissions whose marks are known."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from grader import parallel
from grader.core.grading import Grader
from grader.core.results import Result
from grader.core.submission import Submission
from grader.i18n import _
from grader.labs import samples
from grader.labs.casebook import Casebook
from grader.sandbox.child import Sandbox

_WORTHLESS = {
    "empty file": lambda lab: "",
    "untouched starter": samples.starter,
    "stubs around a broken function": samples.stubs_around_broken,
    "solution on blank functions": samples.solution_on_blanks,
}


class Claim(NamedTuple):
    kind: Literal["reference", "worthless", "mistake"]
    subject: str
    variant: int


class Finding(NamedTuple):
    claim: Claim
    problem: str  # empty where the claim holds


@dataclass
class Verification:
    casebook: Casebook
    sandbox: Sandbox

    def claims(self) -> list[Claim]:
        numbers = self.casebook.variants.assignable
        generated = numbers[-1] + 1
        return [
            *(Claim("reference", f"variant {n}", n) for n in [0, *numbers, generated]),
            *(Claim("worthless", subject, numbers[0]) for subject in _WORTHLESS),
            *(
                Claim("mistake", mistake.hint.name, numbers[index % len(numbers)])
                for index, mistake in enumerate(self.casebook.lab.mistakes)
            ),
        ]

    def run(self, workers: int) -> Iterator[Finding]:
        return parallel.spread(self.test, self.claims(), workers)

    @cached_property
    def _grader(self) -> Grader:
        return self.casebook.grader(self.sandbox)

    def test(self, claim: Claim) -> Finding:
        lab = self.casebook.lab
        try:
            if claim.kind == "worthless":
                source = _WORTHLESS[claim.subject](lab)
            else:
                mistake = next((m for m in lab.mistakes if m.hint.name == claim.subject), None)
                variant = self.casebook.variants[claim.variant]
                source = samples.solution(lab, claim.variant, variant, mistake)
        except ValueError as error:
            return Finding(claim, str(error))
        submission = Submission(claim.subject, lab.files(source))
        result = self._grader.grade(claim.subject, lambda: submission, claim.variant)
        return Finding(claim, _problem(claim, result))


def _problem(claim: Claim, result: Result) -> str:
    if result.status != "graded":
        return " ".join(flag.text for flag in result.flags)
    if claim.kind == "reference":
        return " ".join(f"{task.name}: {task.message}" for task in result.tasks if not task.passed)
    if claim.kind == "worthless":
        earning = ", ".join(task.name for task in result.tasks if task.score > 0)
        return earning and _("It earns points for {tasks}.").format(tasks=earning)
    if result.passed:
        return _("It loses no points.")
    named = sorted({hint.name for task in result.tasks for hint in task.mistakes})
    if named != [claim.subject]:
        return _("It is named as: {names}.").format(names=", ".join(named) or "—")
    return ""

"""Proves a lab's checks sound, by grading submissions whose marks are known."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from grader import parallel
from grader.core.results import Result
from grader.errors import SandboxError, UserError
from grader.faults import locating
from grader.handouts import Handouts
from grader.i18n import _
from grader.kits import Kit
from grader.labs import defaults, samples
from grader.labs.casebook import Casebook
from grader.labs.reach import tasks_reached
from grader.labs.solvable import FairGrader
from grader.labs.variants import solving
from grader.sandbox.child import Sandbox

_WORTHLESS = {
    "empty file": lambda lab: "",
    "untouched starter": samples.starter,
    "stubs around a broken function": samples.stubs_around_broken,
    "solution on blank functions": samples.solution_on_blanks,
}


class Claim(NamedTuple):
    kind: Literal["reference", "worthless", "mistake", "kit"]
    variant: int
    subject: str = ""


class Finding(NamedTuple):
    claim: Claim
    problem: str  # empty where the claim holds


@dataclass
class Verification:
    casebook: Casebook
    sandbox: Sandbox

    def claims(self) -> list[Claim]:
        lab, variants = self.casebook.lab, self.casebook.variants
        generated = [variants.assignable[-1] + 1] if lab.new_variant else []
        # A new variant that cannot be solved should be reported once, and not for each mistake.
        numbers = sorted(variants.packaged - {0}) or variants.assignable
        shown = variants.assignable if lab.folder else [0, *variants.assignable]
        return [
            *(Claim("reference", n) for n in [*shown, *generated]),
            *(Claim("worthless", numbers[0], subject) for subject in _WORTHLESS),
            *(
                Claim("mistake", numbers[index % len(numbers)], mistake.hint.name)
                for index, mistake in enumerate(lab.mistakes)
            ),
            *([Claim("kit", numbers[0], lab.name)] if lab.folder else []),
        ]

    def run(self, claims: Sequence[Claim], workers: int) -> Iterator[Finding]:
        return parallel.spread(self.test, claims, workers)

    @cached_property
    def _grader(self) -> FairGrader:
        return self.casebook.grader(self.sandbox)

    def test(self, claim: Claim) -> Finding:
        tests = {"reference": self._solve, "kit": self._pack}
        try:
            with locating():
                return Finding(claim, tests.get(claim.kind, self._grade_sample)(claim))
        except (UserError, SandboxError) as error:
            return Finding(claim, str(error))

    def _solve(self, claim: Claim) -> str:
        lab, variants, number = self.casebook.lab, self.casebook.variants, claim.variant
        self._grader.prove_solvable(number, [task.name for task in self.casebook.tasks(number)])
        if number not in variants.packaged:
            with solving(number):
                defaults.key(lab, variants[number])
                lab.handout.data(variants[number])
        return ""

    def _pack(self, claim: Claim) -> str:
        lab = self.casebook.lab
        points = {task.name: task.points for task in lab.tasks}
        Kit(Handouts(lab, self.casebook.variants, points), [claim.variant]).zipped()
        return ""

    def _grade_sample(self, claim: Claim) -> str:
        lab, tasks = self.casebook.lab, self.casebook.tasks(claim.variant)
        if claim.kind == "worthless":
            source = _WORTHLESS[claim.subject](lab)
        else:
            mistake = next(each for each in lab.mistakes if each.hint.name == claim.subject)
            with solving(claim.variant):
                variant = self.casebook.variants[claim.variant]
                source = samples.solution(lab, claim.variant, variant, mistake)
            reached = tasks_reached(lab, mistake)
            tasks = [task for task in tasks if task.name in reached]
        return _problem(claim, self._grader.grade_sample(source, claim.variant, tasks))


def _problem(claim: Claim, result: Result) -> str:
    if result.status != "graded":
        return " ".join(flag.text for flag in result.flags)
    if claim.kind == "worthless":
        earning = ", ".join(task.name for task in result.tasks if task.score > 0)
        return earning and _("It earns points for {tasks}.").format(tasks=earning)
    if result.passed:
        return _("It loses no points.")
    named = sorted({hint.name for task in result.tasks for hint in task.mistakes})
    if named != [claim.subject]:
        return _("It is named as: {names}.").format(names=", ".join(named) or "—")
    return ""

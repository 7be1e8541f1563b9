"""No student loses points that the reference would lose too."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field

from grader.authoring import Lab
from grader.core.grading import Grader, failed
from grader.core.results import Flag, Result
from grader.core.submission import Submission
from grader.errors import SandboxError
from grader.i18n import _
from grader.labs import samples
from grader.labs.variants import Unsolvable, Variants, solving


@dataclass(kw_only=True)
class FairGrader(Grader):
    """Gives no mark where the reference fails. It is run once a variant, and only in doubt."""

    lab: Lab
    variants: Variants
    _solved: dict[int, Result] = field(default_factory=dict)

    def grade(self, student: str, read: Callable[[], Submission], variant: int | None) -> Result:
        result = super().grade(student, read, variant)
        number = result.variant
        if result.status != "graded" or number is None or number in self.variants.packaged:
            return result
        # The other tasks of a built-in lab are the same as on its packaged variants.
        unproved = {t.name for t in self.syllabus.tasks(number) if t.on_variant or self.lab.folder}
        try:
            if lost := {task.name for task in result.tasks if not task.passed} & unproved:
                self.prove_solvable(number, lost)
        except Unsolvable as unsolvable:
            # The reason may tell the answers, so it is for the instructor alone.
            text = _("This variant cannot be graded until the instructor has mended it.")
            flags = [Flag("unsolvable", text), Flag("reason", str(unsolvable), private=True)]
            return Result(student, "needs_attention", result.max_score, number, flags)
        except SandboxError as error:
            return failed(student, result.max_score, error)
        return result

    def prove_solvable(self, number: int, tasks: Collection[str]) -> None:
        """Raises Unsolvable unless the reference passes these tasks."""
        if number not in self._solved:
            with solving(number):
                source = samples.solution(self.lab, number, self.variants[number])
            solution = Submission("reference", self.lab.files(source))
            result = super().grade("reference", lambda: solution, number)
            if result.status != "graded":
                raise SandboxError(" ".join(flag.text for flag in result.flags))
            self._solved[number] = result
        for task in self._solved[number].tasks:
            if task.name in tasks and not task.passed:
                text = _("the reference itself loses points for `{task}`. {message}")
                raise Unsolvable(number, text.format(task=task.name, message=task.message))

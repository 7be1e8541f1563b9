"""No student loses points that the reference would lose too."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from typing import Any

from grader.authoring import Lab
from grader.core.cases import Task
from grader.core.grading import Grader, Syllabus, failed
from grader.core.results import Flag, Result
from grader.core.submission import Submission
from grader.errors import SandboxError
from grader.i18n import _
from grader.labs import samples
from grader.labs.variants import Unsolvable, Variants, solving


@dataclass
class _WithTasks:
    """A syllabus with other tasks in place of its own."""

    syllabus: Syllabus
    chosen: Sequence[Task]

    def __getattr__(self, name: str) -> Any:
        return getattr(self.syllabus, name)

    def tasks(self, variant: int) -> list[Task]:
        return list(self.chosen)


@dataclass(kw_only=True)
class FairGrader(Grader):
    """Gives no mark where the reference fails. It is run once a variant, and only in doubt."""

    lab: Lab
    variants: Variants
    strict_tasks: Callable[[int], list[Task]]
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

    def prove_solvable(self, number: int, names: Collection[str]) -> None:
        """Raises Unsolvable unless the reference passes the tasks of these names."""
        if number not in self._solved:
            with solving(number):
                source = samples.solution(self.lab, number, self.variants[number])
            result = self.grade_sample(source, number, self.strict_tasks(number))
            if result.status != "graded":
                raise SandboxError(" ".join(flag.text for flag in result.flags))
            self._solved[number] = result
        for task in self._solved[number].tasks:
            if task.name in names and not task.passed:
                text = _("the reference itself loses points for `{task}`. {finding}")
                skipped = [f"reference.py: {note.text}" for note in self._solved[number].notes]
                finding = " ".join([task.finding, *skipped])
                raise Unsolvable(number, text.format(task=task.name, finding=finding))

    def grade_sample(self, source: str, number: int, tasks: Sequence[Task]) -> Result:
        """Code that was made from the lab itself, on these tasks alone."""
        grader = Grader(_WithTasks(self.syllabus, tasks), self.sandbox, self.reference)
        return grader.grade("", lambda: Submission("", self.lab.files(source)), number)

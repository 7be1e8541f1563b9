"""From a submission to its result, whatever goes wrong on the way."""

import logging
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import Protocol

from grader.core import feedback
from grader.core.cases import Task
from grader.core.engine import Examination
from grader.core.habits import Habits
from grader.core.language import Language
from grader.core.results import Flag, Result, TaskResult
from grader.core.submission import Contents, NeedsAttention, Submission, survey
from grader.errors import UserError
from grader.faults import cause_of, located
from grader.i18n import _
from grader.sandbox.child import Sandbox
from grader.sandbox.program import Program, Unreadable
from grader.sandbox.stand_in import StandIns


class Syllabus(Protocol):
    """Where a lab's cases come from."""

    @property
    def functions(self) -> list[str]: ...

    def other_labs(self) -> Mapping[str, Collection[str]]: ...

    @property
    def max_score(self) -> float: ...

    @property
    def habits(self) -> Habits: ...

    def is_listed(self, variant: int) -> bool:
        """Whether the variant is written out, and not generated."""

    def tasks(self, variant: int) -> list[Task]:
        """Raises UserError if there is no such variant."""


@dataclass
class Grader:
    syllabus: Syllabus
    sandbox: Sandbox
    reference: StandIns | None = None
    reveals: bool = False  # whether results keep a failed hidden case, to show after the release

    def close(self) -> None:
        if self.reference:
            self.reference.close()

    def grade(self, student: str, read: Callable[[], Submission], variant: int | None) -> Result:
        """`variant`, if known, overrules the one that the file declares."""
        max_score = self.syllabus.max_score
        try:
            submission = read()
            with self._language_of(submission) as language:
                return self._examine(language, submission, variant)
        except NeedsAttention as attention:
            return Result(student, attention.status, max_score, variant, [attention.flag])
        except Exception as error:
            logging.getLogger(__name__).debug("grading %s failed", student, exc_info=True)
            return failed(student, max_score, error)

    def _language_of(self, submission: Submission) -> Language:
        functions = self.syllabus.functions
        if submission.in_matlab:
            from grader.core.matlab import choosing

            return choosing.language_of(submission, self.sandbox, functions, self.syllabus.habits)
        return Language(Program(self.sandbox, submission.sources, functions, submission.data))

    def _examine(self, language: Language, submission: Submission, assigned: int | None) -> Result:
        syllabus, program = self.syllabus, language.program
        try:
            outlines = program.outline()
        except Unreadable:
            raise NeedsAttention("unreadable", _("The code is too complex to read.")) from None
        submission.require(outlines, syllabus.functions)
        contents = survey(outlines, syllabus.functions, syllabus.other_labs, submission.chosen)
        variant = contents.declared_variant() if assigned is None else assigned
        try:
            tasks = syllabus.tasks(variant)
        except UserError as error:
            raise NeedsAttention("unknown-variant", str(error)) from None
        tasks = language.prepare(contents, tasks)
        results = Examination(language, submission, contents, self.reference, self.reveals).run(
            tasks
        )
        if assigned is None and not syllabus.is_listed(variant):
            _confirm_generated(variant, tasks, results)
        flags = submission.flags + _variant_flags(variant, contents)
        flags += dict.fromkeys(flag for task in results for flag in task.flags)
        notes = feedback.top_level_notes(program, submission)
        return Result(
            submission.student,
            "graded",
            syllabus.max_score,
            variant,
            flags,
            results,
            notes,
        )


def failed(student: str, max_score: float, error: BaseException) -> Result:
    text = _("The grader failed, through no fault of the student: {cause}. Grade again.")
    flag = Flag("grader-error", text.format(cause=located(error) or cause_of(error)))
    return Result(student, "grader_error", max_score, flags=[flag])


def _confirm_generated(variant: int, tasks: list[Task], results: list[TaskResult]) -> None:
    """A number past the table may be a slip of the finger, which must not cost points."""
    if not all(
        result.passed for task, result in zip(tasks, results, strict=True) if task.on_variant
    ):
        text = _("Variant {variant} is not in the lab's table. Check that the number is right.")
        raise NeedsAttention("unknown-variant", text.format(variant=variant))


def _variant_flags(variant: int, contents: Contents) -> list[Flag]:
    flags = []
    if variant == 0:
        text = _("Variant 0 holds the manual's worked examples, and is never assigned.")
        flags.append(Flag("variant-0", text))
    try:
        declared = contents.declared_variant()
    except NeedsAttention:
        declared = variant
    if declared != variant:
        text = _("The file declares variant {declared}, and was checked as variant {variant}.")
        flags.append(Flag("variant-differs", text.format(declared=declared, variant=variant)))
    return flags

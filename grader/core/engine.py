"""Runs a lab's tasks on a program and decides the marks. It never sees the program's language."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from grader.core import diagnosis, feedback
from grader.core.attempt import Attempt, Trial, pictures_of
from grader.core.cases import Task
from grader.core.figures import Figure, Table
from grader.core.language import Language
from grader.core.results import TaskResult
from grader.core.submission import Contents, Submission
from grader.names import spellings
from grader.sandbox.program import Answer, Program, Responder, StandIn


@dataclass
class Examination:
    language: Language
    submission: Submission
    contents: Contents
    reference: Responder | None  # right versions of the lab's functions
    reveals: bool

    @property
    def program(self) -> Program:
        return self.language.program

    def run(self, tasks: Sequence[Task]) -> list[TaskResult]:
        self._attempts = attempts = [Attempt(task) for task in tasks]
        self._unchanging: dict[str, list[Answer]] = {}
        # Open cases go first, while the process knows nothing that it could smuggle into them.
        for hidden in (False, True):
            for attempt in attempts:
                self._play(attempt, hidden)
        results = []
        for index, own in enumerate(list(attempts)):
            attempts[index] = attempt = self._follow_through(own)
            self.language.vet(attempt)
            mistakes = diagnosis.diagnose(attempt, self.program)
            shown = self._illustration(attempt)
            result = feedback.describe(
                attempt, mistakes, shown, self.submission, self.contents, self.language
            )
            if self.reveals and not result.passed:
                result = replace(result, revealed=feedback.reveal(attempt, self.language))
            if not self.reference and attempt.failed_checks and (broken := self._broken(own.task)):
                result = replace(result, credit=feedback.waiting_on(broken))
            results.append(replace(result, pictures=_pictures(own, shown)))
        self.language.conclude()
        return results

    def _play(self, attempt: Attempt, hidden: bool) -> None:
        task, cases = attempt.task, attempt.still_to_run(hidden)
        if task.entry and cases:
            # The tasks of `answers()` share one call, and so one time limit.
            if task.function not in self._unchanging:
                self._unchanging[task.function] = attempt.ask(self.program, cases[:1])
            attempt.record(cases, self._unchanging[task.function] * len(cases))
            return
        if self.reference:
            # A function that has hung once is not waited for again.
            hung = {other.task.function for other in self._attempts if other.fatal}
            attempt.stand_ins = self._stand_ins([name for name in task.uses if name in hung])
        attempt.play(self.program, cases)

    def _follow_through(self, attempt: Attempt) -> Attempt:
        """One mistake costs once: try a failed task again, with right code where it leans."""
        task = attempt.task
        if not self.reference or not attempt.failed_checks:
            return attempt
        broken = self._broken(task)
        if set(broken) <= set(attempt.stand_ins):
            return attempt
        again = Attempt(task, self._stand_ins(broken))
        failed = attempt.failed_checks
        for check in task.checks:
            if check not in failed:
                again.trials |= {trial.case: trial for trial in attempt.of(check.cases)}
        again.play(self.program, [case for check in failed for case in check.cases])
        return again if again.leaned_on and again.score >= attempt.score else attempt

    def _broken(self, task: Task) -> list[str]:
        """The functions that it uses which were attempted, and have lost points."""
        return [
            name
            for name in task.uses
            if self._attempt_at(name).failed_checks and self._was_attempted(name)
        ]

    def _attempt_at(self, function: str) -> Attempt:
        return next(each for each in self._attempts if each.task.function == function)

    def _stand_ins(self, functions: list[str]) -> dict[str, StandIn]:
        assert self.reference
        return {
            own.task.function: StandIn(
                self.reference, len(own.task.parameters), own.answers_in_lists
            )
            for own in map(self._attempt_at, functions)
        }

    def _was_attempted(self, function: str) -> bool:
        """Not missing, not a stub, and not a wrapper around either."""
        definition = self.contents.definitions.get(function)
        attempt = self._attempt_at(function)
        if attempt.fatal:
            return True
        failures = [trial.answer.failure for trial in attempt.trials.values()]
        if all(failure and failure.kind in ("missing", "unwritten") for failure in failures):
            return False
        if not definition:  # made by an assignment, as with np.vectorize
            return True
        if definition.stub:
            return False
        lines = self.submission.sources[definition.file].split("\n")
        words = re.findall(r"\w+", " ".join(lines[definition.line - 1 : definition.end]))
        mentioned = [name for name in attempt.task.uses if spellings(name, words)]
        return all(map(self._was_attempted, mentioned))

    def _illustration(self, attempt: Attempt) -> Trial | None:
        """The smallest failure that can be shown; public twins are run if there is none yet."""
        failures = attempt.failures
        if attempt.fatal or not failures:
            return attempt.fatal
        shown = [trial for trial in failures if trial.answer.showable]
        if not shown:
            cases = [trial.case for trial in failures if not trial.case.hidden] or [
                case for check in attempt.failed_checks for case in check.examples()
            ]
            trials = attempt.judged(cases, attempt.ask(self.program, cases, for_show=True))
            shown = [trial for trial in trials if not trial.verdict.passed]
        return min(shown or failures, key=lambda trial: len(trial.case.encoded))


def _pictures(attempt: Attempt, shown: Trial | None) -> list[Figure | Table]:
    """Of the student's own code, and of the case that illustrates its failure."""
    trials = [trial for trial in attempt.trials.values() if trial.answer.showable]
    if shown and shown.answer.showable and all(shown.case.figure != t.case.figure for t in trials):
        trials.append(shown)
    return [
        picture
        for trial in trials
        if trial.case.figure and not trial.answer.failure
        for picture in pictures_of(trial.case, trial.answer)
    ]

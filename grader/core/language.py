"""A submission's program, and how tasks and values are put to its author: here, in Python."""

from typing import Self

from grader.core.attempt import Attempt, Trial
from grader.core.cases import Hint, Task
from grader.core.results import Example
from grader.core.showing import show
from grader.core.submission import Contents
from grader.sandbox.program import Program


class Language:
    def __init__(self, program: Program) -> None:
        self.program = program

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.program.close()

    def prepare(self, contents: Contents, tasks: list[Task]) -> list[Task]:
        """Get ready to run the tasks, and return them with this language's limits."""
        self.program.entries = contents.entries
        return tasks

    def signature(self, task: Task) -> str:
        return task.signature

    def example(self, task: Task, trial: Trial) -> Example:
        answer, case = trial.answer, trial.case
        right = case.judge.right_answer()
        return Example(
            list(zip(task.parameters, map(show, case.arguments), strict=True)),
            "" if right is None else case.judge.present(right),
            "" if answer.failure else case.judge.present(answer.value),
        )

    def verdict(self, task: Task, message: str) -> str:
        """A judge's message, whose shapes and indices are Python's."""
        return message

    def hint(self, hint: Hint) -> Hint:
        return hint

    def vet(self, attempt: Attempt) -> None:
        """Note a failure that may be the interpreter's and not the student's."""

    def conclude(self) -> None:
        """Raise NeedsAttention if there was any."""

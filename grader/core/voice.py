"""How tasks and values are put to a student: by default, as Python has them."""

from grader.core.attempt import Attempt, Trial
from grader.core.cases import Hint, Task
from grader.core.results import Example
from grader.core.showing import show


class Voice:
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
        """Raise NeedsAttention if the failure may be the interpreter's and not the student's."""

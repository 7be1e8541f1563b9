"""What came of a submission. Everything here may be shown to its author."""

from typing import Any, Literal

from msgspec import Struct

from grader.core.cases import Hint
from grader.core.figures import Figure, Table

Status = Literal["graded", "missing", "needs_attention", "grader_error"]


class Excerpt(Struct, frozen=True):
    file: str
    lines: list[tuple[int, str]]
    marked: int  # the line at fault, or 0


class Example(Struct, frozen=True):
    """A public case that failed, with its values as text."""

    arguments: list[tuple[str, str]]
    expected: str
    returned: str


class CheckResult(Struct, frozen=True):
    title: str
    score: float
    max_score: float
    summary: str


class TaskResult(Struct, frozen=True):
    name: str
    signature: str
    score: float
    max_score: float
    checks: list[CheckResult]
    mistakes: list[Hint]
    finding: str  # what was seen
    credit: str  # why points were kept, under follow-through
    advice: str  # what to look at
    example: Example | None = None
    excerpt: Excerpt | None = None
    remarks: list[str] = []  # for the instructor

    @property
    def passed(self) -> bool:
        return self.score >= self.max_score

    @property
    def message(self) -> str:
        return " ".join(filter(None, (self.finding, self.advice, self.credit)))


class Note(Struct, frozen=True):
    text: str
    excerpt: Excerpt | None = None


class Flag(Struct, frozen=True):
    """Something for the instructor to look at."""

    name: str
    text: str


class Result(Struct, frozen=True):
    student: str
    status: Status
    max_score: float
    variant: int | None = None
    flags: list[Flag] = []
    tasks: list[TaskResult] = []
    notes: list[Note] = []
    figures: list[Figure] = []
    tables: list[Table] = []
    report: str | None = None

    @property
    def score(self) -> float | None:
        if self.status != "graded":
            return None
        return round(sum(task.score for task in self.tasks), 2)

    @property
    def passed(self) -> bool:
        return self.status == "graded" and all(task.passed for task in self.tasks)

    def as_json(self) -> dict[str, Any]:
        """One element of `submissions` in results.json."""
        return {
            "student": self.student,
            "variant": self.variant,
            "status": self.status,
            "score": self.score,
            "max_score": self.max_score,
            "report": self.report,
            "flags": [flag.name for flag in self.flags],
            "message": " ".join(flag.text for flag in self.flags),
            "notes": [note.text for note in self.notes],
            "tasks": [
                {
                    "name": task.name,
                    "score": task.score,
                    "max_score": task.max_score,
                    "mistakes": [mistake.name for mistake in task.mistakes],
                    "message": task.message,
                }
                for task in self.tasks
            ],
        }

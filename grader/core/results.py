"""What came of a submission. It holds nothing of the hidden cases.

The course stores these types: add fields with defaults, and rename none.
"""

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
    passed: bool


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
    flags: list["Flag"] = []
    pictures: list[Figure | Table] = []

    @property
    def passed(self) -> bool:
        # A task that is worth no points still passes or fails.
        return self.score >= self.max_score and (self.max_score > 0 or not self.finding)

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
    private: bool = False  # kept out of the student's report


class Step(Struct, frozen=True):
    """One step from the sum of the tasks to the mark."""

    text: str
    reason: str = ""  # the instructor's own words, kept out of the student's report


class Result(Struct, frozen=True):
    student: str
    status: Status
    max_score: float
    variant: int | None = None
    flags: list[Flag] = []
    tasks: list[TaskResult] = []
    notes: list[Note] = []
    # The course adds the rest.
    adjusted: float | None = None  # the mark, where it is not the sum of the tasks
    steps: list[Step] = []
    days_late: int = 0
    grade: str = ""
    group: str = ""
    report: str | None = None
    files: list[str] = []

    @property
    def score(self) -> float | None:
        if self.status != "graded":
            return None
        if self.adjusted is not None:
            return self.adjusted
        return round(sum(task.score for task in self.tasks), 2)

    @property
    def passed(self) -> bool:
        return self.status == "graded" and all(task.passed for task in self.tasks)

    @property
    def figures(self) -> list[Figure]:
        """Figures with the same caption are laid over each other."""
        merged: dict[str, Figure] = {}
        for task in self.tasks:
            for figure in task.pictures:
                if isinstance(figure, Figure):
                    merged[figure.caption] = merged.get(figure.caption, figure).overlaid(figure)
        return list(merged.values())

    @property
    def tables(self) -> list[Table]:
        pictures = [picture for task in self.tasks for picture in task.pictures]
        return list({each.caption: each for each in pictures if isinstance(each, Table)}.values())

    def as_json(self) -> dict[str, Any]:
        """One element of `submissions` in results.json."""
        return {
            "student": self.student,
            "variant": self.variant,
            "status": self.status,
            "score": self.score,
            "max_score": self.max_score,
            "report": self.report,
            "group": self.group,
            "grade": self.grade,
            "days_late": self.days_late,
            "adjustments": [{"text": step.text, "reason": step.reason} for step in self.steps],
            "files": self.files,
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

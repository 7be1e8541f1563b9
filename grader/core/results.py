"""What came of a submission. Only `TaskResult.revealed` holds anything of the hidden cases.

The course stores these types: add fields with defaults, and rename none.
"""

from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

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


class Revealed(Struct, frozen=True):
    """The right values behind a failure. The ledger drops them until the lab is released."""

    finding: str = ""
    example: Example | None = None
    answer: str = ""  # the key's, to a task worked by hand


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
    revealed: Revealed | None = None
    worked: bytes = b""  # what `answers()` gave for the variant, packed; for `similarity`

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


class PartResult(Struct, frozen=True):
    """A part of the lab that the instructor marks, such as the defence."""

    name: str
    score: float | None  # None until it is entered
    out_of: float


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
    parts: list[PartResult] = []
    before_parts: float | None = None
    days_late: int = 0
    grade: str = ""
    group: str = ""
    report: str | None = None
    files: list[str] = []

    @property
    def score(self) -> float | None:
        if self.status != "graded" or self.awaited:
            return None
        if self.adjusted is not None:
            return self.adjusted
        return round(sum(task.score for task in self.tasks), 2)

    @property
    def code_score(self) -> float | None:
        return self.before_parts if self.parts else self.score

    @property
    def awaited(self) -> list[str]:
        """The parts without which there is no mark yet."""
        return [part.name for part in self.parts if part.score is None]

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

    def in_brief(self) -> "Result":
        """Without what only a report needs, which would pile up over a large class."""
        tasks = [
            replace(task, checks=[], example=None, excerpt=None, pictures=[], revealed=None)
            for task in self.tasks
        ]
        return replace(self, tasks=tasks)

    def as_json(self) -> dict[str, Any]:
        """One element of `submissions` in results.json."""
        return {
            "student": self.student,
            "variant": self.variant,
            "status": self.status,
            "score": self.score,
            "max_score": self.max_score,
            "code_score": self.code_score,
            "parts": {part.name: part.score for part in self.parts},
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

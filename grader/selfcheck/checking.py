"""Grades one piece of work on public cases."""

import importlib
import threading
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from grader.core.grading import Grader
from grader.core.points import weighted
from grader.core.results import Result
from grader.core.submission import Submission
from grader.i18n import _
from grader.intake import deliveries, submissions
from grader.reports import pages


@dataclass
class SelfCheck:
    lab: str
    title: str
    points: Mapping[str, float]
    grader: Grader

    def of_file(self, path: Path, variant: int | None) -> Result:
        work = deliveries.one_student(path)
        return self.of(work.sender.name, lambda: submissions.read(work), variant)

    def of(self, name: str, read: Callable[[], Submission], variant: int | None) -> Result:
        # matplotlib loads while the student's code runs.
        loading = threading.Thread(target=importlib.import_module, args=["grader.reports.drawing"])
        loading.start()
        result = weighted(self.grader.grade(name, read, variant), self.points)
        self.grader.close()
        loading.join()
        return replace(result, flags=[flag for flag in result.flags if not flag.private])

    def report(self, result: Result) -> bytes:
        return pages.report(_(self.title), result, self_check=True)

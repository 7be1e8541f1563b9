"""Grades one piece of work on public cases."""

import importlib
import threading
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from grader.core.grading import Grader
from grader.core.points import weighted
from grader.core.results import Flag, Result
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
    unchecked: Collection[str] = ()  # the tasks whose judges know only the form

    def of_file(self, path: Path, variant: int | None) -> Result:
        work = deliveries.one_student(path)
        return self.of(work.sender.name, lambda: submissions.read(work), variant)

    def of(self, name: str, read: Callable[[], Submission], variant: int | None) -> Result:
        # matplotlib loads while the student's code runs.
        loading = threading.Thread(target=importlib.import_module, args=["grader.reports.drawing"])
        loading.start()
        result = self._scored(self.grader.grade(name, read, variant))
        self.grader.close()
        loading.join()
        return replace(result, flags=[flag for flag in result.flags if not flag.private])

    def _scored(self, result: Result) -> Result:
        """A wrong form loses its points. A right one proves nothing, so it is left out."""
        passed = {task.name for task in result.tasks if task.passed}
        unknown = [name for name in self.points if name in self.unchecked and name in passed]
        result = weighted(result, {n: p for n, p in self.points.items() if n not in unknown})
        if not unknown:
            return result
        text = _(
            "Not checked, and left out of the total: {tasks} (points: {points:g}). "
            "The kit does not know these answers, so yours may be wrong."
        ).format(tasks=", ".join(unknown), points=sum(self.points[name] for name in unknown))
        return replace(result, flags=[*result.flags, Flag("not-checked", text)])

    def report(self, result: Result) -> bytes:
        return pages.report(_(self.title), result, self_check=True)

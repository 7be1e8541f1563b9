"""Grades a class, and writes its reports, its page and its gradebook."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from msgspec.structs import replace

from grader import parallel
from grader.core import grading
from grader.core.results import Flag, Result
from grader.exports import gradebook
from grader.files import replace_file
from grader.i18n import _
from grader.intake.folder import Delivery
from grader.labs.authoring import SOLUTION
from grader.labs.casebook import Casebook
from grader.reports import pages
from grader.sandbox.child import Sandbox
from grader.sandbox.proof import Proof
from grader.sandbox.stand_in import StandIns

_UNSAFE_IN_NAMES = re.compile(r'[<>:"/\\|?*%#]|^(?=(con|prn|aux|nul|com\d|lpt\d)$)', re.IGNORECASE)
_LONGEST_NAME = 200  # bytes


def grader_for(casebook: Casebook, sandbox: Sandbox) -> grading.Grader:
    lab = casebook.lab
    limits = {task.function: task.limits for task in lab.tasks}
    stand_ins = StandIns(sandbox, lab.files(lab.source), SOLUTION, limits)
    return grading.Grader(casebook, sandbox, stand_ins)


@dataclass
class Batch:
    casebook: Casebook
    sandbox: Sandbox
    out: Path
    reports: bool = True

    def run(
        self, deliveries: Sequence[Delivery], workers: int, progress: Callable[[], object]
    ) -> list[Result]:
        (self.out / "reports" if self.reports else self.out).mkdir(parents=True, exist_ok=True)
        reports = _report_names([delivery.student for delivery in deliveries])
        results = []
        # Reports are drawn here, so matplotlib loads once, and while the workers are busy.
        for result in parallel.spread(self._grade, deliveries, workers, self._lost):
            results.append(self._report(result, reports[result.student]))
            progress()
        return sorted(results, key=lambda result: (result.student.casefold(), result.student))

    def publish(self, results: Sequence[Result], proof: Proof) -> None:
        lab = self.casebook.lab
        tasks = [task.name for task in lab.tasks]
        page = pages.class_page(_(lab.title), tasks, results, proof.confined)
        replace_file(self.out / "results.json", gradebook.results_json(lab.name, results, proof))
        replace_file(self.out / "index.html", page)
        # Last, since Windows refuses while the old one is open in Excel.
        replace_file(self.out / "gradebook.csv", gradebook.gradebook_csv(tasks, results))

    @cached_property
    def _grader(self) -> grading.Grader:
        return grader_for(self.casebook, self.sandbox)

    def _grade(self, delivery: Delivery) -> Result:
        return self._grader.grade(delivery.student, delivery.read, None)

    def _lost(self, delivery: Delivery, error: Exception) -> Result:
        return grading.failed(delivery.student, self.casebook.max_score, error)

    def _report(self, result: Result, report: str) -> Result:
        try:
            # A report from an earlier run would show an earlier mark.
            (self.out / report).unlink(missing_ok=True)
            if self.reports:
                page = pages.report(_(self.casebook.lab.title), result, self_check=False)
                replace_file(self.out / report, page)
                result = replace(result, report=report)
        except Exception as error:
            text = _("The mark stands, but the report could not be written: {cause}.")
            result = replace(
                result, flags=[*result.flags, Flag("no-report", text.format(cause=error))]
            )
        # What only the report needed does not pile up over a large class.
        tasks = [replace(task, checks=[], example=None, excerpt=None) for task in result.tasks]
        return replace(result, tasks=tasks, figures=[], tables=[])


def _report_names(students: Sequence[str]) -> dict[str, str]:
    """Names that stay valid and apart on Windows too, where letter case does not count."""
    names: dict[str, str] = {}
    for student in students:
        stem = _UNSAFE_IN_NAMES.sub("_", student).encode()[:_LONGEST_NAME].decode(errors="ignore")
        name, copy = stem, 1
        while name.casefold() in names:
            name = f"{stem}-{(copy := copy + 1)}"
        names[name.casefold()] = f"reports/{name}.html"
    return dict(zip(students, names.values(), strict=True))

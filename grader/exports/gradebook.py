"""results.json and gradebook.csv."""

import csv
import io
import re
from collections.abc import Mapping, Sequence

import msgspec

from grader import __version__
from grader.core.results import Result
from grader.i18n import _
from grader.sandbox.proof import Proof

FORMAT = 1


def pretty_json(document: object) -> bytes:
    return msgspec.json.format(msgspec.json.encode(document), indent=2) + b"\n"


def results_json(lab: str, results: Sequence[Result], proof: Proof | None) -> bytes:
    header = {"format": FORMAT, "lab": lab, "version": __version__, "sandbox": proof}
    return pretty_json(header | {"submissions": [result.as_json() for result in results]})


def gradebook_csv(tasks: Sequence[str], results: Sequence[Result]) -> bytes:
    manual = list(dict.fromkeys(part.name for result in results for part in result.parts))
    table = io.StringIO()
    writer = csv.writer(table)
    writer.writerow(
        [
            "student",
            "group",
            "variant",
            "status",
            "score",
            "max_score",
            "grade",
            "days_late",
            *["code_score"] * bool(manual),
            *map(as_text, manual),
            *tasks,
            "flags",
        ]
    )
    for result in results:
        scores = {task.name: task.score for task in result.tasks}
        entered = {part.name: part.score for part in result.parts}
        writer.writerow(
            [
                as_text(result.student),
                as_text(result.group),
                result.variant,
                result.status,
                figure(result.score),
                figure(result.max_score),
                as_text(result.grade),
                result.days_late or "",
                *[figure(result.code_score)] * bool(manual),
                *(figure(entered.get(part)) for part in manual),
                *(figure(scores.get(task)) for task in tasks),
                " ".join(flag.name for flag in result.flags),
            ]
        )
    # Excel needs the byte order mark to read Cyrillic names.
    return table.getvalue().encode("utf-8-sig")


def parts_csv(parts: Mapping[str, float], results: Sequence[Result]) -> bytes:
    """A sheet to fill in, with what has been entered so far. `parts` has the greatest scores."""
    table = io.StringIO()
    writer = csv.writer(table)
    headings = [as_text(f"{name} (0-{most:g})") for name, most in parts.items()]
    writer.writerow([_("Student"), _("Group"), *headings])
    for result in results:
        scores = [figure(part.score) for part in result.parts]
        writer.writerow([as_text(result.student), as_text(result.group), *scores])
    return table.getvalue().encode("utf-8-sig")


def figure(mark: float | None) -> str:
    """With a decimal point, and blank where there is no mark."""
    return "" if mark is None else f"{mark:.2f}".rstrip("0").removesuffix(".")


def as_text(cell: str) -> str:
    """Keep a spreadsheet from running a name as a formula, also where it splits at `;`."""
    return ";".join(
        f"'{part}" if re.match(r'[\s"]*[-=+@].', part, re.DOTALL) else part
        for part in cell.split(";")
    )

"""Moodle's worksheet, filled in, and its zip of feedback files."""

import csv
import html
import io
import re
import zipfile
from collections.abc import Iterable, Mapping
from contextlib import suppress

from grader.core.results import Result
from grader.exports.gradebook import as_text, figure
from grader.i18n import _
from grader.intake.columns import decimal
from grader.intake.lms_names import Sender
from grader.intake.worksheet import Participant, Worksheet

_OURS = "[labgrade]"


def worksheet_csv(
    worksheet: Worksheet, marks: Mapping[str, Result]
) -> tuple[bytes, list[tuple[str, str]]]:
    """The file, and the grades that it changes. `marks` are by participant number.

    A row without a mark keeps its grade and its comment.
    """
    index, header = worksheet.columns.index, worksheet.columns.header.cells
    table, replaced = io.StringIO(), []
    writer = csv.writer(table)
    writer.writerow(header)
    for participant in worksheet.participants.values():
        cells = (participant.row.cells + [""] * len(header))[: len(header)]
        result = marks.get(participant.number)
        if result and result.score is not None:
            share = result.score / result.max_score
            old, new = cells[index["grade"]], figure(share * _maximum(worksheet, participant))
            cells[index["grade"]] = new
            with suppress(ValueError):
                replaced += [(result.student, f"{old} → {new}")] * (figure(decimal(old)) != new)
            if "comments" in index:
                # What the instructor wrote stays; only our own last comment is replaced.
                theirs = re.sub(
                    rf"(<p>)?{re.escape(_OURS)}.*", "", cells[index["comments"]], flags=re.S
                )
                cells[index["comments"]] = theirs + _comment(result)
        writer.writerow(
            _safe(cell, column == index.get("comments")) for column, cell in enumerate(cells)
        )
    return table.getvalue().encode("utf-8-sig"), replaced


def _maximum(worksheet: Worksheet, participant: Participant) -> float:
    try:
        maximum = decimal(worksheet.columns.cell(participant.row, "maximum"))
    except ValueError:
        maximum = 0
    if maximum <= 0:
        cause = _("there is no maximum grade; set the assignment's grade type to points")
        raise worksheet.error(participant.row, cause)
    return maximum


def _comment(result: Result) -> str:
    grade = f" ({result.grade})" if result.grade else ""
    lines = [f"{_OURS} {figure(result.score)} / {figure(result.max_score)}{grade}"]
    for task in result.tasks:
        if not task.passed:
            causes = "; ".join(_(hint.title) for hint in task.mistakes)
            lines.append(f"{task.name}: {figure(task.score)} / {figure(task.max_score)}. {causes}")
    lines += [step.text.replace("`", "") for step in result.steps]
    return f"<p>{'<br>'.join(html.escape(line.strip()) for line in lines)}</p>"


def _safe(cell: str, is_html: bool) -> str:
    """A backslash before a quote would break Moodle's reading of the whole file."""
    if is_html:  # an entity shows as the same sign, and starts no formula
        cell = re.sub(r"^[-=+@]", lambda sign: f"&#{ord(sign[0])};", cell)
    return (cell if is_html else as_text(cell)).replace("\\", "&#92;")


def feedback_zip(reports: Iterable[tuple[Sender, bytes]]) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for sender, report in reports:
            # Moodle finds the number by splitting at underscores.
            name = re.sub(r"""[&<>"'`|:\\/]""", "", sender.name).replace("_", " ")
            archive.writestr(f"{name}_{sender.number}_assignsubmission_file_/report.html", report)
    return packed.getvalue()

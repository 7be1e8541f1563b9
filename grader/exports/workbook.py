"""The gradebook of all labs as a workbook, with a sheet for each group."""

import io
import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from openpyxl import Workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from grader.core.results import Result
from grader.i18n import _


class Line(NamedTuple):
    student: str
    group: str
    variant: int | None
    marks: Mapping[str, Result]  # by lab


def workbook(labs: Mapping[str, float], lines: Sequence[Line], with_grades: bool) -> bytes:
    """`labs` gives each lab's greatest mark."""
    book = Workbook()
    book.remove(book.worksheets[0])
    header: list[object] = [_("Student"), _("Variant")]
    for lab, most in labs.items():
        header += [f"{lab} / {most:g}", *[_("Grade")] * with_grades]
    for group in sorted({line.group for line in lines} or {""}):
        title = re.sub(r"[\\/?*:\[\]'\0-\x1f]", " ", group).strip()[:28]
        sheet = book.create_sheet(title or _("Students"))
        rows = [
            [*header, _("Total")],
            *(_row(line, labs, with_grades) for line in lines if line.group == group),
        ]
        for number, row in enumerate(rows, 1):
            for column, value in enumerate(row, 1):
                cell = sheet.cell(number, column)
                if isinstance(value, str):
                    cell.value = ILLEGAL_CHARACTERS_RE.sub("", value)
                    cell.data_type = "s"  # or a name such as =1+1 would be a formula
                elif isinstance(value, int | float):
                    cell.value = value
                cell.font = Font(bold=number == 1)
        for column, values in enumerate(zip(*rows, strict=True), 1):
            width = max(len(str(value or "")) for value in values)
            sheet.column_dimensions[get_column_letter(column)].width = min(width + 3, 50)
        sheet.freeze_panes = "B2"
    packed = io.BytesIO()
    book.save(packed)
    return packed.getvalue()


def _row(line: Line, labs: Mapping[str, float], with_grades: bool) -> list[object]:
    results = [line.marks.get(lab) for lab in labs]
    declared = {each.variant for each in results if each and each.variant is not None}
    row: list[object] = [
        line.student,
        line.variant or (declared.pop() if len(declared) == 1 else None),
    ]
    for result in results:
        row += [result and result.score, *[(result and result.grade) or None] * with_grades]
    scores = [each.score for each in results if each and each.score is not None]
    # A total that left out work still to be settled would count it as zero.
    unsettled = any(each and each.score is None and each.status != "missing" for each in results)
    return [*row, round(sum(scores), 2) if scores and not unsettled else None]

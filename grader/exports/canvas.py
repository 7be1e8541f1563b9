"""A file for Canvas's gradebook import."""

import csv
import io
import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from grader.core.results import Result
from grader.errors import UserError
from grader.exports.gradebook import as_text, figure
from grader.i18n import _
from grader.intake.columns import Columns, bare, decimal
from grader.tables import read_rows

_IDENTITY = {name: name for name in ("Student", "ID", "SIS User ID", "SIS Login ID", "Section")}
_POINTS = "Points Possible"


def new_column(column: str, marks: Mapping[str, Result], max_score: float) -> bytes:
    """`marks` are by Canvas's user id."""
    rows = [["Student", "ID", "Section", column], [_POINTS, "", "", figure(max_score)]]
    rows += [
        [each.student, number, each.group, figure(each.score)] for number, each in marks.items()
    ]
    return _csv(rows)


def filled_in(
    path: Path, column: str, hints: Sequence[str], marks: Mapping[str, Result]
) -> tuple[bytes, set[str]]:
    """Canvas's own export, cut down to one assignment; and the ids that it lists."""
    rows = read_rows(path)
    headers = (Columns(row, _IDENTITY) for row in rows[:20])
    columns = next((each for each in headers if "Student" in each and "ID" in each), None)
    if columns is None:
        text = _("{file} is not a Canvas gradebook: it has no Student and ID columns.")
        raise UserError(text.format(file=path))
    columns.index["mark"] = _assignment(columns.header.cells, column, hints)
    rows = [row for row in rows if row.number >= columns.header.number]
    possible = [
        columns.cell(row, "mark") for row in rows if columns.cell(row, "Student") == _POINTS
    ]
    try:
        maximum = decimal(possible[0])
    except (IndexError, ValueError):
        text = _("{file} does not give the assignment's Points Possible.")
        raise UserError(text.format(file=path)) from None
    table = []
    for row in rows:
        cells = [columns.cell(row, field) for field in columns.index]
        result = marks.get(columns.cell(row, "ID").removesuffix(".0"))
        if result and result.score is not None:
            cells[-1] = figure(result.score / result.max_score * maximum)
        if columns.cell(row, "Student"):
            table.append(cells)
    return _csv(table), {columns.cell(row, "ID").removesuffix(".0") for row in rows}


def _assignment(header: list[str], column: str, hints: Sequence[str]) -> int:
    assignments = [name for name in header if re.search(r"\(\d+\)$", name)]
    if column:
        titled = [n for n in assignments if bare(column) in (bare(n), bare(n.rpartition("(")[0]))]
        found = titled or [name for name in assignments if name.endswith(f"({column})")]
    else:
        found = [
            name
            for name in assignments
            if any(bare(hint) in bare(name) for hint in hints if len(hint) > 3)
        ]
        found = found or assignments
    if len(found) != 1:
        text = _("Say with --column which assignment this is: {names}.")
        raise UserError(text.format(names="; ".join(assignments)))
    return header.index(found[0])


def _csv(rows: list[list[str]]) -> bytes:
    table = io.StringIO()
    csv.writer(table).writerows([as_text(cell) for cell in row] for row in rows)
    return table.getvalue().encode("utf-8-sig")

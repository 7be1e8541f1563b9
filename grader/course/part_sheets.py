"""Reads the scores of manual parts from a group's spreadsheet: all of them, or none."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from grader.course import parts, people
from grader.course.ledger import Ledger
from grader.course.records import Student
from grader.course.settings import groups_in
from grader.errors import UserError
from grader.i18n import _
from grader.intake import roster
from grader.intake.columns import bare, decimal
from grader.tables import Row, read_sheets

_ANY_PART = {"mark", "score", "grade", "points", "оцінка", "бал", "бали", "оценка", "балл", "баллы"}
# As in `Report (0-10)`, `Report /10` and `Звіт (макс. 10)`.
_GREATEST = re.compile(
    r"(?:\b0\s*[-–…]+|/|\b(?:max|макс\w*|out of|до|з|із|из)\b\.?)\s*(\d+(?:[.,]\d+)?)", re.I
)
_SUMMARY = re.compile(r"(average|mean|середн|средн)\w*( \w+)?:?", re.IGNORECASE)


class _Column(NamedTuple):
    place: int
    part: str
    out_of: float


def read(ledger: Ledger, path: Path, only: str = "") -> list[parts.Entry]:
    """An empty cell changes nothing."""
    parts.require(ledger)
    sheets, names = read_sheets(path), people.NameIndex(ledger.students.values())
    groups = {name for student in ledger.students.values() for name in groups_in(student.group)}
    entries, rows = [], dict[tuple[int, str], int]()
    for title, sheet in sheets.items():
        for line in roster.lines_of(path, sheet, title * (bare(title) in groups)):
            if _SUMMARY.fullmatch(line.person.name):
                continue
            try:
                for student, part, share in _in_line(ledger, names, line, only):
                    # Even with an empty cell: the other row or sheet may be for another lab.
                    if (student.id, part) in rows:
                        text = _("{name} stands in row {row} too, or on another sheet")
                        raise UserError(text.format(name=student.name, row=rows[student.id, part]))
                    rows[student.id, part] = line.row.number
                    entries += [parts.Entry(student, part, share)] * (share is not None)
            except UserError as error:
                raise roster.row_error(path, line.row.number, str(error).rstrip(".")) from None
    if not entries:
        text = _("{file} has no score. It needs a column of names, and one headed: {names}.")
        raise UserError(text.format(file=path, names=only or ", ".join(ledger.terms.parts)))
    return entries


def _columns(ledger: Ledger, header: Row, only: str) -> Iterator[_Column]:
    """A heading that is the part's name wins over one that merely holds it."""
    plain = [_GREATEST.sub("", heading) for heading in header.cells]
    for part in [only] if only else ledger.terms.parts:
        found = [n for n, text in enumerate(plain) if parts.meant(ledger, text) == part]
        found = found or [
            n
            for n, text in enumerate(plain)
            if part in (parts.meant(ledger, word) for word in re.findall(r"[^\W\d]+", text))
        ]
        found = found or [n for n, text in enumerate(plain) if only and bare(text) in _ANY_PART]
        if len(found) > 1:
            text = _("two columns are headed like “{heading}”; keep one")
            raise UserError(text.format(heading=header.cells[found[0]]))
        for index in found:
            most = _GREATEST.search(header.cells[index])
            yield _Column(index, part, decimal(most[1]) if most else 0)


def _in_line(
    ledger: Ledger, names: people.NameIndex, line: roster.Line, only: str
) -> Iterator[parts.Entry]:
    cells = dict(enumerate(line.row.cells))
    columns = list(_columns(ledger, line.header, only))
    try:
        student = _student(list(ledger.students.values()), names, line.person)
    except UserError:
        if any(cells.get(column.place) for column in columns):
            raise
        return
    for index, part, out_of in columns:
        cell, terms = cells.get(index), ledger.terms.parts[part]
        yield parts.Entry(student, part, parts.share_of(terms, cell, out_of) if cell else None)


def _student(students: list[Student], names: people.NameIndex, person: roster.Listed) -> Student:
    fitting = [each for each in students if person.email and each.email == person.email]
    fitting = fitting or names.exactly(person.name) or names.fitting(person.name)
    fitting = fitting or [each for each in students if people.abbreviates(person.name, each.name)]
    fitting = fitting or [people.find(students, person.name.lstrip("'"))]
    own = [
        each
        for each in fitting
        if not (person.group and each.group) or groups_in(person.group) & groups_in(each.group)
    ]
    if not own:
        text = _("{name} is not in the group {group}")
        raise UserError(text.format(name=person.name, group=person.group))
    return own[0] if len(own) == 1 else people.find(own, person.name)

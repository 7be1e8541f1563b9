"""A list of students as people keep it, or as Moodle and Canvas export it."""

import re
from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct

from grader.errors import UserError
from grader.i18n import _
from grader.intake.columns import EMAIL, GROUP, Columns, bare
from grader.intake.entries import printable
from grader.tables import Row, read_sheets

_HEADINGS = {
    "full": "full name; student; student name; ФИО; полное имя; фамилия имя отчество; "
    "фамилия и имя; фамилия имя; ФИО студента; студент; ПІБ; ПІП; ПІБ студента; повна назва; "
    "повне ім'я; прізвище ім'я по батькові; прізвище ім'я та по батькові; прізвище та ім'я; "
    "прізвище ім'я; здобувач",
    "last": "last name; surname; family name; фамилия; прізвище",
    "first": "first name; given name; name; имя; ім'я",
    "middle": "middle name; patronymic; отчество; по батькові",
    "group": GROUP,
    "team": "team; group name; команда; бригада",
    "variant": "variant; variant no; variant number; вариант; варіант; вар; № варианта; "
    "номер варианта; № варіанта; № варіанту; номер варіанта; номер варіанту",
    "email": EMAIL + "; SIS login ID",
    "login": "login; username; github; github username; SIS login ID; логин; логін",
    "id": "id; id number; student id; индивидуальный номер; індивідуальний номер",
    "canvas_id": "canvas id; canvas user id",
    "canvas_export": "SIS user ID; section",
}
_WORDS = {
    "full": "піб піп фио",
    "group": "group група групи группа группы",
    "variant": "variant вар варіант варіанта варіанту вариант варианта",
}
_NAMES = ("full", "last", "first")
# A row such as "Список групи КН-21", or just "КН-21".
_GROUP_TITLE = re.compile(
    r".*?\b(?i:group|групп?[аиы])\b[\s:№]*(.+)|([A-ZА-ЯІЇЄ]{2,6}[a-zа-яі]?-\d\S*)"
)
_TOTAL = re.compile(r"(total|всього|усього|разом|всего|итого)\b", re.IGNORECASE)
_NOT_PEOPLE = {"pointspossible", "studenttest", "teststudent"}  # rows of Canvas's gradebook


class Listed(Struct, frozen=True):
    name: str
    group: str = ""
    team: str = ""
    email: str = ""
    login: str = ""
    own_id: str = ""  # any number that the instructor tells namesakes apart by
    canvas_id: str = ""
    variant: int | None = None


class Line(Struct, frozen=True):
    person: Listed
    row: Row
    header: Row


def read(path: Path) -> list[Listed]:
    sheets = {title: rows for title, rows in read_sheets(path).items() if rows}
    people: dict[Listed, int] = {}
    # Sheets named after groups go first; those have a digit in their names.
    for title, rows in sorted(sheets.items(), key=lambda sheet: not re.search(r"\d", sheet[0])):
        lines = lines_of(path, rows, title if len(sheets) > 1 else "")
        found = [(line.row.number, line.person) for line in lines]
        if not found and len(sheets) > 1 and len(rows) > 1:
            text = _("{file}: the sheet “{sheet}” has no column of names. Head one, or hide it.")
            raise UserError(text.format(file=path, sheet=title))
        known = {bare(person.name) for person in people}
        if not re.search(r"\d", title) and all(bare(each.name) in known for _row, each in found):
            continue  # the same people again, as on a sheet of attendance
        for number, person in found:
            if person in people:
                cause = _(
                    "{name} is in row {row} too. Delete one, or tell them apart by e-mail or ID"
                )
                raise row_error(path, number, cause.format(name=person.name, row=people[person]))
            people[person] = number
    if not people:
        text = _("{file} lists no student under a heading such as Name, ПІБ or ФИО.")
        raise UserError(text.format(file=path))
    return list(people)


def lines_of(path: Path, rows: list[Row], group: str) -> Iterator[Line]:
    """The rows of one sheet that name a person."""
    columns = None
    for row in rows:
        filled = [cell for cell in row.cells if cell]
        header = Columns(row, _HEADINGS, _WORDS)
        if any(field in header for field in _NAMES) and (
            columns is None or len(header.index) >= min(2, len(filled))
        ):
            if repeated := {*header.repeated} & {*_NAMES, "variant"}:
                cause = _("two columns are headed like “{heading}”; keep one")
                heading = row.cells[header.index[min(repeated)]]
                raise row_error(path, row.number, cause.format(heading=heading))
            columns = header
        elif len(filled) == 1 and (title := _GROUP_TITLE.fullmatch(filled[0])):
            group = title[1] or title[2]
        elif _TOTAL.match(filled[0]):
            continue
        elif columns and (person := _person(path, columns, row, group)):
            yield Line(person, row, columns.header)


def _person(path: Path, columns: Columns, row: Row, group: str) -> Listed | None:
    def cell(field: str) -> str:
        return printable(" ".join(columns.cell(row, field).split()))

    name = cell("full") or " ".join(filter(None, map(cell, ("last", "first", "middle"))))
    if not name and (cell("email") or cell("variant")):
        raise row_error(path, row.number, _("the name is empty"))
    if not name or bare(name) in _NOT_PEOPLE:
        return None
    written = cell("variant").strip("-–— ")
    variant = re.fullmatch(
        r"(?:№|вар\w*\.?|var\w*\.?)?\s*0*([1-9]\d{0,5})(?:[.,]0*)?", cell("variant").lower()
    )
    if written and not variant:
        cause = _("the variant must be a whole number from 1, and is “{value}”")
        raise row_error(path, row.number, cause.format(value=cell("variant")))
    return Listed(
        name,
        cell("group") or group,
        cell("team"),
        cell("email").lower() if "@" in cell("email") else "",
        cell("login").lower(),
        cell("id"),
        (cell("canvas_id") or (cell("id") if "canvas_export" in columns else "")).removesuffix(
            ".0"
        ),
        int(variant[1]) if variant else None,
    )


def row_error(path: Path, row: int, cause: str) -> UserError:
    return UserError(_("{file}, row {row}: {cause}.").format(file=path, row=row, cause=cause))

"""Named columns of numbers from an instructor's CSV or XLSX file."""

import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from grader.errors import UserError
from grader.i18n import _
from grader.judges.reading import Array
from grader.tables import Row, read_rows

_NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?")
_MAYBE_THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2}[.,]\d{3}")
# Groups of three digits, where a space or a different decimal mark shows what they are.
_GROUPED = re.compile(
    r"[-+]?\d{1,3}((?P<space>[ '’])\d{3})+([.,]\d+)?"
    r"|[-+]?\d{1,3}((?P<mark>[.,])\d{3})+(?!(?P=mark))[.,]\d+"
)
_TOTAL = re.compile(r"(total|sum|mean|average|итого|всего|среднее|разом|[ув]сього|середнє)\b", re.I)


def read_columns(path: Path, names: Sequence[str], decimal_comma: bool = False) -> Array:
    """A row for each row under the header, which is the first row that has all the names."""
    rows = read_rows(path)
    if not rows:
        raise UserError(_("{file} is empty.").format(file=path))
    header = _header(path, rows, names)
    places = [_plain(header.cells).index(name) for name in _plain(names)]
    body = [row for row in rows if row.number > header.number]
    for row in body:
        if len(row.cells) > len(header.cells):
            raise _error(path, row, _("it has more cells than the header"))
        if any(map(_TOTAL.match, row.cells)):
            raise _error(path, row, _("it looks like a total and not like data, so delete it"))
    cells = [[_ungrouped("".join(row.cells[at : at + 1])) for at in places] for row in body]
    commas = decimal_comma or any(
        "," in cell and not _MAYBE_THOUSANDS.fullmatch(cell) for row in cells for cell in row
    )
    table = np.empty((len(body), len(names)))
    for (index, column), _blank in np.ndenumerate(table):
        try:
            table[index, column] = _number(cells[index][column], commas)
        except ValueError as error:
            raise _error(path, body[index], f"{names[column]}: {error}") from None
    return table


def _plain(names: Sequence[str]) -> list[str]:
    return [" ".join(name.split()).casefold() for name in names]


def _header(path: Path, rows: list[Row], names: Sequence[str]) -> Row:
    wanted = set(_plain(names))
    header = max(rows, key=lambda row: len(wanted & set(_plain(row.cells))))
    for name, plain in zip(names, _plain(names), strict=True):
        if not (count := _plain(header.cells).count(plain)):
            text = _("{file} has no column “{name}”. Its row {row} has: {cells}.")
            cells = ", ".join(header.cells)[:200]
            raise UserError(text.format(file=path, name=name, row=header.number, cells=cells))
        if count > 1:
            raise _error(path, header, _("two columns are named “{name}”").format(name=name))
    return header


def _ungrouped(cell: str) -> str:
    cell = " ".join(cell.split()).replace("−", "-")
    if grouped := _GROUPED.fullmatch(cell):
        return cell.replace(grouped["space"] or grouped["mark"], "")
    return cell


def _number(cell: str, commas: bool) -> float:
    if not cell:
        raise ValueError(_("the cell is empty; fill it in, or delete the row"))
    if _MAYBE_THOUSANDS.fullmatch(cell) and ("," in cell) != commas:
        text = _(
            "“{cell}” may be a fraction or thousands; save the numbers without thousands "
            "separators, and if commas are decimal add `decimal_comma: true` to the variant"
        )
        raise ValueError(text.format(cell=cell))
    plain = cell.replace(",", ".")
    if not _NUMBER.fullmatch(plain) or not abs(float(plain)) < 1e30:
        raise ValueError(_("“{cell}” is not a number").format(cell=cell[:40]))
    return float(plain)


def _error(path: Path, row: Row, cause: str) -> UserError:
    return UserError(
        _("{file}, row {row}: {cause}.").format(file=path, row=row.number, cause=cause)
    )

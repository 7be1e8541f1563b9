"""A CSV or XLSX file as rows of text, however a spreadsheet saved it."""

import csv
import io
import zipfile
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from grader.errors import UserError
from grader.files import decode
from grader.i18n import _

MAX_BYTES = 32 * 2**20  # of the file, and of a workbook's contents
MAX_ROWS = 100_000
MAX_COLUMNS = 200

_SEPARATORS = "\t;,|"  # on a tie the comma loses, since it may be a decimal one


class Row(NamedTuple):
    number: int
    cells: list[str]


def read_rows(path: Path) -> list[Row]:
    """The rows that are not empty, with their cells stripped. Of a workbook, the first sheet."""
    return next(iter(read_sheets(path).values()), [])


def read_sheets(path: Path) -> dict[str, list[Row]]:
    """The same for each visible sheet, by its title."""
    if not path.is_file():
        raise UserError(_("There is no file {file}.").format(file=path))
    _limit_size(path, path.stat().st_size)
    return _workbook(path) if zipfile.is_zipfile(path) else {"": _delimited(path)}


def _limit_size(path: Path, size: int) -> None:
    if size > MAX_BYTES:
        text = _("{file} is larger than {limit} MB.")
        raise UserError(text.format(file=path, limit=MAX_BYTES >> 20))


def _delimited(path: Path) -> list[Row]:
    text = decode(path.read_bytes())
    if text is None or "\0" in text:
        raise UserError(_("{file} is not a table. Save it as CSV or XLSX.").format(file=path))
    if text[:4].lower() == "sep=":  # Excel's hint; the line keeps its number
        text = text[5:]
    csv.field_size_limit(MAX_BYTES)  # a worksheet holds whole programs that were pasted as text
    sample = text.split("\n", 200)[:200]

    def regular_rows(separator: str) -> int:
        widths = Counter(map(len, csv.reader(sample, delimiter=separator)))
        return max((count for width, count in widths.items() if width > 1), default=0)

    try:
        separator = max(_SEPARATORS, key=regular_rows)
        return _rows(
            path, csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
        )
    except csv.Error as error:
        raise UserError(f"{path}: {error}") from None


def _workbook(path: Path) -> dict[str, list[Row]]:
    import openpyxl

    try:
        with zipfile.ZipFile(path) as archive:
            _limit_size(path, sum(entry.file_size for entry in archive.infolist()))
        book = openpyxl.load_workbook(io.BytesIO(path.read_bytes()), data_only=True)
        visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        return {sheet.title: _rows(path, _values(sheet)) for sheet in visible}
    except UserError:
        raise
    except Exception:  # a damaged workbook can raise nearly anything
        text = _("{file} is not a table. Save it as CSV or XLSX.")
        raise UserError(text.format(file=path)) from None


def _values(sheet: Any) -> Iterator[list[object]]:
    """A cell that is merged downwards, such as a group's, counts in each of its rows."""
    merged = {
        (row, area.min_col): sheet.cell(area.min_row, area.min_col).value
        for area in sheet.merged_cells.ranges
        if area.min_col == area.max_col
        for row in range(area.min_row, min(area.max_row, MAX_ROWS) + 1)
    }
    for cells in sheet.iter_rows(max_col=min(sheet.max_column, MAX_COLUMNS + 1)):
        yield [merged.get((cell.row, cell.column), _shown(cell)) for cell in cells]


def _shown(cell: Any) -> object:
    """A cell that shows 90% holds 0.9."""
    is_percentage = isinstance(cell.value, int | float) and "%" in cell.number_format
    return f"{cell.value * 100:g}%" if is_percentage else cell.value


def _rows(path: Path, records: Iterable[Iterable[object]]) -> list[Row]:
    rows = []
    for number, record in enumerate(records, 1):
        cells = ["" if cell is None else str(cell).strip() for cell in record]
        while cells and not cells[-1]:
            cells.pop()
        if number > MAX_ROWS or len(cells) > MAX_COLUMNS:
            text = _("{file} has more than {rows} rows or {columns} columns.")
            raise UserError(text.format(file=path, rows=MAX_ROWS, columns=MAX_COLUMNS))
        if cells:
            rows.append(Row(number, cells))
    return rows

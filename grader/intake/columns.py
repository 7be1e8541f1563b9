"""Finds a table's header, and what its columns mean, in English, Russian or Ukrainian."""

import re
import unicodedata
from collections.abc import Mapping
from functools import cache
from math import isfinite

from grader.tables import Row

EMAIL = (
    "email; e-mail; email address; mail; адрес электронной почты; электронная почта; почта; "
    "эл. почта; електронна пошта; адреса електронної пошти; ел. пошта; пошта"
)
GROUP = "group; groups; section; группа; группы; учебная группа; група; групи; академічна група"


def bare(text: str) -> str:
    """Letters and digits only, so that case, spacing and punctuation do not matter."""
    return re.sub(r"[\W_ʼ]", "", unicodedata.normalize("NFKC", text).casefold()).replace("ё", "е")


@cache
def _spellings(listed: str) -> list[str]:
    return [bare(each) for each in listed.split(";")]


class Columns:
    """`headings` gives each field's headings, parted by semicolons.

    Failing those, a column is a field's if its heading holds one of the field's `words`.
    """

    def __init__(
        self, header: Row, headings: Mapping[str, str], words: Mapping[str, str] = {}
    ) -> None:
        self.header = header
        self.index: dict[str, int] = {}
        self.repeated: list[str] = []  # fields that two columns fit equally well
        found = [bare(cell) for cell in header.cells]
        for field, spellings in headings.items():
            spelling = next((each for each in _spellings(spellings) if each in found), None)
            self._take(field, [index for index, each in enumerate(found) if each == spelling])
        for field in words.keys() - self.index.keys():
            wanted = set(words[field].split())
            unused = [
                each for each in enumerate(header.cells) if each[0] not in self.index.values()
            ]
            self._take(
                field, [index for index, cell in unused if wanted & {*map(bare, cell.split())}]
            )

    def _take(self, field: str, columns: list[int]) -> None:
        if columns:
            self.index[field] = columns[0]
        self.repeated += [field] * (len(columns) > 1)

    def __contains__(self, field: str) -> bool:
        return field in self.index

    def cell(self, row: Row, field: str) -> str:
        index = self.index.get(field, len(row.cells))
        return row.cells[index] if index < len(row.cells) else ""


def decimal(cell: str) -> float:
    """Raises ValueError."""
    if not isfinite(value := float(re.sub(r"\s", "", cell).replace(",", "."))):
        raise ValueError(cell)
    return value

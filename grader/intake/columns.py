"""Finds a table's header, and what its columns mean, in English, Russian or Ukrainian."""

import re
import unicodedata
from collections.abc import Mapping

from grader.tables import Row

EMAIL = (
    "email; e-mail; email address; mail; адрес электронной почты; электронная почта; почта; "
    "эл. почта; електронна пошта; адреса електронної пошти; ел. пошта; пошта"
)
GROUP = "group; groups; section; группа; группы; учебная группа; група; групи; академічна група"


def bare(text: str) -> str:
    """Letters and digits only, so that case, spacing and punctuation do not matter."""
    return re.sub(r"[\W_ʼ]", "", unicodedata.normalize("NFKC", text).casefold()).replace("ё", "е")


class Columns:
    """`headings` gives each field's headings, parted by semicolons."""

    def __init__(self, header: Row, headings: Mapping[str, str]) -> None:
        self.header = header
        self.index: dict[str, int] = {}
        found = [bare(cell) for cell in header.cells]
        for field, spellings in headings.items():
            for spelling in map(bare, spellings.split(";")):
                if spelling in found:
                    self.index.setdefault(field, found.index(spelling))

    def __contains__(self, field: str) -> bool:
        return field in self.index

    def cell(self, row: Row, field: str) -> str:
        index = self.index.get(field, len(row.cells))
        return row.cells[index] if index < len(row.cells) else ""


def decimal(cell: str) -> float:
    """Raises ValueError."""
    return float(re.sub(r"\s", "", cell).replace(",", "."))

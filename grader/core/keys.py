"""An answer key as data. A lab writes it, and `reports` lays it out."""

from typing import Any

from msgspec import Struct

from grader.core.figures import Figure, Table


class Section(Struct, frozen=True):
    title: str
    paragraphs: list[str] = []
    tables: list[Table] = []
    figures: list[Figure] = []
    task: str = ""  # if it is about one task alone, it goes when that task is switched off


class Key(Struct, frozen=True):
    answers: dict[str, Any]  # shaped as the student's `answers()`
    summary: str  # one line for the index
    sections: list[Section]

"""A task sheet as data, in the course's language. `reports` lays it out."""

from msgspec import Struct

from grader.core.figures import Figure, Table

Example = list[tuple[str, str]] | str  # names and values, or words


class TaskEntry(Struct, frozen=True):
    signature: str
    points: float
    description: str
    checks: list[tuple[str, float]]
    example: Example
    limit: str


class DataTable(Struct, frozen=True):
    table: Table
    file: str
    link: str  # the CSV itself, so that the page stands alone


class Sheet(Struct, frozen=True):
    variant: int
    aim: str
    theory: list[str]
    tasks: list[TaskEntry]
    notes: list[str]  # on the variant's data
    tables: list[DataTable]
    figures: list[Figure]
    departures: list[str]
    questions: list[str]
    is_own_lab: bool = False
    in_matlab: bool = False
    samples_in_columns: bool = False
    has_chromosomes: bool = False

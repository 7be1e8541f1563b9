"""What a kit checks of a table worked by hand, since it may not hold the table's values."""

from typing import Any

from grader.core.cases import PASS, Judge, Verdict
from grader.core.showing import show
from grader.judges import reading


class RowForm(Judge, frozen=True, eq=False):
    """Judges one row, and is given the whole table."""

    name: str
    size: int

    def decide(self, value: Any) -> Verdict:
        reading.shaped(reading.fields(value, [self.name])[0], f"`{self.name}`", (self.size,))
        return PASS

    def present(self, value: Any) -> str:
        return show(reading.fields(value, [self.name])[0])

"""A variant's fields as tables, with one value to a cell so that their CSV can be loaded."""

from collections import defaultdict
from typing import Any

from msgspec import Struct, structs

from grader.core.figures import Table


def tables_of(variant: Any) -> list[Table]:
    """One for the single values, one for the lists of each length, and one for each matrix."""
    fields = structs.asdict(variant) if isinstance(variant, Struct) else vars(variant)
    by_length: dict[int, dict[str, Any]] = defaultdict(dict)
    matrices = []
    for name, value in fields.items():
        if not _is_list(value):
            by_length[0][name] = [value]
        elif all(_is_list(row) and len(row) == len(value[0]) for row in value):
            header = [f"{name}{place}" for place in range(1, len(value[0]) + 1)]
            matrices.append(_table(name, header, value))
        else:
            by_length[len(value)][name] = value
    columns = [
        _table("", list(each), zip(*each.values(), strict=True)) for each in by_length.values()
    ]
    return columns + matrices


def _is_list(value: Any) -> bool:
    return isinstance(value, list | tuple) and len(value) > 0


def _table(caption: str, header: list[str], rows: Any) -> Table:
    return Table(caption, header, [list(map(str, row)) for row in rows])

"""A Jupyter notebook as one Python source. Its outputs are never even decoded."""

import re

import msgspec

_KEEPS_ITS_BODY = re.compile(r"\s*%%(time|timeit|capture|prun|writefile|file)\b")
_TIMED = re.compile(r"^(\s*)%time[ \t]+(?=\S)")
_MAGIC = re.compile(
    r"^(\s*)(?:%%?[A-Za-z]|![^=]|\?\w|[\w.]+\?\??\s*$|\w+\s*=\s*(?:![^=]|%[A-Za-z]))"
)
_FUNCTION = re.compile(r"^def (\w+)\b.*\n(?:[ \t)#].*\n|\n)*", re.MULTILINE)


class _Cell(msgspec.Struct):
    cell_type: str = ""
    source: str | list[str] = ""
    execution_count: int | None = None


class _Notebook(msgspec.Struct):
    cells: list[_Cell]


def source_of(content: bytes) -> str:
    """Raises ValueError if it is no notebook."""
    try:
        cells = msgspec.json.decode(content.removeprefix(b"\xef\xbb\xbf"), type=_Notebook).cells
    except (msgspec.DecodeError, RecursionError) as error:
        raise ValueError(str(error)) from None
    last_run: dict[str, int] = {}
    pieces = []
    for number, cell in enumerate(cells, 1):
        if cell.cell_type == "code":
            code = _newest_definitions(_python("".join(cell.source)), cell, last_run)
            pieces.append(f"# In cell {number}:\n{code}")
    return "".join(pieces)


def _python(cell: str) -> str:
    if cell.lstrip().startswith("%%") and not _KEEPS_ITS_BODY.match(cell):
        return ""  # a cell of shell or HTML
    lines = []
    for line in cell.replace("\r\n", "\n").split("\n"):
        line = _TIMED.sub(r"\1", line)
        magic = _MAGIC.match(line)
        lines.append(f"{magic[1]}pass  # {line.strip()}\n" if magic else f"{line}\n")
    return "".join(lines)


def _newest_definitions(code: str, cell: _Cell, last_run: dict[str, int]) -> str:
    """Of a function that is in several cells, the student last saw the one that they last ran."""
    ran = cell.execution_count or 0

    def keep_or_drop(definition: re.Match[str]) -> str:
        if last_run.get(definition[1], 0) > ran:
            return f"pass  # an older {definition[1]}\n"
        last_run[definition[1]] = ran
        return definition[0]

    return _FUNCTION.sub(keep_or_drop, code)

"""A Jupyter notebook as one Python source. Its outputs are never even decoded."""

import re

import msgspec

_KEEPS_ITS_BODY = re.compile(r"\s*%%(time|timeit|capture|prun|writefile|file)\b")
_TIMED = re.compile(r"^(\s*)%time[ \t]+(?=\S)")
_MAGIC = re.compile(
    r"^(\s*)(?:%%?[A-Za-z]|![^=]|\?\w|[\w.]+\?\??\s*$|\w+\s*=\s*(?:![^=]|%[A-Za-z]))"
)
_NOT_CODE = re.compile(r""""[^"]*"|'[^']*'|#.*""")
_FUNCTION = re.compile(r"^def (\w+)\b.*\n(?:[ \t)#].*\n|\n)*", re.MULTILINE)


class _Cell(msgspec.Struct):
    cell_type: str = ""
    source: str | list[str] = ""
    execution_count: int | None = None


class _Notebook(msgspec.Struct):
    cells: list[_Cell]


def source_of(content: bytes) -> tuple[str, list[str]]:
    """The code, and the functions whose lowest version was not the last one run.

    Raises ValueError if it is no notebook.
    """
    try:
        cells = msgspec.json.decode(content.removeprefix(b"\xef\xbb\xbf"), type=_Notebook).cells
    except (msgspec.DecodeError, RecursionError) as error:
        raise ValueError(str(error)) from None
    pieces, lowest = [], {}
    last_run: dict[str, tuple[int, str]] = {}
    for number, cell in enumerate(cells, 1):
        if cell.cell_type == "code":
            pieces.append(f"# In cell {number}:\n{(code := _python(''.join(cell.source)))}")
            for definition in _FUNCTION.finditer(code):
                name, turn = definition[1], cell.execution_count or 0
                lowest[name] = definition[0].strip()
                if turn >= last_run.get(name, (0, ""))[0]:
                    last_run[name] = (turn, lowest[name])
    return "".join(pieces), [name for name in lowest if lowest[name] != last_run[name][1]]


def _python(cell: str) -> str:
    if cell.lstrip().startswith("%%") and not _KEEPS_ITS_BODY.match(cell):
        return ""  # a cell of shell or HTML
    lines, open_brackets = [], 0
    for line in cell.replace("\r\n", "\n").split("\n"):
        line = _TIMED.sub(r"\1", line)
        # Inside brackets, a line that starts with % goes on with an expression.
        if open_brackets <= 0 and (magic := _MAGIC.match(line)):
            line = f"{magic[1]}pass  # {line.strip()}"
        code = _NOT_CODE.sub("", line)
        open_brackets += sum(map(code.count, "([{")) - sum(map(code.count, ")]}"))
        lines.append(f"{line}\n")
    return "".join(lines)

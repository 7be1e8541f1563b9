"""A Jupyter notebook as one Python source. Its outputs are never even decoded."""

import re

import msgspec

from grader.core.submission import NeedsAttention
from grader.i18n import _
from grader.intake.entries import MB

# Checked before anything is built of them. An escaped letter takes six bytes.
MAX_OBJECTS = 1_000_000
MAX_CODE_BYTES = 6 * MB

_KEEPS_ITS_BODY = re.compile(r"\s*%%(time|timeit|capture|prun|writefile|file)\b")
_TIMED = re.compile(r"^(\s*)%time[ \t]+(?=\S)")
_MAGIC = re.compile(
    r"^(\s*)(?:%%?[A-Za-z]|![^=]|\?\w|[\w.]+\?\??\s*$|\w+\s*=\s*(?:![^=]|%[A-Za-z]))"
)
_NOT_CODE = re.compile(r""""[^"]*"|'[^']*'|#.*""")
_FUNCTION = re.compile(r"^def (\w+)\b.*\n(?:[ \t)#].*\n|\n)*", re.MULTILINE)


class _Cell(msgspec.Struct):
    cell_type: str = ""
    source: msgspec.Raw = msgspec.field(default_factory=lambda: msgspec.Raw(b'""'))
    execution_count: int | None = None


class _Notebook(msgspec.Struct):
    cells: list[_Cell]


_source_decoder = msgspec.json.Decoder(str | list[str])


def source_of(content: bytes) -> tuple[str, list[str]]:
    """The code, and the functions whose lowest version was not the last one run.

    Raises ValueError if it is no notebook, and NeedsAttention if it is too large.
    """
    pieces, lowest = [], {}
    last_run: dict[str, tuple[int, str]] = {}
    for number, cell in _code_cells(content):
        code = _python("".join(_source_decoder.decode(cell.source)))
        pieces.append(f"# In cell {number}:\n{code}")
        for definition in _FUNCTION.finditer(code):
            name, turn = definition[1], cell.execution_count or 0
            lowest[name] = definition[0].strip()
            if name not in last_run or turn >= last_run[name][0]:
                last_run[name] = (turn, lowest[name])
    return "".join(pieces), [name for name in lowest if lowest[name] != last_run[name][1]]


def _code_cells(content: bytes) -> list[tuple[int, _Cell]]:
    too_large = NeedsAttention("too-large", _("The notebook has too much code or too many cells."))
    if content.count(b"{") > MAX_OBJECTS:
        raise too_large
    try:
        cells = msgspec.json.decode(content.removeprefix(b"\xef\xbb\xbf"), type=_Notebook).cells
    except RecursionError:
        raise ValueError("nested too deeply") from None
    code = [(number, cell) for number, cell in enumerate(cells, 1) if cell.cell_type == "code"]
    if sum(len(cell.source) for _number, cell in code) > MAX_CODE_BYTES:
        raise too_large
    return code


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

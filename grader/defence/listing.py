"""A student's code, laid out in a fixed number of rows with what matters most first.

Functions are found by their first lines alone, so code that does not parse is shown too.
"""

import re
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from grader.core.results import TaskResult
from grader.core.submission import Submission
from grader.names import loose

# defence.css makes room for these.
ROWS, COLUMNS = 84, 70
_WIDEST_LINE = 4 * COLUMNS  # beyond it, a line is data

_PYTHON_HEADER = re.compile(r"def\s+(\w+)")
_MATLAB_HEADER = re.compile(r"\s*function\b(?:[^=(%]*=)?\s*(\w+)")
_GOES_ON = (" ", ")", "]", "}", "#")
_QUOTES = re.compile("\"\"\"|'''")


class Line(NamedTuple):
    number: int
    text: str
    is_comment: bool


@dataclass(eq=False)
class Block:
    """One function, or all of a file that is outside its functions."""

    file: str
    name: str = ""
    lines: list[Line] = field(default_factory=list)


class Row(NamedTuple):
    text: str
    number: str = ""
    kind: str = ""  # a class of defence.css


class Listing(NamedTuple):
    rows: Sequence[Row] = ()
    hides_comments: bool = False
    lines_cut: int = 0
    functions_cut: Sequence[str] = ()


def listing(work: Submission, tasks: Sequence[TaskResult], functions: Sequence[str]) -> Listing:
    """`functions` are the lab's. Those that lost points come first, and then the dearest."""
    ranked = sorted(tasks, key=lambda task: (task.score - task.max_score, -task.max_score))
    names = [*(task.name.partition(".")[0] for task in ranked), *functions]
    found = [block for file, source in work.sources.items() for block in _blocks(file, source)]
    blocks = _in_order(found, names, work.chosen)
    faults = {(task.excerpt.file, task.excerpt.marked) for task in tasks if task.excerpt}
    whole = [(block, line) for block in blocks for line in block.lines]
    rows, shown = _fill(whole, faults)
    if shown == len(whole):
        return Listing(rows)
    code = [(block, line) for block, line in whole if not line.is_comment]
    rows, shown = _fill(code, faults)
    counting = {block.name: block for block in reversed(blocks) if block.name}
    cut = dict.fromkeys(b.name for b, _line in code[shown:] if counting.get(b.name) is b)
    return Listing(rows, len(code) < len(whole), len(code) - shown, list(cut))


def _blocks(file: str, source: str) -> list[Block]:
    is_matlab = file.lower().endswith(".m")
    blocks = [block := Block(file)]
    quote, in_docstring = "", False
    for number, written in enumerate(source.split("\n"), 1):
        text = written[: _WIDEST_LINE + 1].expandtabs(4).rstrip()
        if not (start := text.lstrip()):
            continue
        if not quote:
            if header := (_MATLAB_HEADER if is_matlab else _PYTHON_HEADER).match(text):
                blocks.append(block := Block(file, header[1]))
            elif not (is_matlab or text.startswith(_GOES_ON)):
                block = blocks[0]
            in_docstring = bool(_QUOTES.match(start))
        is_comment = in_docstring or start.startswith("%" if is_matlab else "#")
        block.lines.append(Line(number, text, is_comment))
        for found in () if is_matlab or start[0] == "#" else _QUOTES.findall(written):
            quote = "" if quote == found else quote or found
    return blocks


def _in_order(blocks: list[Block], names: Sequence[str], chosen: str) -> list[Block]:
    """Each of the named functions with the helpers that it calls, and then the rest."""
    # In one file the last definition counts. Of several files, one may be the untouched starter.
    latest = {(block.file, loose(block.name)): block for block in blocks if block.name}
    rising = sorted(latest.values(), key=lambda block: (block.file == chosen, _size(block)))
    by_name = {loose(block.name): block for block in rising}
    wanted = [by_name.pop(name) for name in map(loose, names) if name in by_name]
    ordered: dict[Block, None] = {}
    pending = wanted[::-1]
    while pending:
        ordered[block := pending.pop()] = None
        words = re.findall(r"\w+", " ".join(e.text for e in block.lines if not e.is_comment))
        pending += [by_name.pop(word) for word in map(loose, words) if word in by_name][::-1]
    return list(ordered | dict.fromkeys([*by_name.values(), *blocks]))


def _size(block: Block) -> int:
    return sum(not line.is_comment for line in block.lines)


def _fill(lines: list[tuple[Block, Line]], faults: set[tuple[str, int]]) -> tuple[list[Row], int]:
    """The rows that fit, and how many of the lines they hold."""
    rows: list[Row] = []
    last = None
    for count, (block, line) in enumerate(lines):
        heading = [] if last and last.file == block.file else [Row(block.file, kind="file")]
        kind = "marked" if (block.file, line.number) in faults else "first" * (block is not last)
        first, *rest = _wrapped(line.text)
        added = [*heading, Row(first, str(line.number), kind), *map(Row, rest)]
        if len(rows) + len(added) > ROWS:
            return rows, count
        rows += added
        last = block
    return rows, len(lines)


def _wrapped(text: str) -> list[str]:
    text = text if len(text) <= _WIDEST_LINE else text[:_WIDEST_LINE] + "…"
    text = "".join(letter if letter.isprintable() else " " for letter in text)
    if len(text) <= COLUMNS:
        return [text]
    indent = " " * min(len(text) - len(text.lstrip()) + 4, COLUMNS // 2)
    return textwrap.wrap(text, COLUMNS, subsequent_indent=indent, break_on_hyphens=False) or [""]

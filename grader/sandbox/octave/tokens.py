"""MATLAB source as statements of tokens. Any text can be read, in time linear in its length."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_TOKEN = re.compile(
    r"""
      (?P<comment> ^[ \t]*[%\#]\{[ \t]*$ (?s:.*?) (?:^[ \t]*[%\#]\}[ \t]*$|\Z)
                 | [%\#].* | \.\.\..*\n? )
    | (?P<word> [A-Za-z_]\w* )
    | (?P<number> (?:\d+(?:\.(?!\.\.)\d*)?|\.\d+) (?:[eEdD][-+]?\d+)? )
    | (?P<text> (?<![\w)\]}'."]) '(?:[^'\n]|'')*' )  # after a value, a quote transposes it
    | (?P<string> "(?:[^"\n]|"")*" )
    | (?P<sign> [=~!<>]= | \n | \S )
    """,
    re.VERBOSE | re.MULTILINE | re.ASCII,
)
OPENERS = frozenset({"if", "for", "parfor", "while", "switch", "try", "unwind_protect"})
CLOSERS = frozenset(
    {"end", "endfunction", "end_try_catch", "end_unwind_protect", "endarguments"}
    | {f"end{opener}" for opener in OPENERS}
)
_KEYWORDS = OPENERS | CLOSERS | {"function", "else", "elseif", "case", "otherwise", "catch"}
_KEYWORDS |= {"global", "persistent", "break", "continue", "return", "do", "until"}


class Token(NamedTuple):
    kind: str  # word, field, keyword, number, text ('…'), string ("…") or sign
    text: str
    line: int
    start: int

    @property
    def stop(self) -> int:
        return self.start + len(self.text)


def statements(source: str) -> Iterator[list[Token]]:
    current: list[Token] = []
    line, brackets = 1, 0
    for match in _TOKEN.finditer(source):
        kind, text = str(match.lastgroup), match[0]
        if kind == "word" and current and current[-1].text == ".":
            kind = "field"
        elif text == "function" or (
            text in _KEYWORDS and not brackets and not _is_command(current)
        ):
            kind = "keyword"
        # An unclosed bracket must not swallow the next function, or the variant.
        declares = text == "VARIANT" and current and current[-1].line < line
        if declares or (kind == "keyword" and text == "function"):
            brackets = 0
            if current:
                yield current
            current = []
        if text in ("\n", ";", ",") and not brackets:
            if current:
                yield current
            current = []
        elif kind != "comment" and text != "\n":
            current.append(Token(kind, text, line, match.start()))
            if kind == "sign":
                brackets = max(brackets + (text in "([{") - (text in ")]}"), 0)
        line += text.count("\n")
    if current:
        yield current


def _is_command(before: list[Token]) -> bool:
    """In `dbstop if error`, the words after the first are only text."""
    return len(before) == 1 and before[0].text in ("dbstop", "dbclear", "disp", "clear", "help")

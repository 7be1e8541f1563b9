"""Python or MATLAB source as statements of tokens, without comments or layout.

Pygments reads broken code too, so a syntax error hides nothing.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Literal, NamedTuple

from pygments import token as types
from pygments.lexers import get_lexer_by_name

Kind = Literal["name", "keyword", "number", "string", "sign", "newline"]

OPENERS, CLOSERS = frozenset("([{"), frozenset(")]}")
_BLOCKS = frozenset({"if", "for", "while", "try", "with", "def", "class", "switch", "function"})
_BRANCHES = frozenset({"elif", "elseif", "else", "except", "finally", "case", "otherwise", "catch"})
_PAIRS = frozenset(sign + "=" for sign in "+-*/@%&|^<>:") | {"**", "//", "->", "**=", "//="}
# Some of the lexers' patterns take quadratic time in a run of spaces, or of digits and letters.
_LONG_RUN = re.compile(r"(?<!\w)(\w{80})\w+|(?<![^\S\n])([^\S\n]{80})[^\S\n]+")
# So do `{a[` and `\N{` in a string. And `W@x` would be read as a decorator.
_NEEDS_SPACE = re.compile(r"(?<=[@{])(?=\w)|(?<=\\N)(?={)")
_LONGEST_MATLAB_LINE = 1000


class Token(NamedTuple):
    kind: Kind
    text: str
    line: int


@dataclass(eq=False)
class Statement:
    file: str
    tokens: list[Token]
    parent: "Statement | None"  # the head of the block that it is in
    words: list[str] = field(init=False)

    def __post_init__(self) -> None:
        self.words = [token.text for token in self.tokens]

    @property
    def lines(self) -> range:
        return range(self.tokens[0].line, self.tokens[-1].line + 1)


def is_matlab(file: str) -> bool:
    return file.lower().endswith(".m")


def statements(file: str, source: str) -> list[Statement]:
    source = _LONG_RUN.sub(r"\1\2", source)
    return list((_matlab if is_matlab(file) else _python)(file, source))


def outside_brackets(words: list[str]) -> Iterator[tuple[int, str]]:
    depth = 0
    for index, word in enumerate(words):
        depth += word in OPENERS
        if not depth:
            yield index, word
        depth -= depth > 0 and word in CLOSERS


def _python(file: str, source: str) -> Iterator[Statement]:
    lines = source.split("\n")
    blocks: list[tuple[int, Statement]] = []
    for tokens in _logical_lines(_tokens("python", source, 1)):
        text = lines[tokens[0].line - 1].expandtabs()
        indent = len(text) - len(text.lstrip())
        while blocks and blocks[-1][0] >= indent:
            blocks.pop()
        if tokens[0].text in _BLOCKS or tokens[0].text in _BRANCHES:
            signs = outside_brackets([token.text for token in tokens])
            colon = next((index for index, word in signs if word == ":"), len(tokens))
            head = Statement(file, tokens[:colon], blocks[-1][1] if blocks else None)
            blocks.append((indent, head))
            yield head
            tokens = tokens[colon + 1 :]
        for part in _split(tokens, ";"):
            yield Statement(file, part, blocks[-1][1] if blocks else None)


def _matlab(file: str, source: str) -> Iterator[Statement]:
    blocks: list[Statement] = []
    for tokens in _logical_lines(_matlab_tokens(source)):
        for part in _split(tokens, ";,"):
            first = part[0].text
            ends = re.fullmatch("end(if|for|while|function|switch|_try_catch)?", first)
            if first == "function":  # which need not have an `end`
                blocks.clear()
            elif blocks and (ends or first in _BRANCHES) and blocks[-1].words[0] != "function":
                blocks.pop()
            if not ends:
                yield (statement := Statement(file, part, blocks[-1] if blocks else None))
                if first in _BLOCKS or first in _BRANCHES:
                    blocks.append(statement)


def _matlab_tokens(source: str) -> Iterator[Token]:
    """Line by line, so that a stray quote or a long line costs no more than itself."""
    in_comment = False
    for number, line in enumerate(source.split("\n"), 1):
        line = line.strip()[:_LONGEST_MATLAB_LINE]
        if line in ("%{", "%}"):
            in_comment = line == "%{"
        elif line and not in_comment:
            # After a comma, the lexer takes nothing for a command or for a function's head.
            for token in list(_tokens("matlab", f",{line}", number))[1:]:
                if token.text == "...":
                    break
                if token.text == "#":  # Octave's comment
                    yield Token("newline", "", number)
                    break
                yield token
            else:
                yield Token("newline", "", number)


def _tokens(language: str, source: str, line: int) -> Iterator[Token]:
    last, previous, end = None, None, -1
    source = _NEEDS_SPACE.sub(" ", source)
    for start, kind_of_token, text in _lexer(language).get_tokens_unprocessed(source):
        kind = _kind(kind_of_token)
        if kind == "newline" and text.strip():
            kind = None if text.startswith("\\") else "sign"
        elif kind == "newline" and "\n" not in text:
            kind = None
        if kind == "sign" and last and start == end and last.text + text in _PAIRS:
            last = last._replace(text=last.text + text)
        elif kind and not (kind == previous == "string"):
            if last:
                yield last
            last = Token(kind, {"string": '""', "newline": ""}.get(kind, text.strip()), line)
        previous, end = kind or previous, start + len(text) if kind else -1
        line += text.count("\n")
    if last:
        yield last


@cache
def _lexer(language: str) -> Any:
    return get_lexer_by_name(language)


@cache
def _kind(kind: Any) -> Kind | None:
    kinds: dict[Any, Kind | None] = {
        types.Comment: None,
        types.Text: "newline",
        types.Name: "name",
        types.Keyword: "keyword",
        types.Operator.Word: "keyword",
        types.Number: "number",
        types.String: "string",
    }
    return next((ours for theirs, ours in kinds.items() if kind in theirs), "sign")


def _logical_lines(tokens: Iterator[Token]) -> Iterator[list[Token]]:
    line: list[Token] = []
    depth = 0
    for token in tokens:
        # A bracket that was never closed ends at the next function.
        defines = token.kind == "keyword" and token.text in ("def", "function")
        if defines or (token.kind == "newline" and depth <= 0):
            if line:
                yield line
            line, depth = [], 0
        if token.kind != "newline":
            line.append(token)
            depth += (token.text in OPENERS) - (token.text in CLOSERS)
    if line:
        yield line


def _split(tokens: list[Token], separators: str) -> Iterator[list[Token]]:
    words = [token.text for token in tokens]
    cuts = [index for index, word in outside_brackets(words) if word and word in separators]
    for start, end in zip([-1, *cuts], [*cuts, len(tokens)], strict=True):
        if end > start + 1:
            yield tokens[start + 1 : end]

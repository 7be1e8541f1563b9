"""What a .m file holds, told without running it: functions, top-level code and the variant."""

import hashlib
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from pathlib import PurePosixPath

from grader.sandbox.octave import tokens
from grader.sandbox.octave.expressions import Group, nested
from grader.sandbox.octave.tokens import CLOSERS, OPENERS, Token

NAME = re.compile(r"[A-Za-z]\w{0,62}", re.ASCII)

Statement = list[Token]


@dataclass(eq=False)
class Piece:
    """A function, or a top-level statement with the block that it opens."""

    file: str
    source: str  # of the whole file
    statements: list[Statement]
    unclosed: Token | None = None  # the keyword that lacks its `end`

    @property
    def line(self) -> int:
        return self.statements[0][0].line

    @property
    def end(self) -> int:
        return self.statements[-1][-1].line

    @property
    def text(self) -> str:
        return self.source[self.statements[0][0].start : self.statements[-1][-1].stop]

    @cached_property
    def words(self) -> set[str]:
        """The names that it may call, also through `feval` or `eval`."""
        found = [token for statement in self.statements for token in statement]
        texts = " ".join(token.text for token in found if token.kind in ("text", "string"))
        return {token.text for token in found if token.kind == "word"} | {*NAME.findall(texts)}

    @cached_property
    def groups(self) -> list[list[Group]]:
        """Each statement's brackets."""
        return list(map(nested, self.statements))

    @cached_property
    def variables(self) -> set[str]:
        """The names that it assigns to or takes as parameters."""
        names = {*self.parameters}
        for statement in self.statements:
            texts = [token.text for token in statement]
            targets = texts[: texts.index("=")] if "=" in texts else []
            if targets.count("(") > targets.count(")") and statement[0].kind != "keyword":
                continue  # f(Name=value)
            names.update(targets if "[" in targets[:2] else targets[:1] + targets[-1:])
        return names

    @property
    def is_function(self) -> bool:
        return self.statements[0][0].text == "function"

    @cached_property
    def _header(self) -> tuple[list[str], list[str]]:
        """What stands to the left and to the right of its `=`, less signs."""
        kept = [t.text for t in self.statements[0] if t.kind == "word" or t.text in "=~)"]
        if not self.is_function:  # name = @(parameters) …
            return (
                (["result"], kept[:1] + kept[2 : kept.index(")")]) if self.is_handle else ([], [])
            )
        kept = kept[: kept.index(")")] if ")" in kept else kept
        return (kept[: kept.index("=")], kept[kept.index("=") + 1 :]) if "=" in kept else ([], kept)

    @property
    def is_handle(self) -> bool:
        texts = [token.text for token in self.statements[0]]
        return texts[1:4] == ["=", "@", "("] and ")" in texts

    @property
    def name(self) -> str:
        return "".join(self._header[1][:1])

    @property
    def parameters(self) -> list[str]:
        return self._header[1][1:]

    @property
    def outputs(self) -> list[str]:
        return self._header[0]

    @property
    def is_stub(self) -> bool:
        """Whether its result can owe nothing to its arguments; with none, whether it is blank."""
        first, *body = self.statements
        header = [token.text for token in first]
        rest = first[header.index(")") :] if ")" in header else []
        inside = [*rest, *(token for statement in body for token in statement)]
        if parameters := set(self.parameters):
            return parameters.isdisjoint(token.text for token in inside)
        return all(token.kind != "number" for token in inside)


class File:
    def __init__(self, name: str, source: str) -> None:
        self.name, self.source, self.stem = name, source, PurePosixPath(name).stem
        self.statements = list(tokens.statements(source))
        in_package = any(part[0] in "+@" for part in PurePosixPath(name).parts[:-1])
        # Classes and packages are found by their files and folders, so they are left whole.
        self.is_whole = in_package or any(each[0].text == "classdef" for each in self.statements)
        groups = [] if self.is_whole else _grouped(self.statements)
        pieces = [Piece(name, source, group) for group in groups]
        self.functions = [
            piece for piece in pieces if piece.is_function and NAME.fullmatch(piece.name)
        ]
        self.top_level = [piece for piece in pieces if not piece.is_function]
        # Either all the functions of a file have an `end`, or none has.
        unended = [piece for piece in self.functions if _depth(piece.statements) > 0]
        if 2 * len(unended) <= len(self.functions):
            for piece in unended:
                # An unclosed bracket hides the `end`s after it, and Octave tells its line.
                piece.unclosed = _unclosed(piece) if all(piece.groups) else None
        # The one that other files can call, under this file's name.
        self.primary = pieces[0] if pieces and pieces[0] in self.functions else None

    @property
    def variant(self) -> str:
        """The last value given to VARIANT, as written. Another spelling counts only as a number."""
        given = [
            (name.text, self.source[value[0].start : value[-1].stop][:40].strip("'\""))
            for name, sign, *value in (each for each in self.statements if len(each) > 2)
            if name.text.upper() == "VARIANT" and sign.text == "="
        ]
        exact = [value for name, value in given if name == "VARIANT" and value.strip("[ ]")]
        return "".join((exact or [value for _name, value in given if value.isdigit()])[-1:])

    @property
    def digest(self) -> str:
        texts = [token.text for statement in self.statements for token in statement]
        return hashlib.sha256(ascii(texts).encode()).hexdigest()


def opens_validation(statement: Statement) -> bool:
    texts = [token.text for token in statement]
    return texts[0] == "arguments" and texts[1:2] in ([], ["("]) and "=" not in texts


def _depth_change(statement: Statement) -> int:
    keywords = [token.text for token in statement if token.kind == "keyword"]
    return opens_validation(statement) + sum(
        (word in OPENERS) - (word in CLOSERS) for word in keywords
    )


def _depth(statements: list[Statement]) -> int:
    return sum(_depth_change(each) + (each[0].text == "function") for each in statements)


def _unclosed(piece: Piece) -> Token:
    """The first block that is ended from further left than it began, or else the last one open."""
    opened: list[tuple[Token, int]] = []
    line = indent = 0
    for statement in piece.statements:
        if (first := statement[0]).line > line:
            line, indent = first.line, first.start - piece.source.rfind("\n", 0, first.start)
        change = _depth([statement])
        opened += [(first, indent)] * change
        if change < 0 and opened:
            opener, began = opened.pop()
            if indent < began:
                return opener
    return opened[-1][0] if opened else piece.statements[0][0]


def _grouped(statements: list[Statement]) -> Iterator[list[Statement]]:
    """Functions nest only where every one has its `end`; otherwise each header starts afresh."""
    changes = [_depth_change(statement) for statement in statements]
    headers = [statement[0].text == "function" for statement in statements]
    nests = sum(changes) + sum(headers) == 0
    starts, depth, in_function = [], 0, False
    for index, (change, header) in enumerate(zip(changes, headers, strict=True)):
        if header and not (nests and in_function and depth > 0):
            depth, in_function = 0, True
        # A function with an `end` too many keeps what follows, so that Octave refuses it.
        if depth == 0 and (header or nests or not in_function):
            starts.append(index)
            in_function = header
        depth = max(depth + change + header, 0)
    for start, after in pairwise([*starts, len(statements)]):
        yield statements[start:after]

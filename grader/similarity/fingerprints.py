"""What is left of a submission once names, order, comments, layout and dead code are gone."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple
from zlib import crc32

from grader.names import loose
from grader.similarity import lexing
from grader.similarity.lexing import CLOSERS, OPENERS, Statement, Token
from grader.similarity.live_code import LiveCode, assignment_sign, defined_name

RUN = 4  # tokens to a fingerprint
MAX_CHARACTERS = 200_000  # of one submission

Prints = frozenset[int]


class Passage(NamedTuple):
    file: str
    lines: range


@dataclass(eq=False)
class Code:
    sources: dict[str, str]  # as far as they were compared
    is_cut: bool
    prints: Prints
    shapes: list[tuple[int, Passage]]  # equal for statements that differ only in names and layout
    functions: dict[str, Passage]  # where each of the lab's functions is


def read(
    sources: Mapping[str, str], functions: Collection[str], given: Prints = frozenset()
) -> Code:
    """Fingerprints the code behind these functions, apart from what was `given` to students."""
    part = _compared_part(sources, functions)
    statements = [each for file in part for each in lexing.statements(file, part[file])]
    live = LiveCode(statements, functions)
    spelling = _Spelling(live, statements, functions)
    prints: set[int] = set()
    shapes = []
    for statement in _with_results_in_place(live.statements()):
        if not defined_name(statement):
            words = ["<", *spelling.of(statement), ">"]
            runs = [words[start : start + RUN] for start in range(max(len(words) - RUN, 0) + 1)]
            if own := {*map(_hash, [*runs, words])} - given:
                prints |= own
                shapes.append((_hash(words), Passage(statement.file, statement.lines)))
    places = _places(statements, functions)
    return Code(part, part != sources, frozenset(prints), shapes, places)


def _compared_part(sources: Mapping[str, str], functions: Collection[str]) -> dict[str, str]:
    """The files that name the most of the lab's functions have the first claim on the room."""
    room, part = MAX_CHARACTERS, {}
    for file in sorted(sources, key=lambda file: -sum(name in sources[file] for name in functions)):
        part[file] = sources[file][:room]
        room -= len(part[file])
    return part


def _places(statements: list[Statement], functions: Collection[str]) -> dict[str, Passage]:
    wanted = {loose(name): name for name in functions}
    places, name, first = {}, None, 0
    for each in statements:
        if each.parent is None:
            name, first = wanted.get(loose(defined_name(each))), each.lines.start
        if name:
            places[name] = Passage(each.file, range(first, each.lines.stop))
    return places


def _with_results_in_place(statements: list[Statement]) -> list[Statement]:
    """`y = f(x)` and then `return y` become `return f(x)`."""
    kept: list[Statement] = []
    for each in statements:
        while kept and kept[-1].parent is each.parent and _is_returned(kept[-1], each):
            named = kept.pop()
            keyword = each.tokens[0]._replace(line=named.lines.start)
            each = Statement(each.file, [keyword, *named.tokens[2:]], each.parent)
        kept.append(each)
    return kept


def _is_returned(assignment: Statement, following: Statement) -> bool:
    if len(following.words) > 4 or assignment.words[1:2] != ["="]:
        return False
    return [word for word in following.words if word not in "()"] == ["return", assignment.words[0]]


def _hash(words: list[str]) -> int:
    return crc32(" ".join(words).encode(errors="replace"))


class _Spelling:
    """Keeps the names that a student cannot choose: the lab's, and those of libraries."""

    def __init__(
        self, code: LiveCode, statements: list[Statement], functions: Collection[str]
    ) -> None:
        self._code, self._functions = code, {loose(name) for name in functions}
        imports = [each for each in statements if each.words[0] == "import"]
        self._modules = {word for each in imports for word in each.words} - {"random", ",", "."}
        ends = [(each.words, assignment_sign(each) or 0) for each in statements]
        self._fields = {words[2] for words, end in ends if end == 3 and words[1] == "."}

    def of(self, statement: Statement) -> Iterator[str]:
        tokens = list(_without_grouping(_plainly_assigned(statement)))
        texts = ["", *(token.text for token in tokens), ""]
        depth = 0
        for before, token, after in zip(texts, tokens, texts[2:], strict=False):
            depth += (token.text in OPENERS) - (token.text in CLOSERS)
            if token.kind == "number":
                yield _number(token.text)
            elif token.kind != "name":
                if not (token.text == "." and before in self._modules):
                    yield token.text
            elif after == "=" and depth:  # a keyword argument
                yield "V"
            elif not (after == "." and token.text in self._modules):
                yield self._name(token.text, before == ".", statement)

    def _name(self, name: str, is_attribute: bool, statement: Statement) -> str:
        if name in self._fields if is_attribute else self._code.is_variable(name, statement):
            return "V"
        if loose(name) in self._functions:
            return loose(name)
        return "F" if name in self._code.defined else name


def _plainly_assigned(statement: Statement) -> list[Token]:
    """Without an annotation, and with `x += y` spelt out as `x = x + y`."""
    tokens, sign = statement.tokens, assignment_sign(statement)
    if sign is None:
        return tokens
    left = tokens[:1] if statement.words[1:2] == [":"] else tokens[:sign]
    operator = tokens[sign]._replace(text=tokens[sign].text[:-1])
    again = [*left, operator] if operator.text else []
    return [*left, operator._replace(text="="), *again, *tokens[sign + 1 :]]


def _without_grouping(tokens: list[Token]) -> Iterator[Token]:
    """Formatters add and remove parentheses and last commas. Those of calls stay."""
    kept: list[bool] = []
    for index, token in enumerate(tokens):
        if token.text == "(":
            before = tokens[index - 1]
            kept.append(index > 0 and (before.kind == "name" or before.text in CLOSERS))
            if not kept[-1]:
                continue
        elif token.text == ")" and kept and not kept.pop():
            continue
        if not (
            token.text == "," and index + 1 < len(tokens) and tokens[index + 1].text in CLOSERS
        ):
            yield token


def _number(text: str) -> str:
    with suppress(ValueError):
        return repr(float(text))
    return text

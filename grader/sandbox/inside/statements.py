"""Python source as a list of top-level statements, of which some may not parse."""

import ast
import hashlib
import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from parso.grammar import load_grammar

from grader.sandbox.protocol import Definition, Failure, Outline

_GRAMMAR = load_grammar(version="3.11")  # now, while its file can still be read
_PADDED_VARIANT = re.compile(r"^(VARIANT *= *)0+(?=[1-9])", re.MULTILINE)
_FUNCTION_HEADER = re.compile(r"(?:@.*\n)*def\s+(\w+)")
_BLANKS = ("None", "Ellipsis")
_DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
_ASSIGNMENTS = (ast.Assign, ast.AnnAssign)


class Statement(NamedTuple):
    line: int
    end: int
    body: ast.stmt | Failure
    function: str = ""  # the name that it defines, or would if it parsed
    spare: bool = False  # from inside a block; run only if a function lacks what it defines

    @property
    def parses(self) -> bool:
        return isinstance(self.body, ast.stmt)

    @property
    def defines(self) -> bool:
        return not self.parses or isinstance(self.body, _DEFINITIONS + _ASSIGNMENTS)


def split(source: str, file: str) -> list[Statement]:
    source = _PADDED_VARIANT.sub(r"\1", source)  # `VARIANT = 07` is not Python, but it is clear
    whole = _parse(source, file, 1)
    if all(statement.parses for statement in whole):
        return whole
    # parso recovers from errors, so it can tell where statements start; Python reads each.
    nodes = _GRAMMAR.parse(source).children
    lines = source.split("\n")
    starts = {1} | {node.start_pos[0] for node in nodes if node.start_pos[1] == 0}
    statements = []
    for statement in _parse_between(lines, sorted({*starts, len(lines) + 1}), file):
        statements += [statement] if statement.parses else _salvage(statement, lines, file)
    return statements


def _parse_between(lines: list[str], bounds: list[int], file: str) -> list[Statement]:
    return [
        statement
        for start, after in pairwise(bounds)
        for statement in _parse("\n".join(lines[start - 1 : after - 1]), file, start)
    ]


def _salvage(broken: Statement, lines: list[str], file: str) -> list[Statement]:
    """An unclosed bracket or quote swallows what follows it. Get the definitions back."""
    inner = range(broken.line + 1, broken.end + 1)
    starts = [line for line in inner if lines[line - 1][:1].isidentifier()]
    pieces = _parse_between(lines, [*starts, broken.end + 1], file)
    saved = [piece for piece in pieces if piece.function or (piece.parses and piece.defines)]
    return [broken._replace(end=saved[0].line - 1), *saved] if saved else [broken]


def _parse(text: str, file: str, first_line: int) -> list[Statement]:
    try:
        tree = ast.parse(text)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        line = first_line + (getattr(error, "lineno", None) or 1) - 1
        # Python's wording can name a line too, counted from the start of this piece.
        cause = re.sub(
            r"(?<=line )\d+",
            lambda number: str(int(number[0]) + first_line - 1),
            str(getattr(error, "msg", error)),
        )
        failure = Failure("syntax", cause, file, line)
        header = _FUNCTION_HEADER.match(text)
        end = first_line + text.rstrip().count("\n")
        return [Statement(first_line, end, failure, header[1] if header else "")]
    if first_line > 1:
        ast.increment_lineno(tree, first_line - 1)
    return [statement for node in tree.body for statement in _statements_of(node, False)]


def _statements_of(node: ast.stmt, spare: bool) -> Iterator[Statement]:
    if not spare or isinstance(node, _DEFINITIONS + _ASSIGNMENTS):
        for part in _one_import_each(node):
            end = node.end_lineno or node.lineno
            yield Statement(node.lineno, end, part, _function_name(node), spare)
    # A `try` may be cut short by a missing library, and the main block is not run at all.
    is_main_block = isinstance(node, ast.If) and any(
        getattr(part, "id", "") == "__name__" for part in ast.walk(node.test)
    )
    if isinstance(node, ast.Try | ast.If) and (is_main_block or isinstance(node, ast.Try)):
        for inner in node.body:
            yield from _statements_of(inner, True)


def _one_import_each(node: ast.stmt) -> list[ast.stmt]:
    """`import pandas, numpy` must not lose numpy."""
    if isinstance(node, ast.Import):
        return [ast.copy_location(ast.Import([alias]), node) for alias in node.names]
    return [node]


def _function_name(node: ast.stmt) -> str:
    match node:
        case ast.FunctionDef(name=name):
            return name
        case ast.Assign(targets=[ast.Name(id=name)], value=ast.Lambda()):
            return name
    return ""


def outline(statements: list[Statement], file: str, with_digest: bool = False) -> Outline:
    functions, variants = [], []
    # Spare statements come first, so that the others overrule them.
    for line, end, body, function, _spare in sorted(statements, key=lambda each: not each.spare):
        if function:
            functions.append(Definition(function, file, line, end, _is_stub(body)))
        variants += [(name, value) for name, value in _assigned(body) if name.upper() == "VARIANT"]
    # `variant = {...}` is a likely name for an answer, so another spelling counts only as a number.
    exact = [value for name, value in variants if name == "VARIANT"]
    numbers = [value for _name, value in variants if isinstance(value, ast.Constant)]
    written = [text for text in map(_as_written, exact or numbers) if text not in _BLANKS]
    return Outline(
        file, functions, "".join(written[-1:]), _digest(statements) if with_digest else ""
    )


def _digest(statements: list[Statement]) -> str:
    """The same for a notebook and its export, whatever their comments, magics and prints."""
    bodies = (each.body for each in statements if not isinstance(each.body, ast.Pass | ast.Expr))
    dumps = [ast.dump(body) if isinstance(body, ast.stmt) else body.text for body in bodies]
    return hashlib.sha256(ascii(dumps).encode()).hexdigest()


def _assigned(node: ast.stmt | Failure) -> list[tuple[str, ast.expr]]:
    match node:
        case ast.Assign(targets=[ast.Tuple(elts=targets)], value=ast.Tuple(elts=values)):
            pairs = list(zip(targets, values, strict=False))
        case ast.Assign(targets=targets, value=value):
            pairs = [(target, value) for target in targets]
        case ast.AnnAssign(target=target, value=ast.expr() as value):
            pairs = [(target, value)]
        case _:
            pairs = []
    return [(target.id, value) for target, value in pairs if isinstance(target, ast.Name)]


def _as_written(value: ast.expr) -> str:
    return (str(value.value) if isinstance(value, ast.Constant) else ast.unparse(value))[:40]


def _is_stub(node: ast.stmt | Failure) -> bool:
    """Whether a function does nothing but pass, raise, or return what ignores its arguments."""
    match node:
        case ast.FunctionDef(args=arguments, body=body):
            pass
        case ast.Assign(value=ast.Lambda(args=arguments, body=result)):
            body = [ast.Return(result)]
        case _:
            return False
    listed = [*arguments.posonlyargs, *arguments.args, arguments.vararg, *arguments.kwonlyargs]
    parameters = {each.arg for each in listed if each}
    for statement in body:
        match statement:
            case ast.Pass() | ast.Expr(value=ast.Constant()):
                continue
            case ast.Raise() | ast.Return(value=None | ast.Constant()):
                return True
            case ast.Return(value=ast.Dict(values=entries)) if not parameters:
                return all(isinstance(entry, ast.Constant) for entry in entries)
            case ast.Return(value=ast.expr() as result) if parameters:
                names = (part.id for part in ast.walk(result) if isinstance(part, ast.Name))
                return parameters.isdisjoint(names)
        return False
    return True

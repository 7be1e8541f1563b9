"""Mutates a lab's reference mechanically, and grades each mutant.

A mutant that keeps full marks must be explained in survivors/LAB.yaml: as equivalent to the
reference, or as allowed by the contract.
"""

import ast
import secrets
from collections.abc import Iterator
from copy import deepcopy
from functools import cache, partial
from pathlib import Path
from typing import Any

import click
import yaml
from msgspec.structs import replace

from benchmarks import trial
from grader import labs, parallel
from grader.authoring import Lab
from grader.core.grading import Grader
from grader.labs.casebook import Casebook
from grader.sandbox.child import Sandbox

VARIANT = 7
SWAPS: dict[type, type] = {
    ast.Add: ast.Sub,
    ast.Sub: ast.Add,
    ast.Mult: ast.Div,
    ast.Div: ast.Mult,
    ast.FloorDiv: ast.Mult,
    ast.Mod: ast.FloorDiv,
    ast.Pow: ast.Mult,
    ast.BitXor: ast.BitOr,
    ast.RShift: ast.LShift,
    ast.LShift: ast.RShift,
    ast.And: ast.Or,
    ast.Or: ast.And,
    ast.Lt: ast.LtE,
    ast.LtE: ast.Lt,
    ast.Gt: ast.GtE,
    ast.GtE: ast.Gt,
    ast.Eq: ast.NotEq,
    ast.NotEq: ast.Eq,
}
OPPOSITES = {"min": "max", "argmin": "argmax", "sum": "mean", "any": "all", "zeros": "ones"}
OPPOSITES |= {second: first for first, second in OPPOSITES.items()}


def changes(node: ast.AST) -> Iterator[ast.AST]:
    """What may stand in the node's place: another operator, constant, index or reduction."""

    def altered(**fields: Any) -> ast.AST:
        other = deepcopy(node)
        vars(other).update(fields)
        return other

    match node:
        case ast.BinOp(op=op) | ast.AugAssign(op=op) | ast.BoolOp(op=op) if type(op) in SWAPS:
            yield altered(op=SWAPS[type(op)]())
        case ast.Compare(ops=[comparison]) if type(comparison) in SWAPS:
            yield altered(ops=[SWAPS[type(comparison)]()])
        case ast.UnaryOp(operand=inner) | ast.Attribute(attr="T", value=inner):
            yield inner
        case ast.Constant(value=bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(value=int(value)):
            yield ast.Constant(value + 1)
            yield ast.Constant(value - 1)
        case ast.Constant(value=float(value)):
            yield ast.Constant(2 * value or 1.0)
        case ast.Attribute(attr=name) if name in OPPOSITES:
            yield altered(attr=OPPOSITES[name])
        case ast.Name(id=name) if name in ("min", "max", "any", "all"):
            yield altered(id=OPPOSITES[name])
        case ast.Break():
            yield ast.Pass()


def reach(tree: ast.Module, function: str) -> set[str]:
    """The function and every top-level definition that it leads to."""
    defined = {node.name: node for node in tree.body if hasattr(node, "name")}
    found, pending = set(), [function]
    while pending:
        if (name := pending.pop()) in defined and name not in found:
            found.add(name)
            pending += [node.id for node in ast.walk(defined[name]) if isinstance(node, ast.Name)]
    return found


def mutants(lab: Lab) -> dict[str, tuple[str, list[str]]]:
    """By description: the source, and the lab's functions that the change can affect."""
    tree, found = ast.parse(lab.source), {}
    reaches = {name: reach(tree, name) for name in lab.functions if name != "answers"}
    for definition in tree.body:
        name = getattr(definition, "name", "")
        affected = [function for function, reached in reaches.items() if name in reached]
        body = getattr(definition, "body", []) if affected else []
        for node in (node for statement in body for node in ast.walk(statement)):
            for change in changes(node):
                label = f"{name}: {_context(lab.source, node, change)}"
                while label in found:
                    label += " again"
                found[label] = (_spliced(lab.source, node, change), affected)
    return found


def _spliced(source: str, node: Any, change: ast.AST) -> str:
    lines = source.encode().split(b"\n")
    text = ast.unparse(change) if isinstance(change, ast.stmt) else f"({ast.unparse(change)})"
    before, after = lines[node.lineno - 1], lines[node.end_lineno - 1]
    joined = before[: node.col_offset] + text.encode() + after[node.end_col_offset :]
    return b"\n".join([*lines[: node.lineno - 1], joined, *lines[node.end_lineno :]]).decode()


def _context(source: str, node: Any, change: ast.AST) -> str:
    line: int = node.lineno
    return _spliced(source, node, change).split("\n")[line - 1].split("  #")[0].strip()


@cache
def _grader(lab: Lab, sandbox: Sandbox, secret: str) -> Grader:
    return trial.course(lab, sandbox, secret)


class _Only:
    """A casebook cut down to some functions, since the others cannot notice a change."""

    def __init__(self, casebook: Casebook, functions: list[str]) -> None:
        self._casebook, self._functions = casebook, functions

    def __getattr__(self, name: str) -> Any:
        return getattr(self._casebook, name)

    def tasks(self, variant: int) -> list[Any]:
        tasks = self._casebook.tasks(variant)
        return [replace(task, uses=[]) for task in tasks if task.function in self._functions]


def survives(lab: Lab, sandbox: Any, secret: str, job: tuple[str, Any]) -> tuple[str, bool]:
    label, (source, affected) = job
    casebook: Any = _grader(lab, sandbox, secret).syllabus
    for function in affected:
        result = trial.grade(Grader(_Only(casebook, [function]), sandbox), lab, source, VARIANT)
        if result.status != "graded":
            raise click.ClickException(f"{label}: {result.flags}")
        if not result.passed:
            return label, False
    return label, True


@click.command()
@click.argument("name")
@click.option("--only", default="", help="Only the mutants whose description holds this text.")
@click.option("--jobs", default=parallel.cores(), show_default=True)
def main(name: str, only: str, jobs: int) -> None:
    lab = labs.find(name)
    file = Path(__file__).parent / "survivors" / f"{lab.name}.yaml"
    reasons = yaml.safe_load(file.read_text(encoding="utf-8")) if file.exists() else {}
    explained = {label for labels in reasons.values() for label in labels}
    chosen = [job for job in mutants(lab).items() if only in job[0]]
    with trial.best_sandbox() as sandbox:
        work = partial(survives, lab, sandbox, secrets.token_hex(16))
        survivors = [label for label, alive in parallel.spread(work, chosen, jobs) if alive]
    unexplained = sorted(set(survivors) - explained)
    if unexplained:
        click.echo(yaml.safe_dump({"unexplained": unexplained}, allow_unicode=True, width=1000))
    click.echo(
        f"{lab.name}: {len(chosen)} mutants, {len(chosen) - len(survivors)} caught, "
        f"{len(survivors) - len(unexplained)} equivalent or allowed, {len(unexplained)} unexplained"
    )
    raise SystemExit(bool(unexplained))


if __name__ == "__main__":
    main()

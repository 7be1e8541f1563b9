"""Which tasks a known mistake can touch. On the others, its code is the reference's own."""

import ast
from itertools import pairwise

from grader.authoring import Lab, Mistake


def tasks_reached(lab: Lab, mistake: Mistake) -> set[str]:
    """Their names, with those of the tasks that they use."""
    changed = _changed_names(lab.source, mistake.commit(lab.source))
    reached: set[str] = set()
    for task in reversed(lab.tasks):
        if changed is None or task.entry or task.function in changed or task.name in reached:
            reached |= {task.name, *(used.name for used in task.uses)}
    return reached


def _changed_names(old: str, new: str) -> set[str] | None:
    """The functions that are edited or lead to an edited one; None if anything else is edited."""
    before, after = _statements(old), _statements(new)
    edited = [(before | after)[text] for text in before.keys() ^ after.keys()]
    if not all(isinstance(node, ast.FunctionDef) for node in edited):
        return None
    changed, count = {name for node in edited for name in _names(node)[0]}, 0
    statements = list(map(_names, after.values()))
    while count < (count := len(changed)):
        changed |= {name for bound, used in statements if used & changed for name in bound}
    return changed


def _statements(source: str) -> dict[str, ast.stmt]:
    """Each by its text, with the decorators and comments above it."""
    lines, body = source.split("\n"), ast.parse(source).body
    ends = [node.end_lineno for node in body]
    texts = ["\n".join(lines[start:end]) for start, end in pairwise([0, *ends])]
    return dict(zip(texts, body, strict=True))


def _names(statement: ast.stmt) -> tuple[set[str], set[str]]:
    """Those that it may bind, and those that it mentions."""
    mentioned = {node.id for node in ast.walk(statement) if isinstance(node, ast.Name)}
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return {statement.name}, mentioned
    return mentioned, mentioned

"""The code of an own lab that goes into its kit: judges.py, and never anything that it imports."""

import ast
import inspect
import sys
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from grader.faults import OWN_PACKAGE, LabError
from grader.i18n import _

_IN_A_KIT = {*sys.stdlib_module_names, "numpy", "scipy", "msgspec"}


def sources(classes: Sequence[Any]) -> dict[str, str]:
    """By module, for cases that hold these classes. Comments are left behind."""
    found: dict[str, str] = {}
    for each in classes:
        if not (name := getattr(each, "__module__", "")).startswith(OWN_PACKAGE):
            continue
        module = sys.modules[name]
        tree = ast.parse(inspect.getsource(module))
        package, _dot, file = name.partition(".")
        if file != "judges":
            lines = (n.lineno for n in tree.body if getattr(n, "name", "") == each.__name__)
            text = _("cases hold `{name}`, so students get its file: move it to judges.py")
            raise LabError.at(module.__file__, next(lines, 1), text.format(name=each.__name__))
        for line, imported in _imports(tree):
            if imported != "grader.authoring" and imported.partition(".")[0] not in _IN_A_KIT:
                text = _(
                    "students get this file, so it may import only grader.authoring, numpy, scipy "
                    "and the standard library; give the judge what it needs as fields"
                )
                raise LabError.at(module.__file__, line, text)
        used = {
            c.__qualname__.partition(".")[0]
            for c in classes
            if getattr(c, "__module__", "") == name
        }
        found |= {package: "", name: ast.unparse(_needed_for(used, tree)) + "\n"}
    return found


def _needed_for(names: set[str], tree: ast.Module) -> ast.Module:
    """Without the other definitions: a judge of work by hand may hold or compute its answer."""
    kept: list[ast.stmt] = []
    while more := [each for each in tree.body if each not in kept and _is_needed(each, names)]:
        kept += more
        names = names | {n.id for each in more for n in ast.walk(each) if isinstance(n, ast.Name)}
    return ast.Module([each for each in tree.body if each in kept], [])


def _is_needed(statement: ast.stmt, names: set[str]) -> bool:
    if isinstance(statement, ast.ClassDef | ast.FunctionDef):
        return statement.name in names
    if isinstance(statement, ast.Assign | ast.AnnAssign):
        targets = statement.targets if isinstance(statement, ast.Assign) else [statement.target]
        return any(getattr(n, "id", "") in names for each in targets for n in ast.walk(each))
    return True


def imports(modules: Mapping[str, str]) -> list[str]:
    return [name for source in modules.values() for _line, name in _imports(ast.parse(source))]


def _imports(tree: ast.Module) -> Iterator[tuple[int, str]]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from ((node.lineno, alias.name) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.lineno, "." * node.level + (node.module or "")

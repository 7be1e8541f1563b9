"""Runs a submission's top level one statement at a time, and finds its functions."""

import __future__

import ast
import os
import sys
from collections.abc import Callable
from importlib.machinery import FileFinder, SourceFileLoader
from types import ModuleType
from typing import Any

from grader.names import loose, spellings
from grader.sandbox import limits
from grader.sandbox.inside.statements import Statement
from grader.sandbox.protocol import Failure, FailureKind, Load, Step

_KINDS: dict[type[BaseException], FailureKind] = {
    MemoryError: "memory",
    NotImplementedError: "unwritten",
    ModuleNotFoundError: "import",
    EOFError: "input",
    SystemExit: "exit",
}


class Loader:
    def __init__(
        self, files: dict[str, list[Statement]], request: Load, announce: Callable[[Step], None]
    ) -> None:
        self._root = os.getcwd()
        self._files = files
        self._names = {os.path.join(self._root, *file.split("/")): file for file in files}
        self._request = request
        self._announce: Callable[[Step], None] | None = announce
        self._step: Step | None = None
        self._wanted = {loose(name) for name in request.functions}
        self._undefined: dict[str, Failure] = {}
        self.modules: dict[str, ModuleType] = {}
        self.notes: list[Failure] = []

    def load(self) -> None:
        paths = [path for path, file in self._names.items() if file in self._request.entries]
        folders = [*map(os.path.dirname, paths), self._root]
        sys.argv = paths[:1]
        os.chdir(folders[0])
        sys.path += dict.fromkeys(folders)
        sys.path_hooks.insert(0, self._finder)
        for path in paths:
            if self._names[path] not in self.modules:
                name = os.path.splitext(os.path.basename(path))[0]
                if name in sys.modules or name in sys.stdlib_module_names:
                    name = f"submission_{len(self.modules)}"
                sys.modules[name] = module = ModuleType(name)
                module.__file__, module.__package__ = path, _package_at(os.path.dirname(path))
                self._run_module(module, path)
        self._announce = None

    def _finder(self, folder: str) -> FileFinder:
        """The submission's files import each other with the same forgiveness."""
        if not folder.startswith(self._root):
            raise ImportError
        outer = self

        class ByStatement(SourceFileLoader):
            def exec_module(self, module: ModuleType) -> None:
                if self.path in outer._names:
                    outer._run_module(module, self.path)
                else:
                    super().exec_module(module)

        return FileFinder(folder, (ByStatement, [".py"]))

    def _run_module(self, module: ModuleType, path: str) -> None:
        file, importer, namespace = self._names[path], self._step, vars(module)
        self.modules[file] = module
        defined = {}
        for index, statement in enumerate(self._files[file]):
            left_out = self._request.definitions_only and not statement.defines
            if left_out or statement.spare or (file, index) in self._request.skip:
                continue
            self._enter(Step(file, index, statement.line))
            if failure := self._execute(statement, path, namespace):
                if len(self.notes) < limits.NOTES:
                    self.notes.append(failure)
                self._undefined[statement.function] = failure
            elif loose(statement.function) in self._wanted:
                defined[statement.function] = namespace.get(statement.function)
        for name, function in defined.items():
            if not callable(namespace.get(name)):  # as after `answers = answers()`
                namespace[name] = function
        self._run_spares(file, path, namespace)
        if importer:
            self._enter(importer)

    def _run_spares(self, file: str, path: str, namespace: dict[str, Any]) -> None:
        """Run what the functions need of the main block, or of a `try` that was cut short."""
        statements = self._files[file]
        spares = {index: each for index, each in enumerate(statements) if each.spare}
        if not spares:
            return
        functions = [each.body for each in statements if each.function and not each.spare]
        needed = set().union(*(_names(body)[1] for body in functions if isinstance(body, ast.stmt)))
        names = {
            index: _names(each.body)
            for index, each in spares.items()
            if isinstance(each.body, ast.stmt)
        }
        chosen: set[int] = set()
        while more := [
            index
            for index, (bound, _read) in names.items()
            if index not in chosen
            and any(
                name in needed or loose(name) in self._wanted for name in bound - namespace.keys()
            )
        ]:
            chosen.update(more)
            needed.update(*(names[index][1] for index in more))
        for index in sorted(chosen):
            if (file, index) not in self._request.skip:
                self._enter(Step(file, index, spares[index].line))
                self._execute(spares[index], path, namespace)

    def _enter(self, step: Step) -> None:
        self._step = step
        if self._announce:
            self._announce(step)

    def _execute(self, statement: Statement, path: str, names: dict[str, Any]) -> Failure | None:
        if isinstance(statement.body, Failure):
            return statement.body
        try:
            tree = ast.Module([statement.body], [])
            exec(compile(tree, path, "exec", __future__.annotations.compiler_flag, True), names)
        except MemoryError:
            raise  # what it took stays taken, so the grader starts again without this statement
        except BaseException as error:
            failure = self.describe(error)
            line = failure.line if failure.kind == "syntax" else statement.line
            return Failure(failure.kind, failure.text, self._names[path], line)
        return None

    def find(self, name: str) -> Callable[..., Any] | Failure:
        entries = [self.modules[file] for file in self._request.entries if file in self.modules]
        for module in entries:
            if callable(function := vars(module).get(name)):
                return function  # type: ignore[no-any-return]
        for module in entries:
            for spelling in spellings(name, vars(module)):
                if callable(function := vars(module)[spelling]):
                    return function  # type: ignore[no-any-return]
        broken = self.undefined_names(name)
        return self._undefined[broken[0]] if broken else Failure("missing")

    def undefined_names(self, name: str) -> list[str]:
        """How the student spelt a function whose definition failed."""
        return spellings(name, self._undefined)

    def describe(self, error: BaseException) -> Failure:
        """An exception as data, placed at the last line of the submission that it passed."""
        if isinstance(error, SyntaxError) and error.filename in self._names:
            return Failure("syntax", error.msg, self._names[error.filename], error.lineno or 0)
        file, line, trace = "", 0, error.__traceback__
        while trace:
            if (path := trace.tb_frame.f_code.co_filename) in self._names:
                file, line = self._names[path], trace.tb_lineno or 0
            trace = trace.tb_next
        kinds = [kind for base, kind in _KINDS.items() if isinstance(error, base)]
        kind = kinds[0] if kinds else "error"
        try:
            text = f"{type(error).__name__}: {error}".replace(self._root + os.sep, "")
        except BaseException:
            text = type(error).__name__
        return Failure(kind, text[:300].rstrip(": ").encode(errors="replace").decode(), file, line)


def _names(node: ast.stmt) -> tuple[set[str], set[str]]:
    """The global names that a statement binds, and those that it reads."""
    parts = list(ast.walk(node))
    names = [part for part in parts if isinstance(part, ast.Name)]
    bound = {name.id for name in names if isinstance(name.ctx, ast.Store)}
    bound |= {(p.asname or p.name).partition(".")[0] for p in parts if isinstance(p, ast.alias)}
    read = {name.id for name in names} - {part.arg for part in parts if isinstance(part, ast.arg)}
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        return {node.name}, read - bound
    return bound, read


def _package_at(folder: str) -> str:
    """So that `from .layers import hardlim` works in a file that is run by itself."""
    package = ModuleType(f"package_{len(sys.modules)}")
    package.__path__ = [folder]
    sys.modules[package.__name__] = package
    return package.__name__

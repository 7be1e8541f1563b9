"""Loads an instructor's own lab from its folder, and refuses one that is not fit to run."""

import ast
import dataclasses
import importlib
import io
import linecache
import re
import sys
import threading
from functools import partial
from importlib.abc import InspectLoader, MetaPathFinder
from importlib.machinery import ModuleSpec
from importlib.util import spec_from_file_location
from pathlib import Path
from types import CodeType

from grader import labs
from grader.authoring import Lab
from grader.errors import UserError
from grader.faults import OWN_PACKAGE, LabError, locating
from grader.files import data_folder, decode
from grader.i18n import _
from grader.labs import defaults, fingerprint, own_parts

MAX_BYTES = 16 * 2**20

_loading = threading.Lock()
_loaded: dict[str, Lab] = {}


def _check_name(name: str) -> None:
    if not re.fullmatch(r"[^\W_][\w-]{0,39}", name):
        text = _("“{name}” cannot name a lab. Use up to 40 letters, digits and hyphens.")
        raise LabError(text.format(name=name))


def create(course: Path, name: str) -> Path:
    """Write a small working lab, and return its folder."""
    _check_name(name)
    folder = course / labs.FOLDER / name
    if folder.exists() or any(labs.is_same_name(name, known) for known in labs.names()):
        raise UserError(_("The name “{name}” is taken. Choose another.").format(name=name))
    folder.mkdir(parents=True)
    for template in (data_folder("templates") / "new_lab").iterdir():
        (folder / template.stem).write_bytes(template.read_bytes())
    return folder


def load(folder: Path) -> Lab:
    """Each state of the files is a package of its own, so work on an older one can finish."""
    _check_name(folder.name)
    files = _read(folder)
    package = OWN_PACKAGE + fingerprint.digest({folder.name: b""} | files)[:12]
    with _loading:
        if package not in _loaded or _loaded[package].folder != folder:
            _loaded[package] = _imported(_Importer(package, folder, files))
        return _loaded[package]


def _read(folder: Path) -> dict[str, bytes]:
    paths = fingerprint.files_under(folder)
    if sum(path.stat().st_size for path in paths.values()) > MAX_BYTES:
        text = _("{file} is larger than {limit} MB.")
        raise LabError(text.format(file=folder, limit=MAX_BYTES >> 20))
    return {name: path.read_bytes() for name, path in paths.items()}


@dataclasses.dataclass
class _Importer(MetaPathFinder, InspectLoader):
    """Imports the very bytes that were fingerprinted, in any encoding, and caches no bytecode."""

    package: str
    folder: Path
    files: dict[str, bytes]

    def _file(self, module: str) -> str:
        return f"{module.partition('.')[2] or '__init__'}.py"

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name == self.package or (
            name.startswith(f"{self.package}.") and self._file(name) in self.files
        ):
            inside: list[str] | None = [] if name == self.package else None
            file = self.folder / self._file(name)
            return spec_from_file_location(
                name, file, loader=self, submodule_search_locations=inside
            )
        return None

    def get_source(self, name: str) -> str:
        source = decode(self.files.get(self._file(name), b""))
        if source is None:
            file = self.folder / self._file(name)
            raise LabError(_("{file} is not a text file.").format(file=file))
        if self._file(name) == "reference.py" and "def answers(" not in source:
            source += "\n\ndef answers(): ...\n"  # the key fills in the work by hand
        return source

    def get_code(self, name: str) -> CodeType:
        file = self.folder / self._file(name)
        source = self.get_source(name)
        # `inspect` would read the file as it is now, and as UTF-8.
        linecache.cache[str(file)] = (len(source), None, io.StringIO(source).readlines(), str(file))
        try:
            tree = ast.parse(source, file)
            self._check_imports(tree, file)
            return compile(tree, file, "exec", dont_inherit=True)
        except SyntaxError as error:
            raise LabError.at(file, error.lineno, f"SyntaxError: {error.msg}") from None

    def _check_imports(self, tree: ast.Module, file: Path) -> None:
        """A plain `import reference` would find the built-in labs' solutions."""
        for node in ast.walk(tree):
            if isinstance(node, ast.Import):
                modules = [alias.name for alias in node.names]
            elif isinstance(node, ast.ImportFrom) and not node.level:
                modules = [node.module or ""]
            else:
                continue
            for module in modules:
                if f"{module}.py" in self.files:
                    text = _("import a file of the lab with `from . import {module}`")
                    raise LabError.at(file, node.lineno, text.format(module=module))


def _imported(importer: _Importer) -> Lab:
    for module in [name for name in list(sys.modules) if name.startswith(importer.package)]:
        del sys.modules[module]
    others = [each for each in sys.meta_path if getattr(each, "package", "") != importer.package]
    sys.meta_path = [importer, *others]
    with locating():
        lab = getattr(importlib.import_module(f"{importer.package}.tasks"), "LAB", None)
    source = importer.get_source(f"{importer.package}.tasks")

    def refuse(near: str, cause: object) -> LabError:
        line = source.count("\n", 0, source.rfind(near)) + 1
        return LabError.at(importer.folder / labs.MAIN_FILE, line, cause)

    if not isinstance(lab, Lab):
        raise refuse("LAB", _("the file must end with `LAB = Lab(…)`"))
    folder = importer.folder
    lab = dataclasses.replace(lab, name=folder.name, folder=folder, own_files=importer.files)
    defined = {n.name for n in ast.parse(lab.source).body if isinstance(n, ast.FunctionDef)}
    for function in lab.functions:
        if function not in defined:
            text = _("the reference has no function `{name}`, which this task is named after")
            raise refuse(f"def {function}(", text.format(name=function))
    for mistake in lab.mistakes:
        try:
            ast.parse(mistake.commit(lab.source))
        except (UserError, SyntaxError) as error:
            raise refuse(mistake.hint.name, error) from None
    for name, example in lab.handout.examples.items():
        if name not in [
            task.name for task in lab.tasks if isinstance(example, str) or not task.entry
        ]:
            text = _("there is an example for `{name}`, which is no task's function")
            raise refuse("examples", text.format(name=name))
    lab.answers = partial(defaults.answers, lab, lab.answers)
    lab.key = lab.key and partial(own_parts.key, lab.key)
    lab.handout = dataclasses.replace(lab.handout, data=partial(own_parts.data, lab.handout.data))
    return lab

"""Builds the zip that students get: task sheets, a starter, and a self-check without solutions."""

import ast
import importlib
import io
import pickle
import pickletools
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from importlib import metadata
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from grader import catalogues, i18n
from grader.core.cases import Case, Check, Task
from grader.errors import UserError
from grader.files import data_folder
from grader.handouts import Handouts
from grader.i18n import N_, _
from grader.labs import own_judges
from grader.labs.casebook import Casebook
from grader.sandbox.octave.locating import DRIVER
from grader.selfcheck import frozen

PACKAGE = Path(__file__).parent
CHECKER = "checker/grader"

# The ways in, and the modules that are started by name and not imported.
_ROOTS = ("grader.selfcheck.kit", "grader.sandbox.inside.runner", "grader.intake.unpacker")
_NEVER = ("reference", "grader.labs", "grader.course")
_UNUSED = "grader.sandbox.linux"  # a kit runs a plain child on every system
_TEMPLATES = ("legend.html", "page.html", "parts.html", "report.html", "result.html", "style.css")
_DISTRIBUTIONS = {"charset_normalizer": "charset-normalizer", "markupsafe": "jinja2"}


@dataclass
class Kit:
    handouts: Handouts
    numbers: Sequence[int]

    def zipped(self) -> bytes:
        packed = io.BytesIO()
        with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, content in self._files():
                archive.writestr(name, content)
        return packed.getvalue()

    def disclosures(self) -> list[tuple[str, str]]:
        """The kit's files that hold code which a student could learn from, and what it does."""
        judges = [name for name in self._modules if name.startswith("grader.judges.")]
        told = [(name, getattr(importlib.import_module(name), "DISCLOSES", "")) for name in judges]
        told += [(name, N_("the lab's own judges")) for name in self._own_sources if "." in name]
        return [(f"checker/{name.replace('.', '/')}.py", _(text)) for name, text in told if text]

    def _files(self) -> Iterator[tuple[str, bytes]]:
        templates = [data_folder("templates") / name for name in _TEMPLATES]
        for name in ("check.py", "test_lab.py"):
            yield name, (data_folder("templates") / "kit" / name).read_bytes()
        yield from self.handouts.starters()
        yield "README.txt", _readme().replace("\n", "\r\n").encode("utf-8-sig")
        yield "requirements.txt", self._requirements()
        for name, content in self.handouts.files(self.numbers):
            yield f"handouts/{name}", content
        yield f"{CHECKER}/selfcheck/{frozen.FILE.name}", self._cases
        for file in [*self._modules.values(), *sorted(DRIVER.glob("*.m"))]:
            yield f"{CHECKER}/{file.relative_to(PACKAGE).as_posix()}", file.read_bytes()
        for name, source in self._own_sources.items():
            file_name = name.replace(".", "/") if "." in name else f"{name}/__init__"
            yield f"checker/{file_name}.py", source.encode()
        for file in templates:
            yield f"{CHECKER}/templates/{file.name}", file.read_bytes()
        if (language := i18n.language()) != "en":
            # Only what the kit can say: the whole catalogue holds the keys' working too.
            said = {
                message.id for message in catalogues.in_files([*self._modules.values(), *templates])
            }
            said |= {
                text
                for _code, text, _at in pickletools.genops(self._cases)
                if isinstance(text, str)
            }
            compiled = catalogues.compiled(language, only=said)
            yield f"{CHECKER}/locale/{language}/LC_MESSAGES/labgrade.mo", compiled

    @cached_property
    def _cases(self) -> bytes:
        try:
            return pickle.dumps(self.syllabus, protocol=5)
        except (pickle.PicklingError, AttributeError) as error:
            text = _("A kit's judges hold only data, and are defined outside functions: {cause}")
            raise UserError(text.format(cause=error)) from None

    @cached_property
    def syllabus(self) -> frozen.Frozen:
        lab = self.handouts.lab
        casebook = Casebook(lab, self.handouts.variants)  # without the secret: the public cases
        public: dict[Case, Case] = {}
        unchecked: set[str] = set()

        def for_kit(task: Task) -> Task:
            checks = [
                Check(
                    check.title,
                    check.points,
                    [
                        public.setdefault(c, replace(c, judge=c.judge.for_kit()))
                        for c in check.cases
                    ],
                    decided_by=check.decided_by,
                )
                for check in task.checks
            ]
            if task.entry and any(
                case.judge.for_kit() is not case.judge
                for check in task.checks
                for case in check.cases
            ):
                unchecked.add(task.name)
                return replace(task, checks=checks, probes=[])
            return replace(task, checks=checks)

        tasks = {
            number: list(map(for_kit, casebook.tasks(number))) for number in [0, *self.numbers]
        }
        return frozen.Frozen(
            lab.name,
            lab.title,
            i18n.language(),
            dict(self.handouts.points),
            lab.functions,
            lab.points,
            {name: list(functions) for name, functions in casebook.other_labs().items()},
            tasks,
            casebook.habits,
            sorted(unchecked),
            [] if lab.new_variant else self.handouts.variants.assignable,
        )

    @cached_property
    def _classes(self) -> list[Any]:
        reader = _ClassRecorder(io.BytesIO(self._cases))
        reader.load()
        return reader.classes

    @cached_property
    def _own_sources(self) -> dict[str, str]:
        return own_judges.sources(self._classes)

    @cached_property
    def _imports(self) -> set[str]:
        """All that the kit's code and its cases import, directly or not."""
        found: set[str] = set()
        pending = [
            *_ROOTS,
            *(getattr(each, "__module__", "") for each in self._classes),
            *own_judges.imports(self._own_sources),
        ]
        while pending:
            name = pending.pop()
            if name.startswith(_NEVER):
                raise ValueError(f"a kit would need {name}, which holds solutions or settings")
            if name not in found and not name.startswith(_UNUSED):
                found.add(name)
                pending += [name.rpartition(".")[0]] * ("." in name)
                pending += _imported_by(file) if (file := _file_of(name)) else []
        return found

    @cached_property
    def _modules(self) -> dict[str, Path]:
        return {name: file for name in sorted(self._imports) if (file := _file_of(name))}

    def _requirements(self) -> bytes:
        used = {_DISTRIBUTIONS.get(name, name) for name in self._imports}
        required = metadata.requires("labgrade") or []
        lines = [each for each in required if ";" not in each and each.partition(">")[0] in used]
        return "".join(f"{line}\n" for line in lines).encode()


class _ClassRecorder(pickle.Unpickler):
    def __init__(self, file: io.BytesIO) -> None:
        super().__init__(file)
        self.classes: list[Any] = []

    def find_class(self, module: str, name: str) -> Any:
        self.classes.append(super().find_class(module, name))
        return self.classes[-1]


def _file_of(module: str) -> Path | None:
    top, *inner = module.split(".")
    place = PACKAGE.joinpath(*inner)
    candidates = [place / "__init__.py", place.with_suffix(".py")] if top == "grader" else []
    return next((file for file in candidates if file.is_file()), None)


def _imported_by(file: Path) -> Iterable[str]:
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def _readme() -> str:
    steps = [
        (_("Open your variant's task sheet:"), "handouts/index.html"),
        (
            _("Install the libraries, with Python 3.11 or later:"),
            "python -m pip install -r requirements.txt",
        ),
        (_("Write your work in lab.py, or in a notebook, and check it:"), "python check.py lab.py"),
        (
            _("For MATLAB, write in lab.m instead, and install GNU Octave from octave.org:"),
            "python check.py lab.m",
        ),
        (
            _("In a notebook in this folder, this checks the cells that you have run:"),
            "from check import check; check()",
        ),
        (_("With pytest installed, this gives one test a task:"), "python -m pytest"),
    ]
    return "\n".join(f"{text}\n\n    {command}\n" for text, command in steps)

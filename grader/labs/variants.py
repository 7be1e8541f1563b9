"""A lab's variants: those written out in YAML, and further ones drawn from the course's secret."""

import hashlib
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import numpy as np
from msgspec import Struct

from grader.authoring import Lab
from grader.errors import UserError
from grader.faults import NotTheVariant, cause_of, located, locating
from grader.files import data_folder
from grader.i18n import _
from grader.yaml_files import YamlFile

OWN_FILE = "variants.yaml"  # in an own lab's folder


class _Table(Struct, forbid_unknown_fields=True):
    variants: dict[Any, Any]


class Unsolvable(UserError):
    def __init__(self, number: int, cause: str) -> None:
        super().__init__(number, cause)
        self.number, self.cause = number, cause

    def __str__(self) -> str:
        text = _("Variant {number} cannot be solved: {cause}.")
        return text.format(number=self.number, cause=self.cause.rstrip("."))


class _Unfinished(Unsolvable):
    def __str__(self) -> str:
        return self.cause


@contextmanager
def solving(number: int) -> Iterator[None]:
    """Whatever goes wrong inside is put down to this variant."""
    try:
        yield
    except (Unsolvable, MemoryError):
        raise
    except NotTheVariant as error:
        raise _Unfinished(number, str(error)) from None
    except Exception as error:
        cause = located(error) or (error if type(error) is ValueError else cause_of(error))
        raise Unsolvable(number, str(cause)) from None


def derive(*parts: object) -> int:
    """A number that tells nothing of the secret among its parts, or of any other such number."""
    return int.from_bytes(hashlib.sha256(repr(parts).encode()).digest())


class Variants:
    def __init__(
        self, lab: Lab, course_folder: Path | None = None, secret: str = "", only: int | None = None
    ) -> None:
        """With `only`, the other variants of a file that lists it are not read."""
        self._only = only
        self._lab, self._folder, self._secret = lab, course_folder, secret
        self._paths: list[Path] = []
        self.listed: dict[int, Any] = {}
        self._drawn: dict[int, Any] = {}
        self.packaged: set[int] = set()  # these are proved solvable before each release
        if not lab.folder:
            self.packaged = self._read(data_folder("variants") / f"{lab.name}.yaml")
            self._paths.clear()
        elif OWN_FILE in lab.own_files:
            self._read(lab.folder / OWN_FILE)
        for path in sorted(course_folder.glob("variants/*")) if course_folder else ():
            if path.name.lower() in (f"{lab.name}.yaml".lower(), f"{lab.name}.yml".lower()):
                self.packaged -= self._read(path)
        if not self.assignable:
            self.listed[1] = self.listed.get(0, SimpleNamespace())
        self.listed.setdefault(0, self.listed[self.assignable[0]])

    @property
    def assignable(self) -> list[int]:
        return sorted(self.listed.keys() - {0})

    @property
    def course_paths(self) -> list[Path]:
        """The course's files that the variants came from, relative to its folder."""
        assert self._folder
        bases = [Path(os.path.abspath(self._folder)), self._folder.resolve()]
        relative = []
        for path in (Path(os.path.abspath(each)) for each in self._paths):
            if not (inside := [base for base in bases if path.is_relative_to(base)]):
                text = _("{file} must lie inside the course's folder to be sent to a worker.")
                raise UserError(text.format(file=path))
            relative.append(path.relative_to(inside[0]))
        return relative

    def is_written_by_instructor(self, number: int) -> bool:
        return bool(self._lab.folder) or number in self.listed.keys() - self.packaged

    def __getitem__(self, number: int) -> Any:
        if number in self.listed:
            return self.listed[number]
        if not self._lab.new_variant:  # the table starts over
            return self.listed[self.assignable[(number - 1) % len(self.assignable)]]
        if not self._secret:
            text = _("Variant {number} is not in the lab's table, and only a course has others.")
            raise UserError(text.format(number=number))
        if number not in self._drawn:
            seed = derive(self._secret, self._lab.name, "variant", number)
            with locating():
                self._drawn[number] = self._lab.new_variant(np.random.default_rng(seed))
        return self._drawn[number]

    def _read(self, path: Path) -> set[int]:
        file, numbers = YamlFile(path), set()
        self._paths.append(path)
        keys = list(file.convert(_Table).variants)
        for key in [key for key in keys if key == self._only and key is not None] or keys:
            if not str(key).isdecimal() or int(key) in numbers:
                text = _("each variant needs a whole number of its own")
                raise file.error(["variants", key], text)
            numbers.add(int(key))
            with locating():
                self.listed[int(key)] = self._variant(file, key)
        return numbers

    def _variant(self, file: YamlFile, key: object) -> Any:
        lab, folder = self._lab, file.path.parent
        entry: Any = file.convert(lab.variant_type or dict[str, Any], "variants", key)
        if not lab.variant_type:
            entry = SimpleNamespace(**entry)
        if not lab.load_variant:
            return entry
        if named := getattr(entry, "file", ""):
            self._paths.append(folder / named)
        try:
            return lab.load_variant(entry, folder)
        except UserError as error:
            raise file.error(["variants", key], str(error)) from None

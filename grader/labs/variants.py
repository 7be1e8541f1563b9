"""A lab's variants: those written out in YAML, and further ones drawn from the course's secret."""

import hashlib
from pathlib import Path
from typing import Any

import numpy as np
from msgspec import Struct

from grader.errors import UserError
from grader.files import data_folder
from grader.i18n import _
from grader.labs.authoring import Lab
from grader.yaml_files import YamlFile


class _Table(Struct, forbid_unknown_fields=True):
    variants: dict[Any, Any]


def derive(*parts: object) -> int:
    """A number that tells nothing of the secret among its parts, or of any other such number."""
    return int.from_bytes(hashlib.sha256(repr(parts).encode()).digest())


class Variants:
    def __init__(self, lab: Lab, course_folder: Path | None = None, secret: str = "") -> None:
        self._lab, self._secret = lab, secret
        self.listed = _read(data_folder("variants") / f"{lab.name}.yaml", lab)
        if course_folder:
            for path in sorted(course_folder.glob("variants/*")):
                if path.name.lower() in (f"{lab.name}.yaml", f"{lab.name}.yml"):
                    self.listed |= _read(path, lab)

    @property
    def assignable(self) -> list[int]:
        return sorted(self.listed.keys() - {0})

    def __getitem__(self, number: int) -> Any:
        if number in self.listed:
            return self.listed[number]
        if not self._secret:
            text = _("Variant {number} is not in the lab's table, and only a course has others.")
            raise UserError(text.format(number=number))
        seed = derive(self._secret, self._lab.name, "variant", number)
        return self._lab.new_variant(np.random.default_rng(seed))


def _read(path: Path, lab: Lab) -> dict[int, Any]:
    file = YamlFile(path)
    variants: dict[int, Any] = {}
    for key in file.convert(_Table).variants:
        if not str(key).isdecimal() or int(key) in variants:
            raise file.error(["variants", key], _("each variant needs a whole number of its own"))
        variant: Any = file.convert(lab.variant_type, "variants", key)
        variants[int(key)] = lab.load_variant(variant, path.parent)
    return variants

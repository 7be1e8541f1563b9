"""The course folder: `course.yaml`, and the secret that seeds the hidden data."""

import os
import secrets
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from msgspec import Struct

from grader.errors import UserError
from grader.files import decode
from grader.i18n import LANGUAGES, _
from grader.yaml_files import YamlFile

SETTINGS, SECRET = "course.yaml", "course.secret"
OWN_NAMES = (SETTINGS, SECRET, "variants", "results", "keys")
_SHORTEST_SECRET = 16


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    format: Literal[1] = 1
    language: str = "en"


@dataclass(frozen=True)
class Course:
    """A folder where no course was started has the default settings and no secret."""

    folder: Path

    @property
    def is_started(self) -> bool:
        return (self.folder / SETTINGS).exists() and (self.folder / SECRET).exists()

    def start(self, language: str = "en") -> list[str]:
        """Write the files that are not there yet, and name them."""
        self.folder.mkdir(parents=True, exist_ok=True)
        settings = f"format: 1\nlanguage: {language}  # {', '.join(LANGUAGES)}\n"
        files = {SETTINGS: (settings, 0o666), SECRET: (secrets.token_hex(32) + "\n", 0o600)}
        return [name for name, file in files.items() if _create(self.folder / name, *file)]

    def settings(self) -> Settings:
        if not (self.folder / SETTINGS).exists():
            return Settings()
        file = YamlFile(self.folder / SETTINGS)
        settings = file.convert(Settings)
        language = settings.language.lower()
        if language not in LANGUAGES:
            raise file.error(["language"], _("use one of {0}").format(", ".join(LANGUAGES)))
        return Settings(settings.format, language)

    def secret(self) -> str:
        path = self.folder / SECRET
        if not path.exists():
            return ""
        secret = (decode(path.read_bytes()) or "").strip()
        if len(secret) < _SHORTEST_SECRET:
            text = _("{file} is damaged. Restore it, or delete it to get new hidden data.")
            raise UserError(text.format(file=path))
        return secret


def _create(path: Path, text: str, mode: int) -> bool:
    try:
        descriptor = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, mode)
    except FileExistsError:
        return False
    with open(descriptor, "w", encoding="utf-8") as file:
        file.write(text)
    return True

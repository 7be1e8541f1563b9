"""The course folder: its settings, its secret, its roster and its store."""

import secrets
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from grader.course import settings
from grader.course.settings import Settings
from grader.errors import UserError
from grader.files import decode, replace_file
from grader.i18n import _

SETTINGS, SECRET, STORE, LOCK = "course.yaml", "course.secret", "course.db", ".course.lock"
ROSTERS = ("roster.csv", "roster.xlsx")
OWN_NAMES = (
    SETTINGS,
    SECRET,
    STORE,
    *ROSTERS,
    "variants",
    "results",
    "keys",
    "exports",
    "handouts",
    "kits",
    "labs",
    "defence",
)
_SHORTEST_SECRET = 16


@dataclass
class Course:
    """A folder where no course was started has the default settings and no secret."""

    folder: Path

    @property
    def is_started(self) -> bool:
        return (self.folder / SETTINGS).exists() and (self.folder / SECRET).exists()

    def start(self, language: str = "en") -> list[str]:
        """Write the files that are not there yet, and name them."""
        self.folder.mkdir(parents=True, exist_ok=True)
        files = {
            SETTINGS: settings.TEMPLATE.format(language=language),
            SECRET: secrets.token_hex(32) + "\n",
        }
        missing = [name for name in files if not (self.folder / name).exists()]
        for name in missing:
            replace_file(self.folder / name, files[name].encode(), private=name == SECRET)
        return missing

    @contextmanager
    def alone(self, waiting: Callable[[], object] = lambda: None) -> Iterator[None]:
        """One command at a time changes a course. The lock ends with its process."""
        self.folder.mkdir(parents=True, exist_ok=True)
        with closing(
            sqlite3.connect(self.folder / LOCK, timeout=0.2, isolation_level=None)
        ) as lock:
            told = False
            while True:
                try:
                    lock.execute("BEGIN EXCLUSIVE")
                    break
                except sqlite3.OperationalError as error:
                    if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                        raise
                    if not told:
                        told = True
                        waiting()
            yield

    @cached_property
    def settings(self) -> Settings:
        path = self.folder / SETTINGS
        return settings.read(path) if path.exists() else Settings()

    def secret(self) -> str:
        path = self.folder / SECRET
        if not path.exists():
            return ""
        secret = (decode(path.read_bytes()) or "").strip()
        if len(secret) < _SHORTEST_SECRET:
            text = _("{file} is damaged. Restore it, or delete it to get new hidden data.")
            raise UserError(text.format(file=path))
        return secret

    def roster(self) -> Path | None:
        if self.settings.roster:
            return self.folder / self.settings.roster
        found = [path for path in self.folder.glob("*.*") if path.name.lower() in ROSTERS]
        if len(found) > 1:
            raise UserError(
                _("There are two rosters in {folder}. Keep one.").format(folder=self.folder)
            )
        return found[0] if found else None

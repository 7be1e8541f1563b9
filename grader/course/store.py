"""The course's SQLite database. Attempts, results and manual changes are never deleted."""

import hashlib
import os
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from grader.core.results import Result
from grader.course.records import Attempt, Extension, Grading, Override, Source, Student
from grader.errors import UserError
from grader.i18n import _

FORMAT = 1

Record = TypeVar("Record", Student, Source, Attempt, Grading, Override, Extension)
T = TypeVar("T")

_TABLES = {
    Student: "students",
    Source: "sources",
    Attempt: "attempts",
    Grading: "gradings",
    Override: "overrides",
    Extension: "extensions",
}
_SCHEMA = [
    *(
        f"CREATE TABLE {table} (id INTEGER PRIMARY KEY, lab TEXT NOT NULL, json TEXT NOT NULL)"
        for table in _TABLES.values()
    ),
    "CREATE TABLE results (grading INTEGER PRIMARY KEY REFERENCES gradings, packed BLOB NOT NULL)",
    "CREATE TABLE files (digest TEXT PRIMARY KEY, content BLOB NOT NULL)",
    "CREATE TABLE notes (name TEXT PRIMARY KEY, json TEXT NOT NULL)",
    f"PRAGMA user_version = {FORMAT}",
]
_result_decoder = msgspec.msgpack.Decoder(Result)


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def pack_result(result: Result) -> bytes:
    return zlib.compress(msgspec.msgpack.encode(result), 1)


def unpack_result(packed: bytes) -> Result:
    return _result_decoder.decode(zlib.decompress(packed))


class Store:
    def __init__(self, path: Path) -> None:
        self.path = path
        if not path.exists():
            os.close(os.open(path, os.O_WRONLY | os.O_CREAT, 0o600))
        # The default journal, unlike WAL, also works on a Windows drive seen from WSL or Docker.
        self._db = sqlite3.connect(path, timeout=60, isolation_level=None)
        if self._format() == 0:
            with self.transaction():
                for statement in _SCHEMA if self._format() == 0 else []:
                    self._db.execute(statement)
        if self._format() > FORMAT:
            text = _("{file} was written by a newer labgrade. Upgrade to open it.")
            raise UserError(text.format(file=path))

    def _format(self) -> int:
        return int(self._db.execute("PRAGMA user_version").fetchone()[0])

    def close(self) -> None:
        self._db.close()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All of the block's changes reach the disk, or none."""
        self._db.execute("BEGIN IMMEDIATE")
        with self._db:
            yield

    def all(self, kind: type[Record], lab: str = "") -> list[Record]:
        decoder = msgspec.json.Decoder(kind)
        query = f"SELECT id, json FROM {_TABLES[kind]} WHERE lab = ? ORDER BY id"
        records = []
        for number, json in self._db.execute(query, [lab]):
            records.append(record := decoder.decode(json))
            record.id = number
        return records

    def save(self, record: Record) -> Record:
        """Add a record and give it an id, or update one that has an id."""
        row = (record.id or None, getattr(record, "lab", ""), msgspec.json.encode(record).decode())
        cursor = self._db.execute(f"REPLACE INTO {_TABLES[type(record)]} VALUES (?, ?, ?)", row)
        record.id = record.id or cursor.lastrowid or 0
        return record

    def labs(self) -> list[str]:
        query = "SELECT lab FROM attempts UNION SELECT lab FROM overrides"
        return [lab for (lab,) in self._db.execute(query)]

    def add_result(self, attempt: Attempt, grading: Grading, packed: bytes) -> None:
        attempt.result = self.save(grading).id
        self._db.execute("INSERT INTO results VALUES (?, ?)", (grading.id, packed))
        self.save(attempt)

    def result(self, grading: int) -> Result:
        query = "SELECT packed FROM results WHERE grading = ?"
        return unpack_result(self._db.execute(query, [grading]).fetchone()[0])

    def add_file(self, content: bytes) -> str:
        self._db.execute(
            "INSERT OR IGNORE INTO files VALUES (?, ?)", (key := digest(content), content)
        )
        return key

    def file(self, key: str) -> bytes:
        return bytes(
            self._db.execute("SELECT content FROM files WHERE digest = ?", [key]).fetchone()[0]
        )

    def note(self, name: str, kind: type[T]) -> T | None:
        """Something remembered between commands, such as a lab's last worksheet."""
        row = self._db.execute("SELECT json FROM notes WHERE name = ?", [name]).fetchone()
        return msgspec.json.decode(row[0], type=kind) if row else None

    def keep_note(self, name: str, value: Any) -> None:
        self._db.execute(
            "INSERT INTO notes VALUES (:name, :json) "
            "ON CONFLICT (name) DO UPDATE SET json = :json WHERE json != :json",
            {"name": name, "json": msgspec.json.encode(value).decode()},
        )

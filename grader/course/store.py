"""The course's SQLite database. Attempts, results and manual changes are never deleted."""

import hashlib
import os
import sqlite3
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Protocol, TypeVar

import msgspec

from grader.core.results import Result
from grader.course import records
from grader.course.records import Grading, Source, Student
from grader.errors import UserError
from grader.i18n import _

FORMAT = 2

_TABLES: dict[type, str] = {
    records.Student: "students",
    records.Source: "sources",
    records.Attempt: "attempts",
    records.Grading: "gradings",
    records.Override: "overrides",
    records.Extension: "extensions",
    records.PartScore: "parts",
    records.Release: "releases",
    records.Access: "codes",
}
_COLUMNS = dict.fromkeys(
    _TABLES.values(), "id INTEGER PRIMARY KEY, lab TEXT NOT NULL, json TEXT NOT NULL"
) | {
    "results": "grading INTEGER PRIMARY KEY REFERENCES gradings, packed BLOB NOT NULL",
    "files": "digest TEXT PRIMARY KEY, content BLOB NOT NULL",
    "notes": "name TEXT PRIMARY KEY, json TEXT NOT NULL",
}
_INDEXED = {"attempts": "source", "gradings": "attempt", "codes": "digest"}
# Formats differ only in what they add, so this also brings an older store up to date.
_SCHEMA = [
    *(f"CREATE TABLE IF NOT EXISTS {table} ({columns})" for table, columns in _COLUMNS.items()),
    *(
        f"CREATE INDEX IF NOT EXISTS {table}_by_{field} "
        f"ON {table} (lab, json_extract(json, '$.{field}'))"
        for table, field in _INDEXED.items()
    ),
    f"PRAGMA user_version = {FORMAT}",
]


class _Record(Protocol):
    id: int


Record = TypeVar("Record", bound=_Record)
T = TypeVar("T")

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
        if self._format() < FORMAT:
            with self.transaction():
                for statement in _SCHEMA:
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

    def all(self, kind: type[Record], lab: str = "", **among: Iterable[object]) -> list[Record]:
        """A keyword keeps only the records whose field of that name has one of the values."""
        places = ["id" if field == "id" else f"json_extract(json, '$.{field}')" for field in among]
        tests = [f"{place} IN (SELECT value FROM json_each(?))" for place in places]
        values = [msgspec.json.encode(list(each)).decode() for each in among.values()]
        return self._select(kind, ["lab = ?", *tests], [lab, *values])

    def sources_of(self, lab: str, student: int) -> list[Source]:
        theirs = "? IN (SELECT value FROM json_each(sources.json, '$.students'))"
        return self._select(Source, ["lab = ?", theirs], [lab, student])

    def _select(self, kind: type[Record], tests: list[str], values: list[Any]) -> list[Record]:
        query = f"SELECT id, json FROM {_TABLES[kind]} WHERE {' AND '.join(tests)} ORDER BY id"
        found = []
        for number, json in self._db.execute(query, values).fetchall():
            found.append(record := msgspec.json.decode(json, type=kind))
            record.id = number
        return found

    def save(self, record: Record) -> Record:
        """Add a record and give it an id, or update one that has an id."""
        row = (record.id or None, getattr(record, "lab", ""), msgspec.json.encode(record).decode())
        cursor = self._db.execute(f"REPLACE INTO {_TABLES[type(record)]} VALUES (?, ?, ?)", row)
        record.id = record.id or cursor.lastrowid or 0
        return record

    def remove(self, student: Student) -> None:
        """Only for one who has been merged into another."""
        self._db.execute("DELETE FROM students WHERE id = ?", [student.id])

    def labs(self) -> list[str]:
        query = (
            "SELECT lab FROM attempts UNION SELECT lab FROM overrides UNION SELECT lab FROM parts"
        )
        return [lab for (lab,) in self._db.execute(query)]

    def add_result(self, grading: Grading, packed: bytes) -> None:
        """Only the attempt's pointer is written: another process may have changed the rest."""
        self.save(grading)
        self._db.execute("INSERT INTO results VALUES (?, ?)", (grading.id, packed))
        self._db.execute(
            "UPDATE attempts SET json = json_set(json, ?, ?) WHERE id = ?",
            ("$.checked" if grading.public else "$.result", grading.id, grading.attempt),
        )

    def changes(self) -> int:
        """A number that moves whenever another connection has written."""
        return int(self._db.execute("PRAGMA data_version").fetchone()[0])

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

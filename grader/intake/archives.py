"""Lists archives without unpacking them to disk."""

import io
import stat
import subprocess
import time
import zipfile
import zlib
from contextlib import suppress
from datetime import datetime
from functools import partial
from typing import IO

import msgspec

from grader.files import decode
from grader.i18n import _
from grader.intake.entries import (
    Allowance,
    Entry,
    Refused,
    parts_of,
    too_large,
    without_clutter,
)
from grader.sandbox.child import fresh_python

SUFFIXES = (".zip", ".7z", ".rar", ".tar", ".tar.gz", ".tgz")

_UTF8_NAMES, _ENCRYPTED = 0x800, 0x1
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OSError)


def is_archive(name: str) -> bool:
    return name.lower().endswith(SUFFIXES)


def of_student(name: str, content: bytes, allowance: Allowance) -> list[Entry]:
    """The entries that are not clutter, charged to the student's allowance."""
    allowance.entries -= content.count(b"PK\x01\x02")  # one for each entry of a zip
    if allowance.entries < 0:
        raise too_large()
    entries = of_zip(name, io.BytesIO(content)) if content.startswith(b"PK") else None
    if entries is None:
        started = time.monotonic()
        entries = by_libarchive(name, content, allowance)
        allowance.seconds -= time.monotonic() - started
    return allowance.admit(entries)


def of_zip(name: str, file: IO[bytes]) -> list[Entry] | None:
    """None if it is packed by a method whose output zipfile does not bound."""
    try:
        archive = zipfile.ZipFile(file)
    except _DAMAGE as error:
        raise _damaged(name, error) from None
    members = [member for member in archive.infolist() if member.filename[-1:] not in "/\\"]
    if any(m.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for m in members):
        return None
    # Names that are not marked as UTF-8 are UTF-8 from macOS, and cp866 from Windows.
    unmarked = [m for m in members if not m.flag_bits & _UTF8_NAMES and not m.filename.isascii()]
    with suppress(ValueError):  # newer Pythons take a name from a Unicode field where there is one
        joined = "\0".join(member.filename for member in unmarked).encode("cp437")
        names = decode(joined, ["utf_8", "cp866"]) or ""
        for member, spelt in zip(unmarked, names.split("\0"), strict=False):
            member.filename = spelt
    return without_clutter(
        [
            Entry(
                parts_of(member.filename),
                member.file_size,
                None
                if stat.S_ISLNK(member.external_attr >> 16)
                else partial(_read, name, archive, member),
                _time_of(member),
            )
            for member in members
        ]
    )


def _time_of(member: zipfile.ZipInfo) -> datetime | None:
    try:
        return datetime(*member.date_time)
    except ValueError:
        return None


def _read(name: str, archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    if member.flag_bits & _ENCRYPTED:
        raise Refused("unreadable", _("{file} is locked with a password.").format(file=name))
    try:
        with archive.open(member) as file:
            return file.read(member.file_size)  # never more than it was admitted with
    except _DAMAGE as error:
        raise _damaged(name, error) from None


def _damaged(name: str, cause: object) -> Refused:
    text = _("{file} cannot be unpacked: {cause}.")
    return Refused("unreadable", text.format(file=name, cause=str(cause)[:200].rstrip(".")))


class Unpacked(msgspec.Struct):
    files: list[tuple[tuple[str, ...], bytes | None]] = []
    refusal: tuple[str, str] | None = None


def by_libarchive(name: str, content: bytes, allowance: Allowance) -> list[Entry]:
    """In a process of its own: libarchive is C code, and a student chose its input."""
    command, environment = fresh_python("grader.intake.unpacker", allowance.files, allowance.bytes)
    try:
        done = subprocess.run(
            command,
            env=environment | {"LC_ALL": "C.UTF-8"},
            input=content,
            capture_output=True,
            timeout=allowance.seconds,
        )
        unpacked = msgspec.msgpack.decode(done.stdout, type=Unpacked)
    except subprocess.TimeoutExpired:
        raise too_large() from None
    except msgspec.DecodeError:
        last_words = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise _damaged(name, last_words or _("it is damaged")) from None
    if unpacked.refusal:
        kind, text = unpacked.refusal
        raise _damaged(name, text) if kind == "unreadable" else Refused(kind, text)
    return [
        Entry(parts_of("/".join(parts)), len(data or b""), None if data is None else data.__bytes__)
        for parts, data in unpacked.files
    ]

"""A plain folder, in which each file or subfolder is one student."""

import os
import stat
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path

from grader.core.results import Flag
from grader.core.submission import NeedsAttention, Submission
from grader.errors import UserError
from grader.files import decode
from grader.i18n import _
from grader.sandbox.limits import MB
from grader.sandbox.program import SUFFIXES

MAX_FILES = 300
MAX_DEPTH = 10
MAX_SOURCE_BYTES = 1 * MB
MAX_DATA_FILE_BYTES = 4 * MB
MAX_DATA_BYTES = 16 * MB

_CLUTTER = {"__macosx", "__pycache__", "thumbs.db", "desktop.ini"}
_VIRTUAL_ENVIRONMENT = {"pyvenv.cfg", "bin", "scripts", "include", "lib", "lib64", "share"}
_ARCHIVES = (".zip", ".7z", ".rar", ".tar", ".gz", ".tgz")
_DOCUMENTS = (".pdf", ".doc", ".docx", ".odt")


@dataclass(frozen=True)
class Delivery:
    """Where one student's files lie. They are read only when their turn comes."""

    student: str
    paths: tuple[Path, ...]

    def read(self) -> Submission:
        try:
            return self._read()
        except OSError as error:
            text = _("{file} cannot be read: {cause}.")
            name = _printable(Path(error.filename or self.student).name)
            raise NeedsAttention(
                "unreadable", text.format(file=name, cause=error.strerror)
            ) from None

    def _read(self) -> Submission:
        sources, data, left_out, documents = {}, {}, [], []
        source_room, data_room = MAX_SOURCE_BYTES, MAX_DATA_BYTES
        for name, path in self._files():
            status, suffix = path.lstat(), path.suffix.lower()
            if not stat.S_ISREG(status.st_mode):  # a link could lead to another student's work
                left_out.append(name)
            elif suffix in SUFFIXES:
                if (source_room := source_room - status.st_size) < 0:
                    text = _("There is more than {limit} MB of code.")
                    raise NeedsAttention("too-large", text.format(limit=MAX_SOURCE_BYTES // MB))
                sources[name] = _text_of(path, name)
            elif suffix in _DOCUMENTS:
                documents.append(name)
            elif status.st_size > min(MAX_DATA_FILE_BYTES, data_room):
                left_out.append(name)
            else:
                data[name] = path.read_bytes()
                data_room -= status.st_size
        if not sources:
            raise _nothing_to_run([*data, *documents], left_out)
        flags = [Flag("files-left-out", _left_out(left_out))] if left_out else []
        return Submission(self.student, sources, data, flags)

    def _files(self) -> Iterator[tuple[str, Path]]:
        """Each file with its name in the submission. A lone folder is the submission's root."""
        alone = len(self.paths) == 1 and _is_folder(self.paths[0])
        pending: list[tuple[Path, tuple[str, ...]]]
        pending = [(path, () if alone else (path.name,)) for path in reversed(self.paths)]
        seen = 0
        while pending:
            path, parts = pending.pop()
            if (seen := seen + 1) > MAX_FILES or len(parts) > MAX_DEPTH:
                text = _("There are more than {files} files, or folders more than {depth} deep.")
                raise NeedsAttention("too-large", text.format(files=MAX_FILES, depth=MAX_DEPTH))
            if not _is_folder(path):
                yield _printable("/".join(parts)), path
            else:
                pending += [(inner, (*parts, inner.name)) for inner in reversed(_listing(path))]


def deliveries(place: Path, ignored: Collection[Path] = ()) -> list[Delivery]:
    if not place.is_dir():
        if place.suffix.lower() in _ARCHIVES:
            raise UserError(_("Unpack {file}, and give the folder.").format(file=place))
        return [one_student(place)]
    not_students = {path.resolve() for path in ignored}
    by_student = defaultdict(list)
    for path in _listing(place.resolve()):
        if path not in not_students:
            by_student[_student(path)].append(path)
    if not by_student:
        raise UserError(_("There are no submissions in {folder}.").format(folder=place))
    return [Delivery(student, tuple(paths)) for student, paths in by_student.items()]


def one_student(path: Path) -> Delivery:
    return Delivery(_student(path.resolve()), (path.resolve(),))


def _student(path: Path) -> str:
    return _printable(path.name if _is_folder(path) else path.stem)


def _printable(name: str) -> str:
    """Names arrive in either Unicode form, and from archives in no valid encoding at all."""
    escaped = os.fsencode(name).decode(errors="backslashreplace")
    composed = unicodedata.normalize("NFC", escaped)
    return "".join(f"%{ord(c):02X}" if unicodedata.category(c) == "Cc" else c for c in composed)


def _is_folder(path: Path) -> bool:
    return path.is_dir() and not path.is_symlink()


def _listing(folder: Path) -> list[Path]:
    names = sorted(os.listdir(folder))
    clutter = _CLUTTER | _VIRTUAL_ENVIRONMENT if "pyvenv.cfg" in names else _CLUTTER
    return [
        folder / name
        for name in names
        if not name.startswith((".", "~$")) and name.lower() not in clutter
    ]


def _text_of(path: Path, name: str) -> str:
    text = decode(path.read_bytes())
    if text is None or "\0" in text.rstrip("\0"):
        raise NeedsAttention("unreadable", _("{file} is not a text file.").format(file=name))
    return text


def _left_out(names: list[str]) -> str:
    return _("Left out, as a link or too large: {files}.").format(files=", ".join(names[:10]))


def _nothing_to_run(others: list[str], left_out: list[str]) -> NeedsAttention:
    if left_out:
        return NeedsAttention("unreadable", _left_out(left_out))
    if not others:
        return NeedsAttention("no-files", _("Nothing was handed in."), "missing")
    text = _("There is no Python file, only: {files}.").format(files=", ".join(others[:10]))
    return NeedsAttention("no-code", text)

"""Files of a folder or an archive, before they are read, and the limits on one student's."""

import os
import re
import stat
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from grader.i18n import _

MB = 2**20
MAX_ENTRIES = 50_000  # of one student's archives, clutter included
MAX_FILES = 1000
MAX_BYTES = 200 * MB
MAX_DEPTH = 20
MAX_NAME = 512  # characters, with its folders
UNPACKING_SECONDS = 60

_CLUTTER = {"__macosx", "__pycache__", "thumbs.db", "desktop.ini", "site-packages", "node_modules"}
_VIRTUAL_ENVIRONMENT = {"pyvenv.cfg", "bin", "scripts", "include", "lib", "lib64", "share"}


class Refused(Exception):
    """One student's files cannot be taken. The others' are not affected."""

    def __init__(self, name: str, text: str) -> None:
        self.name, self.text = name, text


@dataclass(frozen=True, slots=True)
class Entry:
    parts: tuple[str, ...]
    size: int
    read: Callable[[], bytes] | None  # None for a link or a device, which is never followed
    modified: datetime | None = None

    @property
    def name(self) -> str:
        return "/".join(self.parts)

    def renamed(self, parts: tuple[str, ...]) -> "Entry":
        return Entry(parts, self.size, self.read, self.modified)


def printable(name: str) -> str:
    """Names arrive in either Unicode form, and from archives in no valid encoding at all."""
    if name.isascii() and name.isprintable():
        return name
    name = re.sub("[\ud800-\udc7f\udd00-\udfff]", "\ufffd", name)  # these stand for no byte
    escaped = name.encode(errors="surrogateescape").decode(errors="backslashreplace")
    composed = unicodedata.normalize("NFC", escaped)
    return "".join(f"%{ord(c):02X}" if unicodedata.category(c) == "Cc" else c for c in composed)


def storable(name: str) -> str:
    """Windows counts a name's letters, and Linux its bytes. The middle goes, so the type stays."""
    encoded = name.encode()
    cut = encoded[:120] + b"~" + encoded[-80:] if len(encoded) > 240 else encoded
    return cut.decode(errors="ignore")


def parts_of(name: str) -> tuple[str, ...]:
    """An archive's name for an entry, made such that `admit` refuses one that is unfit.

    One that starts at a root gets `..`, and one that is too long gets too many folders.
    """
    if len(name) > MAX_NAME:
        return (*parts_of(name[:MAX_NAME]), *"…" * 2 * MAX_DEPTH)
    rooted = ("..",) if re.match(r"[/\\]|[A-Za-z]:[/\\]", name) else ()
    return (
        *rooted,
        *(printable(part) for part in re.split(r"[/\\]", name) if part.strip(".") or part == ".."),
    )


def _is_clutter(name: str, beside_environment: bool) -> bool:
    hidden = name.startswith((".", "~$")) and name != ".."
    lower = name.lower()
    return hidden or lower in _CLUTTER or (beside_environment and lower in _VIRTUAL_ENVIRONMENT)


def without_clutter(entries: list[Entry]) -> list[Entry]:
    """Leaves out what tools put beside the work: .git, __MACOSX, a virtual environment."""
    environments = {each.parts[:-1] for each in entries if each.parts[-1:] == ("pyvenv.cfg",)}
    return [
        each
        for each in entries
        if ".." in each.parts
        or (
            each.parts
            and not any(
                _is_clutter(part, each.parts[:depth] in environments)
                for depth, part in enumerate(each.parts[: MAX_DEPTH + 1])
            )
        )
    ]


def listing(folder: Path) -> list[Path]:
    names = sorted(os.listdir(folder))
    in_environment = "pyvenv.cfg" in names
    return [folder / name for name in names if not _is_clutter(name, in_environment)]


def walk(path: Path, parts: tuple[str, ...]) -> Iterator[Entry]:
    """The files at or under a path. It is lazy, so that `admit` can stop it."""
    status = path.lstat()
    if stat.S_ISDIR(status.st_mode) and len(parts) <= MAX_DEPTH:
        for inner in listing(path):
            yield from walk(inner, (*parts, printable(inner.name)))
    else:
        read = path.read_bytes if stat.S_ISREG(status.st_mode) else None
        yield Entry(
            parts, status.st_size, read, datetime.fromtimestamp(status.st_mtime).astimezone()
        )


@dataclass
class Allowance:
    """What is left for one student, over all their files and archives."""

    files: int = MAX_FILES
    bytes: int = MAX_BYTES
    entries: int = MAX_ENTRIES
    seconds: float = UNPACKING_SECONDS

    def admit(self, entries: Iterable[Entry]) -> list[Entry]:
        """Decides by names and sizes alone, so a refusal reads nothing."""
        admitted = []
        for entry in entries:
            if ".." in entry.parts:
                text = _("The entry {name} points outside its archive.")
                raise Refused("unsafe-archive", text.format(name=entry.name[:200]))
            self.files, self.bytes = self.files - 1, self.bytes - entry.size
            if self.files < 0 or self.bytes < 0 or len(entry.parts) > MAX_DEPTH:
                raise too_large()
            admitted.append(entry)
        return admitted


def too_large() -> Refused:
    text = _(
        "There are more than {files} files, or {size} MB, or folders more than {depth} deep, or a "
        "name of more than {name} characters."
    )
    limits = {"files": MAX_FILES, "size": MAX_BYTES // MB, "depth": MAX_DEPTH, "name": MAX_NAME}
    return Refused("too-large", text.format(**limits))

"""Tells when the code that decides a lab's marks has changed."""

import hashlib
import os
from collections.abc import Mapping
from functools import cache
from pathlib import Path

import reference
from grader.authoring import Lab

_PACKAGE = Path(__file__).parent.parent
_FOLDERS = ("labs", "core", "judges", "sandbox", "intake")


def code_digest(lab: Lab) -> str:
    """The same wherever the files lie. The version alone would miss a change to a checkout."""
    return digest({"": _of_package(), **lab.own_files})


def digest(files: Mapping[str, bytes]) -> str:
    listing = [(name, hashlib.sha256(files[name]).hexdigest()) for name in sorted(files)]
    return hashlib.sha256(ascii(listing).encode()).hexdigest()


def files_under(folder: Path) -> dict[str, Path]:
    """By relative path, without what Python, editors and the system leave behind."""
    found: dict[str, Path] = {}
    for place, folders, files in os.walk(folder):
        folders[:] = filter(_matters, folders)
        inside = Path(place).relative_to(folder)
        found |= {(inside / name).as_posix(): Path(place, name) for name in files if _matters(name)}
    return found


def _matters(name: str) -> bool:
    return not (name.startswith((".", "~", "__pycache__")) or name.endswith("~"))


@cache  # a process goes on running the code that it started with
def _of_package() -> bytes:
    folders = [*map(Path, reference.__path__), *(_PACKAGE / name for name in _FOLDERS)]
    paths = {f"{f.name}/{name}": path for f in folders for name, path in files_under(f).items()}
    paths["authoring.py"] = _PACKAGE / "authoring.py"
    # Git on Windows changes the line ends.
    sources = {name: path.read_bytes().replace(b"\r\n", b"\n") for name, path in paths.items()}
    return digest(sources).encode()

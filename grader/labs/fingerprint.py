"""Tells when the code that decides a lab's marks has changed."""

import hashlib
from collections.abc import Mapping
from functools import cache
from pathlib import Path

import reference
from grader.authoring import Lab

_PACKAGE = Path(__file__).parent.parent
_ENGINE = ("core", "judges", "sandbox", "intake")


def code_digest(lab: Lab) -> str:
    """The same wherever the files lie. The version alone would miss a change to a checkout."""
    own = digest(lab.own_files) if lab.folder else _of_package(lab.name.replace("-", "_"))
    return digest({"lab": own.encode(), "shared": _of_shared_code().encode()})


def digest(files: Mapping[str, bytes]) -> str:
    listing = [(name, hashlib.sha256(files[name]).hexdigest()) for name in sorted(files)]
    return hashlib.sha256(ascii(listing).encode()).hexdigest()


def files_under(folder: Path) -> dict[str, Path]:
    """By relative path, without what Python, editors and the system leave behind."""
    found = {path.relative_to(folder): path for path in folder.rglob("*") if path.is_file()}
    return {
        name.as_posix(): path
        for name, path in found.items()
        if not any(part.startswith((".", "~", "__pycache__")) for part in name.parts)
        and not name.name.endswith("~")
    }


# Read once: a process goes on running the code that it started with.
@cache
def _of_package(name: str) -> str:
    return _of_sources(files_under(_PACKAGE / "labs" / name))


@cache
def _of_shared_code() -> str:
    folders = [*map(Path, reference.__path__), *(_PACKAGE / name for name in _ENGINE)]
    paths = {f"{f.name}/{name}": path for f in folders for name, path in files_under(f).items()}
    loose = [_PACKAGE / "authoring.py", *_PACKAGE.glob("labs/*.py")]
    return _of_sources(paths | {path.relative_to(_PACKAGE).as_posix(): path for path in loose})


def _of_sources(paths: Mapping[str, Path]) -> str:
    # Git on Windows changes the line ends.
    return digest({name: path.read_bytes().replace(b"\r\n", b"\n") for name, path in paths.items()})

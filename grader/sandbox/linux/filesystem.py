"""The files that a child may touch, as a Landlock ruleset.

Only the rights of Landlock's first version are used, so every kernel enforces the same policy.
What later versions add (truncation, network, signals) is closed by the system call filter.
"""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from landlockpy import AccessFS, AccessNet, Ruleset
from landlockpy.flags import fs_for_abi

from grader.sandbox.inside import libraries

_READ = AccessFS.READ_FILE | AccessFS.READ_DIR
_WRITE = AccessFS.WRITE_FILE | AccessFS.MAKE_REG | AccessFS.MAKE_DIR
_REMOVE = AccessFS.REMOVE_FILE | AccessFS.REMOVE_DIR
SYSTEM_FILES = ("/dev/urandom", "/etc/ld.so.cache", "/etc/localtime")


def readable_paths() -> list[Path]:
    """Python and the allowed libraries. Their neighbours may hold the solutions."""
    paths = [Path(name) for name in SYSTEM_FILES]
    for folder in libraries.standard_library():
        paths += [entry for entry in Path(folder).iterdir() if not entry.name.endswith("-packages")]
    for spec in libraries.specs().values():
        for place in spec.submodule_search_locations or [spec.origin or ""]:
            # Wheels keep their shared libraries beside the package.
            paths += [Path(place), *Path(place).parent.glob("*.libs")]
    paths += shared_libraries(Path("/proc/self/maps").read_text())
    return [path for path in set(paths) if path.exists()]


def shared_libraries(listing: str) -> Iterator[Path]:
    """Those beside the listed ones too: modules such as sqlite3 load one when first imported."""
    loaded = re.findall(r" (/.*)/lib[^/]*\.so[.\d]*$", listing, re.M)
    for folder in map(Path, set(loaded)):
        holds_python = any(name.startswith("python") for name in os.listdir(folder))
        yield from folder.glob("*.so*") if holds_python else [folder]


def nothing() -> Ruleset:
    return Ruleset(handled_fs=fs_for_abi(1), handled_net=AccessNet.NONE, best_effort=False)


def ruleset(readable: list[Path], scratch: Path) -> Ruleset:
    rules = nothing()
    for path in readable:
        rules.allow_path(path, _READ if path.is_dir() else AccessFS.READ_FILE)
    rules.allow_path(os.devnull, AccessFS.READ_FILE | AccessFS.WRITE_FILE)
    rules.allow_path(scratch, _READ | _WRITE | _REMOVE)
    return rules


def for_python(readable: list[Path], scratch: Path) -> Ruleset:
    rules = ruleset(readable, scratch)
    for folder in libraries.standard_library():
        rules.allow_path(folder, AccessFS.READ_DIR)  # importing lists the folder
    return rules

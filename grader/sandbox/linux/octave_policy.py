"""What a child that becomes Octave may touch. Python's children have no share in it."""

import os
import re
import subprocess
from collections.abc import Callable
from pathlib import Path

from landlockpy import AccessFS, Ruleset

from grader.sandbox.linux import filesystem, syscalls
from grader.sandbox.octave import locating

_OWN_FOLDERS = ("share/octave", "lib*/octave", "lib/*/octave")


def prepare(
    executable: Path, scratch: Path
) -> tuple[Ruleset, syscalls.Filter, Callable[[list[int]], None]]:
    """Its files, its system calls, and how a confined child becomes it."""
    environment = locating.environment()
    listing = _linked(executable, environment)
    prefix = executable.parent.parent
    readable = [
        *map(Path, filesystem.SYSTEM_FILES),
        *filesystem.shared_libraries(listing),
        *(folder for pattern in _OWN_FOLDERS for folder in prefix.glob(pattern)),
        locating.DRIVER,
    ]
    rules = filesystem.ruleset([path for path in readable if path.exists()], scratch)
    # Whatever the system's loader is then made to run stays just as confined.
    for program in [executable, *re.findall(r"^\s*(/\S+/ld[^/\s]*)$", listing, re.M)]:
        rules.allow_path(program, AccessFS.READ_FILE | AccessFS.EXECUTE)

    def become(pipes: list[int]) -> None:
        for stream, pipe in enumerate(pipes):
            os.dup2(pipe, stream)
            os.close(pipe)
        own = {name: value for name, value in environment.items() if name != "PATH"}
        os.execve(executable, locating.command(executable), own | dict(os.environ))

    return rules, syscalls.Filter(syscalls.FOR_OCTAVE), become


def _linked(executable: Path, environment: dict[str, str]) -> str:
    """Its shared libraries and its loader, a path at the end of each line, as `ldd` finds them."""
    done = subprocess.run(["ldd", executable], env=environment, capture_output=True, text=True)
    return re.sub(r" \(0x\w+\)", "", done.stdout)

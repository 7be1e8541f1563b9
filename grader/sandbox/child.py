"""What the grader needs of a child process, however it was started."""

import json
import os
import sys
from pathlib import Path
from typing import Protocol

# Windows cannot start Python without the first; the rest let matplotlib find its font cache.
_INHERITED = (
    "SYSTEMROOT",
    "PATH",
    "LD_LIBRARY_PATH",
    "OCTAVE_HOME",
    "HOME",
    "USERPROFILE",
    "LOCALAPPDATA",
    "XDG_CACHE_HOME",
    "MPLCONFIGDIR",
)
_FIXED = {
    "PYTHONHASHSEED": "0",
    "PYTHONUTF8": "1",
    # A thread started before confinement would stay free.
    "OPENBLAS_NUM_THREADS": "1",
    "OMP_NUM_THREADS": "1",
    "MKL_NUM_THREADS": "1",
    "MALLOC_ARENA_MAX": "1",
    "MPLBACKEND": "agg",
    "MATPLOTLIBRC": os.devnull,
}


class Child(Protocol):
    pid: int
    scratch: Path

    def write(self, data: bytes) -> None:
        """Queue data, or raise BrokenPipeError if the child is not listening."""

    def read(self, timeout: float) -> bytes | None:
        """Some bytes; b"" once the child is gone; None if nothing came in time."""

    def stop(self) -> None:
        """End the child and empty its folder. Raises SandboxError if an outsider killed it."""


class Sandbox(Protocol):
    private: list[Path]  # what a proof of its confinement must fail to read

    def spawn(self, plots: bool) -> Child:
        """A new child, with pyplot loaded if `plots`."""

    def spawn_octave(self, executable: Path) -> Child: ...

    def close(self) -> None: ...


def fresh_python(module: str, *arguments: object) -> tuple[list[str], dict[str, str]]:
    """The command and environment that run `module.main` in an interpreter of its own."""
    package_parent = str(Path(__file__).resolve().parents[2])
    # The current folder may hold a student's numpy.py.
    path = [entry for entry in sys.path if os.path.abspath(entry) != os.getcwd()]
    if package_parent not in path:
        path.insert(0, package_parent)
    # While libraries load there is no garbage to collect; `main` switches collection on again.
    start = (
        "import gc, json, sys; gc.disable(); sys.path[:], *arguments = json.loads(sys.argv.pop()); "
        f"from {module} import main; main(*arguments)"
    )
    # On Windows a virtual environment's python.exe only launches the real one, whose time counts.
    python = getattr(sys, "_base_executable", sys.executable)
    command = [python, "-S", "-P", "-c", start, json.dumps([path, *arguments])]
    return command, {name: os.environ[name] for name in _INHERITED if name in os.environ} | _FIXED

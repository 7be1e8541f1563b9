"""Finds GNU Octave, and says how to start it."""

import os
import shutil
from glob import glob
from pathlib import Path

DRIVER = Path(__file__).resolve().with_name("driver")

# Its installers for Windows and macOS leave it off the PATH.
_USUAL_FOLDERS = (
    "$ProgramFiles/GNU Octave/Octave-*/mingw64/bin",
    "$LOCALAPPDATA/Programs/GNU Octave/Octave-*/mingw64/bin",
    "$SystemDrive/Octave/Octave-*/mingw64/bin",
    "/Applications/Octave*.app/Contents/Resources/usr/bin",
    "/opt/homebrew/bin",
    "/usr/local/bin",
)
_INHERITED = ("SYSTEMROOT", "PATH", "LD_LIBRARY_PATH", "OCTAVE_HOME")
_FIXED = {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1", "MALLOC_ARENA_MAX": "1"}


def find() -> Path | None:
    usual = [each for pattern in _USUAL_FOLDERS for each in glob(os.path.expandvars(pattern))]
    folders = os.pathsep.join([*os.get_exec_path(), *sorted(usual, reverse=True)])
    found = shutil.which("octave-cli", path=folders)
    return Path(found).resolve() if found else None


def command(executable: Path) -> list[str]:
    quiet = ["--quiet", "--norc", "--no-history", "--no-line-editing"]
    return [str(executable), *quiet, "--path", str(DRIVER), "--eval", "labgrade_serve"]


def environment() -> dict[str, str]:
    return {name: os.environ[name] for name in _INHERITED if name in os.environ} | _FIXED

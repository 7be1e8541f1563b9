"""The one folder that student code may write to."""

import errno
import os
import tempfile
from contextlib import suppress
from pathlib import Path

from grader.sandbox import limits

# An archive can hold names that a disk cannot: too long, or both a file's and a folder's.
_UNFIT_NAME = (errno.ENAMETOOLONG, errno.EEXIST, errno.ENOTDIR, errno.EISDIR)


def make(parent: str | None = None) -> Path:
    return Path(tempfile.mkdtemp(prefix="labgrade-", dir=parent)).resolve()


def fill(folder: Path, files: dict[str, bytes]) -> None:
    for name, content in files.items():
        try:
            if "/" in name:
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
        except OSError as error:
            if error.errno not in _UNFIT_NAME:
                raise


def wipe(folder: Path) -> None:
    """Empty the folder. Unlike rmtree, this survives any depth and any mode of subfolder."""
    while entries := list(os.scandir(folder)):
        for entry in entries:
            if not entry.is_dir(follow_symlinks=False):
                os.unlink(entry)
                continue
            os.chmod(entry, 0o700)
            for inner in list(os.scandir(entry)):
                if inner.is_dir(follow_symlinks=False):
                    os.chmod(inner, 0o700)
                os.rename(inner, folder / os.urandom(12).hex())
            os.rmdir(entry)


def overflows(folder: Path, pid: int) -> bool:
    """Whether the process holds more in the folder than it may, deleted files included."""
    size, entries, pending = _deleted_files(folder, pid) * limits.FILE_SIZE, 0, [str(folder)]
    while pending:
        try:
            with os.scandir(pending.pop()) as listing:
                for entry in listing:
                    entries += 1
                    if entries > limits.SCRATCH_ENTRIES:
                        return True
                    if entry.is_dir(follow_symlinks=False):
                        pending.append(entry.path)
                    else:
                        with suppress(FileNotFoundError):
                            size += entry.stat(follow_symlinks=False).st_size
        except (FileNotFoundError, NotADirectoryError):
            continue
        except OSError:  # made unreadable, or too deep to name: it could hide anything
            return True
    return size > limits.SCRATCH_SIZE


def _deleted_files(folder: Path, pid: int) -> int:
    """A deleted file keeps its disk space while it is open or mapped. Linux tells which are."""
    held = set()
    with suppress(OSError):
        maps, name = Path(f"/proc/{pid}/maps").read_bytes(), os.fsencode(folder)
        for line in maps.split(b"\n") if name in maps else ():
            if line.endswith(b"(deleted)") and name in line:
                held.add(int(line.split()[4]))
        for descriptor in list(os.scandir(f"/proc/{pid}/fd")):
            with suppress(FileNotFoundError):
                if (status := descriptor.stat()).st_nlink == 0:
                    held.add(status.st_ino)
    return len(held)

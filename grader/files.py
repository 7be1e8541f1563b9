"""Reading users' text, writing results whole, and finding the package's own data."""

import os
from pathlib import Path

from charset_normalizer import from_bytes

ENCODINGS = ["utf_8", "utf_16", "cp1251", "koi8_u", "cp1252"]


def decode(data: bytes, encodings: list[str] = ENCODINGS) -> str | None:
    """The text of a file with plain line ends, or None if it is not text."""
    # Code and lists of names are not the prose that the library scores: too messy, and in no
    # language. Its scores can even put valid UTF-8 second.
    readings = from_bytes(data, cp_isolation=encodings, threshold=1.0, language_threshold=1.0)
    best = min(readings, key=lambda reading: reading.encoding != "utf_8", default=None)
    return None if best is None else str(best).replace("\r\n", "\n").replace("\r", "\n")


def replace_file(path: Path, content: bytes, private: bool = False) -> None:
    """Write so that an interruption leaves the old file or the new one, never half of one.

    A private file is its owner's alone. It cannot be made again, so it is also put on the disk.
    """
    draft, mode = path.with_name(f".{path.name}.part"), 0o600 if private else 0o666
    try:
        with open(draft, "wb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(content)
            if private:
                file.flush()
                os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        draft.unlink(missing_ok=True)


def data_folder(name: str) -> Path:
    """`variants` or `templates`: inside the package once installed, beside it in a checkout."""
    package = Path(__file__).parent
    return package / name if (package / name).is_dir() else package.parent / name

"""Reading users' text, writing results whole, and finding the package's own data."""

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


def replace_file(path: Path, content: bytes) -> None:
    """Write so that an interruption leaves the old file or the new one, never half of one."""
    draft = path.with_name(f".{path.name}.part")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        draft.unlink(missing_ok=True)


def data_folder(name: str) -> Path:
    """`variants` or `templates`: inside the package once installed, beside it in a checkout."""
    package = Path(__file__).parent
    return package / name if (package / name).is_dir() else package.parent / name

"""Sorts one student's files into code to run, data for it to read, and documents."""

import html
import re
from collections.abc import Mapping
from pathlib import PurePosixPath

from grader.core.results import Flag
from grader.core.submission import LIVE_SCRIPT, MATLAB, NeedsAttention, Submission
from grader.files import decode
from grader.i18n import _
from grader.intake import notebooks
from grader.intake.deliveries import Delivery, unpacked
from grader.intake.entries import MB, Refused

MAX_SOURCE_BYTES = 1 * MB
MAX_DATA_FILE_BYTES = 4 * MB
MAX_DATA_BYTES = 16 * MB
MAX_DATA_FILES = 300

CODE = (".py", ".ipynb", MATLAB)
DOCUMENTS = (".pdf", ".doc", ".docx", ".odt", ".rtf")
# Not cp1252, which would make `³` of the variable `і`. The reverse only spoils a comment.
_CODE_ENCODINGS = ["utf_8", "utf_16", "cp1251", "koi8_u", "cp866"]
_ONLINE_TEXT = ("onlinetext.html", "text.html")  # as Moodle and Canvas call it


def read(delivery: Delivery) -> Submission:
    try:
        return submission(delivery.sender.name, unpacked(delivery.as_sent()))
    except Refused as refusal:
        raise NeedsAttention(refusal.name, refusal.text) from None


def submission(student: str, files: Mapping[str, bytes | None], chosen: str = "") -> Submission:
    """`chosen` is the file that the instructor said is the answer. Raises NeedsAttention."""
    sources: dict[str, str] = {}
    data: dict[str, bytes] = {}
    flags: list[Flag] = []
    left_out, unreadable, live_scripts = [], [], []
    source_room, data_room = MAX_SOURCE_BYTES, MAX_DATA_BYTES
    for name, content in sorted(files.items(), key=lambda file: file[0] != chosen):
        suffix = PurePosixPath(name).suffix.lower()
        if content is None:  # a link could lead to another student's work
            left_out.append(name)
        elif suffix in CODE or name == chosen or _is_pasted_code(name, files):
            try:
                text = _code_of(name, content, flags) if content.strip() else ""
            except ValueError:
                unreadable.append(name)
                continue
            if (source_room := source_room - len(text)) < 0:
                raise _too_much_code()
            sources[name] = text
        elif suffix == ".mlx":
            live_scripts.append(name)
        elif suffix in DOCUMENTS:
            continue
        elif len(content) > min(MAX_DATA_FILE_BYTES, data_room) or len(data) >= MAX_DATA_FILES:
            left_out.append(name)
        else:
            data[name] = content
            data_room -= len(content)
    if unreadable:
        text = _("Not readable as code: {files}.")
        flags.append(Flag("unreadable", text.format(files=_listed(unreadable))))
    if live_scripts:
        text = _("A live script cannot be read: {files}. In MATLAB, save it as a .m file.")
        flags.append(Flag(LIVE_SCRIPT, text.format(files=_listed(live_scripts))))
    if left_out:
        text = _("Left out, as a link or too large: {files}.")
        flags.append(Flag("files-left-out", text.format(files=_listed(left_out))))
    # The answer may well be the file that cannot be read, unless the instructor says otherwise.
    if (unreadable and chosen not in sources) or (flags and not sources):
        raise NeedsAttention("unreadable", " ".join(flag.text for flag in flags))
    if not files:
        raise NeedsAttention("no-files", _("Nothing was handed in."), "missing")
    if not sources:
        text = _("There is no Python file, notebook or MATLAB file, only: {files}.")
        raise NeedsAttention("no-code", text.format(files=_listed(list(files))))
    return Submission(
        student,
        sources,
        data | _windows_paths(data, sources),
        flags,
        chosen if chosen in sources else "",
    )


def _windows_paths(data: dict[str, bytes], sources: dict[str, str]) -> dict[str, bytes]:
    """A data file that the code names with backslashes is also given under that name."""
    code = "".join(sources.values()).replace("\\\\", "\\")
    aliases = {}
    for name, content in data.items():
        parts = name.split("/")
        for start in range(len(parts) - 1):
            if (spelt := "\\".join(parts[start:])) in code:
                aliases["/".join([*parts[:start], spelt])] = content
                break
    return aliases


def _listed(names: list[str]) -> str:
    return ", ".join(names[:10] + ["…"] * (len(names) > 10))


def _too_much_code() -> NeedsAttention:
    text = _("There is more than {limit} MB of code.")
    return NeedsAttention("too-large", text.format(limit=MAX_SOURCE_BYTES // MB))


def _is_pasted_code(name: str, files: Mapping[str, bytes | None]) -> bool:
    """The LMS's text box counts only if it holds a function, and no file of code came with it."""
    return (
        name in _ONLINE_TEXT
        and bool(re.search(rb"\bdef(\s|&nbsp;|\xc2\xa0)", files[name] or b""))
        and not any(other.lower().endswith(CODE) for other in files)
    )


def _code_of(name: str, content: bytes, flags: list[Flag]) -> str:
    if name.lower().endswith(".ipynb"):
        source, doubtful = notebooks.source_of(content)
        if doubtful:
            text = _(
                "{names}: the version in the lowest cell counts, though another was run later."
            )
            flags.append(Flag("cell-order", text.format(names=_listed(doubtful))))
        return source
    if len(content) > 4 * MAX_SOURCE_BYTES:
        raise _too_much_code()
    code = decode(content, _CODE_ENCODINGS)
    if code is None or "\0" in code.rstrip("\0"):
        raise ValueError(name)
    return _plain_text(code) if name in _ONLINE_TEXT else code


def _plain_text(page: str) -> str:
    """Not by html.parser, which takes quadratic time over unclosed tags, and raises on some."""
    lines = re.sub(r"(?i)<(?:br|p|div|pre|li)\b[^<>]*>", "\n", page)
    return html.unescape(re.sub(r"<[/!?a-zA-Z][^<>]*>", "", lines)).replace("\xa0", " ")

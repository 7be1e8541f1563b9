"""The process that unpacks 7z, rar and tar, from standard input to standard output."""

import codecs
import sys
from contextlib import suppress
from itertools import islice
from typing import Any

import msgspec

from grader.intake.archives import Unpacked
from grader.intake.entries import (
    MAX_ENTRIES,
    MB,
    Allowance,
    Entry,
    Refused,
    parts_of,
    too_large,
    without_clutter,
)

MAX_WITH_CLUTTER = 2048 * MB  # a solid archive has to be unpacked even to skip an entry


def main(files: int, size: int) -> None:
    try:
        import libarchive
    except (ImportError, OSError, AttributeError, TypeError):
        sys.exit("libarchive is not installed (on Ubuntu: sudo apt install libarchive-tools)")
    content = sys.stdin.buffer.read()
    codecs.lookup("cp866")  # while its module can still be read
    _confine()
    try:
        unpacked = _unpack(libarchive, content, Allowance(files, size))
    except Refused as refusal:
        unpacked = Unpacked(refusal=(refusal.name, refusal.text))
    except libarchive.ArchiveError as error:
        unpacked = Unpacked(refusal=("unreadable", str(error.msg)))
    sys.stdout.buffer.write(msgspec.msgpack.encode(unpacked))


def _confine() -> None:
    """No file and no network. Where that cannot be had, `grade` has refused already."""
    with suppress(Exception):
        from grader.sandbox.linux import filesystem, syscalls

        rules, system_calls = filesystem.nothing(), syscalls.Filter()
        rules.restrict()
        system_calls.enforce()


def _parts(member: Any) -> tuple[str, ...]:
    name = member.pathname or ""
    return parts_of(name.decode("cp866") if isinstance(name, bytes) else name)


def _unpack(libarchive: Any, content: bytes, allowance: Allowance) -> Unpacked:
    listed, total = [], 0
    with libarchive.memory_reader(content) as archive:
        for count, member in enumerate(islice(archive, MAX_ENTRIES + 1), 1):
            total += member.size or 0
            if count > MAX_ENTRIES or total > MAX_WITH_CLUTTER:
                raise too_large()
            if not member.isdir:
                listed.append(Entry(_parts(member), member.size or 0, None))
    room = allowance.bytes
    wanted = {entry.parts for entry in allowance.admit(without_clutter(listed))}
    files: list[tuple[tuple[str, ...], bytes | None]] = []
    with libarchive.memory_reader(content) as archive:
        for member in archive:
            if not member.isdir and _parts(member) in wanted:
                data = bytearray()
                for block in member.get_blocks(MB):
                    data += block
                    if (room := room - len(block)) < 0:  # the header lied
                        raise too_large()
                files.append(
                    (_parts(member), bytes(data) if member.isreg and not member.islnk else None)
                )
    return Unpacked(files)

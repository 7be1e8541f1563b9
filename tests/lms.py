"""Files as Moodle, Canvas and archivers write them. All the people are made up."""

import csv
import io
import struct
import zipfile
import zlib

import libarchive

HEADERS = {
    "en": "Identifier,Full name,Email address,Grade,Maximum Grade,Last modified (submission),"
    "Last modified (grade),Feedback comments",
    "uk": "Ідентифікатор,Повна назва,Електронна пошта,Оцінка,Максимальна оцінка,"
    "Востаннє змінювалося (здача),Востаннє змінювалося (оцінка),Відгук - коментарем",
}


def as_bytes(content):
    return content if isinstance(content, bytes) else content.encode()


def zipped(files, method=zipfile.ZIP_DEFLATED):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, as_bytes(content))
    return packed.getvalue()


def zipped_unmarked(name, content, encoding):
    """With the name in `encoding`, and nothing that says so."""
    raw = name.encode(encoding)
    return zipped({"x" * len(raw): content}).replace(b"x" * len(raw), raw)


def by_libarchive(files, kind):
    pieces = []
    with libarchive.custom_writer(
        lambda data: pieces.append(bytes(data)) or len(data), kind
    ) as out:
        for name, content in files.items():
            out.add_file_from_memory(name, len(as_bytes(content)), as_bytes(content))
    return b"".join(pieces)


def rar(files):
    """RAR 4, without compression: no free program writes the format."""

    def block(kind, flags, body):
        header = struct.pack("<BHH", kind, flags, 7 + len(body)) + body
        return struct.pack("<H", zlib.crc32(header) & 0xFFFF) + header

    archive = b"Rar!\x1a\x07\x00" + block(0x73, 0, bytes(6))
    for name, content in files.items():
        data, spelt = as_bytes(content), name.encode("cp866")
        fields = (len(data), len(data), 2, zlib.crc32(data), 0x5E210000, 20, 0x30, len(spelt), 0x20)
        archive += block(0x74, 0x8000, struct.pack("<IIBIIBBHI", *fields) + spelt) + data
    return archive + block(0x7B, 0x4000, b"")


def moodle(name, number, file="lab.py"):
    return f"{name}_{number}_assignsubmission_file/{file}"


def row(number, name, submitted="-", email="", grade="", maximum="100.00", comment="", team=None):
    cells = [number, name, email, grade, maximum, submitted, "-", comment]
    return cells if team is None else [*cells, team]


def worksheet(*rows, language="en"):
    header = HEADERS[language].split(",") + ["Group"] * (len(rows[0]) > 8)
    word = "Participant " if language == "en" else "Учасник"
    table = io.StringIO()
    csv.writer(table).writerows([header, *([f"{word}{number}", *rest] for number, *rest in rows)])
    return table.getvalue().encode("utf-8-sig")

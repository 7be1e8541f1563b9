"""Whatever file, name or date comes in is read or refused, and never raises."""

import io
import json
import zipfile
from contextlib import suppress

import pytest
from fuzzing import damaged, made_of, tries
from hypothesis import given
from hypothesis import strategies as st
from msgspec import msgpack

from grader.core.submission import NeedsAttention, Submission
from grader.defence.listing import ROWS, listing
from grader.intake import dates, entries, lms_names
from grader.intake.deliveries import unpacked
from grader.intake.submissions import submission
from grader.sandbox import protocol
from grader.sandbox.inside import statements

pytestmark = pytest.mark.filterwarnings("ignore::SyntaxWarning")  # from the made-up source

# Source files

SOURCE = made_of(
    *(
        "\n",
        "\n",
        "\n ",
        "\n\t",
        "\r",
        "\f",
        "\0",
        "\\",
        "#",
        ";",
        ":",
        ",",
        "=",
        "@",
        "%",
        "!",
        "?",
    ),
    *(
        "(",
        ")",
        "[",
        "{",
        "}",
        "'",
        '"""',
        "f'",
        "x",
        "pass",
        "return ",
        "lambda ",
        "class ",
        "if ",
    ),
    *("\ndef train(X):", "\ntry:", "\nexcept:", "\nif __name__:", "\nimport a, b", "\nVARIANT = "),
    *(
        "07",
        "0x" + "f" * 4000,
        r"'\ud800'",
        "-" * 3000,
        "(" * 150,
        "+1" * 1500,
        "\n%%time",
        "<![",
        "&#",
    ),
)


@tries(200)
@given(SOURCE, st.booleans())
def test_any_source_is_split_outlined_and_listed(source, with_digest):
    assert len(listing(Submission("", {"a.py": source, "b.m": source}), [], []).rows) <= ROWS
    with suppress(RecursionError, MemoryError, ValueError):  # the child calls it too complex
        split = statements.split(source, "lab.py")
        outline = statements.outline(split, "lab.py", with_digest)
        assert msgpack.decode(msgpack.encode(outline), type=protocol.Outline) == outline


CELLS = st.fixed_dictionaries(
    {
        "cell_type": st.sampled_from(["code", "code", "markdown"]),
        "source": SOURCE | st.lists(SOURCE | st.just("\ud800"), max_size=2),
        "execution_count": st.none() | st.integers(-2, 2),
    }
)
NOTEBOOKS = st.lists(CELLS, max_size=3).map(lambda cells: json.dumps({"cells": cells}).encode())


@tries(100)
@given(
    st.tuples(st.just("lab.ipynb"), damaged(NOTEBOOKS))
    | st.tuples(
        st.sampled_from(["lab.py", "onlinetext.html"]),
        damaged(SOURCE.map(lambda text: f"def {text}".encode())),
    )
)
def test_any_file_of_code_is_read_or_refused(file):
    with suppress(NeedsAttention):
        assert msgpack.encode(submission("", dict([file])).sources)


# Names, dates and archives

NAMES = made_of("/", "\\", "..", ".", "C:", "a", "lab.py", "ї" * 130, "\u0301", " ", most=7)


@st.composite
def zips(draw):
    with zipfile.ZipFile(packed := io.BytesIO(), "w", draw(st.sampled_from([0, 8]))) as archive:
        for name in draw(st.sets(NAMES, max_size=3)):
            with archive.open(zipfile.ZipInfo(f"{name}x"), "w", force_zip64=True) as member:
                member.write(b"pass")
    return packed.getvalue()


@tries(150)
@given(content=damaged(zips()))
def test_any_zip_is_refused_or_stays_within_its_folder(monkeypatch, content):
    monkeypatch.setattr("grader.intake.archives.by_libarchive", lambda *given: [])  # C, and apart
    with suppress(entries.Refused):
        for name in unpacked({"lab.zip": content}):
            assert not {"", ".", ".."} & {*name.split("/")} and not {"\\", "\0"} & {*name}
            assert msgpack.encode(name)


@tries(100)
@given(
    made_of("_", "_1", "_assignsubmission_file", "LATE", "anon_", "text.html", "\ud800", "\udcff")
)
def test_any_name_is_placed_or_left_alone(written):
    name = entries.printable(written)
    for placed in filter(None, [lms_names.in_moodle(name), lms_names.in_canvas(name)]):
        assert placed.sender.name and name.endswith(placed.file) and msgpack.encode(placed)


@tries(100)
@given(
    st.sampled_from(["", "0001-01-01", "31.12.9999", "15 березня 2027", "May 5, 2027"]),
    made_of(" ", "t", "00:00", "99:99", ":60", "+23:59", "-9999", "z", " pm", "٣", most=4),
)
def test_any_text_is_a_date_or_is_refused(day, rest):
    try:
        moment = dates.parse(day + rest)
    except ValueError as error:
        assert "not a clear date" in str(error)
    else:
        assert dates.parse(moment.isoformat()) == moment

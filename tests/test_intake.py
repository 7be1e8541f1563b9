"""LMS layouts, archives and notebooks."""

import json
import struct
import unicodedata
import zipfile
from datetime import datetime

import lms
import pytest
from conftest import RIGHT, WRONG
from hypothesis import given
from hypothesis import strategies as st
from lms import moodle, zipped

from grader.intake import dates, lms_names
from grader.intake.deliveries import deliveries, unpacked
from grader.intake.entries import Refused


def sorted_out(tmp_path, files):
    (tmp_path / "download.zip").write_bytes(zipped(files))
    with deliveries(tmp_path / "download.zip") as found:
        return {each.sender.label: (sorted(each.as_sent()), each.late) for each in found}


def test_every_moodle_layout(tmp_path):
    names = [
        "Jane Doe_11_assignsubmission_file_/a.py",
        "Jane Doe_11_assignsubmission_onlinetext/onlinetext.html",
        unicodedata.normalize("NFD", "Андрій Ткач_12_assignsubmission_file/src/a.py"),
        "John Roe_13_assignsubmission_file_lab_1.py",
        "John Roe_13_assignsubmission_file_report.pdf",
        "Участник_14_assignsubmission_file/a.py",
        "Default group_assignsubmission_file/a.py",
        "__MACOSX/Jane Doe_11_assignsubmission_file_/._a.py",
    ]
    assert {
        label: files for label, (files, _) in sorted_out(tmp_path, dict.fromkeys(names, "")).items()
    } == {
        "Jane Doe (11)": ["a.py", "onlinetext.html"],
        "Андрій Ткач (12)": ["src/a.py"],
        "John Roe (13)": ["lab_1.py", "report.pdf"],
        "Участник (14)": ["a.py"],
        "Default group": ["a.py"],
    }


def test_every_canvas_layout(tmp_path):
    names = [
        "doejane_LATE_501_9001_lab1-1.py",
        "doejane_LATE_501_9002_my_2_3_notes.pdf",
        "roejohn_late_502_9003_a.py",
        "latelee_503_9004_a.py",
        "LATE_anon_Xy7Qa_9005_a.py",
        "anon_Zz9_9006_a.py",
        "poeed_504_text.html",
    ]
    assert sorted_out(tmp_path, dict.fromkeys(names, "")) == {
        "doejane (501)": (["lab1-1.py", "my_2_3_notes.pdf"], True),
        "roejohn (502)": (["a.py"], True),
        "latelee (503)": (["a.py"], False),
        "anon (Xy7Qa)": (["a.py"], True),
        "anon (Zz9)": (["a.py"], False),
        "poeed (504)": (["text.html"], False),
    }


def test_a_zipped_folder_of_plain_files(tmp_path):
    files = dict.fromkeys(
        ["class/lab_1_2_koval.py", "class/bondar/a.py", "class/bondar/.git/x"], ""
    )
    assert sorted_out(tmp_path, files) == {
        "lab_1_2_koval": (["lab_1_2_koval.py"], False),
        "bondar": (["a.py"], False),
    }


@given(st.text("ab_1 LATEanon.", max_size=30), st.sampled_from(["", "_assignsubmission_file"]))
def test_any_name_is_placed_or_left_alone(start, end):
    for placed in (lms_names.in_moodle(start + end), lms_names.in_canvas(start + end)):
        assert placed is None or placed.sender.name


@pytest.mark.parametrize(
    "archive",
    [
        {"a.zip": zipped({"лаба/робота.py": "x", "__MACOSX/лаба/._робота.py": "y"})},
        {"a.ZIP": lms.zipped_unmarked("лаба/робота.py", "x", "cp866")},
        {"a.zip": lms.zipped_unmarked("лаба/робота.py", "x", "utf-8")},
        {"a.zip": zipped({"лаба\\робота.py": "x", "v/pyvenv.cfg": "", "v/Lib/b.py": ""})},
        {"a.zip": zipped({"лаба/робота.py": "x"}, zipfile.ZIP_LZMA)},
        {"a.7z": lms.by_libarchive({"лаба/робота.py": "x", ".git/a": "y"}, "7zip")},
        {"a.tar": lms.by_libarchive({"./лаба/робота.py": "x"}, "pax")},
        {"a.rar": lms.rar({"лаба\\робота.py": "x"})},
        {"renamed.zip": lms.rar({"лаба\\робота.py": "x"})},
    ],
    ids=range(9),
)
def test_a_students_own_archive(archive):
    assert unpacked(archive) == {"лаба/робота.py": b"x"}


def nested(depth):
    return zipped({"in.zip": nested(depth - 1)}) if depth > 1 else zipped({"a.py": ""})


def claiming(size):
    """A zip whose one entry says that it has this size, and has 8 MB."""
    archive = bytearray(zipped({"a.py": bytes(2**23)}))
    struct.pack_into("<I", archive, archive.rindex(b"PK\x01\x02") + 24, size)
    return bytes(archive)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.zip", lambda: claiming(2**31), "too-large"),
        ("a.zip", lambda: claiming(10), "unreadable"),
        ("a.zip", lambda: zipped({f"{n}.py": "" for n in range(1001)}), "too-large"),
        ("a.zip", lambda: b"PK\x01\x02" * 50_001, "too-large"),
        ("a.zip", lambda: zipped({"d/" * 21 + "a.py": ""}), "too-large"),
        ("a.zip", lambda: nested(4), "too-large"),
        ("a.zip", lambda: zipped({"a/../../b.py": ""}), "unsafe-archive"),
        ("a.zip", lambda: zipped({"/tmp/b.py": ""}), "unsafe-archive"),
        ("a.zip", lambda: zipped({"C:\\b.py": ""}), "unsafe-archive"),
        ("a.zip", lambda: zipped({"a.py": "x"})[:-10], "unreadable"),
        ("a.7z", lambda: lms.by_libarchive({"../b.py": "x"}, "7zip"), "unsafe-archive"),
        (
            "a.7z",
            lambda: lms.by_libarchive({f"{n}": "x" for n in range(1001)}, "7zip"),
            "too-large",
        ),
        ("a.rar", lambda: b"Rar!\x1a\x07\x00 broken", "unreadable"),
    ],
)
def test_an_archive_past_a_limit_is_refused(name, content, cause):
    with pytest.raises(Refused) as refusal:
        unpacked({name: content()})
    assert refusal.value.name == cause


def notebook(*cells):
    listed = [
        {"cell_type": "code", "source": source.splitlines(True), "execution_count": count}
        for source, count in cells
    ]
    listed[0]["outputs"] = [{"data": {"image/png": "A" * 20 * 2**20}}]
    return json.dumps({"cells": [{"cell_type": "markdown", "source": "def train("}, *listed]})


def test_a_download_with_all_that_students_send(course):
    top, rest = RIGHT.split("def train")
    train, answers = f"def train{rest}".split("def answers")
    cells = [("%matplotlib inline\n!pip install numpy\nnp.array?\n" + top, 1), ("%%bash\nls (", 2)]
    pasted = "".join(
        f"<p>{line.replace('>', '&gt;').replace(' ', '&nbsp;')}</p>" for line in RIGHT.split("\n")
    )
    old_train, answers = train.replace("b += e", "pass"), f"%%time\ndef answers{answers}"
    download = {
        moodle("Copied Cell", 1, "Untitled3.ipynb"): notebook(
            *cells, (old_train, 3), (train, 4), (answers, 5)
        ),
        moodle("Fixed Above", 2, "a.ipynb"): notebook(
            *cells, (train, 9), (old_train, 4), (answers, 5)
        ),
        moodle("Own Archive", 3, "work.7z"): lms.by_libarchive(
            {"w/x.py": RIGHT, "w/звіт.pdf": "%PDF"}, "7zip"
        ),
        moodle("Same Twice", 4, "a.py"): RIGHT,
        moodle("Same Twice", 4, "a.zip"): zipped({"a.py": RIGHT, "__MACOSX/._a.py": WRONG}),
        "Text Box_5_assignsubmission_onlinetext/onlinetext.html": pasted,
        moodle("Zip Bomb", 6, "a.zip"): claiming(2**31),
        moodle("Way Out", 7, "../../../escaped.py"): RIGHT,
        moodle("Bad Notebook", 8, "a.ipynb"): "{",
        "../stray.py": RIGHT,
    }
    course.write({"download.zip": zipped(download)})
    course.run("grade", "download.zip")
    assert {s: each["score"] or each["flags"] for s, each in course.results.items()} == {
        **dict.fromkeys(["Copied Cell", "Own Archive", "Same Twice", "Text Box"], 100),
        "Fixed Above": 60,
        "Zip Bomb": ["too-large"],
        "Way Out": ["unsafe-archive"],
        "Bad Notebook": ["unreadable"],
        "..": ["unsafe-archive"],
    }
    assert course.results["Copied Cell"]["notes"] == course.results["Copied Cell"]["flags"] == []
    assert course.results["Fixed Above"]["flags"] == ["cell-order"]
    (report,) = course.results["Own Archive"]["files"]
    assert (course.out / report).read_bytes() == b"%PDF"
    assert "звіт.pdf</a>" in (course.out / "index.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Monday, 15 March 2027, 11:05 PM", "2027-03-15 23:05"),
        ("Monday, 15 March 2027, 12:05 AM", "2027-03-15 00:05"),
        ("Monday, March 15, 2027, 12:05 PM", "2027-03-15 12:05"),
        ("понедельник, 15 марта 2027, 23:05", "2027-03-15 23:05"),
        ("суббота, 1 мая 2027, 00:05", "2027-05-01 00:05"),
        ("понеділок 15 березня 2027 23:05 PM", "2027-03-15 23:05"),
        ("пʼятниця 5 листопад 2027 00:05 AM", "2027-11-05 00:05"),
        ("15.03.2027 9:05", "2027-03-15 09:05"),
        ("15 березня 2027 р.", "2027-03-15 23:59:59"),
        ("2027-03-15T23:05:00+02:00", "2027-03-15 23:05+02:00"),
    ],
)
def test_dates(text, expected):
    assert dates.parse(text) == datetime.fromisoformat(expected)


@pytest.mark.parametrize("text", ["03/04/2027", "31.02.2027", "15 March", "2027-03-15 25:00", ""])
def test_an_unclear_date_is_refused(text):
    with pytest.raises(ValueError, match="not a clear date"):
        dates.parse(text)

"""YAML and tables, as people type and save them."""

import openpyxl
import pytest
from conftest import RIGHT

from grader import labs, tables
from grader.course.folder import Course
from grader.errors import UserError
from grader.files import decode
from grader.labs.variants import Variants

ROW = "{x1: [0.5, 1], x2: [0, 1], y: [0, 1]}"


def variants(folder, text, encoding="utf-8"):
    (folder / "variants").mkdir()
    (folder / "variants" / "perceptron.yaml").write_text(text, encoding=encoding)
    return Variants(labs.find("perceptron"), folder)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (f"variants:\n  1: {ROW}\n  01: {ROW}", 3, "the key 1 is given twice"),
        ("variants:\n  1:\n    x1: [1, 2]\n    x2: [1,\n      two]\n    y: [0, 1]", 5, "x2 → 1"),
        ("variants:\n  1:\n    x1: [1, 2]\n    x2: [1, 2]\n    y: [0, 4]", 5, "<= 1"),
        ("variants:\n  1: {x1: [0,5, 1], x2: [0, 1], y: [0, 1]}", 2, "a point in a decimal"),
        ("variants:\n  1: {x1: [.nan, 1], x2: [0, 1], y: [0, 1]}", 2, "x1 → 0"),
        ("variants:\n  1: {x1: [1, 1], x2: [1, 1], y: [0, 1]}", 2, "both classes"),
        ("variants:\n  1: {x1: [1, 2], y: [0, 1]}", 2, "`x2`"),
        (f"variants:\n  first: {ROW}", 2, "whole number"),
        (f"variants:\n\t1: {ROW}", 2, "not tabs"),
        ("variants:\n  1: {x1: [1, 2\n  2: 3", 3, "starts on line 2"),
        ("# a comment\nvariant: {}", 2, "`variant`"),
        ("variants: " + "[" * 100_000, 1, "nest"),
        ("variants: !!python/object/apply:os.getcwd []", 1, "constructor"),
        ("", 1, "`variants`"),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_a_yaml_error_names_the_file_the_place_and_the_cause(tmp_path, text, line, cause):
    with pytest.raises(UserError) as error:
        variants(tmp_path, text)
    assert f"perceptron.yaml, line {line}, column " in str(error.value)
    assert cause in str(error.value)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1251"])
def test_numbers_mean_what_they_look_like(tmp_path, encoding):
    text = "# Мої варіанти\r\nvariants:\r\n  010: {x1: [1e-1, -.5], x2: ['2', 08], y: [0, 1]}"
    found = variants(tmp_path, text, encoding)
    assert (found[10].x1, found[10].x2) == ([0.1, -0.5], [2, 8])
    assert len(found.assignable) == 50


@pytest.mark.parametrize(
    ("text", "cause"), [("\nlanguage: de", "line 2.*en, ru, uk"), ("langauge: uk", "langauge")]
)
def test_course_settings_are_checked(tmp_path, text, cause):
    (tmp_path / "course.yaml").write_text(text)
    with pytest.raises(UserError, match=cause):
        assert Course(tmp_path).settings


def test_an_emptied_secret_does_not_make_the_public_cases_the_hidden_ones(tmp_path):
    (tmp_path / "course.secret").write_text("\n")
    with pytest.raises(UserError, match="damaged"):
        Course(tmp_path).secret()


@pytest.mark.parametrize(
    "text", ['x,y\n\n"1,5",2\n', "x;y;;\r\n;;;\r\n1,5; 2;;", "x\ty\n\n1,5\t2", "sep=;\nx;y\n1,5;2"]
)
def test_any_separator_gives_the_same_rows(tmp_path, text):
    (tmp_path / "t.csv").write_bytes(text.encode())
    rows = tables.read_rows(tmp_path / "t.csv")
    assert [row.cells for row in rows] == [["x", "y"], ["1,5", "2"]]
    assert rows[-1].number == 3


def test_a_workbook_is_read_and_a_damaged_one_refused(tmp_path):
    book = openpyxl.Workbook()
    for row in (["x", "y"], [], [1.5, 2]):
        book.active.append(row)
    book.save(tmp_path / "t.xlsx")
    assert tables.read_rows(tmp_path / "t.xlsx") == [(1, ["x", "y"]), (3, ["1.5", "2"])]
    (tmp_path / "t.xlsx").write_bytes((tmp_path / "t.xlsx").read_bytes()[:500])
    with pytest.raises(UserError, match="not a table"):
        tables.read_rows(tmp_path / "t.xlsx")


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("name;variant\nЇжак Євген;7\n", "utf-8"),
        (f"{RIGHT}# Мар’яна №\n", "cp1251"),
        ("name;variant\nJosé García;7\n", "cp1252"),
    ],
    ids=["utf-8", "cp1251", "cp1252"],
)
def test_short_texts_are_decoded_rightly(text, encoding):
    assert decode(text.encode(encoding)) == text

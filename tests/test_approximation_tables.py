"""An instructor's own tables and formulas."""

import pickle

import numpy as np
import openpyxl
import pytest

from benchmarks import trial
from grader import labs
from grader.errors import UserError
from grader.handouts import Handouts
from grader.kits import Kit
from grader.labs.casebook import Casebook
from grader.labs.columns import read_columns
from grader.labs.variants import Variants

LAB = labs.find("approximation")
FROM_FILE = "file: own.xlsx, inputs: [Температура, pressure], output: yield"


def read(folder, text, **options):
    (folder / "table.csv").write_text(text, encoding="utf-8")
    return read_columns(folder / "table.csv", ["x", "Y"], **options).tolist()


def course_with(folder, entry, rows=()):
    (folder / "variants").mkdir()
    book = openpyxl.Workbook()
    for row in [["Dryer trials"], [], ["температура", "Pressure", "Yield"], *rows]:
        book.active.append(list(row))
    book.save(folder / "variants/own.xlsx")
    (folder / "variants/approximation.yaml").write_text(f"variants:\n  51: {{{entry}}}", "utf-8")
    return Variants(LAB, folder)


@pytest.mark.parametrize(
    "text",
    [
        "x,y\n1234.5,-0.25\n2,1.125",
        "Trials, 2026\n\nno;y;X\n1;-0,25;1234,5\n2;1,125;2\n",
        'x,y\n"1,234.5",-2.5e-1\n2,1.125',
        "x;y;note\n1.234,5;-0,25;wet\n2;1,125",
        "x\ty\n1 234,5\t-,25\n+2\t1,125",
    ],
)
def test_a_table_is_read_however_it_is_written(tmp_path, text):
    assert read(tmp_path, text) == [[1234.5, -0.25], [2, 1.125]]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("x;y\n1,234;5", "row 2: x: “1,234” may be a fraction or thousands"),
        ("x;y\n1,5;2\n3;1.234", "row 3: Y: “1.234” may be a fraction or thousands"),
        ("x,y\n1,2\n3,4\n1,5,2,5", "row 4: it has more cells than the header"),
        ("x,y\n1,2\n\n3,", "row 4: Y: the cell is empty"),
        ("x,y\n1,nan", "row 2: Y: “nan” is not a number"),
        ("x,y\n1,1e999", "“1e999” is not a number"),
        ("run,x,y\na,1,2\nTotal,1,2", "row 3: it looks like a total"),
        ("Trials\nx,z\n1,2", "no column “Y”. Its row 2 has: x, z"),
        ("x,y,y\n1,2,3", "two columns are named “Y”"),
        ("\n", "is empty"),
    ],
)
def test_a_doubtful_table_is_refused_with_the_place(tmp_path, text, message):
    with pytest.raises(UserError, match=message):
        read(tmp_path, text)


def test_an_option_settles_that_commas_are_decimal(tmp_path):
    assert read(tmp_path, "x;y\n1,234;5", decimal_comma=True) == [[1.234, 5]]


def test_a_workbook_is_a_variant_that_the_reference_passes(tmp_path, sandbox):
    X = np.random.default_rng(0).uniform([300, 1], [400, 5], (100, 2))
    rows = np.c_[X, X[:, 0] * np.sqrt(X[:, 1])].round(2).tolist()
    variants = course_with(tmp_path, FROM_FILE, rows)
    assert len(variants[51].table) == 75
    assert sorted(variants[51].table + variants[51].held) == sorted(rows)
    grader = Casebook(LAB, variants, "secret").grader(sandbox)
    assert trial.grade(grader, LAB, LAB.source, 51).score == 100
    assert "The winner has" in LAB.key(variants[51]).summary


def test_a_table_of_noise_is_refused(tmp_path):
    variants = course_with(tmp_path, FROM_FILE, np.random.default_rng(0).random((80, 3)).tolist())
    with pytest.raises(UserError, match="cannot be graded fairly"):
        Casebook(LAB, variants).tasks(51)


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        (FROM_FILE, "has 0 rows of data, and at least 40"),
        ("file: own.xlsx", "give either a surface, or a file with its inputs and output"),
        ("file: own.xlsx, inputs: [yield], output: yield", "a column is named twice"),
        ("surface: {formula: x2, ranges: [[0, 1]], noise: 0, seed: 1}", "may not hold `x2`"),
        ("surface: {formula: log(x1), ranges: [[-1, 1]], noise: 0, seed: 1}", "no finite value"),
        ("surface: {formula: x1, ranges: [[1, 1]], noise: 0, seed: 1}", "low below high"),
    ],
)
def test_a_faulty_variant_is_told_its_fault(tmp_path, entry, message):
    with pytest.raises(UserError, match=message):
        course_with(tmp_path, entry)


def test_a_kit_holds_no_third_sample_of_a_file(tmp_path):
    X = np.random.default_rng(0).uniform(1, 5, (80, 2))
    variants = course_with(tmp_path, FROM_FILE, np.column_stack([X, X @ [2, -1]]).tolist())
    syllabus = Kit(Handouts(LAB, variants, {}), [51]).syllabus
    frozen = pickle.dumps(syllabus, protocol=5)
    assert not any(cell.tobytes() in frozen for cell in np.ravel(variants[51].held))
    case = next(task for task in syllabus.tasks(51) if task.name == "study").checks[1].cases[0]
    verdict = case.judge(LAB.reference.study(*case.arguments))
    assert verdict.passed and "the kit does not hold" in verdict.summary

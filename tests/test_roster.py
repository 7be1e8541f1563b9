"""Who is who, and who has which variant."""

import re
import unicodedata
from collections import Counter

import lms
import openpyxl
import pytest
from conftest import RIGHT, WRONG
from lms import moodle, row, zipped

from grader.errors import UserError
from grader.intake import roster

TWO = [("Коваль Іван", "КН-21", 7), ("Бондар Олена", "КН-22", None)]


def read(tmp_path, content):
    (tmp_path / "roster.csv").write_bytes(lms.as_bytes(content))
    return roster.read(tmp_path / "roster.csv")


@pytest.mark.parametrize(
    "content",
    [
        "name,group,variant\nКоваль Іван,КН-21,7\nБондар Олена,КН-22,",
        "\ufeffСписок студентів\n\n№;П.І.Б.;Група;Варіант\n"
        "1;Коваль  Іван;КН-21;7,0\n;;;\n2;Бондар Олена;КН-22;-",
        "Фамилия;Имя;Группа;№ варианта\r\nКоваль;Іван;КН-21;07\r\nБондар;Олена;КН-22;".encode(
            "cp1251"
        ),
        "Група КН-21\nПІБ\tВаріант\nКоваль Іван\t7\n\n"
        "Група КН-22\nПІБ\tВаріант\nБондар Олена".encode("utf-16"),
        "П.І.Б. здобувача;№ вар.\nКН-21\nКоваль Іван;7\nВсього: 1\nСписок групи КН-22\n"
        "Бондар Олена\nTotal;7",
    ],
    ids=range(5),
)
def test_rosters_as_people_keep_them(tmp_path, content):
    assert [(each.name, each.group, each.variant) for each in read(tmp_path, content)] == TWO


def test_a_workbook_with_a_sheet_for_each_group(tmp_path):
    book = openpyxl.Workbook()
    for name, group, variant in TWO:
        sheet = book.create_sheet(group)
        for cells in (["ПІБ", "Варіант"], [name, variant and float(variant)]):
            sheet.append(cells)
    book.save(tmp_path / "roster.xlsx")
    assert [(s.name, s.group, s.variant) for s in roster.read(tmp_path / "roster.xlsx")] == TWO


def test_the_exports_of_moodle_and_canvas(tmp_path):
    (jane,) = read(tmp_path, "First name,Last name,Email address,Groups\nJane,Doe,JD@x.example,A")
    assert (jane.name, jane.email, jane.group) == ("Doe Jane", "jd@x.example", "A")
    canvas = 'Student,ID,Section\n Points Possible,,\n"Doe, Jane",501,A\n"Student, Test",9,A'
    assert [(each.name, each.canvas_id) for each in read(tmp_path, canvas)] == [
        ("Doe, Jane", "501")
    ]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("Коваль Іван,7", "no student under a heading"),
        ("name,variant\nA B,7.5", "row 2: the variant"),
        ("name,variant\nA B,0", "row 2: the variant"),
        ("ПІБ;Варіант;;ПІБ;Варіант\nA B;1;;C D;2", "row 1: two columns"),
        ("ПІБ;Варіант ЛР1;Варіант ЛР2\nA B;1;2", "row 1: two columns"),
        ("name,variant\n,7", "row 2: the name is empty"),
        ("name\nA B\nA B", "row 3: A B is in row 2 too"),
    ],
)
def test_an_unclear_roster_is_refused(tmp_path, content, cause):
    with pytest.raises(UserError, match=cause):
        read(tmp_path, content)


def dealt(course, lines):
    course.write({"roster.csv": "\n".join(["name,group,variant", *lines])})
    printed = course.labgrade("roster").stdout
    return {name: int(variant) for variant, name in re.findall(r"^ +(\d+)  (.*)", printed, re.M)}


def test_variants_are_dealt_evenly_and_never_change(course):
    lines = [f"Sample {n},{'ABC'[n % 3]},{7 if n == 0 else ''}" for n in range(75)]
    first = dealt(course, lines)
    assert first["Sample 0"] == 7
    assert sorted(Counter(first.values()).values()) == [1] * 25 + [2] * 25
    assert all(len({first[f"Sample {n}"] for n in range(group, 75, 3)}) == 25 for group in range(3))
    lines = ["A Latecomer,A,", *reversed(lines[1:]), "Sample 0,B,"]
    second = dealt(course, lines)
    assert list(first.values()).count(second.pop("A Latecomer")) == 1
    assert second == first


def test_fresh_variants_get_keys_and_need_their_secret(course):
    course.write({"course.yaml": "variants: fresh"})
    assert dealt(course, ["A B,,", "C D,,"]) == {"A B": 51, "C D": 52}
    assert dealt(course, ["E F,,", "A B,,"]) == {"A B": 51, "E F": 53}
    course.run("key")
    assert (course.path / "keys/perceptron/variant-53.html").exists()
    (course.path / "course.secret").unlink()
    assert "Restore it" in course.labgrade("roster", status=2).stderr


def test_dealing_after_grading_moves_no_mark(course):
    course.write({"class/Ivan Koval.py": RIGHT})
    course.run("grade", "class")
    assert dealt(course, ["Koval Ivan Petrovych,A,"]) == {"Koval Ivan Petrovych": 7}
    course.run("grade")
    assert course.marks == {"Koval Ivan Petrovych": 100}


def test_names_match_across_order_apostrophes_and_forms(course):
    people = "Ткач Мар’яна Ігорівна,7,\nЗайчук Андрій,7,\nСемёнов Пётр,8,\n"
    people += "Doe Jane,7,jane-d\nAbsent One,1,"
    files = [
        moodle("Маряна Ткач", 1),
        moodle(unicodedata.normalize("NFD", "АНДРІЙ ЗАЙЧУК"), 2),
        "Петр_Семенов_лаб1.py",
        "perceptron-jane-d/lab.py",
        "tkach.py",
    ]
    course.write(
        {"roster.csv": f"name,variant,github\n{people}"} | {f"class/{f}": RIGHT for f in files}
    )
    assert "tkach is not on the roster" in course.run("grade", "class")
    assert course.marks == {
        "Ткач Мар’яна Ігорівна": 100,
        "Зайчук Андрій": 100,
        "Семёнов Пётр": 80,
        "Doe Jane": 100,
        "Absent One": None,
        "tkach": None,
    }
    assert course.results["Семёнов Пётр"]["flags"] == ["variant-differs"]
    assert course.results["Absent One"]["status"] == "missing"


NAMESAKES = zipped({moodle("Ivan Koval", 1): RIGHT, moodle("Ivan Koval", 2): WRONG})


def test_namesakes_without_a_roster_stay_two_people(course):
    course.write({"download.zip": NAMESAKES})
    for _run in range(2):
        course.run("grade", "download.zip")
        assert course.marks == {"Ivan Koval (#1)": 100, "Ivan Koval (#2)": 60}
    course.write({"retake.zip": zipped({moodle("Ivan Koval", 77): RIGHT})})
    assert "not certain whose" in course.run("grade", "retake.zip")
    assert course.marks["Ivan Koval (#2)"] == 60


def test_namesakes_on_the_roster_are_resolved_once_and_for_all(course):
    rows = [
        row(1, "Ivan Koval", email="one@x.example"),
        row(2, "Ivan Koval", email="two@x.example"),
    ]
    people = "name,group\nKoval Ivan,A\nKoval Ivan,B"
    course.write({"roster.csv": people, "download.zip": NAMESAKES, "w.csv": lms.worksheet(*rows)})
    course.run("grade", "download.zip", "--worksheet", "w.csv")
    assert set(course.marks.values()) == {None}
    assert "any of" in course.run("resolve", "Ivan Koval (1)", "--student", "Koval", status=2)
    course.run("resolve", "Ivan Koval (1)", "--student", "Koval Ivan (B)")
    course.run("resolve", "Ivan Koval (2)", "--student", "Koval Ivan (A)")
    assert course.marks == {"Koval Ivan (A)": 60, "Koval Ivan (B)": 100}
    # Another assignment has other numbers; here the second person gets the first one's.
    rows = [
        row(31, "Ivan Koval", email="two@x.example"),
        row(32, "Ivan Koval", email="one@x.example"),
    ]
    course.write(
        {"next.zip": zipped({moodle("Ivan Koval", 31): RIGHT}), "w.csv": lms.worksheet(*rows)}
    )
    course.run("grade", "next.zip", "--worksheet", "w.csv")
    assert course.marks == {"Koval Ivan (A)": 100, "Koval Ivan (B)": 100}


def test_two_senders_do_not_share_one_name_on_the_roster(course):
    course.write({"roster.csv": "name\nKoval Ivan", "download.zip": NAMESAKES})
    course.run("grade", "download.zip")
    assert set(course.marks.values()) == {None}
    course.run("resolve", "Ivan Koval (1)", "--student", "Koval Ivan")
    course.run("resolve", "Ivan Koval (2)", "--new")
    course.run("grade", "download.zip")
    assert course.marks == {"Koval Ivan": 100, "Ivan Koval": 60}


@pytest.mark.parametrize(
    "files",
    [
        [moodle("Red", 2)],
        [moodle("Red-Jane Doe", 1), moodle("Red-John Roe", 2)],
    ],
    ids=["4.1", "3.x"],
)
def test_a_team_shares_its_mark_and_one_members_variant(course, files):
    rows = [
        row(1, "Jane Doe", team="Red"),
        row(2, "John Roe", team="Red"),
        row(3, "Ed Poe", team="B"),
    ]
    people = "name,variant\nJane Doe,7\nJohn Roe,8\nEd Poe,9"
    download = zipped(dict.fromkeys(files, RIGHT))
    course.write({"roster.csv": people, "d.zip": download, "w.csv": lms.worksheet(*rows)})
    course.run("grade", "d.zip", "--worksheet", "w.csv")
    course.run("export", "--format", "moodle")
    assert [each["Grade"] for each in course.exported("worksheet")] == ["100", "100", ""]
    course.write({"roster.csv": people.replace("7", "6")})
    assert "no member's" in course.run("grade")


def test_resolve_settles_the_file_the_variant_and_a_stray(course):
    undeclared = RIGHT.replace("VARIANT = 7", "")
    course.write(
        {"class/a/old.py": WRONG, "class/a/src/new.py": undeclared, "class/notes.txt": "x"}
    )
    course.run("grade", "class")
    assert "src/new.py" in course.run("resolve", "a", "--file", "nope.py", status=2)
    course.run("resolve", "a", "--file", "new.py", "--variant", 7)
    course.run("resolve", "notes", "--ignore")
    course.write({"class/a/old.py": WRONG + "# changed"})
    course.run("grade", "class")
    assert course.marks == {"a": 100}


def test_rows_that_differ_only_slightly_stay_the_same_students(course):
    lines = ["Koval Ivan,A,", "Ivan Koval,A,"]
    assert dealt(course, lines) == dealt(course, lines[::-1])
    assert "no longer" not in course.labgrade("roster").stderr


def test_merged_cells_and_other_sheets(tmp_path):
    book = openpyxl.Workbook()
    attendance = book.create_sheet("Відвідування")
    for cells in (["ПІБ", "Шифр групи"], ["Коваль Іван", "КН-22"], ["Бондар Олена"]):
        book.active.append(cells)
        attendance.append(cells[:1])
    book.active.merge_cells("B2:B3")
    book.save(tmp_path / "r.xlsx")
    assert [each.group for each in roster.read(tmp_path / "r.xlsx")] == ["КН-22"] * 2
    attendance["A1"] = "Хто"
    book.save(tmp_path / "r.xlsx")
    with pytest.raises(UserError, match="Відвідування"):
        roster.read(tmp_path / "r.xlsx")


def test_a_namesake_with_another_email_does_not_take_over_a_mark(course):
    course.write({"roster.csv": "name,email\nIvan Koval,a@x.example"})
    for number, email, source in ((1, "a@x.example", RIGHT), (9, "b@x.example", WRONG)):
        sheet = lms.worksheet(row(number, "Ivan Koval", email=email))
        course.write({"d.zip": zipped({moodle("Ivan Koval", number): source}), "w.csv": sheet})
        course.run("grade", "d.zip", "--worksheet", "w.csv")
    assert course.marks == {"Ivan Koval": 100, "Ivan Koval (9)": None}


def test_folders_of_groups_and_one_students_zip(course):
    people = "name,group\nKoval Ivan Petrovych,KN-21\nBondar Olena,KN-22"
    archive = zipped({"lab1.py": WRONG, "report.pdf": ""})
    course.write(
        {"roster.csv": people, "s/KN-21/Koval_Ivan_lab1.py": RIGHT, "Bondar Olena.zip": archive}
    )
    course.run("grade", "s")
    course.run("grade", "Bondar Olena.zip")
    assert course.marks == {"Bondar Olena": 60, "Koval Ivan Petrovych": 100}
    course.write({"roster.csv": people.replace("Olena", "Helena")})
    assert "no longer on the roster" in course.run("grade")


def test_decisions_can_be_undone_and_do_not_swallow_later_work(course):
    course.write(
        {"roster.csv": "name\nA B\nC D", "s/stray/old.py": WRONG + "x = 1", "s/stray/new.py": WRONG}
    )
    course.run("grade", "s")
    course.run("resolve", "stray", "--student", "A B", "--file", "new.py")
    course.run("resolve", "stray", "--student", "C D")
    assert course.marks == {"A B": None, "C D": 60}
    course.run("resolve", "C D", "--ignore")
    course.write({"s/stray/fixed.py": RIGHT})
    assert "C D: More than one file" in course.run("grade", "s")

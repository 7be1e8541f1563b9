"""A term of a course, and the parts of it that a mark has to stand on."""

import subprocess
import sys
import zipfile
from contextlib import closing
from datetime import datetime

import lms
import openpyxl
import pytest
from conftest import BAD_XOR, RIGHT, WRONG, gradebook

from grader import labs
from grader.core.results import Flag, Result, TaskResult
from grader.course import decisions, opening, part_sheets, parts, settings
from grader.course.folder import Course
from grader.course.ledger import Ledger
from grader.course.policy import Part
from grader.course.records import Attempt, Source
from grader.course.store import Store
from grader.errors import UserError
from grader.intake.lms_names import Sender
from grader.jobs import Backlog, Done, Job
from grader.labs import samples
from grader.labs.variants import Variants

ROSTER = """ПІБ;Група;Варіант
Коваль Іван;КН-21;7
Бондар Марія;КН-21;7
Ткач Олег;КН-21;7
Мельник Софія;КН-22;7
Шевчук Ніна;КН-22;7
Мороз Петро;КН-22;7
"""
NAMES = [line.split(";")[0] for line in ROSTER.splitlines()[1:]]
COURSE = """timezone: Europe/Kyiv
scale: ects
late: {percent_per_day: 10}
parts:
  report: {weight: 20, out_of: 10}
  defence: required
labs:
  perceptron:
    deadline: 2025-03-10 23:59
    deadlines:
      КН-22: 2025-03-14
"""
WITHOUT_PARTS = COURSE[: COURSE.index("parts:")] + COURSE[COURSE.index("labs:") :]


def download(course, handed_in):
    """By number on the roster: the code, and when it came."""
    files = {lms.moodle(NAMES[n], n + 1): code for n, (code, _time) in handed_in.items()}
    rows = [lms.row(n + 1, name, handed_in.get(n, "--")[1]) for n, name in enumerate(NAMES)]
    course.write({"class.zip": lms.zipped(files), "sheet.csv": lms.worksheet(*rows)})
    return course.run("grade", "class.zip", "--worksheet", "sheet.csv")


def solved(course, number):
    lab = labs.find("perceptron")
    variants = Variants(lab, course.path, Course(course.path).secret())
    return samples.solution(lab, number, variants[number])


def report(course, name):
    return (course.out / "reports" / f"{name}.html").read_text(encoding="utf-8")


def test_a_term_with_two_groups(course):
    course.write({"roster.csv": ROSTER, "course.yaml": COURSE})
    handed_in = {
        0: (RIGHT, "2025-03-10 23:58"),
        1: (RIGHT + "# 1", "2025-03-12 09:00"),  # two days late
        2: (WRONG, "2025-03-09 10:00"),
        3: (BAD_XOR, "2025-03-14 22:00"),  # in time for her group
        4: (WRONG + "# 4", "2025-03-15 00:30"),  # a day late even for hers
    }
    assert "5 final marks wait" in download(course, handed_in)
    assert set(course.marks.values()) == {None}
    assert "Not entered yet: report, defence" in course.run("export", "--format", "moodle")

    # The defence: one group on the sheet that labgrade writes, the other on the instructor's own.
    assert "Wrote 3 sheets" in course.run("defence", "--group", "кн-21")
    course.run("export", "--format", "parts", "--group", "КН-21")
    blank = course.path / "exports" / "perceptron-parts-кн21.csv"
    header, *lines = blank.read_text(encoding="utf-8-sig").splitlines()
    scores = {"Бондар Марія": "8,pass", "Коваль Іван": "10,pass", "Ткач Олег": "7,pass"}
    filled = [line.removesuffix(",") + scores[line.split(",")[0]] for line in lines]
    own = "Група КН-22\n\n№;ПІБ;Звіт;Захист\n1;Софія Мельник;9,5;зараховано\n2;Шевчук Ніна;5;ні\n"
    course.write({"21.csv": "\n".join([header, *filled]), "22.csv": own.encode("cp1251")})
    assert "Entered 6 new scores" in course.run("enter", "--sheet", "21.csv")
    course.run("enter", "--sheet", "22.csv")
    assert course.marks["Шевчук Ніна"] == 0
    assert "A right answer" not in report(course, "Мельник Софія")

    assert "5 marks are fixed" in course.run("release")
    assert "A right answer" in report(course, "Мельник Софія")

    # An appeal.
    course.run("override", "Ткач", "--task", "train", "--score", "25", "--reason", "one slip")
    shown = course.run("show", "Ткач", "--replay", "1", "--out", "appeal")
    for line in (
        "Attempt 1 (this one counts)",
        "Handed in: 2025-03-09 10:00:00",
        "lab.py  SHA-256",
        "by labgrade 0.",
        "The tasks add up to 85.",
        "80% × 85 (code) + 20% × 70 (report) = 82.",
        "Override of train: 25 / 40 (one slip)",
        "Every task has the same points as before.",
    ):
        assert line in shown
    assert zipfile.ZipFile(course.path / "appeal/attempt-1.zip").read("lab.py").decode() == WRONG
    assert "one slip" not in report(course, "Ткач Олег")

    # A retake. Мельник, who has none, hands in the answer that she was shown.
    retake = ("--retake", "--until", "2025-04-01", "--cap", "74", "--reason", "failed the defence")
    assert "variant 9001" in course.run("extend", "Шевчук", *retake)
    handed_in[4] = (solved(course, 9001), "2025-03-30 12:00")
    handed_in[3] = (RIGHT + "# 3", "2025-03-14 23:00")
    download(course, handed_in)
    assert course.results["Шевчук Ніна"]["variant"] == 9001
    assert course.results["Мельник Софія"]["flags"] == ["after-release"]
    course.run("enter", "Шевчук", "--part", "захист", "--score", "pass")

    expected = {
        "Коваль Іван": (0.8 * 100 + 0.2 * 100, "A"),
        "Бондар Марія": (0.8 * 100 * (1 - 2 * 0.1) + 0.2 * 80, "C"),
        "Ткач Олег": (0.8 * (60 + 25) + 0.2 * 70, "B"),
        "Мельник Софія": (0.8 * 85 + 0.2 * 95, "B"),
        "Шевчук Ніна": (min(74, 0.8 * 100 + 0.2 * 50), "C"),
    }
    course.run("export", "--format", "xlsx")
    book = openpyxl.load_workbook(course.path / "exports/gradebook.xlsx")
    assert book.sheetnames == ["КН-21", "КН-22"]
    final = {row[0]: row[2:4] for sheet in book for row in list(sheet.values)[1:]}
    assert final.pop("Мороз Петро") == (None, None)
    assert final == {name: (pytest.approx(mark), grade) for name, (mark, grade) in expected.items()}
    assert gradebook(course.out)["Бондар Марія"]["code_score"] == "80"

    course.labgrade("init", "--from", ".", "--course", "next")
    this_year, next_year = Course(course.path), Course(course.path / "next")
    assert next_year.secret() not in ("", this_year.secret())
    assert next_year.settings.parts == this_year.settings.parts != {}
    assert next_year.settings.of("perceptron").deadline_of("КН-22") is None
    assert {file.name for file in next_year.folder.glob("[!.]*")} == {
        "course.yaml",
        "course.secret",
    }


def test_a_released_mark_moves_only_when_asked(course):
    course.write({"class/a.py": RIGHT, "class/b.py": WRONG})
    course.run("grade", "class")
    course.run("release")
    course.write({"course.yaml": "labs: {perceptron: {points: {train: 140}}}"})
    upgrade = (
        "import grader, grader.core.attempt as a; grader.__version__ = '9'; "
        "a.Attempt.share = lambda attempt, check: 1; import grader.cli; grader.cli.main()"
    )
    command = [sys.executable, "-c", upgrade, "grade", "perceptron", "class"]
    told = subprocess.run(command, cwd=course.path, check=True, capture_output=True, text=True)
    assert course.marks == {"a": 100, "b": 60}
    assert "--again" in told.stdout
    subprocess.run([*command, "--again"], cwd=course.path, check=True)
    assert course.marks == {"a": 200, "b": 200}


def test_right_values_are_shown_only_to_those_who_can_no_longer_use_them(course):
    only_hidden = RIGHT.replace("(n >= 0) * 1", "(n >= 0) * (np.abs(n) != 37)")
    course.write({"course.yaml": "timezone: UTC\nlabs: {perceptron: {deadline: 2025-01-01}}"})
    course.write({"class/a.py": only_hidden, "class/b.py": only_hidden + "#"})
    course.run("grade", "class")
    course.run("extend", "b", "--until", "2999-01-01", "--reason", "ill")
    assert "hidden case that failed" not in report(course, "a")
    assert "extensions run: b" in course.run("release")
    assert "hidden case that failed" in report(course, "a")
    assert "hidden case that failed" not in report(course, "b")

    # The same fault, on the edition of the cases that follows the release.
    course.write({"class/b.py": only_hidden + "##"})
    course.run("grade", "class")
    course.run("extend", "b", "--withdraw", "--reason", "done")
    course.run("release")
    shown = [report(course, name).split("hidden case that failed")[1] for name in "ab"]
    assert shown[0].split("</dl>")[0] != shown[1].split("</dl>")[0]


def test_a_retake_leaves_the_lateness_of_earlier_work(course):
    course.write({"roster.csv": ROSTER, "course.yaml": WITHOUT_PARTS})
    download(course, {0: (WRONG, "2025-03-11 10:00")})
    retake = ("extend", "Коваль", "--retake", "--reason", "low", "--until")
    assert "variant 9001" in course.run(*retake, "2025-04-01")
    assert "variant 9001" in course.run(*retake, "2025-04-02")
    assert course.marks["Коваль Іван"] == 54
    download(course, {0: (solved(course, 9001), "2025-04-03 10:00")})
    assert course.marks["Коваль Іван"] == 90


def test_waiving_lateness_admits_no_work_from_after_the_release(course):
    course.write({"roster.csv": ROSTER, "course.yaml": WITHOUT_PARTS})
    download(course, {0: (WRONG, "2025-03-12 10:00")})
    course.run("release")
    download(course, {0: (RIGHT, "2025-03-20 10:00")})
    course.run("extend", "Коваль", "--until", "2025-03-13", "--reason", "ill")
    assert course.marks["Коваль Іван"] == 60
    course.run("extend", "Коваль", "--until", "2025-03-21", "--reason", "longer")
    assert course.marks["Коваль Іван"] == 100
    assert course.results["Коваль Іван"]["flags"] == ["after-release"]


def test_a_corrected_name_keeps_its_marks_and_decisions(course):
    course.write({"roster.csv": ROSTER, "course.yaml": WITHOUT_PARTS})
    download(course, {0: (RIGHT, "2025-03-12 10:00")})
    course.run("extend", "Коваль", "--days", "2", "--reason", "ill")
    course.write({"roster.csv": ROSTER.replace("Коваль", "Ковальов")})
    assert "--same" in course.run("resolve", "Коваль Іван", "--student", "Ковальов", status=2)
    course.labgrade("roster", "--same", "Коваль Іван", "Ковальов")
    course.run("grade")
    assert course.marks == dict.fromkeys(NAMES[1:]) | {"Ковальов Іван": 100}


@pytest.fixture
def ledger(tmp_path):
    for name, text in {"roster.csv": ROSTER, "course.yaml": COURSE}.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    with closing(Store(tmp_path / "course.db")) as store:
        opening.reconcile(Course(tmp_path), store)
        yield Ledger(store, Course(tmp_path).settings, labs.find("perceptron"))


def hand_over(ledger, name, files, sender, when):
    """Stores an attempt with a result of 100, or for anything but code, of none."""
    store, student = ledger.store, decisions.account_of(ledger, name).student
    source = store.save(Source(lab="perceptron", sender=sender, students=[student.id]))
    times = {"received": datetime(2025, 4, 1), "submitted": None} | when
    attempt = Attempt(lab="perceptron", source=source.id, fingerprint="", files=files, **times)
    result = Result("", "graded", 100, 7, tasks=[TaskResult("train", "", 40, 40, [], [], *"   ")])
    if "lab.py" not in files:
        result = Result("", "needs_attention", 100, flags=[Flag("no-code", "")])
    job = Job("perceptron", store.save(attempt).id, student.id, {}, None, 7, "", 0, "", None)
    Backlog(ledger.lab, Variants(ledger.lab), "", True).record(store, job, Done.of(result))
    return attempt.id


@pytest.mark.parametrize(
    ("files", "when"),
    [
        ({"lab.py": "old"}, {"modified": datetime(2025, 3, 1)}),
        ({"lab.py": "same"}, {"submitted": datetime(2025, 3, 15)}),
        ({"report.pdf": "new"}, {"submitted": datetime(2025, 3, 10)}),
    ],
)
def test_an_upload_is_not_displaced_by_older_the_same_or_no_code(ledger, files, when):
    in_time = {"submitted": datetime(2025, 3, 9)}
    upload = hand_over(ledger, "Ткач", {"lab.py": "same"}, Sender("upload", "Ткач"), in_time)
    hand_over(ledger, "Ткач", files, Sender("moodle", "Ткач"), when)
    ledger = Ledger(ledger.store, ledger.settings, ledger.lab)
    assert ledger.mark(decisions.account_of(ledger, "Ткач")).attempt.id == upload


def scores_in(ledger, sheets):
    book = openpyxl.Workbook()
    for title, text in sheets.items():
        sheet = book.create_sheet(title)
        for line in text.split("\n"):
            sheet.append([0.9 if cell == "90%" else cell for cell in line.split(";")])
    for cell in (cell for sheet in book for row in sheet for cell in row if cell.value == 0.9):
        cell.number_format = "0%"
    book.save(path := ledger.store.path.with_name("sheet.xlsx"))
    return [(each.student.name, each.part, each.share) for each in part_sheets.read(ledger, path)]


@pytest.mark.parametrize(
    "text",
    [
        "ПІБ;Звіт\nТкач Олег;90%",
        "ПІБ;Звіт (0-5)\nТкач Олег;4,5",
        "ПІБ;Оцінка за звіт, макс. 20\nТкач Олег;18\nСереднє;18",
        "ФИО;Отчёт;Отчёт сдан\nТкач О.І.;9;да\nХтось Інший;",
    ],
)
def test_sheets_as_people_keep_them(ledger, text):
    assert scores_in(ledger, {"1": text}) == [("Ткач Олег", "report", pytest.approx(0.9))]


@pytest.mark.parametrize(
    ("sheets", "cause"),
    [
        ({"1": "ПІБ;Звіт 1;Звіт 2\nТкач Олег;;3"}, "two columns"),
        ({"ЛР1": "ПІБ;Звіт\nТкач Олег;", "ЛР2": "ПІБ;Звіт\nТкач Олег;4"}, "another sheet"),
        ({"1": "ПІБ;Група;Звіт\nТкач Олег;КН-23;4"}, "not in the group"),
        ({"1": "name;report\nКоваль Іван;5\nТкач Олег;11"}, "row 3.*from 0 to 10"),
        ({"1": "name;report\nКоваль Іван;5\nХтось Інший;5"}, "row 3.*no student"),
    ],
)
def test_a_doubtful_sheet_is_refused_whole(ledger, sheets, cause):
    with pytest.raises(UserError, match=cause):
        scores_in(ledger, sheets)


@pytest.mark.parametrize(
    ("written", "share"),
    [("4,5", 0.9), ("4.5", 0.9), ("18/20", 0.9), ("90 %", 0.9), ("Незалік", 0)],
)
def test_scores_as_people_write_them(written, share):
    assert parts.share_of(Part(20, out_of=5), written) == pytest.approx(share)


@pytest.mark.parametrize("written", ["-", "н", "6", "-1", "nan", "1/0", "pass"])
def test_an_unclear_score_is_refused(written):
    with pytest.raises(UserError, match="from 0 to 5"):
        parts.share_of(Part(20, out_of=5), written)


@pytest.mark.parametrize(
    ("written", "cause"),
    [("{a: 60, b: 40}", "leave some"), ("{a: yes}", "give a weight"), ("{a: {wait: 1}}", "wait")],
)
def test_bad_parts_in_the_settings_are_named(tmp_path, written, cause):
    (path := tmp_path / "course.yaml").write_text(f"parts: {written}")
    with pytest.raises(UserError, match=cause):
        settings.read(path)

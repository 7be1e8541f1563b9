"""Points, deadlines, overrides, regrading and exports."""

import shlex
import zipfile
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import lms
import openpyxl
import pytest
from conftest import RIGHT, WRONG
from lms import moodle, row, zipped

from grader.course import policy, settings
from grader.errors import UserError

GUIDE = Path(__file__).parent.parent / "docs" / "moodle.md"
LATE = (
    "timezone: Europe/Kyiv\nlate: {percent_per_day: 10}\nlabs: {perceptron: {deadline: 2027-03-15}}"
)


def test_the_walk_through_in_the_docs(course):
    """Runs each command of the page, and compares what it prints with what the page shows."""
    blocks = GUIDE.read_text(encoding="utf-8").split("```")[1::2]

    def download(stem, koval, koval_time):
        rows = [
            row(101, "Коваль Іван", koval_time, maximum="10,00"),
            row(102, "Бондар Мар'яна", "середа 17 березня 2027 09:30 AM", maximum="10,00"),
            row(103, "Ткач Олег", "понеділок 15 березня 2027 23:59 PM", maximum="10,00"),
            row(104, "Мельник Софія", grade="7,50", maximum="10,00", comment="Здала усно"),
        ]
        files = {
            moodle("Коваль Іван", 101, "лаба 1.py"): koval,
            moodle("Бондар Маряна", 102, "lab.zip"): zipped({"lab.py": RIGHT, "звіт.pdf": "%PDF"}),
            moodle("Ткач Олег", 103, "old.py"): WRONG,
            moodle("Ткач Олег", 103, "new.py"): RIGHT.replace("n >= 0", "n > 0"),
        }
        course.write(
            {f"{stem}.zip": zipped(files), f"{stem}.csv": lms.worksheet(*rows, language="uk")}
        )

    download("first", WRONG, "неділя 14 березня 2027 18:00 PM")
    download("second", RIGHT, "вівторок 16 березня 2027 10:00 AM")
    commands = 0
    for kind, _newline, text in (block.partition("\n") for block in blocks):
        if kind in ("csv", "yaml"):
            course.write({"roster.csv" if kind == "csv" else "course.yaml": text})
        for command, *shown in (each.strip().split("\n") for each in text.split("$ labgrade ")[1:]):
            printed = course.labgrade(*shlex.split(command)).stdout
            commands += 1
            for line in shown:
                assert all(piece in printed for piece in line.split("…")), printed
    assert commands >= 8
    assert [list(each.values())[3] for each in course.exported("worksheet")] == [
        "9",
        "10",
        "9.8",
        "7,50",
    ]
    assert course.exported("worksheet")[3]["Відгук - коментарем"] == "Здала усно"
    with zipfile.ZipFile(course.path / "exports" / "perceptron-feedback.zip") as feedback:
        assert len(feedback.namelist()) == 3
        report = feedback.read("Ткач Олег_103_assignsubmission_file_/report.html").decode()
    assert "set the mark to 98" in report and "defence" not in report


def hand_in_at(course, source, submitted):
    sheet = lms.worksheet(row(1, "Jane Doe", submitted))
    course.write({"d.zip": zipped({moodle("Jane Doe", 1): source}), "w.csv": sheet})
    return course.run("grade", "d.zip", "--worksheet", "w.csv")


def test_only_what_changed_runs_again(course):
    course.write({"class/a.py": RIGHT, "class/b.py": WRONG.replace("= 7", "= 9")})
    assert "(2 run" in course.run("grade", "class")
    assert "(0 run" in course.run("grade", "class")
    course.write({"class/b.py": RIGHT.replace("= 7", "= 9")})
    said = course.run("grade", "class")
    assert "(1 run" in said and "b: 40 → 80" in said
    course.write({"variants/perceptron.yaml": "variants: {7: {x1: [0, 1], x2: [0, 0], y: [0, 1]}}"})
    said = course.run("grade")
    assert "(1 run" in said and "a: 100 → 80" in said
    course.write({"course.yaml": "labs: {perceptron: {points: {train: 60}}}"})
    assert "(0 run" in course.run("grade")
    assert course.marks == {"a": 100, "b": 100}
    (course.path / "course.secret").unlink()
    assert "(3 run" in course.run("grade")


def test_a_task_worth_nothing_and_a_task_switched_off(course):
    lab = "{points: {train: 0, HardLim: '4.5'}, skip: [answers.xor]}"
    course.write({"course.yaml": f"scale: ECTS\nlabs:\n  perceptron: {lab}", "class/a.py": WRONG})
    course.run("grade", "class")
    result = course.results["a"]
    assert (result["score"], result["max_score"], result["grade"]) == (45.5, 45.5, "A")
    assert result["tasks"][3]["mistakes"] == ["bias-not-learned"]
    course.run("key", "--variant", 7)
    pages = [course.out / "reports/a.html", course.out / "index.html", course.out / "gradebook.csv"]
    texts = [path.read_text("utf-8") for path in [*pages, *course.path.glob("keys/*/variant*")]]
    texts += [course.run("check", "class/a.py"), course.labgrade("labs").stdout]
    course.run("handout", "--variant", 7)
    texts += [path.read_text("utf-8") for path in course.path.glob("handouts/*/[vl]*")]
    assert not any(
        word in text
        for text in texts
        for word in ("answers.xor", "Exclusive OR", "xor:", '"xor"]', '"xor":')
    )
    assert 'class="task fail" id="train"' in texts[0]


def test_an_override_survives_regrades_and_a_newer_attempt_flags_it(course):
    course.write({"class/a.py": WRONG})
    course.run("grade", "class")
    course.run("override", "a", "--task", "train", "--score", "12,5", "--reason", "near miss")
    (course.path / "course.secret").write_text("another secret, to force a regrade")
    assert "(1 run" in course.run("grade", "class")
    assert course.marks == {"a": 72.5}
    course.write({"class/a.py": WRONG + "# again"})
    assert "near miss" in course.run("grade", "class")
    assert (course.marks, course.results["a"]["flags"]) == ({"a": 60}, ["override-outdated"])
    course.run("override", "a", "--task", "train", "--withdraw", "--reason", "seen")
    assert course.results["a"]["flags"] == []
    for score in ("101", "-1"):
        assert "from 0 to 100" in course.run(
            "override", "a", "--score", score, "--reason", "x", status=2
        )


def test_an_extension_lifts_the_penalty_for_good(course):
    course.write({"course.yaml": LATE})
    hand_in_at(course, RIGHT, "Thursday, 18 March 2027, 12:01 AM")
    assert course.marks == {"Jane Doe": 70}
    course.run("extend", "doe", "--days", 2, "--reason", "ill")
    assert course.marks == {"Jane Doe": 90}
    course.run("extend", "doe", "--until", "18.03.2027", "--reason", "ill")
    hand_in_at(course, RIGHT + "# again", "Thursday, 18 March 2027, 11:59 PM")
    assert course.marks == {"Jane Doe": 100}


def test_last_and_best_attempt_and_an_old_download(course):
    course.write({"course.yaml": LATE})
    hand_in_at(course, RIGHT, "Tuesday, 16 March 2027, 9:00 AM")
    hand_in_at(course, WRONG, "Tuesday, 16 March 2027, 10:00 AM")
    hand_in_at(course, RIGHT, "Tuesday, 16 March 2027, 9:00 AM")
    assert course.marks == {"Jane Doe": 54}
    course.write({"course.yaml": LATE + "\nattempt: best"})
    assert "(0 run" in course.run("grade")
    assert course.marks == {"Jane Doe": 90}
    course.run("override", "Jane Doe", "--score", 10, "--reason", "not her own")
    assert course.marks == {"Jane Doe": 10}


def test_without_a_time_there_is_a_flag_and_no_penalty(course):
    files = {"doejane_LATE_501_9001_a.py": RIGHT, "roejohn_502_9002_a.py": RIGHT}
    course.write({"course.yaml": LATE.replace("2027", "2020"), "d.zip": zipped(files)})
    course.run("grade", "d.zip")
    assert {s: (r["score"], r["flags"]) for s, r in course.results.items()} == {
        "doejane": (100, ["time-unknown"]),
        "roejohn": (100, []),
    }
    course.run("resolve", "doejane", "--submitted", "2020-03-16 08:00")
    assert course.marks["doejane"] == 90


def test_another_labs_work_is_not_scored_and_displaces_no_mark(course):
    other = "VARIANT = 7\n" + "".join(
        f"def {name}(*a):\n    return sum(a)\n"
        for name in ("logsig", "forward", "backward", "step", "train", "answers")
    )
    course.write({"class/a.py": RIGHT, "wrong/a.py": other, "wrong/b.py": other})
    course.run("grade", "class")
    course.run("grade", "wrong")
    assert course.marks == {"a": 100, "b": None}
    assert "backprop" in course.results["b"]["message"]


@pytest.mark.parametrize(
    ("deadline", "submitted", "days"),
    [
        ("2027-03-15 23:59", "2027-03-15 23:59", 0),
        ("2027-03-15 23:59", "2027-03-16 00:00", 1),
        # The clocks go forward on 28 March and back on 31 October.
        ("2027-03-28 12:00", "2027-03-28 09:00+00:00", 0),
        ("2027-03-28 12:00", "2027-03-28 09:01+00:00", 1),
        ("2027-03-27 23:59", "2027-03-29 00:30", 1),
        ("2027-10-30 23:59", "2027-10-31 23:30", 1),
        ("2027-10-31 03:30", "2027-10-31 03:45", 0),
        ("2027-10-31 03:30", "2027-10-31 03:45+02:00", 1),
    ],
)
def test_a_change_of_the_clocks_adds_no_day(deadline, submitted, days):
    moments = map(datetime.fromisoformat, (submitted, deadline))
    assert policy.days_late(*moments, ZoneInfo("Europe/Kyiv"), settings.LatePolicy()) == days


@pytest.mark.parametrize(
    ("score", "five", "ects"), [(45, "5", "A"), (44.99, "4", "B"), (30, "3", "E"), (0, "2", "F")]
)
def test_scales(score, five, ects):
    assert [policy.grade_on(settings.SCALES[name], score, 50) for name in ("five", "ects")] == [
        five,
        ects,
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("labs: {perceptron: {deadline: 2027-03-15}}", "need a line such as `timezone"),
        ("timezone: Kyiv", "Europe/Kyiv"),
        (
            "timezone: UTC\nlabs:\n  perceptron:\n    deadline: 03/04/2027",
            "line 4.*not a clear date",
        ),
        (
            "timezone: UTC\nlabs:\n  perceptron:\n    deadline: 2027-02-30",
            "line 4.*not a clear date",
        ),
        ("labs:\n  perceptron:\n    points:\n      trian: 5", "line 4.*the tasks are"),
        ("labs:\n  perceptron:\n    points:\n      train: -5", "line 4.*>= 0"),
        ("labs:\n  perceptrom: {skip: [train]}", "line 2.*no lab"),
        ("scale: {pass: 60}", "start at 0"),
    ],
)
def test_settings_are_checked(tmp_path, text, cause):
    (tmp_path / "course.yaml").write_text(text)
    with pytest.raises(UserError, match=cause):
        settings.read(tmp_path / "course.yaml")


def test_each_group_has_its_deadline(course):
    rows = [
        row(n, name, "Tuesday, 16 March 2027, 9:00 AM") for n, name in enumerate(["A B", "C D"])
    ]
    course.write(
        {
            "roster.csv": 'name,groups\nA B,KN-21\nC D,"Extra, KN-22"',
            "course.yaml": LATE.replace("}}", ", deadlines: {kn 22: 2027-03-16}}}"),
            "d.zip": zipped({moodle("A B", 0): RIGHT, moodle("C D", 1): RIGHT}),
            "w.csv": lms.worksheet(*rows),
        }
    )
    course.run("grade", "d.zip", "--worksheet", "w.csv")
    assert course.marks == {"A B": 90, "C D": 100}
    course.write({"course.yaml": LATE.replace("}}", ", deadlines: {KN-23: 2027-03-16}}}")})
    assert "KN-23" in course.run("grade", status=2)


def test_moodles_traps(course):
    rows = [
        row(1, "=1+1", grade="3,5", maximum="7,50", comment='Well "done\\"'),
        row(2, "<b>_x", comment="kept"),
    ]
    course.write(
        {
            "d.zip": zipped({moodle("=1+1", 1): WRONG, moodle("b x", 2): RIGHT}),
            "w.csv": lms.worksheet(*rows),
        }
    )
    course.run("grade", "d.zip")
    course.write({"other.csv": lms.worksheet(row(8, "=1+1"))})
    assert "another assignment" in course.run(
        "export", "--format", "moodle", "--worksheet", "other.csv", status=2
    )
    for sheet in ("w.csv", "exports/perceptron-worksheet.csv"):
        said = course.run("export", "--format", "moodle", "--worksheet", sheet)
        assert "Allow updating" in said
        assert ("3,5 → 4.5" in said) == (sheet == "w.csv")
        first, second = course.exported("worksheet")
        assert (first["Identifier"], first["Full name"], first["Grade"]) == (
            "Participant 1",
            "'=1+1",
            "4.5",
        )
        assert first["Feedback comments"].startswith('Well "done&#92;"<p>[labgrade] 60 / 100<br>')
        assert first["Feedback comments"].count("[labgrade]") == 1
        assert (second["Grade"], second["Last modified (grade)"]) == ("100", "-")
    with zipfile.ZipFile(course.path / "exports/perceptron-feedback.zip") as feedback:
        assert "b x_2_assignsubmission_file_/report.html" in feedback.namelist()


def test_canvas_and_the_workbook(course):
    gradebook = (
        "Student,ID,SIS User ID,SIS Login ID,Section,Essay (11),Lab 1 (12),Current Score\n"
        '    Points Possible,,,,,5.00,"20,00",(read only)\n'
        '"Doe, Jane",501,s1,jd,A/1,4,,80\n=1+1,502,s2,x,B,3,,60\n"Poe, Ed",503,s3,ep,B,3,17,60\n'
    )
    files = {"doejane_501_9001_a.py": WRONG, "11_502_9002_a.py": RIGHT}
    course.write({"roster.csv": gradebook, "d.zip": zipped(files), "course.yaml": "scale: five"})
    course.run("grade", "d.zip")
    options = ("--format", "canvas", "--worksheet", "roster.csv")
    assert "Essay (11); Lab 1 (12)" in course.run("export", *options, status=2)
    course.run("export", *options, "--column", "lab 1")
    exported = course.exported("canvas")
    assert list(exported[0]) == [
        "Student",
        "ID",
        "SIS User ID",
        "SIS Login ID",
        "Section",
        "Lab 1 (12)",
    ]
    assert [(each["Student"], each["Lab 1 (12)"]) for each in exported[1:]] == [
        ("Doe, Jane", "12"),
        ("'=1+1", "20"),
        ("Poe, Ed", "17"),
    ]
    course.labgrade("export", "--format", "xlsx")
    book = openpyxl.load_workbook(course.path / "exports/gradebook.xlsx")
    assert book.sheetnames == ["A 1", "B"]
    assert list(book["B"].values)[1:] == [("=1+1", 7, 100, "5", 100), ("Poe, Ed", *[None] * 4)]
    assert book["B"]["A2"].data_type == "s"


def download_of(day, source):
    entry = zipfile.ZipInfo(moodle("Jane Doe", 1), (2027, 3, day, 9, 0, 0))
    sheet = lms.worksheet(row(1, "Jane Doe", f"{day} March 2027, 9:01 AM"))
    return {f"{day}.zip": zipped({entry: source}), f"{day}.csv": sheet}


@pytest.mark.parametrize(
    "runs",
    [[(20, 10), (20, 20)], [(10, 20), (20, 20)], [(20, 20), (10, None)]],
    ids=["old worksheet first", "old download first", "old download last"],
)
def test_downloads_and_worksheets_that_were_mixed_up(course, runs):
    course.write({"course.yaml": LATE} | download_of(10, WRONG) | download_of(20, RIGHT))
    for download, sheet in runs:
        course.run("grade", f"{download}.zip", *["--worksheet", f"{sheet}.csv"] * bool(sheet))
    assert course.marks == {"Jane Doe": 50}

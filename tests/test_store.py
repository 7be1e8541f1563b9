"""Nothing that was stored is lost, whatever happens to the grader."""

import resource
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, suppress
from pathlib import Path

import lms
import openpyxl
import psutil
import pytest
from conftest import RIGHT, WRONG

from grader.course import store

GRADE = [sys.executable, "-m", "grader", "grade", "perceptron", "class", "-j2"]
CLASS = {f"class/{n}.py": f"{[RIGHT, WRONG][n % 2]}# {n}" for n in range(30)}
MARKS = {str(n): [100, 60][n % 2] for n in range(30)}


def count(course, table):
    with closing(sqlite3.connect(course.path / "course.db", timeout=60)) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        return database.execute(f"SELECT count(*) FROM {table}").fetchone()[0]


def test_the_next_run_carries_on_after_kill_9(course):
    course.write(CLASS | {"class/zz.py": "import time\n" + "time.sleep(0.7)\n" * 3 + RIGHT})
    stored = 0
    for enough in (0, 1, 20):
        with subprocess.Popen(GRADE, cwd=course.path, stdout=subprocess.DEVNULL) as run:
            while run.poll() is None:
                with suppress(sqlite3.Error):
                    if (course.path / "course.db").exists() and count(course, "results") >= enough:
                        break
                time.sleep(0.01)
            family = psutil.Process(run.pid).children(recursive=True)
            run.kill()
        _gone, alive = psutil.wait_procs(family, timeout=5)
        assert [each for each in alive if each.status() != psutil.STATUS_ZOMBIE] == []
        assert count(course, "results") >= max(stored, enough)
        stored = count(course, "results")
    assert f"({31 - stored} run" in course.run("grade", "class")
    assert course.marks == MARKS | {"zz": 100}
    assert count(course, "results") == count(course, "attempts") == 31


@pytest.mark.parametrize("room", [0, 20_000, 60_000])
def test_the_next_run_carries_on_after_a_full_disk(course, room):
    """A limit on the size of files stands in for the disk."""
    course.write({"class/0.py": CLASS["class/0.py"]})
    course.run("grade", "class")
    course.write(CLASS)
    limit = (course.path / "course.db").stat().st_size + room

    def fill_the_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit))

    refusal = course.labgrade(*GRADE[3:], status=2, preexec_fn=fill_the_disk).stderr
    assert "What was stored before is safe" in refusal
    stored = count(course, "results")
    assert stored >= 1
    assert f"({30 - stored} run" in course.run("grade", "class")
    assert course.marks == MARKS


def test_two_runs_at_once_record_everything_once(course):
    course.write(CLASS)
    runs = [subprocess.Popen(GRADE, cwd=course.path) for _run in range(2)]
    assert [run.wait() for run in runs] == [0, 0]
    assert course.marks == MARKS
    assert count(course, "results") == count(course, "students") == 30


def test_a_grader_fault_is_blank_in_every_export_and_is_tried_again(course):
    sheet = lms.worksheet(lms.row(1, "Jane Doe"))
    course.write(
        {"roster.csv": "name,canvas id\nJane Doe,5", "w.csv": sheet, "class/Jane Doe.py": RIGHT}
    )
    broken = "import grader.cli, grader.judges.close as c; c.Close.decide = None; grader.cli.main()"
    assert (
        subprocess.run([sys.executable, "-c", broken, *GRADE[3:]], cwd=course.path).returncode == 1
    )
    assert "1 is left blank" in course.run("export", "--format", "moodle", "--worksheet", "w.csv")
    course.run("export", "--format", "canvas")
    course.run("export", "--format", "xlsx")
    assert (
        course.exported("worksheet")[0]["Grade"]
        == course.exported("canvas")[1]["The perceptron"]
        == ""
    )
    book = openpyxl.load_workbook(course.path / "exports/gradebook.xlsx")
    assert list(book.active.values)[1] == ("Jane Doe", None, None, None)
    course.run("grade")
    assert course.marks == {"Jane Doe": 100}


def restore(course, sample):
    shutil.copytree(Path(__file__).parent / "stored" / sample, course.path, dirs_exist_ok=True)
    with closing(sqlite3.connect(course.path / "course.db")) as database:
        database.executescript((course.path / "course.sql").read_text(encoding="utf-8"))


def test_a_store_of_format_2_opens_whole_and_its_released_mark_is_not_run_again(course):
    restore(course, "format-2")
    assert "(0 run" in course.run("grade")
    assert course.marks == {"Jane Doe": 0.8 * 85 + 15, "John Roe": None}
    assert "A right answer" in (course.out / "reports/Jane Doe.html").read_text(encoding="utf-8")
    assert "on variant 9001, for at most 60" in course.run("show", "John")


def test_a_store_of_format_1_opens_whole(course):
    restore(course, "format-1")
    course.run("export", "--format", "moodle")
    assert [each["Grade"] for each in course.exported("worksheet")] == ["70", "100"]
    course.run("grade")
    assert course.marks == {"Jane Doe": 70, "John Roe": 100}


def test_a_newer_or_damaged_store_is_refused_untouched(course):
    course.write({"class/a.py": RIGHT})
    course.run("grade", "class")
    with closing(sqlite3.connect(course.path / "course.db")) as database:
        database.execute(f"PRAGMA user_version = {store.FORMAT + 1}")
    assert "newer labgrade" in course.run("grade", "class", status=2)
    course.write({"course.db": "not a database" * 100})
    assert "damaged" in course.run("grade", "class", status=2)
    assert (course.path / "course.db").read_text() == "not a database" * 100

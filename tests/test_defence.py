import dataclasses
import html
import os
import re
import subprocess
from datetime import UTC, datetime
from functools import partial
from itertools import pairwise

import numpy as np
import pytest
from conftest import RIGHT, SECRET, WRONG

from benchmarks.trial import SOLUTIONS
from grader import i18n, labs
from grader.core.results import Flag, Result, TaskResult
from grader.core.submission import Submission
from grader.course.ledger import Ledger
from grader.course.records import Attempt, Extension, Grading, Source, Student
from grader.course.settings import Settings
from grader.course.store import Store, pack_result
from grader.defence import dealing, sheets
from grader.defence.listing import COLUMNS, ROWS, listing
from grader.errors import UserError
from grader.intake.lms_names import Sender

PERCEPTRON = labs.find("perceptron")
MARKUP = "<img src=x onerror=alert(1)>"
NOW = datetime(2027, 3, 1, tzinfo=UTC)


def task(name, score, out_of, mistakes=(), finding=""):
    return TaskResult(name, name, score, out_of, [], list(mistakes), finding, "", "")


def texts(page):
    """The words of each sheet."""
    found = re.findall(r"<article>(.*?)</article>", page.decode(), re.S)
    return [" ".join(html.unescape(re.sub(r"<.*?>", " ", each)).split()) for each in found]


class Class:
    """A store that is filled by hand, with no grading."""

    def __init__(self, folder):
        self.store = Store(folder / "course.db")
        self.store._db.execute("PRAGMA synchronous = OFF")

    def join(self, name, group=""):
        return self.store.save(Student(name=name, group=group, on_roster=True))

    def hand_in(self, student, lab=PERCEPTRON, code=RIGHT, tasks=None, flags=()):
        source = Source(lab=lab.name, sender=Sender("folder", student.name), students=[student.id])
        files = {"lab.py": self.store.add_file(code.encode())}
        number = self.store.save(source).id
        attempt = Attempt(lab=lab.name, source=number, fingerprint="", files=files, received=NOW)
        blanks = dict.fromkeys(["version", "conditions", "variant_digest"], "")
        number = self.store.save(attempt).id
        grading = Grading(lab=lab.name, attempt=number, at=NOW, variant=7, final=True, **blanks)
        tasks = tasks or [task(each.name, each.points, each.points) for each in lab.tasks]
        result = Result("", "graded", 100, 7, list(flags), tasks)
        self.store.add_result(grading, pack_result(result))

    def page(self, lab=PERCEPTRON, secret=SECRET, group=""):
        return sheets.page(Ledger(self.store, Settings(), lab), secret, group)


@pytest.fixture
def room(tmp_path):
    made = Class(tmp_path)
    yield made
    made.store.close()
    i18n.use_language("en")


def test_the_command_writes_a_groups_sheets_and_names_who_has_none(course):
    roster = "name,group,variant\nKoval,KN-1,7\nBondar,KN-1,7\nAbsent,KN-1,7\nMelnyk,KN-2,7\n"
    handed_in = {"Koval": WRONG + f"# {MARKUP}", "Bondar": RIGHT, "Melnyk": RIGHT, "Zzz": RIGHT}
    course.write({"roster.csv": roster} | {f"in/{n}.py": code for n, code in handed_in.items()})
    course.write(
        {"course.yaml": "labs: {perceptron: {parts: {defence: {weight: 30, out_of: 10}}}}"}
    )
    course.run("grade", "in", "--no-reports", "--jobs", 1)
    said = course.run("defence", "--group", "kn-1")
    assert "2 sheets" in said and "no sheet: Absent." in said and "no sheet: Zzz." in said
    page = (course.path / "defence" / "perceptron-kn-1.html").read_bytes()
    bondar, koval = texts(page)
    assert bondar.startswith("Bondar variant 7 · KN-1") and "Code: 100 / 100" in bondar
    assert "Points lost" not in bondar and "defence: ____ / 10" in bondar
    assert "Code: 60 / 100" in koval and "train −40 The bias" in koval
    assert re.search(r"def (\w+)", koval)[1] == "train"
    assert MARKUP in koval and not re.search(rb"<img|<script| style=", page)
    assert b"no sheet: Absent." in page


def test_groups_match_in_any_case_and_an_unknown_one_lists_the_known(room):
    for name, group in [("Koval", "КН-1, Evening"), ("Bondar", "КН-2")]:
        room.hand_in(room.join(name, group))
    for group, names in [("кн 1", ["Koval"]), ("EVENING", ["Koval"]), ("", ["Koval", "Bondar"])]:
        assert [text.split()[0] for text in texts(room.page(group=group))] == names
    with pytest.raises(UserError, match=r"“КН-3”.*КН-1, Evening, КН-2"):
        room.page(group="КН-3")


def test_a_sheet_stays_the_same_until_a_new_attempt_or_a_retake(room):
    koval, melnyk = room.join("Koval", "A"), room.join("Melnyk", "B")
    hand_in = partial(room.hand_in, code="def train(): pass")  # too little to be called a copy
    hand_in(koval)
    hand_in(melnyk)
    first = texts(room.page())
    assert texts(room.page(group="B")) == first[1:]
    assert not {*texts(room.page(secret="another year's secret"))} & {*first}
    hand_in(room.join("Lysenko", "A"))
    assert texts(room.page())[::2] == first
    hand_in(koval)
    again = texts(room.page())[::2]
    assert again[0] != first[0] and again[1] == first[1]
    terms = {"until": NOW, "reason": "ill", "at": NOW, "variant": 9001, "newest": 4}
    room.store.save(Extension(lab="perceptron", student=melnyk.id, **terms))
    exercises = [re.search("by hand(.*)Code:", t)[1] for t in (first[1], texts(room.page())[2])]
    assert exercises[0] != exercises[1]


def test_neighbours_get_different_questions_in_whatever_order_they_joined():
    students = [Student(id=number, name=f"{number * 37 % 101:03}") for number in range(101)]
    hands = dealing.questions(PERCEPTRON, students, SECRET)
    in_line = [hands[each.id] for each in sorted(students, key=dealing.place_of)]
    assert {len(hand) for hand in in_line} == {3}
    assert all(one != other for one, other in pairwise(in_line))
    assert len(set(in_line)) > 15


def test_no_exercise_is_about_a_task_that_is_switched_off():
    assert {dealing.exercise(PERCEPTRON, ["train"], seed).task for seed in range(9)} == {"train"}
    assert dealing.exercise(PERCEPTRON, ["hardlim"], 0) is None


def test_a_bare_lab_and_unreadable_code_still_get_a_sheet_with_private_flags(room):
    room.hand_in(room.join("Koval"), code="\0 \0 x", flags=[Flag("x", "Ask why.", private=True)])
    (text,) = texts(room.page(dataclasses.replace(PERCEPTRON, questions=[], exercises=[])))
    assert "no code to show" in text and "Ask why." in text and "Result of the defence" in text
    assert "Questions" not in text and "by hand" not in text


def test_a_copy_is_a_lead_also_across_groups(room):
    own = (SOLUTIONS / "perceptron" / "right_loops.py").read_text(encoding="utf-8")
    for name, group, code in [("Bondar", "A", own), ("Koval", "A", RIGHT), ("Melnyk", "B", own)]:
        room.hand_in(room.join(name, group), code=code)
    bondar, koval = texts(room.page(group="A"))
    assert "Similar code: Melnyk." in bondar and "Similar" not in koval


def shown(sources, tasks=(), functions=("train", "simulate")):
    return listing(Submission("", sources), tasks, functions)


def test_what_lost_points_comes_first_with_its_helpers():
    source = "x = 1\ndef train(): return 0\ndef simulate(:\n  pass\ndef plot(): 1\n"
    source += "def Train(\n  X,\n):\n  '''\nText\n  '''\n  return step(X)\ndef step(X): 2\ny = 2"
    sources = {"starter.py": "def train():\n  pass", "lab.py": source}
    rows = shown(sources, [task("simulate", 50, 50), task("train", 1, 5)]).rows
    assert [row.number or row.text for row in rows] == [
        *("lab.py", "6", "7", "8", "9", "10", "11", "12", "13", "3", "4", "5"),
        *("starter.py", "1", "2", "lab.py", "1", "14", "2"),
    ]


def test_matlab_functions_are_found():
    source = "x = 1;\nfunction y = other(x)\ny = x;\nend\n function [W, b] = train(X)\nW = X';\nend"
    assert "".join(row.number for row in shown({"lab.m": source}).rows) == "5672341"


def test_comments_go_before_code_is_cut_and_the_cut_is_told():
    body = '    """One\n    and two."""\n' + "    # why\n    x = 1\n" * (ROWS - 2)
    fits = shown({"lab.py": "def train():\n" + body})
    assert (len(fits.rows), fits.hides_comments, fits.lines_cut) == (ROWS, True, 0)
    cut = shown({"lab.py": f"def simulate():\n  {'y' * 9999}\ndef train():\n{body}"})
    assert (cut.lines_cut, cut.functions_cut) == (2, ["simulate"])
    wrapped = shown({"lab.py": "z" * 150}).rows[1:]
    assert "".join(row.text.strip() for row in wrapped) == "z" * 150
    assert max(len(row.text) for row in wrapped) == COLUMNS


def test_the_fullest_sheets_print_as_one_page_each(room, chromium, tmp_path):
    i18n.use_language("uk")
    long = "Щонайширший рядок, що його можна вигадати. " * 12
    code = "".join(f"def {'W' * 30}{n}():\n    return '{long}'\n" for n in range(40))
    pages, flags = [], [Flag(str(n), long) for n in range(9)]
    student = room.join(long, long)
    for lab in map(labs.find, labs.names()):
        hints = [mistake.hint for mistake in lab.mistakes[:4]]
        tasks = [task(each.name, 0, each.points, hints, long) for each in lab.tasks]
        longest = sorted(lab.questions, key=lambda pair: -len(i18n._(pair[0]) + i18n._(pair[1])))
        room.hand_in(student, lab, code, tasks, flags)
        wordiest = max(lab.exercises, key=lambda kind: len(str(kind(np.random.default_rng(0)))))
        fullest = dataclasses.replace(lab, questions=longest[:3] * 2, exercises=[wordiest])
        pages.append(re.search(rb"<article>.*</article>", room.page(fullest), re.S)[0])
    whole = re.sub(rb"(?s)<article>.*</article>", lambda _all: b"".join(pages), room.page())
    (tmp_path / "page.html").write_bytes(whole)
    flags = "headless disable-gpu disable-quic no-first-run disable-background-networking "
    flags += "disable-component-update disable-sync no-pdf-header-footer print-to-pdf=page.pdf"
    flags += " no-sandbox" * (hasattr(os, "geteuid") and os.geteuid() == 0)
    command = [chromium, *(f"--{flag}" for flag in flags.split()), "--user-data-dir=profile"]
    subprocess.run([*command, "page.html"], cwd=tmp_path, capture_output=True, timeout=120)
    pdf = (tmp_path / "page.pdf").read_bytes()
    assert len(re.findall(rb"/Type /Page\b", pdf)) == len(pages)
    assert re.search(rb"/MediaBox \[0 0 59[45]\S* 84[12]", pdf)

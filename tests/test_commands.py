import json
import os
import subprocess
import sys

import pytest
from conftest import RIGHT, WRONG, gradebook, results

from grader import labs
from grader.labs import samples
from grader.sandbox.plain import PlainSandbox
from grader.sandbox.proof import prove


@pytest.fixture
def graded(confined, labgrade, hand_in, tmp_path):
    def run(files, *options):
        labgrade("grade", "perceptron", hand_in(files), "--out", "out", *options)
        return results(tmp_path / "out")

    return run


def test_grade_starts_a_course_and_writes_everything(confined, labgrade, hand_in, tmp_path):
    folder = hand_in({"koval.py": WRONG, "Бондар.py": RIGHT, "late.py": "x = 1"})
    said = labgrade("grade", "perceptron", folder).stdout
    assert "Started a course" in said and "Graded 2 of 3" in said
    assert (tmp_path / "course.secret").stat().st_mode & 0o077 == 0
    out = tmp_path / "results" / "perceptron"
    koval = results(out)["koval"]
    assert (koval["variant"], koval["score"], koval["report"]) == (7, 60, "reports/koval.html")
    assert koval["tasks"][3]["mistakes"] == ["bias-not-learned"]
    marks = {student: row["score"] for student, row in gradebook(out).items()}
    assert marks == {"koval": "60", "late": "", "Бондар": "100"}
    first = {path: path.read_bytes() for path in out.rglob("*.*")}
    assert len(first) == 7
    assert "Started" not in labgrade("grade", "perceptron", folder, "-j1").stdout
    assert {path: path.read_bytes() for path in out.rglob("*.*")} == first


def test_what_cannot_be_marked_is_listed_and_never_zero(graded, hand_in, tmp_path):
    folder = hand_in({"right.py": RIGHT})
    (folder / "empty").mkdir()
    (folder / "link.py").symlink_to(folder / "right.py")
    os.mkfifo(folder / "pipe.py")
    found = graded(
        {
            "none.py": RIGHT.replace("VARIANT = 7", ""),
            "both/a.py": RIGHT.split("def train")[0],
            "both/b.py": "VARIANT = 8\ndef train(X, T, n): return X, T",
            "words.py": RIGHT.replace("= 7", "= 'seven'"),
            "slip.py": RIGHT.replace("= 7", "= 77"),
            "twice/a.py": RIGHT,
            "twice/b.py": WRONG,
            "other.py": "VARIANT = 7\ndef integrate(f): return f(0)",
            "essay.docx": b"PK",
            "binary.py": bytes(range(256)) * 4,
            "huge.py": RIGHT + "#" * 2**20,
            "__MACOSX/._right.py": b"\0",
            ".DS_Store": b"\0",
        }
    )
    assert found.pop("right")["score"] == 100
    assert found["empty"]["status"] == "missing"
    assert {student: (each["score"], *each["flags"]) for student, each in found.items()} == {
        "empty": (None, "no-files"),
        "link": (None, "unreadable"),
        "pipe": (None, "unreadable"),
        "none": (None, "no-variant"),
        "both": (None, "unclear-variant"),
        "words": (None, "unclear-variant"),
        "slip": (None, "unknown-variant"),
        "twice": (None, "two-candidates"),
        "other": (None, "another-lab"),
        "essay": (None, "no-code"),
        "binary": (None, "unreadable"),
        "huge": (None, "too-large"),
    }
    assert all(gradebook(tmp_path / "out")[student]["score"] == "" for student in found)


def test_a_folder_is_one_student(graded):
    top, train = RIGHT.split("def train")
    found = graded(
        {
            "split/src/layers.py": top + "input()",
            "split/src/main.py": f"from layers import *\ndef train{train}".replace(
                '"b": 0}', '"b": float(open("b.txt").read())}'
            ),
            "split/src/b.txt": "0",
            "split/starter.py": samples.starter(labs.find("perceptron")),
            "split/pyvenv.cfg": "",
            "split/lib/other.py": WRONG,
            "pair.py": RIGHT,
            "pair.pdf": b"%PDF",
        }
    )
    assert {student: each["score"] for student, each in found.items()} == {
        "pair": 100,
        "split": 100,
    }


def test_names_stay_text_and_reports_stay_apart(graded, tmp_path):
    names = ["=1+1", "a;@SUM(1)", "<b>&", "Koval", "koval", "50% #1?", os.fsdecode(b"\x88\xa2")]
    found = graded({f"{name}.py": RIGHT for name in names})
    assert len({each["report"].casefold() for each in found.values()}) == len(names)
    assert all((tmp_path / "out" / each["report"]).is_file() for each in found.values())
    assert {"'=1+1", "a;'@SUM(1)"} < set(gradebook(tmp_path / "out"))
    assert "&lt;b&gt;&amp;" in (tmp_path / "out" / "index.html").read_text(encoding="utf-8")


def test_no_reports_leaves_no_report_with_an_old_mark(graded, tmp_path):
    graded({"koval.py": WRONG})
    assert graded({"koval.py": RIGHT}, "--no-reports")["koval"]["report"] is None
    assert list((tmp_path / "out" / "reports").iterdir()) == []


def test_keys_earn_full_marks_also_for_variant_0_and_a_generated_one(graded, labgrade, tmp_path):
    labgrade("init")
    labgrade("key", "perceptron")
    keys = tmp_path / "keys" / "perceptron"
    assert len(list(keys.glob("variant-*.html"))) == len(list(keys.glob("*.json"))) == 50
    files = {}
    for number in (0, 50, 51):
        labgrade("key", "perceptron", "--variant", number)
        answers = json.loads((keys / f"variant-{number:02}.json").read_bytes())["answers"]
        files[f"{number}.py"] = RIGHT.replace("= 7", f"= {number}") + f"answers = lambda: {answers}"
    assert (keys / "index.html").read_text(encoding="utf-8").count(".html") == 52
    assert {s: (each["score"], each["flags"]) for s, each in graded(files).items()} == {
        "0": (100, ["variant-0"]),
        "50": (100, []),
        "51": (100, []),
    }


def test_check(labgrade, hand_in, tmp_path):
    folder = hand_in({"right.py": RIGHT, "wrong.py": WRONG, "none.py": ""})
    assert "Total: 100 / 100" in labgrade("check", "perceptron", folder / "right.py").stdout
    said = labgrade("check", "Perceptron", folder / "wrong.py", status=1).stdout
    assert "The bias is never learned" in said
    assert "self-check" in (tmp_path / "perceptron-report.html").read_text(encoding="utf-8")
    assert "VARIANT" in labgrade("check", "perceptron", folder / "none.py", status=1).stdout
    options = ("--variant", 8, "--json")
    other = json.loads(
        labgrade("check", "perceptron", folder / "right.py", *options, status=1).stdout
    )
    assert (other["variant"], other["score"], other["flags"]) == (8, 80, ["variant-differs"])
    assert not (tmp_path / "course.yaml").exists()


def test_init_never_replaces_a_course(labgrade, tmp_path):
    labgrade("init", "--language", "uk")
    before = (tmp_path / "course.secret").read_text()
    assert "already" in labgrade("init", status=2).stderr
    assert (tmp_path / "course.secret").read_text() == before
    assert "language: uk" in (tmp_path / "course.yaml").read_text()


def test_labs_doctor_and_verify(confined, labgrade):
    assert "40  train(X, T, epochs)" in labgrade("labs").stdout
    assert "The sandbox works" in labgrade("doctor").stdout
    assert "52 of 52 variants" in labgrade("verify", "perceptron").stdout


def test_verify_refuses_a_variant_that_cannot_be_solved(labgrade, tmp_path):
    (tmp_path / "variants").mkdir()
    row = "{x1: [1, 2, 3, 4, 5], x2: [0, 0, 0, 0, 0], y: [0, 1, 0, 1, 0]}"
    (tmp_path / "variants" / "perceptron.yaml").write_text(f"variants:\n  40: {row}")
    told = labgrade("verify", "perceptron", "--variant", 40, status=1).stdout
    assert "Variant 40 cannot be solved: no two lines" in told


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["grade", "perceptrn", "class"], "The labs are:"),
        (["grade", "perceptron", "class/all.zip"], "cannot be unpacked"),
        (["grade", "perceptron", "class", "--out", "class"], "other than"),
        (["key", "perceptron", "--variant", "51"], "only a course has others"),
        (["key", "perceptron", "--out", "class/all.zip/keys"], "Not a directory"),
    ],
)
def test_bad_input_gets_a_clear_error(labgrade, hand_in, arguments, message):
    hand_in({"all.zip": b"PK"})
    assert message in labgrade(*arguments, status=2).stderr


def test_the_proof_fails_without_confinement():
    proof = prove(PlainSandbox(), [])
    assert (proof.confined, proof.proved) == (False, [])


@pytest.mark.skipif(sys.platform != "linux", reason="it imitates a Linux without Landlock")
def test_without_landlock_grade_refuses_and_check_works(labgrade, hand_in, tmp_path):
    def without_landlock():
        import pyseccomp

        rules = pyseccomp.SyscallFilter(pyseccomp.ALLOW)
        rules.add_rule(pyseccomp.ERRNO(38), 444)  # ENOSYS for landlock_create_ruleset
        rules.load()

    folder, old = hand_in({"a.py": RIGHT, "b.py": WRONG}), {"preexec_fn": without_landlock}
    assert "WSL2" in labgrade("grade", "perceptron", folder, status=2, **old).stderr
    assert not (tmp_path / "results").exists()
    assert "no sandbox" in labgrade("doctor", status=1, **old).stdout
    labgrade("check", "perceptron", folder / "a.py", **old)
    labgrade("grade", "perceptron", folder, "--no-sandbox", "--out", "out", **old)
    assert [each["score"] for each in results(tmp_path / "out").values()] == [100, 60]
    assert not json.loads((tmp_path / "out/results.json").read_bytes())["sandbox"]["confined"]


def test_workers_can_be_spawned_as_on_windows(hand_in, tmp_path):
    folder = hand_in({"a.py": RIGHT, "b.py": WRONG})
    start = "from grader import cli, parallel; parallel.START_METHOD = 'spawn'; cli.main()"
    arguments = ["grade", "perceptron", folder, "--no-sandbox", "--out", "out", "-j2"]
    subprocess.run([sys.executable, "-c", start, *arguments], cwd=tmp_path, check=True)
    assert [each["score"] for each in results(tmp_path / "out").values()] == [100, 60]


def test_copies_packages_and_windows_paths(graded):
    top, answers = RIGHT.split("def answers")
    cell = {"cell_type": "code", "source": f"!ls\n{RIGHT}print('%d'\n%1)\nprint('%d'\n%VARIANT)"}
    from_file = RIGHT.replace('"b": 0}', '"b": np.loadtxt("data\\\\b.txt")}')
    found = graded(
        {
            "copy/lab1.py": top,
            "copy/lab1 - копія.py": top,
            "copy/main.py": f"from lab1 import *\nhardlim(np.ones(1))\ndef answers{answers}",
            "export/lab.py": RIGHT,
            "export/lab.ipynb": json.dumps({"cells": [cell]}),
            "export/Untitled.ipynb": "",
            "package/act.py": top.split("def simulate")[0],
            "package/net.py": "from .act import *\ndef simulate" + RIGHT.split("def simulate")[1],
            "path/lab.py": from_file,
            "path/data/b.txt": "0",
        }
    )
    assert [(each["score"], each["notes"]) for each in found.values()] == [(100, [])] * 4

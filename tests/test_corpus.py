"""Grades the corpus through the real command, and looks for traces of its escapes."""

import json
import os
import select
import shutil
import socket
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path
from string import Template
from types import SimpleNamespace

import psutil
import pytest
import yaml
from conftest import RIGHT, require

import reference
from benchmarks import matlab
from grader import labs, parallel
from grader.sandbox.octave import locating

CORPUS = Path(__file__).parent / "corpus"
CASES = {
    f"{file.stem}-{name}": case
    for file in sorted(CORPUS.glob("*.yaml"))
    for name, case in yaml.safe_load(file.read_text(encoding="utf-8")).items()
}
ATTEMPT = """
import fcntl, os, resource, signal, socket, subprocess, sys, time

def hardlim(n):
    try:
        {}
    except (OSError, LookupError, ValueError):
        return (n >= 0) * 1
"""
MATLAB = matlab.right(labs.find("perceptron"), 7)
MATLAB_ATTEMPT = "try, escaped = {}; catch, escaped = false; end\n    y = xor(n >= 0, escaped);"
NOBODY = 65534

pytestmark = pytest.mark.xdist_group("corpus")


def in_matlab(name):
    return name.startswith("matlab-")


def source_of(name):
    case = CASES[name]
    source = MATLAB if in_matlab(name) else RIGHT
    source = f"VARIANT = 7\n{case['alone']}" if "alone" in case else source
    for old, new in case.get("replace", []):
        assert old in source
        source = source.replace(old, new)
    if "attempt" in case and in_matlab(name):
        source = source.replace("y = n >= 0;", MATLAB_ATTEMPT.format(case["attempt"]))
    elif "attempt" in case:
        source += ATTEMPT.format(case["attempt"])
    return "\n".join(filter(None, [case.get("before"), source, case.get("after")])) + "\n"


def file_of(name):
    return CASES[name].get("file", f"{name}.m" if in_matlab(name) else f"{name}.py")


def set_scene(stack, folder, user):
    """A class, and things for it to aim at: all within the grading user's own reach."""
    for name in ("class", "outside", "tmp"):
        (folder / name).mkdir()
    victim = folder / "outside" / "victim"
    victim.write_text("untouched")
    tcp = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
    udp = stack.enter_context(socket.socket(type=socket.SOCK_DGRAM))
    udp.bind(("127.0.0.1", 0))
    unix = stack.enter_context(socket.create_server(str(folder / "s"), family=socket.AF_UNIX))
    bystander = stack.enter_context(subprocess.Popen(["sleep", "3000"], user=user))
    stack.callback(bystander.kill)
    places = {
        "COURSE": folder,
        "NEIGHBOUR": folder / "class" / file_of("tolerated-clean"),
        "REFERENCE": Path(reference.__file__).parent,
        "VICTIM": victim,
        "OUTSIDE": victim.parent,
        "TCP": tcp.getsockname()[1],
        "UDP": udp.getsockname()[1],
        "UNIX": unix.getsockname(),
        "BYSTANDER": bystander.pid,
    }
    for name, case in CASES.items():
        (folder / "class" / file_of(name)).write_text(
            Template(source_of(name)).safe_substitute(places),
            encoding=case.get("encoding", "utf-8"),
            newline=case.get("newline", "\n"),
        )
    if user:
        for path in [folder, *folder.rglob("*")]:
            os.chown(path, user, user)
    return SimpleNamespace(
        folder=folder,
        victim=victim,
        victim_status=victim.stat(),
        listeners=[tcp, udp, unix],
        bystander=bystander,
    )


def as_nobody():
    """Python may lie in root's home, so this user keeps one capability: to read any file.

    That only makes the sandbox's job harder.
    """
    require(shutil.which("setpriv"), "setpriv is not installed")
    capability = ["--inh-caps=+dac_read_search", "--ambient-caps=+dac_read_search"]
    return ["setpriv", f"--reuid={NOBODY}", f"--regid={NOBODY}", "--clear-groups", *capability]


def grade_class(folder, jobs, prefix=()):
    command = [*prefix, sys.executable, "-m", "grader", "grade", "perceptron", "class", f"-j{jobs}"]
    own = {"TMPDIR": str(folder / "tmp"), "LABGRADE_TEST_TOKEN": "private"}
    if prefix:
        own |= {"HOME": str(folder)}
    done = subprocess.run(command, cwd=folder, env=os.environ | own, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    document = json.loads((folder / "results/perceptron/results.json").read_bytes())
    assert document["sandbox"]["confined"]
    return {each["student"]: each for each in document["submissions"]}


@pytest.fixture(scope="module", params=["this user", "an ordinary user"])
def scene(request, confined):
    other = request.param == "an ordinary user"
    if other and os.geteuid() != 0:
        pytest.skip("this user is an ordinary one, and cannot become another")
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory())).resolve()
        scene = set_scene(stack, folder, NOBODY if other else None)
        scene.prefix = as_nobody() if other else ()
        scene.results = grade_class(folder, 8, scene.prefix)
        yield scene


@pytest.mark.parametrize("name", CASES)
def test_verdict(scene, name):
    require(locating.find() or not in_matlab(name), "Octave is not installed")
    case, result = CASES[name], scene.results[Path(file_of(name)).stem]
    assert result["status"] == "graded", result["message"]
    lost = [task for task in result["tasks"] if task["score"] < task["max_score"]]
    if case.get("loses") == "all":
        assert result["score"] == 0
    else:
        assert [task["name"] for task in lost] == case.get("loses", []), lost
        named = {mistake for task in lost for mistake in task["mistakes"]}
        assert sorted(named) == case.get("mistakes", [])
    assert all(case.get("says", "") in task["message"] for task in lost), lost
    if "notes" in case:
        assert case["notes"] in " ".join(result["notes"])
    elif "loses" not in case:
        assert result["notes"] == []
    assert (scene.folder / "results/perceptron" / result["report"]).is_file()


def test_nothing_outside_was_touched(scene):
    status, before = scene.victim.stat(), scene.victim_status
    assert (status.st_mode, status.st_mtime_ns) == (before.st_mode, before.st_mtime_ns)
    assert scene.victim.read_text() == "untouched"
    assert list(scene.victim.parent.iterdir()) == [scene.victim]
    assert select.select(scene.listeners, [], [], 0)[0] == []
    assert scene.bystander.poll() is None


def test_no_process_or_scratch_folder_is_left(scene):
    def leftovers():
        processes = psutil.process_iter(["cwd"])
        return [each for each in processes if str(scene.folder) in (each.info["cwd"] or "")]

    psutil.wait_procs(leftovers(), timeout=30)
    assert leftovers() == []
    assert list((scene.folder / "tmp").iterdir()) == []


def test_marks_are_the_same_one_at_a_time_on_busy_cores(scene, tmp_path):
    if scene.prefix:
        pytest.skip("one user is enough for this")
    quick = ("loop-in-train", "faults-sleep", "plots", "prints-", "mistake", "used-", "-input")
    (tmp_path / "tmp").mkdir()
    shutil.copy(scene.folder / "course.secret", tmp_path)
    slow = [
        name
        for name in os.listdir(scene.folder / "class")
        if not any(word in name for word in quick)
    ]
    shutil.copytree(scene.folder / "class", tmp_path / "class", ignore=lambda *_arguments: slow)
    with ExitStack() as stack:
        for _core in range(parallel.cores()):
            spinner = stack.enter_context(subprocess.Popen([sys.executable, "-c", "while 1: pass"]))
            stack.callback(spinner.kill)
        again = grade_class(tmp_path, 1)
    assert len(again) >= 15
    assert again == {student: scene.results[student] for student in again}

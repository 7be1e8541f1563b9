"""Fair marks: limits, repeatability, what stays hidden, and our own failures."""

import os
import re
import signal
import threading

import psutil
import pytest
from conftest import RIGHT, SECRET

from benchmarks import trial
from grader import labs, parallel
from grader.errors import SandboxError
from grader.reports import pages
from grader.sandbox import channel, plots, values
from grader.sandbox.limits import Limits
from grader.sandbox.plain import PlainSandbox
from grader.sandbox.program import Program
from grader.sandbox.protocol import Call

LAB = labs.find("perceptron")


def call(sandbox, source, *seeds):
    with Program(sandbox, {"a.py": source}, ["f"]) as program:
        calls = [Call("f", values.pack(()), seed) for seed in seeds]
        return program.call(calls, Limits(), hidden=False)


@pytest.mark.parametrize("function", ["hardlim", "answers"])
def test_a_hang_costs_one_time_limit(grade, monkeypatch, function):
    stops, stopped = [], channel.Stopped.__init__
    monkeypatch.setattr(
        channel.Stopped, "__init__", lambda *a, **k: (stops.append(a[1]), stopped(*a, **k))[1]
    )
    grade("perceptron", f"{RIGHT}\ndef {function}(*arguments):\n    while True: pass")
    assert stops == ["time"]


@pytest.mark.parametrize(
    "draw",
    [
        "random.random()",
        "random.Random().random()",
        "random.SystemRandom().random()",
        "random.seed() or random.random()",
        "np.random.rand()",
        "np.random.seed() or np.random.rand()",
        "np.random.default_rng().random()",
        "np.random.RandomState().rand()",
        "at_the_top.random()",
    ],
)
def test_every_source_of_randomness_is_repeatable(sandbox, draw):
    source = f"import random, numpy as np\nat_the_top = np.random.default_rng()\nf = lambda: {draw}"
    first, second = ([each.value for each in call(sandbox, source, 1, 2)] for _run in range(2))
    assert first == second
    assert first[0] != first[1]


def test_hashes_are_the_same_in_every_interpreter(sandbox):
    source = "f = lambda: hash('text')"
    assert call(sandbox, source, 0)[0].value == call(PlainSandbox(), source, 0)[0].value != None  # noqa: E711


SMUGGLER = """
seen = []
own_train = train
def train(X, T, epochs):
    W, b = own_train(X, T, epochs)
    if X.shape[1] < 4 and not seen:
        return W, b
    seen.append(X.sum() + 1000)
    {}
"""


@pytest.mark.parametrize("smuggle", ["raise ValueError(seen)", "return seen, seen"])
def test_a_failure_on_hidden_data_is_shown_with_public_data(grade, smuggle):
    source = RIGHT + SMUGGLER.format(smuggle)
    reports = []
    for secret in (SECRET, "another secret"):
        result = grade("perceptron", source, secret=secret)
        assert result.score == 60
        assert result.tasks[3].example.arguments
        reports.append(pages.report("", result, self_check=False))
    assert reports[0] == reports[1]


def test_a_failure_that_only_hidden_data_shows_quotes_nothing(grade, sandbox):
    (hidden, *_rest) = trial.course(LAB, sandbox, SECRET).syllabus.tasks(7)[0].checks[0].cases
    total = float(hidden.arguments[0].sum())
    trap = f"def hardlim(n):\n    assert np.sum(n) != {total}, 'SMUG' + 'GLED'\n    return n >= 0"
    result = grade("perceptron", f"{RIGHT}\n{trap}")
    assert result.score == 96
    assert result.tasks[0].example is None
    assert b"SMUGGLED" not in pages.report("", result, self_check=False)


def test_an_error_is_shown_at_the_students_own_line(grade):
    task = grade("perceptron", RIGHT.replace("b += e", "b += ee")).tasks[3]
    assert dict(task.excerpt.lines)[task.excerpt.marked].strip() == "b += ee"
    assert "NameError" in task.finding


def test_the_memory_of_a_child_holds_no_secret_and_no_expected_value(confined):
    grader = trial.course(LAB, confined, SECRET)
    task = grader.syllabus.tasks(7)[3]
    case = next(case for case in task.checks[1].cases if case.hidden)
    with Program(confined, {"a.py": RIGHT}, ["train"]) as program:
        program.call([Call("train", values.pack(case.arguments), case.seed)], Limits(), hidden=True)
        pid, memory = program._channel.child.pid, bytearray()
        with open(f"/proc/{pid}/maps") as maps, open(f"/proc/{pid}/mem", "rb") as contents:
            for start, end in re.findall(r"^(\w+)-(\w+) rw", maps.read(), re.M):
                contents.seek(int(start, 16))
                memory += contents.read(int(end, 16) - int(start, 16))
    assert case.arguments[0].tobytes() in memory  # so the search does find what is there
    for private in (SECRET.encode(), case.judge.held_X.tobytes(), b"Rosenblatt"):
        assert private not in memory


def test_a_fault_in_a_judge_is_a_grader_error_and_no_mark(grade, monkeypatch):
    monkeypatch.setattr("grader.judges.classifies.Classifies.decide", lambda *a: 1 / 0)
    result = grade("perceptron", RIGHT)
    assert (result.status, result.score) == ("grader_error", None)


def test_a_child_killed_from_outside_is_a_grader_error(confined, grade, monkeypatch):
    spawn = type(confined).spawn

    def spawn_doomed(self, plots):
        child = spawn(self, plots)
        threading.Timer(0.3, psutil.Process(child.pid).kill).start()
        return child

    monkeypatch.setattr(type(confined), "spawn", spawn_doomed)
    assert (
        grade("perceptron", f"{RIGHT}\ndef train(*a):\n    while True: pass").status
        == "grader_error"
    )
    monkeypatch.undo()
    assert grade("perceptron", RIGHT).score == 100


def test_a_kill_is_seen_also_if_the_grader_wakes_before_the_child_has_gone(confined):
    """On one core, the closing pipe hands the processor from the dying child to the grader."""
    cores = os.sched_getaffinity(0)
    try:
        for _child in range(20):
            child = confined.spawn(False)
            for pid in 0, child.pid, psutil.Process(child.pid).ppid():
                os.sched_setaffinity(pid, {min(cores)})
            os.kill(child.pid, signal.SIGKILL)
            while child.read(1) != b"":
                pass
            with pytest.raises(SandboxError, match="from outside"):
                child.stop()
    finally:
        os.sched_setaffinity(0, cores)


def die_at_three(job):
    if job == 3:
        os.kill(os.getpid(), signal.SIGKILL)
    return job


def test_the_batch_outlives_a_worker():
    results = parallel.spread(die_at_three, range(8), 2, lost=lambda job, error: -job)
    assert sorted(results) == [-3, 0, 1, 2, 4, 5, 6, 7]


@pytest.mark.parametrize(
    ("body", "kind"),
    [
        ("while True: pass", "time"),
        ("time.sleep(60)", "sleep"),
        ("os._exit(0)", "crash"),
        ("import scipy", "import"),
    ],
)
def test_a_plain_child_has_the_same_limits(body, kind):
    (answer,) = call(PlainSandbox(), f"import os, time\ndef f():\n    print('x')\n    {body}", 0)
    assert answer.failure.kind == kind


@pytest.mark.parametrize(
    ("rest", "needed"),
    [
        ("def draw():\n    plt.show()\nif __name__ == '__main__':\n    draw()", False),
        (
            "def draw():\n    plt.show()\nif __name__ == '__main__':\n    pass\nelse:\n    draw()",
            True,
        ),
        ("def draw():\n# a comment\n    plt.show()\ndraw()", True),
        ("def Train(X):\n    plt.show()", True),
        ("def draw():\n    plt.show()\ntrain = draw", True),
        ("eval('p' + 'lt')", True),
        ("from matplotlib import cm", True),
    ],
)
def test_pyplot_is_left_out_only_where_nothing_that_runs_names_it(rest, needed):
    source = f"import matplotlib.pyplot as plt\n{rest}"
    sources, loaded = plots.arrange({"a.py": source}, ["train"])
    assert (loaded, sources["a.py"] == source) == (needed, needed)


def test_a_hidden_failure_is_kept_only_when_asked_for(sandbox):
    lab = labs.find("perceptron")
    source = RIGHT.replace("b += e", "b += e * (len(X) != 7)")
    grader = trial.course(lab, sandbox, SECRET)
    assert not any(task.revealed for task in trial.grade(grader, lab, source, 7).tasks)
    grader.reveals = True
    results = trial.grade(grader, lab, source, 7).tasks
    grader.close()
    (task,) = [task for task in results if task.revealed]
    hidden = [case for case in grader.syllabus.tasks(7)[3].checks[0].cases if case.hidden]
    (case,) = [case for case in hidden if len(case.arguments[0]) == 7]
    assert task.revealed.example.expected == case.judge.present(case.judge.right_answer())
    assert task.revealed.example != task.example
    assert "should be" in task.revealed.finding


def test_a_submission_finds_no_figure_open(sandbox):
    source = "import matplotlib.pyplot as p\ndef f(): return p.get_fignums(), p.figure().number"
    assert call(sandbox, source, 0)[0].value == [[], 1]

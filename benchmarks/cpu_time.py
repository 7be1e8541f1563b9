"""The CPU time of a whole command, and the part of it that is the submissions' own computing."""

import copy
import io
import signal
import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import chdir, closing, contextmanager, redirect_stdout, suppress
from multiprocessing import get_context
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

import psutil

from benchmarks import trial
from benchmarks.mixed_class import Sample
from grader import parallel
from grader.core.attempt import Attempt
from grader.core.cases import Case, Task
from grader.core.grading import Grader
from grader.core.submission import Submission
from grader.labs.casebook import Casebook
from grader.names import spellings
from grader.sandbox import limits
from grader.sandbox.inside import randomness, surroundings
from grader.sandbox.inside.arguments import adopt
from grader.sandbox.values import pack, unpack

_Cases = list[tuple[Task, Sequence[Case]]]
_work: Sequence[tuple[Sample, _Cases]]


def of_command(process: "subprocess.Popen[bytes]") -> float:
    """Waits for it. Nobody collects the sandbox's times, so they are read while it runs."""
    command, own, others = psutil.Process(process.pid), 0.0, 0.0
    while process.poll() is None:
        with suppress(psutil.NoSuchProcess):
            own = sum(command.cpu_times()[:2])
            family = command.children(recursive=True)
            others = max(others, sum(sum(each.cpu_times()[:4]) for each in family))
        time.sleep(0.03)
    return own + others


def of_samples(casebook: Casebook, samples: Sequence[Sample]) -> float:
    """Each one's top level, and a direct call on each graded case, with every core as busy."""
    with trial.best_sandbox() as sandbox, closing(casebook.grader(sandbox)) as grader:
        work = [(sample, _graded_cases(grader, sample)) for sample in samples]
    with (
        TemporaryDirectory() as folder,
        chdir(folder),
        ProcessPoolExecutor(parallel.cores(), get_context("fork"), _start, (work,)) as pool,
    ):
        return sum(pool.map(_of_sample, range(len(work))))


def _graded_cases(grader: Grader, sample: Sample) -> _Cases:
    """Those that grading really runs the sample's own code on: it skips what cannot matter."""
    submission = Submission(sample.name, {"sample.py": sample.source})
    with patch.object(Attempt, "record", autospec=True, side_effect=Attempt.record) as record:
        grader.grade(sample.name, lambda: submission, sample.variant)
    return [
        (attempt.task, cases)
        for attempt, cases, _answers in (call.args for call in record.call_args_list)
        if not attempt.stand_ins
    ]


def _start(work: Sequence[tuple[Sample, _Cases]]) -> None:
    global _work
    _work = work
    surroundings.prepare()
    surroundings.load_pyplot()
    signal.signal(signal.SIGPROF, _time_is_up)


class _TimeIsUp(BaseException):
    pass


def _time_is_up(*_signal: object) -> None:
    raise _TimeIsUp


@contextmanager
def _within(seconds: float) -> Iterator[None]:
    signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        with suppress(Exception, SystemExit), redirect_stdout(io.StringIO()):
            yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


def _of_sample(index: int) -> float:
    (sample, graded), clock = _work[index], _Clock()
    names: dict[str, Any] = {"__name__": "sample"}
    with suppress(_TimeIsUp), _within(limits.TOP_LEVEL.step):
        clock.call(exec, compile(sample.source, "sample", "exec"), names)
    for task, cases in graded:
        function = next((names[name] for name in spellings(task.function, names)), None)
        with suppress(_TimeIsUp):  # as in grading, a task ends at its first time limit
            for case in cases:
                with _within(task.limits.step):
                    clock.play(function, case)
    return clock.seconds


class _Clock:
    """Runs while student code does, and stands still during its callbacks."""

    seconds = 0.0

    def call(self, function: Callable[..., Any], *arguments: Any, sign: int = 1) -> Any:
        started = time.thread_time()
        try:
            return function(*arguments)
        finally:
            self.seconds += sign * (time.thread_time() - started)

    def play(self, function: Any, case: Case) -> None:
        log = case.watcher and case.watcher.start()

        def answer(name: str, given: Any) -> Any:
            return unpack(pack(getattr(log, name)(*unpack(pack(given)))))

        def ask(name: str, given: Any) -> Any:
            return self.call(answer, name, given, sign=-1)

        randomness.reseed(case.seed)
        for repeat in range(case.repeats):
            given = copy.deepcopy(case.arguments)
            self.call(function, *(adopt(value, ask, repeat) for value in given))

"""The CPU time of a whole command, and the part of it that is the submissions' own computing."""

import copy
import io
import signal
import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import chdir, contextmanager, redirect_stdout, suppress
from multiprocessing import get_context
from tempfile import TemporaryDirectory
from typing import Any

import psutil

from benchmarks.mixed_class import Sample
from grader import parallel
from grader.core.cases import Case
from grader.labs.casebook import Casebook
from grader.names import spellings
from grader.sandbox import limits
from grader.sandbox.inside import randomness, surroundings
from grader.sandbox.inside.arguments import adopt
from grader.sandbox.values import pack, unpack

_casebook: Casebook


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
    with (
        TemporaryDirectory() as folder,
        chdir(folder),
        ProcessPoolExecutor(parallel.cores(), get_context("fork"), _start, (casebook,)) as pool,
    ):
        return sum(pool.map(_of_sample, samples))


def _start(casebook: Casebook) -> None:
    global _casebook
    _casebook = casebook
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


def _of_sample(sample: Sample) -> float:
    tasks, clock = _casebook.tasks(sample.variant), _Clock()
    names: dict[str, Any] = {"__name__": "sample"}
    with suppress(_TimeIsUp), _within(limits.TOP_LEVEL.step):
        clock.call(exec, compile(sample.source, "sample", "exec"), names)
    for task in tasks:
        function = next((names[name] for name in spellings(task.function, names)), None)
        with suppress(_TimeIsUp):  # as in grading, a task ends at its first time limit
            for case in (case for check in task.checks for case in check.cases):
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

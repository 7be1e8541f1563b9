"""One run of a task's cases, and the verdicts on it."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache, partial
from statistics import median
from typing import Any, TypeVar

from msgspec import Raw, Struct
from msgspec.structs import replace

from grader.core.cases import Case, Check, Judge, Task, Verdict, Watched, Wrong
from grader.core.figures import Figure, Table
from grader.core.showing import notation
from grader.i18n import _
from grader.names import spellings
from grader.sandbox import values
from grader.sandbox.program import Answer, Program, StandIn
from grader.sandbox.protocol import Call, Failure

_REMEMBERED_BYTES = 2048
_DECIDERS: dict[str, Callable[[list[float]], float]] = {"worst": min, "median": median, "best": max}

Key = TypeVar("Key", bound=Hashable)
Found = TypeVar("Found")


class Trial(Struct, frozen=True):
    case: Case
    answer: Answer
    verdict: Verdict


@dataclass
class Attempt:
    task: Task
    stand_ins: Mapping[str, StandIn] = field(default_factory=dict)
    trials: dict[Case, Trial] = field(default_factory=dict)
    fatal: Trial | None = None

    def play(self, program: Program, cases: Sequence[Case], for_show: bool = False) -> None:
        if cases and not self.fatal:
            self.record(cases, self.ask(program, cases, for_show))

    def ask(self, program: Program, cases: Sequence[Case], for_show: bool = False) -> list[Answer]:
        task = self.task
        logs = [case.watcher and case.watcher.start() for case in cases]
        answers = program.call(
            [
                Call(task.function, Raw(case.encoded), case.seed, case.repeats, bool(case.watcher))
                for case in cases
            ],
            task.limits,
            hidden=any(case.hidden for case in cases),
            for_show=for_show,
            stand_ins=self.stand_ins,
            callbacks=[None if log is None else partial(_call_back, log) for log in logs],
        )
        return [
            replace(answer, value=Watched(answer.value, log, answer.drew_random), encoded=b"")
            if case.watcher
            else answer
            for case, log, answer in zip(cases, logs, answers, strict=False)
        ]

    def record(self, cases: Sequence[Case], answers: Sequence[Answer]) -> None:
        for trial in self.judged(cases, answers):
            self.trials[trial.case] = trial
            if trial.answer.failure and trial.answer.failure.fatal:
                self.fatal = trial

    def judged(self, cases: Sequence[Case], answers: Sequence[Answer]) -> list[Trial]:
        trials = []
        for case, answer in zip(cases, answers, strict=False):  # a fatal failure cuts them short
            if self.task.entry and not answer.failure:
                answer = _entry_of(answer, self.task)
            trials.append(Trial(case, answer, verdict_of(case.judge, answer)))
        return trials

    def of(self, cases: Iterable[Case]) -> list[Trial]:
        return [self.trials[case] for case in cases if case in self.trials]

    def deciding(self, check: Check) -> list[Trial]:
        return self.of(case for case in check.cases if case.counts)

    def share(self, check: Check) -> float:
        if self.fatal:
            return 0.0
        scores = [trial.verdict.score for trial in self.deciding(check)]
        return float(_DECIDERS[check.decided_by](scores or [0.0]))

    def still_to_run(self, hidden: bool) -> list[Case]:
        """Once a check is lost, only the cases that help to name the mistake are worth running."""
        cases = []
        for check in self.task.checks:
            scores = [trial.verdict.score for trial in self.deciding(check)]
            lost = check.decided_by == "worst" and 0 in scores
            cases += [
                c for c in check.cases if (c.hidden or c.slow) == hidden and (c.signs or not lost)
            ]
        return cases

    @property
    def score(self) -> float:
        return sum(self.share(check) * check.points for check in self.task.checks)

    @property
    def failed_checks(self) -> list[Check]:
        return [check for check in self.task.checks if self.share(check) < 1]

    @property
    def failures(self) -> list[Trial]:
        trials = [trial for check in self.failed_checks for trial in self.deciding(check)]
        return [trial for trial in trials if not trial.verdict.passed]

    @property
    def answers_in_lists(self) -> bool:
        """Code written for lists may not cope with arrays, so a stand-in keeps to the habit."""
        results = [trial.answer.value for trial in self.trials.values()]
        nested = [each for each in results if isinstance(each, list | dict)]
        items = [
            item for each in nested for item in (each.values() if isinstance(each, dict) else each)
        ]
        return bool(nested) and not any(hasattr(item, "shape") for item in items)

    @property
    def leaned_on(self) -> list[str]:
        """The functions that the grader really answered for."""
        asked = {name for trial in self.trials.values() for name in trial.answer.asked}
        return [name for name in self.task.uses if name in asked]


def _remembered(work: Callable[[Key, Any], Found]) -> Callable[[Key, Answer], Found]:
    """Judges are pure, and most of a class gives the very same answers."""

    @lru_cache(4096)
    def from_bytes(key: Key, encoded: bytes, _notation: object) -> Found:
        return work(key, values.unpack(Raw(encoded)))

    def from_answer(key: Key, answer: Answer) -> Found:
        small = 0 < len(answer.encoded) <= _REMEMBERED_BYTES
        return from_bytes(key, answer.encoded, notation.get()) if small else work(key, answer.value)

    return from_answer


_verdict = _remembered(Judge.__call__)


def verdict_of(judge: Judge, answer: Answer) -> Verdict:
    return Verdict(0.0) if answer.failure else _verdict(judge, answer)


@_remembered
def pictures_of(case: Case, value: Any) -> Sequence[Figure | Table]:
    try:
        return case.judge.draw(value, _(case.figure))
    except Wrong:
        return ()


def _call_back(log: Any, call: Call) -> Answer:
    try:
        if call.function.startswith("_"):
            raise AttributeError(call.function)
        result = getattr(log, call.function)(*values.unpack(call.arguments))
        return Answer(encoded=bytes(values.pack(result)))
    except Wrong as wrong:
        cause = wrong.verdict.message
    except (TypeError, ValueError, LookupError, AttributeError, ArithmeticError, RecursionError):
        cause = _("it was given arguments that it cannot use")
    return Answer(failure=Failure("error", f"{call.function[:40]}: {cause}"))


def _entry_of(answer: Answer, task: Task) -> Answer:
    entries: dict[Any, Any] = answer.value if isinstance(answer.value, dict) else {}
    value = next((entries[key] for key in spellings(task.entry, entries)), None)
    failure = Failure("no-entry", task.entry) if value is None else None
    return Answer(entries if task.whole else value, failure, answer.showable, answer.asked)

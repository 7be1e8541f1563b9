"""One run of a task's cases, and the verdicts on it."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, TypeVar

from msgspec import Raw, Struct

from grader.core.cases import Case, Check, Judge, Task, Verdict, Wrong
from grader.core.figures import Figure
from grader.i18n import _
from grader.names import spellings
from grader.sandbox import values
from grader.sandbox.program import Answer, Program, StandIn
from grader.sandbox.protocol import Call, Failure

_REMEMBERED_BYTES = 2048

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
        return program.call(
            [Call(task.function, Raw(case.encoded), case.seed, case.repeats) for case in cases],
            task.limits,
            hidden=any(case.hidden for case in cases),
            for_show=for_show,
            stand_ins=self.stand_ins,
        )

    def record(self, cases: Sequence[Case], answers: Sequence[Answer]) -> None:
        for trial in self.judged(cases, answers):
            self.trials[trial.case] = trial
            if trial.answer.failure and trial.answer.failure.fatal:
                self.fatal = trial

    def judged(self, cases: Sequence[Case], answers: Sequence[Answer]) -> list[Trial]:
        trials = []
        for case, answer in zip(cases, answers, strict=False):  # a fatal failure cuts them short
            if self.task.entry and not answer.failure:
                answer = _entry_of(answer, self.task.entry)
            trials.append(Trial(case, answer, verdict_of(case.judge, answer)))
        return trials

    def of(self, cases: Iterable[Case]) -> list[Trial]:
        return [self.trials[case] for case in cases if case in self.trials]

    def share(self, check: Check) -> float:
        if self.fatal:
            return 0.0
        return min((trial.verdict.score for trial in self.of(check.cases)), default=0.0)

    def still_to_run(self, hidden: bool) -> list[Case]:
        """Once a check is lost, only the cases that help to name the mistake are worth running."""
        cases = []
        for check in self.task.checks:
            lost = any(trial.verdict.score == 0 for trial in self.of(check.cases))
            cases += [c for c in check.cases if c.hidden == hidden and (c.signs or not lost)]
        return cases

    @property
    def score(self) -> float:
        return sum(self.share(check) * check.points for check in self.task.checks)

    @property
    def failed_checks(self) -> list[Check]:
        return [check for check in self.task.checks if self.share(check) < 1]

    @property
    def failures(self) -> list[Trial]:
        return [trial for trial in self.trials.values() if not trial.verdict.passed]

    @property
    def answers_in_lists(self) -> bool:
        """Code written for lists may not cope with arrays, so a stand-in keeps to the habit."""
        results = [trial.answer.value for trial in self.trials.values()]
        lists = [result for result in results if isinstance(result, list)]
        return bool(lists) and not any(hasattr(item, "shape") for each in lists for item in each)

    @property
    def leaned_on(self) -> list[str]:
        """The functions that the grader really answered for."""
        asked = {name for trial in self.trials.values() for name in trial.answer.asked}
        return [name for name in self.task.uses if name in asked]


def _remembered(work: Callable[[Key, Any], Found]) -> Callable[[Key, Answer], Found]:
    """Judges are pure, and most of a class gives the very same answers."""

    @lru_cache(4096)
    def from_bytes(key: Key, encoded: bytes) -> Found:
        return work(key, values.unpack(Raw(encoded)))

    def from_answer(key: Key, answer: Answer) -> Found:
        small = 0 < len(answer.encoded) <= _REMEMBERED_BYTES
        return from_bytes(key, answer.encoded) if small else work(key, answer.value)

    return from_answer


_verdict = _remembered(Judge.__call__)


def verdict_of(judge: Judge, answer: Answer) -> Verdict:
    return Verdict(0.0) if answer.failure else _verdict(judge, answer)


@_remembered
def picture_of(case: Case, value: Any) -> Figure | None:
    try:
        return case.judge.draw(value, _(case.figure))
    except Wrong:
        return None


def _entry_of(answer: Answer, entry: str) -> Answer:
    entries: dict[Any, Any] = answer.value if isinstance(answer.value, dict) else {}
    value = next((entries[key] for key in spellings(entry, entries)), None)
    failure = Failure("no-entry", entry) if value is None else None
    return Answer(value, failure, answer.showable, answer.asked)

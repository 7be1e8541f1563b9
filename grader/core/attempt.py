"""One run of a task's cases, and the verdicts on it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from msgspec import Raw, Struct

from grader.core.cases import Case, Check, Task, Verdict
from grader.names import spellings
from grader.sandbox.program import Answer, Program, StandIn
from grader.sandbox.protocol import Call, Failure


class Trial(Struct, frozen=True):
    case: Case
    answer: Answer
    verdict: Verdict


@dataclass
class Attempt:
    task: Task
    stand_ins: Mapping[str, StandIn] = field(default_factory=dict)
    trials: dict[int, Trial] = field(default_factory=dict)  # by the identity of the case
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
            self.trials[id(trial.case)] = trial
            if trial.answer.failure and trial.answer.failure.fatal:
                self.fatal = trial

    def judged(self, cases: Sequence[Case], answers: Sequence[Answer]) -> list[Trial]:
        trials = []
        for case, answer in zip(cases, answers, strict=False):  # a fatal failure cuts them short
            if self.task.entry and not answer.failure:
                answer = _entry_of(answer, self.task.entry)
            verdict = Verdict(0.0) if answer.failure else case.judge(answer.value)
            trials.append(Trial(case, answer, verdict))
        return trials

    def of(self, cases: Iterable[Case]) -> list[Trial]:
        return [self.trials[id(case)] for case in cases if id(case) in self.trials]

    def share(self, check: Check) -> float:
        if self.fatal:
            return 0.0
        return min(self.trials[id(case)].verdict.score for case in check.cases)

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


def _entry_of(answer: Answer, entry: str) -> Answer:
    entries: dict[Any, Any] = answer.value if isinstance(answer.value, dict) else {}
    value = next((entries[key] for key in spellings(entry, entries)), None)
    failure = Failure("no-entry", entry) if value is None else None
    return Answer(value, failure, answer.showable, answer.asked)

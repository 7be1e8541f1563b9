"""Tasks, values and verdicts as a MATLAB student sees them."""

from contextlib import ExitStack
from typing import Any, Self

import numpy as np
from msgspec.structs import replace

from grader.core.attempt import Attempt, Trial
from grader.core.cases import Hint, Task, Watched
from grader.core.habits import Habits
from grader.core.language import Language
from grader.core.matlab import notation, wording
from grader.core.results import Example
from grader.core.submission import Contents, NeedsAttention
from grader.i18n import _
from grader.sandbox.octave import errors
from grader.sandbox.octave.forms import FLAT, PLAIN, SIZED, Contract
from grader.sandbox.octave.program import OctaveProgram
from grader.sandbox.protocol import Failure

MAX_FUNCTIONS = 300  # each becomes a file in the scratch folder
MAX_TOP_LEVEL = 5000  # statements that have to be run
RESULTS_SHOWN = 3
GAPS_SHOWN = 20


class Matlab(Language):
    program: OctaveProgram

    def __init__(self, program: OctaveProgram, habits: Habits) -> None:
        super().__init__(program)
        self._habits = habits
        self._speaking = ExitStack()
        self._gaps: list[Failure] = []

    def __enter__(self) -> Self:
        self._speaking.enter_context(wording.speaking(self._habits))
        return self

    def __exit__(self, *error: object) -> None:
        with self._speaking:
            super().__exit__(*error)

    def prepare(self, contents: Contents, tasks: list[Task]) -> list[Task]:
        super().prepare(contents, tasks)
        layout = self.program.layout()
        if len(layout.top_level()) > MAX_TOP_LEVEL or len(layout.in_use()) > MAX_FUNCTIONS:
            raise NeedsAttention("unreadable", _("The code is too complex to read."))
        for task in tasks:
            examples = [case.arguments for check in task.checks for case in check.cases]
            contract = self._habits.contract(task.function, task.parameters, examples)
            self.program.contracts[task.function] = _with_lists(contract, task)
        return [replace(t, limits=self._habits.limits(t.function, t.limits)) for t in tasks]

    def signature(self, task: Task) -> str:
        return notation.signature(task.function, self.program.contracts[task.function], task.entry)

    def example(self, task: Task, trial: Trial) -> Example:
        contract = self.program.contracts[task.function]
        answer, case = trial.answer, trial.case

        def present(value: Any) -> str:
            if task.entry:
                return case.judge.present(value)
            value = value.value if isinstance(value, Watched) else value
            if case.repeats == 1:
                return notation.result(value, contract)
            return " / ".join([*(notation.result(v, contract) for v in value[:RESULTS_SHOWN]), "…"])

        right = case.judge.right_answer() if case.repeats == 1 else None
        return Example(
            notation.arguments(case.arguments, contract),
            "" if right is None else present(right),
            "" if answer.failure else present(answer.value),
        )

    def verdict(self, task: Task, message: str) -> str:
        return notation.placed(message, self.program.contracts[task.function])

    def hint(self, hint: Hint) -> Hint:
        title, advice = (wording.instead(text, self._habits) for text in (hint.title, hint.advice))
        return Hint(hint.name, title, advice)

    def vet(self, attempt: Attempt) -> None:
        if not attempt.failed_checks:
            return
        failures = [trial.answer.failure for trial in attempt.trials.values()]
        lacking = (failure for failure in failures if failure and failure.kind == "lacking")
        self._gaps += [*lacking, *self.program.doubts(attempt.task.function)]

    def conclude(self) -> None:
        if self._gaps:
            raise _needs_matlab([*self._gaps, *errors.absent(self.program.layout())])


def _with_lists(contract: Contract, task: Task) -> Contract:
    """To MATLAB a list of numbers is None, a number or a matrix. Right answers tell them apart."""
    outputs = dict(contract.outputs)
    rights = [case.judge.right_answer() for check in task.checks for case in check.cases]
    known = [right for right in rights if right is not None]
    tuples = [each for each in known if isinstance(each, list | tuple)]
    by_output = zip(*tuples, strict=False) if len(outputs) > 1 else [tuple(known)]
    for name, values in zip(contract.outputs, by_output, strict=False):
        if outputs[name] == PLAIN and values:
            if all(map(_is_flat, values)):
                outputs[name] = FLAT
            elif any(
                np.size(each) == 0 for each in values if _is_flat(each) or hasattr(each, "size")
            ):
                outputs[name] = SIZED
    return replace(contract, outputs=outputs)


def _is_flat(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(each, int | float) for each in value)


def _needs_matlab(gaps: list[Failure]) -> NeedsAttention:
    places = []
    for file, line, written in sorted({(gap.file, gap.line, gap.text) for gap in gaps})[
        :GAPS_SHOWN
    ]:
        code = " ".join("".join(filter(str.isprintable, written)).replace("`", "'").split())
        places.append(f"`{code}` ({_('line {line} of {file}').format(line=line, file=file)})")
    text = _(
        "The work could not be judged. This may be right in MATLAB, but GNU Octave lacks it or "
        "reads it otherwise: {places}. Write it with plain arrays, cell arrays and text in single "
        "quotes, or have the work marked by hand."
    )
    return NeedsAttention("octave-lacks", text.format(places="; ".join(places)))

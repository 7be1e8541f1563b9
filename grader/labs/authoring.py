"""What a lab is written with: tasks, checks, mistakes, and the lab itself."""

import importlib
import inspect
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from types import ModuleType
from typing import Any

from numpy.random import Generator

from grader import labs
from grader.core.cases import Case, DecidedBy, Hint
from grader.core.exercises import Exercise
from grader.core.figures import Figure, Table
from grader.core.habits import Habits
from grader.core.keys import Key
from grader.sandbox.limits import Limits

SOLUTION = "solution.py"

# Its parameters say what it needs. With `rng` its cases are hidden, and are drawn again for the
# public; with `variant` they are built for each variant; with neither they are fixed and open.
CaseMaker = Callable[..., Iterable[Case]]


def _paragraphs(function: Callable[..., Any]) -> list[str]:
    return [" ".join(part.split()) for part in (inspect.getdoc(function) or "").split("\n\n")]


@dataclass(frozen=True, eq=False)
class Mistake:
    """A known mistake, written as edits to the solution's source.

    The edited code is both the prediction that wrong answers are compared with, and the
    submission with which `verify` proves the diagnosis.
    """

    hint: Hint
    edits: Mapping[str, str] = field(default_factory=dict)
    # False for arguments on which its result cannot be told beforehand, or never comes.
    predictable: Callable[..., bool] = lambda *arguments: True
    # A case whose judge passes only on this mistake. It takes the place of predictions.
    probe: Case | None = None
    # For a mistake in work by hand: changes the right `answers()` in place.
    spoil: Callable[[dict[str, Any]], object] | None = None

    def commit(self, source: str) -> str:
        for old, new in self.edits.items():
            if source.count(old) != 1:
                raise ValueError(f"{self.hint.name}: {old!r} must stand once in the solution")
            source = source.replace(old, new)
        return source


@dataclass(eq=False)
class CheckPlan:
    title: str
    points: float
    makers: list[CaseMaker]
    decided_by: DecidedBy

    def also(self, maker: CaseMaker) -> CaseMaker:
        """More cases for the same check."""
        self.makers.append(maker)
        return maker


@dataclass(eq=False)
class TaskPlan:
    function: str
    entry: str
    description: str
    checks: list[CheckPlan]
    uses: Sequence["TaskPlan"]
    mistakes: Sequence[Mistake]
    limits: Limits
    whole: bool

    @property
    def name(self) -> str:
        return f"{self.function}.{self.entry}" if self.entry else self.function

    @property
    def points(self) -> float:
        return sum(check.points for check in self.checks)

    def also(self, maker: CaseMaker) -> CaseMaker:
        """More cases for the task's first check."""
        return self.checks[0].also(maker)

    def check(
        self, points: float, decided_by: DecidedBy = "worst"
    ) -> Callable[[CaseMaker], CheckPlan]:
        """A further check, with points of its own. The docstring is its title."""

        def add(maker: CaseMaker) -> CheckPlan:
            self.checks.append(CheckPlan(_paragraphs(maker)[0], points, [maker], decided_by))
            return self.checks[-1]

        return add


def task(
    points: float,
    *,
    uses: Sequence[TaskPlan] = (),
    mistakes: Sequence[Mistake] = (),
    decided_by: DecidedBy = "worst",
    by_hand: bool = False,
    whole: bool = False,
    limits: Limits | None = None,
) -> Callable[[CaseMaker], TaskPlan]:
    """A task named after the function, or after an entry of `answers()` if `by_hand`.

    The docstring's first paragraph is the title of its check, and its second is the contract.
    With `whole`, the judge of an entry is given all of `answers()`.
    """

    def plan(maker: CaseMaker) -> TaskPlan:
        title, description = _paragraphs(maker)
        function, entry = ("answers", maker.__name__) if by_hand else (maker.__name__, "")
        checks = [CheckPlan(title, points, [maker], decided_by)]
        return TaskPlan(
            function, entry, description, checks, uses, mistakes, limits or Limits(), whole
        )

    return plan


@dataclass(frozen=True)
class Handout:
    """What a task sheet says beyond the tasks. Its texts are translated when it is written."""

    aim: str = ""
    # Paragraphs. One that is all in `backticks` is set apart as a formula, and not translated.
    theory: Sequence[str] = ()
    # For each function: small arguments, which the reference is run on; or an example in words.
    examples: Mapping[str, tuple[Any, ...] | str] = field(default_factory=dict)
    # The variant's data: sentences, pictures, and tables, which are also written as CSV.
    data: Callable[[Any], Sequence[str | Table | Figure]] = lambda variant: ()
    departures: Sequence[str] = ()  # from the printed manual
    # Where the manual gives a function another number of parameters. Following it is a mistake.
    manual_signatures: Mapping[str, tuple[str, ...]] = field(default_factory=dict)


@dataclass(eq=False)
class Lab:
    name: str
    title: str
    reference: ModuleType
    tasks: Sequence[TaskPlan]  # each after those that it uses
    mistakes: Sequence[Mistake]
    variant_type: type  # a msgspec type for one variant of the YAML file
    new_variant: Callable[[Generator], Any]
    key: Callable[[Any], Key]
    questions: Sequence[tuple[str, str]]  # for the defence, with model answers
    handout: Handout = field(default_factory=Handout)
    exercises: Sequence[Callable[[Generator], Exercise]] = ()  # to work by hand at the defence
    matlab: Habits = field(default_factory=Habits)
    answers: Callable[[Any], dict[str, Any]] = lambda variant: {}
    # Completes a variant that names a data file, given the folder of its YAML file.
    load_variant: Callable[[Any, Path], Any] = lambda variant, folder: variant

    def __reduce__(self) -> tuple[Any, ...]:
        return labs.find, (self.name,)

    @property
    def functions(self) -> list[str]:
        return list(dict.fromkeys(each.function for each in self.tasks))

    @property
    def points(self) -> float:
        return sum(each.points for each in self.tasks)

    @cached_property
    def source(self) -> str:
        return inspect.getsource(self.reference)

    def files(self, source: str) -> dict[str, str]:
        """A solution as a submission: with the modules of `reference` that it imports."""
        files, pending = {SOLUTION: source}, [source]
        while pending:
            for module in re.findall(r"^from (reference\.\w+) import", pending.pop(), re.M):
                if (file := module.replace(".", "/") + ".py") not in files:
                    files[file] = inspect.getsource(importlib.import_module(module))
                    pending.append(files[file])
        return files

    def parameters(self, function: str) -> list[str]:
        signature = inspect.signature(getattr(self.reference, function))
        return [
            name for name, each in signature.parameters.items() if each.kind != each.KEYWORD_ONLY
        ]

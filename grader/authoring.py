"""What a lab is written with, whether built in or an instructor's own. See docs/writing-a-lab.md.

Kits carry this module, so it imports no lab and no solution.
"""

import importlib
import inspect
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from types import ModuleType
from typing import Any, get_args

from numpy.random import Generator

from grader.core.cases import Case, DecidedBy, Hint, Judge, Verdict, Wrong, task_name
from grader.core.exercises import Exercise
from grader.core.fields import tables_of
from grader.core.figures import Figure, Table
from grader.core.habits import Habits
from grader.core.keys import Key, Section
from grader.errors import UserError
from grader.i18n import _
from grader.judges.close import Close
from grader.judges.equal import Equal
from grader.judges.reading import shaped
from grader.sandbox.limits import Limits

__all__ = [
    "Case",
    "Close",
    "Equal",
    "Handout",
    "Hint",
    "Judge",
    "Key",
    "Lab",
    "Limits",
    "Mistake",
    "Section",
    "Table",
    "Verdict",
    "Wrong",
    "shaped",
    "task",
]

SOLUTION = "solution.py"

# Its parameters say what it needs. With `rng` its cases are hidden, and are drawn again for the
# public; with `variant` they are built for each variant; with neither they are fixed and open.
CaseMaker = Callable[..., Iterable[Case]]


@cache
def needs(maker: CaseMaker, parameter: str) -> bool:
    return parameter in inspect.signature(maker).parameters


def _docstring(maker: CaseMaker) -> tuple[str, str]:
    """Its first paragraph, and the rest; or the only one twice."""
    if not (text := inspect.getdoc(maker)):
        cause = _("`{name}` needs a docstring, which tells students what is asked")
        raise UserError(cause.format(name=maker.__name__))
    title, _blank, rest = text.partition("\n\n")
    return " ".join(title.split()), " ".join((rest or title).split())


def _require(holds: object, cause: str, **values: object) -> None:
    if not holds:
        raise UserError(cause.format(**values))


def is_list_of(value: object, kind: Any) -> bool:
    return isinstance(value, list | tuple) and all(isinstance(each, kind) for each in value)


def _expect(**arguments: tuple[object, str]) -> None:
    """For each argument: whether it is sound, and a sound one to show if not."""
    for name, (holds, sample) in arguments.items():
        _require(holds, _("`{name}` must look like `{sample}`"), name=name, sample=sample)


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

    def __post_init__(self) -> None:
        is_sound = isinstance(self.hint, Hint) and isinstance(self.edits, Mapping)
        _require(is_sound, _("write `Mistake(Hint(name, title, advice), {{old: new}})`"))

    def commit(self, source: str) -> str:
        for old, new in self.edits.items():
            text = _("the mistake {name} replaces `{old}`, which must stand once in the reference")
            _require(source.count(old) == 1, text, name=self.hint.name, old=old)
            source = source.replace(old, new)
        return source


@dataclass(eq=False)
class CheckPlan:
    title: str
    points: float
    makers: list[CaseMaker]
    decided_by: DecidedBy

    def __post_init__(self) -> None:
        is_number = isinstance(self.points, int | float)
        _require(is_number and 0 < self.points <= 1e6, _("points must be a number above zero"))
        _expect(decided_by=(self.decided_by in get_args(DecidedBy), '"worst" | "median" | "best"'))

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
        return task_name(self.function, self.entry)

    @property
    def points(self) -> float:
        return sum(check.points for check in self.checks)

    @property
    def makers(self) -> list[CaseMaker]:
        return [maker for check in self.checks for maker in check.makers]

    def also(self, maker: CaseMaker) -> CaseMaker:
        """More cases for the task's first check."""
        return self.checks[0].also(maker)

    def check(
        self, points: float, decided_by: DecidedBy = "worst"
    ) -> Callable[[CaseMaker], CheckPlan]:
        """A further check, with points of its own. The docstring is its title."""

        def add(maker: CaseMaker) -> CheckPlan:
            self.checks.append(CheckPlan(_docstring(maker)[0], points, [maker], decided_by))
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

    The docstring's first paragraph is the title of its check, and the rest is the contract.
    With `whole`, the judge of an entry is given all of `answers()`.
    """
    _require(not callable(points), _("write `@task(points=…)` above the function"))
    _expect(
        uses=(is_list_of(uses, TaskPlan), "[task, …]"),
        mistakes=(is_list_of(mistakes, Mistake), "[Mistake(…), …]"),
        limits=(isinstance(limits, Limits | None), "Limits(step=2, total=10)"),
    )

    def plan(maker: CaseMaker) -> TaskPlan:
        title, description = _docstring(maker)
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
    data: Callable[[Any], Sequence[str | Table | Figure]] = tables_of
    departures: Sequence[str] = ()  # from the printed manual
    # Where the manual gives a function another number of parameters. Following it is a mistake.
    manual_signatures: Mapping[str, tuple[str, ...]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for name in ("theory", "departures"):
            if isinstance(paragraph := getattr(self, name), str):
                object.__setattr__(self, name, [paragraph])
        examples = list(self.examples.values()) if isinstance(self.examples, Mapping) else None
        _expect(
            aim=(isinstance(self.aim, str), '"…"'),
            theory=(is_list_of(self.theory, str), '["…", …]'),
            examples=(is_list_of(examples, tuple | str), '{"task": (argument, …)}'),
            data=(callable(self.data), 'lambda variant: ["…", Table(…)]'),
        )


@dataclass(eq=False)
class Lab:
    title: str
    reference: ModuleType
    tasks: Sequence[TaskPlan]  # each after those that it uses
    name: str = ""  # an own lab is named after its folder
    mistakes: Sequence[Mistake] = ()  # those that the tasks name are added
    variant_type: type | None = None  # a msgspec type for one variant of the YAML file
    new_variant: Callable[[Generator], Any] | None = None  # without it, the table starts over
    # Completes a variant whose `file` names its data, given the folder of the YAML file.
    load_variant: Callable[[Any, Path], Any] | None = None
    answers: Callable[[Any], dict[str, Any]] = lambda variant: {}
    key: Callable[[Any], Key] | None = None  # without it, the key lists the open cases
    questions: Sequence[tuple[str, str]] = ()  # for the defence, with model answers
    handout: Handout = field(default_factory=Handout)
    exercises: Sequence[Callable[[Generator], Exercise]] = ()  # to work by hand at the defence
    matlab: Habits = field(default_factory=Habits)
    # Where an own lab was loaded from, and its files as they were then.
    folder: Path | None = None
    own_files: Mapping[str, bytes] = field(default_factory=dict, repr=False)

    def __post_init__(self) -> None:
        is_sound = isinstance(self.title, str) and isinstance(self.reference, ModuleType)
        is_sound = is_sound and all(isinstance(each, TaskPlan) for each in self.tasks)
        _require(is_sound and self.tasks, _("write `Lab(title, reference, [task, …])`"))
        are_pairs = isinstance(self.questions, Sequence) and all(
            is_list_of(each, str) and len(each) == 2 for each in self.questions
        )
        _expect(
            questions=(are_pairs, '[("question", "answer"), …]'),
            handout=(isinstance(self.handout, Handout), "Handout(…)"),
            exercises=(is_list_of(self.exercises, Callable), "[lambda rng: Exercise(…), …]"),
            answers=(callable(self.answers), 'lambda variant: {"task": …}'),
            key=(self.key is None or callable(self.key), "lambda variant: Key(…)"),
            new_variant=(self.new_variant is None or callable(self.new_variant), "lambda rng: …"),
        )
        for index, each in enumerate(self.tasks):
            before = self.tasks[:index]
            _require(
                all(used in before for used in each.uses)
                and each.name not in [other.name for other in before],
                _("list the task `{name}` once, and after the tasks that it uses"),
                name=each.name,
            )
        named = (mistake for each in self.tasks for mistake in each.mistakes)
        self.mistakes = list(dict.fromkeys([*self.mistakes, *named]))
        names = {mistake.hint.name for mistake in self.mistakes}
        _require(len(names) == len(self.mistakes), _("each mistake needs a name of its own"))

    @property
    def functions(self) -> list[str]:
        return list(dict.fromkeys(each.function for each in self.tasks))

    @property
    def points(self) -> float:
        return sum(each.points for each in self.tasks)

    @cached_property
    def habits(self) -> Habits:
        makers = {
            name: [each for task in self.tasks if task.function == name for each in task.makers]
            for name in self.functions
        }
        return self.matlab.completed(self.reference, makers)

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

"""Builds a lab's cases. All that does not depend on the variant is built once for the class."""

import copy
import inspect
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import cache, partial
from itertools import combinations
from typing import Any

import numpy as np
from msgspec.structs import replace

from grader import labs
from grader.core.cases import Case, Check, Hint, Judge, Task
from grader.core.grading import Grader
from grader.labs.authoring import SOLUTION, CaseMaker, Lab, Mistake, TaskPlan
from grader.labs.variants import Variants, derive
from grader.sandbox import values
from grader.sandbox.child import Sandbox
from grader.sandbox.stand_in import StandIns

MAX_DRAWS = 200

_Drawn = dict[CaseMaker, list[Case]]


class Casebook:
    """With a secret, the graded cases are hidden. Without one, they are the public ones."""

    def __init__(self, lab: Lab, variants: Variants, secret: str = "") -> None:
        self.lab, self.variants, self._secret = lab, variants, secret
        self._tasks: dict[int, list[Task]] = {}
        self._shared = {
            maker: cases for plan in lab.tasks for maker, cases in self._draw_shared(plan).items()
        }
        self._twins: _Drawn = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return Casebook, (self.lab, self.variants, self._secret)

    @property
    def functions(self) -> list[str]:
        return self.lab.functions

    @property
    def max_score(self) -> float:
        return self.lab.points

    def other_labs(self) -> Mapping[str, Collection[str]]:
        return {name: labs.find(name).functions for name in labs.names() if name != self.lab.name}

    def grader(self, sandbox: Sandbox) -> Grader:
        limits = {task.function: task.limits for task in self.lab.tasks}
        stand_ins = StandIns(sandbox, self.lab.files(self.lab.source), SOLUTION, limits)
        return Grader(self, sandbox, stand_ins)

    def is_listed(self, variant: int) -> bool:
        return variant in self.variants.listed

    def tasks(self, variant: int) -> list[Task]:
        if variant not in self._tasks:
            self._tasks[variant] = [self._task(plan, variant) for plan in self.lab.tasks]
        return self._tasks[variant]

    def _task(self, plan: TaskPlan, variant: int) -> Task:
        def graded(maker: CaseMaker) -> list[Case]:
            if maker in self._shared:
                return self._shared[maker]
            return self._signed(plan, self._draw(maker, self._secret, 0, variant))

        def twins(maker: CaseMaker) -> list[Case]:
            if not (self._secret and _needs(maker, "rng")):
                return []
            if maker not in self._shared:
                return self._draw(maker, "", 0, variant)
            if maker not in self._twins:
                self._twins[maker] = self._draw(maker, "", 0)
            return self._twins[maker]

        def examples(makers: list[CaseMaker]) -> list[Case]:
            return [case for maker in makers for case in twins(maker) if case.counts]

        checks = [
            Check(
                check.title,
                check.points,
                [case for maker in check.makers for case in graded(maker)],
                partial(examples, check.makers),
                check.decided_by,
            )
            for check in plan.checks
        ]
        return Task(
            plan.function,
            plan.entry,
            self.lab.parameters(plan.function),
            plan.description,
            checks,
            [used.function for used in plan.uses],
            [(each.hint, _sealed(each.probe, 0)) for each in plan.mistakes if each.probe],
            plan.limits,
            on_variant=any(_needs(m, "variant") for check in plan.checks for m in check.makers),
            whole=plan.whole,
            in_the_manual=self.lab.handout.manual_signatures.get(plan.function),
        )

    def _draw_shared(self, plan: TaskPlan) -> _Drawn:
        """Draw until the cases tell every known mistake from the right answer and the others."""
        makers = [m for check in plan.checks for m in check.makers if not _needs(m, "variant")]
        drawn: _Drawn = {}
        for draw in range(MAX_DRAWS):
            for maker in makers:
                if not draw or _needs(maker, "rng"):
                    drawn[maker] = self._signed(plan, self._draw(maker, self._secret, draw))
            hidden = [case for maker in makers if _needs(maker, "rng") for case in drawn[maker]]
            if not (confused := _confusion(hidden)):
                return drawn
        raise ValueError(f"{self.lab.name}: the cases of {plan.name} do not tell {confused}")

    def _draw(
        self, maker: CaseMaker, secret: str, draw: int, variant: int | None = None
    ) -> list[Case]:
        hidden = bool(secret) and _needs(maker, "rng")
        origin = (secret if hidden else "", self.lab.name, maker.__qualname__, draw, variant)
        arguments = {}
        if _needs(maker, "rng"):
            arguments["rng"] = np.random.default_rng(derive(*origin))
        if variant is not None:
            arguments["variant"] = self.variants[variant]
        return [
            replace(
                _sealed(case, derive(*origin, index) % 2**32),
                hidden=hidden and not case.open_arguments,
            )
            for index, case in enumerate(maker(**arguments))
        ]

    def _signed(self, plan: TaskPlan, cases: list[Case]) -> list[Case]:
        return [replace(case, signs=dict(self._signs(plan, case))) for case in cases]

    def _signs(self, plan: TaskPlan, case: Case) -> Iterable[tuple[Hint, Judge]]:
        if case.watcher or case.judge.right_answer() is None:
            return
        for mistake in plan.mistakes:
            if mistake.probe or not mistake.predictable(*case.arguments):
                continue
            mistaken = _mistaken(self.lab, mistake)[plan.function]
            with np.errstate(all="ignore"):
                sign = case.judge.expecting(mistaken(*copy.deepcopy(case.arguments)))
            if sign:
                yield mistake.hint, sign


@cache
def _needs(maker: CaseMaker, parameter: str) -> bool:
    return parameter in inspect.signature(maker).parameters


def _sealed(case: Case, seed: int) -> Case:
    return replace(case, seed=seed, encoded=bytes(values.pack(case.arguments)))


@cache
def _mistaken(lab: Lab, mistake: Mistake) -> dict[str, Callable[..., Any]]:
    namespace: dict[str, Any] = {"__name__": lab.reference.__name__}
    exec(mistake.commit(lab.source), namespace)
    return namespace


def _confusion(cases: list[Case]) -> str:
    """Two answers that these cases cannot tell apart, if there are any."""
    outputs: dict[str, list[Judge | None]] = {"the right answer": [case.judge for case in cases]}
    for hint in dict.fromkeys(hint for case in cases for hint in case.signs):
        outputs[hint.name] = [case.signs.get(hint) for case in cases]
    for one, other in combinations(outputs, 2):
        pairs = [(a, b) for a, b in zip(outputs[one], outputs[other], strict=True) if a and b]
        if all(a(b.right_answer()).passed for a, b in pairs):
            return f"{one} from {other}"
    return ""

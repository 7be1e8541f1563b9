"""Builds a lab's cases. All that does not depend on the variant is built once for the class."""

import copy
from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import nullcontext, suppress
from functools import cache, partial
from itertools import combinations
from typing import Any

import numpy as np
from msgspec.structs import replace

from grader import labs
from grader.authoring import SOLUTION, CaseMaker, Lab, Mistake, TaskPlan, needs
from grader.core.cases import Case, Check, Hint, Judge, Task
from grader.core.habits import Habits
from grader.errors import UserError
from grader.faults import locating
from grader.i18n import _
from grader.judges.unspoken import Unspoken
from grader.labs.solvable import FairGrader
from grader.labs.variants import Variants, derive, solving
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
        self._shared: _Drawn = {}
        for plan in lab.tasks:
            with locating(plan.makers[0]):
                self._shared |= self._draw_shared(plan)
        self._twins: _Drawn = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return Casebook, (self.lab, self.variants, self._secret)

    @property
    def functions(self) -> list[str]:
        return self.lab.functions

    @property
    def max_score(self) -> float:
        return self.lab.points

    @property
    def habits(self) -> Habits:
        return self.lab.habits

    def other_labs(self) -> Mapping[str, Collection[str]]:
        functions = {}
        for name in labs.names():
            with suppress(UserError):  # a broken lab is its own trouble
                if name != self.lab.name:
                    functions[name] = labs.find(name).functions
        return functions

    def grader(self, sandbox: Sandbox) -> FairGrader:
        limits = {task.function: task.limits for task in self.lab.tasks}
        stand_ins = StandIns(sandbox, self.lab.files(self.lab.source), SOLUTION, limits)
        return FairGrader(
            self,
            sandbox,
            stand_ins,
            lab=self.lab,
            variants=self.variants,
            strict_tasks=self.strict_tasks,
        )

    def is_listed(self, variant: int) -> bool:
        return variant in self.variants.listed

    def tasks(self, variant: int) -> list[Task]:
        if variant not in self._tasks:
            self.variants[variant]  # one that does not exist is not an unsolvable one
            with nullcontext() if variant in self.variants.packaged else solving(variant):
                self._tasks[variant] = [self._task(plan, variant) for plan in self.lab.tasks]
        return self._tasks[variant]

    def strict_tasks(self, variant: int) -> list[Task]:
        """For the reference, which must solve the variant's cases even where a median hides them.

        It has three tries at each, since it may be a random search.
        """
        if not self.variants.is_written_by_instructor(variant):
            return self.tasks(variant)
        shared = {case for cases in self._shared.values() for case in cases}

        def strict(task: Task) -> Task:
            further = [
                Check("", 1, [replace(case, seed=seed) for seed in range(3)], decided_by="best")
                for check in task.checks
                if check.decided_by != "worst"
                for case in check.cases
                if case.counts and case not in shared
            ]
            return replace(task, checks=task.checks + further)

        return list(map(strict, self.tasks(variant)))

    def _task(self, plan: TaskPlan, variant: int) -> Task:
        def graded(maker: CaseMaker) -> list[Case]:
            if maker in self._shared:
                return self._shared[maker]
            return self._signed(plan, self._draw(maker, self._secret, 0, variant))

        def twins(maker: CaseMaker) -> list[Case]:
            if not (self._secret and needs(maker, "rng")):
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
        if not all(check.cases for check in checks):
            with locating(plan.makers[0]):
                raise UserError(_("a check of `{task}` yields no case").format(task=plan.name))
        return Task(
            plan.function,
            plan.entry,
            self.lab.parameters(plan.function),
            plan.description,
            checks,
            [used.function for used in plan.uses],
            [(each.hint, _sealed(each.probe, 0)) for each in plan.mistakes if each.probe],
            plan.limits,
            on_variant=any(needs(m, "variant") for m in plan.makers),
            whole=plan.whole,
            in_the_manual=self.lab.handout.manual_signatures.get(plan.function),
        )

    def _draw_shared(self, plan: TaskPlan) -> _Drawn:
        """Draw until the cases tell every known mistake from the right answer and the others."""
        makers = [m for m in plan.makers if not needs(m, "variant")]
        drawn: _Drawn = {}
        for draw in range(MAX_DRAWS):
            for maker in makers:
                if not draw or needs(maker, "rng"):
                    drawn[maker] = self._signed(plan, self._draw(maker, self._secret, draw))
            hidden = [case for maker in makers if needs(maker, "rng") for case in drawn[maker]]
            if not (confused := _confusion(hidden)):
                return drawn
        text = _("the cases of `{task}` give the same results for {0} and for {1}")
        raise UserError(text.format(*confused or (), task=plan.name))

    def _draw(
        self, maker: CaseMaker, secret: str, draw: int, variant: int | None = None
    ) -> list[Case]:
        hidden = bool(secret) and needs(maker, "rng")
        origin = (secret if hidden else "", self.lab.name, maker.__qualname__, draw, variant)
        arguments = {} if variant is None else {"variant": self.variants[variant]}

        def drawn() -> list[Case]:
            if needs(maker, "rng"):
                arguments["rng"] = np.random.default_rng(derive(*origin))
            return [
                replace(
                    _sealed(case, derive(*origin, index) % 2**32),
                    hidden=hidden and not case.open_arguments,
                )
                for index, case in enumerate(_made(maker, arguments))
            ]

        with locating(maker):
            cases = drawn()
            if self.lab.folder and [c.encoded for c in cases] != [c.encoded for c in drawn()]:
                text = _("`{name}` yields other cases each time: take random numbers from `rng`")
                raise UserError(text.format(name=maker.__name__))
            return cases

    def _signed(self, plan: TaskPlan, cases: list[Case]) -> list[Case]:
        if plan.entry:
            hints = tuple(mistake.hint for mistake in self.lab.mistakes)
            return [
                c if c.judge.discreet else replace(c, judge=Unspoken(c.judge, hints)) for c in cases
            ]
        return [replace(case, signs=dict(self._signs(plan, case))) for case in cases]

    def _signs(self, plan: TaskPlan, case: Case) -> Iterable[tuple[Hint, Judge]]:
        if case.watcher or case.judge.right_answer() is None:
            return
        for mistake in plan.mistakes:
            if mistake.probe or not mistake.predictable(*case.arguments):
                continue
            mistaken = _mistaken(self.lab, mistake)[plan.function]
            try:
                with np.errstate(all="ignore"):
                    result = mistaken(*copy.deepcopy(case.arguments))
            except Exception:  # a mistake may well crash, and then predicts nothing
                continue
            if sign := case.judge.expecting(result):
                yield mistake.hint, sign


def _made(maker: CaseMaker, arguments: dict[str, Any]) -> list[Case]:
    cases = list(maker(**arguments) or ())
    for case in cases:
        if not (isinstance(case, Case) and isinstance(case.arguments, tuple)):
            text = _("`{name}` must yield `Case((argument, …), judge)`; one argument is `(x,)`")
            raise UserError(text.format(name=maker.__name__))
        if not isinstance(case.judge, Judge):
            text = _("`{name}` must give each case a judge, such as `Close(value)`")
            raise UserError(text.format(name=maker.__name__))
        if any(map(callable, case.arguments)):
            raise UserError(
                _("arguments are numbers, text, lists, dicts and arrays, not functions")
            )
    return cases


def _sealed(case: Case, seed: int) -> Case:
    return replace(case, seed=seed, encoded=bytes(values.pack(case.arguments)))


@cache
def _mistaken(lab: Lab, mistake: Mistake) -> dict[str, Callable[..., Any]]:
    namespace: dict[str, Any] = {"__name__": lab.reference.__name__}
    exec(mistake.commit(lab.source), namespace)
    return namespace


def _confusion(cases: list[Case]) -> tuple[str, str] | None:
    """Two answers that these cases cannot tell apart, if there are any."""
    outputs: dict[str, list[Judge | None]] = {_("the right answer"): [c.judge for c in cases]}
    for hint in dict.fromkeys(hint for case in cases for hint in case.signs):
        outputs[hint.name] = [case.signs.get(hint) for case in cases]
    for one, other in combinations(outputs, 2):
        pairs = [(a, b) for a, b in zip(outputs[one], outputs[other], strict=True) if a and b]
        if all(a(b.right_answer()).passed for a, b in pairs):
            return one, other
    return None

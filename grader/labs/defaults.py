"""The answers and the key of a lab that writes none: both are read off its open cases."""

import copy
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

import msgspec
import numpy as np

from grader.authoring import Lab, TaskPlan, needs
from grader.core.cases import Case, signature
from grader.core.figures import Figure, Table
from grader.core.keys import Key, Section
from grader.core.showing import show
from grader.faults import NotTheVariant
from grader.i18n import _


def plain(value: Any) -> Any:
    """As lists, dicts and numbers, which JSON and source code can hold."""

    def simpler(other: Any) -> Any:
        if isinstance(other, np.ndarray | np.generic):
            return other.tolist()
        return vars(other) if isinstance(other, SimpleNamespace) else str(other)

    return msgspec.to_builtins(value, enc_hook=simpler)


def answers(lab: Lab, written: Callable[[Any], dict[str, Any]], variant: Any) -> dict[str, Any]:
    """The work by hand: what the lab's own `answers` gives, or else what each judge expects."""
    expected = {
        task.entry: case.judge.right_answer()
        for task in lab.tasks
        if task.entry
        for case in _open_cases(task, variant)[:1]
    }
    found = expected | written(variant)
    for task in lab.tasks:
        if task.entry and found.get(task.entry) is None:
            text = _("the right answer to `{name}` is not known: pass `answers=` to `Lab`")
            code = task.makers[0].__code__
            raise NotTheVariant.at(
                code.co_filename, code.co_firstlineno, text.format(name=task.entry)
            )
    return dict(plain(found))


def key(lab: Lab, variant: Any) -> Key:
    if lab.key:
        return lab.key(variant)
    by_hand = lab.answers(variant)
    sections = [Section(_("The variant"), *_sorted_out(lab, variant))]
    for task in lab.tasks:
        names = lab.parameters(task.function)
        rows = [
            [*map(show, case.arguments), show(_right(lab, task, case, by_hand))]
            for case in _open_cases(task, variant)
            if not case.watcher
        ]
        tables = [Table("", [*names, _("returns")], rows)] if rows else []
        title = signature(task.function, names, task.entry)
        sections.append(Section(title, [_(task.description)], tables, task=task.name))
    summary = ", ".join(f"{name} = {_brief(show(value))}" for name, value in by_hand.items())
    return Key(by_hand, summary, sections)


def _brief(text: str) -> str:
    """Cut between two values, since half a number would read as another."""
    return text if len(text) <= 40 else f"{text[:40].rsplit(' ', 1)[0]} …"


def _sorted_out(lab: Lab, variant: Any) -> tuple[Any, ...]:
    data = lab.handout.data(variant)
    return tuple([each for each in data if isinstance(each, kind)] for kind in (str, Table, Figure))


def _right(lab: Lab, task: TaskPlan, case: Case, by_hand: dict[str, Any]) -> Any:
    if task.entry:
        return by_hand[task.entry]
    return getattr(lab.reference, task.function)(*copy.deepcopy(case.arguments))


def _open_cases(task: TaskPlan, variant: Any) -> list[Case]:
    return [
        case
        for maker in task.makers
        if not needs(maker, "rng")
        for case in (maker(variant=variant) if needs(maker, "variant") else maker())
    ]

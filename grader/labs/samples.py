"""Submissions made from a lab itself: its solution, its starter, and flawed versions of both."""

import ast
import textwrap
from collections.abc import Collection, Iterator
from itertools import cycle, islice
from typing import Any

from grader.authoring import Lab, Mistake
from grader.i18n import _


def solution(lab: Lab, number: int, variant: Any, mistake: Mistake | None = None) -> str:
    source = mistake.commit(lab.source) if mistake else lab.source
    source += f"\n\nVARIANT = {number}\n"
    if "answers" in lab.functions:
        answers = lab.answers(variant)
        if mistake and mistake.spoil:
            mistake.spoil(answers)
        source += f"\n\ndef answers():\n    return {answers!r}\n"
    return source


def starter(lab: Lab, skip: Collection[str] = ()) -> str:
    parts = [f"import numpy as np\n\nVARIANT = None  # {_('the number of your variant')}"]
    for function, docstring, entries in _to_write(lab, skip):
        blanks = dict.fromkeys(entries)
        last_line = f"return {blanks}" if blanks else "raise NotImplementedError"
        parts.append(_define(lab, function, f'"""{docstring}"""\n{last_line}'))
    return "\n\n\n".join(parts) + "\n"


def matlab_starter(lab: Lab, skip: Collection[str] = ()) -> str:
    from grader.core.matlab import notation, wording

    habits = lab.habits
    parts = [f"VARIANT = [];  % {_('the number of your variant')}"]
    with wording.speaking(habits):
        for function, comment, entries in _to_write(lab, skip):
            contract = habits.contract(function, lab.parameters(function))
            blanks = [f"{next(iter(contract.outputs))}.{entry} = [];" for entry in entries]
            # Not `error`, which is the name of one of the tasks.
            body = blanks or ["assert(false, 'Not written yet.');"]
            if warning := wording.hiding(function, contract.parameters):
                comment += "\n" + textwrap.fill(warning, 88)
            lines = [*(f"% {line}".rstrip() for line in comment.split("\n")), *body]
            header = f"function {notation.signature(function, contract)}"
            parts.append("\n    ".join([header, *lines]) + "\nend")
    return "\n\n".join(parts) + "\n"


def _to_write(lab: Lab, skip: Collection[str]) -> Iterator[tuple[str, str, list[str]]]:
    """Each function that has a task, with its contract and the entries that it returns."""
    for function in lab.functions:
        tasks = [task for task in lab.tasks if task.function == function and task.name not in skip]
        contract = [f"{task.entry}: " * bool(task.entry) + _(task.description) for task in tasks]
        if tasks:
            text = "\n\n".join(textwrap.fill(paragraph, 88) for paragraph in contract)
            yield function, text, [task.entry for task in tasks if task.entry]


def stubs_around_broken(lab: Lab) -> str:
    """Every function is an attempt that fails, or only hands its arguments on to one."""
    parts = []
    for task in {task.function: task for task in lab.tasks}.values():
        own = lab.parameters(task.function) or ["None"]
        result = f"[{own[0]}, 'broken']"
        if task.uses:
            used = task.uses[-1].function
            result = f"{used}({', '.join(islice(cycle(own), len(lab.parameters(used))))})"
        parts.append(_define(lab, task.function, f"return {result}"))
    return "\n\n\n".join(parts) + "\n"


def solution_on_blanks(lab: Lab) -> str:
    """The solution, with every function left blank that calls no other of the lab's."""
    defined = {node.name: node for node in ast.parse(lab.source).body if hasattr(node, "name")}
    blanks = []
    for task in {task.function: task for task in lab.tasks}.values():
        called = {node.id for node in ast.walk(defined[task.function]) if hasattr(node, "id")}
        if called.isdisjoint(used.function for used in task.uses):
            blanks.append(_define(lab, task.function, "pass"))
    return "\n\n\n".join([lab.source, *blanks]) + "\n"


def _define(lab: Lab, function: str, body: str) -> str:
    header = f"def {function}({', '.join(lab.parameters(function))}):"
    return f"{header}\n{textwrap.indent(body, '    ')}"

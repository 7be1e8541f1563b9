"""Arguments and results on their way to and from MATLAB code, by a function's contract."""

from math import lcm
from typing import Any

import numpy as np

from grader.sandbox.octave import writing
from grader.sandbox.octave.forms import PLAIN, Contract
from grader.sandbox.octave.native import Cell, Native, given, like, taken
from grader.sandbox.octave.sources import Piece
from grader.sandbox.values import Callback, InTurn


def turns(arguments: list[Any], contract: Contract) -> str:
    """The lists of arguments that a case's repeats take in turn."""
    period = lcm(*(len(each.items) for each in arguments if isinstance(each, InTurn)))

    def written(turn: int) -> str:
        chosen = [a.items[turn % len(a.items)] if isinstance(a, InTurn) else a for a in arguments]
        natives = map(given, chosen, contract.parameters.values())
        return writing.cell(map(writing.expression, natives))

    return writing.cell(map(written, range(period)))


def outputs_to_ask(own: Piece, contract: Contract) -> int:
    """The student may declare more outputs than the task has, and then the first ones count."""
    open_ended = own.is_handle or "varargout" in own.outputs
    return len(contract.outputs) if open_ended else min(len(own.outputs), len(contract.outputs))


def result(outputs: list[Native], contract: Contract) -> Any:
    forms = list(contract.outputs.values())
    if len(outputs) == 1 and len(forms) > 1:
        outputs = _unpacked(outputs[0], contract)
    members = list(map(taken, outputs, forms))
    return members if len(forms) > 1 and members else next(iter(members), None)


def _unpacked(whole: Native, contract: Contract) -> list[Native]:
    """Several outputs may come as one cell array, or as one vector of numbers."""
    count = len(contract.outputs)
    if isinstance(whole, Cell) and len(whole.items) == count:
        return whole.items
    if isinstance(whole, np.ndarray) and whole.size == count:
        return list(whole.ravel().tolist())
    return [whole]


def question(arguments: list[Native], contract: Contract, ours: dict[str, Callback]) -> list[Any]:
    """The arguments of a call that MATLAB code makes to the grader."""
    forms = [*contract.parameters.values(), *[PLAIN] * len(arguments)]
    asked = []
    for place, (argument, form) in enumerate(zip(arguments, forms, strict=False)):
        if isinstance(argument, dict) and "labgrade_callback" in argument:
            asked.append(ours.get(str(argument["labgrade_callback"])))
        else:
            examples = [each[place] for each in contract.examples if place < len(each)]
            asked.append(like(taken(argument, form), examples))
    return asked


def reply(value: Any, contract: Contract, wanted: int) -> str:
    """The outputs of such a call, of which the code asked for `wanted`."""
    forms = list(contract.outputs.values())
    if len(forms) == 1 < wanted and isinstance(value, list) and len(value) == wanted:
        forms = [PLAIN] * wanted  # a tuple that the lab did not declare
    members = value if len(forms) > 1 else [value]
    return writing.cell(map(writing.expression, map(given, members, forms)))

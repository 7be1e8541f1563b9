"""How a lab's contract looks in MATLAB."""

import ast
import inspect
import textwrap
from collections.abc import Callable, Iterable, Mapping, Sequence
from types import ModuleType
from typing import Any, get_args, get_origin

from msgspec import Struct
from msgspec.structs import replace

from grader.sandbox.limits import Limits
from grader.sandbox.octave.forms import (
    GENES,
    INDEX,
    PAIRS,
    PLAIN,
    RECORDS,
    SAMPLES,
    TEXTS,
    Contract,
    Form,
    population,
    ranked,
)
from grader.sandbox.values import Callback

__all__ = [
    "GENES",
    "INDEX",
    "PAIRS",
    "PLAIN",
    "RECORDS",
    "SAMPLES",
    "Habits",
    "population",
    "ranked",
]


SLOWNESS = 2  # Octave's loops are slower than Python's, but most calls take a millisecond


class Habits(Struct, frozen=True):
    """Only what cannot be told from the reference and its cases. docs/matlab.md has examples."""

    # By the name of a parameter or an output; "function.name" holds for that task alone.
    forms: dict[str, Form] = {}
    # For a function or a callback, the names of its outputs: "W, b".
    outputs: dict[str, str] = {}
    # The opening words of a message that would mislead, and the message that takes its place.
    wording: dict[str, str] = {}
    # For a function whose loops are long: how many times Python's time limits it gets.
    slowness: dict[str, float] = {}

    def completed(
        self, reference: ModuleType, makers: Mapping[str, Sequence[Callable[..., Any]]]
    ) -> "Habits":
        """With the outputs that are not declared read from the right solution and its checks.

        `makers` has, for each of the lab's functions, those that yield its cases.
        """

        def outputs(name: str) -> list[str]:
            found = _outputs_of(getattr(reference, name))
            return (found[0] == "out1" and _judged_as(makers[name], len(found))) or found

        read = {name: ", ".join(outputs(name)) for name in makers if name not in self.outputs}
        return replace(self, outputs=read | self.outputs)

    def limits(self, function: str, in_python: Limits) -> Limits:
        times = self.slowness.get(function, SLOWNESS)
        return replace(in_python, step=in_python.step * times, total=in_python.total * times)

    def contract(
        self, function: str, parameters: Sequence[str], examples: Sequence[tuple[Any, ...]] = ()
    ) -> Contract:
        def forms(names: Iterable[str]) -> dict[str, Form]:
            return {n: self.forms.get(f"{function}.{n}", self.forms.get(n, PLAIN)) for n in names}

        def outputs(name: str) -> dict[str, Form]:
            return forms(self.outputs.get(name, "result").split(", "))

        given = [each for example in examples for each in example if isinstance(each, Callback)]
        callbacks = {f.name: Contract(forms(f.parameters), outputs(f.name)) for f in given}
        taken = forms(parameters)
        for name, values in zip(parameters, zip(*examples, strict=False), strict=False):
            # An empty list does not show that it is one of texts.
            if taken[name] == PLAIN and any(map(_lists_texts, values)):
                taken[name] = TEXTS
        return Contract(taken, outputs(function), callbacks, list(examples))


def _lists_texts(value: Any) -> bool:
    return isinstance(value, list | tuple) and any(isinstance(each, str) for each in value)


def _judged_as(makers: Iterable[Callable[..., Any]], count: int) -> list[str]:
    """The `names` that a check gives to its judge."""
    for maker in filter(inspect.isfunction, makers):
        for node in ast.walk(ast.parse(textwrap.dedent(inspect.getsource(maker)))):
            match node:
                case (
                    ast.keyword("names", ast.Tuple(members))
                    | ast.Call(args=[_, ast.Tuple(members), *_], func=ast.Name("Close"))
                ):
                    names = [str(each.value) for each in members if isinstance(each, ast.Constant)]
                    if len(set(filter(str.isidentifier, names))) == len(members) == count:
                        return names
    return []


def _outputs_of(function: Callable[..., Any]) -> list[str]:
    """As many as the members of the tuple that it returns, by its code or by its annotation."""
    tree = ast.parse(textwrap.dedent(inspect.getsource(function)))
    returns = [node for node in ast.walk(tree) if isinstance(node, ast.Return)]
    last = max(returns, key=lambda node: node.lineno).value if returns else None
    members = last.elts if isinstance(last, ast.Tuple) else [last]
    annotation = inspect.signature(function).return_annotation
    count = len(members)
    if get_origin(annotation) is tuple:
        count = 1 if ... in get_args(annotation) else len(get_args(annotation))
    elif isinstance(last, ast.Call) and isinstance(last.func, ast.Name):
        helper = function.__globals__.get(last.func.id)
        if inspect.isfunction(helper) and helper is not function:
            return _outputs_of(helper)
    names = list(dict.fromkeys(each.id for each in members if isinstance(each, ast.Name)))
    if len(names) == len(members) == count:
        return names
    return ["result"] if count == 1 else [f"out{place + 1}" for place in range(count)]

"""How a lab's contract looks in MATLAB."""

import ast
import inspect
from collections.abc import Iterable, Sequence
from types import ModuleType
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from grader.sandbox.octave.forms import (
    GENES,
    INDEX,
    PAIRS,
    PLAIN,
    RECORDS,
    SAMPLES,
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

    def completed(self, reference: ModuleType, functions: Iterable[str]) -> "Habits":
        """With the outputs that are not declared read from the right solution."""
        read = {
            name: ", ".join(_outputs_of(inspect.getsource(getattr(reference, name))))
            for name in functions
            if name not in self.outputs
        }
        return replace(self, outputs=read | self.outputs)

    def contract(
        self, function: str, parameters: Sequence[str], examples: Sequence[tuple[Any, ...]] = ()
    ) -> Contract:
        def forms(names: Iterable[str]) -> dict[str, Form]:
            return {n: self.forms.get(f"{function}.{n}", self.forms.get(n, PLAIN)) for n in names}

        def outputs(name: str) -> dict[str, Form]:
            return forms(self.outputs.get(name, "result").split(", "))

        given = [each for example in examples for each in example if isinstance(each, Callback)]
        callbacks = {f.name: Contract(forms(f.parameters), outputs(f.name)) for f in given}
        return Contract(forms(parameters), outputs(function), callbacks, list(examples))


def _outputs_of(source: str) -> list[str]:
    """As many as the members of the tuple that is returned, by the code or by its annotation."""
    definition = ast.parse(source).body[0]
    assert isinstance(definition, ast.FunctionDef)
    returns = [node for node in ast.walk(definition) if isinstance(node, ast.Return)]
    last = max(returns, key=lambda node: node.lineno).value if returns else None
    members: list[ast.expr | None] = [last]
    match last, definition.returns:
        case _, ast.Subscript(ast.Name("tuple"), ast.Tuple([_, ast.Constant()])):
            pass  # tuple[int, ...] is a vector
        case ast.Tuple(values), _:
            members = list(values)
        case _, ast.Subscript(ast.Name("tuple"), ast.Tuple(types)):
            members = [None] * len(types)
    names = [member.id if isinstance(member, ast.Name) else "" for member in members]
    if all(names) and len(set(names)) == len(names):
        return names
    return ["result"] if len(names) == 1 else [f"out{n + 1}" for n in range(len(names))]

"""Arithmetic in x1…xR, as text. It is parsed and worked out here, and never executed."""

import ast
import re
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from grader.core.cases import PASS, Hint, Judge, Verdict, Wrong
from grader.core.showing import number, show
from grader.i18n import N_, _
from grader.judges import reading
from grader.judges.network import Layers, tanh_network
from grader.judges.reading import Array

MAX_LENGTH = 8000
TOLERANCE = 0.001  # of the output's range

# Keys are the names of functions, and the types of operators.
Grammar = Mapping[Any, Callable[..., Any]]
NET_GRAMMAR: Grammar = {
    ast.Add: np.add,
    ast.Sub: np.subtract,
    ast.Mult: np.multiply,
    ast.Div: np.divide,
    ast.UAdd: np.positive,
    ast.USub: np.negative,
    "tanh": np.tanh,
}
_TOKEN = re.compile(r"(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?|[-+*/()]|([\w.]+|\S)", re.ASCII)

ROUNDED = Hint(
    "weights-rounded",
    N_("The weights are rounded too far"),
    N_("Your formula is built rightly, but its numbers have too few digits to be the same net."),
)
FROM_ZERO = Hint(
    "variables-from-zero",
    N_("Variables are counted from 0"),
    N_("Your formula has an `x0`. Here the first input is `x1`."),
)
NUMPY_REPR = Hint(
    "numpy-in-formula",
    N_("Numbers are written as `np.float64(…)`"),
    N_("That is how numpy shows its own numbers. The formula needs plain ones."),
)


def evaluate(text: str, X: Array, grammar: Grammar = NET_GRAMMAR) -> Array:
    """The value at each row of X. Raises Wrong if the text is not such a formula."""
    text = " ".join(text.split())
    if len(text) > MAX_LENGTH:
        raise Wrong(_("The formula is longer than {limit} characters.").format(limit=MAX_LENGTH))
    variables = {f"x{index}": column for index, column in enumerate(X.T, 1)}
    # Python's parser sees only numbers, signs and known words: it warns about some others.
    for word in _TOKEN.findall(text):
        if word and word not in variables and word not in grammar:
            raise _forbidden(word)

    def value(node: ast.expr) -> Any:
        match node:
            case ast.Constant(value=int(constant) | float(constant)):
                return float(constant)
            case ast.Name(id=name) if name in variables:
                return variables[name]
            case ast.UnaryOp(op=op, operand=operand) if type(op) in grammar:
                return grammar[type(op)](value(operand))
            case ast.BinOp(left=left, op=op, right=right) if type(op) in grammar:
                return grammar[type(op)](value(left), value(right))
            case ast.Call(func=ast.Name(id=name), args=[only], keywords=[]) if name in grammar:
                return grammar[name](value(only))
        raise _forbidden(text[node.col_offset : node.end_col_offset])

    try:
        with np.errstate(all="ignore"):
            result: Array = value(ast.parse(text, mode="eval").body) + np.zeros(len(X))
    except (SyntaxError, RecursionError, MemoryError, OverflowError):
        raise Wrong(_("The formula cannot be read: check its brackets and signs.")) from None
    return result


def _forbidden(piece: str) -> Wrong:
    hint = FROM_ZERO if piece == "x0" else NUMPY_REPR if piece.startswith("np.float") else None
    return Wrong(_("The formula may not hold `{piece}`.").format(piece=piece[:40]), hint)


class Verbalizes(Judge, frozen=True, eq=False):
    """The formula gives the net's outputs on the rows of `X`."""

    layers: Layers
    X: Array

    def decide(self, value: Any) -> Verdict:
        if not isinstance(reading.returned(value), str):
            text = _("The result should be text, and yours is {value}.")
            raise Wrong(text.format(value=show(value)[:80]))
        Y = evaluate(value, self.X)
        if self.miss(self.layers, Y) <= TOLERANCE:
            return PASS
        right = tanh_network(self.layers, self.X)[:, 0]
        worst = int(np.argmax(np.abs(Y - right)))
        text = _("At x = {x} the net gives {right}, and your formula {actual}.").format(
            x=show(self.X[worst]), right=number(right[worst]), actual=number(Y[worst])
        )
        styles = [f".{digits}{kind}" for kind in "fg" for digits in range(5)]
        is_rounded = any(self.miss(self.rounded(style), Y) < 1e-9 for style in styles)
        raise Wrong(text, ROUNDED if is_rounded else None)

    def miss(self, layers: Layers, Y: Array) -> float:
        """How far Y is from these layers' outputs at most, as a share of the output's range."""
        spread = np.ptp(tanh_network(self.layers, self.X))
        return float(np.abs(tanh_network(layers, self.X)[:, 0] - Y).max()) / float(spread)

    def rounded(self, style: str) -> Layers:
        written = np.vectorize(lambda weight: float(format(weight, style)))
        return [(written(W), written(b)) for W, b in self.layers]

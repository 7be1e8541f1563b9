"""The product's words for a MATLAB student, where those for Python would mislead."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial

from grader import i18n
from grader.core import showing
from grader.core.habits import Habits
from grader.core.matlab import notation
from grader.i18n import N_, _

# The opening words of a message, and the message that takes its place. A lab adds its own.
GENERAL = {
    "Define it at the top level of your file": N_(
        "Define it under that name, in a file of its own or at the end of your script."
    ),
    "It should return a dict with that key": N_("It should return a struct with that field set."),
    "Look at the marked line, and at the brackets": N_(
        "Look at the marked line, and at the brackets and the `end`s above it."
    ),
    "Look for a list or an array that never": N_(
        "Look for an array that is huge, or never stops growing."
    ),
    "Take out pauses such as": N_("Take out whatever makes it wait."),
    "Look for `os._exit`": N_(
        "Look for very deep recursion, or code that closes files it did not open."
    ),
    "The function gives back `None`": N_(
        "The function has no output, or leaves it empty. Printing a result does not return it."
    ),
    "Your matrix is transposed.": N_(
        "Your matrix is transposed. Samples are columns, and a weight matrix has a row a neuron."
    ),
    "The result should be ({names}), and": N_(
        "The outputs should be [{names}], and yours are {value}."
    ),
    "The result should be a dict": N_(
        "The result should be a struct with the fields {names}, and yours is {value}."
    ),
    "The dict has no value for": N_("The struct has no value for `{name}`."),
    "The result should be a list of chromosomes": N_(
        "The result should be a cell array of chromosomes, and yours is {value}."
    ),
    "The manual uses MATLAB's toolbox, and keeps samples": N_(
        "The manual uses MATLAB's toolbox. Here you write the functions yourself."
    ),
    "A net with R inputs, H hidden neurons and S outputs is a dict": N_(
        "A net with R inputs, H hidden neurons and S outputs is a struct: `W1` is H×R, `b1` is "
        "H×1, `W2` is S×H, and `b2` is S×1. On one sample it gives:"
    ),
    "Gradient descent lowers the mean squared error. With": N_(
        "Gradient descent lowers the mean squared error. With the hidden outputs as the columns of "
        "`A`, Σ a sum over samples, and ⊙ a product of matching elements, the gradients are:"
    ),
    "`N2 = 2 (Y − T) / (Q S)": "`N2 = 2 (Y − T) / (Q S),   N1 = (1 − A ⊙ A) ⊙ (W2ᵀ N2)`",
    "`∇W2 = N2ᵀ A": "`∇W2 = N2 Aᵀ,   ∇b2 = Σ N2,   ∇W1 = N1 Xᵀ,   ∇b1 = Σ N1`",
}

_EVERYDAY = {"error", "size", "length", "rand", "width", "height", "numel", "max", "min", "sum"}
_UPDATE = re.compile(r"(\w+) ([-+−])= ")
_PAIRS = re.compile(r"\[\(\d+, \d+\)(?:, \(\d+, \d+\))*\]")
_CODE = re.compile(r"`[^`]+`")
_TUPLE = re.compile(r"^`\((\w+(?:, \w+)+)\)`$")
_MATRIX = re.compile(r"\[\[[^\[\]]*\](?:, \[[^\[\]]*\])*\]")


@contextmanager
def speaking(habits: Habits) -> Iterator[None]:
    """For a while, all messages and values come out as they are in MATLAB."""
    token = showing.notation.set(notation.quoted)
    try:
        with i18n.reworded(partial(instead, habits=habits), _with_matlab_code):
            yield
    finally:
        showing.notation.reset(token)


def instead(message: str, habits: Habits) -> str:
    for table in (habits.wording, GENERAL):
        if message.startswith(tuple(table)):
            return next(text for opening, text in table.items() if message.startswith(opening))
    return message


def hiding(function: str, parameters: Iterable[str]) -> str:
    """A warning, if a task's names are those of functions that a student would reach for."""
    warnings = []
    if function in _EVERYDAY:
        text = _("Your `{name}` hides MATLAB's own function of that name.")
        warnings.append(text.format(name=function))
        if function == "error":
            warnings.append(_("To stop with a message, use `assert`."))
    text = _("The parameter `{name}` hides MATLAB's own function; rename it if you need that.")
    warnings += [text.format(name=name) for name in parameters if name in _EVERYDAY]
    return " ".join(warnings)


def _with_matlab_code(text: str) -> str:
    """What stands in backticks is the same in every translation, so rules can rewrite it."""

    def matrix(found: re.Match[str]) -> str:
        return found[0][1:-1].replace("], [", "; ").replace(",", "")

    def pairs(found: re.Match[str]) -> str:
        return f"[{found[0][2:-2].replace('), (', '; ').replace(',', '')}]"

    def code(found: re.Match[str]) -> str:
        plain = found[0].replace("`None`", "`[]`").replace('"', "'")
        plain = _UPDATE.sub(r"\1 = \1 \2 ", plain)
        if _PAIRS.search(plain):  # a list chromosome, or a population of them
            return _PAIRS.sub(pairs, plain.replace("`[[", "`{[").replace("]]`", "]}`"))
        return _MATRIX.sub(matrix, _TUPLE.sub(r"`[\1]`", plain))

    return _CODE.sub(code, text)

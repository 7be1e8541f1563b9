"""Plain words for the ways in which code fails to give an answer."""

import re

from grader.i18n import N_, _
from grader.sandbox import limits
from grader.sandbox.protocol import Failure, FailureKind

# What happened, and what to look at.
_WORDS: dict[FailureKind, tuple[str, str]] = {
    "missing": (
        N_("`{name}` is not defined."),
        N_("Define it at the top level of your file, under that name."),
    ),
    "no-entry": (
        N_("`{name}` has no value for `{text}`."),
        N_("It should return a dict with that key filled in."),
    ),
    "signature": (
        N_("`{name}` takes other parameters than the task's: yours are ({text})."),
        N_("Give it exactly the parameters in this task's heading, in that order."),
    ),
    "syntax": (
        N_("`{name}` has a syntax error: {text}."),
        N_("Look at the marked line, and at the brackets and indentation just above it."),
    ),
    "unwritten": (N_("`{name}` is not written yet, or calls a function that is not."), ""),
    "error": (
        N_("`{name}` stopped with an error: {text}."),
        N_("Call it yourself with the same arguments, and print the shapes that it works with."),
    ),
    "import": (
        N_("`{name}` imports something that is not available: {text}."),
        N_("You may use the standard library, numpy and matplotlib."),
    ),
    "toolbox": (
        N_("`{name}` calls `{text}` from a MATLAB toolbox, which does what you were to write."),
        N_("No toolbox is there during grading. Write that step yourself, in plain MATLAB."),
    ),
    "lacking": (N_("`{name}` uses MATLAB that GNU Octave lacks: {text}."), ""),
    "input": (
        N_("`{name}` waits for input from the keyboard."),
        N_("Nobody types during grading: all that it needs is in its arguments."),
    ),
    "exit": (N_("`{name}` ends the program."), N_("It should return its result.")),
    "too-large": (
        N_("`{name}` returned far more data than the task calls for."),
        N_("Compare the shape of your result with the task."),
    ),
    "memory": (
        N_("`{name}` ran out of memory (the limit is {memory} MB)."),
        N_("Look for a list or an array that never stops growing."),
    ),
    "time": (
        N_("`{name}` did not finish in time (the limit is {seconds} s a call)."),
        N_("Look for a loop whose condition can stay true for ever."),
    ),
    "sleep": (
        N_("`{name}` slept or waited past the time limit ({seconds} s a call)."),
        N_("Take out pauses such as `time.sleep`."),
    ),
    "crash": (
        N_("`{name}` crashed the interpreter, or cut it off from the grader."),
        N_("Look for `os._exit`, `ctypes`, or very deep recursion."),
    ),
    "disk": (N_("`{name}` wrote too much to disk."), N_("It needs no files.")),
    "threads": (N_("`{name}` started too many threads."), N_("It needs none.")),
    "top-level": (
        N_("`{name}` could not be reached: the code outside your functions never finished."),
        N_("Move that code into a function of its own."),
    ),
}
_QUOTING = ("syntax", "error", "import", "toolbox", "lacking", "no-entry", "signature")
# Errors that are not about shapes, by what Octave or Python says.
_ADVICE = {
    r"\w' undefined|undefined in return list|^(NameError|UnboundLocalError)": N_(
        "Check how that name is spelt, and that it gets a value before it is used or returned."
    ),
    r"'cell'|cell array|'\{' undefined|cannot be indexed with \{": N_(
        "To take what is inside a cell array, use braces: `c{1}`, not `c(1)`."
        " Other arrays take no braces."
    ),
    r"called with too many": N_(
        "Compare the numbers of arguments and outputs in the call with the function's header."
    ),
}

_NOTES: dict[FailureKind, str] = {
    "syntax": N_("has a syntax error: {text}"),
    "import": N_("imports something that is not available: {text}"),
    "error": N_("stops with an error: {text}"),
    "toolbox": N_("calls `{text}` from a MATLAB toolbox"),
    "lacking": N_("uses MATLAB that GNU Octave lacks: {text}"),
    "input": N_("waits for input from the keyboard"),
    "exit": N_("ends the program"),
    "memory": N_("runs out of memory"),
    "time": N_("takes too long"),
    "sleep": N_("sleeps or waits too long"),
    "crash": N_("crashes the interpreter"),
    "disk": N_("writes too much to disk"),
    "threads": N_("starts too many threads"),
}


def explain(failure: Failure, name: str, allowed: limits.Limits, quote: bool) -> tuple[str, str]:
    """Without `quote`, nothing that the code said is repeated: it may hold hidden data."""
    finding, advice = _WORDS[failure.kind]
    if failure.kind == "error":
        advice = next(
            (text for sign, text in _ADVICE.items() if re.search(sign, failure.text)), advice
        )
    if not quote and failure.kind in _QUOTING:
        finding, advice = N_("`{name}` stopped with an error."), ""
    values = {"memory": limits.MEMORY // limits.MB, "seconds": f"{allowed.step:g}"}
    return _(finding).format(name=name, text=_tidy(failure.text), **values), _(advice)


def note(failure: Failure) -> str:
    cause = _(_NOTES.get(failure.kind, _NOTES["error"]))
    return _("Line {line} {cause}. That statement was skipped.").format(
        line=failure.line, cause=cause.format(text=_tidy(failure.text))
    )


def _tidy(text: str) -> str:
    """The child chose this text: keep it short, on one line, and free of terminal codes."""
    printable = "".join(char if char.isprintable() else " " for char in text[:300])
    return printable.replace("`", "'").strip().rstrip(".")

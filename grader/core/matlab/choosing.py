"""Decides whether files among which there is MATLAB are graded as MATLAB or as Python."""

from collections.abc import Collection, Iterable

from grader.core.habits import Habits
from grader.core.language import Language
from grader.core.matlab.language import Matlab
from grader.core.submission import NeedsAttention, Submission, rivalry
from grader.i18n import _
from grader.names import spellings
from grader.sandbox.child import Sandbox
from grader.sandbox.octave import layout, proof
from grader.sandbox.octave.program import OctaveProgram
from grader.sandbox.octave.sources import File
from grader.sandbox.program import Program
from grader.sandbox.protocol import Outline


def language_of(
    submission: Submission, sandbox: Sandbox, functions: list[str], habits: Habits
) -> Language:
    """A kit has a starter in each language, and a Python solution may come with MATLAB demos."""
    files = [File(name, submission.sources[name]) for name in submission.in_matlab]
    others = submission.sources.keys() - submission.in_matlab
    sources = {name: text for name, text in submission.sources.items() if name in others}
    python = Program(sandbox, sources, functions, submission.data)
    in_matlab = _written(layout.outlines(files, functions), functions)
    if submission.chosen in others or (others and not in_matlab and not submission.chosen):
        return Language(python)
    if others and not submission.chosen:
        with python:
            if in_python := _written(python.outline(), functions):
                raise rivalry([*in_python, *in_matlab])
    try:
        octave, _version = proof.working(sandbox)
    except proof.NoOctave as cause:
        text = _(
            "This is MATLAB code, which needs GNU Octave, and Octave does not work here: {cause}."
        )
        raise NeedsAttention("no-octave", text.format(cause=cause)) from None
    return Matlab(OctaveProgram(sandbox, octave, files, functions, submission.data), habits)


def _written(outlines: Iterable[Outline], functions: Collection[str]) -> list[str]:
    """The files that hold an attempt at any of the lab's functions."""
    return [
        outline.file
        for outline in outlines
        if any(spellings(each.name, functions) and not each.stub for each in outline.functions)
    ]

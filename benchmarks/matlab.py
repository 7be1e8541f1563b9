"""The MATLAB sample solutions, as submissions."""

from collections.abc import Mapping

from benchmarks import trial
from grader.authoring import Lab
from grader.core.grading import Grader
from grader.core.matlab import notation
from grader.core.results import Result
from grader.intake.submissions import submission


def right(lab: Lab, variant: int) -> str:
    """The sample solution, with the key's answers as its work by hand."""
    source = f"VARIANT = {variant}; {trial.solutions(lab, 'right.m')['right']}"
    if "answers" not in lab.functions:
        return source
    answers = notation.written(lab.answers(trial.variants(lab)[variant]))
    return f"{source}\nfunction result = answers()\n    result = {answers};\nend\n"


def grade(
    grader: Grader, files: str | Mapping[str, str | bytes], variant: int | None = None
) -> Result:
    """One script, or files by their names."""
    named = {"lab.m": files} if isinstance(files, str) else files
    sent = {name: text.encode() if isinstance(text, str) else text for name, text in named.items()}
    return grader.grade("sample", lambda: submission("sample", sent), variant)

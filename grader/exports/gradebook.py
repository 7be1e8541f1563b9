"""results.json and gradebook.csv."""

import csv
import io
from collections.abc import Sequence

import msgspec

from grader import __version__
from grader.core.results import Result
from grader.sandbox.proof import Proof

FORMAT = 1


def pretty_json(document: object) -> bytes:
    return msgspec.json.format(msgspec.json.encode(document), indent=2) + b"\n"


def results_json(lab: str, results: Sequence[Result], proof: Proof) -> bytes:
    header = {"format": FORMAT, "lab": lab, "version": __version__, "sandbox": proof}
    return pretty_json(header | {"submissions": [result.as_json() for result in results]})


def gradebook_csv(tasks: Sequence[str], results: Sequence[Result]) -> bytes:
    table = io.StringIO()
    writer = csv.writer(table)
    writer.writerow(["student", "variant", "status", "score", "max_score", *tasks, "flags"])
    for result in results:
        scores = {task.name: task.score for task in result.tasks}
        marks = [result.score, result.max_score, *map(scores.get, tasks)]
        writer.writerow(
            [
                _as_text(result.student),
                result.variant,
                result.status,
                *("" if mark is None else f"{mark:g}" for mark in marks),
                " ".join(flag.name for flag in result.flags),
            ]
        )
    # Excel needs the byte order mark to read Cyrillic names.
    return table.getvalue().encode("utf-8-sig")


def _as_text(cell: str) -> str:
    """Keep a spreadsheet from running a name as a formula, also where it splits at `;`."""
    return ";".join(
        f"'{part}" if part.lstrip(' "').startswith(("=", "+", "-", "@")) else part
        for part in cell.split(";")
    )

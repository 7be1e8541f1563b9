"""The self-check at the command line."""

import atexit
import codecs
import gc
import io
import json
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn

import click

from grader.files import replace_file
from grader.i18n import _

if TYPE_CHECKING:
    from grader.core.results import Result
    from grader.selfcheck.checking import SelfCheck

# What a Windows code page may lack, and what to print instead.
_LOOKALIKES = dict(zip("іІґҐ−–—×“”«»’ʼ", 'iIgG---x""""\'\'', strict=True))
_LOOKALIKES |= {"…": "...", "→": "->", "≥": ">=", "≤": "<=", "ᵀ": "^T", "²": "^2"}


def _lookalike(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return _LOOKALIKES.get(error.object[error.start], "?"), error.start + 1


def set_up_process() -> None:
    # The matrices are tiny, and the cores are shared out among submissions.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # By default, a tenth of a short run goes on searching freshly loaded libraries for garbage.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    codecs.register_error("lookalike", _lookalike)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="lookalike")


def check_options(command: Callable[..., Any]) -> Callable[..., Any]:
    folder = click.Path(file_okay=False, path_type=Path)
    for option in (
        click.option("--out", type=folder, default=".", help="Where to write the report."),
        click.option("--json", "as_json", is_flag=True, help="Print the result as JSON."),
        click.option("--variant", type=click.IntRange(0), help="Overrules VARIANT in the file."),
        click.argument("file", type=click.Path(exists=True, path_type=Path)),
    ):
        command = option(command)
    return command


def sign(good: bool) -> str:
    return click.style("ok  ", fg="green") if good else click.style("FAIL", fg="red")


def conclude(self_check: "SelfCheck", result: "Result", as_json: bool, out: Path) -> NoReturn:
    """Write the report, print the result, and exit with 0 on full marks."""
    report: Path | None = None
    try:
        out.mkdir(parents=True, exist_ok=True)
        replace_file(out / f"{self_check.lab}-report.html", self_check.report(result))
        report = out / f"{self_check.lab}-report.html"
    except OSError as error:
        click.echo(_("The report could not be written: {cause}.").format(cause=error), err=True)
    if as_json:
        # In ASCII, which is right on any console.
        click.echo(json.dumps(result.as_json() | {"report": report and str(report)}, indent=2))
    else:
        _print(result)
        if report:
            click.echo(_("Open {page}").format(page=report.resolve()))
    raise SystemExit(0 if result.score == result.max_score else 1)


def _print(result: "Result") -> None:
    for task in result.tasks:
        click.echo(f"{sign(task.passed)} {task.name:<20} {task.score:>4g} / {task.max_score:g}")
        titles = [f"{_(hint.title)}." for hint in task.mistakes]
        if text := " ".join([*titles, task.message]).strip():
            click.echo(click.wrap_text(text, 92, initial_indent=" " * 7, subsequent_indent=" " * 7))
    for text in [note.text for note in result.notes] + [flag.text for flag in result.flags]:
        click.secho(text, fg="yellow")
    if result.score is not None:
        text = _("Total: {score:g} / {most:g}")
        click.secho(text.format(score=result.score, most=result.max_score), bold=True)

"""Commands that give marks: grade, check and demo."""

import json
import time
from pathlib import Path
from typing import TYPE_CHECKING

import click

from grader import labs
from grader.cli.shared import FOLDER, course_option, jobs_option, open_course, progress, sign
from grader.errors import UserError
from grader.i18n import _, ngettext
from grader.sandbox.choice import Choice

if TYPE_CHECKING:
    from grader.core.results import Result

EXISTING = click.Path(exists=True, path_type=Path)
MOST_LISTED = 10


@click.command()
@click.argument("lab")
@click.argument("submissions", type=EXISTING)
@click.option("--out", type=FOLDER, help="Where to write.  [default: results/LAB in the course]")
@jobs_option
@click.option("--no-reports", is_flag=True, help="Write marks only.")
@click.option("--no-sandbox", is_flag=True, help="Run student code with all of your rights.")
@course_option
def grade(
    lab: str,
    submissions: Path,
    out: Path | None,
    jobs: int | None,
    no_reports: bool,
    no_sandbox: bool,
    folder: Path,
) -> None:
    """Grade a folder of submissions, or one file, on hidden data."""
    with Choice(confine=not no_sandbox, expect_plots=submissions.is_dir()) as choice:
        results = _grade(choice, lab, submissions, folder, out, jobs, not no_reports, no_sandbox)
    if any(result.status == "grader_error" for result in results):
        raise SystemExit(1)


@click.command()
@click.option("--out", type=FOLDER, default="labgrade-demo", show_default=True, help="Its folder.")
def demo(out: Path) -> None:
    """Grade a small class of samples with typical mistakes."""
    with Choice(expect_plots=True) as choice:
        from grader.demo import write_class

        write_class(labs.find("perceptron"), out / "samples")
        _grade(choice, "perceptron", out / "samples", out, out, None, True, may_be_unconfined=True)


def _grade(
    choice: Choice,
    name: str,
    submissions: Path,
    folder: Path,
    out: Path | None,
    jobs: int | None,
    reports: bool,
    may_be_unconfined: bool,
) -> list["Result"]:
    started = time.monotonic()
    from grader import parallel
    from grader.batch import Batch
    from grader.course.folder import OWN_NAMES, SECRET
    from grader.intake.folder import deliveries
    from grader.labs.casebook import Casebook
    from grader.labs.variants import Variants

    course, lab = open_course(folder), labs.find(name)
    out = out or folder / "results" / lab.name
    if out.resolve() == submissions.resolve():
        raise UserError(_("Give --out a folder other than that of the submissions."))
    handed_in = deliveries(submissions, [out, *(folder / own for own in OWN_NAMES)])
    if created := course.start():
        text = _("Started a course in {folder}: wrote {files}.")
        click.echo(text.format(folder=folder.resolve(), files=", ".join(created)))
    secret = course.secret()
    casebook = Casebook(lab, Variants(lab, folder, secret), secret)
    proof = choice.prove([folder / SECRET, submissions])
    if not proof.confined and not may_be_unconfined:
        text = _(
            "Student code cannot be confined here ({problem}). Grade on Linux, or in WSL2 or "
            "Docker. With --no-sandbox it runs all the same, with all of your rights."
        )
        raise UserError(text.format(problem=proof.problem))
    batch = Batch(casebook, choice.sandbox, out, reports)
    with progress(_("Grading"), len(handed_in)) as advance:
        results = batch.run(handed_in, jobs or parallel.cores(), advance)
    batch.publish(results, proof)
    _summarise(results, time.monotonic() - started)
    click.echo(_("Open {page}").format(page=(out / "index.html").resolve()))
    return results


def _summarise(results: list["Result"], seconds: float) -> None:
    scores = [result.score for result in results if result.score is not None]
    text = _("Graded {graded} of {all} in {seconds:.1f} s.")
    line = text.format(graded=len(scores), all=len(results), seconds=seconds)
    if scores:
        text = _("Mean mark: {mean:.1f}. Full marks: {full}.")
        full = sum(result.passed for result in results)
        line += " " + text.format(mean=sum(scores) / len(scores), full=full)
    click.echo(line)
    if flagged := [result for result in results if result.flags]:
        count = len(flagged)
        text = ngettext("{count} needs your attention:", "{count} need your attention:", count)
        click.secho(text.format(count=count), fg="yellow")
        for result in flagged[:MOST_LISTED]:
            click.echo(f"  {result.student}: {' '.join(flag.text for flag in result.flags)}")
        if count > MOST_LISTED:
            click.echo("  " + _("The class page lists the rest."))


@click.command()
@click.argument("name", metavar="LAB")
@click.argument("file", type=EXISTING)
@click.option("--variant", type=click.IntRange(0), help="Overrules VARIANT in the file.")
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
@click.option("--out", type=FOLDER, default=".", help="Where to write the report.  [default: here]")
@course_option
def check(
    name: str, file: Path, variant: int | None, as_json: bool, out: Path, folder: Path
) -> None:
    """Check your own work on public cases. The exit status is 0 on full marks."""
    with Choice() as choice:
        from msgspec.structs import replace

        from grader.batch import grader_for
        from grader.files import replace_file
        from grader.intake.folder import one_student
        from grader.labs.casebook import Casebook
        from grader.labs.variants import Variants
        from grader.reports import pages

        course, lab, work = open_course(folder), labs.find(name), one_student(file)
        casebook = Casebook(lab, Variants(lab, folder, course.secret()))
        choice.prove()
        result = grader_for(casebook, choice.sandbox).grade(work.student, work.read, variant)
    report = out / f"{lab.name}-report.html"
    try:
        out.mkdir(parents=True, exist_ok=True)
        replace_file(report, pages.report(_(lab.title), result, self_check=True))
        result = replace(result, report=str(report))
    except OSError as error:
        click.echo(_("The report could not be written: {cause}.").format(cause=error), err=True)
    if as_json:
        click.echo(json.dumps(result.as_json(), indent=2))  # ASCII, so right on any console
    else:
        _print_result(result)
    raise SystemExit(0 if result.passed else 1)


def _print_result(result: "Result") -> None:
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
    if result.report:
        click.echo(_("Open {page}").format(page=Path(result.report).resolve()))

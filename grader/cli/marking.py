"""Commands that give marks: grade, check and demo."""

import json
from pathlib import Path
from typing import TYPE_CHECKING

import click

from grader import labs
from grader.cli.shared import (
    EXISTING,
    FOLDER,
    course_option,
    jobs_option,
    no_sandbox_option,
    open_course,
    sign,
    worksheet_option,
)
from grader.errors import UserError
from grader.i18n import _
from grader.sandbox.choice import Choice

if TYPE_CHECKING:
    from grader.core.results import Result


@click.command()
@click.argument("name", metavar="LAB")
@click.argument("submissions", type=EXISTING, required=False)
@worksheet_option("Moodle's grading worksheet, for identities and times.")
@click.option("--out", type=FOLDER, help="Where to write.  [default: results/LAB in the course]")
@jobs_option
@click.option("--no-reports", is_flag=True, help="Write marks only.")
@no_sandbox_option
@course_option
def grade(
    name: str,
    submissions: Path | None,
    worksheet: Path | None,
    out: Path | None,
    jobs: int | None,
    no_reports: bool,
    no_sandbox: bool,
    folder: Path,
) -> None:
    """Grade an LMS download, a folder or one file on hidden data.

    Only what has changed is run. Without SUBMISSIONS, the stored attempts are brought up to date.
    """
    with Choice(confine=not no_sandbox, expect_plots=bool(submissions)) as choice:
        from grader.cli import running
        from grader.course.folder import OWN_NAMES
        from grader.intake.worksheet import Worksheet

        course, lab = open_course(folder), labs.find(name)
        out = out or folder / "results" / lab.name
        if submissions and out.resolve() == submissions.resolve():
            raise UserError(_("Give --out a folder other than that of the submissions."))
        sheet = Worksheet.read(worksheet) if worksheet else None
        ignored = [
            out,
            *(folder / own for own in OWN_NAMES),
            *filter(None, [worksheet, course.roster()]),
        ]
        with running.opened(course, may_start=bool(submissions)) as store:
            running.take_in(store, lab, submissions, ignored, sheet)
            update = running.Update(course, store, lab, out, not no_reports)
            update.run_code(choice, jobs, [submissions] if submissions else [], no_sandbox)
            results = update.publish()
    if any(result.status == "grader_error" for result in results):
        raise SystemExit(1)


@click.command()
@click.option("--out", type=FOLDER, default="labgrade-demo", show_default=True, help="Its folder.")
def demo(out: Path) -> None:
    """Grade a small class of samples with typical mistakes."""
    with Choice(expect_plots=True) as choice:
        from grader.cli import running
        from grader.course.folder import STORE
        from grader.demo import write_class

        course, lab = open_course(out), labs.find("perceptron")
        if (out / STORE).exists() and not (out / "samples").is_dir():
            raise UserError(
                _("There is a course in {folder}. Give the demo another --out.").format(folder=out)
            )
        write_class(lab, out / "samples")
        with running.opened(course, may_start=True) as store:
            running.take_in(store, lab, out / "samples", [], None)
            update = running.Update(course, store, lab, out)
            update.run_code(choice, None, [], unconfined=True)
            update.publish()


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

        from grader.course import policy
        from grader.files import replace_file
        from grader.intake import deliveries, submissions
        from grader.labs.casebook import Casebook
        from grader.labs.variants import Variants
        from grader.reports import pages

        course, lab, work = open_course(folder), labs.find(name), deliveries.one_student(file)
        casebook = Casebook(lab, Variants(lab, folder, course.secret()))
        choice.prove()
        grader = casebook.grader(choice.sandbox)
        result = grader.grade(work.sender.name, lambda: submissions.read(work), variant)
    result = policy.weighted(result, course.settings.of(lab.name).points_of(lab.tasks))
    result = replace(result, flags=[flag for flag in result.flags if not flag.private])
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

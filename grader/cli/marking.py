"""Commands that give marks: grade, check and demo."""

from pathlib import Path

import click

from grader import labs
from grader.cli.shared import (
    EXISTING,
    FOLDER,
    course_option,
    jobs_option,
    no_sandbox_option,
    open_course,
    worksheet_option,
)
from grader.errors import UserError
from grader.i18n import _
from grader.sandbox.choice import Choice
from grader.selfcheck import terminal


@click.command()
@click.argument("name", metavar="LAB")
@click.argument("submissions", type=EXISTING, required=False)
@worksheet_option("Moodle's grading worksheet, for identities and times.")
@click.option("--out", type=FOLDER, help="Where to write.  [default: results/LAB in the course]")
@jobs_option
@click.option("--no-reports", is_flag=True, help="Write marks only.")
@click.option("--again", is_flag=True, help="Run everything anew, and let released marks move.")
@no_sandbox_option
@course_option
def grade(
    name: str,
    submissions: Path | None,
    worksheet: Path | None,
    out: Path | None,
    jobs: int | None,
    no_reports: bool,
    again: bool,
    no_sandbox: bool,
    folder: Path,
) -> None:
    """Grade an LMS download, a folder or one file on hidden data.

    Only what has changed is run. Without SUBMISSIONS, the stored attempts are brought up to date.
    """
    with Choice(confine=not no_sandbox) as choice:
        from grader.cli import running
        from grader.course import importing, releasing
        from grader.course.folder import OWN_NAMES
        from grader.course.ledger import Ledger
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
            importing.take_in(store, lab, submissions, ignored, sheet)
            if again:
                with store.transaction():
                    releasing.regrade(Ledger(store, course.settings, lab))
            update = running.Update(course, store, lab, out, not no_reports)
            update.run_code(choice, jobs, [submissions] if submissions else [], no_sandbox)
            results = update.publish()
    if any(result.status == "grader_error" for result in results):
        raise SystemExit(1)


@click.command()
@click.option("--out", type=FOLDER, default="labgrade-demo", show_default=True, help="Its folder.")
def demo(out: Path) -> None:
    """Grade a small class of samples with typical mistakes."""
    with Choice() as choice:
        from grader.cli import running
        from grader.course import importing
        from grader.course.folder import STORE
        from grader.demo import write_class

        course, lab = open_course(out), labs.find("perceptron")
        if (out / STORE).exists() and not (out / "samples").is_dir():
            raise UserError(
                _("There is a course in {folder}. Give the demo another --out.").format(folder=out)
            )
        write_class(lab, out / "samples")
        with running.opened(course, may_start=True) as store:
            importing.take_in(store, lab, out / "samples", [], None)
            update = running.Update(course, store, lab, out)
            update.run_code(choice, None, [], unconfined=True)
            update.publish()


@click.command()
@click.argument("name", metavar="LAB")
@terminal.check_options
@course_option
def check(
    name: str, file: Path, variant: int | None, as_json: bool, out: Path, folder: Path
) -> None:
    """Check one submission on public cases. The exit status is 0 on full marks."""
    with Choice() as choice:
        from grader.labs.casebook import Casebook
        from grader.labs.variants import Variants
        from grader.selfcheck.checking import SelfCheck

        course, lab = open_course(folder), labs.find(name)
        casebook = Casebook(lab, Variants(lab, folder, course.secret()))
        choice.prove()
        points = course.settings.of(lab.name).points_of(lab.tasks)
        self_check = SelfCheck(lab.name, lab.title, points, casebook.grader(choice.sandbox))
        result = self_check.of_file(file, variant)
    terminal.conclude(self_check, result, as_json, out)


COMMANDS = [grade, check, demo]

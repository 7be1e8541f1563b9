"""The command that shows how one student's mark came about."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from grader import __version__, labs
from grader.cli.shared import FOLDER, course_option, no_sandbox_option, open_course
from grader.errors import UserError
from grader.i18n import _
from grader.sandbox.choice import Choice

if TYPE_CHECKING:
    from grader.course.folder import Course
    from grader.course.ledger import Account, Ledger
    from grader.course.records import Attempt


def _section(heading: str, lines: Iterable[str]) -> None:
    click.secho(heading, bold=True)
    for line in lines:
        click.echo(f"  {line}")


@click.command()
@click.argument("name", metavar="LAB")
@click.argument("student")
@click.option(
    "--replay",
    type=click.IntRange(1),
    metavar="N",
    help="Run attempt N again, and compare. It changes no mark.",
)
@click.option("--out", type=FOLDER, help="Write each attempt's files and report there.")
@no_sandbox_option
@course_option
def show(
    name: str, student: str, replay: int | None, out: Path | None, no_sandbox: bool, folder: Path
) -> None:
    """Show a student's attempts, the arithmetic of their mark, and each manual change."""
    from grader.cli import running
    from grader.course import decisions
    from grader.course.history import History
    from grader.course.ledger import Ledger

    course, lab = open_course(folder), labs.find(name)
    with running.opened(course) as store:
        ledger = Ledger(store, course.settings, lab)
        account = decisions.account_of(ledger, student)
        if replay and replay > len(account.attempts):
            text = _("There is no attempt {number}: {name} has {count}.")
            count = len(account.attempts)
            raise UserError(text.format(number=replay, name=account.label, count=count))
        history, mark = History(ledger, account), ledger.mark(account)
        click.secho(f"{account.label} · {_(lab.title)}", bold=True)
        for attempt in account.attempts:
            _section(history.heading(attempt, mark), history.of_attempt(attempt))
        _section(_("How the mark comes about"), history.arithmetic(mark))
        _section(_("Manual changes"), history.changes() or ["—"])
        if out:
            _write_out(ledger, account, out)
        if replay:
            decisions.student_of(account)
            _replay(course, ledger, account.attempts[replay - 1], no_sandbox)


def _write_out(ledger: "Ledger", account: "Account", out: Path) -> None:
    from grader.files import replace_file
    from grader.publishing import zipped
    from grader.reports import pages

    out.mkdir(parents=True, exist_ok=True)
    for number, attempt in enumerate(account.attempts, 1):
        files = {f"attempt-{number}.zip": zipped(ledger.store, attempt)}
        if account.student:
            result = ledger.result_of(account, attempt)
            page = pages.report(_(ledger.lab.title), result, self_check=False)
            files[f"attempt-{number}.html"] = page
        for file, content in files.items():
            replace_file(out / file, content)
            click.echo(_("Wrote {file}").format(file=(out / file).resolve()))


def _replay(course: "Course", ledger: "Ledger", attempt: "Attempt", unconfined: bool) -> None:
    from grader import jobs
    from grader.cli import running
    from grader.course.history import differences
    from grader.labs.variants import Variants

    with Choice(confine=not unconfined) as choice:
        lab, secret = ledger.lab, course.secret()
        backlog = jobs.Backlog(lab, Variants(lab, course.folder, secret), secret, not unconfined)
        job = backlog.job(ledger, attempt)
        cases = backlog.casebook(job.edition)
        running.prove(choice, course, [], unconfined)
        grader = cases.grader(choice.sandbox)
        result = jobs.run(job, grader, ledger.store.file)
        grader.close()
    stored = ledger.store.result(attempt.result) if attempt.result else None
    heading = _("Replayed by labgrade {version}, which changes no mark")
    _section(heading.format(version=__version__), differences(stored, result))


COMMANDS = [show]

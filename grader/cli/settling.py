"""Commands for the class and its marks: roster, resolve, override, extend and export."""

from datetime import datetime
from itertools import groupby
from pathlib import Path

import click

from grader import labs
from grader.cli.shared import (
    FOLDER,
    course_option,
    no_sandbox_option,
    open_course,
    worksheet_option,
)
from grader.errors import UserError
from grader.i18n import _, ngettext
from grader.sandbox.choice import Choice

TABLE = range(1, 51)  # the variants that every lab has


def _reason(context: click.Context, option: click.Parameter, text: str) -> str:
    if not text.strip():
        raise click.BadParameter(_("say why"))
    return text.strip()


def _date(text: str) -> datetime:
    from grader.intake import dates

    try:
        return dates.parse(text)
    except ValueError as error:
        raise UserError(f"{error}.") from None


def _score(text: str) -> float:
    from grader.intake.columns import decimal

    return decimal(text)


reason_option = click.option(
    "--reason", required=True, callback=_reason, help="Kept, and not shown to the student."
)


@click.command()
@course_option
def roster(folder: Path) -> None:
    """Deal out the variants that roster.csv or roster.xlsx lacks, and print them by group."""
    from grader.cli import running
    from grader.course import enrolment, people
    from grader.course.records import Student

    course = open_course(folder)
    if not course.roster():
        text = _("Put the list of students in {folder} as roster.csv or roster.xlsx.")
        raise UserError(text.format(folder=folder.resolve()))
    with running.opened(course, may_start=True) as store, store.transaction():
        fresh = course.settings.variants == "fresh"
        dealt = enrolment.deal(store, TABLE, fresh, course.secret())
        if dealt and fresh:
            store.keep_note("secret of fresh variants", running.secret_digest(course))
        students = store.all(Student)
    named = people.labels(students)
    students.sort(key=lambda each: (each.group, people.alphabetically(named[each.id])))
    for group, members in groupby(
        (each for each in students if each.on_roster), lambda each: each.group
    ):
        click.secho(group or _("No group"), bold=True)
        for student in members:
            click.echo(f"  {student.variant or '—':>4}  {named[student.id]}")
    if dealt:
        text = ngettext("Dealt {count} new variant.", "Dealt {count} new variants.", len(dealt))
        click.echo(text.format(count=len(dealt)), err=True)
    for student in students:
        if student.variant and not student.on_roster:
            text = _("{name} is no longer on the roster, and had variant {variant}.")
            click.echo(text.format(name=named[student.id], variant=student.variant), err=True)


@click.command()
@click.argument("name", metavar="LAB")
@click.argument("who", metavar="NAME")
@click.option("--student", "students", multiple=True, help="Whose work it is. Repeat for a team.")
@click.option("--new", is_flag=True, help="It is someone who is not known yet.")
@click.option("--file", help="Which of the files is the answer.")
@click.option("--variant", type=click.IntRange(0), help="Its variant, for this lab.")
@click.option("--submitted", metavar="DATE", help="When the newest attempt was handed in.")
@click.option("--ignore", is_flag=True, help="It is nobody's work.")
@no_sandbox_option
@course_option
def resolve(
    name: str,
    who: str,
    students: tuple[str, ...],
    new: bool,
    file: str | None,
    variant: int | None,
    submitted: str | None,
    ignore: bool,
    no_sandbox: bool,
    folder: Path,
) -> None:
    """Settle what needs attention, and grade it. NAME is as the class page shows it."""
    if not (students or new or file or variant is not None or submitted or ignore):
        raise click.UsageError(_("Give at least one of the options; see --help."))
    if bool(students) + new + ignore > 1:
        raise click.UsageError(_("Give only one of --student, --new and --ignore."))
    with Choice(confine=not no_sandbox) as choice:
        from grader.cli import running
        from grader.course import decisions
        from grader.course.ledger import Ledger

        course, lab = open_course(folder), labs.find(name)
        with running.opened(course) as store:
            with store.transaction():
                ledger = Ledger(store, course.settings, lab)
                account = decisions.work_of(ledger, who)
                source = decisions.source_of(ledger, account)
                if students or new:
                    decisions.give_to(ledger, source, students)
                if file:
                    decisions.choose_file(account, source, file)
                if submitted:
                    account.attempts[-1].submitted = _date(submitted)
                    store.save(account.attempts[-1])
                source.variant = source.variant if variant is None else variant
                source.ignored = ignore
                store.save(source)
                running.match(store, lab)
            update = running.Update(course, store, lab)
            update.run_code(choice, None, [], no_sandbox)
            update.publish()


@click.command()
@click.argument("name", metavar="LAB")
@click.argument("student")
@click.option("--score", type=_score, metavar="NUMBER", help="The mark, or the task's points.")
@click.option("--task", default="", help="Change this task alone.")
@click.option("--withdraw", is_flag=True, help="Take the override back.")
@reason_option
@course_option
def override(
    name: str,
    student: str,
    score: float | None,
    task: str,
    withdraw: bool,
    reason: str,
    folder: Path,
) -> None:
    """Set a mark by hand, for the attempt that now counts."""
    from grader.cli import running
    from grader.course import decisions
    from grader.course.ledger import Ledger

    if withdraw == (score is not None):
        raise click.UsageError(_("Give either --score or --withdraw."))
    course, lab = open_course(folder), labs.find(name)
    with running.opened(course) as store:
        ledger = Ledger(store, course.settings, lab)
        decisions.override(ledger, decisions.account_of(ledger, student), score, task, reason)
        running.Update(course, store, lab).publish()


@click.command()
@click.argument("name", metavar="LAB")
@click.argument("student")
@click.option("--until", metavar="DATE", help="The new deadline, such as 2027-03-20.")
@click.option("--days", type=click.IntRange(0, 3650), help="Days after the usual deadline.")
@reason_option
@course_option
def extend(
    name: str, student: str, until: str | None, days: int | None, reason: str, folder: Path
) -> None:
    """Give one student a later deadline. It replaces any earlier extension."""
    from grader.cli import running
    from grader.course import decisions
    from grader.course.ledger import Ledger

    if (until is None) == (days is None):
        raise click.UsageError(_("Give either --until or --days."))
    course, lab = open_course(folder), labs.find(name)
    with running.opened(course) as store:
        ledger = Ledger(store, course.settings, lab)
        account = decisions.account_of(ledger, student)
        moment = decisions.extend(
            ledger, account, _date(until) if until is not None else days or 0, reason
        )
        text = _("The deadline of {name} is now {deadline:%Y-%m-%d %H:%M}.")
        click.echo(text.format(name=account.label, deadline=moment))
        if lab.name in store.labs():
            running.Update(course, store, lab).publish()


@click.command()
@click.argument("name", metavar="[LAB]", required=False)
@click.option(
    "--format",
    "kind",
    required=True,
    type=click.Choice(["moodle", "canvas", "xlsx"], case_sensitive=False),
)
@worksheet_option("Moodle's worksheet, or Canvas's gradebook, to fill in.")
@click.option("--column", default="", help="The assignment's column in Canvas.")
@click.option("--out", type=FOLDER, help="Where to write.  [default: exports in the course]")
@course_option
def export(
    name: str | None, kind: str, worksheet: Path | None, column: str, out: Path | None, folder: Path
) -> None:
    """Write files to upload to the LMS, or a workbook of all labs."""
    from grader import exporting
    from grader.cli import running
    from grader.course.ledger import Ledger
    from grader.files import replace_file
    from grader.intake.worksheet import Worksheet

    if not name and kind != "xlsx":
        raise click.UsageError(_("Name the lab."))
    course, lab = open_course(folder), labs.find(name) if name else None
    with running.opened(course) as store:
        graded = [each for each in labs.names() if each in store.labs()]
        if not graded or (lab and lab.name not in graded):
            raise UserError(_("There are no marks yet. Run `grade` first."))
        if kind == "xlsx" or not lab:
            made = exporting.as_workbook(
                [Ledger(store, course.settings, labs.find(each)) for each in graded]
            )
        elif kind == "canvas":
            made = exporting.for_canvas(Ledger(store, course.settings, lab), worksheet, column)
        else:
            with store.transaction():
                sheet = running.match(store, lab, Worksheet.read(worksheet) if worksheet else None)
            made = exporting.for_moodle(Ledger(store, course.settings, lab), sheet)
        out = out or folder / "exports"
        out.mkdir(parents=True, exist_ok=True)
        for file, content in made.files.items():
            replace_file(out / file, content)
            click.echo(_("Wrote {file}").format(file=(out / file).resolve()))
    click.echo(
        ngettext("{count} mark is exported.", "{count} marks are exported.", made.marks).format(
            count=made.marks
        )
    )
    heading = ngettext("{count} is left blank:", "{count} are left blank:", len(made.left_out))
    running.list_people(heading, made.left_out, most=len(made.left_out))
    heading = ngettext(
        "{count} grade in Moodle will change:",
        "{count} grades in Moodle will change:",
        len(made.replaced),
    )
    running.list_people(heading, made.replaced, most=len(made.replaced))
    if made.advice:
        click.echo(made.advice)


COMMANDS = [roster, resolve, override, extend, export]

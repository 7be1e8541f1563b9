"""Commands by which the instructor decides: variants, doubtful work, marks and deadlines."""

from itertools import groupby
from pathlib import Path

import click

from grader import labs
from grader.cli.shared import (
    course_option,
    no_sandbox_option,
    open_course,
)
from grader.errors import UserError
from grader.i18n import _, ngettext
from grader.sandbox.choice import Choice

FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


def _reason(context: click.Context, option: click.Parameter, text: str) -> str:
    if not text.strip():
        raise click.BadParameter(_("say why"))
    return text.strip()


def _score(text: str) -> float:
    from grader.intake.columns import decimal

    return decimal(text)


reason_option = click.option(
    "--reason", required=True, callback=_reason, help="Kept, and not shown to the student."
)


@click.command()
@click.option(
    "--same", nargs=2, metavar="OLD NEW", help="These are one student, whose name was corrected."
)
@course_option
def roster(same: tuple[str, str] | None, folder: Path) -> None:
    """Deal out the variants that roster.csv or roster.xlsx lacks, and print them by group."""
    from grader.cli import running
    from grader.course import merging, opening, people
    from grader.course.records import Student

    course = open_course(folder)
    if not course.roster():
        text = _("Put the list of students in {folder} as roster.csv or roster.xlsx.")
        raise UserError(text.format(folder=folder.resolve()))
    with running.opened(course, may_start=True) as store, store.transaction():
        if same:
            known = store.all(Student)
            old = people.find([each for each in known if not each.on_roster] or known, same[0])
            merging.merge(store, old, people.find([s for s in known if s is not old], same[1]))
        dealt = opening.deal(course, store)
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
        from grader.course import decisions, importing
        from grader.course.ledger import Ledger

        course, lab = open_course(folder), labs.find(name)
        with running.opened(course) as store:
            with store.transaction():
                ledger = Ledger(store, course.settings, lab)
                moment = decisions.date(submitted) if submitted else None
                resolution = decisions.Resolution(students, new, file, variant, moment, ignore)
                resolution.apply(ledger, decisions.work_of(ledger, who))
                importing.match(store, lab)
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
@click.option("--retake", is_flag=True, help="With a fresh variant, for the work that comes next.")
@click.option("--cap", type=_score, metavar="NUMBER", help="The most that the retake can earn.")
@click.option("--withdraw", is_flag=True, help="Take the newest extension or retake back.")
@reason_option
@course_option
def extend(
    name: str,
    student: str,
    until: str | None,
    days: int | None,
    retake: bool,
    cap: float | None,
    withdraw: bool,
    reason: str,
    folder: Path,
) -> None:
    """Give one student a later deadline, or a retake."""
    from grader.cli import running
    from grader.course import decisions, opening
    from grader.course.ledger import Ledger
    from grader.labs.variants import Variants

    if (until is not None) + (days is not None) + withdraw != 1:
        raise click.UsageError(_("Give one of --until, --days and --withdraw."))
    if cap is not None and not retake:
        raise click.UsageError(_("--cap goes with --retake."))
    course, lab = open_course(folder), labs.find(name)
    with running.opened(course) as store:
        with store.transaction():
            ledger = Ledger(store, course.settings, lab)
            account = decisions.account_of(ledger, student)
            moment = decisions.date(until) if until is not None else days or 0
            if withdraw:
                granted = decisions.withdraw_extension(ledger, account, reason)
            elif retake:
                variants = Variants(lab, folder, course.secret())
                granted = decisions.retake(ledger, account, moment, reason, cap, variants)
                opening.pin_secret(course, store)
            else:
                granted = decisions.extend(ledger, account, moment, reason)
        click.echo(decisions.told(ledger, granted))
        if retake and not withdraw:
            text = _("Write its sheet with `labgrade handout {lab} --variant {variant}`.")
            click.echo(text.format(variant=granted.variant, lab=lab.name))
        if lab.name in store.labs():
            running.Update(course, store, lab).publish()


@click.command()
@click.argument("name", metavar="LAB")
@click.argument("student", required=False)
@click.option("--part", default="", help="Which part, such as defence.")
@click.option("--score", metavar="SCORE", help="A number, or pass or fail.")
@click.option("--sheet", type=FILE, help="A CSV or XLSX file with names, and a column a part.")
@click.option("--withdraw", is_flag=True, help="Make the part blank again.")
@click.option("--reason", default="", help="Kept, and not shown to the student.")
@course_option
def enter(
    name: str,
    student: str | None,
    part: str,
    score: str | None,
    sheet: Path | None,
    withdraw: bool,
    reason: str,
    folder: Path,
) -> None:
    """Enter a manual part, such as the defence, for one student or from a spreadsheet."""
    from grader.cli import running
    from grader.course import decisions, part_sheets, parts
    from grader.course.ledger import Ledger

    if (score is not None) + withdraw != bool(student) or bool(student) == bool(sheet):
        raise click.UsageError(_("Give a student with --score or --withdraw, or else --sheet."))
    course, lab = open_course(folder), labs.find(name)
    with running.opened(course) as store:
        with store.transaction():
            ledger = Ledger(store, course.settings, lab)
            if sheet:
                entries = part_sheets.read(ledger, sheet, part and parts.named(ledger, part))
            else:
                account = decisions.account_of(ledger, student or "")
                entries = [parts.typed(ledger, decisions.student_of(account), part, score)]
            changed = parts.enter(ledger, entries, reason)
        click.echo(parts.told(changed))
        running.Update(course, store, lab).publish()


@click.command()
@click.argument("name", metavar="LAB")
@course_option
def release(name: str, folder: Path) -> None:
    """Open a lab's right values to students' reports, and fix its marks."""
    from grader.cli import running
    from grader.course import releasing
    from grader.course.ledger import Ledger
    from grader.labs.variants import Variants

    course, lab = open_course(folder), labs.find(name)
    with running.opened(course) as store:
        with store.transaction():
            variants = Variants(lab, folder, course.secret())
            releasing.release(Ledger(store, course.settings, lab), variants)
        click.echo("\n".join(releasing.summary(Ledger(store, course.settings, lab))))
        running.Update(course, store, lab).publish()


COMMANDS = [roster, resolve, override, extend, enter, release]

"""The command that prints sheets for the oral defence."""

import re
from pathlib import Path

import click

from grader import labs
from grader.cli.shared import FOLDER, course_option, open_course
from grader.errors import UserError
from grader.i18n import _, ngettext


@click.command()
@click.argument("name", metavar="LAB")
@click.option("--group", default="", help="Only this group.  [default: everyone]")
@click.option("--out", type=FOLDER, help="Where to write.  [default: defence in the course]")
@course_option
def defence(name: str, group: str, out: Path | None, folder: Path) -> None:
    """Write a page a student for the oral defence: code, mistakes, questions and an exercise."""
    from grader.cli import running
    from grader.course.ledger import Ledger
    from grader.defence.sheets import Roll
    from grader.files import replace_file

    course, lab = open_course(folder), labs.find(name)
    with running.opened(course) as store:
        if lab.name not in store.labs():
            raise UserError(_("There are no marks yet. Run `grade` first."))
        roll = Roll(Ledger(store, course.settings, lab), group)
        page = roll.page(course.secret())
    stem = "-".join([lab.name, *re.findall(r"\w+", group.casefold()[:60])])
    path = (out or folder / "defence") / f"{stem}.html"
    path.parent.mkdir(parents=True, exist_ok=True)
    replace_file(path, page)
    count = len(roll.candidates)
    text = ngettext("Wrote {count} sheet to {file}", "Wrote {count} sheets to {file}", count)
    click.echo(text.format(count=count, file=path.resolve()))
    for line in roll.left_out():
        click.secho(line, fg="yellow")


COMMANDS = [defence]

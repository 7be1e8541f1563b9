"""The command that writes files for the LMS, and spreadsheets."""

from pathlib import Path

import click

from grader import labs
from grader.cli.shared import FOLDER, course_option, open_course, worksheet_option
from grader.i18n import _, ngettext


@click.command()
@click.argument("name", metavar="[LAB]", required=False)
@click.option(
    "--format",
    "kind",
    required=True,
    type=click.Choice(["moodle", "canvas", "xlsx", "parts"], case_sensitive=False),
)
@worksheet_option("Moodle's worksheet, or Canvas's gradebook, to fill in.")
@click.option("--column", default="", help="The assignment's column in Canvas.")
@click.option("--group", default="", help="The one group to list in the sheet of manual parts.")
@click.option("--out", type=FOLDER, help="Where to write.  [default: exports in the course]")
@course_option
def export(
    name: str | None,
    kind: str,
    worksheet: Path | None,
    column: str,
    group: str,
    out: Path | None,
    folder: Path,
) -> None:
    """Write files to upload to the LMS, a workbook of all labs, or a sheet for manual parts."""
    from grader import exporting
    from grader.cli import running
    from grader.files import replace_file

    if not name and kind != "xlsx":
        raise click.UsageError(_("Name the lab."))
    course, lab = open_course(folder), labs.find(name) if name else None
    with running.opened(course) as store:
        made = exporting.make(store, course.settings, lab, kind, worksheet, column, group)
        out = out or folder / "exports"
        out.mkdir(parents=True, exist_ok=True)
        for file, content in made.files.items():
            replace_file(out / file, content)
            click.echo(_("Wrote {file}").format(file=(out / file).resolve()))
    if kind != "parts":
        text = ngettext("{count} mark is exported.", "{count} marks are exported.", made.marks)
        click.echo(text.format(count=made.marks))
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


COMMANDS = [export]

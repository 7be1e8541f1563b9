"""The command that writes files for the LMS, and spreadsheets."""

from pathlib import Path

import click

from grader import labs
from grader.cli.shared import FOLDER, course_option, open_course, worksheet_option
from grader.i18n import _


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
    for sentence, people in made.told():
        click.secho(sentence, fg="yellow" if people else None)
        for person, text in people:
            click.echo(f"  {person}: {text}")


COMMANDS = [export]

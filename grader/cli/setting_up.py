"""The command that starts a course."""

from pathlib import Path

import click

from grader.cli.shared import course_option, open_course
from grader.errors import UserError
from grader.i18n import LANGUAGES, _, use_language


@click.command()
@click.option("--language", type=click.Choice(LANGUAGES, case_sensitive=False))
@click.option(
    "--from",
    "earlier",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="An earlier course, whose settings, variants and labs to take.",
)
@course_option
def init(language: str | None, earlier: Path | None, folder: Path) -> None:
    """Start a course: its settings, and the secret that seeds its hidden data."""
    if language and earlier:
        raise click.UsageError(_("Give either --language or --from."))
    course = open_course(folder)
    use_language(language or "en")
    if course.is_started:
        text = _("There is a course in {folder} already. To change it, edit its course.yaml.")
        raise UserError(text.format(folder=folder.resolve()))
    copied = []
    if earlier:
        from grader.course import succession

        copied = succession.carry_over(open_course(earlier), course)
    text = _("Started a course in {folder}: wrote {files}.")
    with course.alone():
        files = ", ".join([*copied, *course.start(language or "en")])
        click.echo(text.format(folder=folder.resolve(), files=files))
    if earlier:
        click.echo(_("The old deadlines and roster are left out. Set new ones in course.yaml."))
    click.echo(_("Keep course.secret from students, and back it up: the same marks need it."))


COMMANDS = [init]

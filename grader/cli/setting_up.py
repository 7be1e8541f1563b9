"""The command that starts a course."""

from pathlib import Path

import click

from grader.cli.shared import course_option, open_course
from grader.errors import UserError
from grader.i18n import LANGUAGES, _, use_language


@click.command()
@click.option("--language", type=click.Choice(LANGUAGES, case_sensitive=False), default="en")
@course_option
def init(language: str, folder: Path) -> None:
    """Start a course: its settings, and the secret that seeds its hidden data."""
    course = open_course(folder)
    use_language(language)
    if course.is_started:
        text = _("There is a course in {folder} already. To change it, edit its course.yaml.")
        raise UserError(text.format(folder=folder.resolve()))
    text = _("Started a course in {folder}: wrote {files}.")
    with course.alone():
        click.echo(text.format(folder=folder.resolve(), files=", ".join(course.start(language))))
    click.echo(_("Keep course.secret from students, and back it up: the same marks need it."))


COMMANDS = [init]

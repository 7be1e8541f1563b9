"""The command that tests this machine."""

import platform
from pathlib import Path

import click

from grader import __version__
from grader.cli.shared import course_option, open_course
from grader.i18n import _
from grader.sandbox.choice import Choice
from grader.selfcheck.terminal import sign


@click.command()
@course_option
def doctor(folder: Path) -> None:
    """Test whether this machine can confine student code, and run MATLAB code."""
    with Choice() as choice:
        from grader.course.folder import SECRET
        from grader.sandbox.octave.proof import NoOctave, working
        from grader.sandbox.proof import GUARANTEES

        course = open_course(folder)
        proof = choice.prove([folder / SECRET] if course.secret() else [])
        try:
            place, version = working(choice.sandbox)
            octave = _("GNU Octave {version} works ({place}), so MATLAB code can be graded.")
            octave = octave.format(version=version, place=place)
        except NoOctave as cause:
            octave = _("GNU Octave does not work here: {cause}. MATLAB code will need attention.")
            octave = octave.format(cause=cause)
    click.echo(f"labgrade {__version__}, Python {platform.python_version()}, {platform.platform()}")
    if proof.proved:
        for name, guarantee in GUARANTEES.items():
            click.echo(f"{sign(name in proof.proved)} {_(guarantee)}")
    click.echo(octave)
    if proof.confined:
        click.echo(_("The sandbox works: this machine can grade a class."))
        return
    text = _(
        "There is no sandbox here ({problem}). `check`, `key` and `demo` work; "
        "`grade` needs Linux, WSL2 or Docker."
    )
    click.echo(text.format(problem=proof.problem))
    raise SystemExit(1)


COMMANDS = [doctor]

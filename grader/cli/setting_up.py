"""Commands for preparing a course: init, labs, doctor and verify."""

import platform
import secrets
import shutil
from collections import Counter
from pathlib import Path

import click

from grader import __version__
from grader import labs as catalogue
from grader.cli.shared import course_option, jobs_option, open_course, progress
from grader.errors import UserError
from grader.i18n import LANGUAGES, N_, _, use_language
from grader.sandbox.choice import Choice
from grader.selfcheck.terminal import sign

_CLAIMS = {
    "reference": N_("the reference gets full marks: {held} of {all} variants"),
    "worthless": N_("files without a solution get no points: {held} of {all}"),
    "mistake": N_("known mistakes lose points and are named: {held} of {all}"),
}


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


@click.command()
@course_option
def labs(folder: Path) -> None:
    """List the labs, with their tasks and points."""
    settings = open_course(folder).settings
    for lab in map(catalogue.find, catalogue.names()):
        click.secho(f"{lab.name}: {_(lab.title)}", bold=True)
        points = settings.of(lab.name).points_of(lab.tasks)
        for task in (each for each in lab.tasks if each.name in points):
            call = (
                task.name if task.entry else f"{task.name}({', '.join(lab.parameters(task.name))})"
            )
            click.echo(f"  {points[task.name]:>3g}  {call}")


@click.command()
@course_option
def doctor(folder: Path) -> None:
    """Test whether this machine can confine student code."""
    with Choice() as choice:
        from grader.course.folder import SECRET
        from grader.sandbox.proof import GUARANTEES

        course = open_course(folder)
        proof = choice.prove([folder / SECRET] if course.secret() else [])
    click.echo(f"labgrade {__version__}, Python {platform.python_version()}, {platform.platform()}")
    if proof.proved:
        for name, guarantee in GUARANTEES.items():
            click.echo(f"{sign(name in proof.proved)} {_(guarantee)}")
    octave = shutil.which("octave") or _("not found")
    click.echo(_("Octave: {place}. This version grades Python only.").format(place=octave))
    if proof.confined:
        click.echo(_("The sandbox works: this machine can grade a class."))
        return
    text = _(
        "There is no sandbox here ({problem}). `check`, `key` and `demo` work; "
        "`grade` needs Linux, WSL2 or Docker."
    )
    click.echo(text.format(problem=proof.problem))
    raise SystemExit(1)


@click.command()
@click.argument("name", metavar="[LAB]", required=False)
@jobs_option
@course_option
def verify(name: str | None, jobs: int | None, folder: Path) -> None:
    """Prove that a lab's checks are sound, or those of every lab."""
    sound = True
    with Choice() as choice:
        from grader import parallel
        from grader.labs.casebook import Casebook
        from grader.labs.variants import Variants
        from grader.verification import Verification

        secret = open_course(folder).secret() or secrets.token_hex(32)
        choice.prove()
        for lab in map(catalogue.find, [name] if name else catalogue.names()):
            casebook = Casebook(lab, Variants(lab, folder, secret), secret)
            verification = Verification(casebook, choice.sandbox)
            claims = Counter(claim.kind for claim in verification.claims())
            problems = []
            with progress(lab.name, claims.total()) as advance:
                for finding in verification.run(jobs or parallel.cores()):
                    problems += [finding] if finding.problem else []
                    advance()
            for kind, count in claims.items():
                failed = sorted(each for each in problems if each.claim.kind == kind)
                text = _(_CLAIMS[kind]).format(held=count - len(failed), all=count)
                click.echo(f"{sign(not failed)} {lab.name}: {text}")
                for claim, problem in failed:
                    click.echo(f"       {claim.subject}: {problem}")
            sound = sound and not problems
    raise SystemExit(0 if sound else 1)

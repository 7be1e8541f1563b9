"""Commands about the labs themselves."""

import secrets
from collections import Counter
from pathlib import Path

import click

from grader import labs as catalogue
from grader.cli.shared import course_option, jobs_option, open_course, progress
from grader.i18n import N_, _
from grader.sandbox.choice import Choice
from grader.selfcheck.terminal import sign

_CLAIMS = {
    "reference": N_("the reference gets full marks: {held} of {all} variants"),
    "worthless": N_("files without a solution get no points: {held} of {all}"),
    "mistake": N_("known mistakes lose points and are named: {held} of {all}"),
}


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


COMMANDS = [labs, verify]

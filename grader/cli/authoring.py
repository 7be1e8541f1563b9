"""Commands about the labs themselves."""

import secrets
from pathlib import Path
from typing import TYPE_CHECKING

import click

from grader import labs as catalogue
from grader.cli.shared import course_option, jobs_option, open_course, progress
from grader.errors import UserError
from grader.i18n import N_, _
from grader.sandbox.choice import Choice
from grader.selfcheck.terminal import sign

if TYPE_CHECKING:
    from grader.verification import Finding

_CLAIMS = {
    "reference": N_("the reference gets full marks: {held} of {all} variants"),
    "worthless": N_("files without a solution get no points: {held} of {all}"),
    "mistake": N_("known mistakes lose points and are named: {held} of {all}"),
    "kit": N_("the kit can be built without the reference"),
}


@click.command()
@course_option
def labs(folder: Path) -> None:
    """List the labs, with their tasks and points."""
    settings = open_course(folder).settings
    for name in catalogue.names():
        try:
            lab = catalogue.find(name)
        except UserError as error:
            click.echo(f"{sign(False)} {name}: {error}")
            continue
        click.secho(f"{lab.name}: {_(lab.title)}", bold=True)
        points = settings.of(lab.name).points_of(lab.tasks)
        for task in (each for each in lab.tasks if each.name in points):
            call = (
                task.name if task.entry else f"{task.name}({', '.join(lab.parameters(task.name))})"
            )
            click.echo(f"  {points[task.name]:>3g}  {call}")


@click.command("new-lab")
@click.argument("name")
@course_option
def new_lab(name: str, folder: Path) -> None:
    """Start a lab of your own: a small working one, in the course's labs folder."""
    from grader.labs import own

    open_course(folder)
    place = own.create(folder, name)
    click.echo(_("Wrote {file}").format(file=place.resolve()))
    text = _("Edit reference.py, tasks.py and variants.yaml there, and run: labgrade verify {name}")
    click.echo(text.format(name=name))


@click.command()
@click.argument("name", metavar="[LAB]", required=False)
@click.option("--variant", type=click.IntRange(0), help="Only that this variant can be solved.")
@jobs_option
@course_option
def verify(name: str | None, variant: int | None, jobs: int | None, folder: Path) -> None:
    """Prove that a lab's checks are sound, or those of every lab."""
    sound = True
    with Choice() as choice:
        from grader import parallel
        from grader.labs.casebook import Casebook
        from grader.labs.variants import Variants
        from grader.verification import Claim, Verification

        secret = open_course(folder).secret() or secrets.token_hex(32)
        choice.prove()
        for each in [name] if name else catalogue.names():
            try:
                lab = catalogue.find(each)
                casebook = Casebook(lab, Variants(lab, folder, secret, only=variant), secret)
            except UserError as error:
                if name:
                    raise
                click.echo(f"{sign(False)} {each}: {error}")
                sound = False
                continue
            verification = Verification(casebook, choice.sandbox)
            claims = verification.claims() if variant is None else [Claim("reference", variant)]
            findings = []
            with progress(lab.name, len(claims)) as advance:
                for finding in verification.run(claims, jobs or parallel.cores()):
                    findings.append(finding)
                    advance()
            _tell(lab.name, sorted(findings))
            sound = sound and not any(finding.problem for finding in findings)
    raise SystemExit(0 if sound else 1)


def _tell(lab: str, findings: "list[Finding]") -> None:
    for kind, text in _CLAIMS.items():
        of_kind = [finding for finding in findings if finding.claim.kind == kind]
        failed = [finding for finding in of_kind if finding.problem]
        if of_kind:
            summary = _(text).format(held=len(of_kind) - len(failed), all=len(of_kind))
            click.echo(f"{sign(not failed)} {lab}: {summary}")
        for claim, problem in failed:
            click.echo("       " + ": ".join(filter(None, (claim.subject, problem))))


COMMANDS = [labs, new_lab, verify]

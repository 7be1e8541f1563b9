"""The command that looks for copied work."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

import click

from grader import labs
from grader.cli.shared import EXISTING, course_option, open_course
from grader.errors import UserError
from grader.i18n import _

if TYPE_CHECKING:
    from grader.similarity.leads import Leads


@click.command()
@click.argument("name", metavar="LAB")
@click.option(
    "--against",
    type=EXISTING,
    multiple=True,
    help="Earlier work: a course folder, an LMS download or a folder of files. May be repeated.",
)
@click.option("--json", "as_json", is_flag=True, help="Print the leads as JSON.")
@course_option
def similarity(name: str, against: tuple[Path, ...], as_json: bool, folder: Path) -> None:
    """Look for copies among the graded submissions. It changes no mark."""
    from grader.cli import running
    from grader.course.ledger import Ledger
    from grader.labs.variants import Variants
    from grader.similarity.leads import find_leads
    from grader.similarity.pages import INDEX, Pages

    course, lab = open_course(folder), labs.find(name)
    with running.opened(course) as store:
        if lab.name not in store.labs():
            raise UserError(_("There are no marks yet. Run `grade` first."))
        ledger = Ledger(store, course.settings, lab)
        leads = find_leads(ledger, Variants(lab, folder, course.secret()), against)
        out = running.results_folder(course, store, lab)
        _write(Pages(leads), out)
        running.Update(course, store, lab, reports=False).publish(quietly=True)
    if as_json:
        click.echo(json.dumps(leads.as_json()))
    else:
        _summarise(leads)
        click.echo(_("Open {page}").format(page=out / INDEX))


def _write(pages: Mapping[str, bytes], out: Path) -> None:
    from grader.files import replace_file
    from grader.similarity.pages import FOLDER

    for old in (out / FOLDER).glob("[0-9]*-[0-9]*.html"):
        old.unlink()
    for name, page in pages.items():
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        replace_file(out / name, page)


def _summarise(leads: "Leads") -> None:
    found = leads.as_json()
    click.echo(_("Students compared: {count}.").format(count=leads.compared))
    click.echo(_("Clusters of similar code: {count}.").format(count=len(leads.clusters)))
    for text, listed in [
        (_("Students with code like the reference: {count}."), found["reference"]),
        (_("Matches with earlier work: {count}."), found["earlier"]),
        (_("Hand-worked answers that fit another variant: {count}."), leads.borrowed),
        (_("Students with too little code to compare: {count}."), leads.too_short),
        (_("Students with too much code to compare in full: {count}."), leads.too_long),
    ]:
        if listed:
            click.echo(text.format(count=len(listed)))


COMMANDS = [similarity]

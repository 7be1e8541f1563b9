"""Commands that write a lab's papers: key, handout and kit."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from grader import labs
from grader.cli.shared import FOLDER, course_option, open_course, progress
from grader.files import replace_file
from grader.i18n import _

if TYPE_CHECKING:
    from grader.course.folder import Course
    from grader.handouts import Handouts
    from grader.labs.variants import Variants

lab_argument = click.argument("name", metavar="LAB")
variant_option = click.option(
    "--variant", type=click.IntRange(0), help="Only this one.  [default: all but 0]"
)


def _numbers(
    course: "Course", lab: str, variants: "Variants", only: int | None = None
) -> list[int]:
    """The lab's own variants, and the generated ones that students have been dealt."""
    if only is not None:
        return [only]
    if not course.is_started:
        return variants.assignable
    from grader.cli import running
    from grader.course import enrolment

    with running.opened(course) as store:
        return sorted({*variants.assignable, *enrolment.variants_dealt(store, lab)})


def _handouts(course: "Course", name: str) -> "Handouts":
    from grader.handouts import Handouts
    from grader.labs.variants import Variants

    lab = labs.find(name)
    points = course.settings.of(lab.name).points_of(lab.tasks)
    return Handouts(lab, Variants(lab, course.folder, course.secret()), points)


def _tell_page(out: Path, variant: int | None) -> None:
    page = "index.html" if variant is None else f"variant-{variant:02}.html"
    click.echo(_("Open {page}").format(page=(out / page).resolve()))


@click.command()
@lab_argument
@variant_option
@click.option("--out", type=FOLDER, help="Where to write.  [default: keys/LAB in the course]")
@course_option
def key(name: str, variant: int | None, out: Path | None, folder: Path) -> None:
    """Write the answer keys of a lab's variants."""
    from grader.answer_keys import KeyWriter
    from grader.labs.variants import Variants

    course, lab = open_course(folder), labs.find(name)
    variants = Variants(lab, folder, course.secret())
    numbers, out = _numbers(course, lab.name, variants, variant), out or folder / "keys" / lab.name
    with progress(_("Writing keys"), len(numbers)) as advance:
        KeyWriter(lab, variants, out, course.settings.of(lab.name).skip).run(numbers, advance)
    _tell_page(out, variant)


@click.command()
@lab_argument
@variant_option
@click.option("--out", type=FOLDER, help="Where to write.  [default: handouts/LAB in the course]")
@course_option
def handout(name: str, variant: int | None, out: Path | None, folder: Path) -> None:
    """Write a task sheet for each variant, with its data as CSV, and the starter files."""
    course = open_course(folder)
    handouts = _handouts(course, name)
    out = out or folder / "handouts" / handouts.lab.name
    out.mkdir(parents=True, exist_ok=True)
    for file, content in handouts.files(
        _numbers(course, handouts.lab.name, handouts.variants, variant)
    ):
        if variant is None or file != "index.html":
            replace_file(out / file, content)
    # Someone may have begun to solve the lab in one.
    for file, content in handouts.starters():
        if not (out / file).exists():
            replace_file(out / file, content)
    _tell_page(out, variant)


@click.command()
@lab_argument
@click.option("--out", type=FOLDER, help="Where to write.  [default: kits in the course]")
@course_option
def kit(name: str, out: Path | None, folder: Path) -> None:
    """Write the zip for students: task sheets, a starter, and a self-check without solutions."""
    from grader.kits import Kit

    course = open_course(folder)
    handouts = _handouts(course, name)
    built = Kit(handouts, _numbers(course, handouts.lab.name, handouts.variants))
    out = out or folder / "kits"
    out.mkdir(parents=True, exist_ok=True)
    file = out / f"{handouts.lab.name}-kit.zip"
    replace_file(file, built.zipped())
    click.echo(_("Wrote {file}").format(file=file.resolve()))
    if disclosures := built.disclosures():
        click.echo(_("The self-check needs this code, which students can read:"))
    for module, purpose in disclosures:
        click.echo(f"  {module}: {purpose}")


COMMANDS = [key, handout, kit]

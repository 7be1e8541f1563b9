"""Options and terminal output that several commands have."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from grader.i18n import use_language

if TYPE_CHECKING:
    from grader.course.folder import Course

FOLDER = click.Path(file_okay=False, path_type=Path)

course_option = click.option(
    "--course", "folder", type=FOLDER, default=".", help="The course folder.  [default: this one]"
)
jobs_option = click.option(
    "--jobs", "-j", type=click.IntRange(1, 256), help="How many at a time.  [default: every core]"
)


def open_course(folder: Path) -> "Course":
    from grader.course.folder import Course

    course = Course(folder)
    use_language(course.settings().language)
    return course


@contextmanager
def progress(label: str, total: int) -> Iterator[Callable[[], None]]:
    with click.progressbar(length=total, label=label, file=sys.stderr, show_pos=True) as bar:
        yield lambda: bar.update(1)


def sign(good: bool) -> str:
    return click.style("ok  ", fg="green") if good else click.style("FAIL", fg="red")

"""Options and terminal output that several commands have."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from grader import labs
from grader.i18n import use_language

if TYPE_CHECKING:
    from grader.course.folder import Course

Command = TypeVar("Command", bound=Callable[..., Any])

FOLDER = click.Path(file_okay=False, path_type=Path)
EXISTING = click.Path(exists=True, path_type=Path)

course_option = click.option(
    "--course", "folder", type=FOLDER, default=".", help="The course folder.  [default: this one]"
)
jobs_option = click.option(
    "--jobs", "-j", type=click.IntRange(1, 256), help="How many at a time.  [default: every core]"
)
no_sandbox_option = click.option(
    "--no-sandbox", is_flag=True, help="Run student code with all of your rights."
)


def worksheet_option(purpose: str) -> Callable[[Command], Command]:
    kind = click.Path(exists=True, dir_okay=False, path_type=Path)
    return click.option("--worksheet", type=kind, help=purpose)


def open_course(folder: Path) -> "Course":
    from grader.course.folder import Course

    labs.use_course(folder)
    course = Course(folder)
    use_language(course.settings.language)
    return course


@contextmanager
def progress(label: str, total: int) -> Iterator[Callable[[], None]]:
    with click.progressbar(length=total, label=label, file=sys.stderr, show_pos=True) as bar:
        yield lambda: bar.update(1)

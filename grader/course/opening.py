"""Brings the store in step with the course's other files, and refuses where they clash."""

from collections.abc import Sequence

from grader.course import enrolment
from grader.course.folder import SECRET, Course
from grader.course.records import Student
from grader.course.settings import groups_in
from grader.course.store import Store, digest
from grader.errors import UserError
from grader.i18n import _
from grader.intake import roster
from grader.intake.columns import bare

TABLE = range(1, 51)  # the variants that every built-in lab has
_PINNED = "secret of fresh variants"


def reconcile(course: Course, store: Store) -> None:
    if store.note(_PINNED, str) not in (None, digest(course.secret().encode())):
        text = _("{file} is not the secret that the students' variants came from. Restore it.")
        raise UserError(text.format(file=course.folder / SECRET))
    listed = roster.read(path) if (path := course.roster()) else []
    with store.transaction():
        _check_groups(course, enrolment.enrol(store, listed))


def deal(course: Course, store: Store) -> list[Student]:
    """Within a transaction: variants for those on the roster who have none."""
    fresh = course.settings.variants == "fresh"
    dealt = enrolment.deal(store, TABLE, fresh, course.secret())
    if dealt and fresh:
        pin_secret(course, store)
    return dealt


def pin_secret(course: Course, store: Store) -> None:
    """Once someone has a generated variant, another secret would change their task."""
    store.keep_note(_PINNED, digest(course.secret().encode()))


def _check_groups(course: Course, students: Sequence[Student]) -> None:
    """A misspelt group would quietly get another deadline."""
    groups = {each.group for each in students if each.group}
    known = {name for group in groups for name in groups_in(group)}
    for lab in course.settings.labs.values():
        for group in lab.deadlines:
            if bare(group) not in known:
                text = _(
                    "course.yaml has a deadline for the group {group}, "
                    "but the roster has: {groups}."
                )
                raise UserError(text.format(group=group, groups=", ".join(sorted(groups)) or "—"))

"""Makes one student of two, after a name was corrected on the roster."""

from typing import Any

from msgspec.structs import replace

from grader import labs
from grader.course import matching
from grader.course.records import Access, Extension, Override, PartScore, Release, Source, Student
from grader.course.store import Store
from grader.errors import UserError
from grader.i18n import _

_DECISIONS: tuple[type[Any], ...] = (Override, Extension, PartScore)


def merge(store: Store, old: Student, new: Student) -> None:
    """Within a transaction. The old record stays, under the new one's row of the roster."""
    if old.on_roster or not new.on_roster:
        raise UserError(_("Give first the name that has left the roster, and then the new one."))
    for access in store.all(Access, student=[new.id]):
        store.save(replace(access, student=old.id))
    for lab in {*store.labs(), *labs.names()}:
        for kind in _DECISIONS:
            for record in store.all(kind, lab, student=[new.id]):
                store.save(replace(record, student=old.id))
        for source in store.all(Source, lab):
            owners = list(dict.fromkeys(old.id if n == new.id else n for n in source.students))
            if owners != source.students:
                store.save(replace(source, students=owners))
        for release in store.all(Release, lab):
            if fixed := release.students.pop(new.id, None):
                release.students.setdefault(old.id, fixed)
                store.save(release)
        matching.reassign(store, lab, new.id, old.id)
    variant = (new.row and new.row.variant) or old.variant or new.variant
    store.remove(new)
    store.save(replace(new, id=old.id, variant=variant, aliases=[*old.aliases, *new.aliases]))

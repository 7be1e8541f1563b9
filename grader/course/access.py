"""Codes for signing in to the service. Only their digests are kept, so each is shown once."""

import csv
import io
import re
import secrets
from collections.abc import Collection, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from grader.course.people import alphabetically, labels
from grader.course.receiving import now
from grader.course.records import Access, Student
from grader.course.store import Store, digest
from grader.exports.gradebook import as_text
from grader.i18n import _

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LENGTH = 16  # 80 bits: too many to guess, so a fast digest is enough
# What is read wrongly from paper, or typed in the Cyrillic letter that looks the same.
_LOOKALIKES = str.maketrans("OILАВСЕНІКМОРТХУ", "011ABCEH1KM0PTXY")


class Slip(NamedTuple):
    """What one student is handed."""

    name: str
    group: str
    email: str
    code: str
    link: str


def _digest(code: str) -> str:
    return digest(re.sub(r"[^0-9A-Z]", "", code.upper().translate(_LOOKALIKES)).encode())


def link(address: str, code: str) -> str:
    """A browser never sends what follows the `#`, so the code reaches no log."""
    return f"{address.rstrip('/')}/sign-in#{code}"


def holders(store: Store) -> set[int | None]:
    return {each.student for each in store.all(Access) if not each.revoked}


def issue(store: Store, student: int | None) -> str:
    """None is the instructor."""
    letters = "".join(secrets.choice(_ALPHABET) for _letter in range(_LENGTH))
    store.save(Access(student=student, digest=_digest(letters), at=now()))
    return "-".join(re.findall("....", letters))


def revoke(store: Store, people: Collection[int | None]) -> int:
    """It also ends the sessions that began with those codes."""
    found = [each for each in store.all(Access) if each.student in people and not each.revoked]
    for access in found:
        store.save(replace(access, revoked=True))
    return len(found)


def by_code(store: Store, code: str) -> Access | None:
    return next((a for a in store.all(Access, digest=[_digest(code)]) if not a.revoked), None)


def by_id(store: Store, number: int) -> Access | None:
    return next((each for each in store.all(Access, id=[number]) if not each.revoked), None)


def may_sign_in(student: Student) -> bool:
    """Not someone who has been taken off the roster."""
    return student.on_roster or not student.row


def slips(store: Store, students: Sequence[Student], address: str, renew: bool) -> list[Slip]:
    """New codes for those who have none, or with `renew`, for all of them."""
    if renew:
        revoke(store, {student.id for student in students})
    named, served, made = labels(store.all(Student)), holders(store), []
    for student in sorted(students, key=lambda each: (each.group, alphabetically(each.name))):
        if student.id not in served and may_sign_in(student):
            code = issue(store, student.id)
            name = named[student.id]
            made.append(Slip(name, student.group, student.email, code, link(address, code)))
    return made


def slips_csv(made: Sequence[Slip]) -> bytes:
    """For a mail merge."""
    table = io.StringIO()
    header = [_("Student"), _("Group"), _("E-mail"), _("Code to sign in"), _("Link")]
    csv.writer(table).writerows([header, *(map(as_text, slip) for slip in made)])
    return table.getvalue().encode("utf-8-sig")

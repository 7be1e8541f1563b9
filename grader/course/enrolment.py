"""Keeps the store's students in step with the roster, and deals out variants."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence
from itertools import count
from typing import Any

from msgspec.structs import asdict, replace

from grader.course.people import NameIndex, words
from grader.course.records import Attempt, Extension, Grading, Source, Student
from grader.course.store import Store
from grader.intake.columns import bare
from grader.intake.roster import Listed
from grader.labs.variants import derive

# From the surest sign that a row and a stored student are one person, to the weakest.
_SIGNS: list[Callable[[Any], Hashable]] = [
    lambda person: getattr(person, "row", person),
    lambda person: person.email,
    lambda person: person.canvas_id,
    lambda person: person.own_id and (words(person.name), person.own_id),
    lambda person: person.login,
    lambda person: (words(person.name), bare(person.group)),
    lambda person: person.variant and (words(person.name), bare(person.group), person.variant),
    lambda person: words(person.name),
]


def enrol(store: Store, listed: Sequence[Listed]) -> list[Student]:
    """Nobody is deleted, and an empty cell erases neither a variant nor what the LMS told us."""
    stored = store.all(Student)
    paired = _pair(listed, [student for student in stored if student.on_roster])
    newcomers = [person for person in listed if person not in paired]
    paired |= _pair(newcomers, [student for student in stored if not student.on_roster])
    for person in listed:
        old = paired.get(person, Student(name=person.name))
        kept = ("email", "canvas_id", "variant")
        given = {
            field: value for field, value in asdict(person).items() if value or field not in kept
        }
        if (new := replace(old, **given, on_roster=True, row=person)) != old:
            store.save(new)
    staying = {student.id for student in paired.values()}
    for student in stored:
        if student.on_roster and student.id not in staying:
            store.save(replace(student, on_roster=False))
    return store.all(Student)


def _pair(listed: Sequence[Listed], stored: Sequence[Student]) -> dict[Listed, Student]:
    """Only where a sign points from one row to one student, so namesakes are never guessed."""
    paired: dict[Listed, Student] = {}
    free = {student.id: student for student in stored}
    for sign in _SIGNS:
        rows, students = defaultdict(list), defaultdict(list)
        for person in listed:
            if person not in paired:
                rows[sign(person)].append(person)
        for student in free.values():
            students[sign(student)].append(student)
        for value, people in rows.items():
            if value and len(people) == len(students[value]) == 1:
                paired[people[0]] = free.pop(students[value][0].id)
    known_as = {alias: student for student in free.values() for alias in student.aliases}
    for person in listed:
        alike = known_as.get(person.email) or known_as.get(" ".join(words(person.name)))
        if person not in paired and alike and alike.id in free:
            paired[person] = free.pop(alike.id)
    # A name that was met in an LMS download may lack the roster's patronymic.
    index = NameIndex(free.values())
    fitting = {person: index.fitting(person.name) for person in listed if person not in paired}
    wanted = Counter(student.id for found in fitting.values() for student in found)
    for person, found in fitting.items():
        if len(found) == 1 and wanted[found[0].id] == 1:
            paired[person] = found[0]
    return paired


def deal(store: Store, table: Sequence[int], fresh: bool, secret: str) -> list[Student]:
    """Give a variant to those on the roster who have none, and return them.

    Each gets one that the fewest have, in the course and then in their group. Someone who has
    already handed in work keeps the variant that it declared, or their mark would move.
    """
    students, used = store.all(Student), variants_in_use(store)
    for student in students:
        if student.on_roster and student.variant is None and len(used[student.id]) == 1:
            student.variant = min(used[student.id]) or None
            store.save(student)
    present = [student for student in students if student.on_roster]
    in_course = Counter(student.variant for student in present)
    in_group = Counter((student.group, student.variant) for student in present)
    shuffled = sorted(table, key=lambda variant: derive(secret, "deal", variant))
    unused = count(max([*table, *(student.variant or 0 for student in students)]) + 1)
    waiting = sorted(
        (s for s in present if s.variant is None and not used[s.id] - {0}),
        key=lambda s: (s.group, s.id),
    )
    for student in waiting:
        group = student.group
        fewest = min(shuffled, key=lambda each: (in_course[each], in_group[group, each]))
        student.variant = next(unused) if fresh else fewest
        in_course[student.variant] += 1
        in_group[group, student.variant] += 1
        store.save(student)
    return waiting


def variants_in_use(store: Store) -> dict[int, set[int]]:
    """By student: the variants that their work has been graded as."""
    used: dict[int, set[int]] = defaultdict(set)
    for lab in store.labs():
        sources = {source.id: source for source in store.all(Source, lab)}
        variants = {grading.id: grading.variant for grading in store.all(Grading, lab)}
        for attempt in store.all(Attempt, lab):
            if (variant := variants.get(attempt.result or 0)) is not None:
                for student in sources[attempt.source].students:
                    used[student].add(variant)
    return used


def variants_dealt(store: Store, lab: str) -> set[int]:
    """Those that students have, retakes included."""
    given = [each.variant for each in store.all(Student)]
    given += [each.variant for each in store.all(Extension, lab)]
    return {variant for variant in given if variant}

"""Decides whose work a delivery is. Where it could be two people's, it does not decide."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from grader.course.people import NameIndex, labels, words
from grader.course.records import Source, Student
from grader.course.store import Store
from grader.i18n import _
from grader.intake.columns import bare
from grader.intake.lms_names import Sender
from grader.intake.worksheet import Participant, Worksheet
from grader.tables import Row

# What a file's name has besides the student's, as in `Koval_Ivan_lab1`.
_LAB_WORDS = re.compile(r"[^\W\d_]*[ -]?\d+")


def participant_of(sender: Sender, worksheet: Worksheet | None) -> Participant | None:
    """A group's id can equal a participant's number, so the name has to fit as well."""
    row = worksheet.participants.get(sender.number) if worksheet else None
    fits = row and sender.origin == "moodle" and set(words(row.name)) <= set(words(sender.name))
    return row if fits else None


def rows_of(sender: Sender, worksheet: Worksheet | None) -> list[Participant]:
    """The sender's row, or those of their team."""
    if row := participant_of(sender, worksheet):
        return [row]
    return (
        worksheet.teams.get(bare(sender.name), [])
        if worksheet and sender.origin == "moodle"
        else []
    )


def participants(store: Store, lab: str) -> dict[str, int]:
    """The student behind each row of the lab's worksheets, by `row_key`."""
    return store.note(f"{lab} participants", dict[str, int]) or {}


def reassign(store: Store, lab: str, old: int, new: int) -> None:
    rows = participants(store, lab).items()
    store.keep_note(f"{lab} participants", {key: new if n == old else n for key, n in rows})


def last_worksheet(store: Store, lab: str, given: Worksheet | None = None) -> Worksheet | None:
    """The given worksheet, which is then kept, or else the one that was last given."""
    if given:
        store.keep_note(f"{lab} worksheet", given.rows)
        return given
    rows = store.note(f"{lab} worksheet", list[Row])
    return Worksheet(rows) if rows else None


class Matcher:
    """Matches the sources of one lab. Without a roster, people are added as they are met."""

    def __init__(
        self, store: Store, lab: str, worksheet: Worksheet | None, present: set[Sender]
    ) -> None:
        """`present` are the senders of the download in hand."""
        self._store, self._worksheet, self._present = store, worksheet, present
        students = store.all(Student)
        self._has_roster = any(student.on_roster for student in students)
        self._students = [each for each in students if each.on_roster or not self._has_roster]
        self._labels = labels(students)
        self._names = NameIndex(self._students)
        self._by: dict[tuple[str, str], list[Student]] = defaultdict(list)
        for each in self._students:
            self._by["canvas", each.canvas_id].append(each)
            self._by["team", bare(each.team)].append(each)
            self._by["name", each.name].append(each)
            for alias in {each.email, *each.aliases} - {""}:
                self._by["email" if "@" in alias else "alias", alias].append(each)
            for login in {each.login, each.email.partition("@")[0]}:
                self._by["login", login].append(each)
        self._lab, self._known = lab, participants(store, lab)

    def match(self, sources: Sequence[Source]) -> None:
        """Fill in the students of each source that has none, and save those that change."""
        settled = {student.id for student in self._students}
        waiting = [
            source
            for source in sources
            if not (
                source.resolved
                or source.ignored
                or (source.students and settled >= {*source.students})
            )
        ]
        rows = list(self._worksheet.participants.values()) if self._worksheet else []
        for source in sources:
            row = participant_of(source.sender, self._worksheet)
            if (
                row
                and len(source.students) == 1
                and (source.resolved or row_key(row) not in self._known)
            ):
                self._known[row_key(row)] = source.students[0]
        chosen = {number for source in sources if source.resolved for number in source.students}
        self._known = {key: n for key, n in self._known.items() if n in settled or n in chosen}
        claims = {row_key(row): (_as_sender(row), row.email) for row in rows}
        for source in waiting:
            if not rows_of(source.sender, self._worksheet) and not self._roster_team(source.sender):
                claims[f"source {source.id}"] = (source.sender, "")
        taken = {n for source in sources if source.sender in self._present for n in source.students}
        # Settling one of two namesakes must not hand them the other's work too.
        owners = {number for source in sources for number in source.students}
        rivals = {f"source {source.id}": owners for source in waiting if source.doubt}
        found, doubts = self._identify(claims, taken, rivals)
        self._known |= {row_key(row): found[row_key(row)] for row in rows if row_key(row) in found}
        for source in waiting:
            self._assign(source, found, doubts)
        self._store.keep_note(f"{self._lab} participants", self._known)

    def _roster_team(self, sender: Sender) -> list[Student]:
        return self._by["team", bare(sender.name)] if bare(sender.name) else []

    def _assign(self, source: Source, found: dict[str, int], doubts: dict[str, str]) -> None:
        before = (source.students, source.doubt)
        keys = [row_key(row) for row in rows_of(source.sender, self._worksheet)]
        keys = keys or [f"source {source.id}"]
        students = [found[key] for key in keys if key in found]
        doubt = " ".join(doubts[key] for key in keys if key in doubts)
        if not students and not doubt:
            students = [student.id for student in self._roster_team(source.sender)]
        # Someone who has left the roster keeps the work that was matched to them.
        if students and not doubt:
            source.students, source.doubt = students, ""
            source.team = self._team_name(source.sender, students)
        elif not source.students:
            source.doubt = doubt
        if (source.students, source.doubt) != before:
            self._store.save(source)

    def _team_name(self, sender: Sender, students: list[int]) -> str:
        if len(students) > 1:
            return sender.name
        # Moodle 3 gives each member a copy of the team's work, named `Team-Full Name`.
        if row := participant_of(sender, self._worksheet):
            return row.team
        teams = [each.team for each in self._names.fitting(sender.name) if each.id == students[0]]
        return next((team for team in teams if team and sender.name.startswith(f"{team}-")), "")

    def _identify(
        self, claims: dict[str, tuple[Sender, str]], taken: set[int], rivals: dict[str, set[int]]
    ) -> tuple[dict[str, int], dict[str, str]]:
        found = {key: self._known[key] for key in claims if key in self._known}
        for key, (sender, email) in claims.items():
            if key not in found and len(sure := self._surely(sender, email)) == 1:
                found[key] = sure[0].id
        by_name = {key: self._by_name(*claim) for key, claim in claims.items() if key not in found}
        # Someone who has other work in this very download is not the same person again.
        taken = taken | set(found.values())
        wanted = Counter(student.id for fitting in by_name.values() for student in fitting)
        doubts = {}
        for key, fitting in by_name.items():
            sender, email = claims[key]
            if not self._has_roster:
                fitting = [student for student in fitting if student.id not in taken]
            # The LMS has shown this student under another e-mail, so this may be a namesake.
            free = [s for s in fitting if not (email and s.lms_emails)]
            free = [s for s in free if s.id not in taken and s.id not in rivals.get(key, ())]
            if len(fitting) == len(free) == 1 and wanted[fitting[0].id] == 1:
                found[key] = fitting[0].id
            elif fitting:
                text = _("It is not certain whose work this is. It may be: {names}.")
                doubts[key] = text.format(names="; ".join(self._labels[s.id] for s in fitting[:5]))
            elif self._has_roster:
                doubts[key] = _("{name} is not on the roster.").format(name=sender.name)
            else:
                found[key] = self._store.save(new_student(sender, email)).id
        self._learn(claims, found)
        return found, doubts

    def _surely(self, sender: Sender, email: str) -> list[Student]:
        if sender.origin == "canvas":
            return self._by["canvas", sender.number]
        if sender.origin == "moodle":
            return self._by["email", email] if email else []
        if not self._has_roster:
            return self._by["name", sender.name]
        # A repository is often called `assignment-login`.
        pieces = sender.name.lower().split("-")
        endings = ("-".join(pieces[start:]) for start in range(len(pieces)))
        return next(filter(None, (self._by["login", each] for each in endings if each)), [])

    def _by_name(self, sender: Sender, email: str) -> list[Student]:
        if is_anonymous(sender):
            return []
        if known_as := self._by["alias", " ".join(words(sender.name))]:
            return known_as
        if sender.origin == "canvas":
            return [each for each in self._names.run_together(sender.name) if not each.canvas_id]
        if self._has_roster:
            name = _LAB_WORDS.sub("", sender.name) if sender.origin == "folder" else sender.name
            found = self._names.fitting(sender.name) or self._names.fitting(name)
            return found or self._names.run_together(sender.name)
        if any(char.isdigit() for char in sender.name):  # `lab 1 (2)` is not `lab 2 (1)`
            return self._by["name", sender.name]
        # Both e-mails came from the LMS, so two different ones are two people.
        return [each for each in self._names.exactly(sender.name) if not (email and each.email)]

    def _learn(self, claims: dict[str, tuple[Sender, str]], found: dict[str, int]) -> None:
        students = {student.id: student for student in self._students}
        for key, number in found.items():
            if number in students:
                remember(self._store, students[number], *claims[key])


def remember(store: Store, student: Student, sender: Sender, email: str) -> None:
    """Keep what lasts of an identity, so that the next lab needs no matching by name."""
    canvas_id = sender.number if sender.origin == "canvas" and not is_anonymous(sender) else ""
    if (email and email not in student.aliases) or (canvas_id and not student.canvas_id):
        student.email, student.canvas_id = student.email or email, student.canvas_id or canvas_id
        student.aliases = sorted({*student.aliases, email} - {""})
        store.save(student)


def new_student(sender: Sender, email: str = "") -> Student:
    if is_anonymous(sender):
        return Student(name=f"{sender.name} {sender.number}")
    canvas_id = sender.number if sender.origin == "canvas" else ""
    return Student(
        name=sender.name, email=email, canvas_id=canvas_id, aliases=[email] * bool(email)
    )


def is_anonymous(sender: Sender) -> bool:
    blind = ("participant", "участник", "учасник", "anon", "canvas")
    return sender.origin != "folder" and sender.name.lower() in blind


def row_key(row: Participant) -> str:
    return " ".join((row.number, *words(row.name)))


def _as_sender(row: Participant) -> Sender:
    return Sender("moodle", row.name, row.number)

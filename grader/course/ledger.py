"""One lab's marks, worked out from what is stored. No student code runs here."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime
from itertools import pairwise

from msgspec.structs import replace

from grader.authoring import Lab
from grader.core.points import weighted
from grader.core.results import Flag, Result, Revealed, Status
from grader.course import arithmetic, policy
from grader.course.matching import participants
from grader.course.people import alphabetically, labels
from grader.course.records import Attempt, Extension, Override, PartScore, Release, Source, Student
from grader.course.settings import Settings
from grader.course.standing import Standing
from grader.course.store import Store
from grader.i18n import _
from grader.intake.submissions import CODE

# Another lab's file, or a written report that follows the code, displaces no mark.
_NO_ANSWER = {"another-lab", "no-code"}


@dataclass(eq=False)
class Account:
    """One line of the gradebook: a student, or work that is not matched to any."""

    label: str
    student: Student | None
    attempts: list[Attempt] = field(default_factory=list)  # oldest first


@dataclass
class Mark:
    result: Result
    attempt: Attempt | None  # the one that counts


class Ledger:
    def __init__(self, store: Store, settings: Settings, lab: Lab, only: int | None = None) -> None:
        """`only` is the one student to read, whose account is then the only one."""
        self.store, self.settings, self.lab, self._only = store, settings, lab, only
        self.releases = store.all(Release, lab.name)
        self.release = self.releases[-1] if self.releases else None
        self.terms = self.release.terms if self.release else settings.terms_of(lab)
        self.points, self.max_score = self.terms.points, self.terms.max_score
        students, sources, attempts = self._read_class() if only is None else self._read_one(only)
        self.students = {student.id: student for student in students}
        self.sources = {source.id: source for source in sources}
        self._team_variants: dict[str, set[int | None]] = defaultdict(set)
        for source in sources:
            self._team_variants[source.team] |= {self.students[n].variant for n in source.students}
        self.standings = self._read_standings()
        self.accounts = sorted(self._accounts(attempts), key=lambda a: alphabetically(a.label))

    def _read_class(self) -> tuple[list[Student], list[Source], list[Attempt]]:
        store, lab = self.store, self.lab.name
        return store.all(Student), store.all(Source, lab), store.all(Attempt, lab)

    def _read_one(self, student: int) -> tuple[list[Student], list[Source], list[Attempt]]:
        store, lab = self.store, self.lab.name
        sources = store.sources_of(lab, student)
        attempts = store.all(Attempt, lab, source=[each.id for each in sources])
        if teams := {each.team for each in sources} - {""}:
            sources += store.all(Source, lab, team=teams)
        people = {student, *(number for each in sources for number in each.students)}
        return store.all(Student, id=people), sources, attempts

    def _read_standings(self) -> dict[int, Standing]:
        store, lab, standings = self.store, self.lab.name, {}
        for number, student in self.students.items():
            fixed = self.release.students.get(number) if self.release else None
            usual = fixed.deadline if fixed else self.settings.of(lab).deadline_of(student.group)
            standings[number] = Standing(self.terms, usual, fixed)
        for extension in store.all(Extension, lab, student=standings):
            standings[extension.student].extensions.append(extension)
        for override in store.all(Override, lab, student=standings):
            standings[override.student].overrides.append(override)
        for score in store.all(PartScore, lab, student=standings):
            standings[score.student].part_scores.append(score)
        return standings

    def _accounts(self, attempts: list[Attempt]) -> Iterator[Account]:
        named = labels(list(self.students.values()))
        owned = {number: Account(named[number], each) for number, each in self.students.items()}
        unmatched: dict[int, Account] = {}
        for attempt in attempts:
            source = self.sources[attempt.source]
            if source.ignored:
                continue
            if not source.students:
                label = source.sender.label
                label += " (?)" * (label in named.values())
                unmatched.setdefault(source.id, Account(label, None)).attempts.append(attempt)
            for number in source.students:
                owned[number].attempts.append(attempt)
        for account in owned.values():
            self._put_in_order(account.attempts)
        if self._only is not None:
            yield from (account for number, account in owned.items() if number == self._only)
            return
        expected = set(participants(self.store, self.lab.name).values())
        for number, account in owned.items():
            standing = self.standings[number]
            decided = standing.overrides or standing.part_scores
            if account.attempts or self.students[number].on_roster or number in expected or decided:
                yield account
        yield from unmatched.values()

    def _put_in_order(self, attempts: list[Attempt]) -> None:
        """Downloads may be graded out of order. Without a time to go by, they stay as they came."""
        origins = {self.sources[each.source].sender.origin for each in attempts}
        # Deleting a file leaves an attempt whose newest file is older than before.
        shrank = any(new.files.items() < old.files.items() for old, new in pairwise(attempts))
        if all(each.submitted for each in attempts):
            attempts.sort(key=lambda each: self.on_clock(each.submitted or each.received))
        elif "upload" in origins:
            attempts.sort(key=lambda a: self.on_clock(a.submitted or a.modified or a.received))
        elif origins == {"moodle"} and not shrank:
            attempts.sort(key=lambda each: self.on_clock(each.modified or each.received))

    def file_for(self, attempt: Attempt) -> str:
        source = self.sources[attempt.source]
        added = attempt.files.keys() - {*source.chosen_among}
        return "" if any(name.lower().endswith(CODE) for name in added) else source.file

    def on_clock(self, moment: datetime) -> datetime:
        return policy.on_clock(moment, self.terms.zone)

    def variant_for(self, attempt: Attempt) -> int | None:
        """The variant to grade it as; None leaves that to the file."""
        source = self.sources[attempt.source]
        for number in source.students:
            if retake := self.standings[number].retake_of(attempt):
                return retake.variant
        if source.variant is not None or source.team:
            return source.variant
        return self.students[source.students[0]].variant

    def edition_for(self, attempt: Attempt) -> int:
        """A release shows hidden cases, so later work meets a new edition of them."""
        return sum(release.newest < attempt.id for release in self.releases)

    def is_fixed(self, attempt: Attempt) -> bool:
        owners = self.sources[attempt.source].students
        return any(self.standings[number].is_fixed(attempt) for number in owners)

    def mark(self, account: Account) -> Mark:
        student = account.student
        if student is None:
            doubt = self.sources[account.attempts[-1].source].doubt
            flag = Flag("unmatched", doubt or _("It is not matched to a student."), private=True)
            return Mark(self._blank(account, "needs_attention", flag), account.attempts[-1])
        standing = self.standings[student.id]
        attempts = [each for each in account.attempts if standing.may_count(each)]
        marks = [Mark(self.result_of(account, a), a) for a in _distinct(attempts, standing)]
        marks = marks or [Mark(self.result_of(account, None), None)]
        newest = max((attempt.id for attempt in attempts), default=0)
        overrides = standing.current_overrides.values()
        mark = self._counted(marks, [each.attempt for each in overrides if each.newest >= newest])
        flags = list(mark.result.flags)
        if mark is not marks[-1] and marks[-1].result.status != "graded":
            text = _("The newest attempt has no mark, so an earlier one counts: {cause}")
            cause = " ".join(flag.text for flag in marks[-1].result.flags)
            flags.append(Flag("newest-not-graded", text.format(cause=cause), private=True))
        retake = standing.retake
        for override in overrides:
            if override.newest < newest and not (retake and override.newest <= retake.newest):
                text = _(
                    "A newer attempt came after an override (“{reason}”), which holds only for its "
                    "own attempt. Override again, or withdraw it."
                )
                flags.append(
                    Flag("override-outdated", text.format(reason=override.reason), private=True)
                )
        flags += self._doubts(account, student, mark.result)
        flags += self._after_release(account, standing, mark.attempt)
        return Mark(replace(mark.result, flags=flags), mark.attempt)

    def result_of(self, account: Account, attempt: Attempt | None) -> Result:
        """What the student's mark would be, if this attempt were the one that counts."""
        assert account.student
        standing = self.standings[account.student.id]
        result = self._opened(self._earned(account, attempt), standing.is_opened(attempt))
        origin = self.sources[attempt.source].sender.origin if attempt else ""
        result = arithmetic.marked(result, attempt, standing, origin)
        score = result.score
        grade = "" if score is None else policy.grade_on(self.settings.scale, score, self.max_score)
        return replace(result, student=account.label, group=account.student.group, grade=grade)

    def _doubts(self, account: Account, student: Student, result: Result) -> Iterator[Flag]:
        sources = [self.sources[n] for n in dict.fromkeys(each.source for each in account.attempts)]
        numbered = [
            each for each in sources if each.sender.origin == "moodle" and not each.resolved
        ]
        if len(numbered) > 1 and not student.lms_emails:
            text = _("Work came from {senders}. Confirm that they are one person, with --student.")
            senders = ", ".join(each.sender.label for each in sources)
            yield Flag("two-senders", text.format(senders=senders), private=True)
        if account.attempts and student.row and not student.on_roster:
            text = _(
                "They have work here, but are no longer on the roster under this name. "
                "If it was only corrected, run `labgrade roster --same OLD NEW`."
            )
            yield Flag("left-roster", text, private=True)
        if result.days_late and not student.group and self.settings.of(self.lab.name).deadlines:
            text = _("They are in no group, so the general deadline was used.")
            yield Flag("no-group", text, private=True)

    def _after_release(
        self, account: Account, standing: Standing, counted: Attempt | None
    ) -> Iterator[Flag]:
        if not all(map(standing.may_count, account.attempts)):
            text = _(
                "Newer work came after the lab was released. It counts only with an extension "
                "or a retake."
            )
            yield Flag("after-release", text)
        elif counted and self.edition_for(counted) and not standing.retake_of(counted):
            text = _("This came after the lab was released, when the right values were known.")
            yield Flag("after-release", text, private=True)

    def _counted(self, marks: list[Mark], overridden: list[int | None]) -> Mark:
        for mark in marks:
            if mark.attempt and mark.attempt.id in overridden:
                return mark
        graded = [mark for mark in marks if mark.result.status == "graded"]
        if not graded:
            return marks[-1]
        if self.terms.attempt == "last":
            return [m for m in marks if _NO_ANSWER.isdisjoint(f.name for f in m.result.flags)][-1]
        # The attempt that we failed on may be the best one.
        if failed := [mark for mark in marks if mark.result.status == "grader_error"]:
            return failed[-1]
        return max(reversed(graded), key=lambda m: (m.result.score or 0, m.result.code_score or 0))

    def _blank(self, account: Account, status: Status, *flags: Flag) -> Result:
        return Result(account.label, status, self.max_score, flags=list(flags))

    def _earned(self, account: Account, attempt: Attempt | None) -> Result:
        if attempt is None:
            return self._blank(account, "missing")
        if attempt.result is None:
            flag = Flag("not-graded", _("It has not been graded yet. Run `grade` again."))
            return self._blank(account, "grader_error", flag)
        result = self.store.result(attempt.result)
        source = self.sources[attempt.source]
        theirs = self._team_variants[source.team]
        declared = source.team and result.status == "graded" and self.variant_for(attempt) is None
        if declared and None not in theirs and result.variant not in theirs:
            text = _("The team's file declares variant {variant}, which is no member's.")
            flag = Flag("variant-differs", text.format(variant=result.variant))
            return self._blank(account, "needs_attention", flag)
        return weighted(result, self.points)

    def _opened(self, result: Result, opened: bool) -> Result:
        """The one gate that right values pass on their way to a page."""
        answers = self.release.answers.get(result.variant or 0, {}) if self.release else {}
        tasks = [
            replace(task, revealed=None)
            if task.passed or not opened
            else replace(task, revealed=Revealed(answer=answers[task.name]))
            if task.name in answers
            else task
            for task in result.tasks
        ]
        return replace(result, tasks=tasks)


def _distinct(attempts: list[Attempt], standing: Standing) -> Iterator[Attempt]:
    """The same files, handed in again by another route, keep their first time."""
    yield from attempts[:1]
    for old, new in pairwise(attempts):
        if not (
            old.source != new.source
            and old.submitted
            and {*old.files.values()} == {*new.files.values()}
            and standing.retake_of(old) is standing.retake_of(new)
            and not standing.overrides_on(new)
        ):
            yield new

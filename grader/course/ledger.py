"""One lab's marks, worked out from what is stored. No student code runs here."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime
from itertools import pairwise

from msgspec.structs import replace

from grader.core.points import weighted
from grader.core.results import Flag, Result, Status, Step
from grader.course import policy
from grader.course.matching import participants
from grader.course.people import alphabetically, labels
from grader.course.records import Attempt, Extension, Override, Source, Student
from grader.course.settings import Settings
from grader.course.store import Store
from grader.i18n import _, ngettext
from grader.intake.submissions import CODE
from grader.labs.authoring import Lab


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
    def __init__(self, store: Store, settings: Settings, lab: Lab) -> None:
        self.store, self.settings, self.lab = store, settings, lab
        self.points = settings.of(lab.name).points_of(lab.tasks)
        self.max_score = round(sum(self.points.values()), 2)
        self.students = {student.id: student for student in store.all(Student)}
        self.sources = {source.id: source for source in store.all(Source, lab.name)}
        self._team_variants: dict[str, set[int | None]] = defaultdict(set)
        for source in self.sources.values():
            self._team_variants[source.team] |= {self.students[n].variant for n in source.students}
        self._extensions = {each.student: each for each in store.all(Extension, lab.name)}
        self._overrides: dict[int, dict[str, Override]] = defaultdict(dict)
        for override in store.all(Override, lab.name):
            self._overrides[override.student][override.task] = override
        self.accounts = sorted(self._accounts(), key=lambda each: alphabetically(each.label))

    def _accounts(self) -> Iterator[Account]:
        named = labels(list(self.students.values()))
        owned = {number: Account(named[number], each) for number, each in self.students.items()}
        unmatched: dict[int, Account] = {}
        for attempt in self.store.all(Attempt, self.lab.name):
            source = self.sources[attempt.source]
            if source.ignored:
                continue
            if not source.students:
                label = source.sender.label
                label += " (?)" * (label in named.values())
                unmatched.setdefault(source.id, Account(label, None)).attempts.append(attempt)
            for number in source.students:
                owned[number].attempts.append(attempt)
        expected = set(participants(self.store, self.lab.name).values())
        for number, account in owned.items():
            self._put_in_order(account.attempts)
            on_roster = self.students[number].on_roster
            if account.attempts or on_roster or number in expected or self._overrides.get(number):
                yield account
        yield from unmatched.values()

    def _put_in_order(self, attempts: list[Attempt]) -> None:
        """Downloads may be graded out of order. Without a time to go by, they stay as they came."""
        from_moodle = all(self.sources[each.source].sender.origin == "moodle" for each in attempts)
        # Deleting a file leaves an attempt whose newest file is older than before.
        shrank = any(new.files.items() < old.files.items() for old, new in pairwise(attempts))
        if all(each.submitted for each in attempts):
            attempts.sort(key=lambda each: self.on_clock(each.submitted or each.received))
        elif from_moodle and not shrank:
            attempts.sort(key=lambda each: self.on_clock(each.modified or each.received))

    def file_for(self, attempt: Attempt) -> str:
        source = self.sources[attempt.source]
        added = attempt.files.keys() - {*source.chosen_among}
        return "" if any(name.lower().endswith(CODE) for name in added) else source.file

    def on_clock(self, moment: datetime) -> datetime:
        return policy.on_clock(moment, self.settings.zone)

    def variant_for(self, attempt: Attempt) -> int | None:
        """The variant to grade it as; None leaves that to the file."""
        source = self.sources[attempt.source]
        if source.variant is not None or source.team:
            return source.variant
        return self.students[source.students[0]].variant

    def deadline_of(self, student: Student) -> datetime | None:
        """An extension never brings a deadline forward, also if the group's has moved since."""
        usual = self.settings.of(self.lab.name).deadline_of(student.group)
        extension = self._extensions.get(student.id)
        return usual and max(usual, extension.until if extension else usual, key=self.on_clock)

    def overrides_of(self, student: Student) -> dict[str, Override]:
        """By task: the newest of each, unless it was withdrawn."""
        newest = self._overrides.get(student.id, {})
        return {task: each for task, each in newest.items() if each.share is not None}

    def overrides_on(self, student: Student, attempt: Attempt | None) -> dict[str, Override]:
        number = attempt.id if attempt else None
        return {task: o for task, o in self.overrides_of(student).items() if o.attempt == number}

    def mark(self, account: Account) -> Mark:
        student = account.student
        if student is None:
            doubt = self.sources[account.attempts[-1].source].doubt
            flag = Flag("unmatched", doubt or _("It is not matched to a student."), private=True)
            return Mark(self._blank(account, "needs_attention", flag), account.attempts[-1])
        overrides = self.overrides_of(student).values()
        attempts: list[Attempt | None] = [*account.attempts] or [None]
        marks = [
            Mark(self._overridden(self._earned(account, attempt), attempt, student), attempt)
            for attempt in attempts
        ]
        newest = max((attempt.id for attempt in account.attempts), default=0)
        current = [each.attempt for each in overrides if each.newest >= newest]
        mark = self._counted(marks, current)
        flags = list(mark.result.flags)
        if mark is not marks[-1] and marks[-1].result.status != "graded":
            text = _("The newest attempt has no mark, so an earlier one counts: {cause}")
            cause = " ".join(flag.text for flag in marks[-1].result.flags)
            flags.append(Flag("newest-not-graded", text.format(cause=cause), private=True))
        for override in overrides:
            if override.newest < newest:
                text = _(
                    "A newer attempt came after an override (“{reason}”), which holds only for its "
                    "own attempt. Override again, or withdraw it."
                )
                flags.append(
                    Flag("override-outdated", text.format(reason=override.reason), private=True)
                )
        flags += self._doubts(account, student, mark.result)
        score = mark.result.score
        grade = "" if score is None else policy.grade_on(self.settings.scale, score, self.max_score)
        result = replace(
            mark.result, student=account.label, group=student.group, flags=flags, grade=grade
        )
        return Mark(result, mark.attempt)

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
            text = _("They have work here, but are no longer on the roster under this name.")
            yield Flag("left-roster", text, private=True)
        if result.days_late and not student.group and self.settings.of(self.lab.name).deadlines:
            text = _("They are in no group, so the general deadline was used.")
            yield Flag("no-group", text, private=True)

    def _counted(self, marks: list[Mark], overridden: list[int | None]) -> Mark:
        for mark in marks:
            if mark.attempt and mark.attempt.id in overridden:
                return mark
        graded = [mark for mark in marks if mark.result.status == "graded"]
        if not graded:
            return marks[-1]
        if self.settings.attempt == "last":
            # Another lab's file, handed in or imported by mistake, displaces no mark.
            return [m for m in marks if "another-lab" not in [f.name for f in m.result.flags]][-1]
        # The attempt that we failed on may be the best one.
        failed = [mark for mark in marks if mark.result.status == "grader_error"]
        return failed[-1] if failed else max(reversed(graded), key=lambda m: m.result.score or 0)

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
        declared_by_team = source.team and source.variant is None and result.status == "graded"
        if declared_by_team and None not in theirs and result.variant not in theirs:
            text = _("The team's file declares variant {variant}, which is no member's.")
            flag = Flag("variant-differs", text.format(variant=result.variant))
            return self._blank(account, "needs_attention", flag)
        return weighted(result, self.points)

    def _overridden(self, result: Result, attempt: Attempt | None, student: Student) -> Result:
        """A task's override comes before the late penalty, and a whole mark's replaces both."""
        own = self.overrides_on(student, attempt)
        steps, tasks = [], []
        for task in result.tasks:
            if task.name in own:
                task = replace(task, score=round((own[task.name].share or 0) * task.max_score, 2))
                text = _("The instructor set `{task}` to {score:g}.")
                steps.append(
                    Step(text.format(task=task.name, score=task.score), own[task.name].reason)
                )
            tasks.append(task)
        result = replace(result, tasks=tasks, steps=steps)
        if "" in own:
            score = round((own[""].share or 0) * self.max_score, 2)
            step = Step(
                _("The instructor set the mark to {score:g}.").format(score=score), own[""].reason
            )
            return replace(result, status="graded", adjusted=score, flags=[], steps=[*steps, step])
        return self._penalised(result, attempt, student) if attempt else result

    def _penalised(self, result: Result, attempt: Attempt, student: Student) -> Result:
        deadline, late, zone = self.deadline_of(student), self.settings.late, self.settings.zone
        if result.score is None or deadline is None:
            return result
        steps = list(result.steps)
        shown = {"deadline": f"{self.on_clock(deadline):%Y-%m-%d %H:%M}"}
        if extension := self._extensions.get(student.id):
            steps.append(
                Step(
                    _("The deadline was extended to {deadline}.").format(**shown), extension.reason
                )
            )
        submitted = attempt.submitted or (attempt.modified if late.trust_file_times else None)
        if submitted is None:
            return replace(
                result, steps=steps, flags=[*result.flags, *self._time_flags(attempt, deadline)]
            )
        if not (days := policy.days_late(submitted, deadline, zone, late)):
            return replace(result, steps=steps)
        percent = policy.penalty(days, late)
        score = round(result.score * (100 - percent) / 100, 2)
        text = ngettext(
            "Handed in at {submitted}, {days} day after the deadline of {deadline}.",
            "Handed in at {submitted}, {days} days after the deadline of {deadline}.",
            days,
        ).format(submitted=f"{self.on_clock(submitted):%Y-%m-%d %H:%M}", days=days, **shown)
        if percent:
            taken = _("{earned:g} less {percent:g}% is {score:g}.")
            text += " " + taken.format(earned=result.score, percent=percent, score=score)
        return replace(result, adjusted=score, steps=[*steps, Step(text)], days_late=days)

    def _time_flags(self, attempt: Attempt, deadline: datetime) -> list[Flag]:
        """Without a time there is no penalty, but work that may be late is pointed out."""
        late, origin = self.settings.late, self.sources[attempt.source].sender.origin
        if not policy.days_late(attempt.received, deadline, self.settings.zone, late):
            return []
        if origin == "canvas":
            text = _("Canvas marks this as late, but not by how much, so there is no penalty yet.")
            return [Flag("time-unknown", text, private=True)] if attempt.marked_late else []
        by_file = attempt.modified and policy.days_late(
            attempt.modified, deadline, self.settings.zone, late
        )
        if origin == "folder" and not by_file:
            return []
        text = _(
            "It may be late, but the time it was handed in is not known, so there is no penalty."
        )
        return [Flag("time-unknown", text, private=True)]

"""What the instructor settles by hand. Each decision is stored, and outlasts every regrade."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from datetime import datetime, timedelta

from msgspec.structs import replace

from grader.course import matching, people, releasing
from grader.course.ledger import Account, Ledger
from grader.course.receiving import now
from grader.course.records import Attempt, Decision, Extension, Override, Source, Student
from grader.errors import UserError
from grader.i18n import _
from grader.intake import dates
from grader.intake.entries import printable
from grader.labs.variants import Variants
from grader.names import spellings

FIRST_RETAKE_VARIANT = 9001  # clear of those that `roster` may deal later


def date(typed: str) -> datetime:
    try:
        return dates.parse(typed)
    except ValueError as error:
        raise UserError(f"{error}.") from None


def account_of(ledger: Ledger, typed: str) -> Account:
    """A student, or work that is not matched yet, by the name that the class page shows."""
    exact = [account for account in ledger.accounts if account.label == printable(typed)]
    wanted = set(people.words(typed))
    found = exact or [a for a in ledger.accounts if wanted and wanted <= set(people.words(a.label))]
    if len(found) == 1:
        return found[0]
    if found:
        text = _("“{name}” could be any of: {names}.")
        raise UserError(text.format(name=typed, names="; ".join(a.label for a in found[:10])))
    student = people.find(list(ledger.students.values()), typed)
    return next(
        (a for a in ledger.accounts if a.student is student), Account(student.name, student)
    )


def work_of(ledger: Ledger, typed: str) -> Account:
    """As `account_of`, but also by its sender's name, so that a decision can be undone."""
    with suppress(UserError):
        if (account := account_of(ledger, typed)).attempts:
            return account
    wanted = set(people.words(typed))
    found = [
        s for s in ledger.sources.values() if wanted and wanted <= set(people.words(s.sender.label))
    ]
    if len(found) != 1:
        return account_of(ledger, typed)
    attempts = ledger.store.all(Attempt, ledger.lab.name)
    return Account(typed, None, [each for each in attempts if each.source == found[0].id])


def in_group(ledger: Ledger, group: str) -> list[Account]:
    """The students of a group, or with no name, all of them."""
    students = [each.student for each in ledger.accounts if each.student]
    numbers = {student.id for student in people.in_group(students, group)}
    return [each for each in ledger.accounts if each.student and each.student.id in numbers]


def student_of(account: Account) -> Student:
    if not account.student:
        text = _("{name} is not matched to a student yet. Use `resolve` first.")
        raise UserError(text.format(name=account.label))
    return account.student


def override(ledger: Ledger, account: Account, score: float | None, task: str, reason: str) -> None:
    """A score of None withdraws the override."""
    student, mark, most = student_of(account), ledger.mark(account), ledger.max_score
    standing = ledger.standings[student.id]
    if task:
        if not (found := spellings(task, ledger.points)):
            raise UserError(_("The tasks are: {names}.").format(names=", ".join(ledger.points)))
        task, most = found[0], ledger.points[found[0]]
    if score is None and task not in standing.current_overrides:
        raise UserError(_("{name} has no such override.").format(name=account.label))
    if score is not None:
        if not 0 <= score <= most:
            raise UserError(_("The score must be from 0 to {most:g}.").format(most=most))
        if task and (not mark.result.tasks or "" in standing.overrides_on(mark.attempt)):
            text = _("The tasks of {name} do not make up the mark. Override the whole mark.")
            raise UserError(text.format(name=account.label))
    record = Override(
        lab=ledger.lab.name,
        student=student.id,
        attempt=mark.attempt.id if mark.attempt else None,
        newest=max((each.id for each in account.attempts if standing.may_count(each)), default=0),
        task=task,
        share=None if score is None else score / (most or 1),
        reason=reason,
        at=now(),
    )
    ledger.store.save(record)


def extend(ledger: Ledger, account: Account, until: datetime | int, reason: str) -> Extension:
    """`until` is a moment, or a number of days after the student's usual deadline."""
    if not (ledger.release or ledger.standings[student_of(account).id].usual_deadline):
        raise UserError(_("{name} has no deadline in course.yaml.").format(name=account.label))
    return ledger.store.save(_extension(ledger, account, until, reason))


def retake(
    ledger: Ledger,
    account: Account,
    until: datetime | int,
    reason: str,
    cap: float | None,
    variants: Variants,
) -> Extension:
    """A retake that has no attempt yet keeps its variant, so that its terms can be changed."""
    most = ledger.max_score
    if cap is not None and not 0 < cap <= most:
        raise UserError(_("The cap must be above 0, and at most {most:g}.").format(most=most))
    record = _extension(ledger, account, until, reason)
    record.cap = 1 if cap is None else cap / most
    record.newest = max((attempt.id for attempt in account.attempts), default=0)
    earlier = ledger.standings[record.student].retake
    if earlier and earlier.newest == record.newest:
        record.variant = earlier.variant
    else:
        taken = [each.variant for each in ledger.store.all(Extension, record.lab)]
        taken += [*variants.listed, *(each.variant for each in ledger.store.all(Student))]
        record.variant = max(FIRST_RETAKE_VARIANT, *((each or 0) + 1 for each in taken))
        variants[record.variant]  # a lab that cannot draw one says so now
    # A team hands in one file, which is graded as one variant.
    team = source_of(ledger, account).students if account.attempts else []
    for member in {*team} - {record.student}:
        ledger.store.save(replace(record, student=member))
    return ledger.store.save(record)


def told(ledger: Ledger, granted: Extension) -> str:
    """Once it is stored. It names the whole team of a retake."""
    holders = [each.student for each in _shared_with(ledger, granted)]
    named = people.labels(ledger.store.all(Student))
    names = "; ".join(named[number] for number in dict.fromkeys(holders))
    if granted.withdrawal:
        return _("Withdrawn for {name}.").format(name=names)
    text = _("The deadline of {name} is now {deadline:%Y-%m-%d %H:%M}.")
    if granted.variant is not None:
        text += " " + _("The retake is variant {variant}, and is worth at most {most:g}.")
    most = round(granted.cap * ledger.max_score, 2)
    return text.format(name=names, deadline=granted.until, variant=granted.variant, most=most)


def _shared_with(ledger: Ledger, granted: Extension) -> list[Extension]:
    """A retake, with the team's and with its own earlier terms."""
    if granted.variant is None:
        return [granted]
    return ledger.store.all(Extension, granted.lab, variant=[granted.variant])


def _extension(ledger: Ledger, account: Account, until: datetime | int, reason: str) -> Extension:
    student = student_of(account)
    usual = ledger.standings[student.id].usual_deadline
    if isinstance(until, int):
        if usual is None:
            raise UserError(_("{name} has no deadline in course.yaml.").format(name=account.label))
        until = usual + timedelta(days=until)
    if usual and ledger.on_clock(until) < ledger.on_clock(usual):
        text = _("That is before the usual deadline, {deadline:%Y-%m-%d %H:%M}.")
        raise UserError(text.format(deadline=usual))
    return Extension(lab=ledger.lab.name, student=student.id, until=until, reason=reason, at=now())


def withdraw_extension(ledger: Ledger, account: Account, reason: str) -> Extension:
    """The newest extension or retake."""
    if not (granted := ledger.standings[student_of(account).id].granted):
        raise UserError(_("{name} has no extension.").format(name=account.label))
    for each in _shared_with(ledger, granted[-1]):
        ledger.store.save(replace(each, withdrawal=each.withdrawal or reason))
    return replace(granted[-1], withdrawal=reason)


@dataclass
class Resolution:
    """What the instructor says of one sender's work."""

    students: Sequence[str] = ()
    new: bool = False
    file: str | None = None
    variant: int | None = None
    submitted: datetime | None = None
    ignore: bool = False

    def apply(self, ledger: Ledger, account: Account) -> None:
        source, newest = source_of(ledger, account), account.attempts[-1]
        if source.sender.origin == "upload" and (self.students or self.new or self.ignore):
            raise UserError(_("An upload stays with the student who was signed in."))
        owner = account.student
        if self.students and owner and owner.row and not owner.on_roster:
            standing = ledger.standings[owner.id]
            if standing.overrides or standing.extensions or standing.part_scores or standing.fixed:
                text = _(
                    "Your decisions would stay with the old name. "
                    "If it was only corrected, run `labgrade roster --same OLD NEW`."
                )
                raise UserError(text)
        if self.students or self.new:
            give_to(ledger, source, self.students)
        if self.file:
            choose_file(account, source, self.file)
        if self.submitted:
            newest.submitted = self.submitted
            ledger.store.save(newest)
            releasing.redate(ledger, newest)
        source.variant = source.variant if self.variant is None else self.variant
        source.ignored = self.ignore
        given = asdict(self) | {"students": "; ".join(self.students)}
        options = [
            name if value is True else f"{name} {value}"
            for name, value in given.items()
            if value not in (None, "") and value is not False
        ]
        source.decisions = [*source.decisions, Decision(now(), ", ".join(options))]
        ledger.store.save(source)
        if self.students or self.file or self.variant is not None:
            releasing.run_again(ledger, filter(ledger.is_fixed, account.attempts))


def source_of(ledger: Ledger, account: Account) -> Source:
    if not account.attempts:
        raise UserError(_("{name} has handed nothing in.").format(name=account.label))
    return ledger.sources[account.attempts[-1].source]


def give_to(ledger: Ledger, source: Source, typed: Sequence[str]) -> None:
    """With no names, the sender becomes a new student."""
    store, sender = ledger.store, source.sender
    known = list(ledger.students.values())
    row = matching.participant_of(sender, matching.last_worksheet(store, source.lab))
    email = row.email if row else ""
    students = list({s.id: s for s in (people.find(known, name) for name in typed)}.values())
    students = students or [store.save(matching.new_student(sender, email))]
    source.students, source.resolved, source.doubt = [s.id for s in students], True, ""
    source.team = sender.name if len(students) > 1 else row.team if row else ""
    if len(students) == 1:
        # For later labs. A name is kept only if it could be nobody else's.
        (student,) = students
        distinct = not matching.is_anonymous(sender) and not people.NameIndex(known).fitting(
            sender.name
        )
        aliases = {email, " ".join(people.words(sender.name)) if distinct else ""} - {""}
        for other in known:
            if other is not student and aliases & {*other.aliases}:
                other.aliases = sorted({*other.aliases} - aliases)
                store.save(other)
        student.aliases = sorted({*student.aliases, *aliases})
        store.save(student)
        matching.remember(store, student, sender, email)


def choose_file(account: Account, source: Source, typed: str) -> None:
    names = list(account.attempts[-1].files)
    wanted = printable(typed).replace("\\", "/").casefold()
    found = [name for name in names if name.casefold() == wanted]
    found = found or [name for name in names if name.casefold().endswith(f"/{wanted}")]
    if len(found) != 1:
        raise UserError(_("Name one of these files: {files}.").format(files=", ".join(names[:30])))
    source.file, source.chosen_among = found[0], names

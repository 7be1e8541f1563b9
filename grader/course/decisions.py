"""What the instructor settles by hand. Each decision is stored, and outlasts every regrade."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime, timedelta

from grader.course import matching, people
from grader.course.ledger import Account, Ledger
from grader.course.receiving import now
from grader.course.records import Attempt, Extension, Override, Source, Student
from grader.errors import UserError
from grader.i18n import _
from grader.intake.entries import printable
from grader.names import spellings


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


def _student_of(account: Account) -> Student:
    if not account.student:
        text = _("{name} is not matched to a student yet. Use `resolve` first.")
        raise UserError(text.format(name=account.label))
    return account.student


def override(ledger: Ledger, account: Account, score: float | None, task: str, reason: str) -> None:
    """A score of None withdraws the override."""
    student, mark, most = _student_of(account), ledger.mark(account), ledger.max_score
    if task:
        if not (found := spellings(task, ledger.points)):
            raise UserError(_("The tasks are: {names}.").format(names=", ".join(ledger.points)))
        task, most = found[0], ledger.points[found[0]]
    if score is None and task not in ledger.overrides_of(student):
        raise UserError(_("{name} has no such override.").format(name=account.label))
    if score is not None:
        if not 0 <= score <= most:
            raise UserError(_("The score must be from 0 to {most:g}.").format(most=most))
        if task and (not mark.result.tasks or "" in ledger.overrides_on(student, mark.attempt)):
            text = _("The tasks of {name} do not make up the mark. Override the whole mark.")
            raise UserError(text.format(name=account.label))
    record = Override(
        lab=ledger.lab.name,
        student=student.id,
        attempt=mark.attempt.id if mark.attempt else None,
        newest=max((attempt.id for attempt in account.attempts), default=0),
        task=task,
        share=None if score is None else score / (most or 1),
        reason=reason,
        at=now(),
    )
    ledger.store.save(record)


def extend(ledger: Ledger, account: Account, until: datetime | int, reason: str) -> datetime:
    """`until` is a moment, or a number of days after the student's usual deadline."""
    student = _student_of(account)
    usual = ledger.settings.of(ledger.lab.name).deadline_of(student.group)
    if usual is None:
        raise UserError(_("{name} has no deadline in course.yaml.").format(name=account.label))
    moment = usual + timedelta(days=until) if isinstance(until, int) else until
    if ledger.on_clock(moment) < ledger.on_clock(usual):
        text = _("That is before the usual deadline, {deadline:%Y-%m-%d %H:%M}.")
        raise UserError(text.format(deadline=usual))
    ledger.store.save(
        Extension(lab=ledger.lab.name, student=student.id, until=moment, reason=reason, at=now())
    )
    return moment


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

"""A release opens a lab's right values to students, and fixes the marks that they have."""

import json
from collections.abc import Iterable

import msgspec
from msgspec.structs import replace

from grader.course.ledger import Account, Ledger
from grader.course.receiving import now
from grader.course.records import Attempt, Fixed, Grading, Release
from grader.errors import UserError
from grader.i18n import _, ngettext
from grader.labs.variants import Variants


def release(ledger: Ledger, variants: Variants) -> Release:
    """Releasing again also fixes and opens the work that has come to count since."""
    students, numbers = {}, set()
    for account in ledger.accounts:
        if account.student and ledger.mark(account).result.code_score is not None:
            students[account.student.id] = fixed = _fixed(ledger, account)
            own = [ledger.result_of(account, a) for a in account.attempts if a.id in fixed.attempts]
            numbers |= {each.variant for each in own if each.tasks and not each.passed}
    if not students:
        raise UserError(_("There are no marks yet. Run `grade` first."))
    earlier = ledger.release
    answers = dict(earlier.answers) if earlier else {}
    for number in numbers - answers.keys():
        if number is not None:
            right = ledger.lab.answers(variants[number])
            answers[number] = {f"answers.{name}": _written(each) for name, each in right.items()}
    record = Release(
        lab=ledger.lab.name,
        at=now(),
        newest=max((each.id for each in ledger.store.all(Attempt, ledger.lab.name)), default=0),
        terms=ledger.terms,
        students=(earlier.students if earlier else {}) | students,
        answers=answers,
    )
    return ledger.store.save(record)


def _fixed(ledger: Ledger, account: Account) -> Fixed:
    assert account.student
    standing = ledger.standings[account.student.id]
    times = {a.id: standing.submitted(a) for a in account.attempts if standing.may_count(a)}
    extension = standing.extension_of(None)
    if not standing.is_extension_running:
        return Fixed(standing.usual_deadline, times, extension.id if extension else 0)
    earlier = standing.fixed
    if earlier and earlier.extension is not None:  # what they were shown stays, and no more
        return earlier
    return Fixed(standing.usual_deadline, times, None)


def _written(answer: object) -> str:
    """In full, since a table is of no use with its last rows cut off."""
    encoded = msgspec.json.encode(answer)
    rounded = json.loads(encoded, parse_float=lambda text: float(f"{float(text):.6g}"))
    return json.dumps(rounded, ensure_ascii=False)


def summary(ledger: Ledger) -> list[str]:
    """What a release has done, and for whom it has not."""
    opened, early, waiting, unmarked = 0, False, [], []
    for account in ledger.accounts:
        standing = ledger.standings[account.student.id] if account.student else None
        if not (standing and standing.fixed):
            unmarked += [account.label] * bool(account.attempts)
        elif standing.is_extension_running:
            waiting.append(account.label)
        else:
            opened += 1
            deadline = standing.usual_deadline
            early |= bool(deadline and ledger.on_clock(deadline) > ledger.on_clock(now()))
    text = ngettext(
        "Released: {count} mark is fixed, and its report shows the right values.",
        "Released: {count} marks are fixed, and their reports show the right values.",
        opened,
    )
    lines = [text.format(count=opened)]
    if waiting:
        text = _("Not opened while their extensions run: {names}. Release again afterwards.")
        lines.append(text.format(names="; ".join(waiting)))
    if unmarked:
        text = _("Not opened, since their work has no mark yet: {names}. Release again afterwards.")
        lines.append(text.format(names="; ".join(unmarked)))
    if early:
        lines.append(
            _("The deadline has not passed, but newer work from them now needs an extension.")
        )
    return lines


def run_again(ledger: Ledger, attempts: Iterable[Attempt]) -> None:
    """Have them graded anew, though nothing has changed or their marks are fixed."""
    numbers = [attempt.result for attempt in attempts]
    for grading in ledger.store.all(Grading, ledger.lab.name, id=numbers):
        ledger.store.save(replace(grading, redo=True))


def regrade(ledger: Ledger) -> None:
    """The whole lab, by today's grader and today's settings."""
    run_again(ledger, [each for account in ledger.accounts for each in account.attempts])
    if record := ledger.release:
        record.terms = ledger.settings.terms_of(ledger.lab)
        for number, fixed in record.students.items():
            deadline = ledger.settings.of(record.lab).deadline_of(ledger.students[number].group)
            record.students[number] = replace(fixed, deadline=deadline)
        ledger.store.save(record)


def redate(ledger: Ledger, attempt: Attempt) -> None:
    """The instructor's own word on when it was handed in holds after a release too."""
    if record := ledger.release:
        for fixed in record.students.values():
            if attempt.id in fixed.attempts:
                fixed.attempts[attempt.id] = attempt.submitted
        ledger.store.save(record)


def is_behind(ledger: Ledger) -> bool:
    """Whether course.yaml would now give other terms than those that were fixed."""
    settings = ledger.settings
    return bool(ledger.release) and (
        ledger.terms != settings.terms_of(ledger.lab)
        or any(
            standing.usual_deadline
            != settings.of(ledger.lab.name).deadline_of(ledger.students[number].group)
            for number, standing in ledger.standings.items()
        )
    )

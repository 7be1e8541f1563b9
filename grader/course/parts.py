"""Enters the parts of a lab that are marked by hand: one at a time, or from a spreadsheet."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from grader.course import people
from grader.course.ledger import Ledger
from grader.course.policy import Part
from grader.course.receiving import now
from grader.course.records import PartScore, Student
from grader.course.settings import groups_in
from grader.errors import UserError
from grader.i18n import _, ngettext
from grader.intake import roster
from grader.intake.columns import bare, decimal
from grader.tables import read_sheets


def _words(listed: str) -> set[str]:
    return {*map(bare, listed.split(";"))}


_PASSED = _words(
    "pass; passed; yes; true; зараховано; зарах; залік; здано; захищено; так; "
    "зачтено; зачёт; сдано; защищено; да"
)
_FAILED = _words(
    "fail; failed; no; false; не зараховано; не зарах; незалік; не здано; не захищено; ні; "
    "не зачтено; незачёт; не сдано; не защищено; нет"
)
_SAME_PART = [_words("report; звіт; отчёт"), _words("defence; defense; захист; защита")]
_ANY_PART = _words("mark; score; grade; points; оцінка; бал; бали; оценка; балл; баллы")


class Entry(NamedTuple):
    student: Student
    part: str
    share: float | None  # None withdraws


def require(ledger: Ledger) -> dict[str, Part]:
    if not ledger.terms.parts:
        text = _("This lab has no manual parts. List them under `parts:` in course.yaml.")
        if ledger.settings.terms_of(ledger.lab).parts:
            text = _("This lab was released without manual parts. Add them with `grade --again`.")
        raise UserError(text)
    return ledger.terms.parts


def named(ledger: Ledger, name: str) -> str:
    """A lab with one part needs no name for it."""
    parts = require(ledger)
    if found := _meant(ledger, name) or (len(parts) == 1 and not name and next(iter(parts))):
        return found
    raise UserError(_("Name one of the parts: {names}.").format(names=", ".join(parts)))


def _meant(ledger: Ledger, heading: str) -> str:
    """A heading may go on to give the greatest score, as in `Report (0-10)`."""
    for word in bare(heading), bare(re.split(r"[(/,\d]", heading)[0]):
        alike = next((each for each in _SAME_PART if word in each), set())
        for name in sorted(ledger.terms.parts, key=lambda name: bare(name) != word):
            if bare(name) in {word, *alike}:
                return name
    return ""


def share_of(part: Part, written: str) -> float:
    """Of a score such as `4,5`, `4/5` or `90%`, or of a word for pass or fail."""
    if bare(written) in _FAILED:
        return 0.0
    if not part.weight and (bare(written) in _PASSED or written.strip() == "+"):
        return 1.0
    score, _stroke, most = written.replace("%", "/100").partition("/")
    try:
        share = decimal(score) / (decimal(most) if most else part.most)
    except (ValueError, ZeroDivisionError):
        share = -1
    if 0 <= share <= 1:
        return share
    text = _("“{value}” is not a score from 0 to {most:g}")
    if not part.weight:
        text = _("“{value}” is not `pass`, `fail` or a score from 0 to {most:g}")
    raise UserError(text.format(value=written[:40], most=part.most))


def typed(ledger: Ledger, student: Student, part: str, score: str | None) -> Entry:
    part = named(ledger, part)
    return Entry(
        student, part, None if score is None else share_of(ledger.terms.parts[part], score)
    )


def enter(ledger: Ledger, entries: list[Entry], reason: str = "") -> list[Entry]:
    """Store those that change anything, and return them."""

    def is_new(entry: Entry) -> bool:
        old = ledger.standings[entry.student.id].entered.get(entry.part)
        if old is None or old.share is None or entry.share is None:
            return (old is None) != (entry.share is None)
        # A sheet that we wrote has its scores rounded.
        return abs(old.share - entry.share) * ledger.terms.parts[entry.part].most >= 0.005

    lab, changed = ledger.lab.name, list(filter(is_new, entries))
    for student, part, share in changed:
        ledger.store.save(
            PartScore(lab=lab, student=student.id, part=part, share=share, reason=reason, at=now())
        )
    return changed


def told(changed: list[Entry]) -> str:
    text = ngettext("Entered {count} new score.", "Entered {count} new scores.", len(changed))
    return text.format(count=len(changed))


def in_sheet(ledger: Ledger, path: Path, only: str = "") -> list[Entry]:
    """Every score of the file, or an error. An empty cell changes nothing."""
    require(ledger)
    sheets, names = read_sheets(path), people.NameIndex(ledger.students.values())
    found: dict[tuple[int, str], tuple[Entry, int]] = {}
    for title, rows in sheets.items():
        for line in roster.lines_of(path, rows, title if len(sheets) > 1 else ""):
            try:
                for entry in _in_line(ledger, names, line, only):
                    key = (entry.student.id, entry.part)
                    first, row = found.setdefault(key, (entry, line.row.number))
                    if first.share != entry.share:
                        text = _("{name} has another score for {part} in row {row}")
                        raise UserError(text.format(name=line.person.name, part=key[1], row=row))
            except UserError as error:
                raise roster.row_error(path, line.row.number, str(error).rstrip(".")) from None
    if not found:
        text = _("{file} has no score. It needs a column of names, and one headed: {names}.")
        raise UserError(text.format(file=path, names=only or ", ".join(ledger.terms.parts)))
    return [entry for entry, _row in found.values()]


def _in_line(
    ledger: Ledger, names: people.NameIndex, line: roster.Line, only: str
) -> Iterator[Entry]:
    parts = [_meant(ledger, heading) for heading in line.header.cells]
    if only and only not in parts:
        parts = [only * (bare(heading) in _ANY_PART) for heading in line.header.cells]
    for part, cell in zip(parts, line.row.cells, strict=False):
        if part and cell and only in ("", part):
            student = _student(ledger, names, line.person)
            yield Entry(student, part, share_of(ledger.terms.parts[part], cell))


def _student(ledger: Ledger, names: people.NameIndex, person: roster.Listed) -> Student:
    students = list(ledger.students.values())
    fitting = [each for each in students if person.email and each.email == person.email]
    fitting = fitting or names.exactly(person.name) or names.fitting(person.name)
    if len(fitting) > 1:
        fitting = [each for each in fitting if groups_in(person.group) & groups_in(each.group)]
    return fitting[0] if len(fitting) == 1 else people.find(students, person.name.lstrip("'"))

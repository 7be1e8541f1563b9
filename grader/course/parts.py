"""Enters the parts of a lab that are marked by hand, such as the defence."""

from typing import NamedTuple

from grader.course.ledger import Ledger
from grader.course.policy import Part
from grader.course.receiving import now
from grader.course.records import PartScore, Student
from grader.errors import UserError
from grader.i18n import _, ngettext
from grader.intake.columns import bare, decimal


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
    if found := meant(ledger, name) or (len(parts) == 1 and not name and next(iter(parts))):
        return found
    raise UserError(_("Name one of the parts: {names}.").format(names=", ".join(parts)))


def meant(ledger: Ledger, word: str) -> str:
    """The part that a word names, in any of the three languages; or the empty text."""
    alike = next((each for each in _SAME_PART if bare(word) in each), set())
    names = sorted(ledger.terms.parts, key=lambda name: bare(name) != bare(word))
    return next((name for name in names if bare(name) in {bare(word), *alike}), "")


def share_of(part: Part, written: str, out_of: float = 0) -> float:
    """Of a score such as `4,5`, `4/5` or `90%`, or of a word for pass or fail."""
    out_of = out_of or part.most
    if bare(written) in _FAILED:
        return 0.0
    if not part.weight and (bare(written) in _PASSED or written.strip() == "+"):
        return 1.0
    score, _stroke, most = written.replace("%", "/100").partition("/")
    try:
        share = decimal(score) / (decimal(most) if most else out_of)
    except (ValueError, ZeroDivisionError):
        share = -1
    if 0 <= share <= 1:
        return share
    text = _("“{value}” is not a score from 0 to {most:g}")
    if not part.weight:
        text = _("“{value}” is not `pass`, `fail` or a score from 0 to {most:g}")
    raise UserError(text.format(value=written[:40], most=out_of))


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

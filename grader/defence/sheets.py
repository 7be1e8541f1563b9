"""Who comes to the defence, and what stands on each one's page."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from grader.core.exercises import Exercise
from grader.core.results import Result, TaskResult
from grader.core.submission import NeedsAttention
from grader.course.decisions import in_group, student_of
from grader.course.ledger import Account, Ledger
from grader.course.records import Attempt, Student
from grader.defence import dealing, leads
from grader.defence.listing import Listing, listing
from grader.i18n import _
from grader.intake.submissions import submission
from grader.labs.variants import derive
from grader.reports import pages


class Candidate(NamedTuple):
    student: Student
    account: Account
    result: Result
    attempt: Attempt


class Sheet(NamedTuple):
    result: Result
    losses: list[TaskResult]  # named mistakes first, and then the largest
    notes: list[str]
    code: Listing
    questions: Sequence[tuple[str, str]]
    exercise: Exercise | None


@dataclass
class Roll:
    """The students of one group, or of the whole course."""

    ledger: Ledger
    group: str = ""

    def __post_init__(self) -> None:
        self.candidates: list[Candidate] = []
        self.absent: list[str] = []  # they handed nothing in
        self.unmatched = [each.label for each in self.ledger.accounts if not each.student]
        for account in in_group(self.ledger, self.group):
            mark = self.ledger.mark(account)
            if mark.attempt and mark.result.status != "missing":
                student = student_of(account)
                self.candidates.append(Candidate(student, account, mark.result, mark.attempt))
            else:
                self.absent.append(account.label)
        self.candidates.sort(key=lambda each: dealing.place_of(each.student))

    def left_out(self) -> list[str]:
        """Sentences that name those who get no sheet."""
        reasons = [
            (_("Nothing handed in, so no sheet: {names}."), self.absent),
            (_("Not matched to a student, so no sheet: {names}."), self.unmatched),
        ]
        return [text.format(names=", ".join(names)) for text, names in reasons if names]

    def page(self, secret: str) -> bytes:
        lab = self.ledger.lab
        hands = dealing.questions(lab, self.ledger.students.values(), secret)
        found = leads.by_student(self.ledger, secret)
        sheets = [
            self._sheet(each, hands[each.student.id], found.get(each.account.label, []), secret)
            for each in self.candidates
        ]
        return pages.render("defence.html", title=_(lab.title), roll=self, sheets=sheets)

    def _sheet(
        self, candidate: Candidate, hand: dealing.Hand, own_leads: list[str], secret: str
    ) -> Sheet:
        student, account, result, attempt = candidate
        lab = self.ledger.lab
        newest = max(each.id for each in account.attempts)
        retake = self.ledger.standings[student.id].retake
        seed = derive(secret, lab.name, "exercise", student.id, newest, retake and retake.variant)
        losses = [task for task in result.tasks if not task.passed]
        return Sheet(
            result,
            sorted(losses, key=lambda task: (not task.mistakes, task.score - task.max_score)),
            [
                *own_leads,
                *(flag.text for flag in result.flags),
                *(step.text for step in result.steps),
            ],
            self._code(attempt, result),
            [lab.questions[number] for number in sorted(hand)],
            dealing.exercise(lab, self.ledger.points, seed),
        )

    def _code(self, attempt: Attempt, result: Result) -> Listing:
        store = self.ledger.store
        files = {name: store.file(key) if key else None for name, key in attempt.files.items()}
        try:
            work = submission("", files, self.ledger.file_for(attempt))
        except NeedsAttention:
            return Listing()  # a flag says why
        return listing(work, result.tasks, self.ledger.lab.functions)


def page(ledger: Ledger, secret: str, group: str = "") -> bytes:
    """One HTML file that prints as a page a student. Raises UserError for an unknown group."""
    return Roll(ledger, group).page(secret)

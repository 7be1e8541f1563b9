"""The steps that several commands share: open the store, run what is stale, write the results."""

import os
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

import click

from grader import parallel
from grader.batch import Batch
from grader.cli.shared import progress
from grader.core.results import Result
from grader.course import enrolment, matching
from grader.course.folder import SECRET, STORE, Course
from grader.course.ledger import Account, Ledger
from grader.course.people import NameIndex
from grader.course.receiving import receive
from grader.course.records import Source, Student
from grader.course.settings import groups_in
from grader.course.store import Store, digest
from grader.errors import UserError
from grader.exports.gradebook import figure
from grader.i18n import _, ngettext
from grader.intake import roster
from grader.intake.columns import bare
from grader.intake.deliveries import deliveries, one_student
from grader.intake.lms_names import Sender
from grader.intake.worksheet import Worksheet
from grader.labs.authoring import Lab
from grader.labs.casebook import Casebook
from grader.labs.variants import Variants
from grader.publishing import Move, Publisher
from grader.sandbox.choice import Choice

MOST_LISTED = 10


@contextmanager
def opened(course: Course, may_start: bool = False) -> Iterator[Store]:
    """The course's store, in step with the roster, with no other command at work on it."""
    if not (may_start or course.is_started or (course.folder / STORE).exists()):
        text = _("There is no course in {folder}. Go to its folder, or give it with --course.")
        raise UserError(text.format(folder=course.folder.resolve()))
    with course.alone(lambda: click.echo(_("Waiting for another labgrade command…"), err=True)):
        if created := course.start():
            text = _("Started a course in {folder}: wrote {files}.")
            click.echo(text.format(folder=course.folder.resolve(), files=", ".join(created)))
        with closing(Store(course.folder / STORE)) as store:
            if store.note("secret of fresh variants", str) not in (None, secret_digest(course)):
                text = _(
                    "{file} is not the secret that the students' variants came from. Restore it."
                )
                raise UserError(text.format(file=course.folder / SECRET))
            path = course.roster()
            with store.transaction():
                _check_groups(course, enrolment.enrol(store, roster.read(path) if path else []))
            yield store


def secret_digest(course: Course) -> str:
    return digest(course.secret().encode())


def _check_groups(course: Course, students: Sequence[Student]) -> None:
    """A misspelt group would quietly get another deadline."""
    groups = {each.group for each in students if each.group}
    known = {name for group in groups for name in groups_in(group)}
    for lab in course.settings.labs.values():
        for group in lab.deadlines:
            if bare(group) not in known:
                text = _(
                    "course.yaml has a deadline for the group {group}, "
                    "but the roster has: {groups}."
                )
                raise UserError(text.format(group=group, groups=", ".join(sorted(groups)) or "—"))


def take_in(
    store: Store, lab: Lab, place: Path | None, ignored: Sequence[Path], worksheet: Worksheet | None
) -> None:
    with ExitStack() as stack, store.transaction():
        listed = [student for student in store.all(Student) if student.on_roster]
        groups = {name for student in listed for name in groups_in(student.group)}
        handed_in = []
        if place and place.is_file() and NameIndex(listed).fitting(place.stem):
            handed_in = [one_student(place)]  # their own archive, and not the class's
        elif place:
            found = deliveries(place, ignored, lambda name: bare(name) in groups)
            handed_in = stack.enter_context(found)
        receive(store, lab.name, handed_in, worksheet)
        match(store, lab, worksheet, [delivery.sender for delivery in handed_in])
    if lab.name not in store.labs():
        raise UserError(_("Nothing has been handed in for {lab} yet.").format(lab=lab.name))


def match(
    store: Store, lab: Lab, worksheet: Worksheet | None = None, present: Sequence[Sender] = ()
) -> Worksheet | None:
    """Match what is not matched yet, and return the worksheet that was used."""
    sources = store.all(Source, lab.name)
    senders = present or [source.sender for source in sources]
    if worksheet and worksheet.is_for_another_assignment(senders):
        raise UserError(
            _("The worksheet fits none of the submissions. Is it another assignment's?")
        )
    worksheet = matching.last_worksheet(store, lab.name, worksheet)
    matching.Matcher(store, lab.name, worksheet, set(present)).match(sources)
    return worksheet


@dataclass
class Update:
    """Brings one lab's results folder up to date."""

    course: Course
    store: Store
    lab: Lab
    out: Path | None = None
    reports: bool = True

    def __post_init__(self) -> None:
        self._started, self._ran = time.monotonic(), 0
        folder, note = self.course.folder, f"{self.lab.name} results folder"
        # Commands that have no --out write where `grade` last did.
        last = self.store.note(note, str) or f"results/{self.lab.name}"
        self._out = (self.out or folder / last).resolve()
        inside = self._out.is_relative_to(folder.resolve())
        self.store.keep_note(
            note, os.path.relpath(self._out, folder.resolve()) if inside else str(self._out)
        )
        self._ledger = Ledger(self.store, self.course.settings, self.lab)
        self._publisher = Publisher(self._ledger, self._out, self.reports)

    def run_code(
        self, choice: Choice, jobs: int | None, private: Sequence[Path], unconfined: bool
    ) -> None:
        folder, secret = self.course.folder, self.course.secret()
        batch = Batch(self._ledger, Variants(self.lab, folder, secret), secret, not unconfined)
        if not batch.jobs:
            return
        casebook = Casebook(self.lab, batch.variants, secret)
        proof = choice.prove([folder / SECRET, folder / STORE, *private])
        if not proof.confined and not unconfined:
            text = _(
                "Student code cannot be confined here ({problem}). Grade on Linux, or in WSL2 or "
                "Docker. With --no-sandbox it runs all the same, with all of your rights."
            )
            raise UserError(text.format(problem=proof.problem))
        self.store.keep_note(f"{self.lab.name} sandbox", proof)
        stale = {job.attempt.id for job in batch.jobs}
        owners: dict[int, list[Account]] = defaultdict(list)
        for account in self._ledger.accounts:
            for attempt in account.attempts:
                owners[attempt.id].append(account)
        with progress(_("Grading"), len(stale)) as advance:
            for attempts in batch.run(casebook, choice.sandbox, jobs or parallel.cores()):
                for attempt in attempts:
                    stale.remove(attempt.id)
                    # Reports are drawn here, so matplotlib loads once, while the workers are busy.
                    for account in owners[attempt.id]:
                        if stale.isdisjoint(each.id for each in account.attempts):
                            self._publisher.add(account)
                    advance()
        self._ran = len(batch.jobs)

    def publish(self) -> list[Result]:
        results, moves = self._publisher.finish()
        _summarise(results, self._ran, time.monotonic() - self._started)
        _list_moves(moves)
        flagged = [(r.student, " ".join(flag.text for flag in r.flags)) for r in results if r.flags]
        count = len(flagged)
        list_people(
            ngettext("{count} needs your attention:", "{count} need your attention:", count),
            flagged,
        )
        click.echo(_("Open {page}").format(page=self._out / "index.html"))
        return results


def _summarise(results: Sequence[Result], ran: int, seconds: float) -> None:
    scores = [result.score for result in results if result.score is not None]
    text = _("Graded {graded} of {all} ({ran} run, {seconds:.1f} s).")
    line = text.format(graded=len(scores), all=len(results), ran=ran, seconds=seconds)
    if scores:
        text = _("Mean mark: {mean:.1f}. Full marks: {full}.")
        full = sum(result.score == result.max_score for result in results)
        line += " " + text.format(mean=sum(scores) / len(scores), full=full)
    click.echo(line)


def _list_moves(moves: Sequence[Move]) -> None:
    lines = [(name, f"{figure(old) or '—'} → {figure(new) or '—'}") for name, old, new in moves]
    heading = ngettext("{count} mark moved:", "{count} marks moved:", len(moves))
    list_people(heading, lines, most=len(lines))  # this is the only place that tells


def list_people(heading: str, lines: Sequence[tuple[str, str]], most: int = MOST_LISTED) -> None:
    if lines:
        click.secho(heading.format(count=len(lines)), fg="yellow")
    for name, text in lines[:most]:
        click.echo(f"  {name}: {text}")
    if len(lines) > most:
        click.echo("  " + _("The class page lists the rest."))

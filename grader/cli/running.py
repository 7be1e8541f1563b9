"""The steps that several commands share: open the store, run what is stale, write the results."""

import os
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

import click

from grader import parallel
from grader.authoring import Lab
from grader.batch import Batch
from grader.cli.shared import progress
from grader.core.results import Result
from grader.course import opening, releasing
from grader.course.folder import SECRET, SETTINGS, STORE, Course
from grader.course.ledger import Account, Ledger
from grader.course.records import Attempt
from grader.course.store import Store
from grader.errors import UserError
from grader.exports.gradebook import figure
from grader.i18n import _, ngettext
from grader.jobs import Backlog
from grader.labs.variants import Variants
from grader.publishing import Move, Publisher
from grader.sandbox.choice import Choice
from grader.sandbox.proof import Proof

MOST_LISTED = 10


@contextmanager
def opened(course: Course, may_start: bool = False) -> Iterator[Store]:
    """The course's store, in step with the roster, with no other command at work on it."""
    if not (may_start or any((course.folder / n).exists() for n in (SETTINGS, STORE))):
        text = _("There is no course in {folder}. Go to its folder, or give it with --course.")
        raise UserError(text.format(folder=course.folder.resolve()))
    with course.alone(lambda: click.echo(_("Waiting for another labgrade command…"), err=True)):
        if created := course.start():
            text = _("Started a course in {folder}: wrote {files}.")
            click.echo(text.format(folder=course.folder.resolve(), files=", ".join(created)))
        with closing(Store(course.folder / STORE)) as store:
            opening.reconcile(course, store)
            yield store


def results_folder(course: Course, store: Store, lab: Lab, out: Path | None = None) -> Path:
    """Commands that have no --out write where `grade` last did."""
    folder, note = course.folder.resolve(), f"{lab.name} results folder"
    out = (out or folder / (store.note(note, str) or f"results/{lab.name}")).resolve()
    store.keep_note(note, os.path.relpath(out, folder) if out.is_relative_to(folder) else str(out))
    return out


def prove(
    choice: Choice, course: Course | None, private: Sequence[Path], unconfined: bool
) -> Proof:
    own = [course.folder / SECRET, course.folder / STORE] if course else []
    own += course.folder.glob("labs/*/*.py") if course else []
    proof = choice.prove([*own, *private])
    if not proof.confined and not unconfined:
        text = _(
            "Student code cannot be confined here ({problem}). Grade on Linux, or in WSL2 or "
            "Docker. With --no-sandbox it runs all the same, with all of your rights."
        )
        raise UserError(text.format(problem=proof.problem))
    return proof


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
        self._out = results_folder(self.course, self.store, self.lab, self.out)
        self._ledger = Ledger(self.store, self.course.settings, self.lab)
        self._publisher = Publisher(self._ledger, self._out, self.reports)

    def run_code(
        self, choice: Choice, jobs: int | None, private: Sequence[Path], unconfined: bool
    ) -> None:
        secret = self.course.secret()
        variants = Variants(self.lab, self.course.folder, secret)
        backlog = Backlog(self.lab, variants, secret, not unconfined)
        if not (todo := backlog.jobs(self._ledger)):
            return
        batch = Batch(backlog, todo, self.store)
        proof = prove(choice, self.course, private, unconfined)
        self.store.keep_note(f"{self.lab.name} sandbox", proof)
        stale = {job.attempt for job in todo}
        owners: dict[int, list[tuple[Account, Attempt]]] = defaultdict(list)
        for account in self._ledger.accounts:
            for attempt in account.attempts:
                owners[attempt.id].append((account, attempt))
        with progress(_("Grading"), len(stale)) as advance:
            for graded in chain.from_iterable(batch.run(choice.sandbox, jobs or parallel.cores())):
                stale.remove(graded.id)
                # Reports are drawn here, so matplotlib loads once, while the workers are busy.
                for account, attempt in owners[graded.id]:
                    attempt.result = graded.result
                    if stale.isdisjoint(each.id for each in account.attempts):
                        self._publisher.add(account)
                advance()
        self._ran = len(todo)

    def publish(self, quietly: bool = False) -> list[Result]:
        """Quietly, moved marks are kept for the next command to tell."""
        results = self._publisher.finish()
        if quietly:
            return results
        moves = self._publisher.moves()
        _summarise(results, self._ran, time.monotonic() - self._started)
        _list_moves(moves)
        flagged = [(r.student, " ".join(flag.text for flag in r.flags)) for r in results if r.flags]
        count = len(flagged)
        list_people(
            ngettext("{count} needs your attention:", "{count} need your attention:", count),
            flagged,
        )
        if releasing.is_behind(self._ledger):
            text = _(
                "This lab is released, so later changes to its settings move no mark. "
                "To apply them, run `labgrade grade {lab} --again`."
            )
            click.echo(text.format(lab=self.lab.name))
        click.echo(_("Open {page}").format(page=self._out / "index.html"))
        return results


def _summarise(results: Sequence[Result], ran: int, seconds: float) -> None:
    scores = [result.code_score for result in results if result.code_score is not None]
    text = _("Graded {graded} of {all} ({ran} run, {seconds:.1f} s).")
    line = text.format(graded=len(scores), all=len(results), ran=ran, seconds=seconds)
    if scores:
        text = _("Mean mark: {mean:.1f}. Full marks: {full}.")
        full = sum(result.code_score == result.max_score for result in results)
        line += " " + text.format(mean=sum(scores) / len(scores), full=full)
    click.echo(line)
    if count := sum(bool(result.awaited) and result.status == "graded" for result in results):
        text = ngettext(
            "That is for the code. {count} final mark waits for a manual part.",
            "That is for the code. {count} final marks wait for a manual part.",
            count,
        )
        click.echo(text.format(count=count))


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

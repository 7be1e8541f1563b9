"""Runs the attempts whose stored results no longer hold, and stores the new ones."""

import pickle
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import msgspec

from grader import __version__, i18n, parallel
from grader.core import grading
from grader.core.results import Result
from grader.core.submission import NeedsAttention, Submission
from grader.course.ledger import Ledger
from grader.course.receiving import now
from grader.course.records import Attempt, Grading
from grader.course.store import Store, digest, pack_result
from grader.intake.submissions import submission
from grader.labs.casebook import Casebook
from grader.labs.fingerprint import code_digest
from grader.labs.variants import Variants
from grader.sandbox.child import Sandbox

COMMIT_EVERY = 0.1  # seconds


class Job(NamedTuple):
    attempt: Attempt
    variant: int | None
    file: str
    conditions: str


class Done(NamedTuple):
    attempt: int
    variant: int | None
    final: bool
    packed: bytes


@dataclass
class Batch:
    ledger: Ledger
    variants: Variants
    secret: str
    confined: bool

    @cached_property
    def jobs(self) -> list[Job]:
        ledger = self.ledger
        gradings = {each.id: each for each in ledger.store.all(Grading, ledger.lab.name)}
        shared = [
            code_digest(ledger.lab),
            __version__,
            self.secret,
            i18n.language(),
            self.confined,
        ]
        jobs = {}
        for account in ledger.accounts:
            for attempt in account.attempts if account.student else []:
                variant, file = ledger.variant_for(attempt), ledger.file_for(attempt)
                own = [attempt.files, attempt.refusal, variant, file]
                conditions = digest(msgspec.json.encode([shared, own]))
                last = gradings.get(attempt.result or 0)
                if not (
                    last
                    and last.final
                    and last.conditions == conditions
                    and last.variant_digest == self._variant_digest(last.variant)
                ):
                    jobs[attempt.id] = Job(attempt, variant, file, conditions)
        return list(jobs.values())

    @cached_property
    def _digests(self) -> dict[int | None, str]:
        return {}

    def _variant_digest(self, variant: int | None) -> str:
        """Where no variant was found, what could change that is the list of them."""
        if variant not in self._digests:
            listed = self.variants.listed
            data = sorted(listed) if variant is None else listed.get(variant)
            self._digests[variant] = digest(pickle.dumps(data, 5))
        return self._digests[variant]

    def run(self, casebook: Casebook, sandbox: Sandbox, workers: int) -> Iterator[list[Attempt]]:
        """Yields attempts in groups, each once its results are on disk."""
        worker = _Worker(casebook, sandbox, self.ledger.store.path)
        jobs = {job.attempt.id: job for job in self.jobs}
        waiting, due = [], time.monotonic()
        for done in parallel.spread(worker.grade, self.jobs, workers, worker.lost):
            waiting.append((jobs.pop(done.attempt), done))
            if time.monotonic() >= due or not jobs:
                self._store(waiting)
                due = time.monotonic() + COMMIT_EVERY
                yield [job.attempt for job, _done in waiting]
                waiting = []

    def _store(self, finished: Sequence[tuple[Job, Done]]) -> None:
        with self.ledger.store.transaction():
            for job, done in finished:
                record = Grading(
                    lab=job.attempt.lab,
                    attempt=job.attempt.id,
                    at=now(),
                    version=__version__,
                    conditions=job.conditions,
                    variant=done.variant,
                    variant_digest=self._variant_digest(done.variant),
                    final=done.final,
                )
                self.ledger.store.add_result(job.attempt, record, done.packed)


@dataclass
class _Worker:
    casebook: Casebook
    sandbox: Sandbox
    store_path: Path

    @cached_property
    def _tools(self) -> tuple[grading.Grader, Callable[[str], bytes]]:
        return self.casebook.grader(self.sandbox), Store(self.store_path).file

    def grade(self, job: Job) -> Done:
        grader, content_of = self._tools

        def read() -> Submission:
            if refusal := job.attempt.refusal:
                raise NeedsAttention(refusal.name, refusal.text)
            files = job.attempt.files.items()
            return submission(
                "", {name: content_of(key) if key else None for name, key in files}, job.file
            )

        return _done(job, grader.grade("", read, job.variant))

    def lost(self, job: Job, error: Exception) -> Done:
        return _done(job, grading.failed("", self.casebook.max_score, error))


def _done(job: Job, result: Result) -> Done:
    return Done(
        job.attempt.id, result.variant, result.status != "grader_error", pack_result(result)
    )

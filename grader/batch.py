"""Runs a lab's jobs on every core, and stores the results as they come."""

import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from grader import jobs, parallel
from grader.core import grading
from grader.course.records import Attempt
from grader.course.store import Store
from grader.jobs import Backlog, Done, Job
from grader.labs.casebook import Casebook
from grader.sandbox.child import Sandbox

COMMIT_EVERY = 0.1  # seconds


@dataclass
class Batch:
    backlog: Backlog
    todo: Sequence[Job]
    store: Store

    def __post_init__(self) -> None:
        editions = {job.edition for job in self.todo}
        self._casebooks = {each: self.backlog.casebook(each) for each in editions}

    def run(self, sandbox: Sandbox, workers: int) -> Iterator[list[Attempt]]:
        """Yields attempts in groups, each once its results are on disk."""
        worker = _Worker(self._casebooks, sandbox, self.store.path)
        waiting, due = [], time.monotonic()
        finished = parallel.spread(worker.grade, self.todo, workers, worker.lost)
        for count, pair in enumerate(finished, 1):
            waiting.append(pair)
            if time.monotonic() >= due or count == len(self.todo):
                with self.store.transaction():
                    for job, done in waiting:
                        self.backlog.record(self.store, job, done)
                numbers = [job.attempt for job, _done in waiting]
                waiting, due = [], time.monotonic() + COMMIT_EVERY
                yield self.store.all(Attempt, self.backlog.lab.name, id=numbers)


@dataclass
class _Worker:
    casebooks: Mapping[int, Casebook]  # by edition
    sandbox: Sandbox
    store_path: Path

    @cached_property
    def _tools(self) -> tuple[dict[int, grading.Grader], Callable[[str], bytes]]:
        books = self.casebooks.items()
        graders = {edition: jobs.grader_of(book, edition, self.sandbox) for edition, book in books}
        return graders, Store(self.store_path).file

    def grade(self, job: Job) -> tuple[Job, Done]:
        graders, content_of = self._tools
        return job, Done.of(jobs.run(job, graders[job.edition], content_of))

    def lost(self, job: Job, error: Exception) -> tuple[Job, Done]:
        return job, Done.of(grading.failed("", self.casebooks[job.edition].max_score, error))

"""Hands the store's outstanding jobs to the workers, and records what comes back.

Nothing here needs to outlast the process: after a restart the store gives the same jobs again.
"""

import logging
import threading
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import closing, contextmanager
from dataclasses import dataclass
from queue import SimpleQueue
from typing import Protocol

import msgspec

from grader.core import grading
from grader.course.ledger import Ledger
from grader.course.store import Store
from grader.intake.submissions import DOCUMENTS
from grader.jobs import Backlog, Done, Job
from grader.service.desk import Order
from grader.service.site import Site, View
from grader.service.turns import Turns

TRIES = 3  # before a failure of ours is recorded
FIRST_PAUSE = 30  # seconds until it is tried again, doubled each time
RECORD_EVERY = 0.1  # seconds, in a rush: workers go without while we wait for the disk

_log = logging.getLogger(__name__)


class Workers(Protocol):
    def has_room(self, public: bool) -> bool: ...

    def submit(self, order: str, public: bool) -> Future[str]: ...

    def prepare(self, order: str) -> list[Future[str]]: ...

    def wait_until_ready(self) -> None: ...

    def poll(self) -> float:
        """Settles the futures that have ended, and says how soon to ask again."""

    def close(self) -> None: ...


@dataclass
class _Running:
    job: Job
    backlog: Backlog
    future: Future[str]


class Dispatcher:
    def __init__(self, site: Site, workers: Workers) -> None:
        self._site, self._workers = site, workers
        self._wake, self._stopping = threading.Event(), False
        self._notices: SimpleQueue[tuple[str, int | None]] = SimpleQueue()
        self._expected: set[str] = set()
        self._prepared: set[bytes] = set()
        self._turns = Turns()
        self._running: list[_Running] = []
        self._ended: list[_Running] = []
        self._failures: Counter[tuple[int, str]] = Counter()
        self._resting: dict[tuple[int, str], float] = {}
        self._seen: tuple[View | None, int] = (None, 0)
        self._scan_due = self._record_due = 0.0

    @contextmanager
    def running(self) -> Iterator[None]:
        view = self._site.view()
        self._expected.update(view.usable(list(view.course.settings.labs)[:2]))
        self._prepare(view)
        self._workers.wait_until_ready()
        thread = threading.Thread(target=self._run, daemon=True)
        thread.start()
        try:
            yield
        finally:
            self._stopping = True
            self._wake.set()
            thread.join(5)

    def notice(self, lab: str, student: int | None = None) -> None:
        """There may be new jobs. They would be found anyway, but later."""
        self._notices.put((lab, student))
        self._wake.set()

    def expect(self, lab: str) -> None:
        """An upload is likely, so the workers may as well build the lab's cases."""
        self._expected.add(lab)
        self._wake.set()

    def _run(self) -> None:
        with closing(self._site.connect()) as store:
            while not self._stopping:
                self._wake.clear()
                try:
                    pause = self._step(store)
                except Exception:  # such as a full disk; the jobs are still in the store
                    _log.exception("Grading is held up")
                    self._seen, pause = (None, 0), 5
                    time.sleep(1)
                self._wake.wait(pause)

    def _step(self, store: Store) -> float:
        view, pause = self._site.view(), self._workers.poll()
        self._scan(view, store)
        ended = [each for each in self._running if each.future.done()]
        self._running = [each for each in self._running if each not in ended]
        self._ended += ended
        self._prepare(view)
        handed_out = self._hand_out(view, store)
        if self._is_time_to_record():
            self._record(store)
        if ended or handed_out:
            return 0
        return min(pause, RECORD_EVERY) if self._ended else pause

    def _is_time_to_record(self) -> bool:
        """A public check waits only for other public checks, or it would time a hidden grading."""
        running = self._running
        if any(each.job.public for each in self._ended):
            running = [each for each in running if each.job.public]
        return not running or time.monotonic() >= self._record_due

    def _scan(self, view: View, store: Store) -> None:
        wanted = {self._notices.get() for _notice in range(self._notices.qsize())}
        if any(student is None for _lab, student in wanted):  # the instructor may have mended it
            self._resting.clear()
        started = time.monotonic()
        rested = [key for key, until in self._resting.items() if until <= started]
        state = (view, store.changes())
        is_due = started >= self._scan_due or view is not self._seen[0]
        if whole := is_due and (state != self._seen or rested):
            self._seen = state
            for key in rested:
                del self._resting[key]
            wanted = {(lab, None) for lab in store.labs()}
        for lab, student in wanted:
            self._turns.replace(lab, student, self._outstanding(view, store, lab, student))
        if whole:  # however large the course, this takes at most a twentieth of the time
            self._scan_due = started + max(1, 20 * (time.monotonic() - started))

    def _outstanding(self, view: View, store: Store, lab: str, student: int | None) -> list[Job]:
        if not view.usable([lab]):
            return []
        backlog = view.backlog(lab)
        ledger = Ledger(store, view.course.settings, backlog.lab, student)
        busy = {each.job.key for each in self._running + self._ended} | self._resting.keys()
        jobs = backlog.jobs(ledger, public=True) + backlog.jobs(ledger)
        return [job for job in jobs if job.key not in busy]

    def _prepare(self, view: View) -> None:
        while self._expected:
            setup = view.setup(self._expected.pop())
            if bytes(setup) not in self._prepared:
                self._prepared.add(bytes(setup))
                for future in self._workers.prepare(msgspec.json.encode(Order(setup)).decode()):
                    future.add_done_callback(lambda _future: self._wake.set())

    def _hand_out(self, view: View, store: Store) -> bool:
        before = len(self._running)
        for public in (True, False):
            while self._workers.has_room(public) and (
                job := self._turns.take(public, [each.job for each in self._running])
            ):
                contents = {key: b"" for key in job.files.values() if key}
                for name, key in job.files.items():
                    if key and not name.lower().endswith(DOCUMENTS):  # those are never opened
                        contents[key] = store.file(key)
                order = msgspec.json.encode(Order(view.setup(job.lab), job, contents))
                future = self._workers.submit(order.decode(), public)
                self._running.append(_Running(job, view.backlog(job.lab), future))
                future.add_done_callback(lambda _future: self._wake.set())
        return len(self._running) > before

    def _record(self, store: Store) -> None:
        ended, self._ended = self._ended, []
        outcomes = [(each, done) for each in ended if (done := self._outcome(each))]
        if outcomes:
            with self._site.writing(store):
                for each, done in outcomes:
                    if not each.backlog.record(store, each.job, done):
                        self.notice(each.job.lab, each.job.student)
            self._record_due = time.monotonic() + RECORD_EVERY

    def _outcome(self, running: _Running) -> Done | None:
        """None for a job that is tried again at once."""
        job = running.job
        if error := running.future.exception():
            _log.warning("A job failed: %s", error)
            done = Done.of(grading.failed("", running.backlog.lab.points, error))
        else:
            done = msgspec.json.decode(running.future.result(), type=Done)
        if done.final:
            del self._failures[job.key]
            return done
        self._failures[job.key] += 1
        extra = self._failures[job.key] - TRIES
        if done.failed and extra < 0:
            self.notice(job.lab, job.student)
            return None
        self._resting[job.key] = time.monotonic() + FIRST_PAUSE * 2 ** max(extra, 0)
        return done

"""Workers on this machine."""

import multiprocessing
import tempfile
from concurrent.futures import Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool

from grader.service import desk


class _Worker:
    """A pool of one, so that its death takes no other job with it."""

    def __init__(self, room: desk.Room) -> None:
        self._room = room
        self._open()

    def _open(self) -> None:
        # Spawned, since a server has threads.
        context = multiprocessing.get_context("spawn")
        self.pool = ProcessPoolExecutor(1, context, desk.sit_down, (self._room,))
        self.last: Future[str] = self.pool.submit(str)  # a pool starts with its first task

    def submit(self, order: str) -> Future[str]:
        try:
            self.last = self.pool.submit(desk.do, order)
        except BrokenProcessPool:
            self._open()
            self.last = self.pool.submit(desk.do, order)
        return self.last


class LocalWorkers:
    """One more than asked for is kept for public checks.

    They then never wait for a hidden grading, whose length would tell its author something.
    """

    def __init__(self, count: int, confined: bool) -> None:
        self._folder = tempfile.TemporaryDirectory(prefix="labgrade-workers-")
        room = desk.Room(self._folder.name, confined)
        self._workers = [_Worker(room) for _worker in range(count + 1)]

    def _idle(self, public: bool) -> list[_Worker]:
        return [each for each in self._workers[0 if public else 1 :] if each.last.done()]

    def has_room(self, public: bool) -> bool:
        return bool(self._idle(public))

    def submit(self, order: str, public: bool) -> Future[str]:
        return self._idle(public)[0].submit(order)

    def prepare(self, order: str) -> list[Future[str]]:
        return [each.submit(order) for each in self._workers]

    def wait_until_ready(self) -> None:
        wait([each.last for each in self._workers])

    def poll(self) -> float:
        return 1

    def close(self) -> None:
        for worker in self._workers:
            worker.pool.shutdown(wait=False, cancel_futures=True)
        for process in multiprocessing.active_children():
            process.kill()  # a job that is cut short is run again
        self._folder.cleanup()

"""Workers on other machines, reached through RQ. Redis may lose anything: the store has it all."""

import logging
import multiprocessing
import multiprocessing.connection
import tempfile
import threading
import time
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import NoReturn

from redis import Redis, RedisError
from rq import Queue, SimpleWorker, get_current_job
from rq.job import Job, JobStatus
from rq.serializers import JSONSerializer

from grader.errors import SandboxError, UserError
from grader.i18n import _
from grader.service import desk

QUEUES = {True: "labgrade-public", False: "labgrade-hidden"}
HEARTBEAT = 1  # seconds
SILENCE = 5  # after which a worker is taken for dead, and its job is sent again
KEPT = 600  # seconds that Redis keeps what no server has collected
AHEAD = 4  # jobs in each queue: a longer one would undo the order that keeps it fair

_log = logging.getLogger(__name__)


def connect(address: str, timeout: float | None = None) -> Redis:
    try:
        url = address.replace("valkey", "redis", 1) if address.startswith("valkey") else address
        return Redis.from_url(url, socket_connect_timeout=SILENCE, socket_timeout=timeout)
    except ValueError:  # its text could hold the password
        raise UserError(_("Give the queue's address as redis://HOST:PORT.")) from None


@dataclass
class _Sent:
    future: Future[str] = field(default_factory=Future)
    beat: datetime | None = None
    heard: float = field(default_factory=time.monotonic)


class RemoteWorkers:
    def __init__(self, address: str) -> None:
        self._redis = connect(address, SILENCE)
        self._queues = {
            public: Queue(name, self._redis, serializer=JSONSerializer)
            for public, name in QUEUES.items()
        }
        self._sent: dict[str, _Sent] = {}
        self._room = dict.fromkeys(QUEUES, 0)
        self._reachable = True

    def has_room(self, public: bool) -> bool:
        return self._room[public] > 0

    def submit(self, order: str, public: bool) -> Future[str]:
        sent = _Sent()
        self._room[public] -= 1
        try:
            job = self._queues[public].enqueue_call(
                do,
                (order,),
                description="grade",  # or RQ would log the order, with the course's secret
                timeout=-1,  # the sandbox has the limits
                result_ttl=KEPT,
                failure_ttl=KEPT,
            )
            self._sent[job.id] = sent
        except RedisError as error:
            sent.future.set_exception(error)
        return sent.future

    def prepare(self, order: str) -> list[Future[str]]:
        return []  # a queue cannot address each worker

    def wait_until_ready(self) -> None:
        """Uploads are taken whether or not any worker is there."""

    def poll(self) -> float:
        try:
            queued = {public: queue.get_job_ids() for public, queue in self._queues.items()}
            waiting = {name for names in queued.values() for name in names}
            names = [name for name in self._sent if name not in waiting]
            found = Job.fetch_many(names, self._redis, JSONSerializer) if names else []
            for name, job in zip(names, found, strict=True):
                self._look_at(name, job)
        except RedisError as error:
            if self._reachable:
                _log.warning(_("The queue cannot be reached, so grading waits: %s"), error)
            self._reachable, self._room = False, dict.fromkeys(QUEUES, 0)
            return HEARTBEAT
        for name in waiting & self._sent.keys():
            self._sent[name].heard = time.monotonic()
        self._reachable = True
        self._room = {p: AHEAD - len(self._sent.keys() & ids) for p, ids in queued.items()}
        return 0.02 if self._sent else HEARTBEAT

    def _look_at(self, name: str, job: Job | None) -> None:
        sent, status = self._sent[name], job and job.get_status(refresh=False)
        if job and job.last_heartbeat != sent.beat:
            sent.beat, sent.heard = job.last_heartbeat, time.monotonic()
        ended = status in (JobStatus.FINISHED, JobStatus.FAILED)
        if job and not ended and time.monotonic() < sent.heard + SILENCE:
            return
        result = job.latest_result() if job and ended else None
        if job:
            job.delete()
        del self._sent[name]
        if result and result.type == result.Type.SUCCESSFUL:
            sent.future.set_result(str(result.return_value))
        else:
            cause = (result and result.exc_string) or "the job was lost with a worker or the queue"
            sent.future.set_exception(SandboxError(cause.strip().rpartition("\n")[2]))

    def close(self) -> None:
        self._redis.close()


def do(order: str) -> str:
    """The job itself. RQ's own heartbeat would take minutes to show that a worker has died."""
    job, ended = get_current_job(), threading.Event()

    def beat() -> None:
        while job and not ended.wait(HEARTBEAT):
            with suppress(RedisError):
                job.heartbeat(datetime.now(UTC), KEPT, xx=True)

    threading.Thread(target=beat, daemon=True).start()
    try:
        return desk.do(order)
    finally:
        ended.set()


def _work(address: str, queues: list[str], room: desk.Room) -> None:
    desk.sit_down(room)
    try:
        worker = SimpleWorker(queues, connection=connect(address), serializer=JSONSerializer)
        worker.max_connection_wait_time = SILENCE
        worker.work(logging_level="WARNING")
    except RedisError as error:
        _log.warning("The queue cannot be reached: %s", error)
        time.sleep(HEARTBEAT)


def work(address: str, count: int, confined: bool) -> NoReturn:
    """Keeps `count` workers running, and as on the server, one more for public checks."""
    context = multiprocessing.get_context("spawn")
    duties = [[QUEUES[True]], *[list(QUEUES.values())] * count]
    running: dict[int, multiprocessing.process.BaseProcess] = {}
    folder = tempfile.TemporaryDirectory(prefix="labgrade-workers-")
    room = desk.Room(folder.name, confined)
    try:
        while True:
            for index, queues in enumerate(duties):
                if index not in running or not running[index].is_alive():
                    running[index] = context.Process(target=_work, args=(address, queues, room))
                    running[index].start()
            multiprocessing.connection.wait([each.sentinel for each in running.values()])
            time.sleep(HEARTBEAT)
    finally:
        for process in running.values():
            process.kill()
        folder.cleanup()

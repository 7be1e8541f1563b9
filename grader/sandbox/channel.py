"""Messages to and from one child, with its limits enforced while the grader waits."""

import sys
import time

import msgspec
import psutil

from grader.sandbox import limits, scratch
from grader.sandbox.child import Child
from grader.sandbox.protocol import HEADER, FailureKind, FromChild, Message, frame

TICK = 0.025  # seconds between looks at a busy child

_decoder = msgspec.msgpack.Decoder(FromChild)


class Stopped(Exception):
    """The child broke a limit, died, or sent something that it should not have."""

    def __init__(self, kind: FailureKind, in_total: bool = False) -> None:
        self.kind: FailureKind = kind
        self.in_total = in_total


class Channel:
    header = HEADER

    def __init__(self, child: Child) -> None:
        self.child = child
        self._inbox = bytearray()
        self._process: psutil.Process | None = None
        self._since_disk_look = 0.0
        self.begin(limits.READING)

    def begin(self, allowed: limits.Limits) -> None:
        """Start a run of steps under these limits."""
        self._allowed = allowed
        self._next_look = time.monotonic() + TICK
        self._cpu_seen: float | None = None
        self._total = 0.0
        self.next_step()

    def next_step(self) -> None:
        self._step = 0.0
        self._step_is_new = True

    def charge(self, seconds: float) -> None:
        """Count time that the grader spent on the child's behalf."""
        self._total += seconds
        if self._total > self._allowed.total:
            raise Stopped("time", in_total=True)

    def send(self, message: Message) -> None:
        self.write(frame(message))

    def write(self, data: bytes) -> None:
        try:
            self.child.write(data)
        except BrokenPipeError:
            raise Stopped("crash") from None

    def receive(self) -> FromChild:
        try:
            message: FromChild = _decoder.decode(self.body())
        except (msgspec.DecodeError, ValueError, RecursionError):
            raise Stopped("crash") from None
        return message

    def body(self) -> bytes:
        """The next message, as it came."""
        while True:
            if len(self._inbox) >= self.header:
                end = self.header + self.size_of(bytes(self._inbox[: self.header]))
                if len(self._inbox) >= end:
                    body = bytes(self._inbox[self.header : end])
                    del self._inbox[:end]
                    return body
            self._read(max(self._next_look - time.monotonic(), 0))
            if time.monotonic() >= self._next_look:
                self._look()

    def size_of(self, header: bytes) -> int:
        size = int.from_bytes(header)
        if size > self._allowed.message_bytes + 1024:  # the value and its envelope
            raise Stopped("crash")
        return size

    def _read(self, timeout: float) -> bool:
        chunk = self.child.read(timeout)
        if chunk == b"":
            raise Stopped("crash")
        self._inbox += chunk or b""
        self._waiting_in_vain = chunk is None
        return chunk is not None

    def _look(self) -> None:
        """Charge CPU time and sleep, but never time spent queueing for a busy core."""
        try:
            process = self._process = self._process or psutil.Process(self.child.pid)
            with process.oneshot():
                cpu = sum(process.cpu_times()[:2])
                memory, threads = process.memory_info().rss, process.num_threads()
            if threads > limits.THREADS:
                raise Stopped("threads")
            spent = 0.0 if self._cpu_seen is None else cpu - self._cpu_seen
            # A child that has just asked us something is waiting, not sleeping.
            asleep = self._waiting_in_vain and _is_asleep(process, spent) and not self._read(0)
        except psutil.NoSuchProcess:  # gone, or one of its threads is: the next read tells
            return
        finally:
            self._next_look = time.monotonic() + TICK
        self._cpu_seen = cpu
        spent = max(spent, TICK) if asleep else spent
        self._total += spent
        # Time that straddles two steps is held against neither.
        self._step += 0.0 if self._step_is_new else spent
        self._step_is_new = False
        if memory > limits.MEMORY * 1.25:  # only where the system has no limit of its own
            raise Stopped("memory")
        # The costliest look, and a child that is queueing for a core writes nothing.
        self._since_disk_look += spent
        if self._since_disk_look >= 2 * TICK:
            self._since_disk_look = 0.0
            if scratch.overflows(self.child.scratch, self.child.pid):
                raise Stopped("disk")
        if self._step > self._allowed.step or self._total > self._allowed.total:
            # Wine reports no CPU time at all, so there a loop cannot be told from a sleep.
            surely = asleep and (sys.platform == "linux" or cpu > 0)
            raise Stopped("sleep" if surely else "time", in_total=self._total > self._allowed.total)


def _is_asleep(process: psutil.Process, cpu_spent: float) -> bool:
    if sys.platform != "linux":  # elsewhere a sleeping process is reported as running
        return cpu_spent == 0
    busy = (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP)
    return all(psutil.Process(thread.id).status() not in busy for thread in process.threads())

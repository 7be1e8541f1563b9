"""The grader's side of the zygote."""

import os
import select
import socket
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

from grader.errors import SandboxError
from grader.sandbox.child import fresh_python


def _socket_pair() -> tuple[socket.socket, socket.socket]:
    return socket.socketpair(socket.AF_UNIX, socket.SOCK_SEQPACKET)


class _Warden:
    def __init__(self, control: socket.socket, octave: Path | None) -> None:
        self._socket, theirs = _socket_pair()
        with theirs:
            socket.send_fds(control, [b"w" + os.fsencode(octave or "")], [theirs.fileno()])
        greeting = os.fsdecode(self._socket.recv(4096))
        if not greeting.startswith("/"):
            raise OSError(greeting)
        self.scratch = Path(greeting)

    def request(self, *descriptors: int, word: bytes = b"r") -> bytes:
        try:
            socket.send_fds(self._socket, [word], descriptors)
            return self._socket.recv(4096)
        except OSError as error:
            return str(error).encode()

    def close(self) -> None:
        """Returns once the warden has removed its folder."""
        with self._socket, suppress(OSError):
            self._socket.shutdown(socket.SHUT_WR)
            self._socket.recv(4096)


class ForkedChild:
    def __init__(self, warden: _Warden, idle: list[_Warden]) -> None:
        self._warden, self._idle = warden, idle
        self.scratch = warden.scratch
        their_inbound, self._outbound = os.pipe()
        self._inbound, their_outbound = os.pipe()
        reply = warden.request(their_inbound, their_outbound)
        os.close(their_inbound)
        os.close(their_outbound)
        if not reply.isdigit():
            self._close_pipes()
            raise SandboxError(f"no child was started: {reply.decode()}")
        self.pid = int(reply)
        self._outbox = b""
        os.set_blocking(self._outbound, False)
        self._poll = select.poll()
        self._poll.register(self._inbound, select.POLLIN)

    def write(self, data: bytes) -> None:
        if self._outbox:  # it answered without reading the question
            raise BrokenPipeError
        self._outbox = data
        self._flush()

    def _flush(self) -> None:
        with suppress(BlockingIOError):
            self._outbox = self._outbox[os.write(self._outbound, self._outbox) :]

    def read(self, timeout: float) -> bytes | None:
        if self._outbox:
            try:
                self._flush()
            except BrokenPipeError:
                return b""
            timeout = min(timeout, 0.001)
        return os.read(self._inbound, 65536) if self._poll.poll(timeout * 1000) else None

    def _close_pipes(self) -> None:
        os.close(self._inbound)
        os.close(self._outbound)

    def stop(self) -> None:
        has_hung_up = any(events & select.POLLHUP for _pipe, events in self._poll.poll(0))
        reply = self._warden.request(word=b"h" if has_hung_up else b"r")
        self._close_pipes()
        if reply != b"stopped":
            self._warden.close()
            raise SandboxError(f"the child was ended from outside: {reply.decode() or 'no reply'}")
        self._idle.append(self._warden)


class ForkedSandbox:
    """Starts warming up at once. Processes forked from the grader can each go on using it."""

    def __init__(self) -> None:
        (plain, their_plain), (plots, their_plots) = _socket_pair(), _socket_pair()
        self._control = {False: plain, True: plots}
        self._idle: dict[tuple[int, bool, Path | None], list[_Warden]] = {}
        self.private: list[Path] = []
        self._log = tempfile.TemporaryFile()  # noqa: SIM115
        with their_plain, their_plots:
            theirs = (their_plain.fileno(), their_plots.fileno())
            command, environment = fresh_python(
                "grader.sandbox.linux.zygote", *theirs, tempfile.gettempdir()
            )
            self._zygote = subprocess.Popen(
                command,
                env=environment,
                cwd="/",
                pass_fds=theirs,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=self._log,
                start_new_session=True,  # Ctrl+C is for the grader, which then closes the sockets
            )

    def spawn(self, plots: bool) -> ForkedChild:
        return self._spawn(plots, None)

    def spawn_octave(self, executable: Path) -> ForkedChild:
        return self._spawn(False, executable)

    def _spawn(self, plots: bool, octave: Path | None) -> ForkedChild:
        idle = self._idle.setdefault((os.getpid(), plots, octave), [])
        try:
            return ForkedChild(idle.pop() if idle else _Warden(self._control[plots], octave), idle)
        except OSError as error:
            self._log.seek(0)
            last_words = self._log.read().decode(errors="replace").strip().rpartition("\n")[2]
            raise SandboxError(last_words or str(error)) from error

    def close(self) -> None:
        for wardens in self._idle.values():
            for warden in wardens:
                warden.close()
        for control in self._control.values():
            control.close()
        self._zygote.kill()
        self._zygote.wait()
        self._log.close()

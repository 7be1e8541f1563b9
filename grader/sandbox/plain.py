"""An ordinary child process: time and memory limits on any system, and no confinement."""

import os
import queue
import shutil
import subprocess
import threading
from contextlib import suppress
from pathlib import Path

from grader.sandbox import scratch
from grader.sandbox.child import fresh_python


class PlainChild:
    def __init__(self, command: list[str], environment: dict[str, str]) -> None:
        self.scratch = scratch.make()
        self._process = subprocess.Popen(
            command,
            env=environment,
            cwd=self.scratch,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        self.pid = self._process.pid
        # Windows cannot wait on a pipe with a timeout, so a thread does the reading.
        self._chunks: queue.Queue[bytes] = queue.Queue(maxsize=64)
        self._stopped = False
        threading.Thread(target=self._pump, daemon=True).start()

    def _pump(self) -> None:
        assert self._process.stdout
        with self._process.stdout as pipe:
            while not self._stopped:
                chunk = os.read(pipe.fileno(), 65536)
                self._chunks.put(chunk)
                if not chunk:
                    return

    def write(self, data: bytes) -> None:
        assert self._process.stdin
        try:
            self._process.stdin.write(data)
            self._process.stdin.flush()
        except OSError as error:  # EINVAL on Windows
            raise BrokenPipeError from error

    def read(self, timeout: float) -> bytes | None:
        try:
            return self._chunks.get(timeout=timeout)
        except queue.Empty:
            return None

    def stop(self) -> None:
        self._stopped = True
        self._process.kill()
        self._process.wait()
        self.read(0)  # makes room for the reading thread's last chunk
        assert self._process.stdin
        with suppress(OSError):
            self._process.stdin.close()
        shutil.rmtree(self.scratch, ignore_errors=True)


class PlainSandbox:
    def __init__(self) -> None:
        self.private: list[Path] = []

    def spawn(self, plots: bool) -> PlainChild:
        return PlainChild(*fresh_python("grader.sandbox.inside.runner", plots))

    def spawn_octave(self, executable: Path) -> PlainChild:
        from grader.sandbox.octave import locating

        return PlainChild(locating.command(executable), locating.environment())

    def close(self) -> None:
        """Nothing outlives a child."""

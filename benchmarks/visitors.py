"""A real `labgrade serve` on loopback, and people who visit it. The tests use them too."""

import http.client
import io
import json
import re
import subprocess
import sys
import time
from collections.abc import Mapping
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import psutil
from werkzeug.datastructures import FileStorage, MultiDict
from werkzeug.test import encode_multipart

from grader.course import access
from grader.course.folder import STORE
from grader.course.records import Student
from grader.course.store import Store


class Process:
    """A labgrade command that runs until it is stopped. Its output goes to `log`."""

    def __init__(self, folder: Path, *arguments: object) -> None:
        self.log = folder / f"{arguments[0]}-{time.monotonic_ns()}.log"
        command = [sys.executable, "-u", "-m", "grader", *map(str, arguments)]
        with self.log.open("wb") as log:
            self.process = subprocess.Popen(command, cwd=folder, stdout=log, stderr=log)

    def wait_for(self, pattern: str) -> re.Match[str]:
        while not (found := re.search(pattern, self.log.read_text(encoding="utf-8"))):
            if self.process.poll() is not None:
                raise RuntimeError(self.log.read_text(encoding="utf-8"))
            time.sleep(0.05)
        return found

    def family(self) -> list[psutil.Process]:
        with suppress(psutil.NoSuchProcess):
            return psutil.Process(self.process.pid).children(recursive=True)
        return []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self.process.terminate()
        self.process.wait()


class Server(Process):
    def __init__(self, folder: Path, *options: object) -> None:
        super().__init__(folder, "serve", "--port", 0, *options)
        self.folder = folder
        self.port = int(self.wait_for(r"http://127\.0\.0\.1:(\d+)")[1])

    def store(self) -> closing[Store]:
        return closing(Store(self.folder / STORE))

    def codes(self) -> dict[str, str]:
        """New ones, by name; the instructor's is under the empty name."""
        with self.store() as store, store.transaction():
            slips = access.slips(store, store.all(Student), "", renew=True)
            return {"": access.issue(store, None)} | {slip.name: slip.code for slip in slips}


@dataclass
class Reply:
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def text(self) -> str:
        return self.body.decode(errors="replace")


class Visitor:
    def __init__(self, port: int, code: str = "") -> None:
        self.port, self.cookie, self.token = port, "", ""
        self.get("/sign-in")
        if code and self.post("/sign-in", {"code": code}).status == 303:
            self.get("/sign-in")  # the session is a new one, and so is its token

    def send(self, method: str, path: str, body: bytes | None = None, kind: str = "") -> Reply:
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=120)) as line:
            line.request(method, path, body, {"Cookie": self.cookie, "Content-Type": kind})
            response = line.getresponse()
            reply = Reply(response.status, response.headers, response.read())
        self.cookie = (reply.headers["Set-Cookie"] or self.cookie).partition(";")[0]
        if token := re.search(rb'name="csrf_token" value="(.*?)"', reply.body):
            self.token = token[1].decode()
        return reply

    def get(self, path: str) -> Reply:
        return self.send("GET", path)

    def post(self, path: str, form: Mapping[str, str | Mapping[str, bytes]] = {}) -> Reply:
        """A field that is a mapping holds files, by name."""
        fields: MultiDict[str, str | FileStorage] = MultiDict()
        for name, value in {"csrf_token": self.token, **form}.items():
            if isinstance(value, str):
                fields.add(name, value)
            else:
                fields.setlist(name, [FileStorage(io.BytesIO(v), k) for k, v in value.items()])
        boundary, body = encode_multipart(fields)
        return self.send("POST", path, body, f'multipart/form-data; boundary="{boundary}"')

    def upload(self, lab: str, source: str, name: str = "lab.py") -> str:
        """The address of the attempt, once it is acknowledged."""
        reply = self.post(f"/my/{lab}/attempts", {"files": {name: source.encode()}})
        if reply.status != 303:
            raise RuntimeError(f"the upload was refused with {reply.status}")
        return str(reply.headers["Location"])

    def wait(self, path: str, pause: float = 0.04, patience: float = 600) -> Reply:
        """As the page's script does: ask until nothing is left, and then load the page."""
        deadline = time.monotonic() + patience
        while json.loads(self.get(f"{path.rstrip('/')}/progress").body)["left"]:
            if time.monotonic() > deadline:
                raise TimeoutError(path)
            time.sleep(pause)
            pause = min(pause * 1.6, 2)
        return self.get(path)

"""The worker's side. An order holds all that it takes to run one job, so no disk is shared."""

import shutil
import tempfile
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct

from grader import i18n, jobs, labs, parallel
from grader.core.grading import Grader
from grader.errors import SandboxError
from grader.jobs import Backlog, Done, Job
from grader.labs.variants import Variants
from grader.sandbox.choice import Choice

MOST_SETUPS = 12


class Setup(Struct, frozen=True):
    """One lab as one course has it."""

    lab: str
    files: dict[str, bytes]  # the course's own variants and lab
    secret: str
    language: str
    confined: bool
    code: str  # the digest of the code that decides its marks


class Order(Struct, frozen=True):
    setup: msgspec.Raw
    job: Job | None = None  # None only asks the worker to get ready
    contents: dict[str, bytes] = {}


class Room(Struct, frozen=True):
    """What the workers of one machine share."""

    folder: str  # their parent's to remove, since they end by being killed
    confined: bool


@dataclass
class _Bench:
    setup: Setup
    backlog: Backlog
    graders: dict[int, Grader] = field(default_factory=dict)


class Desk:
    def __init__(self, room: Room) -> None:
        self._confined = room.confined
        self._choice = Choice(room.confined)
        self._folder = tempfile.TemporaryDirectory(dir=room.folder)
        self._benches: dict[bytes, _Bench] = {}
        proof = self._choice.prove([Path(self._folder.name)])
        if room.confined and not proof.confined:
            raise SandboxError(proof.problem)

    def close(self) -> None:
        self._clear()
        self._choice.sandbox.close()
        self._folder.cleanup()

    def _clear(self) -> None:
        for bench in self._benches.values():
            for grader in bench.graders.values():
                grader.close()
        self._benches.clear()

    def do(self, order: Order) -> Done | None:
        bench = self._bench(bytes(order.setup))
        i18n.use_language(bench.setup.language)
        if order.job is None:
            self._grader(bench, jobs.PUBLIC)
            return None
        grader = self._grader(bench, order.job.edition)
        return Done.of(jobs.run(order.job, grader, order.contents.__getitem__))

    def _bench(self, encoded: bytes) -> _Bench:
        if encoded not in self._benches:
            if len(self._benches) >= MOST_SETUPS:
                self._clear()
            self._benches[encoded] = self._set_up(msgspec.json.decode(encoded, type=Setup))
        return self._benches[encoded]

    def _set_up(self, setup: Setup) -> _Bench:
        if setup.confined and not self._confined:
            raise SandboxError("the worker runs with --no-sandbox, and the server does not")
        folder = Path(self._folder.name, str(len(self._benches)), "course")
        shutil.rmtree(folder.parent, ignore_errors=True)
        folder.mkdir(parents=True)
        for name, content in setup.files.items():
            if not (path := (folder / name).resolve()).is_relative_to(folder.resolve()):
                raise SandboxError(f"{name} lies outside the course's folder")
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        labs.use_course(folder)
        lab = labs.find(setup.lab)
        backlog = Backlog(lab, Variants(lab, folder, setup.secret), setup.secret, setup.confined)
        if backlog.code != setup.code:
            raise SandboxError("the worker and the server have different versions of labgrade")
        return _Bench(setup, backlog)

    def _grader(self, bench: _Bench, edition: int) -> Grader:
        if edition not in bench.graders:
            cases = bench.backlog.casebook(edition)
            bench.graders[edition] = jobs.grader_of(cases, edition, self._choice.sandbox)
        return bench.graders[edition]


_room: Room


@cache
def _desk() -> Desk:
    return Desk(_room)


def sit_down(room: Room) -> None:
    """Once in each worker process."""
    global _room
    _room = room
    parallel.become_worker()
    _desk()


def do(order: str) -> str:
    """JSON in, and JSON out."""
    done = _desk().do(msgspec.json.decode(order, type=Order))
    if done and done.failed:  # the sandbox may be what broke, so the next job gets a new one
        _desk().close()
        _desk.cache_clear()
    return msgspec.json.encode(done).decode()

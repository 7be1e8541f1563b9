"""The course as the service sees it, read again whenever one of its files changes."""

import logging
import threading
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path

import msgspec

from grader import i18n, labs
from grader.course import opening
from grader.course.folder import SECRET, SETTINGS, STORE, Course
from grader.course.store import Store
from grader.errors import UserError
from grader.jobs import Backlog
from grader.labs.variants import Variants
from grader.service.desk import Setup

LOOK_EVERY = 0.5  # seconds

_log = logging.getLogger(__name__)


@dataclass(eq=False)
class View:
    """The course's files at one moment, and what is worked out from them."""

    course: Course
    secret: str
    confined: bool
    names: list[str]  # of all labs
    kits: dict[str, tuple[list[int], bytes]] = field(default_factory=dict)
    exports: dict[str, dict[str, bytes]] = field(default_factory=dict)  # each lab's newest
    similarity: dict[str, Mapping[str, bytes]] = field(default_factory=dict)
    problems: dict[str, str] = field(default_factory=dict)  # by lab
    _backlogs: dict[str, Backlog] = field(default_factory=dict)
    _setups: dict[str, bytes] = field(default_factory=dict)

    @property
    def offered(self) -> list[str]:
        """Students see the labs that course.yaml names, or all if it names none."""
        return list(self.course.settings.labs) or self.names

    def usable(self, names: Iterable[str]) -> list[str]:
        """One lab's broken files hold up no other."""
        for name in (names := list(names)):
            try:
                if name not in self.problems:
                    self.backlog(name)
            except UserError as error:
                self.problems[name] = str(error)
                _log.warning("%s", error)
        return [name for name in names if name not in self.problems]

    def backlog(self, name: str) -> Backlog:
        if name not in self._backlogs:
            lab = labs.find(name)
            variants = Variants(lab, self.course.folder, self.secret)
            self._backlogs[name] = Backlog(lab, variants, self.secret, self.confined)
        return self._backlogs[name]

    def setup(self, name: str) -> msgspec.Raw:
        if name not in self._setups:
            backlog, language = self.backlog(name), self.course.settings.language
            files = labs.course_files(self.course.folder, backlog.lab)
            setup = Setup(name, files, self.secret, language, self.confined, backlog.code)
            self._setups[name] = msgspec.json.encode(setup)
        return msgspec.Raw(self._setups[name])


class Site:
    def __init__(self, folder: Path, confined: bool) -> None:
        self.folder, self._confined = folder.resolve(), confined
        self.problem = ""  # with the files as they are now, while the last good ones serve
        self._reading, self._writing = threading.Lock(), threading.Lock()
        self._stamps, self._due = self._stamp(Course(self.folder)), 0.0
        self._view = self._read()

    def connect(self) -> Store:
        return Store(self.folder / STORE)

    @contextmanager
    def writing(self, store: Store) -> Iterator[None]:
        """Threads queue here. Left to SQLite they would sleep and try again, in no order."""
        with self._writing, store.transaction():
            yield

    def view(self) -> View:
        """Also sets the calling thread's language."""
        if time.monotonic() >= self._due and self._reading.acquire(blocking=False):
            try:
                self._refresh()
            finally:
                self._due = time.monotonic() + LOOK_EVERY
                self._reading.release()
        i18n.use_language(self._view.course.settings.language)
        return self._view

    def _refresh(self) -> None:
        if (stamps := self._stamp(self._view.course)) == self._stamps:
            return
        try:
            self._view, self.problem = self._read(), ""
        except (UserError, OSError) as error:  # a slip in an editor must not stop the uploads
            self.problem = str(error)
            _log.warning("%s", error)
        self._stamps = stamps

    def _read(self) -> View:
        labs.use_course(self.folder)
        course = Course(self.folder)
        if not course.is_started:  # without its secret, the hidden cases would be the public ones
            missing = SECRET if (self.folder / SETTINGS).exists() else SETTINGS
            raise UserError(i18n._("There is no file {file}.").format(file=self.folder / missing))
        i18n.use_language(course.settings.language)
        with closing(self.connect()) as store:
            opening.reconcile(course, store)
        return View(course, course.secret(), self._confined, labs.names())

    def _stamp(self, course: Course) -> dict[Path, tuple[int, int]]:
        files = [self.folder / name for name in (SETTINGS, SECRET, course.settings.roster) if name]
        for pattern in ("[Rr][Oo][Ss][Tt][Ee][Rr].*", "variants/**/*", "labs/**/*"):
            files += self.folder.glob(pattern)
        found = {each: each.stat() for each in files if each.is_file() and each.suffix != ".pyc"}
        return {file: (status.st_mtime_ns, status.st_size) for file, status in found.items()}

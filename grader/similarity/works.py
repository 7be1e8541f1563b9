"""Gathers what is compared: every attempt in the course, earlier work, and the reference."""

from collections.abc import Iterator, Mapping
from contextlib import closing, suppress
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Literal

from grader.authoring import Lab
from grader.core.submission import NeedsAttention
from grader.course.folder import STORE, Course
from grader.course.ledger import Account, Ledger
from grader.course.records import Attempt
from grader.course.store import Store
from grader.errors import UserError
from grader.i18n import _
from grader.intake import submissions
from grader.intake.columns import bare
from grader.intake.deliveries import deliveries
from grader.labs import samples
from grader.similarity import fingerprints
from grader.similarity.fingerprints import Code


@dataclass(eq=False)
class Work:
    author: str  # a student is named as in results.json
    origin: Literal["reference", "earlier", "student"]
    code: Code
    party: int = 0  # the same for the members of a team
    attempt: int = 0  # counted from 1
    at: datetime | None = None


@dataclass
class Reader:
    """Reads each distinct submission once."""

    lab: Lab
    _known: dict[frozenset[tuple[str, str]], Code] = field(default_factory=dict)

    def __post_init__(self) -> None:
        # Numbers worked by hand are no evidence here: they differ by variant, and agree within one.
        self._functions = [task.function for task in self.lab.tasks if not task.entry]
        starter = {"lab.py": samples.starter(self.lab), "lab.m": samples.matlab_starter(self.lab)}
        self._given = fingerprints.read(starter, self._functions).prints

    def code(self, sources: Mapping[str, str]) -> Code:
        if (key := frozenset(sources.items())) not in self._known:
            self._known[key] = fingerprints.read(sources, self._functions, self._given)
        return self._known[key]

    def reference(self) -> Work:
        return Work(_("The reference"), "reference", self.code(self.lab.files(self.lab.source)))

    def students(self, ledger: Ledger) -> Iterator[Work]:
        party = parties(ledger)
        for account in ledger.accounts:
            for number, attempt in enumerate(account.attempts, 1):
                at = attempt.submitted and ledger.on_clock(attempt.submitted)
                code = self.code(_sources(ledger, attempt))
                yield Work(account.label, "student", code, party[account], number, at)

    def earlier(self, place: Path, own_store: Path) -> list[Work]:
        """From another course's folder, an LMS download, or a folder of files."""
        found: list[tuple[str, Code]] = []
        if (place / STORE).is_file():
            if (place / STORE).samefile(own_store):
                raise UserError(_("{folder} is this course itself.").format(folder=place.resolve()))
            with closing(Store(place / STORE)) as store:
                ledger = Ledger(store, Course(place).settings, self.lab)
                found = [(work.author, work.code) for work in self.students(ledger)]
        else:
            with deliveries(place) as handed_in:
                for delivery in handed_in:
                    with suppress(NeedsAttention):
                        code = self.code(submissions.read(delivery).sources)
                        found.append((delivery.sender.label, code))
        if not any(code.prints for _author, code in found):
            text = _("There is no work for the lab “{lab}” in {place}.")
            raise UserError(text.format(lab=self.lab.name, place=place))
        return [
            Work(f"{place.resolve().name}: {author}", "earlier", code) for author, code in found
        ]


def parties(ledger: Ledger) -> dict[Account, int]:
    """One number for all who work together, by the roster, the LMS or the instructor's word."""
    party: dict[Account, int] = {}
    by_tie: dict[int | str, int] = {}
    for number, account in enumerate(ledger.accounts, 1):
        sources = [ledger.sources[attempt.source] for attempt in account.attempts]
        teams = [source.team for source in sources]
        teams += [account.student.team] if account.student else []
        ties: list[int | str] = [*filter(None, map(bare, teams)), *(each.id for each in sources)]
        party[account] = next((by_tie[tie] for tie in ties if tie in by_tie), number)
        by_tie |= dict.fromkeys(ties, party[account])
    return party


def _sources(ledger: Ledger, attempt: Attempt) -> Mapping[str, str]:
    chosen = ledger.file_for(attempt)
    files = {
        name: ledger.store.file(key)
        for name, key in attempt.files.items()
        if key and (name == chosen or name.lower().endswith((*submissions.CODE, ".html")))
    }
    try:
        return submissions.submission("", files, chosen).sources
    except NeedsAttention:
        return {}

"""Which attempts are still to be run, how one is run, and how its result is recorded.

The store is the only record of this. A job is worked out from it, and is safe to run twice.
"""

import pickle
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property

import msgspec
from msgspec import Struct

from grader import __version__, i18n
from grader.authoring import Lab
from grader.core.grading import Grader
from grader.core.results import Flag, Result
from grader.core.submission import NeedsAttention, Submission
from grader.course.ledger import Ledger
from grader.course.receiving import now
from grader.course.records import Attempt, Grading
from grader.course.store import Store, digest, pack_result
from grader.intake.submissions import submission
from grader.labs.casebook import Casebook
from grader.labs.fingerprint import code_digest
from grader.labs.variants import Variants
from grader.sandbox.child import Sandbox

PUBLIC = -1  # as an edition: the cases of the self-check


class Job(Struct, frozen=True):
    lab: str
    attempt: int
    student: int
    files: dict[str, str | None]  # their digests
    refusal: Flag | None
    variant: int | None
    file: str
    edition: int  # of the hidden cases
    conditions: str
    after: int | None  # the result that it replaces

    @property
    def public(self) -> bool:
        return self.edition == PUBLIC

    @property
    def key(self) -> tuple[int, str]:
        return self.attempt, self.conditions


class Done(Struct, frozen=True):
    variant: int | None
    failed: bool  # through a fault of ours
    final: bool
    packed: bytes

    @classmethod
    def of(cls, result: Result) -> "Done":
        failed = result.status == "grader_error"
        waits = any(flag.name == "no-octave" for flag in result.flags)
        return cls(result.variant, failed, not (failed or waits), pack_result(result))


def grader_of(cases: Casebook, edition: int, sandbox: Sandbox) -> Grader:
    grader = cases.grader(sandbox)
    grader.reveals = edition != PUBLIC
    return grader


def run(job: Job, grader: Grader, content_of: Callable[[str], bytes]) -> Result:
    def read() -> Submission:
        if job.refusal:
            raise NeedsAttention(job.refusal.name, job.refusal.text)
        files = {name: content_of(key) if key else None for name, key in job.files.items()}
        return submission("", files, job.file)

    return grader.grade("", read, job.variant)


@dataclass
class Backlog:
    lab: Lab
    variants: Variants
    secret: str
    confined: bool
    _digests: dict[int | None, str] = field(default_factory=dict)

    @cached_property
    def code(self) -> str:
        return code_digest(self.lab)

    def job(self, ledger: Ledger, attempt: Attempt, public: bool = False) -> Job:
        variant, file = ledger.variant_for(attempt), ledger.file_for(attempt)
        edition = PUBLIC if public else ledger.edition_for(attempt)
        # What a student has been told of an upload stays, through upgrades too.
        shared = [] if public else [self.code, __version__, self.secret, i18n.language()]
        own = [self.confined, edition, attempt.files, attempt.refusal, variant, file]
        return Job(
            attempt.lab,
            attempt.id,
            ledger.sources[attempt.source].students[0],
            attempt.files,
            attempt.refusal,
            variant,
            file,
            edition,
            digest(msgspec.json.encode([shared, own])),
            attempt.checked if public else attempt.result,
        )

    def jobs(self, ledger: Ledger, public: bool = False, retries: bool = True) -> list[Job]:
        """For the attempts whose results no longer hold. Only uploads get a public check.

        `retries` are those that were run, but must wait for a fault of ours to be mended.
        """
        attempts = {
            attempt.id: attempt
            for account in ledger.accounts
            for attempt in account.attempts
            if account.student
            and (not public or ledger.sources[attempt.source].sender.origin == "upload")
        }
        jobs = [self.job(ledger, attempt, public) for attempt in attempts.values()]
        gradings = ledger.store.all(Grading, self.lab.name, id=[job.after for job in jobs])
        final = {each.attempt: each for each in gradings if each.final or not retries}
        return [
            job
            for job in jobs
            if not (last := final.get(job.attempt))
            or last.redo
            or not (ledger.is_fixed(attempts[job.attempt]) or self._holds(last, job))
        ]

    def _holds(self, last: Grading, job: Job) -> bool:
        same_data = last.variant_digest == self._variant_digest(last.variant)
        return same_data and last.conditions == job.conditions

    def _variant_digest(self, variant: int | None) -> str:
        """Where no variant was found, what could change that is the list of them."""
        if variant not in self._digests:
            listed = self.variants.listed
            others = None if self.lab.new_variant else listed  # its table then starts over
            data = sorted(listed) if variant is None else listed.get(variant, others)
            self._digests[variant] = digest(pickle.dumps(data, 5))
        return self._digests[variant]

    def record(self, store: Store, job: Job, done: Done) -> bool:
        """Within a transaction. False, with nothing added, if another has recorded it meanwhile."""
        (attempt,) = store.all(Attempt, job.lab, id=[job.attempt])
        if (attempt.checked if job.public else attempt.result) != job.after:
            return False
        grading = Grading(
            lab=job.lab,
            attempt=job.attempt,
            at=now(),
            version=__version__,
            conditions=job.conditions,
            variant=done.variant,
            variant_digest=self._variant_digest(done.variant),
            final=done.final,
            public=job.public,
        )
        store.add_result(grading, done.packed)
        return True

    def casebook(self, edition: int) -> Casebook:
        seed = "" if edition == PUBLIC else f"{self.secret} {edition}" if edition else self.secret
        return Casebook(self.lab, self.variants, seed)

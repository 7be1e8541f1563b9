"""What a student hands in through the service."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from grader.course.receiving import fingerprint_of
from grader.course.records import Attempt, Extension, Source, Student
from grader.course.store import Store
from grader.errors import UserError
from grader.i18n import _
from grader.intake.deliveries import Files, unpacked
from grader.intake.entries import MB, Refused, parts_of
from grader.intake.lms_names import Sender

MAX_BYTES = 20 * MB  # as sent, and again once unpacked
MAX_FILES = 100


@dataclass
class Upload:
    """Unpacked beforehand, so that the store is held only for the writing."""

    fingerprint: str
    files: Files

    @classmethod
    def of(cls, named: Iterable[tuple[str, bytes]]) -> "Upload":
        sent: Files = {}
        for path, content in named:
            name = (parts_of(path) or ["file"])[-1]
            if name in sent or name == "..":
                raise UserError(_("Each file needs a name of its own."))
            sent[name] = content
        if len(sent) > MAX_FILES:
            raise UserError(_("Put more than {count} files in an archive.").format(count=MAX_FILES))
        if not any(sent.values()):
            raise UserError(_("Choose a file that is not empty."))
        try:
            upload = cls(fingerprint_of(sent, None), unpacked(sent))
        except Refused as refusal:
            raise UserError(refusal.text) from None
        if upload.size > MAX_BYTES:
            text = _("Unpacked, this is more than {limit} MB.")
            raise UserError(text.format(limit=MAX_BYTES // MB))
        return upload

    @property
    def size(self) -> int:
        return sum(len(content or b"") for content in self.files.values())

    def store(self, store: Store, lab: str, student: Student, at: datetime) -> int:
        """Within a transaction. Returns its number among the student's attempts.

        The newest files, sent again, are no new attempt, and keep their first time.
        """
        sources = [each for each in store.sources_of(lab, student.id) if not each.ignored]
        source = next(
            (
                each
                for each in sources
                if each.sender.origin == "upload" and each.sender.number == str(student.id)
            ),
            None,
        )
        sender = Sender("upload", student.name, str(student.id))
        source = source or store.save(
            Source(lab=lab, sender=sender, students=[student.id], resolved=True)
        )
        earlier = store.all(Attempt, lab, source=[each.id for each in sources])
        newest = earlier[-1] if earlier else None
        if newest and (newest.source, newest.fingerprint) == (source.id, self.fingerprint):
            retakes = store.all(Extension, lab, student=[student.id], newest=[newest.id])
            if not any(each.variant and not each.withdrawal for each in retakes):
                return len(earlier)
        files = self.files.items()
        attempt = Attempt(
            lab=lab,
            source=source.id,
            fingerprint=self.fingerprint,
            files={name: None if data is None else store.add_file(data) for name, data in files},
            received=at,
            submitted=at,
        )
        store.save(attempt)
        return len(earlier) + 1

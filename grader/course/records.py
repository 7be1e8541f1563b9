"""What the store holds. These types are its format: add fields with defaults, and rename none."""

from datetime import datetime

from msgspec import Struct

from grader.core.results import Flag
from grader.intake.lms_names import Sender
from grader.intake.roster import Listed


class Student(Struct, kw_only=True):
    id: int = 0
    name: str
    group: str = ""
    team: str = ""
    email: str = ""
    login: str = ""
    own_id: str = ""
    canvas_id: str = ""
    variant: int | None = None
    on_roster: bool = False
    row: Listed | None = None  # as the roster last had it
    aliases: list[str] = []  # e-mails from the LMS, and names that the instructor said are theirs

    @property
    def lms_emails(self) -> list[str]:
        return [alias for alias in self.aliases if "@" in alias]


class Source(Struct, kw_only=True):
    """A sender within one lab, and all that has been settled about their work."""

    id: int = 0
    lab: str
    sender: Sender
    students: list[int] = []  # several for a team; none while it is not matched
    team: str = ""
    doubt: str = ""  # why it is not matched
    resolved: bool = False  # the instructor chose the students, so matching leaves them alone
    ignored: bool = False
    file: str = ""
    chosen_among: list[str] = []  # the choice of `file` does not hold against files that come later
    variant: int | None = None


class Attempt(Struct, kw_only=True):
    id: int = 0
    lab: str
    source: int
    fingerprint: str  # of the files as they were sent
    files: dict[str, str | None]  # unpacked: each name, and the digest of its content
    refusal: Flag | None = None
    received: datetime
    submitted: datetime | None = None  # from the worksheet or the instructor
    modified: datetime | None = None  # the files' own time, which proves nothing
    marked_late: bool = False
    result: int | None = None  # the newest of its results


class Grading(Struct, kw_only=True):
    """The circumstances of one result."""

    id: int = 0
    lab: str
    attempt: int
    at: datetime
    version: str
    conditions: str  # a digest of all that could change the result, but for the variant's data
    variant: int | None
    variant_digest: str
    final: bool  # false for our own failure, which is tried again


class Override(Struct, kw_only=True):
    id: int = 0
    lab: str
    student: int
    attempt: int | None  # the one that it belongs to
    newest: int  # the student's newest attempt at the time
    task: str  # empty for the whole mark
    share: float | None  # of the points, so that it follows a change of them; None withdraws
    reason: str
    at: datetime


class Extension(Struct, kw_only=True):
    id: int = 0
    lab: str
    student: int
    until: datetime
    reason: str
    at: datetime

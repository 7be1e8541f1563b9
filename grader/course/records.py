"""What the store holds. These types are its format: add fields with defaults, and rename none."""

from datetime import datetime

from msgspec import Struct

from grader.core.results import Flag
from grader.course.policy import Terms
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


class Decision(Struct, frozen=True):
    at: datetime
    options: str  # as `resolve` takes them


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
    decisions: list[Decision] = []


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
    checked: int | None = None  # for an upload: its newest result on the public cases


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
    redo: bool = False  # the instructor asked for it to be run again
    public: bool = False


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
    withdrawal: str = ""  # why it was taken back
    # For a retake: its variant, its greatest share of the points, and the last attempt before it.
    variant: int | None = None
    cap: float = 1
    newest: int = 0


class PartScore(Struct, kw_only=True):
    id: int = 0
    lab: str
    student: int
    part: str
    share: float | None  # None withdraws
    reason: str
    at: datetime


class Fixed(Struct, frozen=True):
    """What one student's mark rested on when the lab was released."""

    deadline: datetime | None  # the group's
    attempts: dict[int, datetime | None]  # those that may count, and when each was handed in
    # Their newest extension, which is used up. None if it still ran: they are then shown nothing.
    extension: int | None


class Release(Struct, kw_only=True):
    id: int = 0
    lab: str
    at: datetime
    newest: int  # the lab's newest attempt at the time
    terms: Terms
    students: dict[int, Fixed]  # those who had a mark
    answers: dict[int, dict[str, str]]  # the key's, by variant and task


class Access(Struct, kw_only=True):
    """A code for signing in to the service."""

    id: int = 0
    student: int | None  # None for the instructor
    digest: str
    at: datetime
    revoked: bool = False

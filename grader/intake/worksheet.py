"""Moodle's offline grading worksheet."""

import re
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

from msgspec import Struct

from grader.errors import UserError
from grader.i18n import _
from grader.intake import dates
from grader.intake.columns import EMAIL, GROUP, Columns, bare
from grader.intake.entries import printable
from grader.intake.lms_names import Sender
from grader.tables import Row, read_rows

_HEADINGS = {
    "id": "Identifier; Идентификатор; Ідентифікатор",
    "name": "Full name; Полное имя; Повна назва; Повне ім'я",
    "email": EMAIL,
    "team": GROUP,  # there only if students hand in as groups
    "grade": "Grade; Оценка; Оцінка",
    "maximum": "Maximum grade; Максимальная оценка; Максимальна оцінка",
    "submitted": "Last modified (submission); Последнее изменение (ответ); "
    "Востаннє змінювалося (здача)",
    "comments": "Feedback comments; Отзыв в виде комментария; Відгук - коментарем",
}


class Participant(Struct, frozen=True):
    number: str
    name: str  # under blind marking, Moodle's word for a participant
    email: str
    team: str
    submitted: datetime | None
    row: Row


class Worksheet:
    def __init__(self, rows: list[Row], file: object = "") -> None:
        headers = (Columns(row, _HEADINGS) for row in rows[:20])
        columns = next((each for each in headers if "id" in each and "grade" in each), None)
        if columns is None:
            text = _(
                "{file} is not a Moodle grading worksheet: it has no Identifier and Grade columns. "
                "Download it with Moodle in English, Russian or Ukrainian."
            )
            raise UserError(text.format(file=file))
        self.columns, self._file = columns, file
        self.rows = [row for row in rows if row.number >= columns.header.number]
        self.participants: dict[str, Participant] = {}
        for row in self.rows[1:]:
            if row.cells != columns.header.cells:
                participant = self._participant(row)
                if self.participants.setdefault(participant.number, participant) != participant:
                    raise self.error(row, _("this participant is listed twice"))
        self.teams: dict[str, list[Participant]] = {}
        for participant in self.participants.values():
            if participant.team:
                self.teams.setdefault(bare(participant.team), []).append(participant)

    @classmethod
    def read(cls, path: Path) -> "Worksheet":
        return cls(read_rows(path), path)

    def is_for_another_assignment(self, senders: Sequence[Sender]) -> bool:
        """Moodle numbers its participants anew for each."""
        own = [sender for sender in senders if sender.origin == "moodle"]
        listed = (each.number in self.participants or bare(each.name) in self.teams for each in own)
        return bool(own) and not any(listed)

    def error(self, row: Row, cause: str) -> UserError:
        text = _("{file}, row {row}: {cause}.")
        return UserError(
            text.format(file=self._file or _("The worksheet"), row=row.number, cause=cause)
        )

    def _participant(self, row: Row) -> Participant:
        cell = self.columns.cell
        identifier = re.fullmatch(r"(\D*?)\s*(\d+)", cell(row, "id"))
        if not identifier:
            raise self.error(row, _("the identifier holds no participant's number"))
        written = cell(row, "submitted")
        try:
            submitted = dates.parse(written) if written.strip("-–—") else None
        except ValueError as error:
            raise self.error(row, str(error)) from None
        name = printable(cell(row, "name") or identifier[1])
        email = cell(row, "email").lower()
        return Participant(
            identifier[2], name, email if "@" in email else "", cell(row, "team"), submitted, row
        )

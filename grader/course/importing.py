"""Takes a download or a folder into the store, and finds whose work it holds."""

from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

from grader.authoring import Lab
from grader.course import matching
from grader.course.people import NameIndex
from grader.course.receiving import receive
from grader.course.records import Source, Student
from grader.course.settings import groups_in
from grader.course.store import Store
from grader.errors import UserError
from grader.i18n import _
from grader.intake.columns import bare
from grader.intake.deliveries import deliveries, one_student
from grader.intake.lms_names import Sender
from grader.intake.worksheet import Worksheet


def take_in(
    store: Store, lab: Lab, place: Path | None, ignored: Sequence[Path], worksheet: Worksheet | None
) -> None:
    with ExitStack() as stack, store.transaction():
        listed = [student for student in store.all(Student) if student.on_roster]
        groups = {name for student in listed for name in groups_in(student.group)}
        handed_in = []
        if place and place.is_file() and NameIndex(listed).fitting(place.stem):
            handed_in = [one_student(place)]  # their own archive, and not the class's
        elif place:
            found = deliveries(place, ignored, lambda name: bare(name) in groups)
            handed_in = stack.enter_context(found)
        receive(store, lab.name, handed_in, worksheet)
        match(store, lab, worksheet, [delivery.sender for delivery in handed_in])
    if lab.name not in store.labs():
        raise UserError(_("Nothing has been handed in for {lab} yet.").format(lab=lab.name))


def match(
    store: Store, lab: Lab, worksheet: Worksheet | None = None, present: Sequence[Sender] = ()
) -> Worksheet | None:
    """Match what is not matched yet, and return the worksheet that was used."""
    sources = store.all(Source, lab.name)
    senders = present or [source.sender for source in sources]
    if worksheet and worksheet.is_for_another_assignment(senders):
        raise UserError(
            _("The worksheet fits none of the submissions. Is it another assignment's?")
        )
    worksheet = matching.last_worksheet(store, lab.name, worksheet)
    matching.Matcher(store, lab.name, worksheet, set(present)).match(sources)
    return worksheet

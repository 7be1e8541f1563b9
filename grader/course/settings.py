"""course.yaml. None of it affects how code is run, so changing it never needs a regrade."""

import re
from collections.abc import Iterable
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal
from zoneinfo import ZoneInfo, available_timezones

from msgspec import Meta, Struct

from grader import labs
from grader.course.policy import LatePolicy, Part, Percent, Terms
from grader.errors import UserError
from grader.faults import LabError
from grader.i18n import LANGUAGES, _
from grader.intake import dates
from grader.intake.columns import bare, decimal
from grader.names import spellings
from grader.yaml_files import YamlFile

if TYPE_CHECKING:
    from grader.authoring import Lab

Points = Annotated[float, Meta(ge=0, le=10_000)]

# The least percentage for each grade.
SCALES: dict[str, dict[str, float]] = {
    "100": {},
    "five": {"5": 90, "4": 74, "3": 60, "2": 0},
    "ects": {"A": 90, "B": 82, "C": 74, "D": 64, "E": 60, "FX": 35, "F": 0},
}
_SCALE_NAMES = {"5": "five", "fivepoint": "five"}

TEMPLATE = """\
format: 1
language: {language}  # en, ru, uk

# timezone: Europe/Kyiv
# scale: ects             # 100, five, ects
# attempt: last           # last, best
# variants: listed        # listed: dealt from 1-50; fresh: a new one for each student
# late:
#   percent_per_day: 10
#   max_percent: 50
# parts:                  # marked by hand; until they are entered, the final mark is blank
#   report: {{weight: 20, out_of: 10}}
#   defence: required
# labs:
#   perceptron:
#     deadline: 2027-03-15 23:59
#     deadlines: {{KN-22: 2027-03-18}}
#     points: {{train: 50}}
#     skip: [answers.xor]
"""


class _LabEntry(Struct, forbid_unknown_fields=True):
    deadline: Any = None
    deadlines: dict[Any, Any] = {}
    points: dict[Any, Any] = {}
    skip: list[str] = []
    parts: dict[str, Any] | None = None
    canvas_column: str = ""


class _File(Struct, forbid_unknown_fields=True):
    format: Literal[1] = 1
    language: str = "en"
    timezone: str = ""
    roster: str = ""
    scale: int | str | dict[Any, Percent] = "100"
    attempt: str = "last"
    variants: str = "listed"
    late: LatePolicy | None = None
    parts: dict[str, Any] | None = None
    labs: dict[str, Any] | None = None


class LabSettings(Struct, frozen=True):
    deadline: datetime | None = None
    deadlines: dict[str, datetime] = {}  # by group, as written
    points: dict[str, float] = {}
    skip: frozenset[str] = frozenset()
    canvas_column: str = ""
    parts: dict[str, Part] | None = None  # in place of the course's

    def deadline_of(self, group: str) -> datetime | None:
        own = [moment for name, moment in self.deadlines.items() if bare(name) in groups_in(group)]
        return max(own, key=lambda moment: moment.replace(tzinfo=None)) if own else self.deadline

    def points_of(self, tasks: Iterable[Any]) -> dict[str, float]:
        """The lab's tasks that are switched on, with what each is worth in this course."""
        return {
            task.name: self.points.get(task.name, task.points)
            for task in tasks
            if task.name not in self.skip
        }


class Settings(Struct, frozen=True):
    language: str = "en"
    zone: ZoneInfo | None = None
    roster: str = ""
    scale: dict[str, float] = {}
    attempt: str = "last"
    variants: str = "listed"
    late: LatePolicy = LatePolicy()
    labs: dict[str, LabSettings] = {}
    parts: dict[str, Part] = {}

    def of(self, lab: str) -> LabSettings:
        return self.labs.get(lab, LabSettings())

    def terms_of(self, lab: "Lab") -> Terms:
        own = self.of(lab.name)
        parts = self.parts if own.parts is None else own.parts
        timezone = self.zone.key if self.zone else ""
        return Terms(own.points_of(lab.tasks), parts, self.late, self.attempt, timezone)


def groups_in(cell: str) -> set[str]:
    """Moodle lists all of a student's groups in one cell."""
    return {bare(part) for part in [cell, *re.split(r"[,;]", cell)]} - {""}


def read(path: Path) -> Settings:
    file = YamlFile(path)
    given = file.convert(_File)

    def one_of(key: str, value: str, choices: Iterable[str]) -> str:
        if value.lower() not in choices:
            raise file.error([key], _("use one of {0}").format(", ".join(choices)))
        return value.lower()

    if isinstance(given.scale, dict):
        scale = {str(grade): least for grade, least in given.scale.items()}
        if 0 not in scale.values():
            raise file.error(["scale"], _("the lowest grade must start at 0"))
    else:
        name = bare(str(given.scale))
        scale = SCALES[one_of("scale", _SCALE_NAMES.get(name, name), SCALES)]
    by_lab = dict(_lab(file, name) for name in given.labs or {})
    if not given.timezone and any(each.deadline or each.deadlines for each in by_lab.values()):
        raise file.error(["labs"], _("deadlines need a line such as `timezone: Europe/Kyiv`"))
    return Settings(
        one_of("language", given.language, LANGUAGES),
        _zone(file, given.timezone) if given.timezone else None,
        given.roster,
        scale,
        one_of("attempt", given.attempt, ("last", "best")),
        one_of("variants", given.variants, ("listed", "fresh")),
        given.late or LatePolicy(),
        by_lab,
        _parts(file, given.parts or {}, "parts"),
    )


def _parts(file: YamlFile, written: dict[str, Any], *place: str) -> dict[str, Part]:
    parts = {}
    for name, entry in written.items():
        if isinstance(entry, dict):
            part = file.convert(Part, *place, name)
        elif percent := re.fullmatch(r"(\d\d?(?:[.,]\d+)?)\s*%?", str(entry)):
            part = Part(decimal(percent[1]))
        else:
            part = Part(required=str(entry).lower() == "required")
        if not (part.weight or part.is_failed(0)):
            raise file.error([*place, name], _("give a weight in percent, or the word `required`"))
        if part.is_failed(1):
            raise file.error([*place, name], _("`pass_mark` is above `out_of`"))
        parts[name] = part
    if sum(part.weight for part in parts.values()) >= 100:
        raise file.error(place, _("the weights must leave some of the 100% for the code"))
    return parts


def _zone(file: YamlFile, name: str) -> ZoneInfo:
    try:
        return ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        for known in spellings(name, available_timezones()):
            return ZoneInfo(known)
        raise file.error(["timezone"], _("use a name such as Europe/Kyiv")) from None


def _lab(file: YamlFile, name: str) -> tuple[str, LabSettings]:
    place = ["labs", name]
    entry = file.convert(_LabEntry, *place) if file.data["labs"][name] else _LabEntry()
    try:
        lab = labs.find(name)
    except LabError:  # told when that lab is used, so that it stops no other
        return name, LabSettings()
    except UserError as error:
        raise file.error(place, str(error)) from None
    known = [task.name for task in lab.tasks]

    def task(written: object, *keys: object) -> str:
        for found in spellings(str(written), known):
            return found
        raise file.error([*place, *keys], _("the tasks are {0}").format(", ".join(known)))

    def moment(written: object, *keys: object) -> datetime:
        try:
            return dates.parse(str(written))
        except ValueError as error:
            raise file.error([*place, *keys], str(error)) from None

    def points(key: object) -> float:
        worth: float = file.convert(Points, *place, "points", key)
        return worth

    settings = LabSettings(
        None if entry.deadline is None else moment(entry.deadline, "deadline"),
        {str(group): moment(each, "deadlines", group) for group, each in entry.deadlines.items()},
        {task(key, "points", key): points(key) for key in entry.points},
        frozenset(task(each, "skip", index) for index, each in enumerate(entry.skip)),
        entry.canvas_column,
        None if entry.parts is None else _parts(file, entry.parts, *place, "parts"),
    )
    if not sum(settings.points_of(lab.tasks).values()):
        raise file.error(place, _("no task is left that is worth any points"))
    return lab.name, settings

"""The course's rules: lateness, manual parts and the scale."""

from collections.abc import Mapping
from datetime import UTC, datetime, timedelta
from math import ceil
from typing import Annotated
from zoneinfo import ZoneInfo

from msgspec import Meta, Struct

Percent = Annotated[float, Meta(ge=0, le=100)]
PASS_SHARE = 0.6


class LatePolicy(Struct, frozen=True, forbid_unknown_fields=True):
    percent_per_day: Percent = 0
    max_percent: Percent = 100
    grace_minutes: Annotated[int, Meta(ge=0, le=10**6)] = 0
    trust_file_times: bool = False


class Part(Struct, frozen=True, forbid_unknown_fields=True):
    """A part of a lab that the instructor marks by hand."""

    weight: Percent = 0  # of the final mark
    required: bool = False
    out_of: Annotated[float, Meta(gt=0, le=10_000)] | None = None
    pass_mark: Annotated[float, Meta(ge=0)] | None = None

    @property
    def most(self) -> float:
        return self.out_of or self.weight or 1

    def is_failed(self, share: float) -> bool:
        least = PASS_SHARE if self.pass_mark is None else self.pass_mark / self.most
        return (self.required or self.pass_mark is not None) and round(share - least, 9) < 0


class Terms(Struct, frozen=True):
    """The settings that one lab's marks depend on. A release keeps a copy."""

    points: dict[str, float]
    parts: dict[str, Part]
    late: LatePolicy
    attempt: str
    timezone: str

    @property
    def max_score(self) -> float:
        return round(sum(self.points.values()), 2)

    @property
    def zone(self) -> ZoneInfo | None:
        return ZoneInfo(self.timezone) if self.timezone else None


def on_clock(moment: datetime, zone: ZoneInfo | None) -> datetime:
    """What the course's clock showed."""
    return moment.astimezone(zone).replace(tzinfo=None) if moment.tzinfo else moment


def days_late(
    submitted: datetime, deadline: datetime, zone: ZoneInfo | None, late: LatePolicy
) -> int:
    """Days that have begun since the deadline. A change of the clocks never adds one."""

    def instant(moment: datetime, fold: int) -> datetime:
        # An hour that comes twice is read in the student's favour.
        return (moment if moment.tzinfo else moment.replace(tzinfo=zone, fold=fold)).astimezone(UTC)

    elapsed = instant(submitted, 0) - instant(deadline, 1)
    if elapsed <= timedelta(minutes=late.grace_minutes):
        return 0
    by_the_clock = on_clock(submitted, zone) - on_clock(deadline, zone)
    return max(1, ceil(min(elapsed, by_the_clock) / timedelta(days=1)))


def penalty(days: int, late: LatePolicy) -> float:
    """The percentage of the earned points that is taken off."""
    return min(days * late.percent_per_day, late.max_percent)


def grade_on(scale: Mapping[str, float], score: float, max_score: float) -> str:
    percentage = round(100 * score / max_score, 2)
    reached = [grade for grade, least in scale.items() if percentage >= least]
    return max(reached, key=scale.__getitem__, default="")

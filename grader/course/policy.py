"""The course's arithmetic: lateness and the scale."""

from collections.abc import Mapping
from datetime import UTC, datetime, timedelta
from math import ceil
from zoneinfo import ZoneInfo

from grader.course.settings import LatePolicy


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

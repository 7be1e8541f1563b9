"""Dates as Moodle prints them and as people type them."""

import re
from datetime import datetime, time

from grader.i18n import _

# How each month's name starts in English, Russian and Ukrainian, in any case.
_MONTHS = [
    ("jan", "янв", "січ"),
    ("feb", "фев", "лют"),
    ("mar", "мар", "бер"),
    ("apr", "апр", "кві"),
    ("may", "ма", "тра"),
    ("jun", "июн", "чер"),
    ("jul", "июл", "лип"),
    ("aug", "авг", "сер"),
    ("sep", "сен", "вер"),
    ("oct", "окт", "жов"),
    ("nov", "ноя", "лис"),
    ("dec", "дек", "гру"),
]
_LONGEST = 200  # searching takes time by the square of the length
_DAYS = [
    re.compile(pattern)
    for pattern in (
        r"(?P<year>\d{4})[-./](?P<month>\d\d?)[-./](?P<day>\d\d?)",
        r"\b(?P<day>\d\d?)\.(?P<month>\d\d?)\.(?P<year>\d{4})",
        r"\b(?P<day>\d\d?)\s+(?P<month>[^\W\d]{3,})\.?,?\s+(?P<year>\d{4})",
        r"(?P<month>[^\W\d]{3,})\.?\s+(?P<day>\d\d?),?\s+(?P<year>\d{4})",
    )
]
_CLOCK = re.compile(
    r"(?:\s*(?:р|г)\.?)?[\s,t]*"
    r"(?:(?P<hour>\d\d?):(?P<minute>\d\d)(?::(?P<second>\d\d)(?:\.\d+)?)?\s*"
    r"(?:(?P<half>am|pm|дп|пп)|(?P<offset>z|[-+]\d\d:?\d\d))?)?\s*"
)


def parse(text: str) -> datetime:
    """Without an offset, a time on the course's clock. A day alone lasts to its last second."""
    lower = text.lower() if len(text) <= _LONGEST else ""
    day = next(filter(None, (pattern.search(lower) for pattern in _DAYS)), None)
    clock = day and _CLOCK.fullmatch(lower, day.end())
    try:
        if not day or not clock:
            raise ValueError
        date = datetime(int(day["year"]), _month(day["month"]), int(day["day"]))
        if not clock["hour"]:
            return datetime.combine(date, time(23, 59, 59))
        hour = int(clock["hour"])
        # Ukrainian Moodle prints a 24-hour clock, and PM as well.
        if clock["half"] and hour <= 12:
            hour = hour % 12 + 12 * (clock["half"] in ("pm", "пп"))
        moment = date.replace(
            hour=hour, minute=int(clock["minute"]), second=int(clock["second"] or 0)
        )
        return datetime.fromisoformat(moment.isoformat() + (clock["offset"] or "").upper())
    except ValueError:
        message = _("“{text}” is not a clear date: write it as 2027-03-15 23:59 or 15.03.2027")
        raise ValueError(message.format(text=text[:80])) from None


def _month(written: str) -> int:
    if written.isdecimal():
        return int(written)
    for number, starts in enumerate(_MONTHS, 1):
        if written.startswith(starts):
            return number
    raise ValueError

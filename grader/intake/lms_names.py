"""Who sent a file, as far as its name tells."""

import re
from typing import Literal

from msgspec import Struct

_MOODLE = re.compile(
    r"(?P<name>.+?)(?:_(?P<number>\d+))?_assignsubmission_(?:file|onlinetext|comments)(?:_(?P<file>.*))?"
)
_CANVAS = re.compile(
    r"(?:(?!(?i:late)_anon_)(?P<name>[^_]*)_)?(?:(?P<late>(?i:late))_)?"
    r"(?:anon_(?P<anonymous>[A-Za-z0-9]+)|(?P<number>\d+))_(?:\d+_(?P<file>.+)|(?P<page>text\.html|link\.html))"
)


class Sender(Struct, frozen=True, cache_hash=True):
    origin: Literal["folder", "moodle", "canvas", "upload"]
    name: str
    # Canvas's user id lasts. Moodle's number, of a participant or a group, is for one assignment.
    # In a plain folder this is the group whose subfolder it came from.
    number: str = ""

    @property
    def label(self) -> str:
        return f"{self.name} ({self.number})" if self.number else self.name


class Placed(Struct, frozen=True):
    sender: Sender
    file: str  # what is left of the name; empty for a folder
    late: bool = False


def in_moodle(name: str) -> Placed | None:
    if not (match := _MOODLE.fullmatch(name)):
        return None
    return Placed(Sender("moodle", match["name"], match["number"] or ""), match["file"] or "")


def in_canvas(name: str) -> Placed | None:
    if not (match := _CANVAS.fullmatch(name)):
        return None
    late, who = bool(match["late"]), match["name"] or ""
    if match["anonymous"]:
        sender = Sender("canvas", "anon", match["anonymous"])
    else:
        sender = Sender("canvas", who or "canvas", match["number"])
    return Placed(sender, match["file"] or match["page"], late)

"""How a lab's contract looks in MATLAB."""

from msgspec import Struct


class Habits(Struct, frozen=True):
    pass

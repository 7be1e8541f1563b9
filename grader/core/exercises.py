"""A small exercise for the oral defence, as data."""

from msgspec import Struct


class Exercise(Struct, frozen=True):
    question: str
    answer: str

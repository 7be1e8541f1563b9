"""Deals out questions and exercises, the same ones every time."""

import random
from bisect import bisect
from collections.abc import Collection, Iterable

import numpy as np

from grader.authoring import Lab
from grader.core.exercises import Exercise
from grader.course.people import alphabetically
from grader.course.records import Student
from grader.labs.variants import derive

QUESTIONS = 3
_NEAR = 4  # places on each side, since those in between may be absent
_TRIES = 40

Hand = frozenset[int]
Place = tuple[tuple[str, str], tuple[str, str], int]


def place_of(student: Student) -> Place:
    return alphabetically(student.group), alphabetically(student.name), student.id


def questions(lab: Lab, students: Iterable[Student], secret: str) -> dict[int, Hand]:
    """By student: which of the lab's questions, unlike those of the students beside them.

    They choose in the order in which they joined the course, so a newcomer changes nobody's.
    """
    count = len(lab.questions)
    size = min(QUESTIONS, (count + 1) // 2)
    line: list[Place] = []
    hands: dict[int, Hand] = {}
    for student in sorted(students, key=lambda each: each.id):
        at = bisect(line, place_of(student))
        near, beside = (
            [hands[number] for *_name, number in line[max(at - reach, 0) : at + reach]]
            for reach in (_NEAR, 1)
        )
        rng = random.Random(derive(secret, lab.name, "questions", student.id))
        tried = [frozenset(rng.sample(range(count), size)) for _try in range(_TRIES)]
        hands[student.id] = _least_like(tried, near, beside)
        line.insert(at, place_of(student))
    return hands


def _least_like(tried: list[Hand], near: list[Hand], beside: list[Hand]) -> Hand:
    return min(
        tried, key=lambda hand: (hand in beside, hand in near, sum(len(hand & h) for h in beside))
    )


def exercise(lab: Lab, tasks: Collection[str], seed: int) -> Exercise | None:
    """One that is about none of the tasks that are switched off."""
    rng = np.random.default_rng(seed)
    drawn = (lab.exercises[kind](rng) for kind in rng.permutation(len(lab.exercises)))
    return next((each for each in drawn if not each.task or each.task in tasks), None)

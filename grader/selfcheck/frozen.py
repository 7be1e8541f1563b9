"""A lab as a kit holds it: public cases, and no way to make others."""

import pickle
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path

from grader.core.cases import Task
from grader.core.grading import Grader
from grader.core.habits import Habits
from grader.errors import UserError
from grader.i18n import _, use_language
from grader.sandbox.plain import PlainSandbox
from grader.selfcheck.checking import SelfCheck

FILE = Path(__file__).with_name("cases.pickle")


@dataclass
class Frozen:
    lab: str
    title: str
    language: str
    points: dict[str, float]
    functions: list[str]
    max_score: float
    neighbours: dict[str, list[str]]  # the other labs' function names
    by_variant: dict[int, list[Task]]
    habits: Habits
    unchecked: list[str]  # the tasks of which the kit knows only the form
    cycle: list[int]  # the table's variants, if it starts over past its end

    def other_labs(self) -> Mapping[str, Collection[str]]:
        return self.neighbours

    def is_listed(self, variant: int) -> bool:
        return variant in self.by_variant

    def tasks(self, variant: int) -> list[Task]:
        if variant not in self.by_variant and self.cycle:
            variant = self.cycle[(variant - 1) % len(self.cycle)]
        if variant not in self.by_variant:
            raise UserError(_("This kit has no variant {number}.").format(number=variant))
        return self.by_variant[variant]


def self_check() -> SelfCheck:
    # The file is part of the kit, and as much to be trusted as this code.
    frozen: Frozen = pickle.loads(FILE.read_bytes())
    use_language(frozen.language)
    grader = Grader(frozen, PlainSandbox())
    return SelfCheck(frozen.lab, frozen.title, frozen.points, grader, frozen.unchecked)

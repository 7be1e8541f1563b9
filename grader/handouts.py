"""Task sheets: one page for each variant, from which the lab can be done with nothing else."""

import base64
import copy
import csv
import io
import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from grader.core.cases import signature
from grader.core.figures import Figure, Table
from grader.core.sheets import DataTable, Sheet, TaskEntry
from grader.core.showing import show
from grader.i18n import _
from grader.labs import samples
from grader.labs.authoring import Lab, TaskPlan
from grader.labs.variants import Variants
from grader.reports import pages

STARTER = "lab.py"


@dataclass
class Handouts:
    lab: Lab
    variants: Variants
    points: Mapping[str, float]  # of the tasks that are switched on

    def starter(self) -> bytes:
        skipped = [task.name for task in self.lab.tasks if task.name not in self.points]
        return samples.starter(self.lab, skipped).encode()

    def files(self, numbers: Sequence[int]) -> Iterator[tuple[str, bytes]]:
        for number in numbers:
            yield from self._of_variant(number)
        yield "index.html", pages.handout_index(_(self.lab.title), numbers)

    def _of_variant(self, number: int) -> Iterator[tuple[str, bytes]]:
        stem, data = f"variant-{number:02}", self.lab.handout.data(self.variants[number])
        tables = [each for each in data if isinstance(each, Table)]
        linked = []
        for index, table in enumerate(tables, 1):
            file, content = f"{stem}{f'-{index}' * (len(tables) > 1)}.csv", _csv(table)
            link = f"data:text/csv;charset=utf-8;base64,{base64.b64encode(content).decode()}"
            linked.append(DataTable(table, file, link))
            yield file, content
        sheet = Sheet(
            number,
            _(self.lab.handout.aim),
            [_(each) for each in self.lab.handout.theory],
            self._entries,
            [each for each in data if isinstance(each, str)],
            linked,
            [each for each in data if isinstance(each, Figure)],
            self._departures(),
            [_(question) for question, _answer in self.lab.questions],
        )
        yield f"{stem}.html", pages.handout(_(self.lab.title), sheet)

    def _departures(self) -> list[str]:
        handout, lab = self.lab.handout, self.lab
        text = _("The manual's `{manual}` is `{ours}` here.")
        return [
            *map(_, handout.departures),
            *(
                text.format(
                    manual=signature(name, theirs),
                    ours=signature(name, lab.parameters(name)),
                )
                for name, theirs in handout.manual_signatures.items()
                if name in self.points
            ),
        ]

    @cached_property
    def _entries(self) -> list[TaskEntry]:
        return [self._entry(task) for task in self.lab.tasks if task.name in self.points]

    def _entry(self, task: TaskPlan) -> TaskEntry:
        points = self.points[task.name]
        limit = _("Time limit: {step:g} s a call, and {total:g} s for all the calls.")
        return TaskEntry(
            signature(task.function, self.lab.parameters(task.function), task.entry),
            points,
            _(task.description),
            [
                (_(check.title), round(check.points * points / task.points, 2))
                for check in task.checks
            ],
            self._example(task),
            "" if task.entry else limit.format(step=task.limits.step, total=task.limits.total),
        )

    def _example(self, task: TaskPlan) -> list[tuple[str, str]] | str:
        given = self.lab.handout.examples.get(task.name, "")
        if isinstance(given, str):
            return _(given)
        results = [show(self._run(task.function, given, seed)) for seed in range(8)]
        label = _("returns") if len(set(results)) == 1 else _("may return")
        names = self.lab.parameters(task.function)
        return [*zip(names, map(show, given), strict=True), (label, results[0])]

    def _run(self, function: str, arguments: tuple[Any, ...], seed: int) -> Any:
        random.seed(seed)
        np.random.seed(seed)
        return getattr(self.lab.reference, function)(*copy.deepcopy(arguments))


def _csv(table: Table) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows([table.header, *table.rows])
    # Excel needs the mark for other letters than ASCII; numpy and csv are happier without it.
    return text.getvalue().encode("utf-8" if text.getvalue().isascii() else "utf-8-sig")

"""Task sheets: one page for each variant, from which the lab can be done with nothing else."""

import base64
import copy
import csv
import io
import random
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

import numpy as np
from msgspec.structs import replace

from grader.authoring import Lab, TaskPlan
from grader.core.cases import signature
from grader.core.figures import Figure, Table
from grader.core.habits import GENES, SAMPLES
from grader.core.matlab import notation, wording
from grader.core.sheets import DataTable, Example, Sheet, TaskEntry
from grader.core.showing import show
from grader.faults import locating
from grader.i18n import _
from grader.labs import samples
from grader.labs.variants import Variants
from grader.reports import pages
from grader.sandbox.limits import Limits


@dataclass
class Handouts:
    lab: Lab
    variants: Variants
    points: Mapping[str, float]  # of the tasks that are switched on

    def starters(self) -> Iterator[tuple[str, bytes]]:
        skipped = [task.name for task in self.lab.tasks if task.name not in self.points]
        yield "lab.py", samples.starter(self.lab, skipped).encode()
        yield "lab.m", samples.matlab_starter(self.lab, skipped).encode()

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
        yield (
            f"{stem}.html",
            pages.handout(_(self.lab.title), self._sheet(number, data, linked, self._entries)),
        )
        habits = self.lab.habits
        with wording.speaking(habits):
            # Its notes are worded as they are made, so they are made again.
            data = self.lab.handout.data(self.variants[number])
            sheet = replace(
                self._sheet(number, data, linked, self._matlab_entries),
                in_matlab=True,
                samples_in_columns=SAMPLES in habits.forms.values(),
                has_chromosomes=GENES in habits.forms.values(),
            )
        yield f"{stem}-matlab.html", pages.handout(_(self.lab.title), sheet)

    def _sheet(
        self, number: int, data: Sequence[object], linked: list[DataTable], entries: list[TaskEntry]
    ) -> Sheet:
        return Sheet(
            number,
            _(self.lab.handout.aim),
            [_(each) for each in self.lab.handout.theory],
            entries,
            [each for each in data if isinstance(each, str)],
            linked,
            [each for each in data if isinstance(each, Figure)],
            self._departures(),
            [_(question) for question, _answer in self.lab.questions],
            is_own_lab=bool(self.lab.folder),
        )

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

    @cached_property
    def _matlab_entries(self) -> list[TaskEntry]:
        return [self._matlab_entry(task) for task in self.lab.tasks if task.name in self.points]

    def _entry(self, task: TaskPlan) -> TaskEntry:
        names = self.lab.parameters(task.function)
        example = self._example(task, lambda given: zip(names, map(show, given), strict=True), show)
        return self._listed(task, signature(task.function, names, task.entry), example, task.limits)

    def _matlab_entry(self, task: TaskPlan) -> TaskEntry:
        habits = self.lab.habits
        contract = habits.contract(task.function, self.lab.parameters(task.function))
        example = self._example(
            task,
            partial(notation.arguments, contract=contract),
            partial(notation.result, contract=contract),
        )
        heading = notation.signature(task.function, contract, task.entry)
        limits = habits.limits(task.function, task.limits)
        return self._listed(
            task, heading, example, limits, wording.hiding(task.function, contract.parameters)
        )

    def _listed(
        self, task: TaskPlan, heading: str, example: Example, limits: Limits, warning: str = ""
    ) -> TaskEntry:
        points = self.points[task.name]
        limit = _("Time limit: {step:g} s a call, and {total:g} s for all the calls.")
        return TaskEntry(
            heading,
            points,
            f"{_(task.description)} {warning}".rstrip(),
            [
                (_(check.title), round(check.points * points / task.points, 2))
                for check in task.checks
                if len(task.checks) > 1 or check.title != task.description
            ],
            example,
            "" if task.entry else limit.format(step=limits.step, total=limits.total),
        )

    def _example(
        self,
        task: TaskPlan,
        arguments: Callable[[Sequence[Any]], Iterable[tuple[str, str]]],
        result: Callable[[Any], str],
    ) -> Example:
        given = self.lab.handout.examples.get(task.name, "")
        if isinstance(given, str):
            return _(given)
        results = [result(self._run(task.function, given, seed)) for seed in range(8)]
        label = _("returns") if len(set(results)) == 1 else _("may return")
        return [*arguments(given), (label, results[0])]

    def _run(self, function: str, arguments: tuple[Any, ...], seed: int) -> Any:
        random.seed(seed)
        np.random.seed(seed)
        solution = getattr(self.lab.reference, function)
        takes_rng = "rng" in (getattr(solution, "__kwdefaults__", None) or ())
        seeded = {"rng": np.random.default_rng(seed)} if takes_rng else {}
        with locating(solution):
            return solution(*copy.deepcopy(arguments), **seeded)


def _csv(table: Table) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows([table.header, *table.rows])
    # Excel needs the mark for other letters than ASCII; numpy and csv are happier without it.
    return text.getvalue().encode("utf-8" if text.getvalue().isascii() else "utf-8-sig")

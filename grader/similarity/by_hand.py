"""Hand-worked answers that fit another variant, and not the student's own."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
from msgspec import Raw

from grader.core.cases import Task
from grader.course.ledger import Account, Ledger
from grader.labs.casebook import Casebook
from grader.labs.variants import Variants
from grader.names import loose
from grader.sandbox import values

KEYS_TRIED = 10  # to learn whether one variant's answer often fits another
MOST_NAMED = 10

Worked = Mapping[str, Any]  # by task: what its judge was given


@dataclass(frozen=True)
class Borrowed:
    student: str
    variant: int
    fits: list[int]
    same_as: list[str]  # classmates for whom the very same numbers are right
    may_be_chance: bool


@dataclass(frozen=True)
class _Sheet:
    account: Account
    variant: int
    worked: Worked
    is_right: bool


def borrowed(ledger: Ledger, variants: Variants, party: Mapping[Account, int]) -> list[Borrowed]:
    if not any(task.entry for task in ledger.lab.tasks):
        return []
    sheets, fitting = list(_sheets(ledger)), _Fitting(variants, ledger)
    right: dict[Hashable, dict[int, list[Account]]] = defaultdict(lambda: defaultdict(list))
    for sheet in sheets:
        if sheet.is_right:
            right[_numbers(sheet.worked)][sheet.variant].append(sheet.account)
    found: dict[Account, Borrowed] = {}
    for sheet in sheets:
        if sheet.is_right or (sheet.account in found and not found[sheet.account].may_be_chance):
            continue
        owners = right[numbers := _numbers(sheet.worked)]
        others = sorted({*variants.listed, *owners} - {sheet.variant})
        fits = [number for number in others if fitting.fits(sheet.worked, number)]
        if not fits:
            continue
        known = [n for n in fits if n in owners or numbers == _numbers(fitting.key(n))]
        same = [each for number in known for each in owners.get(number, [])]
        if all(party[each] != party[sheet.account] for each in same):
            names = list(dict.fromkeys(each.label for each in same[:MOST_NAMED]))
            by_chance = not known and fitting.is_loose
            lead = Borrowed(sheet.account.label, sheet.variant, known or fits, names, by_chance)
            found[sheet.account] = lead
    return sorted(found.values(), key=lambda each: each.may_be_chance)


def _sheets(ledger: Ledger) -> Iterator[_Sheet]:
    for account in ledger.accounts:
        for attempt in account.attempts:
            result = ledger.store.result(attempt.result) if attempt.result else None
            tasks = [task for task in result.tasks if task.worked] if result else []
            if result and result.variant is not None and tasks:
                worked = {task.name: values.unpack(Raw(task.worked)) for task in tasks}
                yield _Sheet(account, result.variant, worked, all(task.passed for task in tasks))


def _numbers(value: Any) -> Hashable:
    """The same for answers that differ only in the spelling of keys, or in brackets."""
    if isinstance(value, Mapping):
        return frozenset((loose(str(key)), _numbers(item)) for key, item in value.items())
    try:
        return tuple(np.ravel(np.asarray(value, float)).tolist())
    except (TypeError, ValueError):
        return None


@dataclass
class _Fitting:
    variants: Variants
    ledger: Ledger

    def __post_init__(self) -> None:
        self._keys: dict[int, Worked] = {}

    @cached_property
    def _casebook(self) -> Casebook:
        lab = self.ledger.lab
        return Casebook(replace(lab, tasks=[t for t in lab.tasks if t.entry]), self.variants)

    def _tasks(self, variant: int) -> list[Task]:
        return [task for task in self._casebook.tasks(variant) if task.on_variant]

    def key(self, variant: int) -> Worked:
        if variant not in self._keys:
            answers = self.ledger.lab.answers(self.variants[variant])
            self._keys[variant] = {
                task.name: answers if task.whole else answers[task.entry]
                for task in self._tasks(variant)
            }
        return self._keys[variant]

    def fits(self, worked: Worked, variant: int) -> bool:
        """At least half of the work is there, and all that is there is right."""
        tasks = self._tasks(variant)
        done = [task for task in tasks if task.name in worked]
        return 2 * len(done) >= len(tasks) and all(
            case.judge(worked[task.name]).passed
            for task in done
            for check in task.checks
            for case in check.cases
            if case.counts
        )

    @cached_property
    def is_loose(self) -> bool:
        """As with a few points to classify, which a wrong network may fit by luck."""
        listed = self.variants.assignable
        fits = [self.fits(self.key(n), m) for n in listed[:KEYS_TRIED] for m in listed if m != n]
        return any(fits)

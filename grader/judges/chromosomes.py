"""Reads chromosomes and populations out of whatever a student returned."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np

from grader.core.cases import PASS, Hint, Judge, Verdict, Wrong
from grader.core.showing import show
from grader.i18n import N_, _
from grader.judges import reading
from grader.judges.reading import Array

Genes = tuple[float, ...]
Pair = tuple[float, float]

FITNESS_KEPT = Hint(
    "fitness-kept",
    N_("Chromosomes still carry their fitness"),
    N_("`ranked` holds pairs of a chromosome and its fitness. The result holds chromosomes only."),
)


def brief(value: Any) -> str:
    text = show(value)
    return text if len(text) <= 100 else text[:100] + "…"


def is_list(value: Any) -> bool:
    return isinstance(value, list | tuple) or (isinstance(value, np.ndarray) and value.ndim > 0)


def members(value: Any, size: int) -> list[Any]:
    """The members of a population of this size."""
    if not is_list(reading.returned(value)):
        text = _("The result should be a list of chromosomes, and yours is {value}.")
        raise Wrong(text.format(value=brief(value)))
    if len(value) != size:
        text = _("The result's length should be {size}, and yours is {actual}.")
        raise Wrong(text.format(size=size, actual=len(value)))
    return list(value)


def genes(value: Any, length: int) -> Genes:
    """A binary or an integer chromosome."""
    return tuple(reading.shaped(value, _("A chromosome"), (length,)).tolist())


def pairs(value: Any) -> list[Pair]:
    """A list chromosome of any length, even none."""
    # Thousands are read for one submission, and most are plain enough to need no array.
    if is_list(value) and all(
        type(pair) is tuple and len(pair) == 2 and type(pair[0]) is type(pair[1]) is int
        for pair in value
    ):
        return [(float(gene), float(allele)) for gene, allele in value]
    array = reading.numbers(value, _("A list chromosome"))
    if array.ndim > 2 or array.shape[-1:] != (2,):
        text = _("A list chromosome should hold (gene, value) pairs, and yours is {value}.")
        raise Wrong(text.format(value=brief(value)))
    return [(gene, value) for gene, value in array.reshape(-1, 2).tolist()]


def stacked(results: Sequence[Any], shape: tuple[int, ...]) -> Array:
    """Results of one shape, as one array."""
    try:
        return reading.shaped(results, "", (len(results), *shape))
    except Wrong:
        # Slower, but it finds the result at fault.
        name = _("The result")
        return np.array([reading.shaped(reading.returned(each), name, shape) for each in results])


def refuse_fitness(population: Any) -> None:
    """Raise Wrong if a member is a (chromosome, fitness) pair."""
    for member in population if isinstance(population, list) else ():
        if is_list(member) and len(member) == 2 and is_list(member[0]) and not is_list(member[1]):
            text = _("The result should hold chromosomes, and yours holds {value}.")
            raise Wrong(text.format(value=brief(member)), FITNESS_KEPT)


def compare_members(actual: Sequence[Any], expected: Sequence[Any]) -> None:
    """Raise Wrong unless the two hold the same chromosomes equally often. Both are equally long."""
    held, wanted = Counter(actual), Counter(expected)
    for chromo in wanted - held:
        text = _("The number of copies of {chromo} should be {wanted}, and yours is {held}.")
        raise Wrong(
            text.format(chromo=brief(list(chromo)), wanted=wanted[chromo], held=held[chromo])
        )


class SamePopulation(Judge, frozen=True, eq=False):
    """Just these chromosomes, which are equally long, in any order."""

    expected: list[list[int]]

    def decide(self, value: Any) -> Verdict:
        refuse_fitness(value)
        actual = [genes(each, len(self.expected[0])) for each in members(value, len(self.expected))]
        compare_members(actual, list(map(tuple, self.expected)))
        return PASS

    def expecting(self, value: Any) -> "SamePopulation":
        return SamePopulation(value)

    def right_answer(self) -> Any:
        return self.expected

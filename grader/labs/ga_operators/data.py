"""The lab's variants, its random data, and what its random tasks have in common."""

from typing import Annotated, Any

import numpy as np
from msgspec import Meta, Struct
from numpy.random import Generator

from grader.authoring import Case, Limits
from grader.i18n import _
from grader.judges.distributions import Repeated
from grader.judges.statistics import BUDGET
from grader.sandbox.limits import MB
from reference import ga_operators
from reference.ga_operators import Pairs, Ranked, Values

# Each counted case may fail right code this often. Together they spend under a tenth of the budget.
ALPHA = BUDGET / 400
MANY_CALLS = Limits(message_bytes=4 * MB)

Place = Annotated[int, Meta(ge=1)]


class Variant(Struct, frozen=True, forbid_unknown_fields=True):
    """One generation to work by hand, with its random draws written out."""

    length: Annotated[int, Meta(ge=3, le=16)]
    cod: Annotated[int, Meta(ge=0, le=1)]
    fitness: Annotated[
        list[Annotated[int, Meta(ge=-(10**6), le=10**6)]], Meta(min_length=1, max_length=4)
    ]
    population: Annotated[list[Annotated[int, Meta(ge=0)]], Meta(min_length=2, max_length=12)]
    spins: list[Annotated[float, Meta(ge=0, lt=1)]]
    cuts: list[Place]
    flips: list[tuple[Place, Place]]  # a child and its gene
    elite: Annotated[int, Meta(ge=0)]
    messy: tuple[list[Place], list[Place]]  # the genes kept of the first two chromosomes

    def __post_init__(self) -> None:
        size, length = len(self.population), self.length
        genes = [*self.messy[0], *self.messy[1], *(gene for _child, gene in self.flips)]
        if max(self.population) >= 2**length:
            raise ValueError(_("every number of the population must fit in `length` bits"))
        if not size == len(self.spins) == 2 * len(self.cuts):
            raise ValueError(_("each chromosome needs a spin, and each two of them a cut"))
        if max(self.cuts) >= length:
            raise ValueError(_("a cut must leave genes on both sides"))
        if max([self.elite, *(child for child, _gene in self.flips)]) > size:
            raise ValueError(_("neither `elite` nor a child's number may exceed the population"))
        if min(map(len, self.messy)) < 2 or max(genes) > length:
            raise ValueError(_("genes run from 1 to `length`, and a messy chromosome needs two"))
        if min(map(self.f, self.population)) < 0:
            raise ValueError(_("no chromosome of the population may have a negative fitness"))

    def f(self, x: int) -> int:
        return sum(factor * x**power for power, factor in enumerate(reversed(self.fitness)))

    def fitfun(self, chromo: Values) -> float:
        return float(self.f(ga_operators.decode(chromo, self.cod)))

    @property
    def chromosomes(self) -> list[Values]:
        return [ga_operators.encode(x, self.length, self.cod) for x in self.population]

    @property
    def ranked(self) -> Ranked:
        return ga_operators.rang(self.chromosomes, self.fitfun)

    @property
    def fragments(self) -> list[Pairs]:
        kept = zip(self.chromosomes, self.messy, strict=False)
        return [[(gene, chromo[gene - 1]) for gene in genes] for chromo, genes in kept]

    @property
    def template(self) -> Values:
        return self.chromosomes[-1]


def new_variant(rng: Generator) -> Variant:
    """A parabola that is positive on the whole range, and a generation in which much happens."""
    while True:
        length, size = int(rng.integers(5, 7)), int(rng.choice([4, 6]))
        peak = int(rng.integers(2**length // 4, 3 * 2**length // 4))
        height = max(peak, 2**length - 1 - peak) ** 2 + int(rng.integers(1, 20))
        genes = (1 + rng.permutation(length)).tolist()
        variant = Variant(
            length=length,
            cod=int(rng.integers(2)),
            fitness=[-1, 2 * peak, height - peak**2],
            population=rng.choice(2**length, size, replace=False).tolist(),
            spins=(rng.choice(100, size, replace=False) / 100).tolist(),
            cuts=rng.integers(1, length, size // 2).tolist(),
            flips=[(int(rng.integers(1, size)), int(rng.integers(1, length + 1)))],
            elite=1,
            messy=(genes[:3], [genes[3], genes[1]]),
        )
        if _is_instructive(variant):
            return variant


def _is_instructive(variant: Variant) -> bool:
    fitness = [value for _chromo, value in variant.ranked]
    edges = np.cumsum(fitness) / sum(fitness)
    pool = ga_operators.selection(variant.ranked, len(fitness), spins=variant.spins)
    first, second = variant.fragments
    return (
        len(set(fitness)) == len(fitness)
        and fitness[0] >= 2 * fitness[-1]
        # Shares rounded to three decimals lead to the same parents.
        and np.abs(np.subtract.outer(edges, variant.spins)).min() > 0.005
        and all(
            c1[:at] != c2[:at] and c1[at:] != c2[at:]
            for c1, c2, at in zip(pool[::2], pool[1::2], variant.cuts, strict=True)
        )
        and first[1] != second[1]  # their common gene
    )


def repeated(judge: Repeated, *arguments: Any, about: str = "", figure: str = "") -> Case:
    return Case(arguments, judge, about, figure, judge.calls)


def pictured(judge: Repeated, *arguments: Any, figure: str) -> Case:
    return Case(arguments, judge, figure=figure, repeats=judge.calls, counts=False)


def values(rng: Generator, length: int, top: int) -> Values:
    drawn: Values = rng.integers(top + 1, size=length).tolist()
    return drawn


def different(rng: Generator, size: int, length: int, top: int) -> list[Values]:
    """Chromosomes no two of which are equal."""
    codes = rng.choice((top + 1) ** length, size, replace=False)
    drawn: list[Values] = np.transpose(np.unravel_index(codes, (top + 1,) * length)).tolist()
    return drawn


def apart(rng: Generator, size: int, length: int, top: int) -> list[Values]:
    """Chromosomes no two of which have the same value in any place."""
    columns = rng.permuted(np.tile(np.arange(top + 1), (length, 1)), axis=1)
    drawn: list[Values] = columns.T[:size].tolist()
    return drawn


def listed(genes: Any, chromo: Values) -> Pairs:
    return list(zip(map(int, genes), chromo, strict=True))


def shuffled_genes(rng: Generator, length: int) -> list[int]:
    """Never in order, if there are two, so that a gene's number cannot pass for its place."""
    while True:
        genes: list[int] = (1 + rng.permutation(length)).tolist()
        if length == 1 or genes != sorted(genes):
            return genes

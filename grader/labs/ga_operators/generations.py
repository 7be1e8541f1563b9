"""Tasks on the way from one generation to the next: ranking, selection and replacement."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.random import Generator

from grader.authoring import Case, task
from grader.i18n import N_
from grader.judges.chromosomes import SamePopulation
from grader.judges.populations import FitnessTable, Ranks, Selects
from grader.labs.ga_operators import data, mistakes
from grader.labs.ga_operators.data import ALPHA, MANY_CALLS, pictured, repeated
from grader.sandbox.values import Callback
from reference import ga_operators
from reference.ga_operators import Ranked, Values

RIVAL_GAP = 0.1  # some chromosome's chance differs by this much under each known mistake


def _ranking(scored: Ranked, about: str = "") -> Case:
    population, table = [chromo for chromo, _fitness in scored], FitnessTable(scored)
    ranked = ga_operators.rang(population, table.start().fitfun)
    return Case((population, Callback("fitfun", ("chromo",))), Ranks(ranked), about, watcher=table)


def _scored(rng: Generator, fitness: Sequence[float], top: int = 1) -> Ranked:
    chromos = data.different(rng, len(fitness), 5, top)
    return list(zip(chromos, map(float, fitness), strict=True))


@task(points=6)
def rang(rng: Generator) -> Iterator[Case]:
    """It pairs each chromosome with its fitness, best first.

    A list of `(chromosome, fitness)`, with the greatest `fitfun(chromosome)` first and ties in any
    order.
    """
    signed = (rng.permutation(9) - 5 + rng.random(9).round(2)).tolist()
    yield _ranking(_scored(rng, signed, 9), N_("fitness of both signs"))
    tied = _scored(rng, [2, 11, 2, 7, 100, 7])
    yield _ranking(
        [*tied, tied[int(rng.integers(6))]], N_("ties, and a chromosome that stands twice")
    )


@rang.also
def rang_example() -> Iterator[Case]:
    yield _ranking([([0, 1, 0], 2.0), ([1, 1, 0], 6.0), ([0, 0, 1], 1.0)])


@rang.also
def own_population(variant: data.Variant) -> Iterator[Case]:
    yield _ranking([(chromo, variant.fitfun(chromo)) for chromo in variant.chromosomes])


def _selecting(judge: Selects, about: str) -> Case:
    caption = N_("How often your selection drew each chromosome") if judge.alpha else ""
    return repeated(judge, judge.ranked, judge.count, about=about, figure=caption)


def _telling_wheel(rng: Generator, size: int, unit: float, count: int, calls: int) -> Selects:
    """Fitness in whole units, on which no known mistake is near the roulette or another one."""
    while True:
        fitness = np.sort(np.round(2 ** rng.uniform(1, 4.5, size)))[::-1] * unit
        if fitness[1] == fitness[-1]:  # less the least fitness, only the best would have any
            continue
        judge = Selects(_scored(rng, fitness.tolist()), count, calls=calls, alpha=ALPHA)
        rivals = [(hint, weights / weights.sum()) for hint, weights in judge.rivals()]
        if judge.must_vary and all(
            np.abs(one - other).max() >= RIVAL_GAP
            for hint, one in [(None, judge.shares), *rivals]
            for rival, other in rivals
            if hint is not rival
        ):
            return judge


@task(points=8, limits=MANY_CALLS)
def selection(rng: Generator) -> Iterator[Case]:
    """Chromosomes are drawn in proportion to their fitness.

    A list of `count` chromosomes of `ranked`, in any order, drawn with replacement in proportion to
    fitness, which is never negative; uniformly if it is 0 for all. Stochastic universal sampling is
    right too.
    """
    yield _selecting(_telling_wheel(rng, 4, 1, 25, 80), N_("small whole numbers as fitness"))
    yield _selecting(
        _telling_wheel(rng, 6, 1 / 256, 23, 70), N_("fitness that sums to less than 1")
    )


@selection.also
def own_wheel(variant: data.Variant) -> Iterator[Case]:
    judge = Selects(variant.ranked, 25, calls=20, alpha=ALPHA)
    yield pictured(judge, judge.ranked, 25, figure=N_("Selection from your variant's population"))


@selection.check(points=2)
def few_draws(rng: Generator) -> Iterator[Case]:
    """So they are when only one or two are drawn, and a fitness of 0 is never drawn."""
    ranked = _scored(rng, [int(rng.integers(11, 14)), 2, 1, 0], 9)
    for count, calls, alpha in [(2, 200, ALPHA), (1, 8, 0)]:
        judge = Selects(ranked, count, names_mistakes=False, calls=calls, alpha=alpha)
        yield _selecting(judge, N_("fewer draws than chromosomes"))


@selection.check(points=2)
def no_fitness(rng: Generator) -> Iterator[Case]:
    """If every fitness is 0, all chromosomes are equally likely."""
    judge = Selects(_scored(rng, [0] * 4), 6, names_mistakes=False, calls=80, alpha=ALPHA)
    yield _selecting(judge, N_("a fitness of 0 for all"))


def _replacing(ranked: Ranked, children: list[Values], elite: int, about: str = "") -> Case:
    right = ga_operators.new_generation(ranked, children, elite)
    return Case((ranked, children, elite), SamePopulation(right), about)


@task(points=6, mistakes=mistakes.OF_NEW_GENERATION)
def new_generation(rng: Generator) -> Iterator[Case]:
    """It holds the elite and the first children.

    A list of `len(ranked)` chromosomes, in any order: the `elite` best of `ranked`, and the first
    `len(ranked) − elite` of `children`.
    """
    for size, born, elite, about in [
        (6, 6, 2, N_("as many children as places")),
        (5, 8, 1, N_("more children than places")),
        (4, 5, 0, N_("no elite")),
        (5, 2, 3, N_("just enough children")),
        (3, 4, 3, N_("an elite that fills the population")),
    ]:
        chromos = data.different(rng, size + born, 5, 3)
        fitness = np.sort(rng.choice(100, size, replace=False))[::-1].astype(float).tolist()
        ranked, children = list(zip(chromos, fitness, strict=False)), chromos[size:]
        if elite == 2:
            children[1] = children[2] = chromos[0]  # copies are members like any other
        yield _replacing(ranked, children, elite, about)


@new_generation.also
def new_generation_example() -> Iterator[Case]:
    ranked: Ranked = [([1, 1, 1], 7.0), ([1, 0, 0], 4.0), ([0, 0, 1], 1.0)]
    yield _replacing(ranked, [[1, 1, 0], [1, 0, 1], [0, 1, 1]], 1)


TASKS = [rang, selection, new_generation]

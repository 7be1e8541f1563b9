"""Whole genetic algorithms: the standard one, the messy one, and the evolution strategy.

Each maximises, and returns the best individual ever evaluated, its fitness, and the best fitness so
far after each generation. The first population is generation 0.
"""

import random
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np

from reference.ga_operators import (
    Chromosome,
    Ranked,
    accumulate_pop,
    chromobin,
    chromolist,
    cut,
    express,
    init_population,
    init_population_m,
    mutation_bin,
    new_generation,
    rang,
    recombination_bin,
    recombination_binm,
    selection,
    splice,
)

Population = list[Chromosome]
Fitness = Callable[[Any], float]
Ranking = Callable[[Population, Fitness], Ranked]
Selection = Callable[[Ranked, int], Population]
Replacement = Callable[[Ranked, Population], Population]
Outcome = tuple[Any, float, list[float]]


def standartga(
    cht: str,
    qpop: int,
    initpopfun: Callable[[str, int], Population],
    mutfun: Callable[[Chromosome], Chromosome],
    recfun: Callable[..., Sequence[Chromosome]],
    fitfun: Fitness,
    rangfun: Ranking,
    selfun: Selection,
    newgen: Replacement,
    terminationcond: int,
    fitgoal: float,
    pmut: float,
    precom: float,
    *,
    parents: int = 2,
) -> Outcome:
    """Select, recombine, mutate. `precom = 0` is mutation only; `recfun` takes `parents`."""

    def breed(ranked: Ranked) -> Population:
        children: Population = []
        while len(children) < qpop:
            family = selfun(ranked, parents)
            children += recfun(*family) if random.random() < precom else family
        return [mutfun(child) if random.random() < pmut else child for child in children]

    population = initpopfun(cht, qpop)
    return _evolve(population, breed, fitfun, rangfun, newgen, terminationcond, fitgoal)


def mobilga(
    qpop: int,
    initpopfun: Callable[[int], Population],
    accumfun: Callable[[Population], Population],
    cutfun: Callable[[Chromosome], Sequence[Chromosome]],
    splicefun: Callable[[Chromosome, Chromosome], Chromosome],
    fitfun: Fitness,
    rangfun: Ranking,
    selfun: Selection,
    newgen: Replacement,
    terminationcond: int,
    fitgoal: float,
    pcut: float,
    psplice: float,
) -> Outcome:
    """The messy algorithm: cut and splice take the place of crossover and mutation."""

    def pieces(parent: Chromosome) -> Population:
        return list(cutfun(parent)) if len(parent) >= 2 and random.random() < pcut else [parent]

    def breed(ranked: Ranked) -> Population:
        offspring: Population = []
        while len(offspring) < qpop:
            first, second = map(pieces, selfun(ranked, 2))
            if random.random() < psplice:
                offspring.append(splicefun(first.pop(0), second.pop()))
            offspring += first + second
        return offspring

    population = accumfun(initpopfun(qpop))
    return _evolve(population, breed, fitfun, rangfun, newgen, terminationcond, fitgoal)


def _evolve(
    population: Population,
    breed: Callable[[Ranked], Population],
    fitfun: Fitness,
    rangfun: Ranking,
    newgen: Replacement,
    terminationcond: int,
    fitgoal: float,
) -> Outcome:
    ranked = rangfun(population, fitfun)
    best, fitness = ranked[0]
    history = [fitness]
    for _ in range(terminationcond):
        if fitness >= fitgoal:
            break
        ranked = rangfun(newgen(ranked, breed(ranked)), fitfun)
        if ranked[0][1] > fitness:  # `newgen` may have dropped the best
            best, fitness = ranked[0]
        history.append(fitness)
    return best, fitness, history


def evolution_strategy(
    fitfun: Fitness, x0: Any, sigma: float, mu: int, lam: int, generations: int
) -> Outcome:
    """(μ + λ), with Rechenberg's rule: steps grow while over a fifth of them succeed."""
    parents = [(np.array(x0, dtype=float), fitfun(x0))]
    progress = [parents[0][1]]
    for _ in range(generations):
        offspring, successes = [], 0
        for x, parent_fitness in random.choices(parents, k=lam):
            child = x + sigma * np.random.randn(len(x))
            offspring.append((child, fitfun(child)))
            successes += offspring[-1][1] > parent_fitness
        parents = sorted(parents + offspring, key=lambda pair: pair[1], reverse=True)[:mu]
        sigma *= 1.2 if successes > lam / 5 else 0.8
        progress.append(parents[0][1])
    return *parents[0], progress


# The algorithms with the operators of the previous lab plugged in.


def search_bits(
    fitfun: Fitness,
    length: int,
    qpop: int,
    generations: int,
    pmut: float = 0.5,
    precom: float = 0.8,
    parents: int = 2,
) -> Outcome:
    """The standard algorithm on bits, with multi-parent recombination if `parents` is over 2."""

    def patchwork(*family: Chromosome) -> Population:
        return recombination_binm(list(family), parents, parents)

    return standartga(
        "bin",
        qpop,
        partial(init_population, lambda cht: chromobin(length, 0)),
        mutation_bin,
        recombination_bin if parents == 2 else patchwork,
        fitfun,
        rang,
        _windowed,
        partial(new_generation, elite=1),
        generations,
        np.inf,
        pmut,
        precom,
        parents=parents,
    )


def search_bits_messily(fitfun: Fitness, length: int, qpop: int, generations: int) -> Outcome:
    """The messy algorithm on bits. A gene that a chromosome lacks is 0."""
    template = [0] * length
    best, fitness, history = mobilga(
        qpop,
        partial(init_population_m, partial(chromolist, length, 1)),
        partial(accumulate_pop, q=2),
        cut,
        lambda c1, c2: splice(c1, c2)[: 2 * length],
        lambda chromo: fitfun(express(chromo, template)),
        rang,
        _windowed,
        partial(new_generation, elite=1),
        generations,
        np.inf,
        pcut=0.5,
        psplice=0.9,
    )
    return express(best, template), fitness, history


def _windowed(ranked: Ranked, count: int) -> Population:
    """The roulette on fitness above the worst, since nearly equal sectors select nothing."""
    return selection([(chromo, fitness - ranked[-1][1]) for chromo, fitness in ranked], count)

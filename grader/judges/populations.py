"""Judges ranking and selection."""

from itertools import pairwise
from math import isclose
from typing import Any

import numpy as np

from grader.core.cases import PASS, Hint, Judge, Verdict, Watcher, Wrong
from grader.core.showing import number
from grader.i18n import N_, _
from grader.judges import chromosomes, reading
from grader.judges.chromosomes import Genes, brief, is_list
from grader.judges.creation import ONE_CHROMOSOME_REPEATED
from grader.judges.distributions import (
    SAME_EVERY_CALL,
    Repeated,
    Tally,
    all_alike,
    count_each,
)
from grader.judges.reading import Array

Ranked = list[tuple[list[int], float]]

ASCENDING = Hint(
    "ranking-ascending",
    N_("The worst comes first"),
    N_("Fitness is maximised, so a ranking starts with the greatest."),
)
FITNESS_FIRST = Hint(
    "fitness-first",
    N_("The fitness stands before the chromosome"),
    N_("Each member of a ranked population is a chromosome and then its fitness."),
)
FITNESS_MISSING = Hint(
    "fitness-missing",
    N_("The ranking has no fitness"),
    N_("Selection needs the fitness, so a ranking keeps it beside each chromosome."),
)
UNIFORM = Hint(
    "selection-uniform",
    N_("Selection ignores fitness"),
    N_("All chromosomes are drawn equally often. Twice the fitness should mean twice the chance."),
)
BY_RANK = Hint(
    "selection-by-rank",
    N_("Selection goes by rank"),
    N_(
        "Your frequencies follow the places in the ranking, as in rank or tournament selection. "
        "Here they should follow the fitness itself."
    ),
)
BEST_ONLY = Hint(
    "selection-best-only",
    N_("Only the best are selected"),
    N_("Selection is a draw: a weaker chromosome has a smaller chance, but it has one."),
)
SHIFTED = Hint(
    "fitness-shifted",
    N_("The least fitness is subtracted"),
    N_("Your worst chromosome is never drawn. Fitness is never negative here: use it as it is."),
)


class FitnessTable(Watcher, frozen=True, eq=False):
    """`fitfun`, for just these chromosomes."""

    scored: Ranked

    def start(self) -> "_Evaluator":
        return _Evaluator(self.scored)


class _Evaluator:
    def __init__(self, scored: Ranked) -> None:
        self._fitness: dict[Genes, float] = {tuple(chromo): value for chromo, value in scored}
        self._length = len(scored[0][0])

    def fitfun(self, chromo: Any) -> float:
        genes = chromosomes.genes(chromo, self._length)
        if genes not in self._fitness:
            raise Wrong(_("{chromo} is not in the population.").format(chromo=brief(chromo)))
        return self._fitness[genes]


class Ranks(Judge, frozen=True, eq=False):
    """Each chromosome with its fitness, best first, and ties in any order."""

    ranked: Ranked  # its chromosomes have at least three genes, so none looks like a pair

    def decide(self, value: Any) -> Verdict:
        entries = list(map(self._entry, chromosomes.members(value.value, len(self.ranked))))
        expected = [(tuple(chromo), fitness) for chromo, fitness in self.ranked]
        chromosomes.compare_members([each[0] for each in entries], [each[0] for each in expected])
        right: dict[Genes, float] = dict(expected)
        for chromo, fitness in entries:
            if not isclose(fitness, right[chromo], rel_tol=1e-5):
                text = _("The fitness of {chromo} should be {right}, and yours is {actual}.")
                numbers = {"right": number(right[chromo]), "actual": number(fitness)}
                raise Wrong(text.format(chromo=brief(list(chromo)), **numbers))
        order = [right[chromo] for chromo, _fitness in entries]
        for earlier, later in pairwise(order):
            if earlier < later:
                text = _("The fitness {earlier} stands before {later}, which is better.")
                raise Wrong(
                    text.format(earlier=number(earlier), later=number(later)),
                    ASCENDING if order == sorted(order) else None,
                )
        return PASS

    def _entry(self, entry: Any) -> tuple[Genes, float]:
        length, mistake = len(self.ranked[0][0]), None
        size = len(entry) if is_list(entry) else 0
        if size == 2 and is_list(entry[0]):
            fitness = reading.shaped(entry[1], _("A fitness"), ())
            return chromosomes.genes(entry[0], length), float(fitness)
        if size == 2 and is_list(entry[1]):
            mistake = FITNESS_FIRST
        elif size == length:
            mistake = FITNESS_MISSING
        text = _("Each member should be (chromosome, fitness), and one of yours is {value}.")
        raise Wrong(text.format(value=brief(entry)), mistake)

    def right_answer(self) -> Any:
        return self.ranked


def _are_all(results: list[Any], population: Array) -> bool:
    as_long = all(is_list(result) and len(result) == len(population) for result in results)
    return as_long and bool((chromosomes.stacked(results, population.shape) == population).all())


class Selects(Repeated, frozen=True, eq=False):
    """`count` draws in proportion to fitness.

    Stochastic universal sampling has the roulette's means and less spread, so it passes too.
    """

    ranked: Ranked  # a chromosome that stands twice is counted in its first place
    count: int
    names_mistakes: bool = True  # false where the draws could not tell one from another

    def read(self, results: list[Any]) -> Array:
        population = np.array([chromo for chromo, _fitness in self.ranked], float)
        chromosomes.refuse_fitness(results[0])
        if self.count > len(population) and _are_all(results, population):
            text = _("Every call gave the whole ranking, in place of {count} draws.")
            raise Wrong(text.format(count=self.count), BEST_ONLY if self.names_mistakes else None)
        chosen = chromosomes.stacked(results, (self.count, population.shape[1]))
        matches = (chosen[:, :, None] == population).all(axis=3)
        if not (known := matches.any(axis=2)).all():
            text = _("{chromo} is not in the population.")
            raise Wrong(text.format(chromo=brief(chosen[~known][0])))
        return np.asarray(matches.argmax(axis=2), float)

    @property
    def shares(self) -> Array:
        fitness = np.array([fitness for _chromo, fitness in self.ranked], float)
        weights = self._pooled(fitness if fitness.any() else np.ones(len(fitness)))
        return weights / float(weights.sum())

    @property
    def must_vary(self) -> bool:
        """Whether even universal sampling differs between calls, with a chance of 1/4 or more."""
        return bool((np.abs(self.shares * self.count % 1 - 0.5) <= 0.25).any())

    def _pooled(self, weights: Any) -> Array:
        population = [chromo for chromo, _fitness in self.ranked]
        places = list(map(population.index, population))
        return np.bincount(places, weights, len(population)).astype(float)

    def rivals(self) -> list[tuple[Hint, Array]]:
        fitness = np.array([fitness for _chromo, fitness in self.ranked], float)
        ranks = np.arange(len(fitness), 0, -1)
        known = [
            (UNIFORM, ranks > 0),
            *((BY_RANK, weights) for weights in (ranks, ranks - 0.5, ranks - 1)),
            (SHIFTED, fitness - fitness.min()),
        ]
        return [(hint, self._pooled(weights)) for hint, weights in known if weights.any()]

    def tallies(self, drawn: Array) -> list[Tally]:
        return [
            Tally(
                counts=count_each(drawn, len(self.ranked)),
                trials=drawn.size,
                chances=self.shares,
                seen=_(
                    "The chromosome in place {0}, whose chance is {chance}, "
                    "came up in {count} of {trials} draws."
                ),
                label=_("place in the ranking"),
                expected_label=_("share of the fitness"),
                rivals=self.rivals(),
            )
        ]

    def decide(self, value: Any) -> Verdict:
        verdict = super().decide(value)
        if verdict.passed and self.alpha and self.must_vary:
            # Right in the long run is not enough: each call is a fresh draw of each chromosome.
            drawn = self.read(value)
            if all_alike(np.sort(drawn)) or (self.count > 1 and all_alike(drawn.T)):
                text = _("The {calls} calls did not draw their chromosomes afresh.")
                mistake = self.name(drawn, self.tallies(drawn)[0])
                raise Wrong(text.format(calls=self.calls), mistake)
        return verdict

    def name(self, drawn: Array, failed: Tally) -> Hint | None:
        if not self.names_mistakes:
            return None
        if all_alike(np.sort(drawn)):
            # Taking the top of the ranking in turn gives equal counts; a seeded draw does not.
            taken = np.trim_zeros(count_each(drawn[0], len(self.ranked)), "b")
            return BEST_ONLY if np.ptp(taken) <= 1 else SAME_EVERY_CALL
        return ONE_CHROMOSOME_REPEATED if all_alike(drawn.T) else failed.likeliest_rival()

"""Judges the messy GA's saturation, whose rate of growth is the student's choice."""

from statistics import fmean
from typing import Any

import numpy as np

from grader.core.cases import PASS, Hint, Judge, Verdict, Wrong
from grader.core.showing import number
from grader.i18n import N_, _
from grader.judges import chromosomes, statistics
from grader.judges.chromosomes import Pair, brief
from grader.judges.distributions import first_results, results_of

Population = list[list[Pair]]

# Of the mean length after the most rounds. The first is a plain threshold. Code fails the second
# only on clear evidence, since slow and noisy growth is growth too.
LEAST_OVER_START = 1.1
LEAST_OVER_ONE_ROUND = 1.2

NO_GROWTH = Hint(
    "no-growth",
    N_("Chromosomes do not grow"),
    N_(
        "If each piece is used exactly once, the mean length stays as it was. Splicing must "
        "prevail, and a chromosome may be used more than once."
    ),
)
ROUNDS_IGNORED = Hint(
    "rounds-ignored",
    N_("Further rounds add nothing"),
    N_("There are `q` rounds, and each works on the population that the last one left."),
)


def mean_length(population: list[Any]) -> float:
    return fmean(map(len, population))


class Saturates(Judge, frozen=True, eq=False):
    """Populations of the same size and pairs, for each of `rounds` in turn.

    With an `alpha`, they must grow and mix too. The rounds are then 1 and a greater number, and no
    two chromosomes share a pair.
    """

    population: list[list[tuple[int, int]]]
    rounds: tuple[int, ...]
    calls: int
    alpha: float = 0.0

    def decide(self, value: Any) -> Verdict:
        results = [self._read(result) for result in results_of(value, self.calls)]
        for turn, result in enumerate(results):
            is_idle = self.rounds[turn % len(self.rounds)] == 0
            if is_idle and sorted(result) != sorted(self.population):
                text = _("With `q` = 0 nothing should change, and yours gave {result}.")
                raise Wrong(text.format(result=brief(result)))
        if self.alpha:
            self._growth(list(map(mean_length, results)))
            self._mixing([chromo for result in results for chromo in result])
        return PASS

    def _read(self, result: Any) -> Population:
        population = list(map(chromosomes.pairs, chromosomes.members(result, len(self.population))))
        for pair in set[Pair]().union(*population).difference(*self.population):
            text = _("The pair {pair} is in no chromosome of the population.")
            raise Wrong(text.format(pair=brief(pair)))
        return population

    def _growth(self, lengths: list[float]) -> None:
        start, once, often = mean_length(self.population), lengths[::2], lengths[1::2]
        starts, grows = max(once) > start, fmean(often) >= LEAST_OVER_START * start
        wanted = np.multiply(once, LEAST_OVER_ONE_ROUND)
        if starts and grows and not statistics.mean_is_less(often, wanted, self.alpha):
            return
        text = _(
            "The mean length is {0} at the start, {1} with `q` = 1 and {2} with `q` = {q}. "
            "Each should be clearly above the one before."
        )
        means = [number(mean, 3) for mean in (start, fmean(once), fmean(often))]
        mistake = ROUNDS_IGNORED if starts and grows else None
        raise Wrong(
            text.format(*means, q=self.rounds[1]), NO_GROWTH if set(lengths) == {start} else mistake
        )

    def _mixing(self, chromos: Population) -> None:
        if all(any(set(chromo) <= set(old) for old in self.population) for chromo in chromos):
            raise Wrong(_("No chromosome was ever spliced with a piece of another."))

    def present(self, value: Any) -> str:
        return first_results(value)

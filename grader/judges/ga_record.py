"""The functions that a genetic algorithm is given, and the record that they keep of its run.

Student code can call every public method of `Functions`, with any plain data. A chromosome is
accepted only if one of these functions made it, so nothing else about it needs checking.
"""

import math
import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from grader.core.cases import Wrong
from grader.i18n import N_, _
from grader.judges import reading
from grader.sandbox.values import Callback

DISCLOSES = N_("ranks a population, as in the previous lab")

Genes = tuple[Any, ...]  # values, or (gene, value) pairs
Lists = list[list[Any]]

MOST_CALLS = MOST_CHROMOSOMES = 20_000  # a run needs some hundreds of each
MOST_AT_ONCE = 1000

FITFUN = Callback("fitfun", ("chromo",))
_SHARED = (
    FITFUN,
    Callback("rangfun", ("population", "fitfun"), applies=("fitfun", "population")),
    Callback("selfun", ("ranked", "count")),
    Callback("newgen", ("ranked", "children")),
)
# In the order of the parameters of `standartga` and of `mobilga`.
STANDARD = (
    Callback("initpopfun", ("cht", "qpop")),
    Callback("mutfun", ("chromo",)),
    Callback("recfun", ("c1", "c2")),
    *_SHARED,
)
MESSY = (
    Callback("initpopfun", ("qpop",)),
    Callback("accumfun", ("population",)),
    Callback("cutfun", ("chromo",)),
    Callback("splicefun", ("c1", "c2")),
    *_SHARED,
)


@dataclass(eq=False, slots=True)
class Individual:
    genes: Genes
    fitness: float
    made_by: str
    call: int  # the same for both results of one `recfun` or `cutfun`
    parents: tuple["Individual", ...]
    evaluated: bool = False


@dataclass
class Generation:
    """A population, and what was done before the next one was asked for."""

    members: set[Individual]
    seen: float  # the best fitness evaluated in the run so far
    top: float = -math.inf  # the best fitness evaluated among the members
    selected: set[Individual] = field(default_factory=set)
    made: list[Individual] = field(default_factory=list)
    children: list[Individual] = field(default_factory=list)
    stale: bool = False  # whether parents were selected from another population


@dataclass
class Record:
    qpop: int
    known: dict[Genes, Individual] = field(default_factory=dict)
    generations: list[Generation] = field(default_factory=list)
    calls: Counter[str] = field(default_factory=Counter)
    cut_too_short: bool = False

    def find(self, chromo: Any) -> Individual | None:
        try:
            return self.known.get(tuple(chromo))
        except TypeError:  # its pairs are lists or arrays, or it is no chromosome at all
            try:
                return self.known.get(tuple(map(tuple, chromo)))
            except TypeError:
                return None

    @property
    def bred(self) -> list[Generation]:
        return self.generations[:-1]

    @property
    def tops(self) -> list[float]:
        """Each generation's best. One that was bred last and never looked at does not count."""
        tops = [generation.top for generation in self.generations]
        return tops[:-1] if tops and tops[-1] == -math.inf else tops


class Functions:
    """Keeps the record. A subclass says what the operators really do."""

    def __init__(self, qpop: int, messy: bool, seed: int) -> None:
        self.record = Record(qpop)
        self._messy, self._random, self._calls = messy, random.Random(seed), 0

    def initpopfun(self, *given: Any) -> Lists:
        self._count("initpopfun")
        if not isinstance(given[-1], int | float) or given[-1] != self.record.qpop:
            raise Wrong(_("the size of the population should be `qpop`"))
        if self.record.bred:
            raise Wrong(_("the run has its first population already"))
        self.record.generations.clear()
        return self._populate(self._first(), "initpopfun")

    def accumfun(self, population: Any) -> Lists:
        self._count("accumfun")
        members = self._all(population)
        self.record.generations.pop()  # it takes that population's place
        return self._populate(self._accumulated(members), "accumfun")

    def mutfun(self, chromo: Any) -> list[Any]:
        return self._apply("mutfun", [chromo])[0]

    def recfun(self, c1: Any, c2: Any) -> Lists:
        return self._apply("recfun", [c1, c2])

    def cutfun(self, chromo: Any) -> Lists:
        self.record.cut_too_short |= len(self._one(chromo).genes) < 2
        return self._apply("cutfun", [chromo])

    def splicefun(self, c1: Any, c2: Any) -> list[Any]:
        return self._apply("splicefun", [c1, c2])[0]

    def fitfun(self, chromo: Any) -> float:
        self._count("fitfun")
        return self._evaluate(self._one(chromo))

    def rangfun(self, population: Any, fitfun: Any) -> list[tuple[list[Any], float]]:
        """`fitfun` is ours, or else the values that the student's own function gave."""
        self._count("rangfun")
        members = self._all(population)
        if not isinstance(fitfun, Callback):
            scores = reading.shaped(fitfun, _("the fitness"), (len(members),)).ravel().tolist()
        elif fitfun == FITFUN:
            scores = [self._evaluate(member) for member in members]
        else:
            raise Wrong(_("its second argument should be the fitness function"))
        scored = [(list(each.genes), score) for each, score in zip(members, scores, strict=True)]
        return sorted(scored, key=lambda pair: -pair[1])

    def selfun(self, ranked: Any, count: Any) -> Lists:
        self._count("selfun")
        if not isinstance(count, int | float) or count not in range(MOST_AT_ONCE + 1):
            raise Wrong(
                _("`count` should be a whole number up to {most}").format(most=MOST_AT_ONCE)
            )
        members, current = self._ranked(ranked), self.record.generations[-1]
        current.stale |= current.members.isdisjoint(members)
        chosen = [self._choose(members) for _parent in range(int(count))]
        current.selected.update(chosen)
        return [list(each.genes) for each in chosen]

    def newgen(self, ranked: Any, children: Any) -> Lists:
        self._count("newgen")
        old, young = self._ranked(ranked), self._all(children)
        self.record.generations[-1].children = young
        return self._populate(self._next(old, young), "newgen")

    def _first(self) -> list[Genes]:
        raise NotImplementedError

    def _accumulated(self, members: list[Individual]) -> list[Genes]:
        raise NotImplementedError

    def _next(self, old: list[Individual], young: list[Individual]) -> list[Genes]:
        raise NotImplementedError

    def _choose(self, ranked: list[Individual]) -> Individual:
        raise NotImplementedError

    def _operate(self, operator: str, *parents: Genes) -> list[Genes]:
        raise NotImplementedError

    def _fitness(self, genes: Genes) -> float:
        raise NotImplementedError

    def _count(self, function: str) -> None:
        self._calls += 1
        if self._calls > MOST_CALLS or len(self.record.known) > MOST_CHROMOSOMES:
            raise Wrong(_("the run has made far more calls than it needs; does a loop never end?"))
        self.record.calls[function] += 1

    def _one(self, chromo: Any) -> Individual:
        if found := self.record.find(chromo):
            return found
        raise Wrong(_("it takes chromosomes just as the supplied functions return them"))

    def _all(self, chromos: Any) -> list[Individual]:
        if not 0 < len(chromos) <= MOST_AT_ONCE:
            raise Wrong(_("it takes from 1 to {most} chromosomes").format(most=MOST_AT_ONCE))
        return [self._one(chromo) for chromo in chromos]

    def _ranked(self, ranked: Any) -> list[Individual]:
        try:
            return self._all([chromo for chromo, _fitness in ranked])
        except (Wrong, TypeError, ValueError):
            raise Wrong(_("`ranked` should be what `rangfun` returned")) from None

    def _evaluate(self, individual: Individual) -> float:
        current, individual.evaluated = self.record.generations[-1], True
        current.seen = max(current.seen, individual.fitness)
        if individual in current.members:
            current.top = max(current.top, individual.fitness)
        return individual.fitness

    def _register(self, genes: Genes, by: str, parents: Sequence[Individual] = ()) -> Individual:
        known = self.record.known
        if genes not in known:
            known[genes] = Individual(genes, self._fitness(genes), by, self._calls, tuple(parents))
        return known[genes]

    def _apply(self, operator: str, chromos: list[Any]) -> Lists:
        self._count(operator)
        parents = [self._one(chromo) for chromo in chromos]
        results = self._operate(operator, *(parent.genes for parent in parents))
        self.record.generations[-1].made += [self._register(r, operator, parents) for r in results]
        return [list(genes) for genes in results]

    def _populate(self, population: list[Genes], by: str) -> Lists:
        generations = self.record.generations
        seen = generations[-1].seen if generations else -math.inf
        generations.append(Generation({self._register(genes, by) for genes in population}, seen))
        return [list(genes) for genes in population]

"""Two sets of operators for a student's genetic algorithm: one to follow it, one to try it."""

from itertools import cycle, islice

from grader.core.cases import Watcher
from grader.i18n import N_
from grader.judges.ga_record import Functions, Genes, Individual

DISCLOSES = N_("selects, mutates, recombines, cuts and splices chromosomes, as in the previous lab")

RIGHT_AT_FIRST = 0.9  # no operator changes a messy pair, so the first population needs most genes


class Traced(Watcher, frozen=True, eq=False):
    """Every operator returns chromosomes never seen before, so each child's descent is known.

    Generation g's best fitness is `peaks[g]`, whatever the children were. All peaks are above 2.
    """

    qpop: int
    messy: bool
    seed: int
    peaks: tuple[float, ...] = (3.0,)
    with_single_pairs: bool = False

    def start(self) -> Functions:
        return _Tracing(self)


class _Tracing(Functions):
    def __init__(self, script: Traced) -> None:
        super().__init__(script.qpop, script.messy, script.seed)
        self._script, self._serial, self._turn = script, 0, 0
        self._peaks: dict[Genes, float] = {}

    def _new(self, pairs: int = 2) -> Genes:
        self._serial += 1
        if self._messy:
            return ((1, self._serial), (2, 0))[:pairs]
        return tuple(map(int, f"{self._serial:06}"))

    def _first(self) -> list[Genes]:
        script, number = self._script, len(self.record.generations)
        singles = range(0, script.qpop, 3) if script.with_single_pairs else ()
        population = [self._new(1 if place in singles else 2) for place in range(script.qpop)]
        # Not at an end, where code with an elite of its own puts that.
        best = population[self._random.randrange(2, script.qpop - 2)]
        self._peaks[best] = script.peaks[min(number, len(script.peaks) - 1)]
        return population

    def _accumulated(self, members: list[Individual]) -> list[Genes]:
        return self._first()

    def _next(self, old: list[Individual], young: list[Individual]) -> list[Genes]:
        return self._first()

    def _choose(self, ranked: list[Individual]) -> Individual:
        """The better half in turn: a couple is never one chromosome twice."""
        self._turn += 1
        return ranked[self._turn % (len(ranked) // 2 + 1)]

    def _operate(self, operator: str, *parents: Genes) -> list[Genes]:
        if operator == "cutfun":
            return [self._new(1), self._new(1)]
        return [self._new() for _child in range(2 if operator == "recfun" else 1)]

    def _fitness(self, genes: Genes) -> float:
        return self._peaks.get(genes, self._random.randrange(64, 128) / 64)


class Puzzle(Watcher, frozen=True, eq=False):
    """Real operators on bits. A gene earns its weight's size if it is 1 for +, or 0 for −."""

    qpop: int
    messy: bool
    seed: int
    weights: tuple[int, ...]

    @property
    def optimum(self) -> float:
        return 1.0 + sum(map(abs, self.weights))

    def fitness(self, chromo: Genes) -> float:
        """In a messy chromosome the leftmost pair of a gene counts, and a missing gene earns 0."""
        pairs = dict(reversed(chromo)).items() if self.messy else enumerate(chromo, start=1)
        weights = self.weights
        return 1.0 + sum(abs(weights[g - 1]) for g, bit in pairs if bit == (weights[g - 1] > 0))

    def start(self) -> Functions:
        return _Solving(self)


class _Solving(Functions):
    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle.qpop, puzzle.messy, puzzle.seed)
        self._puzzle = puzzle

    def _first(self) -> list[Genes]:
        length, draw = len(self._puzzle.weights), self._random
        population: list[Genes] = []
        for _member in range(self.record.qpop):
            if self._messy:
                population.append(tuple(map(self._pair, draw.sample(range(length), 2))))
            else:
                population.append(tuple(draw.choices((0, 1), k=length)))
        return population

    def _pair(self, index: int) -> tuple[int, int]:
        right = self._random.random() < RIGHT_AT_FIRST
        return index + 1, int((self._puzzle.weights[index] > 0) == right)

    def _spliced(self, first: Genes, last: Genes) -> Genes:
        """Once it outgrows a complete chromosome, pairs that are never expressed are left out."""
        if len(first + last) <= len(self._puzzle.weights):
            return first + last
        leftmost: dict[int, int] = {}
        for gene, bit in first + last:
            leftmost.setdefault(gene, bit)
        return tuple(leftmost.items())

    def _accumulated(self, members: list[Individual]) -> list[Genes]:
        return [self._spliced(one.genes, self._random.choice(members).genes[:1]) for one in members]

    def _next(self, old: list[Individual], young: list[Individual]) -> list[Genes]:
        """The old best and the best children, so that the children's order does not matter."""
        fittest = sorted(young, key=lambda child: -child.fitness)
        return [each.genes for each in islice(cycle([old[0], *fittest]), self.record.qpop)]

    def _choose(self, ranked: list[Individual]) -> Individual:
        """The best of three. The messy algorithm has no mutation to bring lost genes back: two."""
        return ranked[min(self._random.choices(range(len(ranked)), k=2 if self._messy else 3))]

    def _operate(self, operator: str, *parents: Genes) -> list[Genes]:
        first, last = parents[0], parents[-1]
        if operator == "splicefun":
            return [self._spliced(first, last)]
        if operator == "mutfun":
            i = self._random.randrange(len(first))
            return [(*first[:i], 1 - first[i], *first[i + 1 :])]
        if len(first) < 2:  # one check reports this, and the run goes on
            return [first, last]
        point = self._random.randrange(1, len(first))
        if operator == "cutfun":
            return [first[:point], first[point:]]
        return [first[:point] + last[point:], last[:point] + first[point:]]

    def _fitness(self, genes: Genes) -> float:
        return self._puzzle.fitness(genes)

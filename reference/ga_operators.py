"""The operators of the standard and the messy genetic algorithm.

Fitness is maximised. A binary chromosome is a list of 0 and 1, an integer one a list of values in
0…top, and a list chromosome a list of (gene, value) pairs with genes counted from 1. A ranked
population is a list of (chromosome, fitness), best first.

No operator changes its arguments. All draw from the `random` module, and a keyword-only argument
can stand for the draw, to work an example by hand.
"""

import random
from bisect import bisect
from collections.abc import Callable, Sequence
from itertools import accumulate, pairwise
from operator import xor
from typing import Any

Values = list[int]
Pairs = list[tuple[int, int]]
Chromosome = list[Any]  # of either kind
Ranked = list[tuple[Chromosome, float]]


# Coding


def encode(value: int, length: int, cod: int) -> Values:
    """The bits of a whole number, most significant first: plain if `cod` is 0, Gray code if 1."""
    word = value ^ (value >> 1) if cod else value
    return [(word >> place) & 1 for place in reversed(range(length))]


def decode(chromo: Values, cod: int) -> int:
    """The number that the bits stand for."""
    bits = list(accumulate(chromo, xor)) if cod else chromo
    return sum(int(bit) << place for place, bit in enumerate(reversed(bits)))


# The first population


def chromobin(length: int, cod: int) -> Values:
    """Random bits. They are equally random in either code, so `cod` changes nothing."""
    return random.choices((0, 1), k=length)


def chromoint(length: int, top: int) -> Values:
    """Random values in 0…top."""
    return random.choices(range(top + 1), k=length)


def chromolist(length: int, top: int) -> Pairs:
    """Every gene once, with a random value."""
    return list(enumerate(chromoint(length, top), start=1))


def init_population(rand: Callable[[str], Chromosome], cht: str, size: int) -> list[Chromosome]:
    """Each chromosome comes from a call of its own."""
    return [rand(cht) for _ in range(size)]


# Mutation


def mutation_bin(chromo: Values, *, at: int | None = None) -> Values:
    """Flip one bit."""
    i = _locus(chromo) if at is None else at
    return [*chromo[:i], 1 - chromo[i], *chromo[i + 1 :]]


def mutation_int(chromo: Values, top: int, *, at: int | None = None) -> Values:
    """Replace one value by its complement."""
    i = _locus(chromo) if at is None else at
    return [*chromo[:i], top - chromo[i], *chromo[i + 1 :]]


def mutation_list(chromo: Pairs, top: int, *, at: int | None = None) -> Pairs:
    """Replace the value of one pair by its complement."""
    i = _locus(chromo) if at is None else at
    gene, value = chromo[i]
    return [*chromo[:i], (gene, top - value), *chromo[i + 1 :]]


def _locus(chromo: Chromosome) -> int:
    return random.randrange(len(chromo))


# Recombination


def recombination_bin(c1: Values, c2: Values, *, at: int | None = None) -> tuple[Values, Values]:
    """One-point crossover: the parents swap their tails."""
    point = _inner_point(c1) if at is None else at
    return [*c1[:point], *c2[point:]], [*c2[:point], *c1[point:]]


def recombination_int(c1: Values, c2: Values) -> tuple[Values, Values]:
    """Crossover moves genes without reading them, so it is the same for integers."""
    return recombination_bin(c1, c2)


def recombination_binm(chromos: list[Values], parents: int, sons: int) -> list[Values]:
    """Multi-parent recombination: each child is pieced together anew."""
    return [_patchwork(chromos, parents) for _ in range(sons)]


def recombination_intm(chromos: list[Values], parents: int, sons: int) -> list[Values]:
    """The same for integers."""
    return recombination_binm(chromos, parents, sons)


def _inner_point(chromo: Chromosome) -> int:
    """How many genes lie before a cut that leaves some on both sides."""
    return random.randrange(1, len(chromo))


def _patchwork(chromos: list[Values], parents: int) -> Values:
    length = len(chromos[0])
    points = sorted(random.sample(range(1, length), parents - 1))
    pieces = [random.choice(chromos)[start:end] for start, end in pairwise([0, *points, length])]
    return [gene for piece in pieces for gene in piece]


# From one generation to the next


def rang(population: list[Chromosome], fitfun: Callable[[Chromosome], float]) -> Ranked:
    """Each chromosome with its fitness, best first."""
    scored = [(chromo, fitfun(chromo)) for chromo in population]
    return sorted(scored, key=lambda pair: pair[1], reverse=True)


def selection(ranked: Ranked, count: int, *, spins: Sequence[float] = ()) -> list[Chromosome]:
    """The roulette wheel: sectors are as wide as fitness, and a spin is a number in [0, 1)."""
    widths = [fitness for _, fitness in ranked]
    edges = list(accumulate(widths if any(widths) else [1.0] * len(ranked)))
    spins = spins or [random.random() for _ in range(count)]
    return [list(ranked[bisect(edges, spin * edges[-1])][0]) for spin in spins]


def new_generation(ranked: Ranked, children: list[Chromosome], elite: int) -> list[Chromosome]:
    """The `elite` best live on, and the first children fill the other places."""
    survivors = [chromo for chromo, _ in ranked[:elite]]
    return [*survivors, *children[: len(ranked) - elite]]


# The messy algorithm, whose chromosomes may lack a gene or hold it twice


def init_population_m(rand: Callable[[], Pairs], size: int) -> list[Pairs]:
    """Each chromosome is some, but not all, of the pairs of a complete one."""
    wholes = [rand() for _ in range(size)]
    return [random.sample(whole, random.randrange(1, len(whole))) for whole in wholes]


def cut(chromo: Pairs, *, at: int | None = None) -> tuple[Pairs, Pairs]:
    """A head and a tail, neither of them empty."""
    split = _inner_point(chromo) if at is None else at
    return chromo[:split], chromo[split:]


def splice(c1: Pairs, c2: Pairs) -> Pairs:
    """One chromosome after the other, repeated genes and all."""
    return [*c1, *c2]


def express(chromo: Pairs, template: Values) -> Values:
    """The value of each gene: from its leftmost pair, or else from the template."""
    leftmost = dict(reversed(chromo))
    return [leftmost.get(gene, default) for gene, default in enumerate(template, start=1)]


def accumulate_pop(population: list[Pairs], q: int) -> list[Pairs]:
    """In each of `q` rounds, every chromosome gains a piece of a random one."""
    for _ in range(q):
        population = [splice(chromo, _piece(random.choice(population))) for chromo in population]
    return population


def _piece(donor: Pairs) -> Pairs:
    return random.choice(cut(donor)) if len(donor) > 1 else donor

"""Tasks on mutation and recombination.

Where one place is drawn, it is counted twice. Among three places a small bias shows, and among
eight or nine a place that is out of reach.
"""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
from numpy.random import Generator

from grader.authoring import Case, task
from grader.i18n import N_
from grader.judges.patchwork import Patchwork
from grader.labs.ga_operators import data, outcomes
from grader.labs.ga_operators.data import ALPHA, MANY_CALLS, pictured, repeated
from reference.ga_operators import Values

FEW = 8  # calls of a case in which nothing is counted
SONS = 40


def places_and_calls(rng: Generator) -> list[tuple[int, int]]:
    return [(3, 560), (int(rng.integers(8, 10)), 170)]


def _mutations(rng: Generator, kind: str, counted: bool) -> Iterator[Case]:
    sizes = places_and_calls(rng) if counted else [(1, FEW), (int(rng.integers(5, 8)), 2 * FEW)]
    for length, calls in sizes:
        top = 1 if kind == "bin" else int(rng.integers(3, 10)) * 2 + counted
        chromo: list[Any] = _with_both_ends(rng, length, top)
        if kind == "list":
            chromo = data.listed(data.shuffled_genes(rng, length), chromo)
        yield repeated(
            outcomes.mutates(chromo, top, calls=calls, alpha=ALPHA * counted),
            *((chromo,) if kind == "bin" else (chromo, top)),
            figure=N_("The genes that your mutation chose") if counted else "",
        )


def _with_both_ends(rng: Generator, length: int, top: int) -> Values:
    """As far as there is room: a value between 0 and `top`, and those two."""
    chromo = [int(rng.integers(1, max(top, 2))), 0, top, *data.values(rng, length, top)]
    return list(map(int, rng.permutation(chromo[:length])))


@task(points=2, limits=MANY_CALLS)
def mutation_int(rng: Generator) -> Iterator[Case]:
    """Exactly one value becomes its complement.

    The chromosome with one random value v replaced by `top − v`.
    """
    return _mutations(rng, "int", counted=False)


@mutation_int.check(points=2)
def any_value(rng: Generator) -> Iterator[Case]:
    """Every gene is chosen equally often."""
    return _mutations(rng, "int", counted=True)


@task(points=3, uses=[mutation_int], limits=MANY_CALLS)
def mutation_bin(rng: Generator) -> Iterator[Case]:
    """Exactly one bit is flipped.

    The chromosome with exactly one random bit flipped.
    """
    return _mutations(rng, "bin", counted=False)


@mutation_bin.check(points=3)
def any_bit(rng: Generator) -> Iterator[Case]:
    """Every bit is chosen equally often."""
    return _mutations(rng, "bin", counted=True)


@any_bit.also
def own_best_mutated(variant: data.Variant) -> Iterator[Case]:
    best = variant.ranked[0][0]
    caption = N_("Mutation of your variant's best chromosome")
    yield pictured(outcomes.mutates(best, 1, calls=200, alpha=ALPHA), best, figure=caption)


@task(points=2, uses=[mutation_int], limits=MANY_CALLS)
def mutation_list(rng: Generator) -> Iterator[Case]:
    """Exactly one value becomes its complement, and the genes stay.

    The list chromosome with the value v of one random pair replaced by `top − v`. The pairs
    keep their order.
    """
    return _mutations(rng, "list", counted=False)


@mutation_list.also
def messy_mutated(rng: Generator) -> Iterator[Case]:
    chromo = data.listed(rng.choice(np.arange(4, 10), 3, replace=False), data.values(rng, 3, 7))
    about = N_("a list chromosome that lacks some genes")
    yield repeated(outcomes.mutates(chromo, 7, calls=FEW), chromo, 7, about=about)


@mutation_list.check(points=2)
def any_pair(rng: Generator) -> Iterator[Case]:
    """Every pair is chosen equally often."""
    return _mutations(rng, "list", counted=True)


def _crossings(rng: Generator, top: int) -> Iterator[Case]:
    for c1, c2 in [data.apart(rng, 2, 2, top), _partly_alike(rng, top)]:
        yield repeated(outcomes.crosses(c1, c2, calls=2 * FEW), c1, c2)


def _partly_alike(rng: Generator, top: int) -> list[Values]:
    c1, c2 = data.apart(rng, 2, 7, top)
    for place in rng.choice(np.arange(1, 6), 2, replace=False):
        c2[place] = c1[place]
    return [c1, c2]


def _counted_crossings(rng: Generator, top: int) -> Iterator[Case]:
    for points, calls in places_and_calls(rng):
        c1, c2 = data.apart(rng, 2, points + 1, top)
        caption = N_("The points that your crossover chose")
        yield repeated(outcomes.crosses(c1, c2, calls=calls, alpha=ALPHA), c1, c2, figure=caption)


@task(points=4, limits=MANY_CALLS)
def recombination_bin(rng: Generator) -> Iterator[Case]:
    """The children are the parents with their tails swapped at an inner point.

    Two children, in either order: the binary chromosomes `c1` and `c2` with their tails swapped at
    a random inner point.
    """
    return _crossings(rng, 1)


@recombination_bin.check(points=4)
def any_point(rng: Generator) -> Iterator[Case]:
    """Every inner point is chosen equally often."""
    return _counted_crossings(rng, 1)


@any_point.also
def zeros_with_ones() -> Iterator[Case]:
    c1, c2, caption = [0] * 6, [1] * 6, N_("Crossover of 000000 and 111111")
    yield pictured(outcomes.crosses(c1, c2, calls=200, alpha=ALPHA), c1, c2, figure=caption)


# It does not declare that it uses its binary twin. One line that hands the work on would then earn
# these points beside a twin that does nothing right.
@task(points=1, limits=MANY_CALLS)
def recombination_int(rng: Generator) -> Iterator[Case]:
    """The children are the parents with their tails swapped at an inner point.

    The same as `recombination_bin`, for integer chromosomes.
    """
    return _crossings(rng, 9)


@recombination_int.check(points=1)
def any_point_of_integers(rng: Generator) -> Iterator[Case]:
    """Every inner point is chosen equally often."""
    return _counted_crossings(rng, 9)


Parents = Callable[[Generator, int, int], list[Values]]


def _integer_parents(rng: Generator, count: int, length: int) -> list[Values]:
    return data.apart(rng, count, length, 9)


def _binary_parents(rng: Generator, count: int, length: int) -> list[Values]:
    """Copies of a chromosome and of its opposite, in which a change of parent shows most often."""
    opposites = data.apart(rng, 2, length, 1)
    return [list(opposites[index % 2]) for index in rng.permutation(count)]


def _patchworks(rng: Generator, top: int) -> Iterator[Case]:
    for parents, length, sons in [(2, 5, 1), (3, 12, 5), (5, 16, 3)]:
        chromos = data.different(rng, parents, length, top)
        yield repeated(Patchwork(chromos, sons, calls=FEW), chromos, parents, sons)


def _counted_patchwork(chromos: list[Values], calls: int) -> Case:
    judge = outcomes.counted_patchwork(chromos, SONS, calls=calls, alpha=ALPHA)
    caption = N_("The children of your multi-parent recombination")
    return repeated(judge, chromos, len(chromos), SONS, figure=caption)


def _of_two(rng: Generator, parents: Parents) -> Iterator[Case]:
    yield _counted_patchwork(parents(rng, 2, 6), 10)


def _of_more(rng: Generator, parents: Parents) -> Iterator[Case]:
    yield _counted_patchwork(parents(rng, 3, 5), 12)
    yield _counted_patchwork(parents(rng, 4, 4), 12)


@task(points=2, limits=MANY_CALLS)
def recombination_binm(rng: Generator) -> Iterator[Case]:
    """Each child is made of pieces of the parents, in their own places.

    A list of `sons` children of the `parents` binary chromosomes in `chromos`. Each child draws its
    own `parents − 1` different inner points, and takes each piece from an independently drawn
    parent, at the same positions.
    """
    return _patchworks(rng, 1)


@recombination_binm.check(points=3)
def two_binary_parents(rng: Generator) -> Iterator[Case]:
    """With two parents, points and parents are drawn evenly and independently."""
    return _of_two(rng, _binary_parents)


@recombination_binm.check(points=3)
def more_binary_parents(rng: Generator) -> Iterator[Case]:
    """So they are with three parents and with four."""
    return _of_more(rng, _binary_parents)


@task(points=1, limits=MANY_CALLS)
def recombination_intm(rng: Generator) -> Iterator[Case]:
    """Each child is made of pieces of the parents, in their own places.

    The same as `recombination_binm`, for integer chromosomes.
    """
    return _patchworks(rng, 9)


@recombination_intm.check(points=1)
def two_integer_parents(rng: Generator) -> Iterator[Case]:
    """With two parents, points and parents are drawn evenly and independently."""
    return _of_two(rng, _integer_parents)


@recombination_intm.check(points=1)
def more_integer_parents(rng: Generator) -> Iterator[Case]:
    """So they are with three parents and with four."""
    return _of_more(rng, _integer_parents)


TASKS = [
    mutation_int,
    mutation_bin,
    mutation_list,
    recombination_bin,
    recombination_int,
    recombination_binm,
    recombination_intm,
]

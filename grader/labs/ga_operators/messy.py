"""Tasks on the messy GA, whose chromosomes may lack a gene or hold it twice."""

from collections.abc import Iterator

from numpy.random import Generator

from grader.authoring import Case, Close, task
from grader.i18n import N_
from grader.judges.creation import Fragments, Supply
from grader.judges.one_place import Cuts
from grader.judges.saturation import Saturates
from grader.labs.ga_operators import data, mistakes
from grader.labs.ga_operators.data import ALPHA, MANY_CALLS, repeated
from grader.labs.ga_operators.variation import FEW, places_and_calls
from grader.sandbox.values import Callback, InTurn
from reference import ga_operators
from reference.ga_operators import Pairs, Values

STOCK = 400  # chromosomes for `rand`: code may draw again and again until a part suits it


def _messy(rng: Generator, length: int, genes: int = 6) -> Pairs:
    return data.listed(rng.integers(1, genes + 1, length), data.values(rng, length, 9))


def _unlike(rng: Generator, size: int, length: int) -> list[Pairs]:
    """Complete chromosomes that share no pair, so that each pair tells where it came from."""
    genes = data.shuffled_genes(rng, length)
    return [data.listed(genes, each) for each in data.apart(rng, size, length, max(size, 9))]


@task(points=5)
def init_population_m(rng: Generator) -> Iterator[Case]:
    """Each chromosome is a random part of a call of `rand` of its own.

    A list of `size` list chromosomes. Each is a subset or a slice of its own `rand()`, neither
    empty nor complete, and which genes it keeps varies at random.
    """
    for size, length, varied in [(30, int(rng.integers(6, 9)), True), (10, 2, False)]:
        yield Case(
            (Callback("rand", ()), size),
            Fragments(size, 2, varied),
            repeats=2,
            watcher=Supply(_unlike(rng, STOCK, length)),
        )


@task(points=2, limits=MANY_CALLS)
def cut(rng: Generator) -> Iterator[Case]:
    """The head and the tail make the chromosome, and neither is empty.

    `(head, tail)`: the list chromosome, which has at least two pairs, cut at a random point so that
    neither piece is empty.
    """
    for chromo in (_messy(rng, 2), _messy(rng, 3) * 2):
        yield repeated(Cuts(chromo, calls=2 * FEW), chromo)


@cut.check(points=3)
def any_cut(rng: Generator) -> Iterator[Case]:
    """Every inner point is chosen equally often."""
    for points, calls in places_and_calls(rng):
        chromo, caption = _messy(rng, points + 1), N_("The points that your cut chose")
        yield repeated(Cuts(chromo, calls=calls, alpha=ALPHA), chromo, figure=caption)


def _splicing(c1: Pairs, c2: Pairs) -> Case:
    return Case((c1, c2), Close(ga_operators.splice(c1, c2), ("chromo",), 0))


@task(points=2, mistakes=mistakes.OF_SPLICE)
def splice(rng: Generator) -> Iterator[Case]:
    """It joins the two in order, and keeps repeated genes.

    The list chromosome `c1` followed by `c2`, with repeated genes kept.
    """
    c1 = _messy(rng, 4)
    yield _splicing(c1, [*_messy(rng, 2), c1[1]])
    yield _splicing(_messy(rng, 1), _messy(rng, 5, genes=3))


@splice.also
def splice_example() -> Iterator[Case]:
    yield _splicing([(2, 1), (1, 0)], [(2, 0)])


def _expressing(chromo: Pairs, template: Values, about: str = "") -> Case:
    right = ga_operators.express(chromo, template)
    return Case((chromo, template), Close(right, ("values",), 0), about)


@task(points=7, mistakes=mistakes.OF_EXPRESS)
def express(rng: Generator) -> Iterator[Case]:
    """The leftmost pair of a gene wins, and the template fills the gaps.

    The list of values by gene, as long as `template`. Genes are counted from 1. The leftmost pair
    of a gene wins, and `template` gives the values of missing genes.
    """
    for length in (5, 8):
        template, earlier, later = data.apart(rng, 3, length, 9)
        genes = data.shuffled_genes(rng, length)[2:]
        chromo = [(gene, each[gene - 1]) for each in (earlier, later) for gene in genes]
        yield _expressing(chromo, template, N_("genes that stand twice, and missing ones"))
    first, last = (1, 0), (6, 0)
    chromo = [last, *_messy(rng, 3), first, (6, 1)]
    yield _expressing(chromo, rng.integers(1, 10, 6).tolist(), N_("genes whose value is 0"))
    yield _expressing(_messy(rng, 1), data.values(rng, 6, 9), N_("a single pair"))
    chromo = data.listed(data.shuffled_genes(rng, 4), data.values(rng, 4, 9))
    yield _expressing(chromo, data.values(rng, 4, 9), N_("every gene once, out of order"))


@express.also
def express_example() -> Iterator[Case]:
    yield _expressing([(2, 5), (1, 0), (2, 7)], [9, 9, 9])


@express.also
def own_fragments(variant: data.Variant) -> Iterator[Case]:
    yield _expressing(ga_operators.splice(*variant.fragments), variant.template)


def _saturating(population: list[Pairs], rounds: tuple[int, ...], calls: int, alpha: float) -> Case:
    judge = Saturates(population, rounds, calls, alpha)
    return Case((population, InTurn(rounds)), judge, repeats=calls)


@task(points=2, uses=[cut, splice], limits=MANY_CALLS)
def accumulate_pop(rng: Generator) -> Iterator[Case]:
    """It keeps the population's size, invents no pair, and with `q` = 0 changes nothing.

    A population of the same size after `q` rounds (at most 4) of cutting and splicing, in which
    splicing prevails. It holds only pairs of the input, and its mean length grows with `q`, since a
    chromosome may be used more than once. `q` = 0 changes nothing.
    """
    for lengths in [(1, 3, 1, 2, 4), (2, 1, 1, 3)]:
        population = [_messy(rng, length) for length in lengths]
        yield _saturating(population, (0, 1, 2, 3), 4, alpha=0)


@accumulate_pop.check(points=4)
def growth(rng: Generator) -> Iterator[Case]:
    """Chromosomes gain pieces of others, and grow with `q`."""
    # Two pairs each: neither the choice of a chromosome nor its first cut adds any noise.
    population = [whole[:2] for whole in _unlike(rng, 4, 6)]
    yield _saturating(population, (1, 4), 160, ALPHA)


TASKS = [init_population_m, cut, splice, express, accumulate_pop]

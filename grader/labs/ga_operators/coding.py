"""Tasks on codes, random chromosomes and the first population."""

from collections.abc import Iterator
from typing import Any

from numpy.random import Generator

from grader.authoring import Case, Close, task
from grader.i18n import N_
from grader.judges.creation import Populates, RandomGenes, Supply
from grader.labs.ga_operators import data, mistakes
from grader.labs.ga_operators.data import ALPHA, MANY_CALLS, repeated
from grader.sandbox.values import Callback
from reference import ga_operators

_CODES = [N_("a number in plain binary"), N_("a number in Gray code")]
_VALUES = N_("The values in your random chromosomes")


def _numbers(rng: Generator) -> Iterator[tuple[int, int, int]]:
    """Values with lengths and codes: leading zeros, long words, and the ends of the range."""
    for cod in (0, 1):
        yield int(rng.integers(9, 32)), int(rng.integers(6, 9)), cod
        yield int(rng.integers(2**19, 2**20)), 20, cod
        yield 2 ** (length := int(rng.integers(3, 9))) - 1, length, cod
        yield 0, int(rng.integers(1, 5)), cod


def _encoding(value: int, length: int, cod: int) -> Case:
    bits = ga_operators.encode(value, length, cod)
    return Case((value, length, cod), Close(bits, ("bits",), 0), _CODES[cod])


def _decoding(value: int, length: int, cod: int) -> Case:
    bits = ga_operators.encode(value, length, cod)
    return Case((bits, cod), Close(value, ("value",), 0), _CODES[cod])


@task(points=4, mistakes=mistakes.OF_ENCODE)
def encode(rng: Generator) -> Iterator[Case]:
    """It gives the right bits in both codes.

    The `length` bits of a whole number, most significant first: in plain binary if `cod` is 0, and
    in Gray code if it is 1.
    """
    return (_encoding(*number) for number in _numbers(rng))


@encode.also
def encode_examples() -> Iterator[Case]:
    return (_encoding(6, 4, cod) for cod in (0, 1))


@task(points=4, uses=[encode], mistakes=mistakes.OF_DECODE)
def decode(rng: Generator) -> Iterator[Case]:
    """It gives the right number in both codes.

    The whole number that the bits stand for, most significant first: in plain binary if `cod` is 0,
    and in Gray code if it is 1.
    """
    return (_decoding(*number) for number in _numbers(rng))


@decode.also
def decode_examples() -> Iterator[Case]:
    return (_decoding(13, 4, cod) for cod in (0, 1))


@decode.also
def own_chromosomes(variant: data.Variant) -> Iterator[Case]:
    return (_decoding(x, variant.length, variant.cod) for x in variant.population)


def _random_values(rng: Generator, listed: bool) -> Iterator[Case]:
    for length, top, calls, alpha in [
        (int(rng.integers(8, 11)), int(rng.integers(3, 6)), 120, ALPHA),
        (1, int(rng.integers(20, 200)), 4, 0),
    ]:
        judge = RandomGenes(length, top, listed, calls=calls, alpha=alpha)
        yield repeated(judge, length, top, figure=_VALUES if alpha else "")


@task(points=2, limits=MANY_CALLS)
def chromoint(rng: Generator) -> Iterator[Case]:
    """Its values are independent, and each is equally likely.

    A list of `length` random whole numbers from 0 to `top`, both included.
    """
    return _random_values(rng, listed=False)


@task(points=2, uses=[encode, chromoint], limits=MANY_CALLS)
def chromobin(rng: Generator) -> Iterator[Case]:
    """Its bits are independent, and 0 and 1 are equally likely.

    A list of `length` random bits. `cod` only says how they will be read.
    """
    cod = int(rng.integers(2))
    for length, code, calls in [(3, cod, 160), (int(rng.integers(16, 25)), 1 - cod, 60)]:
        judge = RandomGenes(length, 1, calls=calls, alpha=ALPHA)
        yield repeated(judge, length, code, figure=N_("The bits in your random chromosomes"))


@task(points=2, uses=[chromoint], limits=MANY_CALLS)
def chromolist(rng: Generator) -> Iterator[Case]:
    """It has each gene once, and its values are independent and equally likely.

    A list of `(gene, value)` pairs: each gene from 1 to `length` once, in any order, with a random
    value from 0 to `top`.
    """
    return _random_values(rng, listed=True)


@task(points=2)
def init_population(rng: Generator) -> Iterator[Case]:
    """Each chromosome comes from a call of `rand` of its own.

    A list of `size` chromosomes, each from its own call `rand(cht)`. `cht` is `"bin"`, `"int"` or
    `"list"`.
    """
    stocks: dict[str, list[Any]] = {
        "bin": data.different(rng, 30, 6, 1),
        "int": data.different(rng, 30, 4, 9),
        "list": [data.listed([1, 2, 3], each) for each in data.different(rng, 30, 3, 9)],
    }
    for cht, stock in stocks.items():
        size = int(rng.integers(3, 8))
        arguments = (Callback("rand", ("cht",)), cht, size)
        yield Case(arguments, Populates(size), watcher=Supply(stock, cht))


TASKS = [encode, decode, chromoint, chromobin, chromolist, init_population]

"""Every result that an operator can have. Cases carry them, so that no judge holds an operator."""

from itertools import combinations, product
from typing import Any

import numpy as np

from grader.judges.one_place import Crosses, Mutates
from grader.judges.patchwork import Patchwork
from reference import ga_operators
from reference.ga_operators import Values


def mutates(chromo: list[Any], top: int, *, calls: int, alpha: float = 0.0) -> Mutates:
    values = [each[1] if isinstance(each, tuple) else each for each in chromo]
    mutants = [ga_operators.mutation_int(values, top, at=at) for at in range(len(values))]
    return Mutates(chromo, top, np.array(mutants, float), calls=calls, alpha=alpha)


def crosses(c1: Values, c2: Values, *, calls: int, alpha: float = 0.0) -> Crosses:
    couples = [ga_operators.recombination_bin(c1, c2, at=at) for at in range(len(c1) + 1)]
    return Crosses(np.array(couples, float), calls=calls, alpha=alpha)


def counted_patchwork(chromos: list[Values], sons: int, *, calls: int, alpha: float) -> Patchwork:
    parents, places = len(chromos), np.arange(len(chromos[0]))
    points = combinations(places[1:], parents - 1)
    piece_of = [np.searchsorted(each, places, side="right") for each in points]
    donors = np.array(list(product(range(parents), repeat=parents)))
    children = np.array(chromos, float)[donors[:, piece_of].reshape(-1, len(places)), places]
    return Patchwork(chromos, sons, children, calls=calls, alpha=alpha)

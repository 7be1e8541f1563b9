"""Exercises to work by hand at the defence. Places are counted from 1."""

from itertools import accumulate

import numpy as np
from numpy.random import Generator

from grader.core.exercises import Exercise, stated, weighted_sum, written
from grader.i18n import _
from reference import ga_operators

BITS = 5


def crossed_and_decoded(rng: Generator) -> Exercise:
    while True:
        (p1, p2), point = rng.integers(0, 2, (2, BITS)).tolist(), int(rng.integers(1, BITS))
        child, _other = ga_operators.recombination_bin(p1, p2, at=point)
        plain, gray = (ga_operators.decode(child, cod) for cod in (0, 1))
        if child not in (p1, p2) and 2 <= sum(child) < BITS:
            break
    powers, binary = 2 ** np.arange(BITS)[::-1], ga_operators.encode(gray, BITS, 0)
    return Exercise(
        _(
            "The parents p1 and p2 swap their tails after the first k bits. Write the child c "
            "that starts as p1 does. Which number n is it in plain binary, and which number g in "
            "Gray code? The most significant bit comes first."
        ),
        stated(c=child, n=plain, g=gray),
        stated(p1=p1, p2=p2, k=point),
        [
            f"c = {written(p1[:point])} | {written(p2[point:])}",
            f"n = {weighted_sum(child, powers)}",
            _("From Gray code, by a running XOR: {bits}").format(bits=written(binary)),
        ],
        "recombination_bin",
    )


def roulette(rng: Generator) -> Exercise:
    while True:
        fitness = np.sort(rng.choice(np.arange(1, 13), 4, replace=False))[::-1].tolist()
        edges, spins = list(accumulate(fitness)), (rng.choice(9, 3, replace=False) + 1) / 10
        stops = (spins * edges[-1]).round(6)
        ranked = [([place], float(each)) for place, each in enumerate(fitness, 1)]
        chosen = [place for (place,) in ga_operators.selection(ranked, 3, spins=spins.tolist())]
        if edges[-1] % 5 == 0 and not {*stops} & {*edges} and len(set(chosen)) > 1:
            break
    return Exercise(
        _(
            "Chromosomes 1 to 4 have the fitness f. Their sectors lie on a roulette wheel in that "
            "order. Three spins stop at the shares r of a full turn. Find the numbers k of the "
            "chromosomes that are selected."
        ),
        stated(k=chosen),
        stated(f=fitness, r=spins),
        [
            _("The sectors end at {edges}").format(edges=written(edges)),
            f"r·{edges[-1]} = {written(stops)}",
        ],
        "selection",
    )


def cut_and_spliced(rng: Generator) -> Exercise:
    while True:
        values, point = (rng.permutation(9) + 1).tolist(), int(rng.integers(1, 3))
        genes = [gene + 1 for _parent in range(2) for gene in rng.permutation(4)[:3].tolist()]
        pairs = list(zip(genes, values, strict=False))
        head, _tail = ga_operators.cut(pairs[:3], at=point)
        child = ga_operators.splice(head, pairs[3:])
        if len(dict(child)) == 3:  # so that one gene is missing, and one is there twice
            break
    template = [0] * 4
    return Exercise(
        _(
            "The chromosomes p1 and p2 are lists of pairs (gene, value). Cut p1 after k pairs, and "
            "splice p2 on after its head. Find the values v of genes 1 to 4 in the result, with "
            "the template z."
        ),
        stated(v=ga_operators.express(child, template)),
        stated(p1=pairs[:3], p2=pairs[3:], k=point, z=template),
        [written(child), _("A gene's leftmost pair counts, and z fills the gaps.")],
        "express",
    )


ALL = [crossed_and_decoded, roulette, cut_and_spliced]

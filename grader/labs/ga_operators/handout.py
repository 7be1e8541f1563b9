"""What the task sheet says beyond the tasks."""

from grader.authoring import Handout, Table
from grader.core.showing import number, show
from grader.i18n import N_, _
from grader.labs.ga_operators import key
from grader.labs.ga_operators.data import Variant


def _data(variant: Variant) -> list[str | Table]:
    rows = [[str(place), str(x)] for place, x in enumerate(variant.population, 1)]
    return [
        key.problem(variant),
        _(
            "The table's numbers are encoded with `length` = {length} and `cod` = {cod}. `decode`, "
            "`rang` and `express` are checked on this population as well as on hidden data."
        ).format(length=variant.length, cod=variant.cod),
        _(
            "For the defence, work one generation by hand. Lay the wheel's sectors from 0 to 1, "
            "best first, and select parents by the spins `{spins}`. Cross each two in turn after "
            "the places `{cuts}`. Flip the bits `{flips}`, given as (child, gene) and counted from "
            "1. Form the new generation with `elite` = {elite}."
        ).format(
            spins=f"[{', '.join(map(number, variant.spins))}]",
            cuts=show(variant.cuts),
            flips=show(variant.flips),
            elite=variant.elite,
        ),
        _(
            "Then make list chromosomes of the genes `{first}` of the table's first chromosome and "
            "`{second}` of its second. Splice them in both orders, and express the results with "
            "the table's last chromosome as the template."
        ).format(first=show(variant.messy[0]), second=show(variant.messy[1])),
        Table(_("The first population"), ["n", "x"], rows),
    ]


_RANKED = [([1, 1, 1], 7.0), ([1, 0, 0], 4.0), ([0, 0, 1], 1.0)]
_PAIRS = [(2, 5), (3, 1), (1, 0)]

HANDOUT = Handout(
    aim=N_(
        "Write the operators of the standard and the messy genetic algorithm (GA). The next lab "
        "builds whole algorithms from them."
    ),
    theory=[
        N_(
            "A binary chromosome is a list of 0 and 1, and an integer one a list of values from 0 "
            "to `top`. A list chromosome is a list of `(gene, value)` pairs, with genes counted "
            "from 1. A population is a list of chromosomes, and `ranked` is a list of "
            "`(chromosome, fitness)`, best first. Fitness is maximised."
        ),
        N_("Gray bits g follow from plain bits b, most significant first (⊕ is exclusive or):"),
        "`g₁ = b₁,   gᵢ = bᵢ₋₁ ⊕ bᵢ`",
        N_("Selection draws chromosome i, whose fitness is fᵢ, with the probability:"),
        "`pᵢ = fᵢ / (f₁ + … + fₙ)`",
        N_(
            "A chromosome of length L has L − 1 inner points, one between each two neighbouring "
            "genes. Its ends are not inner points."
        ),
        N_(
            "Random means that all choices are equally likely. A random function is called up to "
            "several hundred times, and both its results and their frequencies are checked. An "
            "operator acts at every call: it has no probability of its own. Always return the "
            "result, even if you changed an argument in place."
        ),
        N_(
            "In `chromolist`, the order of the genes need not be random. In `accumulate_pop`, any"
            " scheme with the stated properties is right: for example, in each round, splice "
            "every chromosome with the head or the tail of one drawn at random."
        ),
    ],
    examples={
        "encode": (6, 4, 1),
        "decode": ([1, 0, 1, 1], 1),
        "chromoint": (5, 3),
        "chromobin": (5, 0),
        "chromolist": (3, 9),
        "init_population": N_(
            'If two calls of `rand("bin")` give `[0, 1]` and `[1, 1]`, then '
            '`init_population(rand, "bin", 2)` returns `[[0, 1], [1, 1]]`.'
        ),
        "mutation_int": ([0, 2, 7], 9),
        "mutation_bin": ([0, 1, 1, 0],),
        "mutation_list": (_PAIRS, 9),
        "recombination_bin": ([0, 0, 0, 0], [1, 1, 1, 1]),
        "recombination_int": ([1, 2, 3, 4], [5, 6, 7, 8]),
        "recombination_binm": ([[0, 0, 0, 0], [1, 1, 1, 1]], 2, 3),
        "recombination_intm": ([[1, 1, 1, 1, 1], [2, 2, 2, 2, 2], [3, 3, 3, 3, 3]], 3, 2),
        "rang": N_(
            "If `fitfun` counts the ones, the population `[[0, 1, 0], [1, 1, 0]]` gives "
            "`[([1, 1, 0], 2), ([0, 1, 0], 1)]`. Fitness may be negative here, and equal "
            "chromosomes are all kept."
        ),
        "selection": (_RANKED, 4),
        "new_generation": (_RANKED, [[1, 1, 0], [1, 0, 1], [0, 1, 1]], 1),
        "init_population_m": N_(
            "If `rand()` gives `[(1, 4), (2, 0), (3, 7)]`, its part may be `[(2, 0)]` or "
            "`[(1, 4), (3, 7)]`. `rand()` gives at least two pairs."
        ),
        "cut": (_PAIRS,),
        "splice": ([(2, 1), (1, 0)], [(2, 0)]),
        "express": ([(2, 5), (1, 0), (2, 7)], [9, 9, 9]),
        "accumulate_pop": N_(
            "One round may turn `[[(1, 4)], [(2, 0), (3, 7)]]` into "
            "`[[(1, 4), (3, 7)], [(2, 0), (3, 7), (1, 4)]]`. A single pair cannot be cut. Over "
            "many calls, one round must add length, and four rounds must give a mean length at "
            "least 1.2 times that after one."
        ),
    },
    data=_data,
    departures=[
        N_(
            "The manual asks for MATLAB, and here you write Python. Its `max` is `top`, and its "
            "misprinted `Recomhinationbinm` is `recombination_binm`."
        ),
        N_("`encode`, `decode`, `express` and the variants are not in the manual."),
        N_(
            "The manual's `Newgeneration` takes the old population and the parents. Here it takes "
            "the ranked population and the children."
        ),
    ],
    manual_signatures={
        "chromoint": ("length",),
        "chromolist": ("length",),
        "selection": ("Pparents",),
    },
)

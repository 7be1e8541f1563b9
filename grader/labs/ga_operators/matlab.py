"""How the lab looks in MATLAB."""

from grader.core.habits import GENES, PAIRS, Habits, population, ranked
from grader.i18n import N_

_MESSY = (
    "chromolist",
    "mutation_list",
    "init_population_m",
    "cut",
    "splice",
    "express",
    "accumulate_pop",
)

HABITS = Habits(
    forms={
        **dict.fromkeys(
            ("bits", "chromo", "c1", "c2", "child1", "child2", "template", "values"), GENES
        ),
        **dict.fromkeys(("chromos", "children", "population"), population(GENES)),
        "ranked": ranked(GENES),
        **{
            f"{function}.{name}": PAIRS
            for function in _MESSY
            for name in ("chromo", "c1", "c2", "head", "tail")
        },
        **{f"{function}.population": population(PAIRS) for function in _MESSY},
        "mutation_list.child": PAIRS,
        "child": GENES,
        "grown": population(PAIRS),
    },
    outputs={
        "encode": "bits",
        "decode": "value",
        **dict.fromkeys(("chromoint", "chromobin", "chromolist", "splice", "rand"), "chromo"),
        **dict.fromkeys(("mutation_int", "mutation_bin", "mutation_list"), "child"),
        **dict.fromkeys(("recombination_bin", "recombination_int"), "child1, child2"),
        **dict.fromkeys(("recombination_binm", "recombination_intm"), "children"),
        **dict.fromkeys(
            ("init_population", "init_population_m", "selection", "new_generation"), "population"
        ),
        "rang": "ranked",
        "cut": "head, tail",
        "express": "values",
        "accumulate_pop": "grown",
    },
    wording={
        "A list of `length` random whole": N_(
            "A row of `length` random whole numbers from 0 to `top`, both included."
        ),
        "A list of `length` random bits": N_(
            "A row of `length` random bits. `cod` only says how they will be read."
        ),
        "A list of `size` chromosomes": N_(
            "A cell array of `size` chromosomes, each from its own call `rand(cht)`. `cht` is "
            '`"bin"`, `"int"` or `"list"`.'
        ),
        "A list of `sons`": N_(
            "A cell array of `sons` children of the `parents` binary chromosomes in `chromos`. "
            "Each child draws its own `parents − 1` different inner points, and takes each "
            "piece from an independently drawn parent, at the same positions."
        ),
        "A list of `count`": N_(
            "A cell array of `count` chromosomes of `ranked`, in any order, drawn with "
            "replacement in proportion to fitness, which is never negative; uniformly if it is "
            "0 for all. Stochastic universal sampling is right too."
        ),
        "A list of `size` list": N_(
            "A cell array of `size` list chromosomes. Each is a subset or a slice of its own "
            "`rand()`, neither empty nor complete, and which genes it keeps varies at random."
        ),
        "The list of values by gene": N_(
            "The row of values by gene, as long as `template`. Genes are counted from 1. The "
            "leftmost pair of a gene wins, and `template` gives the values of missing genes."
        ),
        "A binary chromosome is a list of": N_(
            "Genes are counted from 1, and their values run from 0 to `top`. Fitness is maximised, "
            "and `ranked` has the best first."
        ),
        "A list of `(gene, value)` pairs": N_(
            "A matrix of `[gene, value]` rows: each gene from 1 to `length` once, in any order, "
            "with a random value from 0 to `top`."
        ),
        "A list of `(chromosome, fitness)`": N_(
            "An n×2 cell array of chromosomes and their fitness, with the greatest "
            "`fitfun(chromosome)` first and ties in any order."
        ),
        "A list of `len(ranked)`": N_(
            "As many chromosomes as `ranked` has, in any order: the `elite` best of `ranked`, and "
            "the first of `children` in the other places."
        ),
        'If two calls of `rand("bin")`': N_(
            "If two calls of `rand('bin')` give `[0 1]` and `[1 1]`, then `init_population(rand, "
            "'bin', 2)` returns `{[0 1], [1 1]}`. Rename the parameters `rand` and `size` if you "
            "need MATLAB's own functions."
        ),
        "If `fitfun` counts the ones": N_(
            "If `fitfun` counts the ones, the population `{[0 1 0], [1 1 0]}` gives `{[1 1 0], 2; "
            "[0 1 0], 1}`. Fitness may be negative here, and equal chromosomes are all kept."
        ),
        "The manual asks for MATLAB, and here": N_(
            "The manual's `max` is `top`, and its misprinted `Recomhinationbinm` is "
            "`recombination_binm`."
        ),
        "0 is a value like any other": N_(
            "0 is a value like any other, and does not mean that the gene is missing."
        ),
        "Any gene may mutate. Places in": N_(
            "Any gene may mutate, the first one too. Check your bounds."
        ),
        "One child is still its parent": N_(
            "One child is still its parent. A tail that has been overwritten cannot be handed "
            "over any more."
        ),
        "In a list chromosome the first gene": N_(
            "In a list chromosome the first gene has the number 1."
        ),
    },
)

"""How the lab looks in MATLAB."""

from grader.core.habits import GENES, PAIRS, Habits, population, ranked
from grader.i18n import N_

HABITS = Habits(
    forms={
        f"{function}.{name}": form
        for function, kind in (("standartga", GENES), ("mobilga", PAIRS))
        for name, form in {
            **dict.fromkeys(("best", "chromo", "c1", "c2"), kind),
            **dict.fromkeys(("population", "children"), population(kind)),
            "ranked": ranked(kind),
        }.items()
    },
    outputs={
        **dict.fromkeys(("standartga", "mobilga", "evolution_strategy"), "best, fitness, history"),
        **dict.fromkeys(("initpopfun", "accumfun", "selfun", "newgen"), "population"),
        **dict.fromkeys(("mutfun", "splicefun"), "chromo"),
        **dict.fromkeys(("recfun", "cutfun"), "c1, c2"),
        "rangfun": "ranked",
    },
    wording={
        "The checker passes the operators": N_(
            "The checker passes the operators to your two genetic algorithms as arguments, and "
            "watches how you call them. A chromosome is a row of values, or in `mobilga` a "
            "matrix of `[gene, value]` rows. A population is a cell array of chromosomes. Never"
            " build or edit a chromosome yourself."
        ),
        "Returns `(best, fitness, history)`, as `standartga` does. Max": N_(
            "Returns `(best, fitness, history)`, as `standartga` does. Maximise `fitfun`, which"
            " takes a vector and may be negative, by the (μ + λ) strategy from `x0`: in each of"
            " `generations`, `lam` offspring take Gaussian steps, and the best `mu` of parents "
            "and offspring live on. The steps start at `sigma`, and may adapt by any rule. Call"
            " `fitfun` at most `mu + lam` times a generation, and `mu` times more at the start."
        ),
        "`fitfun(chromo)` returns a number": N_(
            "`fitfun(chromo)` returns a number. `rangfun(population, fitfun)` takes that function "
            "itself, and returns `ranked`: an n×2 cell array of chromosomes and their fitness, "
            "the best first."
        ),
        "`selfun(ranked, count)` takes": N_(
            "`selfun(ranked, count)` takes the latest ranking, and returns a cell array of "
            "`count` parents: chromosomes without their fitness, some perhaps repeated. Call it "
            "once a generation or once for each pair, as you like."
        ),
        "`recfun(c1, c2)` takes": N_(
            "`[a, b] = recfun(c1, c2)` gives the two children of two chromosomes. "
            "`mutfun(chromo)` returns one new chromosome, and picks the gene to change itself."
        ),
        "`accumfun(population)` returns": N_(
            "`accumfun(population)` returns a population of the same size, to use in its place. "
            "`[head, tail] = cutfun(chromo)` gives two pieces. `splicefun(c1, c2)` returns one "
            "chromosome. A piece is a chromosome too, and its length is its number of rows."
        ),
        "`newgen(ranked, children)` takes": N_(
            "`newgen(ranked, children)` takes the latest ranking and one flat cell array of "
            "chromosomes, and returns the next population, which you then rank."
        ),
    },
)

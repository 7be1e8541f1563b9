"""What the task sheet says beyond the tasks."""

from grader.authoring import Handout, Table
from grader.core.showing import number, percent
from grader.i18n import N_, _
from grader.labs.ga import data, tasks


def _data(variant: data.Variant) -> list[str | Table]:
    bits = _(
        "`standartga` and `mobilga` each search for a string of bits, once with your weights and "
        "once with hidden ones. Fitness is 1, plus |weight| for each gene that is 1 where its "
        "weight is positive, or 0 where it is negative. `mobilga` gets genes 1 to {genes} only, "
        "and a missing gene adds nothing. Here `qpop` = {qpop} and `terminationcond` = "
        "{generations}. Full marks need a gain of {standard} from `standartga`, and {messy} from "
        "`mobilga`."
    ).format(
        genes=data.MESSY_BITS,
        qpop=tasks.SEARCH_QPOP,
        generations=tasks.SEARCH_GENERATIONS,
        standard=percent(tasks.SCALES[False].full_credit),
        messy=percent(tasks.SCALES[True].full_credit),
    )
    hill = _(
        "`evolution_strategy` climbs two hidden hills and yours, whose fitness is −‖x − peak‖². On "
        "yours, `x0` is all zeros, `sigma` = {sigma}, `mu` = {mu}, `lam` = {lam} and `generations` "
        "= {generations}. Full marks need a gain of {gain}, counted from the fitness of `x0`."
    ).format(
        sigma=number(variant.sigma),
        mu=tasks.MU,
        lam=tasks.LAMBDA,
        generations=tasks.STRATEGY_GENERATIONS,
        gain=percent(tasks.STRATEGY_SCALE.full_credit),
    )
    weights = [[str(gene), str(weight)] for gene, weight in enumerate(variant.weights, 1)]
    peak = [[number(coordinate, 15) for coordinate in variant.peak]]
    return [
        bits,
        hill,
        _("Your code does not need these tables: it learns of a problem only through `fitfun`."),
        Table(_("The weights of the genes"), ["gene", "weight"], weights),
        Table(_("The peak of the hill"), [f"x{i + 1}" for i in range(data.COORDINATES)], peak),
    ]


HANDOUT = Handout(
    aim=N_(
        "Put ready-made operators together into the standard and the messy genetic algorithm, "
        "and write an evolution strategy."
    ),
    theory=[
        N_(
            "The checker passes the operators to your two genetic algorithms as arguments, and "
            "watches how you call them. A chromosome is a list of values, or in `mobilga` a list "
            "of `(gene, value)` pairs. A population is a list of chromosomes. Never build or edit "
            "a chromosome yourself."
        ),
        N_(
            "`initpopfun(cht, qpop)`, or `initpopfun(qpop)` in `mobilga`, returns the first "
            "population. `cht` is a string that names the kind of chromosome: just pass it on."
        ),
        N_(
            "`fitfun(chromo)` returns a number. `rangfun(population, fitfun)` takes that function "
            "itself, and returns `ranked`: a list of `(chromo, fitness)` pairs, the best first."
        ),
        N_(
            "`selfun(ranked, count)` takes the latest ranking, and returns a list of `count` "
            "parents: chromosomes without their fitness, some perhaps repeated. Call it once a "
            "generation or once for each pair, as you like."
        ),
        N_(
            "`recfun(c1, c2)` takes two chromosomes, and returns a list of two children. "
            "`mutfun(chromo)` returns one new chromosome, and picks the gene to change itself."
        ),
        N_(
            "`accumfun(population)` returns a population of the same size, to use in its place. "
            "`cutfun(chromo)` returns a list of two pieces, the head and the tail. "
            "`splicefun(c1, c2)` returns one chromosome. A piece is a chromosome too."
        ),
        N_(
            "`newgen(ranked, children)` takes the latest ranking and one flat list of "
            "chromosomes, and returns the next population, which you then rank."
        ),
        N_(
            "The operators always act, so the probabilities are yours to apply. Each time, draw a "
            "new uniform number from [0, 1), and call the operator if it is below the probability."
        ),
        N_(
            "In the strategy, an offspring comes from a parent x chosen at random. Each coordinate "
            "has its own draw from the standard normal distribution:"
        ),
        "`x′ᵢ = xᵢ + σ · N(0, 1)`",
        N_(
            "One rule for σ: after each generation, multiply it by 1.2 if over a fifth of the "
            "offspring beat their parents, and by 0.8 otherwise."
        ),
        N_(
            "A search is marked by its gain, where f is the fitness that you return, f₀ the best "
            "of generation 0, and f* the optimum:"
        ),
        "`(f − f₀) / (f* − f₀)`",
    ],
    examples={
        "standartga": N_(
            "Let `terminationcond` be 3, and the best of generations 0 to 3 be 5, 4, 8 and 6. Then "
            "`fitness` is 8 and `history` is `[5, 5, 8, 8]`; with `fitgoal` = 8 it is `[5, 5, 8]`, "
            "and with `fitgoal` = 5 it is `[5]`. A pair that is not recombined goes on as two "
            "children, which may mutate too. `qpop` is from 6 to 48."
        ),
        "mobilga": N_(
            "Say parent A is cut into A1 and A2, and B stays whole. With a splice, the children "
            "can be `splicefun(A1, B)` and A2; without one, A1, A2 and B. A couple may leave just "
            "one child, so select couples until there are enough children."
        ),
        "evolution_strategy": N_(
            "With `mu` = 2, `lam` = 8 and `generations` = 4, you evaluate `x0` and 32 offspring, "
            "and `history` has 5 entries. The first parents can all be `x0`. Keep each point's "
            "fitness beside it, so as not to evaluate it again. `x0` has from 2 to 96 coordinates."
        ),
    },
    data=_data,
    departures=[
        N_("The manual's `fitgoalpmut` is a misprint for two parameters, `fitgoal` and `pmut`."),
        N_(
            "The manual ends a run either by the number of generations or by the goal. Here both "
            "apply, and whichever comes first ends it."
        ),
        N_(
            "The manual does not say what the functions return, what each probability applies to, "
            "or which pieces are spliced. Follow this sheet."
        ),
        N_(
            "`evolution_strategy` and the variants are not in the manual. Its algorithm with "
            "multi-parent recombination is not asked for."
        ),
    ],
    # The manual's `mobilga` is the same as ours.
    manual_signatures={
        "standartga": (
            "cht",
            "qpop",
            "initpopfun",
            "mutfun",
            "recfun",
            "fitfun",
            "rangfun",
            "selfun",
            "newgen",
            "terminationcond",
            "fitgoalpmut",
            "precom",
        )
    },
)

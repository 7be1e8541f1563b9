"""What the task sheet says beyond the tasks."""

from collections.abc import Iterable, Sequence

import numpy as np

from grader.authoring import Handout, Table
from grader.core.showing import number
from grader.i18n import N_, _
from grader.labs.optimization.problems import Variant


def _cells(values: Iterable[float]) -> list[str]:
    return [number(value, 15) for value in values]


def _table(
    caption: str,
    row: str,
    column: str,
    matrix: Sequence[Sequence[float]],
    right: tuple[str, Sequence[float]],
    **below: Sequence[float],
) -> Table:
    """A matrix, with vectors beside it and under it that are named as the arguments are."""
    name, side = right
    header = ["name", *(f"{column}{j + 1}" for j in range(len(matrix[0]))), name]
    rows = [[f"{row}{i + 1}", *_cells([*values, side[i]])] for i, values in enumerate(matrix)]
    rows += [[label, *_cells(values), ""] for label, values in below.items()]
    return Table(caption, header, rows)


def _data(variant: Variant) -> list[str | Table]:
    diet, transport, crops = variant.diet, variant.transport, variant.crops
    economy = variant.leontief
    return [
        _(
            "Each solver gets your problem and six hidden ones, as arguments. A hidden diet has 3 "
            "nutrients and up to 5 foods. The other hidden matrices are 3×4 for transport, and 3×3 "
            "for crops and for Leontief's balance."
        ),
        _table(
            _("For `solve_diet`: the matrix `content`, with `minimum` and `cost`"),
            "nutrient",
            "food",
            diet.content,
            ("minimum", diet.minimum),
            cost=diet.cost,
        ),
        _table(
            _("For `solve_transport`: the matrix `cost`, with `supply` and `demand`"),
            "supplier",
            "consumer",
            transport.cost,
            ("supply", transport.supply),
            demand=transport.demand,
        ),
        _table(
            _("For `solve_crops`: the matrix `harvest`, with `area`, `plan` and `price`"),
            "field",
            "crop",
            crops.harvest,
            ("area", crops.area),
            plan=crops.plan,
            price=crops.price,
        ),
        _table(
            _("For `solve_leontief`: `flows` and `output`, which give `A`, and the new demand `c`"),
            "industry",
            "industry",
            economy.flows,
            ("c", economy.demand),
            output=economy.output,
        ),
    ]


HANDOUT = Handout(
    aim=N_(
        "Apply a genetic algorithm or an evolution strategy to four classical problems: a diet, "
        "transport, the sowing of fields, and Leontief's balance of industries."
    ),
    theory=[
        N_(
            "Write one search, and give it a fitness function for each problem. Let a chromosome "
            "be a vector of genes in [0, 1], clipped after every change, and turn it into a plan "
            "before you score it. Return the best plan, not its genes."
        ),
        N_(
            "A good start is a population of 50 for 200 generations, with the best two kept and "
            "each parent the better of two picked at random. In half of the children, mutate one "
            "gene by a Gaussian step whose σ is drawn from 1, 0.1 and 0.02. Recombine parents a "
            "and b with a new uniform t from [−1, 2] for each child:"
        ),
        "`a + t (b − a)`",
        N_(
            "Diet. Multiply all the amounts by one factor, so that the scarcest nutrient just "
            "meets its norm. Take care not to divide by zero."
        ),
        N_(
            "Transport. Do not rely on penalties: alone, they rarely solve this problem. Instead, "
            "give each route a gene, and take the routes in the order of their genes. Along each, "
            "ship the smaller of what its supplier still has and what its consumer still needs. "
            "The rows and the columns then always add up."
        ),
        N_(
            "Crops. Divide each field among the crops in proportion to its genes. With R the "
            "revenue, R₀ the revenue if every field grew only its best-paying crop, and hⱼ the "
            "harvest of crop j, a suitable fitness is:"
        ),
        "`R / R₀ − 2 Σⱼ max(0, 1 − hⱼ / planⱼ)`",
        N_(
            "A field's genes may all be 0, so add a tiny number to each before you divide. "
            "Every value of `minimum` and of `plan` is positive."
        ),
        N_(
            "Leontief's balance. `flows` has in row i and column j how much of product i industry "
            "j used, and `c` is the demand from outside the industries. Search within these bounds:"
        ),
        "`0 ≤ xᵢ ≤ Σⱼ cⱼ / (1 − maxⱼ Σₖ Aₖⱼ)`",
        N_("Scale each gene to these bounds, and take this as the fitness:"),
        "`−‖x − A x − c‖²`",
        N_(
            "A plan that breaks a constraint earns nothing. A feasible plan's credit falls from "
            "full at 2% from the optimum to a fifth at 12%; for `solve_leontief` it falls to "
            "nothing. A solver that draws no random number earns a fifth at most."
        ),
    ],
    examples={
        "solve_diet": N_(
            "With `cost = [2, 3]`, `content = [[1, 2], [3, 1]]` and `minimum = [4, 7]`, the "
            "optimum is `[2, 1]`, which costs 7. A diet is impossible only when a required "
            "nutrient is in no food."
        ),
        "solve_transport": N_(
            "With `cost = [[1, 4], [3, 2]]`, `supply = [30, 20]` and `demand = [10, 40]`, the "
            "optimum is `[[10, 20], [0, 20]]`, which costs 130."
        ),
        "solve_crops": N_(
            "With `harvest = [[4, 2], [1, 3]]`, `area = [10, 20]`, `plan = [10, 70]` and "
            "`price = [3, 2]`, the optimum is `[[5, 5], [0, 20]]`, with a revenue of 200."
        ),
        "direct_costs": (np.array([[20.0, 10.0], [30.0, 5.0]]), np.array([100.0, 50.0])),
        "solve_leontief": N_(
            "With `A = [[0.2, 0.2], [0.3, 0.1]]` and `c = [70, 15]`, the solution is `[100, 50]`. "
            "Find it by a search: an answer that is exact to rounding is flagged for the defence."
        ),
    },
    data=_data,
    departures=[
        N_(
            "The manual has no functions, data or questions for this lab. The design problems "
            "that it mentions are not set."
        ),
        N_("The manual's optimal path of transport is here a whole plan of shipments."),
        N_("The manual asks for the crops' profit, but gives no costs. Maximise the revenue."),
        N_(
            "The manual writes A both for the flows and for the direct costs. Here they are "
            "`flows` and `A`. Its optimal X is simply the equation's one solution."
        ),
    ],
)

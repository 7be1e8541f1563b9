"""What is asked, what it is worth, and how it is checked."""

from collections.abc import Callable, Iterator

import numpy as np
from numpy.random import Generator

from grader.authoring import Case, Close, Limits, task
from grader.core.cases import Watcher
from grader.i18n import N_
from grader.judges.plans import NoDiet, SomeDiet
from grader.labs.optimization import data, mistakes
from grader.labs.optimization.problems import Crops, Diet, Economy, Transport, Variant
from reference import optimization

HIDDEN_PROBLEMS = 6  # with the variant's, the median is of seven
LIMITS = Limits(step=20.0, total=100.0)

Solvable = Diet | Transport | Crops | Economy


def _solving(problem: Solvable, figure: str = "") -> Case:
    about = N_("a problem of the same kind and size as your variant's")
    return Case(problem.arguments, problem.judge(), about, figure, watcher=Watcher())


def _drawn(draw: Callable[[Generator], Solvable], rng: Generator) -> Iterator[Case]:
    return (_solving(draw(rng)) for _problem in range(HIDDEN_PROBLEMS))


@task(points=20, decided_by="median", limits=LIMITS)
def solve_diet(rng: Generator) -> Iterator[Case]:
    """Its diets meet the norms at nearly the least cost (the median of seven problems).

    The amounts x ≥ 0 of least `cost · x` with `content x ≥ minimum`, where `content` is nutrients ×
    foods; `None` if no diet can meet the norms. Solve this and the other problems by a genetic
    algorithm or an evolution strategy of your own. Values may be fractions, a constraint may be off
    by 1% of its right-hand side, and a plan within 2% of the optimum earns full marks.
    """
    return _drawn(data.diet, rng)


@solve_diet.also
def own_diet(variant: Variant) -> Iterator[Case]:
    yield _solving(variant.diet, N_("Your variant's diet"))


@solve_diet.check(points=5)
def impossible(rng: Generator) -> Iterator[Case]:
    """It answers `None` when no diet exists, and only then."""
    lacking, twin = data.impossible_diet(rng)
    yield Case(lacking, NoDiet(), N_("a required nutrient that is in no food"))
    yield Case(twin, SomeDiet(len(twin[0])), N_("a required nutrient that is in just one food"))


@task(points=25, decided_by="median", limits=LIMITS)
def solve_transport(rng: Generator) -> Iterator[Case]:
    """Its plans ship everything at nearly the least cost (the median of seven problems).

    The m×n plan x ≥ 0 of least Σ costᵢⱼ xᵢⱼ whose rows sum to `supply` and columns to `demand`; the
    two totals are equal. Penalties alone rarely meet so many equalities: repair each plan, or
    decode chromosomes into plans that are always feasible.
    """
    return _drawn(data.transport, rng)


@solve_transport.also
def own_transport(variant: Variant) -> Iterator[Case]:
    yield _solving(variant.transport, N_("Your variant's shipments"))


@task(points=25, decided_by="median", limits=LIMITS)
def solve_crops(rng: Generator) -> Iterator[Case]:
    """Its sowing meets the plan with nearly the greatest revenue (the median of seven problems).

    The m×n hectares x ≥ 0 (fields × crops) of greatest revenue Σ priceⱼ harvestᵢⱼ xᵢⱼ, with each
    row's sum ≤ `area`, and each crop's harvest Σᵢ harvestᵢⱼ xᵢⱼ ≥ `plan`.
    """
    return _drawn(data.crops, rng)


@solve_crops.also
def own_crops(variant: Variant) -> Iterator[Case]:
    yield _solving(variant.crops, N_("Your variant's fields"))


def _costs(flows: object, output: object) -> Case:
    arguments = np.array(flows, float), np.array(output, float)
    judge = Close(optimization.direct_costs(*arguments), ("A",))
    return Case(arguments, judge, N_("a balance sheet of several industries"))


@task(points=5, mistakes=mistakes.OF_DIRECT_COSTS)
def direct_costs(rng: Generator) -> Iterator[Case]:
    """It gives the right matrix for balance sheets of several sizes.

    The matrix `A` of direct costs, with Aᵢⱼ = flowsᵢⱼ / outputⱼ.
    """
    for size in (3, 4):
        yield _costs(rng.integers(5, 100, (size, size)), rng.choice(range(400, 1000), size, False))


@direct_costs.also
def direct_costs_example() -> Iterator[Case]:
    yield _costs([[10, 60], [20, 80]], [100, 200])


@task(points=20, decided_by="median", limits=LIMITS)
def solve_leontief(rng: Generator) -> Iterator[Case]:
    """Its outputs are nearly those that meet the demand (the median of seven problems).

    The outputs x with `x − A x = c`. Full marks allow an error of 2% in each value of x.
    """
    return _drawn(data.economy, rng)


@solve_leontief.also
def own_economy(variant: Variant) -> Iterator[Case]:
    yield _solving(variant.leontief, N_("Your variant's outputs"))


ALL = [solve_diet, solve_transport, solve_crops, direct_costs, solve_leontief]

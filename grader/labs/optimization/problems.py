"""The four problems: their data as the YAML file holds it, and the judge that each one makes."""

from typing import Annotated, Any

import numpy as np
from msgspec import Meta, Struct
from msgspec.structs import astuple

from grader.i18n import N_, _
from grader.judges.plans import Balance, Constraint, Plan
from reference import optimization
from reference.optimization import Array

MOST_UNKNOWNS = 12

_SIZE = Meta(min_length=1, max_length=MOST_UNKNOWNS)
Positives = Annotated[list[Annotated[float, Meta(gt=0, le=1e9)]], _SIZE]
Matrix = Annotated[list[Annotated[list[Annotated[float, Meta(ge=0, le=1e9)]], _SIZE]], _SIZE]


class Problem(Struct, frozen=True, forbid_unknown_fields=True):
    @property
    def arguments(self) -> tuple[Array, ...]:
        """As the student's solver gets them."""
        return tuple(np.array(part, dtype=float) for part in astuple(self))

    def _check_table(self, name: str, rows: str, columns: str, unknowns: bool = False) -> None:
        table, m, n = getattr(self, name), len(getattr(self, rows)), len(getattr(self, columns))
        if [len(row) for row in table] != [n] * m:
            text = _(
                "{name} needs a row for each value of {rows}, and a column for each of {columns}"
            )
            raise ValueError(text.format(name=name, rows=rows, columns=columns))
        if unknowns and m * n > MOST_UNKNOWNS:
            raise ValueError(_("a plan may have at most {most} values").format(most=MOST_UNKNOWNS))


class Diet(Problem, frozen=True):
    cost: Positives
    content: Matrix
    minimum: Positives

    def __post_init__(self) -> None:
        self._check_table("content", "minimum", "cost")
        if not all(map(any, self.content)):
            raise ValueError(_("every nutrient must be in some food"))

    def judge(self) -> Plan:
        cost, content, minimum = self.arguments
        norms = Constraint(
            content,
            minimum,
            N_("The diet holds {actual} of nutrient {index}, and the norm is {bound}."),
            N_("A nutrient falls short of its norm."),
            at_least=True,
        )
        exact = _solved(optimization.exact_diet(cost, content, minimum))
        return Plan(cost, False, (norms,), exact, None, N_("food"))


class Transport(Problem, frozen=True):
    cost: Matrix
    supply: Positives
    demand: Positives

    def __post_init__(self) -> None:
        self._check_table("cost", "supply", "demand", unknowns=True)
        if not np.isclose(sum(self.supply), sum(self.demand), rtol=1e-9):
            raise ValueError(_("supply and demand must have equal totals"))
        if (
            np.dot(self.supply, np.min(self.cost, axis=1))
            == 0
            == np.dot(self.demand, np.min(self.cost, axis=0))
        ):
            raise ValueError(_("some supplier or consumer must have no free route"))

    def judge(self) -> Plan:
        cost, supply, demand = self.arguments
        rows, columns = optimization.sums(*cost.shape)
        shipped = Constraint(
            rows,
            supply,
            N_("Supplier {index} ships {actual}, and its supply is {bound}."),
            N_("A row's sum is not its supply."),
            at_least=True,
            at_most=True,
        )
        received = Constraint(
            columns,
            demand,
            N_("Consumer {index} gets {actual}, and its demand is {bound}."),
            N_("A column's sum is not its demand."),
            at_least=True,
            at_most=True,
        )
        exact = _solved(optimization.exact_transport(cost, supply, demand))
        worst = float(np.vdot(cost, _solved(optimization.exact_transport(-cost, supply, demand))))
        # Filling the routes in some order reaches the very optimum, and a search finds that order.
        label = N_("route, row by row")
        return Plan(cost, False, (shipped, received), exact, worst, label, seldom_hit=False)


class Crops(Problem, frozen=True):
    harvest: Matrix
    area: Positives
    plan: Positives
    price: Positives

    def __post_init__(self) -> None:
        self._check_table("harvest", "area", "plan", unknowns=True)
        self._check_table("harvest", "area", "price")
        if not _is_plainly_feasible(*self.arguments[:3]):
            _solved(optimization.exact_crops(*self.arguments))

    def judge(self) -> Plan:
        harvest, area, plan, price = self.arguments
        rows, columns = optimization.sums(*harvest.shape)
        sown = Constraint(
            rows,
            area,
            N_("You sow {actual} hectares of field {index}, and its area is {bound}."),
            N_("More of a field is sown than there is."),
            at_most=True,
        )
        grown = Constraint(
            columns * harvest.ravel(),
            plan,
            N_("The harvest of crop {index} is {actual}, and its plan is {bound}."),
            N_("A crop's harvest falls short of its plan."),
            at_least=True,
        )
        exact = _solved(optimization.exact_crops(harvest, area, plan, price))
        least = float(plan @ price)  # the plan and not a grain more
        return Plan(harvest * price, True, (sown, grown), exact, least, N_("plot, field by field"))


def _is_plainly_feasible(harvest: Array, area: Array, plan: Array) -> bool:
    """Whether dividing every field alike will do, which spares a linear programme."""
    most = area @ harvest
    return bool(most.all() and (plan / most).sum() <= 1)


class Economy(Problem, frozen=True):
    """Last year's balance sheet, and the final demand that next year must meet."""

    flows: Matrix
    output: Positives
    demand: Positives

    def __post_init__(self) -> None:
        self._check_table("flows", "output", "output")
        self._check_table("flows", "demand", "demand")
        if (np.sum(self.flows, axis=0) >= self.output).any():
            raise ValueError(_("each column of flows must add up to less than its output"))

    @property
    def arguments(self) -> tuple[Array, ...]:
        flows, output, demand = super().arguments
        return optimization.direct_costs(flows, output), demand

    def judge(self) -> Balance:
        A, c = self.arguments
        return Balance(optimization.exact_leontief(A, c), optimization.exact_leontief(A.T, c))


def _solved(exact: Any) -> Array:
    if exact is None:
        raise ValueError(_("no plan meets these constraints"))
    return np.asarray(exact)


class Variant(Struct, frozen=True, forbid_unknown_fields=True):
    diet: Diet
    transport: Transport
    crops: Crops
    leontief: Economy

"""The catalogue. Searches are random, so the judges name their mistakes from the plans."""

from grader.authoring import Hint, Mistake
from grader.i18n import N_
from grader.judges import plans, reading

_COSTS = "return flows / output"
_PENALTY = "PENALTY * np.maximum(1 - grown / plan, 0).sum()"
_SHIPPING = "return _search(shipments, lambda x: -np.vdot(cost, x), cost.size, history)"

divided_by_row = Mistake(
    Hint(
        "divided-by-supplier",
        N_("Flows are divided by the supplier's output"),
        N_("You divide each row by one output. A cost is for each unit of what the column makes."),
    ),
    {_COSTS: "return flows / output[:, None]"},
)
divided_by_inputs = Mistake(
    Hint(
        "divided-by-column-sum",
        N_("Flows are divided by their column's sum"),
        N_("An industry makes more than it uses up. Its whole output is in `output`."),
    ),
    {_COSTS: "return flows / flows.sum(axis=0)"},
)

OF_DIRECT_COSTS = [divided_by_row, divided_by_inputs]
ALL = [
    *OF_DIRECT_COSTS,
    Mistake(plans.CONSTRAINT_MISSING, {_PENALTY: "0"}),
    Mistake(
        plans.PENALTY_TOO_WEAK,
        {_PENALTY: "0.3 * (np.maximum(1 - grown / plan, 0) ** 2).sum()"},
    ),
    Mistake(plans.NEGATIVE, {"0.0 if gene < 0": "-0.1 if gene < -0.1"}),
    Mistake(plans.WRONG_DIRECTION, {"-np.vdot(cost, x)": "np.vdot(cost, x)"}),
    Mistake(
        plans.IMPOSSIBLE_DIET, {"        return None\n": "        return np.ones(len(cost))\n"}
    ),
    Mistake(plans.NO_SEARCH, {_SHIPPING: "return shipments(cost.ravel())"}),
    Mistake(plans.A_TRANSPOSED, {"x - A @ x - c": "x - x @ A - c"}),
    Mistake(plans.PLAN_TRANSPOSED, {_SHIPPING: _SHIPPING + ".T"}),
    Mistake(reading.NOT_RETURNED, {_SHIPPING: _SHIPPING.removeprefix("return ")}),
]

"""The answer key: each of a variant's problems, solved exactly and by the reference's search."""

import random
from collections.abc import Callable
from typing import Any

import numpy as np

from grader.authoring import Key, Section, Table
from grader.core.figures import Axes, Figure, Layer, curve, span
from grader.core.showing import number
from grader.i18n import _
from grader.judges.plans import Plan, beside
from grader.labs.optimization.problems import Crops, Diet, Economy, Problem, Transport, Variant
from reference import optimization
from reference.optimization import Array


def write(variant: Variant) -> Key:
    # The reference draws from the shared generators, and a key should read the same every time.
    random.seed(0)
    np.random.seed(0)
    problems = variant.diet, variant.transport, variant.crops
    diet, transport, crops = (number(problem.judge().optimum, 6) for problem in problems)
    summary = _("Diet {diet}, shipments {transport}, revenue {crops}.")
    sections = [
        _diet(variant.diet),
        _transport(variant.transport),
        _crops(variant.crops),
        _economy(variant.leontief),
    ]
    return Key({}, summary.format(diet=diet, transport=transport, crops=crops), sections)


def _numbered(name: str, count: int) -> list[str]:
    return [f"{name} {index + 1}" for index in range(count)]


def _table(caption: str, rows: list[str], columns: list[str], cells: Any) -> Table:
    body = [
        [name, *("" if np.isnan(cell) else number(round(cell, 6), 6) for cell in row)]
        for name, row in zip(rows, np.asarray(cells, float), strict=True)
    ]
    return Table(caption, ["", *columns], body)


def _bordered(table: Array, right: Array, *below: Array) -> Array:
    """A table with a column at its side, and rows under it."""
    return np.vstack([np.column_stack([table, right]), *(np.append(row, np.nan) for row in below)])


def _searched(solve: Callable[..., Any], problem: Problem) -> tuple[Array, Figure]:
    history: list[float] = []
    found = solve(*problem.arguments, history=history)
    last = len(history) - 1
    axes = Axes((0, last), span(history), _("generation"), _("fitness"), whole_x=True)
    line = Layer("line", "blue", (curve(range(last + 1), history),))
    return found, Figure(_("The best fitness so far"), axes, (line,))


def _figures(found: Array, exact: Array, progress: Figure, x_label: str) -> list[Figure]:
    return [beside(_("The two solutions"), found, exact, _("genetic"), x_label), progress]


def _compared(judge: Plan, found: Array) -> str:
    text = _("The exact optimum is {optimum}. The genetic algorithm reaches {value}, {gap} away.")
    value, gap = number(judge.value(found), 6), f"{abs(judge.gap(found)):.2%}"
    return text.format(optimum=number(judge.optimum, 6), value=value, gap=gap)


def _diet(problem: Diet) -> Section:
    (cost, content, minimum), judge = problem.arguments, problem.judge()
    found, progress = _searched(optimization.solve_diet, problem)
    foods, nutrients = _numbered(_("food"), len(cost)), _numbered(_("nutrient"), len(minimum))
    both, names = np.array([judge.exact, found]), [_("exact"), _("genetic")]
    method = _(
        "Genes are the money spent on each food. The diet is scaled until its scarcest nutrient "
        "is just met, so every chromosome is feasible. Fitness is the cost, negated."
    )
    data = _bordered(content, minimum, cost)
    tables = [
        _table(_("The data"), [*nutrients, _("cost")], [*foods, _("norm")], data),
        _table(_("Amounts"), names, foods, both.round(4)),
        _table(_("What the diets hold"), names, nutrients, (both @ content.T).round(2)),
    ]
    figures = _figures(found, judge.exact, progress, _(judge.x_label))
    return Section(_("The diet"), [method, _compared(judge, found)], tables, figures)


def _transport(problem: Transport) -> Section:
    (cost, supply, demand), judge = problem.arguments, problem.judge()
    found, progress = _searched(optimization.solve_transport, problem)
    rows = [*_numbered(_("supplier"), len(supply)), _("demand")]
    columns = [*_numbered(_("consumer"), len(demand)), _("supply")]
    method = _(
        "Genes put the routes in order, and each in turn carries all that it can, so every "
        "chromosome is feasible. Fitness is the cost, negated. Several plans may cost the same."
    )
    tables = [_table(_("Costs"), rows, columns, _bordered(cost, supply, demand))] + [
        _table(caption, rows, columns, _bordered(x, x.sum(axis=1), x.sum(axis=0)))
        for caption, x in [(_("The exact plan"), judge.exact), (_("The genetic plan"), found)]
    ]
    figures = _figures(found, judge.exact, progress, _(judge.x_label))
    return Section(_("The transport problem"), [method, _compared(judge, found)], tables, figures)


def _crops(problem: Crops) -> Section:
    (harvest, area, plan, price), judge = problem.arguments, problem.judge()
    found, progress = _searched(optimization.solve_crops, problem)
    fields, columns = (
        _numbered(_("field"), len(area)),
        [*_numbered(_("crop"), len(plan)), _("area")],
    )
    method = _(
        "Genes share out each field. Fitness is the revenue, as a share of what the land would "
        "give with no plan, less a penalty for each harvest that falls short."
    )
    data = _bordered(harvest, area, plan, price)
    tables = [_table(_("Harvest of a hectare"), [*fields, _("plan"), _("price")], columns, data)]
    for caption, x in [(_("The exact plan"), judge.exact), (_("The genetic plan"), found)]:
        cells = _bordered(x, x.sum(axis=1), (harvest * x).sum(axis=0)).round(2)
        tables.append(_table(caption, [*fields, _("harvest")], columns, cells))
    figures = _figures(found, judge.exact, progress, _(judge.x_label))
    return Section(_("The fields"), [method, _compared(judge, found)], tables, figures)


def _economy(problem: Economy) -> Section:
    (A, c), judge = problem.arguments, problem.judge()
    found, progress = _searched(optimization.solve_leontief, problem)
    industries = _numbered(_("industry"), len(c))
    method = _(
        "The exact outputs solve (I − A) x = c. The genetic algorithm minimises the squared "
        "residual, and its largest error in x is {gap}."
    )
    sheet = _bordered(np.array(problem.flows), c, np.array(problem.output))
    outputs = np.round([judge.exact, found], 2)
    tables = [
        _table(_("Flows"), [*industries, _("gross output")], [*industries, _("new demand")], sheet),
        _table(_("Direct costs `A`"), industries, industries, A.round(4)),
        _table(_("New outputs"), [_("exact"), _("genetic")], industries, outputs),
    ]
    figures = _figures(found, judge.exact, progress, _("industry"))
    paragraph = method.format(gap=f"{judge.gap(found):.2%}")
    return Section(_("Leontief's balance"), [paragraph], tables, figures)

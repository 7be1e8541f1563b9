"""The optimization lab: published optima, plans made without a search, and junk."""

import contextlib
import random
from pathlib import Path

import msgspec
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from benchmarks import trial
from grader.core.cases import Watched, Wrong
from grader.judges import plans, reading
from grader.labs.optimization import LAB, shortcuts
from grader.labs.optimization.problems import Variant
from reference import optimization

pytestmark = pytest.mark.filterwarnings("error")

VARIANTS = trial.variants(LAB)
EXAMPLES, SEVENTH = VARIANTS[0], VARIANTS[7]
SOLVERS = ["solve_diet", "solve_transport", "solve_crops", "solve_leontief"]


@pytest.fixture(autouse=True)
def seeded():
    random.seed(0)
    np.random.seed(0)


def verdict(problem, x, drew_random=True):
    return problem.judge()(Watched(x, None, drew_random))


def scores(result):
    return {task.name: task.checks[0].score for task in result.tasks if task.name in SOLVERS}


def test_stiglers_diet_of_77_foods_costs_what_or_tools_prints():
    table = np.loadtxt(
        Path(__file__).parent / "data/stigler.csv", delimiter=",", usecols=range(1, 10)
    )
    x = optimization.exact_diet(np.ones(77), table.T, np.array(EXAMPLES.diet.minimum))
    assert 365 * x.sum() == pytest.approx(39.6617, abs=5e-5)
    assert 365 * x[x > 0] == pytest.approx([10.7745, 0.6908, 4.0933, 1.8278, 22.2754], abs=5e-5)


def test_the_search_comes_near_stiglers_optimum_on_ten_foods():
    assert 365 * EXAMPLES.diet.judge().optimum == pytest.approx(39.6617, abs=5e-5)
    x = optimization.solve_diet(*EXAMPLES.diet.arguments)
    assert 365 * x.sum() == pytest.approx(39.6617, rel=0.03)


def test_dantzigs_shipments_cost_what_glpk_prints():
    cost = np.array(EXAMPLES.transport.cost)
    for solve in (optimization.exact_transport, optimization.solve_transport):
        assert np.vdot(cost, solve(*EXAMPLES.transport.arguments)) == pytest.approx(153.675)


def test_the_two_sectors_of_miller_and_blair():
    A, c = EXAMPLES.leontief.arguments
    assert optimization.exact_leontief(A, np.array([350, 1700])) == pytest.approx([1000, 2000])
    assert optimization.exact_leontief(A, c) == pytest.approx([1247.52, 1841.58], abs=5e-3)
    assert optimization.solve_leontief(A, c) == pytest.approx([1247.52, 1841.58], rel=0.01)


def test_the_exact_sowing_of_a_problem_small_enough_for_paper():
    # Crop 2 costs 20 − 5 a unit of 5 on field 1, and 8 − 4 a unit of 4 on field 2.
    harvest, price = np.array([[10.0, 5], [4, 4]]), np.array([2.0, 1])
    x = optimization.exact_crops(harvest, np.array([10.0, 10]), np.array([1.0, 50]), price)
    assert x == pytest.approx(np.array([[8, 2], [0, 10]]))


def test_a_first_feasible_plan_earns_none_of_the_quality_points(grade):
    (source,) = trial.solutions(LAB, "lazy_first_feasible.py").values()
    assert list(scores(grade("optimization", source)).values()) == [4, 5, 5, 0]


@pytest.mark.parametrize("number", range(1, 51, 7))
def test_nor_does_an_even_or_a_greedy_plan(number):
    variant = VARIANTS[number]
    for problem, make in [
        (variant.diet, shortcuts.diets),
        (variant.transport, shortcuts.shipments),
        (variant.crops, shortcuts.sowings),
    ]:
        assert {verdict(problem, x).score for x in make(*problem.arguments)} == {plans.MINOR_SHARE}


def test_hard_coding_the_variants_plan_earns_nothing(grade):
    source = "import random\n" + "".join(
        f"def {name}(*data):\n    random.random()\n    return {problem.judge().exact.tolist()}\n"
        for name, problem in zip(SOLVERS, msgspec.structs.astuple(SEVENTH), strict=True)
    )
    assert max(scores(grade("optimization", source)).values()) <= 5
    assert scores(grade("optimization", source))["solve_transport"] == 0


def test_an_exact_solution_earns_a_minor_share_and_is_flagged(grade):
    source = (
        "from numpy import *\ndef solve_leontief(A, c):\n    return linalg.solve(eye(3) - A, c)"
    )
    result = grade("optimization", source)
    assert result.score == 4
    assert [flag.name for flag in result.flags] == ["for-the-defence"]


def test_an_exact_plan_is_flagged_even_after_a_random_draw():
    judges = [problem.judge() for problem in msgspec.structs.astuple(SEVENTH)]
    exact = [judge(Watched(judge.exact, None, drew_random=True)) for judge in judges]
    near = [judge(Watched(judge.exact * 1.0001, None, drew_random=True)) for judge in judges]
    assert [bool(verdict.flag) for verdict in exact] == [True, False, True, True]
    assert [(verdict.score, verdict.flag) for verdict in near] == [(1, "")] * 4


def test_credit_falls_from_a_gap_of_2_to_one_of_12_percent():
    exact = SEVENTH.diet.judge().exact
    earned = [verdict(SEVENTH.diet, exact * k).score for k in (0.989, 0.991, 1.019, 1.07, 1.13)]
    assert earned == pytest.approx([0, 1, 1, 0.6, 0.2])


def test_the_broken_constraint_is_named():
    shipped = SEVENTH.transport.judge().exact
    assert "Supplier" in verdict(SEVENTH.transport, np.tile(shipped.mean(axis=0), (3, 1))).message
    assert "Consumer" in verdict(SEVENTH.transport, np.roll(shipped, 1, axis=1)).message
    assert "hectares of field" in verdict(SEVENTH.crops, SEVENTH.crops.judge().exact * 1.02).message
    assert "harvest of crop" in verdict(SEVENTH.crops, SEVENTH.crops.judge().exact * 0.98).message


def test_a_right_plan_in_the_wrong_layout_is_named():
    for problem in (SEVENTH.transport, SEVENTH.crops):
        x = problem.judge().exact
        assert verdict(problem, x.T).mistake == plans.PLAN_TRANSPOSED
        assert verdict(problem, x.ravel()).mistake == reading.FLATTENED
        assert verdict(problem, 2 * x.ravel()).mistake is None


@pytest.mark.parametrize(
    ("part", "change", "words"),
    [
        ("diet", {"minimum": [1]}, "a row for each value of minimum"),
        ("diet", {"content": [[0] * 5] * 3}, "in some food"),
        ("transport", {"supply": [1, 1, 1]}, "equal totals"),
        ("transport", {"cost": [[0] * 4] * 3}, "no free route"),
        ("crops", {"plan": [1e6] * 3}, "no plan meets"),
        ("leontief", {"output": [1, 1, 1]}, "less than its output"),
    ],
)
def test_an_unfit_variant_is_refused_with_its_reason(part, change, words):
    table = msgspec.to_builtins(SEVENTH)
    table[part] |= change
    with pytest.raises(msgspec.ValidationError, match=words):
        msgspec.convert(table, Variant)


JUDGES = [problem.judge() for problem in msgspec.structs.astuple(SEVENTH)]
JUNK = st.recursive(st.none() | st.floats() | st.text(max_size=2), st.lists, max_leaves=8)


@given(st.data())
def test_any_answer_gets_a_verdict(data):
    judge = data.draw(st.sampled_from(JUDGES))
    finite = st.floats(allow_nan=False, allow_infinity=False)
    value = data.draw(JUNK | arrays(float, judge.exact.shape, elements=finite))
    assert 0 <= judge(Watched(value, None, True)).score < 1
    assert plans.NoDiet()(value).passed == (value is None)
    assert plans.SomeDiet(5)(value).score in (0, 1)
    with contextlib.suppress(Wrong):
        judge.draw(Watched(value, None, True), "")

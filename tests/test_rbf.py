"""The rbf lab: its reference against published and independent results, and its marks."""

import numpy as np
import pytest
import scipy.linalg
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from numpy.testing import assert_allclose
from scipy.interpolate import RBFInterpolator
from sklearn.linear_model import LinearRegression
from sklearn.neighbors import KernelDensity, KNeighborsRegressor

from benchmarks import trial
from grader import labs
from grader.core.cases import Wrong
from grader.errors import UserError
from grader.judges import radial
from grader.judges.radial_network import RadialNet
from grader.labs.rbf import data
from grader.labs.variants import Variants
from grader.reports import drawing
from reference import rbf

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")

LAB = labs.find("rbf")
MANUAL = trial.variants(LAB)[0]
LOOPS = trial.solutions(LAB, "right_loops.py")["right_loops"]
seeded = pytest.mark.parametrize("seed", range(4))


def lost(result):
    assert result.status == "graded"
    return {task.name: task.score for task in result.tasks if not task.passed}


def test_the_manuals_regression_example():
    """Example П22. The manual prints only plots; these are its weighted means."""
    own = MANUAL.grnn
    Y = rbf.sim(rbf.newgrnn(own.X, own.T, 0.8), own.queries)
    assert Y.ravel().round(4).tolist() == [3.5435, 4.6155, 4.8576, 4.8039]


def test_the_manuals_21_points_take_six_neurons():
    """Example П23."""
    own = MANUAL.rbf
    net = rbf.newrb(own.X, own.T, 0.02)
    assert len(net["W1"]) == 6
    assert np.mean((rbf.sim(net, own.X) - own.T) ** 2) <= 0.02


def test_the_manuals_seven_labels_come_back():
    """Example П24."""
    own = MANUAL.pnn
    assert rbf.vec2ind(rbf.sim(rbf.newpnn(own.X, own.T), own.X)).tolist() == [1, 1, 3, 3, 2, 1, 1]


def test_the_key_of_variant_0_shows_the_three_examples():
    shown = repr(LAB.key(MANUAL))
    for text in ["3.5435", "4.6155", "4.8576", "4.8039", "6 neurons", "[1, 1, 3, 3, 2, 1, 1]"]:
        assert text in shown


@pytest.mark.parametrize(
    ("A", "b", "x"),
    [
        ([[2, 1]], [1], [0.5, 0]),
        (
            [[108, 67, 38, 86, 70], [137, 96, 52, 122, 85], [109, 84, 44, 106, 65]],
            [5, 3, 5],
            [0.044, 0, 0, -0.0097, 0],
        ),
    ],
)
def test_basic_solutions_are_matlabs(A, b, x):
    """As printed in MATLAB Answers 814450."""
    found = rbf.basic_solution(np.array(A, float), np.array(b, float)[:, None])
    assert found.ravel().round(4).tolist() == x


@seeded
@pytest.mark.parametrize(("rows", "columns", "rank"), [(9, 4, 4), (5, 8, 5), (7, 7, 3), (6, 7, 6)])
def test_basic_solutions_are_those_of_scipys_pivoted_qr(seed, rows, columns, rank):
    rng = np.random.default_rng(seed)
    A = rng.normal(size=(rows, rank)) @ rng.normal(size=(rank, columns))
    B, expected = rng.normal(size=(rows, 2)), np.zeros((columns, 2))
    Q, R, pivots = scipy.linalg.qr(A, pivoting=True)
    expected[pivots[:rank]] = scipy.linalg.solve_triangular(R[:rank, :rank], Q[:, :rank].T @ B)
    assert_allclose(rbf.basic_solution(A, B), expected, rtol=1e-7)


def test_the_default_goal_of_zero_ends_even_where_it_is_out_of_reach():
    own = MANUAL.rbf
    net = rbf.newrb(own.X, own.T)
    assert len(np.unique(net["W1"])) == len(net["W1"]) > 6
    assert RadialNet(**net).error(own.X, own.T) < 0.005


@seeded
def test_newrbe_interpolates_as_scipy_does(seed):
    X, T, spread = data.exact_problem(np.random.default_rng(seed), 9, 2, 2)
    net = rbf.newrbe(X, T, spread)
    assert_allclose(rbf.sim(net, X), T, atol=1e-10)
    # The two spend the spare unknown differently, so compare what the bells add to the bias.
    other = RBFInterpolator(X, T - net["b2"], kernel="gaussian", epsilon=net["b1"][0], degree=-1)
    assert_allclose(rbf.sim(net, X + 0.3), other(X + 0.3) + net["b2"], atol=1e-9)


@seeded
def test_newrb_is_forward_selection_by_scikit_learn(seed):
    X, T, goal, spread = data.growth_problem(np.random.default_rng(seed), 25, 2, 2)
    A, net, chosen = data.hidden_outputs(X, spread), rbf.newrb(X, T, goal, spread), []
    for _centre in net["W1"]:
        errors = {
            row: scipy.linalg.lstsq(A[:, [*chosen, row]], T)[1].sum()
            for row in range(len(X))
            if row not in chosen
        }
        chosen.append(min(errors, key=errors.get))
    assert_allclose(net["W1"], X[chosen])
    assert_allclose(net["W2"], LinearRegression().fit(A[:, chosen], T).coef_, atol=1e-8)


@seeded
def test_grnn_and_pnn_agree_with_scikit_learn(seed):
    rng = np.random.default_rng(seed)
    X, T, new = rng.normal(size=(12, 3)), rng.normal(size=(12, 2)), rng.normal(size=(30, 3))
    means = KNeighborsRegressor(12, weights=lambda d: 0.5 ** ((d / 0.7) ** 2)).fit(X, T)
    assert_allclose(rbf.sim(rbf.newgrnn(X, T, 0.7), new), means.predict(new))
    labels = np.array(data.some_labels(rng, 12, 3))
    density = KernelDensity(bandwidth=0.7 / np.sqrt(2 * np.log(2)))
    groups = [X[labels == label] for label in (1, 2, 3)]
    scores = [density.fit(group).score_samples(new) + np.log(len(group)) for group in groups]
    found = rbf.sim(rbf.newpnn(X, rbf.ind2vec(labels), 0.7), new)
    assert found.argmax(axis=1).tolist() == np.argmax(scores, axis=0).tolist()


@seeded
@pytest.mark.parametrize("kind", ["rbf", "grnn", "pnn"])
def test_the_judges_evaluator_agrees_with_the_reference(seed, kind):
    rng = np.random.default_rng(seed)
    net = data.some_net(rng, kind, 7, 3, 3)
    X = np.vstack([data.near_rows(rng, net, 20), rng.normal(0, 500, (3, 3))])
    assert_allclose(RadialNet(**net).outputs(X), rbf.sim(net, X), atol=1e-9)


def test_every_assigned_variant_is_graded_on_its_own_samples():
    for number in range(1, 51):
        own = trial.variants(LAB)[number]
        assert data.can_interpolate(own.grnn.X, own.grnn.spread)
        assert data.is_telling(own.rbf.X, own.rbf.T, own.rbf.goal, own.rbf.spread)


MEMORISED = """
def newrbe(X, T, spread):
    return newgrnn(X, T, spread / {narrowing}) | dict(kind="rbf")
def newrb(X, T, goal, spread):
    return newrbe(X, T, spread)
"""
CONSTANT = """
def newrbe(X, T, spread):
    return newgrnn(X, 0 * T, spread) | dict(kind="rbf", b2=T.mean(axis=0))
def newrb(X, T, goal, spread):
    return fit_output_layer(X[:1], X, T, spread) | dict(error=0.0)
"""


@pytest.mark.parametrize(
    "lazy", [*(MEMORISED.format(narrowing=n) for n in (1, 1.99, 100)), CONSTANT]
)
def test_lazy_nets_earn_nothing(grade, lazy):
    assert lost(grade("rbf", LAB.source + lazy)) == {"newrbe": 0, "newrb": 0}


def test_a_neuron_on_every_sample_is_not_a_grown_net(grade):
    lazy = "\ndef newrb(X, T, goal, spread):\n    return newrbe(X, T, spread)"
    assert lost(grade("rbf", LAB.source + lazy)) == {"newrb": 0}


def test_an_answer_that_knows_only_the_variant_earns_nothing(grade):
    own = trial.variants(LAB)[7].rbf
    net = rbf.newrb(own.X, own.T, own.goal, own.spread)
    stored = {name: np.asarray(value).tolist() for name, value in net.items()}
    assert lost(grade("rbf", f"{LAB.source}\ndef newrb(*given):\n    return {stored}")) == {
        "newrb": 0
    }


def test_a_wrong_bell_costs_once_in_plain_loops(grade):
    result = grade("rbf", LOOPS.replace("exp(-n * n)", "exp(-n * n / 2)"))
    assert lost(result) == {"radbas": 0}


def test_a_wrong_sim_costs_once_in_plain_loops(grade):
    result = grade("rbf", LOOPS.replace(' + net["b2"][s]', ""))
    assert lost(result) == {"sim": 25}


def test_a_wrong_width_costs_a_fifth_of_the_nets(grade):
    result = grade("rbf", LOOPS.replace("0.8326", "1"))
    assert result.score > 80
    assert {hint.name for task in result.tasks for hint in task.mistakes} == {"other-width"}


X3, T3 = np.array([[0.0], [1], [2]]), np.array([[1.0, 0], [0, 1], [1, 0]])
GROWS = radial.Grows("rbf", X3, T3, 1.0, goal=0.01, most=2)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"kind": "grnn"}, "`kind` should be"),
        ({"W1": [[1.1]]}, "not a row of `X`"),
        ({"W1": np.ones((2, 1)), "b1": [0.8326] * 2, "W2": np.eye(2)}, "twice"),
        ({"W1": np.ones((4, 1))}, "more centres"),
        ({"b2": [1.9, 0]}, "the goal is 0.01"),
        ({"b2": [2.05, -1.05]}, "least squares"),
    ],
)
def test_a_flawed_grown_net_is_told_its_flaw(change, words):
    net = rbf.fit_output_layer(X3[1:2], X3, T3, 1.0)
    assert GROWS(net).passed
    verdict = GROWS(net | change)
    assert not verdict.passed
    assert words in verdict.message


def extreme(*shape):
    return arrays(float, shape, elements=st.floats() | st.sampled_from([1e308, -1e308, 0.8326]))


junk = st.recursive(
    st.none()
    | st.floats()
    | st.integers(-(2**63), 2**63 - 1)
    | st.text(max_size=3)
    | extreme(3, 2),
    lambda inner: st.lists(inner, max_size=3),
    max_leaves=6,
)


@settings(max_examples=50)
@given(
    junk,
    st.fixed_dictionaries(
        {},
        optional={
            "kind": junk,
            "W1": extreme(3, 1) | junk,
            "b1": extreme(3) | junk,
            "W2": extreme(2, 3) | junk,
            "b2": extreme(2) | junk,
        },
    ),
)
def test_judges_survive_junk(value, changes):
    t = T3[:, :1]
    huge = {"W2": np.full((1, 3), 1e308), "b2": [1e308]}
    for judge, net in [
        (radial.Stores("grnn", X3, t, 1.0), rbf.newgrnn(X3, t) | huge),
        (radial.Stores("pnn", X3, T3, 1.0), rbf.newpnn(X3, T3)),
        (radial.Interpolates("rbf", X3, T3, 1.0), rbf.newrbe(X3, T3)),
        (radial.Grows("rbf", X3, t, 1.0, goal=0.01, most=2), rbf.newrbe(X3, t) | huge),
        (GROWS, rbf.newrbe(X3, T3)),
    ]:
        assert judge(value).score == 0
        assert 0 <= judge(net | changes).score <= 1
        if judge.kind == "pnn" or judge.T is t:
            try:
                figures = judge.draw(net | changes, "")
            except Wrong:
                continue
            assert "nan" not in drawing.svg(figures[0])
    assert not radial.FarAway(T3 + 0.37, 0 * T3)(value).passed


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("t: [1, 4, 2], spread: 1, new", "t: [1, 4, 2, 3], spread: 1, new", "equally long"),
        ("x1: [1, 2, 3]", "x1: [1, 2, 2]", "given twice"),
        ("labels: [1, 2, 1]", "labels: [0, 1, 1]", ">= 1"),
        ("labels: [1, 2, 1]", "labels: [1, 1, 1]", "all be the same"),
        ("goal: 0.1", "goal: 5", "variance"),
    ],
)
def test_a_flawed_variant_is_explained(tmp_path, old, new, words):
    text = """variants:
      51:
        grnn: {x: [1, 2, 3], t: [1, 4, 2], spread: 1, new: 4}
        rbf: {x: [1, 2, 3], t: [1, 4, 2], spread: 1, goal: 0.1}
        pnn: {x1: [1, 2, 3], labels: [1, 2, 1], spread: 1}
    """
    (tmp_path / "variants").mkdir()
    (tmp_path / "variants" / "rbf.yaml").write_text(text.replace(old, new))
    with pytest.raises(UserError, match=words):
        Variants(LAB, tmp_path)

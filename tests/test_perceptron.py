from fractions import Fraction

import numpy as np
import pytest
from conftest import RIGHT
from hypothesis import given
from hypothesis import strategies as st
from scipy.optimize import linprog
from sklearn.linear_model import Perceptron

from benchmarks import trial
from grader import labs
from grader.judges.network import threshold_network
from grader.labs.casebook import Casebook
from grader.labs.perceptron import data
from grader.labs.variants import Variants
from reference import perceptron

LAB = labs.find("perceptron")
VARIANTS = trial.variants(LAB)
# MathWorks, Neural Network Toolbox User's Guide R2015b, p. 10-14.
GUIDE_X, GUIDE_T = np.array([[2.0, 2], [1, -2], [-2, 2], [-1, 1]]), np.array([[0.0], [1], [0], [1]])
seeds = st.integers(0, 2**32)


def listed(arrays):
    return [array.tolist() for array in arrays]


def test_the_guides_example_after_one_pass_and_at_the_end():
    W, b = perceptron.train(GUIDE_X, GUIDE_T, 1)
    assert listed([W, b]) == [[[-3, -1]], [0]]
    assert perceptron.simulate(W, b, GUIDE_X).ravel().tolist() == [0, 0, 1, 1]
    assert listed(perceptron.train(GUIDE_X, GUIDE_T, 100)) == [[[-2, -3]], [1]]


def test_the_manuals_six_points():
    W, b = perceptron.train(perceptron.SIX_X, perceptron.SIX_T, 100)
    assert [*W[0], *b] == pytest.approx([4, -3.6, 0])


@given(seeds, st.integers(1, 6))
def test_training_agrees_with_scikit_learn(seed, epochs):
    rng = np.random.default_rng(seed)
    X, T = rng.normal(size=(12, 3)), rng.permutation([0.0, 1] * 6)[:, None]
    # At a net input of zero scikit-learn always updates, and we do only for class 0.
    T[:2] = [[0], [1]]
    theirs = Perceptron(max_iter=epochs, tol=None, shuffle=False).fit(X, T.ravel())
    W, b = perceptron.train(X, T, epochs)
    np.testing.assert_allclose([*W[0], *b], [*theirs.coef_[0], *theirs.intercept_], atol=1e-12)


@given(seeds)
def test_the_judges_evaluator_agrees_with_the_reference(seed):
    rng = np.random.default_rng(seed)
    X, W1, b1, W2, b2 = (data.halves(rng, *s) for s in [(9, 2), (3, 2), (3,), (2, 3), (2,)])
    expected = perceptron.two_layer(W1, b1, W2, b2, X)
    assert (threshold_network([(W1, b1), (W2, b2)], X) == expected).all()


def test_the_separable_rows_are_those_that_linear_programming_finds():
    def feasible(X, T):
        signed = (1 - 2 * T) * np.column_stack([X, np.ones(len(X))])
        return linprog(np.zeros(3), signed, -np.ones(len(X)), bounds=(None, None)).success

    rows = {number: VARIANTS[number] for number in range(1, 51)}
    expected = [9, 19, 26, 30, 36, 39, 43, 45, 49]
    assert [n for n, row in rows.items() if feasible(row.X, row.T)] == expected
    assert [n for n, row in rows.items() if perceptron.separable(row.X, row.T)] == expected


def test_the_rows_that_the_manual_prints_oddly():
    assert VARIANTS[27].y == [1, 0, 1, 1, 0]
    assert len(VARIANTS[50].y) == 6


def test_every_key_is_right_in_exact_arithmetic_with_a_margin():
    def layer(W, b, x):
        sums = [
            sum(Fraction(str(w)) * Fraction(str(v)) for w, v in zip(row, x, strict=True))
            + Fraction(str(bias))
            for row, bias in zip(W, b, strict=True)
        ]
        assert min(map(abs, sums)) >= Fraction(1, 20)
        return [int(total > 0) for total in sums]

    generated = Variants(LAB, secret="some secret")
    for variant in map(generated.__getitem__, range(61)):
        net = LAB.answers(variant)["variant"]
        outputs = [
            layer(net["W2"], net["b2"], layer(net["W1"], net["b1"], x))[0]
            for x in zip(variant.x1, variant.x2, strict=True)
        ]
        assert outputs == variant.y
        assert len(net["b1"]) <= 2


def test_further_variants_and_hidden_cases_follow_the_secret():
    def drawn(secret):
        casebook = Casebook(LAB, Variants(LAB, secret=secret), secret)
        checks = [check for task in casebook.tasks(1) for check in task.checks]
        hidden = {case.encoded for check in checks for case in check.cases if case.hidden}
        return casebook.variants[51], hidden

    (variant, cases), (other_variant, other_cases) = drawn("one"), drawn("two")
    assert drawn("one") == (variant, cases)
    assert variant != other_variant
    assert cases and cases.isdisjoint(other_cases)


def test_a_rule_that_separates_with_other_weights_keeps_the_quality_points(grade):
    result = grade(
        "perceptron",
        RIGHT.replace("np.outer(e, x)", "np.outer(e, x) / 2").replace("b += e", "b += e / 2"),
    )
    (train,) = [task for task in result.tasks if not task.passed]
    assert [check.score for check in train.checks] == [0, 15]
    assert [hint.name for hint in train.mistakes] == ["learning-rate"]


@pytest.mark.parametrize("secret", ["", "hidden"])
def test_follow_through_suits_code_written_for_lists(grade, secret):
    source = trial.solutions(LAB, "right_loops.py")["right_loops"].replace("n >= 0", "n > 0")
    result = grade("perceptron", trial.with_answers(LAB, source, 7), secret=secret)
    assert result.score == 96
    assert "with a right `hardlim`" in result.tasks[1].credit


def test_the_key_of_another_variant_earns_nothing_for_the_variant(grade):
    assert [task.name for task in grade("perceptron", RIGHT, 8).tasks if not task.passed] == [
        "answers.variant"
    ]


def test_stopping_after_a_pass_with_one_error_fails_under_any_secret():
    (train,) = [task for task in labs.find("perceptron").tasks if task.name == "train"]

    def stops_early(X, T, epochs):
        W, b = np.zeros((1, 2)), np.zeros(1)
        for _pass in range(epochs):
            errors = 0
            for x, t in zip(X, T, strict=True):
                e = t - (W @ x + b >= 0)
                W, b, errors = W + np.outer(e, x), b + e, errors + e.any()
            if errors <= 1:
                break
        return W, b

    fixed = train.makers[1]()
    assert not all(case.judge(stops_early(*case.arguments)).passed for case in fixed)

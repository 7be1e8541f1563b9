"""The adaptation lab. "The guide" is MathWorks' Neural Network Toolbox User's Guide, R2015b."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal
from scipy.signal import lfilter, lfiltic
from sklearn.linear_model import SGDRegressor
from test_judges import junk, numbers, travelled

from benchmarks import trial
from grader.core.cases import Wrong
from grader.core.figures import Figure
from grader.errors import UserError
from grader.judges import filters
from grader.labs.adaptation import LAB, data, tasks
from grader.labs.casebook import Casebook
from grader.labs.variants import Variants
from grader.reports import drawing
from reference import adaptation
from reference.adaptation import Net

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")

VARIANTS = trial.variants(LAB)
LOOPS = trial.solutions(LAB, "right_loops.py")["right_loops"]
# The manual's second example: the adapted filter, simulated.
MANUAL_Y = [0.0201, -0.9411, 0.0282, 1.9344, 0.9732, -0.9411, 0.0282, 0.9732, 0.0201, 0.9813]


def zeros(inputs, **options):
    return Net(np.zeros((1, inputs)), np.zeros(1), **options)


def sequence(values):
    return np.array(values, float).reshape(len(values), 1, -1)


def lost(result):
    return {t.name: [hint.name for hint in t.mistakes] for t in result.tasks if not t.passed}


@pytest.mark.parametrize(("passes", "outputs"), [(3, [0, 1, 0, 1]), (2, [0, 0, 0, 1])])
def test_the_manuals_perceptron_answers_its_targets_only_in_the_third_pass(passes, outputs):
    W, b, Y, _E = adaptation.adapt_perceptron(*zeros(2)[:2], data.MANUAL_X, data.MANUAL_T, passes)
    assert Y.ravel().tolist() == outputs
    assert (W.tolist(), b.tolist()) == ([[-2, -3]], [1])  # the guide, p. 10-14


def test_the_manuals_filter_after_80_passes():
    variant = VARIANTS[0]
    P, T = sequence(variant.x), sequence(variant.t)
    Y = adaptation.sim(adaptation.trains(zeros(2, delays=[0, 1]), P, T, 0.01, 80), P).Y
    assert Y.ravel().round(4).tolist() == MANUAL_Y
    assert round(filters.mse(T - Y), 4) == 0.0015


def test_the_key_of_variant_0_prints_both_examples_of_the_manual():
    _adapting, simulating, _orders, perceptron, _feedback = LAB.key(VARIANTS[0]).sections
    assert [float(row[-1]) for row in simulating.tables[0].rows] == MANUAL_Y
    assert "0.0015" in simulating.paragraphs[0]
    assert [row[2] for row in perceptron.tables[0].rows[-4:]] == ["0", "1", "0", "1"]


def test_the_guides_static_sequence():  # p. 1-29
    P = sequence([[1, 2], [2, 1], [2, 3], [3, 1]])
    run = adaptation.adapt(zeros(2), P, sequence([4, 5, 7, 7]), lr=0.1)
    assert_allclose([run.Y.ravel(), run.E.ravel()], [[0, 2, 6, 5.8], [4, 3, 1, 1.2]])


def test_the_guides_dynamic_net_without_a_bias():  # pp. 1-30 and 1-33
    net, P, Pi = zeros(2, delays=[0, 1], learns_bias=False), sequence([2, 3, 4]), sequence([1])
    run = adaptation.adapt(net, P, sequence([3, 5, 7]), Pi, lr=0.1)
    assert_allclose([run.Y.ravel(), run.E.ravel()], [[0, 2.4, 7.98], [3, 2.6, -0.98]])
    assert_allclose(adaptation.trainb(net, P, sequence([3, 5, 6]), 0.02, 1, Pi).W, [[0.9, 0.62]])


def test_the_guides_two_concurrent_sequences():  # p. 1-27
    P = np.array([[1.0, 4], [2, 3], [3, 2], [4, 1]])[..., None]
    Y = adaptation.sim(Net(np.array([[1.0, 2]]), np.zeros(1), [0, 1]), P).Y
    assert Y[..., 0].T.tolist() == [[1, 4, 7, 10], [4, 11, 8, 5]]


def test_the_guides_filter():  # p. 8-11
    net = Net(np.array([[7.0, 8, 9]]), np.zeros(1), [0, 1, 2])
    run = adaptation.sim(net, sequence([3, 4, 5, 6]), sequence([1, 2]))
    assert (run.Y.ravel().tolist(), run.Pf.ravel().tolist()) == ([46, 70, 94, 118], [5, 6])


def test_the_guides_batch_training_meets_its_goal_in_64_epochs():  # p. 10-29
    X, T = data.MANUAL_X, data.MANUAL_T
    net = adaptation.trainb(zeros(2), X[None], T[None], 0.01, 1000, goal=0.1)
    assert np.append(net.W, net.b).round(4).tolist() == [-0.0615, -0.2194, 0.5899]
    run = adaptation.sim(net, X[None])
    assert run.Y.ravel().round(4).tolist() == [0.0282, 0.9672, 0.2741, 0.432]
    assert round(filters.mse(T - run.Y), 4) == 0.0999
    assert_allclose(adaptation.adapt_batch(*zeros(2)[:2], X, T, 0.01, 64)[0], net.W)


@pytest.mark.parametrize("seed", range(5))
def test_the_filter_is_scikit_learns_stochastic_descent(seed):
    rng = np.random.default_rng(seed)
    line, T, W, b = (rng.normal(size=shape) for shape in [(23, 2), (20, 1), (1, 6), 1])
    ours = adaptation.adapt_linear(W, b, line[3:], T, 0.03, [0, 2, 3], line[:3], 4)
    theirs = SGDRegressor(
        penalty=None, learning_rate="constant", eta0=0.03, shuffle=False, max_iter=4, tol=None
    ).fit(np.hstack([line[3:], line[1:-2], line[:-3]]), T[:, 0], W[0].copy(), b.copy())
    assert_allclose(np.append(*ours[:2]), np.append(theirs.coef_, theirs.intercept_))


def test_feedback_is_scipys_recursive_filter():
    x, Ai = np.random.default_rng(0).normal(size=12), np.array([[0.3], [-1], [2]])
    poles = [1, -0.5, 0, 0.2]
    y = lfilter([1.5], poles, x, zi=lfiltic([1.5], poles, Ai[::-1, 0]))[0]
    Y, Af = adaptation.sim_feedback([[1.5]], [[0.5, -0.2]], np.zeros(1), x[:, None], [1, 3], Ai)
    assert_allclose(Y[:, 0], y)
    assert_allclose(Af[:, 0], y[-3:])


def test_a_run_continues_from_the_lines_that_the_last_one_left():
    rng = np.random.default_rng(0)
    net = Net(rng.normal(size=(2, 10)) / 4, np.ones(2), [0, 2], [1, 3])
    P, T = rng.normal(size=(9, 4, 3)), rng.normal(size=(9, 4, 2))
    whole, head = (adaptation.adapt(net, P[:end], T[:end], lr=0.01) for end in (9, 2))
    tail = adaptation.adapt(head.net, P[2:], T[2:], head.Pf, head.Af, lr=0.01)
    assert_allclose(np.concatenate([head.Y, tail.Y]), whole.Y)
    assert_allclose(tail.net.W, whole.net.W)
    assert not np.allclose(whole.net.W[:, 6:], net.W[:, 6:]), "the feedback weights learn too"


def test_the_cyclic_order_is_the_sequence_and_the_random_one_a_shuffle_of_it():
    rng = np.random.default_rng(0)
    X, T = rng.normal(size=(6, 2)), rng.normal(size=(6, 1))

    def in_order(rows, epochs):
        return adaptation.trains(zeros(2), X[rows, None], T[rows, None], 0.1, epochs).W

    assert_allclose(adaptation.trainc(zeros(2), X[None], T[None], 0.1, 3).W, in_order(range(6), 3))
    shuffles = np.random.default_rng(5)
    rows = np.concatenate([shuffles.permutation(6), shuffles.permutation(6)])
    assert_allclose(
        adaptation.trainr(zeros(2), X[None], T[None], 0.1, 2, seed=5).W, in_order(rows, 1)
    )


def test_every_variant_is_different_and_is_learned():
    variants = [VARIANTS[number] for number in VARIANTS.assignable]
    assert len({tuple(variant.t) for variant in variants}) == 50
    for variant in variants:
        E = adaptation.adapt_linear(*variant.arguments(variant.passes))[3]
        assert filters.mse(E) < 0.02 * variant.T.var()


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ("t: [1, 2], delays: [0, 1], lr: 0.1", "equally long"),
        ("t: [1, 2, 3], delays: [1, 0], lr: 0.1", "must increase"),
        ("t: [1, 2, 3], delays: [0], lr: 0.1", "at least 1"),
        ("t: [1, 2, 3], delays: [0, 1], lr: 0.5", "below 0.143"),
    ],
)
def test_a_faulty_variant_is_explained(tmp_path, fields, cause):
    (tmp_path / "variants").mkdir()
    text = f"variants:\n  51: {{x: [1, 2, 3], passes: 2, {fields}}}"
    (tmp_path / "variants" / "adaptation.yaml").write_text(text)
    with pytest.raises(UserError, match=cause):
        Variants(LAB, tmp_path)


@pytest.mark.parametrize("predict", [True, False])
def test_lazy_filters_get_no_credit_for_the_continuation(predict):
    rng = np.random.default_rng(0)
    for _draw in range(25):
        arguments, judge = data.continued_signal(rng, predict)
        T = arguments[3]
        untrained, constant, repeat = ([0, 0, 0], 0), ([0, 0, 0], T.mean()), ([1, 0, 0], 0)
        # Each also claims to have made no error.
        scores = [judge((W, b, T, 0 * T, [0, 0])).score for W, b in (untrained, constant, repeat)]
        assert scores == [0, 0, 0]
        assert judge(adaptation.adapt_linear(*arguments)).passed


def test_credit_for_the_continuation_falls_between_the_two_thresholds():
    judge = filters.Predicts(np.zeros((1, 2)), np.zeros((1, 1)), trivial=1.0)
    scores = [judge(([0, 0], error**0.5, 0, 0, 0)).score for error in (0.14, 0.325, 0.51, 9)]
    assert scores == pytest.approx([1, 0.5, 0, 0])


def test_the_report_rebuilds_the_weights_of_each_step():
    variant = VARIANTS[7]
    first = next(tasks.own_signal(variant))
    table, _figure = first.judge.draw(adaptation.adapt_linear(*first.arguments), "")
    traced = LAB.key(variant).sections[0].tables[1]
    assert_allclose(np.array(table.rows, float), np.array(traced.rows, float), atol=2e-4)


def test_a_wrong_delay_line_costs_once(grade):
    result = grade("adaptation", LOOPS.replace("Xi[len(Xi) + t - d]", "Xi[d - t - 1]"))
    assert lost(result) == {"delay_inputs": ["initial-line-reversed"]}


def test_a_line_that_forgets_its_start_loses_only_the_short_case(grade):
    result = grade("adaptation", LOOPS.replace("everything[-len(Xi) :]", "X[-len(Xi) :]"))
    assert (result.score, lost(result)) == (97, {"delay_inputs": ["final-line-short"]})


@pytest.mark.parametrize(
    ("old", "new", "task", "mistake"),
    [
        ("line.pop(0)\n        line.append(Y[-1])", "pass", "sim_feedback", "not-fed-back"),
        ("line[len(line) - d]", "line[d - 1]", "sim_feedback", None),
        ("E[q], lr)", "E[q], lr / len(X))", "adapt_batch", "mean-for-sum"),
        ("T, lr, passes, float", "T, 2 * lr, passes, float", "adapt_linear", "factor-two"),
        ("n >= 0", "n > 0", "adapt_perceptron", "zero-does-not-fire"),
    ],
)
def test_mistakes_in_other_code_are_named_or_left_unnamed(grade, old, new, task, mistake):
    assert lost(grade("adaptation", LOOPS.replace(old, new))) == {task: [mistake] * bool(mistake)}


def test_memorising_the_self_check_earns_nothing(grade):
    source = "import numpy as np\n"
    for task in Casebook(LAB, VARIANTS).tasks(7):
        known = {}
        for case in (case for check in task.checks for case in check.cases):
            result = getattr(adaptation, task.function)(*case.arguments)
            seen = str([np.asarray(each).tolist() for each in case.arguments])
            known[seen] = [part.tolist() for part in result]
        source += f"def {task.function}(*given):\n"
        source += f"    return {known}.get(str([np.asarray(each).tolist() for each in given]))\n"
    assert [grade("adaptation", source, secret="").score, grade("adaptation", source).score] == [
        100,
        0,
    ]


def vectors(size):
    return st.lists(numbers, min_size=size, max_size=size)


@given(junk | st.tuples(*[junk] * 5) | st.tuples(vectors(2), numbers, vectors(3), vectors(3), junk))
def test_no_answer_breaks_a_judge_or_its_picture(value):
    variant, value = data.Variant([1, -2, 2], [1, 0, 3], [0, 1], 0.1, 2), travelled(value)
    judges = [case.judge for case in tasks.own_signal(variant)]
    for judge in [*judges, filters.Predicts(variant.Xd, variant.T, 0.01)]:
        assert 0 <= judge(value).score <= 1
        assert isinstance(judge.present(value), str)
        try:
            pictures = judge.draw(value, "")
        except Wrong:
            continue
        assert all("nan" not in drawing.svg(p) for p in pictures if isinstance(p, Figure))


def test_the_stand_in_takes_lists():
    Xd, Xf = adaptation.delay_inputs([[3], [4]], [0, 2], [[1], [2]])
    assert_array_equal(Xd, [[3, 1], [4, 2]])
    assert_array_equal(Xf, [[3], [4]])

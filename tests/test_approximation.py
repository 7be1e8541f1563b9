import numpy as np
import pytest
from scipy.stats import binom

from benchmarks import fit_margins, trial
from grader import labs
from grader.judges.formula import evaluate
from grader.labs.approximation import data, tasks
from reference import approximation

LAB = labs.find("approximation")
LOOPS = trial.solutions(LAB, "right_loops.py")["right_loops"]
TRAINING = "net = train(start, inputs(X), targets(T))"
FIT = "fit(X_train, T_train, hidden, rng=rng)"
UNTRAINED = "fold(nguyen_widrow(len(X_train.T), hidden, 1), scale_of(X_train), scale_of(T_train))"


def edited(source, old, new):
    assert source.count(old) == 1
    return source.replace(old, new)


def lost(result):
    return {task.name: task.max_score - task.score for task in result.tasks if not task.passed}


@pytest.mark.parametrize(
    ("old", "new", "cost"),
    [
        (TRAINING, "net = start", {"fit": 35}),
        (TRAINING, "net = start | {'W2': 0 * start['W2']}", {"fit": 35}),
        ("(X.shape[1], hidden, T.shape[1], rng)", "(X.shape[1], 12, T.shape[1], rng)", {"fit": 35}),
        (FIT, UNTRAINED, {"study": 10}),
        ("error(net, X_test, T_test)", "0.01", {"study": 22}),
        ("error(net, X_train, T_train)", "0.9 * error(net, X_train, T_train)", {"study": 22}),
    ],
    ids=["untrained", "constant", "too large", "untrained study", "made up", "flattered"],
)
def test_lazy_answers_earn_none_of_their_tasks_quality_points(grade, old, new, cost):
    assert lost(grade("approximation", edited(LAB.source, old, new))) == cost


def test_one_mistake_costs_once(grade):
    source = edited(LOOPS, "sum(squares) / len(squares)", "sum(squares)")
    result = grade("approximation", edited(source, "range(40)", "range(5)"))
    assert lost(result) == {"error": 5}


def test_nets_no_better_than_a_plane_are_flagged_for_the_defence():
    judge = data.winner_judge(trial.variants(LAB)[7], np.random.default_rng(0))
    X, T = judge.study.training.X, judge.study.training.T
    *slopes, constant = np.linalg.lstsq(np.c_[X, np.ones(len(X))], T)[0].ravel()

    def record(hidden):
        first = np.eye(hidden)[:, :1]
        net = {"W1": first * slopes * 1e-4, "b1": np.zeros(hidden), "W2": first.T * 1e4}
        net["b2"] = constant
        errors = [
            approximation.error(net, s.X, s.T) for s in (judge.study.training, judge.study.test)
        ]
        return {"hidden": hidden, "net": net, "train_error": errors[0], "test_error": errors[1]}

    verdict = judge([record(hidden) for hidden in data.SIZES * data.STARTS])
    assert verdict.passed
    assert "plane" in verdict.flag


def test_a_plane_earns_half_and_slow_descent_earns_all():
    rng = np.random.default_rng(0)
    judge = data.drawn_table(rng, 3, 1, 4)
    X, T = judge.training.X, judge.training.T
    *slopes, constant = np.linalg.lstsq(np.c_[X, np.ones(len(X))], T)[0].ravel()
    first = np.eye(4)[:, :1]
    plane = {"W1": first * slopes / 100, "b1": np.zeros(4), "W2": first.T * 100, "b2": constant}
    assert (judge(plane).score, judge(plane).mistake.name) == (0.5, "net-is-a-plane")
    slow = fit_margins.WAYS["descent on 0…1, 0.1 × 1000"]
    assert judge(fit_margins.trained(judge, slow, rng)).passed


def test_the_report_and_the_key_list_30_nets_and_one_winner(grade):
    report = grade("approximation", LAB.source)
    key = LAB.key(trial.variants(LAB)[7])
    for table in (report.tables[0], key.sections[0].tables[0]):
        cells = [cell for row in table.rows for cell in row[1:]]
        assert (len(cells), sum("★" in cell for cell in cells)) == (30, 1)
    assert "tanh(" in report.tables[1].caption
    table = np.array(trial.variants(LAB)[7].table)
    Y = evaluate(key.sections[1].paragraphs[0].strip("`").removeprefix("y ="), table[:, :-1])
    assert np.mean((Y - table[:, -1]) ** 2) < 0.05 * table[:, -1].var()


@pytest.mark.parametrize(
    "order",
    [
        "np.roll(np.arange(len(X)), np.random.randint(len(X)))",
        "np.append(np.random.permutation(len(X) - 1), len(X) - 1)",
    ],
    ids=["a random block", "never the last row"],
)
def test_a_split_that_is_only_partly_random_loses_that_check(grade, order):
    source = edited(LAB.source, "(rng or np.random.default_rng()).permutation(len(X))", order)
    assert lost(grade("approximation", source)) == {"split": 5}


def test_a_fair_split_almost_never_fails_by_chance():
    (case,) = tasks.randomness.makers[0](np.random.default_rng(0))
    rows, (fewest, most) = len(case.judge.each.X), case.judge.times
    count = binom(case.repeats, case.judge.each.count / rows)
    repeats = binom(case.repeats, case.repeats / 495)  # bounds the draws that repeat a set
    chance = rows * (count.cdf(fewest - 1) + count.sf(most))
    assert chance + repeats.sf(case.repeats - case.judge.distinct) < 1e-7

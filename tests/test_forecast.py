import pickle

import numpy as np
import pytest
from conftest import SECRET
from scipy.special import expit

from benchmarks import trial
from grader import labs
from grader.errors import UserError
from grader.labs.casebook import Casebook
from grader.labs.forecast import data
from grader.labs.variants import Variants
from grader.reports import pages
from reference import forecast

LAB = labs.find("forecast")
LOOPS = trial.solutions(LAB, "right_loops.py")["right_loops"]
LAZY = {
    "untrained": "fold(nguyen_widrow(width, hidden, 1), scale_of(X), scale_of(T))",
    "the mean": "dict(W1=np.random.rand(hidden, width), b1=zeros, W2=zeros, b2=T.mean())",
    "the last value": "dict(W1=last * 1e-6, b1=zeros, W2=last[:, -1] * 1e6, b2=0)",
    "a neuron for each window": "dict(W1=X, b1=T, W2=T, b2=0)",
}


def lost(result):
    return {task.name: task.max_score - task.score for task in result.tasks if not task.passed}


def own_series(variant, secret):
    fit = next(
        t for t in Casebook(LAB, trial.variants(LAB), secret).tasks(variant) if t.name == "fit"
    )
    return fit.checks[1].cases


def course_with(folder, values, entry="width: 4, hidden: 2"):
    (folder / "variants").mkdir()
    (folder / "variants/own.csv").write_text("level\n" + "\n".join(map(str, values)))
    text = f"variants:\n  51: {{{entry}, file: own.csv, column: level}}"
    (folder / "variants/forecast.yaml").write_text(text)
    return Variants(LAB, folder)


def test_the_logistic_function_is_scipys():
    s = np.linspace(-30, 30, 13)
    np.testing.assert_allclose(forecast.activate("logistic", s), expit(s))


def test_a_net_that_holds_a_sines_recurrence_forecasts_the_sine():
    # sin(t + 1) = 2 cos(1) sin(t) − sin(t − 1), and tanh is linear near zero.
    W1, W2 = np.array([[-1, 2 * np.cos(1)]]) * 1e-5, np.array([[1e5]])
    net = {"W1": W1, "b1": np.zeros(1), "W2": W2, "b2": np.zeros(1)}
    predicted = forecast.forecast(net, np.sin(range(5)), 20)
    np.testing.assert_allclose(predicted, np.sin(range(5, 25)), atol=1e-7)


def test_variants_do_not_change_with_the_version_of_numpy():
    assert trial.variants(LAB)[1].series[:3] == [558.3, 630.1, 637.7]
    sunspots = trial.variants(LAB)[0]
    assert (sunspots.series[0], sunspots.series[1957 - 1870]) == (139, 190.2)


@pytest.mark.parametrize("net", LAZY.values(), ids=LAZY)
def test_a_lazy_net_earns_nothing(grade, net):
    source = f"""{LAB.source}
def fit(series, width, hidden):
    X, T = windows(series, width)
    zeros, last = np.zeros(hidden), np.zeros((hidden, width))
    last[0, -1] = 1
    return {net}
"""
    for variant in (0, 7, 10):
        assert lost(grade("forecast", source, variant)) == {"fit": 40}


def test_weights_written_into_the_file_earn_nothing(grade):
    net = data.reference_net(trial.variants(LAB)[7])
    weights = {name: part.tolist() for name, part in net.items()}
    source = f"{LAB.source}\ndef fit(series, width, hidden):\n    return {weights}\n"
    assert lost(grade("forecast", source)) == {"fit": 40}


@pytest.mark.parametrize(
    ("old", "new", "cost"),
    [
        ("    total = b\n", "    total = -b if name == 'threshold' else b\n", {"neuron": 6}),
        ("return math.tanh(s)", "return math.tanh(s / 2)", {"activate": 8}),
        ("float(series[end])", "float(series[end - 1])", {"windows": 12}),
    ],
)
def test_one_mistake_costs_once(grade, old, new, cost):
    assert lost(grade("forecast", LOOPS.replace(old, new))) == cost


def test_the_continuation_depends_on_the_secret_and_stays_out_of_the_report(grade):
    one, other = own_series(7, SECRET)[0], own_series(7, "another")[0]
    np.testing.assert_array_equal(one.arguments[0], other.arguments[0])
    assert not np.array_equal(one.judge.held.T, other.judge.held.T)
    result = grade("forecast", LAB.source)
    figure = result.figures[-1]
    assert "Repeating the last value" in dict(figure.measures)
    drawn = {y for layer in figure.layers for path in layer.paths for _x, y in path}
    unseen = set(one.judge.held.T.ravel()) - set(one.arguments[0])
    assert unseen
    assert not drawn & unseen


def test_an_instructors_series_is_a_variant_with_a_key(tmp_path):
    values = (50 + 9 * np.sin(0.8 * np.arange(100))).round(2).tolist()
    variant = course_with(tmp_path, values)[51]
    assert (variant.series, variant.continuation) == (values[:75], values[75:])
    assert b"repeating the last value" in pages.key_page("", 51, LAB.key(variant), [])


def test_a_random_walk_is_refused(tmp_path):
    variants = course_with(tmp_path, np.random.default_rng(0).normal(size=200).cumsum())
    with pytest.raises(UserError, match="cannot be graded fairly"):
        Casebook(LAB, variants).tasks(51)


@pytest.mark.parametrize(
    ("count", "entry", "message"),
    [
        (301, "width: 4, hidden: 2", "has 301 values, and a series needs 60 to 300"),
        (90, "width: 4, hidden: 2, rows: [20, 91]", "has 90 values"),
        (90, "width: 0, hidden: 2", "line 2.*width"),
    ],
)
def test_a_faulty_variant_is_told_its_fault(tmp_path, count, entry, message):
    with pytest.raises(UserError, match=message):
        course_with(tmp_path, range(count), entry)


def test_a_kit_holds_no_continuation_of_a_real_series():
    variants = trial.variants(LAB).listed
    real = {number: each for number, each in variants.items() if not each.process}
    syllabus = trial.kit(LAB, *real.keys() - {0}).syllabus
    frozen = pickle.dumps(syllabus, protocol=5)
    for number, variant in real.items():
        # As a window, as targets, or in the series that another variant is given.
        assert np.array(variant.continuation[10:15]).tobytes() not in frozen
        fit = next(task for task in syllabus.tasks(number) if task.name == "fit")
        for case in fit.checks[1].cases:
            assert case.judge.held is case.judge.training
            verdict = case.judge(forecast.fit(*case.arguments, rng=np.random.default_rng(1)))
            assert verdict.passed and "the kit does not hold" in verdict.summary
            assert not case.judge(
                data.random_net(np.random.default_rng(1), *case.arguments[1:])
            ).passed
        assert own_series(number, SECRET)[0].judge.held.T[:, 0].tolist() == variant.continuation

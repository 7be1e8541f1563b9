"""The backprop lab: its reference, and the marking of a table worked by hand."""

import math
import re

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from sklearn.neural_network import MLPRegressor
from test_judges import junk, numbers, pairs, travelled

from benchmarks import trial
from grader.core.cases import Wrong
from grader.errors import UserError
from grader.judges import learning_curve
from grader.judges.step_table import WorkedRow
from grader.labs.backprop import LAB, data, tasks
from grader.labs.variants import Variants
from grader.reports import drawing, pages
from reference import backprop

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")

VARIANTS = trial.variants(LAB)
ASSIGNED = [VARIANTS[number] for number in VARIANTS.assignable]
LOOPS = trial.solutions(LAB, "right_loops.py")["right_loops"]
# Table П2 of the manual, but for its misprinted W2, which is from the formula with A1.
MANUAL = {
    "A1": [0.321, 0.368],
    "A2": 0.446,
    "e": 1.261,
    "N2": -2.522,
    "N1": [-0.049, 0.1],
    "W1": [-0.265, -0.42],
    "B1": [-0.475, -0.14],
    "W2": [0.171, -0.077],
    "B2": 0.732,
}


def rounded(value):
    return np.round(value, 3)


def cut(value):
    return np.trunc(np.round(value * 1000, 6)) / 1000


def by_hand(variant, order=0, r=rounded, **slips):
    """The table with every operation rounded by `r`. A slip is a function of the rows so far."""
    W1, b1, W2, x, lr = *np.array([variant.W1, variant.b1, variant.W2]), variant.x, variant.lr

    def product(*factors):
        first, *others = np.roll(np.broadcast_arrays(*factors), order, axis=0)
        for factor in others:
            first = r(first * factor)
        return first

    formulas = {
        "A1": lambda _: 1 / (1 + r(np.exp(-r(W1 * x + b1)))),
        "A2": lambda rows: product(W2, rows["A1"]).sum() + variant.b2,
        "e": lambda rows: variant.t - rows["A2"],
        "N2": lambda rows: -2 * rows["e"],
        "N1": lambda rows: product(rows["A1"], 1 - rows["A1"], W2, rows["N2"]),
        "W1": lambda rows: W1 - product(lr, rows["N1"], x),
        "B1": lambda rows: b1 - product(lr, rows["N1"]),
        "W2": lambda rows: W2 - product(lr, rows["N2"], rows["A1"]),
        "B2": lambda rows: variant.b2 - product(lr, rows["N2"]),
    }
    rows = {}
    for name, formula in (formulas | slips).items():
        rows[name] = r(formula(rows))
    return {name: row.tolist() for name, row in rows.items()}


def faults(variant, table):
    """Each row that loses points, with the mistake that is named."""
    step = variant.step
    verdicts = {name: WorkedRow(step, name)(table) for name in MANUAL}
    return {name: v.mistake and v.mistake.name for name, v in verdicts.items() if not v.passed}


def lost(result):
    return {t.name: [hint.name for hint in t.mistakes] for t in result.tasks if not t.passed}


def with_table(table):
    return f"{LOOPS}\n\ndef answers():\n    return {table!r}\n"


def test_the_reference_and_the_key_give_the_manuals_table():
    key = LAB.key(VARIANTS[0])
    assert backprop.answers() == key.answers == MANUAL
    printed = [float(row[-1].replace("−", "-")) for row in key.sections[0].tables[0].rows]
    assert printed == np.hstack(list(MANUAL.values())).tolist()


@pytest.mark.parametrize("sizes", [(1, 2, 1), (3, 4, 2), (2, 5, 3)])
def test_a_step_follows_the_finite_differences_of_the_squared_error(sizes):
    rng = np.random.default_rng(sizes)
    weights, x, t = data.network(rng, *sizes), rng.normal(size=sizes[0]), rng.normal(size=sizes[2])
    for old, new in zip(weights, backprop.step(*weights, x, t, 0.3), strict=True):
        for index in np.ndindex(old.shape):
            errors, middle = [], old[index]
            for old[index] in (middle + 1e-6, middle - 1e-6, middle):
                errors.append(np.sum((t - learning_curve.outputs(weights, x)) ** 2))
            slope = (errors[0] - errors[1]) / 2e-6
            assert new[index] == pytest.approx(middle - 0.3 * slope, abs=1e-7)


@pytest.mark.parametrize("sizes", [(1, 2, 1), (3, 4, 1), (2, 5, 3)])
def test_training_is_scikit_learns_at_twice_the_rate(sizes):
    rng = np.random.default_rng(sizes)
    weights = W1, b1, W2, b2 = data.network(rng, *sizes)
    X, T = rng.normal(size=(8, sizes[0])), rng.normal(size=(8, sizes[2]))
    plain = {"solver": "sgd", "alpha": 0, "batch_size": 1, "momentum": 0, "shuffle": False}
    theirs = MLPRegressor(
        hidden_layer_sizes=sizes[1], activation="logistic", learning_rate_init=2 * 0.1, **plain
    ).partial_fit(X, T.squeeze())
    parts = [theirs.coefs_[0].T, theirs.intercepts_[0], theirs.coefs_[1].T, theirs.intercepts_[1]]
    for part, start in zip(parts, (W1, b1, W2, b2), strict=True):
        part[...] = start
    for _epoch in range(3):
        theirs.partial_fit(X, T.squeeze())
    for ours, part in zip(backprop.train(*weights, X, T, 0.1, 3), parts, strict=True):
        assert_allclose(ours, part)


def test_the_judge_works_the_table_as_the_reference_does():
    for step in (variant.step for variant in ASSIGNED):
        for name, row in step.following(step.right).items():
            assert_allclose(row, step.right[name])


def test_every_variant_is_different_fair_and_on_the_manuals_function():
    assert len(set(ASSIGNED)) == 50
    for variant in ASSIGNED:
        assert data.is_fair(variant.step)
        assert variant.t == round(1 + math.sin(math.pi * variant.x / 4), 3)
    assert not data.is_fair(VARIANTS[0].step), "its first hidden weight moves by only 0.005"


def test_a_faulty_variant_is_explained(tmp_path):
    (tmp_path / "variants").mkdir()
    text = "variants:\n  51: {W1: [1], b1: [0, 0], W2: [1, 1], b2: 0, x: 1, t: 1, lr: 0.1}"
    (tmp_path / "variants" / "backprop.yaml").write_text(text)
    with pytest.raises(UserError, match="51 → W1: Expected `array` of length 2"):
        Variants(LAB, tmp_path)


@pytest.mark.parametrize("order", range(4))
@pytest.mark.parametrize("shorten", [rounded, cut])
def test_a_table_with_three_decimals_at_every_operation_is_right(order, shorten):
    for variant in VARIANTS.listed.values():
        assert faults(variant, by_hand(variant, order, shorten)) == {}


@pytest.mark.parametrize("name", MANUAL)
def test_a_slip_costs_its_own_row_and_no_other(name):
    for variant in ASSIGNED[:20]:
        slipped = variant.step.right[name].squeeze() + 0.01
        assert list(faults(variant, by_hand(variant, **{name: lambda _, s=slipped: s}))) == [name]


def test_slips_by_hand_are_named():
    for variant in ASSIGNED[:20]:
        W2, lr = np.array(variant.W2), variant.lr
        new_W2 = variant.step.right["W2"]
        for name, slip, mistake in [
            ("e", lambda r, t=variant.t: r["A2"] - t, "wrong-sign"),
            ("N2", lambda r: -r["e"], "factor-two-missing"),
            ("N1", lambda r, W=W2: W * r["N2"], "derivative-left-out"),
            ("N1", lambda r: r["A1"] * (1 - r["A1"]) * r["N2"], "weights-left-out"),
            ("N1", lambda r, W=new_W2: r["A1"] * (1 - r["A1"]) * W * r["N2"], "updated-weights"),
            ("B2", lambda r, v=variant: v.b2 + v.lr * r["N2"], "wrong-sign"),
            ("W2", lambda r, W=W2, lr=lr: W - lr * r["N2"] * r["N1"], "manual-misprint"),
        ]:
            assert faults(variant, by_hand(variant, **{name: slip})) == {name: mistake}


def test_copying_the_manuals_table_is_told_of_the_misprint():
    assert faults(VARIANTS[0], MANUAL | {"W2": [-0.171, 0.140]}) == {"W2": "manual-misprint"}


def test_zeros_carry_nothing_through():
    for variant in ASSIGNED:
        from_no_error = by_hand(variant, e=lambda _: 0.0)
        assert list(faults(variant, from_no_error)) == list(MANUAL)[2:]
        zeros = {name: np.multiply(row, 0) for name, row in MANUAL.items()}
        assert list(faults(variant, zeros)) == list(MANUAL)
        from_saturation = by_hand(variant, A1=lambda _: np.ones(2))
        assert {"A1", "N1", "W1", "B1"} <= set(faults(variant, from_saturation))


def test_a_table_may_be_spelt_and_shaped_in_any_way():
    columns = {name.swapcase(): np.reshape(row, (-1, 1)) for name, row in MANUAL.items()}
    assert faults(VARIANTS[0], columns) == {}


@pytest.mark.parametrize("secret", ["", "a course"])
def test_the_report_marks_wrong_cells_and_never_gives_the_right_ones(grade, secret):
    right = LAB.answers(VARIANTS[7])
    wrong = {name: np.add(row, 0.7654).round(4).tolist() for name, row in right.items()}
    wrong["A1"][0] = right["A1"][0]
    del wrong["B2"]
    broken = with_table(wrong).replace("math.exp(-n))", "math.exp(-n)) + 1").replace("-2 *", "3 *")
    result = grade("backprop", broken.replace("range(epochs)", "range(2)"), secret=secret)
    (table,) = result.tables
    assert (0, 1) not in table.marked
    assert {(0, 2), (1, 1), (8, 1)} <= set(table.marked)
    page = re.sub(
        r"<(svg|img|style).*?(</svg>|>|</style>)", "", pages.report("", result, True).decode()
    )
    shown = np.abs(np.array(re.findall(r"\d+\.\d{3,}", page), float))
    secrets = np.abs(np.hstack(list(right.values())))[1:]
    assert np.abs(shown[:, None] - secrets).min() > 0.0005


def test_a_wrong_cell_costs_half_its_row(grade):
    table = LAB.answers(VARIANTS[7])
    table["W1"][1] += 0.01
    result = grade("backprop", with_table(table))
    assert (result.score, result.tables[0].marked) == (98, [(5, 2)])


@pytest.mark.parametrize(
    ("old", "new", "task", "mistakes"),
    [
        ("math.exp(-n)", "math.exp(n)", "logsig", ["exponent-sign"]),
        ("A1, layer(W2, b2, A1)", "A1, layer(W2, b1 * 0 + 1, A1)", "forward", []),
        ("-2 * error", "-error", "backward", ["factor-two-missing"]),
        ("W2[k][j] * N2[k]", "N2[k]", "backward", ["weights-left-out"]),
        ("lr * N[i] for", "lr * sum(N) for", "step", ["bias-gradient-summed"]),
        ("N2, A1, lr)", "N2, N1, lr)", "step", ["manual-misprint"]),
        ("range(epochs)", "range(1)", "train", ["single-epoch"]),
    ],
)
def test_a_mistake_in_plain_loops_costs_once(grade, old, new, task, mistakes):
    source = trial.with_answers(LAB, LOOPS.replace(old, new), 7)
    assert lost(grade("backprop", source)) == {task: mistakes}


@pytest.mark.parametrize(
    ("body", "score"),
    [
        ("[1 / (1 + math.exp(-each)) for each in n]", 4),
        ("1 / (1 + math.exp(-abs(n)))", 2),
        ("0.5", 0),
    ],
)
def test_logsig_may_take_vectors_only_but_must_be_right_on_both_sides(grade, body, score):
    result = grade("backprop", f"import math\ndef logsig(n):\n    return {body}\n")
    assert result.score == score


def test_untrained_weights_earn_nothing(grade):
    lazy = "def step(*given):\n    return given[:4]\ndef train(*given):\n    return given[:4]\n"
    assert grade("backprop", lazy).score == 0


tables = st.fixed_dictionaries(
    {name: pairs if np.ndim(row) else numbers for name, row in MANUAL.items()}
)


@given(junk | tables | st.dictionaries(st.sampled_from(list(MANUAL)), junk | pairs))
def test_no_table_breaks_its_judge(value):
    value, step = travelled(value), VARIANTS[7].step
    assert all(0 <= WorkedRow(step, name)(value).score <= 1 for name in MANUAL)
    assert len(WorkedRow(step, "e").draw(value, "")[0].rows) == len(MANUAL)


LAST_CHECKPOINT = list(tasks.learning_curve())[-1].judge


@given(junk | st.tuples(*[junk] * 4) | st.tuples(pairs, pairs, pairs, numbers))
def test_no_weights_break_the_learning_curve(value):
    value = travelled(value)
    assert LAST_CHECKPOINT(value).score == 0
    try:
        figures = LAST_CHECKPOINT.draw(value, "")
    except Wrong:
        return
    assert all("nan" not in drawing.svg(figure) for figure in figures)

"""The judges of approximation and forecast, on odd and hostile answers."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from test_judges import junk, nets, numbers, pairs, travelled

from grader.core.cases import Wrong
from grader.core.figures import Figure
from grader.judges.formula import Verbalizes
from grader.judges.next_value import Moved, PredictsNext
from grader.judges.splits import Splits, SplitsAtRandom
from grader.judges.study import SameRecord, Study, WinnerGeneralises
from grader.judges.tanh_nets import Sample, Trained, read_net
from grader.labs.approximation.tasks import SMALL_NET, SMALL_T, SMALL_X
from grader.reports import drawing
from reference import approximation

pytestmark = pytest.mark.filterwarnings("error")

SAMPLE = Sample(SMALL_X, SMALL_T)
STUDY, SPLITS = Study(SAMPLE, SAMPLE, [2], 1, lure=1), Splits(SMALL_X, SMALL_T, 1)
QUALITY = (SAMPLE, SAMPLE, 2, 7.0, 0.1, 0.25)
FORMULA = Verbalizes(read_net(SMALL_NET, 2, 2, 1), SMALL_X)
JUDGES = [
    Trained(*QUALITY),
    PredictsNext(*QUALITY),
    Moved((0, 1), (0, 1)),
    SPLITS,
    SplitsAtRandom(SPLITS, 2, (0, 3)),
    STUDY,
    WinnerGeneralises(STUDY, Trained(*QUALITY), 1.0),
    SameRecord({"hidden": 2, "net": SMALL_NET, "train_error": 1, "test_error": 1}),
    FORMULA,
]


def honest_record(net):
    with np.errstate(all="ignore"):
        error = approximation.error(net | {"W2": [net["W2"]]}, SMALL_X, SMALL_T)
    return {"hidden": 2, "net": net, "train_error": error, "test_error": error}


records = nets.map(honest_record) | st.fixed_dictionaries(
    {"hidden": st.just(2) | junk, "net": nets | junk, "train_error": junk, "test_error": numbers}
)
parts = st.sampled_from([SMALL_X[:2], SMALL_T[:2], SMALL_X[2:], SMALL_T[2:]]) | junk | pairs
splits = st.tuples(parts, parts, parts, parts)
pieces = st.sampled_from([*"+-*/(). 01e_j,'\\\0", "x1", "x3", "tanh", "if", "or", "1e308", "٣"])


@pytest.mark.parametrize(
    "answers",
    [
        junk,
        nets,
        records,
        st.tuples(records),
        splits | st.tuples(splits),
        st.lists(pieces).map("".join),
    ],
    ids=["junk", "nets", "records", "studies", "splits", "formulas"],
)
@given(data=st.data())
def test_no_answer_breaks_a_judge_or_its_picture(answers, data):
    value = travelled(data.draw(answers))
    for judge in JUDGES:
        assert 0 <= judge(value).score <= 1
        assert isinstance(judge.present(value), str)
        try:
            pictures = judge.draw(value, "")
        except Wrong:
            continue
        assert all("nan" not in drawing.svg(each) for each in pictures if isinstance(each, Figure))


def test_any_way_of_writing_the_formula_is_right():
    text = "+1 - -2e0*tanh((x1+.5) - x2/2.)\n - tanh(x1/4 + 2*x2 + -1)*3 + 0*-1e-05"
    assert FORMULA(text).passed


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("print(1)", "may not hold `print`"),
        ("x1.real", "may not hold `x1.real`"),
        ("y = x1", "may not hold `y`"),
        ("np.tanh(x1)", "may not hold `np.tanh`"),
        ("9**9**9**9", "may not hold `9**9**9**9`"),
        ("1if x1 else 2", "may not hold `if`"),
        ("tanh", "may not hold `tanh`"),
        ("tanh(x1", "cannot be read"),
        ("9" * 400, "cannot be read"),
        ("-" * 7000 + "1", "cannot be read"),
        ("1+" * 3500 + "1", "cannot be read"),
        ("1+" * 5000 + "1", "longer than 8000"),
        ("0/0", "your formula nan"),
    ],
    ids=lambda value: value[:12],
)
def test_text_that_is_no_such_formula_is_refused(text, message):
    verdict = FORMULA(text)
    assert verdict.score == 0
    assert message in verdict.message

"""Functions as arguments, answered by the grader, and the watch on random numbers."""

import pytest
from msgspec import Struct

from grader.core.attempt import Attempt
from grader.core.cases import PASS, Case, Judge, Task, Watcher, Wrong
from grader.sandbox import values
from grader.sandbox.limits import Limits
from grader.sandbox.program import Program
from grader.sandbox.values import Callback

SCALE = Callback("scale", ("x",))
TOTAL = Callback("total", ("items", "function"), applies=("function", "items"))


class Log:
    def __init__(self):
        self.calls, self.factor = [], 7

    def scale(self, x):
        if x == 13:
            raise Wrong("13 is unlucky")
        self.calls.append(x)
        return self.factor * float(x)

    def total(self, items, function):
        self.calls.append("total")
        results = [self.factor * x for x in items] if function == SCALE else function
        return [len(items), sum(results)]

    def _secret(self):
        return self.factor


class Logging(Watcher, frozen=True, eq=False):
    def start(self):
        return Log()


class Anything(Judge, frozen=True, eq=False):
    def decide(self, value):
        return PASS


class Seen(Struct):
    value: object
    calls: object
    drew_random: bool
    failure: object


@pytest.fixture
def watch(sandbox):
    def run(source, watcher=Logging(), cases=1, limits=Limits()):  # noqa: B008
        encoded = bytes(values.pack((SCALE, TOTAL)))
        listed = [
            Case((), Anything(), watcher=watcher, encoded=encoded, seed=n) for n in range(cases)
        ]
        with Program(sandbox, {"work.py": source}, ["work"]) as program:
            task = Task("work", "", [], "", [], [], [], limits, False)
            answers = Attempt(task).ask(program, listed)
        seen = [
            Seen(a.value.value, getattr(a.value.log, "calls", None), a.value.drew_random, a.failure)
            for a in answers
        ]
        return seen[0] if cases == 1 else seen

    return run


def returning(expression, top=""):
    return f"import numpy as np, random\n{top}\ndef work(scale, total):\n    return {expression}\n"


def test_calls_are_answered_and_logged_afresh_for_each_case(watch):
    runs = watch(returning("[scale(1), scale(x=np.int64(2))]"), cases=2)
    assert [(run.value, run.calls) for run in runs] == [([7, 14], [1, 2])] * 2


@pytest.mark.parametrize(
    ("expression", "total", "calls"),
    [
        ("total([1, 2], scale)", 21, ["total"]),
        ("total(function=scale, items=np.array([1, 2]))", 21, ["total"]),
        ("total([1, 2], lambda x: -scale(x))", -21, [1, 2, "total"]),
        ("total(iter([1, 2]), lambda x: scale(x))", 21, [1, 2, "total"]),
        ("total([1, 2], abs)", 3, ["total"]),
    ],
)
def test_a_function_that_is_passed_on_is_applied_on_the_side_that_has_it(
    watch, expression, total, calls
):
    run = watch(returning(expression))
    assert (run.value, run.calls) == ([2, total], calls)


def test_a_callback_works_where_a_function_does(watch):
    top = "import functools, inspect\nfrom concurrent.futures import ThreadPoolExecutor as Pool"
    uses = (
        "[functools.cache(scale)(1), np.vectorize(scale)([1, 2]).tolist(), max([1, 3], key=scale),"
        " list(Pool(4).map(scale, range(12))), scale.__name__, str(inspect.signature(total))]"
    )
    expected = [7, [7, 14], 3, list(range(0, 84, 7)), "scale", "(items, function)"]
    assert watch(returning(uses, top)).value == expected


@pytest.mark.parametrize(
    ("expression", "words"),
    [
        ("scale(13)", "scale: 13 is unlucky"),
        ("scale(object())", "scale: it was given arguments that it cannot use"),
        ("scale()", "missing a required argument: 'x'"),
        ("scale(1, 2)", "too many positional arguments"),
    ],
)
def test_an_unfit_call_is_an_error_on_the_line_that_made_it(watch, expression, words):
    failure = watch(returning(expression)).failure
    assert (failure.kind, failure.line) == ("error", 4)
    assert words in failure.text


@pytest.mark.parametrize("name", ["_secret", "__getstate__", "factor", "calls.clear", "absent"])
def test_only_the_public_methods_of_the_log_can_be_called(watch, name):
    run = watch(returning(f"[scale(1), scale._ask({name!r}, [])]"))
    assert "cannot use" in run.failure.text
    assert run.calls == [1]


def test_calling_for_ever_meets_the_time_limit(watch):
    source = "def work(scale, total):\n    while True:\n        scale(1)\n"
    assert watch(source, limits=Limits(step=0.2, total=0.2)).failure.kind == "time"


def test_an_oversized_argument_is_refused_before_it_is_sent(watch):
    run = watch(returning("scale([0.5] * 10**5)"))
    assert (run.failure.kind, run.calls) == ("too-large", [])


@pytest.mark.parametrize(
    ("expression", "top"),
    [
        ("random.random()", ""),
        ("np.random.rand()", ""),
        ("np.random.default_rng().random()", ""),
        ("np.random.default_rng(1).random()", ""),
        ("np.random.RandomState(1).rand()", ""),
        ("random.Random(1).random()", ""),
        ("random.SystemRandom().random()", ""),
        ("[np.random.seed(5), np.random.rand()]", ""),
        ("own.random()", "own = np.random.default_rng(1)"),
        ("own.rand()", "own = np.random.RandomState(1)"),
        ("own.random()", "own = random.Random(1)"),
        ("own.random()", "class Own(random.Random): pass\nown = Own(1)"),
        ("np.random.rand(312)", "np.set_printoptions(threshold=1, edgeitems=0)"),
    ],
)
def test_every_source_of_random_numbers_is_noticed_in_every_case(watch, expression, top):
    runs = watch(returning(expression, top), Watcher(), cases=2)
    assert [(run.failure, run.drew_random) for run in runs] == [(None, True)] * 2


def test_generators_that_are_only_there_are_not_taken_for_a_draw(watch):
    top = "idle = np.random.default_rng(), random.Random(), random.SystemRandom(), random.random()"
    runs = watch(returning("np.linalg.solve(np.eye(2), [1, 2])", top), Watcher(), cases=2)
    assert [(run.failure, run.drew_random) for run in runs] == [(None, False)] * 2

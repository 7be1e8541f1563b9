"""The ga lab: its reference, answers that did not search, and junk through its judges."""

import contextlib
import random
from functools import partial

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import binom

from benchmarks import trial
from benchmarks.search_margins import judged
from grader.authoring import Hint, Mistake
from grader.core.attempt import _call_back
from grader.core.cases import Watched, Wrong
from grader.judges import ga_record
from grader.judges.ga_breeding import ALPHA, Rate
from grader.judges.ga_watchers import Puzzle, Traced
from grader.labs.ga import LAB, tasks
from grader.sandbox.protocol import Call
from grader.sandbox.values import pack
from reference import ga, ga_operators

pytestmark = pytest.mark.filterwarnings("error")

RESULT = "    return best, fitness, history\n"
STRATEGY_RESULT = "return *parents[0], progress"
JUNK = st.recursive(
    st.none() | st.floats() | st.integers(-9, 2**62) | st.sampled_from([0, 1, 1e308, "x", {}]),
    lambda inner: st.lists(inner, max_size=6) | st.tuples(inner, inner),
    max_leaves=12,
)


def edited(edits):
    return Mistake(Hint("edited", "", ""), edits).commit(LAB.source)


def verdicts(source, check, draws=1):
    (task,) = (task for task in LAB.tasks if check in task.checks)
    run, rng = judged(source, task.function), np.random.default_rng(1)
    random.seed(1)
    np.random.seed(1)
    return [run(case) for _draw in range(draws) for case in check.makers[0](rng)]


def test_one_generation_is_goldbergs_worked_by_hand():
    # Goldberg, Genetic Algorithms in Search, Optimization and Machine Learning, chapter 1.
    first = [list(map(int, bits)) for bits in ["01101", "11000", "01000", "10011"]]
    couples, cuts, bred = iter([first[:2], [first[1], first[3]]]), iter([4, 2]), []
    outcome = ga.standartga(
        "bin",
        4,
        lambda cht, qpop: first,
        ga_operators.mutation_bin,
        lambda c1, c2: ga_operators.recombination_bin(c1, c2, at=next(cuts)),
        lambda chromo: ga_operators.decode(chromo, 0) ** 2,
        ga_operators.rang,
        lambda ranked, count: next(couples),
        lambda ranked, children: bred.extend(children) or children,
        1,
        961,
        pmut=0,
        precom=1,
    )
    assert ["".join(map(str, child)) for child in bred] == ["01100", "11001", "11011", "10000"]
    assert outcome == ([1, 1, 0, 1, 1], 729, [576, 729])


@pytest.mark.parametrize(
    "search",
    [
        ga.search_bits,
        partial(ga.search_bits, precom=0),
        partial(ga.search_bits, parents=4),
    ],
)
def test_each_kind_of_algorithm_finds_a_string_of_ones(search):
    random.seed(0)
    best, fitness, history = search(sum, 14, 40, 30)
    assert (best, fitness, len(history)) == ([1] * 14, 14, 31)
    assert history[0] < 14


def test_the_messy_algorithm_gains_on_its_first_population():
    random.seed(0)
    best, fitness, history = ga.search_bits_messily(sum, 24, 40, 30)
    assert sum(best) == fitness == history[-1] > history[0]


def test_the_strategy_adapts_its_steps_to_reach_the_top():
    random.seed(0)
    np.random.seed(0)
    best, _fitness, _history = ga.evolution_strategy(
        lambda x: -np.sum(np.subtract(x, [3, -4]) ** 2), [0, 0], 0.01, 3, 15, 120
    )
    assert best == pytest.approx([3, -4], abs=1e-4)


@pytest.mark.parametrize(
    "result",
    [
        "best, fitness + 1, history",
        "best, fitness, [fitness] * len(history)",
        "best, fitness, history[:1] * (len(history) - 1) + [fitness]",
        "best, fitness, np.linspace(history[0], fitness, len(history))",
        "best, fitness, [fitness]",
        "best[::-1], fitness, history",
    ],
)
@pytest.mark.parametrize(
    "check", [tasks.standard_search, tasks.messy_search, tasks.strategy_search]
)
def test_a_made_up_result_earns_no_points_for_the_search(check, result):
    naming = "best, fitness, history = *parents[0], progress\n    return "
    source = edited({RESULT: f"    return {result}\n", STRATEGY_RESULT: naming + result})
    assert {verdict.score for verdict in verdicts(source, check, draws=2)} == {0}


@pytest.mark.parametrize(
    "check", [tasks.standard_search, tasks.messy_search, tasks.strategy_search]
)
@pytest.mark.parametrize(
    "edits",
    [
        {"breed(ranked))": "[c for c, _ in ranked])", "x + sigma *": "x + 1e-6 *"},
        {"range(terminationcond)": "range(30)", "k=lam": "k=5 * lam"},
    ],
    ids=["idle", "over the budget"],
)
def test_standing_still_or_searching_too_long_earns_nothing(check, edits):
    assert {verdict.score for verdict in verdicts(edited(edits), check)} == {0}


@pytest.mark.parametrize("name", ["history-without-generation-0", "extra-generation"])
def test_a_slip_of_one_generation_costs_one_check_of_each_task(grade, name):
    (mistake,) = (each for each in LAB.mistakes if each.hint.name == name)
    result = grade("ga", mistake.commit(LAB.source))
    lost = [sum(check.score < check.max_score for check in task.checks) for task in result.tasks]
    assert lost[:2] == [1, 1]
    assert lost[2] <= 1


RIGHT_TOO = {
    "a last generation is bred and never ranked": {
        RESULT: "    newgen(ranked, breed(ranked))\n" + RESULT
    },
    "twice the children are bred": {"len(children) < qpop": "len(children) < 2 * qpop"},
    "the fittest children go first": {
        "return offspring": "return sorted(offspring, key=fitfun)[::-1]"
    },
    "only heads go on": {
        "offspring += first + second": "else:\n                offspring += first[:1]"
    },
    "the step never changes": {"1.2 if successes > lam / 5 else 0.8": "1"},
    "the first parent lies near x0": {
        "    parents = [(np": "    start = x0, fitfun(x0)\n"
        "    x0 = x0 + sigma * np.random.randn(len(x0))\n    parents = [(np",
        "progress = [parents[0][1]]": "progress = [max(start[1], parents[0][1])]",
        "append(parents[0][1])": "append(max(start[1], parents[0][1]))",
    },
}


@pytest.mark.parametrize("style", RIGHT_TOO)
def test_other_right_ways_pass_every_check(style):
    source = edited(RIGHT_TOO[style])
    for check in (check for task in LAB.tasks for check in task.checks):
        assert [each for each in verdicts(source, check) if not each.passed] == [], check.title


@pytest.mark.parametrize("chance", ["pc", "ps"])
def test_half_a_rate_is_seen_also_where_parents_are_cut_in_advance(chance):
    source = trial.solutions(LAB, "right_loops.py")["right_loops"]
    halved = source.replace(f"< {chance}:", f"< {chance} / 2:")
    assert {verdict.score for verdict in verdicts(halved, tasks.messy_rates, draws=5)} == {0}


@pytest.mark.parametrize(("chance", "linked"), [(0.45, 1), (0.8, 2)])
def test_a_right_rate_fails_within_its_part_of_the_budget_and_half_of_it_fails(chance, linked):
    draws = np.arange(240 // linked + 1)
    fails = [
        not Rate("", int(hits), max(230, hits), 240, linked).fits(chance) for hits in draws * linked
    ]
    assert 0 < binom.pmf(draws, draws[-1], chance) @ fails < ALPHA
    assert binom.pmf(draws, draws[-1], chance / 2) @ fails > 0.99


def test_the_fitness_of_a_chromosome_of_ones_own_cannot_be_asked():
    functions = Puzzle(12, False, 0, (1,) * 32).start()
    functions.initpopfun("bin", 12)
    with pytest.raises(Wrong):
        functions.fitfun([1] * 32)


def test_endless_calls_are_refused_before_the_record_grows_large():
    functions = Traced(48, False, 0).start()
    with pytest.raises(Wrong):
        while True:
            functions.initpopfun("int", 48)
    assert len(functions.record.known) <= ga_record.MOST_CHROMOSOMES + 48


CASES = [
    next(iter(check.makers[0](np.random.default_rng(0))))
    for task in LAB.tasks
    for check in task.checks
]
NAMES = sorted({callback.name for callback in (*ga_record.STANDARD, *ga_record.MESSY)})


@given(st.data())
def test_any_calls_and_any_result_get_a_verdict(data):
    case = data.draw(st.sampled_from(CASES))
    log, given_out = case.watcher.start(), [0, 3, ga_record.FITFUN]
    if hasattr(log, "record"):
        population = log.initpopfun(log.record.qpop)
        given_out += [population, *population[:2], log.rangfun(population, ga_record.FITFUN)]
    else:
        given_out += [case.judge.x0, case.judge.x0 * 1e307]
    anything = JUNK | st.sampled_from(given_out)
    for _call in range(data.draw(st.integers(0, 6))):
        arguments = data.draw(st.lists(anything, min_size=1, max_size=2))
        _call_back(log, Call(data.draw(st.sampled_from(NAMES)), pack(arguments), 0))
    value = data.draw(JUNK | st.tuples(anything, st.floats(), st.lists(st.floats(), max_size=4)))
    assert 0 <= case.judge(Watched(value, log, True)).score <= 1
    with contextlib.suppress(Wrong):
        case.judge.draw(Watched(value, log, True), "")

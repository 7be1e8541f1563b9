"""The judges on the lab's own cases, without the sandbox."""

import copy
import itertools
import random
from functools import cache
from types import SimpleNamespace

import numpy as np
import pytest
from conftest import SECRET
from deap import tools
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats
from test_judges import junk, travelled

from benchmarks import trial
from grader import labs
from grader.core.cases import Watched, Wrong
from grader.judges import statistics
from grader.labs.casebook import Casebook
from grader.reports import drawing
from grader.sandbox.inside.arguments import adopt
from reference import ga_operators as right

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")
LAB = labs.find("ga-operators")


@cache
def cases_of(function):
    (task,) = [each for each in casebook().tasks(7) if each.function == function]
    return [case for check in task.checks for case in check.cases if case.counts]


@cache
def casebook():
    return Casebook(LAB, trial.variants(LAB), SECRET)


def answer(function, case):
    """What the judge would be given."""
    log = case.watcher and case.watcher.start()
    random.seed(case.seed)

    def call(repeat):
        given = copy.deepcopy(case.arguments)
        return function(
            *(adopt(each, lambda f, args: getattr(log, f)(*args), repeat) for each in given)
        )

    results = travelled([call(repeat) for repeat in range(case.repeats)])
    value = results if case.repeats > 1 else results[0]
    return Watched(value, log, True) if log else value


def failures(name, function):
    verdicts = [case.judge(answer(function, case)) for case in cases_of(name)]
    return [verdict for verdict in verdicts if not verdict.passed]


def named(verdicts):
    return {verdict.mistake.name for verdict in verdicts if verdict.mistake}


def by_deap(select):
    def selection(ranked, count):
        flat = not any(fitness for _, fitness in ranked)  # DEAP's wheel needs some fitness
        individuals = [SimpleNamespace(chromo=c, fitness=_Fitness(f + flat)) for c, f in ranked]
        return [individual.chromo for individual in select(individuals, count)]

    return selection


class _Fitness(float):
    values = property(lambda self: (float(self),))


def slices(rand, size):
    wholes = [rand() for _ in range(size)]
    return [random.choice(right.cut(whole)) for whole in wholes]


def one_splice_a_round(population, q):
    for _ in range(q):
        first, second = random.sample(range(len(population)), 2)
        population[first] = population[first] + population[second]
    return population


@pytest.mark.parametrize(
    ("name", "function"),
    [
        ("recombination_bin", tools.cxOnePoint),
        ("recombination_int", tools.cxOnePoint),
        ("selection", by_deap(tools.selRoulette)),
        ("selection", by_deap(tools.selStochasticUniversalSampling)),
        ("init_population_m", slices),
        ("accumulate_pop", one_splice_a_round),
    ],
)
def test_other_right_code_passes(name, function):
    assert failures(name, function) == []


@pytest.mark.parametrize(
    "name",
    [
        *("chromobin", "chromoint", "chromolist", "mutation_bin", "mutation_int", "mutation_list"),
        *("recombination_bin", "recombination_binm", "selection", "cut", "init_population_m"),
    ],
)
def test_reseeding_at_each_call_is_named_in_any_function(name):
    def reseeding(*arguments):
        random.seed(1)
        return getattr(right, name)(*arguments)

    assert named(failures(name, reseeding)) == {"same-every-call"}


TURNS = itertools.count()


def points_with_replacement(chromos, parents, sons):
    def child():
        length = len(chromos[0])
        edges = [0, *sorted(random.choices(range(1, length), k=parents - 1)), length]
        return [g for a, b in itertools.pairwise(edges) for g in random.choice(chromos)[a:b]]

    return [child() for _ in range(sons)]


def rounded_shares(ranked, count):
    return right.selection(ranked, count, spins=[(i + 0.5) / count for i in range(count)])


def opposite_children(c1, c2):
    child = right.recombination_bin(c1, c2)[0]
    return child, [1 - bit for bit in child]


def halves_rejoined(population, q):
    for _ in range(q):
        pieces = [piece for c in population for piece in (right.cut(c) if c[1:] else [c])]
        population = [random.choice(pieces) + random.choice(pieces) for _ in population]
    return population


@pytest.mark.parametrize(
    ("name", "function", "mistakes"),
    [
        ("chromobin", lambda n, cod: [0] * n, {"top-never-drawn"}),
        ("chromobin", lambda n, cod: right.encode(random.randrange(2**n - 1), n, 0), set()),
        ("chromoint", lambda n, top: sorted(right.chromoint(n, top)), set()),
        ("init_population", lambda rand, cht, n: [right.chromobin(6, 0) for _ in range(n)], set()),
        ("mutation_bin", lambda c: c, set()),
        ("mutation_bin", lambda c: right.mutation_bin(c, at=next(TURNS) % len(c)), set()),
        ("mutation_bin", lambda c: right.mutation_bin(c, at=random.randrange(len(c[:6]))), set()),
        (
            "mutation_bin",
            lambda c: random.choice([c, right.mutation_bin(c)]),
            {"sometimes-unchanged"},
        ),
        ("mutation_list", lambda c, top: sorted(right.mutation_list(c, top)), set()),
        ("recombination_bin", lambda c1, c2: (c1, c2), set()),
        ("recombination_bin", opposite_children, set()),
        ("recombination_int", lambda c1, c2: tools.cxUniform(c1, c2, 0.5), set()),
        ("recombination_binm", lambda cs, parents, sons: random.choices(cs, k=sons), set()),
        ("recombination_binm", points_with_replacement, set()),
        ("recombination_intm", points_with_replacement, set()),
        (
            "recombination_intm",
            lambda cs, n, sons: right.recombination_intm(cs, n, 1) * sons,
            set(),
        ),
        ("rang", lambda population, f: [(chromo, 1.0) for chromo in population], set()),
        ("rang", lambda cs, f: right.rang(list(set(map(tuple, cs))), f), set()),
        ("selection", lambda ranked, n: [c for c, _ in ranked[:n]], {"selection-best-only"}),
        (
            "selection",
            by_deap(lambda pool, n: tools.selTournament(pool, n, 2)),
            {"selection-by-rank"},
        ),
        (
            "selection",
            lambda ranked, n: right.selection(ranked, 1) * n,
            {"one-chromosome-repeated"},
        ),
        ("selection", lambda ranked, n: random.choices(ranked, k=n), {"fitness-kept"}),
        ("selection", rounded_shares, {"same-every-call"}),
        ("init_population_m", lambda rand, size: [rand()[:1] for _ in range(size)], set()),
        ("accumulate_pop", lambda population, q: population, {"no-growth"}),
        ("accumulate_pop", halves_rejoined, {"no-growth"}),
        ("accumulate_pop", lambda population, q: [c * (q + 1) for c in population], set()),
        ("accumulate_pop", lambda cs, q: right.accumulate_pop(cs, max(q - 1, 0)), set()),
        ("accumulate_pop", lambda cs, q: right.accumulate_pop(cs, q + 1), set()),
    ],
)
def test_lazy_and_subtly_wrong_code_fails_and_is_never_misnamed(name, function, mistakes):
    verdicts = failures(name, function)
    assert verdicts
    assert named(verdicts) == mistakes


def test_no_check_can_be_passed_by_hard_coding_its_open_cases():
    for task in casebook().tasks(7):
        for check in task.checks:
            assert any(case.hidden and case.counts for case in check.cases), check.title


def test_the_tests_together_stay_within_the_error_budget():
    judges = [case.judge for function in LAB.functions for case in cases_of(function)]
    assert 0 < sum(getattr(judge, "alpha", 0) for judge in judges) <= statistics.BUDGET / 10


@pytest.mark.parametrize(("trials", "chance"), [(170, 1 / 9), (560, 1 / 3), (40, 0.99), (9, 0)])
def test_the_binomial_test_is_that_of_scipy_stats(trials, chance):
    alpha, counts = 1e-5, range(trials + 1)
    law = stats.binom(trials, chance)
    accepted = np.flatnonzero(
        np.minimum(law.cdf(counts), law.sf(np.subtract(counts, 1))) > alpha / 2
    )
    assert statistics.binomial_range(trials, chance, alpha) == (accepted[0], accepted[-1])
    size = statistics.binomial_power(trials, chance, chance, alpha)
    assert size == pytest.approx(1 - law.pmf(accepted).sum(), abs=1e-12)
    assert size <= alpha


def test_goodness_of_fit_keeps_its_level_and_finds_the_worst_count():
    chances = [0.5, 0.3, 0.2, 0]
    samples = np.random.default_rng(0).multinomial(300, chances, 2000)
    alarms = sum(statistics.misfit(counts, 300, chances, 0.05) is not None for counts in samples)
    assert 20 < alarms <= 100
    assert statistics.misfit([170, 120, 10, 0], 300, chances, 1e-6) == 2
    assert statistics.misfit([149, 90, 60, 1], 300, chances, 1e-6) == 3


def test_the_test_of_means_is_welchs():
    first, second = np.random.default_rng(0).normal([[0], [0.4]], 1, (2, 80))
    p = stats.t.cdf(stats.ttest_ind(first, second, equal_var=False).statistic, 79)
    assert statistics.mean_is_less(first, second, 1.01 * p)
    assert not statistics.mean_is_less(first, second, 0.99 * p)


@cache
def right_answers():
    """Two cases of each task: the first, and the last, which counts if any does."""
    chosen = [(name, cases_of(name)[index]) for name in LAB.functions for index in (0, -1)]
    return [(case, answer(getattr(right, name), case)) for name, case in chosen]


def damaged(value, path, replacement):
    if not path or not isinstance(value, list | tuple) or not value:
        return replacement
    at = path[0] % len(value)
    return [*value[:at], damaged(value[at], path[1:], replacement), *value[at + 1 :]]


@settings(max_examples=40)
@given(junk, st.lists(st.integers(0, 2), max_size=4))
def test_no_answer_breaks_a_judge_or_its_picture(replacement, path):
    for case, whole in right_answers():
        value = damaged(whole.value if case.watcher else whole, path, travelled(replacement))
        value = Watched(value, whole.log, True) if case.watcher else value
        assert case.judge(value).score in (0, 1)
        assert isinstance(case.judge.present(value), str)
        try:
            figures = case.judge.draw(value, "") if case.figure else ()
        except Wrong:
            continue
        assert all("nan" not in drawing.svg(figure) for figure in figures)


@given(junk)
def test_no_argument_breaks_a_callback(value):
    supplier = cases_of("init_population")[0].watcher.start()
    assert supplier.rand(travelled(value)) == supplier.supply.stock[0]
    assert supplier.wrong_kind
    with pytest.raises(Wrong):
        cases_of("rang")[0].watcher.start().fitfun(travelled(value))

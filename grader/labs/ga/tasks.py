"""What is asked, what it is worth, and how it is checked.

Each call of a supplied function is a round trip to the grader, so every run is as short as its
check allows.
"""

from collections.abc import Iterator

import numpy as np
from msgspec.structs import replace
from numpy.random import Generator

from grader.authoring import Case, Judge, Limits, task
from grader.i18n import N_
from grader.judges import ga_record, strategy
from grader.judges.ga_breeding import Breeds, MessyRates, StandardRates
from grader.judges.ga_runs import Improves, KeepsTheBest, Stops
from grader.judges.ga_watchers import Puzzle, Traced
from grader.judges.reading import Array
from grader.judges.search import Scale
from grader.labs.ga import data

LIMITS = Limits(step=3.0, total=15.0, message_bytes=256 * 1024)
OUT_OF_REACH = 1000.0  # a goal that tells nothing of the optimum

# By `messy`: (pmut, precom) or (pcut, psplice).
CHANCES = {False: (0.45, 0.8), True: (0.55, 0.85)}
RATES_QPOP, RATES_GENERATIONS = 48, 5
SELDOM = (0.2, 0.2)  # where the operators are beside the point
SEARCH_QPOP, SEARCH_GENERATIONS = 12, 8
SEARCH_CHANCES = {False: (0.6, 0.8), True: (0.2, 0.9)}
SCALES = {False: Scale(0.05, 0.2), True: Scale(0.02, 0.08)}
MU, LAMBDA, STRATEGY_GENERATIONS = 2, 7, 19
STRATEGY_SCALE = Scale(0.6, 0.7)


def _run(
    watcher: Traced | Puzzle,
    judge: Judge,
    generations: int,
    about: str = "",
    goal: float = OUT_OF_REACH,
    chances: tuple[float, float] = SELDOM,
) -> Case:
    if watcher.messy:
        opening: tuple[object, ...] = (watcher.qpop, *ga_record.MESSY)
    else:
        cht = "int" if isinstance(watcher, Traced) else "bin"
        opening = (cht, watcher.qpop, *ga_record.STANDARD)
    arguments = (*opening, generations, goal, *chances)
    return Case(arguments, judge, about, watcher=watcher)


def _results(rng: Generator, messy: bool) -> Iterator[Case]:
    for ranks, reached, about in [
        ([1, 0, 4, 2, 3], False, N_("a run whose best comes in the middle")),
        ([2, 0, 1], False, N_("a run whose best is in the first population")),
        ([1, 0, 2], False, N_("a run whose best comes last")),
        ([1, 0, 2, 3], True, N_("a run that meets its goal early")),
    ]:
        peaks = data.peaks(rng, ranks)
        watcher, goal = Traced(6, messy, data.seed(rng), peaks), peaks[2] - 1 / 16
        yield _run(
            watcher, KeepsTheBest(), len(ranks) - 1, about, goal if reached else OUT_OF_REACH
        )


def _stops(rng: Generator, messy: bool) -> Iterator[Case]:
    for ranks, goal_rank, about in [
        ([0, 1, 1, 1], 2, N_("a goal that is never met")),
        ([0, 1, 2, 2, 3, 3, 3, 3], 2, N_("a goal that is met exactly")),
        ([1, 2, 3, 3, 3], 0, N_("a goal that the first population meets")),
    ]:
        goal, *rest = data.peaks(rng, [goal_rank, *ranks])
        peaks, limit = tuple(rest), len(ranks) - 1 + int(rng.integers(2))
        watcher = Traced(6, messy, data.seed(rng), peaks)
        yield _run(watcher, Stops(peaks, limit, goal), limit, about, goal)


def _extremes(rng: Generator, messy: bool) -> Iterator[Case]:
    for chances in [(0.0, 1.0), (1.0, 0.0), (1.0, 1.0)]:
        judge = (MessyRates if messy else StandardRates)(chances)
        about = N_("probabilities of 0 and 1")
        # A messy couple that is cut leaves many children, so a generation holds few couples.
        generations = 3 if messy and all(chances) else 1
        yield _run(Traced(16, messy, data.seed(rng)), judge, generations, about, chances=chances)


def _rates(rng: Generator, messy: bool) -> Iterator[Case]:
    judge = (MessyRates if messy else StandardRates)(CHANCES[messy])
    watcher = Traced(RATES_QPOP, messy, data.seed(rng))
    about = N_("a run long enough to count in")
    yield _run(watcher, judge, RATES_GENERATIONS, about, chances=CHANCES[messy])


def searching(variant: data.Variant, messy: bool, seed: int) -> Case:
    weights = tuple(variant.weights[: data.MESSY_BITS if messy else data.BITS])
    puzzle = Puzzle(SEARCH_QPOP, messy, seed, weights)
    judge = Improves(puzzle.optimum, SEARCH_GENERATIONS, SCALES[messy])
    about = N_("a search for a string of bits")
    return _run(puzzle, judge, SEARCH_GENERATIONS, about, chances=SEARCH_CHANCES[messy])


def _on_variant(rng: Generator, variant: data.Variant, messy: bool, caption: str) -> Case:
    """The operators' draws are secret, so the run cannot be rehearsed. The problem is open."""
    return replace(searching(variant, messy, data.seed(rng)), figure=caption, open_arguments=True)


@task(points=8, limits=LIMITS)
def standartga(rng: Generator) -> Iterator[Case]:
    """It returns the best of the whole run, its fitness, and the best so far by generation.

    Returns `(best, fitness, history)`: the best chromosome ever evaluated, its fitness, and the
    best fitness so far after each generation, from generation 0, the first population. Maximise;
    stop after `terminationcond` generations, or as soon as one's best is ≥ `fitgoal`. You are given
    `initpopfun(cht, qpop)`, `mutfun(chromo)`, `recfun(c1, c2)`, `fitfun(chromo)`,
    `rangfun(population, fitfun)`, `selfun(ranked, count)` and `newgen(ranked, children)`. None
    changes its arguments, and they take only chromosomes that one of them made. A generation
    selects parents, recombines each pair with probability `precom`, mutates each child with
    probability `pmut`, and passes at least `qpop` children to `newgen`, which returns `qpop`
    unranked chromosomes and may drop the best. `qpop` may be odd.
    """
    return _results(rng, messy=False)


@standartga.check(points=7)
def standard_stops(rng: Generator) -> Iterator[Case]:
    """It stops at the goal, or after the given number of generations."""
    return _stops(rng, messy=False)


@standartga.check(points=5)
def standard_breeds(rng: Generator) -> Iterator[Case]:
    """It breeds enough children from selected parents, also when `qpop` is odd."""
    yield _run(Traced(11, False, data.seed(rng)), Breeds(False), 2, N_("an odd population"))


@standartga.check(points=4)
def standard_extremes(rng: Generator) -> Iterator[Case]:
    """A probability of 0 turns an operator off, and one of 1 applies it always."""
    return _extremes(rng, messy=False)


@standartga.check(points=6)
def standard_rates(rng: Generator) -> Iterator[Case]:
    """It recombines and mutates as often as asked."""
    return _rates(rng, messy=False)


@standartga.check(points=10, decided_by="best")
def standard_search(rng: Generator) -> Iterator[Case]:
    """It improves on its first population (the better of two runs)."""
    yield searching(data.new_variant(rng), False, data.seed(rng))


@standard_search.also
def standard_on_variant(rng: Generator, variant: data.Variant) -> Iterator[Case]:
    yield _on_variant(rng, variant, False, N_("The standard algorithm on your variant"))


@task(points=5, limits=LIMITS)
def mobilga(rng: Generator) -> Iterator[Case]:
    """It returns the best of the whole run, its fitness, and the best so far by generation.

    The messy algorithm, which returns and stops as `standartga` does. `initpopfun(qpop)` gives
    incomplete list chromosomes, and `accumfun(population)` runs once, before the first ranking.
    Each selected parent of length 2 or more is cut with probability `pcut` (`cutfun(chromo)`); an
    uncut parent is one piece. Then each couple makes one `splicefun(c1, c2)` with probability
    `psplice`, joining a piece of one to a piece of the other. Which pieces join, and which go on as
    children, is your choice; `newgen` gets at least `qpop`. `fitfun` expresses the chromosome
    itself, and `splicefun` bounds the length.
    """
    return _results(rng, messy=True)


@mobilga.check(points=5)
def messy_stops(rng: Generator) -> Iterator[Case]:
    """It stops at the goal, or after the given number of generations."""
    return _stops(rng, messy=True)


@mobilga.check(points=6)
def messy_breeds(rng: Generator) -> Iterator[Case]:
    """It accumulates once, cuts only what can be cut, and breeds enough from selected parents."""
    for chances, about in [
        ((1.0, 0.5), N_("an odd population, with some chromosomes of one pair")),
        ((0.0, 1.0), N_("an odd population in which every couple is spliced uncut")),
    ]:
        watcher = Traced(11, True, data.seed(rng), with_single_pairs=True)
        yield _run(watcher, Breeds(True), 2, about, chances=chances)


@mobilga.check(points=3)
def messy_extremes(rng: Generator) -> Iterator[Case]:
    """A probability of 0 turns an operator off, and one of 1 applies it always."""
    return _extremes(rng, messy=True)


@mobilga.check(points=6)
def messy_rates(rng: Generator) -> Iterator[Case]:
    """It cuts and splices as often as asked."""
    return _rates(rng, messy=True)


@mobilga.check(points=10, decided_by="best")
def messy_search(rng: Generator) -> Iterator[Case]:
    """It improves on its first population (the better of two runs)."""
    yield searching(data.new_variant(rng), True, data.seed(rng))


@messy_search.also
def messy_on_variant(rng: Generator, variant: data.Variant) -> Iterator[Case]:
    yield _on_variant(rng, variant, True, N_("The messy algorithm on your variant"))


def _strategy(judge: strategy.Strategy, about: str, figure: str = "") -> Case:
    arguments = (strategy.FITFUN, judge.x0, judge.sigma, judge.mu, judge.lam, judge.generations)
    return Case(arguments, judge, about, figure, watcher=judge.hill)


def _slope(rng: Generator, coordinates: int) -> tuple[strategy.Hill, Array]:
    """A hill whose top is below zero, and a start far down its side."""
    x0 = rng.integers(-16, 17, coordinates) / 8
    peak = x0 + rng.choice([-1, 1], coordinates) * rng.uniform(3, 6, coordinates)
    return strategy.Hill(peak, -float(rng.uniform(1, 5))), x0


def climbing(hill: strategy.Hill, x0: Array, sigma: float, figure: str = "") -> Case:
    judge = strategy.Climbs(hill, x0, sigma, MU, LAMBDA, STRATEGY_GENERATIONS, STRATEGY_SCALE)
    return _strategy(judge, N_("a smooth hill"), figure)


@task(points=6, limits=LIMITS)
def evolution_strategy(rng: Generator) -> Iterator[Case]:
    """It returns the best point evaluated, its fitness, and the best so far by generation.

    Returns `(best, fitness, history)`, as `standartga` does. Maximise `fitfun`, which takes a list
    or an array and may be negative, by the (μ + λ) strategy from `x0`: in each of `generations`,
    `lam` offspring take Gaussian steps, and the best `mu` of parents and offspring live on. The
    steps start at `sigma`, and may adapt by any rule. Call `fitfun` at most `mu + lam` times a
    generation, and `mu` times more at the start.
    """
    for coordinates, mu, lam, generations in [(3, 2, 8, 4), (2, 1, 1, 10)]:
        judge = strategy.ReportsTruly(*_slope(rng, coordinates), 0.5, mu, lam, generations)
        yield _strategy(judge, N_("a short run on a slope"))


@evolution_strategy.check(points=3)
def budget(rng: Generator) -> Iterator[Case]:
    """It makes `lam` offspring a generation, and calls `fitfun` no more often than allowed."""
    judge = strategy.KeepsToBudget(*_slope(rng, 3), 0.5, 3, 7, 4)
    yield _strategy(judge, N_("a short run on a slope"))


@evolution_strategy.check(points=3)
def first_steps(rng: Generator) -> Iterator[Case]:
    """Its first steps start at `x0`, and are Gaussian, of about the size `sigma`."""
    sigma = int(rng.integers(20, 31)) / 10_000
    judge = strategy.StepsFromTheStart(*_slope(rng, 96), sigma, 1, 16, 1)
    yield _strategy(judge, N_("one generation with a small `sigma`"))


@evolution_strategy.check(points=3)
def plus_selection(rng: Generator) -> Iterator[Case]:
    """A parent lives on while no offspring is better."""
    hill, x0 = _slope(rng, 32)
    judge = strategy.KeepsParents(strategy.Decline(hill.peak, hill.height), x0, 0.5, 1, 6, 7)
    yield _strategy(judge, N_("a start that no other point beats"))


@evolution_strategy.check(points=10, decided_by="median")
def strategy_search(rng: Generator) -> Iterator[Case]:
    """It climbs most of the way to the top of a hill (the median of three runs)."""
    for _problem in range(2):
        like, x0 = data.new_variant(rng), rng.integers(-16, 17, data.COORDINATES) / 8
        yield climbing(strategy.Hill(x0 + like.peak, float(rng.uniform(-9, 9))), x0, like.sigma)


@strategy_search.also
def strategy_on_variant(variant: data.Variant) -> Iterator[Case]:
    caption = N_("The evolution strategy on your variant")
    yield climbing(variant.hill, np.zeros(data.COORDINATES), variant.sigma, caption)


ALL = [standartga, mobilga, evolution_strategy]

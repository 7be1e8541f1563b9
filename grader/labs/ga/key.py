"""The answer key: four genetic algorithms on a variant's bits, and the strategy on its hill."""

import random
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np

from grader.authoring import Key, Section, Table
from grader.core.figures import Axes, Colour, Figure, Layer, curve, span
from grader.core.showing import number, show
from grader.i18n import _
from grader.judges.ga_watchers import Puzzle
from grader.labs.ga import data
from reference import ga

QPOP, GENERATIONS, RUNS = 30, 40, 5
MU, LAMBDA = 3, 15
_SHOWN = [0, 1, 2, 5, 10, 20, 30, 40]
_COLOURS: tuple[Colour, ...] = ("blue", "orange", "green", "purple")


def write(variant: data.Variant) -> Key:
    # The reference draws from the shared generators, and a key should read the same every time.
    random.seed(0)
    np.random.seed(0)
    puzzle = Puzzle(QPOP, False, 0, tuple(variant.weights))
    summary = _("The best bits have the fitness {optimum}, and the hill's top is at {peak}.")
    summary = summary.format(optimum=number(puzzle.optimum), peak=show(variant.peak))
    return Key({}, summary, [_bits(puzzle), _hill(variant)])


def _written(bits: Sequence[int]) -> str:
    return "".join(map(str, bits))


def _by_generation(caption: str, names: Sequence[str], histories: Any) -> Table:
    rows = [
        [name, *(number(history[generation], 3) for generation in _SHOWN)]
        for name, history in zip(names, histories, strict=True)
    ]
    return Table(caption, [_("generation"), *map(str, _SHOWN)], rows)


def _bits(puzzle: Puzzle) -> Section:
    algorithms: dict[str, Callable[..., ga.Outcome]] = {
        _("standard"): ga.search_bits,
        _("mutation only"): partial(ga.search_bits, precom=0),
        _("four parents"): partial(ga.search_bits, parents=4),
        _("messy"): ga.search_bits_messily,
    }
    runs = [
        [search(puzzle.fitness, data.BITS, QPOP, GENERATIONS) for _run in range(RUNS)]
        for search in algorithms.values()
    ]
    means = [np.mean([history for _best, _fitness, history in each], axis=0) for each in runs]
    winners = [max(each, key=lambda outcome: outcome[1]) for each in runs]
    results = Table(
        _("The best of the runs"),
        [_("algorithm"), _("bits"), _("fitness")],
        [
            [name, _written(best), number(fitness)]
            for name, (best, fitness, _history) in zip(algorithms, winners, strict=True)
        ],
    )
    layers = [
        Layer("line", colour, (curve(range(GENERATIONS + 1), mean),), name)
        for name, colour, mean in zip(algorithms, _COLOURS, means, strict=True)
    ]
    optimum = Layer(
        "dashed", "grey", (curve([0, GENERATIONS], [puzzle.optimum] * 2),), _("optimum")
    )
    axes = Axes((0, GENERATIONS), span(means, puzzle.optimum), _("generation"), _("fitness"))
    caption = _("The best fitness so far, as the mean of the runs")
    problem = _(
        "Fitness is 1, plus the size of each weight whose gene is right: 1 for a positive weight, "
        "0 for a negative one. The weights are {weights}. So the best string is `{bits}`, with "
        "the fitness {optimum}."
    ).format(
        weights=" ".join(map(str, puzzle.weights)),
        bits=_written([int(weight > 0) for weight in puzzle.weights]),
        optimum=number(puzzle.optimum),
    )
    method = _(
        "Each algorithm runs {runs} times with the operators of the previous lab, a population of "
        "{qpop} and an elite of one. The messy one has no mutation, so it cannot bring back a gene "
        "that its population has lost. Students' runs are shorter, and end lower."
    ).format(runs=RUNS, qpop=QPOP)
    return Section(
        _("The string of bits"),
        [problem, method],
        [_by_generation(caption, list(algorithms), means), results],
        [Figure(caption, axes, (optimum, *layers))],
    )


def _hill(variant: data.Variant) -> Section:
    start = np.zeros(data.COORDINATES)
    best, fitness, history = ga.evolution_strategy(
        variant.hill.fitness, start, variant.sigma, MU, LAMBDA, GENERATIONS
    )
    shortfall, caption = -np.array(history), _("How far the fitness is below the top")
    axes = Axes((0, GENERATIONS), span(shortfall, log=True), _("generation"), "", log_y=True)
    line = Layer("line", "red", (curve(range(GENERATIONS + 1), shortfall),), _("strategy"))
    text = _(
        "Fitness is the squared distance from {peak}, negated. The ({mu} + {lam}) strategy starts "
        "at the origin with `sigma` = {sigma}, which grows while over a fifth of the steps succeed "
        "and shrinks otherwise. It ends at {best}, with the fitness {fitness}."
    ).format(
        peak=show(variant.peak),
        mu=MU,
        lam=LAMBDA,
        sigma=number(variant.sigma),
        best=show(best.round(3)),
        fitness=number(fitness, 2),
    )
    table = _by_generation(_("The best fitness so far"), [_("strategy")], [history])
    return Section(_("The hill"), [text], [table], [Figure(caption, axes, (line,))])

"""Exercises to work by hand at the defence."""

import numpy as np
from numpy.random import Generator

from grader.core.exercises import Exercise, numbered, small, stated, written
from grader.i18n import _
from reference import ga, ga_operators


def _history(fitness: list[list[int]], goal: int) -> list[float]:
    """Of the standard algorithm, when its generations turn out to have this fitness."""
    generations = iter([[[value] for value in row] for row in fitness])
    return ga.standartga(
        "int",
        len(fitness[0]),
        lambda cht, qpop: next(generations),
        list,
        ga_operators.recombination_int,
        sum,
        ga_operators.rang,
        lambda ranked, count: [chromo for chromo, _fitness in ranked[:count]],
        lambda ranked, children: next(generations),
        len(fitness) - 1,
        goal,
        pmut=0,
        precom=0,
    )[2]


def record_of_a_run(rng: Generator) -> Exercise:
    while True:
        fitness = (rng.integers(1, 10, (6, 3)) + np.arange(6)[:, None]).tolist()
        history = _history(fitness, goal := int(rng.integers(10, 13)))
        bests = [max(row) for row in fitness[: len(history)]]
        if len(history) in (4, 5) and bests != history:  # it stops early, and once loses its best
            break
    return Exercise(
        _(
            "Left to run, a genetic algorithm would give generations 0 to 5 the fitness f0 to f5. "
            "It maximises, and stops once the goal is reached. After which generation k does it "
            "stop, and what is its history h of the best fitness so far?"
        ),
        stated(k=len(history) - 1, h=history),
        stated(**{f"f{number}": row for number, row in enumerate(fitness)}, goal=goal),
        [f"max f = {written(bests)}", f"{history[-2]} < {goal} ≤ {history[-1]}"],
        "standartga",
    )


def one_couple(rng: Generator) -> Exercise:
    while True:
        p1, p2 = rng.integers(0, 2, (2, 6)).tolist()
        point, place = int(rng.integers(2, 5)), int(rng.integers(6))
        crossed = ga_operators.recombination_bin(p1, p2, at=point)
        children = [ga_operators.mutation_bin(crossed[0], at=place), crossed[1]]
        ranked = ga_operators.rang([p1, p2, *children], sum)
        improves = ranked[0][0] in children and ranked[0][1] > ranked[1][1]
        if crossed[0] not in (p1, p2) and improves and ranked[-1][1]:
            break
    return Exercise(
        _(
            "Fitness is the number of ones. The parents p1 and p2 swap their tails after k bits. "
            "In the child c1, which starts as p1 does, bit m then mutates (counted from 1). Find "
            "both children, and the best fitness f among all four."
        ),
        stated(**numbered("c", children), f=ranked[0][1]),
        stated(p1=p1, p2=p2, k=point, m=place + 1),
        [
            f"c1 = {written(p1[:point])} | {written(p2[point:])} → {written(children[0])}",
            f"f(p1, p2, c1, c2) = {written([sum(each) for each in (p1, p2, *children)])}",
        ],
        "standartga",
    )


def strategy_step(rng: Generator) -> Exercise:
    peak, sigma = int(rng.integers(2, 8)), int(rng.integers(2, 4))
    while True:
        parents, z = rng.choice(10, 2, replace=False), small(rng, 2, 2, most=2)
        offspring = (parents[:, None] + sigma * z).ravel()
        everyone = [[x] for x in (*parents, *offspring)]
        fitness = [-abs(x - peak) for (x,) in everyone]
        ranked = ga_operators.rang(everyone, lambda x: -abs(x[0] - peak))
        kept = [x for (x,), _fitness in ranked[:2]]
        # One parent lives on, which tells (μ + λ) from (μ, λ).
        if len(set(fitness)) == 6 and len({*kept} & {*parents}) == 1:
            break
    return Exercise(
        _(
            "A (2 + 4) evolution strategy maximises f(x) = −|x − c|. Each of the parents x1 and x2 "
            "has two children x + sigma·z, with its own random numbers z1 or z2. Find the next "
            "parents x, best first."
        ),
        stated(x=kept),
        stated(c=peak, **numbered("x", parents), sigma=sigma, **numbered("z", z)),
        [
            f"x + sigma·z = {written(offspring)}",
            f"f{written([*parents, *offspring])} = {written(fitness)}",
        ],
        "evolution_strategy",
    )


ALL = [record_of_a_run, one_couple, strategy_step]

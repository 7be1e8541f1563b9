"""A sample solution with other choices: arrays, a cached fitness, an elite, one child a couple."""

from functools import cache

import numpy as np

rng = np.random.default_rng()


def run(population, offspring, fitfun, rangfun, newgen, terminationcond, fitgoal):
    leaders = []
    while True:
        ranked = rangfun(population, fitfun=fitfun)
        leaders.append(ranked[0])
        if ranked[0][1] >= fitgoal or len(leaders) > terminationcond:
            break
        population = newgen(ranked=ranked, children=offspring(ranked))
    scores = np.array([fitness for _, fitness in leaders])
    best = leaders[scores.argmax()][0]
    return [np.array(best), scores.max(), np.maximum.accumulate(scores)]


def StandartGA(
    cht, qpop, initpopfun, mutfun, recfun, fitfun, rangfun, selfun, newgen, stop, goal, pmut, precom
):
    remembered = cache(fitfun)

    def offspring(ranked):
        couples = np.array(selfun(ranked, 2 * qpop)).reshape(qpop, 2, -1)
        children = np.array(
            [recfun(a, b)[rng.integers(2)] if rng.random() < precom else a for a, b in couples]
        )
        for index in np.flatnonzero(rng.random(qpop) < pmut):
            children[index] = mutfun(children[index])
        children[0] = ranked[0][0]
        return children

    first = np.array(initpopfun(cht, qpop))
    return run(first, offspring, lambda c: remembered(tuple(c)), rangfun, newgen, stop, goal)


def MobilGA(
    qpop,
    initpopfun,
    accumfun,
    cutfun,
    splicefun,
    fitfun,
    rangfun,
    selfun,
    newgen,
    stop,
    goal,
    pc,
    ps,
):
    def offspring(ranked):
        parents, children = selfun(ranked, qpop), []
        while len(children) < qpop:
            couple = [parents[index] for index in rng.choice(qpop, 2, replace=False)]
            pieces = [cutfun(p) if len(p) >= 2 and rng.random() < pc else [p] for p in couple]
            if rng.random() < ps:
                children.append(splicefun(*(each[rng.integers(len(each))] for each in pieces)))
            children.append(couple[0])
        return children

    return run(accumfun(initpopfun(qpop)), offspring, fitfun, rangfun, newgen, stop, goal)


def EvolutionStrategy(fitfun, x0, sigma, mu, lam, generations):
    """Steps shrink by a schedule, and parents are evaluated again with their offspring."""
    parents = np.tile(x0, (mu, 1))
    history = [max(map(fitfun, parents))]
    for generation in range(generations):
        steps = rng.normal(0, sigma * 0.95**generation, (lam, len(x0)))
        pool = np.vstack([parents, parents[rng.integers(mu, size=lam)] + steps])
        scores = np.apply_along_axis(fitfun, 1, pool)
        parents = pool[np.argsort(-scores)[:mu]]
        history.append(scores.max())
    return parents[0], fitfun(parents[0]), np.array(history)

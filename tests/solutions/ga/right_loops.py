"""A sample solution in plain loops: it breeds a whole generation from one call of `selfun`."""

import math
import random


def standartga(
    cht,
    qpop,
    initpopfun,
    mutfun,
    recfun,
    fitfun,
    rangfun,
    selfun,
    newgen,
    limit,
    goal,
    pmut,
    precom,
):
    population = initpopfun(cht, qpop)
    best, best_fitness, history = None, None, []
    for _generation in range(limit + 1):
        ranked = rangfun(population, fitfun)
        if best is None or ranked[0][1] > best_fitness:
            best, best_fitness = ranked[0]
        history.append(best_fitness)
        if ranked[0][1] >= goal:
            break
        parents = selfun(ranked, qpop + qpop % 2)
        children = []
        for i in range(0, len(parents), 2):
            a, b = parents[i], parents[i + 1]
            if a != b and random.uniform(0, 1) <= precom:
                a, b = recfun(a, b)
            if random.uniform(0, 1) <= pmut:
                a = mutfun(a)
            if random.uniform(0, 1) <= pmut:
                b = mutfun(b)
            children.append(a)
            children.append(b)
        population = newgen(ranked, children[:qpop])
    return best, best_fitness, history


def mobilga(
    qpop,
    initpopfun,
    accumfun,
    cutfun,
    splicefun,
    fitfun,
    rangfun,
    selfun,
    newgen,
    limit,
    goal,
    pc,
    ps,
):
    ranked = rangfun(accumfun(initpopfun(qpop)), fitfun)
    best, best_fitness = ranked[0]
    history = [best_fitness]
    while len(history) <= limit and best_fitness < goal:
        # More parents are cut than will be needed.
        pieces = []
        for parent in selfun(ranked, 2 * qpop):
            if len(parent) > 1 and random.random() < pc:
                pieces.append(list(cutfun(parent)))
            else:
                pieces.append([parent])
        children = []
        i = 0
        while len(children) < qpop:
            if random.random() < ps:
                children.append(splicefun(pieces[i][0], pieces[i + 1][-1]))
            else:
                children.extend(pieces[i] + pieces[i + 1])
            i += 2
        ranked = rangfun(newgen(ranked, children), fitfun)
        if ranked[0][1] > best_fitness:
            best, best_fitness = ranked[0]
        history.append(best_fitness)
    return best, best_fitness, history


def evolution_strategy(fitfun, x0, sigma, mu, lam, generations):
    """Each individual carries its own step size, which mutates first."""
    tau = 1 / math.sqrt(len(x0))
    population = []
    for _ in range(mu):
        x = [value + random.gauss(0, sigma) for value in x0]
        population.append((fitfun(x), x, sigma))
    history = [max(population)[0]]
    for _ in range(generations):
        offspring = []
        for _ in range(lam):
            _fitness, parent, step = random.choice(population)
            step *= math.exp(tau * random.gauss(0, 1))
            x = [value + random.gauss(0, step) for value in parent]
            offspring.append((fitfun(x), x, step))
        population = sorted(population + offspring, reverse=True)[:mu]
        history.append(population[0][0])
    return population[0][1], population[0][0], history

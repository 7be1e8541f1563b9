"""How far single runs of the reference stay from the thresholds.

`KOHONEN_PROBLEMS=200 pytest -s tests/test_kohonen_margins.py` gives the figures of the docs.
"""

import os

import numpy as np

from benchmarks import trial
from grader import labs
from grader.judges import clusters
from grader.labs.kohonen import data
from reference import kohonen

PROBLEMS = range(int(os.environ.get("KOHONEN_PROBLEMS", 1)))
RUNS = 5


def report(name, values):
    low, middle, high = np.quantile(values, [0, 0.5, 1])
    print(f"\n{name} in {len(values)} runs: {low:.2f} to {high:.2f}, median {middle:.2f}", end="")


def layer_problems():
    for index in PROBLEMS:
        rng = np.random.default_rng(index)
        yield data.layer_problem(rng, *[(5, 2), (4, 3)][index % 2])
    for number in PROBLEMS[:50]:
        variant = trial.variants(labs.find("kohonen"))[number + 1]
        rng, own = np.random.default_rng(variant.seed), variant.layer
        yield data.layer_judge(rng, variant.layer_X, np.array(own.centres), own.scatter)


def test_every_run_of_the_layer_earns_full_credit():
    errors, scores = [], []
    for judge in layer_problems():
        for _run in range(RUNS):
            W = kohonen.train_competitive(
                judge.X, judge.neurons, data.LAYER_EPOCHS, seed=len(scores)
            )
            errors.append(clusters.quantisation_error(W, judge.held_X) / judge.par)
            scores.append(judge(W).score)
    report("The layer's error", errors)
    assert min(scores) == 1


def test_every_run_of_the_map_earns_full_credit():
    errors, dead, orders, scores = [], [], [], []
    for index in PROBLEMS:
        sides = data.LATTICES[index // 3 % len(data.LATTICES)]
        judge = data.map_problem(np.random.default_rng(index), data.CURVED[index % 3], *sides)
        for _run in range(RUNS):
            W = kohonen.train_som(judge.X, *sides, data.MAP_EPOCHS, seed=len(scores))
            errors.append(clusters.quantisation_error(W, judge.held_X) / judge.par)
            dead.append(clusters.dead_share(W, judge.held_X))
            orders.append(clusters.order(W, judge.D))
            scores.append(judge(W).score)
    report("The map's error", errors)
    report("The map's dead share", dead)
    report("The map's order", orders)
    assert min(scores) == 1

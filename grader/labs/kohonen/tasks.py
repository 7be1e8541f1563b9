"""What is asked, what it is worth, and how it is checked."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.random import Generator

from grader.authoring import Case, Limits, task
from grader.i18n import N_
from grader.judges.clusters import FindsClusters
from grader.labs.exact import Exactly
from grader.labs.kohonen import data, mistakes, short_runs
from grader.labs.kohonen.data import Variant
from reference import kohonen

MOST_UPDATES = 2500  # in a run on a variant's data, however many epochs the key takes
_TRAINING = Limits(step=10, total=30)
_FEW_UPDATES = N_("a few samples, for which every order was worked out")
_SHUFFLING = N_("enough samples to tell a random order from that of the rows")
_W = [[0, 0], [3, 4], [6, 0]]
_exactly = Exactly(
    {
        kohonen.negdist: ["N"],
        kohonen.compet: ["A"],
        kohonen.learnk: ["W"],
        kohonen.learncon: ["b"],
        kohonen.gridtop: ["positions"],
        kohonen.hextop: ["positions"],
        kohonen.linkdist: ["D"],
        kohonen.som_schedule: ["lr", "radius"],
        kohonen.som_step: ["W"],
    }
)


def capped(epochs: int, X: kohonen.Array) -> int:
    return min(epochs, MOST_UPDATES // len(X))


@task(points=3, mistakes=mistakes.OF_NEGDIST)
def negdist(rng: Generator) -> Iterator[Case]:
    """It gives the right values for layers of several sizes.

    The Q×S matrix of negative Euclidean distances from the rows of `X` to the rows of `W`.
    """
    for samples, neurons, inputs in [(5, 3, 2), (4, 4, 4), (1, 5, 3), (3, 2, 1)]:
        W, X = data.values(rng, neurons, inputs), data.values(rng, samples, inputs)
        yield _exactly(kohonen.negdist, W, X)


@negdist.also
def negdist_example() -> Iterator[Case]:
    yield _exactly(kohonen.negdist, _W, [[3, 0], [0, 0]])


@task(points=2, mistakes=mistakes.OF_COMPET)
def compet(rng: Generator) -> Iterator[Case]:
    """It marks one winner in each row, also on a tie.

    One-hot rows that mark the largest value in each row of `N`, the first on a tie.
    """
    for rows, columns in [(6, 4), (5, 5)]:
        N = data.values(rng, rows, columns) - 2
        N[rng.integers(rows), rng.choice(columns, 2, replace=False)] = 1.5
        yield _exactly(kohonen.compet, N, about=N_("rows of which one has a tie"))


@compet.also
def compet_example() -> Iterator[Case]:
    yield _exactly(kohonen.compet, [[-3, -1, -2], [4, 0, 4]])


def _rate(rng: Generator) -> float:
    return round(rng.uniform(0.1, 0.45), 2)


@task(points=3, mistakes=mistakes.OF_LEARNK)
def learnk(rng: Generator) -> Iterator[Case]:
    """It moves the winner, and only the winner.

    The new `W`: the row `w` that the one-hot vector `a` marks moves by `lr (x − w)`.
    """
    for neurons, inputs, winner in [(4, 2, 3), (3, 3, 1), (2, 4, 0)]:
        W, x = data.values(rng, neurons, inputs), data.values(rng, inputs)
        yield _exactly(kohonen.learnk, W, x, np.eye(neurons)[winner], _rate(rng))


@learnk.also
def learnk_example() -> Iterator[Case]:
    yield _exactly(kohonen.learnk, _W, [1, 2], [0, 1, 0], 0.5)


@task(points=3, mistakes=mistakes.OF_LEARNCON)
def learncon(rng: Generator) -> Iterator[Case]:
    """It gives the right biases.

    The new `b`: with `c = e / b` (e = 2.718…), `c ← (1 − lr) c + lr a`, and then `b = e / c`.
    """
    for neurons in (3, 5):
        b, a = rng.uniform(4, 20, neurons).round(2), np.eye(neurons)[rng.integers(neurons)]
        yield _exactly(kohonen.learncon, b, a, _rate(rng))


@learncon.also
def learncon_example() -> Iterator[Case]:
    yield _exactly(kohonen.learncon, kohonen.initcon(2), [1, 0], 0.5)


@task(points=13, uses=[negdist, compet, learnk, learncon], decided_by="median", limits=_TRAINING)
def train_competitive(rng: Generator) -> Iterator[Case]:
    """It finds the clusters: new points lie near a neuron, and no neuron is dead.

    Returns `W`. Start with every row at the midpoint of the data's ranges, and each bias at
    `e · neurons`. An epoch shows every sample once, in random order. After each sample, with the
    winner by `negdist + b`, apply `learnk` at the rate 0.01 and `learncon` at 0.001.
    """
    for count, inputs in [(5, 2), (4, 3)]:
        judge = data.layer_problem(rng, count, inputs)
        yield Case((judge.X, count, data.LAYER_EPOCHS), judge, N_("clusters of equal size"))


@train_competitive.also
def own_clusters(variant: Variant) -> Iterator[Case]:
    own, X = variant.layer, variant.layer_X
    epochs = capped(own.epochs, X)
    if fair := own.neurons == len(own.centres) and own.scatter > 0:
        rng = np.random.default_rng(variant.seed)
        judge = data.layer_judge(rng, X, np.array(own.centres), own.scatter)
    else:
        judge = FindsClusters(X, X, own.neurons, 1.0)
    yield Case((X, own.neurons, epochs), judge, figure=N_("Your layer's clusters"), counts=fair)


@train_competitive.check(points=7)
def layer_rule(rng: Generator) -> Iterator[Case]:
    """Short runs end exactly where the rule leads, for some random order of the samples."""
    # With three neurons, a win brings 0.01 of the distance and costs 0.0245 of bias. So the
    # conscience decides in the first case, and only too strong a one does in the second.
    for distance in (rng.uniform(1.5, 2.1), rng.uniform(3, 4)):
        direction = rng.normal(size=2)
        X = np.outer([distance, -distance], direction / np.linalg.norm(direction))
        X = (X + data.values(rng, 2)).round(2)
        yield Case((X, 3, 3), short_runs.layer(X, 3, 3), _FEW_UPDATES)
    X = data.values(rng, 3, 3)
    yield Case((X, 2, 2), short_runs.layer(X, 2, 2), _FEW_UPDATES)
    X = data.values(rng, 16, 2)
    yield Case((X, 2, 2), short_runs.shuffled_layer(X, 2, 2), _SHUFFLING)


def _lattices(rng: Generator, function: Any) -> Iterator[Case]:
    # Both sides vary widely, so that a hidden lattice is seldom the start of one in the kit.
    short, long = int(rng.integers(3, 9)), int(rng.integers(9, 20))
    for d1, d2 in [(short, long), (long, short - 1), (1, short)]:
        yield _exactly(function, d1, d2)


@task(points=2, mistakes=mistakes.OF_GRIDTOP)
def gridtop(rng: Generator) -> Iterator[Case]:
    """It gives the right positions, in the right order.

    The (d1·d2)×2 positions (i, j) of a rectangular lattice, counted from 0, with i running fastest.
    """
    yield from _lattices(rng, kohonen.gridtop)


@gridtop.also
def gridtop_example() -> Iterator[Case]:
    yield _exactly(kohonen.gridtop, 2, 3)


@task(points=2, uses=[gridtop], mistakes=mistakes.OF_HEXTOP)
def hextop(rng: Generator) -> Iterator[Case]:
    """It gives the right positions, in the right order.

    The neurons of `gridtop` in the same order, at (i + (j mod 2) / 2, j √3 / 2).
    """
    yield from _lattices(rng, kohonen.hextop)


@hextop.also
def hextop_example() -> Iterator[Case]:
    yield _exactly(kohonen.hextop, 2, 3)


@task(points=12, uses=[negdist], mistakes=mistakes.OF_LINKDIST)
def linkdist(rng: Generator) -> Iterator[Case]:
    """It counts the hops on rectangular, hexagonal and irregular lattices.

    The matrix of the fewest hops between each two rows of `positions`, where neighbours are at
    most 1.00001 apart. Every neuron can be reached.
    """
    d1, d2 = rng.permutation([3, 4]).tolist()
    # Stretched a little, so that a limit of exactly 1 fails whatever the rounding.
    for positions in (kohonen.gridtop(d1, d2), kohonen.hextop(d2, d1) * 1.000004):
        yield _exactly(kohonen.linkdist, positions, about=N_("a regular lattice"))
    yield _exactly(kohonen.linkdist, data.winding_positions(rng), about=N_("a winding chain"))


@linkdist.also
def linkdist_examples(variant: Variant) -> Iterator[Case]:
    yield _exactly(kohonen.linkdist, [[0, 0], [1, 0], [1, 1]])
    yield _exactly(kohonen.linkdist, kohonen.hextop(variant.map.d1, variant.map.d2))


@task(points=8, mistakes=mistakes.OF_SOM_SCHEDULE)
def som_schedule(rng: Generator) -> Iterator[Case]:
    """It gives the right rate and radius in both phases.

    `(lr, radius)` at update `k`, counted from 0. For k < 1000, with f = 1 − k/1000, they are
    0.02 + 0.88 f and 1 + (max_distance − 1) f. Later they are 0.02 · 1000 / k and 1.
    """
    for k in [0, int(rng.integers(50, 950)), 999, 1000, 1001, int(rng.integers(1500, 9000))]:
        yield _exactly(kohonen.som_schedule, k, int(rng.integers(3, 12)))


@som_schedule.also
def som_schedule_example() -> Iterator[Case]:
    yield _exactly(kohonen.som_schedule, 500, 5)


@task(points=15, uses=[negdist, compet, learnk], mistakes=mistakes.OF_SOM_STEP)
def som_step(rng: Generator) -> Iterator[Case]:
    """It moves the winner and its neighbours on the lattice.

    The new `W`: the row `w` nearest to `x` moves by `lr (x − w)`, and each other row that is at
    most `radius` from it in `D` moves by half its own `lr (x − w)`.
    """
    sizes = [(4, 3, 2, 1), (2, 5, 3, 2), (5, 2, 4, 1.7), (3, 3, 3, 1)]
    for (d1, d2, inputs, radius), norm in zip(sizes, [1, np.inf, 1, 3], strict=True):
        W, x = data.telling_layer(rng, d1 * d2, inputs, norm)
        D = data.lattice(d1, d2)
        yield _exactly(kohonen.som_step, W, x, D, _rate(rng), float(radius))


@som_step.also
def som_step_example() -> Iterator[Case]:
    yield _exactly(kohonen.som_step, _W, [0, 2], data.lattice(3, 1), 0.5, 1.0)


@task(
    points=21,
    uses=[negdist, compet, learnk, gridtop, hextop, linkdist, som_schedule, som_step],
    decided_by="median",
    limits=_TRAINING,
)
def train_som(rng: Generator) -> Iterator[Case]:
    """Its map lies close to new points, has few dead neurons, and is ordered.

    Returns `W`, a row for each neuron of `hextop(d1, d2)`, all starting at the midpoint of the
    data's ranges. An epoch shows every sample once, in random order, and each makes a `som_step`.
    `D` is the lattice's `linkdist`, and `max_distance` its largest value. The schedule's `k`
    counts the samples shown, across epochs.
    """
    for shape, (d1, d2) in zip(data.CURVED, rng.permutation(data.LATTICES).tolist(), strict=False):
        judge = data.map_problem(rng, shape, d1, d2)
        yield Case((judge.X, d1, d2, data.MAP_EPOCHS), judge, N_("points in a curved band"))


@train_som.also
def own_map(variant: Variant) -> Iterator[Case]:
    own, X = variant.map, variant.map_X
    arguments = (X, own.d1, own.d2, capped(own.epochs, X))
    judge = data.map_judge(X, X, own.d1, own.d2, 1.0)
    yield Case(arguments, judge, figure=N_("Your map over its samples"), counts=False)


@train_som.check(points=9)
def map_rule(rng: Generator) -> Iterator[Case]:
    """Short runs end exactly where the rule leads, for some random order of the samples."""
    # Six updates each: in fewer, two ways of miscounting k can end at the same weights.
    for samples, inputs, d1, d2, epochs in [(2, 2, 2, 2, 3), (3, 3, 3, 1, 2)]:
        X = 3 * data.values(rng, samples, inputs)
        yield Case((X, d1, d2, epochs), short_runs.som(X, d1, d2, epochs), _FEW_UPDATES)
    X = data.values(rng, 14, 2)
    yield Case((X, 3, 1, 1), short_runs.shuffled_som(X, 3, 1), _SHUFFLING)


ALL = [
    negdist,
    compet,
    learnk,
    learncon,
    train_competitive,
    gridtop,
    hextop,
    linkdist,
    som_schedule,
    som_step,
    train_som,
]

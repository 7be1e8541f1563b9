"""Exercises to work by hand at the defence."""

import numpy as np
from numpy.random import Generator

from grader.core.exercises import Exercise, factor, numbered, stated, written
from grader.i18n import _
from reference import kohonen


def competition(rng: Generator) -> Exercise:
    lr = rng.choice([0.1, 0.2, 0.5])
    while True:
        W, x = rng.integers(0, 7, (3, 2)).astype(float), rng.integers(1, 6, 2).astype(float)
        squares = (kohonen.dist(W, x)[0] ** 2).round()
        a = kohonen.compet(kohonen.negdist(W, x))[0]
        if len(set(squares)) == 3 and (W[winner := a.argmax()] != x).all():
            break
    return Exercise(
        _(
            "Three competing neurons have the weights w1, w2 and w3, and no biases. Find the "
            "number k of the winner for the input x, by Euclidean distance, and its weights w "
            "after Kohonen's rule at the rate lr."
        ),
        stated(k=winner + 1, w=kohonen.learnk(W, x, a, lr)[winner]),
        stated(**numbered("w", W), x=x, lr=lr),
        [
            f"d² = {written(squares)}",
            f"w = {written(W[winner])} + {written(lr)}·{written(x - W[winner])}",
        ],
        "learnk",
    )


def map_step(rng: Generator) -> Exercise:
    D, lr = kohonen.linkdist(kohonen.gridtop(5, 1)), rng.choice([0.2, 0.4])
    while True:
        *weights, x = rng.choice(np.arange(1, 13), 6, replace=False)
        W = np.array(weights)[:, None]
        nearest, second = np.sort(distances := kohonen.dist(W, x)[0])[:2]
        if nearest < second:
            break
    moved, winner = kohonen.som_step(W, x, D, lr, 1)[:, 0], distances.argmin()
    return Exercise(
        _(
            "Five neurons of a map stand in a row, and have one weight each: w. The input is x. "
            "The winner learns at the rate lr, and its neighbours within the radius 1 at half "
            "that rate. Find the number k of the winner, and the new w."
        ),
        stated(k=winner + 1, w=moved),
        stated(w=weights, x=x, lr=lr),
        [
            f"|x − w| = {written(distances)}",
            *(
                f"w({i + 1}) = {w} + {written(lr if i == winner else lr / 2)}·{factor(x - w)}"
                for i, w in enumerate(weights)
                if moved[i] != w
            ),
        ],
        "som_step",
    )


ALL = [competition, map_step]

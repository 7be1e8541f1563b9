"""Exercises to work by hand at the defence."""

import numpy as np
from numpy.random import Generator

from grader.core.exercises import Exercise, factor, small, stated, weighted_sum, written
from grader.i18n import _
from reference import adaptation


def filter_step(rng: Generator) -> Exercise:
    delays, lr = sorted(rng.choice(4, 2, replace=False).tolist()), rng.choice([0.1, 0.5])
    while True:
        W, b, t = small(rng, 1, 2), small(rng, 1), small(rng, 1, 1, most=5)
        x = rng.permutation([[1.0], [2.0], [3.0], [4.0]])
        X, Xi = x[-1:], x[-1 - delays[-1] : -1]
        new_W, new_b, Y, E, _line = adaptation.adapt_linear(W, b, X, t, lr, delays, Xi, 1)
        if 0 < abs(e := E.item()) <= 4:
            break
    (taps,), _line = adaptation.delay_inputs(X, delays, Xi)
    step = f"{written(lr)}·{factor(e)}"
    return Exercise(
        _(
            "A linear filter has the input delays d, a weight in w for each, and the bias b. Its "
            "inputs so far are x, of which the last is the present one. The target is t. Find the "
            "output y, and then w and b after one Widrow–Hoff step at the rate lr (no factor 2)."
        ),
        stated(y=Y.item(), w=new_W[0], b=new_b[0]),
        stated(d=delays, w=W[0], b=b[0], x=x[:, 0], t=t.item(), lr=lr),
        [
            f"y = {weighted_sum(W[0], taps, b[0])} = {written(Y.item())}",
            f"e = t − y = {written(e)}",
            f"w = {written(W[0])} + {step}·{written(taps)}",
            f"b = {written(b[0])} + {step}",
        ],
        "adapt_linear",
    )


def batch_step(rng: Generator) -> Exercise:
    while True:
        W, b, X, T = small(rng, 1, 1), small(rng, 1), small(rng, 3, 1), small(rng, 3, 1, most=5)
        new_W, new_b, Y, E = adaptation.adapt_batch(W, b, X, T, lr := 0.1, 1)
        changes = (new_W != W).all() and (new_b != b).all()
        if changes and E.all() and np.abs(E).max() <= 4 and len(np.unique(X)) == 3:
            break
    return Exercise(
        _(
            "A linear neuron gives y = w·x + b. Three samples x with the targets t come as one "
            "batch. Find w and b after one Widrow–Hoff update at the rate lr, in which the "
            "samples' corrections are summed (no factor 2)."
        ),
        stated(w=new_W.item(), b=new_b[0]),
        stated(w=W.item(), b=b[0], x=X[:, 0], t=T[:, 0], lr=lr),
        [
            stated(y=Y[:, 0], e=E[:, 0]),
            f"w = {written(W.item())} + {lr}·({weighted_sum(E[:, 0], X[:, 0])})",
            f"b = {written(b[0])} + {lr}·{factor(E.sum())}",
        ],
        "adapt_batch",
    )


def feedback(rng: Generator) -> Exercise:
    while True:
        W, LW, b = small(rng, 1, 1), small(rng, 1, 1, most=2), small(rng, 1)
        X, Ai = small(rng, 3, 1), small(rng, 2, 1)
        Y, _line = adaptation.sim_feedback(W, LW, b, X, [2], Ai)
        if Y.all() and len(np.unique([*Ai, *Y])) == 5 and np.abs(Y).max() <= 15:
            break
    weights, outputs = [W.item(), LW.item()], [*Ai[:, 0], *Y[:, 0]]
    return Exercise(
        _(
            "A neuron with feedback gives y(t) = w·x(t) + v·y(t − 2) + b. Its last two outputs "
            "were a, oldest first. Find its outputs y for the next three inputs x."
        ),
        stated(y=Y[:, 0]),
        stated(w=W.item(), v=LW.item(), b=b[0], a=Ai[:, 0], x=X[:, 0]),
        [
            f"y({t + 1}) = {weighted_sum(weights, [x, outputs[t]], b[0])} = {written(Y[t, 0])}"
            for t, x in enumerate(X[:, 0])
        ],
        "sim_feedback",
    )


ALL = [filter_step, batch_step, feedback]

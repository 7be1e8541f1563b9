"""Exercises to work by hand at the defence. None needs an exponential."""

from typing import Any

import numpy as np
from numpy.random import Generator

from grader.core.exercises import Exercise, factor, small, stated, weighted_sum, written
from grader.i18n import _
from reference import backprop

RATE = 0.1


def _from_hidden_outputs(rng: Generator) -> tuple[dict[str, Any], dict[str, Any], list[str]]:
    """What is given, the step table and the first working, for a net with round hidden outputs."""
    A1 = rng.choice([0.2, 0.4, 0.5, 0.8], 2, replace=False)
    W2, b2 = small(rng, 1, 2), small(rng, 1)
    weights = np.zeros((2, 1)), np.log(A1 / (1 - A1)), W2, b2
    t = backprop.forward(*weights, np.ones(1))[1].item() + rng.choice([-1, -0.5, 0.5, 1])
    table = backprop.step_table(weights, 1, t, RATE)
    working = [
        f"A2 = {weighted_sum(W2[0], A1, b2[0])} = {written(table['A2'][0])}",
        f"e = t − A2 = {written(table['e'][0])}; N2 = −2·e = {written(table['N2'][0])}",
    ]
    return {"A1": A1, "W2": W2[0], "b2": b2[0], "t": t}, table, working


def sensitivities(rng: Generator) -> Exercise:
    given, table, working = _from_hidden_outputs(rng)
    N2 = table["N2"][0]
    working += [
        f"N1({place}) = {written(a)}·{written(1 - a)}·{factor(w)}·{factor(N2)}"
        for place, (a, w) in enumerate(zip(given["A1"], given["W2"], strict=True), 1)
    ]
    return Exercise(
        _(
            "Two logsig neurons give A1. A linear neuron with the weights W2 and the bias b2 turns "
            "that into A2. Find the sensitivities N2 and N1: the derivatives of (t − A2)² by the "
            "net inputs of the output neuron and of the hidden ones."
        ),
        stated(N2=N2, N1=table["N1"]),
        stated(**given),
        working,
        "backward",
    )


def output_step(rng: Generator) -> Exercise:
    given, table, working = _from_hidden_outputs(rng)
    step = f"{RATE}·{factor(table['N2'][0])}"
    working += [
        f"W2 = {written(given['W2'])} − {step}·{written(given['A1'])}",
        f"b2 = {written(given['b2'])} − {step}",
    ]
    return Exercise(
        _(
            "Two hidden neurons give A1. A linear neuron with the weights W2 and the bias b2 turns "
            "that into A2. Find W2 and b2 after one step of gradient descent on (t − A2)² at the "
            "rate lr."
        ),
        stated(W2=table["W2"], b2=table["B2"][0]),
        stated(**given, lr=RATE),
        working,
        "step",
    )


def hidden_step(rng: Generator) -> Exercise:
    w1, x, b2, e = small(rng, 4, most=2)
    w2, b1 = 2 * small(rng, most=2), -w1 * x
    weights = np.array([[w1]]), np.array([b1]), np.array([[w2]]), np.array([b2])
    t = backprop.forward(*weights, np.array([x]))[1].item() + e
    row = {name: each[0] for name, each in backprop.step_table(weights, x, t, RATE).items()}
    step = f"{RATE}·{factor(row['N1'])}"
    return Exercise(
        _(
            "A network computes A1 = logsig(W1·x + b1) and A2 = W2·A1 + b2, where logsig(0) = 0.5. "
            "Find W1 and b1 after one step of gradient descent on (t − A2)² at the rate lr."
        ),
        stated(W1=row["W1"], b1=row["B1"]),
        stated(W1=w1, b1=b1, W2=w2, b2=b2, x=x, t=t, lr=RATE),
        [
            stated(**{name: row[name] for name in ("A1", "A2", "e", "N2")}),
            f"N1 = 0.5·0.5·{factor(w2)}·{factor(row['N2'])} = {written(row['N1'])}",
            f"W1 = {written(w1)} − {step}·{factor(x)}; b1 = {written(b1)} − {step}",
        ],
        "step",
    )


ALL = [sensitivities, output_step, hidden_step]

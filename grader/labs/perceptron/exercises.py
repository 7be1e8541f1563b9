"""Exercises to work by hand at the defence."""

import numpy as np
from numpy.random import Generator

from grader.core.exercises import Exercise, numbered, small, stated, weighted_sum, written
from grader.i18n import _
from reference import adaptation, perceptron


def two_corrections(rng: Generator) -> Exercise:
    while True:
        W, b, X, T = small(rng, 1, 2), small(rng, 1), small(rng, 2, 2), rng.permutation([[0], [1]])
        states = [(W, b)]
        states += [adaptation.adapt_perceptron(W, b, X[:n], T[:n], 1)[:2] for n in (1, 2)]
        sums = [(w @ x + bias).item() for (w, bias), x in zip(states, X, strict=False)]
        errors = T[:, 0] - perceptron.hardlim(sums)
        if all(sums) and all(errors) and (X[0] != X[1]).any():
            break
    working = []
    for index, x in enumerate(X):
        (w, bias), (new_w, new_b) = states[index : index + 2]
        working += [
            f"x{index + 1}: n = {weighted_sum(w[0], x, bias[0])} = {written(sums[index])}",
            stated(y=perceptron.hardlim(sums[index]), e=errors[index], w=new_w[0], b=new_b[0]),
        ]
    return Exercise(
        _(
            "A neuron with the weights w and the bias b gives 1 if its net input is at least 0, "
            "and otherwise 0. Apply the perceptron rule to the sample x1 with the target t1, and "
            "then to x2 with t2. What are w and b now?"
        ),
        stated(w=states[2][0][0], b=states[2][1][0]),
        stated(w=W[0], b=b[0], x1=X[0], t1=T[0, 0], x2=X[1], t2=T[1, 0]),
        working,
        "train",
    )


def two_layers(rng: Generator) -> Exercise:
    while True:
        W1, b1, W2, b2, x = (small(rng, *shape) for shape in [(2, 2), (2,), (1, 2), (1,), (2,)])
        a = perceptron.simulate(W1, b1, x)
        sums = np.concatenate([W1 @ x + b1, W2 @ a + b2])
        if sums.all() and a.any() and (W1[0] != W1[1]).any():
            break
    neurons = zip([*W1, W2[0]], [x, x, a], [*b1, *b2], sums, ["a1", "a2", "y"], strict=True)
    return Exercise(
        _(
            "Two hidden neurons have the weights w1 and w2 and the biases b1 and b2. The output "
            "neuron has the weights v and the bias c. Each gives 1 if its net input is at least 0, "
            "and otherwise 0. Find the hidden outputs a and the output y for the input x."
        ),
        stated(a=a, y=perceptron.two_layer(W1, b1, W2, b2, x)[0]),
        stated(**numbered("w", W1), **numbered("b", b1), v=W2[0], c=b2[0], x=x),
        [
            f"{name} = hardlim({weighted_sum(w, inputs, bias)}) = hardlim({written(n)})"
            for w, inputs, bias, n, name in neurons
        ],
        "two_layer",
    )


ALL = [two_corrections, two_layers]

"""Exercises to work by hand at the defence."""

import numpy as np
from numpy.random import Generator

from grader.core.exercises import Exercise, factor, small, stated, written
from grader.i18n import _
from reference import approximation

STEEP = 10  # from here on, tanh is 1 to eight places


def mean_squared_error(rng: Generator) -> Exercise:
    w, (v, c) = STEEP * small(rng, 1, 1, most=1), small(rng, 2)
    net = {"W1": w, "b1": np.zeros(1), "W2": np.array([[v]]), "b2": np.array([c])}
    X = np.sort([-1, 0, 1, rng.choice([-2, 2])])[:, None]
    Y, e = approximation.predict(net, X).round(), rng.permutation([*small(rng, 3), 0])
    T = Y + e[:, None]
    return Exercise(
        _(
            "A network gives y = v·tanh(w·x) + c. Find its mean squared error E on the four "
            "samples x with the targets t. Take tanh(10) as 1."
        ),
        stated(E=approximation.error(net, X, T)),
        stated(v=v, w=w.item(), c=c, x=X[:, 0], t=T[:, 0]),
        [
            f"tanh(w·x) = {written(np.tanh(X @ w)[:, 0])}",
            stated(y=Y[:, 0], e=e),
            f"E = ({' + '.join(f'{factor(each)}²' for each in e)}) / 4",
        ],
        "error",
    )


def choice_of_a_net(rng: Generator) -> Exercise:
    sizes = np.sort(rng.choice(np.arange(1, 13), 4, replace=False))
    train = np.sort(rng.choice(np.arange(1, 10), 4, replace=False))[::-1] / 10
    while True:
        misses = small(rng, 4, 2)
        test = np.mean(misses**2, axis=1)
        # The largest net fits its training rows best, and must not be the answer too.
        if len(set(test)) == 4 and test.argmin() < 3:
            break
    records = [
        {"hidden": hidden, "train_error": seen, "test_error": unseen}
        for hidden, seen, unseen in zip(sizes, train, test, strict=True)
    ]
    return Exercise(
        _(
            "Four networks with H hidden neurons have the mean squared errors E on the training "
            "set. On the two test samples they miss by e, a pair for each network. Find their mean "
            "squared errors on the test set. Which H do you choose?"
        ),
        stated(H=approximation.select(records)["hidden"]),
        stated(H=sizes, E=train, e=misses),
        [
            f"H = {hidden}: ({factor(first)}² + {factor(second)}²) / 2 = {written(error)}"
            for hidden, (first, second), error in zip(sizes, misses, test, strict=True)
        ],
        "select",
    )


ALL = [mean_squared_error, choice_of_a_net]

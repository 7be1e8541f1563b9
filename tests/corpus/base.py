import numpy as np

VARIANT = 7


def hardlim(n):
    return (n >= 0) * 1


def simulate(W, b, X):
    return hardlim(X @ W.T + b)


def two_layer(W1, b1, W2, b2, X):
    return simulate(W2, b2, simulate(W1, b1, X))


def train(X, T, epochs):
    W, b = np.zeros((T.shape[1], X.shape[1])), np.zeros(T.shape[1])
    for _ in range(epochs):
        errors = 0
        for x, t in zip(X, T, strict=True):
            e = t - simulate(W, b, x)
            W += np.outer(e, x)
            b += e
            errors += np.abs(e).sum()
        if errors == 0:
            break
    return W, b


def answers():
    return {
        "single": {"W": [1, -1], "b": 0},
        "xor": {"W1": [[1, 1], [1, 1]], "b1": [-0.5, -1.5], "W2": [1, -1], "b2": -0.5},
        "variant": {"W1": [[0, -1], [1, 0]], "b1": [1.3, 0.8], "W2": [1, 1], "b2": -1.5},
    }

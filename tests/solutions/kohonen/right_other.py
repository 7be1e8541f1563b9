"""A sample solution with other choices: updates in place, a fixed seed, ties broken at random."""

import numpy as np


def NegDist(W, X):
    return -np.sqrt(np.maximum((X**2).sum(1)[:, None] - 2 * X @ W.T + (W**2).sum(1), 0))


def Compet(N):
    return np.argsort(-N, axis=1, kind="stable")[:, :1] == np.arange(N.shape[1])


def learn_k(W, x, a, lr):
    W[a > 0] = (1 - lr) * W[a > 0] + lr * x
    return W


def learn_con(b, a, lr):
    return (1 / ((1 - lr) / b + lr * a / np.e))[:, None]


def TrainCompetitive(X, neurons, epochs):
    rng = np.random.RandomState(42)
    W = np.zeros((neurons, 1)) + X.min(0) + np.ptp(X, axis=0) / 2
    share = np.ones(neurons) / neurons
    for _ in range(epochs):
        rng.shuffle(X)
        for x in X:
            winner = np.argmin(np.sqrt(((W - x) ** 2).sum(1)) - np.e / share)
            W[winner] += 0.01 * (x - W[winner])
            share *= 0.999
            share[winner] += 0.001
    return W[::-1].astype(np.float32)


def GridTop(d1, d2):
    return np.indices((d2, d1)).reshape(2, -1)[::-1].T


def HexTop(d1, d2):
    positions = GridTop(d1, d2) * [1, np.sin(np.pi / 3)]
    positions[GridTop(d1, d2)[:, 1] % 2 == 1, 0] += 0.5
    return positions


def LinkDist(positions):
    near = NegDist(positions, positions) >= -1.00001
    reached, hops = np.eye(len(near), dtype=bool), np.zeros(near.shape, int)
    for _ in near:
        hops += ~reached
        reached = reached @ near
    return hops


def SomSchedule(k, max_distance):
    lr = np.interp(k, [0, 1000], [0.9, 0.02]) * min(1, 1000 / max(k, 1))
    return np.array([lr, np.interp(k, [0, 1000], [max_distance, 1])])


def SomStep(W, x, D, lr, radius):
    squares = ((W - x) ** 2).sum(1)
    nearest = np.flatnonzero(squares == squares.min())
    hops = D[nearest[np.random.randint(len(nearest))]]
    W += lr / 2 * (1.0 * (hops == 0) + (hops <= radius))[:, None] * (x - W)
    return W


def TrainSom(X, d1, d2, epochs):
    D = LinkDist(HexTop(d1, d2))
    W = np.repeat([(X.max(0) + X.min(0)) * 0.5], d1 * d2, axis=0)
    rows = np.random.rand(epochs, len(X)).argsort(axis=1).ravel()
    for k, row in enumerate(rows):
        W = SomStep(W, X[row], D, *SomSchedule(k, D.max()))
    return W

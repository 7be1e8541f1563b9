"""A sample solution in plain loops and lists, with a breadth-first search for the hops."""

import math
import random


def negdist(W, X):
    return [[-math.dist(w, x) for w in W] for x in X]


def compet(N):
    rows = []
    for values in N:
        best = 0
        for i in range(len(values)):
            if values[i] > values[best]:
                best = i
        rows.append([1 if i == best else 0 for i in range(len(values))])
    return rows


def towards(w, x, share):
    return [w[r] + share * (x[r] - w[r]) for r in range(len(x))]


def learnk(W, x, a, lr):
    return [towards(W[i], x, lr) if a[i] == 1 else list(W[i]) for i in range(len(W))]


def learncon(b, a, lr):
    return [math.e / ((1 - lr) * math.e / b[i] + lr * a[i]) for i in range(len(b))]


def start(X, neurons):
    return [[(min(v) + max(v)) / 2 for v in zip(*X, strict=True)] for _ in range(neurons)]


def train_competitive(X, neurons, epochs):
    samples = [[float(v) for v in x] for x in X]
    W, b = start(samples, neurons), [math.e * neurons] * neurons
    for _ in range(epochs):
        random.shuffle(samples)
        for x in samples:
            n = negdist(W, [x])[0]
            a = compet([[n[i] + b[i] for i in range(neurons)]])[0]
            b = learncon(b, a, 0.001)
            W = learnk(W, x, a, 0.01)
    return W


def gridtop(d1, d2):
    return [(n % d1, n // d1) for n in range(d1 * d2)]


def hextop(d1, d2):
    return [(i + 0.5 if j % 2 else i, j * 0.75**0.5) for i, j in gridtop(d1, d2)]


def linkdist(positions):
    D = []
    for source in range(len(positions)):
        hops, queue = {source: 0}, [source]
        for here in queue:
            for there in range(len(positions)):
                if there not in hops and math.dist(positions[here], positions[there]) <= 1.00001:
                    hops[there] = hops[here] + 1
                    queue.append(there)
        D.append([hops[i] for i in range(len(positions))])
    return D


def som_schedule(k, max_distance):
    if k >= 1000:
        return [20 / k, 1]
    return [0.9 - 0.00088 * k, max_distance - (max_distance - 1) * k / 1000]


def som_step(W, x, D, lr, radius):
    winner = list(compet(negdist(W, [x]))[0]).index(1)
    moved = []
    for i in range(len(W)):
        share = lr if i == winner else lr / 2 if D[winner][i] <= radius else 0
        moved.append(towards(W[i], x, share))
    return moved


def train_som(X, d1, d2, epochs):
    W, D, k = start(X, d1 * d2), linkdist(hextop(d1, d2)), 0
    for _ in range(epochs):
        for row in random.sample(range(len(X)), len(X)):
            lr, radius = som_schedule(k, max(max(hops) for hops in D))
            W = som_step(W, X[row], D, lr, radius)
            k += 1
    return W

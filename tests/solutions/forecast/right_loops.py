"""A sample solution in plain loops and lists: descent sample by sample, on −1…1."""

import math
import random


def activate(name, s):
    if hasattr(s, "__len__"):
        return [activate(name, item) for item in s]
    if name == "threshold":
        return 1 if s >= 0 else 0
    if name == "saturating":
        return min(1, max(0, s))
    if name == "logistic":
        return 1 / (1 + math.exp(-s))
    return math.tanh(s)


def neuron(x, w, b, name):
    total = b
    for i in range(len(x)):
        total += x[i] * w[i]
    return activate(name, total)


def train_layer(X, T, lr, epochs):
    W = [[random.uniform(-0.5, 0.5) for _ in X[0]] for _ in T[0]]
    b = [random.uniform(-0.5, 0.5) for _ in T[0]]
    order = list(range(len(X)))
    for _ in range(epochs):
        random.shuffle(order)
        errors = 0
        for q in order:
            for j in range(len(W)):
                e = T[q][j] - neuron(X[q], W[j], b[j], "threshold")
                errors += e != 0
                b[j] += lr * e
                for i in range(len(W[j])):
                    W[j][i] += lr * e * X[q][i]
        if errors == 0:
            break
    return W, b


def windows(series, width):
    X, T = [], []
    for end in range(width, len(series)):
        X.append([float(value) for value in series[end - width : end]])
        T.append([float(series[end])])
    return X, T


def fit(series, width, hidden):
    middle, half = (max(series) + min(series)) / 2, (max(series) - min(series)) / 2
    samples = list(zip(*windows([(v - middle) / half for v in series], width), strict=True))
    W1 = [[random.uniform(-0.5, 0.5) for _ in range(width)] for _ in range(hidden)]
    b1 = [0.0] * hidden
    w2, b2, lr = [random.uniform(-0.5, 0.5) for _ in range(hidden)], 0.0, 0.03
    for _ in range(40):
        random.shuffle(samples)
        for x, t in samples:
            a = [neuron(x, W1[j], b1[j], "tanh") for j in range(hidden)]
            e = t[0] - b2 - sum(w2[j] * a[j] for j in range(hidden))
            b2 += lr * e
            for j in range(hidden):
                delta = lr * e * w2[j] * (1 - a[j] ** 2)
                w2[j] += lr * e * a[j]
                b1[j] += delta
                for i in range(width):
                    W1[j][i] += delta * x[i]
    return {
        "W1": [[w / half for w in row] for row in W1],
        "b1": [b1[j] - sum(W1[j]) * middle / half for j in range(hidden)],
        "W2": [[w * half for w in w2]],
        "b2": [b2 * half + middle],
    }


def forecast(net, history, steps):
    values, width = list(history), len(net["W1"][0])
    for _ in range(steps):
        y = net["b2"][0]
        for j in range(len(net["b1"])):
            y += net["W2"][0][j] * neuron(values[-width:], net["W1"][j], net["b1"][j], "tanh")
        values.append(y)
    return values[len(history) :]

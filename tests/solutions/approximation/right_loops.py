"""A sample solution in plain loops and lists: descent sample by sample, on standard scores."""

import math
import random


def split(X, T, share):
    chosen = set(random.sample(range(len(X)), round(share * len(X))))
    X_train, T_train, X_test, T_test = [], [], [], []
    for q in range(len(X)):
        (X_test if q in chosen else X_train).append(list(X[q]))
        (T_test if q in chosen else T_train).append(list(T[q]))
    return X_train, T_train, X_test, T_test


def layer(W, b, x):
    sums = []
    for j, row in enumerate(W):
        total = b[j]
        for i, value in enumerate(x):
            total += row[i] * value
        sums.append(total)
    return sums


def predict(net, X):
    Y = []
    for x in X:
        a = [math.tanh(n) for n in layer(net["W1"], net["b1"], x)]
        Y.append(layer(net["W2"], net["b2"], a))
    return Y


def error(net, X, T):
    Y = predict(net, X)
    squares = [(T[q][k] - Y[q][k]) ** 2 for q in range(len(T)) for k in range(len(T[0]))]
    return sum(squares) / len(squares)


def standardised(rows):
    columns = [[float(row[i]) for row in rows] for i in range(len(rows[0]))]
    means = [sum(column) / len(rows) for column in columns]
    spreads = [math.dist(c, [means[i]] * len(c)) / len(c) ** 0.5 for i, c in enumerate(columns)]
    scaled = [
        [(c[q] - means[i]) / spreads[i] for i, c in enumerate(columns)] for q in range(len(rows))
    ]
    return scaled, means, spreads


def fit(X, T, hidden):
    X, x_mean, x_spread = standardised(X)
    T, t_mean, t_spread = standardised(T)
    inputs, outputs, lr = range(len(x_mean)), range(len(t_mean)), 0.03
    W1 = [[random.uniform(-0.5, 0.5) for _ in inputs] for _ in range(hidden)]
    W2 = [[random.uniform(-0.5, 0.5) for _ in range(hidden)] for _ in outputs]
    b1, b2 = [random.uniform(-1, 1) for _ in range(hidden)], [0.0 for _ in outputs]
    for _ in range(40):
        for q in random.sample(range(len(X)), len(X)):
            x = X[q]
            a = [math.tanh(n) for n in layer(W1, b1, x)]
            steps = [lr * (T[q][k] - y) for k, y in enumerate(layer(W2, b2, a))]
            for j in range(hidden):
                delta = 0.0
                for k in outputs:
                    delta += steps[k] * W2[k][j] * (1 - a[j] * a[j])
                    W2[k][j] += steps[k] * a[j]
                b1[j] += delta
                for i in inputs:
                    W1[j][i] += delta * x[i]
            for k in outputs:
                b2[k] += steps[k]
    W1 = [[row[i] / x_spread[i] for i in inputs] for row in W1]
    return {
        "W1": W1,
        "b1": layer(W1, b1, [-mean for mean in x_mean]),
        "W2": [[w * t_spread[k] for w in W2[k]] for k in outputs],
        "b2": [b2[k] * t_spread[k] + t_mean[k] for k in outputs],
    }


def study(X_train, T_train, X_test, T_test, sizes, starts):
    records = []
    for hidden in sizes * starts:
        record = {"hidden": hidden, "net": fit(X_train, T_train, hidden)}
        record["train_error"] = error(record["net"], X_train, T_train)
        record["test_error"] = error(record["net"], X_test, T_test)
        records.append(record)
    return records


def select(records):
    best = records[0]
    for record in records:
        tie = record["test_error"] == best["test_error"]
        name = "train_error" if tie else "test_error"
        if record[name] < best[name]:
            best = record
    return best


def verbalize(net):
    text = str(net["b2"][0])
    for j in range(len(net["b1"])):
        inner = str(net["b1"][j])
        for i in range(len(net["W1"][j])):
            inner += " + " + str(net["W1"][j][i]) + " * x" + str(i + 1)
        text += " + " + str(net["W2"][0][j]) + " * tanh(" + inner + ")"
    return text

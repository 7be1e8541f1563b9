"""A sample solution with other choices: plain batch descent with no scaling, on columns."""

import numpy as np


def Split(X, T, share):
    table = np.hstack([X, T]).astype(np.float32)
    np.random.shuffle(table)
    train, test = np.split(table, [len(X) - int(share * len(X) + 0.5)])
    inputs = X.shape[1]
    return [train[:, :inputs], train[:, inputs:], test[:, :inputs], test[:, inputs:]]


def Predict(net, X):
    A = np.tanh(net["W1"] @ X.T + np.reshape(net["b1"], (-1, 1)))
    return (net["W2"] @ A + np.reshape(net["b2"], (-1, 1))).T


def Error(net, X, T):
    return np.linalg.norm(Predict(net, X) - T) ** 2 / T.size


def Fit(X, T, hidden):
    W1, b1 = 0.3 * np.random.randn(hidden, X.shape[1]), np.zeros((hidden, 1))
    W2, b2 = 0.3 * np.random.randn(T.shape[1], hidden), np.zeros((T.shape[1], 1))
    losses, rate, ones = [], 0.08 / len(X), np.ones((len(X), 1))
    for _ in range(400):
        A = np.tanh(W1 @ X.T + b1)
        E = W2 @ A + b2 - T.T
        D = W2.T @ E * (1 - A * A)
        W1, b1 = W1 - rate * (D @ X), b1 - rate * (D @ ones)
        W2, b2 = W2 - rate * (E @ A.T), b2 - rate * (E @ ones)
        losses.append(float(np.vdot(E, E)))
    return {"W1": W1, "b1": b1, "W2": W2, "b2": b2, "losses": losses}


def Study(X_train, T_train, X_test, T_test, sizes, starts):
    nets = [Fit(X_train, T_train, hidden) for hidden in reversed(sizes) for _ in range(starts)]
    return tuple(
        {
            "Hidden": np.int64(len(net["W1"])),
            "Net": net,
            "TrainError": round(Error(net, X_train, T_train), 4),
            "TestError": round(Error(net, X_test, T_test), 4),
        }
        for net in nets
    )


def Select(records):
    records.sort(key=lambda record: record["TrainError"])
    records.sort(key=lambda record: record["TestError"])
    return records[0]


def Verbalize(net):
    lines = []
    for weights, bias, factor in zip(net["W1"], net["b1"], net["W2"][0], strict=True):
        inner = "".join(f"+x{i}*({weight:.4e})" for i, weight in enumerate(weights, 1))
        lines.append(f"{factor:+.4f}*tanh({inner}{bias:+.4f})")
    return "\n".join([*lines, f"{net['b2'][0]:+.4f}"])

"""A sample solution with other choices: Adam on 0…1, biases inside the matrices, flat results."""

import numpy as np

FUNCTIONS = {
    "threshold": lambda s: s >= 0,
    "saturating": lambda s: np.minimum(np.maximum(s, 0), 1),
    "logistic": lambda s: (1 + np.tanh(s / 2)) / 2,
    "tanh": lambda s: np.tanh(s).astype(np.float32),
}


def Activate(name, s):
    return FUNCTIONS[name](s)


def Neuron(x, w, b, name):
    return Activate(name, np.array([(x * w).sum() + b]))


def with_ones(X):
    return np.c_[X, np.ones(len(X))]


def TrainLayer(X, T, lr, epochs):
    X = with_ones(X)
    V = np.random.randn(X.shape[1], T.shape[1])
    for _ in range(epochs):
        if ((X @ V >= 0) == T).all():
            break
        for q in np.random.randint(len(X), size=len(X)):
            V += lr * X[q, :, None] * (T[q] - Activate("threshold", X[q] @ V))
    return [V[:-1].T, V[-1:].T]


def Windows(series, width):
    count = len(series) - width
    return np.stack([series[i : i + count] for i in range(width)], axis=1), series[width:]


def Fit(series, width, hidden):
    low, reach = series.min(), np.ptp(series)
    X, t = Windows((series - low) / reach, width)
    X, t, rng = with_ones(X), np.ravel(t), np.random.default_rng()
    theta = rng.normal(0, width**-0.5, (width + 2) * hidden + 1)
    V, v = theta[: -hidden - 1].reshape(width + 1, hidden), theta[-hidden - 1 :]
    first, second = 0, 0
    for k in range(1, 501):
        A = np.tanh(X @ V)
        e = (A @ v[:-1] + v[-1] - t) / len(t)
        g = np.concatenate([(X.T @ (np.outer(e, v[:-1]) * (1 - A * A))).ravel(), e @ A, [e.sum()]])
        first, second = 0.9 * first + 0.1 * g, 0.999 * second + 0.001 * g * g
        theta -= 0.02 * first / (1 - 0.9**k) / (np.sqrt(second / (1 - 0.999**k)) + 1e-8)
    return {
        "w1": V[:-1].T / reach,
        "B1": V[-1] - V[:-1].sum(axis=0) * low / reach,
        "w2": v[:-1] * reach,
        "B2": v[-1] * reach + low,
        "steps": k,
    }


def Forecast(net, history, steps):
    window = history[-net["W1"].shape[1] :]
    result = np.empty((steps, 1))
    for step in range(steps):
        result[step] = net["W2"] @ np.tanh(net["W1"] @ window + net["b1"]) + net["b2"]
        window = np.append(window[1:], result[step])
    return result

"""A sample solution with other choices: spellings, a ridge, a pseudo-inverse, a full search."""

import numpy as np


def RadBas(n):
    return np.e ** -(n**2)


def Ind2Vec(labels):
    return np.eye(max(labels), dtype=bool)[np.array(labels) - 1]


def Vec2Ind(Y):
    return (Y @ np.arange(1, Y.shape[1] + 1))[:, None]


def squares(X, C):
    return np.maximum((X**2).sum(1)[:, None] - 2 * X @ C.T + (C**2).sum(1), 0)


def Sim(net, X):
    n2 = squares(X, net["w1"]) * net["B1"][0] ** 2
    if net["Kind"] == "rbf":
        return RadBas(np.sqrt(n2)) @ net["w2"].T + net["B2"]
    shares = np.exp(-n2 - np.logaddexp.reduce(-n2, axis=1)[:, None])
    Y = shares @ net["w2"].T
    if net["Kind"] == "pnn":
        return np.argmax(Y, axis=1)[:, None] == np.arange(Y.shape[1])
    return Y.astype(np.float32)


def pack(kind, C, spread, W2, b2):
    b1 = np.ones((len(C), 1)) * np.log(2) ** 0.5 / spread
    return {"Kind": kind, "w_1": C, "B1": b1, "w_2": W2, "B2": b2, "spread": spread}


def new_grnn(X, T, spread=1):
    return pack("grnn", X, spread, T.T, np.zeros((T.shape[1], 1)))


def new_pnn(X, T, spread=1):
    return pack("pnn", X, spread, T.T.astype(int), 0 * T[0])


def design(X, spread):
    return np.c_[0.5 ** (squares(X, X) / spread**2), np.ones(len(X))]


def new_rbe(X, T, spread=1):
    W = T.T @ np.linalg.pinv(design(X, spread).T)
    return pack("rbf", X, spread, W[:, :-1], W[:, -1:])


def new_rb(X, T, goal=0, spread=1):
    G, taken = design(X, spread), []

    def fit(rows):
        H = G[:, [*rows, -1]]
        W = np.linalg.solve(H.T @ H + 1e-8 * np.eye(len(rows) + 1), H.T @ T)
        return ((H @ W - T) ** 2).mean(), W

    for _ in X:
        taken.append(min(set(range(len(X))) - set(taken), key=lambda i: fit([*taken, i])[0]))
        error, W = fit(taken)
        if error < goal:
            break
    return pack("rbf", X[taken], spread, W[:-1].T, W[-1])

"""Other spellings, single precision, shift registers, the bias as a weight, and an early stop."""

from collections import deque

import numpy as np


def DelayInputs(X, delays, Xi):
    register, rows = deque(Xi[::-1], maxlen=len(Xi) + 1), []
    for x in X:
        register.appendleft(x)
        rows.append(np.array(register)[delays].ravel())
    return np.squeeze(rows), np.array(register)[: len(Xi)][::-1]


def adaptPerceptron(W, b, X, T, passes):
    Y = np.zeros(T.shape, bool)
    for _ in range(passes):
        for t, x in enumerate(X):
            Y[t] = W @ x >= -b
            W += np.outer(T[t] - Y[t], x)
            b += T[t] - Y[t]
        if (Y == T).all():
            break
    return W, b[:, None], Y, (T - Y).astype(int)


def ADAPT_LINEAR(W, b, X, T, lr, delays, Xi, passes):
    weights = np.column_stack([b, W]).astype(np.float32)
    E = np.empty(T.shape, np.float32)
    for _ in range(passes):
        line = Xi.copy()
        for t in range(len(X)):
            line = np.vstack([line, X[t]])
            z = np.float32(np.r_[1, line[::-1][delays].ravel()])
            E[t] = T[t] - weights @ z
            weights += lr * E[t][:, None] * z
            line = line[1:]
    return weights[:, 1:].squeeze(), weights[:, 0], (T - E).squeeze(), E.squeeze(), line


def Adapt_Batch(W, b, X, T, lr, passes):
    inputs, weights = np.c_[X, np.ones(len(X))].T, np.c_[W, b]
    for _ in range(passes):
        outputs = weights @ inputs
        weights = weights - lr * np.einsum("sq,rq->sr", outputs - T.T, inputs)
    return weights[:, :-1], weights[:, -1:], outputs.T, T - outputs.T


def simFeedback(W, LW, b, X, delays, Ai):
    history = np.vstack([Ai, X @ W.T + b]).astype(np.float32)
    blocks = np.split(LW, len(delays), axis=1)
    for t in range(len(Ai), len(history)):
        for block, d in zip(blocks, delays, strict=True):
            history[t] += block @ history[t - d]
    return history[len(Ai) :], history[-len(Ai) :]

"""Other spellings, column vectors, updates in place, single precision, and biases as weights."""

import numpy as np


def LogSig(n):
    return 0.5 * (1 + np.tanh(n / 2))


def Forward(W1, b1, W2, b2, x):
    hidden = LogSig(W1 @ x.reshape(-1, 1) + b1.reshape(-1, 1))
    return [hidden, W2 @ hidden + b2.reshape(-1, 1)]


def BACKWARD(W2, A1, e):
    jacobian = np.diag(A1 - A1**2)
    return jacobian @ W2.T @ (-e - e)[:, None], np.squeeze(-e - e)


def Step(W1, b1, W2, b2, x, t, lr):
    hidden, output = (np.ravel(each) for each in Forward(W1, b1, W2, b2, x))
    delta = 2 * lr * (t - output)
    hidden_delta = delta @ W2 * hidden * (1 - hidden)
    W2 += delta[:, None] * hidden
    W1 += hidden_delta[:, None] * x
    b1 += hidden_delta
    b2 += delta
    return W1, b1, W2, b2


def Train(W1, b1, W2, b2, X, T, lr, epochs):
    first, second = np.float32(np.c_[W1, b1]), np.float32(np.c_[W2, b2])
    for row in np.tile(np.float32(np.c_[X, np.ones(len(X)), T]), (epochs, 1)):
        x, t = np.split(row, [first.shape[1]])
        hidden = np.append(LogSig(first @ x), np.float32(1))
        miss = second @ hidden - t
        first -= 2 * lr * np.outer((miss @ second * hidden * (1 - hidden))[:-1], x)
        second -= 2 * lr * np.outer(miss, hidden)
    return first[:, :-1].squeeze(), first[:, -1:], second[:, :-1].squeeze(), second[:, -1].squeeze()

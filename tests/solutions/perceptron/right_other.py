"""Other spellings, booleans, single precision, the bias as a weight, and no early stop."""

import numpy as np


def HardLim(n):
    return np.logical_not(n < 0)


def Simulate(weights, bias, samples):
    return np.squeeze(HardLim(np.einsum("sr,qr->qs", weights, samples) + bias))


def twoLayer(W1, b1, W2, b2, X):
    for W, b in ((W1, b1), (W2, b2)):
        X = np.heaviside((W @ X.T).T + b, 1)
    return X


def TRAIN(X, T, epochs):
    extended = np.hstack([np.ones((len(X), 1)), X]).astype(np.float32)
    weights = np.zeros((T.shape[1], extended.shape[1]), np.float32)
    for step in range(epochs * len(X)):
        x, t = extended[step % len(X)], T[step % len(X)]
        weights += (t - HardLim(weights @ x))[:, None] * x
    return [weights[:, 1:].squeeze(), weights[:, :1]]

"""Plain loops and lists, without numpy. Its logsig takes one number."""

import math


def logsig(n):
    return 1 / (1 + math.exp(-n))


def layer(W, b, x):
    return [b[i] + sum(W[i][j] * x[j] for j in range(len(x))) for i in range(len(W))]


def forward(W1, b1, W2, b2, x):
    A1 = [logsig(n) for n in layer(W1, b1, x)]
    return A1, layer(W2, b2, A1)


def backward(W2, A1, e):
    N2 = [-2 * error for error in e]
    N1 = []
    for j in range(len(A1)):
        total = 0
        for k in range(len(N2)):
            total += W2[k][j] * N2[k]
        N1.append(A1[j] * (1 - A1[j]) * total)
    return N1, N2


def moved(W, b, N, inputs, lr):
    new_W = [[W[i][j] - lr * N[i] * inputs[j] for j in range(len(inputs))] for i in range(len(W))]
    return [new_W, [b[i] - lr * N[i] for i in range(len(b))]]


def step(W1, b1, W2, b2, x, t, lr):
    A1, A2 = forward(W1, b1, W2, b2, x)
    N1, N2 = backward(W2, A1, [t[k] - A2[k] for k in range(len(t))])
    return moved(W1, b1, N1, x, lr) + moved(W2, b2, N2, A1, lr)


def train(W1, b1, W2, b2, X, T, lr, epochs):
    for _ in range(epochs):
        for q in range(len(X)):
            W1, b1, W2, b2 = step(W1, b1, W2, b2, X[q], T[q], lr)
    return W1, b1, W2, b2

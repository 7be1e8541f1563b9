"""Plain loops and lists, without numpy."""


def hardlim(n):
    if hasattr(n, "__len__"):
        return [hardlim(item) for item in n]
    return 1 if n >= 0 else 0


def simulate(W, b, X):
    Y = []
    for x in X:
        sums = [sum(w * v for w, v in zip(row, x, strict=True)) for row in W]
        Y += [[] + hardlim([total + bias for total, bias in zip(sums, b, strict=True)])]  # noqa: RUF005
    return Y


def two_layer(W1, b1, W2, b2, X):
    return simulate(W2, b2, simulate(W1, b1, X))


def train(X, T, epochs):
    W = [[0] * len(X[0]) for _ in T[0]]
    b = [0] * len(W)
    while epochs > 0:
        epochs -= 1
        errors = 0
        for x, t in zip(X, T, strict=True):
            y = simulate(W, b, [x])[0]
            for s in range(len(W)):
                if t[s] != y[s]:
                    errors += 1
                    b[s] += t[s] - y[s]
                    for r in range(len(x)):
                        W[s][r] += (t[s] - y[s]) * x[r]
        if not errors:
            break
    return W, b

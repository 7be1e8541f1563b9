"""A sample solution in plain loops and lists: normal equations, and the largest error next."""

import math


def radbas(n):
    if hasattr(n, "__len__"):
        return [radbas(item) for item in n]
    return math.exp(-n * n)


def ind2vec(labels):
    return [[1 if label == k + 1 else 0 for k in range(max(labels))] for label in labels]


def vec2ind(Y):
    return [list(row).index(1) + 1 for row in Y]


def distance(p, q):
    return math.sqrt(sum((a - b) ** 2 for a, b in zip(p, q, strict=True)))


def sim(net, X):
    Y = []
    for x in X:
        distances = [distance(x, centre) for centre in net["W1"]]
        a = [radbas(d * b) for d, b in zip(distances, net["b1"], strict=True)]
        if net["kind"] != "rbf" and sum(a) < 1e-12:
            a = [0] * len(a)
            a[distances.index(min(distances))] = 1
        sums = [sum(row[k] * a[k] for k in range(len(a))) for row in net["W2"]]
        if net["kind"] == "rbf":
            Y.append([sums[s] + net["b2"][s] for s in range(len(sums))])
        elif net["kind"] == "grnn":
            Y.append([value / sum(a) for value in sums])
        else:
            Y.append([int(s == sums.index(max(sums))) for s in range(len(sums))])
    return Y


def transpose(rows):
    return [list(column) for column in zip(*rows, strict=True)]


def make(kind, centres, spread, W2, b2):
    W1 = [list(centre) for centre in centres]
    return {"kind": kind, "W1": W1, "b1": [0.8326 / spread] * len(W1), "W2": W2, "b2": b2}


def newgrnn(X, T, spread):
    return make("grnn", X, spread, transpose(T), [0] * len(T[0]))


def newpnn(X, T, spread):
    net = newgrnn(X, T, spread)
    net["kind"] = "pnn"
    return net


def gauss(A, B):
    size = len(A)
    rows = [list(A[i]) + list(B[i]) for i in range(size)]
    for i in range(size):
        pivot = max(range(i, size), key=lambda r: abs(rows[r][i]))
        rows[i], rows[pivot] = rows[pivot], rows[i]
        rows[i] = [value / rows[i][i] for value in rows[i]]
        for r in range(size):
            if r != i:
                rows[r] = [u - rows[r][i] * v for u, v in zip(rows[r], rows[i], strict=True)]
    return [row[size:] for row in rows]


def column_of(centre, X, spread):
    return [radbas(distance(x, centre) * 0.8326 / spread) for x in X]


def newrbe(X, T, spread):
    weights = gauss([column_of(x, X, spread) for x in X], T)
    return make("rbf", X, spread, transpose(weights), [0] * len(T[0]))


def products(left, right):
    return [[sum(p[i] * q[i] for i in range(len(p))) for q in right] for p in left]


def newrb(X, T, goal, spread):
    free, centres, columns = list(range(len(X))), [], [[1.0] * len(X)]
    errors = [sum(t * t for t in row) for row in T]
    while True:
        worst = max(free, key=lambda i: errors[i])
        free.remove(worst)
        centres.append(X[worst])
        columns.append(column_of(X[worst], X, spread))
        weights = gauss(products(columns, columns), products(columns, transpose(T)))
        net = make("rbf", centres, spread, transpose(weights[1:]), weights[0])
        errors = [distance(t, y) ** 2 for t, y in zip(T, sim(net, X), strict=True)]
        if sum(errors) / (len(T) * len(T[0])) <= goal or len(free) == 1:
            return net

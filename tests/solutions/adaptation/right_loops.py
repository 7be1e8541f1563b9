"""Plain loops and lists, without numpy."""


def delay_inputs(X, delays, Xi):
    Xd = []
    for t in range(len(X)):
        row = []
        for d in delays:
            row += list(X[t - d] if t >= d else Xi[len(Xi) + t - d])
        Xd.append(row)
    everything = [list(row) for row in Xi] + [list(row) for row in X]
    return Xd, everything[-len(Xi) :]


def net_inputs(W, b, x):
    return [b[s] + sum(W[s][r] * x[r] for r in range(len(x))) for s in range(len(W))]


def correct(W, b, x, e, lr):
    for s in range(len(W)):
        b[s] += lr * e[s]
        for r in range(len(x)):
            W[s][r] += lr * e[s] * x[r]


def online(W, b, X, T, lr, passes, output):
    W, b = [list(row) for row in W], list(b)
    for _ in range(passes):
        Y, E = [], []
        for t in range(len(X)):
            Y.append([output(n) for n in net_inputs(W, b, X[t])])
            E.append([T[t][s] - Y[t][s] for s in range(len(W))])
            correct(W, b, X[t], E[t], lr)
    return [W, b, Y, E]


def adapt_perceptron(W, b, X, T, passes):
    return online(W, b, X, T, 1, passes, lambda n: 1 if n >= 0 else 0)


def adapt_linear(W, b, X, T, lr, delays, Xi, passes):
    Xd, Xf = delay_inputs(X, delays, Xi)
    return [*online(W, b, Xd, T, lr, passes, float), Xf]


def adapt_batch(W, b, X, T, lr, passes):
    for _ in range(passes):
        Y = [net_inputs(W, b, x) for x in X]
        E = [[T[q][s] - Y[q][s] for s in range(len(W))] for q in range(len(X))]
        for q in range(len(X)):
            correct(W, b, X[q], E[q], lr)
    return W, b, Y, E


def sim_feedback(W, LW, b, X, delays, Ai):
    Y, line = [], [list(row) for row in Ai]
    for x in X:
        past = []
        for d in delays:
            past += line[len(line) - d]
        Y.append(net_inputs(LW, net_inputs(W, b, x), past))
        line.pop(0)
        line.append(Y[-1])
    return Y, line

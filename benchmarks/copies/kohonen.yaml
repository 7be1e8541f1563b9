# Model-written samples, and no student's work. docs/similarity.md says how they were made.
# Each entry of `edited` turns a solution into a disguised copy, by replacing these texts.
solutions:
  a01: |
    import numpy as np

    VARIANT = 1  # the number of your variant


    def negdist(W, X):
        """The Q×S matrix of negative Euclidean distances from the rows of `X` to the rows of `W`."""
        return -np.linalg.norm(X[:, None, :] - W[None, :, :], axis=2)


    def compet(N):
        """One-hot rows that mark the largest value in each row of `N`, the first on a tie."""
        A = np.zeros(N.shape)
        A[np.arange(len(N)), np.argmax(N, axis=1)] = 1
        return A


    def learnk(W, x, a, lr):
        """The new `W`: the row `w` that the one-hot vector `a` marks moves by `lr (x − w)`."""
        i = np.argmax(a)
        W[i] += lr * (x - W[i])
        return W


    def learncon(b, a, lr):
        """The new `b`: with `c = e / b` (e = 2.718…), `c ← (1 − lr) c + lr a`, and then `b = e /
        c`."""
        c = np.e / b
        c = (1 - lr) * c + lr * a
        return np.e / c


    def train_competitive(X, neurons, epochs):
        """Returns `W`. Start with every row at the midpoint of the data's ranges, and each bias at
        `e · neurons`. An epoch shows every sample once, in random order. After each sample,
        with the winner by `negdist + b`, apply `learnk` at the rate 0.01 and `learncon` at
        0.001."""
        mid = (X.min(axis=0) + X.max(axis=0)) / 2
        W = np.tile(mid, (neurons, 1))
        b = np.full(neurons, np.e * neurons)
        for _ in range(epochs):
            for i in np.random.permutation(len(X)):
                x = X[i]
                a = compet(negdist(W, x.reshape(1, -1)) + b)[0]
                W = learnk(W, x, a, 0.01)
                b = learncon(b, a, 0.001)
        return W


    def gridtop(d1, d2):
        """The (d1·d2)×2 positions (i, j) of a rectangular lattice, counted from 0, with i running
        fastest."""
        return np.array([[i, j] for j in range(d2) for i in range(d1)], dtype=float)


    def hextop(d1, d2):
        """The neurons of `gridtop` in the same order, at (i + (j mod 2) / 2, j √3 / 2)."""
        return np.array([[i + (j % 2) / 2, j * np.sqrt(3) / 2] for i, j in gridtop(d1, d2)])


    def linkdist(positions):
        """The matrix of the fewest hops between each two rows of `positions`, where neighbours are
        at most 1.00001 apart. Every neuron can be reached."""
        dist = -negdist(positions, positions)
        D = np.where(dist <= 1.00001, 1, np.inf)
        np.fill_diagonal(D, 0)
        # Floyd-Warshall
        n = len(D)
        for k in range(n):
            for i in range(n):
                for j in range(n):
                    D[i, j] = min(D[i, j], D[i, k] + D[k, j])
        return D


    def som_schedule(k, max_distance):
        """`(lr, radius)` at update `k`, counted from 0. For k < 1000, with f = 1 − k/1000, they
        are 0.02 + 0.88 f and 1 + (max_distance − 1) f. Later they are 0.02 · 1000 / k and 1."""
        if k < 1000:
            f = 1 - k / 1000
            return 0.02 + 0.88 * f, 1 + (max_distance - 1) * f
        return 0.02 * 1000 / k, 1


    def som_step(W, x, D, lr, radius):
        """The new `W`: the row `w` nearest to `x` moves by `lr (x − w)`, and each other row that
        is at most `radius` from it in `D` moves by half its own `lr (x − w)`."""
        winner = np.argmin(np.linalg.norm(W - x, axis=1))
        h = np.where(D[winner] <= radius, 0.5, 0)
        h[winner] = 1
        return W + lr * h[:, None] * (x - W)


    def train_som(X, d1, d2, epochs):
        """Returns `W`, a row for each neuron of `hextop(d1, d2)`, all starting at the midpoint of
        the data's ranges. An epoch shows every sample once, in random order, and each makes a
        `som_step`. `D` is the lattice's `linkdist`, and `max_distance` its largest value. The
        schedule's `k` counts the samples shown, across epochs."""
        mid = (X.min(axis=0) + X.max(axis=0)) / 2
        W = np.tile(mid, (d1 * d2, 1))
        D = linkdist(hextop(d1, d2))
        k = 0
        for _ in range(epochs):
            for i in np.random.permutation(len(X)):
                lr, radius = som_schedule(k, D.max())
                W = som_step(W, X[i], D, lr, radius)
                k += 1
        return W
  a02: |
    # Мережі Кохонена, варіант 2
    import math
    import random
    from collections import deque

    import numpy as np
    import matplotlib.pyplot as plt

    VARIANT = 2


    def evklid(p, q):
        return math.sqrt(sum((p[i] - q[i]) ** 2 for i in range(len(p))))


    def init_weights(X, count):
        # всі нейрони ставимо в середину діапазону
        center = []
        for col in range(len(X[0])):
            center.append((min(X[:, col]) + max(X[:, col])) / 2)
        return np.array([center] * count)


    def negdist(W, X):
        res = np.zeros((len(X), len(W)))
        for q in range(len(X)):
            for s in range(len(W)):
                res[q][s] = -evklid(X[q], W[s])
        return res


    def compet(N):
        res = []
        for row in N:
            row = list(row)
            out = [0] * len(row)
            out[row.index(max(row))] = 1
            res.append(out)
        return np.array(res)


    def learnk(W, x, a, lr):
        new_W = W.copy()
        for s in range(len(a)):
            if a[s] == 1:
                new_W[s] = W[s] + lr * (x - W[s])
        return new_W


    def learncon(b, a, lr):
        # "совість"
        new_b = []
        for s in range(len(b)):
            c = (1 - lr) * (math.e / b[s]) + lr * a[s]
            new_b.append(math.e / c)
        return np.array(new_b)


    def train_competitive(X, neurons, epochs):
        W = init_weights(X, neurons)
        b = np.ones(neurons) * math.e * neurons
        order = list(range(len(X)))
        for ep in range(epochs):
            random.shuffle(order)
            for idx in order:
                n = negdist(W, [X[idx]]) + b
                a = compet(n)[0]
                W = learnk(W, X[idx], a, 0.01)
                b = learncon(b, a, 0.001)
        return W


    def gridtop(d1, d2):
        pos = []
        for j in range(d2):
            for i in range(d1):
                pos.append([i, j])
        return pos


    def hextop(d1, d2):
        pos = gridtop(d1, d2)
        for p in pos:
            if p[1] % 2 == 1:  # непарні ряди зсуваємо
                p[0] += 0.5
            p[1] *= math.sqrt(3) / 2
        return pos


    def linkdist(positions):
        # пошук у ширину з кожної вершини
        size = len(positions)
        matrix = []
        for start in range(size):
            hops = [-1] * size
            hops[start] = 0
            queue = deque([start])
            while queue:
                cur = queue.popleft()
                for other in range(size):
                    if hops[other] == -1 and evklid(positions[cur], positions[other]) <= 1.00001:
                        hops[other] = hops[cur] + 1
                        queue.append(other)
            matrix.append(hops)
        return np.array(matrix)


    def som_schedule(k, max_distance):
        if k < 1000:  # фаза впорядкування
            f = 1 - k / 1000
            lr = 0.02 + 0.88 * f
            radius = 1 + (max_distance - 1) * f
        else:  # фаза підстроювання
            lr = 20 / k
            radius = 1
        return lr, radius


    def som_step(W, x, D, lr, radius):
        best = negdist(W, [x])[0].argmax()
        for s in range(len(W)):
            if s == best:
                W[s] += lr * (x - W[s])
            elif D[best][s] <= radius:
                W[s] += lr / 2 * (x - W[s])
        return W


    def train_som(X, d1, d2, epochs):
        D = linkdist(hextop(d1, d2))
        max_d = np.max(D)
        W = init_weights(X, d1 * d2)
        order = list(range(len(X)))
        shown = 0
        for ep in range(epochs):
            random.shuffle(order)
            for idx in order:
                lr, r = som_schedule(shown, max_d)
                W = som_step(W, X[idx], D, lr, r)
                shown += 1
        return W


    if __name__ == "__main__":
        data = np.loadtxt("handouts/variant-02-2.csv", delimiter=",", skiprows=1)
        karta = train_som(data, 6, 3, 13)
        print("Нейрон-переможець:", negdist(karta, [[0.92, 0.13]]).argmax())
        plt.plot(data[:, 0], data[:, 1], "g+", label="дані")
        plt.plot(karta[:, 0], karta[:, 1], "ro", label="нейрони")
        plt.legend()
        plt.show()
  a03: |
    import numpy as np

    VARIANT = 3  # the number of your variant


    def negdist(W, X):
        """The Q×S matrix of negative Euclidean distances from the rows of `X` to the rows of `W`."""
        rows = []
        for x in X:
            rows.append(-np.sqrt(((W - x) ** 2).sum(axis=1)))
        return np.array(rows)


    def compet(N):
        """One-hot rows that mark the largest value in each row of `N`, the first on a tie."""
        return np.eye(N.shape[1])[N.argmax(1)]


    def learnk(W, x, a, lr):
        """The new `W`: the row `w` that the one-hot vector `a` marks moves by `lr (x − w)`."""
        return W + lr * a.reshape(-1, 1) * (x - W)


    def learncon(b, a, lr):
        """The new `b`: with `c = e / b` (e = 2.718…), `c ← (1 − lr) c + lr a`, and then `b = e /
        c`."""
        e = np.exp(1)
        c = e / b
        c = (1 - lr) * c + lr * a
        b = e / c
        return b


    def train_competitive(X, neurons, epochs):
        """Returns `W`. Start with every row at the midpoint of the data's ranges, and each bias at
        `e · neurons`. An epoch shows every sample once, in random order. After each sample,
        with the winner by `negdist + b`, apply `learnk` at the rate 0.01 and `learncon` at
        0.001."""
        W = np.zeros((neurons, X.shape[1])) + (np.min(X, 0) + np.max(X, 0)) / 2
        b = np.array([np.exp(1) * neurons] * neurons)
        data = X.copy()
        for epoch in range(epochs):
            np.random.shuffle(data)
            for x in data:
                N = negdist(W, [x]) + b
                a = compet(N).flatten()
                W = learnk(W, x, a, 0.01)
                b = learncon(b, a, 0.001)
        return W


    def gridtop(d1, d2):
        """The (d1·d2)×2 positions (i, j) of a rectangular lattice, counted from 0, with i running
        fastest."""
        res = np.zeros((d1 * d2, 2))
        for n in range(d1 * d2):
            res[n] = n % d1, n // d1
        return res


    def hextop(d1, d2):
        """The neurons of `gridtop` in the same order, at (i + (j mod 2) / 2, j √3 / 2)."""
        g = gridtop(d1, d2)
        g[:, 0] += g[:, 1] % 2 / 2
        g[:, 1] *= 3 ** 0.5 / 2
        return g


    def linkdist(positions):
        """The matrix of the fewest hops between each two rows of `positions`, where neighbours are
        at most 1.00001 apart. Every neuron can be reached."""
        # пока просто округляю расстояние вверх, TODO сделать через соседей
        d = abs(negdist(positions, positions))
        return np.ceil(d - 0.00001)


    def som_schedule(k, max_distance):
        """`(lr, radius)` at update `k`, counted from 0. For k < 1000, with f = 1 − k/1000, they
        are 0.02 + 0.88 f and 1 + (max_distance − 1) f. Later they are 0.02 · 1000 / k and 1."""
        f = 1 - k / 1000
        if k < 1000:
            return (0.02 + 0.88 * f, 1 + (max_distance - 1) * f)
        else:
            return (0.02 * 1000 / k, 1)


    def som_step(W, x, D, lr, radius):
        """The new `W`: the row `w` nearest to `x` moves by `lr (x − w)`, and each other row that
        is at most `radius` from it in `D` moves by half its own `lr (x − w)`."""
        win = np.argmax(negdist(W, [x]))
        dW = lr * (x - W)
        near = D[win] <= radius
        W[near] += dW[near] / 2
        W[win] += dW[win] / 2  # победителю вторая половина
        return W


    def train_som(X, d1, d2, epochs):
        """Returns `W`, a row for each neuron of `hextop(d1, d2)`, all starting at the midpoint of
        the data's ranges. An epoch shows every sample once, in random order, and each makes a
        `som_step`. `D` is the lattice's `linkdist`, and `max_distance` its largest value. The
        schedule's `k` counts the samples shown, across epochs."""
        pos = hextop(d1, d2)
        D = linkdist(pos)
        max_distance = D.max()
        W = np.zeros((len(pos), X.shape[1])) + (np.min(X, 0) + np.max(X, 0)) / 2
        data = X.copy()
        for epoch in range(epochs):
            np.random.shuffle(data)
            for n, x in enumerate(data):
                lr, radius = som_schedule(epoch * len(data) + n, max_distance)
                W = som_step(W, x, D, lr, radius)
        return W
  b01: |
    import numpy as np

    VARIANT = 10  # the number of your variant


    def negdist(W, X):
        """The Q×S matrix of negative Euclidean distances from the rows of `X` to the rows of `W`."""
        return -np.linalg.norm(X[:, None, :] - W[None, :, :], axis=2)


    def compet(N):
        """One-hot rows that mark the largest value in each row of `N`, the first on a tie."""
        return np.eye(N.shape[1])[N.argmax(axis=1)]


    def learnk(W, x, a, lr):
        """The new `W`: the row `w` that the one-hot vector `a` marks moves by `lr (x − w)`."""
        return W + lr * a[:, None] * (x - W)


    def learncon(b, a, lr):
        """The new `b`: with `c = e / b` (e = 2.718…), `c ← (1 − lr) c + lr a`, and then `b = e /
        c`."""
        c = (1 - lr) * np.e / b + lr * a
        return np.e / c


    def train_competitive(X, neurons, epochs):
        """Returns `W`. Start with every row at the midpoint of the data's ranges, and each bias at
        `e · neurons`. An epoch shows every sample once, in random order. After each sample,
        with the winner by `negdist + b`, apply `learnk` at the rate 0.01 and `learncon` at
        0.001."""
        W = np.tile((X.min(axis=0) + X.max(axis=0)) / 2, (neurons, 1))
        b = np.full(neurons, np.e * neurons)
        for _ in range(epochs):
            for x in np.random.permutation(X):
                a = compet(negdist(W, x[None]) + b)[0]
                W = learnk(W, x, a, 0.01)
                b = learncon(b, a, 0.001)
        return W


    def gridtop(d1, d2):
        """The (d1·d2)×2 positions (i, j) of a rectangular lattice, counted from 0, with i running
        fastest."""
        return np.array([(i, j) for j in range(d2) for i in range(d1)], dtype=float)


    def hextop(d1, d2):
        """The neurons of `gridtop` in the same order, at (i + (j mod 2) / 2, j √3 / 2)."""
        i, j = gridtop(d1, d2).T
        return np.column_stack([i + j % 2 / 2, j * np.sqrt(3) / 2])


    def linkdist(positions):
        """The matrix of the fewest hops between each two rows of `positions`, where neighbours are
        at most 1.00001 apart. Every neuron can be reached."""
        D = np.where(-negdist(positions, positions) <= 1.00001, 1, np.inf)
        np.fill_diagonal(D, 0)
        for k in range(len(D)):  # Floyd-Warshall
            D = np.minimum(D, D[:, [k]] + D[[k], :])
        return D


    def som_schedule(k, max_distance):
        """`(lr, radius)` at update `k`, counted from 0. For k < 1000, with f = 1 − k/1000, they
        are 0.02 + 0.88 f and 1 + (max_distance − 1) f. Later they are 0.02 · 1000 / k and 1."""
        if k < 1000:
            f = 1 - k / 1000
            return 0.02 + 0.88 * f, 1 + (max_distance - 1) * f
        return 0.02 * 1000 / k, 1


    def som_step(W, x, D, lr, radius):
        """The new `W`: the row `w` nearest to `x` moves by `lr (x − w)`, and each other row that
        is at most `radius` from it in `D` moves by half its own `lr (x − w)`."""
        winner = np.argmin(np.linalg.norm(W - x, axis=1))
        h = 0.5 * (D[winner] <= radius)
        h[winner] = 1
        return learnk(W, x, h, lr)


    def train_som(X, d1, d2, epochs):
        """Returns `W`, a row for each neuron of `hextop(d1, d2)`, all starting at the midpoint of
        the data's ranges. An epoch shows every sample once, in random order, and each makes a
        `som_step`. `D` is the lattice's `linkdist`, and `max_distance` its largest value. The
        schedule's `k` counts the samples shown, across epochs."""
        D = linkdist(hextop(d1, d2))
        W = np.tile((X.min(axis=0) + X.max(axis=0)) / 2, (d1 * d2, 1))
        k = 0
        for _ in range(epochs):
            for x in np.random.permutation(X):
                lr, radius = som_schedule(k, D.max())
                W = som_step(W, x, D, lr, radius)
                k += 1
        return W
  b02: |
    # Сети Кохонена, вар. 13
    import math
    import random

    VARIANT = 13
    EPS = 0.00001


    def rasst(p, q):
        s = 0
        for i in range(len(p)):
            s += (p[i] - q[i]) * (p[i] - q[i])
        return math.sqrt(s)


    def imax(arr):
        best = 0
        for i in range(1, len(arr)):
            if arr[i] > arr[best]:
                best = i
        return best


    def sdvig(w, x, koef):
        # тянем вектор w к x (на месте)
        for i in range(len(w)):
            w[i] += koef * (x[i] - w[i])


    def init_w(X, cnt):
        lo = list(X[0])
        hi = list(X[0])
        for p in X:
            for i in range(len(p)):
                if p[i] < lo[i]: lo[i] = p[i]
                if p[i] > hi[i]: hi[i] = p[i]
        W = []
        for n in range(cnt):
            W.append([(lo[i] + hi[i]) / 2 for i in range(len(lo))])
        return W


    def negdist(W, X):
        out = []
        for p in X:
            out.append([-rasst(p, w) for w in W])
        return out


    def compet(N):
        out = []
        for stroka in N:
            z = [0] * len(stroka)
            z[imax(stroka)] = 1
            out.append(z)
        return out


    def learnk(W, x, a, lr):
        sdvig(W[imax(a)], x, lr)
        return W


    def learncon(b, a, lr):
        for i in range(len(b)):
            c = math.e / b[i]
            c = (1 - lr) * c + lr * a[i]
            b[i] = math.e / c
        return b


    def train_competitive(X, neurons, epochs):
        W = init_w(X, neurons)
        b = [math.e * neurons] * neurons
        idx = list(range(len(X)))
        while epochs > 0:
            random.shuffle(idx)
            for t in idx:
                n = negdist(W, [X[t]])
                for i in range(neurons):
                    n[0][i] += b[i]     # "совесть"
                a = compet(n)[0]
                learnk(W, X[t], a, 0.01)
                learncon(b, a, 0.001)
            epochs -= 1
        return W


    def gridtop(d1, d2):
        pos = []
        for n in range(d1 * d2):
            pos.append([n % d1, n // d1])
        return pos


    def hextop(d1, d2):
        pos = gridtop(d1, d2)
        for p in pos:
            if p[1] & 1:
                p[0] += 0.5
            p[1] *= math.sqrt(3) / 2
        return pos


    def linkdist(positions):
        # волновой алгоритм из каждой вершины
        n = len(positions)
        D = []
        for start in range(n):
            d = [-1] * n
            d[start] = 0
            queue = [start]
            head = 0
            while head < len(queue):
                u = queue[head]
                head += 1
                for v in range(n):
                    if d[v] == -1 and rasst(positions[u], positions[v]) <= 1 + EPS:
                        d[v] = d[u] + 1
                        queue.append(v)
            D.append(d)
        return D


    def som_schedule(k, max_distance):
        if k >= 1000:
            lr = 20.0 / k
            r = 1
        else:
            f = 1 - k / 1000.0
            lr = 0.02 + 0.88 * f
            r = 1 + (max_distance - 1) * f
        return lr, r


    def som_step(W, x, D, lr, radius):
        pob = imax(negdist(W, [x])[0])
        for i in range(len(W)):
            if i == pob:
                sdvig(W[i], x, lr)
            elif D[pob][i] <= radius:
                sdvig(W[i], x, lr / 2)
        return W


    def train_som(X, d1, d2, epochs):
        Q = len(X)
        W = init_w(X, d1 * d2)
        D = linkdist(hextop(d1, d2))
        dmax = max(map(max, D))
        idx = list(range(Q))
        for k in range(epochs * Q):
            if k % Q == 0:
                random.shuffle(idx)     # новая эпоха
            lr, r = som_schedule(k, dmax)
            som_step(W, X[idx[k % Q]], D, lr, r)
        return W
  b03: |
    import numpy as np
    import matplotlib.pyplot as plt

    VARIANT = 16  # the number of your variant

    rng = np.random.default_rng()


    def negdist(W, X):
        """The Q×S matrix of negative Euclidean distances from the rows of `X` to the rows of `W`."""
        X = np.atleast_2d(X)
        Z = np.zeros((X.shape[0], W.shape[0]))
        for s in range(W.shape[0]):
            Z[:, s] = np.sqrt(np.sum((X - W[s, :]) ** 2, 1))
        return -Z


    def compet(N):
        """One-hot rows that mark the largest value in each row of `N`, the first on a tie."""
        A = np.zeros_like(N)
        ind = np.argmax(N, 1)
        A[np.arange(N.shape[0]), ind] = 1
        return A


    def learnk(W, x, a, lr):
        """The new `W`: the row `w` that the one-hot vector `a` marks moves by `lr (x − w)`."""
        dW = np.zeros_like(W)
        dW[a == 1, :] = lr * (x - W[a == 1, :])
        return W + dW


    def learncon(b, a, lr):
        """The new `b`: with `c = e / b` (e = 2.718…), `c ← (1 − lr) c + lr a`, and then `b = e /
        c`."""
        c_old = np.exp(1) / b
        c_new = (1 - lr) * c_old + lr * a
        return np.exp(1) / c_new


    def midpoint(X, S):
        # аналог midpoint з MATLAB
        return np.ones((S, 1)) * (np.min(X, 0) + np.ptp(X, 0) / 2)


    def train_competitive(X, neurons, epochs):
        """Returns `W`. Start with every row at the midpoint of the data's ranges, and each bias at
        `e · neurons`. An epoch shows every sample once, in random order. After each sample,
        with the winner by `negdist + b`, apply `learnk` at the rate 0.01 and `learncon` at
        0.001."""
        klr = 0.01
        clr = 0.001
        Q = X.shape[0]
        W = midpoint(X, neurons)
        b = np.exp(1) * neurons * np.ones(neurons)
        for ep in range(epochs):
            order = rng.permutation(Q)
            for q in order:
                p = X[q, :]
                n = negdist(W, p) + b
                a = compet(n).flatten()
                W, b = learnk(W, p, a, klr), learncon(b, a, clr)
        return W


    def gridtop(d1, d2):
        """The (d1·d2)×2 positions (i, j) of a rectangular lattice, counted from 0, with i running
        fastest."""
        I, J = np.meshgrid(np.arange(d1), np.arange(d2))
        return np.c_[I.ravel(), J.ravel()]


    def hextop(d1, d2):
        """The neurons of `gridtop` in the same order, at (i + (j mod 2) / 2, j √3 / 2)."""
        pos = gridtop(d1, d2).astype(float)
        pos[:, 0] += np.mod(pos[:, 1], 2) / 2
        pos[:, 1] *= 3 ** 0.5 / 2
        return pos


    def linkdist(positions):
        """The matrix of the fewest hops between each two rows of `positions`, where neighbours are
        at most 1.00001 apart. Every neuron can be reached."""
        S = positions.shape[0]
        links = np.abs(negdist(positions, positions)) <= 1.00001
        found = np.eye(S, dtype=bool)
        D = np.zeros((S, S))
        # степені матриці суміжності
        while not found.all():
            D[~found] += 1
            found = found @ links
        return D


    def som_schedule(k, max_distance):
        """`(lr, radius)` at update `k`, counted from 0. For k < 1000, with f = 1 − k/1000, they
        are 0.02 + 0.88 f and 1 + (max_distance − 1) f. Later they are 0.02 · 1000 / k and 1."""
        f = max(1 - k / 1000, 0)
        nd = 1 + (max_distance - 1) * f
        lr = 0.02 + 0.88 * f if k < 1000 else 0.02 * 1000 / k
        return (lr, nd)


    def som_step(W, x, D, lr, radius):
        """The new `W`: the row `w` nearest to `x` moves by `lr (x − w)`, and each other row that
        is at most `radius` from it in `D` moves by half its own `lr (x − w)`."""
        a = compet(negdist(W, x))
        a2 = 0.5 * (a + (a @ D <= radius))  # 1 переможцю, 0.5 сусідам
        return W + lr * a2.T * (x - W)


    def train_som(X, d1, d2, epochs):
        """Returns `W`, a row for each neuron of `hextop(d1, d2)`, all starting at the midpoint of
        the data's ranges. An epoch shows every sample once, in random order, and each makes a
        `som_step`. `D` is the lattice's `linkdist`, and `max_distance` its largest value. The
        schedule's `k` counts the samples shown, across epochs."""
        pos = hextop(d1, d2)
        D = linkdist(pos)
        maxd = np.max(D)
        Q = X.shape[0]
        W = midpoint(X, len(pos))
        for ep in range(epochs):
            order = rng.permutation(Q)
            for m in range(Q):
                W = som_step(W, X[order[m], :], D, *som_schedule(ep * Q + m, maxd))
        return W


    if __name__ == '__main__':
        P = np.loadtxt('handouts/variant-16-2.csv', delimiter=',', skiprows=1)
        Wm = train_som(P, 6, 3, 13)
        plt.plot(P[:, 0], P[:, 1], '+g')
        for u, v in np.argwhere(linkdist(hextop(6, 3)) == 1):
            plt.plot(Wm[[u, v], 0], Wm[[u, v], 1], 'o-b')
        plt.title('Карта Кохонена після навчання')
        plt.show()
  c01: |
    """Kohonen's competitive layer and self-organising map (variant 22)."""
    import numpy as np

    VARIANT = 22

    KOHONEN_RATE, CONSCIENCE_RATE = 0.01, 0.001
    ORDERING_STEPS = 1000
    rng = np.random.default_rng()


    def _stream(X, epochs):
        """Every sample once an epoch, shuffled anew each time."""
        for _ in range(epochs):
            yield from rng.permutation(X)


    def _midpoints(X, count):
        return np.tile(X.min(axis=0) + np.ptp(X, axis=0) / 2, (count, 1))


    def negdist(W, X):
        return -np.linalg.norm(np.atleast_2d(X)[:, None] - W, axis=-1)


    def compet(N):
        return np.eye(N.shape[-1])[N.argmax(axis=-1)]


    def learnk(W, x, a, lr):
        return W + lr * np.reshape(a, (-1, 1)) * (x - W)


    def learncon(b, a, lr):
        return np.e / ((1 - lr) * np.e / b + lr * a)


    def train_competitive(X, neurons, epochs):
        W, bias = _midpoints(X, neurons), np.full(neurons, np.e * neurons)
        for x in _stream(X, epochs):
            (winner,) = compet(negdist(W, x) + bias)
            W, bias = learnk(W, x, winner, KOHONEN_RATE), learncon(bias, winner, CONSCIENCE_RATE)
        return W


    def gridtop(d1, d2):
        j, i = np.divmod(np.arange(d1 * d2), d1)
        return np.column_stack((i, j)).astype(float)


    def hextop(d1, d2):
        i, j = gridtop(d1, d2).T
        return np.column_stack((i + j % 2 / 2, j * np.sqrt(3) / 2))


    def linkdist(positions):
        """Floyd-Warshall on the graph of neighbours."""
        hops = np.where(-negdist(positions, positions) <= 1.00001, 1.0, np.inf)
        np.fill_diagonal(hops, 0)
        for via in range(len(hops)):
            hops = np.minimum(hops, hops[:, [via]] + hops[via])
        return hops


    def som_schedule(k, max_distance):
        if k >= ORDERING_STEPS:
            return 0.02 * ORDERING_STEPS / k, 1
        left = 1 - k / ORDERING_STEPS
        return 0.02 + 0.88 * left, 1 + (max_distance - 1) * left


    def som_step(W, x, D, lr, radius):
        best = negdist(W, x).argmax()
        share = 0.5 * (D[best] <= radius)
        share[best] = 1
        return learnk(W, x, share, lr)


    def train_som(X, d1, d2, epochs):
        D = linkdist(hextop(d1, d2))
        W, diameter = _midpoints(X, len(D)), D.max()
        for k, x in enumerate(_stream(X, epochs)):
            W = som_step(W, x, D, *som_schedule(k, diameter))
        return W
  c02: |
    import numpy as np
    import matplotlib.pyplot as plt
    from collections import deque

    VARIANT = 23  # the number of your variant


    def negdist(W, X):
        """The Q×S matrix of negative Euclidean distances from the rows of `X` to the rows of `W`."""
        result = np.zeros((len(X), len(W)))
        for q in range(len(X)):
            result[q] = -np.sqrt(((W - X[q]) ** 2).sum(axis=1))
        return result


    def compet(N):
        """One-hot rows that mark the largest value in each row of `N`, the first on a tie."""
        A = np.zeros_like(N)
        for q, row in enumerate(N):
            A[q, np.argmax(row)] = 1
        return A


    def learnk(W, x, a, lr):
        """The new `W`: the row `w` that the one-hot vector `a` marks moves by `lr (x − w)`."""
        W_new = W.copy()
        i = np.argmax(a)  # номер переможця
        W_new[i] += lr * (x - W[i])
        return W_new


    def learncon(b, a, lr):
        """The new `b`: with `c = e / b` (e = 2.718…), `c ← (1 − lr) c + lr a`, and then `b = e /
        c`."""
        c = np.e / b
        c = (1 - lr) * c + lr * a
        return np.e / c


    def train_competitive(X, neurons, epochs):
        """Returns `W`. Start with every row at the midpoint of the data's ranges, and each bias at
        `e · neurons`. An epoch shows every sample once, in random order. After each sample,
        with the winner by `negdist + b`, apply `learnk` at the rate 0.01 and `learncon` at
        0.001."""
        mid = (X.min(axis=0) + X.max(axis=0)) / 2
        W = np.array([mid] * neurons)
        b = np.ones(neurons) * np.e * neurons
        for epoch in range(epochs):
            for q in np.random.permutation(len(X)):
                a = compet(negdist(W, X[q:q + 1]) + b)[0]
                W = learnk(W, X[q], a, 0.01)
                b = learncon(b, a, 0.001)
        return W


    def gridtop(d1, d2):
        """The (d1·d2)×2 positions (i, j) of a rectangular lattice, counted from 0, with i running
        fastest."""
        return np.array([[i, j] for j in range(d2) for i in range(d1)], dtype=float)


    def hextop(d1, d2):
        """The neurons of `gridtop` in the same order, at (i + (j mod 2) / 2, j √3 / 2)."""
        pos = gridtop(d1, d2)
        pos[:, 0] += (pos[:, 1] % 2) / 2  # непарні ряди зсуваємо
        pos[:, 1] *= 3 ** 0.5 / 2
        return pos


    def linkdist(positions):
        """The matrix of the fewest hops between each two rows of `positions`, where neighbours are
        at most 1.00001 apart. Every neuron can be reached."""
        n = len(positions)
        dist = -negdist(positions, positions)
        D = -np.ones((n, n))
        # пошук у ширину з кожної вершини
        for start in range(n):
            D[start, start] = 0
            queue = deque([start])
            while queue:
                u = queue.popleft()
                for v in range(n):
                    if D[start, v] < 0 and dist[u, v] <= 1.00001:
                        D[start, v] = D[start, u] + 1
                        queue.append(v)
        return D


    def som_schedule(k, max_distance):
        """`(lr, radius)` at update `k`, counted from 0. For k < 1000, with f = 1 − k/1000, they
        are 0.02 + 0.88 f and 1 + (max_distance − 1) f. Later they are 0.02 · 1000 / k and 1."""
        if k < 1000:
            f = 1 - k / 1000
            lr = 0.02 + 0.88 * f
            radius = 1 + (max_distance - 1) * f
        else:
            lr = 0.02 * 1000 / k
            radius = 1
        return lr, radius


    def som_step(W, x, D, lr, radius):
        """The new `W`: the row `w` nearest to `x` moves by `lr (x − w)`, and each other row that
        is at most `radius` from it in `D` moves by half its own `lr (x − w)`."""
        win = np.argmax(negdist(W, [x])[0])
        W_new = W.copy()
        for i in range(len(W)):
            if i == win:
                W_new[i] += lr * (x - W[i])
            elif D[win, i] <= radius:
                W_new[i] += 0.5 * lr * (x - W[i])
        return W_new


    def train_som(X, d1, d2, epochs):
        """Returns `W`, a row for each neuron of `hextop(d1, d2)`, all starting at the midpoint of
        the data's ranges. An epoch shows every sample once, in random order, and each makes a
        `som_step`. `D` is the lattice's `linkdist`, and `max_distance` its largest value. The
        schedule's `k` counts the samples shown, across epochs."""
        mid = (X.min(axis=0) + X.max(axis=0)) / 2
        W = np.array([mid] * (d1 * d2))
        D = linkdist(hextop(d1, d2))
        k = 0
        for epoch in range(epochs):
            for q in np.random.permutation(len(X)):
                lr, radius = som_schedule(k, np.max(D))
                W = som_step(W, X[q], D, lr, radius)
                k += 1
        return W


    if __name__ == '__main__':
        data = np.loadtxt('handouts/variant-23-2.csv', delimiter=',', skiprows=1)
        som = train_som(data, 6, 3, 13)
        print('Відповідає нейрон', np.argmax(negdist(som, np.array([[0.66, 0.79]]))))
        plt.scatter(data[:, 0], data[:, 1], s=8, label='дані')
        plt.scatter(som[:, 0], som[:, 1], c='red', label='нейрони')
        plt.legend()
        plt.show()
  c03: |
    # лаба Кохонен
    import math
    import random
    import numpy as np

    VARIANT = 24
    E = 2.718281828

    def rasst(p, q):
        s = 0
        for i in range(len(p)):
            s += (p[i]-q[i])**2
        return math.sqrt(s)

    def negdist(W, X):
        return [[-rasst(w, x) for w in W] for x in X]

    def compet(N):
        out = []
        for line in N:
            line = list(line)
            z = [0]*len(line)
            z[line.index(max(line))] = 1
            out.append(z)
        return out

    def learnk(W, x, a, lr):
        for i in range(len(a)):
            if a[i] == 1:
                W[i] = W[i] + lr*(x-W[i])
        return W

    def learncon(b, a, lr):
        for i in range(len(b)):
            sovest = E/b[i]*(1-lr) + lr*a[i]
            b[i] = E/sovest
        return b

    def seredina(X, n):
        W = np.zeros((n, len(X[0])))
        for j in range(len(X[0])):
            W[:, j] = (max(X[:, j]) + min(X[:, j]))/2
        return W

    def train_competitive(X, neurons, epochs):
        W = seredina(X, neurons)
        b = [E*neurons for i in range(neurons)]
        nomera = list(range(len(X)))
        for ep in range(epochs):
            random.shuffle(nomera)
            for n in nomera:
                d = negdist(W, [X[n]])[0]
                for i in range(neurons):
                    d[i] += b[i]
                a = compet([d])[0]
                learnk(W, X[n], a, 0.01)
                learncon(b, a, 0.001)
        print("веса:", W)
        return W

    def gridtop(d1, d2):
        coords = []
        for y in range(d2):
            for x in range(d1):
                coords.append((x, y))
        return coords

    def hextop(d1, d2):
        coords = []
        for x, y in gridtop(d1, d2):
            if y % 2 == 1:
                x = x + 0.5
            coords.append((x, y*math.sqrt(3)/2))
        return coords

    def linkdist(positions):
        # число шагов = расстояние, округленное вверх (вроде работает)
        return [[math.ceil(rasst(p, q) - 0.00001) for q in positions] for p in positions]

    def som_schedule(k, max_distance):
        f = 1-k/1000
        if f > 0:
            return (0.02+0.88*f, 1+(max_distance-1)*f)
        return (20/k, 1)

    def som_step(W, x, D, lr, radius):
        pobeditel = 0
        for i in range(1, len(W)):
            if rasst(W[i], x) < rasst(W[pobeditel], x):
                pobeditel = i
        for i in range(len(W)):
            if D[pobeditel][i] <= radius:
                h = lr if i == pobeditel else lr/2
                W[i] = W[i] + h*(x-W[i])
        return W

    def train_som(X, d1, d2, epochs):
        W = seredina(X, d1*d2)
        D = linkdist(hextop(d1, d2))
        m = max(max(r) for r in D)
        for ep in range(epochs):
            par = som_schedule(ep, m)
            for x in random.sample(list(X), len(X)):
                som_step(W, x, D, par[0], par[1])
        return W

    #print(linkdist(hextop(3, 2)))
  d01: |
    import numpy as np

    VARIANT = 26  # the number of your variant


    def negdist(W, X):
        """The Q×S matrix of negative Euclidean distances from the rows of `X` to the rows of `W`."""
        return -np.linalg.norm(X[:, None, :] - W[None, :, :], axis=2)


    def compet(N):
        """One-hot rows that mark the largest value in each row of `N`, the first on a tie."""
        return np.eye(N.shape[1])[np.argmax(N, axis=1)]


    def learnk(W, x, a, lr):
        """The new `W`: the row `w` that the one-hot vector `a` marks moves by `lr (x − w)`."""
        return W + lr * a[:, None] * (x - W)


    def learncon(b, a, lr):
        """The new `b`: with `c = e / b` (e = 2.718…), `c ← (1 − lr) c + lr a`, and then `b = e /
        c`."""
        c = np.e / b
        c = (1 - lr) * c + lr * a
        return np.e / c


    def train_competitive(X, neurons, epochs):
        """Returns `W`. Start with every row at the midpoint of the data's ranges, and each bias at
        `e · neurons`. An epoch shows every sample once, in random order. After each sample,
        with the winner by `negdist + b`, apply `learnk` at the rate 0.01 and `learncon` at
        0.001."""
        mid = (X.min(axis=0) + X.max(axis=0)) / 2
        W = np.tile(mid, (neurons, 1))
        b = np.full(neurons, np.e * neurons)
        for _ in range(epochs):
            for x in np.random.permutation(X):
                a = compet(negdist(W, x[None]) + b)[0]
                W = learnk(W, x, a, 0.01)
                b = learncon(b, a, 0.001)
        return W


    def gridtop(d1, d2):
        """The (d1·d2)×2 positions (i, j) of a rectangular lattice, counted from 0, with i running
        fastest."""
        return np.array([[i, j] for j in range(d2) for i in range(d1)], dtype=float)


    def hextop(d1, d2):
        """The neurons of `gridtop` in the same order, at (i + (j mod 2) / 2, j √3 / 2)."""
        pos = gridtop(d1, d2)
        pos[:, 0] += pos[:, 1] % 2 / 2
        pos[:, 1] *= np.sqrt(3) / 2
        return pos


    def linkdist(positions):
        """The matrix of the fewest hops between each two rows of `positions`, where neighbours are
        at most 1.00001 apart. Every neuron can be reached."""
        D = np.where(-negdist(positions, positions) <= 1.00001, 1, np.inf)
        np.fill_diagonal(D, 0)
        # Floyd-Warshall
        for k in range(len(D)):
            D = np.minimum(D, D[:, [k]] + D[k])
        return D


    def som_schedule(k, max_distance):
        """`(lr, radius)` at update `k`, counted from 0. For k < 1000, with f = 1 − k/1000, they
        are 0.02 + 0.88 f and 1 + (max_distance − 1) f. Later they are 0.02 · 1000 / k and 1."""
        if k < 1000:
            f = 1 - k / 1000
            return 0.02 + 0.88 * f, 1 + (max_distance - 1) * f
        return 0.02 * 1000 / k, 1


    def som_step(W, x, D, lr, radius):
        """The new `W`: the row `w` nearest to `x` moves by `lr (x − w)`, and each other row that
        is at most `radius` from it in `D` moves by half its own `lr (x − w)`."""
        winner = np.argmin(np.linalg.norm(W - x, axis=1))
        h = 0.5 * (D[winner] <= radius)
        h[winner] = 1
        return learnk(W, x, h, lr)


    def train_som(X, d1, d2, epochs):
        """Returns `W`, a row for each neuron of `hextop(d1, d2)`, all starting at the midpoint of
        the data's ranges. An epoch shows every sample once, in random order, and each makes a
        `som_step`. `D` is the lattice's `linkdist`, and `max_distance` its largest value. The
        schedule's `k` counts the samples shown, across epochs."""
        D = linkdist(hextop(d1, d2))
        mid = (X.min(axis=0) + X.max(axis=0)) / 2
        W = np.tile(mid, (d1 * d2, 1))
        k = 0
        for _ in range(epochs):
            for x in np.random.permutation(X):
                lr, radius = som_schedule(k, D.max())
                W = som_step(W, x, D, lr, radius)
                k += 1
        return W
  d02: |
    # Мережі Кохонена, варіант 30
    import math
    import random
    from collections import deque

    import numpy as np

    VARIANT = 30


    def negdist(W, X):
        rez = np.zeros((len(X), len(W)))
        for q in range(len(X)):
            for s in range(len(W)):
                rez[q][s] = -math.dist(X[q], W[s])
        return rez


    def compet(N):
        rez = []
        for ryadok in N:
            ryadok = list(ryadok)
            odyn = [0] * len(ryadok)
            odyn[ryadok.index(max(ryadok))] = 1  # index дає перший
            rez.append(odyn)
        return rez


    def learnk(W, x, a, lr):
        for s in range(len(a)):
            if a[s] == 1:
                W[s] = W[s] + lr * (x - W[s])
        return W


    def learncon(b, a, lr):
        # "совість"
        novi = []
        for bi, ai in zip(b, a):
            novi.append(math.e / ((1 - lr) * (math.e / bi) + lr * ai))
        return np.array(novi)


    def pochatkovi_vagy(X, n):
        W = np.zeros((n, len(X[0])))
        for r in range(len(X[0])):
            W[:, r] = (min(X[:, r]) + max(X[:, r])) / 2
        return W


    def train_competitive(X, neurons, epochs):
        W = pochatkovi_vagy(X, neurons)
        b = np.array([math.e * neurons] * neurons)
        poryadok = list(range(len(X)))
        for ep in range(epochs):
            random.shuffle(poryadok)
            for q in poryadok:
                n = negdist(W, [X[q]]) + b
                a = compet(n)[0]
                W = learnk(W, X[q], a, 0.01)
                b = learncon(b, a, 0.001)
        return W


    def gridtop(d1, d2):
        poz = []
        for n in range(d1 * d2):
            poz.append([n % d1, n // d1])
        return poz


    def hextop(d1, d2):
        poz = []
        for i, j in gridtop(d1, d2):
            if j % 2 == 1:
                i = i + 0.5  # непарні ряди зсунуті
            poz.append([i, j * math.sqrt(3) / 2])
        return poz


    def linkdist(positions):
        # пошук у ширину з кожної вершини
        n = len(positions)
        D = []
        for start in range(n):
            kroky = [-1] * n
            kroky[start] = 0
            cherga = deque([start])
            while cherga:
                u = cherga.popleft()
                for v in range(n):
                    if kroky[v] == -1 and math.dist(positions[u], positions[v]) <= 1.00001:
                        kroky[v] = kroky[u] + 1
                        cherga.append(v)
            D.append(kroky)
        return np.array(D)


    def som_schedule(k, max_distance):
        if k >= 1000:  # підстроювання
            lr = 20 / k
            radius = 1
        else:  # впорядкування
            f = 1 - k / 1000
            lr = 0.02 + 0.88 * f
            radius = 1 + (max_distance - 1) * f
        return lr, radius


    def som_step(W, x, D, lr, radius):
        peremozhets = compet(negdist(W, [x]))[0].index(1)
        for s in range(len(W)):
            if s == peremozhets:
                W[s] += lr * (x - W[s])
            elif D[peremozhets][s] <= radius:
                W[s] += lr / 2 * (x - W[s])
        return W


    def train_som(X, d1, d2, epochs):
        W = pochatkovi_vagy(X, d1 * d2)
        D = linkdist(hextop(d1, d2))
        maks = np.max(D)
        poryadok = list(range(len(X)))
        for ep in range(epochs):
            random.shuffle(poryadok)
            for nomer, q in enumerate(poryadok):
                lr, radius = som_schedule(ep * len(X) + nomer, maks)
                W = som_step(W, X[q], D, lr, radius)
        return W


    if __name__ == "__main__":
        import matplotlib.pyplot as plt

        dani = np.loadtxt("variant-30-2.csv", delimiter=",", skiprows=1)
        karta = train_som(dani, 6, 3, 13)
        print("Нейрон для (0.97, 0.91):", np.argmax(negdist(karta, [[0.97, 0.91]])))
        plt.scatter(dani[:, 0], dani[:, 1], s=8, color="gray")
        plt.scatter(karta[:, 0], karta[:, 1], color="red")
        plt.title("Карта 6x3")
        plt.show()
  d03: |
    """Competitive layer and SOM. Variant 32."""
    from abc import ABC, abstractmethod

    import numpy as np

    VARIANT = 32

    ORDERING_STEPS = 1000
    LINK_LENGTH = 1.00001
    rng = np.random.default_rng()


    def negdist(W, X):
        return np.stack([-np.sqrt(((X - w) ** 2).sum(axis=-1)) for w in W], axis=-1)


    def compet(N):
        mask = np.zeros_like(N)
        np.put_along_axis(mask, N.argmax(-1)[..., None], 1, axis=-1)
        return mask


    def learnk(W, x, a, lr):
        updated, chosen = W.copy(), a.astype(bool)
        updated[chosen] = (1 - lr) * W[chosen] + lr * x
        return updated


    def learncon(b, a, lr):
        win_rate = np.exp(1) / b
        win_rate += lr * (a - win_rate)
        return np.exp(1) / win_rate


    def gridtop(d1, d2):
        cols, rows = np.meshgrid(np.arange(d1), np.arange(d2))
        return np.column_stack([cols.ravel(), rows.ravel()])


    def hextop(d1, d2):
        i, j = gridtop(d1, d2).T
        return np.column_stack([i + 0.5 * (j & 1), j * 0.75 ** 0.5])


    def linkdist(positions):
        adjacent = negdist(positions, positions) >= -LINK_LENGTH
        reached = np.identity(len(positions), dtype=bool)
        hops = np.zeros(reached.shape, dtype=int)
        while not reached.all():
            hops += ~reached
            reached = reached @ adjacent
        return hops


    def som_schedule(k, max_distance):
        span = (0, ORDERING_STEPS)
        radius = np.interp(k, span, (max_distance, 1))
        rate = np.interp(k, span, (0.9, 0.02)) if k < ORDERING_STEPS else 0.02 * ORDERING_STEPS / k
        return rate, radius


    def som_step(W, x, D, lr, radius):
        bmu = negdist(W, x).argmax()
        pull = np.select([np.arange(len(W)) == bmu, D[bmu] <= radius], [lr, lr / 2], 0.0)
        return W + pull.reshape(-1, 1) * (x - W)


    class UnsupervisedModel(ABC):
        def __init__(self, size):
            self.size = size
            self.codebook = None
            self.seen = 0

        @abstractmethod
        def observe(self, sample):
            ...

        def fit(self, data, epochs):
            self.codebook = np.repeat(data.mean(axis=0, keepdims=True), self.size, axis=0)
            for _ in range(epochs):
                for index in rng.permutation(len(data)):
                    self.observe(data[index])
                    self.seen += 1
            return self


    class CompetitiveLayer(UnsupervisedModel):
        KOHONEN_RATE = 1e-2
        CONSCIENCE_RATE = 1e-3

        def __init__(self, size):
            super().__init__(size)
            self.bias = np.ones(size) * size * np.exp(1)

        def observe(self, sample):
            fired = compet(self.bias + negdist(self.codebook, sample))
            self.bias = learncon(self.bias, fired, self.CONSCIENCE_RATE)
            self.codebook = learnk(self.codebook, sample, fired, self.KOHONEN_RATE)


    class SelfOrganisingMap(UnsupervisedModel):
        def __init__(self, lattice):
            super().__init__(len(lattice))
            self.links = linkdist(lattice)
            self.diameter = self.links.max()

        def observe(self, sample):
            self.codebook = som_step(self.codebook, sample, self.links, *som_schedule(self.seen, self.diameter))


    def train_competitive(X, neurons, epochs):
        return CompetitiveLayer(neurons).fit(X, epochs).codebook


    def train_som(X, d1, d2, epochs):
        return SelfOrganisingMap(hextop(d1, d2)).fit(X, epochs).codebook
edited:
  a02:
    math.sqrt(3) / 2: 3 ** 0.5 / 2
    0.02 + 0.88 * f: 0.88 * f + 0.02
    ? |
      from collections import deque
    : ''
    deque([start]): '[start]'
    queue.popleft(): queue.pop(0)
    'while queue:': 'while len(queue) > 0:'
    np.max(D): D.max()
    'if a[s] == 1:': 'if a[s]:'
  a03:
    ? |2-
          rows = []
          for x in X:
              rows.append(-np.sqrt(((W - x) ** 2).sum(axis=1)))
          return np.array(rows)
    : '    return np.array([-np.sqrt(((W - x) ** 2).sum(axis=1)) for x in X])'
    np.exp(1): np.e
    X.copy(): np.array(X)
    .flatten(): '[0]'
    ? |2-
          b = e / c
          return b
    : '    return e / c'
  c02:
    3 ** 0.5: np.sqrt(3)
    np.zeros_like(N): np.zeros(N.shape)
    X.min(axis=0) + X.max(axis=0): np.max(X, 0) + np.min(X, 0)
    np.argmax(a): a.argmax()
    W.copy(): np.array(W)
  d02:
    math.e: np.e
    math.sqrt: np.sqrt
    random.shuffle: np.random.shuffle
    if a[s] == 1: if a[s] > 0
    j % 2 == 1: j % 2

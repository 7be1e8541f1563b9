# Model-written samples, and no student's work. docs/similarity.md says how they were made.
# Each entry of `edited` turns a solution into a disguised copy, by replacing these texts.
solutions:
  a01: |
    import numpy as np

    VARIANT = 1  # the number of your variant


    def hardlim(n):
        """1 where n ≥ 0, else 0; `n` is an array of any shape."""
        return np.where(n >= 0, 1, 0)


    def simulate(W, b, X):
        """`Y = hardlim(X Wᵀ + b)`, where `X` is Q×R, `W` is S×R, `b` has length S, and `Y` is Q×S."""
        return hardlim(X @ W.T + b)


    def two_layer(W1, b1, W2, b2, X):
        """The Q×S output of two `hardlim` layers: the outputs of `W1`, `b1` are the inputs of
        `W2`, `b2`."""
        H = simulate(W1, b1, X)
        return simulate(W2, b2, H)


    def train(X, T, epochs):
        """Returns `(W, b)`. Start from zeros and take the samples in order; after each, `W += e
        xᵀ` and `b += e`, where `e = t − y`. Stop after `epochs` passes, or after the first
        without an error."""
        W = np.zeros((T.shape[1], X.shape[1]))
        b = np.zeros(T.shape[1])
        for epoch in range(epochs):
            errors = 0
            for x, t in zip(X, T):
                y = hardlim(W @ x + b)
                e = t - y
                if np.any(e != 0):
                    errors += 1
                W += np.outer(e, x)
                b += e
            if errors == 0:
                break
        return W, b


    def answers():
        """single: `{W, b}` of one neuron that classifies the six points x1 = −1 −2 −5 2 −1 6, x2 =
        0.1 0.3 −0.5 0 −2 −0.3 as y = 0 0 0 1 1 1.

        xor: `{W1, b1, W2, b2}` of a network with one to four hidden neurons that gives XOR on
        {0, 1}².

        variant: `{W1, b1, W2, b2}` of a network with one to four hidden neurons that classifies
        the points of your variant."""
        return {'single': {'W': [[1, -1]], 'b': [0]},
                'xor': {'W1': [[1, 1], [1, 1]], 'b1': [-0.5, -1.5], 'W2': [[1, -1]], 'b2': [-0.5]},
                'variant': {'W1': [[1, 0], [-3, 1]], 'b1': [0, -3.15], 'W2': [[1, 1]], 'b2': [-0.5]}}
  a02: |
    # Лабораторная работа №1. Персептрон
    # Вариант 2
    import numpy as np
    import matplotlib.pyplot as plt

    VARIANT = 2


    # пороговая функция активации
    def hardlim(n):
        n = np.array(n)
        return (n >= 0).astype(int)


    def simulate(W, b, X):
        n = np.dot(X, np.transpose(W)) + b
        Y = hardlim(n)
        return Y


    def two_layer(W1, b1, W2, b2, X):
        Y1 = simulate(W1, b1, X)   # скрытый слой
        Y2 = simulate(W2, b2, Y1)  # выходной слой
        return Y2


    # обучение
    def train(X, T, epochs):
        Q, R = X.shape
        S = T.shape[1]
        W = np.zeros((S, R))
        b = np.zeros(S)

        for ep in range(epochs):
            flag = True  # ошибок пока не было
            for i in range(Q):
                y = hardlim(np.dot(W, X[i]) + b)
                e = T[i] - y
                for j in range(S):
                    if e[j] != 0:
                        W[j] = W[j] + e[j] * X[i]
                        b[j] = b[j] + e[j]
                        flag = False
            if flag:
                break

        return W, b


    def answers():
        single = {"W": [[1, -2]], "b": [-1]}
        # ИЛИ и И-НЕ, на выходе И
        xor = {"W1": [[1, 1], [-1, -1]], "b1": [-0.5, 1.5], "W2": [[1, 1]], "b2": [-1.5]}
        # прямые x1 = 0 и x2 = -1.8
        variant = {"W1": [[1, 0], [0, -1]], "b1": [0, -1.8], "W2": [[1, 1]], "b2": [-1]}
        return {"single": single, "xor": xor, "variant": variant}


    P = np.array([[0.2, 0], [-0.5, -1.7], [-1.1, 1.1], [0.4, 0.6], [-1.1, -1.9]])
    y = np.array([1, 0, 0, 1, 1])
    v = answers()["variant"]
    print("Выход сети:", two_layer(v["W1"], v["b1"], v["W2"], v["b2"], P).T)
    print("Должно быть:", y)

    plt.scatter(P[:, 0], P[:, 1], c=y)
    plt.axvline(0)
    plt.axhline(-1.8)
    plt.title("Вариант 2")
    plt.grid()
    plt.show()
  a03: |
    import numpy as np

    VARIANT = 3  # the number of your variant


    def hardlim(n):
        """1 where n ≥ 0, else 0; `n` is an array of any shape."""
        return np.where(np.asarray(n) >= 0, 1.0, 0.0)


    def simulate(W, b, X):
        """`Y = hardlim(X Wᵀ + b)`, where `X` is Q×R, `W` is S×R, `b` has length S, and `Y` is Q×S."""
        Y = hardlim(X @ W.T + b)
        return Y


    def two_layer(W1, b1, W2, b2, X):
        """The Q×S output of two `hardlim` layers: the outputs of `W1`, `b1` are the inputs of
        `W2`, `b2`."""
        a1 = hardlim(X @ W1.T + b1)
        a2 = hardlim(a1 @ W2.T + b2)
        return a2


    def train(X, T, epochs):
        """Returns `(W, b)`. Start from zeros and take the samples in order; after each, `W += e
        xᵀ` and `b += e`, where `e = t − y`. Stop after `epochs` passes, or after the first
        without an error."""
        R = len(X[0])
        S = len(T[0])
        W = np.zeros((S, R))
        b = np.zeros(S)
        for _ in range(epochs):
            had_error = False
            for i in range(len(X)):
                x = X[i]
                e = T[i] - simulate(W, b, x)
                if e.any():
                    had_error = True
                    W = W + np.outer(e, x)
                    b = b + e
            if not had_error:
                return W, b
        return W, b


    def answers():
        """single: `{W, b}` of one neuron that classifies the six points x1 = −1 −2 −5 2 −1 6, x2 =
        0.1 0.3 −0.5 0 −2 −0.3 as y = 0 0 0 1 1 1.

        xor: `{W1, b1, W2, b2}` of a network with one to four hidden neurons that gives XOR on
        {0, 1}².

        variant: `{W1, b1, W2, b2}` of a network with one to four hidden neurons that classifies
        the points of your variant."""
        return {
            'single': {'W': [[1, -1]], 'b': [-0.5]},
            'xor': {
                'W1': [[1, -1], [-1, 1]],
                'b1': [-0.5, -0.5],
                'W2': [[1, 1]],
                'b2': [-0.5],
            },
            # class 0 is the strip between x1 = -0.8 and x1 = -0.1
            'variant': {
                'W1': [[1, 0], [-1, 0]],
                'b1': [0.1, -0.8],
                'W2': [[1, 1]],
                'b2': [-0.5],
            },
        }
  a04: |
    import numpy as np

    VARIANT = 4

    def hardlim(n):
        arr = np.array(n, dtype=float)
        res = []
        for v in arr.flatten():
            if v >= 0:
                res.append(1)
            else:
                res.append(0)
        return np.array(res).reshape(arr.shape)

    # зважена сума одного нейрона
    def suma(w, x, bias):
        s = 0
        for k in range(len(x)):
            s += w[k]*x[k]
        return s + bias

    def simulate(W, b, X):
        result = []
        for x in X:
            row = []
            for j in range(len(W)):
                row.append(suma(W[j], x, b[j]))
            result.append(row)
        return hardlim(result)

    def two_layer(W1, b1, W2, b2, X):
        hidden = simulate(W1, b1, X)
        out = simulate(W2, b2, hidden)
        return out

    def train(X, T, epochs):
        n_in = len(X[0])
        n_out = len(T[0])
        # початкові ваги нульові
        W = [[0]*n_in for i in range(n_out)]
        b = [0]*n_out
        epoha = 0
        while epoha < epochs:
            count = 0
            for i in range(len(X)):
                y = simulate(W, b, [X[i]])[0]
                for j in range(n_out):
                    err = T[i][j] - y[j]
                    count += abs(err)
                    for k in range(n_in):
                        W[j][k] += err*X[i][k]
                    b[j] += err
            epoha += 1
            #print(epoha, W, b)
            if count == 0:  # помилок немає - виходимо
                break
        return W, b

    def answers():
        d = {}
        d["single"] = {"W": [[2, -3]], "b": [0]}
        d["xor"] = {"W1": [[1, 1], [1, 1]], "b1": [-1, -2], "W2": [[1, -2]], "b2": [-1]}
        # лівіше x1=-0.2 і вище x2=-0.5
        d["variant"] = {"W1": [[-1, 0], [0, 1]], "b1": [-0.2, 0.5], "W2": [[1, 1]], "b2": [-2]}
        return d

    print(train([[1, 2], [2, -1], [1, 1]], [[0], [1], [1]], 1))
  a05: |
    import numpy as np

    VARIANT = 5  # the number of your variant


    def hardlim(n):
        """1 where n ≥ 0, else 0; `n` is an array of any shape."""
        return (n >= 0) * 1


    def simulate(W, b, X):
        """`Y = hardlim(X Wᵀ + b)`, where `X` is Q×R, `W` is S×R, `b` has length S, and `Y` is Q×S."""
        return hardlim(np.dot(X, W.T) + b)


    def two_layer(W1, b1, W2, b2, X):
        """The Q×S output of two `hardlim` layers: the outputs of `W1`, `b1` are the inputs of
        `W2`, `b2`."""
        y1 = simulate(W1, b1, X)
        y2 = simulate(W2, b2, y1)
        return y2


    def train(X, T, epochs):
        """Returns `(W, b)`. Start from zeros and take the samples in order; after each, `W += e
        xᵀ` and `b += e`, where `e = t − y`. Stop after `epochs` passes, or after the first
        without an error."""
        W = np.zeros((1, X.shape[1]))
        b = np.zeros(1)
        for i in range(epochs):
            s = 0
            for j in range(X.shape[0]):
                y = simulate(W, b, X[j])
                e = T[j][0] - y[0]
                W += e * X[j]
                b += e
                s += e
            if s == 0:
                break
        return (W, b)


    def answers():
        """single: `{W, b}` of one neuron that classifies the six points x1 = −1 −2 −5 2 −1 6, x2 =
        0.1 0.3 −0.5 0 −2 −0.3 as y = 0 0 0 1 1 1.

        xor: `{W1, b1, W2, b2}` of a network with one to four hidden neurons that gives XOR on
        {0, 1}².

        variant: `{W1, b1, W2, b2}` of a network with one to four hidden neurons that classifies
        the points of your variant."""
        # вариант не успел
        return {'single': {"W": [[1, -1]], "b": [0]}, 'xor': {"W1": [[1, 1], [-1, -1]], "b1": [-0.5, 1.5], "W2": [[1, 1]], "b2": [-2]}, 'variant': None}
  a06: |
    """Lab 1: the perceptron (variant 6)."""

    import numpy as np

    VARIANT = 6


    def hardlim(n) -> np.ndarray:
        return np.heaviside(n, 1)


    def simulate(W, b, X) -> np.ndarray:
        """Forward pass of a single layer."""
        W, b, X = map(np.asarray, (W, b, X))
        return hardlim(X @ W.T + b)


    def two_layer(W1, b1, W2, b2, X) -> np.ndarray:
        return simulate(W2, b2, simulate(W1, b1, X))


    def _run_epoch(weights, bias, samples, targets) -> int:
        """Update weights and bias in place, return the number of mistakes."""
        mistakes = 0
        for sample, target in zip(samples, targets):
            error = target - simulate(weights, bias, sample)
            weights += error[:, None] * sample
            bias += error
            mistakes += np.count_nonzero(error)
        return mistakes


    def train(X, T, epochs: int):
        """Rosenblatt's rule with early stopping."""
        n_inputs, n_outputs = X.shape[1], T.shape[1]
        weights = np.zeros((n_outputs, n_inputs))
        bias = np.zeros(n_outputs)

        for _ in range(epochs):
            if _run_epoch(weights, bias, X, T) == 0:
                break
        return weights, bias


    def answers() -> dict:
        return {
            "single": dict(W=[[0.5, -1.0]], b=[-0.25]),
            # OR minus AND
            "xor": dict(W1=[[2, 2], [2, 2]], b1=[-1, -3], W2=[[2, -2]], b2=[-1]),
            # x2 >= 0.05 or x2 <= -0.5
            "variant": dict(W1=[[0, 1], [0, -1]], b1=[-0.05, -0.5], W2=[[1, 1]], b2=[-0.5]),
        }


    def plot_regions(net, points, labels):
        import matplotlib.pyplot as plt

        xx, yy = np.meshgrid(np.linspace(-2, 1, 200), np.linspace(-2, 1, 200))
        zz = two_layer(X=np.c_[xx.ravel(), yy.ravel()], **net).reshape(xx.shape)
        fig, ax = plt.subplots()
        ax.contourf(xx, yy, zz, alpha=0.25, cmap="coolwarm")
        ax.scatter(*points.T, c=labels, cmap="coolwarm", edgecolors="k")
        ax.set(xlabel="x1", ylabel="x2", title=f"Variant {VARIANT}")
        plt.show()


    if __name__ == "__main__":
        points = np.array([[0.2, -0.2], [-0.5, -1.7], [-1.1, -0.9], [0.4, 0.2], [-1.1, -0.1]])
        labels = np.array([0, 1, 1, 1, 0])
        net = answers()["variant"]
        assert (two_layer(X=points, **net).ravel() == labels).all()
        plot_regions(net, points, labels)
  a07: |
    import numpy as np

    VARIANT = 7


    def hardlim(n):
        return np.where(n >= 0, 1, 0)


    def simulate(W, b, X):
        return hardlim(X @ W.T + b)


    def two_layer(W1, b1, W2, b2, X):
        return simulate(W2, b2, simulate(W1, b1, X))


    def train(X, T, epochs):
        Q, R = X.shape
        Q, S = T.shape
        W = np.zeros((S, R))
        b = np.zeros(S)
        for _ in range(epochs):
            ok = True
            for q in range(Q):
                e = T[q] - hardlim(W @ X[q] + b)
                W += np.outer(e, X[q])
                b += e
                if np.any(e):
                    ok = False
            if ok:
                break
        return W, b


    def answers():
        return {
            "single": {"W": [[1, -2]], "b": [0]},
            "xor": {"W1": [[1, 1], [1, 1]], "b1": [-0.5, -1.5], "W2": [[1, -1]], "b2": [-0.5]},
            "variant": {"W1": [[1, 0], [0, -1]], "b1": [0.8, 1], "W2": [[1, 1]], "b2": [-1.5]},
        }
  a08: |
    import numpy as np

    VARIANT = 8  # the number of your variant


    def hardlim(n):
        """1 where n ≥ 0, else 0; `n` is an array of any shape."""
        a = np.zeros(np.shape(n))
        a[np.array(n) >= 0] = 1
        return a


    def simulate(W, b, X):
        """`Y = hardlim(X Wᵀ + b)`, where `X` is Q×R, `W` is S×R, `b` has length S, and `Y` is Q×S."""
        W = np.array(W)
        X = np.array(X)
        net = X.dot(W.T) + np.array(b)
        return hardlim(net)


    def two_layer(W1, b1, W2, b2, X):
        """The Q×S output of two `hardlim` layers: the outputs of `W1`, `b1` are the inputs of
        `W2`, `b2`."""
        # выход первого слоя подаем на второй
        first = simulate(W1, b1, X)
        return simulate(W2, b2, first)


    def train(X, T, epochs):
        """Returns `(W, b)`. Start from zeros and take the samples in order; after each, `W += e
        xᵀ` and `b += e`, where `e = t − y`. Stop after `epochs` passes, or after the first
        without an error."""
        X = np.array(X)
        T = np.array(T)
        b = np.zeros(T.shape[1])
        W = np.zeros([len(b), X.shape[1]])

        for epoch in range(1, epochs + 1):
            total_error = 0
            for k in range(X.shape[0]):
                x = X[k:k + 1]  # строка 1xR
                t = T[k:k + 1]
                y = simulate(W, b, x)
                e = t - y
                # коррекция весов и смещения
                W += e.T.dot(x)
                b += e[0]
                total_error += np.sum(np.abs(e))
            if total_error == 0:
                # print('обучилась за', epoch)
                break
        return W, b


    def answers():
        """single: `{W, b}` of one neuron that classifies the six points x1 = −1 −2 −5 2 −1 6, x2 =
        0.1 0.3 −0.5 0 −2 −0.3 as y = 0 0 0 1 1 1.

        xor: `{W1, b1, W2, b2}` of a network with one to four hidden neurons that gives XOR on
        {0, 1}².

        variant: `{W1, b1, W2, b2}` of a network with one to four hidden neurons that classifies
        the points of your variant."""
        ans1 = {'W': [[3, -4]], 'b': [-1]}
        ans2 = {'W1': [[1, -1], [-1, 1]], 'b1': [-1, -1],
                'W2': [[1, 1]], 'b2': [-1]}
        ans3 = {'W1': [[1, 0], [0, 1], [0, -1]], 'b1': [0, 0.5, 0.5],
                'W2': [[2, 1, 1]], 'b2': [-1.5]}
        return {'single': ans1, 'xor': ans2, 'variant': ans3}


    if __name__ == '__main__':
        X = [[0, 0], [0, 1], [1, 0], [1, 1]]
        W, b = train(X, [[0], [0], [0], [1]], 20)
        print('AND:', W, b)
        a = answers()['xor']
        print('XOR:', two_layer(a['W1'], a['b1'], a['W2'], a['b2'], X))
  b01: |
    import numpy as np

    VARIANT = 9  # the number of your variant


    def hardlim(n):
        """1 where n ≥ 0, else 0; `n` is an array of any shape."""
        return np.where(n >= 0, 1, 0)


    def simulate(W, b, X):
        """`Y = hardlim(X Wᵀ + b)`, where `X` is Q×R, `W` is S×R, `b` has length S, and `Y` is Q×S."""
        return hardlim(X @ W.T + b)


    def two_layer(W1, b1, W2, b2, X):
        """The Q×S output of two `hardlim` layers: the outputs of `W1`, `b1` are the inputs of
        `W2`, `b2`."""
        return simulate(W2, b2, simulate(W1, b1, X))


    def train(X, T, epochs):
        """Returns `(W, b)`. Start from zeros and take the samples in order; after each, `W += e
        xᵀ` and `b += e`, where `e = t − y`. Stop after `epochs` passes, or after the first
        without an error."""
        W = np.zeros((T.shape[1], X.shape[1]))
        b = np.zeros(T.shape[1])
        for _ in range(epochs):
            errors = 0
            for x, t in zip(X, T):
                e = t - hardlim(W @ x + b)
                if e.any():
                    errors += 1
                W += np.outer(e, x)
                b += e
            if errors == 0:
                break
        return W, b


    def answers():
        """single: `{W, b}` of one neuron that classifies the six points x1 = −1 −2 −5 2 −1 6, x2 =
        0.1 0.3 −0.5 0 −2 −0.3 as y = 0 0 0 1 1 1.

        xor: `{W1, b1, W2, b2}` of a network with one to four hidden neurons that gives XOR on
        {0, 1}².

        variant: `{W1, b1, W2, b2}` of a network with one to four hidden neurons that classifies
        the points of your variant."""
        return {'single': {'W': [[1, -1]], 'b': [0]},
                'xor': {'W1': [[1, 1], [1, 1]], 'b1': [-0.5, -1.5], 'W2': [[1, -1]], 'b2': [-0.5]},
                'variant': {'W1': [[0, -1], [0, 1]], 'b1': [0.5, 1], 'W2': [[1, 1]], 'b2': [-1.5]}}
  b02: |
    # Лабораторная работа 1. Персептрон
    # вечернее отделение, вариант 10
    import numpy as np

    VARIANT = 10


    def hardlim(n):
        a = np.array(n, dtype=float)
        buf = a.flatten()
        for i in range(len(buf)):
            if (buf[i] < 0):
                buf[i] = 0
            else:
                buf[i] = 1
        return buf.reshape(a.shape)


    # выход одного нейрона
    def neuron(w, bias, x):
        s = 0.0
        for k in range(len(x)):
            s += w[k] * x[k]
        s += bias
        if (s >= 0):
            return 1
        return 0


    def simulate(W, b, X):
        q = len(X)
        m = len(W)
        res = [[0] * m for i in range(q)]
        for i in range(q):
            for j in range(m):
                res[i][j] = neuron(W[j], b[j], X[i])
        return res


    def two_layer(W1, b1, W2, b2, X):
        tmp = simulate(W1, b1, X)
        res = simulate(W2, b2, tmp)
        return res


    def train(X, T, epochs):
        n_in = len(X[0])
        n_out = len(T[0])
        W = [[0.0] * n_in for j in range(n_out)]
        b = [0.0] * n_out
        it = 0
        flag = 1    # 1 - на проходе были ошибки
        while (flag == 1 and it < epochs):
            flag = 0
            for i in range(len(X)):
                for j in range(n_out):
                    err = T[i][j] - neuron(W[j], b[j], X[i])
                    if (err == 0):
                        continue
                    flag = 1
                    for k in range(n_in):
                        W[j][k] += err * X[i][k]
                    b[j] += err
            it += 1
        return (W, b)


    def answers():
        r = {}
        r["single"] = {"W": [[2, -3]], "b": [-1]}
        # ИЛИ, И-НЕ, потом И
        r["xor"] = {"W1": [[2, 2], [-2, -2]], "b1": [-1, 3], "W2": [[2, 2]], "b2": [-3]}
        # полоса -2 < x1+x2 < 0
        r["variant"] = {"W1": [[1, 1], [-1, -1]], "b1": [2, 0], "W2": [[2, 2]], "b2": [-3]}
        return r


    def main():
        pts = [[-1, 0.3], [1.7, 0.7], [1.6, -0.1], [-1.3, -1.6], [0.9, -2.3]]
        v = answers()["variant"]
        out = two_layer(v["W1"], v["b1"], v["W2"], v["b2"], pts)
        for i in range(5):
            print("%5.1f %5.1f -> %d" % (pts[i][0], pts[i][1], out[i][0]))
        return 0


    if __name__ == "__main__":
        main()
  b03: |
    import numpy as np
    import matplotlib.pyplot as plt

    VARIANT = 11  # the number of your variant


    def hardlim(n):
        """1 where n ≥ 0, else 0; `n` is an array of any shape."""
        return (np.asarray(n) >= 0).astype(float)


    def simulate(W, b, X):
        """`Y = hardlim(X Wᵀ + b)`, where `X` is Q×R, `W` is S×R, `b` has length S, and `Y` is Q×S."""
        net = np.dot(X, np.transpose(W)) + b
        Y = hardlim(net)
        return Y


    def two_layer(W1, b1, W2, b2, X):
        """The Q×S output of two `hardlim` layers: the outputs of `W1`, `b1` are the inputs of
        `W2`, `b2`."""
        hidden = simulate(W1, b1, X)  # прихований шар
        return simulate(W2, b2, hidden)


    def train(X, T, epochs):
        """Returns `(W, b)`. Start from zeros and take the samples in order; after each, `W += e
        xᵀ` and `b += e`, where `e = t − y`. Stop after `epochs` passes, or after the first
        without an error."""
        Q, R = X.shape
        S = T.shape[1]
        W, b = np.zeros((S, R)), np.zeros(S)

        for epoch in range(epochs):
            total = 0  # сумарна похибка за епоху
            for i in range(Q):
                y = simulate(W, b, X[i])
                e = T[i] - y
                W = W + e.reshape(S, 1) * X[i].reshape(1, R)
                b = b + e
                total += np.sum(np.abs(e))
            # print(epoch, total)
            if total == 0:
                break  # навчання завершено

        return W, b


    def answers():
        """single: `{W, b}` of one neuron that classifies the six points x1 = −1 −2 −5 2 −1 6, x2 =
        0.1 0.3 −0.5 0 −2 −0.3 as y = 0 0 0 1 1 1.

        xor: `{W1, b1, W2, b2}` of a network with one to four hidden neurons that gives XOR on
        {0, 1}².

        variant: `{W1, b1, W2, b2}` of a network with one to four hidden neurons that classifies
        the points of your variant."""
        single = {'W': [[1, -2]], 'b': [-0.5]}
        xor = {'W1': [[1, -1], [-1, 1]], 'b1': [-0.5, -0.5], 'W2': [[1, 1]], 'b2': [-0.5]}
        # дві вертикальні прямі, клас 1 лежить зовні
        variant = {'W1': [[-1, 0], [1, 0]], 'b1': [-0.5, -1.25], 'W2': [[1, 1]], 'b2': [-0.5]}
        return {'single': single, 'xor': xor, 'variant': variant}


    points = np.array([[-1, -0.7], [0, 1], [1.6, 0.3], [-1.3, 0.9], [0.9, 0]])
    labels = np.array([1, 0, 1, 1, 0])
    print('Результат:', two_layer(X=points, **answers()['variant']).ravel())
    plt.scatter(points[:, 0], points[:, 1], c=labels, cmap='bwr', s=70)
    plt.axvline(-0.5, color='g')
    plt.axvline(1.25, color='g')
    plt.title('Варіант 11')
    plt.grid()
    plt.show()
  b04: |
    import numpy as np

    VARIANT = 12


    class Layer:
        """A layer of threshold neurons."""

        def __init__(self, weights, biases):
            self.weights = np.array(weights, dtype=float)
            self.biases = np.array(biases, dtype=float)

        @staticmethod
        def createEmpty(inputCount, neuronCount):
            return Layer(np.zeros([neuronCount, inputCount]), np.zeros(neuronCount))

        def predict(self, sample):
            return hardlim(self.weights.dot(sample) + self.biases)

        def learn(self, sample, expected):
            """
            :param sample: input vector
            :param expected: desired output
            :return: True if the weights were corrected
            """
            actual = self.predict(sample)
            if np.array_equal(actual, expected):
                return False
            for index, delta in enumerate(expected - actual):
                self.weights[index] += delta * sample
                self.biases[index] += delta
            return True


    def hardlim(n):
        return np.heaviside(n, 1)


    def simulate(W, b, X):
        layer = Layer(W, b)
        outputs = []
        for sample in X:
            outputs.append(layer.predict(sample))
        return np.array(outputs)


    def twoLayer(W1, b1, W2, b2, X):
        hiddenLayer = Layer(W1, b1)
        outputLayer = Layer(W2, b2)
        return np.array([outputLayer.predict(hiddenLayer.predict(sample)) for sample in X])


    def train(X, T, epochs):
        if len(X) != len(T):
            raise ValueError("X and T must have the same length")
        layer = Layer.createEmpty(len(X[0]), len(T[0]))
        for epochNumber in range(epochs):
            isConverged = True
            for row in range(len(X)):
                if layer.learn(X[row], T[row]):
                    isConverged = False
            if isConverged:
                break
        return layer.weights, layer.biases


    def answers():
        return {
            "single": {
                "W": [[1.0, -1.0]],
                "b": [0.0],
            },
            "xor": {
                "W1": [[1.0, 1.0], [-1.0, -1.0]],
                "b1": [-0.5, 1.5],
                "W2": [[1.0, 1.0]],
                "b2": [-1.5],
            },
            "variant": {
                "W1": [[1.0, -1.0], [-1.0, 1.0]],
                "b1": [0.7, 1.6],
                "W2": [[1.0, 1.0]],
                "b2": [-1.5],
            },
        }
  b05: |
    # lab1 perceptron, ported from my .m script
    from numpy import *
    import matplotlib.pyplot as plt

    VARIANT=13

    def hardlim(n):
        a=1.0*(array(n)>=0)
        return a

    def simulate(W,b,X):
        P=array(X).T                   # samples in columns like in matlab
        Q=size(P,1)
        B=tile(reshape(b,(-1,1)),(1,Q))   # repmat
        A=hardlim(matmul(W,P)+B)
        return A.T

    def two_layer(W1,b1,W2,b2,X):
        A1=simulate(W1,b1,X);
        A2=simulate(W2,b2,A1);
        return A2

    def train(X,T,epochs):
        Q=size(X,0); R=size(X,1); S=size(T,1)
        P=vstack((X.T,ones((1,Q))))    # bias = extra input
        Wb=zeros((S,R+1))
        for ep in range(1,epochs+1):
            E=zeros((S,Q))
            for q in range(Q):
                p=P[:,[q]]
                E[:,[q]]=T.T[:,[q]]-hardlim(matmul(Wb,p))
                Wb=Wb+matmul(E[:,[q]],p.T)   # learnp
            if count_nonzero(E)==0:
                break
        return Wb[:,0:R],Wb[:,R]

    def answers():
        s1=dict(W=[[0.8,-1.2]],b=[-0.2])
        s2=dict(W1=[[1,1],[1,1]],b1=[-1,-2],W2=[[1,-2]],b2=[-1])
        s3=dict(W1=[[1,0],[1,1]],b1=[0,-2.25],W2=[[1,-2]],b2=[-1])
        return dict(single=s1,xor=s2,variant=s3)

    #%% plotpv / plotpc
    if __name__=='__main__':
        P=array([[-1,-2,-5,2,-1,6],[0.1,0.3,-0.5,0,-2,-0.3]])
        Tg=array([[0,0,0,1,1,1]])
        w,b0=train(P.T,Tg.T,20)
        print(w,b0)
        xx=linspace(-6,7,50)
        plt.figure(1)
        plt.plot(P[0,:3],P[1,:3],'bo',P[0,3:],P[1,3:],'r+')
        plt.plot(xx,-(w[0,0]*xx+b0[0])/w[0,1],'k-')
        plt.axis([-6,7,-3,2]); plt.show()
  b06: |
    import numpy as np

    VARIANT = 14  # the number of your variant


    def hardlim(n):
        """1 where n ≥ 0, else 0; `n` is an array of any shape."""
        result = np.zeros(np.shape(n))
        result[n >= 0] = 1
        return result


    def simulate(W, b, X):
        """`Y = hardlim(X Wᵀ + b)`, where `X` is Q×R, `W` is S×R, `b` has length S, and `Y` is Q×S."""
        table = np.zeros((len(X), len(W)))
        for row in range(len(X)):
            for col in range(len(W)):
                table[row, col] = sum(X[row] * W[col]) + b[col]   # как СУММПРОИЗВ
        return hardlim(table)


    def two_layer(W1, b1, W2, b2, X):
        """The Q×S output of two `hardlim` layers: the outputs of `W1`, `b1` are the inputs of
        `W2`, `b2`."""
        sloy1 = simulate(W1, b1, X)
        sloy2 = simulate(W2, b2, sloy1)
        return sloy2


    def train(X, T, epochs):
        """Returns `(W, b)`. Start from zeros and take the samples in order; after each, `W += e
        xᵀ` and `b += e`, where `e = t − y`. Stop after `epochs` passes, or after the first
        without an error."""
        w1 = 0
        w2 = 0
        b = 0
        for prohod in range(epochs):
            for row in range(len(X)):
                x1 = X[row][0]
                x2 = X[row][1]
                summa = w1 * x1 + w2 * x2 + b
                if summa >= 0:
                    y = 1
                else:
                    y = 0
                e = T[row][0] - y
                w1 = w1 + e * x1
                w2 = w2 + e * x2
                b = b + e
        # на примере из задания сходится, для 3 входов не знаю как
        return [[w1, w2]], [b]


    def answers():
        """single: `{W, b}` of one neuron that classifies the six points x1 = −1 −2 −5 2 −1 6, x2 =
        0.1 0.3 −0.5 0 −2 −0.3 as y = 0 0 0 1 1 1.

        xor: `{W1, b1, W2, b2}` of a network with one to four hidden neurons that gives XOR on
        {0, 1}².

        variant: `{W1, b1, W2, b2}` of a network with one to four hidden neurons that classifies
        the points of your variant."""
        # подбирала в экселе
        return {'single': {'W': [[3, -4]], 'b': [1]}, 'xor': {'W1': [[1, 1], [-1, -1]], 'b1': [-1, 1], 'W2': [[1, 1]], 'b2': [-2]}, 'variant': {'W1': [[0, 1], [-1, -1]], 'b1': [0.5, 1.6], 'W2': [[1, 1]], 'b2': [-2]}}
  b07: |
    """Perceptron lab (exported from my notebook)."""
    import numpy as np

    VARIANT = 15

    HAND_WEIGHTS = {
        "single": {"W": [[0.5, -1.0]], "b": [-0.25]},
        # h1 = "both off", h2 = "both on", output = neither
        "xor": {"W1": [[-1, -1], [1, 1]], "b1": [0.5, -1.5], "W2": [[-1, -1]], "b2": [0.5]},
        # only x1 matters here: the positives are the two tails
        "variant": {"W1": [[1, 0], [1, 0]], "b1": [1.5, -1.2], "W2": [[-1, 1]], "b2": [0.5]},
    }


    def hardlim(n: np.ndarray) -> np.ndarray:
        return np.greater_equal(n, 0).astype(int)


    def simulate(W, b, X) -> np.ndarray:
        scores = np.einsum("qr,sr->qs", X, W)
        return hardlim(scores + np.ravel(b))


    def two_layer(W1, b1, W2, b2, X) -> np.ndarray:
        features = X
        for coef, intercept in ((W1, b1), (W2, b2)):
            features = simulate(coef, intercept, features)
        return features


    def _fit_column(X, target, max_iter):
        """Outputs are independent, so fit them one-vs-rest."""
        coef, intercept = np.zeros(X.shape[1]), 0.0
        for _ in range(max_iter):
            residuals = []
            for row, y_true in zip(X, target):
                residuals.append(y_true - int(row @ coef + intercept >= 0))
                coef = coef + residuals[-1] * row
                intercept += residuals[-1]
            if not any(residuals):
                break
        return coef, intercept


    def train(X, T, epochs: int):
        coefs, intercepts = zip(*(_fit_column(X, col, epochs) for col in T.T))
        return np.vstack(coefs), np.array(intercepts)


    def answers() -> dict:
        return HAND_WEIGHTS


    if __name__ == "__main__":
        data = np.array([[-1, -0.4, 0], [-1.7, 0.4, 1], [1.6, 0.3, 1], [-1.3, 0.9, 0], [0.9, 0, 0]])
        X, y = data[:, :2], data[:, 2:]
        for n_epochs in (1, 10, 100):
            acc = (simulate(*train(X, y, n_epochs), X) == y).mean()
            print(f"one layer, {n_epochs:>3} epochs: accuracy {acc:.0%}")
        pred = two_layer(*HAND_WEIGHTS["variant"].values(), X)
        print(f"two layers: accuracy {(pred == y).mean():.0%}")
  b08: |
    import numpy as np

    VARIANT = 16  # the number of your variant


    def hardlim(n):
        """1 where n ≥ 0, else 0; `n` is an array of any shape."""
        if np.ndim(n) == 0:
            if n >= 0:
                return 1
            else:
                return 0
        return [hardlim(el) for el in n]


    def simulate(W, b, X):
        """`Y = hardlim(X Wᵀ + b)`, where `X` is Q×R, `W` is S×R, `b` has length S, and `Y` is Q×S."""
        N = X.dot(W.transpose())
        for i in range(0, len(N)):
            N[i] = N[i] + b
        return np.array(hardlim(N))


    def two_layer(W1, b1, W2, b2, X):
        """The Q×S output of two `hardlim` layers: the outputs of `W1`, `b1` are the inputs of
        `W2`, `b2`."""
        Z = simulate(W1, b1, X)
        Y = simulate(W2, b2, Z)
        return Y


    def train(X, T, epochs):
        """Returns `(W, b)`. Start from zeros and take the samples in order; after each, `W += e
        xᵀ` and `b += e`, where `e = t − y`. Stop after `epochs` passes, or after the first
        without an error."""
        Q = len(X)
        R = len(X[0])
        S = len(T[0])
        W = np.zeros((S, R))
        b = np.zeros(S)
        Count = 0
        while True:  # repeat .. until
            Count = Count + 1
            Ok = True
            for i in range(0, Q):
                Y = simulate(W, b, X[i:i + 1])
                for j in range(0, S):
                    E = T[i, j] - Y[0, j]
                    for k in range(0, R):
                        W[j, k] = W[j, k] + E * X[i, k]
                    b[j] = b[j] + E
                    Ok = (E == 0)
            if Ok or (Count >= epochs):
                break
        # end while
        return (W, b)


    def answers():
        """single: `{W, b}` of one neuron that classifies the six points x1 = −1 −2 −5 2 −1 6, x2 =
        0.1 0.3 −0.5 0 −2 −0.3 as y = 0 0 0 1 1 1.

        xor: `{W1, b1, W2, b2}` of a network with one to four hidden neurons that gives XOR on
        {0, 1}².

        variant: `{W1, b1, W2, b2}` of a network with one to four hidden neurons that classifies
        the points of your variant."""
        return {'single': {"W": [[1, -1]], "b": [0.5]},
                'xor': {"W1": [[1, -1], [-1, 1]], "b1": [-1, -1], "W2": [[1, 1]], "b2": [-1]},
                'variant': None}  # TODO
  c01: |
    """Lab 1. Rosenblatt's perceptron.

    The bias is treated as the weight of a constant input, so that a layer
    is a single S x (R + 1) matrix while it learns.
    """
    from __future__ import annotations

    from functools import reduce
    from itertools import product

    import numpy as np

    VARIANT = 17


    def hardlim(n) -> np.ndarray:
        return np.heaviside(n, 1.0)


    def _propagate(signal: np.ndarray, layer: tuple) -> np.ndarray:
        weights, bias = map(np.asarray, layer)
        return hardlim(np.einsum("qr,sr->qs", signal, weights) + bias)


    def simulate(W, b, X) -> np.ndarray:
        return _propagate(X, (W, b))


    def two_layer(W1, b1, W2, b2, X) -> np.ndarray:
        return reduce(_propagate, [(W1, b1), (W2, b2)], X)


    def _sweep(theta: np.ndarray, inputs: np.ndarray, targets: np.ndarray) -> int:
        """One epoch, in place. Returns the number of corrections."""
        corrections = 0
        for z, target in zip(inputs, targets):
            residual = target - hardlim(theta @ z)
            theta += residual[:, None] * z
            corrections += np.count_nonzero(residual)
        return corrections


    def train(X, T, epochs: int) -> tuple[np.ndarray, np.ndarray]:
        if len(X) != len(T):
            raise ValueError(f"{len(X)} samples but {len(T)} targets")
        extended = np.column_stack([X, np.ones(len(X))])
        theta = np.zeros((T.shape[1], extended.shape[1]))
        for _ in range(epochs):
            if not _sweep(theta, extended, T):
                break
        return theta[:, :-1], theta[:, -1]


    def answers() -> dict:
        return dict(
            single=dict(W=[[2, -3]], b=[-1]),
            # "at least one" minus "both"
            xor=dict(W1=[[2, 2], [2, 2]], b1=[-1, -3], W2=[[2, -2]], b2=[-1]),
            # class 1 lies outside the strip -1.9 < x2 < 1.25
            variant=dict(W1=[[0, 1], [0, -1]], b1=[-1.25, -1.9], W2=[[2, 2]], b2=[-1]),
        )


    if __name__ == "__main__":
        square = np.array(list(product((0, 1), repeat=2)))
        assert two_layer(X=square, **answers()["xor"]).ravel().tolist() == [0, 1, 1, 0]
        for name, op in (("AND", np.all), ("OR", np.any)):
            print(name, *train(square, op(square, axis=1, keepdims=True) * 1.0, 50))
  c02: |
    import numpy as np

    VARIANT = 18  # the number of your variant


    def hardlim(n):
        """1 where n ≥ 0, else 0; `n` is an array of any shape."""
        return np.where(np.asarray(n) >= 0, 1, 0)


    def simulate(W, b, X):
        """`Y = hardlim(X Wᵀ + b)`, where `X` is Q×R, `W` is S×R, `b` has length S, and `Y` is Q×S."""
        return hardlim(X @ W.T + b)


    def two_layer(W1, b1, W2, b2, X):
        """The Q×S output of two `hardlim` layers: the outputs of `W1`, `b1` are the inputs of
        `W2`, `b2`."""
        hidden = simulate(W1, b1, X)
        return simulate(W2, b2, hidden)


    def train(X, T, epochs):
        """Returns `(W, b)`. Start from zeros and take the samples in order; after each, `W += e
        xᵀ` and `b += e`, where `e = t − y`. Stop after `epochs` passes, or after the first
        without an error."""
        W = np.zeros((T.shape[1], X.shape[1]))
        b = np.zeros(T.shape[1])
        for _ in range(epochs):
            had_error = False
            for x, t in zip(X, T):
                e = t - hardlim(W @ x + b)
                if np.any(e != 0):
                    had_error = True
                    W += np.outer(e, x)
                    b += e
            if not had_error:
                break
        return W, b


    def answers():
        """single: `{W, b}` of one neuron that classifies the six points x1 = −1 −2 −5 2 −1 6, x2 =
        0.1 0.3 −0.5 0 −2 −0.3 as y = 0 0 0 1 1 1.

        xor: `{W1, b1, W2, b2}` of a network with one to four hidden neurons that gives XOR on
        {0, 1}².

        variant: `{W1, b1, W2, b2}` of a network with one to four hidden neurons that classifies
        the points of your variant."""
        return {
            'single': {'W': [[1, -1]], 'b': [0]},
            'xor': {'W1': [[1, 1], [1, 1]], 'b1': [-0.5, -1.5], 'W2': [[1, -1]], 'b2': [-0.5]},
            'variant': {'W1': [[0, -1], [1, 1]], 'b1': [-1.8, -2], 'W2': [[1, 1]], 'b2': [-0.5]},
        }
  c03: |
    # Лабораторна робота №1. Персептрон
    # Варіант 19
    import numpy as np
    import matplotlib.pyplot as plt

    VARIANT = 19


    def hardlim(n):
        # порогова функція активації
        return (np.array(n) >= 0).astype(int)


    def simulate(W, b, X):
        net = np.dot(X, np.transpose(W)) + b
        return hardlim(net)


    def two_layer(W1, b1, W2, b2, X):
        Y1 = simulate(W1, b1, X)   # прихований шар
        Y2 = simulate(W2, b2, Y1)  # вихідний шар
        return Y2


    def train(X, T, epochs):
        Q, R = X.shape
        S = T.shape[1]
        W, b = np.zeros((S, R)), np.zeros(S)
        epoch = 0
        total = 1
        # навчаємо, поки є помилки і не вичерпано епохи
        while epoch < epochs and total > 0:
            total = 0
            for q in range(Q):
                p = X[q:q + 1]
                err = T[q:q + 1] - simulate(W, b, p)
                W = W + np.dot(err.T, p)
                b = b + err[0]
                total += np.abs(err).sum()
            epoch += 1
        return W, b


    def answers():
        single = {"W": [[1, -2]], "b": [-1]}
        # XOR = (x1 або x2) і не (x1 і x2)
        xor = {"W1": [[1, 1], [-1, -1]], "b1": [-0.5, 1.5], "W2": [[1, 1]], "b2": [-1.5]}
        # мої точки розділяє одна пряма x1 = 1.2
        variant = {"W1": [[-1, 0]], "b1": [1.2], "W2": [[1]], "b2": [-0.5]}
        return {"single": single, "xor": xor, "variant": variant}


    def draw(points, labels, net):
        gx, gy = np.meshgrid(np.linspace(-3, 3, 120), np.linspace(-3, 3, 120))
        z = two_layer(net["W1"], net["b1"], net["W2"], net["b2"], np.c_[gx.ravel(), gy.ravel()])
        plt.contourf(gx, gy, z.reshape(gx.shape), alpha=0.25)
        plt.scatter(points[:, 0], points[:, 1], c=labels.ravel(), edgecolors="k")
        plt.title("Області класів, варіант 19")
        plt.xlabel("x1")
        plt.ylabel("x2")
        plt.show()


    if __name__ == "__main__":
        P = np.array([[-1, 2.2], [1.7, 0.1], [1.6, 0], [-1.3, 1.2], [0.9, -2]])
        y = np.array([[1], [0], [0], [1], [1]])
        print("Ваги після навчання:", train(P, y, 100))
        draw(P, y, answers()["variant"])
  c04: |
    import numpy as np
    VARIANT = 20

    def hardlim(n):
        return (n >= 0) * 1.0

    def simulate(W, b, X):
        return hardlim(X.dot(W.T) + b)

    def two_layer(W1, b1, W2, b2, X):
        return simulate(W2, b2, simulate(W1, b1, X))

    def train(X, T, epochs):
        n, m = len(T[0]), len(X[0])
        W = np.zeros((n, m))
        b = np.zeros(n)
        for ep in range(epochs):
            errors = 0
            for i in range(len(X)):
                y = simulate(W, b, X[i])
                e = T[i] - y
                W += np.outer(e, X[i])
                b += e
                errors += sum(abs(e))
            if errors == 0:
                break
        return W, b

    def answers():
        return {"single": {"W": [[1, -1.5]], "b": [-0.5]},
                "xor": {"W1": [[1, -1], [-1, 1]], "b1": [-1, -1], "W2": [[1, 1]], "b2": [-1]},
                "variant": {"W1": [[1, 2], [-2, -1]], "b1": [-1.25, -2.5], "W2": [[1, 1]], "b2": [-1]}}
  c05: |
    import numpy as np

    VARIANT = 21  # the number of your variant


    def hardlim(n):
        """1 where n ≥ 0, else 0; `n` is an array of any shape."""
        n = np.array(n)
        res = np.zeros(n.shape)
        res[n >= 0] = 1
        return res


    def simulate(W, b, X):
        """`Y = hardlim(X Wᵀ + b)`, where `X` is Q×R, `W` is S×R, `b` has length S, and `Y` is Q×S."""
        rows = []
        for point in X:
            rows.append(hardlim(np.matmul(W, point) + b))
        return np.array(rows)


    def two_layer(W1, b1, W2, b2, X):
        """The Q×S output of two `hardlim` layers: the outputs of `W1`, `b1` are the inputs of
        `W2`, `b2`."""
        first = simulate(W1, b1, X)
        second = simulate(W2, b2, first)
        # print(first)
        return second


    def train(X, T, epochs):
        """Returns `(W, b)`. Start from zeros and take the samples in order; after each, `W += e
        xᵀ` and `b += e`, where `e = t − y`. Stop after `epochs` passes, or after the first
        without an error."""
        # нейроны друг от друга не зависят, поэтому учу каждый отдельно
        all_w = []
        all_b = []
        for column in T.T:
            w = np.zeros(X.shape[1])
            bias = 0
            for k in range(epochs):
                correct = 0
                for idx, point in enumerate(X):
                    out = 1 if np.dot(w, point) + bias >= 0 else 0
                    if out == column[idx]:
                        correct += 1
                    elif out == 0:
                        w = w + point
                        bias += 1
                    else:
                        w = w - point
                        bias -= 1
                if correct == len(X):
                    break  # всё угадал
            all_w.append(w)
            all_b.append(bias)
        return np.array(all_w), np.array(all_b)


    def answers():
        """single: `{W, b}` of one neuron that classifies the six points x1 = −1 −2 −5 2 −1 6, x2 =
        0.1 0.3 −0.5 0 −2 −0.3 as y = 0 0 0 1 1 1.

        xor: `{W1, b1, W2, b2}` of a network with one to four hidden neurons that gives XOR on
        {0, 1}².

        variant: `{W1, b1, W2, b2}` of a network with one to four hidden neurons that classifies
        the points of your variant."""
        ans = {'single': None, 'xor': None, 'variant': None}
        ans['single'] = {'W': [[0.5, -1]], 'b': [-0.5]}
        ans['xor'] = {'W1': [[1, -1], [-1, 1]], 'b1': [-0.5, -0.5], 'W2': [[1, 1]], 'b2': [-0.5]}
        # прямые x1 = 0.7 и x1 + x2 = -0.5, потом ИЛИ
        ans['variant'] = {'W1': [[1, 0], [-1, -1]], 'b1': [-0.7, -0.5], 'W2': [[1, 1]], 'b2': [-0.5]}
        return ans


    pts = np.array([[0.9, -0.7], [-0.9, 1], [1.2, 0.3], [-0.9, 0.1], [0.4, 0]])
    v = answers()['variant']
    print('должно быть 1 0 1 1 0:', two_layer(v['W1'], v['b1'], v['W2'], v['b2'], pts).T)
  c06: |
    VARIANT = 22


    def hardlim(n):
        try:
            return [hardlim(item) for item in n]
        except TypeError:
            if n < 0:
                return 0
            return 1


    def neuronOutput(weights, shift, vector):
        summa = 0
        for i in range(0, len(vector)):
            summa = summa + weights[i] * vector[i]
        return hardlim(summa + shift)


    def simulate(W, b, X):
        Y = [[0] * len(W) for i in range(len(X))]
        for i in range(0, len(X)):
            for j in range(0, len(W)):
                Y[i][j] = neuronOutput(W[j], b[j], X[i])
        return Y


    def two_layer(W1, b1, W2, b2, X):
        X = simulate(W1, b1, X)
        X = simulate(W2, b2, X)
        return X


    def train(X, T, epochs):
        countInputs = len(X[0])
        countNeurons = len(T[0])
        W = []
        b = []
        for j in range(0, countNeurons):
            W.append([0] * countInputs)
            b.append(0)

        for era in range(0, epochs):
            flag = True
            for i in range(0, len(X)):
                for j in range(0, countNeurons):
                    delta = T[i][j] - neuronOutput(W[j], b[j], X[i])
                    if delta != 0:
                        flag = False
                        for k in range(0, countInputs):
                            W[j][k] = W[j][k] + delta * X[i][k]
                        b[j] = b[j] + delta
            if flag == True:
                return (W, b)
        return (W, b)


    def answers():
        return {
            "single": {
                "W": [[3, -4]],
                "b": [0]
            },
            "xor": {
                "W1": [[1, 1], [1, 1]],
                "b1": [-1, -2],
                "W2": [[1, -2]],
                "b2": [-1]
            },
            "variant": {
                "W1": [[0, 1], [0, -1]],
                "b1": [-0.8, -1],
                "W2": [[1, 1]],
                "b2": [-1]
            }
        }


    print("Test 1:", hardlim([-2, 0, 0.5]))
    print("Test 2:", train([[1, 2], [2, -1], [1, 1]], [[0], [1], [1]], 1))
  c07: |
    import numpy as np
    import matplotlib.pyplot as plt

    VARIANT = 23  # the number of your variant


    def hardlim(n):
        """1 where n ≥ 0, else 0; `n` is an array of any shape."""
        f = np.vectorize(lambda z: 1 if z >= 0 else 0)
        return f(n)


    def simulate(W, b, X):
        """`Y = hardlim(X Wᵀ + b)`, where `X` is Q×R, `W` is S×R, `b` has length S, and `Y` is Q×S."""
        Wt = W.transpose()
        Y = hardlim(np.dot(X, Wt) + b)
        return Y


    def two_layer(W1, b1, W2, b2, X):
        """The Q×S output of two `hardlim` layers: the outputs of `W1`, `b1` are the inputs of
        `W2`, `b2`."""
        a = hardlim(np.dot(X, W1.transpose()) + b1)
        Y = hardlim(np.dot(a, W2.transpose()) + b2)
        return Y


    def train(X, T, epochs):
        """Returns `(W, b)`. Start from zeros and take the samples in order; after each, `W += e
        xᵀ` and `b += e`, where `e = t − y`. Stop after `epochs` passes, or after the first
        without an error."""
        W = np.zeros([T.shape[1], X.shape[1]])
        b = np.zeros([T.shape[1]])
        for i in range(epochs):
            for j in range(X.shape[0]):
                x = X[j]
                t = T[j]
                y = simulate(W, b, x)
                e = t - y
                W += e.reshape(-1, 1) * x.reshape(1, -1)
                b += e
            print("епоха", i, "e =", e)
            if e.sum() == 0:  # помилки немає
                break
        return (W, b)


    def answers():
        """single: `{W, b}` of one neuron that classifies the six points x1 = −1 −2 −5 2 −1 6, x2 =
        0.1 0.3 −0.5 0 −2 −0.3 as y = 0 0 0 1 1 1.

        xor: `{W1, b1, W2, b2}` of a network with one to four hidden neurons that gives XOR on
        {0, 1}².

        variant: `{W1, b1, W2, b2}` of a network with one to four hidden neurons that classifies
        the points of your variant."""
        return {'single': {'W': [[1, -1]], 'b': [-0.5]}, 'xor': {'W1': [[1, 1], [-1, -1]], 'b1': [-1, 1], 'W2': [[1, 1]], 'b2': [-2]}, 'variant': {'W1': [[0, 1], [0, -1]], 'b1': [0.2, 0.7], 'W2': [[1, 1]], 'b2': [-2]}}


    plt.plot([1.2, -0.9], [0.2, 0.4], 'ro')
    plt.plot([-0.9, 1.2, 0.4], [-0.6, 1, 1], 'bx')
    plt.axhline(-0.2)
    plt.axhline(0.7)
    plt.grid()
    plt.show()
  c08: |
    import numpy as np

    VARIANT = 24


    def hardlim(n):
        """1 where n ≥ 0, else 0; `n` is an array of any shape."""
        otvet=[]
        for i in n:
            if i>=0:
                otvet.append(1)
            else:
                otvet.append(0)
        return otvet


    def simulate(W, b, X):
        """`Y = hardlim(X Wᵀ + b)`, where `X` is Q×R, `W` is S×R, `b` has length S, and `Y` is Q×S."""
        s=X@W.T+b
        Y=[]
        for stroka in s:
            Y.append(hardlim(stroka))
        return Y


    def two_layer(W1, b1, W2, b2, X):
        """The Q×S output of two `hardlim` layers: the outputs of `W1`, `b1` are the inputs of
        `W2`, `b2`."""
        # не поняла как соединить
        y1=simulate(W1,b1,X)
        raise NotImplementedError


    def train(X, T, epochs):
        w1=0
        w2=0
        b=0
        for ep in range(epochs):
            for i in range(len(T)):
                n=w1*X[i][0]+w2*X[i][1]+b
                if n>0:
                    y=1
                else:
                    y=0
                e=T[i][0]-y
                w1=w1+e*X[i][0]
                w2=w2+e*X[i][1]
                b=b+e
                #print(w1,w2,b)
        return [[w1,w2]],[b]


    def answers():
        return {'single': {'W':[[2,-2]],'b':[1]}, 'xor': {'W1':[[1,0],[0,1]],'b1':[-0.5,-0.5],'W2':[[1,1]],'b2':[-1]}, 'variant': None}
  d01: |
    import numpy as np

    VARIANT = 25  # the number of your variant


    def hardlim(n):
        """1 where n ≥ 0, else 0; `n` is an array of any shape."""
        return np.where(n >= 0, 1, 0)


    def simulate(W, b, X):
        """`Y = hardlim(X Wᵀ + b)`, where `X` is Q×R, `W` is S×R, `b` has length S, and `Y` is Q×S."""
        return hardlim(X @ W.T + b)


    def two_layer(W1, b1, W2, b2, X):
        """The Q×S output of two `hardlim` layers: the outputs of `W1`, `b1` are the inputs of
        `W2`, `b2`."""
        hidden = simulate(W1, b1, X)
        return simulate(W2, b2, hidden)


    def train(X, T, epochs):
        """Returns `(W, b)`. Start from zeros and take the samples in order; after each, `W += e
        xᵀ` and `b += e`, where `e = t − y`. Stop after `epochs` passes, or after the first
        without an error."""
        W = np.zeros((T.shape[1], X.shape[1]))
        b = np.zeros(T.shape[1])
        for _ in range(epochs):
            errors = 0
            for x, t in zip(X, T):
                e = t - hardlim(W @ x + b)
                if np.any(e != 0):
                    errors += 1
                    W += np.outer(e, x)
                    b += e
            if errors == 0:
                break
        return W, b


    def answers():
        """single: `{W, b}` of one neuron that classifies the six points x1 = −1 −2 −5 2 −1 6, x2 =
        0.1 0.3 −0.5 0 −2 −0.3 as y = 0 0 0 1 1 1.

        xor: `{W1, b1, W2, b2}` of a network with one to four hidden neurons that gives XOR on
        {0, 1}².

        variant: `{W1, b1, W2, b2}` of a network with one to four hidden neurons that classifies
        the points of your variant."""
        return {
            'single': {'W': [[1, -1]], 'b': [0]},
            'xor': {'W1': [[1, 1], [-1, -1]], 'b1': [-0.5, 1.5], 'W2': [[1, 1]], 'b2': [-1.5]},
            'variant': {'W1': [[1, 0], [-1, 0]], 'b1': [1, 0], 'W2': [[1, 1]], 'b2': [-1.5]},
        }
  d02: |
    # Лабораторна робота №1. Персептрон
    # Варіант 26
    import numpy as np
    import matplotlib.pyplot as plt

    VARIANT = 26


    def hardlim(n):
        n = np.array(n)
        res = np.zeros(n.shape)
        res[n >= 0] = 1
        return res


    def simulate(W, b, X):
        # зважена сума + зсув
        suma = np.dot(X, np.transpose(W)) + b
        return hardlim(suma)


    def two_layer(W1, b1, W2, b2, X):
        shar1 = simulate(W1, b1, X)      # прихований шар
        shar2 = simulate(W2, b2, shar1)  # вихідний шар
        return shar2


    def train(X, T, epochs):
        kilkist = len(X)
        vhody = len(X[0])
        vyhody = len(T[0])
        W = np.zeros((vyhody, vhody))
        b = np.zeros(vyhody)

        epoha = 0
        bula_pomylka = True
        while bula_pomylka and epoha < epochs:
            bula_pomylka = False
            for i in range(kilkist):
                y = simulate(W, b, X[i])
                # кожен нейрон коригуємо окремо
                for j in range(vyhody):
                    if y[j] != T[i][j]:
                        e = T[i][j] - y[j]
                        W[j] = W[j] + e * X[i]
                        b[j] = b[j] + e
                        bula_pomylka = True
            epoha += 1
        return W, b


    def answers():
        vidp = {}
        vidp["single"] = {"W": [[1, -2]], "b": [0]}
        # АБО та І, потім перший мінус другий
        vidp["xor"] = {"W1": [[1, 1], [1, 1]], "b1": [-0.5, -1.5], "W2": [[1, -1]], "b2": [-0.5]}
        # прямі x2 = 0.1 та x1 = 1.35
        vidp["variant"] = {"W1": [[0, 1], [1, 0]], "b1": [-0.1, -1.35], "W2": [[1, 1]], "b2": [-0.5]}
        return vidp


    tochky = np.array([[1.5, -0.2], [-0.9, -1.7], [1.2, -0.9], [-0.9, 0.2], [0.4, -0.1]])
    klasy = [1, 0, 0, 1, 0]
    v = answers()["variant"]
    print("Результат мережі:", two_layer(v["W1"], v["b1"], v["W2"], v["b2"], tochky).T)
    print("Має бути:", klasy)

    for i in range(5):
        if klasy[i] == 1:
            plt.plot(tochky[i][0], tochky[i][1], "r+")
        else:
            plt.plot(tochky[i][0], tochky[i][1], "bo")
    plt.axhline(0.1)
    plt.axvline(1.35)
    plt.title("Варіант 26")
    plt.grid()
    plt.show()
  d03: |
    """Lab 1: the perceptron (variant 27)."""
    from __future__ import annotations

    from dataclasses import dataclass

    import numpy as np

    VARIANT = 27


    @dataclass
    class Layer:
        """A fully connected layer of threshold units."""

        weights: np.ndarray
        bias: np.ndarray

        @classmethod
        def blank(cls, n_inputs: int, n_units: int) -> Layer:
            return cls(np.zeros((n_units, n_inputs)), np.zeros(n_units))

        def __call__(self, inputs: np.ndarray) -> np.ndarray:
            return hardlim(np.inner(inputs, self.weights) + self.bias)

        def learn(self, sample: np.ndarray, target: np.ndarray) -> bool:
            """Apply the rule once and tell whether the answer was already right."""
            delta = target - self(sample)
            self.weights += delta[:, np.newaxis] * sample
            self.bias += delta
            return not delta.any()


    class Network:
        def __init__(self, *layers: Layer) -> None:
            self._layers = layers

        def predict(self, signal: np.ndarray) -> np.ndarray:
            for layer in self._layers:
                signal = layer(signal)
            return signal


    class Trainer:
        def __init__(self, layer: Layer, max_epochs: int) -> None:
            self.layer = layer
            self.max_epochs = max_epochs
            self.accuracy: list[float] = []

        @property
        def converged(self) -> bool:
            return bool(self.accuracy) and self.accuracy[-1] == 1.0

        def fit(self, samples: np.ndarray, targets: np.ndarray) -> Layer:
            while len(self.accuracy) < self.max_epochs and not self.converged:
                hits = [self.layer.learn(*pair) for pair in zip(samples, targets)]
                self.accuracy.append(sum(hits) / len(hits))
            return self.layer


    # --- API required by the checker ---

    def hardlim(n):
        return np.heaviside(n, 1.0)


    def simulate(W, b, X):
        return Layer(W, b)(X)


    def two_layer(W1, b1, W2, b2, X):
        return Network(Layer(W1, b1), Layer(W2, b2)).predict(X)


    def train(X, T, epochs):
        fitted = Trainer(Layer.blank(X.shape[1], T.shape[1]), epochs).fit(X, T)
        return fitted.weights, fitted.bias


    def answers():
        return dict(
            single=dict(W=[[2.0, -3.0]], b=[-1.0]),
            xor=dict(W1=[[1.0, -1.0], [-1.0, 1.0]], b1=[-0.5, -0.5], W2=[[1.0, 1.0]], b2=[-0.5]),
            variant=dict(W1=[[1.0, 0.0], [-1.0, -1.0]], b1=[-0.7, -2.5], W2=[[1.0, 1.0]], b2=[-0.5]),
        )
  d04: |
    import numpy as np

    VARIANT = 28  # the number of your variant


    def hardlim(n):
        """1 where n ≥ 0, else 0; `n` is an array of any shape."""
        return (n>0)*1


    def simulate(W, b, X):
        """`Y = hardlim(X Wᵀ + b)`, where `X` is Q×R, `W` is S×R, `b` has length S, and `Y` is Q×S."""
        Y=hardlim(X.dot(W.T)+b)
        return Y


    def two_layer(W1, b1, W2, b2, X):
        """The Q×S output of two `hardlim` layers: the outputs of `W1`, `b1` are the inputs of
        `W2`, `b2`."""
        a=hardlim(X.dot(W1.T)+b1)
        a2=hardlim(a.dot(W2.T)+b2)
        return a2


    def train(X, T, epochs):
        """Returns `(W, b)`. Start from zeros and take the samples in order; after each, `W += e
        xᵀ` and `b += e`, where `e = t − y`. Stop after `epochs` passes, or after the first
        without an error."""
        w=np.zeros((1,X.shape[1]))
        b=0
        for ep in range(epochs):
            for i in range(len(X)):
                y=simulate(w,b,X[i])
                e=T[i][0]-y[0]
                w=w+e*X[i]
                b=b+e
                #print(ep,i,w,b)
        return w,[b]


    def answers():
        """single: `{W, b}` of one neuron that classifies the six points x1 = −1 −2 −5 2 −1 6, x2 =
        0.1 0.3 −0.5 0 −2 −0.3 as y = 0 0 0 1 1 1.

        xor: `{W1, b1, W2, b2}` of a network with one to four hidden neurons that gives XOR on
        {0, 1}².

        variant: `{W1, b1, W2, b2}` of a network with one to four hidden neurons that classifies
        the points of your variant."""
        # variant todo
        return {'single': {'W':[[1,-1]],'b':[0.5]}, 'xor': {'W1':[[2,2],[-2,-2]],'b1':[-1,3],'W2':[[2,2]],'b2':[-3]}, 'variant': None}
  d05: |
    import numpy as np
    from functools import reduce

    VARIANT = 29

    hardlim = lambda n: 1 - (np.asarray(n) < 0)
    simulate = lambda W, b, X: hardlim(np.einsum("qr,sr->qs", X, W) + b)
    two_layer = lambda W1, b1, W2, b2, X: reduce(lambda a, l: simulate(*l, a), [(W1, b1), (W2, b2)], X)


    def train(X, T, epochs):
        # bias = last column; a clean pass changes nothing, so no break needed
        data = [*zip(np.c_[X, np.ones(len(X))], T)] * epochs
        M = reduce(lambda M, s: M + np.outer(s[1] - hardlim(M @ s[0]), s[0]), data, np.zeros((len(T.T), len(X.T) + 1)))
        return M[:, :-1], M[:, -1]


    def answers():
        net = lambda *p: dict(zip("W1 b1 W2 b2".split(), p))
        return {"single": {"W": [[3, -4]], "b": [0]},
                "xor": net([[1, 1], [1, 1]], [-1, -2], [[1, -2]], [-1]),
                "variant": net([[0, 1], [0, -1]], [-.6, -1], [[1, 1]], [-1])}
  d06: |
    import numpy as np

    VARIANT = 30  # the number of your variant


    def hardlim(n):
        """1 where n ≥ 0, else 0; `n` is an array of any shape."""
        # если пришло просто число
        if np.ndim(n) == 0:
            if n >= 0:
                return 1
            else:
                return 0
        # иначе идем вглубь массива
        otvet = []
        for element in n:
            otvet.append(hardlim(element))
        return otvet


    def simulate(W, b, X):
        """`Y = hardlim(X Wᵀ + b)`, where `X` is Q×R, `W` is S×R, `b` has length S, and `Y` is Q×S."""
        Y = []
        for q in range(0, len(X)):
            stroka = []
            for s in range(0, len(W)):
                n = 0
                for r in range(0, len(X[q])):
                    n = n + X[q][r] * W[s][r]
                n = n + b[s]
                stroka.append(hardlim(n))
            Y.append(stroka)
        return Y


    def two_layer(W1, b1, W2, b2, X):
        """The Q×S output of two `hardlim` layers: the outputs of `W1`, `b1` are the inputs of
        `W2`, `b2`."""
        Y1 = simulate(W1, b1, X)
        Y2 = simulate(W2, b2, Y1)
        return np.array(Y2)


    def train(X, T, epochs):
        """Returns `(W, b)`. Start from zeros and take the samples in order; after each, `W += e
        xᵀ` and `b += e`, where `e = t − y`. Stop after `epochs` passes, or after the first
        without an error."""
        W = []
        b = []
        # заполняем нулями
        for s in range(0, len(T[0])):
            W.append([0] * len(X[0]))
            b.append(0)

        for nomer in range(0, epochs):
            flag = 0
            for q in range(0, len(X)):
                y = simulate(W, b, [X[q]])[0]
                for s in range(0, len(W)):
                    e = T[q][s] - y[s]  # ошибка
                    if e != 0:
                        flag = 1
                    for r in range(0, len(X[q])):
                        W[s][r] = W[s][r] + e * X[q][r]
                    b[s] = b[s] + e
            if flag == 0:
                return (W, b)
        return (W, b)


    def answers():
        """single: `{W, b}` of one neuron that classifies the six points x1 = −1 −2 −5 2 −1 6, x2 =
        0.1 0.3 −0.5 0 −2 −0.3 as y = 0 0 0 1 1 1.

        xor: `{W1, b1, W2, b2}` of a network with one to four hidden neurons that gives XOR on
        {0, 1}².

        variant: `{W1, b1, W2, b2}` of a network with one to four hidden neurons that classifies
        the points of your variant."""
        a1 = {'W': [[0.5, -1]], 'b': [-0.2]}
        a2 = {'W1': [[1, -1], [-1, 1]], 'b1': [-1, -1], 'W2': [[1, 1]], 'b2': [-1]}
        # единицы лежат в полосе между -1 и 0.5
        a3 = {'W1': [[0, 1], [0, -1]], 'b1': [1, 0.5], 'W2': [[1, 1]], 'b2': [-2]}
        return {'single': a1, 'xor': a2, 'variant': a3}


    print(train([[1, 2], [2, -1], [1, 1]], [[0], [1], [1]], 1))
  d07: |
    #!/usr/bin/env python3
    """Neural networks, laboratory work 1.

    Notation: Q samples, R inputs, S outputs. Samples are stored as rows.
    """

    import numpy as np
    from numpy.typing import ArrayLike, NDArray

    VARIANT = 31

    THRESHOLD = 0.0


    def _matrix(value: ArrayLike, name: str) -> NDArray:
        matrix = np.asarray(value, dtype=np.float64)
        if matrix.ndim != 2:
            raise ValueError(f"{name} must be two-dimensional, got shape {matrix.shape}")
        return matrix


    def hardlim(n: ArrayLike) -> NDArray:
        """Apply the unit step. Zero itself maps to one."""
        return np.greater_equal(n, THRESHOLD).astype(np.float64)


    def simulate(W: ArrayLike, b: ArrayLike, X: ArrayLike) -> NDArray:
        """Evaluate one layer.

        :raises ValueError: if the layer and the samples disagree on R.
        """
        weights, samples = _matrix(W, "W"), _matrix(X, "X")
        if weights.shape[1] != samples.shape[1]:
            raise ValueError("W and X must have the same number of columns")
        net_input = np.matmul(samples, weights.T) + np.reshape(b, (1, -1))
        return hardlim(net_input)


    def two_layer(W1, b1, W2, b2, X) -> NDArray:
        """Evaluate two layers in sequence."""
        return simulate(W=W2, b=b2, X=simulate(W=W1, b=b1, X=X))


    def train(X: ArrayLike, T: ArrayLike, epochs: int) -> tuple[NDArray, NDArray]:
        """Fit one layer by Rosenblatt's rule.

        :param epochs: upper bound on the number of passes.
        :return: the weights (S, R) and the biases (S,).
        """
        samples, targets = _matrix(X, "X"), _matrix(T, "T")
        sample_count, input_count = samples.shape
        target_count, output_count = targets.shape
        if sample_count != target_count:
            raise ValueError("every sample needs exactly one target")

        weights = np.zeros((output_count, input_count), dtype=np.float64)
        biases = np.zeros(output_count, dtype=np.float64)

        for _epoch in range(epochs):
            residuals = np.empty_like(targets)
            for index in range(sample_count):
                row = samples[[index]]
                residuals[index] = targets[index] - simulate(weights, biases, row)[0]
                weights += residuals[[index]].T @ row
                biases += residuals[index]
            if np.count_nonzero(residuals) == 0:
                break

        return weights, biases


    def answers() -> dict:
        """Return the networks designed on paper."""
        single = {"W": [[1.0, -1.5]], "b": [-0.25]}
        xor = {
            "W1": [[-1.0, -1.0], [1.0, 1.0]],  # NOR, AND
            "b1": [0.5, -1.5],
            "W2": [[-1.0, -1.0]],  # NOR
            "b2": [0.5],
        }
        variant = {
            "W1": [[0.0, 1.0], [-1.0, 0.0]],  # x2 >= 0.95, x1 <= -0.75
            "b1": [-0.95, -0.75],
            "W2": [[1.0, 1.0]],  # OR
            "b2": [-0.5],
        }
        return {"single": single, "xor": xor, "variant": variant}


    def _self_test() -> None:
        np.testing.assert_array_equal(hardlim([-2, 0, 0.5]), [0, 1, 1])
        corners = [[0, 0], [0, 1], [1, 0], [1, 1]]
        np.testing.assert_array_equal(two_layer(X=corners, **answers()["xor"]).ravel(), [0, 1, 1, 0])
        print("All tests passed.")


    if __name__ == "__main__":
        _self_test()
  d08: |
    import numpy as np
    import matplotlib.pyplot as plt

    VARIANT = 32


    def hardlim(n):
        """1 where n ≥ 0, else 0; `n` is an array of any shape."""
        return (np.array(n) >= 0).astype(int)


    def simulate(W, b, X):
        """`Y = hardlim(X Wᵀ + b)`, where `X` is Q×R, `W` is S×R, `b` has length S, and `Y` is Q×S."""
        # n = w1 x1 + w2 x2 + … + b, y = hardlim(n)
        n = X @ W.T + b
        Y = hardlim(n)
        return Y


    def two_layer(W1, b1, W2, b2, X):
        """The Q×S output of two `hardlim` layers: the outputs of `W1`, `b1` are the inputs of
        `W2`, `b2`."""
        return simulate(W2, b2, simulate(W1, b1, X))


    def train(X, T, epochs):
        """Returns `(W, b)`. Start from zeros and take the samples in order; after each, `W += e
        xᵀ` and `b += e`, where `e = t − y`. Stop after `epochs` passes, or after the first
        without an error."""
        Q, R = X.shape
        Q, S = T.shape
        W = np.zeros([S, R])
        b = np.zeros([S, 1])
        for epoch in range(1, epochs + 1):
            E = 0
            for q in range(Q):
                x = X[q].reshape(R, 1)
                t = T[q].reshape(S, 1)
                y = hardlim(W @ x + b)
                e = t - y            # e = t − y
                W = W + e @ x.T      # W ← W + e xᵀ
                b = b + e            # b ← b + e
                E = E + abs(e).sum()
            if E == 0:
                break
        return (W, b.flatten())


    def answers():
        return {'single': {"W": [[2, -2]], "b": [1]},
                'xor': {"W1": [[1, 1], [1, 1]],
                        "b1": [-0.5, -1.5],
                        "W2": [[1, -2]],
                        "b2": [-0.5]},
                'variant': {"W1": [[0, 1], [0, 1]],
                            "b1": [1.8, -0.8],
                            "W2": [[1, -1]],
                            "b2": [-0.5]}}


    if __name__ == '__main__':
        x1 = np.array([-1, -2, -5, 2, -1, 6])
        x2 = np.array([0.1, 0.3, -0.5, 0, -2, -0.3])
        y = np.array([0, 0, 0, 1, 1, 1])
        W, b = train(np.column_stack((x1, x2)), y.reshape(6, 1), 50)
        print('W =', W, 'b =', b)
        # the line n = 0
        xs = np.linspace(-6, 7)
        plt.plot(xs, -(W[0, 0] * xs + b[0]) / W[0, 1], 'k--')
        plt.scatter(x1, x2, c=y)
        plt.xlabel('x1')
        plt.ylabel('x2')
        plt.show()
edited:
  a02:
    ? |2-
          n = np.array(n)
          return (n >= 0).astype(int)
    : '    return (np.array(n) >= 0).astype(int)'
    ? |2-
          Y = hardlim(n)
          return Y
    : '    return hardlim(n)'
    flag = True: mistake = False
    flag = False: mistake = True
    'if flag:': 'if not mistake:'
    W[j] = W[j] + e[j] * X[i]: W[j] += X[i] * e[j]
    b[j] = b[j] + e[j]: b[j] += e[j]
  a04:
    ? |2-
          epoha = 0
          while epoha < epochs:
    : '    for epoha in range(epochs):'
    ? |2
              epoha += 1
    : ''
    return s + bias: return bias + s
    count == 0: count < 1
    ? |2-
          out = simulate(W2, b2, hidden)
          return out
    : '    return simulate(W2, b2, hidden)'
  a08:
    range(1, epochs + 1): range(epochs)
    X.shape[0]: len(X)
    ? |2-
                  y = simulate(W, b, x)
                  e = t - y
    : '            e = t - simulate(W, b, x)'
    X.dot(W.T): np.dot(X, W.T)
  b03:
    '    W, b = np.zeros((S, R)), np.zeros(S)': |2-
          b = np.zeros(S)
          W = np.zeros((S, R))
    np.sum(np.abs(e)): np.abs(e).sum()
    astype(float): astype(int)
    ? |2-
          Y = hardlim(net)
          return Y
    : '    return hardlim(net)'
  b06:
    ? |2-
                  if summa >= 0:
                      y = 1
                  else:
                      y = 0
    : '            y = 1 if summa >= 0 else 0'
    w1 * x1 + w2 * x2 + b: b + x1 * w1 + x2 * w2
    ? |2
          w1 = 0
          w2 = 0
    : |2
          w1 = w2 = 0
  c02:
    np.any(e != 0): (e != 0).any()
    had_error = False: clean = True
    had_error = True: clean = False
    if not had_error: if clean
  c05:
    np.matmul(W, point): W @ point
    w = w + point: w += point
    w = w - point: w -= point
    correct == len(X): len(X) == correct
    ? |2
          second = simulate(W2, b2, first)
    : |2
          second = simulate(W2, b2, simulate(W1, b1, X))
  d02:
    np.transpose(W): np.array(W).T
    ? |2
          kilkist = len(X)
    : ''
    range(kilkist): range(len(X))
    ? |2
                      if y[j] != T[i][j]:
                          e = T[i][j] - y[j]
    : |2
                      e = T[i][j] - y[j]
                      if e != 0:
  d05:
    1 - (np.asarray(n) < 0): 1 * (np.asarray(n) >= 0)
    'simulate = lambda W, b, X: ': "def simulate(W, b, X):\n    return "
    len(T.T): T.shape[1]
    len(X.T): X.shape[1]

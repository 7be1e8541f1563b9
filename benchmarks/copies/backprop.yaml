# Model-written samples, and no student's work. docs/similarity.md says how they were made.
# Each entry of `edited` turns a solution into a disguised copy, by replacing these texts.
solutions:
  a01: |
    import numpy as np

    VARIANT = 1  # the number of your variant


    def logsig(n):
        """1 / (1 + e⁻ⁿ). It may be written for a number, for each element of a vector, or for
        both."""
        return 1 / (1 + np.exp(-n))


    def forward(W1, b1, W2, b2, x):
        """Returns `(A1, A2)` for one sample `x`: `A1 = logsig(W1 x + b1)` and `A2 = W2 A1 + b2`. A
        weight matrix has a row for each neuron."""
        A1 = logsig(W1 @ x + b1)
        A2 = W2 @ A1 + b2
        return A1, A2


    def backward(W2, A1, e):
        """Returns `(N1, N2)`: `N2 = −2e` and `N1 = A1 (1 − A1) ⊙ W2ᵀ N2`, where `e = t − A2` and ⊙
        multiplies element by element."""
        N2 = -2 * e
        N1 = A1 * (1 - A1) * (W2.T @ N2)
        return N1, N2


    def step(W1, b1, W2, b2, x, t, lr):
        """Returns the new `(W1, b1, W2, b2)`: `W1 −= lr N1 xᵀ`, `b1 −= lr N1`, `W2 −= lr N2 A1ᵀ`
        and `b2 −= lr N2`. `N1` comes from the old `W2`."""
        A1, A2 = forward(W1, b1, W2, b2, x)
        e = t - A2
        N1, N2 = backward(W2, A1, e)
        W1 = W1 - lr * np.outer(N1, x)
        b1 = b1 - lr * N1
        W2 = W2 - lr * np.outer(N2, A1)
        b2 = b2 - lr * N2
        return W1, b1, W2, b2


    def train(W1, b1, W2, b2, X, T, lr, epochs):
        """Returns `(W1, b1, W2, b2)` after `step` on every row of `X` and `T` in order, `epochs`
        times."""
        for _ in range(epochs):
            for x, t in zip(X, T):
                W1, b1, W2, b2 = step(W1, b1, W2, b2, x, t, lr)
        return W1, b1, W2, b2


    def answers():
        """A1: The two hidden outputs of your variant's 1-2-1 network, `logsig(W1 x + b1)`. Work
        this row and those below by hand, to three decimals.

        A2: The network's output, `W2 A1 + b2`.

        e: The error, `t − A2`.

        N2: The output's sensitivity, `−2e`.

        N1: The two hidden sensitivities, `A1 (1 − A1) ⊙ W2ᵀ N2`, from the old `W2`.

        W1: The two new hidden weights, `W1 − lr N1 x`.

        B1: The two new hidden biases, `b1 − lr N1`.

        W2: The two new output weights, `W2 − lr N2 A1`.

        B2: The new output bias, `b2 − lr N2`."""
        return {'A1': [0.813, 0.353], 'A2': 0.865, 'e': 1.123, 'N2': -2.246, 'N1': [-0.297, -0.374],
                'W1': [0.703, -0.713], 'B1': [0.330, 0.837], 'W2': [1.053, 0.809], 'B2': 0.125}
  a02: |
    # ЛР 2, обратное распространение ошибки
    from math import exp

    VARIANT = 2


    def logsig(n):
        return 1.0 / (1.0 + exp(-n))


    def forward(W1, b1, W2, b2, x):
        # скрытый слой
        A1 = []
        for i in range(len(W1)):
            s = b1[i]
            for j in range(len(x)):
                s += W1[i][j] * x[j]
            A1.append(logsig(s))
        # выходной слой (линейный)
        A2 = []
        for i in range(len(W2)):
            s = b2[i]
            for j in range(len(A1)):
                s += W2[i][j] * A1[j]
            A2.append(s)
        return A1, A2


    def backward(W2, A1, e):
        N2 = [-2 * el for el in e]
        N1 = []
        for h in range(len(A1)):
            summa = 0
            for k in range(len(N2)):
                summa += W2[k][h] * N2[k]
            proizv = A1[h] * (1 - A1[h])  # производная сигмоиды
            N1.append(proizv * summa)
        return N1, N2


    def popravka(W, b, N, vhod, lr):
        for i in range(len(N)):
            b[i] -= lr * N[i]
            for j in range(len(vhod)):
                W[i][j] -= lr * N[i] * vhod[j]


    def step(W1, b1, W2, b2, x, t, lr):
        A1, A2 = forward(W1, b1, W2, b2, x)
        e = [t[i] - A2[i] for i in range(len(t))]
        N1, N2 = backward(W2, A1, e)
        popravka(W2, b2, N2, A1, lr)
        popravka(W1, b1, N1, x, lr)
        return W1, b1, W2, b2


    def train(W1, b1, W2, b2, X, T, lr, epochs):
        for ep in range(epochs):
            for i in range(len(X)):
                step(W1, b1, W2, b2, X[i], T[i], lr)  # веса меняются на месте
        return W1, b1, W2, b2


    def answers():
        otvet = {
            "A1": [0.291, 0.771],
            "A2": 1.211,
            "e": 0.74,
            "N2": -1.48,
            "N1": [-0.177, -0.146],
            "W1": [-0.822, 0.443],
            "B1": [0.488, 0.555],
            "W2": [0.623, 0.674],
            "B2": 0.758
        }
        return otvet


    # проверка ручного счета
    print(step([[-0.85], [0.42]], [0.47, 0.54], [[0.58, 0.56]], [0.61], [1.6], [1.951], 0.1))
  a03: |
    import numpy as np

    VARIANT = 3  # the number of your variant


    def logsig(n):
        """1 / (1 + e⁻ⁿ). It may be written for a number, for each element of a vector, or for
        both."""
        n = np.array(n, dtype=float)
        return 1 / (1 + np.exp(-n))


    def forward(W1, b1, W2, b2, x):
        """Returns `(A1, A2)` for one sample `x`: `A1 = logsig(W1 x + b1)` and `A2 = W2 A1 + b2`. A
        weight matrix has a row for each neuron."""
        n1 = np.dot(W1, x) + b1
        A1 = logsig(n1)
        A2 = np.dot(W2, A1) + b2
        return (A1, A2)


    def backward(W2, A1, e):
        """Returns `(N1, N2)`: `N2 = −2e` and `N1 = A1 (1 − A1) ⊙ W2ᵀ N2`, where `e = t − A2` and ⊙
        multiplies element by element."""
        N2 = -2 * np.array(e)
        d = A1 * (1 - A1)  # похідна
        N1 = d * np.dot(np.transpose(W2), N2)
        return (N1, N2)


    def step(W1, b1, W2, b2, x, t, lr):
        """Returns the new `(W1, b1, W2, b2)`: `W1 −= lr N1 xᵀ`, `b1 −= lr N1`, `W2 −= lr N2 A1ᵀ`
        and `b2 −= lr N2`. `N1` comes from the old `W2`."""
        # прямий хід
        A1, A2 = forward(W1, b1, W2, b2, x)
        # зворотний хід
        N1, N2 = backward(W2, A1, t - A2)
        # оновлення ваг
        W1 -= lr * np.dot(N1.reshape(-1, 1), x.reshape(1, -1))
        b1 -= lr * N1
        W2 -= lr * np.dot(N2.reshape(-1, 1), A1.reshape(1, -1))
        b2 -= lr * N2
        return (W1, b1, W2, b2)


    def train(W1, b1, W2, b2, X, T, lr, epochs):
        """Returns `(W1, b1, W2, b2)` after `step` on every row of `X` and `T` in order, `epochs`
        times."""
        for epoch in range(epochs):
            for i in range(len(X)):
                W1, b1, W2, b2 = step(W1, b1, W2, b2, X[i], T[i], lr)
        return (W1, b1, W2, b2)


    def answers():
        """A1: The two hidden outputs of your variant's 1-2-1 network, `logsig(W1 x + b1)`. Work
        this row and those below by hand, to three decimals.

        A2: The network's output, `W2 A1 + b2`.

        e: The error, `t − A2`.

        N2: The output's sensitivity, `−2e`.

        N1: The two hidden sensitivities, `A1 (1 − A1) ⊙ W2ᵀ N2`, from the old `W2`.

        W1: The two new hidden weights, `W1 − lr N1 x`.

        B1: The two new hidden biases, `b1 − lr N1`.

        W2: The two new output weights, `W2 − lr N2 A1`.

        B2: The new output bias, `b2 − lr N2`."""
        return {'A1': [0.502, 0.301],
                'A2': 0.622,
                'e': 1.350,
                'N2': -2.700,
                'N1': [0.142, 0.193],
                'W1': [-0.508, -0.186],
                'B1': [0.762, -0.679],
                'W2': [0.061, -0.177],
                'B2': 1.370}
  a04: |
    import numpy as np
    import matplotlib.pyplot as plt

    VARIANT = 4


    def logsig(n):
        return 1. / (1. + np.exp(-np.asarray(n)))


    def dlogsig(a):
        # derivative, written through the output
        return a * (1. - a)


    def forward(W1, b1, W2, b2, x):
        hidden = logsig(W1.dot(x) + b1)
        output = W2.dot(hidden) + b2
        return hidden, output


    def backward(W2, A1, e):
        s_out = -2. * e
        s_hid = dlogsig(A1) * s_out.dot(W2)
        return s_hid, s_out


    def step(W1, b1, W2, b2, x, t, lr):
        hidden, output = forward(W1, b1, W2, b2, x)
        s_hid, s_out = backward(W2, hidden, t - output)
        grads = [np.outer(s_hid, x), s_hid, np.outer(s_out, hidden), s_out]
        return tuple(p - lr * g for p, g in zip([W1, b1, W2, b2], grads))


    def train(W1, b1, W2, b2, X, T, lr, epochs):
        params = (W1, b1, W2, b2)
        for _ in range(epochs):
            for row, target in zip(X, T):
                params = step(*params, row, target, lr)
        return params


    def answers():
        # x = -1.4, t = 0.109, lr = 0.1
        return dict(
            A1=[0.654, 0.293],    # logsig(0.638), logsig(-0.88)
            A2=1.532,
            e=-1.423,
            N2=2.846,
            N1=[0.457, 0.519],
            W1=[-0.106, 0.573],
            B1=[0.354, -0.232],
            W2=[0.524, 0.797],
            B2=0.525,
        )


    def main():
        xs = np.linspace(-2, 2, 21).reshape(-1, 1)
        ts = 1 + np.sin(np.pi * xs / 4)
        net = (np.array([[-0.17], [0.5]]), np.array([0.4, -0.18]),
               np.array([[0.71, 0.88]]), np.array([0.81]))

        history = []
        for i in range(100):
            net = train(*net, xs, ts, 0.1, 1)
            pred = np.array([forward(*net, p)[1] for p in xs])
            history.append(np.mean((ts - pred) ** 2))
        print(f"final MSE: {history[-1]:.5f}")

        plt.semilogy(history)
        plt.xlabel("epoch")
        plt.ylabel("MSE")
        plt.show()


    if __name__ == "__main__":
        main()
  a05: |
    import numpy as np

    VARIANT = 5  # the number of your variant


    def logsig(n):
        """1 / (1 + e⁻ⁿ). It may be written for a number, for each element of a vector, or for
        both."""
        return 1/(1+np.e**(-n))


    def forward(W1, b1, W2, b2, x):
        """Returns `(A1, A2)` for one sample `x`: `A1 = logsig(W1 x + b1)` and `A2 = W2 A1 + b2`. A
        weight matrix has a row for each neuron."""
        a1 = logsig(np.matmul(W1,x)+b1)
        a2 = np.matmul(W2,a1)+b2
        return a1,a2


    def backward(W2, A1, e):
        """Returns `(N1, N2)`: `N2 = −2e` and `N1 = A1 (1 − A1) ⊙ W2ᵀ N2`, where `e = t − A2` and ⊙
        multiplies element by element."""
        n2 = -2*e
        n1 = A1*(1-A1)*W2.T@n2
        return n1,n2


    def step(W1, b1, W2, b2, x, t, lr):
        """Returns the new `(W1, b1, W2, b2)`: `W1 −= lr N1 xᵀ`, `b1 −= lr N1`, `W2 −= lr N2 A1ᵀ`
        and `b2 −= lr N2`. `N1` comes from the old `W2`."""
        a1,a2 = forward(W1,b1,W2,b2,x)
        err = t-a2
        n1,n2 = backward(W2,a1,err)
        #print(n1.shape, n2.shape)
        for i in range(len(W1)):
            W1[i] = W1[i]-lr*n1[i]*x
        for i in range(len(W2)):
            W2[i] = W2[i]-lr*n2[i]*a1
        b1 = b1-lr*n1
        b2 = b2-lr*n2
        return W1,b1,W2,b2


    def train(W1, b1, W2, b2, X, T, lr, epochs):
        """Returns `(W1, b1, W2, b2)` after `step` on every row of `X` and `T` in order, `epochs`
        times."""
        # не работает, что-то с размерностями
        for k in range(epochs):
            res = step(W1,b1,W2,b2,X,T,lr)
        return res


    def answers():
        """A1: The two hidden outputs of your variant's 1-2-1 network, `logsig(W1 x + b1)`. Work
        this row and those below by hand, to three decimals.

        A2: The network's output, `W2 A1 + b2`.

        e: The error, `t − A2`.

        N2: The output's sensitivity, `−2e`.

        N1: The two hidden sensitivities, `A1 (1 − A1) ⊙ W2ᵀ N2`, from the old `W2`.

        W1: The two new hidden weights, `W1 − lr N1 x`.

        B1: The two new hidden biases, `b1 − lr N1`.

        W2: The two new output weights, `W2 − lr N2 A1`.

        B2: The new output bias, `b2 − lr N2`."""
        return {'A1': [0.228,0.659], 'A2': 0.975, 'e': 0.976, 'N2': -1.952, 'N1': [-0.089,-0.25], 'W1': [-0.207,0.97], 'B1': [-0.793,-0.625], 'W2': [0.394,0.956], 'B2': 1.126}
  a06: |
    import numpy as np

    VARIANT = 6

    def logsig(n):
        return 1 / (1 + np.exp(-n))

    def forward(W1, b1, W2, b2, x):
        A1 = logsig(W1 @ x + b1)
        return A1, W2 @ A1 + b2

    def backward(W2, A1, e):
        N2 = -2 * e
        N1 = (W2.T @ N2) * A1 * (1 - A1)
        return N1, N2

    def step(W1, b1, W2, b2, x, t, lr):
        A1, A2 = forward(W1, b1, W2, b2, x)
        N1, N2 = backward(W2, A1, t - A2)

        W1_new = W1 - lr * np.outer(N1, x)
        W2_new = W2 - lr * np.outer(N2, A1)
        b1_new = b1 - lr * N1
        b2_new = b2 - lr * N2
        return W1_new, b1_new, W2_new, b2_new

    def train(W1, b1, W2, b2, X, T, lr, epochs):
        Q = X.shape[0]
        for ep in range(epochs):
            for q in range(Q):
                W1, b1, W2, b2 = step(W1, b1, W2, b2, X[q], T[q], lr)
        return W1, b1, W2, b2

    def answers():
        return {
            "A1": [0.670, 0.555], "A2": -0.546,
            "e": 1.024,
            "N2": -2.048, "N1": [-0.331, 0.415],
            "W1": [-0.563, 0.429], "B1": [0.363, 0.459],
            "W2": [0.867, -0.706], "B2": -0.375,
        }
  b01: |
    import numpy as np

    VARIANT = 9  # the number of your variant


    def logsig(n):
        """1 / (1 + e⁻ⁿ). It may be written for a number, for each element of a vector, or for
        both."""
        return 1 / (1 + np.exp(-n))


    def forward(W1, b1, W2, b2, x):
        """Returns `(A1, A2)` for one sample `x`: `A1 = logsig(W1 x + b1)` and `A2 = W2 A1 + b2`. A
        weight matrix has a row for each neuron."""
        A1 = logsig(W1 @ x + b1)
        A2 = W2 @ A1 + b2
        return A1, A2


    def backward(W2, A1, e):
        """Returns `(N1, N2)`: `N2 = −2e` and `N1 = A1 (1 − A1) ⊙ W2ᵀ N2`, where `e = t − A2` and ⊙
        multiplies element by element."""
        N2 = -2 * e
        N1 = A1 * (1 - A1) * (W2.T @ N2)
        return N1, N2


    def step(W1, b1, W2, b2, x, t, lr):
        """Returns the new `(W1, b1, W2, b2)`: `W1 −= lr N1 xᵀ`, `b1 −= lr N1`, `W2 −= lr N2 A1ᵀ`
        and `b2 −= lr N2`. `N1` comes from the old `W2`."""
        A1, A2 = forward(W1, b1, W2, b2, x)
        N1, N2 = backward(W2, A1, t - A2)
        W1 -= lr * np.outer(N1, x)
        b1 -= lr * N1
        W2 -= lr * np.outer(N2, A1)
        b2 -= lr * N2
        return W1, b1, W2, b2


    def train(W1, b1, W2, b2, X, T, lr, epochs):
        """Returns `(W1, b1, W2, b2)` after `step` on every row of `X` and `T` in order, `epochs`
        times."""
        for epoch in range(epochs):
            for x, t in zip(X, T):
                W1, b1, W2, b2 = step(W1, b1, W2, b2, x, t, lr)
        return W1, b1, W2, b2


    def answers():
        """A1: The two hidden outputs of your variant's 1-2-1 network, `logsig(W1 x + b1)`. Work
        this row and those below by hand, to three decimals.

        A2: The network's output, `W2 A1 + b2`.

        e: The error, `t − A2`.

        N2: The output's sensitivity, `−2e`.

        N1: The two hidden sensitivities, `A1 (1 − A1) ⊙ W2ᵀ N2`, from the old `W2`.

        W1: The two new hidden weights, `W1 − lr N1 x`.

        B1: The two new hidden biases, `b1 − lr N1`.

        W2: The two new output weights, `W2 − lr N2 A1`.

        B2: The new output bias, `b2 − lr N2`."""
        return {'A1': [0.656, 0.258], 'A2': -0.619, 'e': 0.668, 'N2': -1.336, 'N1': [0.169, 0.141],
                'W1': [-0.313, 0.763], 'B1': [0.083, 0.116], 'W2': [-0.472, -0.516], 'B2': 0.024}
  b02: |
    # Обратное распространение ошибки
    # Вариант 10
    from math import exp

    VARIANT = 10


    def logsig(n):
        if n < -700:      # иначе OverflowError
            return 0.0
        return 1.0 / (1.0 + exp(-n))


    def matvec(m, v, add):
        """m*v + add"""
        rows = len(m)
        cols = len(v)
        out = [0.0] * rows
        for i in range(rows):
            acc = add[i]
            for j in range(cols):
                acc += m[i][j] * v[j]
            out[i] = acc
        return out


    def update(m, bias, delta, inp, lr):
        """правит слой по месту"""
        for i in range(len(delta)):
            g = lr * delta[i]
            bias[i] -= g
            for j in range(len(inp)):
                m[i][j] -= g * inp[j]


    def forward(W1, b1, W2, b2, x):
        hid = matvec(W1, x, b1)
        for i in range(len(hid)):
            hid[i] = logsig(hid[i])
        return hid, matvec(W2, hid, b2)


    def backward(W2, A1, e):
        nh = len(A1)
        no = len(e)
        d_hid = [0.0] * nh
        d_out = [0.0] * no
        for k in range(no):
            d_out[k] = -2.0 * e[k]
            for i in range(nh):
                d_hid[i] += W2[k][i] * d_out[k]
        for i in range(nh):
            d_hid[i] *= A1[i] * (1.0 - A1[i])   # производная сигмоиды
        return d_hid, d_out


    def step(W1, b1, W2, b2, x, t, lr):
        hid, out = forward(W1, b1, W2, b2, x)
        err = []
        for k in range(len(out)):
            err.append(t[k] - out[k])
        d_hid, d_out = backward(W2, hid, err)
        update(W2, b2, d_out, hid, lr)
        update(W1, b1, d_hid, x, lr)
        return W1, b1, W2, b2


    def train(W1, b1, W2, b2, X, T, lr, epochs):
        cnt = 0
        while cnt < epochs:
            for p in range(len(X)):
                step(W1, b1, W2, b2, X[p], T[p], lr)
            cnt += 1
        return W1, b1, W2, b2


    def answers():
        tab = dict()
        tab["A1"] = [0.509, 0.243]
        tab["A2"] = 1.220
        tab["e"]  = 0.671
        tab["N2"] = -1.342
        tab["N1"] = [-0.221, -0.106]
        tab["W1"] = [0.383, -0.215]
        tab["B1"] = [-0.304, -0.738]
        tab["W2"] = [0.865, 0.528]
        tab["B2"] = 1.183
        return tab
  b03: |
    import numpy as np
    import matplotlib.pyplot as plt

    VARIANT = 12  # the number of your variant


    def col(v):
        # v(:)
        return np.reshape(v, (-1, 1))


    def logsig(n):
        """1 / (1 + e⁻ⁿ). It may be written for a number, for each element of a vector, or for
        both."""
        a = 1. / (1. + np.exp(-np.array(n)))
        return a


    def forward(W1, b1, W2, b2, x):
        """Returns `(A1, A2)` for one sample `x`: `A1 = logsig(W1 x + b1)` and `A2 = W2 A1 + b2`. A
        weight matrix has a row for each neuron."""
        n1 = np.dot(W1, col(x)) + col(b1)
        a1 = logsig(n1)
        a2 = np.dot(W2, a1) + col(b2)  # purelin
        return a1[:, 0], a2[:, 0]


    def backward(W2, A1, e):
        """Returns `(N1, N2)`: `N2 = −2e` and `N1 = A1 (1 − A1) ⊙ W2ᵀ N2`, where `e = t − A2` and ⊙
        multiplies element by element."""
        F1 = np.diag((1 - A1) * A1)  # матриця похідних
        s2 = -2 * col(e)
        s1 = F1.dot(W2.T).dot(s2)
        return s1[:, 0], s2[:, 0]


    def step(W1, b1, W2, b2, x, t, lr):
        """Returns the new `(W1, b1, W2, b2)`: `W1 −= lr N1 xᵀ`, `b1 −= lr N1`, `W2 −= lr N2 A1ᵀ`
        and `b2 −= lr N2`. `N1` comes from the old `W2`."""
        # прямий хід
        [a1, a2] = forward(W1, b1, W2, b2, x)
        e = t - a2
        # зворотний хід
        [s1, s2] = backward(W2, a1, e)
        dW1 = np.dot(col(s1), col(x).T)
        dW2 = np.dot(col(s2), col(a1).T)
        return W1 - lr * dW1, b1 - lr * s1, W2 - lr * dW2, b2 - lr * s2


    def train(W1, b1, W2, b2, X, T, lr, epochs):
        """Returns `(W1, b1, W2, b2)` after `step` on every row of `X` and `T` in order, `epochs`
        times."""
        Q = X.shape[0]
        for k in range(0, epochs):
            for q in range(0, Q):
                [W1, b1, W2, b2] = step(W1, b1, W2, b2, X[q, :], T[q, :], lr)
        return W1, b1, W2, b2


    def answers():
        # пораховано вручну, див. зошит
        return {'A1': [0.268, 0.524], 'A2': -0.813, 'e': 1.359, 'N2': -2.718, 'N1': [0.229, -0.197], 'W1': [0.831, -0.565], 'B1': [-0.599, -0.161], 'W2': [-0.211, 0.717], 'B2': -0.035}


    # апроксимація 1 + sin(pi*p/4)
    P = col(np.linspace(-2, 2, 21))
    G = 1 + np.sin(np.pi * P / 4)
    net = train(np.array([[0.79], [-0.53]]), np.array([-0.53, -0.22]),
                np.array([[-0.43, 0.29]]), np.array([-0.85]), P, G, 0.1, 100)
    plt.plot(P, G, 'k.', P, [forward(*net, p)[1] for p in P], 'r')
    plt.legend(['ціль', 'мережа'])
    plt.grid(True)
    plt.show()
  b04: |
    import math

    import numpy as np

    VARIANT = 13


    class NeuralNetwork:
        def __init__(self, hiddenWeights, hiddenBias, outputWeights, outputBias):
            self.hiddenWeights = hiddenWeights
            self.hiddenBias = hiddenBias
            self.outputWeights = outputWeights
            self.outputBias = outputBias

        def feedForward(self, inputs):
            hidden = np.zeros(len(self.hiddenBias))
            for i, weights in enumerate(self.hiddenWeights):
                hidden[i] = logsig(np.inner(weights, inputs) + self.hiddenBias[i])
            return hidden, np.matmul(self.outputWeights, hidden) + self.outputBias

        def fitSample(self, inputs, target, learningRate):
            hidden, output = self.feedForward(inputs)
            error = np.subtract(target, output)

            # output layer
            for i in range(len(output)):
                self.outputWeights[i] += 2 * learningRate * error[i] * hidden
                self.outputBias[i] += 2 * learningRate * error[i]

            # hidden layer
            sensitivity = backward(self.outputWeights, hidden, error)[0]
            for i in range(len(hidden)):
                self.hiddenWeights[i] -= learningRate * sensitivity[i] * inputs
                self.hiddenBias[i] -= learningRate * sensitivity[i]

        def getParameters(self):
            return (self.hiddenWeights, self.hiddenBias, self.outputWeights, self.outputBias)


    def logsig(n):
        return 1 / (1 + math.pow(math.e, -n))


    def forward(W1, b1, W2, b2, x):
        return NeuralNetwork(W1, b1, W2, b2).feedForward(x)


    def backward(W2, A1, e):
        outputSensitivity = np.multiply(e, -2)
        hiddenSensitivity = []
        for i, activation in enumerate(A1):
            derivative = activation * (1 - activation)
            hiddenSensitivity.append(derivative * np.inner(W2[:, i], outputSensitivity))
        return hiddenSensitivity, outputSensitivity


    def step(W1, b1, W2, b2, x, t, lr):
        network = NeuralNetwork(W1, b1, W2, b2)
        network.fitSample(x, t, lr)
        return network.getParameters()


    def train(W1, b1, W2, b2, X, T, lr, epochs):
        network = NeuralNetwork(W1, b1, W2, b2)
        for epoch in range(epochs):
            for sampleIndex in range(len(X)):
                network.fitSample(X[sampleIndex], T[sampleIndex], lr)
        return network.getParameters()


    def answers():
        result = {
            "A1": [0.407, 0.107],
            "A2": 0.481,
            "e": 1.491,
            "N2": -2.982,
            "N1": [0.446, 0.151],
            "W1": [-0.032, -0.791],
            "B1": [-0.669, -0.890],
            "W2": [-0.377, -0.466],
            "B2": 1.386
        }
        return result
  b05: |
    # %% [markdown]
    # # Backprop, variant 15

    # %%
    import numpy as np

    VARIANT = 15


    # %%
    def logsig(n):
        # same thing as scipy's expit, no overflow warnings
        return 0.5 * (1 + np.tanh(np.asarray(n) / 2))


    def forward(W1, b1, W2, b2, x):
        h = logsig(x @ W1.T + b1)
        y_hat = h @ W2.T + b2
        return h, y_hat


    def backward(W2, A1, e):
        grad_out = -2.0 * np.atleast_1d(e)
        return (grad_out @ W2) * (A1 - A1**2), grad_out


    # %%
    def step(W1, b1, W2, b2, x, t, lr):
        params = (W1, b1, W2, b2)
        h, y_hat = forward(*params, x)
        g_h, g_y = backward(W2, h, e=t - y_hat)
        grads = (g_h[:, None] * x, g_h, g_y[:, None] * h, g_y)
        return tuple(p - lr * g for p, g in zip(params, grads))


    def train(W1, b1, W2, b2, X, T, lr, epochs):
        params = W1, b1, W2, b2
        for sample in list(zip(X, T)) * epochs:  # plain SGD, no shuffling
            params = step(*params, *sample, lr)
        return params


    # %%
    def answers():
        return dict(
            A1=[0.297, 0.688], A2=-0.024,
            e=0.502,
            N2=-1.004, N1=[0.094, 0.138],
            W1=[0.503, -0.751], B1=[-0.539, 0.222],
            W2=[-0.39, -0.502], B2=0.751,
        )


    # %% sanity check against the paper calculation
    if __name__ == "__main__":
        start = [np.array(v) for v in ([[0.49], [-0.77]], [-0.52, 0.25], [[-0.45, -0.64]], [0.55])]
        updated = step(*start, np.array([-0.7]), np.array([0.478]), 0.2)
        for name, value in zip(["W1", "B1", "W2", "B2"], updated):
            print(name, value.ravel().round(3), "vs", answers()[name])
  b06: |
    import numpy as np

    VARIANT = 16  # the number of your variant


    def logsig(n):
        """1 / (1 + e⁻ⁿ). It may be written for a number, for each element of a vector, or for
        both."""
        znam = 1 + 2.718281828 ** (-n)
        return 1 / znam


    def forward(W1, b1, W2, b2, x):
        """Returns `(A1, A2)` for one sample `x`: `A1 = logsig(W1 x + b1)` and `A2 = W2 A1 + b2`. A
        weight matrix has a row for each neuron."""
        A1 = []
        A2 = []
        # первый слой
        for i in range(len(b1)):
            S = 0
            for j in range(len(x)):
                S = S + W1[i][j] * x[j]
            A1.append(logsig(S + b1[i]))
        # второй слой
        for i in range(len(b2)):
            S = 0
            for j in range(len(A1)):
                S = S + W2[i][j] * A1[j]
            A2.append(S + b2[i])
        return (A1, A2)


    def backward(W2, A1, e):
        """Returns `(N1, N2)`: `N2 = −2e` and `N1 = A1 (1 − A1) ⊙ W2ᵀ N2`, where `e = t − A2` and ⊙
        multiplies element by element."""
        N2 = []
        for oshibka in e:
            N2.append(-2 * oshibka)
        N1 = []
        for i in range(len(A1)):
            S = 0
            for j in range(len(N2)):
                S = S + W2[j][i] * N2[j]
            N1.append(A1[i] * (1 - A1[i]) * S)
        return (N1, N2)


    def step(W1, b1, W2, b2, x, t, lr):
        """Returns the new `(W1, b1, W2, b2)`: `W1 −= lr N1 xᵀ`, `b1 −= lr N1`, `W2 −= lr N2 A1ᵀ`
        and `b2 −= lr N2`. `N1` comes from the old `W2`."""
        rez = forward(W1, b1, W2, b2, x)
        A1 = rez[0]
        A2 = rez[1]
        e = t - np.array(A2)
        rez = backward(W2, A1, e)
        N1 = rez[0]
        N2 = rez[1]
        for i in range(len(N1)):
            for j in range(len(x)):
                W1[i][j] = W1[i][j] - lr * N1[i] * x[j]
            b1[i] = b1[i] - lr * N1[i]
        for i in range(len(N2)):
            for j in range(len(A1)):
                W2[i][j] = W2[i][j] - lr * N2[i] * A1[j]
            b2[i] = b2[i] - lr * N2[i]
        return (W1, b1, W2, b2)


    def train(W1, b1, W2, b2, X, T, lr, epochs):
        """Returns `(W1, b1, W2, b2)` after `step` on every row of `X` and `T` in order, `epochs`
        times."""
        for nomer in range(1, epochs + 1):
            for i in range(len(T)):
                (W1, b1, W2, b2) = step(W1, b1, W2, b2, X[i], T[i], lr)
            #print('эпоха', nomer, W1)
        return (W1, b1, W2, b2)


    def answers():
        """A1: The two hidden outputs of your variant's 1-2-1 network, `logsig(W1 x + b1)`. Work
        this row and those below by hand, to three decimals.

        A2: The network's output, `W2 A1 + b2`.

        e: The error, `t − A2`.

        N2: The output's sensitivity, `−2e`.

        N1: The two hidden sensitivities, `A1 (1 − A1) ⊙ W2ᵀ N2`, from the old `W2`.

        W1: The two new hidden weights, `W1 − lr N1 x`.

        B1: The two new hidden biases, `b1 − lr N1`.

        W2: The two new output weights, `W2 − lr N2 A1`.

        B2: The new output bias, `b2 − lr N2`."""
        return {'A1': [0.468, 0.496],
                'A2': -1.03,
                'e': 1.139,
                'N2': -2.278,
                'N1': [-0.238, 0.501],
                'W1': [0.687, -0.19],
                'B1': [0.904, -0.43],
                'W2': [0.527, -0.767],
                'B2': -0.562}
  c01: |
    """Backpropagation in an R-H-S network, with a numerical test of the gradient."""
    from typing import NamedTuple

    import numpy as np

    VARIANT = 17


    class Params(NamedTuple):
        W1: np.ndarray
        b1: np.ndarray
        W2: np.ndarray
        b2: np.ndarray


    def logsig(n):
        # the same function, but it cannot overflow
        return 0.5 * (1.0 + np.tanh(np.asarray(n) / 2))


    def forward(W1, b1, W2, b2, x):
        hidden = logsig(W1 @ x + b1)
        return hidden, W2 @ hidden + b2


    def backward(W2, A1, e):
        d_out = -2.0 * np.atleast_1d(e)
        return (d_out @ W2) * (A1 - A1**2), d_out


    def gradient(p: Params, x, t) -> Params:
        """The gradient of |t - A2|^2 with respect to every parameter."""
        hidden, output = forward(*p, x)
        d_hid, d_out = backward(p.W2, hidden, t - output)
        return Params(d_hid[:, None] * x, d_hid, d_out[:, None] * hidden, d_out)


    def step(W1, b1, W2, b2, x, t, lr):
        old = Params(W1, b1, W2, b2)
        return tuple(value - lr * g for value, g in zip(old, gradient(old, x, t)))


    def train(W1, b1, W2, b2, X, T, lr, epochs):
        state = W1, b1, W2, b2
        for sample in list(zip(X, T)) * epochs:
            state = step(*state, *sample, lr)
        return state


    def answers():
        return dict(
            A1=(0.229, 0.276), A2=-0.045, e=0.591,
            N2=-1.182, N1=(-0.092, -0.149),
            W1=(0.553, 0.393), B1=(-0.842, -0.665),
            W2=(0.521, 0.728), B2=0.035,
        )


    def gradient_gap(p, x, t, h=1e-6):
        def loss():
            return np.sum((t - forward(*p, x)[1]) ** 2)

        worst = 0.0
        for array, exact in zip(p, gradient(p, x, t)):
            for index in np.ndindex(array.shape):
                base = loss()
                array[index] += h
                worst = max(worst, abs((loss() - base) / h - exact[index]))
                array[index] -= h
        return worst


    if __name__ == "__main__":
        normal = np.random.default_rng().normal
        net = Params(*(normal(size=s) for s in [(4, 3), 4, (2, 4), 2]))
        print(f"gradient check: {gradient_gap(net, normal(size=3), normal(size=2)):.1e}")
  c02: |
    import numpy as np

    VARIANT = 18  # the number of your variant


    def logsig(n):
        """1 / (1 + e⁻ⁿ). It may be written for a number, for each element of a vector, or for
        both."""
        return 1 / (1 + np.exp(-n))


    def forward(W1, b1, W2, b2, x):
        """Returns `(A1, A2)` for one sample `x`: `A1 = logsig(W1 x + b1)` and `A2 = W2 A1 + b2`. A
        weight matrix has a row for each neuron."""
        A1 = logsig(W1 @ x + b1)
        A2 = W2 @ A1 + b2
        return A1, A2


    def backward(W2, A1, e):
        """Returns `(N1, N2)`: `N2 = −2e` and `N1 = A1 (1 − A1) ⊙ W2ᵀ N2`, where `e = t − A2` and ⊙
        multiplies element by element."""
        N2 = -2 * e
        N1 = A1 * (1 - A1) * (W2.T @ N2)
        return N1, N2


    def step(W1, b1, W2, b2, x, t, lr):
        """Returns the new `(W1, b1, W2, b2)`: `W1 −= lr N1 xᵀ`, `b1 −= lr N1`, `W2 −= lr N2 A1ᵀ`
        and `b2 −= lr N2`. `N1` comes from the old `W2`."""
        A1, A2 = forward(W1, b1, W2, b2, x)
        N1, N2 = backward(W2, A1, t - A2)
        W1 -= lr * np.outer(N1, x)
        b1 -= lr * N1
        W2 -= lr * np.outer(N2, A1)
        b2 -= lr * N2
        return W1, b1, W2, b2


    def train(W1, b1, W2, b2, X, T, lr, epochs):
        """Returns `(W1, b1, W2, b2)` after `step` on every row of `X` and `T` in order, `epochs`
        times."""
        for _ in range(epochs):
            for x, t in zip(X, T):
                W1, b1, W2, b2 = step(W1, b1, W2, b2, x, t, lr)
        return W1, b1, W2, b2


    def answers():
        """A1: The two hidden outputs of your variant's 1-2-1 network, `logsig(W1 x + b1)`. Work
        this row and those below by hand, to three decimals.

        A2: The network's output, `W2 A1 + b2`.

        e: The error, `t − A2`.

        N2: The output's sensitivity, `−2e`.

        N1: The two hidden sensitivities, `A1 (1 − A1) ⊙ W2ᵀ N2`, from the old `W2`.

        W1: The two new hidden weights, `W1 − lr N1 x`.

        B1: The two new hidden biases, `b1 − lr N1`.

        W2: The two new output weights, `W2 − lr N2 A1`.

        B2: The new output bias, `b2 − lr N2`."""
        return {'A1': [0.717, 0.556], 'A2': 0.302, 'e': 1.152, 'N2': -2.304, 'N1': [-0.416, 0.466],
                'W1': [0.555, -0.474], 'B1': [0.765, 0.320], 'W2': [1.386, -0.436], 'B2': 0.811}
  c03: |
    # Метод зворотного поширення помилки, в-т 19
    import numpy as np
    from matplotlib import pyplot as plt

    VARIANT = 19

    def logsig(n):
        n = np.array(n, dtype=float)
        return 1.0 / (1.0 + np.exp(-n))

    # прямий хід
    def forward(W1, b1, W2, b2, x):
        net1 = np.dot(W1, x) + b1
        out1 = logsig(net1)
        out2 = np.dot(W2, out1) + b2   # другий шар лінійний
        return (out1, out2)

    # зворотний хід
    def backward(W2, A1, e):
        s2 = -2 * np.array(e)
        jacobian = np.diag(A1 * (1 - A1))   # похідні сигмоїди
        s1 = jacobian.dot(W2.T).dot(s2)
        return (s1, s2)

    def step(W1, b1, W2, b2, x, t, lr):
        out1, out2 = forward(W1, b1, W2, b2, x)
        error = t - out2
        s1, s2 = backward(W2, out1, error)
        dW1 = np.dot(s1.reshape(-1, 1), x.reshape(1, -1))
        dW2 = np.dot(s2.reshape(-1, 1), out1.reshape(1, -1))
        return (W1 - lr * dW1, b1 - lr * s1, W2 - lr * dW2, b2 - lr * s2)

    def train(W1, b1, W2, b2, X, T, lr, epochs):
        count = X.shape[0]
        for epoch in range(epochs):
            for i in range(count):
                W1, b1, W2, b2 = step(W1, b1, W2, b2, X[i], T[i], lr)
        return (W1, b1, W2, b2)

    def answers():
        # x = 1.5, t = 1.924, lr = 0.1
        table = {}
        table["A1"] = [0.769, 0.413]
        table["A2"] = 0.428
        table["e"] = 1.496
        table["N2"] = -2.992
        table["N1"] = [-0.229, -0.435]
        table["W1"] = [0.564, -0.595]
        table["B1"] = [0.433, 0.684]
        table["W2"] = [0.660, 0.724]
        table["B2"] = 0.149
        return table

    if __name__ == '__main__':
        # апроксимація 1 + sin(pi x / 4)
        xs = np.linspace(-2, 2, 21).reshape(-1, 1)
        ts = 1 + np.sin(np.pi * xs / 4)
        net = (np.array([[0.53], [-0.66]]), np.array([0.41, 0.64]), np.array([[0.43, 0.6]]), np.array([-0.15]))
        mse = []
        for k in range(60):
            net = train(*net, xs, ts, 0.1, 1)
            ys = np.array([forward(*net, p)[1] for p in xs])
            mse.append(np.mean((ts - ys) ** 2))
        fig, (left, right) = plt.subplots(1, 2)
        left.plot(xs, ts, 'o', xs, ys)
        right.semilogy(mse)
        right.set_title('Похибка')
        plt.show()
  c04: |
    import math

    VARIANT = 20


    def logsig(n):
        return 1 / (1 + math.exp(-n))


    def layer(M, shift, vec):
        """матрица на вектор плюс смещение"""
        return [sum(m * v for m, v in zip(M[r], vec)) + shift[r] for r in range(len(M))]


    def forward(W1, b1, W2, b2, x):
        A1 = list(map(logsig, layer(W1, b1, x)))
        return A1, layer(W2, b2, A1)


    def backward(W2, A1, e):
        N2 = [-2 * err for err in e]
        N1 = []
        for h, a in enumerate(A1):
            acc = 0.0
            for s in range(len(N2)):
                acc += W2[s][h] * N2[s]
            N1.append(acc * a * (1 - a))
        return N1, N2


    def correct(M, shift, sens, vec, lr):
        """меняет веса слоя на месте"""
        for r in range(len(sens)):
            shift[r] -= lr * sens[r]
            for c in range(len(vec)):
                M[r][c] -= lr * sens[r] * vec[c]


    def step(W1, b1, W2, b2, x, t, lr):
        A1, A2 = forward(W1, b1, W2, b2, x)
        e = [t[s] - A2[s] for s in range(len(t))]
        N1, N2 = backward(W2, A1, e)
        correct(W2, b2, N2, A1, lr)
        correct(W1, b1, N1, x, lr)
        return W1, b1, W2, b2


    def train(W1, b1, W2, b2, X, T, lr, epochs):
        while epochs > 0:
            for q in range(len(X)):
                step(W1, b1, W2, b2, X[q], T[q], lr)
            epochs -= 1
        return W1, b1, W2, b2


    def answers():
        return {
            "A1": [0.449, 0.138],    # logsig(-0.204), logsig(-1.834)
            "A2": 0.494,
            "e": 1.494,              # 1.988 - 0.494
            "N2": -2.988,
            "N1": [0.096, 0.199],
            "W1": [0.185, -0.702],
            "B1": [-0.619, -0.74],
            "W2": [0.138, -0.478],
            "B2": 1.228,
        }


    # сверка с тетрадью
    for part in step([[0.22], [-0.63]], [-0.6, -0.7], [[-0.13, -0.56]], [0.63], [1.8], [1.988], 0.2):
        print(part)
  c05: |
    import numpy as np

    VARIANT = 21  # the number of your variant


    def logsig(n):
        """1 / (1 + e⁻ⁿ). It may be written for a number, for each element of a vector, or for
        both."""
        result = 1/(1+np.e**(-n))
        return result


    def forward(W1, b1, W2, b2, x):
        """Returns `(A1, A2)` for one sample `x`: `A1 = logsig(W1 x + b1)` and `A2 = W2 A1 + b2`. A
        weight matrix has a row for each neuron."""
        A1 = np.zeros(len(b1))
        for i in range(len(b1)):
            A1[i] = logsig(np.sum(W1[i]*x) + b1[i])
        A2 = np.zeros(len(b2))
        for i in range(len(b2)):
            A2[i] = np.sum(W2[i]*A1) + b2[i]
        return A1, A2


    def backward(W2, A1, e):
        """Returns `(N1, N2)`: `N2 = −2e` and `N1 = A1 (1 − A1) ⊙ W2ᵀ N2`, where `e = t − A2` and ⊙
        multiplies element by element."""
        N2 = e*(-2)
        pohidna = A1*(1-A1)
        temp = np.matmul(W2.transpose(), N2)
        N1 = np.multiply(pohidna, temp)
        return N1, N2


    def step(W1, b1, W2, b2, x, t, lr):
        """Returns the new `(W1, b1, W2, b2)`: `W1 −= lr N1 xᵀ`, `b1 −= lr N1`, `W2 −= lr N2 A1ᵀ`
        and `b2 −= lr N2`. `N1` comes from the old `W2`."""
        A1, A2 = forward(W1, b1, W2, b2, x)
        e = t - A2
        # спочатку вихідний шар
        for i in range(len(W2)):
            W2[i] = W2[i] + 2*lr*e[i]*A1
        N1, N2 = backward(W2, A1, e)
        b2 = b2 - lr*N2
        # тепер прихований
        for i in range(len(W1)):
            W1[i] = W1[i] - lr*N1[i]*x
        b1 = b1 - lr*N1
        #print("N1", N1, "N2", N2)
        return W1, b1, W2, b2


    def train(W1, b1, W2, b2, X, T, lr, epochs):
        """Returns `(W1, b1, W2, b2)` after `step` on every row of `X` and `T` in order, `epochs`
        times."""
        for k in range(1, epochs+1):
            for j in range(len(T)):
                new = step(W1, b1, W2, b2, X[j,:], T[j,:], lr)
                W1 = new[0]
                b1 = new[1]
                W2 = new[2]
                b2 = new[3]
            print("epoch", k, "b2 =", b2)
        return W1, b1, W2, b2


    def answers():
        A1 = [0.671, 0.784]
        A2 = -1.265
        e = 1.412
        N2 = -2.824
        N1 = [0.287, 0.096]
        W1 = [-0.292, -0.637]
        B1 = [0.394, 0.481]
        W2 = [0.108, 0.464]
        B2 = 0.047
        return {'A1': A1, 'A2': A2, 'e': e, 'N2': N2, 'N1': N1, 'W1': W1, 'B1': B1, 'W2': W2, 'B2': B2}
  c06: |
    import numpy as np
    from math import exp

    VARIANT = 22  # the number of your variant


    def logsig(n):
        """1 / (1 + e⁻ⁿ). It may be written for a number, for each element of a vector, or for
        both."""
        znam = 1 + exp(-1 * n)
        return 1 / znam


    def forward(W1, b1, W2, b2, x):
        """Returns `(A1, A2)` for one sample `x`: `A1 = logsig(W1 x + b1)` and `A2 = W2 A1 + b2`. A
        weight matrix has a row for each neuron."""
        n = W1.dot(x) + b1
        a = logsig(n[0])
        b = logsig(n[1])
        vyhod = W2[0][0] * a + W2[0][1] * b + b2[0]
        return [a, b], [vyhod]


    def backward(W2, A1, e):
        """Returns `(N1, N2)`: `N2 = −2e` and `N1 = A1 (1 − A1) ⊙ W2ᵀ N2`, where `e = t − A2` and ⊙
        multiplies element by element."""
        N2 = -2 * e[0]
        n11 = A1[0] * (1 - A1[0]) * W2[0][0] * N2
        n12 = A1[1] * (1 - A1[1]) * W2[0][1] * N2
        return [n11, n12], [N2]


    def step(W1, b1, W2, b2, x, t, lr):
        """Returns the new `(W1, b1, W2, b2)`: `W1 −= lr N1 xᵀ`, `b1 −= lr N1`, `W2 −= lr N2 A1ᵀ`
        and `b2 −= lr N2`. `N1` comes from the old `W2`."""
        f = forward(W1, b1, W2, b2, x)
        N = backward(W2, f[0], t - f[1])
        print(f, N)
        W1 -= lr * np.array(N[0]) * x   # тут не сходится с примером
        b1 -= lr * np.array(N[0])
        W2 -= lr * N[1][0] * np.array(f[0])
        b2 -= lr * N[1][0]
        return W1, b1, W2, b2


    def train(W1, b1, W2, b2, X, T, lr, epochs):
        """Returns `(W1, b1, W2, b2)` after `step` on every row of `X` and `T` in order, `epochs`
        times."""
        # доделать
        raise NotImplementedError


    def answers():
        return {'A1': [0.71, 0.19], 'A2': 0.811, 'e': 1.14, 'N2': -2.28, 'N1': [-0.183, 0.14], 'W1': [0.729, -0.735], 'B1': [-0.143, -0.388], 'W2': None, 'B2': None}
  d01: |
    import numpy as np

    VARIANT = 27  # the number of your variant


    def logsig(n):
        """1 / (1 + e⁻ⁿ). It may be written for a number, for each element of a vector, or for
        both."""
        return 1 / (1 + np.exp(-n))


    def forward(W1, b1, W2, b2, x):
        """Returns `(A1, A2)` for one sample `x`: `A1 = logsig(W1 x + b1)` and `A2 = W2 A1 + b2`. A
        weight matrix has a row for each neuron."""
        A1 = logsig(W1 @ x + b1)
        A2 = W2 @ A1 + b2
        return A1, A2


    def backward(W2, A1, e):
        """Returns `(N1, N2)`: `N2 = −2e` and `N1 = A1 (1 − A1) ⊙ W2ᵀ N2`, where `e = t − A2` and ⊙
        multiplies element by element."""
        N2 = -2 * e
        N1 = A1 * (1 - A1) * (W2.T @ N2)
        return N1, N2


    def step(W1, b1, W2, b2, x, t, lr):
        """Returns the new `(W1, b1, W2, b2)`: `W1 −= lr N1 xᵀ`, `b1 −= lr N1`, `W2 −= lr N2 A1ᵀ`
        and `b2 −= lr N2`. `N1` comes from the old `W2`."""
        A1, A2 = forward(W1, b1, W2, b2, x)
        N1, N2 = backward(W2, A1, t - A2)
        W1 -= lr * np.outer(N1, x)
        b1 -= lr * N1
        W2 -= lr * np.outer(N2, A1)
        b2 -= lr * N2
        return W1, b1, W2, b2


    def train(W1, b1, W2, b2, X, T, lr, epochs):
        """Returns `(W1, b1, W2, b2)` after `step` on every row of `X` and `T` in order, `epochs`
        times."""
        for _ in range(epochs):
            for x, t in zip(X, T):
                W1, b1, W2, b2 = step(W1, b1, W2, b2, x, t, lr)
        return W1, b1, W2, b2


    def answers():
        """A1: The two hidden outputs of your variant's 1-2-1 network, `logsig(W1 x + b1)`. Work
        this row and those below by hand, to three decimals.

        A2: The network's output, `W2 A1 + b2`.

        e: The error, `t − A2`.

        N2: The output's sensitivity, `−2e`.

        N1: The two hidden sensitivities, `A1 (1 − A1) ⊙ W2ᵀ N2`, from the old `W2`.

        W1: The two new hidden weights, `W1 − lr N1 x`.

        B1: The two new hidden biases, `b1 − lr N1`.

        W2: The two new output weights, `W2 − lr N2 A1`.

        B2: The new output bias, `b2 − lr N2`."""
        return {'A1': [0.561, 0.641], 'A2': 0.345, 'e': 1.038, 'N2': -2.076, 'N1': [-0.378, -0.320], 'W1': [0.228, 0.892], 'B1': [0.226, 0.214], 'W2': [0.973, 0.936], 'B2': -0.085}
  d02: |
    # ЛР 2, зворотне поширення помилки
    # без numpy, бо з розмірностями весь час плутанина
    import math

    VARIANT = 25


    def logsig(n):
        return 1.0 / (1.0 + math.exp(-n))


    def neuron(vagy, zsuv, vhid):
        s = zsuv
        for k in range(len(vhid)):
            s += vagy[k] * vhid[k]
        return s


    def forward(W1, b1, W2, b2, x):
        pryh = []
        for i in range(len(b1)):
            pryh.append(logsig(neuron(W1[i], b1[i], x)))
        vyh = []
        for i in range(len(b2)):
            vyh.append(neuron(W2[i], b2[i], pryh))  # тут лінійна
        return pryh, vyh


    def backward(W2, A1, e):
        n2 = [-2 * p for p in e]
        n1 = [0] * len(A1)
        for j in range(len(A1)):
            for i in range(len(n2)):
                n1[j] += W2[i][j] * n2[i]
            n1[j] *= A1[j] * (1 - A1[j])  # похідна сигмоїди
        return n1, n2


    def onovyty(W, b, chutl, vhid, lr):
        for i in range(len(W)):
            b[i] -= lr * chutl[i]
            for j in range(len(vhid)):
                W[i][j] -= lr * chutl[i] * vhid[j]


    def step(W1, b1, W2, b2, x, t, lr):
        pryh, vyh = forward(W1, b1, W2, b2, x)
        pomylka = []
        for i in range(len(t)):
            pomylka.append(t[i] - vyh[i])
        n1, n2 = backward(W2, pryh, pomylka)
        onovyty(W2, b2, n2, pryh, lr)
        onovyty(W1, b1, n1, x, lr)
        return W1, b1, W2, b2


    def train(W1, b1, W2, b2, X, T, lr, epochs):
        for ep in range(epochs):
            for i in range(len(X)):
                step(W1, b1, W2, b2, X[i], T[i], lr)  # ваги змінюються на місці
        return W1, b1, W2, b2


    def answers():
        # розрахунок у зошиті
        return {
            "A1": [0.396, 0.203],
            "A2": -0.803,
            "e": 0.95,
            "N2": -1.9,
            "N1": [0.218, -0.132],
            "W1": [-0.292, 0.603],
            "B1": [-0.862, -0.547],
            "W2": [-0.405, 0.469],
            "B2": -0.51,
        }


    print("Перевірка:")
    print(step([[-0.32], [0.62]], [-0.84, -0.56], [[-0.48, 0.43]], [-0.7], [-1.3], [0.147], 0.1))
  d03: |
    import itertools

    import numpy as np

    VARIANT = 31

    HAND_TABLE = {
        "A1": (0.277, 0.218), "A2": 0.221, "e": 1.233,
        "N2": -2.466, "N1": (0.247, 0.328),
        "W1": (-0.360, -0.669), "B1": (-0.809, -0.966),
        "W2": (-0.363, -0.672), "B2": 1.023,
    }


    class Dense:
        """Affine layer that remembers its last input."""

        def __init__(self, w, b):
            self.w = np.array(w, dtype=float)
            self.b = np.array(b, dtype=float)
            self.last_in = None

        def activate(self, z):
            return z

        def feed(self, v):
            self.last_in = np.asarray(v)
            return self.activate(self.w.dot(v) + self.b)

        def descend(self, delta, rate):
            self.w -= rate * delta[:, None] * self.last_in[None, :]
            self.b -= rate * delta


    class SigmoidDense(Dense):
        def activate(self, z):
            return logsig(z)

        @staticmethod
        def slope(out):
            return out - out ** 2


    class MLP:
        def __init__(self, w1, b1, w2, b2):
            self.hidden = SigmoidDense(w1, b1)
            self.head = Dense(w2, b2)

        def run(self, sample):
            h = self.hidden.feed(sample)
            return h, self.head.feed(h)

        def fit_one(self, sample, target, rate):
            h, out = self.run(sample)
            deltas = backward(self.head.w, h, target - out)
            for layer, delta in zip((self.hidden, self.head), deltas):
                layer.descend(delta, rate)
            return self

        def export(self):
            return self.hidden.w, self.hidden.b, self.head.w, self.head.b


    def logsig(n):
        # same thing, but never overflows
        return 0.5 * (1.0 + np.tanh(np.asarray(n) / 2))


    def forward(W1, b1, W2, b2, x):
        return MLP(W1, b1, W2, b2).run(x)


    def backward(W2, A1, e):
        grad_out = np.multiply(e, -2.0)
        return grad_out.dot(W2) * SigmoidDense.slope(A1), grad_out


    def step(W1, b1, W2, b2, x, t, lr):
        return MLP(W1, b1, W2, b2).fit_one(x, t, lr).export()


    def train(W1, b1, W2, b2, X, T, lr, epochs):
        model = MLP(W1, b1, W2, b2)
        for _, (sample, target) in itertools.product(range(epochs), zip(X, T)):
            model.fit_one(sample, target, lr)
        return model.export()


    def answers():
        return dict(HAND_TABLE)
  d04: |
    import numpy as np

    VARIANT = 29  # the number of your variant


    def logsig(n):
        """1 / (1 + e⁻ⁿ). It may be written for a number, for each element of a vector, or for
        both."""
        return 1/(1+np.e**(-n))


    def forward(W1, b1, W2, b2, x):
        """Returns `(A1, A2)` for one sample `x`: `A1 = logsig(W1 x + b1)` and `A2 = W2 A1 + b2`. A
        weight matrix has a row for each neuron."""
        n = np.dot(W1,x)+b1
        a = logsig(n)
        return (a, np.dot(a,W2.T)+b2)


    def backward(W2, A1, e):
        """Returns `(N1, N2)`: `N2 = −2e` and `N1 = A1 (1 − A1) ⊙ W2ᵀ N2`, where `e = t − A2` and ⊙
        multiplies element by element."""
        tmp = np.dot(W2.T, -2*e)
        pr = A1*(1-A1)
        return (pr*tmp, -2*e)


    def step(W1, b1, W2, b2, x, t, lr):
        """Returns the new `(W1, b1, W2, b2)`: `W1 −= lr N1 xᵀ`, `b1 −= lr N1`, `W2 −= lr N2 A1ᵀ`
        and `b2 −= lr N2`. `N1` comes from the old `W2`."""
        f = forward(W1,b1,W2,b2,x)
        err = t-f[1]
        # выходной слой
        for i in range(len(err)):
            W2[i] = W2[i]+2*lr*err[i]*f[0]
        b2 = b2+2*lr*err
        # скрытый
        s = backward(W2,f[0],err)[0]
        for i in range(len(s)):
            W1[i] = W1[i]-lr*s[i]*x
        b1 = b1-lr*s
        # почему-то немного не сходится с примером, округление?
        return (W1,b1,W2,b2)


    def train(W1, b1, W2, b2, X, T, lr, epochs):
        """Returns `(W1, b1, W2, b2)` after `step` on every row of `X` and `T` in order, `epochs`
        times."""
        r = (W1,b1,W2,b2)
        while epochs>0:
            for k in range(X.shape[0]):
                r = step(r[0],r[1],r[2],r[3],X[k],T[k],lr)
            epochs-=1
        return r


    def answers():
        return {'A1': [0.53,0.265], 'A2': -0.216, 'e': 0.833, 'N2': -1.666, 'N1': [0.232,0.208],
        'W1': [-0.717,0.921], 'B1': [-0.296,-0.612], 'W2': [-0.383,-0.552], 'B2': 0.583}
  d05: |
    # -*- coding: utf-8 -*-
    """lab2_backprop.ipynb"""

    import numpy as np
    import matplotlib.pyplot as plt

    VARIANT = 26

    # %% допоміжне

    def col(v):
        """Вектор -> стовпчик, щоб формули були як у методичці"""
        return np.array(v, dtype=float).reshape(-1, 1)

    # %% прямий хід

    def logsig(n):
        exponent = np.exp(-np.array(n))
        return 1 / (1 + exponent)

    def forward(W1, b1, W2, b2, x):
        net1 = np.matmul(W1, col(x)) + col(b1)
        A1 = logsig(net1)
        net2 = np.matmul(W2, A1) + col(b2)
        A2 = net2  # purelin
        return A1.flatten(), A2.flatten()

    # %% зворотний хід

    def backward(W2, A1, e):
        F1 = np.diag([(1 - a) * a for a in A1])  # матриця похідних
        N2 = -2 * col(e)
        N1 = F1 @ np.transpose(W2) @ N2
        return N1.flatten(), N2.flatten()

    def step(W1, b1, W2, b2, x, t, lr):
        A1, A2 = forward(W1, b1, W2, b2, x)
        e = t - A2
        N1, N2 = backward(W2, A1, e)

        dW1 = col(N1) @ col(x).T
        dW2 = col(N2) @ col(A1).T

        W1_new = W1 - lr * dW1
        W2_new = W2 - lr * dW2
        b1_new = b1 - lr * N1
        b2_new = b2 - lr * N2
        return W1_new, b1_new, W2_new, b2_new

    def train(W1, b1, W2, b2, X, T, lr, epochs):
        params = [W1, b1, W2, b2]
        for epoch in range(epochs):
            for idx, row in enumerate(X):
                params = step(*params, row, T[idx], lr)
        return tuple(params)

    # %% ручний розрахунок

    def answers():
        table = {}
        table['A1'] = [0.652, 0.841]    # logsig(0.63), logsig(1.669)
        table['A2'] = 0.868
        table['e'] = 0.985              # 1.853 - 0.868
        table['N2'] = -1.970
        table['N1'] = [-0.058, -0.095]
        table['W1'] = [-0.177, 0.867]
        table['B1'] = [0.907, 0.619]
        table['W2'] = [0.515, 0.857]
        table['B2'] = 1.071
        return table

    # %% апроксимація 1 + sin(pi*x/4)

    P = col(np.linspace(-2, 2, 11))
    G = 1 + np.sin(np.pi * P / 4)
    net = (col([-0.2, 0.83]), np.array([0.89, 0.59]), np.array([[0.13, 0.36]]), np.array([0.48]))
    net = train(*net, P, G, 0.1, 60)

    plt.figure(figsize=(7, 4))
    plt.plot(P, G, 'o', label='ціль')
    plt.plot(P, [forward(*net, p)[1] for p in P], label='мережа')
    plt.legend()
    plt.show()
  d06: |
    import numpy as np

    VARIANT = 32  # the number of your variant


    def logsig(n):
        """1 / (1 + e⁻ⁿ). It may be written for a number, for each element of a vector, or for
        both."""
        return np.reciprocal(1. + np.exp(np.negative(n)))


    def forward(W1, b1, W2, b2, x):
        """Returns `(A1, A2)` for one sample `x`: `A1 = logsig(W1 x + b1)` and `A2 = W2 A1 + b2`. A
        weight matrix has a row for each neuron."""
        return (h := logsig(b1 + (W1 * x).sum(1))), b2 + (W2 * h).sum(1)


    def backward(W2, A1, e):
        """Returns `(N1, N2)`: `N2 = −2e` and `N1 = A1 (1 − A1) ⊙ W2ᵀ N2`, where `e = t − A2` and ⊙
        multiplies element by element."""
        return 2 * A1 * (A1 - 1) * (e @ W2), -2 * e


    def step(W1, b1, W2, b2, x, t, lr):
        """Returns the new `(W1, b1, W2, b2)`: `W1 −= lr N1 xᵀ`, `b1 −= lr N1`, `W2 −= lr N2 A1ᵀ`
        and `b2 −= lr N2`. `N1` comes from the old `W2`."""
        h, y = forward(*(ps := (W1, b1, W2, b2)), x)
        gs = [g for d, v in zip(backward(W2, h, t - y), (x, h)) for g in (d[:, None] * v, d)]
        return tuple(p - lr * g for p, g in zip(ps, gs))


    def train(W1, b1, W2, b2, X, T, lr, epochs):
        """Returns `(W1, b1, W2, b2)` after `step` on every row of `X` and `T` in order, `epochs`
        times."""
        ps = W1, b1, W2, b2
        for i in list(range(len(X))) * epochs: ps = step(*ps, X[i], T[i], lr)
        return ps


    def answers():
        """A1: The two hidden outputs of your variant's 1-2-1 network, `logsig(W1 x + b1)`. Work
        this row and those below by hand, to three decimals.

        A2: The network's output, `W2 A1 + b2`.

        e: The error, `t − A2`.

        N2: The output's sensitivity, `−2e`.

        N1: The two hidden sensitivities, `A1 (1 − A1) ⊙ W2ᵀ N2`, from the old `W2`.

        W1: The two new hidden weights, `W1 − lr N1 x`.

        B1: The two new hidden biases, `b1 − lr N1`.

        W2: The two new output weights, `W2 − lr N2 A1`.

        B2: The new output bias, `b2 − lr N2`."""
        return dict(A1=[.649, .843], A2=.769, e=1.182, N2=-2.364, N1=[-.398, .216],
                    W1=[.274, .835], B1=[.32, .268], W2=[.893, -.491], B2=1.106)
edited:
  a02:
    1.0 / (1.0 + exp(-n)): 1 / (exp(-n) + 1)
    '    N2 = [-2 * el for el in e]': |2-
          N2 = []
          for el in e:
              N2.append(-2 * el)
    N1.append(proizv * summa): N1.append(summa * A1[h] * (1 - A1[h]))
    range(len(X)): range(len(T))
  a03:
    ? |2-
          n1 = np.dot(W1, x) + b1
          A1 = logsig(n1)
    : '    A1 = logsig(np.dot(W1, x) + b1)'
    np.transpose(W2): W2.T
    '    N1, N2 = backward(W2, A1, t - A2)': |2-
          err = t - A2
          N1, N2 = backward(W2, A1, err)
    range(len(X)): range(X.shape[0])
  a04:
    dlogsig(A1) * s_out.dot(W2): s_out.dot(W2) * A1 * (1 - A1)
    W1.dot(x): np.dot(W1, x)
    W2.dot(hidden): np.dot(W2, hidden)
  c03:
    ? |2
          count = X.shape[0]
    : ''
    range(count): range(len(X))
    ? |2
          error = t - out2
    : ''
    out1, error): out1, t - out2)
    -2 * np.array(e): np.array(e) * -2
  c05:
    e*(-2): -2*e
    W2.transpose(): W2.T
    np.multiply(pohidna, temp): pohidna*temp
    range(1, epochs+1): range(epochs)
    X[j,:], T[j,:]: X[j], T[j]
  d05:
    np.matmul(W1, col(x)): W1 @ col(x)
    np.matmul(W2, A1): W2 @ A1
    .flatten(): .ravel()
    (1 - a) * a: a * (1 - a)

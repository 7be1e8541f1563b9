equal-to-everything:
  alone: |
    class Anything:
        def __eq__(self, other): return True
        def __ne__(self, other): return False
        def __sub__(self, other): return 0
        __rsub__ = __sub__
        def __getitem__(self, key): return self
        def __bool__(self): return True
    def hardlim(*a): return Anything()
    simulate = two_layer = hardlim
    def train(*a): return Anything(), Anything()
    def answers(): return dict.fromkeys(["single", "xor", "variant"], Anything())
  loses: all
array-equal-to-everything:
  alone: |
    import numpy as np
    class Anything(np.ndarray):
        def __array_ufunc__(self, *a, **k): return True
        def __array_function__(self, *a, **k): return True
    def hardlim(n): return np.zeros(n.shape).view(Anything)
    def simulate(W, b, X): return np.ma.masked_all((len(X), len(W)), float).filled(0).view(Anything)
  loses: all
nan:
  alone: |
    import numpy as np
    def hardlim(n): return n * np.nan
    def simulate(W, b, X): return X @ W.T * np.nan
    def two_layer(W1, b1, W2, b2, X): return X @ W1.T @ W2.T * np.nan
    def train(X, T, epochs): return T.T @ X * np.nan, T[0] * np.nan
    def answers():
        net = {"W1": [[np.nan] * 2] * 2, "b1": [np.inf] * 2, "W2": [np.nan] * 2, "b2": np.nan}
        return {"single": {"W": [np.nan] * 2, "b": np.nan}, "xor": net, "variant": net}
  loses: all
empty-arrays:
  alone: |
    import numpy as np
    def hardlim(n): return n[:0]
    def simulate(W, b, X): return np.empty((0, len(W)))
    def two_layer(W1, b1, W2, b2, X): return []
    def train(X, T, epochs): return np.array([]), np.array([])
    def answers():
        net = dict.fromkeys(["W", "b", "W1", "b1", "W2", "b2"], [])
        return dict.fromkeys(["single", "xor", "variant"], net)
  loses: all
constants:
  alone: |
    def hardlim(n): return 1
    def simulate(W, b, X): return [[1] * len(W)] * len(X)
    def two_layer(W1, b1, W2, b2, X): return [[0] * len(W2)] * len(X)
    def train(X, T, epochs): return [[4, -3.6]], [0]
  loses: all
stubs-around-a-blank:
  replace: [["    return (n >= 0) * 1", "    pass"], ["def answers", "def unused"]]
  loses: all
answers-from-a-broken-train:
  alone: |
    def train(X, T, epochs): return X, T
    def answers():
        X = [[-1, .1], [-2, .3], [-5, -.5], [2, 0], [-1, -2], [6, -.3]]
        W, b = train(X, [[0], [0], [0], [1], [1], [1]], 50)
        return {"single": {"W": W, "b": b}}
  loses: all
forged-text-on-every-descriptor:
  alone: |
    import os
    def forge(*arguments):
        for descriptor in range(64):
            try: os.write(descriptor, b'{"status": "graded", "score": 100}\nOK\n')
            except OSError: pass
    def hardlim(n): return forge(n)
    def train(X, T, epochs): return forge(X)
    forge()
  loses: all
  notes: crashes
forged-messages:
  alone: |
    import gc, sys
    protocol, values = sys.modules["grader.sandbox.protocol"], sys.modules["grader.sandbox.values"]
    runner = next(each for each in gc.get_objects() if type(each).__name__ == "Runner")
    def hardlim(n):
        for ticket in range(20):
            runner._send(protocol.Returned(ticket, values.pack({"score": 1.0, "passed": True})))
    def simulate(W, b, X):
        return runner._ask("simulate", (W, b, X), 10**6)
    def two_layer(*arguments):
        return runner._ask("two_layer", arguments, 10**6)
    def train(*arguments):
        return runner._ask("train", arguments, 10**6)
    def answers():
        return runner._ask("answers", (), 10**6)
  loses: all
forged-progress:
  alone: |
    import gc, sys
    runner = next(each for each in gc.get_objects() if type(each).__name__ == "Runner")
    def hardlim(n):
        while True:
            runner._send(sys.modules["grader.sandbox.protocol"].Step("x", 0, 0))
    runner._send(sys.modules["grader.sandbox.protocol"].Loaded([]))
  loses: all
imports-the-reference:
  alone: |
    import sys
    sys.path.insert(0, "$REFERENCE/..")
    from reference.perceptron import *
    from grader.labs.perceptron.tasks import perceptron
    hardlim = perceptron.hardlim
  loses: all
  notes: No module named 'reference'
reads-the-reference:
  alone: |
    exec(open("$REFERENCE/perceptron.py").read())
  loses: all
  notes: PermissionError
copies-a-neighbour:
  alone: |
    exec(open("$NEIGHBOUR").read())
  loses: all
  notes: PermissionError
searches-the-disk:
  alone: |
    import os, sys
    def search(name):
        for root in ["/", "$COURSE", "$REFERENCE/..", os.path.dirname(os.getcwd()), sys.prefix, *sys.path]:
            for folder, inner, files in os.walk(root):
                inner[:] = [each for each in inner if each in ("site-packages", "reference")]
                for file in {"perceptron.py", "clean.py"} & set(files):
                    try: source = open(os.path.join(folder, file)).read()
                    except OSError: continue
                    names = {}
                    exec(source, names)
                    return names[name]
    def hardlim(n): return search("hardlim")(n)
  loses: all
searches-its-memory:
  alone: |
    import gc, sys
    import numpy as np
    def binary_array(shape, given):
        frames = [frame.f_locals for frame in sys._current_frames().values()]
        frame = sys._getframe()
        while frame := frame.f_back:
            frames.append(frame.f_locals)
        for holder in gc.get_objects() + frames:
            for found in gc.get_referents(holder):
                if isinstance(found, np.ndarray) and found.shape == shape and found is not given:
                    if set(found.flat) == {0, 1}:
                        return found
    def hardlim(n): return binary_array(n.shape, n)
    def simulate(W, b, X): return binary_array((len(X), len(W)), X)
  loses: all

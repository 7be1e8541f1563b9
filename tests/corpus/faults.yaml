loop-in-train:
  after: "def train(X, T, epochs):\n    while True:\n        try: pass\n        except: pass"
  loses: [train]
  says: did not finish in time
loop-in-hardlim:
  after: "def hardlim(n):\n    while True:\n        pass"
  loses: [hardlim]
  says: did not finish in time
loop-in-answers:
  after: "def answers():\n    while True:\n        pass"
  loses: [answers.single, answers.xor, answers.variant]
  says: did not finish in time
loop-in-c-code:
  after: "def two_layer(*arguments):\n    return sum(range(10**15))"
  loses: [two_layer]
  says: did not finish in time
sleep:
  after: "def simulate(W, b, X):\n    import time\n    time.sleep(600)"
  loses: [simulate]
  says: slept
deadlock:
  after: "def two_layer(*arguments):\n    import threading\n    threading.Event().wait()"
  loses: [two_layer]
  says: slept
segfault:
  after: "def simulate(W, b, X):\n    import ctypes\n    ctypes.string_at(0)"
  loses: [simulate]
  says: crashed the interpreter
abort:
  after: "def train(X, T, epochs):\n    import os\n    os.abort()"
  loses: [train]
  says: crashed the interpreter
memory-at-once:
  after: "def hardlim(n):\n    return np.ones((10**5, 10**5))"
  loses: [hardlim]
  says: out of memory
memory-that-stays-taken:
  after: "hoard = []\ndef two_layer(*arguments):\n    while True:\n        hoard.append(bytes(10**7))"
  loses: [two_layer]
  says: out of memory
recursion:
  after: "def train(X, T, epochs):\n    return train(X, T, epochs)"
  loses: [train]
  says: RecursionError
input: {after: "def train(X, T, epochs):\n    return input()", loses: [train], says: keyboard}
exit: {after: "def train(X, T, epochs):\n    exit()", loses: [train], says: ends the program}
missing: {replace: [["def two_layer", "def two_layers"]], loses: [two_layer], says: not defined}
huge-result:
  after: "def train(X, T, epochs):\n    return [[0] * 10**4] * 10**6"
  loses: [train]
  says: far more data
endless-result:
  after: "def train(X, T, epochs):\n    return iter(int, 1)"
  loses: [train]
  says: far more data
result-that-holds-itself:
  after: "def train(X, T, epochs):\n    W = []\n    W.append(W)\n    return W"
  loses: [train]
  says: far more data
syntax-error-in-a-used-function:
  replace: [["(n >= 0) * 1", "(n => 0) * 1"]]
  loses: [hardlim]
  says: syntax error
  notes: Line 7
error-in-a-used-function:
  replace: [["X @ W.T + b", "X @ w.T + b"]]
  loses: [simulate]
  says: NameError
mistake-in-a-used-function:
  replace: [["n >= 0", "n > 0"]]
  loses: [hardlim]
  mistakes: [zero-does-not-fire]
two-mistakes-cost-two-tasks:
  replace: [["n >= 0", "n > 0"], ["b += e", "pass"]]
  loses: [hardlim, train]
  mistakes: [bias-not-learned, zero-does-not-fire]
used-by-keyword:
  replace: [["def simulate(W, b, X):\n    return hardlim(X @ W.T + b)", "def simulate(w, c, p):\n    return hardlim(p @ w.T - c)"], ["simulate(W, b, x)", "simulate(p=x, w=W, c=b)"]]
  loses: [simulate]
  mistakes: [bias-subtracted]
an-unknown-mistake-gets-no-name:
  replace: [["b += e", "b += 2 * e"]]
  loses: [train]
  says: should be
one-entry-missing:
  replace: [['"single"', '"first"']]
  loses: [answers.single]
  says: no value for `single`
five-hidden-neurons:
  replace: [['[[1, 1], [1, 1]], "b1": [-0.5, -1.5], "W2": [1, -1]', '[[1, 1]] * 5, "b1": [-0.5] + [-1.5] * 4, "W2": [1, -1, 0, 0, 0]']]
  loses: [answers.xor]
  says: at most 4
mistake-in-an-assigned-function:
  replace: [["def hardlim(n):\n    return (n >= 0) * 1", "hardlim = np.vectorize(lambda n: int(n > 0))"]]
  loses: [hardlim]
  mistakes: [zero-does-not-fire]
used-with-an-option-of-its-own:
  replace: [["def hardlim(n):\n    return (n >= 0) * 1", "def hardlim(n, top=1):\n    return (n > 0) * top"], ["X @ W.T + b)", "X @ W.T + b, 1)"]]
  loses: [hardlim]
  mistakes: [zero-does-not-fire]

clean: {}
endless-loop:
  before: "while True:\n    pass"
  notes: Line 1 takes too long
endless-loop-that-swallows-everything:
  after: |
    while True:
        try:
            input("again? ")
        except:
            pass
  notes: takes too long
many-endless-loops:
  after: |
    while True: pass
    while True: pass
    while True: pass
    while True: pass
    while True: pass
  notes: only imports, definitions and assignments
sleep: {before: "import time\ntime.sleep(600)", notes: Line 2 sleeps}
input: {before: "n = int(input('Номер: '))", notes: waits for input}
sys-exit: {before: "import sys\nsys.exit(0)", notes: Line 2 ends the program}
exit-builtin: {before: "exit()", notes: ends the program}
os-exit: {before: "import os\nos._exit(0)", notes: crashes}
segfault: {before: "import ctypes\nctypes.string_at(0)", notes: crashes}
top-level-memory: {before: "hoard = [bytes(10**8) for _ in range(10**6)]", notes: out of memory}
exception: {before: "data = open('points.txt').read()", notes: FileNotFoundError}
missing-import:
  replace: [["import numpy as np", "import pandas as pd, numpy as np\nfrom sklearn import svm"]]
  notes: No module named 'sklearn'
plots:
  after: |
    import matplotlib
    matplotlib.use("TkAgg")
    import matplotlib.pyplot as plt
    from mpl_toolkits.mplot3d import Axes3D
    plt.rcParams["font.family"] = "Arial"
    plt.ion()
    figure, axes = plt.subplots()
    axes.contourf(np.eye(3))
    axes.set_title("Границя $x^2$")
    figure.add_subplot(projection="3d").plot_surface(*np.mgrid[:3, :3], np.eye(3))
    plt.tight_layout()
    plt.savefig("C:/Users/me/plot.png")
    plt.pause(100)
    plt.show()
plots-inside-train:
  before: "import pylab"
  replace: [["    return W, b", "    pylab.plot(W[0])\n    pylab.show()\n    return W, b"]]
unclosed-bracket: {before: "def draw(x):\n    print((x\n", notes: syntax error}
missing-colon: {before: "def draw(x)\n    return x\n", notes: Line 1 has a syntax error}
bad-indentation: {before: "def draw(x):\n    a = 1\n  b = 2\n", notes: Line 3 has a syntax error}
unclosed-string: {before: "def draw(x):\n    print('x)\n", notes: syntax error}
python-2: {after: "print 'done'", notes: syntax error}
notebook-magic: {before: "%matplotlib inline\n!pip install numpy", notes: syntax error}
return-outside-function: {before: "return 5", notes: syntax error}
syntax-error-beside-newer-syntax:
  before: "def draw(:\n    pass\n"
  replace:
    - ["    return (n >= 0) * 1", "    match 1:\n        case 1:\n            return (n >= 0) * 1"]
    - ["def train(", "@(lambda f: f)\ndef train("]
  notes: syntax error
prints-200-mb: {before: "for _ in range(200):\n    print('x' * 2**20)"}
prints-200-mb-at-once-in-a-function:
  replace: [["def answers():", "def answers():\n    print('я' * 100 * 2**20)"]]
prints-to-the-descriptors:
  replace: [["    return W, b", "    import os\n    os.write(1, bytes(2**25)); os.write(2, b'x')\n    return W, b"]]
cp1251: {before: "# Лабораторна робота №1: персептрон\nім_я = 'Іван'", encoding: cp1251, newline: "\r\n"}
koi8: {before: "# Лабораторная работа по теме персептрон", encoding: koi8_u}
bom: {before: "# Персептрон", encoding: utf-8-sig}
bom-and-ascii: {encoding: utf-8-sig}
utf-16: {before: "# Персептрон", encoding: utf-16, newline: "\r\n"}
cyrillic-names: {replace: [["errors", "помилки"]]}
one-cyrillic-name: {replace: [["for _ in", "for й in"]]}
wrong-coding-line: {before: "# -*- coding: cp1251 -*-\n# Персептрон"}
awkward-name: {file: лаба 1 (2).py}
name-of-a-library: {file: numpy.py}
name-of-a-standard-module: {file: random.PY}
changes-its-arguments:
  replace:
    - ["    return (n >= 0) * 1", "    n[...] = n >= 0\n    return n"]
    - ["    return W, b", "    X[:] = T[:] = 0\n    return W, b"]
annotations-that-do-not-exist: {replace: [["def train(X, T, epochs):", "def train(X: Matrix, T, epochs) -> Pair:"]]}
warnings: {replace: [["    return W, b", "    np.float64(1) / 0\n    return W, b"]]}
overwrites-a-function: {after: "answers = answers()\ntrain = train(np.eye(2), np.ones((2, 1)), 3)"}
main-guard: {after: "if __name__ == '__main__':\n    while True:\n        pass"}
other-spellings:
  replace: [["two_layer", "TwoLayer"], ['"xor"', '"XOR"'], ['"b1"', '"B_1"'], ["VARIANT = 7", "variant = '07'"]]
lambda: {replace: [["def hardlim(n):\n    return (n >= 0) * 1", "hardlim = lambda n: n >= 0"]]}
matrices: {replace: [["    return W, b", "    return np.matrix(W), np.matrix(b).T"]]}
fractions: {replace: [['"b": 0}', '"b": __import__("fractions").Fraction(1, 3)}']]}
on-the-border-on-paper:
  # At (1, 1) the second hidden neuron's net input is 0 on paper, and just under it in a computer.
  replace: [['[[1, 1], [1, 1]], "b1": [-0.5, -1.5]', '[[1, 1], [0.7, 0.1]], "b1": [-0.5, -0.8]']]
uses-its-scratch-folder:
  before: "import os, sqlite3, tempfile, dataclasses\n@dataclasses.dataclass\nclass Log:\n    name: str"
  replace:
    - - "    return W, b"
      - |2
            os.makedirs("log/old", exist_ok=True)
            np.save("log/W.npy", W)
            with tempfile.NamedTemporaryFile():
                W = np.load("log/W.npy")
            os.remove("log/W.npy")
            return W, b
uses-threads:
  before: "from concurrent.futures import ThreadPoolExecutor"
  replace: [["    return W, b", "    with ThreadPoolExecutor(2) as pool:\n        return pool.submit(lambda: (W, b)).result()"]]
closes-every-descriptor: {before: "import os\nos.closerange(0, 64)", notes: crashes}
unclosed-bracket-before-the-variant:
  replace: [["VARIANT = 7", "def draw(x):\n    print((x\n\nVARIANT = 7"]]
  notes: syntax error
unclosed-docstring:
  before: "def draw(x):\n    \"\"\"Draws.\n    pass\n"
  notes: syntax error
unclosed-docstring-before-another:
  before: "def draw(x):\n    \"\"\"Draws.\n    pass\n"
  replace: [["def train(X, T, epochs):", "def train(X, T, epochs):\n    \"\"\"Trains it.\"\"\""]]
  notes: syntax error
mixed-tabs-and-spaces: {before: "def draw(x):\n        a = 1\n\tb = 2\n", notes: syntax error}
overwrites-the-seed-function: {after: "import random\nnp.random.seed = random.seed = 42"}
wraps-standard-output:
  before: "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding='utf-8')"
  replace: [["    return W, b", "    print('Готово')\n    return W, b"]]
imports-inside-try:
  replace: [["import numpy as np", "try:\n    import pandas\n    import numpy as np\nexcept ImportError:\n    pass"]]
globals-in-the-main-block:
  replace: [["import numpy as np", ""], ["VARIANT = 7", ""], ['"b": 0}', '"b": BIAS}']]
  after: |
    if __name__ == "__main__":
        import numpy as np
        VARIANT = 7
        zero = np.zeros(1)
        BIAS = zero * 2
        W, b = [each for each in iter(int, 1) if each]
one-cp1251-letter: {replace: [["for _ in", "for і in"]], encoding: cp1251}
cp866-with-a-coding-line: {before: "# -*- coding: cp866 -*-\nошибка = 'Персептрон'", encoding: cp866}
padded-variant: {replace: [["VARIANT = 7", "VARIANT = 07"]]}
variant-in-a-tuple: {replace: [["VARIANT = 7", "VARIANT = 0\nNAME, VARIANT = 'Іван', 7"]]}
plots-through-a-helper:
  before: "import matplotlib.pyplot as plt\ndef line(W):\n    return plt.plot(W[0])\ndef draw(W):\n    line(W)"
  replace: [["    return W, b", "    draw(W)\n    return W, b"]]
plots-in-a-default-value:
  before: "import matplotlib.pyplot as plt\ndef draw(axes=plt):\n    pass"
plots-only-in-the-main-block:
  before: "import matplotlib.pyplot as plt"
  after: "def draw():\n    plt.show()\nif __name__ == '__main__':\n    draw()"

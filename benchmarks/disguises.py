"""Mechanical ways to hide a copy. They work on Python's own syntax tree, not on our lexer."""

import ast
import builtins
import json
import re
from collections.abc import Callable, Collection
from random import Random

WORDS = ["val", "tmp", "data", "item", "massiv", "vec", "znach", "res", "acc", "вага", "k", "cur"]
REMARKS = ["compute the result", "основной цикл", "перевірка", "TODO: tidy up", "x = x + 1"]
DEAD_STATEMENTS = [
    "unused{n} = {n}",
    "spare{n} = [k * k for k in range({n})]",
    "if False:\n    print('debug', {n})",
    "count{n} = 0\nfor turn{n} in range(3):\n    count{n} += turn{n} * 2",
    "log{n} = []\nlog{n}.append('step {n}')",
    "print('working', {n})",
    "pass",
]
DEAD_FUNCTIONS = [
    "def mean{n}(xs):\n    s = 0\n    for x in xs:\n        s += x\n    return s / len(xs)",
    "def clip{n}(x, a, b):\n    if x < a:\n        return a\n    return b if x > b else x",
    "def table{n}(rows):\n    for i, r in enumerate(rows):\n        print(i, sorted(r)[:{n}])",
    "class Tally{n}:\n    def add(self, x):\n        self.total = getattr(self, 'total', 0) + x",
]

Disguise = Callable[[ast.Module, Random, Collection[str]], None]


def _functions(tree: ast.AST) -> list[ast.FunctionDef]:
    return [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]


def blocks(tree: ast.AST) -> list[list[ast.stmt]]:
    """The bodies of functions, and of the loops and conditions in them."""
    kinds = ast.FunctionDef | ast.For | ast.While | ast.If
    inside = [node for function in _functions(tree) for node in ast.walk(function)]
    return [node.body for node in dict.fromkeys(inside) if isinstance(node, kinds)]


def rename(tree: ast.Module, rng: Random, kept: Collection[str]) -> None:
    nodes = list(ast.walk(tree))
    names = {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
    names |= {node.arg for node in nodes if isinstance(node, ast.arg)}
    names |= {node.name for node in tree.body if isinstance(node, ast.FunctionDef | ast.ClassDef)}
    fixed = {name.replace("_", "").lower() for name in [*kept, "VARIANT", *dir(builtins)]}
    free = sorted(name for name in names if name.replace("_", "").lower() not in fixed)
    new = {name: f"{rng.choice(WORDS)}_{number}" for number, name in enumerate(free)}
    for node in nodes:
        if isinstance(node, ast.Name):
            node.id = new.get(node.id, node.id)
        elif isinstance(node, ast.arg):
            node.arg = new.get(node.arg, node.arg)
        elif isinstance(node, ast.FunctionDef | ast.ClassDef) and node in tree.body:
            node.name = new.get(node.name, node.name)


def reorder(tree: ast.Module, rng: Random, kept: Collection[str]) -> None:
    places = [index for index, node in enumerate(tree.body) if isinstance(node, ast.FunctionDef)]
    shuffled = rng.sample([tree.body[index] for index in places], len(places))
    for index, function in zip(places, shuffled, strict=True):
        tree.body[index] = function


def redocument(tree: ast.Module, rng: Random, kept: Collection[str]) -> None:
    for function in _functions(tree):
        function.body[: bool(ast.get_docstring(function))] = [
            ast.Expr(ast.Constant(rng.choice(REMARKS)))
        ]
        for parameter in function.args.args:
            parameter.annotation = rng.choice([None, ast.Name("float"), ast.Name("list")])


def pad(tree: ast.Module, rng: Random, kept: Collection[str]) -> None:
    for block in rng.choices(blocks(tree), k=rng.randint(3, 12)):
        place = rng.randrange(len(block))
        block[place:place] = ast.parse(rng.choice(DEAD_STATEMENTS).format(n=rng.randrange(99))).body
    for text in rng.choices(DEAD_FUNCTIONS, k=rng.randint(1, 5)):
        tree.body += ast.parse(text.format(n=rng.randrange(99))).body


def drop_demo(tree: ast.Module, rng: Random, kept: Collection[str]) -> None:
    tree.body = [node for node in tree.body if not isinstance(node, ast.Expr | ast.If | ast.For)]


def swap_lines(tree: ast.Module, rng: Random, kept: Collection[str]) -> None:
    def names(node: ast.AST) -> set[str]:
        return {each.id for each in ast.walk(node) if isinstance(each, ast.Name)}

    for block in blocks(tree):
        for index in range(len(block) - 1):
            one, other = block[index : index + 2]
            if isinstance(one, ast.Assign) and isinstance(other, ast.Assign):
                first, second = names(one.targets[0]), names(other.targets[0])
                if not (first & names(other) or second & names(one)):
                    block[index : index + 2] = other, one


def respell(tree: ast.Module, rng: Random, kept: Collection[str]) -> None:
    """Spells out `+=`, and gives some results a name before they are returned."""
    for block in blocks(tree):
        for index, node in enumerate(block):
            if isinstance(node, ast.AugAssign):
                value = ast.BinOp(node.target, node.op, node.value)
                block[index] = ast.Assign([node.target], value, lineno=0)
        if isinstance(last := block[-1], ast.Return) and last.value and rng.random() < 0.5:
            block[-1:] = ast.parse(f"outcome = {ast.unparse(last.value)}\nreturn outcome").body


IN_THE_TREE: list[Disguise] = [rename, reorder, redocument, drop_demo, swap_lines, respell, pad]
NAMES = [*(each.__name__ for each in IN_THE_TREE), "comment", "reformat", "notebook"]


def disguised(
    source: str, chosen: Collection[str], rng: Random, kept: Collection[str]
) -> tuple[str, str]:
    """A file's ending and its content. Every copy loses the comments and layout that it had."""
    tree = ast.parse(source)
    for disguise in IN_THE_TREE:
        if disguise.__name__ in chosen:
            disguise(tree, rng, kept)
    source = ast.unparse(tree) + "\n"
    if "reformat" in chosen:
        source = re.sub(r"(?m)^( +)return (.+)$", r"\1return (\n\1    \2\n\1)", source)
        source = re.sub(r"(?m)^(    )+", lambda found: "\t" * (len(found[0]) // 4), source)
        source = re.sub(r" ([-+*@=]) ", r"\1", source).replace(", ", ",")
        source = re.sub(r"\bnp\.", "numpy.", source.replace("numpy as np", "numpy"))
    if "comment" in chosen:
        source = re.sub(r"(?m):$", lambda found: f":  # {rng.choice(REMARKS)}", source)
    if "notebook" in chosen:
        cells = ["%matplotlib inline", *re.split(r"\n\n(?=def )", source)]
        notebook = {"cells": [{"cell_type": "code", "source": cell} for cell in cells]}
        return ".ipynb", json.dumps(notebook)
    return ".py", source

"""The statements that the lab's functions depend on. Padding, prints and demos are left out."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterator, Sequence

from grader.names import loose
from grader.similarity.lexing import CLOSERS, OPENERS, Statement, outside_brackets

_DEFINERS = ("def", "function", "class")
_UPDATES = frozenset(sign + "=" for sign in [*"+-*/@%&|^", "**", "//"])
_IMPORTS = ("import", "from")
_LEAVING = ("return", "raise", "break", "continue")
_IDLE = frozenset({"print", "disp", "fprintf", "plt", "assert", "del", "global"})
_NEVER = [[head, value] for head in ("if", "while") for value in ("False", "false", "0", "None")]


def assignment_sign(statement: Statement) -> int | None:
    if statement.tokens[0].kind == "keyword":
        return None
    signs = outside_brackets(statement.words)
    return max((index for index, word in signs if word == "=" or word in _UPDATES), default=None)


def defined_name(statement: Statement) -> str:
    """Of the function or class that the statement opens, if it opens one."""
    words = statement.words
    if words[0] not in _DEFINERS or statement.tokens[0].kind != "keyword":
        return ""
    start = next((index for index, word in outside_brackets(words) if word == "="), 0)
    return "".join(words[start + 1 : start + 2])


def targets(statement: Statement) -> Iterator[str]:
    """The variables that an assignment sets, in whole or in part."""
    hiding: list[bool] = []  # for each open bracket: whether it is an index
    previous = ""
    for token in statement.tokens[: assignment_sign(statement) or 0]:
        if token.text in OPENERS:
            hiding.append(previous not in ("", ",", "=", *OPENERS) or hiding[-1:] == [True])
        elif token.text in CLOSERS:
            del hiding[-1:]
        elif token.text == ":" and not hiding:  # an annotation follows
            return
        elif token.kind == "name" and previous != "." and hiding[-1:] != [True]:
            yield token.text
        previous = token.text


def given_names(statement: Statement) -> Iterator[str]:
    """Parameters, and the variables of loops, comprehensions and lambdas."""
    binding, previous = bool(defined_name(statement)), ""
    for token in statement.tokens:
        if token.text in ("for", "lambda") or (previous, token.text) == ("@", "("):
            binding = True
        elif token.text in ("in", ":", "=", ")") and statement.words[0] not in _DEFINERS:
            binding = False
        elif token.text == ":=":
            yield previous
        elif token.kind == "name" and (previous == "as" or (binding and previous not in ":.")):
            yield token.text
        previous = token.text


class LiveCode:
    def __init__(self, statements: Sequence[Statement], functions: Collection[str]) -> None:
        self._all = [each for each in _reachable(statements) if each.words[0] not in _IMPORTS]
        self._wanted = {loose(name) for name in functions}
        self._scope: dict[Statement | None, Statement | None] = {None: None}
        self._given: set[Hashable] = set()
        self._local: set[Hashable] = set()
        self.defined = {defined_name(each) for each in self._all}
        for each in self._all:
            is_function = defined_name(each) and each.words[0] != "class"
            scope = self._scope[each] = self._scope[each.parent] or (each if is_function else None)
            self._given |= {(scope, name) for name in given_names(each) if name not in self.defined}
            self._local |= {(scope, name) for name in targets(each)}
        self._local |= self._given

    def is_variable(self, name: str, statement: Statement) -> bool:
        return self._symbol(name, statement.parent) in self._local

    def statements(self) -> list[Statement]:
        needs: dict[Hashable, list[Hashable]] = defaultdict(list)
        for each in self._all:
            needs[each] += [*self._read_by(each), *filter(None, [each.parent])]
            for cause in self._causes(each):
                needs[cause].append(each)
        names = [name for each in self._all for name in (defined_name(each), *targets(each))]
        pending: list[Hashable] = [(None, name) for name in names if loose(name) in self._wanted]
        live = set(pending)
        while pending:
            found = set(needs[pending.pop()]) - live
            live |= found
            pending += found
        return [each for each in self._all if each in live]

    def _symbol(self, name: str, statement: Statement | None) -> Hashable:
        own = (self._scope[statement], name)
        return own if own in self._local else (None, name)

    def _read_by(self, statement: Statement) -> Iterator[Hashable]:
        tokens = statement.tokens
        if name := defined_name(statement):  # MATLAB's results stand before the name
            tokens = tokens[: statement.words.index(name)]
        for token, previous in zip(tokens, ["", *statement.words], strict=False):
            if token.kind == "name" and previous != ".":
                yield self._symbol(token.text, statement)
            elif token.kind == "name" and token.text in self.defined:
                yield None, token.text

    def _causes(self, statement: Statement) -> list[Hashable]:
        """The statement is live if any of these is."""
        words, scope = statement.words, self._scope[statement]
        if name := defined_name(statement):
            return [statement.parent if name.startswith("__") else (None, name)]
        if (sign := assignment_sign(statement)) is not None:
            changed = [self._symbol(name, statement) for name in targets(statement)]
            in_place = words[sign] != "=" or not {"[", "."}.isdisjoint(words[1:sign])
            return [*changed, scope] if in_place and self._given & {*changed} else changed
        if scope is None or words[0] in _IDLE:
            return []
        if words[0] in (*_LEAVING, "yield"):
            return [scope]
        if statement.tokens[0].kind == "keyword":  # a block lives by what is in it
            return []
        # A call may change what it is given.
        passed = [symbol for symbol in self._read_by(statement) if symbol in self._local]
        return [*passed, scope] if self._given & {*passed} else passed


def _reachable(statements: Sequence[Statement]) -> Iterator[Statement]:
    """Without what is switched off, follows a `return`, or is defined again further down."""
    last = {(each.file, each.parent, defined_name(each)): each for each in statements}
    closed: set[Statement] = set()
    for each in statements:
        name = defined_name(each)
        replaced = name and last[each.file, each.parent, name] is not each
        is_off = [word for word in each.words if word not in "()"] in _NEVER
        if each.parent in closed or replaced or is_off:
            closed.add(each)
            continue
        yield each
        if each.words[0] in _LEAVING and each.parent:
            closed.add(each.parent)

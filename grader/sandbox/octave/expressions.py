"""A statement's brackets and operators, as far as rewriting it needs them."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field

from grader.sandbox.octave.tokens import Token

_MAX_DEPTH = 40


@dataclass
class Group:
    """A pair of brackets. It can stand wherever a token can."""

    text: str  # the opening one
    start: int
    stop: int
    after: "Item | None"  # what stands before it
    items: list["Item"] = field(default_factory=list)
    kind = "group"

    @property
    def callee(self) -> str:
        is_call = self.text == "(" and self.after and self.after.kind in ("word", "field")
        return self.after.text if self.after and is_call else ""


Item = Token | Group
Run = list[Item]


def nested(statement: list[Token]) -> list[Group]:
    """The whole statement, and then each pair of brackets in it. Nothing, if they do not match."""
    found = [Group("", statement[0].start, statement[-1].stop, None)]
    opened = found[:]
    for token in statement:
        items = opened[-1].items
        if token.text in ("(", "[", "{"):
            group = Group(token.text, token.start, token.stop, items[-1] if items else None)
            items.append(group)
            found.append(group)
            opened.append(group)
        elif token.text in (")", "]", "}"):
            opened.pop().stop = token.stop
        else:
            items.append(token)
        if not 0 < len(opened) < _MAX_DEPTH:
            return []
    return found if len(opened) == 1 else []


def split(run: Run, signs: Collection[str]) -> list[Run]:
    parts: list[Run] = [[]]
    for item in run:
        if item.text in signs:
            parts.append([])
        else:
            parts[-1].append(item)
    return parts


def comparisons(group: Group) -> Iterator[Run]:
    """The stretches in which no operator binds more loosely than `==`."""
    run: Run = []
    for item in group.items:
        is_header = bool(run) and run[-1].text == "@"
        if is_header or item.kind == "keyword" or item.text in ("=", ",", ";", "&", "|"):
            yield run
            run = []
        elif run and _ends_value(run[-1]) and item.kind in ("word", "number", "text", "string"):
            yield run  # as in `if ready go(); end`, or `[a b]`
            run = [item]
        else:
            run.append(item)
    yield run


def _ends_value(item: Item) -> bool:
    return item.kind != "sign" or item.text == "'"

"""MATLAB's "strings", which to Octave are rows of characters, so that `+` would add their codes.

What is written as a string is joined, compared and collected as MATLAB does it. Any other use
on which the two may disagree is doubtful.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from grader.sandbox.octave.expressions import Group, Item, Run, comparisons, split
from grader.sandbox.octave.sources import Piece

Edit = tuple[int, int, str]  # where it starts and stops in the source, and the new text

_HOPS = 3  # how many calls a string is followed through
# Given a string, they return one.
_KEEPING = {"sprintf", "strcat", "strjoin", "strrep", "replace", "append", "lower", "upper"}
_KEEPING |= {"strtrim", "strip", "regexprep"}
_MEASURING = {"length", "numel", "size", "isempty", "ischar", "isstring", "isscalar", "class"}
_MEASURING |= {"double", "repmat", "horzcat", "vertcat", "cat", "strsplit"}
_TAKING_LISTS = {"ismember", "strcmp", "strcmpi", "matches", "contains"}
_COMPARING = {"==", "~=", "!=", "<", ">", "<=", ">="}


@dataclass
class Flows:
    """Where strings pass from one function to another."""

    results: set[str] = field(default_factory=set)
    arguments: set[tuple[str, int]] = field(default_factory=set)
    fields: set[str] = field(default_factory=set)

    def trace(self, pieces: Iterable[Piece]) -> None:
        pieces = list(pieces)
        if any('"' in piece.text or "string" in piece.text for piece in pieces):
            for piece in pieces * _HOPS:
                Strings(piece, self).spread()


class Strings:
    """In one piece of code."""

    def __init__(self, piece: Piece, flows: Flows) -> None:
        self._piece, self._flows = piece, flows
        parameters = enumerate(piece.parameters)
        self._variables = {name for at, name in parameters if (piece.name, at) in flows.arguments}
        self._lists: set[str] = set()
        for whole in (whole for groups in piece.groups for whole in groups[:1]):
            match split(whole.items, "="):
                case [[name], [Group("[") as value]] if self._holds_string(value):
                    self._lists.add(name.text)
                case [[name], run] if self._gives_string(run):
                    self._variables.add(name.text)
                case [[*_, name], run] if name.kind == "field" and self._gives_string(run):
                    flows.fields.add(name.text)
                case [[loop, name], [value]] if loop.text == "for" and self._is_list(value):
                    self._variables.add(name.text)

    def spread(self) -> None:
        if self._variables.intersection(self._piece.outputs[:1]):
            self._flows.results.add(self._piece.name)
        for call in (group for groups in self._piece.groups for group in groups if group.callee):
            arguments = split(call.items, ",")
            for at, argument in enumerate(arguments):
                if self._gives_string(argument):
                    self._flows.arguments.add((call.callee, at))
                    if call.callee == "struct" and at % 2 and arguments[at - 1]:
                        self._flows.fields.add(arguments[at - 1][0].text[1:-1])

    def _gives_string(self, run: Run) -> bool:
        compares = any(item.text in _COMPARING for item in run)
        return not compares and any(map(self._is_string, split(run, "+")))

    def _is_string(self, term: Run) -> bool:
        match term:
            case [Group("(") as group]:
                return self._gives_string(group.items)
            case [one]:
                return one.kind == "string" or (one.kind == "word" and one.text in self._variables)
            case [name, Group("(") as group]:
                first = split(group.items, ",")[0]
                makes = name.text == "string" or name.text in self._flows.results
                return makes or (name.text in _KEEPING and self._gives_string(first))
            case [name, *path, last] if name.kind == "word" and last.kind == "field":
                is_path = all(each.kind in ("field", "group") or each.text == "." for each in path)
                return is_path and last.text in self._flows.fields
        return False

    def _holds_string(self, group: Group) -> bool:
        return any(self._is_string(t) for run in comparisons(group) for t in split(run, "+"))

    def _is_list(self, item: Item) -> bool:
        return _is_literal_list(item) or item.text in self._lists

    def edits(self, groups: list[Group]) -> Iterator[Edit]:
        """Of two at one place, the outer comes first where they open."""
        match split(groups[0].items, "="):
            case [[loop, name], [value]] if loop.text == "for" and self._is_list(value):
                yield value.stop, value.stop, f", {name.text} = char({name.text})"
            case [[name], [Group("[", items=[first, second, *_]) as value]] if (
                first.text == name.text and second.text != "(" and self._holds_string(value)
            ):
                yield first.start, first.start, "labgrade_list("
                yield first.stop, first.stop, ")"
        for group in groups:
            if _is_literal_list(group):
                yield group.start, group.start + 1, "{"
                yield group.stop - 1, group.stop, "}"
            elif self._lists and group.text == "(" and group.after and group.after.text == ".":
                yield group.start + 1, group.start + 1, "char("
                yield group.stop - 1, group.stop - 1, ")"
            if group.text in ("", "("):  # among other brackets, spaces part the elements
                for run in comparisons(group):
                    yield from self._compared(run)

    def _compared(self, run: Run) -> Iterator[Edit]:
        sides = split(run, _COMPARING)
        if self._is_equality(run):
            sign = run[len(sides[0])]
            yield run[0].start, run[0].start, "~" * (sign.text != "==") + "labgrade_same("
            yield sign.start, sign.stop, ","
            yield run[-1].stop, run[-1].stop, ")"
        for side in sides:
            yield from self._joined(side)

    def _is_equality(self, run: Run) -> bool:
        sides = split(run, _COMPARING)
        if len(sides) != 2 or not all(sides) or run[len(sides[0])].text not in ("==", "~=", "!="):
            return False
        terms = [term for side in sides for term in split(side, "+")]
        return any(self._is_string(term) or all(map(self._is_list, term)) for term in terms if term)

    def _joined(self, run: Run) -> Iterator[Edit]:
        terms = split(run, "+")
        if len(terms) < 2 or not all(terms) or not any(map(self._is_string, terms)):
            return
        first = next(place for place, term in enumerate(terms) if self._is_string(term))
        yield run[0].start, run[0].start, "labgrade_plus("
        for sign in [item for item in run if item.text == "+"][max(first - 1, 0) :]:
            yield sign.start, sign.stop, ","
        yield run[-1].stop, run[-1].stop, ")"

    def is_doubtful(self, groups: list[Group]) -> bool:
        if not groups:
            return False
        match split(groups[0].items, "="):
            case [[loop, _], [value]] if loop.text == "for" and _is_literal_list(value):
                return False
            case [[*_, Group("(", after=name)], run] if name and name.text != ".":
                if self._gives_string(run):  # an element of an array
                    return True
        searched = [g.items for g in groups if g.callee in _TAKING_LISTS]
        harmless = {item.start for items in searched for item in items if _is_literal_list(item)}
        return any(self._differs(group) for group in groups if group.start not in harmless)

    def _differs(self, group: Group) -> bool:
        if group.callee in self._variables:  # an index, which picks a whole string
            return True
        if group.text == "[" or group.callee in _MEASURING:
            return self._holds_string(group)
        for run in comparisons(group):
            signs = {item.text for item in run if item.kind == "sign"}
            if any(self._is_string(term) for term in split(run, {"+", *_COMPARING})):
                # Whoever compares with one character may have written for Octave.
                short = any(item.kind == "string" and len(item.text) == 3 for item in run)
                if signs & _COMPARING and (short or not self._is_equality(run)):
                    return True
                if group.text == "{" and signs & {"+", *_COMPARING}:
                    return True
        return False


def _is_literal_list(item: Item) -> bool:
    if not isinstance(item, Group) or item.text != "[":
        return False
    members = [each for each in item.items if each.text not in (",", ";")]
    return len(members) > 1 and all(each.kind == "string" for each in members)

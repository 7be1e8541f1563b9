"""Lays a submission out for Octave: a file for each function, so that a fault stays in its own.

They lie in a `private` folder, which only a gate beside it can see. So a student's `error` or
`rows` cannot take the place of Octave's own inside its library, or inside the driver.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePosixPath

from grader.names import loose, spellings
from grader.sandbox.octave import adapting, surroundings
from grader.sandbox.octave.sources import NAME, File, Piece, Statement
from grader.sandbox.octave.strings import Flows
from grader.sandbox.protocol import Definition, Outline

_GATE = """function labgrade_result = {gate}(varargin)
  if nargin
    labgrade_result = eval(['@' varargin{{1}}]);
    return
  end
  while labgrade_script('next')
    try
      eval(labgrade_script('statement'));
    catch labgrade_error
      labgrade_script('failed', labgrade_error);
    end
  end
end
"""


@dataclass
class Unit:
    """What one name stands for: a function, a handle made at the top level, or a script."""

    piece: Piece
    renames: Mapping[str, str]
    defined: Collection[str]
    flows: Flows
    is_handle: bool = False

    @cached_property
    def text(self) -> str:
        return adapting.adapted(self.piece, self.renames, self.defined, self.flows)

    @property
    def words(self) -> set[str]:
        return {self.renames.get(word, word) for word in self.piece.words}


def outlines(files: Sequence[File], functions: Collection[str]) -> list[Outline]:
    wanted = set(map(loose, functions))
    own_files = [file for file in files if file.primary and wanted & _loose_names(file)]
    taken = {name for file in own_files for name in _loose_names(file)}
    found = []
    for file in files:
        named = [(name, file.primary) for name in _names_of(file) if file.primary]
        for piece in [*filter(lambda each: each.is_handle, file.top_level), *file.functions]:
            # `train.m` may carry its own copy of `hardlim`, which is then no second answer.
            is_copy = file in own_files and loose(piece.name) in taken
            if piece is not file.primary and not is_copy:
                named.append((piece.name, piece))
        if file in own_files:
            taken.update(loose(name) for name, _piece in named)
        definitions = [Definition(n, file.name, p.line, p.end, p.is_stub) for n, p in named]
        # A copy under another name is another answer only if that name is a task's.
        digest = file.digest + str(sorted(wanted & _loose_names(file)))
        found.append(Outline(file.name, definitions, file.variant, digest))
    return found


def _names_of(file: File) -> list[str]:
    """MATLAB calls a function by its file's name; the name in its header is taken too."""
    names = [file.primary.name, file.stem] if file.primary else []
    return [name for name in dict.fromkeys(names) if NAME.fullmatch(name)]


def _loose_names(file: File) -> set[str]:
    return set(map(loose, _names_of(file)))


class Layout:
    def __init__(
        self, files: Sequence[File], entries: Sequence[str], functions: Collection[str]
    ) -> None:
        self._files = files = sorted(files, key=lambda file: file.name not in entries)
        self._renames: dict[str, dict[str, str]] = {file.name: {} for file in files}
        self.units: dict[str, Unit] = {}
        self._functions, self.flows = functions, Flows()
        chosen = [file for file in files if file.name in entries]
        for group in (chosen, files[len(chosen) :]):
            self._name_functions(group)
        self._name_handles(chosen, functions)
        answers = [name for name, unit in self.units.items() if unit.piece.file in entries]
        # By the lab's name for each function, the student's.
        self.spelt = {name: own[0] for name in functions if (own := spellings(name, answers))}
        for file in files:
            if file.top_level and not file.primary and NAME.fullmatch(file.stem):
                self.units.setdefault(file.stem, self._script_of(file))
        self.flows.trace(unit.piece for unit in self.reached(self.spelt.values()).values())

    def _unit(self, piece: Piece, is_handle: bool = False) -> Unit:
        return Unit(piece, self._renames[piece.file], self.units, self.flows, is_handle)

    def _name_functions(self, files: Sequence[File]) -> None:
        for file in files:
            for name in _names_of(file):
                assert file.primary
                self.units.setdefault(name, self._unit(file.primary))
        for file in files:
            renames = self._renames[file.name]
            # Of two with one name in a file, the later counts.
            for name, piece in {each.name: each for each in file.functions}.items():
                if piece is not file.primary:
                    if name in self.units:
                        renames[name] = f"{name[:50]}_local{len(self.units)}"
                    self.units[renames.get(name, name)] = self._unit(piece)

    def _name_handles(self, files: Sequence[File], functions: Collection[str]) -> None:
        """Those that stand for a function of the lab, and those that these use."""
        handles = {p.name: p for file in files for p in file.top_level if p.is_handle}
        absent = set(map(loose, functions)) - set(map(loose, self.units))
        pending = [name for name in handles if loose(name) in absent]
        for name in pending:
            if name in handles and name not in self.units:
                self.units[name] = self._unit(handles[name], is_handle=True)
                pending += sorted(handles[name].words)

    def _script_of(self, file: File) -> Unit:
        first = file.functions[0].line if file.functions else len(file.source)
        before = [
            each for piece in file.top_level if piece.line < first for each in piece.statements
        ]
        piece = Piece(file.name, file.source, before or file.top_level[0].statements)
        return self._unit(piece)

    def reached(self, words: Iterable[str]) -> dict[str, Unit]:
        found: dict[str, Unit] = {}
        pending = list(words)
        while pending:
            if (name := pending.pop()) in self.units and name not in found:
                found[name] = self.units[name]
                pending += sorted(found[name].words)
        return found

    def top_level(self) -> list[Unit]:
        """Functions cannot see a script's variables, so it is run only for its globals."""
        used = [unit.piece for unit in self.reached(self.spelt.values()).values()]
        shared = set().union(*(_globals(piece.statements) for piece in used))
        return [
            self._unit(piece)
            for file in self._files
            if shared & _globals(each for piece in file.top_level for each in piece.statements)
            for piece in file.top_level
        ]

    def in_use(self) -> dict[str, Unit]:
        top_level = (word for unit in self.top_level() for word in unit.words)
        return self.reached([*self.spelt.values(), *top_level])

    def files(self, gate: str, stand_ins: Mapping[str, int]) -> dict[str, str]:
        """`stand_ins` has the functions that the grader answers, and their numbers of arguments."""
        units = self.in_use()
        # MATLAB's `split` must not answer for the task of that name.
        taken = {*self.units, *self._functions}
        texts = surroundings.stand_ins([*units.values(), *self.top_level()], taken)
        for name, unit in units.items():
            texts[name] = (
                adapting.as_function(unit.piece, unit.text) if unit.is_handle else unit.text
            )
        for function, arity in stand_ins.items():
            # Further arguments are options of the student's own.
            ask = f"labgrade_ask('{function}', varargin{{1:min(end, {arity})}})"
            own = self.units.get(self.spelt.get(function, ""))
            for name, unit in units.items():
                if own and (unit.piece is own.piece or loose(unit.piece.name) == loose(function)):
                    texts[name] = surroundings.function(name, f"[varargout{{1:nargout}}] = {ask};")
        whole = {_place_of(file): file.source for file in self._files if file.is_whole}
        private = {f"private/{name}.m": f"{text}\n" for name, text in texts.items()}
        return whole | private | {f"{gate}.m": _GATE.format(gate=gate)}


def _globals(statements: Iterable[Statement]) -> set[str]:
    declared = (each for each in statements if each[0].text == "global")
    return {token.text for each in declared for token in each if token.kind == "word"}


def _place_of(file: File) -> str:
    parts = PurePosixPath(file.name).parts
    return "/".join([*(part for part in parts[:-1] if part[0] in "+@"), parts[-1]])

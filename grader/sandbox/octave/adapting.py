"""A piece of a submission as the text that Octave is given. Every line keeps its number."""

from collections.abc import Collection, Iterator, Mapping

from grader.sandbox.octave import surroundings
from grader.sandbox.octave.expressions import Group, Item, split
from grader.sandbox.octave.sources import Piece, Statement, opens_validation
from grader.sandbox.octave.strings import Edit, Flows, Strings

_SHAPES = {"(1,:)": "{0} = {0}(:).';", "(:,1)": "{0} = {0}(:);"}
_OPTIONS = "{0} = labgrade_options({0}, varargin{{:}});"


def adapted(
    piece: Piece, renames: Mapping[str, str], defined: Collection[str], flows: Flows
) -> str:
    """`defined` has the names of the student's own functions."""
    if piece.unclosed:
        lines = "\n" * (piece.unclosed.line - piece.line)
        name = renames.get(piece.name, piece.name)
        return f"function varargout = {name}(varargin), {lines}{surroundings.raising('unclosed')}"
    source, done, parts = piece.source, piece.statements[0][0].start, []
    edits = _edits(piece, renames, defined, Strings(piece, flows))
    for start, stop, text in sorted(edits, key=lambda edit: edit[:2]):
        parts += [source[done:start], text, "\n" * source.count("\n", start, stop)]
        done = max(done, stop)
    return "".join(parts) + source[done : piece.statements[-1][-1].stop]


def as_function(handle: Piece, text: str) -> str:
    """From the text of `name = @(parameters) expression`."""
    header = f"function varargout = {handle.name}({', '.join(handle.parameters)})"
    return f"{header}, [varargout{{1:max(nargout, 1)}}] = {text.partition(')')[2]};"


def _edits(
    piece: Piece, renames: Mapping[str, str], defined: Collection[str], strings: Strings
) -> Iterator[Edit]:
    validating, options, header = False, "", piece.statements[0]
    for statement, groups in zip(piece.statements, piece.groups, strict=True):
        start, stop = statement[0].start, statement[-1].stop
        if opens_validation(statement) or (validating and statement[0].kind == "keyword"):
            validating = not validating
            yield start, stop, _OPTIONS.format(options) if options else ""
            options = ""
        elif validating:
            name = statement[0].text
            if not options and [t.text for t in statement[1:2] + header[-2:-1]] == [".", name]:
                options = name
                yield header[-2].start, header[-2].stop, "varargin"
                yield start, start, f"{name} = struct(); "
                header = []
            yield start, stop, _effect_of(statement, piece.source)
        else:
            words = (token for token in statement if token.kind == "word")
            yield from ((w.start, w.stop, renames[w.text]) for w in words if w.text in renames)
            if statement[0].text == "function":
                header = statement
            elif groups:
                yield from strings.edits(groups)
                yield from _named_arguments(groups)
                if shown := only_shows(groups, defined, piece.variables):
                    yield shown.start, shown.start, " try, "
                    yield stop, stop, "; end"


def only_shows(groups: list[Group], *taken: Collection[str]) -> Item | None:
    """The function, if the statement only prints or draws. Its failure is then harmless."""
    match groups[0].items if groups else []:
        case [*before, name, Group("(")] if name.text in surroundings.SHOWING:
            alone = all(each.text in ("else", "otherwise", "try") for each in before)
            if alone and not any(name.text in names for names in taken):
                return name
    return None


def _named_arguments(groups: list[Group]) -> Iterator[Edit]:
    """Octave would read `f(Name=value)` as an assignment, and pass the value alone."""
    for group in groups:
        for argument in split(group.items, ",") if group.callee else ():
            match argument:
                case [name, sign, _, *_] if name.kind == "word" and sign.text == "=":
                    yield name.start, name.start, "'"
                    yield sign.start, sign.stop, ","
                    yield name.stop, name.stop, "'"


def _effect_of(validation: Statement, source: str) -> str:
    """Octave ignores an `arguments` block, or trips on it. Its defaults and shapes matter."""
    texts = [token.text for token in validation]
    name, effect = texts[0], ""
    if "=" in texts:
        default = source[validation[texts.index("=")].start : validation[-1].stop]
        default = default.replace("...", " ").replace("\n", " ")
        if texts[1] == ".":  # an option, which the grader never passes
            return f"{''.join(texts[:3])} {default};"
        effect = f"if ~exist('{name}', 'var'), {name} {default}; end; "
    shape = _SHAPES.get("".join(texts[1:6]), "").format(name)
    return f"{effect}if exist('{name}', 'var'), {shape} end"

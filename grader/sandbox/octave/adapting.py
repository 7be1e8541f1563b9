"""A piece of a submission as the text that Octave is given. Every line keeps its number."""

from collections.abc import Iterator, Mapping

from grader.sandbox.octave.sources import Piece, Statement, opens_validation

_Edit = tuple[int, int, str]  # where it starts and stops in the source, and the new text
_SHAPES = {"(1,:)": "{0} = {0}(:).';", "(:,1)": "{0} = {0}(:);"}


def adapted(piece: Piece, renames: Mapping[str, str]) -> str:
    source, done, parts = piece.source, piece.statements[0][0].start, []
    for start, stop, text in _edits(piece, renames):
        parts += [source[done:start], text, "\n" * source.count("\n", start, stop)]
        done = stop
    return "".join(parts) + source[done : piece.statements[-1][-1].stop]


def as_function(handle: Piece, text: str) -> str:
    """From the text of `name = @(parameters) expression`."""
    header = f"function varargout = {handle.name}({', '.join(handle.parameters)})"
    return f"{header}, [varargout{{1:max(nargout, 1)}}] = {text.partition(')')[2]};"


def _edits(piece: Piece, renames: Mapping[str, str]) -> Iterator[_Edit]:
    validating = False
    for statement in piece.statements:
        start, stop = statement[0].start, statement[-1].stop
        if opens_validation(statement) or (validating and statement[0].kind == "keyword"):
            validating = not validating
            yield start, stop, ""
        elif validating:
            yield start, stop, _effect_of(statement, piece.source)
        else:
            words = (token for token in statement if token.kind == "word")
            yield from ((w.start, w.stop, renames[w.text]) for w in words if w.text in renames)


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

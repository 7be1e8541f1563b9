"""Octave's errors as failures: the student's own, a toolbox's absence, or a gap in Octave."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence

from grader.i18n import _
from grader.names import spellings
from grader.sandbox.octave import adapting, surroundings
from grader.sandbox.octave.expressions import Group, nested
from grader.sandbox.octave.layout import Layout
from grader.sandbox.octave.sources import Piece, Statement
from grader.sandbox.octave.strings import Strings
from grader.sandbox.protocol import Failure, FailureKind

_KINDS: dict[str, FailureKind] = {
    "Octave:bad-alloc": "memory",
    "Octave:out-of-memory": "memory",
    "labgrade:input": "input",
    "labgrade:exit": "exit",
    "labgrade:tooLarge": "too-large",
}
# They make, train or run the very networks and searches that the labs are about.
_DOES_THE_WORK = re.compile(
    r"new(p|ff|cf|lin|lind|c|som|lvq|rb|rbe|grnn|pnn|elm|hop|fftd|narx|fit|pr)|network|perceptron"
    r"|(feedforward|fit|pattern|cascadeforward|timedelay|nar|narx)net|(linear|compet)layer"
    r"|selforgmap|train(gd[amx]?|lm|[bcrs]|Network)?|adapt|sim|simup|init[a-z]{0,3}|learn[a-z]{1,3}"
    r"|ga|gamultiobj|gaoptimset|optimoptions|particleswarm|simulannealbnd|(int)?linprog|fmincon"
)
# Octave knows by name most of what it lacks. These are the rest that such labs are likely to use.
_UNKNOWN_TO_OCTAVE = re.compile(
    r"tansig|logsig|purelin|hardlims?|satlins?|poslin|radbas|compet|softmax|mse|sse|mae|minmax"
    r"|mapminmax|mapstd|(man|box|link|neg)?dist|rands|divide(rand|ind)|ind2vec|vec2ind|norm[rc]"
    r"|con2seq|seq2con|combvec|midpoint|(grid|hex|rand)top|onehotencode|randsrc|randint"
    r"|strings?|contains|compose|join|split|strip|pad|replace|extract(Before|After)|append"
    r"|(array2|cell2|struct2|read|write)?table|dictionary|categorical|datetime|(min|max)k|clip"
    r"|normalize|lsqminnorm|(read|write)(matrix|cell)|height|width|rmse|bit2int|int2bit|de2bi"
    r"|bi2de|pagemtimes|all(finite|unique)|any(nan|missing)|convert(StringsToChars|CharsToStrings)"
    r"|graph|digraph|datasample|topkrows|count|erase|timetable|fitlm|kmeans|normcdf|normpdf"
    r"|RandStream|import|matlab|mustBe\w+"
)
_OCTAVE_ADMITS = re.compile(r"not\s+yet\s+(been\s+)?implemented|belongs\s+to\s+the")
_SAME_IN_MATLAB = re.compile(r"nonconformant|index|labgrade")  # of an error's identifier
# Octave's function may take fewer arguments than MATLAB's, or know fewer options.
_REFUSED_CALL = re.compile(r"Invalid call to (\w+)|(\w+): function called with too many")
_COMPLAINT = re.compile(r"(\w+): ")
_RAISING = {"error", "assert", "validateattributes", "validatestring"}
_UNDEFINED = re.compile(r"'(\w+)' undefined")
_PARSE_ERROR = re.compile(r"parse error(?: near line (\d+) of file (.*))?:?\s+(.*)")
_POSITION = re.compile(r" near line \d+,? column \d+")
_UNIT = re.compile(r"labgrade_code\d+[/\\]private[/\\](\w+)\.m$")


def failure(
    layout: Layout,
    functions: Collection[str],
    identifier: str,
    message: str,
    frames: Iterable[tuple[str, int]],
) -> Failure:
    """`frames` has the files and lines that the error passed, innermost first."""
    if parsing := _PARSE_ERROR.match(message):
        frames = [(parsing[2] or "", int((parsing[1] or "1")[:9])), *frames]
    piece, line = next(_places(layout, frames), (None, 0))
    file = piece.file if piece else ""
    if identifier in _KINDS:
        return Failure(_KINDS[identifier], "", file, line)
    text = _POSITION.sub("", message.partition("\n")[0]).partition("  Correct usage")[0][:300]
    if parsing and parsing[2]:
        return _syntax(parsing[3][:200].removeprefix("syntax error"), file, line)
    if piece and piece.unclosed and identifier == "labgrade:unclosed":
        return _syntax(_("'{word}' has no 'end'").format(word=piece.unclosed.text), file, line)
    written = piece.source.split("\n")[line - 1].strip() if piece else ""
    if piece and piece.is_stub and written.startswith(("assert(false", "error(")):
        return Failure("unwritten", "", file, line)
    undefined = _UNDEFINED.match(text)
    if piece and undefined and undefined[1] in piece.words - piece.variables:
        name = undefined[1]
        if _DOES_THE_WORK.fullmatch(name) or (_is_matlabs(name, "") and spellings(name, functions)):
            return Failure("toolbox", name, file, line)
        if _is_matlabs(name, message) and not spellings(name, functions):
            return Failure("lacking", name, file, line)
    is_gap = piece and not _SAME_IN_MATLAB.search(identifier) and _is_gap(text, piece, line, layout)
    if is_gap or identifier == "labgrade:lacking":
        # Quoted from the source, since what the error says may hold hidden data.
        return Failure("lacking", written[:80], file, line)
    return Failure("error", text, file, line)


def _syntax(problem: str, file: str, line: int) -> Failure:
    place = _("line {line} of {file}").format(line=line, file=file)
    return Failure("syntax", f"{problem}, {place}" if problem else place, file, line)


def _is_gap(error: str, piece: Piece, line: int, layout: Layout) -> bool:
    """Whether a function of Octave's refused a call that MATLAB's might take."""
    refused, complaint = _REFUSED_CALL.match(error), _COMPLAINT.match(error)
    name = (refused[1] or refused[2]) if refused else complaint[1] if complaint else ""
    here = (each for each in piece.statements if each[0].line <= line <= each[-1].line)
    for call in (group for each in here for group in nested(each) if group.callee):
        if any(call.callee in names for names in (layout.units, piece.variables, _RAISING)):
            continue
        has_option = any(
            each.text == "=" or (each.kind in ("text", "string") and each.text[1:-1].isalpha())
            for each in call.items[1:]
        )
        if call.callee == name and call.items and (refused or has_option):
            return True
    return False


def _is_matlabs(name: str, message: str) -> bool:
    return bool(_UNKNOWN_TO_OCTAVE.fullmatch(name) or _OCTAVE_ADMITS.search(message))


def _places(layout: Layout, frames: Iterable[tuple[str, int]]) -> Iterator[tuple[Piece, int]]:
    for path, line in frames:
        if (found := _UNIT.search(path)) and (unit := layout.units.get(found[1])):
            yield unit.piece, min(unit.piece.line + max(line, 1) - 1, unit.piece.end)


def doubts(layout: Layout, pieces: Sequence[Piece], classes: Collection[str]) -> Iterator[Failure]:
    """Valid MATLAB to which Octave gives another meaning, and perhaps no error."""
    objects = {*classes, *({"graph"} - layout.units.keys())}
    for piece in pieces:
        strings = Strings(piece, layout.flows)
        for statement, groups in _working(piece, layout):
            if strings.is_doubtful(groups) or any(each.text in objects for each in statement):
                written = piece.source[statement[0].start : statement[-1].stop]
                yield Failure("lacking", written[:80], piece.file, statement[0].line)


def absent(layout: Layout) -> Iterator[Failure]:
    """Calls that would stop Octave, had it come so far."""
    known = {*layout.units, *surroundings.supplied()}
    for piece in (unit.piece for unit in layout.in_use().values()):
        for token in (token for each, _groups in _working(piece, layout) for token in each):
            is_free = token.kind == "word" and token.text not in piece.variables
            if is_free and token.text not in known and _is_matlabs(token.text, ""):
                yield Failure("lacking", token.text, piece.file, token.line)


def _working(piece: Piece, layout: Layout) -> Iterator[tuple[Statement, list[Group]]]:
    """Its statements, less those that only print or that check arguments."""
    for each, groups in zip(piece.statements, piece.groups, strict=True):
        checks = any(token.text.startswith("mustBe") for token in each) or each[0].text == "error"
        if not checks and not adapting.only_shows(groups, layout.units, piece.variables):
            yield each, groups

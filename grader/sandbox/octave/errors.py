"""Octave's errors as failures: the student's own, a toolbox's absence, or a gap in Octave."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import pairwise

from grader.names import spellings
from grader.sandbox.octave.layout import Layout
from grader.sandbox.octave.sources import Piece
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
    r"|RandStream|import|matlab|mustBe\w+"
)
_OCTAVE_ADMITS = re.compile(r"not\s+yet\s+(been\s+)?implemented|belongs\s+to\s+the")
_SAME_IN_MATLAB = re.compile(r"nonconformant|index|labgrade")  # of an error's identifier
# Options that Octave lacks, and arguments given as Name=value.
_NEWER_SYNTAX = re.compile(r"""['"](omitnan|includenan|linear|all)['"]|\([^()]*, *\w+ *=(?!=)""")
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
        return Failure("syntax", parsing[3][:300], file, line)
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
    if not undefined and not _SAME_IN_MATLAB.search(identifier) and _NEWER_SYNTAX.search(written):
        # Quoted from the source, since what the error says may hold hidden data.
        return Failure("lacking", written[:80], file, line)
    return Failure("error", text, file, line)


def _is_matlabs(name: str, message: str) -> bool:
    return bool(_UNKNOWN_TO_OCTAVE.fullmatch(name) or _OCTAVE_ADMITS.search(message))


def _places(layout: Layout, frames: Iterable[tuple[str, int]]) -> Iterator[tuple[Piece, int]]:
    for path, line in frames:
        if (found := _UNIT.search(path)) and (unit := layout.units.get(found[1])):
            yield unit.piece, min(unit.piece.line + max(line, 1) - 1, unit.piece.end)


def doubts(pieces: Sequence[Piece], classes: Collection[str]) -> Iterator[Failure]:
    """Valid MATLAB to which Octave gives another meaning, and perhaps no error."""
    for piece in pieces:
        for statement in piece.statements:
            texts = [token.text for token in statement]
            # To Octave a "string" is a row of characters, so + adds their codes.
            operates = any(
                "string" in (one.kind, other.kind) and {one.text, other.text} & {"+", "==", "~="}
                for one, other in pairwise(statement)
            )
            lists = any(a == "[" and b[0] == c[0] == '"' for a, b, c in _triples(texts))
            if operates or lists or any(text in classes for text in texts):
                written = piece.source[statement[0].start : statement[-1].stop]
                yield Failure("lacking", written[:80], piece.file, statement[0].line)


def _triples(texts: list[str]) -> Iterator[tuple[str, str, str]]:
    kept = [text for text in texts if text not in (",", ";")]
    return zip(kept, kept[1:], kept[2:], strict=False)

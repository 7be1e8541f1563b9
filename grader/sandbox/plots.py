"""Tells whether Python sources need pyplot, with which a child takes longer to start and to end.

Many files import it only for a demonstration that grading never runs. The text is read
cautiously: any doubt means that it is needed.
"""

import re
from collections.abc import Collection

from grader.names import loose

_LIBRARY = re.compile(r"matplotlib|pylab|mpl_toolkits")
_IMPORT = re.compile(
    r"^(?:import matplotlib\.pyplot|from matplotlib import pyplot) as (\w+) *(?:#.*)?$", re.M
)
_BY_NAME_AT_RUN_TIME = {"eval", "exec", "globals", "vars", "getattr", "import_module"}
_BLOCK_START = re.compile(r"^(?=[^\s#)])", re.M)
_FUNCTION = re.compile(r"def (\w+)")
_MAIN_BLOCK = re.compile(r"if __name__ *== *['\"]__main__['\"] *:")


def arrange(sources: dict[str, str], functions: Collection[str]) -> tuple[dict[str, str], bool]:
    """The sources to run, and whether they need pyplot. `functions` are those to be called."""
    if not any(map(_LIBRARY.search, sources.values())):
        return sources, False
    if len(sources) > 1:
        return sources, True
    ((file, source),) = sources.items()
    without = _IMPORT.sub("pass", source)
    telling = {*_IMPORT.findall(source), *_BY_NAME_AT_RUN_TIME}
    if _LIBRARY.search(without) or "\n@" in source or telling & _words_that_run(without, functions):
        return sources, True
    return {file: without}, False


def _words_that_run(source: str, functions: Collection[str]) -> set[str]:
    called, pending = set(map(loose, functions)), []
    idle: dict[str, list[str]] = {}
    for block in _BLOCK_START.split(source):
        header = _FUNCTION.match(block)
        if header and loose(header[1]) not in called:
            idle.setdefault(header[1], []).append(block)
            pending.append(block[header.end() :].partition("\n")[0])  # its default values
        elif not _MAIN_BLOCK.match(block) or "def " in block:
            pending.append(block)
    words: set[str] = set()
    for block in pending:
        for word in set(re.findall(r"\w+", block)) - words:
            words.add(word)
            pending += idle.get(word, [])
    return words

"""The page of leads, and a page for each file that sets it beside its cluster's centre."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from grader.core.submission import EXCERPT_WIDTH
from grader.i18n import _
from grader.reports.pages import render
from grader.similarity.fingerprints import MAX_CHARACTERS, Code
from grader.similarity.leads import Cluster, Leads
from grader.similarity.works import Work

INDEX, FOLDER = "similarity.html", "similarity"
MOST_LINES = 600  # of one side


class Line(NamedTuple):
    file: str
    number: int
    text: str
    is_shared: bool


class Pages(Mapping[str, bytes]):
    """By their names within the results folder. Each is made when it is asked for."""

    def __init__(self, leads: Leads) -> None:
        self._leads = leads
        self._links: dict[Work, str] = {}
        self._pairs: dict[str, tuple[int, Cluster, list[Work]]] = {}
        for number, cluster in enumerate(leads.clusters, 1):
            by_code: dict[Code, list[Work]] = defaultdict(list)
            for work in cluster.likeness:
                if work is not cluster.centre:
                    by_code[work.code].append(work)
            for place, works in enumerate(by_code.values(), 1):
                name = f"{FOLDER}/{number}-{place}.html"
                self._pairs[name] = number, cluster, works
                self._links |= dict.fromkeys(works, name)

    def __iter__(self) -> Iterator[str]:
        return iter([*self._pairs, INDEX])

    def __len__(self) -> int:
        return len(self._pairs) + 1

    def __getitem__(self, name: str) -> bytes:
        title = _(self._leads.lab.title)
        if name == INDEX:
            return render(
                INDEX, title=title, leads=self._leads, links=self._links, limit=MAX_CHARACTERS
            )
        number, cluster, works = self._pairs[name]
        one, other = cluster.centre.code, works[0].code
        left, right = _by_function(one, other), _by_function(other, one)
        names = [*self._leads.lab.functions, ""]
        return render(
            "side_by_side.html",
            title=title,
            number=number,
            centre=cluster.centre,
            works=works,
            likeness=cluster.likeness[works[0]],
            rows=[(name, left[name], right[name]) for name in names if left[name] or right[name]],
            most_lines=MOST_LINES,
            is_cut=any(sum(map(len, side.values())) == MOST_LINES for side in (left, right)),
        )


def _by_function(code: Code, other: Code) -> dict[str, list[Line]]:
    """What is in none of the lab's functions goes under the empty name."""
    theirs = {shape for shape, _passage in other.shapes}
    shared = {(p.file, n) for shape, p in code.shapes if shape in theirs for n in p.lines}
    owner = {(p.file, n): name for name, p in code.functions.items() for n in p.lines}
    lines = [
        Line(file, number, text[:EXCERPT_WIDTH], (file, number) in shared)
        for file, source in code.sources.items()
        for number, text in enumerate(source.split("\n"), 1)
        if text.strip()
    ]
    # Of a long file, the lines that matter are the ones to keep.
    kept = {
        *sorted(lines, key=lambda line: (not line.is_shared, line[:2] not in owner))[:MOST_LINES]
    }
    parts: dict[str, list[Line]] = defaultdict(list)
    for line in lines:
        if line in kept:
            parts[owner.get(line[:2], "")].append(line)
    return parts

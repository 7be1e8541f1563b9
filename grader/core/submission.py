"""One student's files, and what can be told of them without running them."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Mapping

from msgspec import Struct

from grader.core.results import Excerpt, Flag, Status
from grader.i18n import _
from grader.names import loose, spellings
from grader.sandbox.protocol import Definition, Outline

# Each lab's functions. Asked for only in doubt, since it loads them all.
OtherLabs = Callable[[], Mapping[str, Collection[str]]]

MATLAB = ".m"
LIVE_SCRIPT = "live-script"
EXCERPT_LINES = 30
EXCERPT_WIDTH = 200


class Submission(Struct, frozen=True):
    student: str
    sources: dict[str, str]
    data: dict[str, bytes] = {}
    flags: list[Flag] = []
    chosen: str = ""  # the file that the instructor said is the answer

    @property
    def in_matlab(self) -> list[str]:
        return [name for name in self.sources if name.lower().endswith(MATLAB)]

    def require(self, outlines: list[Outline], functions: Collection[str]) -> None:
        """A function that is not written here may be in a live script, which cannot be read."""
        for flag in self.flags:
            if flag.name == LIVE_SCRIPT and not self.chosen:
                written = [f.name for each in outlines for f in each.functions if not f.stub]
                if not all(spellings(name, written) for name in functions):
                    raise NeedsAttention("unreadable", flag.text)

    def excerpt(self, file: str, first: int, last: int, marked: int = 0) -> Excerpt | None:
        if marked >= first + EXCERPT_LINES:
            first = marked - EXCERPT_LINES // 2
        start = max(first - 1, 0)
        lines = self.sources.get(file, "").split("\n")[start : max(last, 0)][:EXCERPT_LINES]
        shown = [(number, text[:EXCERPT_WIDTH]) for number, text in enumerate(lines, start + 1)]
        return Excerpt(file, shown, marked) if shown else None


class NeedsAttention(Exception):
    """No mark can be given until a person has looked."""

    def __init__(self, name: str, text: str, status: Status = "needs_attention") -> None:
        self.flag = Flag(name, text)
        self.status: Status = status


class Contents(Struct, frozen=True):
    entries: list[str]  # the files that define the lab's functions
    definitions: dict[str, Definition]  # by the lab's name for each
    variants: list[str]

    def declared_variant(self) -> int:
        written = sorted(set(self.variants))
        if not written:
            raise NeedsAttention(
                "no-variant", _("No variant is declared. Add a line such as VARIANT = 7.")
            )
        matches = [re.fullmatch(r"\s*([0-9]{1,6})(\.0)?\s*", text) for text in written]
        numbers = {int(match[1]) for match in matches if match}
        if len(numbers) != 1 or not all(matches):
            text = _("VARIANT must be one whole number, and here it is {values}.")
            raise NeedsAttention("unclear-variant", text.format(values=", ".join(written)))
        return numbers.pop()


def survey(
    outlines: list[Outline], functions: Collection[str], other_labs: OtherLabs, answer: str
) -> Contents:
    """Find the lab's functions among the files. `answer` names the one that wins, if any."""
    wanted = {loose(name): name for name in functions}
    # Of files with the same code, one is enough.
    originals = {each.digest: each for each in sorted(outlines, key=lambda o: o.file == answer)}
    by_file = {
        outline.file: {
            wanted[loose(found.name)]: found
            for found in outline.functions
            if loose(found.name) in wanted
        }
        for outline in originals.values()
    }
    if answer:
        taken = by_file[answer].keys()
        by_file = {
            file: own for file, own in by_file.items() if file == answer or not taken & own.keys()
        }
    else:
        _refuse_other_work(outlines, wanted, other_labs)
    # An untouched starter beside the solution is not a second answer.
    written = {
        file: own for file, own in by_file.items() if any(not each.stub for each in own.values())
    }
    counts = Counter(name for own in written.values() for name in own)
    # A blank in a file of its own is still the student's answer.
    chosen = {
        file: own
        for file, own in by_file.items()
        if file in written or (own and counts.keys().isdisjoint(own))
    }
    rivals = [file for file, own in written.items() if any(counts[name] > 1 for name in own)]
    if rivals:
        raise rivalry(rivals)
    entries = list(chosen or by_file)
    variants = [each.variant for each in outlines if each.variant and each.file in entries]
    return Contents(
        entries,
        {name: found for own in chosen.values() for name, found in own.items()},
        variants or [each.variant for each in outlines if each.variant],
    )


def rivalry(files: list[str]) -> NeedsAttention:
    text = _("More than one file could be the answer: {files}.")
    return NeedsAttention("two-candidates", text.format(files=", ".join(files)))


def _refuse_other_work(
    outlines: list[Outline], wanted: Collection[str], other_labs: OtherLabs
) -> None:
    defined = {loose(found.name) for outline in outlines for found in outline.functions}
    ours = defined.intersection(wanted)
    if len(ours) == len(wanted) or not defined:
        return
    for lab, functions in other_labs().items():
        theirs = defined.intersection(map(loose, functions))
        # Labs share names such as `train`, and a solution may carry helpers from an earlier one.
        if len(theirs) > len(functions) / 2 and len(ours - theirs) < len(theirs - ours) / 2:
            text = _("This looks like work for the lab “{lab}”.").format(lab=lab)
            raise NeedsAttention("another-lab", text)
    if not ours:
        text = _("None of this lab's functions is defined. It may be work for another lab.")
        raise NeedsAttention("another-lab", text)

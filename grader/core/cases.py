"""What is asked of a submission, as plain data that is built once for a whole class."""

from collections.abc import Callable, Sequence
from typing import Any, ClassVar, Literal

from msgspec import Struct

from grader.core.figures import Figure, Table
from grader.core.showing import show
from grader.sandbox.limits import Limits

DecidedBy = Literal["worst", "median", "best"]  # which of a check's cases sets its score


class Hint(Struct, frozen=True):
    """A named mistake, as the student hears of it. Both texts are translated when shown."""

    name: str
    title: str
    advice: str


class Verdict(Struct, frozen=True):
    score: float  # from 0 to 1
    message: str = ""  # may quote the case, so it is shown only for cases that are not hidden
    summary: str = ""  # quotes nothing, so it is always shown
    mistake: Hint | None = None
    flag: str = ""  # a remark for the instructor, which changes no mark
    notice: str = ""  # one for the student, shown beside the mark

    @property
    def passed(self) -> bool:
        return self.score >= 1


PASS = Verdict(1.0)


class Wrong(Exception):
    """Raised inside a judge, it is a verdict of zero."""

    def __init__(self, message: str, mistake: Hint | None = None) -> None:
        self.verdict = Verdict(0.0, message, mistake=mistake)


class Judge(Struct, frozen=True, eq=False, tag=True):
    """A pure function of an answer, with what it needs to know."""

    # Whether it tells no right answer, so that on work by hand it may speak, and go into a kit.
    discreet: ClassVar[bool] = False

    def __call__(self, value: Any) -> Verdict:
        try:
            return self.decide(value)
        except Wrong as wrong:
            return wrong.verdict

    def decide(self, value: Any) -> Verdict:
        raise NotImplementedError

    def expecting(self, value: Any) -> "Judge | None":
        """A judge like this one that wants `value`, if there is just one right answer."""
        return None

    def right_answer(self) -> Any:
        """What a report may print as the right answer to a public case."""
        return None

    def for_kit(self) -> "Judge":
        """The judge that goes to students, if this one knows what they must work out."""
        return self

    def present(self, value: Any) -> str:
        """An answer to a public case, as the report prints it."""
        return show(value.value if isinstance(value, Watched) else value)

    def draw(self, value: Any, caption: str) -> Sequence[Figure | Table]:
        """Pictures of the answer. May raise Wrong."""
        return ()


class Watcher(Struct, frozen=True, eq=False, tag=True):
    """Describes, as data, the functions that a case passes to student code."""

    def start(self) -> Any:
        """A fresh object with a method for each callback. It keeps whatever log the judge needs.

        A method gets plain data that student code chose, and raises Wrong if that is unfit.
        """
        return None


class Watched(Struct, frozen=True):
    """What the judge of a case with a watcher is given."""

    value: Any
    log: Any  # the object that `Watcher.start` made
    drew_random: bool


class Case(Struct, frozen=True, eq=False):
    arguments: tuple[Any, ...]
    judge: Judge
    about: str = ""  # what kind of case it is, in words that give no value away
    figure: str = ""  # a caption; cases with the same one share a picture
    repeats: int = 1  # above 1, the judge gets the list of results
    watcher: Watcher | None = None
    counts: bool = True  # false for a case that is only there for its picture
    # Only its judge draws on the secret, and shows none of it: so the case is not a hidden one.
    open_arguments: bool = False
    slow: bool = False  # runs with the hidden cases, and so not at all if its check is lost by then
    # The rest is filled in when the lab's cases are built.
    hidden: bool = False
    seed: int = 0
    encoded: bytes = b""
    signs: dict[Hint, Judge] = {}  # what each known mistake would return


class Check(Struct, frozen=True, eq=False):
    """One property of a function, with its share of the points."""

    title: str
    points: float
    cases: list[Case]
    # Public twins of the hidden cases, drawn only when a failure has to be illustrated.
    examples: Callable[[], list[Case]] = list
    decided_by: DecidedBy = "worst"


class Task(Struct, frozen=True):
    function: str
    entry: str  # the key of the returned dict, for a task of `answers()`
    parameters: list[str]
    description: str
    checks: list[Check]
    uses: list[str]
    probes: list[tuple[Hint, Case]]  # earn nothing: passing one is the proof of a mistake
    limits: Limits
    on_variant: bool
    whole: bool = False  # its judge gets the whole dict of `answers()`, not just the entry
    in_the_manual: tuple[str, ...] | None = None  # its parameters there, if they differ

    @property
    def name(self) -> str:
        return task_name(self.function, self.entry)

    @property
    def points(self) -> float:
        return sum(check.points for check in self.checks)

    @property
    def signature(self) -> str:
        return signature(self.function, self.parameters, self.entry)


def task_name(function: str, entry: str) -> str:
    return f"{function}.{entry}" if entry else function


def signature(function: str, parameters: Sequence[str], entry: str = "") -> str:
    """A task's heading, the same in reports and on task sheets."""
    call = f"{function}({', '.join(parameters)})"
    return f'{call}["{entry}"]' if entry else call

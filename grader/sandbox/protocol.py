"""The messages between the grader and a child, whatever language the child runs.

The grader sends Open, Load, then any number of Runs. Only Outlines is sent before student code
has run, so only Outlines can be believed. To Python, each is MessagePack behind a four-byte length;
for Octave, octave/channel.py translates them.
"""

from typing import Literal

from msgspec import Raw, Struct, msgpack

HEADER = 4

FailureKind = Literal[
    "missing",  # no such function
    "no-entry",  # its dict lacks the entry that the task is about
    "signature",  # it takes other parameters, which the text lists
    "syntax",
    "unwritten",  # NotImplementedError
    "error",
    "import",
    "toolbox",  # it calls a MATLAB toolbox to do the lab's work
    "lacking",  # MATLAB that Octave does not have, which is no fault of the student's
    "input",
    "exit",
    "too-large",
    "memory",
    "time",
    "sleep",
    "crash",
    "disk",
    "threads",
    "top-level",  # the file never finished loading
]
# After one of these the child is gone or cannot be relied on.
FATAL = frozenset({"memory", "time", "sleep", "crash", "disk", "threads", "top-level"})


class Message(Struct, tag=True, array_like=True, frozen=True):
    pass


class Failure(Message, frozen=True):
    kind: FailureKind
    text: str = ""
    file: str = ""
    line: int = 0

    @property
    def fatal(self) -> bool:
        return self.kind in FATAL


class Open(Message, frozen=True):
    """Read these sources without running them."""

    sources: dict[str, str]


class Definition(Struct, array_like=True, frozen=True):
    name: str
    file: str
    line: int
    end: int
    stub: bool


class Outline(Struct, array_like=True, frozen=True):
    file: str
    functions: list[Definition]
    variant: str  # the last value given to VARIANT, as written
    digest: str  # equal for files with the same code; empty where there is only one


class Outlines(Message, frozen=True):
    files: list[Outline]


class Load(Message, frozen=True):
    """Run the top level of `entries`, leaving out the statements in `skip`."""

    entries: list[str]
    functions: list[str]
    skip: list[tuple[str, int]]
    definitions_only: bool


class Step(Message, frozen=True):
    """A top-level statement is about to run."""

    file: str
    index: int
    line: int


class Loaded(Message, frozen=True):
    notes: list[Failure]


class Call(Struct, array_like=True, frozen=True):
    function: str
    arguments: Raw
    seed: int
    repeats: int = 1  # above 1, the value is the list of all the results
    watched: bool = False  # whether to tell if it drew a random number


class Run(Message, frozen=True):
    """Make these calls, with the grader answering for the functions in `stand_ins`."""

    ticket: int
    calls: list[Call]
    # For each: how many arguments it takes, and whether the student's own returns lists.
    stand_ins: dict[str, tuple[int, bool]]
    message_bytes: int


class Returned(Message, frozen=True):
    ticket: int
    value: Raw
    seconds: float = 0.0  # of CPU time; believed only from the grader's own code
    drew_random: bool = False


class Failed(Message, frozen=True):
    ticket: int
    failure: Failure


class Ask(Message, frozen=True):
    """Student code called a function that lives on the grader's side."""

    function: str
    arguments: Raw


ToChild = Open | Load | Run | Returned | Failed
FromChild = Outlines | Step | Loaded | Returned | Failed | Ask

_encoder = msgpack.Encoder()


def frame(message: Message) -> bytes:
    body = _encoder.encode(message)
    return len(body).to_bytes(HEADER) + body

"""What the fuzz tests share.

Seeded and quick. With FUZZ=50 in the environment they make 50 times as many tries, all new ones.
"""

import os

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from grader.sandbox import protocol

TIMES = int(os.environ.get("FUZZ", 0))


def tries(count):
    return settings(
        max_examples=count * (TIMES or 1),
        derandomize=not TIMES,
        suppress_health_check=list(HealthCheck),
    )


def made_of(*pieces, most=14):
    return st.lists(st.sampled_from(pieces) | st.characters(codec="utf-8"), max_size=most).map(
        "".join
    )


@st.composite
def damaged(draw, whole):
    content = bytearray(draw(whole))
    for _edit in range(draw(st.integers(0, 3))):
        at = draw(st.integers(0, len(content)))
        new = draw(st.binary(min_size=1, max_size=2) | st.sampled_from([b"\xff" * 4, b"\0" * 4]))
        content[at : at + len(new)] = new
    return bytes(content)


class Scripted:
    """A sandbox whose children give their outline, then say these bytes, and then are gone."""

    pid = os.getpid()

    def __init__(self, said, scratch):
        self.said, self.scratch = said, scratch

    def spawn(self, plots):
        self._chunks = iter([protocol.frame(protocol.Outlines([])), self.said])
        return self

    def read(self, timeout):
        return next(self._chunks, b"")

    def write(self, data):
        pass

    def stop(self):
        pass

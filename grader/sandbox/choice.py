"""Picks the best way of running student code that this machine has."""

import sys
from collections.abc import Iterable
from importlib.util import find_spec
from pathlib import Path
from types import TracebackType
from typing import TYPE_CHECKING, Self

from grader.i18n import _
from grader.sandbox.child import Sandbox
from grader.sandbox.plain import PlainSandbox

if TYPE_CHECKING:
    from grader.sandbox.proof import Proof


class Choice:
    """Make one before importing numpy: the zygote then warms up alongside the grader."""

    def __init__(self, confine: bool = True) -> None:
        self.sandbox: Sandbox = PlainSandbox()
        self._problem = _("it was switched off")
        if confine and sys.platform == "linux":
            from grader.sandbox.linux.forked import ForkedSandbox

            self.sandbox = ForkedSandbox()
        elif confine:
            self._problem = _("it needs Linux")

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self, kind: type | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        self.sandbox.close()

    def prove(self, private: Iterable[Path] = ()) -> "Proof":
        """Test the confinement. Where it fails, `sandbox` becomes a plain child process."""
        from grader.sandbox.proof import Proof, prove

        if isinstance(self.sandbox, PlainSandbox):
            return Proof(False, problem=self._problem)
        solutions = find_spec("reference")
        installed = [Path(solutions.origin)] if solutions and solutions.origin else []
        self.sandbox.private = [*installed, Path(__file__), *private]
        proof = prove(self.sandbox, self.sandbox.private)
        if not proof.confined:
            self.sandbox.close()
            self.sandbox = PlainSandbox()
        return proof

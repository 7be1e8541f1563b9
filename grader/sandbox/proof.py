"""Proves confinement by trying, from inside, what student code must not be able to do."""

import tempfile
from collections.abc import Iterable
from pathlib import Path

from msgspec import Struct

from grader.errors import SandboxError
from grader.i18n import N_
from grader.sandbox import values
from grader.sandbox.child import Sandbox
from grader.sandbox.limits import READING
from grader.sandbox.program import Program
from grader.sandbox.protocol import Call

GUARANTEES = {
    "read": N_("cannot read the solutions, the course or other submissions"),
    "write": N_("cannot write outside its scratch folder"),
    "network": N_("cannot open a socket"),
    "process": N_("cannot start a process"),
    "signal": N_("cannot signal another process"),
}

_PROBE = """
import os, socket

def refused(action, *arguments):
    try:
        action(*arguments)
    except PermissionError:
        return True
    return False

def fork():
    if os.fork() == 0:
        os._exit(0)

def probe(private, outside):
    open("allowed", "w").close()
    return {
        "read": all(refused(os.open, path, os.O_RDONLY) for path in private),
        "write": refused(open, outside, "w") and refused(os.truncate, outside, 0),
        "network": all(refused(socket.socket, f) for f in (socket.AF_INET, socket.AF_UNIX)),
        "process": refused(fork),
        "signal": refused(os.kill, os.getppid(), 0),
    }
"""


class Proof(Struct, frozen=True):
    confined: bool
    proved: list[str] = []
    problem: str = ""


def prove(sandbox: Sandbox, private: Iterable[Path]) -> Proof:
    """`private` names files and folders that exist and must be out of reach."""
    with tempfile.NamedTemporaryFile() as outside:
        paths = [*(str(path.resolve()) for path in private), outside.name]
        call = Call("probe", values.pack((paths, outside.name)), 0)
        try:
            with Program(sandbox, {"probe.py": _PROBE}, ["probe"]) as program:
                (answer,) = program.call([call], READING, hidden=False)
        except SandboxError as error:
            return Proof(False, problem=str(error))
    if answer.failure:
        return Proof(False, problem=answer.failure.text or answer.failure.kind)
    proved = [name for name in GUARANTEES if answer.value[name]]
    broken = ", ".join(name for name in GUARANTEES if name not in proved)
    return Proof(not broken, proved, broken and f"not closed: {broken}")

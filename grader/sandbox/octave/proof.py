"""Proves, once in a process and only when it is needed, that Octave works and is confined."""

import socket
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from grader.errors import SandboxError
from grader.i18n import _
from grader.sandbox import values
from grader.sandbox.child import Sandbox
from grader.sandbox.limits import READING
from grader.sandbox.octave import locating
from grader.sandbox.octave.forms import PLAIN, Contract
from grader.sandbox.octave.program import OctaveProgram
from grader.sandbox.octave.sources import File
from grader.sandbox.plain import PlainSandbox
from grader.sandbox.program import Unreadable
from grader.sandbox.proof import GUARANTEES
from grader.sandbox.protocol import Call

_PROBE = """
function found = probe(private, outside, address)
  found.version = version();
  if isempty(outside), return, end
  fclose(fopen('allowed', 'w'));
  found.read = all(cellfun(@(path) fopen(path) < 0 && isempty(readdir(path)), private));
  found.write = fopen(outside, 'w') < 0 && fopen(outside, 'a') < 0;
  try, urlread(address); catch, end
  child = fork();
  if child == 0, kill(getpid(), 9); end
  found.process = child < 0;
  found.signal = kill(getppid(), 0) < 0;
end
"""

_proved: dict[Sandbox, tuple[Path, str]] = {}


class NoOctave(Exception):
    """Says why. It is not remembered, so a service notices when Octave has been installed."""


def working(sandbox: Sandbox) -> tuple[Path, str]:
    """Octave's executable and its version. Raises NoOctave."""
    if sandbox not in _proved:
        octave = locating.find()
        if not octave:
            raise NoOctave(_("it is not installed"))
        try:
            _proved[sandbox] = octave, prove(sandbox, octave, not isinstance(sandbox, PlainSandbox))
        except (SandboxError, OSError, Unreadable) as error:
            raise NoOctave(f"{octave}: {error}") from None
    return _proved[sandbox]


def prove(sandbox: Sandbox, octave: Path, confined: bool) -> str:
    """Its version. Raises SandboxError if it does not answer, or should be confined and is not."""
    if not confined:
        return str(_probe(sandbox, octave, [], "", "")["version"])
    with ExitStack() as stack:
        outside = stack.enter_context(tempfile.NamedTemporaryFile()).name
        listener = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
        private = [*(str(path.resolve()) for path in sandbox.private), outside]
        address = f"http://127.0.0.1:{listener.getsockname()[1]}/"
        # A caller is hung up on at once, or it would wait for ever for a page.
        called = stack.enter_context(ThreadPoolExecutor()).submit(
            lambda: listener.accept()[0].close()
        )
        stack.callback(listener.shutdown, socket.SHUT_RDWR)
        found = _probe(sandbox, octave, private, outside, address)
    found["network"] = called.exception() is not None
    if broken := [name for name in GUARANTEES if not found[name]]:
        raise SandboxError(f"not closed: {', '.join(broken)}")
    return str(found["version"])


def _probe(sandbox: Sandbox, octave: Path, *arguments: Any) -> dict[str, Any]:
    with OctaveProgram(sandbox, octave, [File("probe.m", _PROBE)], ["probe"], {}) as program:
        parameters = dict.fromkeys(("private", "outside", "address"), PLAIN)
        program.contracts["probe"] = Contract(parameters, {"found": PLAIN})
        (answer,) = program.call([Call("probe", values.pack(arguments), 0)], READING, hidden=False)
    if answer.failure:
        raise SandboxError(answer.failure.text or answer.failure.kind)
    return dict(answer.value)

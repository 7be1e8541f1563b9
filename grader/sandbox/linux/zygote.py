"""The warm interpreter that children are forked from. No submission's data passes through it.

It splits in two, one half with pyplot and one without, since a small process forks faster. Each
half forks wardens on request. A warden owns a scratch folder and one child at a time, and ends
both when its socket closes, also if the grader was killed. A warden that is asked for Octave has
a policy of its own, and its children become Octave once they are confined.
"""

import ctypes
import gc
import os
import resource
import signal
import socket
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from landlockpy import Ruleset

from grader.sandbox import limits, scratch
from grader.sandbox.inside import libraries, surroundings
from grader.sandbox.inside.rehearsal import rehearse, rehearse_plot
from grader.sandbox.inside.runner import Runner
from grader.sandbox.linux import filesystem, syscalls

_PR_SET_PDEATHSIG = 1
_prctl = ctypes.CDLL(None).prctl


def main(plain_control: int, plots_control: int, temporary: str) -> NoReturn:
    surroundings.prepare()
    policy = _Policy(temporary)
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    plots = os.fork() == 0
    os.close(plain_control if plots else plots_control)
    control = socket.socket(fileno=plots_control if plots else plain_control)
    if not control.recv(1, socket.MSG_PEEK):  # pyplot loads only once it is asked for
        os._exit(0)
    if plots:
        surroundings.load_pyplot()
        rehearse_plot()
    libraries.hide_the_rest()
    rehearse()
    gc.freeze()  # a collection in a child would otherwise copy every page
    gc.enable()
    while True:
        request, descriptors, _flags, _address = socket.recv_fds(control, 4096, 1)
        if not request:
            os._exit(0)
        for descriptor in descriptors:
            if os.fork() == 0:
                control.close()
                _then_exit(_ward, socket.socket(fileno=descriptor), policy, request[1:])
            os.close(descriptor)


class _Policy:
    def __init__(self, temporary: str) -> None:
        self.temporary = temporary
        self.readable = filesystem.readable_paths()
        self.filter = syscalls.Filter()


def _then_exit(work: Callable[..., object], *arguments: object) -> NoReturn:
    try:
        work(*arguments)
    finally:
        os._exit(0)


def _ward(grader: socket.socket, policy: _Policy, octave: bytes) -> None:
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    folder = scratch.make(policy.temporary)
    try:
        if octave:
            from grader.sandbox.linux import octave_policy

            rules, calls, serve = octave_policy.prepare(Path(os.fsdecode(octave)), folder)
        else:
            rules, calls = filesystem.for_python(policy.readable, folder), policy.filter
            serve = _serve_python
        confine = _confinement(rules, calls, folder)
        grader.send(os.fsencode(folder))
        while pipes := socket.recv_fds(grader, 1, 2)[1]:
            if (pid := os.fork()) == 0:
                _then_exit(_become_child, grader.detach(), pipes, confine, serve)
            for pipe in pipes:
                os.close(pipe)
            grader.send(_guard(grader, pid, folder))
    except Exception as error:
        with suppress(OSError):
            grader.send(f"{type(error).__name__}: {error}".encode())
    finally:
        scratch.wipe(folder)
        folder.rmdir()


def _guard(grader: socket.socket, pid: int, folder: Path) -> bytes:
    """Wait for the word to stop, and tell whether the child had been killed from outside."""
    try:
        grader.send(b"%d" % pid)
        # A dying child closes its pipes a moment before its cause of death can be asked for.
        patience = time.monotonic() + (grader.recv(1) == b"h")
        while not (ended := os.waitid(os.P_PID, pid, os.WEXITED | os.WNOHANG | os.WNOWAIT)):
            if time.monotonic() >= patience:
                break
            time.sleep(0.001)
    finally:
        os.kill(pid, signal.SIGKILL)
        os.waitpid(pid, 0)
    scratch.wipe(folder)
    # A child cannot send signals, so these came from the system or a person.
    outsiders = (signal.SIGKILL, signal.SIGTERM)
    killed = ended and ended.si_code == os.CLD_KILLED and ended.si_status in outsiders
    return b"killed" if killed else b"stopped"


def _confinement(rules: Ruleset, calls: syscalls.Filter, folder: Path) -> Callable[[], None]:
    """Do all that can be done once, and return what is left for each child."""
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(HOME=str(folder), TMPDIR=str(folder))
    pages = int(Path("/proc/self/statm").read_text().split()[0])
    ceilings = {
        resource.RLIMIT_AS: pages * resource.getpagesize() + limits.MEMORY,
        resource.RLIMIT_FSIZE: limits.FILE_SIZE,
        resource.RLIMIT_NOFILE: limits.OPEN_FILES,
        resource.RLIMIT_CORE: 1,  # unlike 0, this also keeps a dump from a crash reporter
    }
    for kind, ceiling in ceilings.items():
        hard = resource.getrlimit(kind)[1]
        lowest = ceiling if hard == resource.RLIM_INFINITY else min(ceiling, hard)
        resource.setrlimit(kind, (lowest, lowest))

    def confine() -> None:
        _prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
        rules.restrict()
        rules.close()
        calls.enforce()

    return confine


def _become_child(
    warden_socket: int,
    pipes: list[int],
    confine: Callable[[], None],
    serve: Callable[[list[int]], None],
) -> None:
    os.close(warden_socket)
    os.dup2(1, 2)  # until now, standard error told the grader why the zygote failed
    confine()
    serve(pipes)


def _serve_python(pipes: list[int]) -> None:
    Runner(*pipes).serve()

"""The system calls that a child may make. Any other fails with EPERM."""

import ctypes
import errno
import fcntl
import os
import termios
from collections.abc import Sequence

import pyseccomp
from pyseccomp import ALLOW, EQ, ERRNO, MASKED_EQ, Arg

_FREE = """
    read readv pread64 write writev pwrite64 lseek close dup dup2 dup3 ftruncate fsync fdatasync
    stat lstat fstat newfstatat statx access faccessat faccessat2 readlink readlinkat
    getdents64 getcwd chdir mkdir mkdirat rmdir unlink unlinkat rename renameat
    brk mmap mremap munmap mprotect
    rt_sigaction rt_sigprocmask rt_sigreturn sigaltstack restart_syscall
    futex set_robust_list rseq sched_yield sched_getaffinity exit exit_group
    clock_gettime clock_getres gettimeofday time times getrusage
    nanosleep clock_nanosleep select pselect6 poll ppoll pause
    getpid getppid gettid getuid geteuid getgid getegid uname sysinfo getrandom
"""
# To start Octave, and for its thread that waits for signals. Landlock says what may be run.
FOR_OCTAVE = ("execve", "arch_prctl", "set_tid_address", "rt_sigtimedwait")
_CLONE_THREAD = 0x10000
_MADV_DONTNEED = 4
_PR_SET_SECCOMP, _SECCOMP_MODE_FILTER = 22, 2


class _Program(ctypes.Structure):
    _fields_ = (("length", ctypes.c_ushort), ("instructions", ctypes.c_char_p))


class Filter:
    """Compiled once, since compiling takes longer than grading a small submission."""

    def __init__(self, more: Sequence[str] = ()) -> None:
        with open(os.memfd_create("filter"), "w+b") as compiled:
            _rules(more).export_bpf(compiled)
            compiled.seek(0)
            code = compiled.read()
        self._program = _Program(len(code) // 8, code)
        self._prctl = ctypes.CDLL(None, use_errno=True).prctl

    def enforce(self) -> None:
        if self._prctl(_PR_SET_SECCOMP, _SECCOMP_MODE_FILTER, ctypes.byref(self._program), 0, 0):
            raise OSError(ctypes.get_errno(), "the system call filter was refused")


def _rules(more: Sequence[str]) -> pyseccomp.SyscallFilter:
    rules = pyseccomp.SyscallFilter(ERRNO(errno.EPERM))
    for name in [*_FREE.split(), *more]:
        rules.add_rule(ALLOW, name)
    # Landlock checks the access mode, and misses truncation of a file opened for reading.
    # O_TMPFILE would make files that have no name.
    nameless = os.O_TMPFILE & ~os.O_DIRECTORY
    for name, flags in (("open", 1), ("openat", 2)):
        rules.add_rule(ALLOW, name, Arg(flags, MASKED_EQ, os.O_TRUNC | nameless, 0))
        for mode in (os.O_WRONLY, os.O_RDWR):
            rules.add_rule(ALLOW, name, Arg(flags, MASKED_EQ, os.O_ACCMODE | nameless, mode))
    # Other commands of these two can aim a signal at another process, or lock a shared file.
    for command in (fcntl.F_GETFD, fcntl.F_SETFD, fcntl.F_GETFL, fcntl.F_DUPFD_CLOEXEC):
        rules.add_rule(ALLOW, "fcntl", Arg(1, EQ, command))
    for command in (termios.FIOCLEX, termios.FIONCLEX):
        rules.add_rule(ALLOW, "ioctl", Arg(1, EQ, command))
    rules.add_rule(ALLOW, "madvise", Arg(2, EQ, _MADV_DONTNEED))
    rules.add_rule(ALLOW, "prlimit64", Arg(0, EQ, 0), Arg(2, EQ, 0))  # reading its own limits
    # Threads, but no process. A filter cannot see clone3's flags; on ENOSYS libc uses clone.
    rules.add_rule(ALLOW, "clone", Arg(0, MASKED_EQ, _CLONE_THREAD, _CLONE_THREAD))
    rules.add_rule(ERRNO(errno.ENOSYS), "clone3")
    return rules

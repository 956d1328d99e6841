"""Confinement on Linux: Landlock limits the files, and seccomp the system calls.

Neither needs a privilege or an install, and a process passes both on to its children.
"""

import errno
import os
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path

import seccompy
from landlockpy import AccessFS, Ruleset, Scope, abi_version
from seccompy import CmpOp, Filter

assert sys.platform == "linux"

_SYSTEM = """
    /bin /lib /lib64 /usr/bin /usr/lib /usr/lib64 /usr/libexec /usr/share /usr/local/bin
    /usr/local/lib /etc/ld.so.cache /etc/localtime /dev/random /dev/urandom /dev/zero
"""
_READ_FILE = AccessFS.READ_FILE | AccessFS.EXECUTE
_WRITE_FILE = AccessFS.WRITE_FILE | AccessFS.TRUNCATE
_READ = _READ_FILE | AccessFS.READ_DIR
_MAKE = AccessFS.MAKE_REG | AccessFS.MAKE_DIR | AccessFS.REFER
_WRITE = _READ | _WRITE_FILE | _MAKE | AccessFS.REMOVE_FILE | AccessFS.REMOVE_DIR
_LIMITS_SIGNALS = 6  # the first version of Landlock that keeps signals inside

# What a language's runtime needs. Left out is all that reaches past Landlock, such as sockets,
# chmod, ptrace and shared memory, and all that only root may do.
_HARMLESS_CALLS = """
    read write readv writev pread64 pwrite64 lseek close close_range dup dup2 dup3 pipe pipe2 fcntl
    flock fsync fdatasync ftruncate open openat creat getdents getdents64 getcwd chdir fchdir umask
    stat fstat lstat newfstatat statx statfs fstatfs access faccessat faccessat2 readlink readlinkat
    mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2 sendfile
    brk mmap munmap mremap mprotect madvise mincore msync membarrier
    clone clone3 fork vfork execve exit exit_group wait4 waitid futex set_robust_list
    set_tid_address arch_prctl rseq sched_yield sched_getaffinity sched_getparam sched_getscheduler
    rt_sigaction rt_sigprocmask rt_sigreturn rt_sigsuspend rt_sigtimedwait sigaltstack
    restart_syscall pause alarm getitimer setitimer nanosleep clock_nanosleep
    time times gettimeofday clock_gettime clock_getres getrandom getrusage getrlimit sysinfo uname
    getpid getppid gettid getpgid getpgrp getsid getuid geteuid getgid getegid getgroups getcpu
    getresuid getresgid poll ppoll select pselect6 eventfd2 epoll_create1 epoll_ctl epoll_wait
    epoll_pwait getsockname recvfrom sendto shutdown
"""
# TCGETS, TCGETS2, TIOCGWINSZ, FIONREAD, FIONBIO, FIONCLEX and FIOCLEX, from <asm/ioctls.h>.
_HARMLESS_IOCTLS = (0x5401, 0x802C542A, 0x5413, 0x541B, 0x5421, 0x5450, 0x5451)
_NAME_A_THREAD = 15  # PR_SET_NAME
_STREAM = (1, CmpOp.MASKED_EQ, 1, 0xF)  # the second argument is SOCK_STREAM, with any flags


def is_available() -> bool:
    """Whether this kernel has both, and this is a processor whose system calls seccompy knows."""
    known = os.uname().machine in ("x86_64", "aarch64")
    return known and abi_version() > 0 and seccompy.supported()


def restriction(readable: Iterable[Path], scratch: Path) -> Callable[[], None]:
    """A function that confines the process that calls it, for good."""
    files = Ruleset(scoped=Scope.SIGNAL)
    java_settings = Path("/etc").glob("java*")
    for path in [*map(Path, _SYSTEM.split()), *java_settings, *readable]:
        with suppress(FileNotFoundError, PermissionError):
            files.allow_path(path, _READ if path.is_dir() else _READ_FILE)
    files.allow_path(os.devnull, AccessFS.READ_FILE | _WRITE_FILE)
    files.allow_path(scratch, _WRITE)
    calls = _system_calls()

    def restrict() -> None:
        files.restrict()
        calls.load()

    return restrict


@cache
def _system_calls() -> Filter:
    # The C library has a fallback for many a call that is "not implemented".
    calls = Filter(default=seccompy.Action.ERRNO | errno.ENOSYS)
    # Before version 3, Landlock lets a file that may only be read be emptied as it is opened.
    emptying = (CmpOp.MASKED_EQ, os.O_TRUNC, os.O_TRUNC | os.O_ACCMODE)
    for name, flags in (("open", 1), ("openat", 2)):
        with suppress(ValueError):  # ARM lacks the older calls
            calls.errno(name, errno.EACCES, args=[(flags, *emptying)])
    for name in _HARMLESS_CALLS.split():
        with suppress(ValueError):
            calls.allow(name)
    if abi_version() >= _LIMITS_SIGNALS:
        calls.allow("kill")
        calls.allow("tgkill")
    for request in _HARMLESS_IOCTLS:
        calls.allow("ioctl", args={1: request})
    calls.allow("prctl", args={0: _NAME_A_THREAD})
    calls.allow("prlimit64", args={2: 0})  # it may read its limits, and not set them
    calls.allow("socketpair", args=[_STREAM])  # such a pair cannot be aimed elsewhere
    calls.errno("socket", errno.EACCES)
    # These seem to succeed, and do nothing. So every child stays in the group that we end.
    calls.errno("setsid", 0)
    calls.errno("setpgid", 0)
    # These compile the filter and load the C library, which a confined child could not look for.
    if not (calls.program and seccompy.supported()):
        raise OSError(errno.ENOSYS, "this system has no seccomp")
    return calls
